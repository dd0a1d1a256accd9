/* Running ops through the arithmetic that folding uses. */
#include "interpret/machine.h"

#include <cairn/effects.h>

enum { MAX_QUICK_OPERANDS = 3 };

typedef CN_VEC(CnScalar) ScalarVec;
typedef CN_VEC(CnView) ViewVec;

typedef struct Evaluation {
  CnEval eval;
  CnStep *step;
} Evaluation;

CnStep *cn_eval_step(const CnEval *eval) {
  return ((const Evaluation *)eval)->step;
}

static CN_COLD void stop_undefined(CnStep *step, const CnEval *eval) {
  CN_LOCAL_BUFFER(operands);
  bool by_zero = false;
  for (uint32_t i = 0; i < step->operand_count; i++) {
    if (!cn_is_integer_or_index(cn_element_type(step->operands[i]->type)))
      continue;
    cn_buffer_text(&operands, operands.size ? " and " : " on ");
    cn_int_print(&operands, eval->operands[i].integer, true);
    by_zero = i == 1 && cn_int_is_zero(eval->operands[i].integer);
  }
  if (by_zero)
    cn_step_stop(step, CN_STOP_UNDEFINED, "divides by zero");
  else
    cn_step_stop(step, CN_STOP_UNDEFINED, "has no result%s", cn_buffer_view(&operands).data);
}

/* Whether the results are values, and not poison. */
static inline bool has_results(CnStep *step, const CnEval *eval, CnEvalStatus status) {
  if (CN_LIKELY(status == CN_EVAL_OK || status == CN_EVAL_KEEP))
    return true;
  if (status == CN_EVAL_UNDEFINED)
    stop_undefined(step, eval);
  else if (status == CN_EVAL_UNSUPPORTED)
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "cannot be interpreted on these types");
  return false;
}

/* Most steps are these: a few narrow scalars in, and one out. */
static bool is_quick(const CnStep *step) {
  bool quick = step->operand_count <= MAX_QUICK_OPERANDS && step->result_count == 1 &&
               cn_is_scalar_type(step->results->type) && !cn_is_wide(step->results->type);
  for (uint32_t i = 0; quick && i < step->operand_count; i++)
    quick = cn_is_scalar_type(step->operands[i]->type) && !cn_is_wide(step->operands[i]->type);
  return quick;
}

/* Poison may be any value, so it is undefined behaviour where the riskiest integers would be. */
static CN_COLD void try_poison(CnStep *step, CnEvaluate *evaluate, const CnDatum *elements) {
  if (cn_op_is_speculatable(step->op))
    return;
  CN_LOCAL_ARENA(scratch);
  CnScalar *scalars =
      CN_NEW_ARRAY(&scratch, CnScalar, (size_t)step->operand_count + step->result_count);
  Evaluation evaluation = {{scalars, scalars + step->operand_count, &scratch}, step};
  for (int round = 0; round < 2; round++) {
    for (uint32_t i = 0; i < step->operand_count; i++) {
      if (elements[i].kind == CN_DATUM_SCALAR)
        scalars[i] = elements[i].scalar;
      else if (cn_is_integer_or_index(elements[i].type))
        scalars[i].integer =
            (round ? cn_int_signed_min : cn_int_zero)(&scratch, cn_type_width(elements[i].type));
      else
        return;
    }
    if (evaluate(step->op, &evaluation.eval) == CN_EVAL_UNDEFINED)
      cn_step_stop(step, CN_STOP_UNDEFINED, "may trap on an operand that is poison");
  }
}

static CN_COLD void give_poison(CnStep *step, CnEvaluate *evaluate) {
  CnDatum operands[MAX_QUICK_OPERANDS];
  cn_assign_slots(operands, step->operands, step->operand_count);
  try_poison(step, evaluate, operands);
  step->results->kind = CN_DATUM_POISON;
}

static inline void evaluate_quickly(CnStep *step, CnEvaluate *evaluate) {
  CnScalar operands[MAX_QUICK_OPERANDS];
  for (uint32_t i = 0; i < step->operand_count; i++) {
    if (CN_UNLIKELY(step->operands[i]->kind != CN_DATUM_SCALAR)) {
      give_poison(step, evaluate);
      return;
    }
    operands[i] = step->operands[i]->scalar;
  }
  Evaluation evaluation = {{operands, &step->results->scalar, &step->machine->scratch}, step};
  bool defined = has_results(step, &evaluation.eval, evaluate(step->op, &evaluation.eval));
  step->results->kind = defined ? CN_DATUM_SCALAR : CN_DATUM_POISON;
  if (CN_UNLIKELY(step->machine->scratch.chunks))
    cn_arena_reset(&step->machine->scratch);
}

