/* Tables keyed by stretches of the text being parsed. */
#include "text/parse/names.h"

enum { FEWEST_BUCKETS = 128 };

static uint32_t *bucket_of(const CnNames *names, const CnName *name) {
  return &names->buckets.data[name->hash & (names->buckets.size - 1)];
}

static void link_name(CnNames *names, uint32_t index) {
  CnName *name = &names->stack.data[index];
  uint32_t *bucket = bucket_of(names, name);
  name->next = *bucket;
  *bucket = index + 1;
}

static CN_COLD void add_buckets(CnNames *names) {
  size_t count = CN_MAX((size_t)FEWEST_BUCKETS, (size_t)names->buckets.size * 4);
  cn_vec_free(&names->buckets);
  cn_vec_resize(&names->buckets, count);
  for (uint32_t i = 0; i < names->stack.size; i++)
    link_name(names, i);
}

CnName *cn_names_add(CnNames *names, CnNameKey key, void *value) {
  if (CN_UNLIKELY(names->stack.size >= names->buckets.size / 2))
    add_buckets(names);
  cn_vec_push(&names->stack,
              (CnName){.text = key.text, .value = value, .size = key.size, .hash = key.hash});
  link_name(names, names->stack.size - 1);
  return &cn_vec_last(&names->stack);
}

void cn_names_truncate(CnNames *names, uint32_t size) {
  while (names->stack.size > size) {
    const CnName *name = &cn_vec_pop(&names->stack);
    *bucket_of(names, name) = name->next;
  }
}

void cn_names_suggest(const CnNames *names, CnSuggestion *suggestion) {
  for (uint32_t i = names->hidden; i < names->stack.size; i++)
    cn_suggestion_consider(suggestion, cn_name_text(&names->stack.data[i]));
}

void cn_names_free(CnNames *names) {
  cn_vec_free(&names->stack);
  cn_vec_free(&names->buckets);
}
