/* Visiting every op within another, as plain loops that need no stack. */
#pragma once

#include <cairn/op_head.h>
#include <cairn/region.h>

CN_BEGIN_DECLS

/* The general case of cn_walk_next. */
CnOp *cn_walk_across_blocks(const CnOp *op, const CnOp *root);

/* The op after `op` when each op comes before those within it, or nullptr at the end of `root`. */
static inline CnOp *cn_walk_next(const CnOp *op, const CnOp *root) {
  const CnOpHead *head = cn_op_head(op);
  cn_prefetch_ahead(op);
  return !head->region_count && head->next && op != root ? head->next
                                                         : cn_walk_across_blocks(op, root);
}

/* Like cn_walk_next, but passes over the ops within `op`. */
CnOp *cn_walk_skip(const CnOp *op, const CnOp *root);

/* The first op, and the one after `op`, when each op comes after those within it. */
CnOp *cn_walk_first_post(const CnOp *root);
CnOp *cn_walk_next_post(const CnOp *op, const CnOp *root);

/* How many ops `root` is and contains, counting no further than `limit`. */
size_t cn_count_ops(const CnOp *root, size_t limit);

/* The `work` of a cn_parallel_for over the parts of `root`; costs nothing if no thread is free. */
size_t cn_parallel_work(const CnOp *root);

/* Whether `op` has regions and is isolated from above, so that a thread can have it to itself. */
bool cn_op_is_isolated(const CnOp *op);

/* Like cn_walk_next, but passes over the ops within an isolated op other than `root`. */
CnOp *cn_walk_next_local(const CnOp *op, const CnOp *root);

/* Calls `task` on each outermost isolated op within `root`, on threads if `parallel` and that pays.
 * Returns whether all calls succeeded. */
CN_CHECKED bool cn_for_each_isolated(CnOp *root, bool parallel, bool (*task)(CnOp *op, void *data),
                                     void *data);

/* Loops over `root` and every op within it, outer ops first. */
#define CN_WALK_PRE(op, root)                                                                      \
  for (CnOp *op##_root = (root), *op = op##_root; op; op = cn_walk_next(op, op##_root))

/* Loops over every op within `root` and then `root`, inner ops first. The body may erase or replace
 * the current op. */
#define CN_WALK_POST(op, root)                                                                     \
  for (CnOp *op##_root = (root), *op = cn_walk_first_post(op##_root), *op##_next;                  \
       op && (op##_next = cn_walk_next_post(op, op##_root), true); op = op##_next)

CN_END_DECLS
