/* Ops, in custom and generic form. */
#include "ir/definition.h"
#include "ir/layout.h"
#include "text/format/format.h"
#include "text/print/state.h"

#include <cairn/region.h>

/* Generic form */

static void print_successors(CnPrinter *printer, const CnOp *op) {
  for (unsigned i = 0; i < op->successor_count; i++)
    cn_printf(printer, i ? ", %b" : "[%b", cn_op_successor(op, i));
  if (op->successor_count)
    cn_print_char(printer, ']');
}

static void print_regions(CnPrinter *printer, const CnOp *op) {
  for (unsigned i = 0; i < op->region_count; i++) {
    cn_print_text(printer, i ? ", " : " (");
    cn_print_region(printer, cn_op_region(op, i), CN_REGION_LABEL_EMPTY_BLOCK);
  }
  if (op->region_count)
    cn_print_char(printer, ')');
}

/* The operands of invalid IR may be missing. */
static void print_op_signature(CnPrinter *printer, const CnOp *op) {
  cn_print_text(printer, " : (");
  for (unsigned i = 0; i < op->operand_count; i++) {
    const CnValue *operand = op->operands[i].value;
    cn_print_comma(printer, i);
    cn_print_type(printer, operand ? operand->type : nullptr);
  }
  cn_print_char(printer, ')');
  cn_print_arrow_types(printer, cn_op_result_types(op));
}

void cn_print_generic_op_without_name(CnPrinter *printer, CnOp *op) {
  if (printer->surveying) {
    /* Aliases are numbered in this order, which is not that of the text. */
    print_regions(printer, op);
    print_op_signature(printer, op);
    cn_print_attr_dict(printer, op, CN_ELIDE_NONE);
    return;
  }
  bool has_properties = !op->def->entry || !(op->def->entry->flags & CN_OP_NO_PROPERTIES);
  cn_print_char(printer, '(');
  cn_print_values(printer, cn_op_operands(op));
  cn_print_char(printer, ')');
  print_successors(printer, op);
  if (has_properties)
    cn_print_properties(printer, op, CN_ELIDE_NONE);
  print_regions(printer, op);
  cn_print_attr_dict(printer, op, has_properties ? CN_ELIDE_ALL_SLOTS : CN_ELIDE_NONE);
  print_op_signature(printer, op);
}

void cn_print_generic_op(CnPrinter *printer, CnOp *op) {
  cn_print_string(printer, op->def->name);
  cn_print_generic_op_without_name(printer, op);
}

/* Custom form */

/* `name` without the prefix of `dialect`, unless the rest could pass for a full name. */
static CnStr short_name(CnStr name, CnStr dialect) {
  if (name.size <= dialect.size || name.data[dialect.size] != '.' ||
      memcmp(name.data, dialect.data, dialect.size) != 0)
    return name;
  CnStr rest = cn_str_slice(name, dialect.size + 1, name.size);
  return memchr(rest.data, '.', rest.size) ? name : rest;
}

static CnPrintHook *custom_syntax(const CnPrinter *printer, CnOp *op) {
  const CnOpDef *def = op->def;
  if (printer->options.generic || !def->entry)
    return nullptr;
  if (def->print)
    return def->print;
  return cn_format_can_print_op(op) ? cn_format_print_op : nullptr;
}

void cn_print_op_syntax(CnPrinter *printer, CnOp *op) {
  CnPrintHook *print = custom_syntax(printer, op);
  if (print) {
    cn_print_str(printer, short_name(op->def->name, printer->default_dialect));
    print(printer, op);
  } else {
    cn_print_generic_op(printer, op);
  }
}

static void print_named_op(CnPrinter *printer, CnOp *op) {
  cn_print_indentation(printer);
  if (op->result_count)
    cn_print_results(printer, op);
  cn_print_op_syntax(printer, op);
  if (printer->options.debug_info)
    cn_print_op_loc(printer, op->loc);
}

/* Naming a function just before printing it finds its ops in the processor's cache both times. */
void cn_print_op(CnPrinter *printer, CnOp *op) {
  if (CN_LIKELY(!printer->between_units) || cn_name_plain_module(&printer->namer, op)) {
    print_named_op(printer, op);
    return;
  }
  cn_name_op(&printer->namer, op);
  printer->between_units = false;
  print_named_op(printer, op);
  printer->between_units = true;
}

void cn_print_op_line(CnPrinter *printer, CnOp *op) {
  cn_print_op(printer, op);
  cn_print_char(printer, '\n');
  cn_printer_drain_if_full(printer);
}
