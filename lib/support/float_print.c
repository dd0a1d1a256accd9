/* Prints floats with the very digits that MLIR does.
 *
 * Those are not always the nearest ones. The exact decimal expansion is first cut short, by a
 * number of digits that is estimated from its length in bits, and only what is left is rounded,
 * half up. */
#include "support/float_decimal.h"

#include <endian.h>

enum {
  SHORT_PRECISION = 6,
  /* The most zeros that the long form spends to avoid an exponent. */
  MAX_PADDING = 3,
  /* Room for the longest decimal form: 36 digits, a sign, a point and an exponent, plus what
   * write_group clobbers. */
  MAX_TEXT = 56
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
static inline CnU128 divide(CnU128 number, uint64_t divisor) {
  return CN_UNLIKELY(number >> 64) ? number / divisor : (uint64_t)number / divisor;
}

/* At most `precision` digits. 196 / 59 stands for log2(10). */
static inline Decimal to_decimal(Binary binary, int precision) {
  int spare_bits = binary.decimal_bits - (precision * 196 + 58) / 59;
  int exponent = CN_MIN(binary.twos, 0) + CN_MAX(spare_bits, 0) * 59 / 196;
  bool inexact;
  CnU128 digits = cn_scale(binary.odd, binary.twos - exponent, -exponent, &inexact);
  int count = count_digits(digits);
  int excess = CN_MAX(count - precision, 0);
  uint64_t unit = cn_powers_of_five[excess] << excess;
  digits = divide(digits + unit / 2, unit);
  count -= excess;
  exponent += excess;
  if (CN_UNLIKELY(digits == power_of_ten(count)))
    return (Decimal){1, 1, exponent + count};
  return (Decimal){digits, count, exponent};
}

static inline Decimal drop_trailing_zeros(Decimal decimal) {
  while (divide(decimal.digits, 10) * 10 == decimal.digits)
    decimal = (Decimal){divide(decimal.digits, 10), decimal.count - 1, decimal.exponent + 1};
  return decimal;
}

/* The power of ten of the first digit. */
static int leading_exponent(Decimal decimal) {
  return decimal.exponent + decimal.count - 1;
}

/* Writes `number` as 1 to 8 digits, padded with zeros, and may clobber the rest of 8 bytes. It
 * halves the digits three times over, each part in its own lane of one word. */
static inline void write_group(char *text, uint32_t number, int count) {
  uint64_t fours = number / 10000 | (uint64_t)(number % 10000) << 32;
  uint64_t hundreds = fours * 10486 >> 20 & 0x0000007F0000007F;
  uint64_t pairs = hundreds | (fours - hundreds * 100) << 16;
  uint64_t tens = pairs * 103 >> 10 & 0x000F000F000F000F;
  uint64_t characters = tens | (pairs - tens * 10) << 8 | 0x3030303030303030;
  characters = htole64(characters >> (8 - count) * 8);
  memcpy(text, &characters, sizeof characters);
}

/* Writes `number` as `count` digits, padded with zeros. Like all writers here, returns the end. */
static inline char *write_digits(char *text, CnU128 number, int count) {
  enum { GROUP = 100000000 };
  uint32_t groups[MAX_TEXT / 8];
  int later = 0;
  for (; count > 8; count -= 8) {
    CnU128 rest = divide(number, GROUP);
    groups[later++] = (uint32_t)(number - rest * GROUP);
    number = rest;
  }
  write_group(text, (uint32_t)number, count);
  for (text += count; later > 0; text += 8)
    write_group(text, groups[--later], 8);
  return text;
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

/* 1.2345678E+20, 1234.5678 or 0.0012345678. Returns nullptr where that would be a plain integer. */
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
    return nullptr;
  if (leading >= 0)
    return write_with_point(text, decimal, leading + 1);
  memcpy(text, "0.00", sizeof "0.00");
  return write_digits(text + 1 - leading, decimal.digits, decimal.count);
}

/* Writes the magnitude of a finite value. Returns nullptr if it has no decimal form. */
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

[[gnu::noinline]] static void print_encoding(CnBuffer *out, CnFloat value) {
  uint64_t words[2] = {value.low, value.high};
  cn_int_print_hex(out, (CnInt){.width = 128, .words = words});
}

static inline bool print(CnBuffer *out, CnFloat value) {
  CnFloatParts parts = cn_float_unpack(value);
  char *begin = cn_buffer_reserve(out, MAX_TEXT);
  *begin = '-';
  char *end = parts.kind == CN_KIND_FINITE ? write_magnitude(begin + parts.negative, value, parts)
                                           : nullptr;
  if (end)
    out->size += (size_t)(end - begin);
  else
    print_encoding(out, value);
  return end != nullptr;
}

/* The common formats each get a copy of the printer in which the format is constant. */
[[gnu::flatten]] bool cn_float_print(CnBuffer *out, CnFloat value) {
  if (value.format == CN_F32)
    return print(out, (CnFloat){CN_F32, (uint32_t)value.low});
  if (value.format == CN_F64)
    return print(out, (CnFloat){CN_F64, value.low});
  return print(out, value);
}
