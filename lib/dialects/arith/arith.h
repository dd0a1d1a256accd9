/* What the files of the arith dialect share. */
#pragma once

#include <cairn/dialects/arith_utils.h>
#include <cairn/ir.h>

static inline CnValue *cn_arith_lhs(const CnOp *op) {
  return cn_op_operand(op, 0);
}

static inline CnValue *cn_arith_rhs(const CnOp *op) {
  return cn_op_operand(op, 1);
}

/* The op of the kind `kind` that defines `value`, or nullptr. */
static inline CnOp *cn_arith_defined_by(const CnValue *value, CnArithOp kind) {
  CnOp *op = cn_value_defining_op(value);
  return cn_arith_op_kind(op) == kind ? op : nullptr;
}

/* The bits in an element of `value`. */
static inline unsigned cn_arith_width(const CnValue *value) {
  return cn_type_width(cn_element_type(cn_value_type(value)));
}

/* The flags of an addi, subi, muli, shli or trunci, which all keep them in their first slot. */
static inline CnArithIntegerOverflowFlags cn_arith_overflow(const CnOp *op) {
  return (CnArithIntegerOverflowFlags)cn_enum_attr_value(cn_op_slot(op, 0));
}

/* The flags that such a two-operand op would break on these operands. */
CnArithIntegerOverflowFlags cn_arith_broken_flags(CnArithOp kind, CnInt lhs, CnInt rhs,
                                                  CnArena *scratch);
