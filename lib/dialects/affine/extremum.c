/* affine.min and affine.max. */
#include "dialects/affine/affine.h"

#include <stdlib.h>

bool cn_affine_verify_extremum(CnOp *op) {
  CnAppliedMap applied = cn_affine_applied_map(op);
  return cn_affine_verify_operand_count(op, applied) &&
         (cn_affine_map_result_count(applied.map) || cn_op_error(op, "needs a map with results"));
}

bool cn_affine_evaluate_extremum(const CnAttr *map, CnAttrs constants, bool is_max,
                                 int64_t *value) {
  CN_LOCAL_VEC(CnI64Vec, results);
  if (cn_affine_map_fold(map, constants, &results) != CN_AFFINE_OK)
    return false;
  *value = results.data[0];
  CN_FOR_EACH_ITEM (result, results)
    *value = is_max ? CN_MAX(*value, *result) : CN_MIN(*value, *result);
  return true;
}

bool cn_affine_fold_extremum(CnOp *op, CnFold *fold) {
  CnAppliedMap applied = cn_affine_applied_map(op);
  CnAttrs constants = {fold->operands, applied.operands.size};
  int64_t value;
  if (cn_affine_evaluate_extremum(applied.map, constants, cn_affine_is_max(op), &value))
    return cn_fold_to_attr(fold, cn_index_attr(cn_op_context(op), value));
  if (cn_is_symbol_identity_map(applied.map) && applied.operands.size == 1)
    return cn_fold_to_value(fold, cn_op_operand(op, 0));
  CnAttr *map = cn_affine_map_partial_fold(applied.map, constants);
  if (map == applied.map)
    return false;
  cn_op_set_slot(op, CN_AFFINE_MIN_MAP_SLOT, map);
  return true;
}

static bool replace_results(CnRewriter *rewriter, CnOp *op, const CnAffineExprVec *results) {
  CnAppliedMap applied = cn_affine_applied_map(op);
  applied.map = cn_affine_map_with_results(applied.map, CN_SPAN(CnAffineExprs, *results));
  return cn_affine_replace_map(rewriter, op, applied);
}

/* min(a) -> apply(a) */
static bool single_result_to_apply(CnOp *op, CnRewriter *rewriter) {
  CnAppliedMap applied = cn_affine_applied_map(op);
  if (cn_affine_map_result_count(applied.map) != 1)
    return false;
  /* Unlike this op, affine.apply refuses an induction variable as a symbol. */
  CN_FOR_EACH_VALUE (symbol, cn_applied_symbols(applied))
    if (cn_affine_is_only_dim(symbol))
      return false;
  cn_replace_op_with_value(rewriter, op, cn_affine_apply(rewriter, applied.map, applied.operands));
  return true;
}

/* min(a, b, a) -> min(a, b) */
static bool drop_repeated_results(CnOp *op, CnRewriter *rewriter) {
  CnAffineExprs results = cn_affine_map_results(cn_affine_applied_map(op).map);
  CN_LOCAL_MAP(seen);
  CN_LOCAL_VEC(CnAffineExprVec, distinct);
  CN_FOR_EACH_ITEM (result, results)
    if (cn_map_add(&seen, *result))
      cn_vec_push(&distinct, *result);
  return distinct.size < results.size && replace_results(rewriter, op, &distinct);
}

/* The op of the same kind as `op` that one of its results is, or nullptr. */
static CnOp *nested_extremum(const CnOp *op, const CnAffineExpr *result) {
  CnOp *inner = cn_value_defining_op(cn_applied_operand(cn_affine_applied_map(op), result));
  return inner && cn_op_def(inner) == cn_op_def(op) ? inner : nullptr;
}

static bool has_nested_extremum(const CnOp *op) {
  CnAffineExprs results = cn_affine_map_results(cn_affine_applied_map(op).map);
  CN_FOR_EACH_ITEM (result, results)
    if (nested_extremum(op, *result))
      return true;
  return false;
}

