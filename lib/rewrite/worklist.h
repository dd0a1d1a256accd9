/* A stack of ops with no repeats. Each op's place is kept in its scratch word. */
#pragma once

#include "ir/layout.h"

static inline bool cn_worklist_has(const CnOpVec *worklist, const CnOp *op) {
  return op->scratch < worklist->size && worklist->data[op->scratch] == op;
}

/* Adds `op` unless it is there. */
static inline void cn_worklist_push(CnOpVec *worklist, CnOp *op) {
  if (cn_worklist_has(worklist, op))
    return;
  op->scratch = worklist->size;
  cn_vec_push(worklist, op);
}

/* Removes an op that is about to be freed, and marks it so that it is not added again meanwhile. */
static inline void cn_worklist_ban(CnOpVec *worklist, CnOp *op) {
  if (cn_worklist_has(worklist, op))
    worklist->data[op->scratch] = nullptr;
  op->scratch = UINT32_MAX;
}

static inline bool cn_worklist_is_banned(const CnOp *op) {
  return op->scratch == UINT32_MAX;
}

/* Takes the newest op, or returns nullptr. */
static inline CnOp *cn_worklist_pop(CnOpVec *worklist) {
  CnOp *op = nullptr;
  while (!op && worklist->size)
    op = cn_vec_pop(worklist);
  return op;
}

/* Reverses the entries from `start` on. */
static inline void cn_worklist_reverse(CnOpVec *worklist, uint32_t start) {
  for (uint32_t low = start, high = worklist->size; low < high--; low++) {
    CnOp *first = worklist->data[low];
    CnOp *last = worklist->data[high];
    worklist->data[low] = last;
    worklist->data[high] = first;
    if (first)
      first->scratch = high;
    if (last)
      last->scratch = low;
  }
}
