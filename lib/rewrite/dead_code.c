/* Unreachable blocks, and liveness: everything is dead until something live needs it. */
#include "rewrite/simplify_regions.h"

#include <cairn/control_flow.h>
#include <cairn/dominance.h>
#include <cairn/effects.h>

static bool erase_unreachable_in(CnRewriter *rewriter, CnRegion *region) {
  CN_LOCAL_VEC(CnBlockVec, dead);
  CN_FOR_EACH_BLOCK (block, region)
    if (!cn_block_is_reachable(block))
      cn_vec_push(&dead, block);
  cn_erase_blocks(rewriter, CN_SPAN(CnBlocks, dead));
  return dead.size;
}

bool cn_erase_unreachable_blocks(CnRewriter *rewriter, CnOp *root, bool local) {
  bool changed = false;
  for (CnOp *op = root; op; op = cn_next_in_scope(op, root, local))
    for (unsigned i = 0; i < cn_regions_in_scope(op, root, local); i++)
      changed |= erase_unreachable_in(rewriter, cn_op_region(op, i));
  return changed;
}

typedef struct Liveness {
  CnOp *root;
  CnMap live;         /* Ops, and the arguments of blocks other than entries. */
  CnValueVec pending; /* Needed, but not yet followed to what they need in turn. */
} Liveness;

/* Flags the operands that `op` only passes to a successor. Arguments that it feeds in a way that
 * cannot be edited are needed. */
static void find_forwarded(Liveness *liveness, CnOp *op, bool *forwarded) {
  const CnBranchMethods *branch = cn_op_interface(op, &cn_branch_interface);
  for (unsigned i = 0; i < cn_op_successor_count(op); i++) {
    CnValues arguments = cn_block_arguments(cn_op_successor(op, i));
    CnOperandRange passed = branch ? branch->successor_operands(op, i) : (CnOperandRange){};
    memset(forwarded + passed.first, true, passed.size);
    cn_append_values(&liveness->pending,
                     cn_values_slice(arguments, 0, arguments.size - passed.size));
  }
}

static void mark_op(Liveness *liveness, CnOp *op) {
  if (!cn_map_add(&liveness->live, op))
    return;
  CN_LOCAL_VEC(CnBoolVec, forwarded);
  cn_vec_resize(&forwarded, cn_op_operand_count(op));
  find_forwarded(liveness, op, forwarded.data);
  for (unsigned i = 0; i < forwarded.size; i++)
    if (!forwarded.data[i])
      cn_vec_push(&liveness->pending, cn_op_operand(op, i));
}

static void mark_argument(Liveness *liveness, CnValue *argument) {
  CnBlock *block = cn_value_block(argument);
  if (cn_block_is_entry(block) || !cn_map_add(&liveness->live, argument))
    return;
  for (CnUse *edge = cn_block_first_use(block); edge; edge = cn_use_next(edge)) {
    CnValue *passed =
        cn_branch_operand(cn_use_owner(edge), cn_use_index(edge), cn_value_index(argument));
    if (passed)
      cn_vec_push(&liveness->pending, passed);
  }
}

static void propagate(Liveness *liveness) {
  while (liveness->pending.size) {
    CnValue *value = cn_vec_pop(&liveness->pending);
    if (cn_value_is_argument(value))
      mark_argument(liveness, value);
    else
      mark_op(liveness, cn_value_defining_op(value));
  }
}

static bool flag_dead_arguments(const CnMap *kept, const CnBlock *block, CnBoolVec *dead) {
  bool any = false;
  dead->size = 0;
  CN_FOR_EACH_VALUE (argument, cn_block_arguments(block)) {
    cn_vec_push(dead, !cn_map_find(kept, argument));
    any |= cn_vec_last(dead);
  }
  return any;
}

void cn_apply_operand_edits(CnRewriter *rewriter, CnOperandEdits *edits) {
  cn_operand_edits_apply(edits);
  CN_FOR_EACH_ITEM (op, edits->ops)
    cn_notify_modified(rewriter, *op);
}

void cn_drop_incoming_operands(CnRewriter *rewriter, CnBlocks blocks, const CnMap *kept) {
  CN_LOCAL_OPERAND_EDITS(edits);
  CN_LOCAL_VEC(CnBoolVec, dead);
  CN_FOR_EACH_ITEM (block, blocks) {
    flag_dead_arguments(kept, *block, &dead);
    for (CnUse *edge = cn_block_first_use(*block); edge; edge = cn_use_next(edge)) {
      CnOp *op = cn_use_owner(edge);
      const CnBranchMethods *branch = cn_op_interface(op, &cn_branch_interface);
      CnOperandRange passed = branch->successor_operands(op, cn_use_index(edge));
      cn_operand_edits_erase(&edits, passed, dead.data + (dead.size - passed.size));
    }
  }
  cn_apply_operand_edits(rewriter, &edits);
}

void cn_erase_other_arguments(CnBlocks blocks, const CnMap *kept) {
  CN_LOCAL_VEC(CnBoolVec, dead);
  CN_FOR_EACH_ITEM (block, blocks) {
    flag_dead_arguments(kept, *block, &dead);
    cn_block_erase_arguments(*block, dead.data);
  }
}

typedef struct Dead {
  CnOpVec ops;       /* The outermost ones. */
  CnBlockVec blocks; /* Those that stay and have a dead argument. */
} Dead;

static void find_dead(const Liveness *liveness, bool local, Dead *dead) {
  CN_LOCAL_VEC(CnBoolVec, flags);
  CnOp *root = liveness->root;
  for (CnOp *op = cn_walk_next(root, root); op;) {
    CnBlock *block = cn_op_block(op);
    if (!cn_op_previous(op) && !cn_block_is_entry(block) &&
        flag_dead_arguments(&liveness->live, block, &flags))
      cn_vec_push(&dead->blocks, block);
    bool is_live = cn_map_find(&liveness->live, op);
    if (!is_live)
      cn_vec_push(&dead->ops, op);
    op = is_live ? cn_next_in_scope(op, root, local) : cn_walk_skip(op, root);
  }
}

/* All uses by dead things go first, since those may form cycles. */
static void erase_dead(CnRewriter *rewriter, const Liveness *liveness, const Dead *dead) {
  cn_drop_incoming_operands(rewriter, CN_SPAN(CnBlocks, dead->blocks), &liveness->live);
  CnBlock *limbo = cn_block_create(rewriter->context);
  CN_FOR_EACH_ITEM (op, dead->ops)
    cn_op_move(*op, limbo, nullptr);
  cn_erase_block(rewriter, limbo);
  cn_erase_other_arguments(CN_SPAN(CnBlocks, dead->blocks), &liveness->live);
}

bool cn_erase_dead_code(CnRewriter *rewriter, CnOp *root, bool local) {
  Liveness liveness = {root};
  for (CnOp *op = root; (op = cn_next_in_scope(op, root, local));)
    if (!cn_op_would_be_dead(op))
      mark_op(&liveness, op);
  propagate(&liveness);
  Dead dead = {};
  find_dead(&liveness, local, &dead);
  bool changed = dead.ops.size || dead.blocks.size;
  if (changed)
    erase_dead(rewriter, &liveness, &dead);
  cn_vec_free(&dead.ops);
  cn_vec_free(&dead.blocks);
  cn_map_free(&liveness.live);
  cn_vec_free(&liveness.pending);
  return changed;
}
