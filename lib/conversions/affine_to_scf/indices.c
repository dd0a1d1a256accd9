/* Affine maps and bases as arith ops. */
#include "conversions/affine_to_scf/affine_to_scf.h"

#include <cairn/control_flow.h>

#define NSW CN_ARITH_INTEGER_OVERFLOW_FLAGS_NSW
#define NUW CN_ARITH_INTEGER_OVERFLOW_FLAGS_NUW

static CnValue *product(CnBuilder *builder, CnValue *lhs, CnValue *rhs,
                        CnArithIntegerOverflowFlags flags) {
  CnOp *op = cn_arith_build_muli(builder, lhs, rhs);
  cn_arith_muli_set_overflow_flags(op, flags);
  return cn_op_value(op);
}

static CnValue *sum(CnBuilder *builder, CnValue *lhs, CnValue *rhs,
                    CnArithIntegerOverflowFlags flags) {
  CnOp *op = cn_arith_build_addi(builder, lhs, rhs);
  cn_arith_addi_set_overflow_flags(op, flags);
  return cn_op_value(op);
}

/* Divisions, whose divisors are positive */

/* r = a % b;  r < 0 ? r + b : r */
static CnValue *modulo(CnBuilder *builder, CnValue *a, CnValue *b, CnValue *zero,
                       CnArithIntegerOverflowFlags flags) {
  CnValue *remainder = cn_arith_remsi(builder, a, b);
  CnValue *is_negative = cn_arith_cmpi(builder, CN_ARITH_CMPI_PREDICATE_SLT, remainder, zero);
  return cn_arith_select(builder, is_negative, sum(builder, remainder, b, flags), remainder);
}

/* a < 0 ? -1 - (-1 - a) / b : a / b */
static CnValue *floor_quotient(CnBuilder *builder, CnValue *a, CnValue *b) {
  CnValue *zero = cn_arith_index(builder, 0);
  CnValue *minus_one = cn_arith_index(builder, -1);
  CnValue *is_negative = cn_arith_cmpi(builder, CN_ARITH_CMPI_PREDICATE_SLT, a, zero);
  CnValue *dividend =
      cn_arith_select(builder, is_negative, cn_arith_subi(builder, minus_one, a), a);
  CnValue *quotient = cn_arith_divsi(builder, dividend, b);
  return cn_arith_select(builder, is_negative, cn_arith_subi(builder, minus_one, quotient),
                         quotient);
}

/* a <= 0 ? -(-a / b) : (a - 1) / b + 1. The division is unsigned, since the least index is its own
 * negation. */
static CnValue *ceil_quotient(CnBuilder *builder, CnValue *a, CnValue *b) {
  CnValue *zero = cn_arith_index(builder, 0);
  CnValue *one = cn_arith_index(builder, 1);
  CnValue *is_low = cn_arith_cmpi(builder, CN_ARITH_CMPI_PREDICATE_SLE, a, zero);
  CnValue *negated = cn_arith_subi(builder, zero, a);
  CnValue *dividend = cn_arith_select(builder, is_low, negated, cn_arith_subi(builder, a, one));
  CnValue *quotient = cn_arith_divui(builder, dividend, b);
  CnValue *low = cn_arith_subi(builder, zero, quotient);
  return cn_arith_select(builder, is_low, low, cn_arith_addi(builder, quotient, one));
}

/* Maps */

static bool has_bad_divisor(const CnAffineExpr *expr) {
  if (!cn_affine_is_binary(expr))
    return false;
  int64_t divisor;
  bool divides = cn_affine_kind(expr) != CN_AFFINE_ADD && cn_affine_kind(expr) != CN_AFFINE_MUL;
  return (divides && cn_affine_match_constant(cn_affine_rhs(expr), &divisor) && divisor <= 0) ||
         has_bad_divisor(cn_affine_lhs(expr)) || has_bad_divisor(cn_affine_rhs(expr));
}

