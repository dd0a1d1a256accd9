/* The canonical forms of scf.parallel and scf.forall. */
#include "dialects/scf/scf.h"

#include <cairn/dialects/tensor_utils.h>

/* Dimensions */

static CnMixed *bound_of(CnLoopRange *range, unsigned group) {
  return group == LOWERS ? &range->lower : group == UPPERS ? &range->upper : &range->step;
}

/* Sets the bounds and steps of either op, but not its counters. */
static void set_ranges(CnRewriter *rewriter, CnOp *op, const CnLoopRangeVec *ranges) {
  for (unsigned group = 0; group <= STEPS; group++) {
    CN_LOCAL_VEC(CnMixedVec, bounds);
    CN_LOCAL_VEC(CnI64Vec, statics);
    CN_LOCAL_VEC(CnValueVec, dynamics);
    CN_FOR_EACH_ITEM (range, *ranges)
      cn_vec_push(&bounds, *bound_of(range, group));
    cn_mixed_split(CN_SPAN(CnMixedList, bounds), &statics, &dynamics);
    cn_operand_range_assign(cn_op_operand_group(op, group), cn_values_of(&dynamics));
    if (cn_scf_is_forall(op))
      cn_op_set_slot(op, group, cn_i64_array_attr(rewriter->context, cn_i64s_of(&statics)));
  }
  cn_notify_modified(rewriter, op);
}

static bool runs(const CnLoopRange *range, uint64_t times) {
  uint64_t count;
  return cn_scf_trip_count(range, false, &count) && count == times;
}

static void fix_counter(CnRewriter *rewriter, const CnLoopRange *range) {
  cn_replace_uses(rewriter, range->induction, cn_arith_materialize_mixed(rewriter, range->lower));
}

/* A loop with an empty dimension -> `inits`. Dimensions that run once go, and with the last of them
 * `unwrap` replaces the loop. */
static bool drop_trivial_dimensions(CnOp *op, CnRewriter *rewriter, CnValues inits,
                                    void (*unwrap)(CnOp *op, CnRewriter *rewriter)) {
  CN_LOCAL_VEC(CnLoopRangeVec, ranges);
  CN_LOCAL_VEC(CnLoopRangeVec, kept);
  cn_scf_loop_ranges(op, &ranges);
  CN_FOR_EACH_ITEM (range, ranges)
    if (runs(range, 0)) {
      cn_replace_op(rewriter, op, inits);
      return true;
    }
  CN_FOR_EACH_ITEM (range, ranges) {
    if (runs(range, 1)) {
      fix_counter(rewriter, range);
      cn_block_erase_argument(cn_op_body(op), kept.size);
    } else {
      cn_vec_push(&kept, *range);
    }
  }
  if (!kept.size)
    unwrap(op, rewriter);
  else if (kept.size < ranges.size)
    set_ranges(rewriter, op, &kept);
  return !kept.size || kept.size < ranges.size;
}

/* scf.parallel */

static void unwrap_parallel(CnOp *op, CnRewriter *rewriter) {
  CnOp *reduce = cn_block_last_op(cn_op_body(op));
  cn_inline_block(rewriter, cn_op_body(op), cn_op_block(op), op, CN_NO_VALUES);
  CN_LOCAL_VEC(CnValueVec, results);
  CN_FOR_EACH_VALUE (init, cn_scf_parallel_init_vals(op)) {
    CnBlock *reduction = cn_region_entry(cn_scf_reduce_reductions(reduce, init_index));
    CnOp *end = cn_block_last_op(reduction);
    cn_inline_block(rewriter, reduction, cn_op_block(op), op,
                    CN_VALUES(init, cn_op_operand(reduce, init_index)));
    cn_vec_push(&results, cn_scf_reduce_return_result(end));
    cn_erase_op(rewriter, end);
  }
  cn_erase_op(rewriter, reduce);
  cn_replace_op(rewriter, op, cn_values_of(&results));
}

static bool drop_parallel_dimensions(CnOp *op, CnRewriter *rewriter) {
  return drop_trivial_dimensions(op, rewriter, cn_scf_parallel_init_vals(op), unwrap_parallel);
}

