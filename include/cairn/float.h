/* Floating-point numbers in every format that the IR has a type for. */
#pragma once

#include <cairn/integer.h>

CN_BEGIN_DECLS

/* In a name, E and M count exponent and mantissa bits; F is finite (no infinity), N has a NaN of
 * its own kind, UZ has an unsigned zero, U is unsigned, B is a bias. The f6 and f4 formats have no
 * NaN. */
typedef enum CnFloatFormat {
  CN_F16,
  CN_BF16,
  CN_TF32,
  CN_F32,
  CN_F64,
  CN_F80,
  CN_F128,
  CN_F8E5M2,
  CN_F8E4M3,
  CN_F8E4M3FN,
  CN_F8E5M2FNUZ,
  CN_F8E4M3FNUZ,
  CN_F8E4M3B11FNUZ,
  CN_F8E3M4,
  CN_F8E8M0FNU,
  CN_F6E2M3FN,
  CN_F6E3M2FN,
  CN_F4E2M1FN,
  CN_FLOAT_FORMAT_COUNT
} CnFloatFormat;

/* A number as its encoding: bits 0 to 63 in `low`, the rest in `high`, unused bits zero. Operands
 * of one operation have the same format. */
typedef struct CnFloat {
  CnFloatFormat format;
  uint64_t low;
  uint64_t high;
} CnFloat;

typedef enum CnRounding {
  CN_ROUND_NEAREST_EVEN,
  CN_ROUND_DOWNWARD,
  CN_ROUND_UPWARD,
  CN_ROUND_TOWARD_ZERO,
  CN_ROUND_NEAREST_AWAY
} CnRounding;

/* What a conversion lost, as a mask of the flags below. Every `status` argument may be nullptr. */
typedef unsigned CnFloatStatus;
enum {
  CN_FLOAT_EXACT = 0,
  CN_FLOAT_INEXACT = 1,   /* The value, or a NaN's payload, changed. */
  CN_FLOAT_OVERFLOW = 2,  /* It was beyond the finite range; comes with CN_FLOAT_INEXACT. */
  CN_FLOAT_UNDERFLOW = 4, /* It was below the normal range; comes with CN_FLOAT_INEXACT. */
  CN_FLOAT_INVALID = 8    /* It was a signalling NaN, or the target has nothing like it. */
};

typedef enum CnFloatOrder {
  CN_FLOAT_LESS,
  CN_FLOAT_EQUAL,
  CN_FLOAT_GREATER,
  CN_FLOAT_UNORDERED
} CnFloatOrder;

/* Formats */

/* The name of the format's type, such as "bf16". */
const char *cn_float_format_name(CnFloatFormat format);

/* Finds the format whose type is called `name`. Returns false if there is none. */
CN_CHECKED bool cn_float_format_from_name(CnStr name, CnFloatFormat *format);

/* The bits in an encoding: 19 for tf32. */
uint32_t cn_float_format_width(CnFloatFormat format);

/* The bits in a significand, the leading one included: 24 for f32. */
uint32_t cn_float_format_precision(CnFloatFormat format);

/* Whether the format can encode an infinity, or a NaN. */
bool cn_float_format_has_infinity(CnFloatFormat format);
bool cn_float_format_has_nan(CnFloatFormat format);

/* Construction */

/* A zero, or the least value if the format has none. The sign counts only where it can. */
CnFloat cn_float_zero(CnFloatFormat format, bool negative);

/* An infinity; failing that a NaN; failing that the largest value. */
CnFloat cn_float_infinity(CnFloatFormat format, bool negative);

/* The default quiet NaN, or zero if the format has none. */
CnFloat cn_float_nan(CnFloatFormat format);

/* The finite value of the greatest magnitude. */
CnFloat cn_float_largest(CnFloatFormat format, bool negative);

/* The number whose encoding is `bits`, which has the format's width. */
CnFloat cn_float_from_bits(CnFloatFormat format, CnInt bits);

/* The encoding of `value`. The arena is touched only for f80 and f128. */
CnInt cn_float_to_bits(CnArena *arena, CnFloat value);

/* The number whose encoding is in (width + 7) / 8 little-endian bytes. Spare bits are ignored. */
CnFloat cn_float_from_bytes(CnFloatFormat format, const void *bytes);

/* Stores the encoding in (width + 7) / 8 little-endian bytes. */
void cn_float_to_bytes(CnFloat value, void *bytes);

/* Classification and comparison */