bool cn_affine_can_expand(CnRewriter *rewriter, const CnAttr *map) {
  CnAffineExprs results = cn_affine_map_results(map);
  CN_FOR_EACH_ITEM (result, results)
    if (has_bad_divisor(*result))
      return cn_decline(rewriter, "it divides by a constant that is not positive");
  return true;
}

static CnValue *expand(CnBuilder *builder, const CnAffineExpr *expr, const CnAppliedMap *applied) {
  CnAffineKind kind = cn_affine_kind(expr);
  if (kind == CN_AFFINE_CONSTANT)
    return cn_arith_index(builder, cn_affine_value(expr));
  if (!cn_affine_is_binary(expr)) {
    unsigned first = kind == CN_AFFINE_DIM ? 0 : cn_affine_map_dim_count(applied->map);
    return cn_value_at(applied->operands, first + cn_affine_position(expr));
  }
  CnValue *lhs = expand(builder, cn_affine_lhs(expr), applied);
  CnValue *rhs = expand(builder, cn_affine_rhs(expr), applied);
  switch (kind) {
  case CN_AFFINE_ADD:
    return cn_arith_addi(builder, lhs, rhs);
  case CN_AFFINE_MUL:
    return product(builder, lhs, rhs, NSW);
  case CN_AFFINE_MOD:
    return modulo(builder, lhs, rhs, cn_arith_index(builder, 0),
                  CN_ARITH_INTEGER_OVERFLOW_FLAGS_NONE);
  case CN_AFFINE_FLOOR_DIV:
    return floor_quotient(builder, lhs, rhs);
  default:
    return ceil_quotient(builder, lhs, rhs);
  }
}

CnValue *cn_affine_expand_result(CnBuilder *builder, CnAppliedMap applied, unsigned index) {
  return expand(builder, cn_affine_map_result(applied.map, index), &applied);
}

void cn_affine_expand_map(CnBuilder *builder, CnAppliedMap applied, CnValueVec *results) {
  for (unsigned i = 0; i < cn_affine_map_result_count(applied.map); i++)
    cn_vec_push(results, cn_affine_expand_result(builder, applied, i));
}

CnValue *cn_affine_expand_extremum(CnBuilder *builder, CnAppliedMap applied, CnArithOp kind) {
  CN_LOCAL_VEC(CnValueVec, values);
  cn_affine_expand_map(builder, applied, &values);
  CnValue *extremum = values.data[0];
  for (uint32_t i = 1; i < values.size; i++)
    extremum = cn_op_value(cn_arith_build_binary(builder, kind, extremum, values.data[i]));
  return extremum;
}

/* An affine.apply is the extremum of its one result. */
static bool lower_application(CnOp *op, CnRewriter *rewriter) {
  CnAppliedMap applied = cn_affine_applied_map(op);
  if (!cn_affine_can_expand(rewriter, applied.map))
    return false;
  CnArithOp kind = cn_affine_is_min(op) ? CN_ARITH_OP_MINSI : CN_ARITH_OP_MAXSI;
  cn_replace_op_with_value(rewriter, op, cn_affine_expand_extremum(rewriter, applied, kind));
  return true;
}

/* Bases */

/* Fills the empty `strides` with what one step of each digit but the last is worth. */
static void build_strides(CnBuilder *builder, const CnOp *op, CnArithIntegerOverflowFlags flags,
                          CnValueVec *strides) {
  CN_LOCAL_VEC(CnMixedVec, basis);
  cn_affine_basis(op, &basis);
  cn_vec_resize(strides, basis.size - 1);
  CnValue *dynamic = nullptr;
  uint64_t fixed = 1;
  for (uint32_t i = strides->size; i > 0; i--) {
    CnMixed size = basis.data[i];
    if (size.value)
      dynamic = dynamic ? product(builder, dynamic, size.value, flags) : size.value;
    else
      fixed *= (uint64_t)cn_int_attr_value(size.attr);
    CnValue *stride = dynamic && fixed == 1 ? nullptr : cn_arith_index(builder, (int64_t)fixed);
    if (dynamic)
      stride = stride ? product(builder, dynamic, stride, flags) : dynamic;
    strides->data[i - 1] = stride;
  }
}

