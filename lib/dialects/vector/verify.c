/* The result types and verifiers of the ops that only move elements. */
#include "dialects/vector/vector.h"
#include <stdckdint.h>

static bool verify_vector_operand(CnOp *op, unsigned index) {
  return (index < cn_op_operand_count(op) && cn_is_vector(cn_vector_operand_type(op, index))) ||
         cn_op_error(op, "needs a vector as operand #%u", index);
}

static bool verify_index(CnOp *op, int64_t index, int64_t size) {
  return (index >= CN_VECTOR_POISON_INDEX && index < size) ||
         cn_op_error(op, "has the index %lld, which is neither -1 nor from 0 to %lld",
                     (long long)index, (long long)size - 1);
}

/* Checks that `part` is what lies at `position` in `whole`. */
static bool verify_position(CnOp *op, CnIndexList position, CnType *whole, CnType *part) {
  CnI64s indices = position.statics;
  if (indices.size > cn_type_rank(whole))
    return cn_op_error(op, "has more indices than '%s' has dimensions", cn_type_text(whole));
  if (!cn_verify_index_list(op, "index", position, indices.size))
    return false;
  for (unsigned dim = 0; dim < indices.size; dim++)
    if (indices.data[dim] != CN_DYNAMIC &&
        !verify_index(op, indices.data[dim], cn_type_dim(whole, dim)))
      return false;
  if (cn_is_vector(part) && !cn_type_rank(part))
    return cn_op_error(op, "needs a scalar in place of '%s'", cn_type_text(part));
  return cn_vector_rank_of(part) + indices.size == cn_type_rank(whole) ||
         cn_op_error(op, "cannot find '%s' at %zu indices into '%s'", cn_type_text(part),
                     indices.size, cn_type_text(whole));
}

static bool infer_extracted_type(CnOp *op, CnTypeVec *types) {
  CnAttr *position = cn_vector_extract_static_position_attr(op);
  if (!verify_vector_operand(op, 0))
    return false;
  if (!cn_is_int_array(position, 64))
    return cn_op_error(op, "needs a 'static_position'");
  cn_vec_push(types, cn_vector_drop_leading_dims(cn_vector_operand_type(op, 0),
                                                 (unsigned)cn_dense_array_size(position)));
  return true;
}

const CnInferTypeMethods cn_vector_extract_infer_type = {.infer = infer_extracted_type};

bool cn_vector_extract_verify(CnOp *op) {
  return verify_position(op, cn_vector_position(op), cn_vector_operand_type(op, 0), cn_op_type(op));
}

bool cn_vector_insert_verify(CnOp *op) {
  CnIndexList position = cn_vector_position(op);
  CnType *part = cn_vector_operand_type(op, 0);
  return verify_position(op, position, cn_op_type(op), part) &&
         cn_vector_verify_type(
             op, "a value", part,
             cn_vector_drop_leading_dims(cn_op_type(op), (unsigned)position.statics.size));
}

static bool infer_element_types(CnOp *op, CnTypeVec *types) {
  if (!verify_vector_operand(op, 0))
    return false;
  CnType *source = cn_vector_operand_type(op, 0);
  int64_t count = cn_type_element_count(source);
  if (count < 0 || count > CN_VECTOR_MAX_LISTED)
    return cn_op_error(op, "cannot list more than %d elements", CN_VECTOR_MAX_LISTED);
  for (int64_t i = 0; i < count; i++)
    cn_vec_push(types, cn_element_type(source));
  return true;
}

const CnInferTypeMethods cn_vector_to_elements_infer_type = {.infer = infer_element_types};

/* Strided slices */

static bool verify_unit_strides(CnOp *op, const CnAttr *attr, size_t count) {
  CN_LOCAL_INTS(strides, attr);
  if (strides.size != count)
    return cn_op_error(op, "needs %zu strides, but has %u", count, strides.size);
  CN_FOR_EACH_ITEM (stride, strides)
    if (*stride != 1)
      return cn_op_error(op, "needs strides of 1");
  return true;
}

