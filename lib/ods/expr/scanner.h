/* Takes the tokens of a C++ expression off the front of a string. White space and comments before a
 * token are skipped; on a mismatch nothing else is consumed. */
#pragma once

#include <cairn/buffer.h>

/* The next character, or NUL at the end. */
char cn_cpp_peek(CnStr *text);

/* Takes `token` unless it is only the start of a longer operator or word. */
bool cn_cpp_accept(CnStr *text, const char *token);

/* Takes an identifier, which may start with `$`; empty if there is none. */
CnStr cn_cpp_identifier(CnStr *text);

/* A qualified name such as `::mlir::Foo<A, B>::get`. */
typedef struct CnCppName {
  CnStr whole;     /* Without the last template arguments. Empty if there is no name. */
  CnStr qualifier; /* Before the last `::`. */
  CnStr last;
  CnStr template_arguments; /* Of the last part, without the brackets. */
} CnCppName;

CnCppName cn_cpp_name(CnStr *text);

/* Takes a bracketed group that starts with `open`, and stores what lies within. */
bool cn_cpp_group(CnStr *text, char open, CnStr *inside);

/* Takes a string literal and appends its bytes. */
bool cn_cpp_string(CnStr *text, CnBuffer *bytes);
