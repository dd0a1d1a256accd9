/* Types and attributes of dialects, known or not: `!dialect.name<body>` and `#dialect<body>`. */
#include "ir/definition.h"
#include "text/format/format.h"
#include "text/parse/state.h"

#include <cairn/context.h>
#include <cairn/data.h>

/* One such type or attribute, with its extent known and its body not yet read. */
typedef struct Extent {
  CnLexer first; /* The token with the sigil. */
  CnStr dialect;
  CnStr body; /* What follows the dot, or lies within the brackets. */
} Extent;

static char closer_of(char opener) {
  return (char)(opener == '(' ? ')' : opener + 2);
}

static CN_COLD const char *report_unbalanced(CnParser *p, const char *open, char opener) {
  cn_parse_error_at(p, open, "a '%c' in this type or attribute has no matching '%c'", opener,
                    closer_of(opener));
  return nullptr;
}

/* Just past the `>` that matches the `<` at `open`, or nullptr after an error. */
static const char *skip_balanced(CnParser *p, const char *open) {
  typedef CN_VEC(char) CharVec;
  CN_LOCAL_VEC(CharVec, openers);
  cn_vec_push(&openers, '<');
  const char *at = open + 1;
  while (at && openers.size) {
    at += strcspn(at, "<>()[]{}\"");
    char c = *at++;
    if (c == '"')
      at = cn_scan_string(p, at - 1);
    else if (c == '<' || c == '(' || c == '[' || c == '{')
      cn_vec_push(&openers, c);
    else if (c == '>' && at[-2] == '-')
      continue;
    else if (c == closer_of(cn_vec_last(&openers)))
      openers.size--;
    else
      return report_unbalanced(p, open, cn_vec_last(&openers));
  }
  return at;
}

/* Moves past the type or attribute. */
static bool parse_extent(CnParser *p, Extent *extent) {
  extent->first = p->lexer;
  CnStr name = cn_str_between(p->lexer.start + 1, p->lexer.end);
  const char *end = *p->lexer.end == '<' ? skip_balanced(p, p->lexer.end) : p->lexer.end;
  if (!end)
    return false;
  const char *dot = memchr(name.data, '.', name.size);
  extent->dialect = dot ? cn_str_between(name.data, dot) : name;
  extent->body = dot ? cn_str_between(dot + 1, end) : cn_str_between(p->lexer.end + 1, end - 1);
  cn_lex_skip_to(p, end);
  return true;
}

/* Unknown dialects */

static bool is_dialect_name(CnStr name) {
  return name.size && cn_char_is(*name.data, CN_CHAR_LETTER) && !memchr(name.data, '-', name.size);
}

static CnStr with_plain_line_ends(CnParser *p, CnStr text) {
  if (!memchr(text.data, '\r', text.size))
    return text;
  char *copy = cn_arena_alloc(&p->arena, text.size);
  size_t size = 0;
  for (size_t i = 0; i < text.size; i++)
    if (text.data[i] != '\r' || text.data[i + 1] != '\n')
      copy[size++] = text.data[i];
  return cn_str_of(copy, size);
}

static void make_opaque(CnParser *p, const Extent *extent, CnStr body, CnType *type,
                        void **result) {
  if (*extent->first.start == '!')
    *result = cn_opaque_type(p->context, extent->dialect, body);
  else
    *result = cn_opaque_attr(type ? type : cn_none_type(p->context), extent->dialect, body);
}

static bool parse_unknown(CnParser *p, const Extent *extent, CnType *type, void **result) {
  const char *position = extent->first.start;
  if (!is_dialect_name(extent->dialect))
    return cn_parse_error_at(p, position, "'%.*s' cannot be the name of a dialect",
                             CN_STR_ARG(extent->dialect));
  if (!cn_context_allows_unregistered(p->context))
    return cn_parse_error_at(p, position, "%s", cn_parser_unknown_dialect(p, extent->dialect));
  make_opaque(p, extent, with_plain_line_ends(p, extent->body), type, result);
  return true;
}

/* Known dialects whose C is missing */

static CnAttr *kept_text(CnParser *p, CnStr text) {
  return cn_expand_aliases(p, with_plain_line_ends(p, text));
}

static bool make_text(CnParser *p, const CnDataDef *def, CnStr body, CnType *type, void **result) {
  CnAttr *parameters[CN_TEXT_PARAMETER_COUNT] = {[CN_TEXT_BODY] = kept_text(p, body)};
  if (def->self_type_parameter >= 0)
    parameters[CN_TEXT_SELF_TYPE] = cn_type_attr(type ? type : cn_none_type(p->context));
  CnAttrs span = {parameters, CN_COUNT_OF(parameters)};
  *result =
      def->entry->is_type ? (void *)cn_dialect_type(def, span) : (void *)cn_dialect_attr(def, span);
  return cn_parser_ok(p);
}

