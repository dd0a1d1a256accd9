/* Merges blocks that differ only in operands from outside, which become arguments. */
#include "rewrite/simplify_regions.h"

#include <cairn/control_flow.h>
#include <cairn/equivalence.h>
#include <cairn/map.h>

/* Blocks that can all become the first. */
typedef struct Cluster {
  CnBlockVec blocks;
  CnBoolVec differs; /* Per operand of each op in turn: whether the blocks disagree on it. */
} Cluster;

typedef struct Candidate {
  CnBlock *block;
  CnBoolVec *differs; /* Receives the comparison with a cluster's first block. */
} Candidate;

static bool edges_are_editable(const CnBlock *block) {
  for (CnUse *edge = cn_block_first_use(block); edge; edge = cn_use_next(edge))
    if (!cn_op_interface(cn_use_owner(edge), &cn_branch_interface))
      return false;
  return true;
}

static bool stay_within(CnValues values, const CnBlock *block) {
  CN_FOR_EACH_VALUE (value, values)
    CN_FOR_EACH_USE (use, value)
      if (cn_op_block(cn_use_owner(use)) != block)
        return false;
  return true;
}

static bool can_merge(const CnBlock *block) {
  if (cn_block_is_entry(block) || !stay_within(cn_block_arguments(block), block))
    return false;
  CN_FOR_EACH_OP (op, block) {
    if (cn_walk_next(op, op) || !stay_within(cn_op_results(op), block))
      return false;
  }
  return true;
}

static uint64_t hash_block(const CnBlock *block) {
  uint64_t hash = cn_block_argument_count(block);
  CN_FOR_EACH_OP (op, block) {
    hash = cn_hash_mix(hash, cn_op_hash_alike(op));
    for (unsigned i = 0; i < cn_op_successor_count(op); i++)
      hash = cn_hash_mix(hash, (uintptr_t)cn_op_successor(op, i));
  }
  return hash;
}

/* A branch's own result cannot be passed along that branch's edge. */
static bool can_be_passed(const CnValue *value, const CnBlock *block) {
  CnOp *definition = cn_value_defining_op(value);
  return cn_value_block(value) != block && !(definition && cn_op_successor_count(definition));
}

static bool compare_ops(const CnOp *op, const CnOp *twin, CnMap *twins, CnBoolVec *differs) {
  if (!cn_ops_alike(op, twin))
    return false;
  for (unsigned i = 0; i < cn_op_successor_count(op); i++)
    if (cn_op_successor(op, i) != cn_op_successor(twin, i))
      return false;
  for (unsigned i = 0; i < cn_op_operand_count(op); i++) {
    CnValue *mine = cn_op_operand(op, i);
    CnValue *theirs = cn_op_operand(twin, i);
    bool same = cn_mapped_value(twins, mine) == theirs;
    if (!same &&
        (cn_value_type(mine) != cn_value_type(theirs) || !can_be_passed(mine, cn_op_block(op)) ||
         !can_be_passed(theirs, cn_op_block(twin))))
      return false;
    cn_vec_push(differs, !same);
  }
  cn_map_values(twins, cn_op_results(op), cn_op_results(twin));
  return true;
}

static bool joins_cluster(const void *item, const void *probe) {
  const CnBlock *leader = ((const Cluster *)item)->blocks.data[0];
  const Candidate *candidate = probe;
  if (!cn_types_equal(cn_block_argument_types(leader), cn_block_argument_types(candidate->block)))
    return false;
  CN_LOCAL_MAP(twins);
  cn_map_values(&twins, cn_block_arguments(leader), cn_block_arguments(candidate->block));
  candidate->differs->size = 0;
  const CnOp *op = cn_block_first_op(leader);
  const CnOp *twin = cn_block_first_op(candidate->block);
  while (op && twin && compare_ops(op, twin, &twins, candidate->differs)) {
    op = cn_op_next(op);
    twin = cn_op_next(twin);
  }
  return !op && !twin;
}

typedef CN_VEC(CnUse *) UseVec;

