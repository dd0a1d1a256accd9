/* Common subexpression elimination: a walk down the dominator tree with a scoped table of ops. */
#include "ir/dominator_tree.h"

#include <cairn/effects.h>
#include <cairn/equivalence.h>
#include <cairn/location.h>
#include <cairn/passes/simplify.h>
#include <cairn/rewriter.h>
#include <cairn/walk.h>

typedef struct Known {
  CnOp *op;
  uint64_t hash;
} Known;

/* An op that reads memory equals only one of the same epoch: a stretch of one block with no write.
 * The table's ops keep their epoch in their scratch word; it is 0 for an op with no effect. */
typedef struct Eliminator {
  CnRewriter rewriter;
  CnTable table;
  CN_VEC(Known) known; /* What the table holds, the innermost scope last. */
  uint32_t epochs;
  CnOpVec doomed; /* Erased at the end, so that one death never causes another. */
  uint64_t dead_count, replaced_count;
  bool saw_isolated;
} Eliminator;

typedef struct Probe {
  const CnOp *op;
  const CnOp *barrier; /* The nearest op around it that might be isolated. */
} Probe;

static bool is_twin(const void *item, const void *data) {
  const CnOp *known = item;
  const Probe *probe = data;
  return known->scratch == probe->op->scratch && cn_ops_equivalent(known, probe->op) &&
         (!probe->barrier || cn_op_contains(probe->barrier, known));
}

static void forget_down_to(Eliminator *self, uint32_t size) {
  while (self->known.size > size) {
    Known known = cn_vec_pop(&self->known);
    cn_table_remove(&self->table, known.hash, known.op);
  }
}

/* In a graph region a user may come first. It keeps its operand, so that its hash stays right. */
static void redirect_later_uses(Eliminator *self, CnOp *op, CnOp *twin) {
  CN_FOR_EACH_VALUE (result, cn_op_results(op))
    CN_FOR_EACH_USE_SAFE (use, result)
      if (cn_op_is_before(op, cn_block_ancestor_of(op->block, use->owner)))
        cn_set_operand(&self->rewriter, use->owner, cn_use_index(use),
                       cn_op_result(twin, result_index));
}

static void replace(Eliminator *self, CnOp *op, CnOp *twin) {
  if (cn_region_has_dominance(op->block->region)) {
    CN_FOR_EACH_VALUE (result, cn_op_results(op))
      cn_replace_uses(&self->rewriter, result, cn_op_result(twin, result_index));
  } else {
    redirect_later_uses(self, op, twin);
  }
  self->replaced_count++;
  if (!cn_op_is_used(op))
    cn_vec_push(&self->doomed, op);
  if (cn_loc_kind(twin->loc) == CN_LOC_UNKNOWN)
    twin->loc = op->loc;
}

static bool has_single_blocks(const CnOp *op) {
  for (unsigned i = 0; i < op->region_count; i++)
    if (cn_op_region(op, i)->first != cn_op_region(op, i)->last)
      return false;
  return true;
}

static bool only_reads(const CnOp *op, unsigned effects) {
  return effects == CN_EFFECT_READ && !cn_op_has_trait(op, CN_TRAIT_RECURSIVE_MEMORY_EFFECTS);
}

static void simplify_op(Eliminator *self, Probe probe, uint32_t *epoch) {
  CnOp *op = (CnOp *)probe.op;
  unsigned effects = cn_op_effect_summary(op);
  if (effects & CN_EFFECT_WRITE)
    *epoch = ++self->epochs;
  if (cn_op_is_dead(op)) {
    cn_vec_push(&self->doomed, op);
    self->dead_count++;
    return;
  }
  if (!op->result_count || op->successor_count || cn_op_has_trait(op, CN_TRAIT_TERMINATOR) ||
      (effects && !only_reads(op, effects)) || !has_single_blocks(op))
    return;
  op->scratch = effects ? *epoch : 0;
  uint64_t hash = cn_hash_mix(cn_op_hash(op), op->scratch);
  CnOp *twin = cn_table_find(&self->table, hash, is_twin, &probe);
  if (twin) {
    replace(self, op, twin);
    return;
  }
  cn_table_insert(&self->table, hash, op);
  cn_vec_push(&self->known, (Known){op, hash});
}

/* Such an op, as vector.mask is, changes what the ops within it compute. */
static bool qualifies_body(const CnOp *op) {
  return cn_op_has_named_trait(op, "QualifiesBody");
}

static void simplify_regions(Eliminator *self, CnOp *op, const CnOp *barrier);

static void simplify_block(Eliminator *self, CnBlock *block, const CnOp *barrier) {
  uint32_t epoch = ++self->epochs;
  CN_FOR_EACH_OP (op, block) {
    if (cn_op_is_isolated(op))
      self->saw_isolated = true;
    else if (op->region_count && !qualifies_body(op))
      simplify_regions(self, op, cn_op_is_registered(op) ? barrier : op);
    simplify_op(self, (Probe){op, barrier}, &epoch);
  }
}

static void simplify_tree(Eliminator *self, const CnDominatorTree *tree, const CnOp *barrier) {
  CN_LOCAL_VEC(CnIndexVec, known_after); /* Per block: how much is known at its end. */
  for (uint32_t i = 0; i < tree->size; i++) {
    if (i > 0)
      forget_down_to(self, known_after.data[tree->nodes[i].parent]);
    simplify_block(self, tree->nodes[i].block, barrier);
    cn_vec_push(&known_after, self->known.size);
  }
}

static void simplify_regions(Eliminator *self, CnOp *op, const CnOp *barrier) {
  uint32_t known_outside = self->known.size;
  for (unsigned i = 0; i < op->region_count; i++) {
    CnRegion *region = cn_op_region(op, i);
    forget_down_to(self, known_outside);
    if (cn_region_has_one_block(region))
      simplify_block(self, region->first, barrier);
    else if (region->first)
      simplify_tree(self, cn_dominator_tree(region), barrier);
  }
  if (!cn_op_is_isolated(op))
    forget_down_to(self, known_outside);
}

typedef struct Job {
  CnPass *pass;
  atomic_bool changed;
} Job;

static bool eliminate_within(CnOp *root, void *data) {
  Job *job = data;
  Eliminator self = {*cn_pass_rewriter(job->pass)};
  simplify_regions(&self, root, nullptr);
  CN_FOR_EACH_ITEM (op, self.doomed)
    cn_erase_op(&self.rewriter, *op);
  if (self.dead_count || self.replaced_count)
    atomic_store_explicit(&job->changed, true, memory_order_relaxed);
  cn_pass_count(job->pass, CN_CSE_REPLACED, self.replaced_count);
  cn_pass_count(job->pass, CN_CSE_ERASED, self.dead_count);
  cn_table_free(&self.table);
  cn_vec_free(&self.known);
  cn_vec_free(&self.doomed);
  return !self.saw_isolated ||
         cn_for_each_isolated(root, !self.rewriter.listener, eliminate_within, job);
}

bool cn_cse_run(CnPass *pass, CnOp *op) {
  Job job = {pass};
  eliminate_within(op, &job);
  if (!job.changed)
    cn_pass_unchanged(pass);
  return true;
}
