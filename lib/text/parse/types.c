/* The builtin types, and lists of types. */
#include "text/parse/state.h"

#include <cairn/affine_map.h>
#include <cairn/data.h>
#include <cairn/interface.h>
#include <cairn/limits.h>
#include <cairn/shaped.h>

/* Scalars */

/* Splits `[su]?i[0-9]+` into its signedness and digits. */
static bool is_integer_keyword(CnStr text, CnSignedness *signedness, CnStr *digits) {
  *signedness = CN_SIGNLESS;
  if (cn_str_consume(&text, "si"))
    *signedness = CN_SIGNED;
  else if (cn_str_consume(&text, "ui"))
    *signedness = CN_UNSIGNED;
  else if (!cn_str_consume(&text, "i"))
    return false;
  *digits = text;
  return text.size && strspn(text.data, "0123456789") == text.size;
}

/* The type that the keyword alone names, or nullptr. */
static CnType *find_scalar_type(CnContext *context, CnStr keyword) {
  CnSignedness signedness;
  CnStr digits;
  uint64_t width;
  CnFloatFormat format;
  if (is_integer_keyword(keyword, &signedness, &digits))
    return cn_digits_to_u64(digits, &width) && width <= CN_MAX_INTEGER_WIDTH
               ? cn_integer_type(context, (unsigned)width, signedness)
               : nullptr;
  if (cn_str_is(keyword, "index"))
    return cn_index_type(context);
  if (cn_str_is(keyword, "none"))
    return cn_none_type(context);
  return cn_float_format_from_name(keyword, &format) ? cn_float_type(context, format) : nullptr;
}

/* Containers. Each function starts after the `<`, and `start` is the position of the keyword. */

static bool parse_element_type(CnParser *p, CnTypeKind container, const char *name,
                               CnType **element) {
  const char *position = cn_parser_position(p);
  return cn_parse_type(p, element) &&
         (cn_is_valid_element(container, *element) ||
          cn_parse_error_at(p, position, "a %s cannot have elements of type '%s'", name,
                            cn_type_text(*element)));
}

/* `complex<` type `>` */
static bool parse_complex(CnParser *p, const char *start, CnType **type) {
  CnType *element;
  if (!parse_element_type(p, CN_TYPE_COMPLEX, "complex number", &element))
    return false;
  *type = cn_complex_type(element);
  return true;
}

/* `tuple<` (type (`,` type)*)? `>` */
static bool parse_tuple(CnParser *p, const char *start, CnType **type) {
  CN_LOCAL_VEC(CnTypeVec, elements);
  if (!cn_at_token(p, CN_TOKEN_GREATER) && !cn_parse_types(p, &elements))
    return false;
  *type = cn_tuple_type(p->context, cn_types_of(&elements));
  return true;
}

/* `vector<` ((size | `[` size `]`) `x`)* type `>` */
static bool parse_vector(CnParser *p, const char *start, CnType **type) {
  CN_LOCAL_VEC(CnI64Vec, shape);
  CN_LOCAL_VEC(CnBoolVec, scalable);
  while (cn_at_token(p, CN_TOKEN_INTEGER) || cn_at_token(p, CN_TOKEN_LEFT_SQUARE)) {
    bool bracketed = cn_accept_token(p, CN_TOKEN_LEFT_SQUARE);
    int64_t size;
    if (!cn_parse_dimension(p, &size) || (bracketed && !cn_parse_token(p, CN_TOKEN_RIGHT_SQUARE)) ||
        !cn_parse_dimension_separator(p))
      return false;
    if (size == 0)
      return cn_parse_error_at(p, start, "a vector cannot have a dimension of size 0");
    cn_vec_push(&shape, size);
    cn_vec_push(&scalable, bracketed);
  }
  CnType *element;
  if (!parse_element_type(p, CN_TYPE_VECTOR, "vector", &element))
    return false;
  *type = cn_vector_type(cn_i64s_of(&shape), element, scalable.data);
  return true;
}

/* `*x` | ((size | `?`) `x`)* */
static bool parse_shape(CnParser *p, bool *ranked, CnI64Vec *shape) {
  *ranked = !cn_accept_token(p, CN_TOKEN_STAR);
  return *ranked ? cn_parse_dimensions(p, true, true, shape) : cn_parse_dimension_separator(p);
}

