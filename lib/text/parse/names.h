/* Tables keyed by stretches of the text being parsed: values, blocks, aliases and caches.
 *
 * A table is a stack with hash chains through it, so leaving a scope pops it and the table stays as
 * small as what is visible. Keys are read a word at a time, which the text's padding makes safe. */
#pragma once

#include <cairn/map.h>
#include <cairn/vec.h>

typedef struct CnName {
  const char *text;
  void *value;
  uint32_t size;
  uint32_t count; /* Free for the table's user. */
  uint32_t hash;
  uint32_t next; /* One more than the index of the next older name in the bucket, or 0. */
} CnName;

/* All zeros is empty. */
typedef struct CnNames {
  CN_VEC(CnName) stack;
  CnIndexVec buckets; /* Like CnName.next. Their number is a power of two. */
  uint32_t hidden;    /* How many of the oldest names are not found. */
} CnNames;

typedef struct CnNameKey {
  const char *text;
  uint32_t size;
  uint32_t hash;
} CnNameKey;

/* The first `size` bytes at `text`, at most 8, padded with zeros. */
static inline uint64_t cn_load_word(const char *text, size_t size) {
  static const unsigned char ones_then_zeros[16] = {255, 255, 255, 255, 255, 255, 255, 255};
  uint64_t word;
  uint64_t mask;
  memcpy(&word, text, 8);
  memcpy(&mask, ones_then_zeros + 8 - size, 8);
  return word & mask;
}

static inline CnNameKey cn_name_key(CnStr text) {
  uint64_t hash = 0;
  size_t done = 0;
  for (; text.size - done > 8; done += 8)
    hash = cn_hash_mix(hash, cn_load_word(text.data + done, 8));
  hash = cn_hash_mix(hash, cn_load_word(text.data + done, text.size - done));
  return (CnNameKey){text.data, (uint32_t)text.size, (uint32_t)hash};
}

static inline bool cn_name_matches(const CnName *name, CnNameKey key) {
  if (name->hash != key.hash || name->size != key.size)
    return false;
  size_t done = 0;
  for (; key.size - done > 8; done += 8)
    if (cn_load_word(name->text + done, 8) != cn_load_word(key.text + done, 8))
      return false;
  return cn_load_word(name->text + done, key.size - done) ==
         cn_load_word(key.text + done, key.size - done);
}

/* The newest entry for `key`, or nullptr. It is valid until the table changes. */
static inline CnName *cn_names_find(const CnNames *names, CnNameKey key) {
  if (CN_UNLIKELY(!names->buckets.size))
    return nullptr;
  uint32_t link = names->buckets.data[key.hash & (names->buckets.size - 1)];
  while (link > names->hidden) {
    CnName *name = &names->stack.data[link - 1];
    if (CN_LIKELY(cn_name_matches(name, key)))
      return name;
    link = name->next;
  }
  return nullptr;
}

/* The value of the newest entry for `key`, or nullptr. */
static inline void *cn_names_get(const CnNames *names, CnNameKey key) {
  const CnName *name = cn_names_find(names, key);
  return name ? name->value : nullptr;
}

static inline CnStr cn_name_text(const CnName *name) {
  return cn_str_of(name->text, name->size);
}

/* Pushes an entry, without looking for an equal one. */
CnName *cn_names_add(CnNames *names, CnNameKey key, void *value);

/* Pops all but the oldest `size` entries. */
void cn_names_truncate(CnNames *names, uint32_t size);

/* Puts each visible name to `suggestion`. */
void cn_names_suggest(const CnNames *names, CnSuggestion *suggestion);

void cn_names_free(CnNames *names);
