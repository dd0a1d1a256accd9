/* Runs the programs that declarative rules compile to. */
#include "rewrite/rules.h"

#include "ir/expr.h"
#include "ods/rule.h"

#include <cairn/context.h>
#include <cairn/generated.h>
#include <cairn/location.h>

/* A rule in one context. */
typedef struct BoundRule {
  CnDialect *dialect;
  const CnRuleStep *steps;
  const CnOpDef *defs[]; /* Per step: the op that it names, if any. */
} BoundRule;

typedef struct Run {
  const BoundRule *rule;
  CnRewriter *rewriter;
  CnArena scratch;
  CnWord registers[CN_RULE_MAX_REGISTERS];
} Run;

typedef struct Arguments {
  const CnRuleArgument *data;
  size_t size;
} Arguments;

static Arguments arguments_of(const Run *run, const CnRuleStep *step) {
  return (Arguments){CN_IMAGE_ITEMS(CnRuleArgument, run->rule->dialect->image, step->arguments),
                     step->arguments.size};
}

static CnStr text_of(const Run *run, const CnRuleStep *step) {
  return cn_image_str(run->rule->dialect->image, step->text);
}

static bool evaluate(Run *run, const CnRuleStep *step, CnWord *result) {
  CnExprInputs inputs = {run->rule->dialect, run->registers, .builder = run->rewriter,
                         .scratch = &run->scratch};
  return cn_expr_evaluate(&inputs, step->expr, result) == CN_EXPR_OK;
}

/* Matching */

static const CnRuleStep *match(Run *run, const CnRuleStep *step, const char **reason);

static const CnRuleStep *match_either(Run *run, const CnRuleStep *step, const char **reason) {
  const CnRuleStep *commit = match(run, step + 1, reason);
  if (commit)
    return commit;
  CnWord first = run->registers[step->target];
  run->registers[step->target] = run->registers[step->source];
  run->registers[step->source] = first;
  return match(run, step + 1, reason);
}

static bool match_step(Run *run, const CnRuleStep *step, const char **reason) {
  CnWord *target = &run->registers[step->target];
  CnWord truth;
  switch (step->code) {
  case CN_RULE_OPERAND:
    *target = (CnWord){.pointer = cn_op_operand(run->registers[step->source].pointer, step->index)};
    return true;
  case CN_RULE_DEFINING_OP:
    *target = (CnWord){.pointer = cn_value_defining_op(run->registers[step->source].pointer)};
    *reason = "an operand comes from another op";
    return target->pointer &&
           cn_op_def(target->pointer) == run->rule->defs[step - run->rule->steps];
  case CN_RULE_CHECK:
    *reason = text_of(run, step).data;
    return evaluate(run, step, &truth) && truth.number;
  default:
    *reason = "an expression has no value";
    return evaluate(run, step, target);
  }
}

/* Returns the CN_RULE_COMMIT step, or nullptr and why. */
static const CnRuleStep *match(Run *run, const CnRuleStep *step, const char **reason) {
  for (; step->code != CN_RULE_COMMIT; step++) {
    if (step->code == CN_RULE_EITHER)
      return match_either(run, step, reason);
    if (!match_step(run, step, reason))
      return nullptr;
  }
  return step;
}

/* Rewriting */

static CnLoc locate(const Run *run, const CnRuleStep *step) {
  CnContext *context = run->rewriter->context;
  CN_LOCAL_VEC(CnLocVec, locs);
  Arguments parts = arguments_of(run, step);
  CN_FOR_EACH_ITEM (part, parts) {
    CnWord word = run->registers[part->source];
    cn_vec_push(&locs, step->code == CN_RULE_COMMIT ? cn_op_loc(word.pointer) : word.loc);
  }
  if (!step->text.size)
    return cn_merged_loc(context, locs.data, locs.size);
  CnAttr *name = cn_string_attr(context, text_of(run, step));
  return locs.size ? cn_fused_loc(context, locs.data, locs.size, name)
                   : cn_name_loc(name, CN_UNKNOWN_LOC);
}

/* The argument as a list, which is empty for nullptr. */
static CnWord list_of(const Run *run, const CnRuleArgument *argument) {
  const CnWord *word = &run->registers[argument->source];
  return argument->is_list ? *word : (CnWord){.items = word, .size = word->pointer != nullptr};
}

static bool fits_group(const CnOpDef *def, CnImageList groups, size_t index, CnWord list) {
  CnImageArity arity = CN_IMAGE_ITEMS(CnImageGroup, def->image, groups)[index].arity;
  return arity == CN_ARITY_ONE ? list.size == 1 : arity != CN_ARITY_VARIADIC_OF_VARIADIC;
}

