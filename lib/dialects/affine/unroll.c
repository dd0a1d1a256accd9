/* --affine-loop-unroll. */
#include "dialects/affine/affine.h"

#include <cairn/diagnostic.h>
#include <cairn/dialects/arith_utils.h>
#include <cairn/limits.h>
#include <cairn/passes/affine_loops.h>
#include <cairn/rewriter.h>
#include <cairn/walk.h>
#include <inttypes.h>

enum { FULLY = -1 };

typedef struct Unroller {
  CnRewriter *rewriter;
  const CnAffineLoopUnrollOptions *options;
  int64_t budget; /* Ops that may still be added. */
  uint64_t changes;
} Unroller;

/* The number of iterations, or -1 if it is no constant. */
static int64_t trip_count(const CnOp *loop) {
  int64_t count;
  return cn_affine_constant_trip_count(cn_affine_for_range(loop), &count) ? count : -1;
}

static CnBuilder builder_at(const Unroller *self, CnOp *op, const CnOp *loop) {
  CnBuilder builder = *self->rewriter;
  cn_insert_before(&builder, op);
  builder.loc = cn_op_loc(loop);
  return builder;
}

/* Loops with one iteration */

/* The first op of the nearest region around `op` that may be isolated. */
static CnOp *home_of_constants(const CnOp *op) {
  while (!cn_op_might_have_trait(cn_op_parent(op), CN_TRAIT_ISOLATED_FROM_ABOVE))
    op = cn_op_parent(op);
  return cn_block_first_op(cn_region_entry(cn_op_parent_region(op)));
}

static CnValue *first_index(const Unroller *self, CnOp *loop) {
  CnAppliedMap lower = cn_affine_for_range(loop).lower;
  int64_t constant;
  if (cn_is_single_constant_map(lower.map, &constant)) {
    CnBuilder builder = builder_at(self, home_of_constants(loop), loop);
    return cn_arith_index(&builder, constant);
  }
  CnBuilder builder = builder_at(self, loop, loop);
  return cn_is_identity_map(lower.map) ? cn_value_at(lower.operands, 0)
                                       : cn_affine_apply(&builder, lower.map, lower.operands);
}

/* Replaces `loop`, which runs once and so has one lower bound, by its body. */
static void replace_by_body(Unroller *self, CnOp *loop) {
  CnValue *induction = cn_affine_for_range(loop).induction;
  CN_LOCAL_VEC(CnValueVec, arguments);
  cn_vec_push(&arguments, cn_value_is_used(induction) ? first_index(self, loop) : nullptr);
  cn_append_values(&arguments, cn_affine_for_inits(loop));
  cn_replace_op_with_block(self->rewriter, loop, cn_op_body(loop), cn_values_of(&arguments));
  self->changes++;
}

static void dissolve_if_single(Unroller *self, CnOp *loop) {
  if (trip_count(loop) == 1)
    replace_by_body(self, loop);
}

/* Copying the body */

/* Appends a copy of the body's ops up to `last`, for the iteration `offset` further on. */
static void append_iteration(const Unroller *self, CnOp *loop, const CnOp *last, int64_t offset,
                             CnValueVec *carried) {
  CnBlock *body = cn_op_body(loop);
  CnBuilder builder = builder_at(self, cn_block_last_op(body), loop);
  CN_LOCAL_MAP(mapping);
  cn_map_values(&mapping, cn_values_drop(cn_block_arguments(body), 1), cn_values_of(carried));
  CnValue *induction = cn_block_argument(body, 0);
  if (cn_value_is_used(induction)) {
    CnAffineExpr *shifted = cn_affine_add_int(cn_affine_dim(builder.context, 0), offset);
    cn_map_put(&mapping, induction,
               cn_affine_apply(&builder, cn_affine_map_of(1, 0, shifted), CN_VALUES(induction)));
  }
  for (CnOp *op = nullptr; op != last;) {
    op = op ? cn_op_next(op) : cn_block_first_op(body);
    cn_build_clone(&builder, op, &mapping);
  }
  CN_FOR_EACH_VALUE (yielded, cn_op_operands(cn_block_last_op(body)))
    carried->data[yielded_index] = cn_mapped_value(&mapping, yielded);
}

static void repeat_body(Unroller *self, CnOp *loop, int64_t factor) {
  int64_t step = cn_affine_for_step(loop);
  CnOp *yield = cn_block_last_op(cn_op_body(loop)), *last = cn_op_previous(yield);
  CN_LOCAL_VEC(CnValueVec, carried);
  cn_append_values(&carried, cn_op_operands(yield));
  for (int64_t i = 1; i < factor; i++)
    append_iteration(self, loop, last, i * step, &carried);
  cn_op_set_operands(yield, cn_values_of(&carried));
  cn_notify_modified(self->rewriter, yield);
  cn_affine_for_set_step(loop, step * factor);
  cn_notify_modified(self->rewriter, loop);
  self->changes++;
}

/* The remaining iterations */

/* Two results: the lower bound, and the index at which the last whole group of `factor` iterations
 * ends. nullptr if there are several bounds of either kind. */
static CnAttr *split_points(CnAffineRange range, int64_t factor, CnValueVec *operands) {
  CnAttr *count_map = cn_affine_trip_count_map(range, operands);
  if (!count_map || cn_affine_map_result_count(range.upper.map) != 1)
    return nullptr;
  CN_LOCAL_MAP_INPUTS(inputs);
  CnAttr *counts = cn_map_inputs_add(&inputs, cn_applied_map(count_map, operands));
  CnAffineExpr *lower = cn_affine_map_result(cn_map_inputs_add(&inputs, range.lower), 0);
  CnAffineExpr *groups = cn_affine_floor_div_int(cn_affine_map_result(counts, 0), factor);
  CnAffineExpr *split = cn_affine_add(lower, cn_affine_mul_int(groups, factor * range.step));
  CnAttr *map = cn_map_inputs_finish(&inputs, cn_attr_context(count_map),
                                     CN_AFFINE_EXPRS(lower, split), operands);
  return cn_affine_is_modest(map) ? map : nullptr;
}

