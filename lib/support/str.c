/* Operations on borrowed strings. */
#include <cairn/buffer.h>
#include <cairn/str.h>

int cn_str_compare(CnStr a, CnStr b) {
  size_t common = CN_MIN(a.size, b.size);
  int order = common ? memcmp(a.data, b.data, common) : 0;
  return order ? order : (a.size > b.size) - (a.size < b.size);
}

bool cn_str_starts_with(CnStr str, const char *prefix) {
  size_t size = strlen(prefix);
  return size <= str.size && cn_str_equal(cn_str_of(str.data, size), cn_str_of(prefix, size));
}

bool cn_str_ends_with(CnStr str, const char *suffix) {
  size_t size = strlen(suffix);
  return size <= str.size && cn_str_is(cn_str_slice(str, str.size - size, str.size), suffix);
}

bool cn_str_consume(CnStr *str, const char *prefix) {
  if (!cn_str_starts_with(*str, prefix))
    return false;
  *str = cn_str_slice(*str, strlen(prefix), str->size);
  return true;
}

CnStr cn_str_slice(CnStr str, size_t begin, size_t end) {
  end = CN_MIN(end, str.size);
  begin = CN_MIN(begin, end);
  return cn_str_of(begin ? str.data + begin : str.data, end - begin);
}

size_t cn_str_find(CnStr str, CnStr needle) {
  if (needle.size == 0)
    return 0;
  if (needle.size > str.size)
    return SIZE_MAX;
  const char *found = memmem(str.data, str.size, needle.data, needle.size);
  return found ? (size_t)(found - str.data) : SIZE_MAX;
}

CnStr cn_str_split(CnStr *str, char separator) {
  const char *found = str->size ? memchr(str->data, separator, str->size) : nullptr;
  CnStr head = cn_str_of(str->data, found ? (size_t)(found - str->data) : str->size);
  *str = cn_str_slice(*str, head.size + 1, str->size);
  return head;
}

static bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

CnStr cn_str_trim(CnStr str) {
  while (str.size && is_space(str.data[0]))
    str = cn_str_of(str.data + 1, str.size - 1);
  while (str.size && is_space(str.data[str.size - 1]))
    str.size--;
  return str;
}

CnStr cn_str_copy(CnArena *arena, CnStr str) {
  char *copy = cn_arena_alloc(arena, str.size + 1);
  if (str.size)
    memcpy(copy, str.data, str.size);
  copy[str.size] = '\0';
  return cn_str_of(copy, str.size);
}

CnStr cn_str_format(CnArena *arena, const char *format, ...) {
  CN_LOCAL_BUFFER(text);
  va_list arguments;
  va_start(arguments, format);
  cn_buffer_vformat(&text, format, arguments);
  va_end(arguments);
  return cn_str_copy(arena, cn_buffer_view(&text));
}
