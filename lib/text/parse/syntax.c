/* Tokens, keywords, strings and lists. */
#include "text/parse/state.h"
#include "text/parse/token.h"

CnTokenKind cn_parser_token(const CnParser *p) {
  return p->lexer.kind;
}

CnStr cn_parser_text(const CnParser *p) {
  return cn_str_between(p->lexer.start, p->lexer.end);
}

bool cn_at_token(const CnParser *p, CnTokenKind kind) {
  return p->lexer.kind == kind;
}

bool cn_accept_token(CnParser *p, CnTokenKind kind) {
  if (p->lexer.kind != kind)
    return false;
  cn_parser_advance(p);
  return true;
}

static CN_COLD bool report_missing_token(CnParser *p, CnTokenKind kind) {
  const char *spelling = cn_token_spelling(kind);
  return spelling ? cn_parse_expected(p, "'%s'", spelling)
                  : cn_parse_expected(p, "%s", cn_token_description(kind));
}

bool cn_parse_token(CnParser *p, CnTokenKind kind) {
  return cn_accept_token(p, kind) || report_missing_token(p, kind);
}

bool cn_at_keyword(const CnParser *p, const char *keyword) {
  return p->lexer.kind == CN_TOKEN_KEYWORD && *p->lexer.start == *keyword &&
         cn_str_is(cn_parser_text(p), keyword);
}

bool cn_accept_keyword(CnParser *p, const char *keyword) {
  return cn_at_keyword(p, keyword) && cn_accept_token(p, CN_TOKEN_KEYWORD);
}

bool cn_parse_keyword(CnParser *p, const char *keyword) {
  return cn_accept_keyword(p, keyword) || cn_parse_expected_here(p, "'%s'", keyword);
}

bool cn_parse_any_keyword(CnParser *p, CnStr *keyword) {
  *keyword = cn_parser_text(p);
  return cn_accept_token(p, CN_TOKEN_KEYWORD) || cn_parse_expected_here(p, "a keyword");
}

bool cn_parse_string(CnParser *p, CnStr *text) {
  if (!cn_at_token(p, CN_TOKEN_STRING))
    return cn_parse_expected_here(p, "a string");
  *text = cn_string_token_value(p, cn_parser_text(p));
  cn_parser_advance(p);
  return true;
}

bool cn_parse_keyword_or_string(CnParser *p, CnStr *text) {
  if (cn_at_token(p, CN_TOKEN_STRING))
    return cn_parse_string(p, text);
  *text = cn_parser_text(p);
  return cn_accept_token(p, CN_TOKEN_KEYWORD) || cn_parse_expected_here(p, "a keyword or a string");
}

static const struct {
  CnTokenKind open, close;
} brackets[] = {
    [CN_LIST_PAREN] = {CN_TOKEN_LEFT_PAREN, CN_TOKEN_RIGHT_PAREN},
    [CN_LIST_SQUARE] = {CN_TOKEN_LEFT_SQUARE, CN_TOKEN_RIGHT_SQUARE},
    [CN_LIST_ANGLE] = {CN_TOKEN_LESS, CN_TOKEN_GREATER},
    [CN_LIST_BRACE] = {CN_TOKEN_LEFT_BRACE, CN_TOKEN_RIGHT_BRACE},
    [CN_LIST_OPTIONAL_PAREN] = {CN_TOKEN_LEFT_PAREN, CN_TOKEN_RIGHT_PAREN},
    [CN_LIST_OPTIONAL_SQUARE] = {CN_TOKEN_LEFT_SQUARE, CN_TOKEN_RIGHT_SQUARE},
    [CN_LIST_OPTIONAL_ANGLE] = {CN_TOKEN_LESS, CN_TOKEN_GREATER},
    [CN_LIST_OPTIONAL_BRACE] = {CN_TOKEN_LEFT_BRACE, CN_TOKEN_RIGHT_BRACE},
};

bool cn_list_begin(CnParser *p, CnDelimiter delimiter) {
  if (delimiter == CN_LIST_BARE)
    return true;
  CnTokenKind open = brackets[delimiter].open;
  bool opened =
      delimiter >= CN_LIST_OPTIONAL_PAREN ? cn_accept_token(p, open) : cn_parse_token(p, open);
  return opened && !cn_accept_token(p, brackets[delimiter].close);
}

bool cn_list_continue(CnParser *p, CnDelimiter delimiter) {
  if (cn_accept_token(p, CN_TOKEN_COMMA))
    return true;
  if (delimiter != CN_LIST_BARE && !cn_accept_token(p, brackets[delimiter].close))
    cn_parse_expected(p, "',' or '%s'", cn_token_spelling(brackets[delimiter].close));
  return false;
}
