/* Building affine expressions. The rules and their order are MLIR's, since they decide how an
 * expression prints. Each rule returns nullptr where it does not apply or would overflow. */
#include "ir/uniqued/affine_node.h"

static bool is_constant(const CnAffineExpr *expr) {
  return cn_affine_kind(expr) == CN_AFFINE_CONSTANT;
}

static CnAffineExpr *constant_like(const CnAffineExpr *expr, int64_t value) {
  return cn_affine_constant(cn_affine_context(expr), value);
}

static CnAffineExpr *fold_constants(CnAffineKind kind, CnAffineExpr *lhs, CnAffineExpr *rhs) {
  int64_t value;
  if (cn_affine_compute(kind, cn_affine_value(lhs), cn_affine_value(rhs), &value) != CN_AFFINE_OK)
    return nullptr;
  return constant_like(lhs, value);
}

/* In a sum or a product, a constant goes right of a symbol, and a symbol right of a dimension. */
static bool belongs_on_right(const CnAffineExpr *lhs, const CnAffineExpr *rhs) {
  return is_constant(lhs) || (cn_affine_is_symbolic(lhs) && !cn_affine_is_symbolic(rhs));
}

/* (x op a) op b -> x op (a op b)
 * (x op a) op y -> (x op y) op a */
static CnAffineExpr *move_constant_out(CnAffineKind kind, CnAffineExpr *lhs, CnAffineExpr *rhs) {
  CnAffineExpr *inner = cn_affine_lhs(lhs);
  CnAffineExpr *constant = cn_affine_rhs(lhs);
  if (is_constant(rhs)) {
    CnAffineExpr *folded = fold_constants(kind, constant, rhs);
    return folded ? cn_affine_binary(kind, inner, folded) : nullptr;
  }
  return cn_affine_binary(kind, cn_affine_binary(kind, inner, rhs), constant);
}

/* Sums */

/* Splits `x * c`, or else `x` with 1. */
static CnAffineExpr *split_coefficient(CnAffineExpr *term, int64_t *coefficient) {
  *coefficient = 1;
  return cn_affine_match_by_constant(term, CN_AFFINE_MUL, coefficient) ? cn_affine_lhs(term) : term;
}

/* x * a + x * b -> x * (a + b) */
static CnAffineExpr *add_like_terms(CnAffineExpr *lhs, CnAffineExpr *rhs) {
  int64_t left;
  int64_t right;
  CnAffineExpr *term = split_coefficient(lhs, &left);
  if (term != split_coefficient(rhs, &right) || !cn_checked_add(left, right, &left))
    return nullptr;
  return cn_affine_mul_int(term, left);
}

static bool is_quotient_of(const CnAffineExpr *expr, const CnAffineExpr *dividend) {
  return cn_affine_kind(expr) == CN_AFFINE_FLOOR_DIV && cn_affine_lhs(expr) == dividend;
}

/* x + ((x floordiv q) * q) * -1 -> x mod q */
static CnAffineExpr *recognize_symbolic_mod(CnAffineExpr *lhs, CnAffineExpr *product) {
  CnAffineExpr *quotient = cn_affine_lhs(product);
  CnAffineExpr *modulus = cn_affine_rhs(product);
  if (!is_quotient_of(quotient, lhs) || cn_affine_rhs(quotient) != modulus)
    return nullptr;
  return cn_affine_mod(lhs, modulus);
}

static CnAffineExpr *simplify_add(CnAffineExpr *lhs, CnAffineExpr *rhs);

/* x + (x floordiv c) * -c -> x mod c, also where x is the last term of a sum. */
static CnAffineExpr *recognize_mod(CnAffineExpr *lhs, CnAffineExpr *rhs) {
  if (cn_affine_kind(rhs) != CN_AFFINE_MUL)
    return nullptr;
  CnAffineExpr *term = cn_affine_lhs(rhs);
  CnAffineExpr *factor = cn_affine_rhs(rhs);
  if (cn_affine_kind(term) == CN_AFFINE_MUL && cn_affine_is_value(factor, -1))
    return recognize_symbolic_mod(lhs, term);
  if (cn_affine_kind(term) != CN_AFFINE_FLOOR_DIV)
    return nullptr;
  int64_t modulus;
  if (is_quotient_of(term, lhs) && cn_affine_match_constant(cn_affine_rhs(term), &modulus) &&
      modulus > 0 && cn_affine_is_value(factor, -modulus))
    return cn_affine_mod_int(lhs, modulus);
  if (cn_affine_kind(lhs) != CN_AFFINE_ADD)
    return nullptr;
  CnAffineExpr *last = simplify_add(cn_affine_rhs(lhs), rhs);
  return last ? cn_affine_add(cn_affine_lhs(lhs), last) : nullptr;
}

