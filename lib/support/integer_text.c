/* Integers to and from decimal and hexadecimal text. */
#include "support/integer_internal.h"

/* The value of a hexadecimal digit, or 16 for any other character. */
static unsigned digit_value(char c) {
  if (c >= '0' && c <= '9')
    return (unsigned)(c - '0');
  unsigned letter = (unsigned)((c | 0x20) - 'a');
  return letter < 6 ? letter + 10 : 16;
}

/* Checks that `*text` is one or more digits in `radix`, and drops its leading zeros. */
static bool take_digits(CnStr *text, unsigned radix) {
  for (size_t i = 0; i < text->size; i++)
    if (digit_value(text->data[i]) >= radix)
      return false;
  while (text->size > 1 && text->data[0] == '0')
    *text = cn_str_of(text->data + 1, text->size - 1);
  return text->size > 0;
}

static bool parse_hex(CnArena *arena, CnStr digits, uint32_t width, CnInt *result) {
  if (4 * (digits.size - 1) + (size_t)cn_bit_length(digit_value(digits.data[0])) > width)
    return false;
  uint64_t small;
  uint64_t *words = cn_int_begin(arena, width, &small);
  for (size_t i = 0; i < digits.size; i++)
    words[i / 16] |= (uint64_t)digit_value(digits.data[digits.size - 1 - i]) << i % 16 * 4;
  *result = cn_int_finish(width, words);
  return true;
}

static CN_COLD bool parse_long_decimal(CnArena *arena, CnStr digits, uint32_t width,
                                       CnInt *result) {
  /* Each digit adds over three bits, so this refuses a long text before any quadratic work. */
  if (3 * (digits.size - 1) > width)
    return false;
  CN_LOCAL_BIG(big);
  cn_big_append_digits(&big, digits);
  if ((uint32_t)mp_count_bits(&big) > width)
    return false;
  *result = cn_big_to_int(arena, &big, width);
  return true;
}

static bool parse_decimal(CnArena *arena, CnStr digits, uint32_t width, CnInt *result) {
  enum { DIGITS_IN_U128 = 38 };
  if (digits.size > DIGITS_IN_U128)
    return parse_long_decimal(arena, digits, width, result);
  CnU128 value = 0;
  for (size_t i = 0; i < digits.size; i++)
    value = value * 10 + (unsigned)(digits.data[i] - '0');
  if ((uint32_t)cn_bit_length(value) > width)
    return false;
  *result = cn_int_from_u128(arena, width, value);
  return true;
}

bool cn_int_parse(CnArena *arena, CnStr text, uint32_t width, CnInt *result) {
  if (text.size < 2 || text.data[0] != '0' || text.data[1] != 'x')
    return take_digits(&text, 10) && parse_decimal(arena, text, width, result);
  text = cn_str_of(text.data + 2, text.size - 2);
  return take_digits(&text, 16) && parse_hex(arena, text, width, result);
}

/* Divides by the largest power of ten in a libtommath digit, and writes from the right. */
static void print_magnitude(CnBuffer *out, CnInt value) {
  enum { CHUNK_DIGITS = MP_DIGIT_BIT * 3 / 10 };
  mp_digit divisor = 1;
  for (int i = 0; i < CHUNK_DIGITS; i++)
    divisor *= 10;
  CN_LOCAL_BIG(big);
  cn_big_set_int(&big, value);
  size_t room = (size_t)mp_count_bits(&big) / 3 + 1;
  char *begin = cn_buffer_reserve(out, room);
  char *first = begin + room;
  while (!mp_iszero(&big)) {
    mp_digit chunk;
    cn_big_check(mp_div_d(&big, divisor, &big, &chunk));
    for (int i = 0; i < CHUNK_DIGITS && (chunk || !mp_iszero(&big)); i++, chunk /= 10)
      *--first = (char)('0' + chunk % 10);
  }
  size_t size = (size_t)(begin + room - first);
  memmove(begin, first, size);
  out->size += size;
}

static CN_COLD void print_wide(CnBuffer *out, CnInt value, bool negative) {
  CN_LOCAL_ARENA(arena);
  if (negative)
    cn_buffer_char(out, '-');
  print_magnitude(out, negative ? cn_int_neg(&arena, value) : value);
}

void cn_int_print(CnBuffer *out, CnInt value, bool is_signed) {
  int64_t as_signed;
  uint64_t as_unsigned;
  if (is_signed && cn_int_to_i64(value, &as_signed))
    cn_buffer_i64(out, as_signed);
  else if (cn_int_to_u64(value, &as_unsigned))
    cn_buffer_u64(out, as_unsigned);
  else
    print_wide(out, value, is_signed && cn_int_is_negative(value));
}

void cn_int_print_hex(CnBuffer *out, CnInt value) {
  const uint64_t *words = cn_int_words(&value);
  size_t digits = ((size_t)cn_int_unsigned_bits(value) + 3) / 4;
  cn_buffer_text(out, "0x");
  for (size_t i = CN_MAX(digits, 1); i-- > 0;)
    cn_buffer_char(out, "0123456789ABCDEF"[words[i / 16] >> i % 16 * 4 & 15]);
}
