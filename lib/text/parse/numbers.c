/* Integers, floats and dimension lists. */
#include "text/parse/state.h"

#include <cairn/shaped.h>
#include <stdckdint.h>

enum { LONGEST_QUOTED_NUMBER = 40 };

static bool is_hexadecimal(CnStr digits) {
  return digits.size > 2 && digits.data[1] == 'x';
}

bool cn_digits_to_u64(CnStr digits, uint64_t *value) {
  bool hexadecimal = is_hexadecimal(digits);
  uint64_t number = 0;
  for (size_t i = hexadecimal ? 2 : 0; i < digits.size; i++)
    if (ckd_mul(&number, number, hexadecimal ? 16U : 10U) ||
        ckd_add(&number, number, cn_hex_value(digits.data[i])))
      return false;
  *value = number;
  return true;
}

bool cn_parse_number(CnParser *p, CnNumber *number) {
  number->negative = cn_accept_token(p, CN_TOKEN_MINUS);
  number->kind = cn_parser_token(p);
  number->digits = cn_parser_text(p);
  return cn_accept_token(p, CN_TOKEN_INTEGER) || cn_accept_token(p, CN_TOKEN_FLOAT) ||
         cn_parse_expected(p, "a number");
}

static CN_COLD bool report_number(CnParser *p, CnNumber number, const char *problem,
                                  const char *target) {
  CnStr shown = cn_str_slice(number.digits, 0, LONGEST_QUOTED_NUMBER);
  return cn_parse_error_at(p, number.digits.data, "%s%.*s%s %s %s", number.negative ? "-" : "",
                           CN_STR_ARG(shown), shown.size < number.digits.size ? "..." : "", problem,
                           target);
}

/* Whether the integer fits `width` bits. A signless one may fit as signed or as unsigned. */
static bool fit_integer(CnArena *arena, CnNumber number, uint32_t width, CnSignedness signedness,
                        CnInt *value) {
  if (!cn_int_parse(arena, number.digits, width, value))
    return false;
  if (!number.negative)
    return signedness != CN_SIGNED || !cn_int_is_negative(*value);
  *value = cn_int_neg(arena, *value);
  return signedness != CN_UNSIGNED && (cn_int_is_negative(*value) || cn_int_is_zero(*value));
}

bool cn_number_to_int(CnParser *p, CnArena *arena, CnNumber number, CnType *type, CnInt *value) {
  if (number.kind != CN_TOKEN_INTEGER)
    return report_number(p, number, "is not an integer, but its type is", cn_type_text(type));
  CnSignedness signedness = cn_is_index(type) ? CN_SIGNED : cn_type_signedness(type);
  return fit_integer(arena, number, cn_type_width(type), signedness, value) ||
         report_number(p, number, "is out of range for", cn_type_text(type));
}

static bool encoding_to_float(CnParser *p, CnNumber number, CnFloatFormat format, CnFloat *value) {
  const char *name = cn_float_format_name(format);
  if (!is_hexadecimal(number.digits))
    return report_number(p, number, "needs a decimal point to be a value of", name);
  if (number.negative)
    return report_number(p, number, "cannot have a sign, since it is the encoding of", name);
  CnInt bits;
  if (!cn_int_parse(&p->arena, number.digits, cn_float_format_width(format), &bits))
    return report_number(p, number, "has too many bits for", name);
  *value = cn_float_from_bits(format, bits);
  return true;
}

bool cn_number_to_float(CnParser *p, CnNumber number, CnFloatFormat format, CnFloat *value) {
  if (CN_UNLIKELY(number.kind != CN_TOKEN_FLOAT))
    return encoding_to_float(p, number, format, value);
  CnStr text = number.digits;
  if (number.negative && text.data[-1] == '-')
    text = cn_str_of(text.data - 1, text.size + 1);
  else if (CN_UNLIKELY(number.negative))
    text = cn_str_format(&p->arena, "-%.*s", CN_STR_ARG(text));
  return cn_float_parse(text, format, value) ||
         report_number(p, number, "is out of range for", cn_float_format_name(format));
}

bool cn_parse_float(CnParser *p, CnFloatFormat format, CnFloat *value) {
  CnNumber number;
  return cn_parse_number(p, &number) && cn_number_to_float(p, number, format, value);
}

