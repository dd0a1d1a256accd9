/* Classifies and orders floats. */
#include "support/float_internal.h"

#include <math.h>

bool cn_float_is_zero(CnFloat value) {
  CnFloatParts parts = cn_float_unpack(value);
  return parts.kind == CN_KIND_FINITE && !parts.significand;
}

bool cn_float_is_normal(CnFloat value) {
  CnFloatParts parts = cn_float_unpack(value);
  return parts.kind == CN_KIND_FINITE &&
         cn_bit_length(parts.significand) == cn_float_layouts[value.format].precision;
}

bool cn_float_is_subnormal(CnFloat value) {
  return cn_float_is_finite(value) && !cn_float_is_zero(value) && !cn_float_is_normal(value);
}

bool cn_float_is_finite(CnFloat value) {
  return cn_float_unpack(value).kind == CN_KIND_FINITE;
}

bool cn_float_is_infinity(CnFloat value) {
  return cn_float_unpack(value).kind == CN_KIND_INFINITY;
}

bool cn_float_is_nan(CnFloat value) {
  return cn_float_unpack(value).kind == CN_KIND_NAN;
}

bool cn_float_is_signaling(CnFloat value) {
  CnFloatParts parts = cn_float_unpack(value);
  return parts.kind == CN_KIND_NAN && !(parts.significand >> 127);
}

bool cn_float_is_integer(CnFloat value) {
  CnFloatParts parts = cn_float_unpack(value);
  return parts.kind == CN_KIND_FINITE && !cn_float_round_at(&parts, 0, CN_ROUND_TOWARD_ZERO);
}

bool cn_float_is_exactly(CnFloat value, double number) {
  CnFloatStatus status;
  CnFloat converted = cn_float_convert(value, CN_F64, CN_ROUND_NEAREST_EVEN, &status);
  return status == CN_FLOAT_EXACT && cn_float_identical(converted, cn_f64_of(number));
}

CnFloat cn_float_quiet(CnFloat value) {
  if (!cn_float_is_signaling(value))
    return value;
  return cn_float_pack_nan(value.format, cn_float_unpack(value));
}

static CnFloatOrder order_of(bool less, bool greater) {
  if (less)
    return CN_FLOAT_LESS;
  return greater ? CN_FLOAT_GREATER : CN_FLOAT_EQUAL;
}

/* Within one format the exponent never falls as the magnitude grows. */
static bool magnitude_is_less(CnFloatParts a, CnFloatParts b) {
  if (a.kind != b.kind)
    return b.kind == CN_KIND_INFINITY;
  return a.exponent != b.exponent ? a.exponent < b.exponent : a.significand < b.significand;
}

/* Orders what is not a NaN, with -0 below +0. */
static bool is_below(CnFloatParts a, CnFloatParts b) {
  if (a.negative != b.negative)
    return a.negative;
  return a.negative ? magnitude_is_less(b, a) : magnitude_is_less(a, b);
}

static CnFloatOrder compare_in_software(CnFloat a, CnFloat b) {
  CnFloatParts x = cn_float_unpack(a);
  CnFloatParts y = cn_float_unpack(b);
  if (x.kind == CN_KIND_NAN || y.kind == CN_KIND_NAN)
    return CN_FLOAT_UNORDERED;
  if (cn_float_is_zero(a) && cn_float_is_zero(b))
    return CN_FLOAT_EQUAL;
  return order_of(is_below(x, y), is_below(y, x));
}

CnFloatOrder cn_float_compare(CnFloat a, CnFloat b) {
  assert(a.format == b.format);
  if (a.format != CN_F32 && a.format != CN_F64)
    return compare_in_software(a, b);
  double x = cn_float_to_double(a);
  double y = cn_float_to_double(b);
  return isunordered(x, y) ? CN_FLOAT_UNORDERED : order_of(x < y, y < x);
}

/* The three families differ only in which NaNs are passed on. */
typedef enum NanRule { ANY_NAN_WINS, SIGNALING_NAN_WINS, NO_NAN_WINS } NanRule;

static bool nan_wins(CnFloat value, NanRule rule) {
  if (rule == ANY_NAN_WINS)
    return cn_float_is_nan(value);
  return rule == SIGNALING_NAN_WINS && cn_float_is_signaling(value);
}

static CnFloat choose(CnFloat a, CnFloat b, bool greater, NanRule rule) {
  assert(a.format == b.format);
  CnFloatParts x = cn_float_unpack(a);
  CnFloatParts y = cn_float_unpack(b);
  if (x.kind != CN_KIND_NAN && y.kind != CN_KIND_NAN)
    return (greater ? is_below(x, y) : is_below(y, x)) ? b : a;
  if (nan_wins(a, rule))
    return cn_float_quiet(a);
  return nan_wins(b, rule) || x.kind == CN_KIND_NAN ? cn_float_quiet(b) : a;
}

CnFloat cn_float_minimum(CnFloat a, CnFloat b) {
  return choose(a, b, false, ANY_NAN_WINS);
}

CnFloat cn_float_maximum(CnFloat a, CnFloat b) {
  return choose(a, b, true, ANY_NAN_WINS);
}

CnFloat cn_float_minnum(CnFloat a, CnFloat b) {
  return choose(a, b, false, SIGNALING_NAN_WINS);
}

CnFloat cn_float_maxnum(CnFloat a, CnFloat b) {
  return choose(a, b, true, SIGNALING_NAN_WINS);
}

CnFloat cn_float_minimumnum(CnFloat a, CnFloat b) {
  return choose(a, b, false, NO_NAN_WINS);
}

CnFloat cn_float_maximumnum(CnFloat a, CnFloat b) {
  return choose(a, b, true, NO_NAN_WINS);
}
