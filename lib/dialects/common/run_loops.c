/* Counted loops in the interpreter. */
#include "dialects/common/behaviours.h"

uint64_t cn_count_iterations(CnStep *step, int64_t lower, int64_t upper, int64_t stride,
                             unsigned width, bool is_unsigned) {
  /* Flipping the sign bit orders signed numbers as unsigned ones. */
  uint64_t sign = is_unsigned || !width ? 0 : UINT64_C(1) << (width - 1);
  uint64_t first = cn_int_small(width, (uint64_t)lower ^ sign).word;
  uint64_t end = cn_int_small(width, (uint64_t)upper ^ sign).word;
  uint64_t distance = cn_int_small(width, (uint64_t)stride).word;
  if (!distance || (distance & sign)) {
    if (first < end)
      cn_step_stop(step, CN_STOP_UNDEFINED, "has a step that is not positive");
    cn_step_allow(step, CN_LEEWAY_ANY);
    return 0;
  }
  if (first >= end)
    return 0;
  uint64_t count = ((end - first - 1) / distance) + 1;
  /* Compiled code need not notice that the counter wraps around. */
  if (cn_int_small(width, UINT64_MAX).word - (first + ((count - 1) * distance)) < distance)
    cn_step_allow(step, CN_LEEWAY_ANY);
  return count;
}

void cn_grid_add(CnStep *step, CnGrid *grid, int64_t lower, int64_t upper, int64_t stride) {
  bool is_reached = !cn_i64s_contain(cn_point_span(&grid->counts), 0);
  uint64_t count =
      is_reached ? cn_count_iterations(step, lower, upper, stride, CN_INDEX_WIDTH, false) : 0;
  cn_point_push(step, &grid->lower, lower);
  cn_point_push(step, &grid->steps, stride);
  cn_point_push(step, &grid->counts, (int64_t)CN_MIN(count, INT64_MAX));
}

static inline void set_counter(CnDatum *counter, unsigned width, int64_t lower, int64_t stride,
                               uint64_t iteration) {
  counter->scalar.integer = cn_int_small(width, (uint64_t)lower + (iteration * (uint64_t)stride));
  counter->kind = CN_DATUM_SCALAR;
}

CnStep *cn_run_at(CnStep *step, const CnGrid *grid, const CnPoint *point) {
  CnDatum *counters = cn_region_slots(step, 0);
  for (unsigned i = 0; i < point->rank; i++)
    set_counter(&counters[i], CN_INDEX_WIDTH, grid->lower.at[i], grid->steps.at[i],
                (uint64_t)point->at[i]);
  return cn_run_region(step, 0);
}

void cn_run_counted_loop(CnStep *step, int64_t lower, int64_t stride, uint64_t count,
                         CnDatum *const *inits) {
  CnDatum *arguments = cn_region_slots(step, 0);
  unsigned width = cn_type_width(arguments[0].type);
  cn_assign_slots(arguments + 1, inits, step->result_count);
  for (uint64_t iteration = 0; iteration < count; iteration++) {
    set_counter(arguments, width, lower, stride, iteration);
    const CnStep *exit = cn_run_region(step, 0);
    if (!exit)
      return;
    cn_assign_slots(arguments + 1, exit->operands, step->result_count);
  }
  for (uint32_t i = 0; i < step->result_count; i++)
    step->results[i] = arguments[i + 1];
}
