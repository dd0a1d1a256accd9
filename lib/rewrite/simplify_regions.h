/* Clean-ups of control flow within an op. With `local` they leave the isolated ops within it alone.
 * Each returns whether it changed anything. */
#pragma once

#include "ir/operand_edits.h"

#include <cairn/rewriter.h>
#include <cairn/walk.h>

/* The next op of a pre-order walk of `root`. */
static inline CnOp *cn_next_in_scope(const CnOp *op, const CnOp *root, bool local) {
  return local ? cn_walk_next_local(op, root) : cn_walk_next(op, root);
}

/* How many regions of `op`, which that walk has reached, it covers. */
static inline unsigned cn_regions_in_scope(const CnOp *op, const CnOp *root, bool local) {
  return local && op != root && cn_op_is_isolated(op) ? 0 : cn_op_region_count(op);
}

/* Erases the blocks that no path reaches. */
bool cn_erase_unreachable_blocks(CnRewriter *rewriter, CnOp *root, bool local);

/* Erases the ops and block arguments that nothing with an effect needs, cycles included. */
bool cn_erase_dead_code(CnRewriter *rewriter, CnOp *root, bool local);

/* Merges blocks that differ only in their operands, and drops the block arguments that receive the
 * same value on every edge. */
bool cn_merge_blocks(CnRewriter *rewriter, CnOp *root, bool local);

/* Stops every edge into `blocks` from passing the arguments that are not in the set `kept`. The
 * edges must come from branches that forward those arguments. */
void cn_drop_incoming_operands(CnRewriter *rewriter, CnBlocks blocks, const CnMap *kept);

/* Erases the arguments of `blocks` that are not in the set `kept`. */
void cn_erase_other_arguments(CnBlocks blocks, const CnMap *kept);

/* Applies `edits` and tells the rewriter's listeners. */
void cn_apply_operand_edits(CnRewriter *rewriter, CnOperandEdits *edits);