static bool verify_span(CnOp *op, CnType *whole, unsigned dim, int64_t offset, int64_t size) {
  int64_t length = cn_type_dim(whole, dim);
  return (offset >= 0 && size >= 1 && size <= length && offset <= length - size) ||
         cn_op_error(op, "cannot fit %lld elements from offset %lld in dimension %u of '%s'",
                     (long long)size, (long long)offset, dim, cn_type_text(whole));
}

bool cn_vector_extract_strided_slice_verify(CnOp *op) {
  CnType *source = cn_vector_operand_type(op, 0);
  CN_LOCAL_INTS(offsets, cn_vector_extract_strided_slice_offsets_attr(op));
  CN_LOCAL_INTS(sizes, cn_vector_extract_strided_slice_sizes_attr(op));
  if (offsets.size != sizes.size || sizes.size > cn_type_rank(source))
    return cn_op_error(op, "needs as many offsets as sizes, and at most %u", cn_type_rank(source));
  CnType *result = source;
  for (unsigned dim = 0; dim < sizes.size; dim++) {
    if (!verify_span(op, source, dim, offsets.data[dim], sizes.data[dim]))
      return false;
    if (cn_vector_is_scalable_dim(source, dim) && sizes.data[dim] != cn_type_dim(source, dim))
      return cn_op_error(op, "must take the whole of the scalable dimension %u", dim);
    result = cn_vector_with_dim(result, dim, sizes.data[dim]);
  }
  return verify_unit_strides(op, cn_vector_extract_strided_slice_strides_attr(op), sizes.size) &&
         cn_vector_verify_type(op, "a result", cn_op_type(op), result);
}

bool cn_vector_insert_strided_slice_verify(CnOp *op) {
  CnType *part = cn_vector_operand_type(op, 0);
  CnType *whole = cn_op_type(op);
  CN_LOCAL_INTS(offsets, cn_vector_insert_strided_slice_offsets_attr(op));
  if (offsets.size != cn_type_rank(whole) || cn_type_rank(part) > offsets.size)
    return cn_op_error(op, "needs %u offsets and a value of at most that rank",
                       cn_type_rank(whole));
  unsigned added = offsets.size - cn_type_rank(part);
  for (unsigned dim = 0; dim < offsets.size; dim++) {
    if (!verify_span(op, whole, dim, offsets.data[dim],
                     dim < added ? 1 : cn_type_dim(part, dim - added)))
      return false;
    if (dim >= added && !cn_vector_same_dim(part, dim - added, whole, dim) &&
        (cn_vector_is_scalable_dim(part, dim - added) || cn_vector_is_scalable_dim(whole, dim)))
      return cn_op_error(op, "must replace the whole of the scalable dimension %u", dim);
  }
  return verify_unit_strides(op, cn_vector_insert_strided_slice_strides_attr(op),
                             cn_type_rank(part));
}

static bool verify_aligned_part(CnOp *op, int64_t position, CnType *part) {
  return position % cn_type_dim(part, 0) == 0 ||
         cn_op_error(op, "needs a position that is a multiple of the length of '%s'",
                     cn_type_text(part));
}

bool cn_vector_scalable_extract_verify(CnOp *op) {
  return verify_aligned_part(op, (int64_t)cn_vector_scalable_extract_pos(op), cn_op_type(op));
}

bool cn_vector_scalable_insert_verify(CnOp *op) {
  return verify_aligned_part(op, (int64_t)cn_vector_scalable_insert_pos(op),
                             cn_vector_operand_type(op, 0));
}

/* Rearranging */

static bool refuse_types(CnOp *op, const char *reason) {
  return cn_op_error(op, "cannot turn '%s' into '%s': %s",
                     cn_type_text(cn_vector_operand_type(op, 0)), cn_type_text(cn_op_type(op)),
                     reason);
}

bool cn_vector_broadcast_verify(CnOp *op) {
  return cn_vector_is_broadcastable(cn_vector_operand_type(op, 0), cn_op_type(op)) ||
         refuse_types(op, "each dimension must be 1 or match its place among the last ones");
}

/* The vector type with `size` in dimension `dim`, which a vector of rank 0 gains. */
static CnType *resized(CnType *type, unsigned dim, int64_t size) {
  return cn_type_rank(type) ? cn_vector_with_dim(type, dim, size)
                            : cn_vector_type(CN_I64S(size), cn_element_type(type), nullptr);
}