bool cn_at_boolean(const CnParser *p) {
  return cn_at_keyword(p, "true") || cn_at_keyword(p, "false");
}

bool cn_at_integer(const CnParser *p) {
  return cn_at_token(p, CN_TOKEN_INTEGER) || cn_at_token(p, CN_TOKEN_MINUS) || cn_at_boolean(p);
}

/* `-`? integer | `true` | `false` */
static bool parse_integer(CnParser *p, CnNumber *number) {
  *number = (CnNumber){CN_TOKEN_INTEGER, .digits = cn_str(cn_at_keyword(p, "true") ? "1" : "0")};
  if (cn_accept_keyword(p, "true") || cn_accept_keyword(p, "false"))
    return true;
  number->negative = cn_accept_token(p, CN_TOKEN_MINUS);
  number->digits = cn_parser_text(p);
  return cn_accept_token(p, CN_TOKEN_INTEGER) || cn_parse_expected_here(p, "an integer");
}

static bool parse_fitting(CnParser *p, uint32_t width, CnSignedness signedness, CnInt *value) {
  const char *position = cn_parser_position(p);
  CnNumber number;
  return parse_integer(p, &number) &&
         (fit_integer(&p->arena, number, width, signedness, value) ||
          cn_parse_error_at(p, position, "the integer does not fit in %u bits", width));
}

bool cn_parse_int(CnParser *p, uint32_t width, CnInt *value) {
  return parse_fitting(p, width, CN_SIGNLESS, value);
}

bool cn_parse_i64(CnParser *p, int64_t *value) {
  CnInt wide;
  if (!parse_fitting(p, 64, CN_SIGNED, &wide))
    return false;
  *value = cn_int_low_i64(wide);
  return true;
}

bool cn_parse_any_int(CnParser *p, CnInt *value) {
  CnNumber number;
  if (!parse_integer(p, &number) ||
      !fit_integer(&p->arena, number, 4 * (uint32_t)number.digits.size + 1, CN_SIGNED, value))
    return false;
  *value = cn_int_trunc(&p->arena, *value, cn_int_signed_bits(*value));
  return true;
}

bool cn_parse_dimension_separator(CnParser *p) {
  if (!cn_at_token(p, CN_TOKEN_KEYWORD) || *p->lexer.start != 'x')
    return cn_parse_expected(p, "'x' after the dimension");
  cn_lex_from(p, p->lexer.start + 1);
  return true;
}

bool cn_parse_dimension(CnParser *p, int64_t *size) {
  if (!cn_at_token(p, CN_TOKEN_INTEGER))
    return cn_parse_expected(p, "a dimension");
  /* `0xf32` is not a hexadecimal number here. */
  CnStr digits = cn_parser_text(p);
  digits.size = is_hexadecimal(digits) ? 1 : digits.size;
  uint64_t value;
  if (!cn_digits_to_u64(digits, &value) || value > INT64_MAX)
    return cn_parse_error(p, "the dimension does not fit in 63 bits");
  *size = (int64_t)value;
  cn_lex_from(p, digits.data + digits.size);
  return true;
}

static bool at_dimension(const CnParser *p) {
  return cn_at_token(p, CN_TOKEN_INTEGER) || cn_at_token(p, CN_TOKEN_QUESTION);
}

static bool append_dimension(CnParser *p, bool allow_dynamic, CnI64Vec *sizes) {
  int64_t size = CN_DYNAMIC;
  if (!allow_dynamic && cn_at_token(p, CN_TOKEN_QUESTION))
    return cn_parse_expected_here(p, "a static size");
  if (!cn_accept_token(p, CN_TOKEN_QUESTION) && !cn_parse_dimension(p, &size))
    return false;
  cn_vec_push(sizes, size);
  return true;
}

bool cn_parse_dimensions(CnParser *p, bool allow_dynamic, bool trailing_x, CnI64Vec *sizes) {
  for (bool more = at_dimension(p); more; more = !trailing_x || at_dimension(p)) {
    if (!append_dimension(p, allow_dynamic, sizes))
      return false;
    if (!trailing_x && !(cn_at_token(p, CN_TOKEN_KEYWORD) && *p->lexer.start == 'x'))
      break;
    if (!cn_parse_dimension_separator(p))
      return false;
  }
  return true;
}