static CnAffineExpr *simplify_add(CnAffineExpr *lhs, CnAffineExpr *rhs) {
  if (is_constant(lhs) && is_constant(rhs))
    return fold_constants(CN_AFFINE_ADD, lhs, rhs);
  if (belongs_on_right(lhs, rhs))
    return cn_affine_add(rhs, lhs);
  if (cn_affine_is_value(rhs, 0))
    return lhs;
  CnAffineExpr *gathered = add_like_terms(lhs, rhs);
  if (gathered)
    return gathered;
  if (cn_affine_match_by_constant(lhs, CN_AFFINE_ADD, nullptr))
    return move_constant_out(CN_AFFINE_ADD, lhs, rhs);
  return recognize_mod(lhs, rhs);
}

/* Products, quotients and remainders */

static CnAffineExpr *simplify_mul(CnAffineExpr *lhs, CnAffineExpr *rhs) {
  if (!cn_affine_is_symbolic(lhs) && !cn_affine_is_symbolic(rhs))
    return nullptr;
  if (belongs_on_right(lhs, rhs))
    return cn_affine_mul(rhs, lhs);
  if (cn_affine_is_value(rhs, 1))
    return lhs;
  if (cn_affine_is_value(rhs, 0))
    return rhs;
  if (cn_affine_match_by_constant(lhs, CN_AFFINE_MUL, nullptr))
    return move_constant_out(CN_AFFINE_MUL, lhs, rhs);
  return nullptr;
}

/* (x * a) div c         -> x * (a / c)                  where c divides a
 * (x + y) floordiv c    -> x floordiv c + y floordiv c  where c divides x or y */
static CnAffineExpr *simplify_div(CnAffineKind kind, CnAffineExpr *lhs, int64_t divisor) {
  if (divisor == 0)
    return nullptr;
  if (divisor == 1)
    return lhs;
  int64_t factor;
  int64_t quotient;
  if (cn_affine_match_by_constant(lhs, CN_AFFINE_MUL, &factor) &&
      cn_affine_compute(kind, factor, divisor, &quotient) == CN_AFFINE_OK && factor % divisor == 0)
    return cn_affine_mul_int(cn_affine_lhs(lhs), quotient);
  if (kind != CN_AFFINE_FLOOR_DIV || cn_affine_kind(lhs) != CN_AFFINE_ADD)
    return nullptr;
  CnAffineExpr *x = cn_affine_lhs(lhs);
  CnAffineExpr *y = cn_affine_rhs(lhs);
  if (!cn_affine_is_multiple_of(x, divisor) && !cn_affine_is_multiple_of(y, divisor))
    return nullptr;
  return cn_affine_add(cn_affine_floor_div_int(x, divisor), cn_affine_floor_div_int(y, divisor));
}

/* x mod c         -> 0        where c divides x
 * (x + y) mod c   -> y mod c  where c divides x, and the other way round
 * (x mod a) mod c -> x mod c  where c divides a */
static CnAffineExpr *simplify_mod(CnAffineExpr *lhs, int64_t modulus) {
  if (modulus < 1)
    return nullptr;
  if (cn_affine_is_multiple_of(lhs, modulus))
    return constant_like(lhs, 0);
  if (cn_affine_kind(lhs) == CN_AFFINE_ADD) {
    if (cn_affine_is_multiple_of(cn_affine_lhs(lhs), modulus))
      return cn_affine_mod_int(cn_affine_rhs(lhs), modulus);
    if (cn_affine_is_multiple_of(cn_affine_rhs(lhs), modulus))
      return cn_affine_mod_int(cn_affine_lhs(lhs), modulus);
  }
  int64_t inner;
  if (cn_affine_match_by_constant(lhs, CN_AFFINE_MOD, &inner) && inner >= 1 && inner % modulus == 0)
    return cn_affine_mod_int(cn_affine_lhs(lhs), modulus);
  return nullptr;
}

