/* The options of a pass, from text and to text. */
#include "pass/state.h"

#include <errno.h>
#include <stdlib.h>

#define SPACES " \t\r\n"

typedef CN_VEC(CnStr) StrVec;

typedef struct Reader {
  CnPipelineText text;
  const CnPassClass *pass_class;
  char *values;
  CnArena *arena;
} Reader;

/* Reading */

/* `value` without the quotes or braces that surround all of it. */
static CnStr unwrap(CnStr value) {
  value = cn_str_trim(value);
  if (value.size < 2)
    return value;
  char first = value.data[0];
  if (first != '"' && first != '\'' && first != '{')
    return value;
  char closer = (char)(first == '{' ? '}' : first);
  size_t end = 1;
  for (size_t depth = 1; end < value.size; end++) {
    if (value.data[end] == closer && !--depth)
      break;
    depth += value.data[end] == '{' && first == '{';
  }
  return end == value.size - 1 ? cn_str_slice(value, 1, end) : value;
}

static bool expected(const Reader *reader, const CnPassOption *option, CnStr value,
                     const char *what) {
  return cn_text_error(reader->text, value.data,
                       "expected %s for the option '%s' of '%s', found '%.*s'", what, option->name,
                       reader->pass_class->name, CN_STR_ARG(value));
}

static bool read_bool(const Reader *reader, const CnPassOption *option, CnStr value, bool *result) {
  *result = !value.size || cn_str_is(value, "1") || cn_str_is(value, "true") ||
            cn_str_is(value, "True") || cn_str_is(value, "TRUE");
  return *result || cn_str_is(value, "0") || cn_str_is(value, "false") ||
         cn_str_is(value, "False") || cn_str_is(value, "FALSE") ||
         expected(reader, option, value, "true or false");
}

/* Stores an int64_t, a uint64_t or a double, by the option's kind. */
static bool read_number(const Reader *reader, const CnPassOption *option, CnStr value,
                        void *result) {
  const char *digits = cn_str_copy(reader->arena, value).data;
  const char *what = "an integer of 64 bits";
  char *end;
  errno = 0;
  if (option->kind == CN_OPTION_DOUBLE) {
    *(double *)result = strtod(digits, &end);
    what = "a number";
  } else if (option->kind == CN_OPTION_UNSIGNED) {
    *(uint64_t *)result = strtoull(digits, &end, 0);
    errno = strchr(digits, '-') ? ERANGE : errno;
    what = "an unsigned integer of 64 bits";
  } else {
    *(int64_t *)result = strtoll(digits, &end, 0);
  }
  return (value.size && end == digits + value.size && !errno) ||
         expected(reader, option, value, what);
}

static bool read_choice(const Reader *reader, const CnPassOption *option, CnStr value,
                        int *result) {
  CnStr choices = cn_str(option->choices);
  for (*result = 0; choices.size; ++*result) {
    if (cn_str_equal(cn_str_split(&choices, '|'), value))
      return true;
  }
  return expected(reader, option, value, option->choices);
}

static bool split_list(const Reader *reader, CnStr list, StrVec *items) {
  while (list.size) {
    CnStr item;
    if (!cn_text_take(reader->text, &list, ",", &item))
      return false;
    cn_vec_push(items, unwrap(item));
    cn_str_consume(&list, ",");
  }
  return true;
}

static bool read_list(const Reader *reader, const CnPassOption *option, CnStr list, void *result) {
  CN_LOCAL_VEC(StrVec, items);
  if (!split_list(reader, list, &items))
    return false;
  if (option->kind == CN_OPTION_STRING_LIST) {
    CnStr *strings = CN_NEW_ARRAY(reader->arena, CnStr, items.size);
    for (size_t i = 0; i < items.size; i++)
      strings[i] = cn_str_copy(reader->arena, items.data[i]);
    *(CnStrs *)result = (CnStrs){strings, items.size};
    return true;
  }
  int64_t *numbers = CN_NEW_ARRAY(reader->arena, int64_t, items.size);
  *(CnI64s *)result = cn_i64s(numbers, items.size);
  for (size_t i = 0; i < items.size; i++) {
    if (!read_number(reader, option, items.data[i], &numbers[i]))
      return false;
  }
  return true;
}

static bool read_value(const Reader *reader, const CnPassOption *option, CnStr value) {
  void *member = reader->values + option->offset;
  switch (option->kind) {
  case CN_OPTION_BOOL:
    return read_bool(reader, option, value, member);
  case CN_OPTION_STRING:
    *(CnStr *)member = cn_str_copy(reader->arena, value);
    return true;
  case CN_OPTION_ENUM:
    return read_choice(reader, option, value, member);
  case CN_OPTION_INT_LIST:
  case CN_OPTION_STRING_LIST:
    return read_list(reader, option, value, member);
  default:
    return read_number(reader, option, value, member);
  }
}

