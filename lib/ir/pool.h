/* Memory for IR that comes and goes: an arena with a free list per size class. A block may be freed
 * into the pool of another thread of the same context. */
#pragma once

#include <cairn/memory.h>

enum { CN_SIZE_CLASS_COUNT = 128 };

typedef struct CnPool {
  CnArena arena;
  void *free_lists[CN_SIZE_CLASS_COUNT];
} CnPool;

/* The smallest class that holds `size` bytes, which is not 0. No class is 0. */
unsigned cn_size_class(size_t size);

/* The bytes in a block of the class. */
size_t cn_size_class_bytes(unsigned size_class);

/* An uninitialised block of the class. */
void *cn_pool_take(CnPool *pool, unsigned size_class);

/* Returns a block of the class for reuse. */
void cn_pool_give(CnPool *pool, void *block, unsigned size_class);
