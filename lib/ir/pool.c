/* Size classes and free lists. */
#include "ir/pool.h"

#include "support/pages.h"

/* Classes rise by a word up to SMALL_LIMIT, and double from there. */
enum { WORD = 8, SMALL_LIMIT_LOG2 = 9, SMALL_CLASSES = (1 << SMALL_LIMIT_LOG2) / WORD };

static_assert(SMALL_CLASSES + 64 - SMALL_LIMIT_LOG2 < CN_SIZE_CLASS_COUNT, "too few classes");

unsigned cn_size_class(size_t size) {
  if (CN_LIKELY(size <= (size_t)SMALL_CLASSES * WORD))
    return (unsigned)((size + WORD - 1) / WORD);
  return SMALL_CLASSES + 64 - (unsigned)__builtin_clzll(size - 1) - SMALL_LIMIT_LOG2;
}

size_t cn_size_class_bytes(unsigned size_class) {
  if (CN_LIKELY(size_class <= SMALL_CLASSES))
    return (size_t)size_class * WORD;
  return (size_t)1 << (size_class - SMALL_CLASSES + SMALL_LIMIT_LOG2);
}

void *cn_pool_take(CnPool *pool, unsigned size_class) {
  void **block = pool->free_lists[size_class];
  if (!block)
    return cn_arena_alloc(&pool->arena, cn_size_class_bytes(size_class));
  CN_UNPOISON(block, cn_size_class_bytes(size_class));
  pool->free_lists[size_class] = *block;
  return block;
}

void cn_pool_give(CnPool *pool, void *block, unsigned size_class) {
  *(void **)block = pool->free_lists[size_class];
  pool->free_lists[size_class] = block;
  CN_POISON(block, cn_size_class_bytes(size_class));
}
