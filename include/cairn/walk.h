/* Visiting every op within another, as plain loops that need no stack. */
#pragma once

#include <cairn/region.h>

CN_BEGIN_DECLS

/* The op after `op` when each op comes before those within it, or NULL at the end of `root`. */
CnOp *cn_walk_next(const CnOp *op, const CnOp *root);

/* Like cn_walk_next, but passes over the ops within `op`. */
CnOp *cn_walk_skip(const CnOp *op, const CnOp *root);

/* The first op, and the one after `op`, when each op comes after those within it. */
CnOp *cn_walk_first_post(const CnOp *root);
CnOp *cn_walk_next_post(const CnOp *op, const CnOp *root);

/* How many ops `root` is and contains, counting no further than `limit`. */
size_t cn_count_ops(const CnOp *root, size_t limit);

/* Loops over `root` and every op within it, outer ops first. */
#define CN_WALK_PRE(op, root)                                                                      \
  for (CnOp *op##_root = (root), *op = op##_root; op; op = cn_walk_next(op, op##_root))

/* Loops over every op within `root` and then `root`, inner ops first. The body may erase or replace
 * the current op. */
#define CN_WALK_POST(op, root)                                                                     \
  for (CnOp *op##_root = (root), *op = cn_walk_first_post(op##_root), *op##_next;                  \
       op && (op##_next = cn_walk_next_post(op, op##_root), true); op = op##_next)

CN_END_DECLS
