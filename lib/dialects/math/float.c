/* What the float ops of math compute, and where they fold. */
#include <cairn/dialects/math.h>
#include <cairn/evaluate.h>
#include <math.h>

static bool is_host_format(CnFloat x) {
  return x.format == CN_F32 || x.format == CN_F64;
}

static CnEvalStatus folds_if(bool condition) {
  return condition ? CN_EVAL_OK : CN_EVAL_KEEP;
}

/* Ops that are made of IEEE operations, and so work in every format */

static const CnRounding roundings[] = {[CN_MATH_OP_CEIL] = CN_ROUND_UPWARD,
                                       [CN_MATH_OP_FLOOR] = CN_ROUND_DOWNWARD,
                                       [CN_MATH_OP_TRUNC] = CN_ROUND_TOWARD_ZERO,
                                       [CN_MATH_OP_ROUND] = CN_ROUND_NEAREST_AWAY,
                                       [CN_MATH_OP_ROUNDEVEN] = CN_ROUND_NEAREST_EVEN};

static CnFloat reciprocal(CnFloat x) {
  return cn_float_div(cn_float_from_double(x.format, 1), x);
}

static CnFloat integer_power(CnFloat base, CnInt exponent, CnArena *scratch) {
  CnInt magnitude = cn_int_abs(scratch, exponent);
  CnFloat product = cn_float_from_double(base.format, 1);
  for (uint32_t bit = 0, end = cn_int_unsigned_bits(magnitude); bit < end; bit++) {
    if (cn_int_bit(magnitude, bit))
      product = cn_float_mul(product, base);
    base = cn_float_mul(base, base);
  }
  return cn_int_is_negative(exponent) ? reciprocal(product) : product;
}

static CnEvalStatus evaluate_ieee(CnOp *op, const CnEval *eval) {
  CnMathOp kind = cn_math_op_kind(op);
  const CnScalar *operands = eval->operands;
  CnFloat x = operands[0].real;
  CnFloat *result = &eval->results[0].real;
  switch (kind) {
  case CN_MATH_OP_ABSF:
    *result = cn_float_abs(x);
    return CN_EVAL_OK;
  case CN_MATH_OP_COPYSIGN:
    *result = cn_float_copysign(x, operands[1].real);
    return CN_EVAL_OK;
  case CN_MATH_OP_SQRT:
    *result = cn_float_sqrt(x);
    return folds_if(is_host_format(x) && !cn_float_is_negative(x));
  case CN_MATH_OP_RSQRT:
    *result = reciprocal(cn_float_sqrt(x));
    return CN_EVAL_KEEP;
  case CN_MATH_OP_FPOWI:
    *result = integer_power(x, operands[1].integer, eval->scratch);
    return CN_EVAL_KEEP;
  case CN_MATH_OP_FMA:
    *result = cn_float_fma(x, operands[1].real, operands[2].real);
    return CN_EVAL_KEEP;
  case CN_MATH_OP_CLAMPF:
    *result = cn_float_maximum(cn_float_minimum(x, operands[2].real), operands[1].real);
    return CN_EVAL_KEEP;
  default:
    *result = cn_float_round_to_integral(x, roundings[kind]);
    return folds_if(is_host_format(x) || (kind != CN_MATH_OP_ROUND && kind != CN_MATH_OP_TRUNC));
  }
}

const CnEvaluateMethods cn_math_ieee_evaluate = {evaluate_ieee};

static CnEvalStatus evaluate_class(CnOp *op, const CnEval *eval) {
  static bool (*const tests[])(CnFloat) = {[CN_MATH_OP_ISFINITE] = cn_float_is_finite,
                                           [CN_MATH_OP_ISINF] = cn_float_is_infinity,
                                           [CN_MATH_OP_ISNAN] = cn_float_is_nan,
                                           [CN_MATH_OP_ISNORMAL] = cn_float_is_normal};
  eval->results[0].integer = cn_int_small(1, tests[cn_math_op_kind(op)](eval->operands[0].real));
  return CN_EVAL_OK;
}

const CnEvaluateMethods cn_math_class_evaluate = {evaluate_class};

/* Ops that the C library computes */

typedef enum Folds { ALWAYS, UNLESS_NEGATIVE, UNLESS_BELOW_MINUS_ONE, NEVER } Folds;

