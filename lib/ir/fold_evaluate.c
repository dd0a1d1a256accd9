/* Lifts an op's scalar evaluation to poison, splats and dense constants. */
#include "ir/fold_evaluate.h"

#include "ir/layout.h"

#include <cairn/elements.h>

typedef CN_VEC(CnScalar) ScalarVec;

static bool fold_to_poison(CnOp *op, CnFold *fold) {
  for (uint32_t i = 0; i < op->operand_count; i++) {
    if (!cn_is_poison(fold->operands[i]))
      continue;
    for (uint32_t result = 0; result < op->result_count; result++)
      cn_fold_to_attr(fold, fold->operands[i]);
    return true;
  }
  return false;
}

static bool load_operand(const CnAttr *attr, size_t index, CnArena *scratch, CnScalar *scalar) {
  if (!cn_is_attr(attr, CN_ATTR_DENSE_ELEMENTS))
    return cn_attr_scalar(attr, scalar);
  if (index >= cn_elements_count(attr))
    return false;
  *scalar = cn_dense_scalar(attr, index, scratch);
  return true;
}

/* Appends the results for the elements at `index`. */
static bool evaluate_at(CnOp *op, const CnFold *fold, size_t index, ScalarVec *results) {
  CN_LOCAL_VEC(ScalarVec, operands);
  cn_vec_reserve(&operands, op->operand_count);
  for (uint32_t i = 0; i < op->operand_count; i++)
    if (!load_operand(fold->operands[i], index, fold->scratch, &operands.data[i]))
      return false;
  cn_vec_reserve(results, (size_t)results->size + op->result_count);
  CnEval eval = {operands.data, results->data + results->size, fold->scratch};
  results->size += op->result_count;
  const CnEvaluateMethods *methods = op->def->tables[CN_INTERFACE_EVALUATE];
  CnEvalStatus status = methods->evaluate(op, &eval);
  return status == CN_EVAL_OK || status == CN_EVAL_WRAPPED;
}

/* How many evaluations the operands need: one unless an operand lists its elements. */
static size_t evaluation_count(const CnOp *op, const CnFold *fold) {
  size_t count = 1;
  for (uint32_t i = 0; i < op->operand_count; i++)
    if (cn_is_dense(fold->operands[i]) && !cn_is_splat(fold->operands[i]))
      count = CN_MAX(count, cn_elements_count(fold->operands[i]));
  return count;
}

/* `scalars` holds `count` evaluations, one after the other. */
static CnAttr *result_attr(const CnOp *op, unsigned result, const CnScalar *scalars, size_t count) {
  CnType *type = cn_op_result(op, result)->type;
  if (!cn_is_shaped(type))
    return cn_scalar_attr(type, scalars[result]);
  const CnType *element = cn_element_type(type);
  size_t size = cn_scalar_size(element);
  char *block = cn_alloc_zeroed(count, size);
  for (size_t i = 0; i < count; i++)
    cn_scalar_store(element, scalars[(i * op->result_count) + result], block + (i * size));
  return cn_dense_from_block(type, block, count * size);
}

static bool results_can_hold(const CnOp *op, size_t count) {
  for (uint32_t i = 0; i < op->result_count; i++) {
    const CnType *type = cn_op_result(op, i)->type;
    if (cn_is_shaped(type) && !cn_is_elements_type(type))
      return false;
    if (count > 1 && (!cn_is_shaped(type) || cn_type_element_count(type) != (int64_t)count))
      return false;
  }
  return true;
}

bool cn_fold_by_evaluation(CnOp *op, CnFold *fold) {
  const CnEvaluateMethods *methods = op->def->tables[CN_INTERFACE_EVALUATE];
  if (!methods->stops_poison && fold_to_poison(op, fold))
    return true;
  for (uint32_t i = 0; i < op->operand_count; i++)
    if (!fold->operands[i])
      return false;
  size_t count = evaluation_count(op, fold);
  if (!op->result_count || !results_can_hold(op, count))
    return false;
  CN_LOCAL_VEC(ScalarVec, results);
  for (size_t index = 0; index < count; index++)
    if (!evaluate_at(op, fold, index, &results))
      return false;
  for (uint32_t i = 0; i < op->result_count; i++)
    cn_fold_to_attr(fold, result_attr(op, i, results.data, count));
  return true;
}
