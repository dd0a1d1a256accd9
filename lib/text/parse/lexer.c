/* Text to tokens. */
#include "text/parse/state.h"

#include <cairn/limits.h>

#define IS_BETWEEN(c, low, high) ((c) >= (low) && (c) <= (high))
#define IS_DIGIT(c) IS_BETWEEN(c, '0', '9')
#define IS_LETTER(c) (IS_BETWEEN((c) | 32, 'a', 'z') || (c) == '_')
#define IS_KEYWORD(c) (IS_LETTER(c) || IS_DIGIT(c) || (c) == '$' || (c) == '.')
#define CLASSES(c)                                                                                 \
  (IS_DIGIT(c) * CN_CHAR_DIGIT | (IS_DIGIT(c) || IS_BETWEEN((c) | 32, 'a', 'f')) * CN_CHAR_HEX |   \
   IS_LETTER(c) * CN_CHAR_LETTER | IS_KEYWORD(c) * CN_CHAR_KEYWORD |                               \
   (IS_KEYWORD(c) || (c) == '-') * CN_CHAR_SUFFIX |                                                \
   ((c) == 0 || IS_BETWEEN(c, '\n', '\f') || (c) == '"' || (c) == '\\') * CN_CHAR_STRING_STOP)
#define CLASSES_4(c) CLASSES(c), CLASSES((c) + 1), CLASSES((c) + 2), CLASSES((c) + 3)
#define CLASSES_16(c) CLASSES_4(c), CLASSES_4((c) + 4), CLASSES_4((c) + 8), CLASSES_4((c) + 12)

const uint8_t cn_char_classes[256] = {CLASSES_16(0),  CLASSES_16(16), CLASSES_16(32),
                                      CLASSES_16(48), CLASSES_16(64), CLASSES_16(80),
                                      CLASSES_16(96), CLASSES_16(112)};

/* The tokens of one character that start no longer one. */
static const uint8_t simple_tokens[256] = {
    ['|'] = CN_TOKEN_BAR,         [':'] = CN_TOKEN_COLON,        [','] = CN_TOKEN_COMMA,
    ['='] = CN_TOKEN_EQUAL,       ['<'] = CN_TOKEN_LESS,         ['>'] = CN_TOKEN_GREATER,
    ['}'] = CN_TOKEN_RIGHT_BRACE, ['('] = CN_TOKEN_LEFT_PAREN,   [')'] = CN_TOKEN_RIGHT_PAREN,
    ['['] = CN_TOKEN_LEFT_SQUARE, [']'] = CN_TOKEN_RIGHT_SQUARE, ['+'] = CN_TOKEN_PLUS,
    ['?'] = CN_TOKEN_QUESTION,    ['*'] = CN_TOKEN_STAR,
};

static inline const char *skip_class(const char *at, CnCharClass classes) {
  while (cn_char_is(*at, classes))
    at++;
  return at;
}

static inline void set_token(CnParser *p, CnTokenKind kind, const char *start, const char *end) {
  p->lexer.kind = kind;
  p->lexer.start = start;
  p->lexer.end = end;
}

/* digit+ | `0x` hex+ | digit+ `.` digit* ([eE] [-+]? digit+)? */
const char *cn_scan_number(const char *start, CnTokenKind *kind) {
  *kind = CN_TOKEN_INTEGER;
  if (start[0] == '0' && start[1] == 'x' && cn_char_is(start[2], CN_CHAR_HEX))
    return skip_class(start + 3, CN_CHAR_HEX);
  const char *at = skip_class(start + 1, CN_CHAR_DIGIT);
  if (*at != '.')
    return at;
  *kind = CN_TOKEN_FLOAT;
  at = skip_class(at + 1, CN_CHAR_DIGIT);
  if ((*at | 32) != 'e')
    return at;
  const char *exponent = at + 1 + (at[1] == '-' || at[1] == '+');
  return cn_char_is(*exponent, CN_CHAR_DIGIT) ? skip_class(exponent, CN_CHAR_DIGIT) : at;
}

enum { STRING_BLOCK = 64 }; /* No more than the padding of a source. */

/* This compiles to vector instructions. */
static inline bool may_stop_string(const char *block) {
  uint8_t found = 0;
  for (size_t i = 0; i < STRING_BLOCK; i++)
    found |= ((uint8_t)block[i] <= '"') | (block[i] == '\\');
  return found;
}

/* Weights come as strings of megabytes, which are skipped a block at a time. */
static const char *skip_plain_text(const char *at) {
  for (;;) {
    for (const char *limit = at + STRING_BLOCK; at != limit; at++)
      if (cn_char_is(*at, CN_CHAR_STRING_STOP))
        return at;
    while (!may_stop_string(at))
      at += STRING_BLOCK;
  }
}