/* Evaluates the elements at `point` into the results that are scalars, or into `views`. */
static void evaluate_at(CnStep *step, CnEvaluate *evaluate, const CnPoint *point,
                        const CnView *views) {
  CN_LOCAL_VEC(ScalarVec, scalars);
  cn_vec_reserve(&scalars, (size_t)step->operand_count + step->result_count);
  CN_LOCAL_VEC(CnDatumVec, elements);
  bool defined = true;
  for (uint32_t i = 0; i < step->operand_count; i++) {
    const CnDatum *operand = step->operands[i];
    cn_vec_push(&elements, operand->kind == CN_DATUM_VIEW ? cn_view_load(step, operand->view, point)
                                                          : *operand);
    defined &= elements.data[i].kind == CN_DATUM_SCALAR;
    scalars.data[i] = elements.data[i].scalar;
  }
  if (!defined)
    try_poison(step, evaluate, elements.data);
  Evaluation evaluation = {
      {scalars.data, scalars.data + step->operand_count, &step->machine->scratch}, step};
  defined = defined && has_results(step, &evaluation.eval, evaluate(step->op, &evaluation.eval));
  for (uint32_t i = 0; i < step->result_count; i++) {
    CnDatum result = {.type = cn_element_type(step->results[i].type)};
    if (defined)
      cn_datum_set_scalar(step, &result, evaluation.eval.results[i]);
    if (cn_is_shaped(step->results[i].type))
      cn_view_store(step, &views[i], point, &result);
    else
      step->results[i] = result;
  }
  cn_arena_reset(&step->machine->scratch);
}

static CnPoint common_sizes(CnStep *step) {
  const CnView *model = nullptr;
  for (uint32_t i = 0; i < step->operand_count; i++) {
    CnType *type = step->operands[i]->type;
    if (cn_is_memref(type) || !cn_is_scalar_type(cn_element_type(type)))
      cn_step_stop(step, CN_STOP_UNSUPPORTED, "cannot be interpreted on '%s'", cn_type_text(type));
    if (!cn_is_shaped(type))
      continue;
    const CnView *view = cn_datum_view(step, step->operands[i]);
    if (model && !cn_i64s_equal(cn_point_span(&model->sizes), cn_point_span(&view->sizes)))
      cn_step_stop(step, CN_STOP_UNDEFINED, "has operands of different sizes");
    model = view;
  }
  return model ? model->sizes : (CnPoint){};
}

void cn_step_evaluate(CnStep *step, CnEvaluate *evaluate) {
  if (is_quick(step)) {
    evaluate_quickly(step, evaluate);
    return;
  }
  CnPoint sizes = common_sizes(step);
  CN_LOCAL_VEC(ViewVec, views);
  cn_vec_resize(&views, step->result_count);
  for (uint32_t i = 0; i < step->result_count; i++) {
    CnDatum *result = &step->results[i];
    if (!cn_is_shaped(result->type))
      continue;
    views.data[i] = cn_view_create(step, cn_element_type(result->type), sizes);
    cn_datum_set_view(step, result, views.data[i]);
  }
  CN_FOR_EACH_POINT (point, step, sizes)
    evaluate_at(step, evaluate, &point, views.data);
}

static void run_quickly(CnStep *step) {
  evaluate_quickly(step, ((const CnEvaluateMethods *)step->state)->evaluate);
}

/* The interface does not say which operands such an op looks at. */
static void check_no_poison(CnStep *step) {
  for (uint32_t i = 0; i < step->operand_count; i++)
    if (!cn_datum_attr(step, step->operands[i]))
      cn_step_stop(step, CN_STOP_UNSUPPORTED, "cannot be interpreted on poison");
}

static void run_in_general(CnStep *step) {
  const CnEvaluateMethods *methods = step->state;
  if (methods->stops_poison)
    check_no_poison(step);
  cn_step_evaluate(step, methods->evaluate);
}

CnBehaviour *cn_choose_evaluation(CnStep *step, const CnEvaluateMethods *methods) {
  step->state = methods;
  return is_quick(step) && !methods->stops_poison ? run_quickly : run_in_general;
}
