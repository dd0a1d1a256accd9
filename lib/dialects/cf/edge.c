/* Edges, the unconditional branch, and assertions. */
#include "dialects/cf/edge.h"

CnCfEdge cn_cf_edge(CnOp *op, unsigned successor) {
  const CnBranchMethods *branch = cn_op_interface(op, &cn_branch_interface);
  return (CnCfEdge){cn_op_successor(op, successor),
                    cn_operand_range_values(branch->successor_operands(op, successor))};
}

bool cn_cf_edges_equal(CnCfEdge a, CnCfEdge b) {
  return a.target == b.target && cn_values_equal(a.operands, b.operands);
}

/* The branch that is all of `block`, or nullptr. */
static CnOp *lone_branch(const CnBlock *block) {
  return cn_cf_is_br(cn_block_first_op(block)) ? cn_block_first_op(block) : nullptr;
}

/* Shortcuts into an endless loop of lone branches would themselves never end. */
static bool leads_into_loop(const CnOp *branch) {
  enum { MAX_STEPS = 64 };
  int steps = 0;
  for (; branch && steps < MAX_STEPS; steps++)
    branch = lone_branch(cn_cf_br_dest(branch));
  return branch;
}

bool cn_cf_shortcut(CnCfEdge *edge, CnArena *arena) {
  CnOp *branch = lone_branch(edge->target);
  if (!branch || leads_into_loop(branch))
    return false;
  CN_FOR_EACH_VALUE (argument, cn_block_arguments(edge->target))
    CN_FOR_EACH_USE (use, argument)
      if (cn_use_owner(use) != branch)
        return false;
  CnValue **operands = CN_NEW_ARRAY(arena, CnValue *, cn_op_operand_count(branch));
  CN_FOR_EACH_VALUE (passed, cn_op_operands(branch))
    operands[passed_index] = cn_value_block(passed) == edge->target
                                 ? cn_value_at(edge->operands, cn_value_index(passed))
                                 : passed;
  *edge = (CnCfEdge){cn_cf_br_dest(branch), cn_values(operands, cn_op_operand_count(branch))};
  return true;
}

bool cn_cf_replace_with_edge(CnRewriter *rewriter, CnOp *op, CnCfEdge edge) {
  cn_cf_build_br(rewriter, edge.operands, edge.target);
  cn_erase_op(rewriter, op);
  return true;
}

static CnOperandRange all_operands(CnOp *op, unsigned successor) {
  return cn_cf_br_dest_operands_range(op);
}

static CnBlock *only_successor(CnOp *op, CnAttr *const *constants) {
  return cn_cf_br_dest(op);
}

const CnBranchMethods cn_cf_br_branch = {all_operands, .taken_successor = only_successor};

/* A branch to a block that nothing else leads to -> that block's ops */
static bool absorb_successor(CnOp *op, CnRewriter *rewriter) {
  CnBlock *block = cn_op_block(op);
  CnBlock *target = cn_cf_br_dest(op);
  if (target == block || !cn_block_single_predecessor(target))
    return false;
  CN_LOCAL_VEC(CnValueVec, operands);
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op)) {
    if (cn_value_block(operand) == target)
      return cn_decline(rewriter, "the successor feeds itself, so it is unreachable");
    cn_vec_push(&operands, operand);
  }
  cn_erase_op(rewriter, op);
  cn_inline_block(rewriter, target, block, nullptr, cn_values_of(&operands));
  return true;
}

/* A branch to a lone branch -> a branch to where that goes */
static bool shortcut_branch(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_ARENA(arena);
  CnCfEdge edge = cn_cf_edge(op, 0);
  return cn_cf_shortcut(&edge, &arena) && cn_cf_replace_with_edge(rewriter, op, edge);
}

const CnPattern cn_cf_br_patterns[] = {CN_PATTERN(absorb_successor), CN_PATTERN(shortcut_branch),
                                       CN_END_PATTERNS};

/* An assertion of true -> nothing */
bool cn_cf_assert_canonicalize(CnOp *op, CnRewriter *rewriter) {
  if (!cn_attr_equals_int(cn_value_constant(cn_cf_assert_arg(op)), 1))
    return false;
  cn_erase_op(rewriter, op);
  return true;
}
