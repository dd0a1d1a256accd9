/* Compiles a rule's result patterns. */
#include "ods/rule/compiler.h"

/* No result of the root is replaced by the op being built. */
enum { AUXILIARY = -1 };

static CnTerm build_dag(CnRuleCompiler *compiler, CnTdDag dag, CnSort wanted, int replaced);

static CnTerm compile_text(CnRuleCompiler *compiler, CnStr text, CnTerm self, CnTerms arguments,
                           CnSort wanted) {
  CnExprScope scope = cn_rule_scope(compiler, self, arguments);
  CnTerm term = cn_compile_expr(&scope, text, wanted);
  return term.node ? term : cn_rule_leave_out(compiler, text);
}

static CnTerm constant_attr(CnRuleCompiler *compiler, const CnTdRecord *record,
                            const CnOdsSlot *slot) {
  CnExprScope scope = cn_rule_scope(compiler, CN_NO_TERM, (CnTerms){});
  CnStr value = cn_td_string(record, "value");
  const CnTdRecord *kind = cn_td_def(record, "attr");
  if (cn_td_is_a(record, "EnumCase")) {
    value = cn_str_format(&compiler->writer->ods->arena, "%lld",
                          (long long)cn_td_int(record, "value", 0));
    kind = slot ? slot->constraint : record;
  }
  CnTerm attr = cn_compile_constant_attr(&scope, kind, value);
  return attr.node ? attr : cn_rule_leave_out(compiler, value);
}

/* leaf ::= dag | `$` name | constant | C++ text | NativeCodeCall (`:$` self)? */
static CnTerm build_leaf(CnRuleCompiler *compiler, CnTdDag dag, size_t index, CnSort wanted,
                         const CnOdsSlot *slot) {
  const CnTdValue *value = dag.args[index];
  const CnTdRecord *record = cn_td_as_def(value);
  CnStr name = cn_td_as_string(dag.names[index]);
  if (cn_td_kind(value) == CN_TD_DAG)
    return build_dag(compiler, cn_td_as_dag(value), wanted, AUXILIARY);
  if (cn_td_kind(value) == CN_TD_STRING)
    return compile_text(compiler, cn_td_as_string(value), CN_NO_TERM, (CnTerms){}, wanted);
  if (cn_td_is_a(record, "ConstantAttr") || cn_td_is_a(record, "EnumCase"))
    return constant_attr(compiler, record, slot);
  if (!cn_td_is_a(record, "NativeCodeCall"))
    return cn_rule_symbol(compiler, name);
  CnTerm self = name.size ? cn_rule_symbol(compiler, name) : CN_NO_TERM;
  return compile_text(compiler, cn_td_string(record, "expression"), self, (CnTerms){}, wanted);
}

static bool add_argument(CnRuleCompiler *compiler, CnRuleArgumentVec *arguments, CnTerm term,
                         CnRuleRole role, unsigned slot) {
  static const struct {
    CnSort sort;
    const char *noun;
  } roles[] = {{CN_SORT_VALUE, "a value"},
               {CN_SORT_ATTR, "an attribute"},
               {CN_SORT_TYPE, "a type"},
               {CN_SORT_LOC, "a location"}};
  if (!term.node)
    return false;
  unsigned list = role == CN_RULE_SLOT ? 0 : term.sort & CN_SORT_LIST;
  term = cn_rule_keep(compiler, cn_term_convert(compiler->writer, term, roles[role].sort | list));
  if (!term.node)
    return cn_rule_error(compiler, "a result pattern needs %s where it has something else",
                         roles[role].noun);
  cn_vec_push(arguments, (CnRuleArgument){cn_rule_register(compiler, term), (uint8_t)role,
                                          list != 0, (uint8_t)slot});
  return true;
}

/* location ::= `(location` (`$` name | string),+ `)` */
static CnTerm build_location(CnRuleCompiler *compiler, CnTdDag dag) {
  CN_LOCAL_VEC(CnRuleArgumentVec, parts);
  CnRuleStep step = {CN_RULE_LOCATION};
  for (size_t i = 0; i < dag.size; i++) {
    if (cn_td_kind(dag.args[i]) == CN_TD_STRING) {
      step.text = cn_image_add_str(compiler->writer, cn_td_as_string(dag.args[i]));
      continue;
    }
    CnTerm part = cn_rule_symbol(compiler, cn_td_as_string(dag.names[i]));
    part = part.sort & CN_SORT_LIST ? CN_CALL(compiler->writer, ".front", part) : part;
    if (!add_argument(compiler, &parts, CN_CALL(compiler->writer, ".getLoc", part), CN_RULE_LOC, 0))
      return cn_rule_leave_out(compiler, cn_str("the location of an attribute"));
  }
  step.arguments = CN_IMAGE_ADD_VEC(compiler->writer, parts);
  return cn_rule_add_step(compiler, step, CN_SORT_LOC);
}