/* min(a, min(b, c)) -> min(a, b, c). Inner ops go first, so a cycle is left alone. */
static bool merge_nested(CnOp *op, CnRewriter *rewriter) {
  CnAppliedMap applied = cn_affine_applied_map(op);
  CnAffineExprs results = cn_affine_map_results(applied.map);
  CN_LOCAL_VEC(CnAffineExprVec, merged);
  CN_LOCAL_VEC(CnOpVec, nested);
  CN_FOR_EACH_ITEM (result, results) {
    CnOp *inner = nested_extremum(op, *result);
    if (inner && !has_nested_extremum(inner))
      cn_vec_push(&nested, inner);
    else
      cn_vec_push(&merged, *result);
  }
  if (nested.size == 0)
    return false;
  CN_LOCAL_MAP_INPUTS(inputs);
  cn_map_inputs_add(&inputs, applied);
  CN_FOR_EACH_ITEM (inner, nested) {
    results = cn_affine_map_results(cn_map_inputs_add(&inputs, cn_affine_applied_map(*inner)));
    cn_vec_append(&merged, results.data, results.size);
  }
  CN_LOCAL_VEC(CnValueVec, operands);
  CnAttr *map =
      cn_map_inputs_finish(&inputs, rewriter->context, CN_SPAN(CnAffineExprs, merged), &operands);
  return cn_affine_replace_map(rewriter, op, cn_applied_map(map, &operands));
}

typedef CN_VEC(CnI64s) RowVec;

static int compare_rows(const void *first, const void *second) {
  const CnI64s *a = first, *b = second;
  for (size_t i = 0; i < a->size; i++)
    if (a->data[i] != b->data[i])
      return a->data[i] < b->data[i] ? -1 : 1;
  return 0;
}

/* Appends the coefficients of each result; false if one is not linear. */
static bool flatten_results(const CnAttr *map, CnI64Vec *coefficients) {
  CN_LOCAL_VEC(CnAffineExprVec, locals);
  CnAffineExprs results = cn_affine_map_results(map);
  CN_FOR_EACH_ITEM (result, results)
    if (!cn_affine_is_pure(*result) ||
        !cn_affine_flatten(*result, cn_affine_map_dim_count(map), cn_affine_map_symbol_count(map),
                           &locals, coefficients) ||
        locals.size)
      return false;
  return true;
}

/* min(d0, d1, 4) -> min(4, d1, d0): linear results go in the order of their coefficients. */
static bool sort_results(CnOp *op, CnRewriter *rewriter) {
  CnAttr *map = cn_affine_applied_map(op).map;
  CN_LOCAL_VEC(CnI64Vec, coefficients);
  if (!flatten_results(map, &coefficients))
    return false;
  CN_LOCAL_VEC(RowVec, rows);
  size_t width = (size_t)cn_affine_map_input_count(map) + 1;
  bool sorted = true;
  for (size_t i = 0; i < cn_affine_map_result_count(map); i++) {
    cn_vec_push(&rows, cn_i64s(coefficients.data + (i * width), width));
    sorted &= i == 0 || compare_rows(&rows.data[i - 1], &rows.data[i]) <= 0;
  }
  if (sorted)
    return false;
  qsort(rows.data, rows.size, sizeof *rows.data, compare_rows);
  CN_LOCAL_VEC(CnAffineExprVec, results);
  CN_FOR_EACH_ITEM (row, rows)
    cn_vec_push(&results, cn_affine_from_flat(rewriter->context, *row, cn_affine_map_dim_count(map),
                                              cn_affine_map_symbol_count(map), CN_NO_AFFINE_EXPRS));
  return replace_results(rewriter, op, &results);
}

const CnPattern cn_affine_extremum_patterns[] = {
    CN_PATTERN(single_result_to_apply), CN_PATTERN(drop_repeated_results), CN_PATTERN(merge_nested),
    CN_PATTERN(cn_affine_simplify_op),  CN_PATTERN(sort_results),          CN_END_PATTERNS,
};
