/* How many iterations an affine loop has. */
#include "dialects/affine/affine.h"

int64_t cn_affine_common_divisor(CnAffineExprs exprs, int64_t divisor) {
  CN_FOR_EACH_ITEM (expr, exprs)
    divisor = cn_affine_gcd(divisor, cn_affine_largest_divisor(*expr));
  return divisor;
}

bool cn_affine_literal_trip_count(CnAffineRange range, int64_t *count) {
  int64_t lower, upper, span;
  return range.step > 0 && cn_is_single_constant_map(range.lower.map, &lower) &&
         cn_is_single_constant_map(range.upper.map, &upper) &&
         cn_checked_sub(CN_MAX(lower, upper), lower, &span) &&
         cn_affine_compute(CN_AFFINE_CEIL_DIV, span, range.step, count) == CN_AFFINE_OK;
}

CnAttr *cn_affine_trip_count_map(CnAffineRange range, CnValueVec *operands) {
  CnContext *context = cn_attr_context(range.lower.map);
  int64_t count;
  if (cn_affine_literal_trip_count(range, &count))
    return cn_constant_map(context, count);
  if (range.step <= 0 || cn_affine_map_result_count(range.lower.map) != 1)
    return nullptr;
  CN_LOCAL_MAP_INPUTS(inputs);
  CnAffineExprs uppers = cn_affine_map_results(cn_map_inputs_add(&inputs, range.upper));
  CnAffineExpr *lower = cn_affine_map_result(cn_map_inputs_add(&inputs, range.lower), 0);
  CN_LOCAL_VEC(CnAffineExprVec, exprs);
  CN_FOR_EACH_ITEM (upper, uppers)
    cn_vec_push(&exprs, cn_affine_sub(*upper, lower));
  CnAttr *spans = cn_map_inputs_finish(&inputs, context, CN_SPAN(CnAffineExprs, exprs), operands);
  spans = cn_affine_canonicalize_map(cn_affine_compose_map(spans, operands), operands);
  for (unsigned i = 0; i < exprs.size; i++)
    exprs.data[i] = cn_affine_ceil_div_int(cn_affine_map_result(spans, i), range.step);
  return cn_affine_map_with_results(spans, CN_SPAN(CnAffineExprs, exprs));
}

bool cn_affine_constant_trip_count(CnAffineRange range, int64_t *count) {
  CN_LOCAL_VEC(CnValueVec, operands);
  CnAttr *map = cn_affine_trip_count_map(range, &operands);
  if (!map || operands.size || !cn_affine_evaluate_extremum(map, (CnAttrs){}, false, count))
    return false;
  *count = CN_MAX(*count, 0);
  return true;
}

int64_t cn_affine_trip_count_divisor(CnAffineRange range) {
  int64_t count;
  if (cn_affine_constant_trip_count(range, &count))
    return count;
  CN_LOCAL_VEC(CnValueVec, operands);
  CnAttr *map = cn_affine_trip_count_map(range, &operands);
  return map ? cn_affine_common_divisor(cn_affine_map_results(map), 0) : 1;
}
