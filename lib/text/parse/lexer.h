/* Text to tokens. The text is followed by NULs, so nothing here checks bounds. */
#pragma once

#include <cairn/parser.h>

/* The next token and its line. Copying it saves the place in the text. */
typedef struct CnLexer {
  CnTokenKind kind;
  uint32_t line;
  const char *start, *end;
  const char *line_start;
} CnLexer;

typedef enum CnCharClass {
  CN_CHAR_DIGIT = 1,
  CN_CHAR_HEX = 2,
  CN_CHAR_LETTER = 4,       /* Or `_`: starts a keyword. */
  CN_CHAR_KEYWORD = 8,      /* Continues one. */
  CN_CHAR_SUFFIX = 16,      /* Continues the name after a sigil. */
  CN_CHAR_STRING_STOP = 32, /* Does not stand for itself in a string. */
} CnCharClass;

extern const uint8_t cn_char_classes[256];

static inline bool cn_char_is(char c, CnCharClass classes) {
  return cn_char_classes[(unsigned char)c] & classes;
}

/* The value of a hexadecimal digit. */
static inline unsigned cn_hex_value(char c) {
  return ((unsigned)c & 15) + 9 * (((unsigned)c >> 6) & 1);
}

/* The end of the integer or float that starts with the digit at `start`, and which it is. */
const char *cn_scan_number(const char *start, CnTokenKind *kind);

/* Reports why the byte at `at` starts no token. */
CN_COLD void cn_report_stray(CnParser *parser, const char *at);

/* The end of the string that starts at `quote`, or nullptr after an error. */
const char *cn_scan_string(CnParser *parser, const char *quote);

/* Makes the token at or after `position` the next one. That is not before the next token, and no
 * line ends between the two. */
void cn_lex_from(CnParser *parser, const char *position);

/* The same, but lines may end in between. */
void cn_lex_skip_to(CnParser *parser, const char *position);

/* Goes back, or on, to a saved place, unless there has been an error. */
void cn_lex_restore(CnParser *parser, CnLexer saved);

/* How many lines end in `text`. */
uint32_t cn_count_lines(CnStr text);

/* The bytes that a string token stands for, which last as long as the parser. */
CnStr cn_string_token_value(CnParser *parser, CnStr token);