/* The directives that may follow the arguments of an op or a native. */
typedef struct Directives {
  CnTdDag location, return_type;
} Directives;

static Directives cut_directives(CnTdDag *dag) {
  Directives found = {};
  for (; dag->size; dag->size--) {
    CnTdDag last = cn_td_as_dag(dag->args[dag->size - 1]);
    if (cn_dag_is(last, "location"))
      found.location = last;
    else if (cn_dag_is(last, "returnType"))
      found.return_type = last;
    else
      break;
  }
  return found;
}

static bool can_infer_types(const CnOdsOp *op) {
  for (unsigned result = 0; result < op->results.size; result++) {
    bool has_rule = false;
    CN_FOR_EACH_ITEM (rule, op->type_rules)
      has_rule |= rule->target.kind == CN_ODS_RESULT && rule->target.index == result &&
                  rule->source.kind != CN_ODS_RESULT;
    if (!has_rule)
      return cn_ods_implements(&op->traits, "InferTypeOpInterface");
  }
  return true;
}

static bool add_result_types(CnRuleCompiler *compiler, CnRuleArgumentVec *arguments,
                             const CnOdsOp *op, CnTdDag given, int replaced) {
  CnImageWriter *writer = compiler->writer;
  if (given.op && given.size != op->results.size)
    return cn_rule_error(compiler, "'%.*s' has %u results, but 'returnType' gives %zu",
                         CN_STR_ARG(op->name), op->results.size, given.size);
  if (!given.op &&
      (replaced == AUXILIARY || (op->traits.mask & CN_TRAIT_SAME_OPERANDS_AND_RESULT_TYPE)))
    return can_infer_types(op) ||
           cn_rule_leave_out(compiler, cn_str_format(&writer->ods->arena,
                                                     "the types of '%.*s', which need 'returnType'",
                                                     CN_STR_ARG(op->name)))
               .node;
  for (unsigned i = 0; i < op->results.size; i++) {
    CnTerm type = given.op ? build_leaf(compiler, given, i, CN_SORT_TYPE, nullptr)
                           : CN_CALL(writer, "%results", cn_term_input(writer, 0, CN_SORT_OP),
                                     cn_term_int(writer, replaced + (int64_t)i));
    if ((type.sort & ~(unsigned)CN_SORT_LIST) != CN_SORT_TYPE)
      type = CN_CALL(writer, ".getType", type);
    if (!add_argument(compiler, arguments, type, CN_RULE_TYPE, 0))
      return false;
  }
  return true;
}

static CnTerm build_op(CnRuleCompiler *compiler, const CnOdsOp *op, CnTdDag dag, int replaced) {
  CN_LOCAL_VEC(CnRuleArgumentVec, arguments);
  Directives directives = cut_directives(&dag);
  if (dag.size != op->arguments.size || op->successors.size || op->slots.size > UINT8_MAX) {
    cn_rule_error(
        compiler,
        "'%.*s' has %u arguments and %u successors, but the result pattern gives %zu and 0",
        CN_STR_ARG(op->name), op->arguments.size, op->successors.size, dag.size);
    return CN_NO_TERM;
  }
  for (size_t i = 0; i < dag.size; i++) {
    CnOdsPart part = op->arguments.data[i];
    const CnOdsSlot *slot = part.kind == CN_ODS_SLOT ? &op->slots.data[part.index] : nullptr;
    CnTerm argument = build_leaf(compiler, dag, i, slot ? CN_SORT_ATTR : CN_SORT_VALUE, slot);
    if (!add_argument(compiler, &arguments, argument, slot ? CN_RULE_SLOT : CN_RULE_VALUE,
                      part.index))
      return CN_NO_TERM;
  }
  if (!add_result_types(compiler, &arguments, op, directives.return_type, replaced) ||
      (directives.location.op &&
       !add_argument(compiler, &arguments, build_location(compiler, directives.location),
                     CN_RULE_LOC, 0)))
    return CN_NO_TERM;
  CnTerm built = cn_rule_add_op_step(
      compiler,
      (CnRuleStep){CN_RULE_BUILD, .arguments = CN_IMAGE_ADD_VEC(compiler->writer, arguments)}, op);
  CnStr name = cn_td_as_string(dag.name);
  return cn_rule_bind(compiler, name, built) ? cn_rule_results(compiler, built, name) : CN_NO_TERM;
}

static bool build_leaves(CnRuleCompiler *compiler, CnTdDag dag, CnSort wanted, CnTermVec *terms) {
  for (size_t i = 0; i < dag.size; i++) {
    cn_vec_push(terms, build_leaf(compiler, dag, i, wanted, nullptr));
    if (!cn_vec_last(terms).node)
      return false;
  }
  return true;
}

