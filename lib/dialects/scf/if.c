/* The canonical forms of scf.if. */
#include "dialects/scf/scf.h"

enum { THEN, ELSE };

static CnOp *yield_of(const CnOp *op, unsigned branch) {
  return cn_scf_terminator(cn_op_region(op, branch));
}

static CnValue *yielded(const CnOp *op, unsigned branch, unsigned index) {
  return cn_op_operand(yield_of(op, branch), index);
}

/* The `c` of `not c`, or nullptr. */
static CnValue *negated(const CnValue *condition) {
  CnOp *op = cn_value_defining_op(condition);
  return cn_arith_is_xori(op) && cn_attr_equals_int(cn_value_constant(cn_arith_xori_rhs(op)), 1)
             ? cn_arith_xori_lhs(op)
             : nullptr;
}

/* if (not c) {A} else {B} -> if (c) {B} else {A} */
bool cn_scf_if_fold(CnOp *op, CnFold *fold) {
  (void)fold;
  CnBlock *otherwise = cn_region_entry(cn_scf_if_else_region(op));
  CnValue *condition = negated(cn_scf_if_condition(op));
  if (!otherwise || !condition || condition == cn_scf_if_condition(op))
    return false;
  cn_op_set_operand(op, 0, condition);
  cn_block_move(cn_op_body(op), cn_scf_if_else_region(op), nullptr);
  cn_block_move(otherwise, cn_scf_if_then_region(op), nullptr);
  return true;
}

/* Neighbours */

static bool has_opposite_condition(const CnOp *op, const CnOp *other) {
  CnValue *first = cn_scf_if_condition(op), *second = cn_scf_if_condition(other);
  return first != second && (negated(second) == first || negated(first) == second);
}

static bool can_merge(const CnOp *op, const CnOp *other) {
  return cn_scf_is_if(other) && (cn_scf_if_condition(op) == cn_scf_if_condition(other) ||
                                 has_opposite_condition(op, other));
}

static void remap_operands(CnRewriter *rewriter, const CnBlock *block, const CnMap *mapping) {
  CN_FOR_EACH_OP (top, block)
    CN_WALK_PRE (user, top)
      CN_FOR_EACH_VALUE (operand, cn_op_operands(user))
        if (cn_map_find(mapping, operand))
          cn_set_operand(rewriter, user, operand_index, cn_map_get(mapping, operand));
}

/* Fills one branch of `merged` with the matching branches of `ops`, and yields all their values. */
static void merge_branches(CnRewriter *rewriter, const CnOpVec *ops, CnOp *merged,
                           unsigned branch) {
  CN_LOCAL_MAP(known_results);
  CN_LOCAL_VEC(CnValueVec, values);
  CnRegion *target = cn_op_region(merged, branch);
  CN_FOR_EACH_ITEM (op, *ops) {
    CnRegion *source = cn_op_region(*op, branch ^ has_opposite_condition(merged, *op));
    CnOp *yield = cn_scf_terminator(source), *earlier = cn_scf_terminator(target);
    if (!yield)
      continue;
    if (known_results.size)
      remap_operands(rewriter, cn_op_block(yield), &known_results);
    cn_map_values(&known_results, cn_op_results(*op), cn_op_operands(yield));
    cn_append_values(&values, cn_op_operands(yield));
    if (!earlier) {
      cn_inline_region(rewriter, source, target, nullptr);
      continue;
    }
    cn_inline_block(rewriter, cn_op_block(yield), cn_op_block(earlier), nullptr, CN_NO_VALUES);
    cn_erase_op(rewriter, earlier);
  }
  if (values.size)
    cn_op_set_operands(cn_scf_terminator(target), cn_values_of(&values));
}

/* if (c) {A} else {B}; if (c) {C} else {D} -> if (c) {A; C} else {B; D}, and so with `not c`.
 * A whole run of ifs merges at once, which keeps the work linear. */
