/* The elements of `dense<...>` and its kin, converted straight into their stored form. */
#include "text/parse/literal.h"

#include <cairn/elements.h>
#include <cairn/limits.h>

CnLiteral cn_literal(CnType *element) {
  CnLiteral literal = {.check_only = !element};
  if (!element || !cn_is_scalar_type(element))
    return literal;
  literal.is_complex = cn_is_complex(element);
  literal.scalar = literal.is_complex ? cn_complex_type_element(element) : element;
  literal.scalar_size = cn_scalar_size(literal.scalar);
  literal.is_float = cn_is_float(literal.scalar);
  literal.format = literal.is_float ? cn_type_float_format(literal.scalar) : CN_F64;
  return literal;
}

void cn_literal_free(CnLiteral *literal) {
  cn_buffer_free(&literal->bytes);
  cn_vec_free(&literal->strings);
  cn_vec_free(&literal->shape);
}

/* Elements */

static inline void *add_scalar(CnLiteral *literal) {
  char *place = cn_buffer_reserve(&literal->bytes, literal->scalar_size);
  literal->bytes.size += literal->scalar_size;
  return place;
}

static bool store_integer(CnParser *p, CnLiteral *literal, CnNumber number) {
  CN_LOCAL_ARENA(arena);
  CnInt value;
  if (!cn_number_to_int(p, &arena, number, literal->scalar, &value))
    return false;
  cn_int_to_bytes(value, add_scalar(literal), literal->scalar_size);
  return true;
}

static inline bool store_number(CnParser *p, CnLiteral *literal, CnNumber number) {
  if (!literal->is_float)
    return store_integer(p, literal, number);
  CnFloat value;
  if (!cn_number_to_float(p, number, literal->format, &value))
    return false;
  cn_float_to_bytes(value, add_scalar(literal));
  return true;
}

/* number | `true` | `false` */
static bool parse_scalar(CnParser *p, CnLiteral *literal) {
  CnNumber number;
  if (!cn_at_boolean(p))
    return cn_parse_number(p, &number) && (literal->check_only || store_number(p, literal, number));
  if (!literal->check_only) {
    if (!cn_is_integer(literal->scalar) || cn_type_width(literal->scalar) != 1)
      return cn_parse_error(p, "a boolean cannot have type '%s'", cn_type_text(literal->scalar));
    *(bool *)add_scalar(literal) = cn_at_keyword(p, "true");
  }
  cn_parser_advance(p);
  return true;
}

/* `(` scalar `,` scalar `)` */
static bool parse_complex(CnParser *p, CnLiteral *literal) {
  if (!cn_accept_token(p, CN_TOKEN_LEFT_PAREN))
    return cn_parse_expected_here(p, "a complex number such as '(1.0, 2.0)'");
  return parse_scalar(p, literal) && cn_parse_token(p, CN_TOKEN_COMMA) &&
         parse_scalar(p, literal) && cn_parse_token(p, CN_TOKEN_RIGHT_PAREN);
}

static bool parse_string(CnParser *p, CnLiteral *literal) {
  CnStr text;
  if (!cn_parse_string(p, &text))
    return false;
  cn_vec_push(&literal->strings, text);
  return true;
}

static bool parse_element(CnParser *p, CnLiteral *literal) {
  literal->count++;
  if (literal->check_only ? cn_at_token(p, CN_TOKEN_LEFT_PAREN) : literal->is_complex)
    return parse_complex(p, literal);
  if (literal->check_only ? cn_at_token(p, CN_TOKEN_STRING) : !literal->scalar)
    return parse_string(p, literal);
  if (!cn_at_integer(p) && !cn_at_token(p, CN_TOKEN_FLOAT))
    return cn_parse_expected_here(p, literal->check_only ? "an element" : "a number");
  return parse_scalar(p, literal);
}

/* Takes each number that is followed at once by a comma, with no token made for it, and returns how
 * many there were. Nearly all of a large literal goes this way. */
static size_t parse_run(CnParser *p, CnLiteral *literal) {
  if (!literal->scalar || literal->is_complex)
    return 0;
  size_t count = 0;
  const char *at = cn_parser_position(p);
  for (;; count++) {
    CnNumber number = {.negative = *at == '-'};
    const char *digits = at + number.negative;
    if (!cn_char_is(*digits, CN_CHAR_DIGIT))
      break;
    const char *end = cn_scan_number(digits, &number.kind);
    number.digits = cn_str_between(digits, end);
    if (*end != ',' || number.digits.size > CN_MAX_LITERAL_DIGITS ||
        !store_number(p, literal, number))
      break;
    at = end + 1 + (end[1] == ' ');
  }
  if (count)
    cn_lex_from(p, at);
  literal->count += count;
  return count;
}