static void collect_differing_uses(const Cluster *cluster, const CnBlock *block, UseVec *uses) {
  const bool *differs = cluster->differs.data;
  CN_FOR_EACH_OP (op, block)
    for (unsigned i = 0; i < cn_op_operand_count(op); i++)
      if (*differs++)
        cn_vec_push(uses, cn_op_use(op, i));
}

/* Sends the edges into `block` to the leader, passing along the operands in which it differs. */
static void redirect(CnRewriter *rewriter, const Cluster *cluster, CnBlock *block,
                     CnOperandEdits *edits) {
  CN_LOCAL_VEC(UseVec, uses);
  CN_LOCAL_VEC(CnValueVec, extra);
  collect_differing_uses(cluster, block, &uses);
  CN_FOR_EACH_ITEM (use, uses)
    cn_vec_push(&extra, cn_use_value(*use));
  for (CnUse *edge = cn_block_first_use(block), *next; edge; edge = next) {
    next = cn_use_next(edge);
    CnOp *op = cn_use_owner(edge);
    const CnBranchMethods *branch = cn_op_interface(op, &cn_branch_interface);
    if (extra.size) {
      CnOperandRange passed = branch->successor_operands(op, cn_use_index(edge));
      cn_operand_edits_add(edits, cn_operand_range_slice(passed, passed.size, 0),
                           cn_values_of(&extra));
    }
    if (block != cluster->blocks.data[0])
      cn_op_set_successor(op, cn_use_index(edge), cluster->blocks.data[0]);
    cn_notify_modified(rewriter, op);
  }
}

/* New arguments need edges that can pass them, and that come from outside the cluster. */
static bool can_take_arguments(const Cluster *cluster) {
  CN_FOR_EACH_ITEM (block, cluster->blocks) {
    const CnOp *last = cn_block_last_op(cluster->blocks.data[0]);
    for (unsigned i = 0; i < cn_op_successor_count(last); i++)
      if (cn_op_successor(last, i) == *block)
        return false;
    if (!edges_are_editable(*block))
      return false;
  }
  return true;
}

static bool merge_cluster(CnRewriter *rewriter, const Cluster *cluster, CnOperandEdits *edits) {
  if (cluster->blocks.size < 2)
    return false;
  CnBlock *leader = cluster->blocks.data[0];
  CN_LOCAL_VEC(UseVec, uses);
  collect_differing_uses(cluster, leader, &uses);
  if (uses.size && !can_take_arguments(cluster))
    return false;
  CN_FOR_EACH_ITEM (block, cluster->blocks)
    redirect(rewriter, cluster, *block, edits);
  CN_FOR_EACH_ITEM (use, uses) {
    CnValue *old = cn_use_value(*use);
    cn_use_set(*use, cn_block_add_argument(leader, cn_value_type(old), cn_value_loc(old)));
    cn_notify_modified(rewriter, cn_use_owner(*use));
  }
  cn_erase_blocks(rewriter, (CnBlocks){cluster->blocks.data + 1, cluster->blocks.size - 1});
  return true;
}

typedef CN_VEC(Cluster *) ClusterVec;

static void find_clusters(const CnRegion *region, CnArena *arena, ClusterVec *clusters) {
  CN_CLEANUP(cn_table_free) CnTable by_shape = {};
  CN_LOCAL_VEC(CnBoolVec, differs);
  CN_FOR_EACH_BLOCK (block, region) {
    if (!can_merge(block))
      continue;
    uint64_t hash = hash_block(block);
    Cluster *cluster = cn_table_find(&by_shape, hash, joins_cluster, &(Candidate){block, &differs});
    if (!cluster) {
      cluster = CN_NEW(arena, Cluster);
      cn_table_insert(&by_shape, hash, cluster);
      cn_vec_push(clusters, cluster);
      differs.size = 0;
    }
    cn_vec_push(&cluster->blocks, block);
    cn_vec_resize(&cluster->differs, differs.size);
    for (uint32_t i = 0; i < differs.size; i++)
      cluster->differs.data[i] |= differs.data[i];
  }
}

/* A merge edits the branches that lead to its blocks, so their clusters wait for the next round. */
static bool is_stale(const Cluster *cluster, const CnMap *edited) {
  CN_FOR_EACH_ITEM (block, cluster->blocks)
    if (cn_map_find(edited, *block))
      return true;
  return false;
}

