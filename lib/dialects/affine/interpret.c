/* The ops in the interpreter. Parallel loops run in order. */
#include "dialects/affine/affine.h"
#include "dialects/common/behaviours.h"

/* An index is taken to be a number, so nothing says what an overflow gives. */
static void check(CnStep *step, CnAffineStatus status) {
  if (status == CN_AFFINE_OVERFLOW)
    cn_step_stop(step, CN_STOP_LIMIT, "computes an index that does not fit in 64 bits");
  else if (status != CN_AFFINE_OK)
    cn_step_stop(step, CN_STOP_UNDEFINED, "divides by a number that is not positive");
}

static int64_t compute(CnStep *step, CnAffineKind kind, int64_t lhs, int64_t rhs) {
  int64_t result = 0;
  check(step, cn_affine_compute(kind, lhs, rhs, &result));
  return result;
}

static bool has_negative_divisor(const CnAffineExpr *expr, CnAffineInputs inputs) {
  int64_t divisor;
  if (!cn_affine_is_binary(expr))
    return false;
  CnAffineKind kind = cn_affine_kind(expr);
  if ((kind == CN_AFFINE_FLOOR_DIV || kind == CN_AFFINE_CEIL_DIV) &&
      cn_affine_evaluate(cn_affine_rhs(expr), inputs, &divisor) == CN_AFFINE_OK && divisor < 0)
    return true;
  return has_negative_divisor(cn_affine_lhs(expr), inputs) ||
         has_negative_divisor(cn_affine_rhs(expr), inputs);
}

/* Appends a number for each result. Folds divide by a negative number, but lowerings need not. */
static void apply(CnStep *step, CnAppliedMap applied, CnI64Vec *results) {
  CN_LOCAL_VEC(CnI64Vec, values);
  CN_FOR_EACH_VALUE (operand, applied.operands)
    cn_vec_push(&values, cn_step_int(step, operand));
  CnAffineInputs inputs = {cn_affine_map_dim_count(applied.map), values.data};
  CnAffineExprs exprs = cn_affine_map_results(applied.map);
  for (size_t i = 0; i < exprs.size; i++) {
    int64_t result = 0;
    if (cn_step_charge(step, cn_affine_expanded_size(exprs.data[i]) / 2)) {
      check(step, cn_affine_evaluate(exprs.data[i], inputs, &result));
      if (has_negative_divisor(exprs.data[i], inputs))
        cn_step_allow(step, CN_LEEWAY_ANY);
    }
    cn_vec_push(results, result);
  }
}

static CnPoint apply_for_point(CnStep *step, CnAppliedMap applied) {
  CN_LOCAL_VEC(CnI64Vec, results);
  apply(step, applied, &results);
  return cn_point_of(step, cn_i64s_of(&results));
}

static int64_t extremum(CnStep *step, CnAppliedMap applied, bool is_max) {
  CN_LOCAL_VEC(CnI64Vec, results);
  apply(step, applied, &results);
  int64_t best = is_max ? INT64_MIN : INT64_MAX;
  CN_FOR_EACH_ITEM (result, results)
    best = is_max ? CN_MAX(best, *result) : CN_MIN(best, *result);
  return best;
}

/* apply, min and max */
static void run_map(CnStep *step) {
  int64_t result = extremum(step, cn_affine_applied_map(step->op), cn_affine_is_max(step->op));
  step->results[0] = cn_int_datum(step->results->type, result);
}

static void run_access(CnStep *step) {
  CnAffineAccess access;
  cn_affine_match_access(step->op, &access);
  const CnView *memory = cn_step_view(step, access.memref);
  CnPoint point = apply_for_point(step, access.subscripts);
  if (cn_affine_is_load(step->op))
    step->results[0] = cn_view_load(step, memory, &point);
  else if (cn_affine_is_store(step->op))
    cn_view_store(step, memory, &point, step->operands[0]);
  else if (access.stored)
    cn_store_vector(step, memory, point, step->operands[0]);
  else
    cn_load_vector(step, memory, point);
}

/* Control */

static bool condition_holds(CnStep *step) {
  CnAppliedMap set = cn_affine_applied_map(step->op);
  CN_LOCAL_VEC(CnI64Vec, results);
  apply(step, set, &results);
  for (uint32_t i = 0; i < results.size; i++)
    if (cn_integer_set_equalities(set.map)[i] ? results.data[i] != 0 : results.data[i] < 0)
      return false;
  return true;
}

static void run_if(CnStep *step) {
  cn_run_for_results(step, condition_holds(step) ? 0 : 1);
}

static void run_for(CnStep *step) {
  CnAffineRange range = cn_affine_for_range(step->op);
  int64_t lower = extremum(step, range.lower, true), upper = extremum(step, range.upper, false);
  uint64_t count = cn_count_iterations(step, lower, upper, range.step, CN_INDEX_WIDTH, false);
  cn_run_counted_loop(step, lower, range.step, count,
                      step->operands + step->operand_count - step->result_count);
}