/* Whether `value` is of the named class, with either sign. */
bool cn_float_is_zero(CnFloat value);
bool cn_float_is_subnormal(CnFloat value);
bool cn_float_is_normal(CnFloat value);
bool cn_float_is_finite(CnFloat value);
bool cn_float_is_infinity(CnFloat value);
bool cn_float_is_nan(CnFloat value);
bool cn_float_is_signaling(CnFloat value);

/* Whether the sign is set, even on a zero or a NaN. */
bool cn_float_is_negative(CnFloat value);

/* Whether `value` is finite and has no fraction. */
bool cn_float_is_integer(CnFloat value);

/* Whether `value` is exactly `number`, sign of zero included. */
bool cn_float_is_exactly(CnFloat value, double number);

/* Whether the formats and the encodings are the same. The formats may differ. */
static inline bool cn_float_identical(CnFloat a, CnFloat b) {
  return a.format == b.format && a.low == b.low && a.high == b.high;
}

/* The IEEE comparison: zeros are equal and a NaN is unordered. */
CnFloatOrder cn_float_compare(CnFloat a, CnFloat b);

/* Arithmetic. Results are correctly rounded to nearest, ties to even. A NaN operand gives the first
 * such operand, made quiet; an invalid operation gives cn_float_nan. */

/* `value` with its sign flipped, cleared or taken from `sign`, where the format allows. */
CnFloat cn_float_neg(CnFloat value);
CnFloat cn_float_abs(CnFloat value);
CnFloat cn_float_copysign(CnFloat value, CnFloat sign);

/* a + b, a - b, a * b and a / b. */
CnFloat cn_float_add(CnFloat a, CnFloat b);
CnFloat cn_float_sub(CnFloat a, CnFloat b);
CnFloat cn_float_mul(CnFloat a, CnFloat b);
CnFloat cn_float_div(CnFloat a, CnFloat b);

/* a - n * b, where n is a / b rounded toward zero (C's fmod) or to nearest (IEEE's remainder). */
CnFloat cn_float_mod(CnFloat a, CnFloat b);
CnFloat cn_float_remainder(CnFloat a, CnFloat b);

/* a * b + c, rounded once. */
CnFloat cn_float_fma(CnFloat a, CnFloat b, CnFloat c);

/* The square root. */
CnFloat cn_float_sqrt(CnFloat value);

/* The lesser or greater operand, with -0 below +0; a NaN if either is one. */
CnFloat cn_float_minimum(CnFloat a, CnFloat b);
CnFloat cn_float_maximum(CnFloat a, CnFloat b);

/* The same, but a quiet NaN loses to a number. */
CnFloat cn_float_minnum(CnFloat a, CnFloat b);
CnFloat cn_float_maxnum(CnFloat a, CnFloat b);

/* The same, but any NaN loses to a number. */
CnFloat cn_float_minimumnum(CnFloat a, CnFloat b);
CnFloat cn_float_maximumnum(CnFloat a, CnFloat b);

/* `value` rounded to an integer in its own format. */
CnFloat cn_float_round_to_integral(CnFloat value, CnRounding rounding);

/* Conversion */

/* `value` in `format`. If that is another, a NaN keeps the top of its payload and becomes quiet. */
CnFloat cn_float_convert(CnFloat value, CnFloatFormat format, CnRounding rounding,
                         CnFloatStatus *status);

/* The nearest value in `format`, and the nearest double. */
CnFloat cn_float_from_double(CnFloatFormat format, double value);
double cn_float_to_double(CnFloat value);

/* An integer of any width as a float. */
CnFloat cn_float_from_int(CnFloatFormat format, CnInt value, bool is_signed, CnRounding rounding,
                          CnFloatStatus *status);

/* `value` rounded to an integer of `width` bits. Out of range it saturates, a NaN gives zero, and
 * the status of both is CN_FLOAT_INVALID. The arena is touched only above 64 bits. */
CnInt cn_float_to_int(CnArena *arena, CnFloat value, uint32_t width, bool is_signed,
                      CnRounding rounding, CnFloatStatus *status);

/* Text */

/* Reads `[-+]? digit+ (. digit*)? ([eE] [-+]? digit+)?` as the nearest value in `format`, which
 * beyond the range is cn_float_infinity. Returns false if the text is anything else, or is
 * below zero and the format has no sign. */
CN_CHECKED bool cn_float_parse(CnStr text, CnFloatFormat format, CnFloat *result);

/* Appends `value` as the IR spells it: like `1.500000e+00` if that reads back to the same bits,
 * else with all the digits that the format needs if those have a point, else as the encoding in
 * hexadecimal. Returns whether it wrote decimal, which alone may stand without its type. */
bool cn_float_print(CnBuffer *out, CnFloat value);

CN_END_DECLS
