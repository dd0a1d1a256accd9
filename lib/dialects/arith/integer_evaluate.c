/* What the integer ops compute. */
#include "dialects/arith/arith.h"

typedef CnInt Binary(CnArena *scratch, CnInt lhs, CnInt rhs);
typedef CnInt Checked(CnArena *scratch, CnInt lhs, CnInt rhs, bool *overflow);

static CnEvalStatus divide(Binary *function, bool can_overflow, CnInt lhs, CnInt rhs,
                           CnArena *scratch, CnInt *result) {
  if (cn_int_is_zero(rhs) || (can_overflow && cn_int_sdiv_overflows(lhs, rhs)))
    return CN_EVAL_UNDEFINED;
  *result = function(scratch, lhs, rhs);
  return CN_EVAL_OK;
}

static CnEvalStatus shift(CnInt (*function)(CnArena *, CnInt, uint64_t), CnInt lhs, CnInt rhs,
                          CnArena *scratch, CnInt *result) {
  uint64_t amount = cn_int_limited(rhs, lhs.width);
  *result = function(scratch, lhs, amount);
  return amount < lhs.width ? CN_EVAL_OK : CN_EVAL_POISON;
}

static CnInt compute_total(CnArithOp kind, CnInt lhs, CnInt rhs, CnArena *scratch) {
  switch (kind) {
  case CN_ARITH_OP_ADDI:
    return cn_int_add(scratch, lhs, rhs);
  case CN_ARITH_OP_SUBI:
    return cn_int_sub(scratch, lhs, rhs);
  case CN_ARITH_OP_MULI:
    return cn_int_mul(scratch, lhs, rhs);
  case CN_ARITH_OP_ANDI:
    return cn_int_and(scratch, lhs, rhs);
  case CN_ARITH_OP_ORI:
    return cn_int_or(scratch, lhs, rhs);
  case CN_ARITH_OP_XORI:
    return cn_int_xor(scratch, lhs, rhs);
  case CN_ARITH_OP_MAXSI:
    return cn_int_smax(lhs, rhs);
  case CN_ARITH_OP_MAXUI:
    return cn_int_umax(lhs, rhs);
  case CN_ARITH_OP_MINSI:
    return cn_int_smin(lhs, rhs);
  default:
    assert(kind == CN_ARITH_OP_MINUI);
    return cn_int_umin(lhs, rhs);
  }
}

CnEvalStatus cn_arith_compute(CnArithOp kind, CnInt lhs, CnInt rhs, CnArena *scratch,
                              CnInt *result) {
  switch (kind) {
  case CN_ARITH_OP_DIVUI:
    return divide(cn_int_udiv, false, lhs, rhs, scratch, result);
  case CN_ARITH_OP_DIVSI:
    return divide(cn_int_sdiv, true, lhs, rhs, scratch, result);
  case CN_ARITH_OP_CEILDIVUI:
    return divide(cn_int_udiv_ceil, false, lhs, rhs, scratch, result);
  case CN_ARITH_OP_CEILDIVSI:
    return divide(cn_int_sdiv_ceil, true, lhs, rhs, scratch, result);
  case CN_ARITH_OP_FLOORDIVSI:
    return divide(cn_int_sdiv_floor, true, lhs, rhs, scratch, result);
  case CN_ARITH_OP_REMUI:
    return divide(cn_int_urem, false, lhs, rhs, scratch, result);
  case CN_ARITH_OP_REMSI:
    return divide(cn_int_srem, false, lhs, rhs, scratch, result);
  case CN_ARITH_OP_SHLI:
    return shift(cn_int_shl, lhs, rhs, scratch, result);
  case CN_ARITH_OP_SHRUI:
    return shift(cn_int_lshr, lhs, rhs, scratch, result);
  case CN_ARITH_OP_SHRSI:
    return shift(cn_int_ashr, lhs, rhs, scratch, result);
  default:
    *result = compute_total(kind, lhs, rhs, scratch);
    return CN_EVAL_OK;
  }
}

