/* The inline pass's options `op-pipelines` and `default-pipeline`. */
#include "transforms/inline_pipelines.h"

#include <cairn/ir.h>
#include <cairn/passes/symbols.h>

typedef struct Choice {
  const CnOpDef *def; /* nullptr for any op. */
  CnPipeline *pipeline;
} Choice;

/* The first that fits an op is taken. */
typedef CN_VEC(Choice) ChoiceVec;

static void destroy_choices(void *choices) {
  cn_vec_free((ChoiceVec *)choices);
  cn_free(choices);
}

static bool add_choice(CnPass *pass, ChoiceVec *choices, const CnOpDef *def, CnStr passes) {
  CnPipeline *pipeline = cn_pass_make_pipeline(pass, passes);
  cn_vec_push(choices, (Choice){def, pipeline});
  return pipeline;
}

/* op-name `(` passes `)` */
static bool add_op_choice(CnPass *pass, ChoiceVec *choices, CnStr text) {
  CnContext *context = cn_pass_context(pass);
  CnStr passes = text;
  const CnOpDef *def = cn_find_op_def(context, cn_str_trim(cn_str_split(&passes, '(')));
  if (!passes.size || passes.data[passes.size - 1] != ')')
    return cn_error(context, CN_UNKNOWN_LOC,
                    "expected 'dialect.op(passes)' in 'op-pipelines', found '%.*s'",
                    CN_STR_ARG(text));
  return add_choice(pass, choices, def, cn_str_of(passes.data, passes.size - 1));
}

bool cn_inline_prepare(CnPass *pass) {
  const CnInlineOptions *options = cn_inline_options(pass);
  ChoiceVec *choices = cn_alloc_zeroed(1, sizeof *choices);
  cn_pass_set_state(pass, choices, destroy_choices);
  CN_FOR_EACH_ITEM (text, options->op_pipelines)
    if (!add_op_choice(pass, choices, *text))
      return false;
  return add_choice(pass, choices, nullptr, options->default_pipeline);
}

static const Choice *choice_for(const ChoiceVec *choices, const CnOp *op) {
  const Choice *choice = choices->data;
  while (choice->def && choice->def != cn_op_def(op))
    choice++;
  return choice;
}

bool cn_run_inline_pipelines(CnPass *pass, const CnOpVec *callables, bool *changed) {
  const ChoiceVec *choices = cn_pass_state(pass);
  CN_FOR_EACH_ITEM (choice, *choices) {
    CN_LOCAL_VEC(CnOpVec, ops);
    CN_FOR_EACH_ITEM (op, *callables)
      if (choice_for(choices, *op) == choice)
        cn_vec_push(&ops, *op);
    bool any = false;
    if (!cn_pass_run_pipeline(pass, choice->pipeline, ops.data, ops.size, &any))
      return false;
    *changed |= any;
  }
  return true;
}
