/* Where an op stands: its block, its ancestors and its order among its neighbours. */
#include "ir/layout.h"

#include <cairn/symbol.h>

/* Order numbers leave gaps, so that most insertions renumber nothing and the rest a few ops. */
enum { ORDER_STRIDE = 1024, MAX_RENUMBERED = 128 };

CnBlock *cn_op_block(const CnOp *op) {
  return op->block;
}

CnRegion *cn_op_parent_region(const CnOp *op) {
  return op->block ? op->block->region : nullptr;
}

CnOp *cn_op_parent(const CnOp *op) {
  CnRegion *region = cn_op_parent_region(op);
  return region ? region->op : nullptr;
}

CnOp *cn_op_next(const CnOp *op) {
  return op->next;
}

CnOp *cn_op_previous(const CnOp *op) {
  return op->previous;
}

CnOp *cn_op_parent_of_class(const CnOp *op, const CnOpClass *op_class) {
  CnOp *parent = cn_op_parent(op);
  while (parent && !cn_op_is(parent, op_class))
    parent = cn_op_parent(parent);
  return parent;
}

CnOp *cn_op_parent_with_trait(const CnOp *op, CnTraits traits) {
  CnOp *parent = cn_op_parent(op);
  while (parent && !cn_op_has_trait(parent, traits))
    parent = cn_op_parent(parent);
  return parent;
}

bool cn_op_contains(const CnOp *op, const CnOp *inner) {
  while (inner && inner != op)
    inner = cn_op_parent(inner);
  return inner;
}

static void spread_order(CnOp *first, uint32_t count, uint32_t after, uint32_t stride) {
  for (CnOp *op = first; count-- > 0; op = op->next)
    op->order = after += stride;
}

[[gnu::noinline]] static void renumber_block(CnBlock *block) {
  uint32_t count = 0;
  for (CnOp *op = block->first; op; op = op->next)
    count++;
  spread_order(block->first, count, 0, UINT32_MAX / 2 / count);
  block->ordered = true;
}

/* Numbers the new `op`, and as few ops after it as it takes to leave gaps that grow with their
 * count. Returns false if that takes too many. */
[[gnu::noinline]] static bool squeeze_order(CnOp *op, uint32_t after) {
  CnOp *bound = op->next;
  for (uint32_t count = 1; count <= MAX_RENUMBERED; count++, bound = bound->next) {
    uint32_t stride = ((bound ? bound->order : UINT32_MAX) - after) / (count + 1);
    if (stride >= count) {
      spread_order(op, count, after, bound ? stride : CN_MIN(stride, (uint32_t)ORDER_STRIDE));
      return true;
    }
    if (!bound)
      break;
  }
  return false;
}

static bool assign_order(CnOp *op) {
  uint32_t after = op->previous ? op->previous->order : 0;
  uint32_t gap = ((op->next ? op->next->order : UINT32_MAX) - after) / 2;
  op->order = after + (op->next ? gap : CN_MIN(gap, (uint32_t)ORDER_STRIDE));
  return gap || squeeze_order(op, after);
}

bool cn_op_is_before(const CnOp *op, const CnOp *other) {
  assert(op->block && op->block == other->block);
  if (CN_UNLIKELY(!op->block->ordered))
    renumber_block(op->block);
  return op->order < other->order;
}

void cn_op_detach(CnOp *op) {
  CnBlock *block = op->block;
  if (!block)
    return;
  if (cn_op_is_indexed(op))
    cn_symbol_index_remove(op, cn_symbol_name(op));
  if (op->successor_count)
    cn_region_edges_changed(block->region);
  *(op->previous ? &op->previous->next : &block->first) = op->next;
  *(op->next ? &op->next->previous : &block->last) = op->previous;
  op->next = op->previous = nullptr;
  op->block = nullptr;
}

void cn_op_move(CnOp *op, CnBlock *block, CnOp *before) {
  assert(!before || before->block == block);
  if (op == before)
    return;
  if (op->block)
    cn_op_detach(op);
  op->block = block;
  op->next = before;
  op->previous = before ? before->previous : block->last;
  *(op->previous ? &op->previous->next : &block->first) = op;
  *(before ? &before->previous : &block->last) = op;
  block->ordered = block->ordered && assign_order(op);
  if (op->successor_count)
    cn_region_edges_changed(block->region);
  if (cn_op_is_indexed(op))
    cn_symbol_index_add(op);
}
