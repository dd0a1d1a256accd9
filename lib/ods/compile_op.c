/* Writes an op's entry in the image. */
#include "ods/compile_parts.h"
#include "ods/expr.h"
#include "ods/format.h"
#include "ods/read.h"

typedef CN_VEC(CnImageGroup) GroupVec;
typedef CN_VEC(CnImageSlot) SlotVec;
typedef CN_VEC(CnImageStr) StrVec;
typedef CN_VEC(CnImageNamedTrait) NamedTraitVec;

static uint32_t add_constraint(const CnHookOwner *owner, const CnTdRecord *record, CnStr name) {
  bool complete;
  uint32_t index = cn_image_add_record_constraint(owner->writer, record, &complete);
  if (!complete)
    cn_ods_omit_check(owner, "the constraint on", name);
  return index;
}

/* Whether the part always has exactly one type. */
static bool has_one_type(const CnOdsOp *op, CnOdsPart part) {
  if (part.kind == CN_ODS_SLOT)
    return !(op->slots.data[part.index].flags & CN_SLOT_OPTIONAL);
  return cn_ods_group(op, part)->arity == CN_ARITY_ONE;
}

static bool is_same_part(CnOdsPart a, CnOdsPart b) {
  return a.kind == b.kind && a.index == b.index;
}

/* `outer`, applied to the type that `inner` gives. */
static CnOdsTypeRule compose(CnOds *ods, CnOdsTypeRule outer, CnOdsTypeRule inner) {
  outer.source = inner.source;
  if (!outer.transform.size)
    outer.transform = inner.transform;
  else if (inner.transform.size)
    outer.transform =
        cn_ods_replace(ods, outer.transform, "$_self",
                       cn_str_format(&ods->arena, "(%.*s)", CN_STR_ARG(inner.transform)));
  return outer;
}

/* The position, from 1, of the operand whose type `rule` copies; 0 unless every op has it there. */
static uint32_t copied_operand(const CnOdsOp *op, CnOdsTypeRule rule) {
  if (rule.source.kind != CN_ODS_OPERAND || rule.transform.size)
    return 0;
  for (uint32_t i = 0; i < rule.source.index; i++)
    if (op->operands.data[i].arity != CN_ARITY_ONE)
      return 0;
  return rule.source.index + 1;
}

/* Fills in the type of each result that follows from operands and slots, or from a result that
 * does. `chosen` holds, per result, the rule that leads to it from outside the results. */
static void infer_results(CnImageWriter *writer, const CnOdsOp *op, CnImageGroup *results) {
  CnOdsTypeRule *chosen = CN_NEW_ARRAY(&writer->ods->arena, CnOdsTypeRule, op->results.size);
  for (bool progress = true; progress;) {
    progress = false;
    CN_FOR_EACH_ITEM (item, op->type_rules) {
      CnOdsTypeRule rule = *item;
      if (rule.target.kind != CN_ODS_RESULT || results[rule.target.index].type || rule.is_range ||
          !has_one_type(op, rule.target) || (rule.source.kind && !has_one_type(op, rule.source)))
        continue;
      if (rule.source.kind == CN_ODS_RESULT) {
        if (!results[rule.source.index].type)
          continue;
        rule = compose(writer->ods, rule, chosen[rule.source.index]);
      }
      chosen[rule.target.index] = rule;
      results[rule.target.index].type = cn_compile_type_rule(writer, op, &rule);
      results[rule.target.index].type_operand = copied_operand(op, rule);
      progress |= results[rule.target.index].type != 0;
    }
  }
}

static CnImageExpr buildable_type(CnImageWriter *writer, const CnOdsOp *op, CnOdsPart part) {
  CN_FOR_EACH_ITEM (rule, op->type_rules)
    if (!rule->source.kind && is_same_part(rule->target, part))
      return cn_compile_type_rule(writer, op, rule);
  return 0;
}

static CnImageList add_groups(const CnHookOwner *owner, const CnOdsOp *op, CnOdsGroups groups,
                              CnOdsPartKind kind) {
  CnImageWriter *writer = owner->writer;
  CN_LOCAL_VEC(GroupVec, entries);
  CN_FOR_EACH_ITEM (group, groups) {
    CnImageGroup entry = {cn_image_add_str(writer, group->name), .arity = (uint8_t)group->arity,
                          .effects = (uint8_t)group->effects,
                          .segments_slot = (uint16_t)group->segments_slot};
    entry.constraint = add_constraint(owner, group->constraint, group->name);
    if (kind == CN_ODS_OPERAND)
      entry.type = buildable_type(writer, op, (CnOdsPart){kind, entries.size});
    cn_vec_push(&entries, entry);
  }
  if (kind == CN_ODS_RESULT)
    infer_results(writer, op, entries.data);
  return CN_IMAGE_ADD_VEC(writer, entries);
}

