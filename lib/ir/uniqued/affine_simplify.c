/* Simplifying a whole affine expression. A pure one is flattened and rebuilt; a semi-affine one
 * first has symbols cancelled, and is rebuilt with its terms in MLIR's order. */
#include "ir/uniqued/affine_node.h"

#include <stdlib.h>

typedef struct Space {
  CnContext *context;
  unsigned dim_count, symbol_count;
} Space;

/* Cancelling symbols */

static CnAffineExpr *join(CnAffineKind kind, CnAffineExpr *lhs, CnAffineExpr *rhs) {
  return lhs && rhs ? cn_affine_binary(kind, lhs, rhs) : nullptr;
}

/* `expr` divided by `symbol`, or nullptr if that does not cancel. Where `*rounding` is a kind of
 * quotient, the division is of that kind and may pass through another such; otherwise it is exact.
 * Only one term of a sum may round, so the first that does uses up the right to. */
static CnAffineExpr *cancel(CnAffineExpr *expr, CnAffineExpr *symbol, CnAffineKind *rounding) {
  if (expr == symbol)
    return cn_affine_constant(cn_affine_context(expr), 1);
  if (!cn_affine_is_binary(expr))
    return cn_affine_is_value(expr, 0) ? expr : nullptr;
  CnAffineKind kind = cn_affine_kind(expr);
  CnAffineKind exact = CN_AFFINE_MOD;
  CnAffineExpr *lhs = cn_affine_lhs(expr);
  CnAffineExpr *rhs = cn_affine_rhs(expr);
  if (kind == CN_AFFINE_ADD || kind == CN_AFFINE_MOD) {
    CnAffineKind *within = kind == CN_AFFINE_ADD ? rounding : &exact;
    CnAffineExpr *first = cancel(lhs, symbol, within);
    return join(kind, first, first ? cancel(rhs, symbol, within) : nullptr);
  }
  if (kind == CN_AFFINE_MUL) {
    CnAffineExpr *first = cancel(lhs, symbol, &exact);
    return first ? cn_affine_mul(first, rhs) : join(kind, lhs, cancel(rhs, symbol, &exact));
  }
  if (*rounding != kind)
    return nullptr;
  *rounding = exact;
  CnAffineKind inner = kind;
  return join(kind, cancel(lhs, symbol, &inner), rhs);
}

static void append_summands(CnAffineExpr *expr, CnAffineExprVec *summands) {
  if (cn_affine_kind(expr) == CN_AFFINE_ADD) {
    append_summands(cn_affine_lhs(expr), summands);
    append_summands(cn_affine_rhs(expr), summands);
  } else {
    cn_vec_push(summands, expr);
  }
}

/* The `x` of `(x mod modulus) * -1`, or nullptr. */
static CnAffineExpr *match_negated_mod(CnAffineExpr *expr, const CnAffineExpr *modulus) {
  int64_t factor;
  if (!cn_affine_match_by_constant(expr, CN_AFFINE_MUL, &factor) || factor != -1)
    return nullptr;
  CnAffineExpr *mod = cn_affine_lhs(expr);
  bool matches = cn_affine_kind(mod) == CN_AFFINE_MOD && cn_affine_rhs(mod) == modulus;
  return matches ? cn_affine_lhs(mod) : nullptr;
}

/* Whether `expr` is `x - x mod modulus`, as the bound of a peeled loop is. */
static bool is_rounded_down(Space space, CnAffineExpr *expr, const CnAffineExpr *modulus) {
  CN_LOCAL_VEC(CnAffineExprVec, summands);
  append_summands(expr, &summands);
  CN_FOR_EACH_ITEM (candidate, summands) {
    CnAffineExpr *x = match_negated_mod(*candidate, modulus);
    if (!x)
      continue;
    CnAffineExpr *rest = cn_affine_constant(space.context, 0);
    CN_FOR_EACH_ITEM (summand, summands)
      if (summand != candidate)
        rest = cn_affine_add(rest, *summand);
    rest = cn_affine_simplify(cn_affine_sub(rest, x), space.dim_count, space.symbol_count);
    if (cn_affine_is_value(rest, 0))
      return true;
  }
  return false;
}

static CnAffineExpr *cancel_symbols(Space space, CnAffineExpr *expr) {
  if (!cn_affine_is_binary(expr))
    return expr;
  CnAffineKind kind = cn_affine_kind(expr);
  CnAffineExpr *lhs = cancel_symbols(space, cn_affine_lhs(expr));
  CnAffineExpr *rhs = cancel_symbols(space, cn_affine_rhs(expr));
  if (kind == CN_AFFINE_ADD || kind == CN_AFFINE_MUL)
    return cn_affine_binary(kind, lhs, rhs);
  /* MLIR cancels only where the dividend allowed it before it was itself simplified. */
  CnAffineExpr *quotient = nullptr;
  if (cn_affine_kind(rhs) == CN_AFFINE_SYMBOL &&
      cancel(cn_affine_lhs(expr), rhs, &(CnAffineKind){kind}))
    quotient = cancel(lhs, rhs, &(CnAffineKind){kind});
  if (kind == CN_AFFINE_MOD && (quotient || is_rounded_down(space, lhs, rhs)))
    return cn_affine_constant(space.context, 0);
  return quotient ? quotient : cn_affine_binary(kind, lhs, rhs);
}

