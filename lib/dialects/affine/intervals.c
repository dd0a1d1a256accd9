/* Simplifying maps by what the bounds and steps of affine.for say about their operands. */
#include "dialects/affine/affine.h"

typedef struct Bound {
  bool known;
  int64_t value;
} Bound;

/* Both ends are included. */
typedef struct Interval {
  Bound low, high;
} Interval;

typedef CN_VEC(Interval) IntervalVec;

static Bound exactly(int64_t value) {
  return (Bound){true, value};
}

static Bound compute(CnAffineKind kind, Bound lhs, Bound rhs) {
  Bound result = {};
  result.known = lhs.known && rhs.known &&
                 cn_affine_compute(kind, lhs.value, rhs.value, &result.value) == CN_AFFINE_OK;
  return result;
}

static Interval compute_ends(CnAffineKind kind, Interval lhs, int64_t rhs) {
  return (Interval){compute(kind, lhs.low, exactly(rhs)), compute(kind, lhs.high, exactly(rhs))};
}

static bool is_point(Interval interval) {
  return interval.low.known && interval.high.known && interval.low.value == interval.high.value;
}

/* Whether the interval lies in [0, limit). */
static bool is_below(Interval interval, int64_t limit) {
  return interval.low.known && interval.high.known && interval.low.value >= 0 &&
         interval.low.value < limit && interval.high.value < limit;
}

/* Whether `value`, which may be nullptr, counts upwards in an affine.for; if so, stores its range.
 */
static bool match_induction(const CnValue *value, CnAffineRange *range) {
  CnOp *loop = value ? cn_affine_induction_owner(value) : nullptr;
  if (!cn_affine_is_for(loop))
    return false;
  *range = cn_affine_for_range(loop);
  return range->step > 0;
}

static Interval interval_of_value(const CnValue *value) {
  Interval interval = {};
  CnAffineRange range;
  if (!match_induction(value, &range))
    return interval;
  int64_t span;
  Bound *low = &interval.low, *high = &interval.high;
  low->known = cn_is_single_constant_map(range.lower.map, &low->value);
  high->known = cn_is_single_constant_map(range.upper.map, &high->value) &&
                cn_checked_sub(high->value, 1, &high->value);
  if (low->known && high->known && cn_checked_sub(high->value, low->value, &span))
    high->value -= span % range.step;
  return interval;
}

bool cn_affine_induction_limits(const CnValue *value, int64_t *first, int64_t *last) {
  Interval interval = interval_of_value(value);
  *first = interval.low.value;
  *last = interval.high.value;
  return interval.low.known && interval.high.known;
}

static bool has_division(const CnAffineExpr *expr) {
  CnAffineKind kind = cn_affine_kind(expr);
  if (kind != CN_AFFINE_ADD && kind != CN_AFFINE_MUL)
    return cn_affine_is_binary(expr);
  return has_division(cn_affine_rhs(expr)) || has_division(cn_affine_lhs(expr));
}

static Interval interval_of_sum(CnAppliedMap applied, CnAffineExpr *expr) {
  CN_LOCAL_VEC(CnAffineExprVec, locals);
  CN_LOCAL_VEC(CnI64Vec, factors);
  if (has_division(expr) ||
      !cn_affine_flatten(expr, cn_affine_map_dim_count(applied.map),
                         cn_affine_map_symbol_count(applied.map), &locals, &factors) ||
      locals.size)
    return (Interval){};
  Interval sum = {exactly(cn_vec_last(&factors)), exactly(cn_vec_last(&factors))};
  CN_FOR_EACH_VALUE (operand, applied.operands) {
    int64_t factor = factors.data[operand_index];
    if (factor == 0)
      continue;
    Interval term = compute_ends(CN_AFFINE_MUL, interval_of_value(operand), factor);
    sum.low = compute(CN_AFFINE_ADD, sum.low, factor > 0 ? term.low : term.high);
    sum.high = compute(CN_AFFINE_ADD, sum.high, factor > 0 ? term.high : term.low);
  }
  return sum;
}

/* Whether `expr` is a quotient or remainder by a positive constant; if so, stores that. */
static bool match_division(const CnAffineExpr *expr, int64_t *divisor) {
  CnAffineKind kind = cn_affine_kind(expr);
  return (kind == CN_AFFINE_FLOOR_DIV || kind == CN_AFFINE_CEIL_DIV || kind == CN_AFFINE_MOD) &&
         cn_affine_match_constant(cn_affine_rhs(expr), divisor) && *divisor > 0;
}

static Interval interval_of(CnAppliedMap applied, CnAffineExpr *expr) {
  int64_t divisor;
  if (!match_division(expr, &divisor))
    return interval_of_sum(applied, expr);
  Interval dividend = interval_of(applied, cn_affine_lhs(expr));
  if (cn_affine_kind(expr) == CN_AFFINE_MOD &&
      !is_point(compute_ends(CN_AFFINE_FLOOR_DIV, dividend, divisor)))
    return (Interval){exactly(0), exactly(divisor - 1)};
  return compute_ends(cn_affine_kind(expr), dividend, divisor);
}

/* Quotients and remainders */

static bool match_induction_dim(CnAppliedMap applied, const CnAffineExpr *expr,
                                CnAffineRange *range) {
  return cn_affine_kind(expr) == CN_AFFINE_DIM &&
         match_induction(cn_applied_operand(applied, expr), range);
}

static int64_t known_divisor(CnAppliedMap applied, const CnAffineExpr *expr) {
  CnAffineRange range;
  if (!match_induction_dim(applied, expr, &range))
    return cn_affine_largest_divisor(expr);
  return cn_affine_common_divisor(cn_affine_map_results(range.lower.map), range.step);
}

