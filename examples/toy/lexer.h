/* Toy's tokens. */
#pragma once

#include <cairn/handles.h>
#include <cairn/source.h>

/* The kind of a punctuation mark is its character. */
enum {
  TOKEN_END = 256,
  TOKEN_STRAY, /* A byte that starts no token. */
  TOKEN_NAME,
  TOKEN_NUMBER,
  TOKEN_DEF,
  TOKEN_RETURN,
  TOKEN_STRUCT,
  TOKEN_VAR,
};

typedef struct Token {
  int kind;
  CnStr text; /* Within the source. */
} Token;

/* The first token of `source`. */
Token toy_first_token(const CnSource *source);

/* The token after `token`. */
Token toy_next_token(const CnSource *source, Token token);