/* parallel (i) { parallel (j) {A} } -> parallel (i, j) {A}, if j's range does not depend on i */
static bool merge_nested_parallel(CnOp *op, CnRewriter *rewriter) {
  CnBlock *body = cn_op_body(op);
  CnOp *inner = cn_block_first_op(body);
  if (!cn_scf_is_parallel(inner) || cn_op_next(inner) != cn_block_last_op(body) ||
      cn_op_result_count(op) || cn_op_result_count(inner))
    return false;
  CN_FOR_EACH_VALUE (bound, cn_op_operands(inner))
    if (cn_value_block(bound) == body)
      return false;
  CN_LOCAL_VEC(CnLoopRangeVec, ranges);
  cn_scf_loop_ranges(op, &ranges);
  unsigned rank = ranges.size;
  cn_scf_loop_ranges(inner, &ranges);
  CN_FOR_EACH_VALUE (counter, cn_block_arguments(cn_op_body(inner)))
    cn_block_add_argument(body, cn_value_type(counter), cn_value_loc(counter));
  set_ranges(rewriter, op, &ranges);
  cn_replace_op_with_block(rewriter, inner, cn_op_body(inner),
                           cn_values_drop(cn_block_arguments(body), rank));
  return true;
}

const CnPattern cn_scf_parallel_patterns[] = {CN_PATTERN(drop_parallel_dimensions),
                                              CN_PATTERN(merge_nested_parallel), CN_END_PATTERNS};

/* scf.forall. Its *writes* are the ops in its terminator. */

enum { WRITE_DESTINATION = 1 };

static CnBlock *writes_of(const CnOp *op) {
  return cn_op_body(cn_block_last_op(cn_op_body(op)));
}

/* The number of the result that `write` adds to. */
static unsigned written_result(const CnOp *op, const CnOp *write) {
  return cn_value_index(cn_op_operand(write, WRITE_DESTINATION)) + cn_op_result_count(op) -
         cn_block_argument_count(cn_op_body(op));
}

/* forall shared(t = cast(x)) -> cast(forall shared(t = x)), if the cast only forgets sizes */
static bool share_sharper_tensors(CnOp *op, CnRewriter *rewriter) {
  CnOperandRange outputs = cn_scf_forall_outputs_range(op);
  bool changed = false;
  CN_FOR_EACH_VALUE (output, cn_operand_range_values(outputs)) {
    CnValue *source = cn_tensor_sharper_source(output);
    if (!source)
      continue;
    CnValue *shared = cn_value_at(cn_scf_forall_shared(op), output_index);
    CnValue *blurred = cn_scf_sharpen_argument(rewriter, shared, cn_value_type(source));
    CN_FOR_EACH_OP (write, writes_of(op))
      if (cn_op_operand(write, WRITE_DESTINATION) == blurred)
        cn_set_operand(rewriter, write, WRITE_DESTINATION, shared);
    cn_set_operand(rewriter, op, outputs.first + output_index, source);
    cn_tensor_retype_result(rewriter, cn_op_result(op, output_index), cn_value_type(source));
    changed = true;
  }
  return changed;
}

/* Constant bounds and steps -> static ones */
static bool make_bounds_static(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnLoopRangeVec, ranges);
  cn_scf_loop_ranges(op, &ranges);
  bool changed = false;
  CN_FOR_EACH_ITEM (range, ranges)
    for (unsigned group = 0; group <= STEPS; group++) {
      CnMixed *bound = bound_of(range, group);
      int64_t value;
      if (bound->value && cn_mixed_constant(*bound, &value) && value != CN_DYNAMIC) {
        *bound = cn_mixed_index(rewriter->context, value);
        changed = true;
      }
    }
  if (changed)
    set_ranges(rewriter, op, &ranges);
  return changed;
}

static bool flag_idle_outputs(const CnOp *op, CnBoolVec *idle) {
  while (idle->size < cn_op_result_count(op))
    cn_vec_push(idle, true);
  CN_FOR_EACH_OP (write, writes_of(op)) {
    unsigned index = written_result(op, write);
    idle->data[index] = !cn_value_is_used(cn_op_result(op, index));
  }
  return memchr(idle->data, true, idle->size) != nullptr;
}