bool cn_parse_flat_literal(CnParser *p, CnLiteral *literal) {
  CN_PARSE_LIST (p, CN_LIST_BARE) {
    parse_run(p, literal);
    if (!parse_element(p, literal))
      return false;
  }
  return true;
}

/* Lists */

static CN_COLD bool report_ragged(CnParser *p) {
  return cn_parse_error(p, "the lists in this literal differ in their sizes or depths");
}

static bool parse_list(CnParser *p, CnLiteral *literal, uint32_t depth);

/* At least one item of a list that is `depth` deep. Adds their number to `*size`. */
static bool parse_items(CnParser *p, CnLiteral *literal, uint32_t depth, int64_t *size) {
  ++*size;
  if (cn_at_token(p, CN_TOKEN_LEFT_SQUARE))
    return depth == literal->leaf_depth ? report_ragged(p) : parse_list(p, literal, depth + 1);
  if (depth != literal->shape.size)
    return report_ragged(p);
  literal->leaf_depth = depth;
  *size += (int64_t)parse_run(p, literal);
  return cn_at_token(p, CN_TOKEN_LEFT_SQUARE) ? report_ragged(p) : parse_element(p, literal);
}

/* `[` (item (`,` item)*)? `]`, as the list at `depth`, from 1. The first there sets the size. */
static bool parse_list(CnParser *p, CnLiteral *literal, uint32_t depth) {
  if (!cn_enter_nested(p))
    return false;
  bool is_first = depth > literal->shape.size;
  if (is_first)
    cn_vec_push(&literal->shape, 0);
  int64_t size = 0;
  CN_PARSE_LIST (p, CN_LIST_SQUARE)
    if (!parse_items(p, literal, depth, &size))
      return false;
  cn_leave_nested(p);
  if (is_first)
    literal->shape.data[depth - 1] = size;
  return cn_parser_ok(p) && (literal->shape.data[depth - 1] == size || report_ragged(p));
}

bool cn_parse_literal(CnParser *p, CnLiteral *literal) {
  return cn_at_token(p, CN_TOKEN_LEFT_SQUARE) ? parse_list(p, literal, 1)
                                              : parse_element(p, literal);
}

/* Hexadecimal strings */

static CN_COLD bool report_bad_hex(CnParser *p, const char *position) {
  return cn_parse_error_at(p, position,
                           "expected a string of '0x' and pairs of hexadecimal digits");
}

bool cn_hex_string_digits(CnParser *p, CnStr token, CnStr *digits) {
  *digits = cn_str_of(token.data + 1, token.size - 2);
  return (cn_str_consume(digits, "0x") && digits->size % 2 == 0) || report_bad_hex(p, token.data);
}

/* Returns nonzero if a character is no digit. With no branch and no table, and given a constant
 * count, this compiles to vector instructions. */
static inline uint8_t decode_pairs(const char *restrict digits, size_t count,
                                   uint8_t *restrict bytes, uint8_t *restrict nibbles) {
  uint8_t invalid = 0;
  for (size_t i = 0; i < 2 * count; i++) {
    uint8_t decimal = (uint8_t)(digits[i] - '0');
    uint8_t letter = (uint8_t)((digits[i] | 32) - 'a');
    invalid |= (decimal > 9) & (letter > 5);
    nibbles[i] = decimal > 9 ? (uint8_t)(letter + 10) : decimal;
  }
  for (size_t i = 0; i < count; i++)
    bytes[i] = (uint8_t)(nibbles[2 * i] << 4 | nibbles[2 * i + 1]);
  return invalid;
}

bool cn_decode_hex(CnParser *p, const char *position, CnStr digits, void *bytes) {
  enum { BLOCK = 128 };
  uint8_t nibbles[2 * BLOCK];
  size_t count = digits.size / 2;
  size_t done = 0;
  uint8_t invalid = 0;
  for (; count - done >= BLOCK; done += BLOCK)
    invalid |= decode_pairs(digits.data + 2 * done, BLOCK, (uint8_t *)bytes + done, nibbles);
  invalid |= decode_pairs(digits.data + 2 * done, count - done, (uint8_t *)bytes + done, nibbles);
  return !invalid || report_bad_hex(p, position);
}
