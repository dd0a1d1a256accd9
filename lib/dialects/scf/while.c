/* The canonical forms of scf.while. */
#include "dialects/scf/scf.h"

static CnOp *condition_of(const CnOp *op) {
  return cn_scf_terminator(cn_scf_while_before(op));
}

static CnBlock *after_block(const CnOp *op) {
  return cn_region_entry(cn_scf_while_after(op));
}

/* condition(c) c ... do {A(c)} -> do {A(true)} */
static bool propagate_truth(CnOp *op, CnRewriter *rewriter) {
  CnValue *condition = cn_scf_condition_condition(condition_of(op)), *truth = nullptr;
  CN_FOR_EACH_VALUE (value, cn_scf_condition_args(condition_of(op))) {
    CnValue *argument = cn_block_argument(after_block(op), value_index);
    if (value != condition || !cn_value_is_used(argument))
      continue;
    if (!truth)
      truth = cn_arith_number(rewriter, cn_value_type(condition), 1);
    cn_replace_uses(rewriter, argument, truth);
  }
  return truth != nullptr;
}

/* Decides the comparisons that repeat or negate `known`, with `argument` as its operand `side`. */
static bool decide_comparisons(CnRewriter *rewriter, CnOp *known, unsigned side,
                               CnValue *argument) {
  CnArithCmpiPredicate holds = cn_arith_cmpi_predicate(known);
  bool changed = false;
  CN_FOR_EACH_USE_SAFE (use, argument) {
    CnOp *user = cn_use_owner(use);
    if (!cn_arith_is_cmpi(user) || cn_op_operand(user, !side) != cn_op_operand(known, !side))
      continue;
    CnArithCmpiPredicate asked = cn_arith_cmpi_predicate(user);
    if (asked != holds && asked != cn_arith_inverse_predicate(holds))
      continue;
    cn_replace_op_with_value(rewriter, user,
                             cn_arith_number(rewriter, cn_op_type(user), asked == holds));
    changed = true;
  }
  return changed;
}

/* condition(x < y) x ... do {A(x < y)} -> do {A(true)} */
static bool propagate_comparison(CnOp *op, CnRewriter *rewriter) {
  CnOp *known = cn_value_defining_op(cn_scf_condition_condition(condition_of(op)));
  if (!cn_arith_is_cmpi(known))
    return false;
  bool changed = false;
  CN_FOR_EACH_VALUE (value, cn_scf_condition_args(condition_of(op)))
    for (unsigned side = 0; side < 2; side++)
      if (value == cn_op_operand(known, side))
        changed |= decide_comparisons(rewriter, known, side,
                                      cn_block_argument(after_block(op), value_index));
  return changed;
}

/* Whether `values` are the arguments of `block`, each once, in another order. */
static bool permutes_arguments(CnValues values, const CnBlock *block) {
  if (values.size != cn_block_argument_count(block))
    return false;
  CN_LOCAL_VEC(CnBoolVec, seen);
  cn_vec_resize(&seen, values.size);
  CN_FOR_EACH_VALUE (value, values) {
    if (!cn_value_is_argument(value) || cn_value_block(value) != block ||
        seen.data[cn_value_index(value)])
      return false;
    seen.data[cn_value_index(value)] = true;
  }
  return !cn_values_equal(values, cn_block_arguments(block));
}

/* while (a, b) {condition(c) b, a} -> while (a, b) {condition(c) a, b}, with its users reordered */
static bool align_arguments(CnOp *op, CnRewriter *rewriter) {
  CnOp *condition = condition_of(op);
  CnValues passed = cn_scf_condition_args(condition);
  CnBlock *before = cn_op_body(op), *after = after_block(op);
  if (!permutes_arguments(passed, before))
    return false;
  CnOp *aligned = cn_scf_rebuild(rewriter, op, cn_block_argument_types(before));
  CnBlock *body = cn_build_block(rewriter, cn_scf_while_after(aligned), nullptr,
                                 cn_block_argument_types(before));
  CN_LOCAL_VEC(CnValueVec, results);
  CN_LOCAL_VEC(CnValueVec, arguments);
  CN_FOR_EACH_VALUE (value, passed) {
    cn_vec_push(&results, cn_op_result(aligned, cn_value_index(value)));
    cn_vec_push(&arguments, cn_block_argument(body, cn_value_index(value)));
  }
  cn_operand_range_assign(cn_scf_condition_args_range(condition), cn_block_arguments(before));
  cn_inline_block(rewriter, after, body, nullptr, cn_values_of(&arguments));
  cn_replace_op(rewriter, op, cn_values_of(&results));
  return true;
}

