/* Builders and queries for users of the dialect. */
#include "dialects/scf/scf.h"

CnBuilder cn_scf_builder_in(const CnBuilder *builder, CnRegion *region) {
  CnBuilder inside = *builder;
  cn_insert_at_end(&inside, cn_region_entry(region));
  if (cn_op_has_trait(cn_block_last_op(inside.block), CN_TRAIT_TERMINATOR))
    inside.before = cn_block_last_op(inside.block);
  return inside;
}

/* Adds a block that takes `counters` and then `carried`, and returns a builder for it. */
static CnBuilder add_block(const CnBuilder *builder, CnRegion *region, CnTypes counters,
                           CnTypes carried) {
  CnBuilder inside = *builder;
  CnBlock *block = cn_build_block(&inside, region, nullptr, counters);
  CN_FOR_EACH_TYPE (type, carried)
    cn_block_add_argument(block, type, inside.loc);
  return inside;
}

CnOp *cn_scf_build_counted_loop(CnBuilder *builder, CnValue *lower, CnValue *upper, CnValue *step,
                                CnValues inits) {
  CnOp *op = cn_scf_build_for(builder, cn_values_types(inits), lower, upper, step, inits);
  CnBuilder body = add_block(builder, cn_scf_for_region(op), CN_TYPES(cn_value_type(lower)),
                             cn_op_result_types(op));
  if (!inits.size)
    cn_scf_build_yield(&body, CN_NO_VALUES);
  return op;
}

CnBuilder cn_scf_build_loop_nest(const CnBuilder *builder, CnValues lowers, CnValues uppers,
                                 CnValues steps, CnValueVec *counters) {
  CnBuilder inside = *builder;
  for (uint32_t i = 0; i < lowers.size; i++) {
    CnOp *loop = cn_scf_build_counted_loop(&inside, cn_value_at(lowers, i), cn_value_at(uppers, i),
                                           cn_value_at(steps, i), CN_NO_VALUES);
    cn_vec_push(counters, cn_scf_for_counter(loop));
    inside = cn_scf_builder_in(builder, cn_scf_for_region(loop));
  }
  return inside;
}

CnOp *cn_scf_build_parallel_loop(CnBuilder *builder, CnValues lowers, CnValues uppers,
                                 CnValues steps, CnValues inits) {
  CnOp *op = cn_scf_build_parallel(builder, cn_values_types(inits), lowers, uppers, steps, inits);
  CnBuilder body =
      add_block(builder, cn_scf_parallel_region(op), cn_values_types(steps), CN_NO_TYPES);
  if (!inits.size)
    cn_scf_build_reduce(&body, CN_NO_VALUES, 0);
  return op;
}

CnOp *cn_scf_build_while_loop(CnBuilder *builder, CnTypes results, CnValues inits) {
  CnOp *op = cn_scf_build_while(builder, results, inits);
  add_block(builder, cn_scf_while_before(op), CN_NO_TYPES, cn_values_types(inits));
  add_block(builder, cn_scf_while_after(op), CN_NO_TYPES, results);
  return op;
}

CnOp *cn_scf_build_conditional(CnBuilder *builder, CnTypes results, CnValue *condition,
                               bool with_else) {
  CnOp *op = cn_scf_build_if(builder, results, condition);
  for (unsigned i = 0; i < (results.size || with_else ? 2U : 1U); i++) {
    CnBuilder branch = add_block(builder, cn_op_region(op, i), CN_NO_TYPES, CN_NO_TYPES);
    if (!results.size)
      cn_scf_build_yield(&branch, CN_NO_VALUES);
  }
  return op;
}

CnOp *cn_scf_terminator(const CnRegion *region) {
  CnBlock *block = cn_region_entry(region);
  return block ? cn_block_last_op(block) : nullptr;
}

CnValue *cn_scf_for_counter(const CnOp *op) {
  return cn_block_argument(cn_op_body(op), 0);
}

CnValues cn_scf_for_carried(const CnOp *op) {
  return cn_values_drop(cn_block_arguments(cn_op_body(op)), 1);
}

CnValues cn_scf_forall_counters(const CnOp *op) {
  return cn_values_slice(cn_block_arguments(cn_op_body(op)), 0, cn_scf_forall_static_step(op).size);
}

CnValues cn_scf_forall_shared(const CnOp *op) {
  return cn_values_drop(cn_block_arguments(cn_op_body(op)), cn_scf_forall_static_step(op).size);
}

void cn_scf_loop_ranges(CnOp *op, CnLoopRangeVec *ranges) {
  const CnLoopLikeMethods *methods = cn_op_interface(op, &cn_loop_like_interface);
  methods->ranges(op, ranges);
}

bool cn_scf_does_nothing(const CnRegion *region) {
  CnOp *terminator = cn_scf_terminator(region);
  return !terminator || !cn_op_previous(terminator);
}
