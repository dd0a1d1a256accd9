/* What the interpreter needs beyond the evaluation of the ops. */
#include "dialects/common/behaviours.h"

#include <cairn/dialects/math.h>
#include <cairn/inliner.h>

/* The sign of a NaN is not specified. */
static CnEvalStatus evaluate_copysign(CnOp *op, const CnEval *eval) {
  if (cn_float_is_nan(eval->operands[1].real))
    cn_step_allow(cn_eval_step(eval), CN_LEEWAY_ANY);
  return cn_evaluate_with_fast_math(op, eval);
}

static void run_copysign(CnStep *step) {
  cn_step_evaluate(step, evaluate_copysign);
}

/* Nor is the order of the multiplications. */
static void run_fpowi(CnStep *step) {
  cn_step_allow(step, CN_LEEWAY_ROUNDING);
  cn_run_with_fast_math(step);
}

static CnBehaviour *choose(CnOp *op) {
  if (cn_math_is_copysign(op))
    return run_copysign;
  if (cn_math_is_fpowi(op))
    return run_fpowi;
  return cn_arith_fast_math(op) ? cn_run_with_fast_math : nullptr;
}

void cn_math_initialize(CnDialect *dialect) {
  static const CnInterpretMethods behaviours = {.choose = choose};
  cn_allow_inlining_ops(dialect);
  cn_attach_behaviours(dialect, &behaviours);
}
