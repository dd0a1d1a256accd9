/* Splits text into tokens. A source ends in NUL bytes, at which most loops here stop unaided. */
#include "lexer.h"

static const char *skip_space_and_comments(const char *at, const char *end) {
  for (bool in_comment = false; at < end; at++) {
    if (*at == '\n' || *at == '\r')
      in_comment = false;
    else if (*at == '#')
      in_comment = true;
    else if (!in_comment && *at != ' ' && *at != '\t')
      break;
  }
  return at;
}

static int word_kind(CnStr word) {
  static const struct {
    const char *text;
    int kind;
  } keywords[] = {
      {"def", TOKEN_DEF}, {"return", TOKEN_RETURN}, {"struct", TOKEN_STRUCT}, {"var", TOKEN_VAR}};
  for (size_t i = 0; i < CN_COUNT_OF(keywords); i++)
    if (cn_str_is(word, keywords[i].text))
      return keywords[i].kind;
  return TOKEN_NAME;
}

/* word = letter (letter | digit | "_")* */
static Token lex_word(const char *start) {
  CnStr text = {start, 1};
  while (cn_is_letter_or_digit(start[text.size]) || start[text.size] == '_')
    text.size++;
  return (Token){word_kind(text), text};
}

/* number = digit+ ("." digit*)? | "." digit+ */
static Token lex_number(const char *start) {
  static const char digits[] = "0123456789";
  size_t size = strspn(start, digits);
  if (start[size] == '.')
    size += 1 + strspn(start + size + 1, digits);
  return (Token){TOKEN_NUMBER, {start, size}};
}

static Token lex(const CnSource *source, const char *from) {
  CnStr text = cn_source_text(source);
  const char *end = text.data + text.size;
  const char *at = skip_space_and_comments(from, end);
  if (at == end)
    return (Token){TOKEN_END, {at, 0}};
  if (cn_is_letter(*at))
    return lex_word(at);
  if (cn_is_digit(*at) || (*at == '.' && cn_is_digit(at[1])))
    return lex_number(at);
  return (Token){*at && strchr("()[]{}<>,;=.+-*", *at) ? *at : TOKEN_STRAY, {at, 1}};
}

Token toy_first_token(const CnSource *source) {
  return lex(source, cn_source_text(source).data);
}

Token toy_next_token(const CnSource *source, Token token) {
  return lex(source, token.text.data + token.text.size);
}
