/* Which rules a dialect has, and the registers and symbols of each. */
#include "ods/rule/compiler.h"

#include <stdlib.h>

CnTerm cn_rule_leave_out(CnRuleCompiler *compiler, CnStr what) {
  if (!compiler->left_out.size)
    compiler->left_out = what.size ? what : cn_str("an empty expression");
  return CN_NO_TERM;
}

CnTerm cn_rule_add_step(CnRuleCompiler *compiler, CnRuleStep step, CnSort sort) {
  if (compiler->registers == CN_RULE_MAX_REGISTERS) {
    cn_rule_error(compiler, "the rule needs more than %d values", CN_RULE_MAX_REGISTERS);
    return CN_NO_TERM;
  }
  step.target = (uint8_t)compiler->registers++;
  cn_vec_push(&compiler->steps, step);
  return cn_term_input(compiler->writer, step.target, sort);
}

CnTerm cn_rule_add_op_step(CnRuleCompiler *compiler, CnRuleStep step, const CnOdsOp *op) {
  step.text = cn_image_add_str(compiler->writer, op->name);
  step.shape = (CnRuleOpShape){(uint16_t)op->operands.size, (uint16_t)op->results.size,
                               op->regions.size, cn_ods_op_layout(op)};
  CnTerm term = cn_rule_add_step(compiler, step, CN_SORT_OP);
  term.record = op->record;
  return term;
}

static const CnExprNode *node_of(const CnRuleCompiler *compiler, CnTerm term) {
  return cn_image_at(cn_image_so_far(compiler->writer), term.node);
}

CnTerm cn_rule_keep(CnRuleCompiler *compiler, CnTerm term) {
  if (!term.node || node_of(compiler, term)->code == CN_EXPR_INPUT)
    return term;
  compiler->calls_c |= term.calls_c;
  term.node =
      cn_rule_add_step(compiler, (CnRuleStep){CN_RULE_EVALUATE, .expr = term.node}, term.sort).node;
  return term;
}

uint8_t cn_rule_register(const CnRuleCompiler *compiler, CnTerm term) {
  assert(node_of(compiler, term)->code == CN_EXPR_INPUT);
  return (uint8_t)node_of(compiler, term)->number;
}

bool cn_rule_check(CnRuleCompiler *compiler, CnTerm term, const CnTdRecord *constraint,
                   const char *failure) {
  CnArena *arena = &compiler->writer->ods->arena;
  CnStr label =
      cn_td_is_anonymous(constraint) ? cn_td_string(constraint, "summary") : cn_td_name(constraint);
  if (!term.node)
    return cn_rule_leave_out(compiler,
                             cn_str_format(arena, "the constraint '%.*s'", CN_STR_ARG(label)))
        .node;
  CnStr reason =
      label.size ? cn_str_format(arena, "%s: %.*s", failure, CN_STR_ARG(label)) : cn_str(failure);
  compiler->calls_c |= term.calls_c;
  cn_vec_push(&compiler->steps, (CnRuleStep){CN_RULE_CHECK, .expr = term.node,
                                             .text = cn_image_add_str(compiler->writer, reason)});
  return true;
}

/* Cuts a `__N` off the end of `*name` and returns N, or -1. */
static int cut_result_number(CnStr *name) {
  size_t digits = 0;
  while (digits < name->size && cn_is_digit(name->data[name->size - 1 - digits]))
    digits++;
  CnStr stem = cn_str_slice(*name, 0, name->size - digits);
  if (digits == 0 || digits > 4 || !cn_str_ends_with(stem, "__"))
    return -1;
  int number = (int)strtol(name->data + stem.size, nullptr, 10);
  name->size = stem.size - 2;
  return number;
}

static const CnBinding *find_symbol(const CnRuleCompiler *compiler, CnStr name) {
  CN_FOR_EACH_ITEM (symbol, compiler->symbols)
    if (cn_str_equal(symbol->name, name))
      return symbol;
  return nullptr;
}

bool cn_rule_bind(CnRuleCompiler *compiler, CnStr name, CnTerm term) {
  if (!term.node || !name.size || cn_str_is(name, "_"))
    return term.node;
  if (term.sort == CN_SORT_OP)
    cut_result_number(&name);
  if (!find_symbol(compiler, name)) {
    cn_vec_push(&compiler->symbols, (CnBinding){name, term});
    return true;
  }
  CnTerm again = term.sort == CN_SORT_OP ? cn_rule_results(compiler, term, name) : term;
  CnTerm same = CN_CALL(compiler->writer, "==", cn_rule_symbol(compiler, name), again);
  if (!same.node)
    return cn_rule_error(compiler, "'$%.*s' names two things of different kinds", CN_STR_ARG(name));
  return cn_rule_check(compiler, same, nullptr, "two uses of one name differ");
}