static CnGrid grid_of(CnStep *step) {
  CN_LOCAL_VEC(CnAffineRangeVec, ranges);
  cn_affine_loop_ranges(step->op, &ranges);
  CnGrid grid = {};
  CN_FOR_EACH_ITEM (range, ranges)
    cn_grid_add(step, &grid, extremum(step, range->lower, true),
                extremum(step, range->upper, false), range->step);
  return grid;
}

static CnArithAtomicRmwKind reduction_at(const CnOp *op, unsigned index) {
  CnAttr *kind = cn_array_attr_elements(cn_affine_parallel_reductions(op)).data[index];
  return (CnArithAtomicRmwKind)cn_int_attr_value(kind);
}

static void run_parallel(CnStep *step) {
  CnGrid grid = grid_of(step);
  CnDatum *totals = step->results;
  for (uint32_t i = 0; i < step->result_count; i++) {
    bool is_number = cn_is_integer_or_index(totals[i].type) || cn_is_float(totals[i].type);
    cn_datum_set_attr(step, &totals[i],
                      is_number
                          ? cn_arith_reduction_identity(reduction_at(step->op, i), totals[i].type)
                          : nullptr);
  }
  CN_FOR_EACH_POINT (point, step, grid.counts) {
    const CnStep *exit = cn_run_at(step, &grid, &point);
    for (uint32_t i = 0; exit && i < step->result_count; i++)
      totals[i] = cn_combine_data(step, cn_arith_reduction_op(reduction_at(step->op, i)), totals[i],
                                  *exit->operands[i]);
  }
}

/* Bases */

/* Appends the sizes, of which the first is 0 if the op has no outer bound. */
static void read_basis(CnStep *step, CnI64Vec *sizes) {
  CN_LOCAL_VEC(CnMixedVec, basis);
  cn_affine_basis(step->op, &basis);
  CN_FOR_EACH_ITEM (entry, basis) {
    int64_t size = entry->value ? cn_step_int(step, entry->value) : 0;
    size = entry->attr ? cn_int_attr_value(entry->attr) : size;
    if (cn_affine_has_size(*entry) && size <= 0)
      cn_step_stop(step, CN_STOP_UNDEFINED, "has a size that is not positive");
    cn_vec_push(sizes, size);
  }
}

/* Rewrites may assume that a digit is below its size. */
static void assume_digit(CnStep *step, int64_t digit, int64_t size) {
  if (size && (digit < 0 || digit >= size))
    cn_step_allow(step, CN_LEEWAY_ANY);
}

static void run_delinearize(CnStep *step) {
  CN_LOCAL_VEC(CnI64Vec, sizes);
  read_basis(step, &sizes);
  int64_t rest = cn_datum_int(step, step->operands[0]);
  for (uint32_t i = step->result_count; i-- > 0;) {
    int64_t digit = i ? compute(step, CN_AFFINE_MOD, rest, sizes.data[i]) : rest;
    rest = i ? compute(step, CN_AFFINE_FLOOR_DIV, rest, sizes.data[i]) : 0;
    assume_digit(step, digit, sizes.data[i]);
    step->results[i] = cn_int_datum(step->results[i].type, digit);
  }
}

static void run_linearize(CnStep *step) {
  CN_LOCAL_VEC(CnI64Vec, sizes);
  read_basis(step, &sizes);
  int64_t total = 0;
  CN_FOR_EACH_VALUE (value, cn_affine_linearize_index_multi_index(step->op)) {
    int64_t digit = cn_step_int(step, value), size = sizes.data[value_index];
    if (cn_affine_linearize_index_disjoint(step->op))
      assume_digit(step, digit, size);
    total = compute(step, CN_AFFINE_ADD, compute(step, CN_AFFINE_MUL, total, size), digit);
  }
  step->results[0] = cn_int_datum(step->results->type, total);
}

static CnBehaviour *choose(CnOp *op) {
  static CnBehaviour *const table[] = {[CN_AFFINE_OP_APPLY] = run_map,
                                       [CN_AFFINE_OP_DELINEARIZE_INDEX] = run_delinearize,
                                       [CN_AFFINE_OP_FOR] = run_for,
                                       [CN_AFFINE_OP_IF] = run_if,
                                       [CN_AFFINE_OP_LINEARIZE_INDEX] = run_linearize,
                                       [CN_AFFINE_OP_LOAD] = run_access,
                                       [CN_AFFINE_OP_MAX] = run_map,
                                       [CN_AFFINE_OP_MIN] = run_map,
                                       [CN_AFFINE_OP_PARALLEL] = run_parallel,
                                       [CN_AFFINE_OP_PREFETCH] = cn_run_nothing,
                                       [CN_AFFINE_OP_STORE] = run_access,
                                       [CN_AFFINE_OP_VECTOR_LOAD] = run_access,
                                       [CN_AFFINE_OP_VECTOR_STORE] = run_access};
  return CN_BEHAVIOUR_IN(table, cn_affine_op_kind(op));
}

const CnInterpretMethods cn_affine_behaviours = {.choose = choose};