CnArithIntegerOverflowFlags cn_arith_broken_flags(CnArithOp kind, CnInt lhs, CnInt rhs,
                                                  CnArena *scratch) {
  bool as_signed, as_unsigned;
  if (kind == CN_ARITH_OP_SHLI) {
    cn_int_sshl_overflow(scratch, lhs, cn_int_limited(rhs, lhs.width), &as_signed);
    cn_int_ushl_overflow(scratch, lhs, cn_int_limited(rhs, lhs.width), &as_unsigned);
  } else {
    static Checked *const checks[][2] = {
        [CN_ARITH_OP_ADDI] = {cn_int_sadd_overflow, cn_int_uadd_overflow},
        [CN_ARITH_OP_SUBI] = {cn_int_ssub_overflow, cn_int_usub_overflow},
        [CN_ARITH_OP_MULI] = {cn_int_smul_overflow, cn_int_umul_overflow}};
    checks[kind][0](scratch, lhs, rhs, &as_signed);
    checks[kind][1](scratch, lhs, rhs, &as_unsigned);
  }
  return (as_signed ? CN_ARITH_INTEGER_OVERFLOW_FLAGS_NSW : 0) |
         (as_unsigned ? CN_ARITH_INTEGER_OVERFLOW_FLAGS_NUW : 0);
}

/* Whether the operands break the promise of `nsw`, `nuw` or `exact`. */
static bool breaks_flags(const CnOp *op, CnArithOp kind, CnInt lhs, CnInt rhs, CnArena *scratch) {
  switch (kind) {
  case CN_ARITH_OP_ADDI:
  case CN_ARITH_OP_SUBI:
  case CN_ARITH_OP_MULI:
  case CN_ARITH_OP_SHLI:
    return cn_arith_overflow(op) &&
           (cn_arith_overflow(op) & cn_arith_broken_flags(kind, lhs, rhs, scratch));
  case CN_ARITH_OP_DIVUI:
    return cn_arith_divui_is_exact(op) && !cn_int_is_zero(cn_int_urem(scratch, lhs, rhs));
  case CN_ARITH_OP_DIVSI:
    return cn_arith_divsi_is_exact(op) && !cn_int_is_zero(cn_int_srem(scratch, lhs, rhs));
  case CN_ARITH_OP_SHRUI:
  case CN_ARITH_OP_SHRSI:
    return cn_op_attr(op, "isExact") && cn_int_trailing_zeros(lhs) < cn_int_limited(rhs, lhs.width);
  default:
    return false;
  }
}

static CnEvalStatus evaluate_binary(CnOp *op, const CnEval *eval) {
  CnArithOp kind = cn_arith_op_kind(op);
  CnInt lhs = eval->operands[0].integer;
  CnInt rhs = eval->operands[1].integer;
  CnEvalStatus status = cn_arith_compute(kind, lhs, rhs, eval->scratch, &eval->results[0].integer);
  return status == CN_EVAL_OK && breaks_flags(op, kind, lhs, rhs, eval->scratch) ? CN_EVAL_WRAPPED
                                                                                 : status;
}

const CnEvaluateMethods cn_arith_integer_evaluate = {evaluate_binary};

static CnEvalStatus evaluate_extended(CnOp *op, const CnEval *eval) {
  CnInt lhs = eval->operands[0].integer;
  CnInt rhs = eval->operands[1].integer;
  if (cn_arith_is_addui_extended(op)) {
    bool carry;
    eval->results[0].integer = cn_int_uadd_overflow(eval->scratch, lhs, rhs, &carry);
    eval->results[1].integer = cn_int_small(1, carry);
  } else {
    Binary *high = cn_arith_is_mulsi_extended(op) ? cn_int_smul_high : cn_int_umul_high;
    eval->results[0].integer = cn_int_mul(eval->scratch, lhs, rhs);
    eval->results[1].integer = high(eval->scratch, lhs, rhs);
  }
  return CN_EVAL_OK;
}

const CnEvaluateMethods cn_arith_extended_evaluate = {evaluate_extended};

/* Only a constant divisor shows that a division cannot trap. */
static bool has_safe_divisor(CnOp *op) {
  CnInt divisor;
  if (!cn_match_int(cn_value_constant(cn_arith_rhs(op)), &divisor) || cn_int_is_zero(divisor))
    return false;
  return cn_arith_is_divui(op) || cn_arith_is_ceildivui(op) || cn_arith_is_remui(op) ||
         !cn_int_is_ones(divisor);
}

const CnSpeculationMethods cn_arith_division_speculation = {has_safe_divisor};
