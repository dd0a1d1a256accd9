/* Layouts, and the checks of memref types that several ops share. */
#include "dialects/memref/memref.h"

bool cn_memref_read_layout(const CnType *type, CnStridedLayout *layout) {
  return cn_memref_strides(type, &layout->strides, &layout->offset);
}

CnType *cn_memref_strided_type(const CnType *like, CnI64s shape, const CnStridedLayout *layout) {
  CnAttr *attr =
      cn_strided_layout_attr(cn_type_context(like), cn_i64s_of(&layout->strides), layout->offset);
  return cn_memref_type(shape, cn_element_type(like), attr, cn_memref_memory_space(like));
}

CnType *cn_memref_contiguous_type(const CnType *like, CnI64s shape) {
  return cn_memref_type(shape, cn_element_type(like), nullptr, cn_memref_memory_space(like));
}

int64_t cn_memref_multiply(int64_t a, int64_t b) {
  return a && b ? cn_shape_product(CN_I64S(a, b)) : 0;
}

/* The least number of bytes that one element takes. */
static int64_t element_size(const CnType *element) {
  if (!cn_is_vector(element))
    return cn_is_scalar_type(element) ? (int64_t)cn_scalar_size(element) : 1;
  CnType *lane = cn_element_type(element);
  bool may_be_packed = cn_is_integer_or_float(lane) && cn_type_width(lane) % 8;
  return may_be_packed ? 1 : cn_memref_multiply(cn_type_element_count(element), element_size(lane));
}

bool cn_memref_size_fits(const CnType *type) {
  int64_t bytes = element_size(cn_element_type(type));
  return !cn_has_static_shape(type) ||
         cn_memref_multiply(cn_type_element_count(type), bytes) != CN_DYNAMIC;
}

bool cn_memref_verify_size(CnOp *op, CnType *type) {
  return cn_memref_size_fits(type) ||
         cn_op_error(op, "cannot make '%s', whose size overflows 64 bits", cn_type_text(type));
}

bool cn_memref_verify_dynamic_sizes(CnOp *op, CnValues sizes) {
  unsigned expected = cn_count_dynamic(cn_type_shape(cn_op_type(op)));
  return sizes.size == expected ||
         cn_op_error(op, "expected %u dynamic sizes for '%s', but found %u", expected,
                     cn_type_text(cn_op_type(op)), sizes.size);
}

static bool expected_of_both(CnOp *op, const char *what) {
  return cn_op_error(op, "expected %s in the source and the result, but found '%s' and '%s'", what,
                     cn_type_text(cn_memref_source_type(op)), cn_type_text(cn_op_type(op)));
}

bool cn_memref_verify_same_element(CnOp *op) {
  return cn_element_type(cn_memref_source_type(op)) == cn_element_type(cn_op_type(op)) ||
         expected_of_both(op, "the same element type");
}

bool cn_memref_verify_same_space(CnOp *op) {
  return cn_memref_memory_space(cn_memref_source_type(op)) ==
             cn_memref_memory_space(cn_op_type(op)) ||
         expected_of_both(op, "the same memory space");
}

bool cn_memref_verify_identity_layouts(CnOp *op) {
  return (cn_memref_has_identity_layout(cn_memref_source_type(op)) &&
          cn_memref_has_identity_layout(cn_op_type(op))) ||
         expected_of_both(op, "the identity layout");
}

bool cn_memref_wrong_result(CnOp *op, CnType *expected) {
  return cn_op_error(op, "expected the result type '%s', but found '%s'", cn_type_text(expected),
                     cn_type_text(cn_op_type(op)));
}
