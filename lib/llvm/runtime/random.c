/* Seeded random numbers, from the SplitMix64 generator. */
#include "llvm/runtime/runtime.h"

#include <stdlib.h>

static uint64_t next(uint64_t *state) {
  uint64_t bits = *state += 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

EXPORT(uint64_t *rtsrand(uint64_t seed)) {
  uint64_t *state = malloc(sizeof *state);
  if (state)
    *state = seed;
  return state;
}

/* A number below `bound`. Draws that would favour the low ones are repeated. */
EXPORT(uint64_t rtrand(uint64_t *state, uint64_t bound)) {
  if (!bound)
    return 0;
  uint64_t bits = next(state);
  while (bits < -bound % bound)
    bits = next(state);
  return bits % bound;
}

EXPORT(void rtdrand(uint64_t *state)) {
  free(state);
}

/* Fills a contiguous memref with a permutation of its indices. */
EXPORT(void _mlir_ciface_shuffle(const Ranked *memref, uint64_t *state)) {
  uint64_t *items = element_at(memref, memref->offset, sizeof *items);
  for (uint64_t i = 0; i < (uint64_t)memref->extents[0]; i++) {
    uint64_t place = rtrand(state, i + 1);
    items[i] = items[place];
    items[place] = i;
  }
}
