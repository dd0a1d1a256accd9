/* Changes that a listener hears of. */
#include <cairn/rewriter.h>
#include <cairn/walk.h>

void cn_notify_modified(CnRewriter *rewriter, CnOp *op) {
  CN_NOTIFY(rewriter->listener, op_modified, op);
}

static void notify_inserted(CnRewriter *rewriter, CnOp *op) {
  CN_NOTIFY(rewriter->listener, op_inserted, op);
}

static void notify_erased(CnRewriter *rewriter, CnOp *op) {
  if (rewriter->listener)
    CN_WALK_POST (inner, op)
      CN_NOTIFY(rewriter->listener, op_erased, inner);
}

bool cn_decline(CnRewriter *rewriter, const char *reason) {
  CN_NOTIFY(rewriter->listener, pattern_declined, rewriter->pattern, reason);
  return false;
}

void cn_set_operand(CnRewriter *rewriter, CnOp *op, unsigned index, CnValue *value) {
  cn_op_set_operand(op, index, value);
  cn_notify_modified(rewriter, op);
}

void cn_replace_uses_except(CnRewriter *rewriter, CnValue *value, CnValue *replacement,
                            const CnOp *except) {
  if (value == replacement)
    return;
  CN_FOR_EACH_USE_SAFE (use, value) {
    if (cn_use_owner(use) == except)
      continue;
    assert(replacement && "a used value needs a replacement");
    cn_use_set(use, replacement);
    cn_notify_modified(rewriter, cn_use_owner(use));
  }
}

void cn_replace_uses(CnRewriter *rewriter, CnValue *value, CnValue *replacement) {
  cn_replace_uses_except(rewriter, value, replacement, nullptr);
}

static void slide_past(CnRewriter *rewriter, const CnOp *op) {
  if (rewriter->before == op)
    rewriter->before = cn_op_next(op);
}

void cn_erase_op(CnRewriter *rewriter, CnOp *op) {
  notify_erased(rewriter, op);
  slide_past(rewriter, op);
  cn_op_erase(op);
}

void cn_replace_op(CnRewriter *rewriter, CnOp *op, CnValues values) {
  assert(values.size == cn_op_result_count(op));
  CN_NOTIFY(rewriter->listener, op_replaced, op, values);
  for (uint32_t i = 0; i < values.size; i++)
    cn_replace_uses(rewriter, cn_op_result(op, i), cn_value_at(values, i));
  /* In a cycle of a graph region or of unreachable code, an op may be given its own result. */
  if (!cn_op_is_used(op))
    cn_erase_op(rewriter, op);
}

void cn_replace_op_with_value(CnRewriter *rewriter, CnOp *op, CnValue *value) {
  cn_replace_op(rewriter, op, cn_values(&value, 1));
}

void cn_replace_op_with_op(CnRewriter *rewriter, CnOp *op, CnOp *replacement) {
  cn_replace_op(rewriter, op, cn_op_results(replacement));
}

void cn_erase_blocks(CnRewriter *rewriter, CnBlocks blocks) {
  CN_FOR_EACH_ITEM (block, blocks)
    for (CnOp *op = cn_block_last_op(*block); op; op = cn_op_previous(op))
      notify_erased(rewriter, op);
  CN_FOR_EACH_ITEM (block, blocks)
    CN_FOR_EACH_OP (op, *block)
      cn_op_drop_references(op);
  CN_FOR_EACH_ITEM (block, blocks) {
    if (rewriter->block == *block)
      cn_insert_at_end(rewriter, nullptr);
    cn_block_erase(*block);
  }
}

void cn_erase_block(CnRewriter *rewriter, CnBlock *block) {
  cn_erase_blocks(rewriter, (CnBlocks){&block, 1});
}

void cn_move_op(CnRewriter *rewriter, CnOp *op, CnBlock *block, CnOp *before) {
  slide_past(rewriter, op);
  cn_op_move(op, block, before);
  notify_inserted(rewriter, op);
}

/* Moves `first` and the ops after it. An insertion point among them, or at their end, goes too. */
static void move_tail(CnRewriter *rewriter, CnBlock *source, CnOp *first, CnBlock *block,
                      CnOp *before) {
  if (rewriter->block == source && !rewriter->before && first) {
    rewriter->block = block;
    rewriter->before = before;
  }
  for (CnOp *op = first, *next; op; op = next) {
    next = cn_op_next(op);
    cn_op_move(op, block, before);
    if (rewriter->before == op)
      rewriter->block = block;
    notify_inserted(rewriter, op);
  }
}

void cn_inline_block(CnRewriter *rewriter, CnBlock *source, CnBlock *block, CnOp *before,
                     CnValues arguments) {
  assert(!cn_block_first_use(source) && arguments.size == cn_block_argument_count(source));
  for (uint32_t i = 0; i < arguments.size; i++)
    cn_replace_uses(rewriter, cn_block_argument(source, i), cn_value_at(arguments, i));
  move_tail(rewriter, source, cn_block_first_op(source), block, before);
  cn_erase_block(rewriter, source);
}

void cn_replace_op_with_block(CnRewriter *rewriter, CnOp *op, CnBlock *source, CnValues arguments) {
  CnOp *terminator = cn_block_last_op(source);
  cn_inline_block(rewriter, source, cn_op_block(op), op, arguments);
  cn_replace_op(rewriter, op, cn_op_operands(terminator));
  cn_erase_op(rewriter, terminator);
}

void cn_inline_region(CnRewriter *rewriter, CnRegion *source, CnRegion *region, CnBlock *before) {
  cn_region_take_blocks(region, before, source);
}

CnBlock *cn_split_block(CnRewriter *rewriter, CnBlock *block, CnOp *first) {
  CnBlock *rest = cn_block_split(block, nullptr);
  move_tail(rewriter, block, first, rest, nullptr);
  return rest;
}
