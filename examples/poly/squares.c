/* --factor-squares: the rule DifferenceOfSquares of Poly.td once more, to show a pattern in C. */
#include "Poly.td.h"

/* x, if `value` is x * x and has one use; otherwise nullptr. */
static CnValue *root_of_lone_square(CnValue *value) {
  CnOp *mul = cn_value_defining_op(value);
  if (!poly_is_mul(mul) || !cn_value_has_one_use(value) || poly_mul_lhs(mul) != poly_mul_rhs(mul))
    return nullptr;
  return poly_mul_lhs(mul);
}

/* x * x - y * y -> (x + y) * (x - y) */
static bool factor_squares(CnOp *op, CnRewriter *rewriter) {
  CnValue *x = root_of_lone_square(poly_sub_lhs(op));
  CnValue *y = root_of_lone_square(poly_sub_rhs(op));
  if (!x || !y)
    return false;
  CnValue *sum = poly_add(rewriter, x, y);
  CnValue *difference = poly_sub(rewriter, x, y);
  cn_replace_op_with_value(rewriter, op, poly_mul(rewriter, sum, difference));
  return true;
}

bool factor_squares_prepare(CnPass *pass) {
  cn_pattern_set_add(cn_pass_make_patterns(pass),
                     (CnPattern)CN_PATTERN(factor_squares, .root = POLY_SUB));
  return true;
}

bool factor_squares_run(CnPass *pass, CnOp *op) {
  return cn_pass_apply_patterns(pass, op);
}
