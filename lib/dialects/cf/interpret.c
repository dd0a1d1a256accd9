/* The ops in the interpreter. */
#include "dialects/common/behaviours.h"

#include <cairn/dialects/cf.h>
#include <cairn/inliner.h>

static void run_assert(CnStep *step) {
  if (!cn_datum_int(step, step->operands[0]))
    cn_step_stop(step, CN_STOP_ABORTED, "fails: %.*s", CN_STR_ARG(cn_cf_assert_msg(step->op)));
}

static void run_br(CnStep *step) {
  cn_step_branch(step, 0);
}

static void run_cond_br(CnStep *step) {
  cn_step_branch(step, cn_datum_int(step, step->operands[0]) ? 0 : 1);
}

static void run_switch(CnStep *step) {
  const CnDatum *flag = step->operands[0];
  CnAttr *values = cn_cf_switch_case_values(step->op);
  unsigned cases = cn_op_successor_count(step->op) - 1, index = 0;
  cn_datum_int(step, flag);
  if (!cn_step_charge(step, cases))
    return;
  CN_LOCAL_ARENA(scratch);
  while (index < cases &&
         !cn_int_equal(cn_dense_scalar(values, index, &scratch).integer, flag->scalar.integer))
    index++;
  cn_step_branch(step, index < cases ? index + 1 : 0);
}

static CnBehaviour *choose(CnOp *op) {
  static CnBehaviour *const table[] = {[CN_CF_OP_ASSERT] = run_assert,
                                       [CN_CF_OP_BR] = run_br,
                                       [CN_CF_OP_COND_BR] = run_cond_br,
                                       [CN_CF_OP_SWITCH] = run_switch};
  return CN_BEHAVIOUR_IN(table, cn_cf_op_kind(op));
}

void cn_cf_initialize(CnDialect *dialect) {
  static const CnInterpretMethods behaviours = {.choose = choose};
  cn_allow_inlining_ops(dialect);
  cn_attach_behaviours(dialect, &behaviours);
}
