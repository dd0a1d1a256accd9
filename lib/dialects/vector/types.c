/* Questions about vector types, and ways to make them. */
#include "dialects/vector/vector.h"

void cn_vector_shape_free(CnVectorShape *shape) {
  cn_vec_free(&shape->sizes);
  cn_vec_free(&shape->scalable);
}

void cn_vector_shape_add(CnVectorShape *shape, const CnType *type, unsigned dim) {
  cn_vec_push(&shape->sizes, cn_type_dim(type, dim));
  cn_vec_push(&shape->scalable, cn_vector_is_scalable_dim(type, dim));
}

CnType *cn_vector_shape_type(const CnVectorShape *shape, CnType *element) {
  return cn_vector_type(cn_i64s_of(&shape->sizes), element, shape->scalable.data);
}

CnType *cn_vector_shape_type_or_scalar(const CnVectorShape *shape, CnType *element) {
  return shape->sizes.size ? cn_vector_shape_type(shape, element) : element;
}

bool cn_vector_is_scalable_dim(const CnType *type, unsigned dim) {
  const bool *scalable = cn_vector_scalable_dims(type);
  return scalable && scalable[dim];
}

unsigned cn_vector_rank_of(const CnType *type) {
  return cn_is_vector(type) ? cn_type_rank(type) : 0;
}

bool cn_vector_same_dim(const CnType *a, unsigned a_dim, const CnType *b, unsigned b_dim) {
  return cn_type_dim(a, a_dim) == cn_type_dim(b, b_dim) &&
         cn_vector_is_scalable_dim(a, a_dim) == cn_vector_is_scalable_dim(b, b_dim);
}

CnType *cn_vector_drop_leading_dims(CnType *type, unsigned count) {
  CnI64s shape = cn_type_shape(type);
  if (count >= shape.size)
    return cn_element_type(type);
  const bool *scalable = cn_vector_scalable_dims(type);
  return cn_vector_type(cn_i64s(shape.data + count, shape.size - count), cn_element_type(type),
                        scalable ? scalable + count : nullptr);
}

bool cn_vector_is_unit_dim(const CnType *type, unsigned dim) {
  return cn_type_dim(type, dim) == 1 && !cn_vector_is_scalable_dim(type, dim);
}

bool cn_vector_ends_with(const CnType *whole, const CnType *part) {
  unsigned rank = cn_vector_rank_of(part);
  if (rank > cn_type_rank(whole))
    return false;
  for (unsigned dim = 0; dim < rank; dim++)
    if (!cn_vector_same_dim(part, dim, whole, cn_type_rank(whole) - rank + dim))
      return false;
  return true;
}

static unsigned count_scalable_dims(const CnType *type) {
  unsigned count = 0;
  for (unsigned dim = 0; dim < cn_type_rank(type); dim++)
    count += cn_vector_is_scalable_dim(type, dim);
  return count;
}

bool cn_vector_same_lane_count(const CnType *a, const CnType *b) {
  return cn_type_element_count(a) == cn_type_element_count(b) &&
         count_scalable_dims(a) == count_scalable_dims(b);
}

CnType *cn_vector_with_dim(const CnType *type, unsigned dim, int64_t size) {
  CN_LOCAL_VEC(CnI64Vec, sizes);
  for (unsigned i = 0; i < cn_type_rank(type); i++)
    cn_vec_push(&sizes, i == dim ? size : cn_type_dim(type, i));
  return cn_vector_type(cn_i64s_of(&sizes), cn_element_type(type), cn_vector_scalable_dims(type));
}

bool cn_vector_is_broadcastable(CnType *source, CnType *target) {
  if (!cn_is_vector(source))
    return source == cn_element_type(target);
  if (cn_type_rank(source) > cn_type_rank(target))
    return false;
  unsigned added = cn_type_rank(target) - cn_type_rank(source);
  for (unsigned dim = 0; dim < cn_type_rank(source); dim++)
    if (!cn_vector_is_unit_dim(source, dim) &&
        !cn_vector_same_dim(source, dim, target, added + dim))
      return false;
  return true;
}

CnType *cn_vector_mask_like(const CnType *type) {
  return cn_with_element_type(type, cn_int_type(cn_type_context(type), 1));
}

bool cn_vector_verify_type(CnOp *op, const char *what, CnType *actual, CnType *expected) {
  return actual == expected || cn_op_error(op, "needs %s of type '%s', but has '%s'", what,
                                           cn_type_text(expected), cn_type_text(actual));
}

uint64_t cn_vector_row_bits(CnType *type) {
  CnType *element = cn_is_vector(type) ? cn_element_type(type) : type;
  unsigned rank = cn_vector_rank_of(type);
  uint64_t length = rank ? (uint64_t)cn_type_dim(type, rank - 1) : 1;
  return cn_is_index(element) || cn_is_integer_or_float(element) ? length * cn_type_width(element)
                                                                 : 0;
}
