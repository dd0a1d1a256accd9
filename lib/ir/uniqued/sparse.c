/* Sparse elements, and access to elements of any kind. */
#include "ir/uniqued/elements.h"
#include "ir/uniqued/table.h"

static int64_t coordinate(const CnAttr *indices, size_t index) {
  return cn_int_low_i64(cn_dense_scalar(indices, index, nullptr).integer);
}

/* How many rows need looking at: all those of a splat are the same. */
static size_t distinct_rows(const CnAttr *indices) {
  size_t rows = (size_t)cn_type_dim(cn_attr_type(indices), 0);
  bool all_same = cn_is_splat(indices) || cn_elements_count(indices) == 0;
  return all_same ? CN_MIN(rows, 1) : rows;
}

/* The row-major position that a row of `indices` names, or -1 if it is outside `shape`. */
static int64_t position_of_row(const CnAttr *indices, size_t row, CnI64s shape) {
  uint64_t position = 0;
  for (size_t i = 0; i < shape.size; i++) {
    int64_t index = coordinate(indices, row * shape.size + i);
    if (index < 0 || index >= shape.data[i])
      return -1;
    position = position * (uint64_t)shape.data[i] + (uint64_t)index;
  }
  return (int64_t)position;
}

const char *cn_sparse_problem(const CnType *type, const CnAttr *indices, const CnAttr *values) {
  CnI64s shape = cn_type_shape(type);
  CnI64s index_shape = cn_type_shape(cn_attr_type(indices));
  CnI64s value_shape = cn_type_shape(cn_attr_type(values));
  if (value_shape.size != 1)
    return "expected the values of sparse elements to have one dimension";
  if (index_shape.size == 2 ? index_shape.data[1] != (int64_t)shape.size
                            : index_shape.size != 1 || shape.size != 1)
    return "expected each sparse index to have one coordinate per dimension of the type";
  if (index_shape.data[0] != value_shape.data[0])
    return "expected as many sparse indices as values";
  for (size_t row = 0, count = distinct_rows(indices); row < count; row++)
    if (position_of_row(indices, row, shape) < 0)
      return "expected each sparse index to be within the shape of the type";
  return nullptr;
}

CnAttr *cn_sparse_attr(CnType *type, CnAttr *indices, CnAttr *values) {
  assert(cn_is_elements_type(type) && !cn_sparse_problem(type, indices, values));
  void *parts[] = {type, indices, values};
  return cn_unique_attr(cn_type_context(type), CN_ATTR_SPARSE_ELEMENTS, parts, CN_COUNT_OF(parts),
                        nullptr, 0);
}

CnAttr *cn_sparse_indices(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_SPARSE_ELEMENTS));
  return attr->parts[1];
}

CnAttr *cn_sparse_values(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_SPARSE_ELEMENTS));
  return attr->parts[2];
}

static CnAttr *sparse_element(const CnAttr *attr, size_t index) {
  CnType *type = cn_attr_type(attr);
  CnAttr *indices = cn_sparse_indices(attr);
  for (size_t row = 0, count = distinct_rows(indices); row < count; row++)
    if (position_of_row(indices, row, cn_type_shape(type)) == (int64_t)index)
      return cn_dense_element(cn_sparse_values(attr), row);
  CnType *element = cn_element_type(type);
  if (!cn_is_scalar_type(element))
    return cn_typed_string_attr(element, cn_str(""));
  CN_LOCAL_ARENA(scratch);
  return cn_stored_element_attr(element, CN_NEW_ARRAY(&scratch, char, cn_scalar_size(element)));
}

bool cn_is_elements(const CnAttr *attr) {
  return cn_is_dense(attr) || cn_is_attr(attr, CN_ATTR_SPARSE_ELEMENTS) ||
         cn_is_attr(attr, CN_ATTR_DENSE_RESOURCE);
}

size_t cn_elements_count(const CnAttr *attr) {
  assert(cn_is_elements(attr));
  return (size_t)cn_type_element_count(cn_attr_type(attr));
}

CnAttr *cn_elements_at(const CnAttr *attr, size_t index) {
  if (cn_is_attr(attr, CN_ATTR_SPARSE_ELEMENTS))
    return sparse_element(attr, index);
  return cn_is_dense(attr) ? cn_dense_element(attr, index) : cn_resource_element(attr, index);
}
