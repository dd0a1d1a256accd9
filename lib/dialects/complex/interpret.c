/* What the interpreter needs beyond the evaluation of the ops. */
#include "dialects/common/behaviours.h"

#include <cairn/dialects/complex.h>
#include <cairn/inliner.h>

/* How these are computed, and so how they round, is not specified. */
static void run_approximately(CnStep *step) {
  cn_step_allow(step, CN_LEEWAY_ROUNDING);
  cn_run_with_fast_math(step);
}

static CnBehaviour *choose(CnOp *op) {
  if (cn_op_interface(op, &cn_evaluate_interface) == &cn_complex_library_evaluate)
    return run_approximately;
  return cn_arith_fast_math(op) ? cn_run_with_fast_math : nullptr;
}

void cn_complex_initialize(CnDialect *dialect) {
  static const CnInterpretMethods behaviours = {.choose = choose};
  cn_allow_inlining_ops(dialect);
  cn_attach_behaviours(dialect, &behaviours);
}