static bool is_only_used_by(const CnOp *op, const CnOp *user) {
  CN_FOR_EACH_VALUE (result, cn_op_results(op))
    CN_FOR_EACH_USE (use, result)
      if (cn_use_owner(use) != user)
        return false;
  return true;
}

/* Makes the ops within `branch` take what they need from its block as new arguments of `after`,
 * and appends those values to `passed`. */
static void pass_captured(CnRewriter *rewriter, CnOp *branch, CnBlock *after, CnValueVec *passed) {
  CN_LOCAL_MAP(arguments);
  CN_FOR_EACH_OP (top, cn_op_body(branch))
    CN_WALK_POST (user, top)
      CN_FOR_EACH_VALUE (value, cn_op_operands(user)) {
        if (cn_value_block(value) != cn_op_block(branch))
          continue;
        if (!cn_map_find(&arguments, value)) {
          cn_map_put(&arguments, value,
                     cn_block_add_argument(after, cn_value_type(value), cn_value_loc(value)));
          cn_vec_push(passed, value);
        }
        cn_set_operand(rewriter, user, value_index, cn_map_get(&arguments, value));
      }
}

/* {r = if (c) {A; yield x} else {yield y}; condition(c) r} do {B(r)}
 *   -> {condition(c) y} do {A; B(x)} */
static bool move_if_down(CnOp *op, CnRewriter *rewriter) {
  CnOp *condition = condition_of(op), *branch = cn_op_previous(condition);
  if (!cn_scf_is_if(branch) ||
      cn_scf_if_condition(branch) != cn_scf_condition_condition(condition) ||
      !cn_scf_does_nothing(cn_scf_if_else_region(branch)) || !is_only_used_by(branch, condition))
    return false;
  CnBlock *after = after_block(op);
  CnOp *yes = cn_block_last_op(cn_op_body(branch));
  CnOp *no = cn_scf_terminator(cn_scf_if_else_region(branch));
  CN_LOCAL_VEC(CnValueVec, passed);
  cn_append_values(&passed, cn_scf_condition_args(condition));
  pass_captured(rewriter, branch, after, &passed);
  CN_FOR_EACH_VALUE (value, cn_scf_condition_args(condition)) {
    if (cn_value_defining_op(value) != branch)
      continue;
    passed.data[value_index] = cn_op_operand(no, cn_value_index(value));
    cn_replace_uses(rewriter, cn_block_argument(after, value_index),
                    cn_op_operand(yes, cn_value_index(value)));
  }
  cn_operand_range_assign(cn_scf_condition_args_range(condition), cn_values_of(&passed));
  cn_erase_op(rewriter, yes);
  cn_inline_block(rewriter, cn_op_body(branch), after, cn_block_first_op(after), CN_NO_VALUES);
  cn_erase_op(rewriter, branch);
  CnOp *wider = cn_scf_rebuild(rewriter, op, cn_block_argument_types(after));
  cn_replace_op(rewriter, op, cn_values_slice(cn_op_results(wider), 0, cn_op_result_count(op)));
  return true;
}

const CnPattern cn_scf_while_patterns[] = {
    CN_PATTERN(propagate_truth), CN_PATTERN(propagate_comparison), CN_PATTERN(align_arguments),
    CN_PATTERN(move_if_down),    CN_SCF_FORWARDING_PATTERN,        CN_END_PATTERNS};
