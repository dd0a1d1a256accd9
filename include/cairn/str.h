/* Borrowed byte strings. */
#pragma once

#include <cairn/memory.h>

#include <string.h>

CN_BEGIN_DECLS

/* `size` bytes at `data`, owned by someone else and not necessarily followed by a NUL. */
typedef struct CnStr {
  const char *data;
  size_t size;
} CnStr;

/* The two printf arguments for a `%.*s`. Evaluates `str` twice. */
#define CN_STR_ARG(str) (int)(str).size, (str).data

/* Classes of ASCII characters, whatever the locale. */
static inline bool cn_is_digit(char c) {
  return c >= '0' && c <= '9';
}

static inline bool cn_is_letter(char c) {
  return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

static inline bool cn_is_letter_or_digit(char c) {
  return cn_is_letter(c) || cn_is_digit(c);
}

/* The string of `size` bytes at `data`. */
static inline CnStr cn_str_of(const char *data, size_t size) {
  CnStr str = {data, size};
  return str;
}

/* The string up to the NUL of `text`. Free for a literal. */
static inline CnStr cn_str(const char *text) {
  return cn_str_of(text, strlen(text));
}

/* Whether both strings hold the same bytes. */
static inline bool cn_str_equal(CnStr a, CnStr b) {
  return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

/* Whether `str` is exactly `text`. */
static inline bool cn_str_is(CnStr str, const char *text) {
  return cn_str_equal(str, cn_str(text));
}

/* Orders bytewise, a prefix first, with a result like strcmp's. */
int cn_str_compare(CnStr a, CnStr b);

/* Whether `str` begins with `prefix`. */
bool cn_str_starts_with(CnStr str, const char *prefix);

/* Whether `str` ends with `suffix`. */
bool cn_str_ends_with(CnStr str, const char *suffix);

/* Drops `prefix` from the front of `*str` if it is there, and says whether it was. */
bool cn_str_consume(CnStr *str, const char *prefix);

/* The bytes from `begin` up to `end`, both clamped to the size. */
CnStr cn_str_slice(CnStr str, size_t begin, size_t end);

/* The offset of the first `needle`, or SIZE_MAX. */
size_t cn_str_find(CnStr str, CnStr needle);

/* Returns what precedes the first `separator`, or everything, and leaves what follows in `*str`. */
CnStr cn_str_split(CnStr *str, char separator);

/* `str` without the white space at either end. */
CnStr cn_str_trim(CnStr str);

/* A copy in `arena`, followed by a NUL. */
CnStr cn_str_copy(CnArena *arena, CnStr str);

/* Formats into `arena`; the result is followed by a NUL. */
CN_PRINTF(2) CnStr cn_str_format(CnArena *arena, const char *format, ...);

/* Finds the known name that a mistyped one most likely meant. Start from `{.typed = name}`. */
typedef struct CnSuggestion {
  CnStr typed;
  CnStr nearest; /* Empty while no candidate is close enough. */
  size_t distance;
} CnSuggestion;

/* Takes `candidate` as the nearest name if it is close to the typed one and the closest yet. */
void cn_suggestion_consider(CnSuggestion *suggestion, CnStr candidate);

CN_END_DECLS
