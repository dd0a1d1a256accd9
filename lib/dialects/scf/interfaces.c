/* How control and values flow through the ops. */
#include <cairn/destination_style.h>
#include <cairn/dialects/scf_utils.h>

static void may_enter(CnRegionSuccessorVec *successors, CnRegion *region, CnValues inputs) {
  cn_vec_push(successors, (CnRegionSuccessor){region, inputs});
}

static void may_leave(CnRegionSuccessorVec *successors, CnOp *op) {
  cn_vec_push(successors, (CnRegionSuccessor){nullptr, cn_op_results(op)});
}

/* Whether the first operand, a condition, may be `truth`. */
static bool may_be(CnAttr *const *constants, bool truth) {
  return !constants || !cn_attr_equals_int(constants[0], !truth);
}

static CnOperandRange no_operands(CnOp *op, CnRegion *to) {
  (void)to;
  return cn_operand_range_slice(cn_op_operand_range(op), 0, 0);
}

/* Conditionals */

static void if_successors(CnOp *op, CnRegion *from, CnAttr *const *constants,
                          CnRegionSuccessorVec *successors) {
  if (!from && may_be(constants, true))
    may_enter(successors, cn_scf_if_then_region(op), CN_NO_VALUES);
  if (!from && !may_be(constants, false))
    return;
  if (from || cn_region_is_empty(cn_scf_if_else_region(op)))
    may_leave(successors, op);
  else
    may_enter(successors, cn_scf_if_else_region(op), CN_NO_VALUES);
}

const CnRegionBranchMethods cn_scf_if_region_branch = {if_successors,
                                                       .runs_regions_at_most_once = true};

static CnRegion *region_for_case(CnOp *op, int64_t value) {
  CnI64s cases = cn_scf_index_switch_cases(op);
  for (unsigned i = 0; i < cases.size; i++)
    if (cases.data[i] == value)
      return cn_scf_index_switch_case_regions(op, i);
  return cn_scf_index_switch_default_region(op);
}

static void switch_successors(CnOp *op, CnRegion *from, CnAttr *const *constants,
                              CnRegionSuccessorVec *successors) {
  if (from)
    may_leave(successors, op);
  else if (constants && cn_is_attr(constants[0], CN_ATTR_INTEGER))
    may_enter(successors, region_for_case(op, cn_int_attr_value(constants[0])), CN_NO_VALUES);
  else
    for (unsigned i = 0; i < cn_op_region_count(op); i++)
      may_enter(successors, cn_op_region(op, i), CN_NO_VALUES);
}

const CnRegionBranchMethods cn_scf_index_switch_region_branch = {switch_successors,
                                                                 .runs_regions_at_most_once = true};

static void execute_successors(CnOp *op, CnRegion *from, CnAttr *const *constants,
                               CnRegionSuccessorVec *successors) {
  (void)constants;
  if (from)
    may_leave(successors, op);
  else
    may_enter(successors, cn_scf_execute_region_region(op), CN_NO_VALUES);
}

const CnRegionBranchMethods cn_scf_execute_region_region_branch = {
    execute_successors, .runs_regions_at_most_once = true};

/* scf.for */

static void for_successors(CnOp *op, CnRegion *from, CnAttr *const *constants,
                           CnRegionSuccessorVec *successors) {
  (void)from, (void)constants;
  may_enter(successors, cn_scf_for_region(op), cn_scf_for_carried(op));
  may_leave(successors, op);
}

static CnOperandRange for_entry_operands(CnOp *op, CnRegion *to) {
  (void)to;
  return cn_scf_for_init_args_range(op);
}

const CnRegionBranchMethods cn_scf_for_region_branch = {for_successors, for_entry_operands};

static bool for_ranges(CnOp *op, CnLoopRangeVec *ranges) {
  cn_vec_push(ranges,
              (CnLoopRange){cn_scf_for_counter(op), cn_mixed_value(cn_scf_for_lower_bound(op)),
                            cn_mixed_value(cn_scf_for_upper_bound(op)),
                            cn_mixed_value(cn_scf_for_step(op))});
  return true;
}

static CnOperandRange for_inits(CnOp *op) {
  return cn_scf_for_init_args_range(op);
}

static CnValues for_carried(CnOp *op) {
  return cn_scf_for_carried(op);
}

const CnLoopLikeMethods cn_scf_for_loop_like = {for_ranges, for_inits, for_carried};

