/* Tokens of C++ expressions. */
#include "ods/expr/scanner.h"

#include <ctype.h>

static bool is_word_char(char c) {
  return isalnum((unsigned char)c) || c == '_';
}

static CnStr take(CnStr *text, size_t size) {
  CnStr taken = cn_str_slice(*text, 0, size);
  *text = cn_str_slice(*text, size, SIZE_MAX);
  return taken;
}

static void skip_past(CnStr *text, const char *end) {
  take(text, cn_str_find(*text, cn_str(end)));
  cn_str_consume(text, end);
}

char cn_cpp_peek(CnStr *text) {
  while (text->size) {
    if (isspace((unsigned char)text->data[0]))
      take(text, 1);
    else if (cn_str_consume(text, "/*"))
      skip_past(text, "*/");
    else if (cn_str_consume(text, "//"))
      skip_past(text, "\n");
    else
      return text->data[0];
  }
  return '\0';
}

static bool continues(const char *token, char next) {
  static const char *const pairs[] = {"&&", "||", "<<", ">>", "<=", ">=", "==", "!=", "->", "::"};
  size_t size = strlen(token);
  for (size_t i = 0; size == 1 && i < CN_COUNT_OF(pairs); i++)
    if (pairs[i][0] == token[0] && pairs[i][1] == next)
      return true;
  return is_word_char(token[size - 1]) && is_word_char(next);
}

bool cn_cpp_accept(CnStr *text, const char *token) {
  if (cn_cpp_peek(text) != token[0])
    return false;
  CnStr rest = *text;
  if (!cn_str_consume(&rest, token) || (rest.size && continues(token, rest.data[0])))
    return false;
  *text = rest;
  return true;
}

CnStr cn_cpp_identifier(CnStr *text) {
  char first = cn_cpp_peek(text);
  size_t size = first == '$' || first == '_' || isalpha((unsigned char)first);
  while (size && size < text->size && is_word_char(text->data[size]))
    size++;
  return take(text, size);
}

bool cn_cpp_group(CnStr *text, char open, CnStr *inside) {
  if (cn_cpp_peek(text) != open)
    return false;
  char close = open == '(' ? ')' : (char)(open + 2);
  size_t depth = 0;
  for (size_t i = 0; i < text->size; i++) {
    depth += text->data[i] == open;
    if (text->data[i] == close && --depth == 0) {
      *inside = cn_str_slice(take(text, i + 1), 1, i);
      return true;
    }
  }
  return false;
}

/* `<` starts template arguments if they read as types and a call, a brace or a `::` follows. */
static CnStr template_arguments(CnStr *text) {
  CnStr rest = *text;
  size_t span = 0;
  if (cn_cpp_peek(&rest) != '<')
    return cn_str("");
  while (span < rest.size && (is_word_char(rest.data[span]) ||
                              (rest.data[span] && strchr("<>:,* \n\t\r", rest.data[span]))))
    span++;
  CnStr head = cn_str_slice(rest, 0, span);
  CnStr inside;
  if (!cn_cpp_group(&head, '<', &inside))
    return cn_str("");
  take(&rest, inside.size + 2);
  char next = cn_cpp_peek(&rest);
  if (next != '(' && next != '{' && next != ':')
    return cn_str("");
  *text = rest;
  return inside;
}

CnCppName cn_cpp_name(CnStr *text) {
  cn_cpp_peek(text);
  const char *start = text->data;
  CnCppName name = {};
  CnStr rest = *text;
  cn_cpp_accept(&rest, "::");
  do {
    name.qualifier = name.whole;
    name.last = cn_cpp_identifier(&rest);
    if (!name.last.size)
      return (CnCppName){};
    name.whole = cn_str_of(start, (size_t)(rest.data - start));
    name.template_arguments = template_arguments(&rest);
  } while (cn_cpp_accept(&rest, "::"));
  *text = rest;
  return name;
}

bool cn_cpp_string(CnStr *text, CnBuffer *bytes) {
  if (cn_cpp_peek(text) != '"')
    return false;
  for (size_t i = 1; i < text->size; i++) {
    char c = text->data[i];
    if (c == '"')
      return take(text, i + 1).size;
    if (c == '\\') {
      c = i + 1 < text->size ? text->data[++i] : '\0';
      if (c != '"' && c != '\\')
        return false;
    }
    cn_buffer_char(bytes, c);
  }
  return false;
}
