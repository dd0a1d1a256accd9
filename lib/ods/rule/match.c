/* Compiles a rule's source pattern and constraints. */
#include "ods/cpp_text.h"
#include "ods/rule/compiler.h"

/* One argument of a dag. */
typedef struct Leaf {
  const CnTdValue *value;
  CnStr name;
} Leaf;

static Leaf leaf_at(CnTdDag dag, size_t index) {
  return (Leaf){dag.args[index], cn_td_as_string(dag.names[index])};
}

static bool match_op(CnRuleCompiler *compiler, CnTdDag dag, CnRuleStep step);
static bool match_value(CnRuleCompiler *compiler, Leaf leaf, CnTerm value);

static CnTerm predicate_on(CnRuleCompiler *compiler, const CnTdRecord *constraint, CnTerm self,
                           CnTerms arguments) {
  CnExprScope scope = cn_rule_scope(compiler, self, arguments);
  return cn_compile_pred(&scope, cn_td_def(constraint, "predicate"));
}

/* Whether the type of the value, or of every value in the list, meets `constraint`. */
static CnTerm types_satisfy(CnRuleCompiler *compiler, const CnTdRecord *constraint, CnTerm values) {
  CnImageWriter *writer = compiler->writer;
  CnTerm types = CN_CALL(writer, ".getType", values);
  if (!(types.sort & CN_SORT_LIST))
    return predicate_on(compiler, constraint, types, (CnTerms){});
  CnTerm each =
      cn_term_node(writer, CN_EXPR_LOCAL, CN_SORT_TYPE, CN_EXPR_MAX_LOCALS - 1, (CnTerms){});
  CnTerm fails = CN_CALL(writer, "!", predicate_on(compiler, constraint, each, (CnTerms){}));
  return CN_CALL(writer, "!",
                 cn_term_node(writer, CN_EXPR_COUNT_IF, CN_SORT_INT, CN_EXPR_MAX_LOCALS - 1,
                              CN_TERMS(types, fails)));
}

static bool match_attr(CnRuleCompiler *compiler, Leaf leaf, CnTerm attr) {
  const CnTdRecord *constraint = cn_td_as_def(leaf.value);
  if (cn_td_kind(leaf.value) != CN_TD_UNSET && !cn_td_is_a(constraint, "AttrConstraint") &&
      !cn_td_is_a(constraint, "PropConstraint"))
    return cn_rule_error(compiler,
                         "an attribute can be matched only with a constraint on attributes");
  if (constraint && !cn_rule_check(compiler, predicate_on(compiler, constraint, attr, (CnTerms){}),
                                   constraint, "an attribute does not match"))
    return false;
  return cn_rule_bind(compiler, leaf.name, attr);
}

/* Of the natives that match, only ConstantLikeMatcher may give something back. */
static bool match_native(CnRuleCompiler *compiler, CnTdDag dag, CnTerm value) {
  CnImageWriter *writer = compiler->writer;
  const CnTdRecord *native = cn_td_as_def(dag.op);
  CnStr text = cn_td_string(native, "expression");
  if (dag.size == 1 && cn_str_find(text, cn_str("m_Constant(&$0)")) != SIZE_MAX) {
    CnTerm constant = cn_rule_keep(compiler, CN_CALL(writer, "%constant", value));
    const CnTdRecord *constraint = cn_td_as_def(dag.args[0]);
    constant.class_name = cn_ods_unqualified(cn_td_string(constraint, "storageType"));
    return cn_rule_check(compiler, cn_term_convert(writer, constant, CN_SORT_BOOL), nullptr,
                         "an operand is no constant") &&
           match_attr(compiler, leaf_at(dag, 0), constant);
  }
  CnTerm op = CN_CALL(writer, ".getOperation", CN_CALL(writer, ".getDefiningOp", value));
  CnExprScope scope = cn_rule_scope(compiler, op, (CnTerms){});
  CnTerm matches = dag.size ? CN_NO_TERM : cn_compile_expr(&scope, text, CN_SORT_BOOL);
  return matches.node ? cn_rule_check(compiler, matches, nullptr, "an operand does not match")
                      : cn_rule_leave_out(compiler, text).node;
}

