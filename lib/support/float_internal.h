/* Floats taken apart into sign, significand and exponent, and put together again. */
#pragma once

#include "support/integer_internal.h"

#include <cairn/float.h>

/* How a format encodes what is not a finite number. */
typedef enum CnFloatSpecials {
  CN_SPECIALS_IEEE,              /* The top exponent holds the infinities and NaNs. */
  CN_SPECIALS_NAN_ALL_ONES,      /* All ones but for the sign is the only NaN. */
  CN_SPECIALS_NAN_NEGATIVE_ZERO, /* What would be -0 is the only NaN. */
  CN_SPECIALS_NONE
} CnFloatSpecials;

typedef struct CnFloatLayout {
  const char *name;
  int width;
  int precision;
  int min_exponent; /* The normal numbers are 1.f * 2^e for e from here... */
  int max_exponent; /* ...to here. */
  CnFloatSpecials specials;
  bool stores_leading_bit;
  bool exponent_only; /* No sign, no zero and no subnormals. */
} CnFloatLayout;

extern const CnFloatLayout cn_float_layouts[CN_FLOAT_FORMAT_COUNT];

typedef enum CnFloatKind { CN_KIND_FINITE, CN_KIND_INFINITY, CN_KIND_NAN } CnFloatKind;

/* A finite magnitude is significand * 2^exponent. The significand of a NaN is its payload, with the
 * quiet bit at the top. */
typedef struct CnFloatParts {
  CnU128 significand;
  int exponent;
  CnFloatKind kind;
  bool negative;
} CnFloatParts;

/* The finite number (-1)^`negative` * `significand` * 2^`exponent`. */
static inline CnFloatParts cn_float_finite(bool negative, CnU128 significand, int exponent) {
  return (CnFloatParts){significand, exponent, CN_KIND_FINITE, negative};
}

/* An f32 or an f64 as the hardware's type, and back, bit for bit. */
static inline float cn_f32_value(CnFloat value) {
  uint32_t bits = (uint32_t)value.low;
  float number;
  memcpy(&number, &bits, sizeof number);
  return number;
}

static inline double cn_f64_value(CnFloat value) {
  double number;
  memcpy(&number, &value.low, sizeof number);
  return number;
}

static inline CnFloat cn_f32_of(float number) {
  uint32_t bits;
  memcpy(&bits, &number, sizeof bits);
  return (CnFloat){CN_F32, bits, 0};
}

static inline CnFloat cn_f64_of(double number) {
  uint64_t bits;
  memcpy(&bits, &number, sizeof bits);
  return (CnFloat){CN_F64, bits, 0};
}

/* The parts of `value`. */
CnFloatParts cn_float_unpack(CnFloat value);

/* Rounds a finite number to `format`. To round right, a significand that stands for a longer one
 * needs two bits more than the precision, the lowest set if any bit after it was. */
CnFloat cn_float_pack(CnFloatFormat format, CnFloatParts parts, CnRounding rounding,
                      CnFloatStatus *status);

/* The nearest value in `format` to a finite number. */
static inline CnFloat cn_float_nearest(CnFloatFormat format, CnFloatParts parts) {
  return cn_float_pack(format, parts, CN_ROUND_NEAREST_EVEN, nullptr);
}

/* A quiet NaN with as much of the sign and payload of `parts` as the format has room for. */
CnFloat cn_float_pack_nan(CnFloatFormat format, CnFloatParts parts);

/* `value` with the quiet bit set if it is a NaN. */
CnFloat cn_float_quiet(CnFloat value);

/* Rounds a finite number to a multiple of 2^`exponent`, leaving its own exponent no lower than
 * that. Returns whether the value changed. */
bool cn_float_round_at(CnFloatParts *parts, int exponent, CnRounding rounding);

/* `big` * 2^`exponent`, shortened as cn_float_pack allows. Overwrites `big`. */
CnFloatParts cn_float_parts_from_big(mp_int *big, int exponent);

/* cn_float_neg if `negate`. Signs in real data are random, so the common formats do not branch. */
static inline CnFloat cn_float_negate_if(CnFloat value, bool negate) {
  if (value.format != CN_F32 && value.format != CN_F64)
    return negate ? cn_float_neg(value) : value;
  value.low ^= (uint64_t)negate << (value.format == CN_F32 ? 31 : 63);
  return value;
}
