/* Sparse conditional constant propagation: puts to use what the dataflow solver finds. */
#include "rewrite/constant_pool.h"

#include <cairn/dataflow.h>
#include <cairn/effects.h>
#include <cairn/fold.h>
#include <cairn/location.h>
#include <cairn/passes/simplify.h>

/* The solver knows nothing of new constants. They stay out of its way by going to the start of
 * blocks that have already been passed. */
typedef struct Propagator {
  const CnDataflow *flow;
  CnRewriter rewriter;
  CnConstantPool pool;
  CnBlockVec blocks; /* Still to do. */
  bool changed;
} Propagator;

/* The pool's op for `constant`. A new one goes first, and stands for no one op of the input. */
static CnValue *share(Propagator *self, CnOp *constant) {
  CnOp *shared = cn_constant_pool_adopt(&self->pool, &self->rewriter, constant);
  if (shared == constant) {
    cn_op_set_loc(shared, CN_UNKNOWN_LOC);
    cn_op_set_discardable(shared, nullptr);
    if (cn_op_previous(shared))
      cn_op_move(shared, cn_op_block(shared), cn_block_first_op(cn_op_block(shared)));
  }
  self->changed = true;
  return cn_op_value(shared);
}

/* Gives the uses of `value` to a constant, if it is one. The rewriter stands where that may go. */
static bool replace(Propagator *self, CnValue *value) {
  const CnConstantFact *fact = cn_dataflow_fact(self->flow, value);
  CnOp *constant = fact ? cn_materialize_constant(&self->rewriter, fact->dialect, fact->value,
                                                  cn_value_type(value))
                        : nullptr;
  if (!constant)
    return false;
  cn_replace_uses(&self->rewriter, value, share(self, constant));
  return true;
}

static void add_regions(Propagator *self, const CnOp *op) {
  for (unsigned i = 0; i < cn_op_region_count(op); i++)
    for (CnBlock *block = cn_region_last_block(cn_op_region(op, i)); block;
         block = cn_block_previous(block))
      cn_vec_push(&self->blocks, block);
}

static void propagate_to_op(Propagator *self, CnOp *op) {
  if (cn_op_has_trait(op, CN_TRAIT_CONSTANT_LIKE)) {
    if (cn_dataflow_fact(self->flow, cn_op_value(op)))
      share(self, op);
    return;
  }
  cn_insert_before(&self->rewriter, op);
  unsigned replaced = 0;
  CN_FOR_EACH_VALUE (result, cn_op_results(op))
    replaced += replace(self, result);
  if (replaced && replaced == cn_op_result_count(op) && cn_op_would_be_dead(op))
    cn_erase_op(&self->rewriter, op);
  else
    add_regions(self, op);
}

static void propagate_to_block(Propagator *self, CnBlock *block) {
  CN_FOR_EACH_OP_SAFE (op, block)
    propagate_to_op(self, op);
  CN_FOR_EACH_VALUE (argument, cn_block_arguments(block)) {
    cn_insert_at_start(&self->rewriter, block);
    replace(self, argument);
  }
}

bool cn_sccp_run(CnPass *pass, CnOp *op) {
  CnDataflow *flow = cn_dataflow_solve(op, &cn_constant_lattice);
  Propagator self = {flow, *cn_pass_rewriter(pass), {op}};
  self.rewriter.loc = CN_UNKNOWN_LOC;
  add_regions(&self, op);
  while (self.blocks.size)
    propagate_to_block(&self, cn_vec_pop(&self.blocks));
  if (!self.changed)
    cn_pass_unchanged(pass);
  cn_vec_free(&self.blocks);
  cn_constant_pool_free(&self.pool);
  cn_dataflow_destroy(flow);
  return true;
}