/* The length of the escape whose backslash is at `at`, or 0 if it is none. */
static unsigned escape_size(const char *at) {
  if (at[1] == '"' || at[1] == '\\' || at[1] == 'n' || at[1] == 't')
    return 2;
  return cn_char_is(at[1], CN_CHAR_HEX) && cn_char_is(at[2], CN_CHAR_HEX) ? 3 : 0;
}

void cn_report_stray(CnParser *p, const char *at) {
  CN_LOCAL_BUFFER(reason);
  cn_source_explain_stray(p->file->source, cn_file_source_position(p->file, at), &reason);
  cn_parse_error_at(p, at, "%s", cn_buffer_view(&reason).data);
}

/* The string that opens at `quote` cannot go on at `at`. */
static CN_COLD void report_broken_string(CnParser *p, const char *quote, const char *at) {
  const char *curly = cn_find_curly_quote(cn_str_of(quote, (size_t)(at - quote)));
  if (*at == '\\')
    cn_parse_error_at(p, at,
                      "expected \\\", \\\\, \\n, \\t or two hexadecimal digits "
                      "as the escape in a string");
  else if (curly)
    cn_report_stray(p, curly);
  else
    cn_parse_error_at(p, at - (*at == '\n' && at[-1] == '\r'),
                      "expected '\"' to close the string before its line ends");
}

const char *cn_scan_string(CnParser *p, const char *quote) {
  for (const char *at = skip_plain_text(quote + 1);; at = skip_plain_text(at)) {
    if (*at == '"')
      return at + 1;
    if (*at == '\\' && escape_size(at)) {
      at += escape_size(at);
    } else if (*at == '\0' && at != p->file->end) {
      at++;
    } else {
      report_broken_string(p, quote, at);
      return nullptr;
    }
  }
}

static char escaped_char(const char *at) {
  if (escape_size(at) == 3)
    return (char)(cn_hex_value(at[1]) << 4 | cn_hex_value(at[2]));
  if (at[1] == 'n')
    return '\n';
  return (char)(at[1] == 't' ? '\t' : at[1]);
}

CnStr cn_string_token_value(CnParser *p, CnStr token) {
  CnStr text = cn_str_of(token.data + 1, token.size - 2);
  if (!memchr(text.data, '\\', text.size))
    return text;
  char *bytes = cn_arena_alloc(&p->arena, text.size);
  size_t size = 0;
  for (const char *at = text.data; at != text.data + text.size;) {
    bool escaped = *at == '\\';
    bytes[size++] = (char)(escaped ? escaped_char(at) : *at);
    at += escaped ? escape_size(at) : 1;
  }
  return cn_str_of(bytes, size);
}

static void lex_string(CnParser *p, CnTokenKind kind, const char *start, const char *quote) {
  const char *end = cn_scan_string(p, quote);
  if (end)
    set_token(p, kind, start, end);
}

static void lex_number(CnParser *p, const char *start) {
  CnTokenKind kind;
  const char *end = cn_scan_number(start, &kind);
  if (CN_UNLIKELY(end - start > CN_MAX_LITERAL_DIGITS))
    cn_parse_error_at(p, start, "a number has %td digits, but the limit is %d", end - start,
                      CN_MAX_LITERAL_DIGITS);
  else
    set_token(p, kind, start, end);
}

/* sigil (digit+ | [a-zA-Z$._-] [a-zA-Z0-9$._-]*) */
static inline void lex_sigil(CnParser *p, CnTokenKind kind, const char *start) {
  CnCharClass classes = cn_char_is(start[1], CN_CHAR_DIGIT) ? CN_CHAR_DIGIT : CN_CHAR_SUFFIX;
  const char *end = skip_class(start + 1, classes);
  if (CN_UNLIKELY(end == start + 1))
    cn_parse_error_at(p, start, "expected a name or a number after '%c'", *start);
  else
    set_token(p, kind, start, end);
}

/* `@` (keyword | string) */
static void lex_symbol(CnParser *p, const char *start) {
  if (start[1] == '"')
    lex_string(p, CN_TOKEN_SYMBOL, start, start + 1);
  else if (cn_char_is(start[1], CN_CHAR_LETTER))
    set_token(p, CN_TOKEN_SYMBOL, start, skip_class(start + 2, CN_CHAR_KEYWORD));
  else
    cn_parse_error_at(p, start + 1, "expected a letter, '_' or a string after '@'");
}

