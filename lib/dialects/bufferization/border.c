/* to_tensor and to_buffer, and the patterns for ops that measure or read what the dialect makes. */
#include "dialects/memref/memref.h"

#include <cairn/dialects/bufferization.h>
#include <cairn/dialects/tensor.h>

bool cn_bufferization_verify_border(CnOp *op) {
  CnType *from = cn_value_type(cn_op_operand(op, 0)), *to = cn_op_type(op);
  bool same_shape = cn_is_ranked(from) == cn_is_ranked(to) &&
                    (!cn_is_ranked(to) || cn_i64s_equal(cn_type_shape(from), cn_type_shape(to)));
  return (same_shape && cn_element_type(from) == cn_element_type(to)) ||
         cn_op_error(op, "needs '%s' and '%s' to have the same shape and elements",
                     cn_type_text(from), cn_type_text(to));
}

/* The operand of the op of the class `border` that makes the first operand of `op`, or nullptr. */
static CnValue *across(const CnOp *op, const CnOpClass *border) {
  CnOp *source = cn_value_defining_op(cn_op_operand(op, 0));
  return cn_op_is(source, border) ? cn_op_operand(source, 0) : nullptr;
}

/* Any op between the two might write to the buffer. */
bool cn_bufferization_to_tensor_fold(CnOp *op, CnFold *fold) {
  CnValue *tensor = across(op, CN_BUFFERIZATION_TO_BUFFER);
  return tensor && cn_op_previous(op) == cn_value_defining_op(cn_op_operand(op, 0)) &&
         cn_value_type(tensor) == cn_op_type(op) && cn_fold_to_value(fold, tensor);
}

/* tensor.dim(to_tensor(m), i) -> memref.dim(m, i) */
static bool measure_buffer(CnOp *op, CnRewriter *rewriter) {
  CnValue *buffer = across(op, CN_BUFFERIZATION_TO_TENSOR);
  if (buffer)
    cn_replace_op_with_value(rewriter, op, cn_memref_dim(rewriter, buffer, cn_op_operand(op, 1)));
  return buffer;
}

bool cn_bufferization_to_buffer_fold(CnOp *op, CnFold *fold) {
  CnValue *buffer = across(op, CN_BUFFERIZATION_TO_TENSOR);
  return buffer && cn_value_type(buffer) == cn_op_type(op) && cn_fold_to_value(fold, buffer);
}

/* memref.dim(to_buffer(t), i) -> tensor.dim(t, i) */
static bool measure_tensor(CnOp *op, CnRewriter *rewriter) {
  CnValue *tensor = across(op, CN_BUFFERIZATION_TO_BUFFER);
  if (tensor)
    cn_replace_op_with_value(rewriter, op, cn_tensor_dim(rewriter, tensor, cn_op_operand(op, 1)));
  return tensor;
}

/* load(to_buffer(t) read_only, i) -> extract(t, i) */
static bool extract_from_tensor(CnOp *op, CnRewriter *rewriter) {
  CnValue *tensor = across(op, CN_BUFFERIZATION_TO_BUFFER);
  if (!tensor || !cn_bufferization_to_buffer_read_only(cn_value_defining_op(cn_op_operand(op, 0))))
    return false;
  cn_replace_op_with_value(rewriter, op,
                           cn_tensor_extract(rewriter, tensor, cn_memref_load_indices(op)));
  return true;
}

/* to_buffer(tensor.cast(t)) -> memref.cast(to_buffer(t)) */
static bool cast_buffer_instead(CnOp *op, CnRewriter *rewriter) {
  CnValue *tensor = across(op, CN_TENSOR_CAST);
  if (!tensor || !cn_is_ranked(cn_value_type(tensor)))
    return false;
  CnType *outer = cn_op_type(op);
  CnType *inner = cn_memref_type(cn_type_shape(cn_value_type(tensor)), cn_element_type(outer),
                                 cn_is_ranked(outer) ? cn_memref_layout(outer) : nullptr,
                                 cn_memref_memory_space(outer));
  if (!cn_memref_can_cast(inner, outer))
    return false;
  CnOp *sharper = cn_bufferization_build_to_buffer(rewriter, inner, tensor);
  cn_bufferization_to_buffer_set_read_only(sharper, cn_bufferization_to_buffer_read_only(op));
  return cn_memref_replace_with_cast(rewriter, op, cn_op_value(sharper));
}

/* to_buffer(to_tensor(m)) -> m, through a cast or else a copy */
static bool drop_round_trip(CnOp *op, CnRewriter *rewriter) {
  CnValue *buffer = across(op, CN_BUFFERIZATION_TO_TENSOR);
  if (!buffer ||
      cn_memref_memory_space(cn_value_type(buffer)) != cn_memref_memory_space(cn_op_type(op)))
    return false;
  CnValue *converted = cn_memref_cast_or_copy(rewriter, buffer, cn_op_type(op));
  if (converted)
    cn_replace_op_with_value(rewriter, op, converted);
  return converted;
}

const CnPattern cn_bufferization_to_buffer_patterns[] = {
    CN_PATTERN(cast_buffer_instead), CN_PATTERN(drop_round_trip), CN_END_PATTERNS};

/* dim(alloc_tensor(n), 0) -> n */
static bool take_allocated_size(CnOp *op, CnRewriter *rewriter) {
  CnOp *alloc = cn_value_defining_op(cn_tensor_dim_source(op));
  int64_t dim;
  if (!cn_bufferization_is_alloc_tensor(alloc) || !cn_is_ranked(cn_op_type(alloc)) ||
      !cn_match_constant_i64(cn_tensor_dim_index(op), &dim) || dim < 0 ||
      dim >= cn_type_rank(cn_op_type(alloc)) || cn_type_dim(cn_op_type(alloc), dim) != CN_DYNAMIC)
    return false;
  CnValue *copy = cn_bufferization_alloc_tensor_copy(alloc);
  CnIndexList sizes = {cn_type_shape(cn_op_type(alloc)),
                       cn_bufferization_alloc_tensor_dynamic_sizes(alloc)};
  cn_replace_op_with_value(rewriter, op,
                           copy ? cn_tensor_dim(rewriter, copy, cn_tensor_dim_index(op))
                                : cn_index_list_at(rewriter->context, sizes, dim).value);
  return true;
}

const CnPattern cn_bufferization_patterns[] = {
    CN_PATTERN(measure_buffer, .root = CN_TENSOR_DIM),
    CN_PATTERN(take_allocated_size, .root = CN_TENSOR_DIM),
    CN_PATTERN(measure_tensor, .root = CN_MEMREF_DIM),
    CN_PATTERN(extract_from_tensor, .root = CN_MEMREF_LOAD), CN_END_PATTERNS};
