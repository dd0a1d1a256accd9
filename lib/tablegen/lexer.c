/* Turning text into tokens. */
#include "tablegen/lexer.h"

#include "tablegen/operators.h"
#include <stdckdint.h>

static const char *const keywords[] = {
    "assert",  "bit",    "bits", "class", "code",       "dag",    "def",     "defm", "defset",
    "deftype", "defvar", "dump", "else",  "false",      "field",  "foreach", "if",   "in",
    "include", "int",    "let",  "list",  "multiclass", "string", "then",    "true"};
static_assert(CN_COUNT_OF(keywords) == KEYWORD_TRUE - KEYWORD_ASSERT + 1, "one for each keyword");

void cn_td_start_lexer(Lexer *lexer, CnSource *source) {
  State *td = lexer->td;
  td->statement = cn_source_text(source).data;
  cn_td_enter_file(lexer, source, nullptr, nullptr);
  for (size_t i = 0; i < CN_COUNT_OF(keywords); i++)
    cn_td_intern(td, cn_str(keywords[i]))->keyword = (uint8_t)(KEYWORD_ASSERT + i);
  for (int kind = OP_ADD; kind < VALUE_KIND_COUNT; kind++)
    if (!(cn_td_operators[kind].flags & OPERATOR_IS_INTERNAL))
      cn_td_intern(td, cn_str(cn_td_operators[kind].name))->operator_kind = (uint8_t)kind;
  for (size_t i = 0; i < lexer->options->macro_count; i++)
    cn_td_intern(td, cn_str(lexer->options->macros[i]))->is_macro = true;
  cn_td_advance(lexer);
}

void cn_td_free_lexer(Lexer *lexer) {
  cn_vec_free(&lexer->inputs);
  cn_vec_free(&lexer->conditionals);
  cn_map_free(&lexer->guards);
  cn_buffer_free(&lexer->scratch);
}

static bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

static bool is_letter(char c) {
  return (unsigned)((c | ' ') - 'a') < 26 || c == '_';
}

/* The value of a digit in any base up to 16, and otherwise 16. */
static unsigned digit_value(char c) {
  unsigned letter = (unsigned)((c | ' ') - 'a');
  return is_digit(c) ? (unsigned)(c - '0') : letter < 6 ? letter + 10 : 16;
}

const char *cn_td_skip_word(const char *at) {
  while (is_letter(*at) || is_digit(*at))
    at++;
  return at;
}

bool cn_td_is_file_end(const Lexer *lexer, const char *at) {
  CnStr text = cn_source_text(cn_vec_last(&lexer->inputs).source);
  return at == text.data + text.size;
}

/* Block comments nest. */
static const char *skip_block_comment(Lexer *lexer, const char *start) {
  const char *at = start + 2;
  for (size_t depth = 1; depth > 0;) {
    at += strcspn(at, "*/");
    if (!*at) {
      cn_td_error(lexer->td, start, "this comment has no closing '*/'");
      break;
    }
    bool opens = at[0] == '/' && at[1] == '*', closes = at[0] == '*' && at[1] == '/';
    depth = depth + opens - closes;
    at += opens || closes ? 2 : 1;
  }
  return at;
}

