/* Folding one op. */
#include "ir/fold_evaluate.h"
#include "ir/layout.h"

#include <cairn/builder.h>

bool cn_fold_to_value(CnFold *fold, CnValue *value) {
  if (value)
    cn_vec_push(fold->results, cn_mixed_value(value));
  return value;
}

bool cn_fold_to_attr(CnFold *fold, CnAttr *attr) {
  if (attr)
    cn_vec_push(fold->results, cn_mixed_attr(attr));
  return attr;
}

bool cn_fold_to_values(CnFold *fold, CnValues values) {
  for (uint32_t i = 0; i < values.size; i++)
    cn_fold_to_value(fold, cn_value_at(values, i));
  return true;
}

/* Moves the constant operands behind the others, keeping the order of each kind. */
static bool fold_commutative(CnOp *op, const CnFold *fold) {
  bool sorted = true;
  for (uint32_t i = 1; i < op->operand_count; i++)
    sorted &= !fold->operands[i - 1] || fold->operands[i];
  if (sorted)
    return false;
  CN_LOCAL_VEC(CnValueVec, operands);
  for (int constants = 0; constants <= 1; constants++)
    for (uint32_t i = 0; i < op->operand_count; i++)
      if ((fold->operands[i] != nullptr) == constants)
        cn_vec_push(&operands, cn_op_operand(op, i));
  cn_op_set_operands(op, cn_values_of(&operands));
  return true;
}

/* The op of the same name that defines the only operand, or nullptr. */
static CnOp *repeated_op(const CnOp *op) {
  CnOp *inner = op->operand_count == 1 ? cn_value_defining_op(cn_op_operand(op, 0)) : nullptr;
  return inner && inner->def == op->def ? inner : nullptr;
}

/* f(f(x)) -> f(x) and f(x, x) -> x */
static bool fold_idempotent(CnOp *op, CnFold *fold) {
  bool same_operands = op->operand_count == 2 && cn_op_operand(op, 0) == cn_op_operand(op, 1);
  return (same_operands || repeated_op(op)) && cn_fold_to_value(fold, cn_op_operand(op, 0));
}

/* f(f(x)) -> x */
static bool fold_involution(CnOp *op, CnFold *fold) {
  CnOp *inner = repeated_op(op);
  return inner && cn_fold_to_value(fold, cn_op_operand(inner, 0));
}

static bool fold_identity_cast(CnOp *op, CnFold *fold) {
  return op->operand_count && cn_types_equal(cn_op_operand_types(op), cn_op_result_types(op)) &&
         cn_fold_to_values(fold, cn_op_operands(op));
}

static bool fold_by_traits(CnOp *op, CnFold *fold) {
  CnTraits traits = op->def->traits;
  return ((traits & CN_TRAIT_COMMUTATIVE) && fold_commutative(op, fold)) ||
         ((traits & CN_TRAIT_IDEMPOTENT) && fold_idempotent(op, fold)) ||
         ((traits & CN_TRAIT_INVOLUTION) && fold_involution(op, fold)) ||
         (op->def->tables[CN_INTERFACE_CAST] && fold_identity_cast(op, fold));
}

/* Where the op has to stay, so do its unused results. */
static CnFoldOutcome fold_in_part(const CnOp *op, CnMixedVec *results) {
  bool any = false;
  for (uint32_t i = 0; i < results->size; i++) {
    CnValue *result = cn_op_result(op, i);
    if (!result->first_use)
      results->data[i] = cn_mixed_value(result);
    any |= results->data[i].value != result;
  }
  return any ? CN_FOLDED_IN_PART : CN_NOT_FOLDED;
}

/* A fold that gives a value of another type cannot be applied. */
static CnFoldOutcome judge_results(const CnOp *op, CnMixedVec *results) {
  assert(results->size == op->result_count && "a fold must give all results or none");
  bool stays = false;
  for (uint32_t i = 0; i < results->size; i++) {
    const CnValue *value = results->data[i].value;
    if (value && value->type != cn_op_result(op, i)->type)
      return CN_NOT_FOLDED;
    stays |= value == cn_op_result(op, i);
  }
  return stays ? fold_in_part(op, results) : CN_FOLDED;
}

static bool has_folds(const CnOpDef *def) {
  return def->fold || def->tables[CN_INTERFACE_EVALUATE] || def->tables[CN_INTERFACE_CAST] ||
         (def->traits & (CN_TRAIT_COMMUTATIVE | CN_TRAIT_IDEMPOTENT | CN_TRAIT_INVOLUTION |
                         CN_TRAIT_CONSTANT_LIKE));
}

static bool run_folds(CnOp *op, CnFold *fold) {
  const CnOpDef *def = op->def;
  if (def->traits & CN_TRAIT_CONSTANT_LIKE)
    return cn_fold_to_attr(fold, cn_value_constant(cn_op_value(op)));
  if (def->fold && def->fold(op, fold))
    return true;
  fold->results->size = 0;
  return (def->tables[CN_INTERFACE_EVALUATE] && cn_fold_by_evaluation(op, fold)) ||
         fold_by_traits(op, fold);
}

CnFoldOutcome cn_op_fold(CnOp *op, CnAttr *const *constants, CnMixedVec *results) {
  assert(results->size == 0);
  if (!has_folds(op->def))
    return CN_NOT_FOLDED;
  CN_LOCAL_VEC(CnAttrVec, found);
  for (uint32_t i = 0; !constants && i < op->operand_count; i++)
    cn_vec_push(&found, cn_value_constant(cn_op_operand(op, i)));
  CN_LOCAL_ARENA(scratch);
  if (!run_folds(op, &(CnFold){constants ? constants : found.data, results, &scratch}))
    return CN_NOT_FOLDED;
  if (results->size == 0)
    return CN_FOLDED_IN_PLACE;
  CnFoldOutcome outcome = judge_results(op, results);
  if (outcome == CN_NOT_FOLDED)
    results->size = 0;
  return outcome;
}

CnValue *cn_folded(CnBuilder *builder, CnOp *op) {
  enum { MAX_FOLDS_IN_PLACE = 8 };
  if (cn_op_has_trait(op, CN_TRAIT_CONSTANT_LIKE))
    return cn_op_value(op);
  CN_LOCAL_VEC(CnMixedVec, results);
  for (int i = 0; i < MAX_FOLDS_IN_PLACE && cn_op_fold(op, nullptr, &results) == CN_FOLDED_IN_PLACE;
       i++)
    continue;
  CnValue *value = results.size ? results.data[0].value : nullptr;
  if (results.size && !value) {
    CnOp *constant =
        cn_materialize_constant(builder, op->def->dialect, results.data[0].attr, cn_op_type(op));
    value = constant ? cn_op_value(constant) : nullptr;
  }
  if (!value)
    return cn_op_value(op);
  CN_NOTIFY(builder->listener, op_erased, op);
  cn_op_erase(op);
  return value;
}