/* Lexes the punctuation `kind` if that is what is at `start`. */
static inline bool lex_exactly(CnParser *p, const char *start, const char *text, CnTokenKind kind) {
  if (memcmp(start, text, strlen(text)) != 0)
    return false;
  set_token(p, kind, start, start + strlen(text));
  return true;
}

static void lex_rare_punctuation(CnParser *p, const char *at) {
  if (at == p->file->end)
    set_token(p, p->failed ? CN_TOKEN_ERROR : CN_TOKEN_END, at, at);
  else if (!lex_exactly(p, at, "->", CN_TOKEN_ARROW) && !lex_exactly(p, at, "-", CN_TOKEN_MINUS) &&
           !lex_exactly(p, at, "{-#", CN_TOKEN_METADATA_BEGIN) &&
           !lex_exactly(p, at, "{", CN_TOKEN_LEFT_BRACE) &&
           !lex_exactly(p, at, "/", CN_TOKEN_SLASH) &&
           !lex_exactly(p, at, "...", CN_TOKEN_ELLIPSIS))
    cn_report_stray(p, at);
}

/* Any token but a keyword, a value or simple punctuation. */
[[gnu::noinline]] static void lex_other(CnParser *p, const char *at) {
  if (cn_char_is(*at, CN_CHAR_DIGIT))
    lex_number(p, at);
  else if (*at == '"')
    lex_string(p, CN_TOKEN_STRING, at, at);
  else if (*at == '@')
    lex_symbol(p, at);
  else if (*at == '^' || *at == '!')
    lex_sigil(p, *at == '^' ? CN_TOKEN_BLOCK : CN_TOKEN_BANG_NAME, at);
  else if (*at != '#')
    lex_rare_punctuation(p, at);
  else if (!lex_exactly(p, at, "#-}", CN_TOKEN_METADATA_END))
    lex_sigil(p, CN_TOKEN_HASH_NAME, at);
}

[[gnu::noinline]] static const char *skip_comment(const CnParser *p, const char *at) {
  at += strcspn(at, "\r\n");
  while (*at == '\0' && at != p->file->end)
    at += 1 + strcspn(at + 1, "\r\n");
  return at;
}

static inline const char *skip_space(CnParser *p, const char *at) {
  for (;;) {
    if (*at == ' ' || *at == '\t' || *at == '\r') {
      at++;
    } else if (*at == '\n') {
      p->lexer.line++;
      p->lexer.line_start = ++at;
      while (*at == ' ')
        at++;
    } else if (at[0] == '/' && at[1] == '/') {
      at = skip_comment(p, at);
    } else {
      return at;
    }
  }
}

static inline void lex(CnParser *p, const char *at) {
  at += *at == ' ';
  if (*at <= ' ' || *at == '/')
    at = skip_space(p, at);
  CnTokenKind simple = simple_tokens[(unsigned char)*at];
  if (simple)
    set_token(p, simple, at, at + 1);
  else if (*at == '%')
    lex_sigil(p, CN_TOKEN_VALUE, at);
  else if (cn_char_is(*at, CN_CHAR_LETTER))
    set_token(p, CN_TOKEN_KEYWORD, at, skip_class(at + 1, CN_CHAR_KEYWORD));
  else
    lex_other(p, at);
}

/* After an error the token is at the end of the text, so there is no need to check for one. */
void cn_parser_advance(CnParser *p) {
  lex(p, p->lexer.end);
}

void cn_lex_from(CnParser *p, const char *position) {
  if (p->failed)
    return;
  p->lexer.end = position;
  cn_parser_advance(p);
}

void cn_lex_skip_to(CnParser *p, const char *position) {
  if (p->failed)
    return;
  uint32_t lines = cn_count_lines(cn_str_between(p->lexer.start, position));
  if (lines) {
    p->lexer.line += lines;
    p->lexer.line_start = cn_file_line_start(p->file, position);
  }
  cn_lex_from(p, position);
}

void cn_lex_restore(CnParser *p, CnLexer saved) {
  if (!p->failed)
    p->lexer = saved;
}

/* Blocks of a fixed size let the compiler use vector instructions. */
uint32_t cn_count_lines(CnStr text) {
  enum { BLOCK = 128 };
  uint32_t lines = 0;
  size_t done = 0;
  for (; text.size - done >= BLOCK; done += BLOCK) {
    uint8_t in_block = 0;
    for (size_t i = 0; i < BLOCK; i++)
      in_block += text.data[done + i] == '\n';
    lines += in_block;
  }
  for (; done < text.size; done++)
    lines += text.data[done] == '\n';
  return lines;
}