static bool merge_neighbours(CnOp *op, CnRewriter *rewriter) {
  CnOp *first = cn_op_previous(op);
  if (!can_merge(op, first))
    return false;
  CN_LOCAL_VEC(CnOpVec, ops);
  CN_LOCAL_VEC(CnTypeVec, types);
  for (CnOp *next = first; can_merge(first, next); next = cn_op_next(next)) {
    cn_vec_push(&ops, next);
    cn_append_types(&types, cn_op_result_types(next));
  }
  rewriter->loc = cn_op_loc(first);
  CnOp *merged = cn_scf_build_if(rewriter, cn_types_of(&types), cn_scf_if_condition(first));
  merge_branches(rewriter, &ops, merged, THEN);
  merge_branches(rewriter, &ops, merged, ELSE);
  CnValues results = cn_op_results(merged);
  CN_FOR_EACH_ITEM (old, ops) {
    unsigned count = cn_op_result_count(*old);
    cn_replace_op(rewriter, *old, cn_values_slice(results, 0, count));
    results = cn_values_drop(results, count);
  }
  return true;
}

/* Whether each result of `inner` that `op` yields is, when either condition fails, the same. */
static bool agree_when_false(const CnOp *op, const CnOp *inner) {
  CN_FOR_EACH_VALUE (value, cn_op_operands(yield_of(op, THEN)))
    if (cn_value_defining_op(value) == inner &&
        yielded(inner, ELSE, cn_value_index(value)) != yielded(op, ELSE, value_index))
      return false;
  return true;
}

/* if (a) { if (b) {A} } -> if (a and b) {A}. A result that depends on `a` alone is selected. */
static bool merge_nested(CnOp *op, CnRewriter *rewriter) {
  CnOp *yield = yield_of(op, THEN), *inner = cn_op_previous(yield);
  if (!cn_scf_is_if(inner) || cn_op_previous(inner) ||
      !cn_scf_does_nothing(cn_scf_if_else_region(op)) ||
      !cn_scf_does_nothing(cn_scf_if_else_region(inner)) || !agree_when_false(op, inner))
    return false;
  CnValue *outer_condition = cn_scf_if_condition(op);
  CnValue *both = cn_arith_andi(rewriter, outer_condition, cn_scf_if_condition(inner));
  CN_FOR_EACH_VALUE (value, cn_op_operands(yield))
    if (cn_value_defining_op(value) != inner)
      cn_replace_uses(
          rewriter, cn_op_result(op, value_index),
          cn_arith_select(rewriter, outer_condition, value, yielded(op, ELSE, value_index)));
  cn_replace_op_with_block(rewriter, inner, cn_op_body(inner), CN_NO_VALUES);
  cn_set_operand(rewriter, op, 0, both);
  return true;
}

/* The condition within the branches */

typedef CN_VEC(CnUse *) UseVec;

static void collect_uses_by_walk(CnOp *op, const CnValue *value, UseVec *uses) {
  for (CnOp *inner = op; (inner = cn_walk_next(inner, op));)
    CN_FOR_EACH_VALUE (operand, cn_op_operands(inner))
      if (operand == value)
        cn_vec_push(uses, cn_op_use(inner, operand_index));
}

/* Many ifs may share a condition and an if may be large, so this goes through the uses and the ops
 * in step, and costs as much as the fewer of them. */
static void collect_inner_uses(CnOp *op, const CnValue *value, UseVec *uses) {
  const CnOp *pace = op;
  CN_FOR_EACH_USE (use, value) {
    if (cn_use_owner(use) == op)
      continue;
    pace = cn_walk_next(pace, op);
    if (!pace) {
      uses->size = 0;
      collect_uses_by_walk(op, value, uses);
      return;
    }
    if (cn_op_contains(op, cn_use_owner(use)))
      cn_vec_push(uses, use);
  }
}

/* if (c) {A(c)} else {B(c)} -> if (c) {A(true)} else {B(false)} */
static bool propagate_condition(CnOp *op, CnRewriter *rewriter) {
  CnValue *condition = cn_scf_if_condition(op);
  if (cn_value_has_one_use(condition) || cn_value_constant(condition))
    return false;
  CN_LOCAL_VEC(UseVec, uses);
  collect_inner_uses(op, condition, &uses);
  CnValue *constants[2] = {nullptr, nullptr};
  CN_FOR_EACH_ITEM (use, uses) {
    CnOp *user = cn_use_owner(*use);
    bool truth = cn_region_contains(cn_scf_if_then_region(op), cn_op_parent_region(user));
    if (!constants[truth])
      constants[truth] = cn_arith_number(rewriter, cn_value_type(condition), truth);
    cn_set_operand(rewriter, user, cn_use_index(*use), constants[truth]);
  }
  return uses.size;
}

