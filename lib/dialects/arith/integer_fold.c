/* Identities of the integer ops. Constants are already on the right of those that commute. */
#include "dialects/arith/arith.h"

static bool rhs_is(const CnFold *fold, int64_t value) {
  return fold->operands[1] && cn_attr_equals_int(fold->operands[1], value);
}

static bool fold_to_number(CnOp *op, CnFold *fold, int64_t value) {
  return cn_fold_to_attr(fold, cn_arith_number_attr(cn_op_type(op), value));
}

/* If `whole` is an op of `kind` with `part` as one operand, the other one; otherwise nullptr. */
static CnValue *other_operand(const CnValue *whole, CnArithOp kind, const CnValue *part) {
  CnOp *op = cn_arith_defined_by(whole, kind);
  if (op && cn_arith_rhs(op) == part)
    return cn_arith_lhs(op);
  return op && cn_arith_lhs(op) == part ? cn_arith_rhs(op) : nullptr;
}

/* If `difference` is `a - subtrahend`, then `a`; otherwise nullptr. */
static CnValue *minuend(const CnValue *difference, const CnValue *subtrahend) {
  CnOp *op = cn_arith_defined_by(difference, CN_ARITH_OP_SUBI);
  return op && cn_arith_rhs(op) == subtrahend ? cn_arith_lhs(op) : nullptr;
}

/* x + 0 -> x, (a - b) + b -> a, b + (a - b) -> a */
bool cn_arith_addi_fold(CnOp *op, CnFold *fold) {
  CnValue *lhs = cn_arith_lhs(op);
  CnValue *rhs = cn_arith_rhs(op);
  if (rhs_is(fold, 0))
    return cn_fold_to_value(fold, lhs);
  return cn_fold_to_value(fold, minuend(lhs, rhs)) || cn_fold_to_value(fold, minuend(rhs, lhs));
}

/* x - x -> 0, x - 0 -> x, (a + b) - b -> a, (a + b) - a -> b */
bool cn_arith_subi_fold(CnOp *op, CnFold *fold) {
  CnValue *lhs = cn_arith_lhs(op);
  CnValue *rhs = cn_arith_rhs(op);
  if (lhs == rhs && fold_to_number(op, fold, 0))
    return true;
  return cn_fold_to_value(fold, rhs_is(fold, 0) ? lhs : other_operand(lhs, CN_ARITH_OP_ADDI, rhs));
}

/* x * 0 -> 0, x * 1 -> x */
bool cn_arith_muli_fold(CnOp *op, CnFold *fold) {
  if (rhs_is(fold, 0))
    return cn_fold_to_value(fold, cn_arith_rhs(op));
  return rhs_is(fold, 1) && cn_fold_to_value(fold, cn_arith_lhs(op));
}

/* x / 1 -> x, and (a * b) / b -> a where the product does not wrap */
bool cn_arith_fold_quotient(CnOp *op, CnFold *fold) {
  if (rhs_is(fold, 1))
    return cn_fold_to_value(fold, cn_arith_lhs(op));
  CnArithIntegerOverflowFlags needed = cn_arith_is_divui(op) ? CN_ARITH_INTEGER_OVERFLOW_FLAGS_NUW
                                                             : CN_ARITH_INTEGER_OVERFLOW_FLAGS_NSW;
  CnValue *factor = other_operand(cn_arith_lhs(op), CN_ARITH_OP_MULI, cn_arith_rhs(op));
  return factor && (cn_arith_is_divui(op) || cn_arith_is_divsi(op)) &&
         (cn_arith_overflow(cn_value_defining_op(cn_arith_lhs(op))) & needed) &&
         cn_fold_to_value(fold, factor);
}

/* x % 1 -> 0 */
bool cn_arith_fold_remainder(CnOp *op, CnFold *fold) {
  return rhs_is(fold, 1) && fold_to_number(op, fold, 0);
}

/* A shift by 0 -> x */
bool cn_arith_fold_shift(CnOp *op, CnFold *fold) {
  return rhs_is(fold, 0) && cn_fold_to_value(fold, cn_arith_lhs(op));
}