static CnImageSlot slot_entry(const CnHookOwner *owner, const CnOdsSlot *slot) {
  CnImageSlot entry = {cn_image_add_str(owner->writer, slot->name), .flags = slot->flags};
  if (slot->constraint)
    entry.constraint = add_constraint(owner, slot->constraint, slot->name);
  if (slot->flags & CN_SLOT_PROPERTY)
    entry.encoding = cn_ods_add_encoding(owner->writer, *slot);
  if (slot->enumeration)
    cn_image_add_enum(owner->writer, slot->enumeration);
  if (slot->default_value.size)
    entry.default_value = cn_compile_slot_default(owner->writer, slot);
  if (slot->default_value.size && !entry.default_value) {
    /* The attribute may still be left out, and then stays absent. */
    entry.flags = (entry.flags & ~CN_SLOT_POPULATED) | CN_SLOT_OPTIONAL;
    cn_image_omit(owner->writer, owner->record, cn_str(""), "the default of '%.*s'",
                  CN_STR_ARG(slot->name));
  }
  return entry;
}

static CnImageList add_slots(const CnHookOwner *owner, const CnOdsOp *op) {
  CN_LOCAL_VEC(SlotVec, entries);
  CN_FOR_EACH_ITEM (slot, op->slots)
    cn_vec_push(&entries, slot_entry(owner, slot));
  return CN_IMAGE_ADD_VEC(owner->writer, entries);
}

/* The name of the op that a trait of `op` calls `cpp_name`, or an empty string. */
static CnImageStr add_op_name(const CnHookOwner *owner, const CnOdsOp *op, CnStr cpp_name) {
  CnStr name = cn_ods_op_name(owner->writer->ods, cpp_name, op->dialect);
  if (!name.size)
    cn_ods_omit_check(owner, "the trait that names the unknown op", cn_str_trim(cpp_name));
  return cn_image_add_str(owner->writer, name);
}

/* No parent is required if one of them is unknown, since any op might be that one. */
static CnImageList add_parents(const CnHookOwner *owner, const CnOdsOp *op, CnStr classes) {
  CN_LOCAL_VEC(StrVec, names);
  while (classes.size) {
    cn_vec_push(&names, add_op_name(owner, op, cn_str_split(&classes, ',')));
    if (!cn_vec_last(&names).size)
      return (CnImageList){};
  }
  return CN_IMAGE_ADD_VEC(owner->writer, names);
}

static CnImageNamedTrait named_trait(const CnHookOwner *owner, const CnOdsOp *op,
                                     const CnTdRecord *trait, CnStr name) {
  CnOds *ods = owner->writer->ods;
  CnOdsNative native = {cn_ods_hook(&op->traits, name), .record = op->record};
  if (!native.name.size && cn_td_bit(trait, "hasVerifier")) {
    const CnOdsDialect *dialect = cn_ods_dialect_in(ods, cn_td_string(trait, "cppNamespace"));
    native.name =
        cn_str_format(&ods->arena, "%s_verify_%s", (dialect ? dialect : op->dialect)->prefix.data,
                      cn_ods_snake_case(ods, name).data);
  }
  CnImageNamedTrait entry = {cn_image_add_str(owner->writer, name)};
  if (native.name.size) {
    native.declaration = cn_str_format(&ods->arena, "CnVerifyHook %s;", native.name.data);
    entry.verify = cn_image_add_native(owner->writer, native);
  }
  return entry;
}

