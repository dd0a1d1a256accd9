/* Reads one value as its spelling says. */
#include "text/format/spelling.h"

#include <cairn/elements.h>
#include <cairn/syntax.h>

/* Looking ahead */

static bool at_attr(CnParser *p, const CnBoundSpelling *spelled) {
  static const CnTokenKind tokens[] = {[CN_START_STRING] = CN_TOKEN_STRING,
                                       [CN_START_SYMBOL] = CN_TOKEN_SYMBOL,
                                       [CN_START_ARRAY] = CN_TOKEN_LEFT_SQUARE,
                                       [CN_START_DICTIONARY] = CN_TOKEN_LEFT_BRACE};
  CnSpellingStart start = spelled->spelling->start;
  if (start == CN_START_ANY)
    return cn_at_attr(p);
  return cn_at_token(p, tokens[start]) || cn_at_token(p, CN_TOKEN_HASH_NAME);
}

/* Whether what follows the mnemonic of `def` is next. A hook is taken to start with `<`. */
static bool at_body(CnParser *p, const CnDataDef *def) {
  const CnBoundFormat *format = cn_bind_data_format(def);
  const CnFormatNode *first = format->program ? cn_format_first_parsed(format->nodes) : nullptr;
  while (first && first->kind == CN_FORMAT_GROUP)
    first = cn_format_first_parsed(first + 1);
  if (first && first->kind == CN_FORMAT_LITERAL)
    return cn_at_literal(p, format, first);
  if (!first || first->kind != CN_FORMAT_ATTRIBUTE)
    return cn_at_token(p, CN_TOKEN_LESS);
  const CnBoundSpelling *inner = &format->spellings[first->spelling];
  return !inner->data && !inner->element->data && cn_at_spelled(p, inner);
}

static bool at_list_end(CnParser *p) {
  CnTokenKind token = cn_parser_token(p);
  return token == CN_TOKEN_GREATER || token == CN_TOKEN_RIGHT_SQUARE ||
         token == CN_TOKEN_RIGHT_PAREN || token == CN_TOKEN_RIGHT_BRACE || token == CN_TOKEN_COMMA;
}

bool cn_at_spelled(CnParser *p, const CnBoundSpelling *spelled) {
  bool is_bracketed = spelled->spelling->flags & CN_SPELL_BRACKETED;
  switch (spelled->spelling->kind) {
  case CN_SPELL_STRIPPED_ATTR:
    return cn_at_token(p, CN_TOKEN_HASH_NAME) || (spelled->data && at_body(p, spelled->data));
  case CN_SPELL_STRIPPED_TYPE:
    return cn_at_token(p, CN_TOKEN_BANG_NAME) || (spelled->data && at_body(p, spelled->data));
  case CN_SPELL_DENSE_ARRAY:
    return cn_at_token(p, CN_TOKEN_LEFT_SQUARE) || cn_at_keyword(p, "array");
  case CN_SPELL_SYMBOL_NAME:
    return cn_at_token(p, CN_TOKEN_SYMBOL);
  case CN_SPELL_TYPE:
    return cn_at_type(p);
  case CN_SPELL_AFFINE_MAP:
    return cn_at_token(p, CN_TOKEN_LEFT_PAREN);
  case CN_SPELL_BOOL:
  case CN_SPELL_INT:
  case CN_SPELL_APINT:
  case CN_SPELL_FLOAT:
    return cn_at_integer(p) || cn_at_token(p, CN_TOKEN_FLOAT);
  case CN_SPELL_STRING:
    return cn_at_token(p, CN_TOKEN_STRING);
  case CN_SPELL_ENUM:
    return cn_at_enum(p, spelled);
  case CN_SPELL_UNIT:
    return cn_at_keyword(p, "unit") || cn_at_keyword(p, "unit_absent");
  case CN_SPELL_LIST:
    return is_bracketed ? cn_at_token(p, CN_TOKEN_LEFT_SQUARE) : cn_at_spelled(p, spelled->element);
  case CN_SPELL_OPTIONAL:
    return cn_at_keyword(p, "none") ||
           (is_bracketed ? cn_at_keyword(p, "some") : cn_at_spelled(p, spelled->element));
  default:
    return at_attr(p, spelled);
  }
}

/* Single values */

bool cn_parse_spelled_type(CnParser *p, const CnBoundSpelling *spelled, CnType **type) {
  return spelled->data ? cn_parse_dialect_type(p, spelled->data, type) : cn_parse_type(p, type);
}

static bool parse_type_attr(CnParser *p, const CnBoundSpelling *spelled, CnAttr **value) {
  CnType *type;
  if (!cn_parse_spelled_type(p, spelled, &type))
    return false;
  *value = cn_type_attr(type);
  return true;
}

static bool parse_bool(CnParser *p, CnAttr **value) {
  CnInt number;
  if (!cn_parse_int(p, 1, &number))
    return false;
  *value = cn_bool_attr(cn_parser_context(p), number.word != 0);
  return true;
}

static bool parse_number(CnParser *p, const CnSpelling *spelling, int64_t *value) {
  CnInt number;
  if (!cn_parse_int(p, spelling->width, &number))
    return false;
  uint64_t sign = spelling->flags & CN_SPELL_UNSIGNED ? 0 : UINT64_C(1) << (spelling->width - 1);
  *value = (int64_t)((number.word ^ sign) - sign);
  return true;
}

static bool parse_int(CnParser *p, const CnBoundSpelling *spelled, CnAttr **value) {
  int64_t number;
  if (!parse_number(p, spelled->spelling, &number))
    return false;
  *value = cn_int_attr(spelled->type, number);
  return true;
}

