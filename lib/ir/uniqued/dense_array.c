/* Dense arrays: the one part is the element type, and the bytes are the elements. Elements of no
 * width take a zero byte each, which keeps their count. */
#include "ir/uniqued/table.h"

#include <cairn/elements.h>

bool cn_is_dense_array_element(const CnType *type) {
  return cn_is_integer_or_float(type) &&
         (cn_type_width(type) % 8 == 0 || (cn_is_integer(type) && cn_type_width(type) == 1));
}

CnAttr *cn_dense_array_attr(CnType *element, const void *bytes, size_t count) {
  assert(cn_is_integer_or_float(element) || cn_is_index(element));
  CN_LOCAL_ARENA(scratch);
  size_t size = cn_scalar_size(element);
  if (size == 0)
    bytes = cn_arena_alloc_zeroed(&scratch, count, 1);
  return cn_unique_attr(cn_type_context(element), CN_ATTR_DENSE_ARRAY, &element, 1, bytes,
                        count * CN_MAX(size, 1));
}

CnAttr *cn_i64_array_attr(CnContext *context, CnI64s values) {
  return cn_dense_array_attr(cn_int_type(context, 64), values.data, values.size);
}

CnAttr *cn_i32_array_attr(CnContext *context, CnI32s values) {
  return cn_dense_array_attr(cn_int_type(context, 32), values.data, values.size);
}

CnAttr *cn_bool_array_attr(CnContext *context, CnBools values) {
  return cn_dense_array_attr(cn_int_type(context, 1), values.data, values.size);
}

bool cn_is_int_array(const CnAttr *attr, unsigned width) {
  return cn_is_attr(attr, CN_ATTR_DENSE_ARRAY) && cn_is_int(attr->parts[0], width);
}

static CnStr int_array_bytes(const CnAttr *attr, unsigned width) {
  assert(!attr || cn_is_int_array(attr, width));
  return attr ? cn_dense_array_bytes(attr) : (CnStr){};
}

CnI64s cn_i64_array_values(const CnAttr *attr) {
  CnStr bytes = int_array_bytes(attr, 64);
  return (CnI64s){(const int64_t *)bytes.data, bytes.size / sizeof(int64_t)};
}

CnI32s cn_i32_array_values(const CnAttr *attr) {
  CnStr bytes = int_array_bytes(attr, 32);
  return (CnI32s){(const int32_t *)bytes.data, bytes.size / sizeof(int32_t)};
}

CnBools cn_bool_array_values(const CnAttr *attr) {
  CnStr bytes = int_array_bytes(attr, 1);
  return (CnBools){(const bool *)bytes.data, bytes.size};
}

CnType *cn_dense_array_element_type(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_DENSE_ARRAY));
  return attr->parts[0];
}

size_t cn_dense_array_size(const CnAttr *attr) {
  size_t size = cn_scalar_size(cn_dense_array_element_type(attr));
  return attr->header.byte_count / CN_MAX(size, 1);
}

CnStr cn_dense_array_bytes(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_DENSE_ARRAY));
  return cn_str_of(CN_BYTES_OF(attr), attr->header.byte_count);
}

CnScalar cn_dense_array_scalar(const CnAttr *attr, size_t index, CnArena *scratch) {
  assert(index < cn_dense_array_size(attr));
  CnType *element = cn_dense_array_element_type(attr);
  const char *bytes = CN_BYTES_OF(attr);
  return cn_scalar_load(element, bytes + index * cn_scalar_size(element), scratch);
}
