/* Aliases of types and attributes. Each is measured, so that a short text cannot stand for one that
 * is too long or too deep to print. */
#include "text/parse/state.h"

#include <cairn/limits.h>
#include <cairn/print.h>
#include <cairn/subelements.h>

static bool parse_meaning(CnParser *p, bool is_type, void **meaning) {
  CnType *type = nullptr;
  CnAttr *attr = nullptr;
  bool parsed = is_type ? cn_parse_type(p, &type) : cn_parse_attr(p, nullptr, &attr);
  *meaning = is_type ? (void *)type : (void *)attr;
  return parsed;
}

/* One level of nesting keeps the caches, which would hide inner aliases, out of it. */
static bool parse_and_measure(CnParser *p, CnStr name, CnAlias *alias) {
  const char *start = cn_parser_position(p);
  p->depth = 1;
  p->expanded = 0;
  if (!parse_meaning(p, *name.data == '!', &alias->meaning))
    return false;
  p->depth = 0;
  if (p->expanded > (uint64_t)CN_MAX_ALIAS_EXPANSION + (uint64_t)(start - p->file->begin))
    return cn_parse_error_at(p, name.data,
                             "the aliases in '%.*s' expand to more than the limit of %d bytes",
                             CN_STR_ARG(name), CN_MAX_ALIAS_EXPANSION);
  alias->depth = *name.data == '!' ? cn_type_depth(alias->meaning) : cn_attr_depth(alias->meaning);
  alias->expanded = p->expanded + (uint64_t)(cn_parser_position(p) - start);
  return true;
}

bool cn_parse_alias_definition(CnParser *p) {
  CnStr name = cn_parser_text(p);
  CnNameKey key = cn_name_key(name);
  const CnName *earlier = cn_names_find(&p->file->aliases, key);
  if (earlier)
    return cn_parse_conflict(p, name.data, earlier->text, "it was first defined here",
                             "the alias '%.*s' is defined twice", CN_STR_ARG(name));
  if (memchr(name.data, '.', name.size))
    return cn_parse_error(p, "an alias cannot have a '.' in its name, which would name a dialect");
  cn_parser_advance(p);
  CnAlias *alias = CN_NEW(&p->arena, CnAlias);
  if (!cn_parse_token(p, CN_TOKEN_EQUAL) || !parse_and_measure(p, name, alias))
    return false;
  cn_names_add(&p->file->aliases, key, alias);
  return true;
}

bool cn_at_alias(const CnParser *p) {
  CnStr name = cn_parser_text(p);
  return *p->lexer.end != '<' && !memchr(name.data, '.', name.size);
}

void *cn_find_alias(const CnParser *p, CnStr name) {
  const CnAlias *alias = cn_names_get(&p->file->aliases, cn_name_key(name));
  return alias ? alias->meaning : nullptr;
}

bool cn_report_unknown_alias(CnParser *p, CnStr name) {
  CnSuggestion suggestion = {.typed = name};
  cn_names_suggest(&p->file->aliases, &suggestion);
  return cn_parse_error_at(p, name.data, "the alias '%.*s' is not defined%s", CN_STR_ARG(name),
                           cn_parser_hint(p, &suggestion));
}

bool cn_parse_alias(CnParser *p, void **meaning) {
  const CnAlias *alias = cn_names_get(&p->file->aliases, cn_name_key(cn_parser_text(p)));
  if (!alias)
    return cn_report_unknown_alias(p, cn_parser_text(p));
  if (p->depth + alias->depth > CN_MAX_NESTING_DEPTH)
    return cn_parse_too_deep(p);
  p->expanded += alias->expanded;
  *meaning = alias->meaning;
  cn_parser_advance(p);
  return true;
}

/* Appends what `name` stands for, if it is an alias. */
static bool append_meaning(CnParser *p, CnStr name, CnBuffer *out) {
  const CnAlias *alias = cn_names_get(&p->file->aliases, cn_name_key(name));
  if (!alias)
    return false;
  p->expanded += alias->expanded;
  if (out->size > CN_MAX_ALIAS_EXPANSION)
    return cn_parse_error(p, "the aliases before this expand to more than the limit of %d bytes",
                          CN_MAX_ALIAS_EXPANSION);
  if (*name.data == '!')
    cn_type_to_buffer(alias->meaning, out);
  else
    cn_attr_to_buffer(alias->meaning, out);
  return true;
}

/* The length of the string, the `!name` or `#name`, or else the character that `text` starts with.
 */
static size_t piece_size(CnStr text) {
  size_t size = 1;
  if (*text.data == '"') {
    while (size < text.size && text.data[size] != '"')
      size += 1 + (text.data[size] == '\\');
    return CN_MIN(size + 1, text.size);
  }
  while ((*text.data == '!' || *text.data == '#') && size < text.size &&
         (cn_is_letter_or_digit(text.data[size]) || strchr("_$.-", text.data[size])))
    size++;
  return size;
}

CnAttr *cn_expand_aliases(CnParser *p, CnStr text) {
  CN_LOCAL_BUFFER(expanded);
  while (text.size) {
    CnStr piece = cn_str_slice(text, 0, piece_size(text));
    text = cn_str_slice(text, piece.size, SIZE_MAX);
    if (piece.size == 1 || cn_str_starts_with(text, "<") || !append_meaning(p, piece, &expanded))
      cn_buffer_str(&expanded, piece);
  }
  return cn_string_attr(p->context, cn_buffer_view(&expanded));
}
