/* Mutates text by words and lines. Far more of these inputs get past a parser than of those that
 * libFuzzer makes by changing bytes, which still make up a third. */
#include <cairn/str.h>

#include <stdlib.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

typedef struct Text {
  char *data;
  size_t size, capacity;
  unsigned seed;
} Text;

typedef bool Belongs(char c);

static bool is_in_word(char c) {
  return cn_is_letter_or_digit(c) || (c && strchr("_.%^@#!$", c));
}

static bool is_in_line(char c) {
  return c != '\n';
}

static size_t below(Text *text, size_t bound) {
  return (size_t)rand_r(&text->seed) % bound;
}

/* A whole run of characters that belong, from a random place on. Empty if there is none. */
static CnStr pick(Text *text, Belongs *belongs) {
  size_t begin = below(text, text->size);
  while (begin < text->size && !belongs(text->data[begin]))
    begin++;
  size_t end = begin;
  while (begin < text->size && begin && belongs(text->data[begin - 1]))
    begin--;
  while (end < text->size && belongs(text->data[end]))
    end++;
  return cn_str_of(text->data + begin, end - begin);
}

/* Both may be parts of the text. Returns whether it changed. */
static bool replace(Text *text, CnStr old, CnStr new) {
  char copy[1024];
  size_t at = (size_t)(old.data - text->data), tail = text->size - at - old.size;
  if (new.size > sizeof copy || at + new.size + tail > text->capacity || cn_str_equal(old, new))
    return false;
  memcpy(copy, new.data, new.size);
  memmove(text->data + at + new.size, old.data + old.size, tail);
  memcpy(text->data + at, copy, new.size);
  text->size = at + new.size + tail;
  return true;
}

/* Words with the same first character are mostly of one kind: values, blocks, ops of a dialect. */
static bool reuse_word(Text *text) {
  CnStr old = pick(text, is_in_word), new = pick(text, is_in_word);
  for (int tries = 0; tries < 8 && old.size && new.size && *old.data != *new.data; tries++)
    new = pick(text, is_in_word);
  return replace(text, old, new);
}

static CnStr odd_number(Text *text) {
  static const char *const numbers[] = {"0",
                                        "1",
                                        "2",
                                        "3",
                                        "-1",
                                        "7",
                                        "64",
                                        "65",
                                        "128",
                                        "2147483647",
                                        "4294967296",
                                        "9223372036854775807",
                                        "-9223372036854775808"};
  return cn_str(numbers[below(text, CN_COUNT_OF(numbers))]);
}

static bool change_number(Text *text) {
  return replace(text, pick(text, cn_is_digit), odd_number(text));
}

/* Changes each use of a word alike, so that a type still agrees with itself. */
static bool change_everywhere(Text *text) {
  static const char *const types[] = {"i0",  "i1",   "i128", "si8",          "index",        "f16",
                                      "f80", "none", "f32",  "vector<2xi8>", "tensor<?xf32>"};
  char old[64] = {};
  CnStr word = pick(text, is_in_word);
  if (!word.size || word.size > sizeof old)
    return false;
  word.data = memcpy(old, word.data, word.size);
  CnStr new = cn_str(types[below(text, CN_COUNT_OF(types))]);
  if (cn_is_digit(*old)) {
    new = odd_number(text);
    for (word.size = 1; word.size < sizeof old && cn_is_digit(old[word.size]);)
      word.size++;
  }
  for (size_t at = 0, next;
       (next = cn_str_find(cn_str_of(text->data + at, text->size - at), word)) != SIZE_MAX;
       at += next + new.size)
    if (!replace(text, cn_str_of(text->data + at + next, word.size), new))
      break;
  return true;
}

static bool drop_line(Text *text) {
  return replace(text, pick(text, is_in_line), cn_str(""));
}

static bool copy_line(Text *text) {
  CnStr line = pick(text, is_in_line);
  line.size += line.data + line.size < text->data + text->size;
  return replace(text, cn_str_of(pick(text, is_in_line).data, 0), line);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
  static bool (*const mutations[])(Text *) = {reuse_word,        reuse_word, change_number,
                                              change_everywhere, drop_line,  copy_line};
  Text text = {(char *)data, size, capacity, seed};
  size_t choice = below(&text, CN_COUNT_OF(mutations) * 3 / 2);
  if (size && choice < CN_COUNT_OF(mutations) && mutations[choice](&text))
    return text.size;
  return LLVMFuzzerMutate(data, size, capacity);
}