/* Either the first two functions are set, or the last two. */
typedef struct Function {
  Folds folds;
  float (*unary_f32)(float);
  double (*unary_f64)(double);
  float (*binary_f32)(float, float);
  double (*binary_f64)(double, double);
} Function;

static const Function functions[] = {
    [CN_MATH_OP_CBRT] = {NEVER, cbrtf, cbrt},
    [CN_MATH_OP_POWF] = {ALWAYS, .binary_f32 = powf, .binary_f64 = pow},
    [CN_MATH_OP_EXP] = {ALWAYS, expf, exp},
    [CN_MATH_OP_EXP2] = {ALWAYS, exp2f, exp2},
    [CN_MATH_OP_EXPM1] = {ALWAYS, expm1f, expm1},
    [CN_MATH_OP_LOG] = {UNLESS_NEGATIVE, logf, log},
    [CN_MATH_OP_LOG2] = {UNLESS_NEGATIVE, log2f, log2},
    [CN_MATH_OP_LOG10] = {UNLESS_NEGATIVE, log10f, log10},
    [CN_MATH_OP_LOG1P] = {UNLESS_BELOW_MINUS_ONE, log1pf, log1p},
    [CN_MATH_OP_ERF] = {ALWAYS, erff, erf},
    [CN_MATH_OP_ERFC] = {ALWAYS, erfcf, erfc},
    [CN_MATH_OP_SIN] = {ALWAYS, sinf, sin},
    [CN_MATH_OP_COS] = {ALWAYS, cosf, cos},
    [CN_MATH_OP_TAN] = {ALWAYS, tanf, tan},
    [CN_MATH_OP_ASIN] = {ALWAYS, asinf, asin},
    [CN_MATH_OP_ACOS] = {ALWAYS, acosf, acos},
    [CN_MATH_OP_ATAN] = {ALWAYS, atanf, atan},
    [CN_MATH_OP_ATAN2] = {ALWAYS, .binary_f32 = atan2f, .binary_f64 = atan2},
    [CN_MATH_OP_SINH] = {ALWAYS, sinhf, sinh},
    [CN_MATH_OP_COSH] = {ALWAYS, coshf, cosh},
    [CN_MATH_OP_TANH] = {ALWAYS, tanhf, tanh},
    [CN_MATH_OP_ASINH] = {ALWAYS, asinhf, asinh},
    [CN_MATH_OP_ACOSH] = {ALWAYS, acoshf, acosh},
    [CN_MATH_OP_ATANH] = {ALWAYS, atanhf, atanh},
};

static bool folds_at(Folds folds, double x) {
  return folds == ALWAYS || (folds == UNLESS_NEGATIVE && !signbit(x)) ||
         (folds == UNLESS_BELOW_MINUS_ONE && !signbit(x + 1));
}

/* Narrow formats compute in f32 and round again, as compiled code does. */
static CnEvalStatus call(const Function *function, const CnScalar *operands, CnScalar *result) {
  CnFloatFormat format = operands[0].real.format;
  if (cn_float_format_width(format) > 64)
    return CN_EVAL_UNSUPPORTED;
  double x = cn_float_to_double(operands[0].real);
  double value;
  if (function->unary_f64) {
    value = format == CN_F64 ? function->unary_f64(x) : function->unary_f32((float)x);
  } else {
    double y = cn_float_to_double(operands[1].real);
    value =
        format == CN_F64 ? function->binary_f64(x, y) : function->binary_f32((float)x, (float)y);
  }
  result->real = cn_float_from_double(format, value);
  return folds_if(is_host_format(result->real) && folds_at(function->folds, x));
}

static CnEvalStatus evaluate_library(CnOp *op, const CnEval *eval) {
  return call(&functions[cn_math_op_kind(op)], eval->operands, eval->results);
}

const CnEvaluateMethods cn_math_library_evaluate = {evaluate_library};

static CnEvalStatus evaluate_sincos(CnOp *op, const CnEval *eval) {
  call(&functions[CN_MATH_OP_SIN], eval->operands, &eval->results[0]);
  CnEvalStatus status = call(&functions[CN_MATH_OP_COS], eval->operands, &eval->results[1]);
  return status == CN_EVAL_OK ? CN_EVAL_KEEP : status;
}

const CnEvaluateMethods cn_math_sincos_evaluate = {evaluate_sincos};
