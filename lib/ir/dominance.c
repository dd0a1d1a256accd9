/* Dominance queries across nested regions. */
#include "ir/dominator_tree.h"

#include <cairn/dominance.h>

bool cn_block_is_reachable(const CnBlock *block) {
  if (!block->region || block->region->first == block)
    return true;
  cn_dominator_tree(block->region);
  return block->dominance_index != CN_UNREACHABLE;
}

/* The blocks are different and share a region. */
static bool dominates_sibling(const CnBlock *block, const CnBlock *other) {
  if (block->region->first == block)
    return true;
  const CnDominatorTree *tree = cn_dominator_tree(block->region);
  uint32_t place = block->dominance_index;
  uint32_t other_place = other->dominance_index;
  return other_place == CN_UNREACHABLE ||
         (place < other_place && other_place < tree->nodes[place].end);
}

bool cn_block_dominates(const CnBlock *block, const CnBlock *other) {
  while (other && other != block && (!other->region || other->region != block->region)) {
    CnOp *parent = cn_block_parent_op(other);
    other = parent ? parent->block : nullptr;
  }
  return other && (other == block || dominates_sibling(block, other));
}

static bool precedes(const CnOp *op, const CnOp *other, bool containing_counts) {
  const CnBlock *block = op->block;
  if (!block)
    return containing_counts && op != other && cn_op_contains(op, other);
  const CnOp *peer = other;
  while (peer && peer->block != block &&
         (!block->region || cn_op_parent_region(peer) != block->region))
    peer = cn_op_parent(peer);
  if (!peer)
    return false;
  if (peer->block != block)
    return dominates_sibling(block, peer->block);
  return cn_op_is_before(op, peer) || (containing_counts && peer == op && op != other) ||
         (block->region && !cn_region_has_dominance(block->region));
}

bool cn_op_dominates(const CnOp *op, const CnOp *other) {
  return precedes(op, other, true);
}

bool cn_value_dominates(const CnValue *value, const CnOp *user) {
  const CnOp *definition = cn_value_defining_op(value);
  return definition ? precedes(definition, user, false)
                    : cn_block_dominates(cn_value_block(value), user->block);
}

CnBlock *cn_block_dominator(const CnBlock *block) {
  if (!block->region || cn_block_is_entry(block) || !cn_block_is_reachable(block))
    return nullptr;
  const CnDominatorNode *nodes = cn_dominator_tree(block->region)->nodes;
  return nodes[nodes[block->dominance_index].parent].block;
}

void cn_region_dominance_order(const CnRegion *region, CnBlockVec *blocks) {
  if (cn_region_is_empty(region))
    return;
  const CnDominatorTree *tree = cn_dominator_tree((CnRegion *)region);
  for (uint32_t i = 0; i < tree->size; i++)
    cn_vec_push(blocks, tree->nodes[i].block);
}
