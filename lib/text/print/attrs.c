/* The builtin attributes. */
#include "text/print/state.h"

#include <cairn/data.h>
#include <cairn/location.h>

/* These two return whether the type must follow. */

static bool print_integer(CnPrinter *printer, const CnAttr *attr, CnPrintForm form) {
  const CnType *type = cn_attr_type(attr);
  CnInt value = cn_integer_attr_value(attr);
  if (cn_is_int(type, 1)) {
    cn_print_text(printer, value.word ? "true" : "false");
    return false;
  }
  cn_print_int(printer, value, cn_type_signedness(type) != CN_UNSIGNED);
  return form != CN_FORM_IMPLIED_TYPE || !cn_is_int(type, 64);
}

static bool print_float(CnPrinter *printer, const CnAttr *attr, CnPrintForm form) {
  CnFloat value = cn_float_attr_value(attr);
  bool is_decimal = cn_float_print(&printer->out, value);
  return form != CN_FORM_IMPLIED_TYPE || !is_decimal || value.format != CN_F64;
}

static void print_array(CnPrinter *printer, CnAttrs elements) {
  cn_print_char(printer, '[');
  for (size_t i = 0; i < elements.size; i++) {
    cn_print_comma(printer, i);
    cn_print_uniqued(printer, &elements.data[i]->header, CN_FORM_IMPLIED_TYPE);
    cn_printer_drain_if_full(printer);
  }
  cn_print_char(printer, ']');
}

static void print_symbol_ref(CnPrinter *printer, CnAttrs path) {
  for (size_t i = 0; i < path.size; i++)
    cn_printf(printer, i ? "::%@" : "%@", path.data[i]);
}

static void print_distinct(CnPrinter *printer, const CnAttr *attr) {
  if (cn_printer_gives_up(printer))
    return;
  CnMapEntry *entry = cn_map_entry(&printer->distinct_numbers, attr);
  if (!entry->number)
    entry->number = printer->distinct_numbers.size;
  CnAttr *referenced = cn_distinct_attr_referenced(attr);
  bool is_bare = cn_is_attr(referenced, CN_ATTR_UNIT);
  cn_printf(printer, is_bare ? "distinct[%l]<>" : "distinct[%l]<%a>", entry->number - 1,
            referenced);
}

static void print_strided_layout(CnPrinter *printer, const CnAttr *attr) {
  CnI64s strides = cn_strided_layout_strides(attr);
  cn_print_text(printer, "strided<[");
  for (size_t i = 0; i < strides.size; i++) {
    cn_print_comma(printer, i);
    cn_print_extent(printer, strides.data[i]);
  }
  cn_print_char(printer, ']');
  if (cn_strided_layout_offset(attr)) {
    cn_print_text(printer, ", offset: ");
    cn_print_extent(printer, cn_strided_layout_offset(attr));
  }
  cn_print_char(printer, '>');
}

static void print_dense_array(CnPrinter *printer, CnAttr *attr) {
  cn_printf(printer, cn_dense_array_size(attr) ? "array<%t: " : "array<%t",
            cn_dense_array_element_type(attr));
  cn_print_dense_array_elements(printer, attr);
  cn_print_char(printer, '>');
}

/* Writes all but the `: type`, and returns whether that must follow. */
static bool print_untyped(CnPrinter *printer, CnAttr *attr, CnPrintForm form) {
  switch (cn_attr_kind(attr)) {
  case CN_ATTR_UNIT:
    cn_print_text(printer, "unit");
    return false;
  case CN_ATTR_INTEGER:
    return print_integer(printer, attr, form);
  case CN_ATTR_FLOAT:
    return print_float(printer, attr, form);
  case CN_ATTR_STRING:
    cn_print_string(printer, cn_string_attr_value(attr));
    return true;
  case CN_ATTR_TYPE:
    cn_print_type(printer, cn_type_attr_value(attr));
    return false;
  case CN_ATTR_ARRAY:
    print_array(printer, cn_array_attr_elements(attr));
    return false;
  case CN_ATTR_DICTIONARY:
    cn_print_dictionary(printer, cn_dictionary_entries(attr));
    return false;
  case CN_ATTR_SYMBOL_REF:
    print_symbol_ref(printer, cn_symbol_ref_path(attr));
    return false;
  case CN_ATTR_DISTINCT:
    print_distinct(printer, attr);
    return false;
  case CN_ATTR_OPAQUE:
    cn_print_char(printer, '#');
    cn_print_opaque_data(printer, cn_opaque_attr_dialect(attr), cn_opaque_attr_body(attr));
    return true;
  case CN_ATTR_STRIDED_LAYOUT:
    print_strided_layout(printer, attr);
    return false;
  case CN_ATTR_DENSE_ARRAY:
    print_dense_array(printer, attr);
    return false;
  case CN_ATTR_DENSE_ELEMENTS:
  case CN_ATTR_DENSE_STRINGS:
  case CN_ATTR_DENSE_RESOURCE:
  case CN_ATTR_SPARSE_ELEMENTS:
    cn_print_elements(printer, attr);
    return true;
  case CN_ATTR_AFFINE_MAP:
    cn_print_text(printer, "affine_map<");
    cn_print_affine_map(printer, attr);
    cn_print_char(printer, '>');
    return false;
  case CN_ATTR_INTEGER_SET:
    cn_print_text(printer, "affine_set<");
    cn_print_integer_set(printer, attr);
    cn_print_char(printer, '>');
    return false;
  case CN_ATTR_LOCATION:
    cn_print_loc_definition(printer, cn_location_attr_value(attr));
    return false;
  case CN_ATTR_DIALECT:
    cn_print_char(printer, '#');
    cn_print_dialect_data(printer, cn_attr_def(attr), cn_attr_parameters(attr));
    return true;
  }
  return false;
}

void cn_print_attr_definition(CnPrinter *printer, CnAttr *attr, CnPrintForm form) {
  if (!print_untyped(printer, attr, form) || form == CN_FORM_NO_TYPE)
    return;
  CnType *type = cn_attr_type(attr);
  if (type && cn_type_kind(type) != CN_TYPE_NONE) {
    cn_print_text(printer, " : ");
    cn_print_type(printer, type);
  }
}
