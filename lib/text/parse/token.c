/* How tokens are spelled. */
#include "text/parse/token.h"

static const char *const names[] = {
    [CN_TOKEN_END] = "the end of the input",
    [CN_TOKEN_ERROR] = "an invalid token",
    [CN_TOKEN_KEYWORD] = "an identifier",
    [CN_TOKEN_SYMBOL] = "a symbol name such as '@name'",
    [CN_TOKEN_VALUE] = "a value such as '%name'",
    [CN_TOKEN_BLOCK] = "a block name such as '^name'",
    [CN_TOKEN_HASH_NAME] = "a name that starts with '#'",
    [CN_TOKEN_BANG_NAME] = "a name that starts with '!'",
    [CN_TOKEN_INTEGER] = "an integer",
    [CN_TOKEN_FLOAT] = "a floating-point number",
    [CN_TOKEN_STRING] = "a string",
    [CN_TOKEN_ARROW] = "->",
    [CN_TOKEN_BAR] = "|",
    [CN_TOKEN_COLON] = ":",
    [CN_TOKEN_COMMA] = ",",
    [CN_TOKEN_ELLIPSIS] = "...",
    [CN_TOKEN_EQUAL] = "=",
    [CN_TOKEN_LESS] = "<",
    [CN_TOKEN_GREATER] = ">",
    [CN_TOKEN_LEFT_BRACE] = "{",
    [CN_TOKEN_RIGHT_BRACE] = "}",
    [CN_TOKEN_LEFT_PAREN] = "(",
    [CN_TOKEN_RIGHT_PAREN] = ")",
    [CN_TOKEN_LEFT_SQUARE] = "[",
    [CN_TOKEN_RIGHT_SQUARE] = "]",
    [CN_TOKEN_MINUS] = "-",
    [CN_TOKEN_PLUS] = "+",
    [CN_TOKEN_QUESTION] = "?",
    [CN_TOKEN_SLASH] = "/",
    [CN_TOKEN_STAR] = "*",
    [CN_TOKEN_METADATA_BEGIN] = "{-#",
    [CN_TOKEN_METADATA_END] = "#-}",
};

const char *cn_token_spelling(CnTokenKind kind) {
  return kind >= CN_TOKEN_ARROW ? names[kind] : nullptr;
}

const char *cn_token_description(CnTokenKind kind) {
  assert(kind < CN_TOKEN_ARROW);
  return names[kind];
}

CnTokenKind cn_token_from_spelling(CnStr text) {
  for (unsigned kind = CN_TOKEN_ARROW; kind < CN_COUNT_OF(names); kind++)
    if (cn_str_is(text, names[kind]))
      return (CnTokenKind)kind;
  return CN_TOKEN_ERROR;
}