static bool match_members(CnRuleCompiler *compiler, CnTdDag dag, CnTerm values) {
  CnImageWriter *writer = compiler->writer;
  if (!(values.sort & CN_SORT_LIST))
    return cn_rule_error(compiler, "'variadic' can match only a variadic operand");
  CnTerm fits = CN_CALL(writer, "hasNItems", values, cn_term_int(writer, (int64_t)dag.size));
  if (!cn_rule_check(compiler, fits, nullptr, "a variadic operand has another length"))
    return false;
  for (size_t i = 0; i < dag.size; i++)
    if (!match_value(compiler, leaf_at(dag, i),
                     CN_CALL(writer, "[]", values, cn_term_int(writer, (int64_t)i))))
      return false;
  return true;
}

static bool match_dag(CnRuleCompiler *compiler, CnTdDag dag, CnTerm value) {
  CnStr name = cn_td_as_string(dag.name);
  if (cn_dag_is(dag, "variadic"))
    return match_members(compiler, dag, value) && cn_rule_bind(compiler, name, value);
  if (value.sort != CN_SORT_VALUE)
    return cn_rule_error(compiler, "a variadic operand can be taken apart only with 'variadic'");
  if (cn_td_is_a(cn_td_as_def(dag.op), "NativeCodeCall"))
    return match_native(compiler, dag, value) && cn_rule_bind(compiler, name, value);
  value = cn_rule_keep(compiler, value);
  return value.node &&
         match_op(compiler, dag,
                  (CnRuleStep){CN_RULE_DEFINING_OP, .source = cn_rule_register(compiler, value)});
}

static bool match_value(CnRuleCompiler *compiler, Leaf leaf, CnTerm value) {
  const CnTdRecord *constraint = cn_td_as_def(leaf.value);
  if (!value.node)
    return false;
  if (cn_td_kind(leaf.value) == CN_TD_DAG)
    return match_dag(compiler, cn_td_as_dag(leaf.value), value) &&
           cn_rule_bind(compiler, leaf.name, value);
  if (cn_td_kind(leaf.value) != CN_TD_UNSET && !cn_td_is_a(constraint, "TypeConstraint"))
    return cn_rule_error(compiler,
                         "an operand can be matched only with an op or a constraint on types");
  if (constraint && !cn_rule_check(compiler, types_satisfy(compiler, constraint, value), constraint,
                                   "an operand has another type"))
    return false;
  return cn_rule_bind(compiler, leaf.name, value);
}

/* An operand at a fixed position gets a step of its own, which is quicker than an expression. */
static CnTerm operand_of(CnRuleCompiler *compiler, const CnOdsOp *model, CnTerm op,
                         CnOdsPart part) {
  if (part.index > UINT8_MAX || !cn_ods_is_at_fixed_position(model, part))
    return cn_term_value_group(compiler->writer, op, part, cn_ods_group(model, part)->arity);
  CnRuleStep step = {CN_RULE_OPERAND, .source = cn_rule_register(compiler, op),
                     .index = (uint8_t)part.index};
  return cn_rule_add_step(compiler, step, CN_SORT_VALUE);
}

static CnTerm attr_of(CnRuleCompiler *compiler, const CnOdsOp *model, CnTerm op, CnOdsPart part) {
  CnImageWriter *writer = compiler->writer;
  const CnOdsSlot *slot = &model->slots.data[part.index];
  CnTerm attr = CN_CALL(writer, "%slot", op, cn_term_int(writer, part.index));
  CnTerm fallback = {slot->default_value.size ? cn_compile_slot_default(writer, slot) : 0,
                     CN_SORT_ATTR};
  return cn_term_in_slot(fallback.node ? cn_term_choose(writer, attr, attr, fallback) : attr, slot);
}

static bool match_either(CnRuleCompiler *compiler, const CnOdsOp *model, CnTerm op,
                         const CnOdsPart *parts, CnTdDag dag) {
  if (parts[0].kind != CN_ODS_OPERAND || parts[1].kind != CN_ODS_OPERAND)
    return cn_rule_error(compiler, "'either' can match only two operands");
  CnTerm first = cn_rule_keep(compiler, operand_of(compiler, model, op, parts[0]));
  CnTerm second = cn_rule_keep(compiler, operand_of(compiler, model, op, parts[1]));
  if (!first.node || first.sort != second.sort)
    return cn_rule_error(compiler,
                         "'either' needs two operands that are both single or both variadic");
  cn_vec_push(&compiler->steps, (CnRuleStep){CN_RULE_EITHER, cn_rule_register(compiler, first),
                                             cn_rule_register(compiler, second)});
  return match_value(compiler, leaf_at(dag, 0), first) &&
         match_value(compiler, leaf_at(dag, 1), second);
}

