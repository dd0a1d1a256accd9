/* Reads decimal text as a float. */
#include "support/float_decimal.h"

enum {
  DIGITS_IN_WORD = 19,
  /* Beyond every format's range, whatever the digits that are kept. */
  FAR_EXPONENT = 1000000
};

/* A literal without its sign is the digits of `whole` and `fraction` times 10^`exponent`. */
typedef struct Literal {
  CnStr whole;
  CnStr fraction;
  int64_t exponent;
  uint64_t digits; /* Modulo 2^64. */
} Literal;

typedef struct Cursor {
  const char *next;
  const char *end;
} Cursor;

static inline bool consume(Cursor *cursor, char c) {
  bool found = cursor->next != cursor->end && *cursor->next == c;
  cursor->next += found;
  return found;
}

/* [-+]? Returns whether it is a minus. */
static inline bool scan_sign(Cursor *cursor) {
  if (cursor->next == cursor->end)
    return false;
  char c = *cursor->next;
  cursor->next += (c == '-') | (c == '+');
  return c == '-';
}

/* digit* Extends `*number`, modulo 2^64. */
static inline CnStr scan_digits(Cursor *cursor, uint64_t *number) {
  const char *begin = cursor->next;
  for (; cursor->next != cursor->end && (unsigned)(*cursor->next - '0') < 10; cursor->next++)
    *number = *number * 10 + (unsigned)(*cursor->next - '0');
  return cn_str_of(begin, (size_t)(cursor->next - begin));
}

static CnStr drop_leading_zeros(CnStr digits) {
  while (digits.size && digits.data[0] == '0')
    digits = cn_str_of(digits.data + 1, digits.size - 1);
  return digits;
}

/* [-+]? digit+ Saturates far beyond what the length of any text could make up for. */
static inline bool scan_exponent(Cursor *cursor, int64_t *exponent) {
  bool negative = scan_sign(cursor);
  uint64_t magnitude = 0;
  CnStr digits = scan_digits(cursor, &magnitude);
  if (digits.size >= DIGITS_IN_WORD && drop_leading_zeros(digits).size >= DIGITS_IN_WORD)
    magnitude = INT64_MAX / 2;
  *exponent = negative ? -(int64_t)magnitude : (int64_t)magnitude;
  return digits.size > 0;
}

/* digit+ (. digit*)? ([eE] exponent)? */
static inline bool scan_literal(Cursor *cursor, Literal *literal) {
  literal->whole = scan_digits(cursor, &literal->digits);
  consume(cursor, '.');
  literal->fraction = scan_digits(cursor, &literal->digits);
  if ((consume(cursor, 'e') || consume(cursor, 'E')) && !scan_exponent(cursor, &literal->exponent))
    return false;
  literal->exponent -= (int64_t)literal->fraction.size;
  return literal->whole.size > 0 && cursor->next == cursor->end;
}

static bool is_zero(Literal literal) {
  return !drop_leading_zeros(literal.whole).size && !drop_leading_zeros(literal.fraction).size;
}

static int clamp_exponent(int64_t exponent) {
  return (int)CN_MAX(-FAR_EXPONENT, CN_MIN(exponent, FAR_EXPONENT));
}

/* No tie between two floats has more than `room` digits, so all later ones count as a single digit
 * that is zero or not. */
static CN_COLD CnFloat read_many_digits(Literal literal, CnFloatFormat format) {
  const CnFloatLayout *layout = &cn_float_layouts[format];
  size_t room = (size_t)(layout->precision + layout->max_exponent - layout->min_exponent);
  CN_LOCAL_BIG(digits);
  bool more = false;
  CnStr runs[] = {literal.whole, literal.fraction};
  for (size_t i = 0; i < CN_COUNT_OF(runs); i++) {
    size_t kept = CN_MIN(runs[i].size, room);
    cn_big_append_digits(&digits, cn_str_of(runs[i].data, kept));
    more |= drop_leading_zeros(cn_str_slice(runs[i], kept, runs[i].size)).size > 0;
    literal.exponent += (int64_t)(runs[i].size - kept);
    room -= kept;
  }
  cn_big_append_digits(&digits, cn_str(more ? "1" : "0"));
  return cn_float_from_big_decimal(format, &digits, clamp_exponent(literal.exponent - 1));
}

static inline CnFloat read_magnitude(Literal literal, CnFloatFormat format) {
  if (CN_UNLIKELY(literal.whole.size + literal.fraction.size > DIGITS_IN_WORD)) {
    literal.whole = drop_leading_zeros(literal.whole);
    if (!literal.whole.size)
      literal.fraction = drop_leading_zeros(literal.fraction);
    if (literal.whole.size + literal.fraction.size > DIGITS_IN_WORD)
      return read_many_digits(literal, format);
  }
  return cn_float_from_decimal(format, literal.digits, clamp_exponent(literal.exponent));
}

bool cn_float_parse(CnStr text, CnFloatFormat format, CnFloat *result) {
  if (!text.size)
    return false;
  Cursor cursor = {text.data, text.data + text.size};
  bool negative = scan_sign(&cursor);
  Literal literal = {};
  if (!scan_literal(&cursor, &literal))
    return false;
  if (cn_float_layouts[format].exponent_only && negative && !is_zero(literal))
    return false;
  /* A copy of the whole would be one wide load, which must wait for the narrow stores before it. */
  CnFloat value = cn_float_negate_if(read_magnitude(literal, format), negative);
  *result = (CnFloat){format, value.low, value.high};
  return true;
}
