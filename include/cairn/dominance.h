/* Dominance. A region's tree is built on the first query and kept until its edges change, so each
 * query costs only the difference in nesting. A block that cannot be reached is dominated by every
 * block of its region. */
#pragma once

#include <cairn/region.h>

CN_BEGIN_DECLS

/* Whether `block` is `other` or every path to `other`, at any depth, passes through it. */
bool cn_block_dominates(const CnBlock *block, const CnBlock *other);

/* Whether `op` runs before `other` on every path, or contains it. False if they are the same op,
 * unless that lies in a graph region. */
bool cn_op_dominates(const CnOp *op, const CnOp *other);

/* Whether `user` may have `value` as an operand. */
bool cn_value_dominates(const CnValue *value, const CnOp *user);

/* Whether a path leads from the entry of its region to `block`. */
bool cn_block_is_reachable(const CnBlock *block);

/* The immediate dominator; nullptr for the entry and for a block that cannot be reached. */
CnBlock *cn_block_dominator(const CnBlock *block);

/* Appends the reachable blocks in a pre-order of the dominator tree. */
void cn_region_dominance_order(const CnRegion *region, CnBlockVec *blocks);

CN_END_DECLS
