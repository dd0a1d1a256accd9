/* Walks that find their way by the IR's own links. */
#include "ir/layout.h"

#include <cairn/walk.h>

/* The first op of `owner` in `block` or a later one of `region`, or in a later region. */
static CnOp *first_op_from(const CnOp *owner, const CnRegion *region, const CnBlock *block) {
  const CnRegion *end = cn_op_region_array(owner) + owner->region_count;
  for (;;) {
    for (; block; block = block->next)
      if (block->first)
        return block->first;
    if (++region == end)
      return NULL;
    block = region->first;
  }
}

static CnOp *first_child(const CnOp *op) {
  if (!op->region_count)
    return NULL;
  const CnRegion *region = cn_op_region_array(op);
  return first_op_from(op, region, region->first);
}

static CnOp *next_sibling(const CnOp *op) {
  if (op->next)
    return op->next;
  const CnRegion *region = op->block->region;
  return first_op_from(region->op, region, op->block->next);
}

CnOp *cn_walk_skip(const CnOp *op, const CnOp *root) {
  for (; op != root; op = op->block->region->op) {
    CnOp *sibling = next_sibling(op);
    if (sibling)
      return sibling;
  }
  return NULL;
}

CnOp *cn_walk_next(const CnOp *op, const CnOp *root) {
  CnOp *child = first_child(op);
  return child ? child : cn_walk_skip(op, root);
}

CnOp *cn_walk_first_post(const CnOp *root) {
  for (CnOp *child; (child = first_child(root));)
    root = child;
  return (CnOp *)root;
}

CnOp *cn_walk_next_post(const CnOp *op, const CnOp *root) {
  if (op == root)
    return NULL;
  CnOp *sibling = next_sibling(op);
  return sibling ? cn_walk_first_post(sibling) : op->block->region->op;
}

size_t cn_count_ops(const CnOp *root, size_t limit) {
  size_t count = 0;
  for (const CnOp *op = root; op && count < limit; op = cn_walk_next(op, root))
    count++;
  return count;
}
