/* Searching, replacing within and evaluating affine expressions. */
#include <cairn/affine_expr.h>

static bool uses(const CnAffineExpr *expr, CnAffineKind kind, unsigned position) {
  if (cn_affine_is_binary(expr))
    return uses(cn_affine_lhs(expr), kind, position) || uses(cn_affine_rhs(expr), kind, position);
  return cn_affine_kind(expr) == kind && cn_affine_position(expr) == position;
}

bool cn_affine_uses_dim(const CnAffineExpr *expr, unsigned position) {
  return uses(expr, CN_AFFINE_DIM, position);
}

bool cn_affine_uses_symbol(const CnAffineExpr *expr, unsigned position) {
  return uses(expr, CN_AFFINE_SYMBOL, position);
}

void cn_affine_mark_used(const CnAffineExpr *expr, bool *dims, bool *symbols) {
  if (cn_affine_is_binary(expr)) {
    cn_affine_mark_used(cn_affine_lhs(expr), dims, symbols);
    cn_affine_mark_used(cn_affine_rhs(expr), dims, symbols);
  } else if (cn_affine_kind(expr) == CN_AFFINE_DIM && dims) {
    dims[cn_affine_position(expr)] = true;
  } else if (cn_affine_kind(expr) == CN_AFFINE_SYMBOL && symbols) {
    symbols[cn_affine_position(expr)] = true;
  }
}

void cn_affine_walk(CnAffineExpr *expr, void (*visit)(CnAffineExpr *expr, void *data), void *data) {
  if (cn_affine_is_binary(expr)) {
    cn_affine_walk(cn_affine_lhs(expr), visit, data);
    cn_affine_walk(cn_affine_rhs(expr), visit, data);
  }
  visit(expr, data);
}

/* Replacement */

/* Returns the replacement of `expr`, or nullptr to look within it. */
typedef CnAffineExpr *Rule(CnAffineExpr *expr, const void *data);

static CnAffineExpr *rewrite(CnAffineExpr *expr, Rule *rule, const void *data) {
  CnAffineExpr *replacement = rule(expr, data);
  if (replacement || !cn_affine_is_binary(expr))
    return replacement ? replacement : expr;
  CnAffineExpr *lhs = rewrite(cn_affine_lhs(expr), rule, data);
  CnAffineExpr *rhs = rewrite(cn_affine_rhs(expr), rule, data);
  if (lhs == cn_affine_lhs(expr) && rhs == cn_affine_rhs(expr))
    return expr;
  return cn_affine_binary(cn_affine_kind(expr), lhs, rhs);
}

typedef struct Substitution {
  CnAffineExprs dims, symbols;
} Substitution;

static CnAffineExpr *substitute_input(CnAffineExpr *expr, const void *data) {
  const Substitution *substitution = data;
  CnAffineKind kind = cn_affine_kind(expr);
  if (kind != CN_AFFINE_DIM && kind != CN_AFFINE_SYMBOL)
    return nullptr;
  CnAffineExprs list = kind == CN_AFFINE_DIM ? substitution->dims : substitution->symbols;
  return cn_affine_position(expr) < list.size ? list.data[cn_affine_position(expr)] : nullptr;
}

CnAffineExpr *cn_affine_substitute(CnAffineExpr *expr, CnAffineExprs dims, CnAffineExprs symbols) {
  return rewrite(expr, substitute_input, &(Substitution){dims, symbols});
}

typedef struct Pairs {
  CnAffineExprs from, to;
} Pairs;

static CnAffineExpr *look_up(CnAffineExpr *expr, const void *data) {
  const Pairs *pairs = data;
  for (size_t i = 0; i < pairs->from.size; i++)
    if (pairs->from.data[i] == expr)
      return pairs->to.data[i];
  return nullptr;
}

CnAffineExpr *cn_affine_replace(CnAffineExpr *expr, CnAffineExprs from, CnAffineExprs to) {
  assert(from.size == to.size);
  return rewrite(expr, look_up, &(Pairs){from, to});
}

typedef struct Shift {
  CnAffineKind kind;
  unsigned first;
  int amount;
} Shift;

static CnAffineExpr *shift_input(CnAffineExpr *expr, const void *data) {
  const Shift *shift = data;
  if (cn_affine_kind(expr) != shift->kind || cn_affine_position(expr) < shift->first)
    return nullptr;
  unsigned position = cn_affine_position(expr) + (unsigned)shift->amount;
  return shift->kind == CN_AFFINE_DIM ? cn_affine_dim(cn_affine_context(expr), position)
                                      : cn_affine_symbol(cn_affine_context(expr), position);
}

CnAffineExpr *cn_affine_shift_dims(CnAffineExpr *expr, unsigned first, int shift) {
  return rewrite(expr, shift_input, &(Shift){CN_AFFINE_DIM, first, shift});
}

CnAffineExpr *cn_affine_shift_symbols(CnAffineExpr *expr, unsigned first, int shift) {
  return rewrite(expr, shift_input, &(Shift){CN_AFFINE_SYMBOL, first, shift});
}

/* Evaluation */

static CnAffineStatus divide(CnAffineKind kind, int64_t lhs, int64_t rhs, int64_t *result) {
  if (rhs == 0 || (kind == CN_AFFINE_MOD && rhs < 0))
    return CN_AFFINE_POISON;
  if (lhs == INT64_MIN && rhs == -1)
    return CN_AFFINE_OVERFLOW;
  int64_t remainder = lhs % rhs;
  bool is_negative = (remainder < 0) != (rhs < 0);
  if (kind == CN_AFFINE_MOD)
    *result = is_negative ? remainder + rhs : remainder;
  else if (kind == CN_AFFINE_FLOOR_DIV)
    *result = lhs / rhs - (remainder && is_negative);
  else
    *result = lhs / rhs + (remainder && !is_negative);
  return CN_AFFINE_OK;
}

CnAffineStatus cn_affine_compute(CnAffineKind kind, int64_t lhs, int64_t rhs, int64_t *result) {
  if (kind == CN_AFFINE_ADD)
    return cn_checked_add(lhs, rhs, result) ? CN_AFFINE_OK : CN_AFFINE_OVERFLOW;
  if (kind == CN_AFFINE_MUL)
    return cn_checked_mul(lhs, rhs, result) ? CN_AFFINE_OK : CN_AFFINE_OVERFLOW;
  return divide(kind, lhs, rhs, result);
}

CnAffineStatus cn_affine_evaluate(const CnAffineExpr *expr, CnAffineInputs inputs,
                                  int64_t *result) {
  if (cn_affine_match_constant(expr, result))
    return CN_AFFINE_OK;
  if (!cn_affine_is_binary(expr)) {
    unsigned first = cn_affine_kind(expr) == CN_AFFINE_SYMBOL ? inputs.dim_count : 0;
    unsigned index = first + cn_affine_position(expr);
    if (inputs.known && !inputs.known[index])
      return CN_AFFINE_UNKNOWN;
    *result = inputs.values[index];
    return CN_AFFINE_OK;
  }
  int64_t lhs = 0;
  int64_t rhs = 0;
  CnAffineStatus status = cn_affine_evaluate(cn_affine_lhs(expr), inputs, &lhs);
  if (status == CN_AFFINE_OK)
    status = cn_affine_evaluate(cn_affine_rhs(expr), inputs, &rhs);
  return status == CN_AFFINE_OK ? cn_affine_compute(cn_affine_kind(expr), lhs, rhs, result)
                                : status;
}
