/* Tokens, from a file and those that it includes, less what the preprocessor leaves out. */
#pragma once

#include "tablegen/value.h"

/* Punctuation is its own character. */
typedef enum TokenKind {
  TOKEN_END,
  TOKEN_NAME = 128,
  TOKEN_INTEGER,
  TOKEN_BINARY,
  TOKEN_STRING,
  TOKEN_CODE,
  TOKEN_DAG_NAME, /* $name */
  TOKEN_OPERATOR, /* !name */
  TOKEN_ELLIPSIS,
  KEYWORD_ASSERT,
  KEYWORD_BIT,
  KEYWORD_BITS,
  KEYWORD_CLASS,
  KEYWORD_CODE,
  KEYWORD_DAG,
  KEYWORD_DEF,
  KEYWORD_DEFM,
  KEYWORD_DEFSET,
  KEYWORD_DEFTYPE,
  KEYWORD_DEFVAR,
  KEYWORD_DUMP,
  KEYWORD_ELSE,
  KEYWORD_FALSE,
  KEYWORD_FIELD,
  KEYWORD_FOREACH,
  KEYWORD_IF,
  KEYWORD_IN,
  KEYWORD_INCLUDE,
  KEYWORD_INT,
  KEYWORD_LET,
  KEYWORD_LIST,
  KEYWORD_MULTICLASS,
  KEYWORD_STRING,
  KEYWORD_THEN,
  KEYWORD_TRUE,
} TokenKind;

typedef struct Token {
  int kind;
  Location at;
  Location end;
  union {
    Symbol *symbol;      /* Of a name, a keyword or an operator. */
    int64_t number;      /* Of an integer. */
    const Value *string; /* Of a string, code or a dag name. */
  };
} Token;

/* A file that is being read. */
typedef struct Input {
  const CnSource *source;
  const char *resume;          /* Where to go on after the file that it includes. */
  const Symbol *spelling;      /* How any file would include it, or nullptr. */
  uint32_t outer_conditionals; /* How many were open at its start. */
} Input;

/* An open #ifdef or #ifndef. */
typedef struct Conditional {
  Location at;
  Symbol *guard; /* Its macro, while it may turn out to enclose the whole file. */
  bool has_else;
} Conditional;

typedef struct Lexer {
  State *td;
  const CnTdOptions *options;
  const char *cursor;
  Token token;
  CN_VEC(Input) inputs;
  CN_VEC(Conditional) conditionals;
  CnMap guards; /* From the spelling of an include to the macro that makes it empty. */
  CnBuffer scratch;
} Lexer;

/* Starts on the main file, which the state then owns, and reads the first token. */
void cn_td_start_lexer(Lexer *lexer, CnSource *source);

void cn_td_free_lexer(Lexer *lexer);

/* Reads the next token. */
void cn_td_advance(Lexer *lexer);

/* Reports why the byte at `at`, in the current file, starts no token. */
void cn_td_report_stray(Lexer *lexer, Location at);

/* The first character from `at` on that is neither white space nor in a comment. */
const char *cn_td_skip_trivia(Lexer *lexer, const char *at);

/* The end of the run of letters, digits and underscores at `at`. */
const char *cn_td_skip_word(const char *at);

/* Whether `at` is the end of the current file. */
bool cn_td_is_file_end(const Lexer *lexer, const char *at);

/* The preprocessor. */

/* Carries out the directive at the cursor, which is at a '#'. Returns false if there is none. */
bool cn_td_run_directive(Lexer *lexer);

/* Goes on in `source`, which the state then owns. */
void cn_td_enter_file(Lexer *lexer, CnSource *source, const Symbol *spelling, Location from);

/* Finds the file that an `include` at `at` names, and goes on in it. */
void cn_td_include(Lexer *lexer, CnStr name, Location at);

/* Goes back to the including file. Returns false at the end of the main file. */
bool cn_td_leave_file(Lexer *lexer);
