/* Exact arithmetic between powers of two and powers of ten, for reading and printing floats. */
#pragma once

#include "support/float_internal.h"

/* The powers of five that fit in a word. */
enum { CN_MAX_WORD_POWER_OF_FIVE = 27 };
extern const uint64_t cn_powers_of_five[CN_MAX_WORD_POWER_OF_FIVE + 1];

/* The slow path of cn_scale. */
CnU128 cn_scale_slowly(CnU128 value, int twos, int fives, bool *inexact);

/* The floor of `value` * 2^`twos` * 5^`fives`, which is at least 1 and fits in 128 bits. Sets
 * `*inexact` to whether there was a fraction. */
static inline CnU128 cn_scale(CnU128 value, int twos, int fives, bool *inexact) {
  int count = fives < 0 ? -fives : fives;
  if (CN_UNLIKELY(value >> 64 || count > CN_MAX_WORD_POWER_OF_FIVE ||
                  cn_bit_length(value) + twos > 128))
    return cn_scale_slowly(value, twos, fives, inexact);
  CnU128 scaled = fives > 0 ? (CnU128)(uint64_t)value * cn_powers_of_five[count] : value;
  *inexact = twos < 0 && cn_trailing_zeros(value) < -twos;
  scaled = twos < 0 ? scaled >> -twos : scaled << twos;
  if (fives >= 0)
    return scaled;
  CnU128 quotient = scaled / cn_powers_of_five[count];
  *inexact |= quotient * cn_powers_of_five[count] != scaled;
  return quotient;
}

/* The number of bits in `value` * 5^`fives`, for a value above 0 and a count of at least 0. */
int cn_scaled_bit_length(CnU128 value, int fives);

/* The nearest value in `format` to `digits` * 10^`exponent`. The second overwrites `digits`. */
CnFloat cn_float_from_decimal(CnFloatFormat format, uint64_t digits, int exponent);
CnFloat cn_float_from_big_decimal(CnFloatFormat format, mp_int *digits, int exponent);
