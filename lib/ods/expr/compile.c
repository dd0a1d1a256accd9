/* Compiles the fields of records: predicates, defaults and type rules. */
#include "ods/expr/terms.h"

#include <cairn/limits.h>

/* SubstLeaves records around a predicate, the innermost first. */
typedef struct Substitution {
  const struct Substitution *outer;
  const CnTdRecord *record;
} Substitution;

typedef struct PredWriter {
  CnOds *ods;
  CnBuffer text;
  unsigned depth;
} PredWriter;

static void write_leaf(PredWriter *writer, CnStr text, const Substitution *substitution) {
  for (; substitution; substitution = substitution->outer)
    text = cn_ods_replace(writer->ods, text, cn_td_string(substitution->record, "pattern").data,
                          cn_td_string(substitution->record, "replacement"));
  cn_buffer_str(&writer->text, text);
}

static void write_pred(PredWriter *writer, const CnTdRecord *pred,
                       const Substitution *substitution);

static void write_children(PredWriter *writer, const CnTdRecord *pred, const char *separator,
                           const Substitution *substitution) {
  CnTdList children = cn_td_list(pred, "children");
  for (size_t i = 0; i < children.size; i++) {
    cn_buffer_text(&writer->text, i ? separator : "");
    write_pred(writer, cn_td_as_def(children.data[i]), substitution);
  }
}

static void write_combination(PredWriter *writer, const CnTdRecord *pred,
                              const Substitution *substitution) {
  CnStr kind = cn_td_name(cn_td_def(pred, "kind"));
  bool is_or = cn_str_is(kind, "PredCombinerOr");
  if (cn_str_is(kind, "PredCombinerSubstLeaves")) {
    write_children(writer, pred, "", &(Substitution){substitution, pred});
  } else if (cn_str_is(kind, "PredCombinerConcat")) {
    write_leaf(writer, cn_td_string(pred, "prefix"), substitution);
    write_children(writer, pred, "", substitution);
    write_leaf(writer, cn_td_string(pred, "suffix"), substitution);
  } else if (cn_td_list(pred, "children").size == 0) {
    cn_buffer_text(&writer->text, is_or ? "false" : "true");
  } else {
    cn_buffer_text(&writer->text, cn_str_is(kind, "PredCombinerNot") ? "!" : "");
    write_children(writer, pred, is_or ? " || " : " && ", substitution);
  }
}

/* Predicates combine as text, because Concat and SubstLeaves may cut across expressions. One that
 * is too deep or too long is left empty, and so fails to parse. */
static void write_pred(PredWriter *writer, const CnTdRecord *pred,
                       const Substitution *substitution) {
  enum { MAX_TEXT = 1 << 20 };
  if (writer->depth == CN_MAX_NESTING_DEPTH || writer->text.size > MAX_TEXT) {
    cn_buffer_text(&writer->text, "()");
    return;
  }
  writer->depth++;
  cn_buffer_char(&writer->text, '(');
  if (cn_td_is_a(pred, "CombinedPred"))
    write_combination(writer, pred, substitution);
  else
    write_leaf(writer, cn_td_string(pred, "predExpr"), substitution);
  cn_buffer_char(&writer->text, ')');
  writer->depth--;
}

CnTerm cn_compile_pred(const CnExprScope *scope, const CnTdRecord *pred) {
  PredWriter writer = {scope->writer->ods};
  write_pred(&writer, pred, nullptr);
  CnTerm term = cn_compile_expr(scope, cn_buffer_view(&writer.text), CN_SORT_BOOL);
  cn_buffer_free(&writer.text);
  return term;
}

/* A property's predicate is about its C++ value, which for a number is not the attribute. */
static CnTerm subject_of(CnImageWriter *writer, const CnTdRecord *constraint) {
  if (cn_td_is_a(constraint, "TypeConstraint"))
    return cn_term_input(writer, 0, CN_SORT_TYPE);
  if (cn_td_is_a(constraint, "RegionConstraint"))
    return cn_term_input(writer, 0, CN_SORT_REGION);
  CnTerm attr = cn_term_input(writer, 0, CN_SORT_ATTR);
  if (cn_td_is_a(constraint, "AttrConstraint"))
    return attr;
  if (cn_td_bit(constraint, "storeInCustomAttribute"))
    attr = CN_CALL(writer, "%parameter", attr, cn_term_int(writer, 0));
  bool is_number = cn_td_is_a(constraint, "IntProp") || cn_td_is_a(constraint, "EnumProp") ||
                   cn_td_is_a(cn_td_def(constraint, "baseProperty"), "IntProp");
  return is_number && !cn_td_is_a(constraint, "OptionalProp") ? CN_CALL(writer, "%number", attr)
                                                              : CN_NO_TERM;
}

CnImageExpr cn_compile_constraint(CnImageWriter *writer, const CnTdRecord *constraint,
                                  bool *is_partial) {
  CnExprScope scope = {writer, constraint,
                       &(CnBinding){cn_str("$_self"), subject_of(writer, constraint)}, 1,
                       .is_partial = is_partial};
  return cn_compile_pred(&scope, cn_td_def(constraint, "predicate")).node;
}

CnImageExpr cn_compile_op_predicate(CnImageWriter *writer, const CnOdsOp *op,
                                    const CnTdRecord *pred) {
  CnExprScope scope = {writer, op->record, .op = cn_term_input(writer, 0, CN_SORT_OP)};
  scope.op.record = op->record;
  return cn_compile_pred(&scope, pred).node;
}

