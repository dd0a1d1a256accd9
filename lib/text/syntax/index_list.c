/* Lists that mix integers and values. */
#include <cairn/elements.h>
#include <cairn/syntax.h>
#include <cairn/value.h>

/* index ::= integer | value (`:` type)? */
static bool parse_index(CnParser *p, CnParsedOperandVec *operands, CnTypeVec *types,
                        int64_t *index) {
  if (cn_at_integer(p)) {
    const char *position = cn_parser_position(p);
    return cn_parse_i64(p, index) &&
           (*index != CN_DYNAMIC || cn_parse_error_at(p, position, "this index is too small"));
  }
  if (!cn_at_token(p, CN_TOKEN_VALUE))
    return cn_parse_expected(p, "a value or an integer");
  CnParsedOperand operand;
  CnType *type = nullptr;
  if (!cn_parse_operand(p, &operand) || (types && !cn_parse_colon_type(p, &type)))
    return false;
  cn_vec_push(operands, operand);
  if (types)
    cn_vec_push(types, type);
  *index = CN_DYNAMIC;
  return true;
}

bool cn_parse_index_list(CnParser *p, CnDelimiter delimiter, CnParsedOperandVec *operands,
                         CnAttr **statics, CnAttr **scalable, CnTypeVec *types) {
  CN_LOCAL_VEC(CnI64Vec, indices);
  CN_LOCAL_VEC(CnBoolVec, flags);
  CN_PARSE_LIST (p, delimiter) {
    bool is_scalable = scalable && cn_accept_token(p, CN_TOKEN_LEFT_SQUARE);
    int64_t index = 0;
    if (!parse_index(p, operands, types, &index) ||
        (is_scalable && !cn_parse_token(p, CN_TOKEN_RIGHT_SQUARE)))
      return false;
    cn_vec_push(&indices, index);
    cn_vec_push(&flags, is_scalable);
  }
  *statics = cn_i64_array_attr(cn_parser_context(p), cn_i64s_of(&indices));
  if (scalable)
    *scalable = cn_bool_array_attr(cn_parser_context(p), CN_SPAN(CnBools, flags));
  return cn_parser_ok(p);
}

static const char *brackets_of(CnDelimiter delimiter) {
  static const char *const brackets[] = {
      [CN_LIST_PAREN] = "()",          [CN_LIST_SQUARE] = "[]",
      [CN_LIST_ANGLE] = "<>",          [CN_LIST_BRACE] = "{}",
      [CN_LIST_OPTIONAL_PAREN] = "()", [CN_LIST_OPTIONAL_SQUARE] = "[]",
      [CN_LIST_OPTIONAL_ANGLE] = "<>", [CN_LIST_OPTIONAL_BRACE] = "{}"};
  return brackets[delimiter];
}

static void print_dynamic(CnPrinter *p, CnValue *value, bool with_type) {
  cn_print_value(p, value);
  if (with_type)
    cn_printf(p, " : %t", cn_value_type(value));
}

void cn_print_index_list(CnPrinter *p, CnDelimiter delimiter, CnValues values,
                         const CnAttr *statics, const CnAttr *scalable, bool with_types) {
  const char *brackets = brackets_of(delimiter);
  CnI64s indices = cn_i64_array_values(statics);
  CnBools flags = cn_bool_array_values(scalable);
  if (brackets)
    cn_print_char(p, brackets[0]);
  for (size_t i = 0, next = 0; i < indices.size; i++) {
    bool is_scalable = i < flags.size && flags.data[i];
    cn_print_comma(p, i);
    if (is_scalable)
      cn_print_char(p, '[');
    /* An op that is loaded without its verifier may have too few values. */
    if (indices.data[i] == CN_DYNAMIC && next < values.size)
      print_dynamic(p, cn_value_at(values, next++), with_types);
    else
      cn_print_i64(p, indices.data[i]);
    if (is_scalable)
      cn_print_char(p, ']');
  }
  if (brackets)
    cn_print_char(p, brackets[1]);
}
