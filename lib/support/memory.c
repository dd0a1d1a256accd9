/* Heap allocation. */
#include "support/pages.h"

#include <cairn/memory.h>

#include <stdckdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

__attribute__((weak)) void cn_out_of_memory() {
  fputs("cairn: out of memory\n", stderr);
  abort();
}

static void *checked(void *block) {
  if (!block)
    cn_out_of_memory();
  return block;
}

size_t cn_array_size(size_t count, size_t size) {
  size_t bytes;
  if (ckd_mul(&bytes, count, size) || bytes > PTRDIFF_MAX)
    cn_out_of_memory();
  return bytes;
}

/* Faulting in small pages costs more than most work done on them. The advice covers the block's
 * first page whole, since realloc can move a mapping without copying only while it is in one piece.
 * A system that declines is merely slower. */
static void *prefer_huge_pages(void *block, size_t size) {
  if (size >= CN_HUGE_PAGE_SIZE) {
    size_t lead = (uintptr_t)block % cn_page_size();
    (void)madvise((char *)block - lead, lead + size, MADV_HUGEPAGE);
  }
  return block;
}

void *cn_alloc(size_t size) {
  if (CN_LIKELY(size < CN_HUGE_PAGE_SIZE))
    return checked(malloc(CN_MAX(size, 1)));
  void *block;
  if (posix_memalign(&block, CN_HUGE_PAGE_SIZE, size) != 0)
    cn_out_of_memory();
  return prefer_huge_pages(block, size);
}

void *cn_alloc_zeroed(size_t count, size_t size) {
  size_t bytes = cn_array_size(count, size);
  return prefer_huge_pages(checked(calloc(CN_MAX(bytes, 1), 1)), bytes);
}

void *cn_realloc(void *block, size_t count, size_t size) {
  size_t bytes = cn_array_size(count, size);
  if (!block)
    return cn_alloc(bytes);
  return prefer_huge_pages(checked(realloc(block, CN_MAX(bytes, 1))), bytes);
}

[[gnu::noinline]] void cn_free(void *block) {
  free(block);
}
