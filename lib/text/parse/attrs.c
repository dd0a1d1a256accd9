/* The builtin attributes, but for elements, affine maps and locations. */
#include "text/parse/state.h"

#include <cairn/shaped.h>

/* `: type`, unless `*type` is set already or there is no colon. */
static bool parse_literal_type(CnParser *p, CnType **type) {
  return *type || !cn_accept_token(p, CN_TOKEN_COLON) || cn_parse_type(p, type);
}

static bool make_integer_attr(CnParser *p, CnNumber number, CnType *type, CnAttr **attr) {
  CN_LOCAL_ARENA(arena);
  CnInt value;
  if (!cn_number_to_int(p, &arena, number, type, &value))
    return false;
  *attr = cn_integer_attr(type, value);
  return true;
}

/* `-`? (integer | float) (`:` type)? */
static bool parse_number_attr(CnParser *p, CnType *type, CnAttr **attr) {
  CnNumber number;
  if (!cn_parse_number(p, &number) || !parse_literal_type(p, &type))
    return false;
  bool is_float = number.kind == CN_TOKEN_FLOAT;
  if (!type)
    type = is_float ? cn_float_type(p->context, CN_F64) : cn_int_type(p->context, 64);
  if (!is_float && cn_is_integer_or_index(type))
    return make_integer_attr(p, number, type, attr);
  if (!cn_is_float(type) && is_float)
    return cn_parse_error(p, "a floating-point number cannot have type '%s'", cn_type_text(type));
  if (!cn_is_float(type))
    return cn_parse_error_at(p, number.digits.data, "an integer cannot have type '%s'",
                             cn_type_text(type));
  CnFloat value;
  if (!cn_number_to_float(p, number, cn_type_float_format(type), &value))
    return false;
  *attr = cn_float_attr(type, value);
  return true;
}

/* string (`:` type)? */
static bool parse_string_attr(CnParser *p, CnType *type, CnAttr **attr) {
  CnStr text;
  if (!cn_parse_string(p, &text) || !parse_literal_type(p, &type))
    return false;
  *attr = type ? cn_typed_string_attr(type, text) : cn_string_attr(p->context, text);
  return true;
}

bool cn_parse_symbol_name(CnParser *p, CnAttr **name) {
  if (!cn_at_token(p, CN_TOKEN_SYMBOL))
    return cn_parse_expected_here(p, "a symbol name such as '@name'");
  CnStr text = cn_str_between(p->lexer.start + 1, p->lexer.end);
  *name = cn_string_attr(p->context, *text.data == '"' ? cn_string_token_value(p, text) : text);
  cn_parser_advance(p);
  return true;
}

static bool accept_double_colon(CnParser *p) {
  CnLexer before = p->lexer;
  if (!cn_accept_token(p, CN_TOKEN_COLON))
    return false;
  if (cn_accept_token(p, CN_TOKEN_COLON))
    return true;
  cn_lex_restore(p, before);
  return false;
}

/* symbol (`::` symbol)* */
static bool parse_symbol_ref(CnParser *p, CnAttr **attr) {
  CN_LOCAL_VEC(CnAttrVec, path);
  do {
    CnAttr *name = nullptr;
    if (!cn_parse_symbol_name(p, &name))
      return false;
    cn_vec_push(&path, name);
  } while (accept_double_colon(p));
  *attr = cn_symbol_ref_attr(CN_SPAN(CnAttrs, path));
  return true;
}

/* `[` (attribute (`,` attribute)*)? `]` */
static bool parse_list_attr(CnParser *p, CnAttr **attr) {
  CN_LOCAL_VEC(CnAttrVec, elements);
  if (!cn_enter_nested(p))
    return false;
  CN_PARSE_LIST (p, CN_LIST_SQUARE) {
    CnAttr *element;
    if (!cn_parse_attr(p, nullptr, &element))
      return false;
    cn_vec_push(&elements, element);
  }
  cn_leave_nested(p);
  *attr = cn_array_attr(p->context, CN_SPAN(CnAttrs, elements));
  return cn_parser_ok(p);
}

bool cn_is_repeated_name(CnNamedAttrs entries, CnMap *seen, const CnAttr *name) {
  enum { FEW = 16 };
  for (size_t i = 0; i < entries.size && i < FEW; i++)
    if (entries.data[i].name == name)
      return true;
  return entries.size >= FEW && !cn_map_add(seen, name);
}

