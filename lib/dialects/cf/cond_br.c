/* The conditional branch. */
#include "dialects/cf/edge.h"

#include <cairn/dialects/arith.h>
#include <cairn/dialects/ub.h>

bool cn_cf_cond_br_verify(CnOp *op) {
  CnI32s weights = cn_i32_array_values(cn_cf_cond_br_branch_weights_attr(op));
  if (weights.size && weights.size != 2)
    return cn_op_error(op, "has %zu weights for 2 successors", weights.size);
  return !weights.size || weights.data[0] || weights.data[1] ||
         cn_op_error(op, "has no weight above zero");
}

static CnOperandRange successor_operands(CnOp *op, unsigned successor) {
  return successor ? cn_cf_cond_br_false_dest_operands_range(op)
                   : cn_cf_cond_br_true_dest_operands_range(op);
}

static CnBlock *taken_successor(CnOp *op, CnAttr *const *constants) {
  if (!constants || !cn_is_attr(constants[0], CN_ATTR_INTEGER))
    return nullptr;
  return cn_op_successor(op, !cn_int_attr_value(constants[0]));
}

const CnBranchMethods cn_cf_cond_br_branch = {successor_operands,
                                              .taken_successor = taken_successor};

static bool take_edge(CnOp *op, CnRewriter *rewriter, unsigned successor) {
  return cn_cf_replace_with_edge(rewriter, op, cn_cf_edge(op, successor));
}

/* A branch on a constant -> the edge that is taken */
static bool take_constant_edge(CnOp *op, CnRewriter *rewriter) {
  CnAttr *condition = cn_value_constant(cn_cf_cond_br_condition(op));
  return cn_is_attr(condition, CN_ATTR_INTEGER) &&
         take_edge(op, rewriter, !cn_int_attr_value(condition));
}

/* An edge to a lone branch -> an edge to where that goes */
static bool shortcut_edges(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_ARENA(arena);
  CnCfEdge yes = cn_cf_edge(op, 0);
  CnCfEdge no = cn_cf_edge(op, 1);
  bool shortened = cn_cf_shortcut(&yes, &arena);
  if (!cn_cf_shortcut(&no, &arena) && !shortened)
    return false;
  CnOp *branch = cn_cf_build_cond_br(rewriter, cn_cf_cond_br_condition(op), yes.operands,
                                     no.operands, yes.target, no.target);
  cn_cf_cond_br_set_branch_weights(branch, cn_cf_cond_br_branch_weights_attr(op));
  cn_erase_op(rewriter, op);
  return true;
}

/* Two edges to one block -> one, with selects for the operands that differ */
static bool join_edges(CnOp *op, CnRewriter *rewriter) {
  CnCfEdge yes = cn_cf_edge(op, 0);
  CnCfEdge no = cn_cf_edge(op, 1);
  if (yes.target != no.target ||
      (!cn_cf_edges_equal(yes, no) && !cn_block_unique_predecessor(yes.target)))
    return false;
  CN_LOCAL_VEC(CnValueVec, operands);
  CN_FOR_EACH_VALUE (operand, yes.operands) {
    CnValue *other = cn_value_at(no.operands, operand_index);
    cn_vec_push(&operands, operand == other ? operand
                                            : cn_arith_select(rewriter, cn_cf_cond_br_condition(op),
                                                              operand, other));
  }
  return cn_cf_replace_with_edge(rewriter, op, (CnCfEdge){yes.target, cn_values_of(&operands)});
}

/* A branch on the condition that led here -> the same way again */
static bool repeat_decision(CnOp *op, CnRewriter *rewriter) {
  CnBlock *block = cn_op_block(op);
  CnBlock *predecessor = cn_block_single_predecessor(block);
  CnOp *earlier = predecessor ? cn_block_last_op(predecessor) : nullptr;
  return cn_cf_is_cond_br(earlier) &&
         cn_cf_cond_br_condition(earlier) == cn_cf_cond_br_condition(op) &&
         take_edge(op, rewriter, cn_use_index(cn_block_first_use(block)));
}

/* Looks through the block, not the uses: one condition may serve thousands of branches. */
static bool assume_condition(CnRewriter *rewriter, const CnValue *condition, const CnBlock *block,
                             bool truth) {
  CnValue *constant = nullptr;
  CN_FOR_EACH_OP (user, block) {
    for (int index; (index = cn_values_find(cn_op_operands(user), condition)) >= 0;) {
      if (!constant)
        constant = cn_arith_constant(rewriter, cn_bool_attr(rewriter->context, truth));
      cn_set_operand(rewriter, user, (unsigned)index, constant);
    }
  }
  return constant;
}

/* In a block that only one edge leads to, the condition -> true or false */
static bool propagate_condition(CnOp *op, CnRewriter *rewriter) {
  CnValue *condition = cn_cf_cond_br_condition(op);
  bool changed = false;
  for (unsigned i = 0; i < 2 && !cn_value_has_one_use(condition); i++) {
    CnBlock *target = cn_op_successor(op, i);
    if (cn_block_single_predecessor(target) && target != cn_op_block(op))
      changed |= assume_condition(rewriter, condition, target, i == 0);
  }
  return changed;
}

/* An edge to ub.unreachable is never taken. */
static bool avoid_unreachable(CnOp *op, CnRewriter *rewriter) {
  for (unsigned i = 0; i < 2; i++)
    if (cn_ub_is_unreachable(cn_block_first_op(cn_op_successor(op, i))))
      return take_edge(op, rewriter, 1 - i);
  return false;
}

const CnPattern cn_cf_cond_br_patterns[] = {CN_PATTERN(take_constant_edge),
                                            CN_PATTERN(shortcut_edges),
                                            CN_PATTERN(join_edges),
                                            CN_PATTERN(repeat_decision),
                                            CN_PATTERN(propagate_condition),
                                            CN_PATTERN(avoid_unreachable),
                                            CN_END_PATTERNS};