static bool merge_round(CnRewriter *rewriter, const CnRegion *region) {
  CN_LOCAL_ARENA(arena);
  CN_LOCAL_VEC(ClusterVec, clusters);
  CN_LOCAL_MAP(edited);
  CN_LOCAL_OPERAND_EDITS(edits);
  find_clusters(region, &arena, &clusters);
  bool changed = false;
  CN_FOR_EACH_ITEM (cluster, clusters) {
    if (!is_stale(*cluster, &edited) && merge_cluster(rewriter, *cluster, &edits)) {
      changed = true;
      for (CnUse *edge = cn_block_first_use((*cluster)->blocks.data[0]); edge;
           edge = cn_use_next(edge))
        cn_map_add(&edited, cn_op_block(cn_use_owner(edge)));
    }
    cn_vec_free(&(*cluster)->blocks);
    cn_vec_free(&(*cluster)->differs);
  }
  cn_apply_operand_edits(rewriter, &edits);
  return changed;
}

/* What stands for `value` once the arguments in `equals` are gone. Shortens the way there. */
static CnValue *resolve(CnMap *equals, CnValue *value) {
  CnValue *last = value;
  for (CnValue *next; (next = cn_map_get(equals, last));)
    last = next;
  for (CnValue *next; value != last; value = next) {
    next = cn_map_get(equals, value);
    cn_map_put(equals, value, last);
  }
  return last;
}

/* The value that every edge passes for `argument`, or nullptr. */
static CnValue *common_incoming(CnMap *equals, const CnValue *argument) {
  CnValue *common = nullptr;
  for (CnUse *edge = cn_block_first_use(cn_value_block(argument)); edge; edge = cn_use_next(edge)) {
    CnValue *passed =
        cn_branch_operand(cn_use_owner(edge), cn_use_index(edge), cn_value_index(argument));
    passed = passed ? resolve(equals, passed) : nullptr;
    if (!passed || (common && passed != common))
      return nullptr;
    common = passed;
  }
  return common == argument ? nullptr : common;
}

/* Adds each argument of `block` to `equals` or to `kept`. Returns whether any is in the former. */
static bool sort_arguments(const CnBlock *block, CnMap *equals, CnMap *kept) {
  uint32_t before = equals->size;
  CN_FOR_EACH_VALUE (argument, cn_block_arguments(block)) {
    CnValue *common = common_incoming(equals, argument);
    cn_map_put(common ? equals : kept, argument, common);
  }
  return equals->size != before;
}

/* Uses move only at the end, and so only once, in whatever order a chain of blocks stands. */
static bool drop_redundant_arguments(CnRewriter *rewriter, const CnRegion *region) {
  CN_LOCAL_VEC(CnBlockVec, blocks);
  CN_LOCAL_MAP(equals);
  CN_LOCAL_MAP(kept);
  CN_FOR_EACH_BLOCK (block, region)
    if (!cn_block_is_entry(block) && sort_arguments(block, &equals, &kept))
      cn_vec_push(&blocks, block);
  CN_FOR_EACH_ITEM (block, blocks)
    CN_FOR_EACH_VALUE (argument, cn_block_arguments(*block))
      cn_replace_uses(rewriter, argument, resolve(&equals, argument));
  cn_drop_incoming_operands(rewriter, CN_SPAN(CnBlocks, blocks), &kept);
  cn_erase_other_arguments(CN_SPAN(CnBlocks, blocks), &kept);
  return blocks.size;
}

static bool merge_in_region(CnRewriter *rewriter, const CnRegion *region) {
  bool changed = false;
  while (merge_round(rewriter, region))
    changed = true;
  return drop_redundant_arguments(rewriter, region) || changed;
}

bool cn_merge_blocks(CnRewriter *rewriter, CnOp *root, bool local) {
  bool changed = false;
  for (CnOp *op = root; op; op = cn_next_in_scope(op, root, local))
    for (unsigned i = 0; i < cn_regions_in_scope(op, root, local); i++)
      changed |= merge_in_region(rewriter, cn_op_region(op, i));
  return changed;
}
