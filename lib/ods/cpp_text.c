/* C++ names and types, taken apart as text. */
#include "ods/model.h"

CnStr cn_ods_unqualified(CnStr name) {
  size_t start = 0;
  for (size_t i = 0; i < name.size && name.data[i] != '<'; i++)
    if (name.data[i] == ':')
      start = i + 1;
  return cn_str_trim(cn_str_slice(name, start, SIZE_MAX));
}

bool cn_ods_split_template(CnStr type, CnStr *outer, CnStr *first) {
  type = cn_ods_unqualified(type);
  size_t open = cn_str_find(type, cn_str("<"));
  if (open == SIZE_MAX || !cn_str_ends_with(type, ">"))
    return false;
  size_t end = open + 1;
  for (int depth = 0; end < type.size - 1 && (depth || type.data[end] != ','); end++)
    depth += (type.data[end] == '<') - (type.data[end] == '>');
  *outer = cn_str_trim(cn_str_slice(type, 0, open));
  *first = cn_str_trim(cn_str_slice(type, open + 1, end));
  return true;
}

static bool is_upper(char c) {
  return c >= 'A' && c <= 'Z';
}

static bool is_lower(char c) {
  return c >= 'a' && c <= 'z';
}

bool cn_ods_is_identifier(CnStr name) {
  CN_FOR_EACH_ITEM (c, name)
    if (!is_upper(*c) && !is_lower(*c) && *c != '_' && (!cn_is_digit(*c) || c == name.data))
      return false;
  return name.size > 0;
}

/* A lone capital between two words belongs to the first, as in "CmpIPredicate". */
static bool starts_word(CnStr name, size_t i) {
  if (i == 0 || !is_upper(name.data[i]))
    return false;
  char previous = name.data[i - 1];
  bool lower_follows = i + 1 < name.size && is_lower(name.data[i + 1]);
  if (is_upper(previous) || cn_is_digit(previous))
    return lower_follows;
  bool word_follows = i + 2 < name.size && is_upper(name.data[i + 1]) && is_lower(name.data[i + 2]);
  return is_lower(previous) && !word_follows;
}

CnStr cn_ods_snake_case(CnOds *ods, CnStr name) {
  char *text = CN_NEW_ARRAY(&ods->arena, char, 2 * name.size + 1);
  size_t size = 0;
  for (size_t i = 0; i < name.size; i++) {
    char c = name.data[i];
    if (starts_word(name, i))
      text[size++] = '_';
    text[size++] = (char)(is_upper(c) ? c - 'A' + 'a' : is_lower(c) || cn_is_digit(c) ? c : '_');
  }
  return cn_str_of(text, size);
}

CnStr cn_ods_replace(CnOds *ods, CnStr text, const char *from, CnStr to) {
  CN_LOCAL_BUFFER(out);
  for (size_t at; (at = cn_str_find(text, cn_str(from))) != SIZE_MAX;) {
    cn_buffer_str(&out, cn_str_slice(text, 0, at));
    cn_buffer_str(&out, to);
    text = cn_str_slice(text, at + strlen(from), SIZE_MAX);
  }
  cn_buffer_str(&out, text);
  return cn_str_copy(&ods->arena, cn_buffer_view(&out));
}

CnStr cn_ods_camel_case(CnOds *ods, CnStr snake) {
  char *text = CN_NEW_ARRAY(&ods->arena, char, snake.size + 1);
  size_t size = 0;
  for (size_t i = 0; i < snake.size; i++) {
    char c = snake.data[i];
    if (c != '_' || i == 0)
      text[size++] =
          (char)(is_lower(c) && (i == 0 || snake.data[i - 1] == '_') ? c - 'a' + 'A' : c);
  }
  return cn_str_of(text, size);
}
