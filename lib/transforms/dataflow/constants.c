/* The lattice of constants, whose transfer function is folding. */
#include "ir/layout.h"

#include <cairn/dataflow.h>
#include <cairn/fold.h>

static CnJoinOutcome join(void *fact, const void *other) {
  const CnConstantFact *a = fact, *b = other;
  return a->value == b->value ? CN_JOIN_SAME : CN_JOIN_UNKNOWN;
}

static CnAttr *constant(const void *fact) {
  return ((const CnConstantFact *)fact)->value;
}

/* The constants may yet prove wrong, so whatever the fold does to `op` itself is undone. */
static bool try_fold(CnOp *op, CnAttr *const *constants, CnMixedVec *results) {
  CN_LOCAL_VEC(CnValueVec, operands);
  CN_LOCAL_VEC(CnTypeVec, types);
  CN_LOCAL_VEC(CnAttrVec, slots);
  cn_append_values(&operands, cn_op_operands(op));
  cn_append_types(&types, cn_op_result_types(op));
  for (uint32_t i = 0; i < op->def->slot_count; i++)
    cn_vec_push(&slots, op->slots[i]);
  CnAttr *discardable = op->discardable;

  CnFoldOutcome outcome = cn_op_fold(op, constants, results);
  if (outcome != CN_FOLDED_IN_PLACE)
    return outcome != CN_NOT_FOLDED;

  cn_op_set_operands(op, cn_values_of(&operands));
  for (uint32_t i = 0; i < types.size; i++)
    cn_value_set_type(cn_op_result(op, i), types.data[i]);
  for (uint32_t i = 0; i < slots.size; i++)
    cn_op_set_slot(op, i, slots.data[i]);
  cn_op_set_discardable(op, discardable);
  return false;
}

static void transfer(CnDataflow *flow, CnOp *op) {
  CN_LOCAL_VEC(CnAttrVec, constants);
  CN_LOCAL_VEC(CnMixedVec, folded);
  cn_dataflow_operand_constants(flow, op, &constants);
  if (!try_fold(op, constants.data, &folded))
    cn_dataflow_give_up(flow, cn_op_results(op));
  for (uint32_t i = 0; i < folded.size; i++) {
    CnValue *result = cn_op_result(op, i);
    if (folded.data[i].attr)
      cn_dataflow_join(flow, result, &(CnConstantFact){folded.data[i].attr, op->def->dialect});
    else if (folded.data[i].value != result)
      cn_dataflow_forward(flow, result, folded.data[i].value);
    else
      cn_dataflow_join(flow, result, nullptr);
  }
}

const CnLattice cn_constant_lattice = {sizeof(CnConstantFact), join, transfer, constant};
