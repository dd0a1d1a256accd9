/* Locations. */
#include "text/print/state.h"

#include <cairn/location.h>

static void print_contents(CnPrinter *printer, CnLoc loc);

static void print_alias_or_contents(CnPrinter *printer, CnLoc loc) {
  if (printer->surveying)
    cn_survey_loc(printer, loc);
  else if (!cn_print_loc_alias(printer, loc))
    print_contents(printer, loc);
}

static void print_file_range(CnPrinter *printer, CnFileRange range) {
  cn_printf(printer, "%a:%u:%u", range.file, range.line, range.column);
  if (range.end_line != range.line)
    cn_printf(printer, " to %u:%u", range.end_line, range.end_column);
  else if (range.end_column != range.column)
    cn_printf(printer, " to :%u", range.end_column);
}

static void print_name(CnPrinter *printer, CnLoc loc) {
  cn_print_string(printer, cn_string_attr_value(cn_name_loc_name(loc)));
  CnLoc child = cn_loc_child(loc, 0);
  if (cn_loc_kind(child) == CN_LOC_UNKNOWN)
    return;
  cn_print_char(printer, '(');
  print_alias_or_contents(printer, child);
  cn_print_char(printer, ')');
}

static void print_call_site(CnPrinter *printer, CnLoc loc) {
  cn_print_text(printer, "callsite(");
  print_alias_or_contents(printer, cn_loc_child(loc, 0));
  cn_print_text(printer, " at ");
  print_alias_or_contents(printer, cn_loc_child(loc, 1));
  cn_print_char(printer, ')');
}

static void print_fused(CnPrinter *printer, CnLoc loc) {
  CnAttr *metadata = cn_fused_loc_metadata(loc);
  cn_printf(printer, metadata ? "fused<%a>[" : "fused[", metadata);
  for (unsigned i = 0; i < cn_loc_child_count(loc); i++) {
    cn_print_comma(printer, i);
    print_alias_or_contents(printer, cn_loc_child(loc, i));
  }
  cn_print_char(printer, ']');
}

static void print_contents(CnPrinter *printer, CnLoc loc) {
  switch (cn_loc_kind(loc)) {
  case CN_LOC_UNKNOWN:
    cn_print_text(printer, "unknown");
    break;
  case CN_LOC_FILE:
    if (!printer->surveying)
      print_file_range(printer, cn_file_loc_range(printer->context, loc));
    break;
  case CN_LOC_NAME:
    print_name(printer, loc);
    break;
  case CN_LOC_CALL_SITE:
    print_call_site(printer, loc);
    break;
  case CN_LOC_FUSED:
    print_fused(printer, loc);
    break;
  }
}

void cn_print_loc_definition(CnPrinter *printer, CnLoc loc) {
  cn_print_text(printer, "loc(");
  print_contents(printer, loc);
  cn_print_char(printer, ')');
}

void cn_print_op_loc(CnPrinter *printer, CnLoc loc) {
  cn_print_text(printer, " loc(");
  print_alias_or_contents(printer, loc);
  cn_print_char(printer, ')');
}

void cn_print_optional_loc(CnPrinter *printer, CnLoc loc) {
  if (printer->options.debug_info)
    cn_print_op_loc(printer, loc);
}

void cn_print_argument_loc(CnPrinter *printer, CnLoc loc) {
  if (!printer->options.debug_info)
    return;
  cn_print_char(printer, ' ');
  if (printer->surveying)
    cn_survey_loc(printer, loc);
  else
    cn_print_loc_definition(printer, loc);
}