static bool lower_delinearize(CnOp *op, CnRewriter *rewriter) {
  CnValue *linear = cn_affine_delinearize_index_linear_index(op);
  if (cn_op_result_count(op) < 2) {
    cn_replace_op(rewriter, op, cn_values(&linear, cn_op_result_count(op)));
    return true;
  }
  CN_LOCAL_VEC(CnValueVec, strides);
  CN_LOCAL_VEC(CnValueVec, digits);
  build_strides(rewriter, op, NSW | NUW, &strides);
  CnValue *zero = cn_arith_index(rewriter, 0);
  cn_vec_push(&digits, cn_arith_floordivsi(rewriter, linear, strides.data[0]));
  for (uint32_t i = 0; i < strides.size; i++) {
    CnValue *rest = modulo(rewriter, linear, strides.data[i], zero, NSW);
    cn_vec_push(&digits,
                i + 1 < strides.size ? cn_arith_divsi(rewriter, rest, strides.data[i + 1]) : rest);
  }
  cn_replace_op(rewriter, op, cn_values_of(&digits));
  return true;
}

/* The number of loops around `op` throughout which `value` stays the same. */
static uint32_t count_invariant_loops(const CnOp *op, const CnValue *value) {
  uint32_t count = 0;
  for (CnOp *outer = cn_op_parent(op); outer && outer != cn_block_parent_op(cn_value_block(value));
       outer = cn_op_parent(outer))
    count += cn_op_interface(outer, &cn_loop_like_interface) != nullptr;
  return count;
}

/* Adds first the terms that vary least, so that their sum can leave loops. */
static CnValue *sum_terms(CnBuilder *builder, const CnOp *op, const CnValueVec *terms) {
  CN_LOCAL_VEC(CnIndexVec, invariance);
  uint32_t most = 0;
  CN_FOR_EACH_VALUE (digit, cn_affine_linearize_index_multi_index(op)) {
    cn_vec_push(&invariance, count_invariant_loops(op, digit));
    most = CN_MAX(most, cn_vec_last(&invariance));
  }
  CnValue *total = nullptr;
  for (uint32_t level = most + 1; level-- > 0;)
    for (uint32_t i = 0; i < terms->size; i++)
      if (invariance.data[i] == level)
        total = total ? sum(builder, total, terms->data[i], NSW) : terms->data[i];
  return total;
}

static bool lower_linearize(CnOp *op, CnRewriter *rewriter) {
  CnValues digits = cn_affine_linearize_index_multi_index(op);
  if (!digits.size) {
    cn_replace_op_with_value(rewriter, op, cn_arith_index(rewriter, 0));
    return true;
  }
  CN_LOCAL_VEC(CnValueVec, terms);
  build_strides(rewriter, op, cn_affine_linearize_index_disjoint(op) ? NSW | NUW : NSW, &terms);
  for (uint32_t i = 0; i < terms.size; i++)
    terms.data[i] = product(rewriter, cn_value_at(digits, i), terms.data[i], NSW);
  cn_vec_push(&terms, cn_value_at(digits, digits.size - 1));
  cn_replace_op_with_value(rewriter, op, sum_terms(rewriter, op, &terms));
  return true;
}

const CnPattern cn_affine_index_lowerings[] = {
    CN_PATTERN(lower_application, .root = CN_AFFINE_APPLY),
    CN_PATTERN(lower_application, .root = CN_AFFINE_MIN),
    CN_PATTERN(lower_application, .root = CN_AFFINE_MAX),
    CN_PATTERN(lower_delinearize, .root = CN_AFFINE_DELINEARIZE_INDEX),
    CN_PATTERN(lower_linearize, .root = CN_AFFINE_LINEARIZE_INDEX),
    CN_END_PATTERNS,
};
