/* How tokens are spelled. */
#pragma once

#include <cairn/parser.h>

/* The text of punctuation, or nullptr for any other kind of token. */
const char *cn_token_spelling(CnTokenKind kind);

/* A kind of token that is not punctuation, in words. */
const char *cn_token_description(CnTokenKind kind);
