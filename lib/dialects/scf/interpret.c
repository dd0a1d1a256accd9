/* The ops in the interpreter. Parallel loops run in order. */
#include "dialects/common/behaviours.h"
#include "dialects/scf/scf.h"

#include <cairn/inliner.h>

static void run_for(CnStep *step) {
  unsigned width = cn_type_width(step->operands[LOWERS]->type);
  if (width > CN_INDEX_WIDTH) {
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "counts in more than %d bits", CN_INDEX_WIDTH);
    return;
  }
  int64_t lower = cn_datum_int(step, step->operands[LOWERS]);
  int64_t upper = cn_datum_int(step, step->operands[UPPERS]);
  int64_t stride = cn_datum_int(step, step->operands[STEPS]);
  uint64_t count =
      cn_count_iterations(step, lower, upper, stride, width, cn_scf_for_unsigned_cmp(step->op));
  cn_run_counted_loop(step, lower, stride, count, step->operands + INITS);
}

static void run_if(CnStep *step) {
  cn_run_for_results(step, cn_datum_int(step, step->operands[0]) ? 0 : 1);
}

static void run_execute_region(CnStep *step) {
  cn_run_for_results(step, 0);
}

static void run_index_switch(CnStep *step) {
  CnI64s cases = cn_scf_index_switch_cases(step->op);
  int64_t value = cn_datum_int(step, step->operands[0]);
  unsigned index = 0;
  while (index < cases.size && cases.data[index] != value)
    index++;
  cn_step_charge(step, index);
  cn_run_for_results(step, index < cases.size ? index + 1 : 0);
}

static void run_while(CnStep *step) {
  enum { BEFORE, AFTER };
  for (const CnStep *from = step; from; from = cn_run_region(step, AFTER)) {
    cn_assign_slots(cn_region_slots(step, BEFORE), from->operands, from->operand_count);
    const CnStep *condition = cn_run_region(step, BEFORE);
    if (!condition)
      return;
    bool goes_on = cn_datum_int(step, condition->operands[0]);
    cn_assign_slots(goes_on ? cn_region_slots(step, AFTER) : step->results, condition->operands + 1,
                    step->result_count);
    if (!goes_on)
      return;
  }
}

static int64_t mixed_int(CnStep *step, CnMixed mixed) {
  return mixed.value ? cn_step_int(step, mixed.value) : cn_int_attr_value(mixed.attr);
}

static CnGrid grid_of(CnStep *step) {
  CN_LOCAL_VEC(CnLoopRangeVec, ranges);
  cn_scf_loop_ranges(step->op, &ranges);
  CnGrid grid = {};
  CN_FOR_EACH_ITEM (range, ranges)
    cn_grid_add(step, &grid, mixed_int(step, range->lower), mixed_int(step, range->upper),
                mixed_int(step, range->step));
  return grid;
}

static void reduce_into(CnStep *reduce, CnDatum *totals) {
  for (uint32_t i = 0; i < reduce->operand_count; i++) {
    cn_assign_slots(cn_region_slots(reduce, i), (CnDatum *[]){&totals[i], reduce->operands[i]}, 2);
    const CnStep *exit = cn_run_region(reduce, i);
    if (exit)
      totals[i] = *exit->operands[0];
  }
}

static void run_parallel(CnStep *step) {
  CnGrid grid = grid_of(step);
  cn_assign_slots(step->results, step->operands + step->operand_count - step->result_count,
                  step->result_count);
  CN_FOR_EACH_POINT (point, step, grid.counts) {
    CnStep *reduce = cn_run_at(step, &grid, &point);
    if (reduce)
      reduce_into(reduce, step->results);
  }
}

/* The ops in the terminator write straight into the results, which the body sees as the shared
 * tensors. */
static void run_forall(CnStep *step) {
  CnGrid grid = grid_of(step);
  CN_FOR_EACH_VALUE (output, cn_scf_forall_outputs(step->op)) {
    CnDatum *result = &step->results[output_index];
    cn_datum_set_view(step, result, cn_view_clone(step, cn_step_view(step, output)));
    *cn_step_slot(step, cn_value_at(cn_scf_forall_shared(step->op), output_index)) = *result;
  }
  CN_FOR_EACH_POINT (point, step, grid.counts) {
    CnStep *in_parallel = cn_run_at(step, &grid, &point);
    if (in_parallel)
      cn_run_for_results(in_parallel, 0);
  }
}

static CnBehaviour *choose(CnOp *op) {
  static CnBehaviour *const table[] = {[CN_SCF_OP_EXECUTE_REGION] = run_execute_region,
                                       [CN_SCF_OP_FOR] = run_for,
                                       [CN_SCF_OP_FORALL] = run_forall,
                                       [CN_SCF_OP_IF] = run_if,
                                       [CN_SCF_OP_INDEX_SWITCH] = run_index_switch,
                                       [CN_SCF_OP_PARALLEL] = run_parallel,
                                       [CN_SCF_OP_WHILE] = run_while};
  return CN_BEHAVIOUR_IN(table, cn_scf_op_kind(op));
}

void cn_scf_initialize(CnDialect *dialect) {
  static const CnInterpretMethods behaviours = {.choose = choose};
  cn_allow_inlining_ops_and_regions(dialect);
  cn_attach_behaviours(dialect, &behaviours);
}
