/* The ops that load and store, but for transfers. */
#include "dialects/vector/vector.h"

#include <cairn/dialects/memref_utils.h>

static bool has_contiguous_rows(const CnType *memref) {
  CN_LOCAL_VEC(CnI64Vec, strides);
  int64_t offset;
  return cn_memref_strides(memref, &strides, &offset) &&
         (!strides.size || cn_vec_last(&strides) == 1);
}

static bool verify_access(CnOp *op, const CnValue *base, CnValues indices, CnType *vector) {
  CnType *memref = cn_value_type(base);
  CnType *element = cn_element_type(memref);
  bool is_single = cn_type_element_count(vector) == 1 && !cn_vector_scalable_dims(vector);
  if (!is_single && !has_contiguous_rows(memref))
    return cn_op_error(op, "needs a stride of 1 in the last dimension of '%s'",
                       cn_type_text(memref));
  if (cn_type_rank(memref) < cn_type_rank(vector) && !cn_is_vector(element))
    return cn_op_error(op, "cannot access '%s' as '%s', which has more dimensions",
                       cn_type_text(memref), cn_type_text(vector));
  if (element != vector && element != cn_element_type(vector))
    return cn_op_error(op, "cannot access '%s' as '%s', whose elements differ",
                       cn_type_text(memref), cn_type_text(vector));
  return cn_verify_indices(op, base, indices);
}

bool cn_vector_load_verify(CnOp *op) {
  return verify_access(op, cn_vector_load_base(op), cn_vector_load_indices(op), cn_op_type(op));
}

bool cn_vector_store_verify(CnOp *op) {
  return verify_access(op, cn_vector_store_base(op), cn_vector_store_indices(op),
                       cn_value_type(cn_vector_store_value_to_store(op)));
}

/* A cast stays if it is what says that the rows are contiguous. */
bool cn_vector_fold_access(CnOp *op, CnFold *fold) {
  (void)fold;
  CnValue *base = cn_vector_is_load(op) ? cn_vector_load_base(op) : cn_vector_store_base(op);
  CnOp *cast = cn_value_defining_op(base);
  CnType *source = cn_memref_is_cast(cast) ? cn_value_type(cn_memref_cast_source(cast)) : nullptr;
  return cn_is_ranked_memref(source) && has_contiguous_rows(source) &&
         cn_memref_fold_casts(op, nullptr);
}

/* A masked access takes its base, its indices, any vector of distances, its mask and then the
 * vector that is stored or passed through. */

static CnValue *lanes_of(const CnOp *op) {
  return cn_op_operand(op, cn_op_operand_count(op) - 1);
}

static CnValue *mask_of(const CnOp *op) {
  return cn_op_operand(op, cn_op_operand_count(op) - 2);
}

static CnValues indices_of(const CnOp *op) {
  return cn_operand_range_values(cn_op_operand_group(op, 1));
}

static bool verify_lane_count(CnOp *op, const char *what, const CnValue *value) {
  CnType *type = cn_value_type(value);
  CnType *lanes = cn_value_type(lanes_of(op));
  return cn_i64s_equal(cn_type_shape(type), cn_type_shape(lanes)) ||
         cn_op_error(op, "needs %s with the shape of '%s', but has '%s'", what, cn_type_text(lanes),
                     cn_type_text(type));
}

bool cn_vector_verify_masked(CnOp *op) {
  CnType *base = cn_vector_operand_type(op, 0);
  CnType *lanes = cn_value_type(lanes_of(op));
  if (!cn_is_ranked(base))
    return cn_op_error(op, "needs a ranked base, but has '%s'", cn_type_text(base));
  if (cn_op_result_count(op) && !cn_vector_is_scatter(op) &&
      !cn_vector_verify_type(op, "a pass-through vector", lanes, cn_op_type(op)))
    return false;
  return cn_vector_verify_type(op, "elements", cn_element_type(lanes), cn_element_type(base)) &&
         cn_verify_indices(op, cn_op_operand(op, 0), indices_of(op)) &&
         verify_lane_count(op, "a mask", mask_of(op));
}

bool cn_vector_gather_verify(CnOp *op) {
  return cn_vector_verify_masked(op) &&
         verify_lane_count(op, "indices", cn_vector_gather_indices(op));
}

bool cn_vector_scatter_verify(CnOp *op) {
  return cn_vector_verify_masked(op) &&
         verify_lane_count(op, "indices", cn_vector_scatter_indices(op));
}

static bool is_row_major(const CnType *memref) {
  CN_LOCAL_VEC(CnI64Vec, strides);
  CN_LOCAL_VEC(CnI64Vec, expected);
  int64_t offset;
  cn_row_major_strides(cn_type_shape(memref), &expected);
  return cn_memref_strides(memref, &strides, &offset) && offset == 0 &&
         cn_i64s_equal(cn_i64s_of(&strides), cn_i64s_of(&expected));
}

/* Appends the sizes of a memref and of its vector elements, and returns the scalar type. */
static CnType *append_whole_shape(CnType *type, CnI64Vec *sizes) {
  for (; cn_is_ranked(type); type = cn_element_type(type))
    cn_vec_append(sizes, cn_type_shape(type).data, cn_type_rank(type));
  return type;
}

bool cn_vector_type_cast_verify(CnOp *op) {
  CnType *source = cn_vector_operand_type(op, 0);
  CnType *result = cn_op_type(op);
  if (!is_row_major(source) || !cn_memref_has_identity_layout(result))
    return cn_op_error(op, "needs memrefs with the identity layout");
  if (cn_memref_memory_space(source) != cn_memref_memory_space(result))
    return cn_op_error(op, "cannot change the memory space");
  CN_LOCAL_VEC(CnI64Vec, before);
  CN_LOCAL_VEC(CnI64Vec, after);
  return (append_whole_shape(source, &before) == append_whole_shape(result, &after) &&
          cn_i64s_equal(cn_i64s_of(&before), cn_i64s_of(&after))) ||
         cn_op_error(op, "cannot view '%s' as '%s': the scalars or the joined shapes differ",
                     cn_type_text(source), cn_type_text(result));
}

static CnValue *viewed_memref(CnOp *op) {
  return cn_vector_type_cast_memref(op);
}

const CnViewLikeMethods cn_vector_type_cast_view = {viewed_memref};
