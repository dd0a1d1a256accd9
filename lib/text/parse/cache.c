/* Reading once what a file repeats: `memref<4x?xf32>`, `#arith.fastmath<none>`, attribute names. */
#include "text/parse/state.h"

enum { LONGEST_CACHED_TEXT = 256 };

/* Just past the `>` that seems to match the `<` at `open`, or nullptr if there is none nearby on
 * the line. A wrong guess is harmless: only text that a parse has covered exactly gets cached. */
static const char *guess_end(const char *open) {
  unsigned depth = 0;
  for (const char *at = open; (unsigned char)*at >= ' ' && at - open < LONGEST_CACHED_TEXT; at++) {
    depth += *at == '<';
    if (*at == '>' && at[-1] != '-' && --depth == 0)
      return at + 1;
  }
  return nullptr;
}

/* Whether the token before the next one ends at `end`. */
static bool stopped_at(const CnParser *p, const char *end) {
  if (p->lexer.start < end)
    return false;
  CnStr rest = cn_str_trim(cn_str_between(end, p->lexer.start));
  return !rest.size;
}

/* Only the outermost level is cached, so that the limits on nesting see everything. */
bool cn_parse_cached(CnParser *p, CnNames *cache, CnTextParse *parse, void **result) {
  const char *end = p->depth == 0 && *p->lexer.end == '<' ? guess_end(p->lexer.end) : nullptr;
  if (!end)
    return parse(p, result);
  CnNameKey key = cn_name_key(cn_str_between(p->lexer.start, end));
  *result = cn_names_get(cache, key);
  if (*result) {
    cn_lex_from(p, end);
    return true;
  }
  if (!parse(p, result))
    return false;
  if (!p->failed && stopped_at(p, end))
    cn_names_add(cache, key, *result);
  return true;
}

CnAttr *cn_parser_name_attr(CnParser *p) {
  CnStr text = cn_parser_text(p);
  CnNameKey key = cn_name_key(text);
  CnAttr *name = cn_names_get(&p->name_cache, key);
  if (!name) {
    bool quoted = cn_at_token(p, CN_TOKEN_STRING);
    name = cn_string_attr(p->context, quoted ? cn_string_token_value(p, text) : text);
    cn_names_add(&p->name_cache, key, name);
  }
  return name;
}
