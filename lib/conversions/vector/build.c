/* Building the ops that take a vector apart. */
#include "conversions/vector/expand.h"

#include <cairn/limits.h>

typedef CnI64s UnrolledShape(const CnType *type);

static bool can_unroll(CnRewriter *rewriter, CnTypes types, UnrolledShape *unrolled) {
  CN_FOR_EACH_TYPE (type, types) {
    for (unsigned dim = 0; dim < unrolled(type).size; dim++)
      if (cn_vector_is_scalable_dim(type, dim))
        return cn_decline(rewriter, "it would have to unroll a scalable dimension");
    if ((uint64_t)cn_shape_product(cn_row_shape(type)) > CN_MAX_VECTOR_ROWS ||
        (uint64_t)cn_shape_product(unrolled(type)) > CN_MAX_UNROLLED_ELEMENTS)
      return cn_decline(rewriter, "a vector is too large to unroll");
  }
  return true;
}

static bool can_unroll_op(CnRewriter *rewriter, const CnOp *op, UnrolledShape *unrolled) {
  return can_unroll(rewriter, cn_values_types(cn_op_operands(op)), unrolled) &&
         can_unroll(rewriter, cn_op_result_types(op), unrolled);
}

bool cn_can_unroll_rows(CnRewriter *rewriter, const CnOp *op) {
  return can_unroll_op(rewriter, op, cn_row_shape);
}

bool cn_can_unroll_lanes(CnRewriter *rewriter, const CnOp *op) {
  return can_unroll_op(rewriter, op, cn_lane_shape);
}

CnValue *cn_vector_part(CnBuilder *builder, CnValue *whole, CnI64s position) {
  return position.size ? cn_vector_extract(builder, whole, CN_NO_VALUES, position) : whole;
}

CnValue *cn_vector_with_part(CnBuilder *builder, CnValue *whole, CnI64s position, CnValue *part) {
  return position.size ? cn_vector_insert(builder, part, whole, CN_NO_VALUES, position) : part;
}

CnValue *cn_vector_spread(CnBuilder *builder, CnType *type, CnValue *value) {
  return cn_value_type(value) == type ? value : cn_vector_broadcast(builder, type, value);
}

CnValue *cn_vector_reorder(CnBuilder *builder, CnValue *vector, CnI64s order) {
  CnType *type = cn_value_type(vector);
  CN_LOCAL_VEC(CnI64Vec, shape);
  bool moves = false;
  for (size_t i = 0; i < order.size; i++) {
    cn_vec_push(&shape, cn_type_dim(type, order.data[i]));
    moves |= order.data[i] != (int64_t)i;
  }
  if (!moves)
    return vector;
  return cn_vector_transpose(builder, cn_with_shape(type, cn_i64s_of(&shape)), vector, order);
}

/* Puts the dimensions in order, adds ones of size 1 among them, and stretches those. */
CnValue *cn_vector_place(CnBuilder *builder, CnType *type, CnValue *value, CnI64s places) {
  CnI64s shape = cn_lane_shape(type);
  CN_LOCAL_VEC(CnI64Vec, order);
  CN_LOCAL_VEC(CnI64Vec, sizes);
  for (size_t dim = 0; dim < shape.size; dim++) {
    int64_t source = cn_index_of(places, (int64_t)dim);
    if (source >= 0)
      cn_vec_push(&order, source);
    if (order.size)
      cn_vec_push(&sizes, source >= 0 ? shape.data[dim] : 1);
  }
  value = cn_vector_reorder(builder, value, cn_i64s_of(&order));
  if (sizes.size > order.size)
    value = cn_vector_shape_cast(builder, cn_with_shape(type, cn_i64s_of(&sizes)), value);
  return cn_vector_spread(builder, type, value);
}

CnValue *cn_vector_both(CnBuilder *builder, CnValue *a, CnValue *b) {
  if (a && b)
    return cn_arith_andi(builder, a, b);
  return a ? a : b;
}
