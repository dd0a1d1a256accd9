/* What the float ops compute, and their identities. */
#include "dialects/arith/arith.h"

CnFloat cn_arith_compute_float(CnArithOp kind, CnFloat lhs, CnFloat rhs) {
  static CnFloat (*const functions[])(CnFloat, CnFloat) = {
      [CN_ARITH_OP_ADDF] = cn_float_add,         [CN_ARITH_OP_SUBF] = cn_float_sub,
      [CN_ARITH_OP_MULF] = cn_float_mul,         [CN_ARITH_OP_DIVF] = cn_float_div,
      [CN_ARITH_OP_REMF] = cn_float_mod,         [CN_ARITH_OP_MAXIMUMF] = cn_float_maximum,
      [CN_ARITH_OP_MINIMUMF] = cn_float_minimum, [CN_ARITH_OP_MAXNUMF] = cn_float_maxnum,
      [CN_ARITH_OP_MINNUMF] = cn_float_minnum};
  return functions[kind](lhs, rhs);
}

static CnEvalStatus evaluate(CnOp *op, const CnEval *eval) {
  CnArithOp kind = cn_arith_op_kind(op);
  CnFloat lhs = eval->operands[0].real;
  eval->results[0].real = kind == CN_ARITH_OP_NEGF
                              ? cn_float_neg(lhs)
                              : cn_arith_compute_float(kind, lhs, eval->operands[1].real);
  return CN_EVAL_OK;
}

const CnEvaluateMethods cn_arith_float_evaluate = {evaluate};

/* Whether `x op rhs` is `x` for every x, -0 and NaN included. */
static bool is_right_identity(CnArithOp kind, CnFloat rhs) {
  switch (kind) {
  case CN_ARITH_OP_ADDF:
    return cn_float_is_zero(rhs) && cn_float_is_negative(rhs);
  case CN_ARITH_OP_SUBF:
    return cn_float_is_zero(rhs) && !cn_float_is_negative(rhs);
  case CN_ARITH_OP_MULF:
  case CN_ARITH_OP_DIVF:
    return cn_float_is_exactly(rhs, 1);
  case CN_ARITH_OP_MAXIMUMF:
  case CN_ARITH_OP_MINIMUMF:
    return cn_float_is_infinity(rhs) && cn_float_is_negative(rhs) == (kind == CN_ARITH_OP_MAXIMUMF);
  case CN_ARITH_OP_MAXNUMF:
  case CN_ARITH_OP_MINNUMF:
    return cn_float_is_nan(rhs);
  default:
    return false;
  }
}

static bool is_extreme(CnArithOp kind) {
  return kind == CN_ARITH_OP_MAXIMUMF || kind == CN_ARITH_OP_MINIMUMF ||
         kind == CN_ARITH_OP_MAXNUMF || kind == CN_ARITH_OP_MINNUMF;
}

/* x op identity -> x, max(x, x) -> x, and x * 0 -> 0 where the flags rule out NaN and -0 */
bool cn_arith_fold_float(CnOp *op, CnFold *fold) {
  const unsigned absorbs_zero = CN_ARITH_FAST_MATH_FLAGS_NNAN | CN_ARITH_FAST_MATH_FLAGS_NSZ;
  CnArithOp kind = cn_arith_op_kind(op);
  CnFloat rhs;
  if (cn_arith_lhs(op) == cn_arith_rhs(op) && is_extreme(kind))
    return cn_fold_to_value(fold, cn_arith_lhs(op));
  if (!cn_match_float(fold->operands[1], &rhs))
    return false;
  if (is_right_identity(kind, rhs))
    return cn_fold_to_value(fold, cn_arith_lhs(op));
  return kind == CN_ARITH_OP_MULF && cn_float_is_zero(rhs) &&
         (cn_arith_mulf_fastmath(op) & absorbs_zero) == absorbs_zero &&
         cn_fold_to_value(fold, cn_arith_rhs(op));
}
