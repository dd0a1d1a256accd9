/* Attributes that hold many elements. */
#include "text/print/state.h"

enum {
  DEFAULT_HEX_FROM = 101,
  /* A helper would hold the whole text of more bytes than this; the main printer streams it. */
  MAX_HELPER_BYTES = 128 << 10,
};

static void print_number(CnPrinter *printer, const CnType *type, const char *bytes) {
  CN_LOCAL_ARENA(scratch);
  CnScalar scalar = cn_scalar_load(type, bytes, &scratch);
  if (cn_is_float(type))
    cn_print_float(printer, scalar.real);
  else if (scalar.integer.width == 1)
    cn_print_text(printer, scalar.integer.word ? "true" : "false");
  else
    cn_print_int(printer, scalar.integer, cn_type_signedness(type) != CN_UNSIGNED);
}

static void print_scalar(CnPrinter *printer, const CnType *type, const char *bytes) {
  if (!cn_is_complex(type)) {
    print_number(printer, type, bytes);
    return;
  }
  const CnType *part = cn_complex_type_element(type);
  cn_print_char(printer, '(');
  print_number(printer, part, bytes);
  cn_print_char(printer, ',');
  print_number(printer, part, bytes + cn_scalar_size(part));
  cn_print_char(printer, ')');
}

void cn_print_dense_array_elements(CnPrinter *printer, CnAttr *attr) {
  const CnType *type = cn_dense_array_element_type(attr);
  const char *bytes = cn_dense_array_bytes(attr).data;
  size_t stride = cn_scalar_size(type);
  for (size_t i = 0, count = cn_dense_array_size(attr); i < count; i++) {
    cn_print_comma(printer, i);
    print_number(printer, type, bytes + i * stride);
    cn_printer_drain_if_full(printer);
  }
}

static void print_element(CnPrinter *printer, const CnAttr *dense, size_t index) {
  const CnType *type = cn_element_type(cn_attr_type(dense));
  if (cn_is_attr(dense, CN_ATTR_DENSE_STRINGS))
    cn_print_string(printer, cn_dense_string(dense, index));
  else
    print_scalar(printer, type, cn_dense_bytes(dense).data + index * cn_scalar_size(type));
}

/* Steps to the next row-major position, and returns how many lists that ends. */
static size_t advance(int64_t *position, CnI64s shape) {
  size_t dim = shape.size;
  for (; dim && ++position[dim - 1] == shape.data[dim - 1]; dim--)
    position[dim - 1] = 0;
  return shape.size - dim;
}

/* `[[1, 2], [3, 4]]` */
static void print_nested_lists(CnPrinter *printer, const CnAttr *dense) {
  CnI64s shape = cn_type_shape(cn_attr_type(dense));
  CN_LOCAL_VEC(CnI64Vec, position);
  cn_vec_resize(&position, shape.size);
  size_t brackets = shape.size;
  for (size_t i = 0, count = cn_elements_count(dense); i < count; i++) {
    cn_print_comma(printer, i);
    cn_buffer_repeat(&printer->out, '[', brackets);
    print_element(printer, dense, i);
    brackets = advance(position.data, shape);
    cn_buffer_repeat(&printer->out, ']', brackets);
    cn_printer_drain_if_full(printer);
  }
}

static void print_hex_string(CnPrinter *printer, const CnAttr *dense) {
  CN_LOCAL_ARENA(scratch);
  cn_print_text(printer, "\"0x");
  cn_print_hex(printer, cn_dense_packed_bytes(dense, &scratch));
  cn_print_char(printer, '"');
}

static void print_dense_contents(CnPrinter *printer, const CnAttr *dense, bool allow_hex) {
  bool is_numeric = cn_is_attr(dense, CN_ATTR_DENSE_ELEMENTS);
  size_t hex_from = printer->options.hex_from ? printer->options.hex_from : DEFAULT_HEX_FROM;
  if (is_numeric && cn_dense_bytes(dense).size > MAX_HELPER_BYTES && cn_printer_gives_up(printer))
    return;
  if (cn_is_splat(dense))
    print_element(printer, dense, 0);
  else if (is_numeric && allow_hex && cn_elements_count(dense) >= hex_from)
    print_hex_string(printer, dense);
  else
    print_nested_lists(printer, dense);
}

static void print_sparse_contents(CnPrinter *printer, const CnAttr *sparse) {
  if (!cn_elements_count(cn_sparse_indices(sparse)))
    return;
  print_dense_contents(printer, cn_sparse_indices(sparse), false);
  cn_print_text(printer, ", ");
  print_dense_contents(printer, cn_sparse_values(sparse), true);
}

static void print_resource_name(CnPrinter *printer, const CnResource *resource) {
  if (cn_printer_gives_up(printer))
    return;
  if (cn_map_add(&printer->seen_resources, resource))
    cn_vec_push(&printer->resources, resource);
  cn_print_keyword_or_string(printer, cn_resource_name(resource));
}

static bool is_elided(const CnPrintOptions *options, const CnAttr *attr) {
  if (!options->elide_elements)
    return false;
  if (cn_is_attr(attr, CN_ATTR_SPARSE_ELEMENTS))
    return is_elided(options, cn_sparse_indices(attr)) ||
           is_elided(options, cn_sparse_values(attr));
  return cn_is_dense(attr) && !cn_is_splat(attr) &&
         cn_elements_count(attr) > options->element_limit;
}

void cn_print_elements(CnPrinter *printer, CnAttr *attr) {
  if (printer->surveying || is_elided(&printer->options, attr)) {
    cn_print_text(printer, "dense_resource<__elided__");
  } else if (cn_is_dense(attr)) {
    cn_print_text(printer, "dense<");
    print_dense_contents(printer, attr, true);
  } else if (cn_is_attr(attr, CN_ATTR_SPARSE_ELEMENTS)) {
    cn_print_text(printer, "sparse<");
    print_sparse_contents(printer, attr);
  } else {
    cn_print_text(printer, "dense_resource<");
    print_resource_name(printer, cn_dense_resource(attr));
  }
  cn_print_char(printer, '>');
}
