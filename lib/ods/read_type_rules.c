/* Collects the ways in which an op's constraints and traits fix the types of its values. */
#include "ods/read.h"

typedef CN_VEC(CnOdsPart) PartVec;

typedef struct Reader {
  CnOds *ods;
  const CnOdsOp *op;
  CN_VEC(CnOdsTypeRule) rules;
} Reader;

static bool is_value(CnOdsPart part) {
  return part.kind == CN_ODS_OPERAND || part.kind == CN_ODS_RESULT;
}

static void add_rule(Reader *reader, CnOdsTypeRule rule) {
  if (cn_str_is(rule.transform, "$_self"))
    rule.transform = cn_str("");
  if (is_value(rule.target) && (is_value(rule.source) || rule.source.kind == CN_ODS_SLOT))
    cn_vec_push(&reader->rules, rule);
}

static void add_equal_types(Reader *reader, const PartVec *parts, uint32_t count) {
  for (uint32_t target = 0; target < count; target++)
    for (uint32_t source = 0; source < count; source++)
      if (source != target)
        add_rule(reader, (CnOdsTypeRule){parts->data[target], parts->data[source], cn_str("")});
}

static CnOdsPart named_part(Reader *reader, const CnTdRecord *trait, const char *field) {
  return cn_ods_find_part(reader->op, cn_td_string(trait, field));
}

/* The transform has the rule compiled, which finds the type within a TypeAttr too. */
static void add_first_attribute_rules(Reader *reader) {
  for (unsigned i = 0; reader->op->slots.size && i < reader->op->results.size; i++)
    add_rule(reader, (CnOdsTypeRule){{CN_ODS_RESULT, i}, {CN_ODS_SLOT, 0}, cn_str("($_self)")});
}

static void add_trait_rules(Reader *reader, const CnTdRecord *trait) {
  if (cn_td_is_a(trait, "AllTypesMatch")) {
    CN_LOCAL_VEC(PartVec, parts);
    CnTdList names = cn_td_list(trait, "values");
    CN_FOR_EACH_ITEM (name, names)
      cn_vec_push(&parts, cn_ods_find_part(reader->op, cn_td_as_string(*name)));
    add_equal_types(reader, &parts, parts.size);
  } else if (cn_td_is_a(trait, "TypesMatchWith")) {
    add_rule(reader,
             (CnOdsTypeRule){named_part(reader, trait, "rhs"), named_part(reader, trait, "lhs"),
                             cn_str_trim(cn_td_string(trait, "transformer")),
                             cn_td_is_a(trait, "RangedTypesMatchWith")});
  } else if (cn_str_is(cn_td_name(trait), "FirstAttrDerivedResultType")) {
    add_first_attribute_rules(reader);
  } else if (cn_td_is_a(trait, "ShapedTypeMatchesElementCountAndTypes")) {
    add_rule(reader, (CnOdsTypeRule){
                         named_part(reader, trait, "elements"), named_part(reader, trait, "shaped"),
                         cn_str("::llvm::cast<::mlir::ShapedType>($_self).getElementType()")});
  }
}

void cn_ods_read_type_rules(CnOds *ods, CnOdsOp *op) {
  Reader reader = {ods, op};
  CN_LOCAL_VEC(PartVec, values);
  for (unsigned i = 0; i < op->operands.size; i++)
    cn_vec_push(&values, (CnOdsPart){CN_ODS_OPERAND, i});
  for (unsigned i = 0; i < op->results.size; i++)
    cn_vec_push(&values, (CnOdsPart){CN_ODS_RESULT, i});
  CN_FOR_EACH_ITEM (part, values) {
    CnStr builder = cn_td_string(cn_ods_group(op, *part)->constraint, "builderCall");
    if (builder.size)
      cn_vec_push(&reader.rules, (CnOdsTypeRule){*part, .transform = builder});
  }
  if (op->traits.mask & CN_TRAIT_SAME_OPERANDS_AND_RESULT_TYPE)
    add_equal_types(&reader, &values, values.size);
  else if (op->traits.mask & CN_TRAIT_SAME_TYPE_OPERANDS)
    add_equal_types(&reader, &values, op->operands.size);
  CN_FOR_EACH_ITEM (trait, op->traits.records)
    add_trait_rules(&reader, *trait);
  CN_ODS_KEEP(ods, op->type_rules, reader.rules);
  cn_vec_free(&reader.rules);
}
