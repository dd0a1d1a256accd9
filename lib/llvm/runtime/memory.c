/* Allocating, copying and sorting. */
#include "llvm/runtime/runtime.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

EXPORT(void *mlirAlloc(uint64_t size)) {
  return malloc(size);
}

EXPORT(void *mlirAlignedAlloc(uint64_t alignment, uint64_t size)) {
  void *block;
  return posix_memalign(&block, CN_MAX(alignment, sizeof(void *)), size) ? nullptr : block;
}

EXPORT(void mlirFree(void *block)) {
  free(block);
}

EXPORT(void mlirAlignedFree(void *block)) {
  free(block);
}

typedef struct Copy {
  const int64_t *sizes, *from_strides, *to_strides;
  int64_t element_size;
  int64_t outer_rank; /* The dimensions after these are contiguous on both sides, */
  int64_t run;        /* and hold this many elements. */
} Copy;

static void copy_from(const Copy *copy, int64_t dimension, const char *from, char *to) {
  if (dimension == copy->outer_rank) {
    memmove(to, from, (size_t)(copy->run * copy->element_size));
    return;
  }
  for (int64_t i = 0; i < copy->sizes[dimension]; i++)
    copy_from(copy, dimension + 1, from + i * copy->from_strides[dimension] * copy->element_size,
              to + i * copy->to_strides[dimension] * copy->element_size);
}

EXPORT(void memrefCopy(int64_t element_size, const Unranked *from, const Unranked *to)) {
  Copy copy = {sizes_of(*from), strides_of(*from), strides_of(*to), element_size, from->rank, 1};
  for (int64_t i = 0; i < from->rank; i++)
    if (!copy.sizes[i])
      return;
  while (copy.outer_rank && copy.from_strides[copy.outer_rank - 1] == copy.run &&
         copy.to_strides[copy.outer_rank - 1] == copy.run)
    copy.run *= copy.sizes[--copy.outer_rank];
  copy_from(&copy, 0, element_at(from->ranked, from->ranked->offset, (size_t)element_size),
            element_at(to->ranked, to->ranked->offset, (size_t)element_size));
}

/* Sorts the first elements of a contiguous memref. NaNs come last. */
#define SORT(NAME, Type)                                                                           \
  static int order_##NAME(const void *left, const void *right) {                                   \
    Type a = *(const Type *)left, b = *(const Type *)right;                                        \
    return a < b ? -1 : a > b ? 1 : !!isnan((double)a) - !!isnan((double)b);                       \
  }                                                                                                \
  EXPORT(void _mlir_ciface_stdSort##NAME(uint64_t count, const Ranked *memref)) {                  \
    qsort(element_at(memref, memref->offset, sizeof(Type)), count, sizeof(Type), order_##NAME);    \
  }

SORT(I64, int64_t)
SORT(F32, float)
SORT(F64, double)
