/* Exact arithmetic between powers of two and powers of ten: in doubles or 128 bits where those are
 * provably enough, and on big integers elsewhere. */
#include "support/float_decimal.h"

const uint64_t cn_powers_of_five[] = {1U,
                                      5U,
                                      25U,
                                      125U,
                                      625U,
                                      3125U,
                                      15625U,
                                      78125U,
                                      390625U,
                                      1953125U,
                                      9765625U,
                                      48828125U,
                                      244140625U,
                                      1220703125U,
                                      6103515625U,
                                      30517578125U,
                                      152587890625U,
                                      762939453125U,
                                      3814697265625U,
                                      19073486328125U,
                                      95367431640625U,
                                      476837158203125U,
                                      2384185791015625U,
                                      11920928955078125U,
                                      59604644775390625U,
                                      298023223876953125U,
                                      1490116119384765625U,
                                      7450580596923828125U};

/* The powers of ten that a double holds exactly. */
static const double POWERS_OF_TEN[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                       1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                       1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/* Multiplies `big` by 2^`twos` * 5^`fives`, toward zero. Returns whether there was a fraction. */
static bool scale_big(mp_int *big, int twos, int fives) {
  CN_LOCAL_BIG(power);
  mp_set(&power, 5);
  cn_big_check(mp_expt_u32(&power, (uint32_t)(fives < 0 ? -fives : fives), &power));
  if (fives >= 0) {
    cn_big_check(mp_mul(big, &power, big));
    return cn_big_shift(big, twos);
  }
  CN_LOCAL_BIG(rest);
  bool inexact = cn_big_shift(big, twos);
  cn_big_check(mp_div(big, &power, big, &rest));
  return inexact || !mp_iszero(&rest);
}

CN_COLD CnU128 cn_scale_slowly(CnU128 value, int twos, int fives, bool *inexact) {
  CN_LOCAL_BIG(big);
  cn_big_set_u128(&big, value);
  *inexact = scale_big(&big, twos, fives);
  return cn_big_to_u128(&big);
}

static CN_COLD int exact_scaled_bit_length(CnU128 value, int fives) {
  CN_LOCAL_BIG(big);
  cn_big_set_u128(&big, value);
  scale_big(&big, 0, fives);
  return mp_count_bits(&big);
}

/* Keeps the top word of the product, which falls short by under one part in 2^62 per step. No
 * format takes 2^10 steps, so the length is in doubt only if that word starts with 50 ones. */
int cn_scaled_bit_length(CnU128 value, int fives) {
  int length = cn_bit_length(value);
  uint64_t top = (uint64_t)(value << (128 - length) >> 64);
  for (int left = fives; left > 0; left -= CN_MAX_WORD_POWER_OF_FIVE) {
    CnU128 product = (CnU128)top * cn_powers_of_five[CN_MIN(left, CN_MAX_WORD_POWER_OF_FIVE)];
    uint64_t high = (uint64_t)(product >> 64);
    int gained = 64 - __builtin_clzll(high);
    top = high << (64 - gained) | (uint64_t)product >> gained;
    length += gained;
  }
  return ~top >> 14 ? length : exact_scaled_bit_length(value, fives);
}

/* The power of two that gives `bits` bits of digits, times 5^`exponent`, two to six bits more than
 * the precision. */
static int choose_shift(CnFloatFormat format, int bits, int exponent) {
  const int64_t log2_of_five = 9972605231; /* In units of 2^-32. */
  return cn_float_layouts[format].precision + 4 - bits - (int)(exponent * log2_of_five >> 32);
}

/* Whether the number surely overflows or rounds to zero, as a digit is worth over three bits. */
static bool is_far_out_of_range(CnFloatFormat format, int bits, int exponent) {
  const CnFloatLayout *layout = &cn_float_layouts[format];
  return exponent > layout->max_exponent / 3 + 1 ||
         bits / 3 + exponent < (layout->min_exponent - layout->precision) / 3 - 2;
}

static CnFloat out_of_range(CnFloatFormat format, int exponent) {
  return exponent > 0 ? cn_float_infinity(format, false) : cn_float_zero(format, false);
}

CnFloat cn_float_from_big_decimal(CnFloatFormat format, mp_int *digits, int exponent) {
  if (mp_iszero(digits))
    return cn_float_zero(format, false);
  if (is_far_out_of_range(format, mp_count_bits(digits), exponent))
    return out_of_range(format, exponent);
  int shift = choose_shift(format, mp_count_bits(digits), exponent);
  bool inexact = scale_big(digits, shift, exponent);
  CnU128 significand = cn_big_to_u128(digits) | inexact;
  return cn_float_nearest(format, cn_float_finite(false, significand, exponent - shift));
}

[[gnu::noinline]] static CnFloat from_decimal_in_integers(CnFloatFormat format, uint64_t digits,
                                                          int exponent) {
  if (!digits)
    return cn_float_zero(format, false);
  if (is_far_out_of_range(format, cn_bit_length(digits), exponent))
    return out_of_range(format, exponent);
  int shift = choose_shift(format, cn_bit_length(digits), exponent);
  bool inexact;
  CnU128 significand = cn_scale(digits, shift, exponent, &inexact);
  significand |= inexact;
  return cn_float_nearest(format, cn_float_finite(false, significand, exponent - shift));
}

/* With both factors exact, one operation on doubles rounds right. Rounding that again to f32 can
 * go wrong only from a double that lies halfway between two of them. */
CnFloat cn_float_from_decimal(CnFloatFormat format, uint64_t digits, int exponent) {
  size_t count = (size_t)(exponent < 0 ? -exponent : exponent);
  if (!(digits >> 53) && count < CN_COUNT_OF(POWERS_OF_TEN)) {
    double number = (double)(int64_t)digits;
    number = exponent < 0 ? number / POWERS_OF_TEN[count] : number * POWERS_OF_TEN[count];
    if (format == CN_F64)
      return cn_f64_of(number);
    if (format == CN_F32 && (cn_f64_of(number).low & 0x1FFFFFFF) != 0x10000000)
      return cn_f32_of((float)number);
  }
  return from_decimal_in_integers(format, digits, exponent);
}