static bool is_complement(const CnValue *value, const CnValue *of) {
  CnOp *op = cn_arith_defined_by(value, CN_ARITH_OP_XORI);
  return op && cn_arith_lhs(op) == of &&
         cn_attr_equals_int(cn_value_constant(cn_arith_rhs(op)), -1);
}

/* For `and`, whose `absorbing` value is 0, and for `or`, where it is -1:
 * x . absorbing -> absorbing, x . ~absorbing -> x, x . ~x -> absorbing */
static bool fold_lattice(CnOp *op, CnFold *fold, int64_t absorbing) {
  CnValue *lhs = cn_arith_lhs(op);
  CnValue *rhs = cn_arith_rhs(op);
  if (rhs_is(fold, absorbing))
    return cn_fold_to_value(fold, rhs);
  if (rhs_is(fold, ~absorbing))
    return cn_fold_to_value(fold, lhs);
  return (is_complement(rhs, lhs) || is_complement(lhs, rhs)) &&
         fold_to_number(op, fold, absorbing);
}

/* Also a & (a & b) -> a & b */
bool cn_arith_andi_fold(CnOp *op, CnFold *fold) {
  CnValue *lhs = cn_arith_lhs(op);
  CnValue *rhs = cn_arith_rhs(op);
  return fold_lattice(op, fold, 0) ||
         (other_operand(lhs, CN_ARITH_OP_ANDI, rhs) && cn_fold_to_value(fold, lhs)) ||
         (other_operand(rhs, CN_ARITH_OP_ANDI, lhs) && cn_fold_to_value(fold, rhs));
}

bool cn_arith_ori_fold(CnOp *op, CnFold *fold) {
  return fold_lattice(op, fold, -1);
}

/* x ^ 0 -> x, x ^ x -> 0, (x ^ a) ^ a -> x, a ^ (x ^ a) -> x */
bool cn_arith_xori_fold(CnOp *op, CnFold *fold) {
  CnValue *lhs = cn_arith_lhs(op);
  CnValue *rhs = cn_arith_rhs(op);
  if (rhs_is(fold, 0))
    return cn_fold_to_value(fold, lhs);
  if (lhs == rhs)
    return fold_to_number(op, fold, 0);
  return cn_fold_to_value(fold, other_operand(lhs, CN_ARITH_OP_XORI, rhs)) ||
         cn_fold_to_value(fold, other_operand(rhs, CN_ARITH_OP_XORI, lhs));
}

/* max(x, x) -> x, max(x, greatest) -> greatest, max(x, least) -> x, and likewise for min */
bool cn_arith_fold_extreme(CnOp *op, CnFold *fold) {
  CnInt bound;
  if (cn_arith_lhs(op) == cn_arith_rhs(op))
    return cn_fold_to_value(fold, cn_arith_rhs(op));
  if (!cn_match_int(fold->operands[1], &bound))
    return false;
  bool is_signed = cn_arith_is_maxsi(op) || cn_arith_is_minsi(op);
  bool is_max = cn_arith_is_maxsi(op) || cn_arith_is_maxui(op);
  bool greatest = is_signed ? cn_int_is_signed_max(bound) : cn_int_is_ones(bound);
  bool least = is_signed ? cn_int_is_signed_min(bound) : cn_int_is_zero(bound);
  return (greatest || least) && cn_fold_to_value(fold, cn_op_operand(op, greatest == is_max));
}

/* x + 0 -> (x, false), x * 0 -> (0, 0), and unsigned x * 1 -> (x, 0) */
bool cn_arith_fold_extended(CnOp *op, CnFold *fold) {
  bool is_sum = cn_arith_is_addui_extended(op);
  if (!is_sum && rhs_is(fold, 0))
    return cn_fold_to_values(fold, CN_VALUES(cn_op_operand(op, 1), cn_op_operand(op, 1)));
  if (is_sum ? !rhs_is(fold, 0) : !cn_arith_is_mului_extended(op) || !rhs_is(fold, 1))
    return false;
  CnAttr *zero = cn_arith_number_attr(cn_value_type(cn_op_result(op, 1)), 0);
  return zero && cn_fold_to_value(fold, cn_arith_lhs(op)) && cn_fold_to_attr(fold, zero);
}
