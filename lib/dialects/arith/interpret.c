/* What the interpreter needs beyond the evaluation of the ops. */
#include "dialects/arith/arith.h"
#include "dialects/common/behaviours.h"

#include <cairn/inliner.h>

/* Poison in the operand that is not chosen does not count. */
static void select_each(CnStep *step) {
  const CnView *conditions = cn_datum_view(step, step->operands[0]);
  const CnView *choices[] = {cn_datum_view(step, step->operands[2]),
                             cn_datum_view(step, step->operands[1])};
  for (size_t i = 0; i < CN_COUNT_OF(choices); i++)
    if (!cn_i64s_equal(cn_point_span(&choices[i]->sizes), cn_point_span(&conditions->sizes)))
      cn_step_stop(step, CN_STOP_UNDEFINED, "has operands of different sizes");
  CnView result = cn_view_create(step, choices[0]->element, conditions->sizes);
  CN_FOR_EACH_POINT (point, step, result.sizes) {
    CnDatum condition = cn_view_load(step, conditions, &point);
    if (condition.kind == CN_DATUM_POISON)
      continue;
    CnDatum chosen = cn_view_load(step, choices[condition.scalar.integer.word], &point);
    cn_view_store(step, &result, &point, &chosen);
  }
  cn_step_give(step, result);
}

static void select_whole(CnStep *step) {
  const CnDatum *condition = step->operands[0];
  if (condition->kind == CN_DATUM_POISON)
    step->results->kind = CN_DATUM_POISON;
  else
    step->results[0] = *step->operands[condition->scalar.integer.word ? 1 : 2];
}

/* The bits of a NaN are not specified, nor which of two zeros is the greater number. */
static CnEvalStatus evaluate_open_cases(CnOp *op, const CnEval *eval) {
  CnFloat first = eval->operands[0].real;
  if (cn_arith_is_bitcast(op) && cn_float_is_nan(first))
    cn_step_allow(cn_eval_step(eval), CN_LEEWAY_ANY);
  if (!cn_arith_is_bitcast(op) && cn_float_is_zero(first) &&
      cn_float_identical(cn_float_neg(first), eval->operands[1].real))
    cn_step_allow(cn_eval_step(eval), CN_LEEWAY_ROUNDING);
  return cn_evaluate_with_fast_math(op, eval);
}

static void run_with_open_cases(CnStep *step) {
  cn_step_evaluate(step, evaluate_open_cases);
}

static CnBehaviour *choose(CnOp *op) {
  if (cn_arith_is_select(op))
    return cn_is_shaped(cn_value_type(cn_op_operand(op, 0))) ? select_each : select_whole;
  if (cn_arith_is_maxnumf(op) || cn_arith_is_minnumf(op) ||
      (cn_arith_is_bitcast(op) &&
       cn_is_float(cn_element_type(cn_value_type(cn_op_operand(op, 0))))))
    return run_with_open_cases;
  return cn_arith_fast_math(op) ? cn_run_with_fast_math : nullptr;
}

void cn_arith_initialize(CnDialect *dialect) {
  static const CnInterpretMethods behaviours = {.choose = choose};
  cn_allow_inlining_ops(dialect);
  cn_attach_behaviours(dialect, &behaviours);
}