/* `tensor<` shape type (`,` encoding)? `>` */
static bool parse_tensor(CnParser *p, const char *start, CnType **type) {
  CN_LOCAL_VEC(CnI64Vec, shape);
  bool ranked;
  CnType *element;
  CnAttr *encoding = nullptr;
  if (!parse_shape(p, &ranked, &shape) ||
      !parse_element_type(p, CN_TYPE_RANKED_TENSOR, "tensor", &element) ||
      (cn_accept_token(p, CN_TOKEN_COMMA) && !cn_parse_attr(p, nullptr, &encoding)))
    return false;
  if (!ranked && encoding)
    return cn_parse_error(p, "an unranked tensor cannot have an encoding");
  *type = ranked ? cn_tensor_type(cn_i64s_of(&shape), element, encoding)
                 : cn_unranked_tensor_type(element);
  return true;
}

/* (`,` layout)? (`,` memory-space)? */
static bool parse_memref_attrs(CnParser *p, bool ranked, CnAttr **layout, CnAttr **space) {
  while (cn_accept_token(p, CN_TOKEN_COMMA)) {
    CnAttr *attr;
    if (!cn_parse_attr(p, nullptr, &attr))
      return false;
    if (*space)
      return cn_parse_error(p, "the memory space must come last in a memref type");
    if (cn_is_memref_layout(attr) && !ranked)
      return cn_parse_error(p, "an unranked memref cannot have a layout");
    *(cn_is_memref_layout(attr) ? layout : space) = attr;
  }
  return true;
}

/* `memref<` shape type memref-attrs `>` */
static bool parse_memref(CnParser *p, const char *start, CnType **type) {
  CN_LOCAL_VEC(CnI64Vec, shape);
  bool ranked;
  CnType *element;
  CnAttr *layout = nullptr;
  CnAttr *space = nullptr;
  if (!parse_shape(p, &ranked, &shape) ||
      !parse_element_type(p, CN_TYPE_MEMREF, "memref", &element) ||
      !parse_memref_attrs(p, ranked, &layout, &space))
    return false;
  if (layout && cn_memref_layout_rank(layout) != shape.size)
    return cn_parse_error_at(p, start, "the memref has rank %u, but its layout is for rank %zu",
                             shape.size, cn_memref_layout_rank(layout));
  if (space && !cn_is_memory_space(space))
    return cn_parse_error_at(p, start, "'%s' cannot be a memory space", cn_attr_text(space));
  *type = ranked ? cn_memref_type(cn_i64s_of(&shape), element, layout, space)
                 : cn_unranked_memref_type(element, space);
  return true;
}

typedef struct Container {
  const char *keyword;
  bool (*parse)(CnParser *p, const char *start, CnType **type);
} Container;

static const Container containers[] = {
    {"memref", parse_memref},   {"tensor", parse_tensor}, {"vector", parse_vector},
    {"complex", parse_complex}, {"tuple", parse_tuple},
};

static const Container *find_container(const CnParser *p) {
  for (size_t i = 0; i < CN_COUNT_OF(containers); i++)
    if (cn_at_keyword(p, containers[i].keyword))
      return &containers[i];
  return nullptr;
}

/* Any type */

static CN_COLD bool report_unknown_type(CnParser *p) {
  CnSuggestion suggestion = {.typed = cn_parser_text(p)};
  CnSignedness signedness;
  CnStr digits;
  if (!cn_at_token(p, CN_TOKEN_KEYWORD))
    return cn_parse_expected(p, "a type");
  if (is_integer_keyword(suggestion.typed, &signedness, &digits))
    return cn_parse_error(p, "an integer type has more bits than the limit of %d",
                          CN_MAX_INTEGER_WIDTH);
  for (size_t i = 0; i < CN_COUNT_OF(containers); i++)
    cn_suggestion_consider(&suggestion, cn_str(containers[i].keyword));
  for (CnStr names = cn_str("index none i1 i8 i16 i32 i64"); names.size;)
    cn_suggestion_consider(&suggestion, cn_str_split(&names, ' '));
  for (CnFloatFormat format = 0; format < CN_FLOAT_FORMAT_COUNT; format++)
    cn_suggestion_consider(&suggestion, cn_str(cn_float_format_name(format)));
  return cn_parse_expected_with_hint(p, "a type", &suggestion);
}

static bool parse_keyword_type(CnParser *p, void **result) {
  const char *start = cn_parser_position(p);
  const Container *container = find_container(p);
  if (!container)
    return report_unknown_type(p);
  cn_parser_advance(p);
  CnType *type;
  if (!cn_parse_token(p, CN_TOKEN_LESS) || !cn_enter_nested(p) ||
      !container->parse(p, start, &type))
    return false;
  cn_leave_nested(p);
  *result = type;
  return cn_parse_token(p, CN_TOKEN_GREATER);
}

