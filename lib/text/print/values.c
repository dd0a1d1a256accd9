/* Writing the names of values and blocks. */
#include "ir/layout.h"
#include "text/print/state.h"

#include <cairn/region.h>

[[gnu::flatten]] static void print_group_name(CnPrinter *printer, uint32_t scratch) {
  uint32_t number = scratch >> CN_NAME_SHIFT;
  cn_print_char(printer, '%');
  if ((scratch & CN_NAME_KIND_MASK) == CN_NAME_LISTED) {
    cn_value_name_write(printer->namer.names.data[number], &printer->out);
    return;
  }
  if ((scratch & CN_NAME_KIND_MASK) == CN_NAME_ARGUMENT)
    cn_print_text(printer, "arg");
  cn_print_u64(printer, number);
}

static bool is_member(const CnValue *value) {
  return (value->scratch & CN_NAME_KIND_MASK) == CN_NAME_MEMBER;
}

[[gnu::noinline]] static void print_grouped_value(CnPrinter *printer, const CnValue *value) {
  uint32_t offset = is_member(value) ? value->scratch >> CN_NAME_SHIFT : 0;
  print_group_name(printer,
                   cn_op_result(cn_value_defining_op(value), value->index - offset)->scratch);
  cn_print_char(printer, '#');
  cn_print_u64(printer, offset);
}

static bool is_block_named(const CnPrinter *printer, const CnBlock *block) {
  const CnOp *parent = block ? cn_block_parent_op(block) : nullptr;
  return parent && cn_op_contains(printer->named_root, parent);
}

static CN_COLD bool is_value_named(const CnPrinter *printer, const CnValue *value) {
  return cn_value_defining_op(value) == printer->named_root ||
         is_block_named(printer, cn_value_block(value));
}

void cn_print_value(CnPrinter *printer, CnValue *value) {
  if (CN_UNLIKELY(printer->surveying))
    return;
  if (CN_UNLIKELY(!value))
    cn_print_text(printer, "<<NULL VALUE>>");
  else if (CN_UNLIKELY(printer->named_root) && !is_value_named(printer, value))
    cn_print_text(printer, "<<UNKNOWN SSA VALUE>>");
  else if (CN_UNLIKELY(is_member(value) || value->scratch & CN_NAME_LEADS_GROUP))
    print_grouped_value(printer, value);
  else
    print_group_name(printer, value->scratch);
}

void cn_print_values(CnPrinter *printer, CnValues values) {
  CN_FOR_EACH_VALUE (value, values) {
    cn_print_comma(printer, value_index);
    cn_print_value(printer, value);
  }
}

void cn_print_results(CnPrinter *printer, const CnOp *op) {
  for (unsigned first = 0, end = 1; first < op->result_count; first = end++) {
    while (end < op->result_count && is_member(cn_op_result(op, end)))
      end++;
    cn_print_comma(printer, first);
    print_group_name(printer, cn_op_result(op, first)->scratch);
    if (end - first > 1)
      cn_printf(printer, ":%u", end - first);
  }
  cn_print_text(printer, " = ");
}

void cn_print_assignments(CnPrinter *printer, CnValues arguments, CnValues operands) {
  CN_FOR_EACH_VALUE (argument, arguments) {
    cn_print_comma(printer, argument_index);
    cn_printf(printer, "%v = %v", argument, cn_value_at(operands, argument_index));
  }
}

void cn_print_argument(CnPrinter *printer, CnValue *argument, CnAttr *attrs) {
  cn_printf(printer, "%v: %t", argument, argument->type);
  /* An argument's attributes use the aliases that there are, but give rise to none. */
  if (attrs && !printer->surveying)
    cn_print_optional_dictionary(printer, cn_dictionary_entries(attrs), CN_ELIDE_NONE);
  cn_print_argument_loc(printer, cn_value_loc(argument));
}

void cn_print_argument_name(CnPrinter *printer, CnValue *argument) {
  if (printer->surveying)
    cn_print_type(printer, argument->type);
  cn_print_value(printer, argument);
  cn_print_argument_loc(printer, cn_value_loc(argument));
}

void cn_print_shadow_arguments(CnPrinter *printer, CnRegion *region, CnValues names) {
  CnBuffer *out = &printer->out;
  size_t start = out->size;
  CN_FOR_EACH_VALUE (name, names) {
    if (!name || printer->surveying)
      continue;
    cn_print_value(printer, name);
    cn_rename_value(&printer->namer, cn_block_argument(region->first, name_index),
                    cn_str_slice(cn_buffer_view(out), start + 1, out->size));
    out->size = start;
  }
}

void cn_print_successor(CnPrinter *printer, CnBlock *block) {
  if (printer->surveying)
    return;
  if (!block || (printer->named_root && !is_block_named(printer, block))) {
    cn_print_text(printer, "^INVALIDBLOCK");
    return;
  }
  const char *name = cn_map_get(&printer->namer.block_names, block);
  if (name)
    cn_printf(printer, "^%s", name);
  else
    cn_printf(printer, "^bb%u", block->scratch);
}

void cn_print_successor_and_operands(CnPrinter *printer, CnBlock *block, CnValues operands) {
  cn_print_successor(printer, block);
  if (operands.size)
    cn_printf(printer, "(%V : %T)", operands, cn_values_types(operands));
}