const char *cn_td_skip_trivia(Lexer *lexer, const char *at) {
  for (;;) {
    while (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r')
      at++;
    if (at[0] != '/' || (at[1] != '/' && at[1] != '*'))
      return at;
    at = at[1] == '/' ? at + strcspn(at, "\r\n") : skip_block_comment(lexer, at);
  }
}

static Symbol *lex_word(Lexer *lexer) {
  const char *start = lexer->cursor;
  lexer->cursor = cn_td_skip_word(start);
  return cn_td_intern(lexer->td, cn_str_of(start, (size_t)(lexer->cursor - start)));
}

static int lex_name(Lexer *lexer) {
  Symbol *symbol = lexer->token.symbol = lex_word(lexer);
  return symbol->keyword ? symbol->keyword : TOKEN_NAME;
}

/* A name may begin with digits, as in `8bit`. */
static int lex_number_or_name(Lexer *lexer) {
  const char *start = lexer->cursor, *at = start + !is_digit(*start);
  unsigned base = start[0] != '0' ? 10 : start[1] == 'x' ? 16 : start[1] == 'b' ? 2 : 10;
  if (base != 10 && digit_value(start[2]) < base)
    at += 2;
  else
    base = 10;
  uint64_t magnitude = 0;
  bool overflows = false;
  for (; digit_value(*at) < base; at++)
    overflows |=
        ckd_mul(&magnitude, magnitude, base) || ckd_add(&magnitude, magnitude, digit_value(*at));
  if (base == 10 && is_digit(*start) && is_letter(*at))
    return lex_name(lexer);
  if (overflows || (*start == '-' && magnitude > (uint64_t)INT64_MAX + 1))
    cn_td_error(lexer->td, start, "this number does not fit in 64 bits");
  lexer->cursor = at;
  lexer->token.number = (int64_t)(*start == '-' ? -magnitude : magnitude);
  return base == 2 ? TOKEN_BINARY : TOKEN_INTEGER;
}

static int finish_string(Lexer *lexer, int kind, CnStr rest, const char *end) {
  CnStr earlier = cn_str_of(lexer->scratch.data, lexer->scratch.size);
  lexer->token.string = cn_td_make_joined(lexer->td, earlier, rest, kind == TOKEN_CODE);
  lexer->scratch.size = 0;
  lexer->cursor = end;
  return kind;
}

void cn_td_report_stray(Lexer *lexer, Location at) {
  CN_LOCAL_BUFFER(why);
  cn_source_explain_stray(cn_vec_last(&lexer->inputs).source, at, &why);
  cn_td_error(lexer->td, at, "%s", cn_buffer_view(&why).data);
}

/* Reports `problem` at the cursor, unless a curly quote on the rest of the line is its cause. */
static void report_missing_quote(Lexer *lexer, const char *problem) {
  Location curly = cn_find_curly_quote(cn_str_of(lexer->cursor, strcspn(lexer->cursor, "\r\n")));
  if (curly)
    cn_td_report_stray(lexer, curly);
  else
    cn_td_error(lexer->td, lexer->cursor, "%s", problem);
}

static int lex_string(Lexer *lexer) {
  for (const char *at = lexer->cursor + 1;; at += 2) {
    CnStr plain = cn_str_of(at, strcspn(at, "\"\\\r\n"));
    at += plain.size;
    if (*at == '"')
      return finish_string(lexer, TOKEN_STRING, plain, at + 1);
    if (*at != '\\')
      report_missing_quote(lexer, "this string has no closing '\"' on its line");
    else if (!at[1] || !strchr("\\'\"tn", at[1]))
      cn_td_error(lexer->td, at, "expected one of \\ ' \" t n after the backslash");
    if (lexer->td->failed)
      return TOKEN_END;
    cn_buffer_str(&lexer->scratch, plain);
    cn_buffer_char(&lexer->scratch, at[1] == 't' ? '\t' : at[1] == 'n' ? '\n' : at[1]);
  }
}

/* Line ends become "\n", so that records do not depend on how the file was saved. */
static int lex_code(Lexer *lexer) {
  const char *at = lexer->cursor + 2, *end = strstr(at, "}]");
  if (!end) {
    cn_td_error(lexer->td, lexer->cursor, "this code has no closing '}]'");
    return TOKEN_END;
  }
  for (const char *stop; (stop = memchr(at, '\r', (size_t)(end - at))); at = stop + 1) {
    cn_buffer_str(&lexer->scratch, cn_str_of(at, (size_t)(stop - at)));
    cn_buffer_text(&lexer->scratch, stop[1] == '\n' ? "" : "\n");
  }
  return finish_string(lexer, TOKEN_CODE, cn_str_of(at, (size_t)(end - at)), end + 2);
}

static int lex_dag_name(Lexer *lexer) {
  const char *start = lexer->cursor + 1, *end = cn_td_skip_word(start);
  if (!is_letter(*start))
    cn_td_error(lexer->td, lexer->cursor, "expected a name after '$'");
  return finish_string(lexer, TOKEN_DAG_NAME, cn_str_of(start, (size_t)(end - start)), end);
}

static int lex_operator(Lexer *lexer) {
  Location at = lexer->cursor++;
  Symbol *name = lexer->token.symbol = lex_word(lexer);
  if (name->operator_kind)
    return TOKEN_OPERATOR;
  CnSuggestion suggestion = {.typed = name->text};
  CN_FOR_EACH_ITEM (symbol, lexer->td->symbols)
    if ((*symbol)->operator_kind)
      cn_suggestion_consider(&suggestion, (*symbol)->text);
  cn_td_error(lexer->td, at, "there is no operator '!%s'%s", name->text.data,
              cn_td_suggestion_text(lexer->td, &suggestion));
  return TOKEN_END;
}

static int lex_punctuation(Lexer *lexer) {
  const char *at = lexer->cursor;
  if (at[0] == '.' && at[1] == '.' && at[2] == '.') {
    lexer->cursor += 3;
    return TOKEN_ELLIPSIS;
  }
  if (*at && strchr(";,<>=(){}[]:.?#-+", *at))
    return *lexer->cursor++;
  cn_td_report_stray(lexer, at);
  return TOKEN_END;
}

static int lex_token(Lexer *lexer) {
  const char *at = lexer->cursor;
  if (is_letter(*at))
    return lex_name(lexer);
  if (is_digit(at[*at == '-' || *at == '+']))
    return lex_number_or_name(lexer);
  switch (*at) {
  case '"':
    return lex_string(lexer);
  case '$':
    return lex_dag_name(lexer);
  case '!':
    return lex_operator(lexer);
  default:
    return at[0] == '[' && at[1] == '{' ? lex_code(lexer) : lex_punctuation(lexer);
  }
}

/* include ::= 'include' string */
static void lex_include(Lexer *lexer) {
  Location at = lexer->cursor = cn_td_skip_trivia(lexer, lexer->cursor);
  if (*at != '"')
    report_missing_quote(lexer, "expected a file name in quotes after 'include'");
  else if (lex_string(lexer) == TOKEN_STRING)
    cn_td_include(lexer, cn_td_text(lexer->token.string), at);
}

/* Whether the token at `at` is the first on its line, given where the trivia before it begin. */
static bool starts_line(const Lexer *lexer, const char *trivia, const char *at) {
  size_t size = (size_t)(at - trivia);
  return trivia == cn_source_text(cn_vec_last(&lexer->inputs).source).data ||
         memchr(trivia, '\n', size) || memchr(trivia, '\r', size);
}

static void lex_next(Lexer *lexer) {
  Token *token = &lexer->token;
  while (!lexer->td->failed) {
    const char *trivia = lexer->td->statement = lexer->cursor;
    Location at = token->at = lexer->cursor = cn_td_skip_trivia(lexer, trivia);
    if (*at == '#' && starts_line(lexer, trivia, at) && cn_td_run_directive(lexer))
      continue;
    if (!*at && cn_td_is_file_end(lexer, at)) {
      if (cn_td_leave_file(lexer))
        continue;
      break;
    }
    token->kind = lex_token(lexer);
    token->end = lexer->cursor;
    if (token->kind != KEYWORD_INCLUDE)
      return;
    lex_include(lexer);
  }
  token->kind = TOKEN_END;
}

/* The lexer runs a token ahead, so its errors do not belong to the parser's statement. */
void cn_td_advance(Lexer *lexer) {
  Location statement = lexer->td->statement;
  lex_next(lexer);
  lexer->td->statement = statement;
}