static bool read_defaults(Reader reader) {
  for (size_t i = 0; i < reader.pass_class->option_count; i++) {
    const CnPassOption *option = &reader.pass_class->options[i];
    reader.text.whole = cn_str(option->default_value ? option->default_value : "");
    bool has_value = reader.text.whole.size || option->kind == CN_OPTION_STRING;
    if (has_value && !read_value(&reader, option, reader.text.whole))
      return false;
  }
  return true;
}

static const CnPassOption *find_option(const Reader *reader, CnStr name) {
  const CnPassClass *pass_class = reader->pass_class;
  CnSuggestion suggestion = {.typed = name};
  for (size_t i = 0; i < pass_class->option_count; i++) {
    if (cn_str_is(name, pass_class->options[i].name))
      return &pass_class->options[i];
    cn_suggestion_consider(&suggestion, cn_str(pass_class->options[i].name));
  }
  cn_text_unknown(reader->text, cn_str_format(reader->arena, "%s option", pass_class->name).data,
                  suggestion);
  return nullptr;
}

/* option ::= name (`=` value)? */
static bool read_option(const Reader *reader, CnStr *rest) {
  CnStr name;
  if (!cn_text_take(reader->text, rest, "=" SPACES, &name))
    return false;
  const CnPassOption *option = find_option(reader, name);
  CnStr value = cn_str_of(rest->data, 0);
  if (!option || (cn_str_consume(rest, "=") && !cn_text_take(reader->text, rest, SPACES, &value)))
    return false;
  return read_value(reader, option, unwrap(value));
}

void *cn_options_parse(const CnPassClass *pass_class, CnPipelineText text, CnStr options,
                       CnArena *arena) {
  char *values = cn_arena_alloc_zeroed(arena, 1, CN_MAX(pass_class->options_size, 1));
  Reader reader = {text, pass_class, values, arena};
  if (!read_defaults(reader))
    return nullptr;
  for (options = cn_str_trim(options); options.size; options = cn_str_trim(options)) {
    if (!read_option(&reader, &options))
      return nullptr;
  }
  return values;
}

/* Printing */

static void print_string(CnStr text, CnBuffer *out) {
  const char *wrapper = "{}";
  if (text.size && strcspn(text.data, SPACES ",(){}\"'") == text.size) {
    cn_buffer_str(out, text);
    return;
  }
  if (!strchr(text.data, '"'))
    wrapper = "\"\"";
  else if (!strchr(text.data, '\''))
    wrapper = "''";
  cn_buffer_format(out, "%c%s%c", wrapper[0], text.data, wrapper[1]);
}

static void print_choice(const CnPassOption *option, int index, CnBuffer *out) {
  CnStr choices = cn_str(option->choices);
  while (index--)
    cn_str_split(&choices, '|');
  cn_buffer_str(out, cn_str_split(&choices, '|'));
}

static void print_list(const CnPassOption *option, const void *member, CnBuffer *out) {
  const CnStrs *strings = option->kind == CN_OPTION_STRING_LIST ? member : nullptr;
  const CnI64s *numbers = member;
  cn_buffer_char(out, '{');
  for (size_t i = 0; i < (strings ? strings->size : numbers->size); i++) {
    cn_buffer_text(out, i ? "," : "");
    if (strings)
      print_string(strings->data[i], out);
    else
      cn_buffer_i64(out, numbers->data[i]);
  }
  cn_buffer_char(out, '}');
}

static void print_value(const CnPassOption *option, const void *member, CnBuffer *out) {
  switch (option->kind) {
  case CN_OPTION_BOOL:
    cn_buffer_text(out, *(const bool *)member ? "true" : "false");
    break;
  case CN_OPTION_INT:
    cn_buffer_i64(out, *(const int64_t *)member);
    break;
  case CN_OPTION_UNSIGNED:
    cn_buffer_u64(out, *(const uint64_t *)member);
    break;
  case CN_OPTION_DOUBLE:
    cn_buffer_format(out, "%.17g", *(const double *)member);
    break;
  case CN_OPTION_STRING:
    print_string(*(const CnStr *)member, out);
    break;
  case CN_OPTION_ENUM:
    print_choice(option, *(const int *)member, out);
    break;
  default:
    print_list(option, member, out);
  }
}

void cn_options_print(const CnPassClass *pass_class, const void *options, CnBuffer *out) {
  for (size_t i = 0; i < pass_class->option_count; i++) {
    const CnPassOption *option = &pass_class->options[i];
    cn_buffer_format(out, "%c%s=", i ? ' ' : '{', option->name);
    print_value(option, (const char *)options + option->offset, out);
  }
  if (pass_class->option_count)
    cn_buffer_char(out, '}');
}