CnImageExpr cn_compile_data_predicate(CnImageWriter *writer, const CnOdsData *data,
                                      const CnTdRecord *pred) {
  CnExprScope scope = {writer, data->record,
                       .op = cn_term_input(writer, 0, data->is_type ? CN_SORT_TYPE : CN_SORT_ATTR)};
  scope.op.record = data->record;
  return cn_compile_pred(&scope, pred).node;
}

CnTerm cn_compile_constant_attr(const CnExprScope *scope, const CnTdRecord *attr, CnStr value) {
  CnStr call = cn_td_string(attr, "constBuilderCall");
  return cn_compile_expr(scope, cn_ods_replace(scope->writer->ods, call, "$0", value),
                         CN_SORT_ATTR);
}

static CnTerm property_attr(const CnExprScope *scope, const CnOdsSlot *slot) {
  CnImageWriter *writer = scope->writer;
  CnTerm value = cn_compile_expr(scope, slot->default_value, CN_SORT_ANY);
  CnTerm context = cn_term_context(writer);
  if (slot->data)
    return cn_term_get(scope, slot->data->cpp_name, CN_TERMS(value));
  if (!cn_str_is(slot->storage, "IntegerAttr"))
    return cn_term_get(scope, slot->storage, CN_TERMS(context, value));
  CnTerm type =
      CN_CALL(writer, ".getIntegerType", context, cn_term_int(writer, slot->integer.width));
  return CN_CALL(writer, "IntegerAttr::get", type, value);
}

CnImageExpr cn_compile_slot_default(CnImageWriter *writer, const CnOdsSlot *slot) {
  CnExprScope scope = {writer, slot->constraint};
  if (slot->flags & CN_SLOT_PROPERTY)
    return property_attr(&scope, slot).node;
  return cn_compile_constant_attr(&scope, slot->constraint, slot->default_value).node;
}

/* Whether the attributes of the class called `name` are all builtin, and so all known. */
static bool is_builtin_attr_class(CnOds *ods, CnStr name) {
  return !cn_str_is(name, "TypedAttr") && !cn_str_is(name, "ElementsAttr") &&
         !cn_str_is(name, "LocationAttr") && cn_str_ends_with(name, "Attr") &&
         cn_is_known_name(cn_str_format(&ods->arena, "isa<%.*s>", CN_STR_ARG(name)));
}

CnImageExpr cn_compile_parameter_class(CnImageWriter *writer, const CnOdsData *owner,
                                       const CnOdsParameter *parameter) {
  CnOds *ods = writer->ods;
  const CnOdsData *data = parameter->data;
  if (parameter->kind != CN_PARAMETER_ATTR ||
      (!data && !is_builtin_attr_class(ods, parameter->cpp_type)))
    return 0;
  CnStr name = data ? cn_td_string(data->record, "cppType") : parameter->cpp_type;
  CnStr text =
      parameter->is_list
          ? cn_str_format(&ods->arena,
                          "all_of(cast<::mlir::ArrayAttr>($_self), [](::mlir::Attribute each) { "
                          "return isa<%.*s>(each); })",
                          CN_STR_ARG(name))
          : cn_str_format(&ods->arena, "isa<%.*s>($_self)", CN_STR_ARG(name));
  CnExprScope scope = {writer, owner->record,
                       &(CnBinding){cn_str("$_self"), cn_term_input(writer, 0, CN_SORT_ATTR)}, 1};
  return cn_compile_expr(&scope, text, CN_SORT_BOOL).node;
}

CnImageExpr cn_compile_parameter_default(CnImageWriter *writer, const CnOdsParameter *parameter) {
  CnExprScope scope = {writer, parameter->record};
  return cn_term_store_parameter(writer, parameter,
                                 cn_compile_expr(&scope, parameter->default_value, CN_SORT_ANY))
      .node;
}

static CnTerm type_of_part(CnImageWriter *writer, const CnOdsOp *op, CnOdsPart part) {
  if (part.kind == CN_ODS_SLOT)
    return CN_CALL(
        writer,
        cn_str_is(op->slots.data[part.index].storage, "TypeAttr") ? "TypeAttr.getValue"
                                                                  : ".getType",
        cn_term_node(writer, CN_EXPR_SUBJECT_SLOT, CN_SORT_ATTR, part.index, (CnTerms){}));
  CnExprCode code = part.kind == CN_ODS_OPERAND ? CN_EXPR_OPERAND_TYPES : CN_EXPR_RESULT_TYPES;
  CnTerm types = cn_term_node(writer, code, CN_SORT_TYPE | CN_SORT_LIST, part.index, (CnTerms){});
  CnImageArity arity = cn_ods_group(op, part)->arity;
  return arity == CN_ARITY_ONE || arity == CN_ARITY_OPTIONAL ? CN_CALL(writer, ".front", types)
                                                             : types;
}

CnImageExpr cn_compile_type_rule(CnImageWriter *writer, const CnOdsOp *op,
                                 const CnOdsTypeRule *rule) {
  CnTerm type = rule->source.kind ? type_of_part(writer, op, rule->source) : CN_NO_TERM;
  CnExprScope scope = {writer, op->record, &(CnBinding){cn_str("$_self"), type}, 1};
  if (rule->transform.size) {
    type = cn_compile_expr(&scope, rule->transform, CN_SORT_TYPE);
    if (!type.node)
      type = cn_compile_expr(&scope, rule->transform, CN_SORT_TYPE | CN_SORT_LIST);
  }
  return cn_term_convert(writer, type, CN_SORT_TYPE | CN_SORT_LIST).node;
}