static CnAffineExpr *simplify(CnAffineKind kind, CnAffineExpr *lhs, CnAffineExpr *rhs) {
  if (is_constant(lhs) && is_constant(rhs))
    return fold_constants(kind, lhs, rhs);
  if (kind == CN_AFFINE_ADD)
    return simplify_add(lhs, rhs);
  if (kind == CN_AFFINE_MUL)
    return simplify_mul(lhs, rhs);
  if (!is_constant(rhs))
    return nullptr;
  return kind == CN_AFFINE_MOD ? simplify_mod(lhs, cn_affine_value(rhs))
                               : simplify_div(kind, lhs, cn_affine_value(rhs));
}

/* Two dimensions or two symbols commute into the order of their positions. */
static bool are_out_of_order(const CnAffineExpr *lhs, const CnAffineExpr *rhs) {
  CnAffineKind kind = cn_affine_kind(lhs);
  return (kind == CN_AFFINE_DIM || kind == CN_AFFINE_SYMBOL) && cn_affine_kind(rhs) == kind &&
         cn_affine_position(lhs) > cn_affine_position(rhs);
}

CnAffineExpr *cn_affine_binary(CnAffineKind kind, CnAffineExpr *lhs, CnAffineExpr *rhs) {
  assert(kind < CN_AFFINE_CONSTANT);
  CnAffineExpr *simplified = simplify(kind, lhs, rhs);
  if (simplified)
    return simplified;
  bool swap = (kind == CN_AFFINE_ADD || kind == CN_AFFINE_MUL) && are_out_of_order(lhs, rhs);
  return cn_affine_node(kind, swap ? rhs : lhs, swap ? lhs : rhs);
}

CnAffineExpr *cn_affine_add(CnAffineExpr *lhs, CnAffineExpr *rhs) {
  return cn_affine_binary(CN_AFFINE_ADD, lhs, rhs);
}

CnAffineExpr *cn_affine_mul(CnAffineExpr *lhs, CnAffineExpr *rhs) {
  return cn_affine_binary(CN_AFFINE_MUL, lhs, rhs);
}

CnAffineExpr *cn_affine_mod(CnAffineExpr *lhs, CnAffineExpr *rhs) {
  return cn_affine_binary(CN_AFFINE_MOD, lhs, rhs);
}

CnAffineExpr *cn_affine_floor_div(CnAffineExpr *lhs, CnAffineExpr *rhs) {
  return cn_affine_binary(CN_AFFINE_FLOOR_DIV, lhs, rhs);
}

CnAffineExpr *cn_affine_ceil_div(CnAffineExpr *lhs, CnAffineExpr *rhs) {
  return cn_affine_binary(CN_AFFINE_CEIL_DIV, lhs, rhs);
}

CnAffineExpr *cn_affine_neg(CnAffineExpr *expr) {
  return cn_affine_mul_int(expr, -1);
}

CnAffineExpr *cn_affine_sub(CnAffineExpr *lhs, CnAffineExpr *rhs) {
  return cn_affine_add(lhs, cn_affine_neg(rhs));
}

CnAffineExpr *cn_affine_add_int(CnAffineExpr *lhs, int64_t rhs) {
  return cn_affine_add(lhs, constant_like(lhs, rhs));
}

CnAffineExpr *cn_affine_mul_int(CnAffineExpr *lhs, int64_t rhs) {
  return cn_affine_mul(lhs, constant_like(lhs, rhs));
}

CnAffineExpr *cn_affine_mod_int(CnAffineExpr *lhs, int64_t rhs) {
  return cn_affine_mod(lhs, constant_like(lhs, rhs));
}

CnAffineExpr *cn_affine_floor_div_int(CnAffineExpr *lhs, int64_t rhs) {
  return cn_affine_floor_div(lhs, constant_like(lhs, rhs));
}

CnAffineExpr *cn_affine_ceil_div_int(CnAffineExpr *lhs, int64_t rhs) {
  return cn_affine_ceil_div(lhs, constant_like(lhs, rhs));
}