static CnOp *build(Run *run, const CnRuleStep *step) {
  const CnOpDef *def = run->rule->defs[step - run->rule->steps];
  CnValues *operands = CN_NEW_ARRAY(&run->scratch, CnValues, step->shape.operands);
  CnTypes *results = CN_NEW_ARRAY(&run->scratch, CnTypes, step->shape.results);
  CnOpGroups groups = {&def->op_class, operands,
                       .slots = CN_NEW_ARRAY(&run->scratch, CnAttr *, def->slot_count),
                       .region_count = step->shape.regions};
  CnBuilder builder = *run->rewriter;
  size_t operand_count = 0;
  size_t result_count = 0;
  Arguments arguments = arguments_of(run, step);
  CN_FOR_EACH_ITEM (argument, arguments) {
    if (argument->role == CN_RULE_SLOT)
      groups.slots[argument->slot] = run->registers[argument->source].pointer;
    else if (argument->role == CN_RULE_LOC)
      builder.loc = run->registers[argument->source].loc;
    else if (argument->role == CN_RULE_TYPE &&
             fits_group(def, def->entry->results, result_count, list_of(run, argument)))
      results[result_count++] = cn_word_types(list_of(run, argument));
    else if (argument->role == CN_RULE_VALUE &&
             fits_group(def, def->entry->operands, operand_count, list_of(run, argument)))
      operands[operand_count++] = cn_word_values(list_of(run, argument));
    else
      return nullptr;
  }
  groups.results = result_count == step->shape.results ? results : nullptr;
  return groups.results || def->infers_types ? cn_build_groups(&builder, &groups) : nullptr;
}

static bool replace_root(Run *run, const CnRuleStep *step) {
  CnOp *root = run->registers[0].pointer;
  CN_LOCAL_VEC(CnValueVec, values);
  Arguments arguments = arguments_of(run, step);
  CN_FOR_EACH_ITEM (argument, arguments)
    cn_append_values(&values, cn_word_values(list_of(run, argument)));
  if (values.size != cn_op_result_count(root))
    return false;
  cn_replace_op(run->rewriter, root, cn_values_of(&values));
  return true;
}

static bool rewrite(Run *run, const CnRuleStep *step) {
  for (; step->code != CN_RULE_REPLACE; step++) {
    CnWord *target = &run->registers[step->target];
    if (step->code == CN_RULE_COMMIT || step->code == CN_RULE_LOCATION)
      *target = (CnWord){.loc = locate(run, step)};
    else if (step->code == CN_RULE_BUILD
                 ? !(*target = (CnWord){.pointer = build(run, step)}).pointer
                 : !evaluate(run, step, target))
      return false;
    if (step->code == CN_RULE_COMMIT)
      run->rewriter->loc = target->loc;
  }
  return replace_root(run, step);
}

/* Only building shows whether a native or an inference fails; then what was built goes again. */
static bool rewrite_or_undo(Run *run, CnOp *root, const CnRuleStep *commit) {
  const CnOp *last_old = cn_op_previous(root);
  if (rewrite(run, commit))
    return true;
  while (cn_op_previous(root) != last_old)
    cn_erase_op(run->rewriter, cn_op_previous(root));
  return cn_decline(run->rewriter, "its result could not be built");
}

static bool apply_rule(CnOp *op, CnRewriter *rewriter) {
  Run run;
  run.rule = rewriter->pattern->data;
  run.rewriter = rewriter;
  run.scratch = (CnArena){};
  run.registers[0] = (CnWord){.pointer = op};
  const char *reason = "";
  const CnRuleStep *commit = match(&run, run.rule->steps + 1, &reason);
  bool applied = commit ? rewrite_or_undo(&run, op, commit) : cn_decline(rewriter, reason);
  cn_arena_free(&run.scratch);
  return applied;
}

/* Binding */

/* Returns nullptr if an op that the rule names is unknown, or is not as the rule's file declares
 * it.
 */
static const BoundRule *bind(CnDialect *dialect, const CnImageRule *rule) {
  BoundRule *bound = cn_arena_alloc_zeroed(cn_context_arena(dialect->context), 1,
                                           sizeof *bound + (rule->steps.size * sizeof(CnOpDef *)));
  bound->dialect = dialect;
  bound->steps = CN_IMAGE_ITEMS(CnRuleStep, dialect->image, rule->steps);
  for (uint32_t i = 0; i < rule->steps.size; i++) {
    const CnRuleStep *step = &bound->steps[i];
    if (step->code != CN_RULE_DEFINING_OP && step->code != CN_RULE_BUILD)
      continue;
    bound->defs[i] = cn_find_op_def(dialect->context, cn_image_str(dialect->image, step->text));
    if (!bound->defs[i]->entry || bound->defs[i]->entry->layout != step->shape.layout)
      return nullptr;
  }
  return bound;
}

void cn_dialect_rules(CnDialect *dialect, const char *group, CnPatternVec *patterns) {
  const CnImage *image = dialect->image;
  for (uint32_t i = 0; i < image->rules.size; i++) {
    const CnImageRule *rule = &CN_IMAGE_ITEMS(CnImageRule, image, image->rules)[i];
    bool is_wanted = cn_str_is(cn_image_str(image, rule->group), group) &&
                     (!rule->calls_c || dialect->dialect_class->natives);
    const BoundRule *bound = is_wanted ? bind(dialect, rule) : nullptr;
    if (bound)
      cn_vec_push(patterns,
                  (CnPattern){cn_image_str(image, rule->name).data, apply_rule,
                              &bound->defs[0]->op_class, .benefit = rule->benefit, .data = bound});
  }
}
