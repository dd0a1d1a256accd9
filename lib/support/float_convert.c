/* Converts floats to other formats, and to and from integers. */
#include "support/float_internal.h"

/* Bits kept of a longer significand: ample for any precision, with room to round in 128. */
enum { KEPT_BITS = 120 };

static void report(CnFloatStatus *status, CnFloatStatus flags) {
  if (status)
    *status = flags;
}

static CnFloatStatus nan_conversion_status(CnFloat value, CnFloat result) {
  if (!cn_float_is_nan(result))
    return CN_FLOAT_INVALID | CN_FLOAT_INEXACT;
  CnFloatStatus status = cn_float_is_signaling(value) ? CN_FLOAT_INVALID : CN_FLOAT_EXACT;
  if (!cn_float_format_has_infinity(value.format))
    return status; /* Only the IEEE formats have a payload to lose. */
  bool kept = cn_float_format_has_infinity(result.format) &&
              cn_float_unpack(value).significand << 1 == cn_float_unpack(result).significand << 1;
  return kept ? status : status | CN_FLOAT_INEXACT;
}

CnFloat cn_float_convert(CnFloat value, CnFloatFormat format, CnRounding rounding,
                         CnFloatStatus *status) {
  if (format == value.format) {
    report(status, CN_FLOAT_EXACT);
    return value;
  }
  CnFloatParts parts = cn_float_unpack(value);
  if (parts.kind == CN_KIND_FINITE)
    return cn_float_pack(format, parts, rounding, status);
  if (parts.kind == CN_KIND_INFINITY) {
    report(status, cn_float_format_has_infinity(format) ? CN_FLOAT_EXACT : CN_FLOAT_INEXACT);
    return cn_float_infinity(format, parts.negative);
  }
  CnFloat result = cn_float_pack_nan(format, parts);
  report(status, nan_conversion_status(value, result));
  return result;
}

CnFloat cn_float_from_double(CnFloatFormat format, double value) {
  if (format == CN_F64)
    return cn_f64_of(value);
  if (format == CN_F32)
    return cn_f32_of((float)value);
  return cn_float_convert(cn_f64_of(value), format, CN_ROUND_NEAREST_EVEN, nullptr);
}

double cn_float_to_double(CnFloat value) {
  if (value.format == CN_F64)
    return cn_f64_value(value);
  if (value.format == CN_F32)
    return cn_f32_value(value);
  return cn_f64_value(cn_float_convert(value, CN_F64, CN_ROUND_NEAREST_EVEN, nullptr));
}

CnFloat cn_float_round_to_integral(CnFloat value, CnRounding rounding) {
  CnFloatParts parts = cn_float_unpack(value);
  if (parts.kind != CN_KIND_FINITE)
    return cn_float_quiet(value);
  return cn_float_round_at(&parts, 0, rounding) ? cn_float_nearest(value.format, parts) : value;
}

CnFloatParts cn_float_parts_from_big(mp_int *big, int exponent) {
  int excess = mp_count_bits(big) - KEPT_BITS;
  bool inexact = cn_big_shift(big, -excess);
  return cn_float_finite(mp_isneg(big), cn_big_to_u128(big) | inexact, exponent + excess);
}

static CN_COLD CnFloatParts wide_magnitude(CnInt value, bool negative) {
  CN_LOCAL_ARENA(arena);
  CN_LOCAL_BIG(big);
  cn_big_set_int(&big, negative ? cn_int_neg(&arena, value) : value);
  return cn_float_parts_from_big(&big, 0);
}

CnFloat cn_float_from_int(CnFloatFormat format, CnInt value, bool is_signed, CnRounding rounding,
                          CnFloatStatus *status) {
  bool negative = is_signed && cn_int_is_negative(value);
  CnFloatParts parts = {};
  if (value.width > 64)
    parts = wide_magnitude(value, negative);
  else
    parts.significand = (negative ? cn_int_neg(nullptr, value) : value).word;
  parts.negative = negative;
  return cn_float_pack(format, parts, rounding, status);
}

/* Whether a finite number with no fraction is in the range of an integer type. */
static bool fits_integer(CnFloatParts parts, uint32_t width, bool is_signed) {
  if (!parts.significand)
    return true;
  uint32_t bits = (uint32_t)(cn_bit_length(parts.significand) + parts.exponent);
  if (!is_signed)
    return !parts.negative && bits <= width;
  bool power_of_two = !(parts.significand & (parts.significand - 1));
  return bits < width || (bits == width && parts.negative && power_of_two);
}

static CnInt saturate(CnArena *arena, CnFloatParts parts, uint32_t width, bool is_signed) {
  if (parts.kind == CN_KIND_NAN || (parts.negative && !is_signed))
    return cn_int_zero(arena, width);
  if (!is_signed)
    return cn_int_ones(arena, width);
  return parts.negative ? cn_int_signed_min(arena, width) : cn_int_signed_max(arena, width);
}

CnInt cn_float_to_int(CnArena *arena, CnFloat value, uint32_t width, bool is_signed,
                      CnRounding rounding, CnFloatStatus *status) {
  CnFloatParts parts = cn_float_unpack(value);
  bool inexact = cn_float_round_at(&parts, 0, rounding);
  if (parts.kind != CN_KIND_FINITE || !fits_integer(parts, width, is_signed)) {
    report(status, CN_FLOAT_INVALID);
    return saturate(arena, parts, width, is_signed);
  }
  report(status, inexact ? CN_FLOAT_INEXACT : CN_FLOAT_EXACT);
  CnInt magnitude = cn_int_from_u128(arena, width, parts.significand);
  magnitude = cn_int_shl(arena, magnitude, (uint64_t)parts.exponent);
  return parts.negative ? cn_int_neg(arena, magnitude) : magnitude;
}
