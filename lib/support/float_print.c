/* Prints floats with the very digits that MLIR does.
 *
 * Those are not always the nearest ones. The exact decimal expansion is first cut short, by a
 * number of digits that is estimated from its length in bits, and only what is left is rounded,
 * half up. */
#include "support/float_decimal.h"

enum {
  SHORT_PRECISION = 6,
  /* The most zeros that the long form spends to avoid an exponent. */
  MAX_PADDING = 3,
  /* Room for the longest decimal form: 36 digits, a sign, a point and an exponent. */
  MAX_TEXT = 48
};

/* A magnitude of `odd` * 2^`twos`. As a whole number of units of 10^min(twos, 0), it has
 * `decimal_bits` bits. */
typedef struct Binary {
  CnU128 odd;
  int twos;
  int decimal_bits;
} Binary;

/* A magnitude of `digits` * 10^`exponent`, where `digits` has `count` digits. */
typedef struct Decimal {
  CnU128 digits;
  int count;
  int exponent;
} Decimal;

static inline Binary to_binary(CnFloatParts parts) {
  int zeros = cn_trailing_zeros(parts.significand);
  Binary binary = {parts.significand >> zeros, parts.exponent + zeros};
  binary.decimal_bits = binary.twos >= 0 ? cn_bit_length(binary.odd) + binary.twos
                                         : cn_scaled_bit_length(binary.odd, -binary.twos);
  return binary;
}

static inline CnU128 power_of_ten(int count) {
  if (count <= CN_MAX_WORD_POWER_OF_FIVE)
    return (CnU128)cn_powers_of_five[count] << count;
  return (CnU128)cn_powers_of_five[count / 2] * cn_powers_of_five[count - count / 2] << count;
}

static inline int count_digits(CnU128 number) {
  int estimate = cn_bit_length(number) * 1233 >> 12; /* 1233 / 2^12 is about log10(2). */
  return estimate + (number >= power_of_ten(estimate));
}

/* Dividing a word is many times quicker. */
static inline CnU128 tenth(CnU128 number) {
  return CN_UNLIKELY(number >> 64) ? number / 10 : (uint64_t)number / 10;
}

/* At most `precision` digits. 196 / 59 stands for log2(10). */
__attribute__((always_inline)) static inline Decimal to_decimal(Binary binary, int precision) {
  int spare_bits = binary.decimal_bits - (precision * 196 + 58) / 59;
  int exponent = CN_MIN(binary.twos, 0) + CN_MAX(spare_bits, 0) * 59 / 196;
  bool inexact;
  CnU128 digits = cn_scale(binary.odd, binary.twos - exponent, -exponent, &inexact);
  int count = count_digits(digits);
  for (; count > precision; count--, exponent++)
    digits = tenth(digits + (count == precision + 1 ? 5 : 0));
  if (CN_UNLIKELY(digits == power_of_ten(count)))
    return (Decimal){1, 1, exponent + count};
  return (Decimal){digits, count, exponent};
}

static inline Decimal drop_trailing_zeros(Decimal decimal) {
  while (tenth(decimal.digits) * 10 == decimal.digits)
    decimal = (Decimal){tenth(decimal.digits), decimal.count - 1, decimal.exponent + 1};
  return decimal;
}

/* The power of ten of the first digit. */
static int leading_exponent(Decimal decimal) {
  return decimal.exponent + decimal.count - 1;
}

/* Writes `number` as `count` digits, padded with zeros. Like all writers here, returns the end. */
static inline char *write_digits(char *text, CnU128 number, int count) {
  static const char pairs[] = "00010203040506070809101112131415161718192021222324"
                              "25262728293031323334353637383940414243444546474849"
                              "50515253545556575859606162636465666768697071727374"
                              "75767778798081828384858687888990919293949596979899";
  int left = count;
  for (; CN_UNLIKELY(number >> 64); number /= 10)
    text[--left] = (char)('0' + number % 10);
  uint64_t word = (uint64_t)number;
  for (; left >= 2; left -= 2, word /= 100)
    memcpy(text + left - 2, pairs + word % 100 * 2, 2);
  if (left)
    text[0] = (char)('0' + word);
  return text + count;
}

/* Writes the digits with a point after the first `whole` of them. */
static inline char *write_with_point(char *text, Decimal decimal, int whole) {
  char *end = write_digits(text + 1, decimal.digits, decimal.count);
  char carried = '.';
  for (int i = whole; i >= 0; i--) {
    char digit = text[i];
    text[i] = carried;
    carried = digit;
  }
  return end;
}

static inline char *write_exponent(char *text, char letter, int exponent, int min_digits) {
  unsigned magnitude = (unsigned)(exponent < 0 ? -exponent : exponent);
  int count = 1 + (magnitude >= 10) + (magnitude >= 100) + (magnitude >= 1000);
  text[0] = letter;
  text[1] = exponent < 0 ? '-' : '+';
  return write_digits(text + 2, magnitude, CN_MAX(count, min_digits));
}

/* 1.500000e+00: six digits after the point, of which the last is always zero. */
static char *write_short(char *text, Decimal decimal) {
  int padding = SHORT_PRECISION + 1 - decimal.count;
  Decimal padded = {(uint64_t)(decimal.digits * power_of_ten(padding)), SHORT_PRECISION + 1};
  return write_exponent(write_with_point(text, padded, 1), 'e', leading_exponent(decimal), 2);
}

/* 1.2345678E+20, 1234.5678 or 0.0012345678. Returns NULL where that would be a plain integer. */
static char *write_long(char *text, Decimal decimal, int precision) {
  int leading = leading_exponent(decimal);
  bool scientific = decimal.exponent >= 0 ? decimal.exponent > MAX_PADDING || leading >= precision
                                          : leading < -MAX_PADDING;
  if (scientific) {
    text = write_with_point(text, decimal, 1);
    if (decimal.count == 1)
      *text++ = '0';
    return write_exponent(text, 'E', leading, 1);
  }
  if (decimal.exponent >= 0)
    return NULL;
  if (leading >= 0)
    return write_with_point(text, decimal, leading + 1);
  memcpy(text, "0.00", sizeof "0.00");
  return write_digits(text + 1 - leading, decimal.digits, decimal.count);
}

/* Writes the magnitude of a finite value. Returns NULL if it has no decimal form. */
static char *write_magnitude(char *text, CnFloat value, CnFloatParts parts) {
  if (!parts.significand)
    return write_short(text, (Decimal){.count = 1});
  Binary binary = to_binary(parts);
  Decimal decimal = to_decimal(binary, SHORT_PRECISION);
  CnFloat read = cn_float_from_decimal(value.format, (uint64_t)decimal.digits, decimal.exponent);
  if (cn_float_identical(cn_float_negate_if(read, parts.negative), value))
    return write_short(text, decimal);
  int precision = 2 + cn_float_layouts[value.format].precision * 59 / 196;
  return write_long(text, drop_trailing_zeros(to_decimal(binary, precision)), precision);
}

static void print_encoding(CnBuffer *out, CnFloat value) {
  uint64_t words[2] = {value.low, value.high};
  cn_int_print_hex(out, (CnInt){.width = 128, .words = words});
}

bool cn_float_print(CnBuffer *out, CnFloat value) {
  CnFloatParts parts = cn_float_unpack(value);
  char *begin = cn_buffer_reserve(out, MAX_TEXT);
  *begin = '-';
  char *end =
      parts.kind == CN_KIND_FINITE ? write_magnitude(begin + parts.negative, value, parts) : NULL;
  if (end)
    out->size += (size_t)(end - begin);
  else
    print_encoding(out, value);
  return end != NULL;
}
