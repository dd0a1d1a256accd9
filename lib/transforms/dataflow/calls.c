/* Dataflow across calls. All calls of a callee share its arguments and its results. */
#include "transforms/dataflow/solver.h"

#include <cairn/call.h>
#include <cairn/symbol.h>
#include <cairn/type.h>
#include <cairn/walk.h>

static bool is_visible_outside(const CnOp *callable, const CnOp *root) {
  if (!cn_op_is_symbol(callable) || cn_symbol_visibility(callable) == CN_PUBLIC)
    return true;
  return cn_symbol_visibility(callable) == CN_NESTED && root->block && cn_op_is_symbol(root) &&
         cn_symbol_visibility(root) != CN_PRIVATE;
}

void cn_dataflow_add_callee(CnDataflow *flow, CnOp *callable) {
  const CnType *signature = cn_callable_signature(callable);
  if (!signature || !cn_callable_body(callable))
    return;
  Callee *callee = CN_NEW(&flow->arena, Callee);
  callee->escapes = is_visible_outside(callable, flow->root);
  callee->result_types = cn_function_type_results(signature);
  callee->results = CN_NEW_ARRAY(&flow->arena, Cell, callee->result_types.size);
  cn_map_put(&flow->callees, callable, callee);
}

static Callee *find_callee(const CnDataflow *flow, const CnOp *op) {
  return op ? cn_map_get(&flow->callees, op) : nullptr;
}

static void escape(CnDataflow *flow, const CnOp *from, CnAttr *name) {
  Callee *callee = from ? find_callee(flow, cn_symbol_lookup(from, name)) : nullptr;
  if (callee)
    callee->escapes = true;
}

static void escape_named_by(CnDataflow *flow, CnOp *op) {
  CN_LOCAL_VEC(CnAttrVec, names);
  cn_op_symbol_refs(op, &names);
  const CnAttr *called = op->def->tables[CN_INTERFACE_CALL] ? cn_call_callee(op) : nullptr;
  CN_FOR_EACH_ITEM (name, names) {
    if (*name == called) {
      called = nullptr;
      continue;
    }
    escape(flow, op, *name);
    if (op != flow->root && cn_op_has_trait(op, CN_TRAIT_SYMBOL_TABLE))
      escape(flow, cn_op_parent(op), *name);
  }
}

static bool all_escape(CnDataflow *flow) {
  CN_FOR_EACH_ENTRY (entry, &flow->callees)
    if (!((const Callee *)entry->value)->escapes)
      return false;
  return true;
}

void cn_dataflow_find_escapes(CnDataflow *flow) {
  if (all_escape(flow))
    return;
  CN_WALK_PRE (op, flow->root) {
    /* This might be a symbol table, so there is no telling what the names within it mean. */
    if (op->region_count == 1 && !cn_op_is_registered(op)) {
      CN_FOR_EACH_ENTRY (entry, &flow->callees)
        ((Callee *)entry->value)->escapes = true;
      return;
    }
    escape_named_by(flow, op);
  }
}

void cn_dataflow_visit_call(CnDataflow *flow, CnOp *call, bool first_visit) {
  CnOp *callable = flow->callees.size ? cn_call_resolve(call) : nullptr;
  Callee *callee = find_callee(flow, callable);
  if (callee && first_visit)
    cn_dataflow_watch(flow, &callee->calls, call);
  if (callee && !callee->escapes) {
    CnBlock *entry = cn_op_body(callable);
    cn_dataflow_pass(flow, cn_operand_range_values(cn_call_arguments(call)),
                     cn_block_arguments(entry));
    cn_dataflow_enter(flow, entry);
  }
  bool follows = callee && !callee->opaque_results &&
                 cn_types_equal(callee->result_types, cn_op_result_types(call));
  CN_FOR_EACH_VALUE (result, cn_op_results(call))
    cn_dataflow_update(flow, result, follows ? callee->results[result_index] : UNKNOWN);
}

void cn_dataflow_visit_return(CnDataflow *flow, Callee *callee, CnOp *exit) {
  if (callee->opaque_results)
    return;
  callee->opaque_results = !cn_op_has_trait(exit, CN_TRAIT_RETURN_LIKE) ||
                           !cn_types_equal(callee->result_types, cn_op_operand_types(exit));
  bool changed = callee->opaque_results;
  for (uint32_t i = 0; !callee->opaque_results && i < callee->result_types.size; i++)
    changed |= cn_dataflow_join_cell(flow, &callee->results[i], exit->operands[i].value->scratch);
  if (changed)
    cn_dataflow_wake(flow, callee->calls);
}
