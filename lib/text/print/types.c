/* The builtin types, and lists of types. */
#include "text/print/state.h"

#include <cairn/data.h>

void cn_print_types(CnPrinter *printer, CnTypes types) {
  CN_FOR_EACH_TYPE (type, types) {
    cn_print_comma(printer, type_index);
    cn_print_type(printer, type);
  }
}

static void print_types_in_parentheses(CnPrinter *printer, CnTypes types) {
  cn_print_char(printer, '(');
  cn_print_types(printer, types);
  cn_print_char(printer, ')');
}

void cn_print_arrow_types(CnPrinter *printer, CnTypes types) {
  cn_print_text(printer, " -> ");
  if (types.size == 1 && !cn_is_function_type(cn_type_at(types, 0)))
    cn_print_type(printer, cn_type_at(types, 0));
  else
    print_types_in_parentheses(printer, types);
}

void cn_print_optional_arrow_types(CnPrinter *printer, CnTypes types) {
  if (types.size)
    cn_print_arrow_types(printer, types);
}

void cn_print_signature(CnPrinter *printer, CnTypes inputs, CnTypes results) {
  print_types_in_parentheses(printer, inputs);
  cn_print_arrow_types(printer, results);
}

static void print_integer_type(CnPrinter *printer, const CnType *type) {
  static const char *const prefixes[] = {
      [CN_SIGNLESS] = "i", [CN_SIGNED] = "si", [CN_UNSIGNED] = "ui"};
  cn_printf(printer, "%s%u", prefixes[cn_type_signedness(type)], cn_type_width(type));
}

/* `4x?x[8]xf32` or `*xf32` */
static void print_shape_and_element(CnPrinter *printer, const CnType *type) {
  CnI64s shape = cn_is_ranked(type) ? cn_type_shape(type) : cn_i64s(nullptr, 0);
  const bool *scalable = cn_is_vector(type) ? cn_vector_scalable_dims(type) : nullptr;
  for (size_t i = 0; i < shape.size; i++) {
    if (scalable && scalable[i])
      cn_printf(printer, "[%l]", shape.data[i]);
    else
      cn_print_extent(printer, shape.data[i]);
    cn_print_char(printer, 'x');
  }
  if (!cn_is_ranked(type))
    cn_print_text(printer, "*x");
  cn_print_type(printer, cn_element_type(type));
}

static void print_optional_part(CnPrinter *printer, CnAttr *attr, CnPrintForm form) {
  if (!attr)
    return;
  cn_print_text(printer, ", ");
  cn_print_uniqued(printer, &attr->header, form);
}

static void print_shaped_type(CnPrinter *printer, const CnType *type) {
  cn_print_text(printer, cn_is_vector(type)   ? "vector<"
                         : cn_is_tensor(type) ? "tensor<"
                                              : "memref<");
  print_shape_and_element(printer, type);
  if (cn_is_ranked_tensor(type))
    print_optional_part(printer, cn_tensor_encoding(type), CN_FORM_WHOLE);
  if (cn_is_ranked_memref(type))
    print_optional_part(printer, cn_memref_layout(type), CN_FORM_IMPLIED_TYPE);
  if (cn_is_memref(type))
    print_optional_part(printer, cn_memref_memory_space(type), CN_FORM_IMPLIED_TYPE);
  cn_print_char(printer, '>');
}

void cn_print_type_definition(CnPrinter *printer, CnType *type) {
  switch (cn_type_kind(type)) {
  case CN_TYPE_INTEGER:
    print_integer_type(printer, type);
    break;
  case CN_TYPE_INDEX:
    cn_print_text(printer, "index");
    break;
  case CN_TYPE_FLOAT:
    cn_print_text(printer, cn_float_format_name(cn_type_float_format(type)));
    break;
  case CN_TYPE_COMPLEX:
    cn_printf(printer, "complex<%t>", cn_complex_type_element(type));
    break;
  case CN_TYPE_NONE:
    cn_print_text(printer, "none");
    break;
  case CN_TYPE_FUNCTION:
    cn_print_signature(printer, cn_function_type_inputs(type), cn_function_type_results(type));
    break;
  case CN_TYPE_TUPLE:
    cn_printf(printer, "tuple<%T>", cn_tuple_type_elements(type));
    break;
  case CN_TYPE_VECTOR:
  case CN_TYPE_RANKED_TENSOR:
  case CN_TYPE_UNRANKED_TENSOR:
  case CN_TYPE_MEMREF:
  case CN_TYPE_UNRANKED_MEMREF:
    print_shaped_type(printer, type);
    break;
  case CN_TYPE_OPAQUE:
    cn_print_char(printer, '!');
    cn_print_opaque_data(printer, cn_opaque_type_dialect(type), cn_opaque_type_body(type));
    break;
  case CN_TYPE_DIALECT:
    cn_print_char(printer, '!');
    cn_print_dialect_data(printer, cn_type_def(type), cn_type_parameters(type));
    break;
  }
}
