/* What the integer ops of math compute. */
#include <cairn/dialects/math.h>
#include <cairn/evaluate.h>

/* With a negative exponent this is 1 / base^-exponent, which only 1 and -1 keep from zero. */
static CnEvalStatus power(CnInt base, CnInt exponent, CnArena *scratch, CnInt *result) {
  bool is_unit = cn_int_is_one(base) || cn_int_is_ones(base);
  if (!cn_int_is_negative(exponent) || is_unit)
    *result = cn_int_pow(scratch, base, exponent);
  else if (cn_int_is_zero(base))
    return CN_EVAL_UNDEFINED;
  else
    *result = cn_int_zero(scratch, base.width);
  return CN_EVAL_OK;
}

static CnEvalStatus evaluate(CnOp *op, const CnEval *eval) {
  static uint32_t (*const counts[])(CnInt) = {[CN_MATH_OP_CTLZ] = cn_int_leading_zeros,
                                              [CN_MATH_OP_CTTZ] = cn_int_trailing_zeros,
                                              [CN_MATH_OP_CTPOP] = cn_int_popcount};
  CnMathOp kind = cn_math_op_kind(op);
  CnInt x = eval->operands[0].integer;
  CnInt *result = &eval->results[0].integer;
  if (kind == CN_MATH_OP_IPOWI)
    return power(x, eval->operands[1].integer, eval->scratch, result);
  *result = kind == CN_MATH_OP_ABSI ? cn_int_abs(eval->scratch, x)
                                    : cn_int_from_u64(eval->scratch, x.width, counts[kind](x));
  return CN_EVAL_OK;
}

const CnEvaluateMethods cn_math_integer_evaluate = {evaluate};
