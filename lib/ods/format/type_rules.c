/* Picks a rule for each type that the format of an op leaves out. */
#include "ods/expr.h"
#include "ods/format/compiler.h"

uint16_t cn_format_group_number(const CnOdsOp *op, CnOdsPart part) {
  return (uint16_t)(part.index + (part.kind == CN_ODS_RESULT ? op->operands.size : 0));
}

static CnImageArity arity_of(const CnOdsOp *op, CnOdsPart part) {
  bool is_value = part.kind == CN_ODS_OPERAND || part.kind == CN_ODS_RESULT;
  return is_value ? cn_ods_group(op, part)->arity : CN_ARITY_ONE;
}

/* Whether the parser can tell the types of the group `part` from the others. */
static bool is_told_apart(const CnFormatCompiler *c, CnOdsPart part) {
  if (part.kind == CN_ODS_RESULT)
    return !(c->flags & CN_PROGRAM_ALL_RESULT_TYPES) ||
           !(c->op->traits.mask & CN_TRAIT_RESULT_SEGMENTS);
  return true;
}

static bool is_usable(const CnFormatCompiler *c, const CnOdsTypeRule *rule, const bool *typed) {
  CnOdsPart source = rule->source;
  /* A constant type does not say how many results there are. */
  if (rule->target.kind == CN_ODS_RESULT && arity_of(c->op, rule->target) != CN_ARITY_ONE &&
      source.kind == CN_ODS_NO_PART)
    return false;
  return source.kind == CN_ODS_NO_PART || source.kind == CN_ODS_SLOT ||
         (typed[cn_format_group_number(c->op, source)] && is_told_apart(c, source));
}

/* False if the rule needs C++ that cannot be evaluated. */
static bool add_rule(CnFormatCompiler *c, const CnOdsTypeRule *rule) {
  const CnOdsOp *op = c->op;
  CnFormatRule added = {cn_format_group_number(op, rule->target),
                        cn_format_group_number(op, rule->source), CN_TYPE_FROM_GROUP};
  if (rule->source.kind == CN_ODS_NO_PART)
    added.kind = CN_TYPE_FROM_CONSTANT;
  else if (rule->source.kind == CN_ODS_SLOT)
    added.kind = CN_TYPE_FROM_SLOT;
  added.is_list = rule->is_range || (arity_of(op, rule->source) >= CN_ARITY_VARIADIC &&
                                     arity_of(op, rule->target) >= CN_ARITY_VARIADIC);
  if (rule->transform.size && !(added.expr = cn_compile_type_rule(c->writer, op, rule)))
    return false;
  cn_vec_push(&c->rules, added);
  return true;
}

/* Applies the first rule that leads somewhere new. A source that may be empty is a last resort. */
static bool add_next_rule(CnFormatCompiler *c, bool *typed, bool *unevaluated) {
  for (int last_resort = 0; last_resort < 2; last_resort++)
    CN_FOR_EACH_ITEM (rule, c->op->type_rules) {
      uint16_t target = cn_format_group_number(c->op, rule->target);
      if (typed[target] || (arity_of(c->op, rule->source) != CN_ARITY_ONE) != last_resort ||
          !is_usable(c, rule, typed))
        continue;
      typed[target] = add_rule(c, rule);
      if (typed[target])
        return true;
      *unevaluated = true;
    }
  return false;
}

static bool check_typed(CnFormatCompiler *c, CnOdsGroups groups, const bool *typed,
                        bool unevaluated) {
  for (uint32_t i = 0; i < groups.size; i++) {
    CnStr name = groups.data[i].name;
    if (!typed[i] && unevaluated)
      cn_format_omit(c, "the type", name);
    else if (!typed[i])
      return cn_format_error(c, "the type of $%.*s is missing, and no constraint or trait gives it",
                             CN_STR_ARG(name));
  }
  return true;
}

static uint32_t count_typed(const bool *typed, uint32_t size) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < size; i++)
    count += typed[i];
  return count;
}

bool cn_format_resolve_types(CnFormatCompiler *c, bool *typed) {
  const CnOdsOp *op = c->op;
  const bool *results = typed + op->operands.size;
  bool may_infer = !count_typed(results, op->results.size) &&
                   cn_ods_implements(&op->traits, "InferTypeOpInterface");
  bool unevaluated = false;
  while (add_next_rule(c, typed, &unevaluated))
    continue;
  if (may_infer && count_typed(results, op->results.size) < op->results.size)
    c->flags |= CN_PROGRAM_INFERS_RESULTS;
  return check_typed(c, op->operands, typed, unevaluated) &&
         (may_infer || check_typed(c, op->results, results, unevaluated));
}
