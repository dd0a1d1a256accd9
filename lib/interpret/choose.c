/* Finding the behaviour of an op among its interfaces and traits. */
#include "interpret/machine.h"

#include <cairn/call.h>
#include <cairn/control_flow.h>
#include <cairn/fold.h>

static const CnInterpretMethods no_behaviour;
const CnInterface cn_interpret_interface = {"InterpretOpInterface", 0, &no_behaviour};

static const CnRepresentedMethods no_representation;
const CnInterface cn_represented_interface = {"RepresentedInterface", 0, &no_representation};

void cn_attach_behaviours(CnDialect *dialect, const CnInterpretMethods *methods) {
  cn_attach_interface(cn_dialect_context(dialect), cn_dialect_name(dialect).data,
                      &cn_interpret_interface, methods);
}

CnType *cn_datum_type(CnType *type) {
  const CnRepresentedMethods *methods = cn_type_interface(type, &cn_represented_interface);
  return methods && methods->representation ? methods->representation(type) : type;
}

static CnBehaviour *behaviour_from(const CnInterpretMethods *methods, CnOp *op) {
  if (!methods)
    return nullptr;
  return methods->choose ? methods->choose(op) : methods->run;
}

static CnBehaviour *own_behaviour(CnOp *op) {
  CnBehaviour *run = behaviour_from(cn_op_interface(op, &cn_interpret_interface), op);
  CnDialect *dialect = cn_op_def_dialect(cn_op_def(op));
  return run ? run : behaviour_from(cn_dialect_interface(dialect, &cn_interpret_interface), op);
}

static void run_unsupported(CnStep *step) {
  cn_step_stop(step, CN_STOP_UNSUPPORTED, "cannot be interpreted");
}

/* The first type of an operand or a result of which there are no data, or nullptr. */
static CnType *unsupported_type(const CnStep *step) {
  for (uint32_t i = 0; i < step->operand_count + step->result_count; i++) {
    CnType *type = i < step->operand_count ? step->operands[i]->type
                                           : step->results[i - step->operand_count].type;
    if (cn_is_shaped(type) && !cn_is_viewable(type))
      return type;
  }
  return nullptr;
}

static void run_on_unsupported_type(CnStep *step) {
  cn_step_stop(step, CN_STOP_UNSUPPORTED, "cannot be interpreted on '%s'",
               cn_type_text(unsupported_type(step)));
}

/* Nothing else writes to the slot, so this works once. */
static void run_constant(CnStep *step) {
  if (step->state)
    return;
  cn_step_give_constant(step, 0, cn_op_constant(step->op));
  step->state = step->machine->stop ? nullptr : step;
}

static void run_branch(CnStep *step) {
  const CnBranchMethods *methods = cn_op_interface(step->op, &cn_branch_interface);
  CN_LOCAL_VEC(CnAttrVec, constants);
  for (uint32_t i = 0; i < step->operand_count; i++)
    cn_vec_push(&constants, cn_datum_attr(step, step->operands[i]));
  CnBlock *taken =
      methods->taken_successor ? methods->taken_successor(step->op, constants.data) : nullptr;
  unsigned edge = 0, matches = 0;
  for (unsigned i = 0; i < cn_op_successor_count(step->op); i++) {
    if (cn_op_successor(step->op, i) == taken) {
      edge = i;
      matches++;
    }
  }
  /* Two edges to one block may pass different values, and the interface does not say which. */
  if (matches == 1 || (matches && !cn_block_argument_count(taken)))
    cn_step_branch(step, edge);
  else
    run_unsupported(step);
}

static void run_unregistered(CnStep *step) {
  cn_step_call_host(step, cn_op_name(step->op), step->operands, step->operand_count);
}

static void run_unregistered_exit(CnStep *step) {
  run_unregistered(step);
  cn_step_stop(step, CN_STOP_ABORTED, "ends the run");
}

static CnBehaviour *unregistered_behaviour(const CnOp *op, bool ends_block) {
  if (cn_op_region_count(op) || cn_op_successor_count(op))
    return run_unsupported;
  return ends_block ? run_unregistered_exit : run_unregistered;
}

CnBehaviour *cn_choose_behaviour(CnStep *step, bool ends_block) {
  CnOp *op = step->op;
  if (unsupported_type(step))
    return run_on_unsupported_type;
  CnBehaviour *run = own_behaviour(op);
  if (run)
    return run;
  if (!cn_op_is_registered(op))
    return unregistered_behaviour(op, ends_block);
  if (cn_op_has_trait(op, CN_TRAIT_CONSTANT_LIKE))
    return run_constant;
  const CnEvaluateMethods *evaluation = cn_op_interface(op, &cn_evaluate_interface);
  if (evaluation)
    return cn_choose_evaluation(step, evaluation);
  if (cn_op_successor_count(op))
    return cn_op_interface(op, &cn_branch_interface) ? run_branch : run_unsupported;
  if (cn_op_interface(op, &cn_call_interface))
    return cn_choose_call(step);
  if (ends_block)
    return nullptr;
  return cn_op_region_count(op) || !step->result_count ? run_unsupported : cn_run_fold;
}
