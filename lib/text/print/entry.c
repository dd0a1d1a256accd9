/* The public entry points. */
#include "text/embedded.h"
#include "text/print/state.h"

#include <cairn/context.h>
#include <cairn/diagnostic.h>
#include <cairn/op.h>
#include <cairn/verify.h>

#include <stdio.h>

/* The op from which values are numbered. */
static CnOp *naming_root(CnOp *op, bool local_scope) {
  while (cn_op_parent(op) && !(local_scope && cn_op_has_trait(op, CN_TRAIT_ISOLATED_FROM_ABOVE)))
    op = cn_op_parent(op);
  return op;
}

static bool is_valid(CnOp *op) {
  cn_mute_diagnostics(cn_op_context(op));
  bool valid = cn_verify(op);
  cn_unmute_diagnostics(cn_op_context(op));
  return valid;
}

static void print_file(CnPrinter *printer, CnOp *op) {
  CN_CLEANUP(cn_aliases_free) CnAliases aliases = {};
  cn_survey(&aliases, op, printer);
  printer->aliases = &aliases;
  cn_print_alias_definitions(printer, false);
  cn_print_op_line(printer, op);
  cn_print_alias_definitions(printer, true);
  cn_print_metadata(printer);
  printer->aliases = nullptr;
}

/* Appends to `out`, which drains to `output` unless that is nullptr. */
static void print_op(CnOp *op, CnPrintOptions options, CnBuffer *out, CnOutput *output) {
  CnOp *root = naming_root(op, options.local_scope);
  bool is_suspect = options.unverified && (options.generic || !is_valid(root));
  options.generic |= is_suspect;
  CN_CLEANUP(cn_printer_free) CnPrinter printer;
  cn_printer_init(&printer, cn_op_context(op), options);
  cn_printer_enable_cache(&printer);
  printer.out = *out;
  printer.output = output;
  if (is_suspect || !cn_op_has_trait(root, CN_TRAIT_ISOLATED_FROM_ABOVE) ||
      cn_op_operand_count(root) || cn_op_successor_count(root))
    printer.named_root = root;
  printer.between_units = op == root && !options.generic;
  if (!printer.between_units)
    cn_name_op(&printer.namer, root);
  if (options.local_scope || cn_op_parent(op))
    cn_print_op(&printer, op);
  else
    print_file(&printer, op);
  cn_printer_drain(&printer);
  *out = printer.out;
  printer.out = (CnBuffer){};
}

void cn_op_to_buffer(CnOp *op, CnPrintOptions options, CnBuffer *buffer) {
  print_op(op, options, buffer, nullptr);
}

void cn_op_to_output(CnOp *op, CnPrintOptions options, CnOutput *output) {
  CN_LOCAL_BUFFER(buffer);
  print_op(op, options, &buffer, output);
}

void cn_op_dump(CnOp *op) {
  CN_LOCAL_BUFFER(buffer);
  cn_op_to_buffer(op, (CnPrintOptions){.local_scope = true, .unverified = true}, &buffer);
  fprintf(stderr, "%s\n", cn_buffer_view(&buffer).data);
}

/* Appends the type, attribute or location in `subject`. Its distinct attributes join `ids`. */
static void print_with_ids(CnContext *context, CnPrintOptions options, CnAlias subject, CnMap *ids,
                           CnBuffer *buffer) {
  CN_CLEANUP(cn_printer_free) CnPrinter printer;
  cn_printer_init(&printer, context, options);
  printer.out = *buffer;
  printer.distinct_numbers = *ids;
  cn_print_aliased(&printer, &subject);
  *buffer = printer.out;
  *ids = printer.distinct_numbers;
  printer.out = (CnBuffer){};
  printer.distinct_numbers = (CnMap){};
}

static void print_alone(CnContext *context, CnPrintOptions options, CnAlias subject,
                        CnBuffer *buffer) {
  CN_LOCAL_MAP(ids);
  print_with_ids(context, options, subject, &ids, buffer);
}

void cn_type_to_buffer(CnType *type, CnBuffer *buffer) {
  print_alone(type->header.context, (CnPrintOptions){}, (CnAlias){&type->header}, buffer);
}

void cn_attr_to_buffer(CnAttr *attr, CnBuffer *buffer) {
  print_alone(attr->header.context, (CnPrintOptions){}, (CnAlias){&attr->header}, buffer);
}

void cn_loc_to_buffer(CnContext *context, CnLoc loc, CnBuffer *buffer) {
  print_alone(context, (CnPrintOptions){}, (CnAlias){.loc = loc}, buffer);
}

void cn_give_shared_id(CnMap *ids, const CnAttr *attr, uint32_t number) {
  cn_map_entry(ids, attr)->number = (int64_t)(CN_FIRST_SHARED_ID + number + 1);
}

void cn_print_embedded(CnType *type, CnAttr *attr, CnMap *ids, CnBuffer *buffer) {
  CnUniqued *item = type ? &type->header : &attr->header;
  print_with_ids(item->context, (CnPrintOptions){}, (CnAlias){item}, ids, buffer);
}

static const char *text_for_message(CnUniqued *item) {
  enum { MAX_ELEMENTS = 16, MAX_SIZE = 400 };
  CN_LOCAL_BUFFER(text);
  CnPrintOptions options = {.elide_elements = true, .element_limit = MAX_ELEMENTS};
  print_alone(item->context, options, (CnAlias){item}, &text);
  if (text.size > MAX_SIZE) {
    text.size = MAX_SIZE;
    cn_buffer_text(&text, "...");
  }
  return cn_str_copy(cn_context_arena(item->context), cn_buffer_view(&text)).data;
}

const char *cn_type_text(CnType *type) {
  return type ? text_for_message(&type->header) : "<<NULL TYPE>>";
}

const char *cn_attr_text(CnAttr *attr) {
  return attr ? text_for_message(&attr->header) : "<<NULL ATTRIBUTE>>";
}
