/* Walking over the lanes of a vector, and finding where an op takes each from. */
#include "dialects/vector/vector.h"

bool cn_next_position(CnI64Vec *position, CnI64s shape) {
  for (size_t dim = shape.size; dim-- > 0; position->data[dim] = 0)
    if (++position->data[dim] < shape.data[dim])
      return true;
  return false;
}

int64_t cn_index_of(CnI64s list, int64_t value) {
  for (size_t i = 0; i < list.size; i++)
    if (list.data[i] == value)
      return (int64_t)i;
  return -1;
}

CnI64s cn_lane_shape(const CnType *type) {
  return cn_is_vector(type) ? cn_type_shape(type) : cn_i64s(nullptr, 0);
}

CnI64s cn_row_shape(const CnType *type) {
  CnI64s shape = cn_lane_shape(type);
  return cn_i64s(shape.data, shape.size ? shape.size - 1 : 0);
}

CnType *cn_row_type(CnType *vector) {
  size_t last = cn_row_shape(vector).size;
  return last ? cn_vector_drop_leading_dims(vector, (unsigned)last) : vector;
}

int64_t cn_lane_number(CnI64s position, CnI64s shape) {
  int64_t number = 0;
  for (size_t dim = 0; dim < shape.size; dim++)
    number = number * shape.data[dim] + (dim < position.size ? position.data[dim] : 0);
  return number;
}

static CnI64s operand_shape(const CnOp *op, unsigned index) {
  return cn_lane_shape(cn_vector_operand_type(op, index));
}

/* Boxes */

static CnVectorSpan span_at_position(const CnOp *op, CnI64s whole, unsigned dim) {
  CnI64s position = cn_vector_position(op).statics;
  return dim < position.size ? (CnVectorSpan){position.data[dim], 1}
                             : (CnVectorSpan){0, whole.data[dim]};
}

static int64_t offset_in(const CnAttr *offsets, unsigned dim) {
  CnAttrs listed = cn_array_attr_elements(offsets);
  return dim < listed.size ? cn_int_attr_value(listed.data[dim]) : 0;
}

CnVectorSpan cn_vector_span(const CnOp *op, unsigned dim) {
  if (cn_vector_is_extract(op) || cn_vector_is_insert(op))
    return span_at_position(op, operand_shape(op, cn_vector_is_insert(op)), dim);
  if (cn_vector_is_extract_strided_slice(op))
    return (CnVectorSpan){offset_in(cn_vector_extract_strided_slice_offsets_attr(op), dim),
                          cn_type_dim(cn_op_type(op), dim)};
  CnI64s part = operand_shape(op, 0);
  size_t missing = cn_type_rank(cn_op_type(op)) - part.size;
  return (CnVectorSpan){offset_in(cn_vector_insert_strided_slice_offsets_attr(op), dim),
                        dim < missing ? 1 : part.data[dim - missing]};
}

/* Origins */

static CnLaneOrigin locate_broadcast(const CnOp *op, CnI64s position) {
  CnI64s shape = operand_shape(op, 0);
  int64_t number = 0;
  for (size_t dim = 0; dim < shape.size; dim++)
    if (shape.data[dim] > 1)
      number = number * shape.data[dim] + position.data[position.size - shape.size + dim];
  return (CnLaneOrigin){0, number};
}

static CnLaneOrigin locate_transpose(const CnOp *op, CnI64s position) {
  CnI64s permutation = cn_vector_transpose_permutation(op);
  CN_LOCAL_VEC(CnI64Vec, source);
  cn_vec_resize(&source, position.size);
  for (size_t dim = 0; dim < position.size; dim++)
    source.data[permutation.data[dim]] = position.data[dim];
  return (CnLaneOrigin){0, cn_lane_number(cn_i64s_of(&source), operand_shape(op, 0))};
}

static CnLaneOrigin locate_shuffle(const CnOp *op, int64_t own) {
  int64_t slice = cn_type_element_count(cn_op_type(op)) / cn_type_dim(cn_op_type(op), 0);
  int64_t choice = cn_vector_shuffle_mask(op).data[own / slice];
  if (choice == CN_VECTOR_POISON_INDEX)
    return (CnLaneOrigin){CN_NO_OPERAND};
  int64_t number = choice * slice + own % slice;
  int64_t first_size = cn_shape_product(operand_shape(op, 0));
  return number < first_size ? (CnLaneOrigin){0, number} : (CnLaneOrigin){1, number - first_size};
}

static CnLaneOrigin locate_extracted(const CnOp *op, CnI64s position) {
  CnI64s shape = operand_shape(op, 0);
  size_t missing = shape.size - position.size;
  int64_t number = 0;
  for (unsigned dim = 0; dim < shape.size; dim++)
    number = number * shape.data[dim] + cn_vector_span(op, dim).offset +
             (dim < missing ? 0 : position.data[dim - missing]);
  return (CnLaneOrigin){0, number};
}

static CnLaneOrigin locate_inserted(const CnOp *op, CnI64s position, int64_t own) {
  int64_t number = 0;
  for (unsigned dim = 0; dim < position.size; dim++) {
    CnVectorSpan span = cn_vector_span(op, dim);
    int64_t index = position.data[dim] - span.offset;
    if (index < 0 || index >= span.size)
      return (CnLaneOrigin){1, own};
    number = number * span.size + index;
  }
  return (CnLaneOrigin){0, number};
}

CnLaneOrigin cn_lane_origin(const CnOp *op, unsigned result, CnI64s position) {
  int64_t own = cn_lane_number(position, cn_lane_shape(cn_op_type(op)));
  switch (cn_vector_op_kind(op)) {
  case CN_VECTOR_OP_BROADCAST:
    return locate_broadcast(op, position);
  case CN_VECTOR_OP_DEINTERLEAVE:
    return (CnLaneOrigin){0, own * 2 + result};
  case CN_VECTOR_OP_EXTRACT:
  case CN_VECTOR_OP_EXTRACT_STRIDED_SLICE:
    return locate_extracted(op, position);
  case CN_VECTOR_OP_INSERT:
  case CN_VECTOR_OP_INSERT_STRIDED_SLICE:
    return locate_inserted(op, position, own);
  case CN_VECTOR_OP_INTERLEAVE:
    return (CnLaneOrigin){(int)(own % 2), own / 2};
  case CN_VECTOR_OP_SHUFFLE:
    return locate_shuffle(op, own);
  case CN_VECTOR_OP_TRANSPOSE:
    return locate_transpose(op, position);
  default:
    assert(cn_vector_is_shape_cast(op));
    return (CnLaneOrigin){0, own};
  }
}