static bool parse_apint(CnParser *p, CnAttr **value) {
  CnInt number;
  if (!cn_parse_any_int(p, &number))
    return false;
  *value = cn_integer_attr(cn_int_type(cn_parser_context(p), number.width), number);
  return true;
}

static bool parse_float(CnParser *p, CnAttr **value) {
  CnFloat number;
  if (!cn_parse_float(p, CN_F64, &number))
    return false;
  *value = cn_float_attr(cn_float_type(cn_parser_context(p), CN_F64), number);
  return true;
}

static bool parse_string(CnParser *p, CnAttr **value) {
  CnStr text;
  if (!cn_parse_string(p, &text))
    return false;
  *value = cn_string_attr(cn_parser_context(p), text);
  return true;
}

static bool parse_unit(CnParser *p, CnAttr **value) {
  static const char *const choices[] = {"unit_absent", "unit", nullptr};
  unsigned is_set;
  if (!cn_parse_choice(p, choices, &is_set))
    return false;
  *value = is_set ? cn_unit_attr(cn_parser_context(p)) : nullptr;
  return true;
}

/* Containers */

static bool parse_numbers(CnParser *p, const CnBoundSpelling *spelled, CnDelimiter delimiter,
                          CnAttr **value) {
  CN_LOCAL_VEC(CnI64Vec, numbers);
  if (delimiter == CN_LIST_SQUARE)
    return cn_parse_dense_array(p, spelled->type, value);
  if (!at_list_end(p))
    CN_PARSE_LIST (p, delimiter) {
      int64_t number;
      if (!parse_number(p, spelled->element->spelling, &number))
        return false;
      cn_vec_push(&numbers, number);
    }
  *value = cn_i64_array_attr(cn_parser_context(p), cn_i64s_of(&numbers));
  return true;
}

/* An array holds an absent unit as `false`. */
static bool parse_element(CnParser *p, const CnBoundSpelling *spelled, CnAttrVec *elements) {
  CnAttr *element;
  if (!cn_parse_spelled(p, spelled->element, &element))
    return false;
  cn_vec_push(elements, element ? element : cn_bool_attr(cn_parser_context(p), false));
  return true;
}

static bool parse_list(CnParser *p, const CnBoundSpelling *spelled, CnAttr **value) {
  CnDelimiter delimiter =
      spelled->spelling->flags & CN_SPELL_BRACKETED ? CN_LIST_SQUARE : CN_LIST_BARE;
  if (spelled->type)
    return parse_numbers(p, spelled, delimiter, value);
  CN_LOCAL_VEC(CnAttrVec, elements);
  if (delimiter == CN_LIST_SQUARE || !at_list_end(p))
    CN_PARSE_LIST (p, delimiter)
      if (!parse_element(p, spelled, &elements))
        return false;
  *value = cn_array_attr(cn_parser_context(p), CN_SPAN(CnAttrs, elements));
  return cn_parser_ok(p);
}

/* `none` | `some` `<` element `>` | element */
static bool parse_optional(CnParser *p, const CnBoundSpelling *spelled, CnAttr **value) {
  CN_LOCAL_VEC(CnAttrVec, elements);
  bool parsed = cn_accept_keyword(p, "none");
  if (!parsed && (spelled->spelling->flags & CN_SPELL_BRACKETED))
    parsed = cn_parse_keyword(p, "some") && cn_parse_token(p, CN_TOKEN_LESS) &&
             parse_element(p, spelled, &elements) && cn_parse_token(p, CN_TOKEN_GREATER);
  else if (!parsed)
    parsed = parse_element(p, spelled, &elements);
  *value = cn_array_attr(cn_parser_context(p), CN_SPAN(CnAttrs, elements));
  return parsed;
}

bool cn_parse_spelled(CnParser *p, const CnBoundSpelling *spelled, CnAttr **value) {
  switch (spelled->spelling->kind) {
  case CN_SPELL_STRIPPED_ATTR:
    return spelled->data ? cn_parse_dialect_attr(p, spelled->data, nullptr, value)
                         : cn_parse_attr(p, nullptr, value);
  case CN_SPELL_DENSE_ARRAY:
    return cn_at_keyword(p, "array") || cn_at_token(p, CN_TOKEN_HASH_NAME)
               ? cn_parse_attr(p, nullptr, value)
               : cn_parse_dense_array(p, spelled->type, value);
  case CN_SPELL_SYMBOL_NAME:
    return cn_parse_symbol_name(p, value);
  case CN_SPELL_TYPE:
  case CN_SPELL_STRIPPED_TYPE:
    return parse_type_attr(p, spelled, value);
  case CN_SPELL_AFFINE_MAP:
    return cn_parse_affine_map(p, value);
  case CN_SPELL_BOOL:
    return parse_bool(p, value);
  case CN_SPELL_INT:
    return parse_int(p, spelled, value);
  case CN_SPELL_APINT:
    return parse_apint(p, value);
  case CN_SPELL_FLOAT:
    return parse_float(p, value);
  case CN_SPELL_STRING:
    return parse_string(p, value);
  case CN_SPELL_ENUM:
    return cn_parse_enum(p, spelled, value);
  case CN_SPELL_UNIT:
    return parse_unit(p, value);
  case CN_SPELL_LIST:
    return parse_list(p, spelled, value);
  case CN_SPELL_OPTIONAL:
    return parse_optional(p, spelled, value);
  default:
    return cn_parse_attr(p, spelled->type, value);
  }
}