/* The type that the next token names by itself, or nullptr. */
static inline CnType *peek_scalar_type(CnParser *p) {
  if (!cn_at_token(p, CN_TOKEN_KEYWORD))
    return nullptr;
  CnNameKey key = cn_name_key(cn_parser_text(p));
  const CnName *known = cn_names_find(&p->type_cache, key);
  if (CN_UNLIKELY(!known))
    known = cn_names_add(&p->type_cache, key, find_scalar_type(p->context, cn_parser_text(p)));
  return known->value;
}

static bool parse_non_function_type(CnParser *p, CnType **type) {
  *type = peek_scalar_type(p);
  if (*type) {
    cn_parser_advance(p);
    return true;
  }
  if (cn_at_token(p, CN_TOKEN_BANG_NAME))
    return cn_parse_bang_type(p, type);
  void *result = nullptr;
  bool parsed = cn_parse_cached(p, &p->type_cache, parse_keyword_type, &result);
  *type = result;
  return parsed;
}

static bool parse_type_list(CnParser *p, CnDelimiter delimiter, CnTypeVec *types) {
  CN_PARSE_LIST (p, delimiter) {
    CnType *type;
    if (!cn_parse_type(p, &type))
      return false;
    cn_vec_push(types, type);
  }
  return cn_parser_ok(p);
}

/* `(` types? `)` `->` result-types */
static bool parse_function_parts(CnParser *p, CnTypeVec *inputs, CnTypeVec *results) {
  return parse_type_list(p, CN_LIST_PAREN, inputs) && cn_parse_token(p, CN_TOKEN_ARROW) &&
         cn_parse_result_types(p, results);
}

[[gnu::noinline]] static bool parse_function_type(CnParser *p, CnType **type) {
  CN_LOCAL_VEC(CnTypeVec, inputs);
  CN_LOCAL_VEC(CnTypeVec, results);
  if (!cn_enter_nested(p) || !parse_function_parts(p, &inputs, &results))
    return false;
  cn_leave_nested(p);
  *type = cn_function_type(p->context, cn_types_of(&inputs), cn_types_of(&results));
  return true;
}

bool cn_at_type(const CnParser *p) {
  if (!cn_at_token(p, CN_TOKEN_KEYWORD))
    return cn_at_token(p, CN_TOKEN_LEFT_PAREN) || cn_at_token(p, CN_TOKEN_BANG_NAME);
  CnSignedness signedness;
  CnStr digits;
  return find_container(p) || is_integer_keyword(cn_parser_text(p), &signedness, &digits) ||
         find_scalar_type(p->context, cn_parser_text(p));
}

bool cn_parse_type(CnParser *p, CnType **type) {
  return cn_at_token(p, CN_TOKEN_LEFT_PAREN) ? parse_function_type(p, type)
                                             : parse_non_function_type(p, type);
}

bool cn_parse_types(CnParser *p, CnTypeVec *types) {
  return parse_type_list(p, CN_LIST_BARE, types);
}

bool cn_parse_colon_type(CnParser *p, CnType **type) {
  return cn_parse_token(p, CN_TOKEN_COLON) && cn_parse_type(p, type);
}

bool cn_parse_colon_types(CnParser *p, CnTypeVec *types) {
  return cn_parse_token(p, CN_TOKEN_COLON) && cn_parse_types(p, types);
}

bool cn_parse_result_types(CnParser *p, CnTypeVec *types) {
  if (cn_at_token(p, CN_TOKEN_LEFT_PAREN))
    return parse_type_list(p, CN_LIST_PAREN, types);
  CnType *type;
  if (!parse_non_function_type(p, &type))
    return false;
  cn_vec_push(types, type);
  return true;
}

bool cn_parse_optional_arrow_types(CnParser *p, CnTypeVec *types) {
  return !cn_accept_token(p, CN_TOKEN_ARROW) || cn_parse_result_types(p, types);
}

bool cn_parse_signature(CnParser *p, CnTypeVec *inputs, CnTypeVec *results) {
  if (cn_at_token(p, CN_TOKEN_LEFT_PAREN))
    return parse_function_parts(p, inputs, results);
  const char *position = cn_parser_position(p);
  CnType *type;
  if (!cn_parse_type(p, &type))
    return false;
  if (!cn_is_function_type(type))
    return cn_parse_error_at(p, position, "expected a function type, but found '%s'",
                             cn_type_text(type));
  cn_append_types(inputs, cn_function_type_inputs(type));
  cn_append_types(results, cn_function_type_results(type));
  return true;
}