/* With any other step the counter might wrap around past the upper bound, and never stop. */
static bool has_unit_step(CnOp *op) {
  return cn_attr_equals_int(cn_value_constant(cn_scf_for_step(op)), 1);
}

const CnSpeculationMethods cn_scf_for_speculation = {has_unit_step};

/* scf.while */

static void while_successors(CnOp *op, CnRegion *from, CnAttr *const *constants,
                             CnRegionSuccessorVec *successors) {
  CnRegion *before = cn_scf_while_before(op), *after = cn_scf_while_after(op);
  if (from != before) {
    may_enter(successors, before, cn_region_arguments(before));
    return;
  }
  if (may_be(constants, false))
    may_leave(successors, op);
  if (may_be(constants, true))
    may_enter(successors, after, cn_region_arguments(after));
}

static CnOperandRange while_entry_operands(CnOp *op, CnRegion *to) {
  (void)to;
  return cn_scf_while_inits_range(op);
}

const CnRegionBranchMethods cn_scf_while_region_branch = {while_successors, while_entry_operands};

static CnOperandRange while_inits(CnOp *op) {
  return cn_scf_while_inits_range(op);
}

static CnValues while_carried(CnOp *op) {
  return cn_region_arguments(cn_scf_while_before(op));
}

const CnLoopLikeMethods cn_scf_while_loop_like = {nullptr, while_inits, while_carried};

static CnOperandRange condition_operands(CnOp *op, CnRegion *to) {
  (void)to;
  return cn_scf_condition_args_range(op);
}

const CnRegionTerminatorMethods cn_scf_condition_region_terminator = {condition_operands};

/* Parallel loops make their arguments and results themselves: nothing is forwarded. */

static void parallel_successors(CnOp *op, CnRegion *from, CnAttr *const *constants,
                                CnRegionSuccessorVec *successors) {
  (void)from, (void)constants;
  may_enter(successors, cn_op_region(op, 0), CN_NO_VALUES);
  cn_vec_push(successors, (CnRegionSuccessor){});
}

const CnRegionBranchMethods cn_scf_parallel_region_branch = {parallel_successors};
const CnRegionBranchMethods cn_scf_forall_region_branch = {parallel_successors};
const CnRegionTerminatorMethods cn_scf_reduce_region_terminator = {no_operands};

static bool parallel_ranges(CnOp *op, CnLoopRangeVec *ranges) {
  CnValues lowers = cn_scf_parallel_lower_bound(op), uppers = cn_scf_parallel_upper_bound(op);
  CnValues steps = cn_scf_parallel_step(op);
  for (uint32_t i = 0; i < steps.size; i++)
    cn_vec_push(ranges, (CnLoopRange){cn_block_argument(cn_op_body(op), i),
                                      cn_mixed_value(cn_value_at(lowers, i)),
                                      cn_mixed_value(cn_value_at(uppers, i)),
                                      cn_mixed_value(cn_value_at(steps, i))});
  return true;
}

const CnLoopLikeMethods cn_scf_parallel_loop_like = {parallel_ranges};

static bool forall_ranges(CnOp *op, CnLoopRangeVec *ranges) {
  CnContext *context = cn_op_context(op);
  CN_LOCAL_VEC(CnMixedVec, lowers);
  CN_LOCAL_VEC(CnMixedVec, uppers);
  CN_LOCAL_VEC(CnMixedVec, steps);
  cn_mixed_join(context, cn_scf_forall_static_lower_bound(op),
                cn_scf_forall_dynamic_lower_bound(op), &lowers);
  cn_mixed_join(context, cn_scf_forall_static_upper_bound(op),
                cn_scf_forall_dynamic_upper_bound(op), &uppers);
  cn_mixed_join(context, cn_scf_forall_static_step(op), cn_scf_forall_dynamic_step(op), &steps);
  for (uint32_t i = 0; i < steps.size; i++)
    cn_vec_push(ranges, (CnLoopRange){cn_block_argument(cn_op_body(op), i), lowers.data[i],
                                      uppers.data[i], steps.data[i]});
  return true;
}

static CnOperandRange forall_inits(CnOp *op) {
  return cn_scf_forall_outputs_range(op);
}

static CnValues forall_carried(CnOp *op) {
  return cn_scf_forall_shared(op);
}

const CnLoopLikeMethods cn_scf_forall_loop_like = {forall_ranges, forall_inits, forall_carried};
const CnDestinationStyleMethods cn_scf_forall_destination_style = {forall_inits};
