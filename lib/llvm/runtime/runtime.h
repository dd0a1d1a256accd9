/* What the files of the runtime share. It uses nothing of libcairn, so that it links alone. */
#pragma once

#include <cairn/base.h>

#include <stdio.h>

/* Starts the definition of a function that programs call. They have no header for it. */
#define EXPORT(...)                                                                                \
  __attribute__((visibility("default"))) __VA_ARGS__;                                              \
  __VA_ARGS__

/* The descriptor of a ranked memref. */
typedef struct Ranked {
  void *allocated;
  char *data;
  int64_t offset;
  int64_t extents[]; /* The sizes, and then the strides. */
} Ranked;

/* The descriptor of an unranked memref. */
typedef struct Unranked {
  int64_t rank;
  Ranked *ranked;
} Unranked;

static inline const int64_t *sizes_of(Unranked memref) {
  return memref.ranked->extents;
}

static inline const int64_t *strides_of(Unranked memref) {
  return memref.ranked->extents + memref.rank;
}

/* The element `offset` elements of `size` bytes after the aligned pointer. */
static inline void *element_at(const Ranked *memref, int64_t offset, size_t size) {
  return memref->data + offset * (int64_t)size;
}

CN_BEGIN_DECLS

/* Prints seven digits, or with `exact` all of them where seven would stand for another number. */
void cn_runtime_print_float(double value, int32_t exact);

/* Flushes the output and returns the exit status. */
int32_t cn_runtime_end();

CN_END_DECLS

/* The values of 16-bit floats. */
float cn_runtime_f16_value(uint16_t bits);
float cn_runtime_bf16_value(uint16_t bits);
