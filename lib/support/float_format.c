/* The float formats and their encodings. No other file knows where a field lies. */
#include "support/float_internal.h"

const CnFloatLayout cn_float_layouts[CN_FLOAT_FORMAT_COUNT] = {
    [CN_F16] = {"f16", 16, 11, -14, 15},
    [CN_BF16] = {"bf16", 16, 8, -126, 127},
    [CN_TF32] = {"tf32", 19, 11, -126, 127},
    [CN_F32] = {"f32", 32, 24, -126, 127},
    [CN_F64] = {"f64", 64, 53, -1022, 1023},
    [CN_F80] = {"f80", 80, 64, -16382, 16383, .stores_leading_bit = true},
    [CN_F128] = {"f128", 128, 113, -16382, 16383},
    [CN_F8E5M2] = {"f8E5M2", 8, 3, -14, 15},
    [CN_F8E4M3] = {"f8E4M3", 8, 4, -6, 7},
    [CN_F8E4M3FN] = {"f8E4M3FN", 8, 4, -6, 8, CN_SPECIALS_NAN_ALL_ONES},
    [CN_F8E5M2FNUZ] = {"f8E5M2FNUZ", 8, 3, -15, 15, CN_SPECIALS_NAN_NEGATIVE_ZERO},
    [CN_F8E4M3FNUZ] = {"f8E4M3FNUZ", 8, 4, -7, 7, CN_SPECIALS_NAN_NEGATIVE_ZERO},
    [CN_F8E4M3B11FNUZ] = {"f8E4M3B11FNUZ", 8, 4, -10, 4, CN_SPECIALS_NAN_NEGATIVE_ZERO},
    [CN_F8E3M4] = {"f8E3M4", 8, 5, -2, 3},
    [CN_F8E8M0FNU] = {"f8E8M0FNU", 8, 1, -127, 127, CN_SPECIALS_NAN_ALL_ONES,
                      .exponent_only = true},
    [CN_F6E2M3FN] = {"f6E2M3FN", 6, 4, 0, 2, CN_SPECIALS_NONE},
    [CN_F6E3M2FN] = {"f6E3M2FN", 6, 3, -2, 4, CN_SPECIALS_NONE},
    [CN_F4E2M1FN] = {"f4E2M1FN", 4, 2, 0, 2, CN_SPECIALS_NONE},
};

const char *cn_float_format_name(CnFloatFormat format) {
  return cn_float_layouts[format].name;
}

bool cn_float_format_from_name(CnStr name, CnFloatFormat *format) {
  for (int i = 0; i < CN_FLOAT_FORMAT_COUNT; i++) {
    if (cn_str_is(name, cn_float_layouts[i].name)) {
      *format = (CnFloatFormat)i;
      return true;
    }
  }
  return false;
}

uint32_t cn_float_format_width(CnFloatFormat format) {
  return (uint32_t)cn_float_layouts[format].width;
}

uint32_t cn_float_format_precision(CnFloatFormat format) {
  return (uint32_t)cn_float_layouts[format].precision;
}

bool cn_float_format_has_infinity(CnFloatFormat format) {
  return cn_float_layouts[format].specials == CN_SPECIALS_IEEE;
}

bool cn_float_format_has_nan(CnFloatFormat format) {
  return cn_float_layouts[format].specials != CN_SPECIALS_NONE;
}

static CnU128 bits_of(CnFloat value) {
  return (CnU128)value.high << 64 | value.low;
}

static CnFloat float_of(CnFloatFormat format, CnU128 bits) {
  return (CnFloat){format, (uint64_t)bits, (uint64_t)(bits >> 64)};
}

CnFloat cn_float_from_bits(CnFloatFormat format, CnInt bits) {
  assert(bits.width == cn_float_format_width(format));
  return (CnFloat){format, cn_int_low_u64(bits), bits.width > 64 ? bits.words[1] : 0};
}

CnInt cn_float_to_bits(CnArena *arena, CnFloat value) {
  return cn_int_from_u128(arena, cn_float_format_width(value.format), bits_of(value));
}

CnFloat cn_float_from_bytes(CnFloatFormat format, const void *bytes) {
  int width = cn_float_layouts[format].width;
  CnU128 bits = 0;
  for (int i = (width + 7) / 8; i-- > 0;)
    bits = bits << 8 | ((const uint8_t *)bytes)[i];
  return float_of(format, width % 8 ? bits & cn_low_mask(width) : bits);
}

void cn_float_to_bytes(CnFloat value, void *bytes) {
  int size = (cn_float_layouts[value.format].width + 7) / 8;
  CnU128 bits = bits_of(value);
  for (int i = 0; i < size; i++, bits >>= 8)
    ((uint8_t *)bytes)[i] = (uint8_t)bits;
}

static CnU128 sign_bit(const CnFloatLayout *layout) {
  return layout->exponent_only ? 0 : (CnU128)1 << (layout->width - 1);
}

