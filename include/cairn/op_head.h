/* The little of an op's layout that is public, so that the two calls which a walk makes for every
 * op, cn_walk_next and cn_op_is, can be inline in a user's code. Use those instead. */
#pragma once

#include <cairn/handles.h>

/* Names an op of a dialect in any context. Generated headers have one for each op. */
struct CnOpClass {
  const CnDialectClass *dialect;
  uint32_t index;
};

typedef struct __attribute__((may_alias)) CnOpHead {
  CnOp *next;
  const CnOpClass *op_class;
  uint32_t region_count : 24;
} CnOpHead;

static inline const CnOpHead *cn_op_head(const CnOp *op) {
  return (const CnOpHead *)op;
}

/* Ops mostly lie in memory in the order of their block, which a walk of the list cannot foresee. */
static inline void cn_prefetch_ahead(const CnOp *op) {
  enum { DISTANCE = 1024, LINE = 64, LINES = 3 };
  for (int i = 0; i < LINES; i++)
    __builtin_prefetch((const char *)op + DISTANCE + ((ptrdiff_t)i * LINE));
}
