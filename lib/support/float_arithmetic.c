/* Float arithmetic.
 *
 * Formats up to f64 compute in double. For those narrower, that has over twice their precision, so
 * rounding twice gives the same as rounding once, in all but a fused multiply-add. What is left is
 * computed exactly on big integers and then rounded. */
#include "support/float_internal.h"

#include <math.h>

typedef enum Operation { ADD, SUB, MUL, DIV, MOD, REMAINDER, SQRT } Operation;

/* Scaling a dividend or a radicand by 2^EXTRA_BITS leaves more bits in the result than any format
 * needs to round it. */
enum { EXTRA_BITS = 256 };

/* The C library can give a zero remainder the wrong sign. */
static double ieee_remainder(double a, double b) {
  double rest = remainder(a, b);
  return rest == 0 ? copysign(0, a) : rest;
}

static inline double apply_to_doubles(Operation operation, double a, double b) {
  switch (operation) {
  case ADD:
    return a + b;
  case SUB:
    return a - b;
  case MUL:
    return a * b;
  case DIV:
    return a / b;
  case MOD:
    return fmod(a, b);
  case REMAINDER:
    return ieee_remainder(a, b);
  default:
    return sqrt(a);
  }
}

/* Processors disagree on which NaN comes out of an operation, so it is chosen here. */
static CN_COLD CnFloat choose_nan(CnFloat a, CnFloat b) {
  if (cn_float_is_nan(a))
    return cn_float_quiet(a);
  return cn_float_is_nan(b) ? cn_float_quiet(b) : cn_float_nan(a.format);
}

/* A double of the same sign and class, which is all that decides whether a result is special. */
static double stand_in(CnFloat value) {
  if (!cn_float_is_finite(value) || cn_float_is_zero(value))
    return cn_float_to_double(value);
  return cn_float_is_negative(value) ? -1 : 1;
}

/* Sets `big` to the signed value of `parts` in units of 2^`exponent`, which is not above theirs. */
static void set_big(mp_int *big, CnFloatParts parts, int exponent) {
  cn_big_set_u128(big, parts.significand);
  cn_big_shift(big, parts.exponent - exponent);
  if (parts.negative)
    cn_big_check(mp_neg(big, big));
}

/* Rounds `big` * 2^`exponent`, which is short of the true magnitude if `inexact`. */
static CnFloat round_big(CnFloatFormat format, mp_int *big, int exponent, bool inexact,
                         bool zero_is_negative) {
  if (mp_iszero(big))
    return cn_float_zero(format, zero_is_negative);
  CnFloatParts parts = cn_float_parts_from_big(big, exponent);
  parts.significand |= inexact;
  return cn_float_nearest(format, parts);
}

static CnFloat exact_fma(CnFloatFormat format, CnFloatParts a, CnFloatParts b, CnFloatParts c) {
  int exponent = CN_MIN(a.exponent + b.exponent, c.exponent);
  CN_LOCAL_BIG(sum);
  CN_LOCAL_BIG(operand);
  set_big(&sum, a, a.exponent);
  set_big(&operand, b, exponent - a.exponent);
  cn_big_check(mp_mul(&sum, &operand, &sum));
  set_big(&operand, c, exponent);
  cn_big_check(mp_add(&sum, &operand, &sum));
  return round_big(format, &sum, exponent, false, a.negative != b.negative && c.negative);
}

static CnFloat exact_quotient(CnFloatFormat format, CnFloatParts a, CnFloatParts b) {
  CN_LOCAL_BIG(quotient);
  CN_LOCAL_BIG(divisor);
  CN_LOCAL_BIG(rest);
  set_big(&quotient, a, a.exponent - EXTRA_BITS);
  set_big(&divisor, b, b.exponent);
  cn_big_check(mp_div(&quotient, &divisor, &quotient, &rest));
  return round_big(format, &quotient, a.exponent - EXTRA_BITS - b.exponent, !mp_iszero(&rest),
                   a.negative != b.negative);
}

static CnFloat exact_remainder(CnFloatFormat format, CnFloatParts a, CnFloatParts b, bool nearest) {
  int exponent = CN_MIN(a.exponent, b.exponent);
  CN_LOCAL_BIG(rest);
  CN_LOCAL_BIG(divisor);
  CN_LOCAL_BIG(quotient);
  CN_LOCAL_BIG(other);
  b.negative = a.negative;
  set_big(&rest, a, exponent);
  set_big(&divisor, b, exponent);
  cn_big_check(mp_div(&rest, &divisor, &quotient, &rest));
  cn_big_check(mp_sub(&rest, &divisor, &other));
  mp_ord order = mp_cmp_mag(&other, &rest);
  bool use_other = nearest && (order == MP_LT || (order == MP_EQ && mp_isodd(&quotient)));
  return round_big(format, use_other ? &other : &rest, exponent, false, a.negative);
}