static CnU128 leading_bit(const CnFloatLayout *layout) {
  return (CnU128)1 << (layout->precision - 1);
}

/* The width of the field below the exponent. */
static int mantissa_width(const CnFloatLayout *layout) {
  return layout->precision - !layout->stores_leading_bit;
}

static int exponent_bias(const CnFloatLayout *layout) {
  return !layout->exponent_only - layout->min_exponent;
}

/* The encoding with every bit set but the sign. */
static CnU128 all_ones(const CnFloatLayout *layout) {
  return cn_low_mask(layout->width - !layout->exponent_only);
}

/* The encoding of a magnitude whose significand has the format's precision, or less if it is
 * subnormal, and whose leading place is worth 2^`exponent`. Grows with the magnitude. */
static CnU128 encode(const CnFloatLayout *layout, CnU128 significand, int exponent) {
  if (significand < leading_bit(layout))
    return significand;
  return (CnU128)(exponent + exponent_bias(layout)) << mantissa_width(layout) |
         (significand & cn_low_mask(mantissa_width(layout)));
}

static CnU128 encode_largest(const CnFloatLayout *layout) {
  if (layout->specials == CN_SPECIALS_NAN_ALL_ONES)
    return all_ones(layout) - 1;
  return encode(layout, cn_low_mask(layout->precision), layout->max_exponent);
}

static CnU128 encode_infinity(const CnFloatLayout *layout) {
  return encode(layout, leading_bit(layout), layout->max_exponent + 1);
}

static CnFloat with_sign(CnFloatFormat format, CnU128 magnitude, bool negative) {
  const CnFloatLayout *layout = &cn_float_layouts[format];
  if (!magnitude && layout->specials == CN_SPECIALS_NAN_NEGATIVE_ZERO)
    negative = false;
  return float_of(format, magnitude | (negative ? sign_bit(layout) : 0));
}

bool cn_float_is_negative(CnFloat value) {
  return (bits_of(value) & sign_bit(&cn_float_layouts[value.format])) != 0;
}

static CnFloat set_sign(CnFloat value, bool negative) {
  const CnFloatLayout *layout = &cn_float_layouts[value.format];
  CnU128 magnitude = bits_of(value) & ~sign_bit(layout);
  if (!magnitude && layout->specials == CN_SPECIALS_NAN_NEGATIVE_ZERO)
    return value;
  return with_sign(value.format, magnitude, negative);
}

CnFloat cn_float_neg(CnFloat value) {
  return set_sign(value, !cn_float_is_negative(value));
}

CnFloat cn_float_abs(CnFloat value) {
  return set_sign(value, false);
}

CnFloat cn_float_copysign(CnFloat value, CnFloat sign) {
  return set_sign(value, cn_float_is_negative(sign));
}

CnFloat cn_float_zero(CnFloatFormat format, bool negative) {
  return with_sign(format, 0, negative);
}

CnFloat cn_float_largest(CnFloatFormat format, bool negative) {
  return with_sign(format, encode_largest(&cn_float_layouts[format]), negative);
}

CnFloat cn_float_infinity(CnFloatFormat format, bool negative) {
  if (cn_float_format_has_infinity(format))
    return with_sign(format, encode_infinity(&cn_float_layouts[format]), negative);
  if (cn_float_format_has_nan(format))
    return set_sign(cn_float_nan(format), negative);
  return cn_float_largest(format, negative);
}

CnFloat cn_float_nan(CnFloatFormat format) {
  return cn_float_pack_nan(format, (CnFloatParts){.kind = CN_KIND_NAN});
}

CnFloat cn_float_pack_nan(CnFloatFormat format, CnFloatParts parts) {
  const CnFloatLayout *layout = &cn_float_layouts[format];
  switch (layout->specials) {
  case CN_SPECIALS_IEEE: {
    CnU128 payload = parts.significand >> (129 - layout->precision) | leading_bit(layout) >> 1;
    return with_sign(format, encode_infinity(layout) | payload, parts.negative);
  }
  case CN_SPECIALS_NAN_ALL_ONES:
    return with_sign(format, all_ones(layout), parts.negative);
  case CN_SPECIALS_NAN_NEGATIVE_ZERO:
    return float_of(format, sign_bit(layout));
  default:
    return float_of(format, 0);
  }
}

static CN_COLD CnFloatParts unpack_special(const CnFloatLayout *layout, CnU128 magnitude,
                                           bool negative) {
  if (layout->specials == CN_SPECIALS_NAN_NEGATIVE_ZERO || layout->exponent_only)
    return (CnFloatParts){.significand = (CnU128)1 << 127, .kind = CN_KIND_NAN};
  bool infinite = layout->specials == CN_SPECIALS_IEEE && magnitude == encode_infinity(layout);
  return (CnFloatParts){.significand = magnitude << (129 - layout->precision),
                        .kind = infinite ? CN_KIND_INFINITY : CN_KIND_NAN,
                        .negative = negative};
}

