/* Collecting and inserting the ops of a formula. */
#include "conversions/complex_to_standard/formula.h"

CnValue *cn_formula_add(CnFormula *formula, CnValue *value) {
  CnOp *op = cn_value_defining_op(value);
  if (cn_op_attr(op, "fastmath"))
    cn_op_set_attr(op, "fastmath", formula->fast_math);
  cn_vec_push(&formula->ops, op);
  return value;
}

/* The depth is bounded by the formulas, not by the input. */
static void insert(CnBuilder *builder, CnValue *value) {
  if (cn_value_block(value))
    return;
  CnOp *op = cn_value_defining_op(value);
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
    insert(builder, operand);
  cn_insert(builder, op);
}

void cn_formula_finish(CnFormula *formula, CnBuilder *builder, CnValue *result) {
  insert(builder, result);
  while (formula->ops.size) {
    CnOp *op = cn_vec_pop(&formula->ops);
    if (!cn_op_block(op))
      cn_op_erase(op);
  }
  cn_vec_free(&formula->ops);
}