static bool infer_shuffled_type(CnOp *op, CnTypeVec *types) {
  CnAttr *mask = cn_vector_shuffle_mask_attr(op);
  if (!verify_vector_operand(op, 0))
    return false;
  if (!cn_is_int_array(mask, 64) || !cn_dense_array_size(mask))
    return cn_op_error(op, "needs a mask of at least one index");
  cn_vec_push(types, resized(cn_vector_operand_type(op, 0), 0, (int64_t)cn_dense_array_size(mask)));
  return true;
}

const CnInferTypeMethods cn_vector_shuffle_infer_type = {.infer = infer_shuffled_type};

bool cn_vector_shuffle_verify(CnOp *op) {
  CnType *first = cn_vector_operand_type(op, 0);
  CnType *second = cn_vector_operand_type(op, 1);
  if (cn_type_rank(first) != cn_type_rank(second) ||
      cn_vector_drop_leading_dims(first, 1) != cn_vector_drop_leading_dims(second, 1))
    return cn_op_error(op, "needs operands that differ only in their first size");
  int64_t length = 2;
  if (cn_type_rank(first) && ckd_add(&length, cn_type_dim(first, 0), cn_type_dim(second, 0)))
    length = INT64_MAX;
  CnI64s mask = cn_vector_shuffle_mask(op);
  CN_FOR_EACH_ITEM (index, mask)
    if (!verify_index(op, *index, length))
      return false;
  return true;
}

static bool infer_interleaved_type(CnOp *op, CnTypeVec *types) {
  if (!verify_vector_operand(op, 0))
    return false;
  CnType *source = cn_vector_operand_type(op, 0);
  unsigned rank = cn_type_rank(source);
  int64_t length = rank ? cn_type_dim(source, rank - 1) : 1;
  if (length > INT64_MAX / 2)
    return cn_op_error(op, "has rows that are too long to double");
  cn_vec_push(types, resized(source, rank - 1, 2 * length));
  return true;
}

const CnInferTypeMethods cn_vector_interleave_infer_type = {.infer = infer_interleaved_type};

bool cn_vector_deinterleave_verify(CnOp *op) {
  CnType *source = cn_vector_operand_type(op, 0);
  unsigned last = cn_type_rank(source) - 1;
  if (cn_type_dim(source, last) % 2)
    return cn_op_error(op, "needs rows of even length, but has '%s'", cn_type_text(source));
  return cn_vector_verify_type(op, "results", cn_value_type(cn_op_result(op, 0)),
                               cn_vector_with_dim(source, last, cn_type_dim(source, last) / 2));
}

bool cn_vector_transpose_verify(CnOp *op) {
  CnType *source = cn_vector_operand_type(op, 0);
  CnI64s permutation = cn_vector_transpose_permutation(op);
  bool is_complete = permutation.size == cn_type_rank(source);
  for (unsigned dim = 0; is_complete && dim < permutation.size; dim++)
    is_complete = cn_i64s_contain(permutation, dim);
  if (!is_complete)
    return cn_op_error(op, "needs a permutation that names each of %u dimensions once",
                       cn_type_rank(source));
  CN_LOCAL_VECTOR_SHAPE(shape);
  CN_FOR_EACH_ITEM (dim, permutation)
    cn_vector_shape_add(&shape, source, (unsigned)*dim);
  return cn_vector_verify_type(op, "a result", cn_op_type(op),
                               cn_vector_shape_type(&shape, cn_element_type(source)));
}

bool cn_vector_shape_cast_verify(CnOp *op) {
  return cn_vector_same_lane_count(cn_vector_operand_type(op, 0), cn_op_type(op)) ||
         refuse_types(op, "the numbers of elements, or of scalable dimensions, differ");
}

bool cn_vector_bitcast_verify(CnOp *op) {
  CnType *source = cn_vector_operand_type(op, 0);
  for (unsigned dim = 0; dim + 1 < cn_type_rank(source); dim++)
    if (cn_type_dim(source, dim) != cn_type_dim(cn_op_type(op), dim))
      return refuse_types(op, "only the last dimension may change");
  return cn_vector_row_bits(source) == cn_vector_row_bits(cn_op_type(op)) ||
         refuse_types(op, "the rows differ in their numbers of bits");
}