static void add_native_traits(const CnHookOwner *owner, const CnOdsOp *op, CnImageOp *entry) {
  CN_LOCAL_VEC(NamedTraitVec, named);
  CN_FOR_EACH_ITEM (trait, op->traits.records) {
    if (!cn_td_is_a(*trait, "NativeTrait") || cn_td_is_a(*trait, "InterfaceTrait"))
      continue;
    CnStr parameters;
    CnStr name = cn_ods_trait_name(*trait, &parameters);
    bool is_core = cn_ods_is_in_namespace(*trait, "mlir::OpTrait");
    if (is_core && cn_str_is(name, "HasParent"))
      entry->parents = add_parents(owner, op, parameters);
    else if (is_core && cn_str_is(name, "SingleBlockImplicitTerminator"))
      entry->implicit_terminator = add_op_name(owner, op, parameters);
    else if (!is_core || !cn_ods_trait_bits(name))
      cn_vec_push(&named, named_trait(owner, op, *trait, name));
  }
  entry->named_traits = CN_IMAGE_ADD_VEC(owner->writer, named);
}

static bool overrides_method(const CnOdsOp *op, const char *name) {
  CN_FOR_EACH_ITEM (trait, op->traits.records) {
    CnTdList methods = cn_td_list(*trait, "alwaysOverriddenMethods");
    CN_FOR_EACH_ITEM (method, methods)
      if (cn_str_is(cn_td_as_string(*method), name))
        return true;
  }
  return false;
}

/* The string that an inline `getDefaultDialect` returns. One that is only declared is taken to name
 * the op's own dialect. */
static CnStr default_dialect(const CnOdsOp *op) {
  static const char *const fields[] = {"extraClassDeclaration", "extraClassDefinition"};
  for (size_t i = 0; i < CN_COUNT_OF(fields); i++) {
    CnStr code = cn_td_string(op->record, fields[i]);
    code = cn_str_slice(code, cn_str_find(code, cn_str("getDefaultDialect")), SIZE_MAX);
    CnStr body = cn_str_split(&code, ';');
    cn_str_split(&body, '{');
    if (cn_str_find(body, cn_str("getDialectNamespace")) != SIZE_MAX)
      return op->dialect->name;
    cn_str_split(&body, '"');
    if (body.size)
      return cn_str_split(&body, '"');
  }
  return overrides_method(op, "getDefaultDialect") ? op->dialect->name : cn_str("");
}

static void add_hooks(const CnHookOwner *owner, const CnOdsOp *op, CnImageOp *entry) {
  const CnTdRecord *record = op->record;
  entry->verify =
      cn_ods_add_hook(owner, "verify", "CnVerifyHook", cn_td_bit(record, "hasVerifier"));
  entry->verify_regions = cn_ods_add_hook(owner, "verify_regions", "CnVerifyHook",
                                          cn_td_bit(record, "hasRegionVerifier"));
  entry->fold = cn_ods_add_hook(owner, "fold", "CnFoldHook", cn_td_bit(record, "hasFolder"));
  entry->canonicalize = cn_ods_add_hook(owner, "canonicalize", "CnRewriteHook",
                                        cn_td_bit(record, "hasCanonicalizeMethod"));
  entry->patterns = cn_ods_add_patterns(owner);
  if (cn_td_get(record, "assemblyFormat")) {
    entry->format = cn_ods_compile_op_format(owner->writer, op);
    return;
  }
  bool has_syntax =
      cn_td_bit(record, "hasCustomAssemblyFormat") && !(op->flags & CN_OP_FUNCTION_SYNTAX);
  entry->parse = cn_ods_add_hook(owner, "parse", "CnParseHook", has_syntax);
  entry->print = cn_ods_add_hook(owner, "print", "CnPrintHook", has_syntax);
}

void cn_ods_compile_op(CnImageWriter *writer, const CnOdsOp *op, CnImageOp *entry) {
  CnHookOwner owner = {writer, op->record, &op->traits, op->c_stem};
  entry->traits = op->traits.mask;
  entry->flags = op->flags;
  entry->effects = op->effects;
  entry->layout = cn_ods_op_layout(op);
  entry->name = cn_image_add_str(writer, op->name);
  entry->operands = add_groups(&owner, op, op->operands, CN_ODS_OPERAND);
  entry->results = add_groups(&owner, op, op->results, CN_ODS_RESULT);
  entry->regions = add_groups(&owner, op, op->regions, CN_ODS_REGION);
  entry->successors = add_groups(&owner, op, op->successors, CN_ODS_SUCCESSOR);
  entry->slots = add_slots(&owner, op);
  entry->predicates = cn_ods_add_predicates(&owner);
  entry->default_dialect = cn_image_add_str(writer, default_dialect(op));
  add_native_traits(&owner, op, entry);
  add_hooks(&owner, op, entry);
  entry->interfaces = cn_ods_add_interfaces(&owner);
}
