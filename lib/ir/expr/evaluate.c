/* Walks an expression tree. */
#include "ir/expr.h"
#include "ir/expr/functions.h"
#include "ir/expr/lists.h"

#include <cairn/op.h>

typedef struct Evaluator {
  const CnExprInputs *inputs;
  const CnImage *image;
  bool unbound;
  CnWord locals[CN_EXPR_MAX_LOCALS];
} Evaluator;

static bool evaluate(Evaluator *evaluator, CnImageExpr expr, CnWord *result);

static bool holds(Evaluator *evaluator, CnImageExpr expr) {
  CnWord truth;
  return evaluate(evaluator, expr, &truth) && truth.number;
}

static bool evaluate_arguments(Evaluator *evaluator, const CnExprNode *node, CnWord *arguments) {
  for (uint32_t i = 0; i < node->argument_count; i++)
    if (!evaluate(evaluator, node->arguments[i], &arguments[i]) ||
        (node->non_null && (node->non_null >> i & 1) && !arguments[i].pointer))
      return false;
  return true;
}

/* Whether any argument has the truth `sought`. */
static bool any_argument_is(Evaluator *evaluator, const CnExprNode *node, bool sought) {
  for (uint32_t i = 0; i < node->argument_count; i++)
    if (holds(evaluator, node->arguments[i]) == sought)
      return true;
  return false;
}

static bool evaluate_loop(Evaluator *evaluator, const CnExprNode *node, CnWord *result) {
  CnWord list;
  if (!evaluate(evaluator, node->arguments[0], &list))
    return false;
  *result = (CnWord){};
  CnWord *mapped = node->code == CN_EXPR_MAP
                       ? cn_new_words(evaluator->inputs->scratch, list.size, result)
                       : nullptr;
  for (size_t i = 0; i < list.size; i++) {
    CnWord truth = {};
    evaluator->locals[node->number] = list.items[i];
    if (!evaluate(evaluator, node->arguments[1], mapped ? &mapped[i] : &truth))
      return false;
    result->number += truth.number;
  }
  return true;
}

static CnTypes subject_types(const CnExprSubject *subject, const CnExprNode *node) {
  unsigned group = (unsigned)node->number;
  if (node->code == CN_EXPR_RESULT_TYPES)
    return subject->op ? cn_values_types(cn_op_result_group(subject->op, group))
                       : subject->result_types[group];
  return subject->op
             ? cn_values_types(cn_operand_range_values(cn_op_operand_group(subject->op, group)))
             : subject->operand_types[group];
}

static CnAttr *subject_slot(const CnExprSubject *subject, unsigned slot) {
  return subject->op ? cn_op_slot(subject->op, slot) : subject->slots[slot];
}

static bool evaluate_call(Evaluator *evaluator, const CnExprNode *node, CnWord *result) {
  const CnExprInputs *inputs = evaluator->inputs;
  CnWord arguments[CN_EXPR_MAX_ARGUMENTS];
  if (!evaluate_arguments(evaluator, node, arguments))
    return false;
  if (cn_expr_lacks_c(node->code, arguments, inputs->dialect->context)) {
    evaluator->unbound = true;
    return false;
  }
  if (node->code != CN_EXPR_NATIVE)
    return cn_expr_function(node->code, arguments, inputs->dialect->context, inputs->scratch,
                            result);
  CnExprThunk *thunk =
      (CnExprThunk *)cn_dialect_native(inputs->dialect, (CnImageNative)node->number).function;
  evaluator->unbound |= !thunk;
  if (thunk)
    *result = thunk(arguments);
  return thunk;
}

static CnWord leaf_value(const Evaluator *evaluator, const CnExprNode *node) {
  const CnExprInputs *inputs = evaluator->inputs;
  switch (node->code) {
  case CN_EXPR_STRING:
    return (CnWord){.text = cn_image_str(evaluator->image, node->text).data,
                    .size = node->text.size};
  case CN_EXPR_INPUT:
    return inputs->inputs[node->number];
  case CN_EXPR_LOCAL:
    return evaluator->locals[node->number];
  case CN_EXPR_CONTEXT:
    return (CnWord){.pointer = inputs->dialect->context};
  case CN_EXPR_BUILDER:
    return (CnWord){.pointer = inputs->builder};
  case CN_EXPR_OPERAND_TYPES:
  case CN_EXPR_RESULT_TYPES:
    return cn_words_of_types(inputs->scratch, subject_types(inputs->subject, node));
  case CN_EXPR_SUBJECT_SLOT:
    return (CnWord){.pointer = subject_slot(inputs->subject, (unsigned)node->number)};
  default:
    return (CnWord){.number = node->number};
  }
}

static bool evaluate(Evaluator *evaluator, CnImageExpr expr, CnWord *result) {
  const CnExprNode *node = cn_image_at(evaluator->image, expr);
  if (node->code >= CN_EXPR_NATIVE)
    return evaluate_call(evaluator, node, result);
  switch (node->code) {
  case CN_EXPR_LIST:
    return evaluate_arguments(
        evaluator, node, cn_new_words(evaluator->inputs->scratch, node->argument_count, result));
  case CN_EXPR_AND:
    *result = (CnWord){.number = !any_argument_is(evaluator, node, false)};
    return true;
  case CN_EXPR_OR:
    *result = (CnWord){.number = any_argument_is(evaluator, node, true)};
    return true;
  case CN_EXPR_CHOOSE:
    return evaluate(evaluator, node->arguments[holds(evaluator, node->arguments[0]) ? 1 : 2],
                    result);
  case CN_EXPR_COUNT_IF:
  case CN_EXPR_MAP:
    return evaluate_loop(evaluator, node, result);
  default:
    *result = leaf_value(evaluator, node);
    return true;
  }
}

CnExprStatus cn_expr_evaluate(const CnExprInputs *inputs, CnImageExpr expr, CnWord *result) {
  Evaluator evaluator;
  evaluator.inputs = inputs;
  evaluator.image = inputs->dialect->image;
  evaluator.unbound = false;
  bool evaluated = evaluate(&evaluator, expr, result);
  if (evaluator.unbound)
    return CN_EXPR_UNBOUND;
  return evaluated ? CN_EXPR_OK : CN_EXPR_FAILED;
}
