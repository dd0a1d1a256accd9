/* What the complex ops compute. Only taking a part folds. */
#include <cairn/dialects/complex.h>
#include <cairn/evaluate.h>
#include <cairn/op.h>
#include <complex.h>
#include <math.h>

/* Ops that are made of IEEE operations on the parts, and so work in every format */

static CnComplex combine(CnComplexOp kind, CnComplex a, CnComplex b) {
  if (kind == CN_COMPLEX_OP_ADD)
    return (CnComplex){cn_float_add(a.real, b.real), cn_float_add(a.imaginary, b.imaginary)};
  if (kind == CN_COMPLEX_OP_SUB)
    return (CnComplex){cn_float_sub(a.real, b.real), cn_float_sub(a.imaginary, b.imaginary)};
  return (CnComplex){
      cn_float_sub(cn_float_mul(a.real, b.real), cn_float_mul(a.imaginary, b.imaginary)),
      cn_float_add(cn_float_mul(a.imaginary, b.real), cn_float_mul(a.real, b.imaginary))};
}

static bool are_equal(CnComplex a, CnComplex b) {
  return cn_float_compare(a.real, b.real) == CN_FLOAT_EQUAL &&
         cn_float_compare(a.imaginary, b.imaginary) == CN_FLOAT_EQUAL;
}

static CnEvalStatus evaluate_parts(CnOp *op, const CnEval *eval) {
  CnComplexOp kind = cn_complex_op_kind(op);
  const CnComplex *z = &eval->operands[0].complex_number;
  CnScalar *result = eval->results;
  switch (kind) {
  case CN_COMPLEX_OP_RE:
  case CN_COMPLEX_OP_IM:
    result->real = kind == CN_COMPLEX_OP_RE ? z->real : z->imaginary;
    return CN_EVAL_OK;
  case CN_COMPLEX_OP_CREATE:
    result->complex_number = (CnComplex){eval->operands[0].real, eval->operands[1].real};
    break;
  case CN_COMPLEX_OP_NEG:
  case CN_COMPLEX_OP_CONJ:
    result->complex_number = (CnComplex){
        kind == CN_COMPLEX_OP_NEG ? cn_float_neg(z->real) : z->real, cn_float_neg(z->imaginary)};
    break;
  case CN_COMPLEX_OP_EQ:
  case CN_COMPLEX_OP_NEQ:
    result->integer = cn_int_small(1, are_equal(*z, eval->operands[1].complex_number) ==
                                          (kind == CN_COMPLEX_OP_EQ));
    break;
  default:
    result->complex_number = combine(kind, *z, eval->operands[1].complex_number);
  }
  return CN_EVAL_KEEP;
}

const CnEvaluateMethods cn_complex_parts_evaluate = {evaluate_parts};

/* Ops that the C library computes, in double precision */

typedef double _Complex Number;

static Number magnitude(Number z) {
  return cabs(z);
}

static Number phase(Number z) {
  return carg(z);
}

static Number direction(Number z) {
  return z == 0 ? z : z / cabs(z);
}

static Number reciprocal_root(Number z) {
  return 1 / csqrt(z);
}

/* Near zero, cexp(z) - 1 and clog(1 + z) would cancel every digit. */
static Number exp_minus_one(Number z) {
  if (cabs(z) > 0.5)
    return cexp(z) - 1;
  double half_sine = sin(cimag(z) / 2);
  return __builtin_complex(expm1(creal(z)) * cos(cimag(z)) - 2 * half_sine * half_sine,
                           exp(creal(z)) * sin(cimag(z)));
}

static Number log_one_plus(Number z) {
  if (cabs(z) > 0.5)
    return clog(1 + z);
  double x = creal(z), y = cimag(z);
  return __builtin_complex(log1p(x * (2 + x) + y * y) / 2, atan2(y, 1 + x));
}

static Number quotient(Number a, Number b) {
  return a / b;
}

static Number power(Number base, Number exponent) {
  return exponent == 0 ? 1 : cpow(base, exponent);
}

static Number angle_of_point(Number y, Number x) {
  return -I * clog((x + I * y) / csqrt(x * x + y * y));
}

static const struct {
  Number (*unary)(Number);
  Number (*binary)(Number, Number);
} functions[] = {
    [CN_COMPLEX_OP_ABS] = {magnitude},
    [CN_COMPLEX_OP_ANGLE] = {phase},
    [CN_COMPLEX_OP_SIGN] = {direction},
    [CN_COMPLEX_OP_SQRT] = {csqrt},
    [CN_COMPLEX_OP_RSQRT] = {reciprocal_root},
    [CN_COMPLEX_OP_EXP] = {cexp},
    [CN_COMPLEX_OP_EXPM1] = {exp_minus_one},
    [CN_COMPLEX_OP_LOG] = {clog},
    [CN_COMPLEX_OP_LOG1P] = {log_one_plus},
    [CN_COMPLEX_OP_SIN] = {csin},
    [CN_COMPLEX_OP_COS] = {ccos},
    [CN_COMPLEX_OP_TAN] = {ctan},
    [CN_COMPLEX_OP_TANH] = {ctanh},
    [CN_COMPLEX_OP_DIV] = {.binary = quotient},
    [CN_COMPLEX_OP_POW] = {.binary = power},
    [CN_COMPLEX_OP_POWI] = {.binary = power},
    [CN_COMPLEX_OP_ATAN2] = {.binary = angle_of_point},
};

static Number operand_number(const CnOp *op, const CnEval *eval, unsigned index) {
  CnScalar operand = eval->operands[index];
  if (cn_is_integer(cn_value_type(cn_op_operand(op, index))))
    return cn_float_to_double(
        cn_float_from_int(CN_F64, operand.integer, true, CN_ROUND_NEAREST_EVEN, nullptr));
  return __builtin_complex(cn_float_to_double(operand.complex_number.real),
                           cn_float_to_double(operand.complex_number.imaginary));
}

static CnEvalStatus evaluate_library(CnOp *op, const CnEval *eval) {
  CnComplexOp kind = cn_complex_op_kind(op);
  CnFloatFormat format = eval->operands[0].complex_number.real.format;
  if (cn_float_format_width(format) > 64)
    return CN_EVAL_UNSUPPORTED;
  Number z = operand_number(op, eval, 0);
  z = functions[kind].unary ? functions[kind].unary(z)
                            : functions[kind].binary(z, operand_number(op, eval, 1));
  CnFloat real = cn_float_from_double(format, creal(z));
  if (cn_is_float(cn_op_type(op)))
    eval->results[0].real = real;
  else
    eval->results[0].complex_number = (CnComplex){real, cn_float_from_double(format, cimag(z))};
  return CN_EVAL_KEEP;
}

const CnEvaluateMethods cn_complex_library_evaluate = {evaluate_library};
