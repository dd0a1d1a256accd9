/* Walks that find their way by the IR's own links. */
#include "ir/layout.h"

#include <cairn/context.h>
#include <cairn/walk.h>

/* The first op of `owner` in `block` or a later one of `region`, or in a later region. It stays out
 * of line so that the usual step, to the next op of a block, is small enough to go inline. */
static __attribute__((noinline)) CnOp *first_op_from(const CnOp *owner, const CnRegion *region,
                                                     const CnBlock *block) {
  const CnRegion *end = cn_op_region_array(owner) + owner->region_count;
  for (;;) {
    for (; block; block = block->next)
      if (block->first)
        return block->first;
    if (++region == end)
      return nullptr;
    block = region->first;
  }
}

static inline CnOp *first_child(const CnOp *op) {
  if (!op->region_count)
    return nullptr;
  const CnRegion *region = cn_op_region_array(op);
  return first_op_from(op, region, region->first);
}

static inline CnOp *next_sibling(const CnOp *op) {
  cn_prefetch_ahead(op);
  if (op->next)
    return op->next;
  const CnRegion *region = op->block->region;
  return first_op_from(region->op, region, op->block->next);
}

[[gnu::noinline]] static CnOp *skip_out_of_block(const CnOp *op, const CnOp *root) {
  for (; op != root; op = op->block->region->op) {
    CnOp *sibling = next_sibling(op);
    if (sibling)
      return sibling;
  }
  return nullptr;
}

CnOp *cn_walk_skip(const CnOp *op, const CnOp *root) {
  cn_prefetch_ahead(op);
  return op->next && op != root ? op->next : skip_out_of_block(op, root);
}

[[gnu::noinline]] CnOp *cn_walk_across_blocks(const CnOp *op, const CnOp *root) {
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
    return nullptr;
  CnOp *sibling = next_sibling(op);
  return sibling ? cn_walk_first_post(sibling) : op->block->region->op;
}

size_t cn_count_ops(const CnOp *root, size_t limit) {
  size_t count = 0;
  for (const CnOp *op = root; op && count < limit; op = cn_walk_next(op, root))
    count++;
  return count;
}

size_t cn_parallel_work(const CnOp *root) {
  return cn_context_threads(root->def->context) > 1 ? cn_count_ops(root, CN_PARALLEL_WORK) : 0;
}

bool cn_op_is_isolated(const CnOp *op) {
  return op->region_count && (op->def->traits & CN_TRAIT_ISOLATED_FROM_ABOVE);
}

CnOp *cn_walk_next_local(const CnOp *op, const CnOp *root) {
  bool enters = op->region_count && (op == root || !cn_op_is_isolated(op));
  return enters ? cn_walk_across_blocks(op, root) : cn_walk_skip(op, root);
}

typedef struct IsolatedLoop {
  CnOp *const *ops;
  bool (*task)(CnOp *op, void *data);
  void *data;
} IsolatedLoop;

static bool run_isolated(void *data, size_t index) {
  const IsolatedLoop *loop = data;
  return loop->task(loop->ops[index], loop->data);
}

bool cn_for_each_isolated(CnOp *root, bool parallel, bool (*task)(CnOp *op, void *data),
                          void *data) {
  CN_LOCAL_VEC(CnOpVec, ops);
  for (CnOp *op = root; (op = cn_walk_next_local(op, root));)
    if (cn_op_is_isolated(op))
      cn_vec_push(&ops, op);
  size_t work = parallel && ops.size > 1 ? cn_parallel_work(root) : 0;
  return cn_parallel_for(root->def->context, ops.size, work, true, run_isolated,
                         &(IsolatedLoop){ops.data, task, data});
}