CnTerm cn_rule_results(CnRuleCompiler *compiler, CnTerm op, CnStr name) {
  CnImageWriter *writer = compiler->writer;
  const CnOdsOp *model = cn_ods_op(writer->ods, op.record);
  int number = cut_result_number(&name);
  if (!model || model->results.size == 0)
    return op;
  if (number >= (int)model->results.size) {
    cn_rule_error(compiler, "'%.*s' has no result #%d", CN_STR_ARG(model->name), number);
    return CN_NO_TERM;
  }
  if (number < 0 && model->results.size > 1)
    return CN_CALL(writer, ".getResults", op);
  CnOdsPart part = {CN_ODS_RESULT, (unsigned)CN_MAX(number, 0)};
  return cn_term_value_group(writer, op, part, cn_ods_group(model, part)->arity);
}

CnTerm cn_rule_symbol(CnRuleCompiler *compiler, CnStr name) {
  CnStr stem = name;
  const CnBinding *symbol = find_symbol(compiler, name);
  if (!symbol && cut_result_number(&stem) >= 0)
    symbol = find_symbol(compiler, stem);
  if (!symbol) {
    cn_rule_error(compiler, "'$%.*s' is not bound in this rule", CN_STR_ARG(name));
    return CN_NO_TERM;
  }
  if (symbol->term.sort == CN_SORT_OP)
    return cn_rule_results(compiler, symbol->term, name);
  int number = symbol->name.size == name.size ? -1 : cut_result_number(&name);
  return number < 0
             ? symbol->term
             : CN_CALL(compiler->writer, "[]", symbol->term, cn_term_int(compiler->writer, number));
}

CnExprScope cn_rule_scope(CnRuleCompiler *compiler, CnTerm self, CnTerms arguments) {
  CnArena *arena = &compiler->writer->ods->arena;
  CnBinding *bindings = CN_NEW_ARRAY(arena, CnBinding, arguments.size + 2);
  bindings[0] = (CnBinding){cn_str("$_self"), self};
  bindings[1] = (CnBinding){cn_str("$_loc"), compiler->loc};
  for (size_t i = 0; i < arguments.size; i++)
    bindings[i + 2] = (CnBinding){cn_str_format(arena, "$%zu", i), arguments.data[i]};
  return (CnExprScope){compiler->writer, compiler->record, bindings, arguments.size + 2};
}

static CnStr name_of(CnOds *ods, const CnTdRecord *record) {
  if (!cn_td_is_anonymous(record))
    return cn_td_name(record);
  CnTdLocation place = cn_td_location(record, 0);
  const char *slash = memrchr(place.path.data, '/', place.path.size);
  return cn_str_format(&ods->arena, "%s:%u", slash ? slash + 1 : place.path.data, place.line);
}

static bool compile_rule(CnImageWriter *writer, const CnTdRecord *record, const CnOdsOp *root,
                         CnImageRule *rule) {
  CnRuleCompiler compiler = {writer, record, root};
  bool compiled = cn_rule_compile_match(&compiler) && cn_rule_compile_rewrite(&compiler);
  CnTdDag bonus = cn_td_dag(record, "benefitDelta");
  if (compiled)
    *rule = (CnImageRule){cn_image_add_str(writer, name_of(writer->ods, record)),
                          cn_image_add_str(writer, cn_td_string(record, "cGroup")),
                          CN_IMAGE_ADD_VEC(writer, compiler.steps),
                          (int32_t)(compiler.matched_ops.size +
                                    (bonus.size ? (uint32_t)cn_td_as_int(bonus.args[0], 0) : 0)),
                          compiler.calls_c};
  else if (!writer->ods->failed)
    cn_image_omit(writer, record, cn_str(""), "the rule, because of %.*s",
                  CN_STR_ARG(compiler.left_out));
  cn_vec_free(&compiler.steps);
  cn_vec_free(&compiler.symbols);
  cn_vec_free(&compiler.matched_ops);
  return compiled;
}

static bool belongs_here(const CnImageWriter *writer, const CnTdRecord *record,
                         const CnOdsOp *root) {
  const CnOds *ods = writer->ods;
  return root->dialect == writer->dialect ||
         (writer->dialect == &ods->dialects.data[ods->dialects.size - 1] &&
          cn_ods_is_in_main_file(ods, record));
}

CnImageList cn_compile_rules(CnImageWriter *writer, bool all) {
  typedef CN_VEC(CnImageRule) RuleVec;
  CN_LOCAL_VEC(RuleVec, rules);
  CnOdsRecords records = cn_ods_records_of(writer->ods, "Pattern");
  CN_FOR_EACH_ITEM (record, records) {
    const CnOdsOp *root =
        cn_ods_op(writer->ods, cn_td_as_def(cn_td_dag(*record, "sourcePattern").op));
    CnImageRule rule;
    if (!root)
      cn_ods_error(writer->ods, *record, "a rule's source pattern must start with an op");
    else if ((all || belongs_here(writer, *record, root)) &&
             compile_rule(writer, *record, root, &rule))
      cn_vec_push(&rules, rule);
  }
  return CN_IMAGE_ADD_VEC(writer, rules);
}