[[gnu::always_inline]] static inline CnFloatParts unpack(const CnFloatLayout *layout, CnU128 bits) {
  CnU128 magnitude = bits & ~sign_bit(layout);
  bool negative = magnitude != bits;
  if (magnitude > encode_largest(layout) ||
      (layout->specials == CN_SPECIALS_NAN_NEGATIVE_ZERO && bits == sign_bit(layout)))
    return unpack_special(layout, magnitude, negative);
  CnU128 significand = magnitude & cn_low_mask(mantissa_width(layout));
  int exponent = (int)(magnitude >> mantissa_width(layout)) - exponent_bias(layout);
  if (exponent < layout->min_exponent)
    exponent = layout->min_exponent;
  else if (!layout->stores_leading_bit)
    significand |= leading_bit(layout);
  else if (significand < leading_bit(layout)) /* The x87 takes such an encoding for a NaN. */
    return unpack_special(layout, magnitude, negative);
  return cn_float_finite(negative, significand, exponent - (layout->precision - 1));
}

/* The common formats each get a copy of `unpack` in which the layout is constant. */
CnFloatParts cn_float_unpack(CnFloat value) {
  if (value.format == CN_F32)
    return unpack(&cn_float_layouts[CN_F32], (uint32_t)value.low);
  if (value.format == CN_F64)
    return unpack(&cn_float_layouts[CN_F64], value.low);
  return unpack(&cn_float_layouts[value.format], bits_of(value));
}

/* Whether a magnitude between two neighbours goes to the greater. `half` is the first bit dropped
 * and `rest` says whether any later one is set. */
static bool rounds_away(CnRounding rounding, bool negative, bool odd, bool half, bool rest) {
  switch (rounding) {
  case CN_ROUND_NEAREST_EVEN:
    return half & (rest | odd);
  case CN_ROUND_NEAREST_AWAY:
    return half;
  case CN_ROUND_DOWNWARD:
    return negative && (half || rest);
  case CN_ROUND_UPWARD:
    return !negative && (half || rest);
  default:
    return false;
  }
}

bool cn_float_round_at(CnFloatParts *parts, int exponent, CnRounding rounding) {
  int count = exponent - parts->exponent;
  if (count <= 0)
    return false;
  CnU128 dropped = count <= 128 ? parts->significand << (128 - count) : parts->significand != 0;
  CnU128 kept = count < 128 ? parts->significand >> count : 0;
  parts->significand =
      kept + rounds_away(rounding, parts->negative, kept & 1, dropped >> 127, dropped << 1 != 0);
  parts->exponent = exponent;
  return dropped != 0;
}

/* The encoding of a magnitude other than zero, past the largest one if it overflows. */
static CnU128 round_magnitude(const CnFloatLayout *layout, CnFloatParts parts, CnRounding rounding,
                              bool *inexact) {
  int exponent = parts.exponent + cn_bit_length(parts.significand) - 1;
  exponent = CN_MAX(exponent, layout->min_exponent);
  int last_place = exponent - (layout->precision - 1);
  *inexact = cn_float_round_at(&parts, last_place, rounding);
  CnU128 significand = parts.significand << (parts.exponent - last_place);
  if (significand >> layout->precision) {
    significand >>= 1;
    exponent++;
  }
  return encode(layout, significand, CN_MIN(exponent, layout->max_exponent + 1));
}

static CnFloat pack(CnFloatFormat format, CnFloatParts parts, CnRounding rounding,
                    CnFloatStatus *status) {
  const CnFloatLayout *layout = &cn_float_layouts[format];
  if (!parts.significand) {
    CnFloat zero = cn_float_zero(format, parts.negative);
    bool exact = !layout->exponent_only && cn_float_is_negative(zero) == parts.negative;
    *status = exact ? CN_FLOAT_EXACT : CN_FLOAT_INEXACT;
    return zero;
  }
  if (parts.negative && layout->exponent_only) {
    *status = CN_FLOAT_INVALID | CN_FLOAT_INEXACT;
    return cn_float_nan(format);
  }
  bool inexact;
  CnU128 magnitude = round_magnitude(layout, parts, rounding, &inexact);
  if (magnitude > encode_largest(layout)) {
    *status = CN_FLOAT_OVERFLOW | CN_FLOAT_INEXACT;
    return rounds_away(rounding, parts.negative, true, true, true)
               ? cn_float_infinity(format, parts.negative)
               : cn_float_largest(format, parts.negative);
  }
  *status = inexact ? CN_FLOAT_INEXACT : CN_FLOAT_EXACT;
  if (inexact && magnitude < leading_bit(layout))
    *status |= CN_FLOAT_UNDERFLOW;
  return with_sign(format, magnitude, parts.negative);
}

CnFloat cn_float_pack(CnFloatFormat format, CnFloatParts parts, CnRounding rounding,
                      CnFloatStatus *status) {
  CnFloatStatus ignored;
  return pack(format, parts, rounding, status ? status : &ignored);
}
