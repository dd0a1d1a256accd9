/* Changes to existing IR that tell the rewriter's listener. An insertion point at an op that is
 * erased or moved slides to the next op. */
#pragma once

#include <cairn/builder.h>

CN_BEGIN_DECLS

/* Gives the uses of the results of `op` to `values` and erases it. A nullptr stands for a result
 * that has no use. */
void cn_replace_op(CnRewriter *rewriter, CnOp *op, CnValues values);
void cn_replace_op_with_value(CnRewriter *rewriter, CnOp *op, CnValue *value);
void cn_replace_op_with_op(CnRewriter *rewriter, CnOp *op, CnOp *replacement);

/* Erases `op`, whose results are unused, and all within it. */
void cn_erase_op(CnRewriter *rewriter, CnOp *op);

/* Erases `block` and its ops. Nothing outside may still use it or its values. */
void cn_erase_block(CnRewriter *rewriter, CnBlock *block);

/* Erases blocks that may refer to each other, but that nothing else uses. */
void cn_erase_blocks(CnRewriter *rewriter, CnBlocks blocks);

/* Gives the uses of `value` to `replacement`. */
void cn_replace_uses(CnRewriter *rewriter, CnValue *value, CnValue *replacement);

/* Like cn_replace_uses, but leaves the operands of `except`. */
void cn_replace_uses_except(CnRewriter *rewriter, CnValue *value, CnValue *replacement,
                            const CnOp *except);

/* Sets one operand. */
void cn_set_operand(CnRewriter *rewriter, CnOp *op, unsigned index, CnValue *value);

/* Reports that `op` was changed directly. */
void cn_notify_modified(CnRewriter *rewriter, CnOp *op);

/* Moves `op` into `block` before `before`, or to the end for nullptr. */
void cn_move_op(CnRewriter *rewriter, CnOp *op, CnBlock *block, CnOp *before);

/* Replaces the arguments of `source` with `arguments`, moves its ops into `block` before `before`,
 * or to the end for nullptr, and erases it. No edge may lead to `source`. */
void cn_inline_block(CnRewriter *rewriter, CnBlock *source, CnBlock *block, CnOp *before,
                     CnValues arguments);

/* Inlines `source` before `op` and replaces `op` with the operands of the block's terminator. */
void cn_replace_op_with_block(CnRewriter *rewriter, CnOp *op, CnBlock *source, CnValues arguments);

/* Moves all blocks of `source` into `region` before `before`, or to the end for nullptr. */
void cn_inline_region(CnRewriter *rewriter, CnRegion *source, CnRegion *region, CnBlock *before);

/* Moves `first` and the ops after it to a new block, placed next. nullptr moves no op. */
CnBlock *cn_split_block(CnRewriter *rewriter, CnBlock *block, CnOp *first);

/* Says why the running pattern does not apply, for tracing, and returns false. */
bool cn_decline(CnRewriter *rewriter, const char *reason);

CN_END_DECLS
