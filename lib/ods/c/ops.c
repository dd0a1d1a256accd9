/* Generates the classes, tests and accessors of ops. */
#include "ods/c/generator.h"

/* Opens a function of one op, up to the expression that it returns. */
static void begin_getter(CnGenerator *generator, const char *type, const char *name) {
  CN_C_HEADER(generator, "static inline %s%s(const CnOp *op) { return ", type, name);
}

static const char *accessor_name(CnGenerator *generator, const CnOdsOp *op, CnStr name,
                                 const char *suffix) {
  return CN_C_NAME(generator, "%s_%s%s", op->c_stem.data, cn_c_snake(generator, name), suffix);
}

/* Whether the group is one value whose position is its own index. */
static bool has_fixed_position(CnOdsGroups groups, unsigned index) {
  for (unsigned i = 0; i <= index; i++)
    if (groups.data[i].arity != CN_ARITY_ONE)
      return false;
  return true;
}

/* `values` is an expression for all of the group, and `kind` is "operand" or "result". */
static void value_accessor(CnGenerator *generator, const CnOdsOp *op, CnOdsGroups groups,
                           unsigned index, const char *kind, const char *values) {
  const CnOdsGroup *group = &groups.data[index];
  bool is_list = group->arity >= CN_ARITY_VARIADIC;
  begin_getter(generator, is_list ? "CnValues " : "CnValue *",
               accessor_name(generator, op, group->name, ""));
  if (has_fixed_position(groups, index))
    CN_C_HEADER(generator, "cn_op_%s(op, %u); }\n", kind, index);
  else if (is_list)
    CN_C_HEADER(generator, "%s; }\n", values);
  else
    CN_C_HEADER(generator, "cn_optional_value(%s); }\n", values);
}

static void operand_accessors(CnGenerator *generator, const CnOdsOp *op, unsigned index) {
  const CnOdsGroup *group = &op->operands.data[index];
  const char *range = CN_C_TEXT(generator, "cn_op_operand_group(op, %u)", index);
  value_accessor(generator, op, op->operands, index, "operand",
                 CN_C_TEXT(generator, "cn_operand_range_values(%s)", range));
  if (group->arity == CN_ARITY_ONE)
    return;
  begin_getter(generator, "CnOperandRange ", accessor_name(generator, op, group->name, "_range"));
  CN_C_HEADER(generator, "%s; }\n", range);
}

/* `kind` is "region" or "successor". Only the last group can be variadic. */
static void positional_accessors(CnGenerator *generator, const CnOdsOp *op, CnOdsGroups groups,
                                 const char *kind, const char *type) {
  for (unsigned i = 0; i < groups.size; i++) {
    const CnOdsGroup *group = &groups.data[i];
    if (!group->name.size)
      continue;
    const char *name = accessor_name(generator, op, group->name, "");
    if (group->arity == CN_ARITY_ONE) {
      begin_getter(generator, type, name);
      CN_C_HEADER(generator, "cn_op_%s(op, %u); }\n", kind, i);
      continue;
    }
    CN_C_HEADER(generator, "static inline %s%s(const CnOp *op, unsigned index) { ", type, name);
    CN_C_HEADER(generator, "return cn_op_%s(op, %u + index); }\n", kind, i);
    begin_getter(generator, "unsigned ", accessor_name(generator, op, group->name, "_count"));
    CN_C_HEADER(generator, "cn_op_%s_count(op) - %u; }\n", kind, i);
  }
}