/* With no name before it, only a body in `<...>` has a known extent. */
static bool parse_stripped_text(CnParser *p, const CnDataDef *def, CnType *type, void **result) {
  const char *open = cn_parser_position(p);
  if (!cn_at_token(p, CN_TOKEN_LESS))
    return cn_parse_expected_here(p, "'<' or '%c%s.%s'", def->entry->is_type ? '!' : '#',
                                  def->dialect->name.data, cn_data_def_mnemonic(def).data);
  const char *end = skip_balanced(p, open);
  if (!end)
    return false;
  cn_lex_skip_to(p, end);
  return make_text(p, def, cn_str_between(open, end), type, result);
}

static bool has_unlisted(const CnDialect *dialect, bool is_type) {
  return !dialect->dialect_class->natives &&
         (dialect->image->flags &
          (is_type ? CN_DIALECT_UNLISTED_TYPES : CN_DIALECT_UNLISTED_ATTRS));
}

/* `def` is nullptr for one that the `.td` does not list. */
static bool keep_as_text(CnParser *p, const Extent *extent, const CnDataDef *def, CnType *type,
                         void **result) {
  if (def)
    return make_text(p, def, cn_str_slice(extent->body, cn_data_def_mnemonic(def).size, SIZE_MAX),
                     type, result);
  make_opaque(p, extent, cn_string_attr_value(kept_text(p, extent->body)), type, result);
  return cn_parser_ok(p);
}

/* Known dialects */

static bool parse_parameters(CnParser *p, const CnDataDef *def, CnAttr **parameters) {
  if (def->parse)
    return def->parse(p, parameters);
  if (cn_format_data_has_syntax(def))
    return cn_format_parse_data(p, def, parameters);
  return !def->entry->parameters.size ||
         cn_parse_error(p, "'%.*s.%.*s' has no syntax for its parameters",
                        CN_STR_ARG(def->dialect->name), CN_STR_ARG(cn_data_def_mnemonic(def)));
}

/* All that follows the mnemonic. */
static bool parse_body(CnParser *p, const CnDataDef *def, CnLoc loc, CnType *type, void **result) {
  if (def->is_text)
    return parse_stripped_text(p, def, type, result);
  CN_LOCAL_VEC(CnAttrVec, parameters);
  cn_vec_resize(&parameters, def->entry->parameters.size);
  if (!cn_enter_nested(p) || !parse_parameters(p, def, parameters.data) || p->failed)
    return cn_parser_fail(p);
  cn_leave_nested(p);
  if (def->self_type_parameter >= 0 && !parameters.data[def->self_type_parameter])
    parameters.data[def->self_type_parameter] =
        cn_type_attr(type ? type : cn_none_type(p->context));
  CnAttrs span = CN_SPAN(CnAttrs, parameters);
  if (!cn_data_verify(def, loc, span))
    return cn_parser_fail(p);
  *result =
      def->entry->is_type ? (void *)cn_dialect_type(def, span) : (void *)cn_dialect_attr(def, span);
  return true;
}

static CN_COLD bool report_unknown_mnemonic(CnParser *p, const CnDialect *dialect, bool is_type) {
  CnSuggestion suggestion = {.typed = cn_parser_text(p)};
  for (uint32_t i = 0; i < dialect->image->data.size; i++)
    if (dialect->data[i].entry->is_type == is_type)
      cn_suggestion_consider(&suggestion, cn_data_def_mnemonic(&dialect->data[i]));
  return cn_parse_error(p, "the dialect '%.*s' has no %s '%.*s'%s", CN_STR_ARG(dialect->name),
                        is_type ? "type" : "attribute", CN_STR_ARG(suggestion.typed),
                        cn_parser_hint(p, &suggestion));
}