static bool is_either(const CnTdValue *value) {
  return cn_dag_is(cn_td_as_dag(value), "either") && cn_td_as_dag(value).size == 2;
}

static bool match_arguments(CnRuleCompiler *compiler, const CnOdsOp *model, CnTerm op,
                            CnTdDag dag) {
  const CnOdsPart *part = model->arguments.data;
  for (size_t i = 0; i < dag.size; part += 1 + is_either(dag.args[i++])) {
    bool matched;
    if (is_either(dag.args[i]))
      matched = match_either(compiler, model, op, part, cn_td_as_dag(dag.args[i]));
    else if (part->kind == CN_ODS_OPERAND)
      matched = match_value(compiler, leaf_at(dag, i), operand_of(compiler, model, op, *part));
    else
      matched = match_attr(compiler, leaf_at(dag, i), attr_of(compiler, model, op, *part));
    if (!matched)
      return false;
  }
  return true;
}

/* `(Op:$name__N ...)` matches only a use of that result. */
static bool match_result_number(CnRuleCompiler *compiler, CnTerm op, CnStr name, CnRuleStep step) {
  if (cn_str_find(name, cn_str("__")) == SIZE_MAX || cn_rule_register(compiler, op) == 0)
    return true;
  CnTerm used = cn_term_input(compiler->writer, step.source, CN_SORT_VALUE);
  CnTerm same = CN_CALL(compiler->writer, "==", used, cn_rule_results(compiler, op, name));
  return !same.node || cn_rule_check(compiler, same, nullptr, "another result of the op is used");
}

static bool match_op(CnRuleCompiler *compiler, CnTdDag dag, CnRuleStep step) {
  const CnOdsOp *model = cn_ods_op(compiler->writer->ods, cn_td_as_def(dag.op));
  if (!model)
    return cn_rule_error(compiler, "'%s' cannot stand in a source pattern",
                         cn_td_name(cn_td_as_def(dag.op)).data);
  size_t count = dag.size;
  for (size_t i = 0; i < dag.size; i++)
    count += is_either(dag.args[i]);
  if (count != model->arguments.size)
    return cn_rule_error(compiler, "'%.*s' has %u arguments, but the source pattern gives %zu",
                         CN_STR_ARG(model->name), model->arguments.size, count);
  CnTerm op = cn_rule_add_op_step(compiler, step, model);
  if (!op.node)
    return false;
  cn_vec_push(&compiler->matched_ops, (CnRuleArgument){cn_rule_register(compiler, op)});
  CnStr name = cn_td_as_string(dag.name);
  return match_result_number(compiler, op, name, step) &&
         match_arguments(compiler, model, op, dag) && cn_rule_bind(compiler, name, op);
}

/* constraint ::= `(` Constraint (`:$` self)? (`$` name),* `)` */
static bool check_constraint(CnRuleCompiler *compiler, CnTdDag dag) {
  const CnTdRecord *constraint = cn_td_as_def(dag.op);
  if (!cn_td_is_a(constraint, "Constraint"))
    return cn_rule_error(compiler, "each of a rule's constraints must start with a Constraint");
  CN_LOCAL_VEC(CnTermVec, arguments);
  for (size_t i = 0; i < dag.size; i++)
    cn_vec_push(&arguments, cn_rule_symbol(compiler, leaf_at(dag, i).name));
  CnTerm self = arguments.size ? arguments.data[0] : CN_NO_TERM;
  if (cn_td_as_string(dag.name).size)
    self = cn_rule_symbol(compiler, cn_td_as_string(dag.name));
  CnTerm holds =
      cn_td_is_a(constraint, "TypeConstraint")
          ? types_satisfy(compiler, constraint, self)
          : predicate_on(compiler, constraint, self, (CnTerms){arguments.data, arguments.size});
  return cn_rule_check(compiler, holds, constraint, "a constraint does not hold");
}

bool cn_rule_compile_match(CnRuleCompiler *compiler) {
  if (!match_op(compiler, cn_td_dag(compiler->record, "sourcePattern"),
                (CnRuleStep){CN_RULE_DEFINING_OP}))
    return false;
  CnTdList constraints = cn_td_list(compiler->record, "constraints");
  CN_FOR_EACH_ITEM (constraint, constraints)
    if (!check_constraint(compiler, cn_td_as_dag(*constraint)))
      return false;
  return true;
}
