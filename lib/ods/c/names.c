/* Names, literals and comments in generated C. */
#include "ods/c/generator.h"

#include <ctype.h>

/* Keywords of C and C++, common macros, and the names that generated functions use themselves. */
static const char reserved_words[] =
    " alignas alignof and and_eq asm assert auto bitand bitor bool break builder case catch char"
    " class compl complex concept const const_cast consteval constexpr constinit context continue"
    " decltype default delete do double dynamic_cast else enum errno explicit export extern false"
    " float for friend goto if inline int linux long methods mutable namespace new noexcept"
    " noreturn not not_eq nullptr operator or or_eq private protected public register"
    " reinterpret_cast requires restrict return self short signed sizeof static static_assert"
    " static_cast stderr stdin stdout struct switch template this thread_local throw true try"
    " typedef typeid typename typeof typeof_unqual union unix unsigned using virtual void volatile"
    " while xor xor_eq ";

static bool is_reserved(CnGenerator *generator, const char *name) {
  return strstr(reserved_words, CN_C_TEXT(generator, " %s ", name)) != nullptr;
}

static const char *claim_in(CnGenerator *generator, CnStrMap *scope, const char *name) {
  while (cn_str_map_entry(scope, cn_str(name))->number++ || is_reserved(generator, name))
    name = CN_C_TEXT(generator, "%s_", name);
  return name;
}

const char *cn_c_claim(CnGenerator *generator, const char *wanted) {
  return claim_in(generator, &generator->names, wanted);
}

const char *cn_c_upper(CnGenerator *generator, const char *snake) {
  char *name = cn_arena_copy(&generator->ods->arena, snake, strlen(snake) + 1);
  for (char *c = name; *c; c++)
    *c = (char)toupper((unsigned char)*c);
  return name;
}

const char *cn_c_camel(CnGenerator *generator, const char *snake) {
  return cn_ods_camel_case(generator->ods, cn_str(snake)).data;
}

const char *cn_c_snake(CnGenerator *generator, CnStr name) {
  return cn_ods_snake_case(generator->ods, name).data;
}

const char *cn_c_local_name(CnGenerator *generator, CnStrMap *scope, CnStr name) {
  const char *snake = cn_c_snake(generator, name);
  if (!isalpha((unsigned char)snake[0]))
    snake = CN_C_TEXT(generator, "arg%s", snake);
  return claim_in(generator, scope, snake);
}

const char *cn_c_add_parameter(CnGenerator *generator, CnCParameters *parameters, const char *type,
                               CnStr name) {
  const char *local = cn_c_local_name(generator, &parameters->names, name);
  cn_buffer_format(&parameters->declared, ", %s%s", type, local);
  cn_buffer_format(&parameters->passed, ", %s", local);
  return local;
}

void cn_c_parameters_free(CnCParameters *parameters) {
  cn_buffer_free(&parameters->declared);
  cn_buffer_free(&parameters->passed);
  cn_str_map_free(&parameters->names);
}

/* An octal escape has up to three digits, and can be shorter unless a digit follows it. */
static void append_escape(CnBuffer *out, unsigned char byte, bool digit_follows) {
  cn_buffer_char(out, '\\');
  for (int shift = 6; shift >= 0; shift -= 3)
    if (digit_follows || byte >> shift || !shift)
      cn_buffer_char(out, (char)('0' + (byte >> shift & 7)));
}

void cn_c_literal(CnBuffer *out, CnStr text) {
  enum { LINE_WIDTH = 88 };
  size_t line_start = out->size;
  cn_buffer_char(out, '"');
  for (size_t i = 0; i < text.size; i++) {
    if (out->size - line_start > LINE_WIDTH) {
      cn_buffer_text(out, "\"\n    \"");
      line_start = out->size;
    }
    unsigned char byte = (unsigned char)text.data[i];
    /* A question mark could start a trigraph. */
    if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\' || byte == '?')
      append_escape(out, byte, i + 1 < text.size && isdigit((unsigned char)text.data[i + 1]));
    else
      cn_buffer_char(out, (char)byte);
  }
  cn_buffer_char(out, '"');
}

/* Keeps the text on one line, with nothing that opens or closes a comment or is a trigraph. */
static void append_comment_text(CnBuffer *out, CnStr text) {
  for (size_t i = 0; i < text.size; i++) {
    char previous = out->data[out->size - 1];
    char c = (char)((unsigned char)text.data[i] < ' ' ? ' ' : text.data[i]);
    if ((previous == '*' && c == '/') || (previous == '/' && c == '*') ||
        (previous == '?' && c == '?'))
      cn_buffer_char(out, ' ');
    if (c != ' ' || previous != ' ')
      cn_buffer_char(out, c);
  }
}

void cn_c_heading(CnGenerator *generator, CnStr title, CnStr summary) {
  CnBuffer *out = generator->header;
  summary = cn_str_trim(summary);
  cn_buffer_text(out, "\n/* ");
  append_comment_text(out, title);
  cn_buffer_text(out, summary.size ? ": " : "");
  append_comment_text(out, summary);
  cn_buffer_text(out, " */\n");
}
