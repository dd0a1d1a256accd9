/* Heap allocation. */
#include <cairn/memory.h>

#include <stdio.h>
#include <stdlib.h>

__attribute__((weak)) void cn_out_of_memory(void) {
  fputs("cairn: out of memory\n", stderr);
  abort();
}

static void *checked(void *block) {
  if (!block)
    cn_out_of_memory();
  return block;
}

void *cn_alloc(size_t size) {
  return checked(malloc(CN_MAX(size, 1)));
}

void *cn_alloc_zeroed(size_t count, size_t size) {
  return checked(calloc(CN_MAX(count, 1), size));
}

void *cn_realloc(void *block, size_t count, size_t size) {
  return checked(reallocarray(block, CN_MAX(count, 1), size));
}

void cn_free(void *block) {
  free(block);
}
