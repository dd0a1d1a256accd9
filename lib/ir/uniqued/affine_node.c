/* The nodes of affine expressions and what is known of them. The parts are the operands. The bytes
 * are one number: a constant's value, a position, or a binary expression's largest divisor. */
#include "ir/uniqued/affine_node.h"
#include "ir/uniqued/table.h"

static int64_t number_of(const CnAffineExpr *expr) {
  return *(const int64_t *)CN_BYTES_OF(expr);
}

static CnAffineExpr *leaf(CnContext *context, CnCacheSlot *slot, CnAffineKind kind,
                          int64_t number) {
  CnAffineExpr *expr = slot ? cn_cached(slot) : nullptr;
  if (expr)
    return expr;
  unsigned flags = CN_IS_AFFINE_EXPR | (kind == CN_AFFINE_DIM ? CN_HAS_AFFINE_DIM : 0);
  CnKey key = {kind, flags, nullptr, 0, &number, sizeof number};
  return slot ? cn_unique_into(slot, context, &key) : cn_unique(context, &key);
}

static CnCacheSlot *position_slot(CnCacheSlot *slots, unsigned position) {
  return position < CN_CACHED_AFFINE_COUNT ? &slots[position] : nullptr;
}

CnAffineExpr *cn_affine_constant(CnContext *context, int64_t value) {
  CnCacheSlot *slot = cn_small_int_slot(context->uniquer->affine_constants, value);
  return leaf(context, slot, CN_AFFINE_CONSTANT, value);
}

CnAffineExpr *cn_affine_dim(CnContext *context, unsigned position) {
  CnCacheSlot *slot = position_slot(context->uniquer->affine_dims, position);
  return leaf(context, slot, CN_AFFINE_DIM, position);
}

CnAffineExpr *cn_affine_symbol(CnContext *context, unsigned position) {
  CnCacheSlot *slot = position_slot(context->uniquer->affine_symbols, position);
  return leaf(context, slot, CN_AFFINE_SYMBOL, position);
}

int64_t cn_affine_gcd(int64_t a, int64_t b) {
  uint64_t x = b < 0 ? -(uint64_t)b : (uint64_t)b;
  uint64_t y = (uint64_t)a;
  while (y) {
    uint64_t remainder = x % y;
    x = y;
    y = remainder;
  }
  return (int64_t)(x > INT64_MAX ? x / 2 : x);
}

static int64_t binary_divisor(CnAffineKind kind, const CnAffineExpr *lhs, const CnAffineExpr *rhs) {
  int64_t left = cn_affine_largest_divisor(lhs);
  int64_t right = cn_affine_largest_divisor(rhs);
  int64_t value;
  if (kind == CN_AFFINE_ADD || kind == CN_AFFINE_MOD)
    return cn_affine_gcd(left, right);
  if (kind == CN_AFFINE_MUL)
    return cn_checked_mul(left, right, &value) ? value : CN_MAX(left, right);
  bool is_exact = cn_affine_match_constant(rhs, &value) && value != 0 && left % value == 0;
  return is_exact ? left / right : 1;
}

CnAffineExpr *cn_affine_node(CnAffineKind kind, CnAffineExpr *lhs, CnAffineExpr *rhs) {
  bool is_linear = kind == CN_AFFINE_ADD || cn_affine_match_constant(rhs, nullptr) ||
                   (kind == CN_AFFINE_MUL && cn_affine_match_constant(lhs, nullptr));
  unsigned flags = CN_IS_AFFINE_EXPR | (is_linear ? 0 : CN_HAS_SEMI_AFFINE);
  CnAffineExpr *operands[] = {lhs, rhs};
  int64_t divisor = binary_divisor(kind, lhs, rhs);
  return cn_unique(cn_affine_context(lhs),
                   &(CnKey){kind, flags, operands, 2, &divisor, sizeof divisor});
}

CnAffineKind cn_affine_kind(const CnAffineExpr *expr) {
  return expr->header.kind;
}

CnContext *cn_affine_context(const CnAffineExpr *expr) {
  return expr->header.context;
}

bool cn_affine_is_binary(const CnAffineExpr *expr) {
  return expr->header.part_count == 2;
}

CnAffineExpr *cn_affine_lhs(const CnAffineExpr *expr) {
  assert(cn_affine_is_binary(expr));
  return expr->parts[0];
}

CnAffineExpr *cn_affine_rhs(const CnAffineExpr *expr) {
  assert(cn_affine_is_binary(expr));
  return expr->parts[1];
}

int64_t cn_affine_value(const CnAffineExpr *expr) {
  assert(cn_affine_kind(expr) == CN_AFFINE_CONSTANT);
  return number_of(expr);
}

unsigned cn_affine_position(const CnAffineExpr *expr) {
  assert(cn_affine_kind(expr) == CN_AFFINE_DIM || cn_affine_kind(expr) == CN_AFFINE_SYMBOL);
  return (unsigned)number_of(expr);
}

bool cn_affine_match_constant(const CnAffineExpr *expr, int64_t *value) {
  if (cn_affine_kind(expr) != CN_AFFINE_CONSTANT)
    return false;
  if (value)
    *value = number_of(expr);
  return true;
}

bool cn_affine_match_by_constant(const CnAffineExpr *expr, CnAffineKind kind, int64_t *constant) {
  return cn_affine_kind(expr) == kind && cn_affine_match_constant(cn_affine_rhs(expr), constant);
}

bool cn_affine_is_value(const CnAffineExpr *expr, int64_t value) {
  return cn_affine_kind(expr) == CN_AFFINE_CONSTANT && number_of(expr) == value;
}

unsigned cn_affine_depth(const CnAffineExpr *expr) {
  return expr->header.depth;
}

uint32_t cn_affine_expanded_size(const CnAffineExpr *expr) {
  return expr->header.expanded_size;
}

bool cn_affine_is_symbolic(const CnAffineExpr *expr) {
  return !(expr->header.flags & CN_HAS_AFFINE_DIM);
}

bool cn_affine_is_pure(const CnAffineExpr *expr) {
  return !(expr->header.flags & CN_HAS_SEMI_AFFINE);
}

int64_t cn_affine_largest_divisor(const CnAffineExpr *expr) {
  if (cn_affine_is_binary(expr))
    return number_of(expr);
  return cn_affine_kind(expr) == CN_AFFINE_CONSTANT ? cn_affine_gcd(0, number_of(expr)) : 1;
}

bool cn_affine_is_multiple_of(const CnAffineExpr *expr, int64_t factor) {
  int64_t divisor = cn_affine_largest_divisor(expr);
  return factor ? divisor % factor == 0 : divisor == 0;
}