static void set_bound(void (*set)(CnOp *, CnAppliedMap), CnOp *loop, CnAppliedMap bound) {
  CN_LOCAL_VEC(CnValueVec, operands);
  cn_append_values(&operands, bound.operands);
  CnAttr *map = cn_affine_compose_map(bound.map, &operands);
  set(loop, cn_applied_map(cn_affine_canonicalize_map(map, &operands), &operands));
}

/* Leaves to `loop` whole groups of `factor` iterations, and returns a loop over the rest or
 * nullptr. If the upper bound can be below the lower one, so can the split, and the rest must not
 * start there. */
static CnOp *split_off_rest(Unroller *self, CnOp *loop, int64_t factor) {
  CN_LOCAL_VEC(CnValueVec, operands);
  CnAttr *points = split_points(cn_affine_for_range(loop), factor, &operands);
  if (!points)
    return nullptr;
  CnAttr *split = cn_affine_map_slice(points, 1, 1);
  CnBuilder builder = *self->rewriter;
  cn_insert_after(&builder, loop);
  CnOp *rest = cn_build_clone(&builder, loop, nullptr);
  CN_FOR_EACH_VALUE (result, cn_op_results(loop))
    cn_replace_uses(self->rewriter, result, cn_op_result(rest, result_index));
  cn_operand_range_assign(cn_affine_for_inits_range(rest), cn_op_results(loop));
  set_bound(cn_affine_for_set_lower, rest,
            cn_applied_map(trip_count(loop) < 0 ? points : split, &operands));
  set_bound(cn_affine_for_set_upper, loop, cn_applied_map(split, &operands));
  cn_notify_modified(self->rewriter, rest);
  return rest;
}

/* Unrolling */

/* Whether the step can grow by `factor` and the copies fit the budget; if so, spends that. */
static bool afford(Unroller *self, const CnOp *loop, int64_t factor) {
  int64_t step, cost;
  if (!cn_checked_mul(cn_affine_for_step(loop), factor, &step) || step <= 0 ||
      !cn_checked_mul((int64_t)cn_count_ops(loop, SIZE_MAX), factor, &cost) || cost > self->budget)
    return false;
  self->budget -= cost;
  return true;
}

static bool does_nothing(const CnOp *loop) {
  return cn_affine_is_yield(cn_block_first_op(cn_op_body(loop)));
}

static void unroll_fully(Unroller *self, CnOp *loop) {
  int64_t count = trip_count(loop);
  if (count > 1 && !does_nothing(loop) && afford(self, loop, count))
    repeat_body(self, loop, count);
  dissolve_if_single(self, loop);
}

static bool leaves_rest(const CnOp *loop, int64_t factor) {
  return cn_affine_trip_count_divisor(cn_affine_for_range(loop)) % factor;
}

static void unroll_by(Unroller *self, CnOp *loop, int64_t factor) {
  if (does_nothing(loop) || !afford(self, loop, factor))
    return;
  if (leaves_rest(loop, factor)) {
    CnOp *rest = split_off_rest(self, loop, factor);
    if (!rest)
      return;
    dissolve_if_single(self, rest);
  }
  repeat_body(self, loop, factor);
  dissolve_if_single(self, loop);
}

static void unroll(Unroller *self, CnOp *loop) {
  const CnAffineLoopUnrollOptions *options = self->options;
  int64_t count = trip_count(loop);
  bool is_short = count >= 0 && count < options->factor;
  if (options->factor == FULLY || (is_short && options->up_to_factor) ||
      (options->unroll_cleanup && leaves_rest(loop, options->factor)))
    unroll_fully(self, loop);
  else if (options->factor == 1)
    dissolve_if_single(self, loop);
  else if (!is_short)
    unroll_by(self, loop, options->factor);
}

/* Returns whether any loop changed. Inner ops come first, so a loop has others within it only if
 * the last one seen is among them. */
static bool unroll_innermost(Unroller *self, CnOp *function) {
  CN_LOCAL_VEC(CnOpVec, loops);
  CnOp *previous = nullptr;
  CN_WALK_POST (op, function) {
    if (!cn_affine_is_for(op))
      continue;
    if (!previous || !cn_op_contains(op, previous))
      cn_vec_push(&loops, op);
    previous = op;
  }
  uint64_t before = self->changes;
  CN_FOR_EACH_ITEM (loop, loops)
    unroll(self, *loop);
  return self->changes != before;
}

static void unroll_short_loops(Unroller *self, CnOp *function) {
  CN_WALK_POST (op, function)
    if (cn_affine_is_for(op) && (uint64_t)trip_count(op) <= self->options->full_threshold)
      unroll_fully(self, op);
}

bool cn_affine_loop_unroll_run(CnPass *pass, CnOp *function) {
  const CnAffineLoopUnrollOptions *options = cn_affine_loop_unroll_options(pass);
  if (options->factor < 1 && options->factor != FULLY)
    return cn_op_error(function,
                       "cannot be unrolled by %" PRId64 ": expected a positive factor or -1",
                       options->factor);
  Unroller self = {cn_pass_rewriter(pass), options, CN_MAX_UNROLLED_OPS};
  if (options->factor == FULLY && options->full_threshold)
    unroll_short_loops(&self, function);
  else
    for (uint64_t i = 0; i < options->repetitions && unroll_innermost(&self, function);)
      i++;
  if (!self.changes)
    cn_pass_unchanged(pass);
  return true;
}