static CnTerm build_native(CnRuleCompiler *compiler, const CnTdRecord *native, CnTdDag dag,
                           CnSort wanted) {
  CN_LOCAL_VEC(CnTermVec, arguments);
  Directives directives = cut_directives(&dag);
  CnTerm outer_loc = compiler->loc;
  int64_t returns = cn_td_int(native, "numReturns", 1);
  if (returns != 1)
    wanted = returns ? CN_SORT_VALUE | CN_SORT_LIST : CN_SORT_VOID;
  if (!build_leaves(compiler, dag, wanted == CN_SORT_ATTR ? CN_SORT_ATTR : CN_SORT_ANY, &arguments))
    return CN_NO_TERM;
  if (directives.location.op)
    compiler->loc = build_location(compiler, directives.location);
  CnTerms given = {arguments.data, arguments.size};
  CnTerm result = compile_text(compiler, cn_td_string(native, "expression"),
                               given.size ? given.data[0] : CN_NO_TERM, given, wanted);
  compiler->loc = outer_loc;
  result = cn_rule_keep(compiler, result);
  return cn_rule_bind(compiler, cn_td_as_string(dag.name), result) ? result : CN_NO_TERM;
}

/* `replaced` is the first result group of the root that the dag replaces, or AUXILIARY. */
static CnTerm build_dag(CnRuleCompiler *compiler, CnTdDag dag, CnSort wanted, int replaced) {
  const CnTdRecord *record = cn_td_as_def(dag.op);
  const CnOdsOp *op = cn_ods_op(compiler->writer->ods, record);
  if (op)
    return build_op(compiler, op, dag, replaced);
  if (cn_td_is_a(record, "NativeCodeCall"))
    return build_native(compiler, record, dag, wanted);
  if (cn_dag_is(dag, "replaceWithValue") && dag.size == 1)
    return build_leaf(compiler, dag, 0, CN_SORT_VALUE, nullptr);
  CN_LOCAL_VEC(CnTermVec, members);
  if (cn_dag_is(dag, "variadic"))
    return build_leaves(compiler, dag, CN_SORT_VALUE, &members)
               ? cn_term_list(compiler->writer, (CnTerms){members.data, members.size})
               : CN_NO_TERM;
  cn_rule_error(compiler, "'%s' cannot stand in a result pattern", cn_td_name(record).data);
  return CN_NO_TERM;
}

static int64_t result_count(CnRuleCompiler *compiler, CnTdDag dag) {
  const CnOdsOp *op = cn_ods_op(compiler->writer->ods, cn_td_as_def(dag.op));
  if (op && cn_str_find(cn_td_as_string(dag.name), cn_str("__")) == SIZE_MAX)
    return op->results.size;
  return cn_td_int(cn_td_as_def(dag.op), "numReturns", 1);
}

/* The last patterns replace the root's results; any before them only build. */
static bool build_results(CnRuleCompiler *compiler, CnTdList patterns, CnRuleArgumentVec *values) {
  int64_t position = compiler->root->results.size;
  CN_FOR_EACH_ITEM (pattern, patterns)
    position -= result_count(compiler, cn_td_as_dag(*pattern));
  if (position > 0)
    return cn_rule_error(compiler, "the result patterns give too few values to replace '%.*s'",
                         CN_STR_ARG(compiler->root->name));
  CN_FOR_EACH_ITEM (pattern, patterns) {
    CnTdDag dag = cn_td_as_dag(*pattern);
    int64_t count = result_count(compiler, dag);
    if (position < 0 && position + count > 0)
      return cn_rule_error(compiler,
                           "one result pattern cannot both replace results and have spare ones");
    bool is_whole = cn_str_find(cn_td_as_string(dag.name), cn_str("__")) == SIZE_MAX;
    CnTerm result = build_dag(compiler, dag, CN_SORT_VALUE,
                              position >= 0 && is_whole ? (int)position : AUXILIARY);
    if (!result.node ||
        (position >= 0 && count && !add_argument(compiler, values, result, CN_RULE_VALUE, 0)))
      return false;
    position += count;
  }
  return true;
}

bool cn_rule_compile_rewrite(CnRuleCompiler *compiler) {
  CnImageWriter *writer = compiler->writer;
  CN_LOCAL_VEC(CnRuleArgumentVec, values);
  CnRuleStep commit = {CN_RULE_COMMIT,
                       .arguments = CN_IMAGE_ADD_VEC(writer, compiler->matched_ops)};
  compiler->loc = cn_rule_add_step(compiler, commit, CN_SORT_LOC);
  if (!compiler->loc.node ||
      !build_results(compiler, cn_td_list(compiler->record, "resultPatterns"), &values))
    return false;
  CnTdList supplements = cn_td_list(compiler->record, "supplementalPatterns");
  CN_FOR_EACH_ITEM (pattern, supplements)
    if (!build_dag(compiler, cn_td_as_dag(*pattern), CN_SORT_VOID, AUXILIARY).node)
      return false;
  cn_vec_push(&compiler->steps,
              (CnRuleStep){CN_RULE_REPLACE, .arguments = CN_IMAGE_ADD_VEC(writer, values)});
  return true;
}
