/* Blocks. The changes here tell no listener; inside a pattern use <cairn/rewriter.h>. */
#pragma once

#include <cairn/op.h>

CN_BEGIN_DECLS

/* Makes a detached block with no arguments. */
CnBlock *cn_block_create(CnContext *context);

/* Detaches and frees the block and its ops. Nothing outside may still use it or its values. */
void cn_block_erase(CnBlock *block);

/* Puts `block`, detached or not, into `region` before `before`, or at the end for nullptr. */
void cn_block_move(CnBlock *block, CnRegion *region, CnBlock *before);

/* Moves `first` and the ops after it to a new block, placed next. nullptr moves no op. */
CnBlock *cn_block_split(CnBlock *block, CnOp *first);

CnContext *cn_block_context(const CnBlock *block);

/* Each of these is nullptr where there is none. */
CnRegion *cn_block_region(const CnBlock *block);
CnOp *cn_block_parent_op(const CnBlock *block);
CnBlock *cn_block_next(const CnBlock *block);
CnBlock *cn_block_previous(const CnBlock *block);
CnOp *cn_block_first_op(const CnBlock *block);
CnOp *cn_block_last_op(const CnBlock *block);

/* The last op if it is or might be a terminator, otherwise nullptr. */
CnOp *cn_block_terminator(const CnBlock *block);

bool cn_block_is_entry(const CnBlock *block);

/* The op of `block` that is or contains `op`, or nullptr. */
CnOp *cn_block_ancestor_of(const CnBlock *block, const CnOp *op);

unsigned cn_block_argument_count(const CnBlock *block);
CnValue *cn_block_argument(const CnBlock *block, unsigned index);
CnValues cn_block_arguments(const CnBlock *block);
CnTypes cn_block_argument_types(const CnBlock *block);
CnValue *cn_block_add_argument(CnBlock *block, CnType *type, CnLoc loc);
CnValue *cn_block_insert_argument(CnBlock *block, unsigned index, CnType *type, CnLoc loc);

/* Erases an unused argument. */
void cn_block_erase_argument(CnBlock *block, unsigned index);

/* Erases the unused arguments whose flag in `erase` is set, in one pass. */
void cn_block_erase_arguments(CnBlock *block, const bool *erase);

/* The newest edge into the block, or nullptr. Its owner is the branch; see <cairn/value.h>. */
CnUse *cn_block_first_use(const CnBlock *block);

/* The block that the only edge into `block` comes from, or nullptr. */
CnBlock *cn_block_single_predecessor(const CnBlock *block);

/* The block that all edges into `block` come from, or nullptr. */
CnBlock *cn_block_unique_predecessor(const CnBlock *block);

/* Loops over the ops of `block`. */
#define CN_FOR_EACH_OP(op, block) for (CnOp *op = cn_block_first_op(block); op; op = cn_op_next(op))

/* Like CN_FOR_EACH_OP, but the body may move or erase the current op. */
#define CN_FOR_EACH_OP_SAFE(op, block)                                                             \
  for (CnOp *op = cn_block_first_op(block), *op##_next; op && (op##_next = cn_op_next(op), true);  \
       op = op##_next)

CN_END_DECLS
