/* The canonical forms of scf.if. */
#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/scf_utils.h>

/* if (not c) {A} else {B} -> if (c) {B} else {A} */
bool cn_scf_if_fold(CnOp *op, CnFold *fold) {
  (void)fold;
  CnOp *negation = cn_value_defining_op(cn_scf_if_condition(op));
  CnBlock *otherwise = cn_region_entry(cn_scf_if_else_region(op));
  if (!otherwise || !cn_arith_is_xori(negation) ||
      !cn_attr_equals_int(cn_value_constant(cn_arith_xori_rhs(negation)), 1))
    return false;
  cn_op_set_operand(op, 0, cn_arith_xori_lhs(negation));
  cn_block_move(cn_op_body(op), cn_scf_if_else_region(op), NULL);
  cn_block_move(otherwise, cn_scf_if_then_region(op), NULL);
  return true;
}