/* (keyword | string) (`=` attribute)? */
static bool parse_entry(CnParser *p, CnNamedAttrs earlier, CnMap *seen, CnNamedAttr *entry) {
  if (!cn_at_token(p, CN_TOKEN_KEYWORD) && !cn_at_token(p, CN_TOKEN_STRING))
    return cn_parse_expected(p, "the name of an attribute");
  if (cn_str_is(cn_parser_text(p), "\"\""))
    return cn_parse_error(p, "the name of an attribute cannot be empty");
  entry->name = cn_parser_name_attr(p);
  if (cn_is_repeated_name(earlier, seen, entry->name))
    return cn_parse_error(p, "the dictionary already has an entry '%s'",
                          cn_string_attr_value(entry->name).data);
  cn_parser_advance(p);
  if (cn_accept_token(p, CN_TOKEN_EQUAL))
    return cn_parse_attr(p, nullptr, &entry->value);
  entry->value = cn_unit_attr(p->context);
  return true;
}

bool cn_parse_dictionary(CnParser *p, CnNamedAttrVec *entries) {
  CN_LOCAL_MAP(seen);
  uint32_t first = entries->size;
  CN_PARSE_LIST (p, CN_LIST_BRACE) {
    CnNamedAttrs earlier = {first < entries->size ? entries->data + first : nullptr,
                            entries->size - first};
    CnNamedAttr entry;
    if (!parse_entry(p, earlier, &seen, &entry))
      return false;
    cn_vec_push(entries, entry);
  }
  return cn_parser_ok(p);
}

bool cn_parse_optional_dictionary(CnParser *p, CnNamedAttrVec *entries) {
  return !cn_at_token(p, CN_TOKEN_LEFT_BRACE) || cn_parse_dictionary(p, entries);
}

static bool parse_dictionary_attr(CnParser *p, CnAttr **attr) {
  CN_LOCAL_VEC(CnNamedAttrVec, entries);
  if (!cn_enter_nested(p) || !cn_parse_dictionary(p, &entries))
    return false;
  cn_leave_nested(p);
  *attr = cn_dictionary_attr(p->context, CN_SPAN(CnNamedAttrs, entries));
  return true;
}

/* Attributes that start with a keyword */

static bool parse_constant_keyword(CnParser *p, CnType *type, CnAttr **attr) {
  char first = *p->lexer.start;
  *attr = first == 'u' ? cn_unit_attr(p->context) : cn_bool_attr(p->context, first == 't');
  cn_parser_advance(p);
  return true;
}

/* `?` | `-`? integer */
static bool parse_stride(CnParser *p, int64_t *stride) {
  *stride = CN_DYNAMIC;
  if (cn_accept_token(p, CN_TOKEN_QUESTION))
    return true;
  const char *position = cn_parser_position(p);
  if (!cn_at_token(p, CN_TOKEN_INTEGER) && !cn_at_token(p, CN_TOKEN_MINUS))
    return cn_parse_expected_here(p, "an integer or '?'");
  return cn_parse_i64(p, stride) &&
         (*stride != CN_DYNAMIC ||
          cn_parse_error_at(p, position, "the integer does not fit in 63 bits and a sign"));
}

/* `strided<[` strides `]` (`, offset:` stride)? `>` */
static bool parse_strided_layout(CnParser *p, CnType *type, CnAttr **attr) {
  CN_LOCAL_VEC(CnI64Vec, strides);
  cn_parser_advance(p);
  if (!cn_parse_token(p, CN_TOKEN_LESS))
    return false;
  CN_PARSE_LIST (p, CN_LIST_SQUARE) {
    int64_t stride;
    if (!parse_stride(p, &stride))
      return false;
    cn_vec_push(&strides, stride);
  }
  int64_t offset = 0;
  if (cn_accept_token(p, CN_TOKEN_COMMA) &&
      !(cn_parse_keyword(p, "offset") && cn_parse_token(p, CN_TOKEN_COLON) &&
        parse_stride(p, &offset)))
    return false;
  *attr = cn_strided_layout_attr(p->context, cn_i64s_of(&strides), offset);
  return cn_parse_token(p, CN_TOKEN_GREATER);
}

/* `[` integer `]` */
static bool parse_distinct_id(CnParser *p, uint64_t *id) {
  if (!cn_parse_token(p, CN_TOKEN_LEFT_SQUARE))
    return false;
  if (cn_at_token(p, CN_TOKEN_INTEGER) && !cn_digits_to_u64(cn_parser_text(p), id))
    return cn_parse_error(p, "the id does not fit in 64 bits");
  return cn_parse_token(p, CN_TOKEN_INTEGER) && cn_parse_token(p, CN_TOKEN_RIGHT_SQUARE);
}