/* A shared tensor that is never written, or whose result is unused -> its first value */
static bool drop_idle_outputs(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnBoolVec, idle);
  if (!flag_idle_outputs(op, &idle))
    return false;
  CN_FOR_EACH_OP_SAFE (write, writes_of(op))
    if (idle.data[written_result(op, write)])
      cn_erase_op(rewriter, write);
  for (unsigned i = idle.size; i--;) {
    if (!idle.data[i])
      continue;
    CnValue *output = cn_value_at(cn_scf_forall_outputs(op), i);
    CnValue *shared = cn_value_at(cn_scf_forall_shared(op), i);
    cn_replace_uses(rewriter, cn_op_result(op, i), output);
    cn_replace_uses(rewriter, shared, output);
    cn_block_erase_argument(cn_op_body(op), cn_value_index(shared));
  }
  cn_operand_range_erase(cn_scf_forall_outputs_range(op), idle.data);
  cn_scf_erase_results(rewriter, op, idle.data);
  return true;
}

/* The sequential form of `write`, which has the same operands and slots, into `destination`. */
static CnValue *insert_slice_for(CnRewriter *rewriter, CnOp *write, CnValue *destination) {
  cn_op_set_operand(write, WRITE_DESTINATION, destination);
  CnOpSpec spec = cn_op_spec(write);
  spec.def = cn_class_def(rewriter->context, CN_TENSOR_INSERT_SLICE);
  spec.result_types = CN_TYPES(cn_value_type(destination));
  return cn_op_value(cn_build(rewriter, spec));
}

static void unwrap_forall(CnOp *op, CnRewriter *rewriter) {
  CnOp *terminator = cn_block_last_op(cn_op_body(op));
  CN_LOCAL_VEC(CnValueVec, results);
  cn_append_values(&results, cn_scf_forall_outputs(op));
  cn_insert_before(rewriter, terminator);
  CN_FOR_EACH_OP (write, writes_of(op)) {
    CnValue **result = &results.data[written_result(op, write)];
    *result = insert_slice_for(rewriter, write, *result);
  }
  cn_erase_op(rewriter, terminator);
  cn_inline_block(rewriter, cn_op_body(op), cn_op_block(op), op, cn_scf_forall_outputs(op));
  cn_replace_op(rewriter, op, cn_values_of(&results));
}

static bool drop_forall_dimensions(CnOp *op, CnRewriter *rewriter) {
  CnAttr *mapping = cn_scf_forall_mapping(op);
  if (mapping && cn_array_attr_elements(mapping).size)
    return cn_decline(rewriter, "its dimensions are mapped to processing units");
  CN_FOR_EACH_OP (write, writes_of(op))
    if (!cn_tensor_is_parallel_insert_slice(write))
      return cn_decline(rewriter, "one of its writes has no sequential form");
  return drop_trivial_dimensions(op, rewriter, cn_scf_forall_outputs(op), unwrap_forall);
}

/* The counter of a dimension that runs once, but has to stay -> its lower bound */
static bool fix_constant_counters(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnLoopRangeVec, ranges);
  cn_scf_loop_ranges(op, &ranges);
  bool changed = false;
  CN_FOR_EACH_ITEM (range, ranges)
    if (cn_value_is_used(range->induction) && runs(range, 1)) {
      fix_counter(rewriter, range);
      changed = true;
    }
  return changed;
}

/* dim(forall shared(t = x)) -> dim(x) */
static bool take_dim_of_output(CnOp *op, CnRewriter *rewriter) {
  CnValue *result = cn_tensor_dim_source(op);
  CnOp *loop = cn_value_defining_op(result);
  if (!cn_scf_is_forall(loop))
    return false;
  cn_set_operand(rewriter, op, 0, cn_value_at(cn_scf_forall_outputs(loop), cn_value_index(result)));
  return true;
}

const CnPattern cn_scf_forall_patterns[] = {
    CN_PATTERN(share_sharper_tensors), CN_PATTERN(make_bounds_static),
    CN_PATTERN(drop_idle_outputs),     CN_PATTERN(drop_forall_dimensions),
    CN_PATTERN(fix_constant_counters), CN_END_PATTERNS};

const CnPattern cn_scf_patterns[] = {CN_PATTERN(take_dim_of_output, .root_name = "tensor.dim"),
                                     CN_END_PATTERNS};