/* Whether `expr` is a constant in [0, limit), or counts in a loop whose bounds lie there. */
static bool is_digit(CnAppliedMap applied, const CnAffineExpr *expr, int64_t limit) {
  int64_t lower, upper;
  CnAffineRange range;
  if (cn_affine_match_constant(expr, &lower))
    return lower >= 0 && lower < limit;
  return match_induction_dim(applied, expr, &range) && limit > 0 &&
         cn_is_single_constant_map(range.lower.map, &lower) && lower >= 0 &&
         cn_is_single_constant_map(range.upper.map, &upper) && upper <= limit;
}

/* `multiple + digit`, where `radix` divides the first and exceeds the second. */
typedef struct Carryless {
  CnAffineExpr *multiple, *digit;
  int64_t radix;
} Carryless;

static bool match_carryless(CnAppliedMap applied, const CnAffineExpr *expr, Carryless *sum) {
  if (cn_affine_kind(expr) != CN_AFFINE_ADD)
    return false;
  CnAffineExpr *terms[] = {cn_affine_lhs(expr), cn_affine_rhs(expr)};
  for (int i = 0; i < 2; i++) {
    *sum = (Carryless){terms[i], terms[1 - i], known_divisor(applied, terms[i])};
    if (is_digit(applied, sum->digit, sum->radix))
      return true;
  }
  return false;
}

static CnAffineExpr *simplify_division(CnAppliedMap applied, CnAffineExpr *expr, int64_t divisor) {
  CnAffineKind kind = cn_affine_kind(expr);
  CnAffineExpr *dividend = cn_affine_lhs(expr);
  Interval interval = interval_of(applied, dividend);
  Interval ends = compute_ends(kind, interval, divisor);
  if (kind != CN_AFFINE_MOD && is_point(ends))
    return cn_affine_constant(cn_affine_context(expr), ends.low.value);
  if (kind == CN_AFFINE_MOD && is_below(interval, divisor))
    return dividend;
  Carryless sum;
  if (match_carryless(applied, dividend, &sum)) {
    if (kind == CN_AFFINE_FLOOR_DIV && divisor % sum.radix == 0)
      return cn_affine_floor_div_int(sum.multiple, divisor);
    if (kind == CN_AFFINE_MOD && sum.radix % divisor == 0)
      return cn_affine_mod_int(sum.digit, divisor);
  } else if ((kind == CN_AFFINE_MOD && known_divisor(applied, dividend) % divisor == 0) ||
             (kind == CN_AFFINE_FLOOR_DIV && is_digit(applied, dividend, divisor))) {
    return cn_affine_constant(cn_affine_context(expr), 0);
  }
  return expr;
}

static CnAffineExpr *simplify(CnAppliedMap applied, CnAffineExpr *expr) {
  if (!cn_affine_is_binary(expr))
    return expr;
  expr = cn_affine_binary(cn_affine_kind(expr), simplify(applied, cn_affine_lhs(expr)),
                          simplify(applied, cn_affine_rhs(expr)));
  int64_t divisor;
  return match_division(expr, &divisor) ? simplify_division(applied, expr, divisor) : expr;
}

CnAttr *cn_affine_simplify_divisions(CnAppliedMap applied) {
  CN_LOCAL_VEC(CnAffineExprVec, simplified);
  CnAffineExprs results = cn_affine_map_results(applied.map);
  bool changed = false;
  CN_FOR_EACH_ITEM (result, results) {
    cn_vec_push(&simplified, simplify(applied, *result));
    changed |= cn_vec_last(&simplified) != *result;
  }
  return changed ? cn_affine_map_with_results(applied.map, CN_SPAN(CnAffineExprs, simplified))
                 : applied.map;
}

/* Minima and maxima */

static bool is_at_most(Interval a, Interval b) {
  return a.high.known && b.low.known && a.high.value <= b.low.value;
}

/* Of two results that make each other redundant, the first stays. */
static bool is_dominated(const IntervalVec *intervals, uint32_t index, bool is_max) {
  Interval own = intervals->data[index];
  for (uint32_t i = 0; i < intervals->size; i++) {
    Interval other = intervals->data[i];
    bool loses = is_max ? is_at_most(own, other) : is_at_most(other, own);
    bool wins = is_max ? is_at_most(other, own) : is_at_most(own, other);
    if (i != index && loses && (!wins || i < index))
      return true;
  }
  return false;
}

CnAttr *cn_affine_drop_dominated(CnAppliedMap applied, bool is_max) {
  if (applied.operands.size == 0)
    return applied.map;
  CN_LOCAL_VEC(IntervalVec, intervals);
  CN_LOCAL_VEC(CnAffineExprVec, kept);
  CnAffineExprs results = cn_affine_map_results(applied.map);
  CN_FOR_EACH_ITEM (result, results)
    cn_vec_push(&intervals, interval_of(applied, *result));
  for (uint32_t i = 0; i < intervals.size; i++) {
    Interval interval = intervals.data[i];
    if (!is_dominated(&intervals, i, is_max))
      cn_vec_push(&kept, is_point(interval)
                             ? cn_affine_constant(cn_attr_context(applied.map), interval.low.value)
                             : results.data[i]);
  }
  /* The intervals within a loop that never runs are empty, and can all dominate one another. */
  return kept.size ? cn_affine_map_with_results(applied.map, CN_SPAN(CnAffineExprs, kept))
                   : applied.map;
}