/* Results */

static bool yields_outer_values(const CnOp *op, unsigned index) {
  return cn_value_region(yielded(op, THEN, index)) != cn_scf_if_then_region(op) &&
         cn_value_region(yielded(op, ELSE, index)) != cn_scf_if_else_region(op);
}

/* if (c) {yield a} else {yield b} -> select(c, a, b), for each result with a and b from outside */
static bool select_outer_values(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnBoolVec, selected);
  bool any = false;
  CN_FOR_EACH_VALUE (result, cn_op_results(op)) {
    cn_vec_push(&selected, yields_outer_values(op, result_index));
    if (!cn_vec_last(&selected))
      continue;
    CnValue *yes = yielded(op, THEN, result_index), *no = yielded(op, ELSE, result_index);
    cn_replace_uses(rewriter, result, cn_arith_select(rewriter, cn_scf_if_condition(op), yes, no));
    any = true;
  }
  if (!any)
    return false;
  cn_operand_range_erase(cn_op_operand_range(yield_of(op, THEN)), selected.data);
  cn_operand_range_erase(cn_op_operand_range(yield_of(op, ELSE)), selected.data);
  cn_scf_erase_results(rewriter, op, selected.data);
  return true;
}

/* if (c) {A} else {} -> if (c) {A} */
static bool drop_empty_else(CnOp *op, CnRewriter *rewriter) {
  CnRegion *otherwise = cn_scf_if_else_region(op);
  if (cn_op_result_count(op) || cn_region_is_empty(otherwise) || !cn_scf_does_nothing(otherwise))
    return false;
  cn_erase_block(rewriter, cn_region_entry(otherwise));
  cn_notify_modified(rewriter, op);
  return true;
}

/* if (true) {A} else {B} -> A, and if (false) {A} else {B} -> B */
static bool take_known_branch(CnOp *op, CnRewriter *rewriter) {
  CnInt truth;
  if (!cn_match_int(cn_value_constant(cn_scf_if_condition(op)), &truth))
    return false;
  CnBlock *taken = cn_region_entry(cn_op_region(op, cn_int_is_zero(truth) ? ELSE : THEN));
  if (taken)
    cn_replace_op_with_block(rewriter, op, taken, CN_NO_VALUES);
  else
    cn_erase_op(rewriter, op);
  return true;
}

/* if (c) {yield true} else {yield false} -> c, and the other way round -> not c */
static bool yield_condition(CnOp *op, CnRewriter *rewriter) {
  bool changed = false;
  CN_FOR_EACH_VALUE (result, cn_op_results(op)) {
    CnType *type = cn_value_type(result);
    CnInt yes, no;
    if (!cn_is_int(type, 1) || !cn_value_is_used(result) ||
        !cn_match_int(cn_value_constant(yielded(op, THEN, result_index)), &yes) ||
        !cn_match_int(cn_value_constant(yielded(op, ELSE, result_index)), &no) ||
        cn_int_equal(yes, no))
      continue;
    CnValue *condition = cn_scf_if_condition(op);
    if (cn_int_is_zero(yes))
      condition = cn_arith_xori(rewriter, condition, cn_arith_number(rewriter, type, 1));
    cn_replace_uses(rewriter, result, condition);
    changed = true;
  }
  return changed;
}

const CnPattern cn_scf_if_patterns[] = {
    CN_PATTERN(merge_neighbours),    CN_PATTERN(merge_nested),    CN_PATTERN(propagate_condition),
    CN_PATTERN(select_outer_values), CN_PATTERN(drop_empty_else), CN_PATTERN(take_known_branch),
    CN_PATTERN(yield_condition),     CN_SCF_FORWARDING_PATTERN,   CN_END_PATTERNS};