static void slot_accessors(CnGenerator *generator, const CnOdsOp *op, unsigned index) {
  const CnOdsSlot *slot = &op->slots.data[index];
  const char *name = cn_c_snake(generator, slot->name);
  const char *constant = CN_C_TEXT(generator, "%s_%s_slot", op->c_stem.data, name);
  CN_C_HEADER(generator, "enum { %s = %u };\n",
              cn_c_claim(generator, cn_c_upper(generator, constant)), index);
  if (!slot->constraint)
    return;
  CnCValue value = cn_c_slot_value(generator, slot);
  const char *stored = CN_C_TEXT(generator, "cn_op_slot(op, %u)", index);
  const char *effective = CN_C_TEXT(generator, "cn_op_slot_or_default(op, %u)", index);
  begin_getter(generator, value.type, accessor_name(generator, op, slot->name, ""));
  CN_C_HEADER(generator, "%s; }\n",
              cn_c_load(generator, value, slot->default_value.size ? effective : stored));
  begin_getter(generator, "CnAttr *", accessor_name(generator, op, slot->name, "_attr"));
  CN_C_HEADER(generator, "%s; }\n", stored);
  CN_C_HEADER(generator,
              "static inline void %s(CnOp *op, %svalue) { cn_op_set_slot(op, %u, %s); }\n",
              CN_C_NAME(generator, "%s_set_%s", op->c_stem.data, name), value.type, index,
              cn_c_store(generator, value, "value", "cn_op_context(op)"));
}

static void accessors(CnGenerator *generator, const CnOdsOp *op) {
  for (unsigned i = 0; i < op->operands.size; i++)
    if (op->operands.data[i].name.size)
      operand_accessors(generator, op, i);
  for (unsigned i = 0; i < op->results.size; i++)
    if (op->results.data[i].name.size)
      value_accessor(generator, op, op->results, i, "result",
                     CN_C_TEXT(generator, "cn_op_result_group(op, %u)", i));
  positional_accessors(generator, op, op->regions, "region", "CnRegion *");
  positional_accessors(generator, op, op->successors, "successor", "CnBlock *");
  for (unsigned i = 0; i < op->slots.size; i++)
    slot_accessors(generator, op, i);
}

static const CnOdsOp *op_at(CnGenerator *generator, unsigned index) {
  return cn_ods_op(generator->ods, generator->dialect->ops.data[index]);
}

static void op_kinds(CnGenerator *generator) {
  const char *prefix = generator->dialect->prefix.data;
  const char *type = CN_C_NAME(generator, "%sOp", cn_c_camel(generator, prefix));
  const char *upper = cn_c_upper(generator, prefix);
  CN_C_HEADER(generator, "\ntypedef enum %s {\n  %s = -1,\n", type,
              CN_C_NAME(generator, "%s_OP_NONE", upper));
  for (unsigned i = 0; i < generator->dialect->ops.size; i++) {
    const char *name = cn_c_upper(generator, op_at(generator, i)->c_name.data);
    CN_C_HEADER(generator, "  %s,\n", CN_C_NAME(generator, "%s_OP_%s", upper, name));
  }
  CN_C_HEADER(generator, "} %s;\n\n", type);
  begin_getter(generator, CN_C_TEXT(generator, "%s ", type),
               CN_C_NAME(generator, "%s_op_kind", prefix));
  CN_C_HEADER(generator, "(%s)cn_op_index_in(op, &%s_dialect); }\n", type, prefix);
}

static void class_and_builders(CnGenerator *generator, const CnOdsOp *op) {
  const char *prefix = op->dialect->prefix.data;
  const char *macro = cn_c_claim(generator, cn_c_upper(generator, op->c_stem.data));
  cn_c_heading(generator, op->name, cn_td_string(op->record, "summary"));
  CN_C_HEADER(generator, "#define %s (&%s_op_classes[%u])\n", macro, prefix, op->index);
  begin_getter(generator, "bool ", CN_C_NAME(generator, "%s_is_%s", prefix, op->c_name.data));
  CN_C_HEADER(generator, "cn_op_is(op, %s); }\n", macro);
  cn_c_builders(generator, op, macro);
}

void cn_c_ops(CnGenerator *generator) {
  unsigned count = generator->dialect->ops.size;
  op_kinds(generator);
  for (unsigned i = 0; i < count; i++)
    class_and_builders(generator, op_at(generator, i));
  /* Accessors come last, so that they are the ones to give way in a clash of names. */
  for (unsigned i = 0; i < count; i++) {
    cn_c_heading(generator, op_at(generator, i)->name, cn_str("accessors"));
    accessors(generator, op_at(generator, i));
  }
}