static CnFloat exact_root(CnFloatFormat format, CnFloatParts a) {
  int exponent = (a.exponent - EXTRA_BITS) / 2;
  CN_LOCAL_BIG(radicand);
  CN_LOCAL_BIG(root);
  CN_LOCAL_BIG(square);
  set_big(&radicand, a, 2 * exponent);
  cn_big_check(mp_sqrt(&radicand, &root));
  cn_big_check(mp_sqr(&root, &square));
  return round_big(format, &root, exponent, mp_cmp(&square, &radicand) != MP_EQ, a.negative);
}

/* The operands and the result are finite, but for overflow. */
static CnFloat apply_exactly(Operation operation, CnFloatFormat format, CnFloatParts a,
                             CnFloatParts b) {
  switch (operation) {
  case ADD:
  case SUB:
    return exact_fma(format, b, cn_float_finite(operation == SUB, 1, 0), a);
  case MUL:
    return exact_fma(format, a, b, cn_float_finite(true, 0, 0));
  case DIV:
    return exact_quotient(format, a, b);
  case MOD:
  case REMAINDER:
    return exact_remainder(format, a, b, operation == REMAINDER);
  default:
    return exact_root(format, a);
  }
}

static CN_COLD CnFloat apply_wide(Operation operation, CnFloat a, CnFloat b) {
  double rough = apply_to_doubles(operation, stand_in(a), stand_in(b));
  if (isnan(rough))
    return choose_nan(a, b);
  if (isfinite(rough) && cn_float_is_finite(b))
    return apply_exactly(operation, a.format, cn_float_unpack(a), cn_float_unpack(b));
  return operation == MOD || operation == REMAINDER ? a : cn_float_from_double(a.format, rough);
}

[[gnu::always_inline]] static inline CnFloat apply(Operation operation, CnFloat a, CnFloat b) {
  assert(a.format == b.format);
  if (a.format == CN_F80 || a.format == CN_F128)
    return apply_wide(operation, a, b);
  double result = apply_to_doubles(operation, cn_float_to_double(a), cn_float_to_double(b));
  return isnan(result) ? choose_nan(a, b) : cn_float_from_double(a.format, result);
}

CnFloat cn_float_add(CnFloat a, CnFloat b) {
  return apply(ADD, a, b);
}

CnFloat cn_float_sub(CnFloat a, CnFloat b) {
  return apply(SUB, a, b);
}

CnFloat cn_float_mul(CnFloat a, CnFloat b) {
  return apply(MUL, a, b);
}

CnFloat cn_float_div(CnFloat a, CnFloat b) {
  return apply(DIV, a, b);
}

CnFloat cn_float_mod(CnFloat a, CnFloat b) {
  return apply(MOD, a, b);
}

CnFloat cn_float_remainder(CnFloat a, CnFloat b) {
  return apply(REMAINDER, a, b);
}

CnFloat cn_float_sqrt(CnFloat value) {
  return apply(SQRT, value, value);
}

static CN_COLD CnFloat choose_fma_nan(CnFloat a, CnFloat b, CnFloat c) {
  return isnan(stand_in(a) * stand_in(b)) ? choose_nan(a, b) : choose_nan(c, c);
}

static CnFloat fma_in_software(CnFloat a, CnFloat b, CnFloat c) {
  double rough = stand_in(a) * stand_in(b) + stand_in(c);
  if (isnan(rough))
    return choose_fma_nan(a, b, c);
  if (isinf(rough))
    return cn_float_infinity(a.format, rough < 0);
  return exact_fma(a.format, cn_float_unpack(a), cn_float_unpack(b), cn_float_unpack(c));
}

CnFloat cn_float_fma(CnFloat a, CnFloat b, CnFloat c) {
  assert(a.format == b.format && a.format == c.format);
  if (a.format != CN_F32 && a.format != CN_F64)
    return fma_in_software(a, b, c);
  double result = a.format == CN_F32 ? fmaf(cn_f32_value(a), cn_f32_value(b), cn_f32_value(c))
                                     : fma(cn_f64_value(a), cn_f64_value(b), cn_f64_value(c));
  return isnan(result) ? choose_fma_nan(a, b, c) : cn_float_from_double(a.format, result);
}
