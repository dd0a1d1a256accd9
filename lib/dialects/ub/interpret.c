/* The ops in the interpreter. */
#include <cairn/behaviour.h>
#include <cairn/dialects/ub.h>
#include <cairn/inliner.h>

static void run_unreachable(CnStep *step) {
  cn_step_stop(step, CN_STOP_UNDEFINED, "is reached");
}

static CnBehaviour *choose(CnOp *op) {
  return cn_ub_is_unreachable(op) ? run_unreachable : nullptr;
}

void cn_ub_initialize(CnDialect *dialect) {
  static const CnInterpretMethods behaviours = {.choose = choose};
  cn_allow_inlining_ops(dialect);
  cn_attach_behaviours(dialect, &behaviours);
}