/* Goes back to read the body, and then returns to where it was. */
static bool parse_known(CnParser *p, const Extent *extent, CnDialect *dialect, CnType *type,
                        void **result) {
  bool is_type = *extent->first.start == '!';
  CnLexer after = p->lexer;
  cn_lex_restore(p, extent->first);
  cn_lex_from(p, extent->body.data);
  if (!cn_at_token(p, CN_TOKEN_KEYWORD))
    return cn_parse_expected_here(p, "the name of %s", is_type ? "a type" : "an attribute");
  const CnDataDef *def = is_type ? cn_dialect_find_type(dialect, cn_parser_text(p))
                                 : cn_dialect_find_attr(dialect, cn_parser_text(p));
  if (def ? def->is_text : has_unlisted(dialect, is_type)) {
    Extent trimmed = *extent;
    trimmed.body = cn_str_between(cn_parser_position(p), extent->body.data + extent->body.size);
    cn_lex_restore(p, after);
    return keep_as_text(p, &trimmed, def, type, result);
  }
  if (!def)
    return report_unknown_mnemonic(p, dialect, is_type);
  CnLoc loc = cn_parser_loc(p);
  cn_parser_advance(p);
  if (!parse_body(p, def, loc, type, result))
    return false;
  if (cn_parser_position(p) < extent->body.data + extent->body.size)
    return cn_parse_expected_here(p, "the end of the %s", is_type ? "type" : "attribute");
  cn_lex_restore(p, after);
  return true;
}

static bool interpret(CnParser *p, const Extent *extent, CnType *type, void **result) {
  CnDialect *dialect = cn_find_dialect(p->context, extent->dialect);
  return dialect ? parse_known(p, extent, dialect, type, result)
                 : parse_unknown(p, extent, type, result);
}

/* Entry points */

static bool parse_full_type(CnParser *p, void **result) {
  Extent extent;
  return parse_extent(p, &extent) && interpret(p, &extent, nullptr, result);
}

bool cn_parse_bang_type(CnParser *p, CnType **type) {
  void *result = nullptr;
  bool parsed = cn_at_alias(p) ? cn_parse_alias(p, &result)
                               : cn_parse_cached(p, &p->type_cache, parse_full_type, &result);
  *type = result;
  return parsed;
}

static bool parse_trailing_type(CnParser *p, CnType **type) {
  if (!cn_accept_token(p, CN_TOKEN_COLON))
    return true;
  if (!cn_enter_nested(p) || !cn_parse_type(p, type))
    return false;
  cn_leave_nested(p);
  return true;
}

/* extent (`:` type)? With no type given or written, the same text means the same attribute. */
static bool parse_full_attr(CnParser *p, CnType *type, void **result) {
  Extent extent;
  if (!parse_extent(p, &extent) || !parse_trailing_type(p, &type))
    return false;
  if (type || p->depth)
    return interpret(p, &extent, type, result);
  const char *end = extent.body.data + extent.body.size;
  CnNameKey key = cn_name_key(cn_str_between(extent.first.start, end));
  *result = cn_names_get(&p->attr_cache, key);
  if (*result)
    return true;
  return interpret(p, &extent, nullptr, result) && cn_names_add(&p->attr_cache, key, *result);
}

bool cn_parse_hash_attr(CnParser *p, CnType *type, CnAttr **attr) {
  void *result = nullptr;
  if (!(cn_at_alias(p) ? cn_parse_alias(p, &result) : parse_full_attr(p, type, &result)))
    return false;
  *attr = result;
  CnType *actual = type ? cn_attr_type(*attr) : nullptr;
  return !actual || actual == type ||
         cn_parse_error(p, "expected an attribute of type '%s', but its type is '%s'",
                        cn_type_text(type), cn_type_text(actual));
}

static CN_COLD bool report_other_kind(CnParser *p, const char *position, const CnDataDef *def,
                                      const char *found) {
  return cn_parse_error_at(p, position, "expected '%c%.*s.%.*s', but found '%s'",
                           def->entry->is_type ? '!' : '#', CN_STR_ARG(def->dialect->name),
                           CN_STR_ARG(cn_data_def_mnemonic(def)), found);
}

bool cn_parse_dialect_type(CnParser *p, const CnDataDef *def, CnType **type) {
  const char *position = cn_parser_position(p);
  if (cn_at_token(p, CN_TOKEN_BANG_NAME))
    return cn_parse_bang_type(p, type) &&
           (cn_type_def(*type) == def || report_other_kind(p, position, def, cn_type_text(*type)));
  void *result = nullptr;
  bool parsed = parse_body(p, def, cn_parser_loc(p), nullptr, &result);
  *type = result;
  return parsed;
}

bool cn_parse_dialect_attr(CnParser *p, const CnDataDef *def, CnType *type, CnAttr **attr) {
  const char *position = cn_parser_position(p);
  if (cn_at_token(p, CN_TOKEN_HASH_NAME))
    return cn_parse_hash_attr(p, type, attr) &&
           (cn_attr_def(*attr) == def || report_other_kind(p, position, def, cn_attr_text(*attr)));
  void *result = nullptr;
  bool parsed = parse_body(p, def, cn_parser_loc(p), type, &result);
  *attr = result;
  return parsed;
}