/* Ordering semi-affine terms
 *
 * Terms go by the position of the input that they start with. For one position the order is: the
 * dimension, it with constants (latest first), it with each symbol, the symbol, it with anything.
 * Terms of any other form come last. */

typedef enum Group { DIM_ALONE, DIM_BY_CONSTANT, DIM_BY_SYMBOL, SYMBOL_FIRST } Group;

typedef struct Term {
  int64_t order[4]; /* The position, the group, the place within it and the column. */
  CnAffineExpr *expr;
} Term;

typedef CN_VEC(Term) Terms;

static int compare_terms(const void *a, const void *b) {
  const int64_t *first = ((const Term *)a)->order;
  const int64_t *second = ((const Term *)b)->order;
  for (size_t i = 0; i < CN_COUNT_OF(((Term *)0)->order); i++)
    if (first[i] != second[i])
      return first[i] < second[i] ? -1 : 1;
  return 0;
}

static bool is_input(const CnAffineExpr *expr) {
  return cn_affine_kind(expr) == CN_AFFINE_DIM || cn_affine_kind(expr) == CN_AFFINE_SYMBOL;
}

static Term local_term(CnAffineExpr *local, int64_t column) {
  if (!cn_affine_is_binary(local) || !is_input(cn_affine_lhs(local)) ||
      cn_affine_is_binary(cn_affine_rhs(local)))
    return (Term){{INT64_MAX, 0, 0, column}, local};
  CnAffineExpr *rhs = cn_affine_rhs(local);
  int64_t position = cn_affine_position(cn_affine_lhs(local));
  if (cn_affine_kind(cn_affine_lhs(local)) == CN_AFFINE_SYMBOL)
    return (Term){{position, SYMBOL_FIRST, 0, column}, local};
  if (is_input(rhs))
    return (Term){{position, DIM_BY_SYMBOL, cn_affine_position(rhs), column}, local};
  return (Term){{position, DIM_BY_CONSTANT, -column, column}, local};
}

static Term column_term(Space space, unsigned column, CnAffineExprs locals) {
  if (column < space.dim_count)
    return (Term){{column, DIM_ALONE, 0, column}, cn_affine_dim(space.context, column)};
  unsigned position = column - space.dim_count;
  if (position < space.symbol_count)
    return (Term){{position, SYMBOL_FIRST, 0, column}, cn_affine_symbol(space.context, position)};
  return local_term(locals.data[position - space.symbol_count], column);
}

static CnAffineExpr *ordered_sum(Space space, CnI64s coefficients, CnAffineExprs locals) {
  CN_LOCAL_VEC(Terms, terms);
  for (unsigned column = 0; column + 1 < coefficients.size; column++) {
    if (coefficients.data[column] == 0)
      continue;
    Term term = column_term(space, column, locals);
    term.expr = cn_affine_mul_int(term.expr, coefficients.data[column]);
    cn_vec_push(&terms, term);
  }
  qsort(terms.data, terms.size, sizeof *terms.data, compare_terms);
  CnAffineExpr *sum = cn_affine_constant(space.context, 0);
  CN_FOR_EACH_ITEM (term, terms)
    sum = cn_affine_add(sum, term->expr);
  return cn_affine_add_int(sum, coefficients.data[coefficients.size - 1]);
}

CnAffineExpr *cn_affine_simplify(CnAffineExpr *expr, unsigned dim_count, unsigned symbol_count) {
  if (!cn_affine_is_binary(expr))
    return expr;
  Space space = {cn_affine_context(expr), dim_count, symbol_count};
  if (!cn_affine_is_pure(expr))
    expr = cancel_symbols(space, expr);
  CN_LOCAL_VEC(CnAffineExprVec, local_vec);
  CN_LOCAL_VEC(CnI64Vec, flat);
  if (!cn_affine_flatten(expr, dim_count, symbol_count, &local_vec, &flat))
    return expr;
  CnAffineExprs locals = CN_SPAN(CnAffineExprs, local_vec);
  CnAffineExpr *rebuilt =
      cn_affine_from_flat(space.context, cn_i64s_of(&flat), dim_count, symbol_count, locals);
  if (cn_affine_is_pure(expr) || rebuilt == expr)
    return rebuilt;
  return ordered_sum(space, cn_i64s_of(&flat), locals);
}
