/* Canonical forms of the integer ops that need arithmetic; the rest are declarative. */
#include "dialects/arith/arith.h"

#include <cairn/pattern.h>

/* An op with one scalar constant operand. */
typedef struct Offset {
  CnOp *op;
  CnValue *variable;
  CnInt constant;
  bool subtracts; /* variable - constant */
  bool negates;   /* constant - variable */
} Offset;

static bool match_constant_operand(CnOp *op, Offset *offset) {
  bool is_subi = cn_arith_is_subi(op);
  for (unsigned side = 0; side <= is_subi; side++) {
    CnAttr *constant = cn_value_constant(cn_op_operand(op, 1 - side));
    if (cn_is_attr(constant, CN_ATTR_INTEGER)) {
      *offset = (Offset){op, cn_op_operand(op, side), cn_integer_attr_value(constant),
                         is_subi && !side, side};
      return true;
    }
  }
  return false;
}

/* How two ops become one: `kind` joins the variable with `lhs merge rhs`. */
typedef struct Merged {
  CnArithOp kind, merge;
  CnInt lhs, rhs;
  bool constant_first;
} Merged;

/* A flag survives if both ops have it and merging the constants does not break it. */
static void replace_with_merged(CnRewriter *rewriter, Offset outer, Offset inner, Merged merged) {
  CN_LOCAL_ARENA(scratch);
  CnArithIntegerOverflowFlags flags = cn_arith_overflow(outer.op) & cn_arith_overflow(inner.op);
  if (flags)
    flags &= ~cn_arith_broken_flags(merged.merge, merged.lhs, merged.rhs, &scratch);
  CnInt number;
  cn_arith_compute(merged.merge, merged.lhs, merged.rhs, &scratch, &number);
  rewriter->loc =
      cn_merged_loc(rewriter->context, (CnLoc[]){cn_op_loc(outer.op), cn_op_loc(inner.op)}, 2);
  CnValue *constant = cn_arith_constant(rewriter, cn_integer_attr(cn_op_type(outer.op), number));
  CnOp *op = merged.constant_first
                 ? cn_arith_build_binary(rewriter, merged.kind, constant, inner.variable)
                 : cn_arith_build_binary(rewriter, merged.kind, inner.variable, constant);
  if (flags)
    cn_op_set_slot(op, 0, cn_arith_overflow_attr(rewriter->context, flags));
  cn_replace_op_with_op(rewriter, outer.op, op);
}

/* (x + a) - b -> x + (a - b), and the eight other ways to add and subtract two constants */
static bool merge_offsets(CnOp *op, CnRewriter *rewriter) {
  Offset outer, inner;
  if (!match_constant_operand(op, &outer))
    return false;
  CnOp *first = cn_value_defining_op(outer.variable);
  if (!(cn_arith_is_addi(first) || cn_arith_is_subi(first)) ||
      !match_constant_operand(first, &inner))
    return false;
  bool negated = outer.negates != inner.negates;
  bool inner_adds = inner.subtracts == outer.negates;
  bool outer_adds = !outer.subtracts;
  Merged merged = {negated || (!inner_adds && !outer_adds) ? CN_ARITH_OP_SUBI : CN_ARITH_OP_ADDI,
                   inner_adds == outer_adds ? CN_ARITH_OP_ADDI : CN_ARITH_OP_SUBI,
                   inner_adds ? inner.constant : outer.constant,
                   inner_adds ? outer.constant : inner.constant, negated};
  replace_with_merged(rewriter, outer, inner, merged);
  return true;
}

/* (x * a) * b -> x * (a * b) */
static bool merge_factors(CnOp *op, CnRewriter *rewriter) {
  Offset outer, inner;
  CnOp *first = cn_arith_defined_by(cn_arith_lhs(op), CN_ARITH_OP_MULI);
  if (!first || !match_constant_operand(op, &outer) || !match_constant_operand(first, &inner))
    return false;
  replace_with_merged(rewriter, outer, inner,
                      (Merged){CN_ARITH_OP_MULI, CN_ARITH_OP_MULI, inner.constant, outer.constant});
  return true;
}

/* (a - b) - a -> 0 - b */
static bool cancel_minuend(CnOp *op, CnRewriter *rewriter) {
  CnOp *first = cn_arith_defined_by(cn_arith_lhs(op), CN_ARITH_OP_SUBI);
  CnAttr *zero = first && cn_arith_lhs(first) == cn_arith_rhs(op)
                     ? cn_arith_number_attr(cn_op_type(op), 0)
                     : nullptr;
  if (!zero)
    return false;
  CnOp *negation =
      cn_arith_build_subi(rewriter, cn_arith_constant(rewriter, zero), cn_arith_rhs(first));
  cn_arith_subi_set_overflow_flags(negation, cn_arith_overflow(op) & cn_arith_overflow(first));
  cn_replace_op_with_op(rewriter, op, negation);
  return true;
}

const CnPattern cn_arith_addi_patterns[] = {CN_PATTERN(merge_offsets, .benefit = 3),
                                            CN_END_PATTERNS};
const CnPattern cn_arith_subi_patterns[] = {CN_PATTERN(merge_offsets, .benefit = 3),
                                            CN_PATTERN(cancel_minuend), CN_END_PATTERNS};
const CnPattern cn_arith_muli_patterns[] = {CN_PATTERN(merge_factors), CN_END_PATTERNS};

/* An extended op whose second result is unused -> the plain op */
static bool drop_unused_half(CnOp *op, CnRewriter *rewriter) {
  if (cn_value_is_used(cn_op_result(op, 1)))
    return false;
  CnArithOp kind = cn_arith_is_addui_extended(op) ? CN_ARITH_OP_ADDI : CN_ARITH_OP_MULI;
  CnOp *plain = cn_arith_build_binary(rewriter, kind, cn_arith_lhs(op), cn_arith_rhs(op));
  cn_replace_op(rewriter, op, CN_VALUES(cn_op_value(plain), nullptr));
  return true;
}

/* mulsi_extended(x, 1) -> (x, extsi(x < 0)) */
static bool extend_sign(CnOp *op, CnRewriter *rewriter) {
  CnValue *x = cn_arith_lhs(op);
  CnType *type = cn_op_type(op);
  if (!cn_arith_is_mulsi_extended(op) ||
      !cn_attr_equals_int(cn_value_constant(cn_arith_rhs(op)), 1) ||
      cn_is_index(cn_element_type(type)) || cn_arith_width(x) == 1)
    return false;
  CnValue *negative =
      cn_arith_cmpi(rewriter, CN_ARITH_CMPI_PREDICATE_SLT, x, cn_arith_number(rewriter, type, 0));
  cn_replace_op(rewriter, op, CN_VALUES(x, cn_arith_extsi(rewriter, type, negative)));
  return true;
}

const CnPattern cn_arith_extended_patterns[] = {CN_PATTERN(extend_sign),
                                                CN_PATTERN(drop_unused_half), CN_END_PATTERNS};