/* `distinct` distinct-id `<` attribute? `>` */
static bool parse_distinct(CnParser *p, CnType *type, CnAttr **attr) {
  if (p->speculative)
    return cn_parser_fail(p);
  const char *position = cn_parser_position(p);
  cn_parser_advance(p);
  uint64_t id = 0;
  CnAttr *referenced = cn_unit_attr(p->context);
  if (!parse_distinct_id(p, &id) || !cn_parse_token(p, CN_TOKEN_LESS) || !cn_enter_nested(p) ||
      !(cn_at_token(p, CN_TOKEN_GREATER) || cn_parse_attr(p, type, &referenced)) ||
      !cn_parse_token(p, CN_TOKEN_GREATER))
    return false;
  cn_leave_nested(p);
  CnSharedNames *names = id >= CN_FIRST_SHARED_ID ? p->file->shared : &p->file->own;
  CnStrMapEntry *entry = cn_str_map_entry(&names->distinct, cn_str_of((char *)&id, sizeof id));
  if (!entry->value)
    entry->value = cn_distinct_attr(referenced);
  *attr = entry->value;
  return cn_distinct_attr_referenced(*attr) == referenced ||
         cn_parse_error_at(p, position, "this id was used before for '%s'",
                           cn_attr_text(cn_distinct_attr_referenced(*attr)));
}

/* `affine_map<` map `>` | `affine_set<` set `>` */
static bool parse_affine_text(CnParser *p, void **result) {
  bool is_map = cn_at_keyword(p, "affine_map");
  cn_parser_advance(p);
  CnAttr *attr = nullptr;
  bool parsed = cn_parse_token(p, CN_TOKEN_LESS) &&
                (is_map ? cn_parse_affine_map(p, &attr) : cn_parse_integer_set(p, &attr)) &&
                cn_parse_token(p, CN_TOKEN_GREATER);
  *result = attr;
  return parsed;
}

static bool parse_affine_attr(CnParser *p, CnType *type, CnAttr **attr) {
  void *result = nullptr;
  bool parsed = cn_parse_cached(p, &p->attr_cache, parse_affine_text, &result);
  *attr = result;
  return parsed;
}

typedef struct KeywordAttr {
  const char *keyword;
  bool (*parse)(CnParser *p, CnType *type, CnAttr **attr);
} KeywordAttr;

static const KeywordAttr keyword_attrs[] = {
    {"true", parse_constant_keyword},  {"false", parse_constant_keyword},
    {"unit", parse_constant_keyword},  {"dense", cn_parse_dense_attr},
    {"array", cn_parse_array_attr},    {"affine_map", parse_affine_attr},
    {"affine_set", parse_affine_attr}, {"strided", parse_strided_layout},
    {"loc", cn_parse_location_attr},   {"dense_resource", cn_parse_resource_attr},
    {"sparse", cn_parse_sparse_attr},  {"distinct", parse_distinct},
};

static const KeywordAttr *find_keyword_attr(const CnParser *p) {
  for (size_t i = 0; i < CN_COUNT_OF(keyword_attrs); i++)
    if (cn_at_keyword(p, keyword_attrs[i].keyword))
      return &keyword_attrs[i];
  return nullptr;
}

/* Any attribute */

static CN_COLD bool report_unknown_attr(CnParser *p) {
  CnSuggestion suggestion = {.typed = cn_parser_text(p)};
  for (size_t i = 0; i < CN_COUNT_OF(keyword_attrs); i++)
    cn_suggestion_consider(&suggestion, cn_str(keyword_attrs[i].keyword));
  return cn_parse_expected_with_hint(p, "an attribute", &suggestion);
}

static bool parse_keyword_or_type_attr(CnParser *p, CnType *type, CnAttr **attr) {
  const KeywordAttr *keyword = find_keyword_attr(p);
  if (keyword)
    return keyword->parse(p, type, attr);
  if (!cn_at_type(p))
    return report_unknown_attr(p);
  CnType *value;
  if (!cn_parse_type(p, &value))
    return false;
  *attr = cn_type_attr(value);
  return true;
}

bool cn_at_attr(const CnParser *p) {
  switch (cn_parser_token(p)) {
  case CN_TOKEN_INTEGER:
  case CN_TOKEN_FLOAT:
  case CN_TOKEN_MINUS:
  case CN_TOKEN_STRING:
  case CN_TOKEN_SYMBOL:
  case CN_TOKEN_HASH_NAME:
  case CN_TOKEN_LEFT_SQUARE:
    return true;
  default:
    return find_keyword_attr(p) || cn_at_type(p);
  }
}

bool cn_parse_attr(CnParser *p, CnType *type, CnAttr **attr) {
  switch (cn_parser_token(p)) {
  case CN_TOKEN_INTEGER:
  case CN_TOKEN_FLOAT:
  case CN_TOKEN_MINUS:
    return parse_number_attr(p, type, attr);
  case CN_TOKEN_STRING:
    return parse_string_attr(p, type, attr);
  case CN_TOKEN_SYMBOL:
    return parse_symbol_ref(p, attr);
  case CN_TOKEN_HASH_NAME:
    return cn_parse_hash_attr(p, type, attr);
  case CN_TOKEN_LEFT_SQUARE:
    return parse_list_attr(p, attr);
  case CN_TOKEN_LEFT_BRACE:
    return parse_dictionary_attr(p, attr);
  default:
    return parse_keyword_or_type_attr(p, type, attr);
  }
}
