/* subview. */
#include "dialects/memref/memref.h"
#include <stdckdint.h>

static CnSlice slice_of(const CnOp *op) {
  return CN_SLICE_OF(cn_memref_subview, op);
}

/* Fills the empty `layout` with that of `slice`, at the full rank. False if `source` is not
 * strided. */
static bool slice_layout(const CnType *source, CnSlice slice, CnStridedLayout *layout) {
  if (!cn_memref_read_layout(source, layout))
    return false;
  for (size_t dim = 0; dim < layout->strides.size; dim++) {
    int64_t *stride = &layout->strides.data[dim];
    int64_t skipped = cn_memref_multiply(slice.offsets.statics.data[dim], *stride);
    if (layout->offset == CN_DYNAMIC || skipped == CN_DYNAMIC ||
        ckd_add(&layout->offset, layout->offset, skipped))
      layout->offset = CN_DYNAMIC;
    *stride = cn_memref_multiply(slice.strides.statics.data[dim], *stride);
  }
  return true;
}

/* Whether `result` is a view of `sizes` and `full` less some dimensions of size 1, which it then
 * flags in the empty `dropped`. Where there is a choice, the earliest go. */
static bool match_result(CnI64s sizes, const CnStridedLayout *full, const CnType *result,
                         CnBoolVec *dropped) {
  CN_LOCAL_LAYOUT(layout);
  if (!cn_memref_read_layout(result, &layout) || layout.offset != full->offset)
    return false;
  unsigned left = cn_type_rank(result);
  cn_vec_resize(dropped, sizes.size);
  for (size_t dim = sizes.size; dim--;) {
    if (left && sizes.data[dim] == cn_type_dim(result, left - 1) &&
        full->strides.data[dim] == layout.strides.data[left - 1])
      left--;
    else if (sizes.data[dim] == 1)
      dropped->data[dim] = true;
    else
      return false;
  }
  return !left;
}

CnType *cn_memref_subview_type(const CnType *source, CnSlice slice, CnI64s shape) {
  CN_LOCAL_LAYOUT(full);
  CN_LOCAL_LAYOUT(kept);
  CN_LOCAL_VEC(CnBoolVec, dropped);
  CN_LOCAL_VEC(CnI64Vec, sizes);
  if (!slice_layout(source, slice, &full))
    return nullptr;
  cn_rank_reduction(slice.sizes.statics, shape, shape.size == slice.sizes.statics.size, &dropped);
  cn_drop_dims(slice.sizes.statics, dropped.data, &sizes);
  cn_drop_dims(cn_i64s_of(&full.strides), dropped.data, &kept.strides);
  kept.offset = full.offset;
  return cn_memref_strided_type(source, cn_i64s_of(&sizes), &kept);
}

void cn_memref_subview_dropped_dims(const CnOp *subview, CnBoolVec *dropped) {
  CnSlice slice = slice_of(subview);
  CN_LOCAL_LAYOUT(full);
  slice_layout(cn_memref_source_type(subview), slice, &full);
  match_result(slice.sizes.statics, &full, cn_op_type(subview), dropped);
}

bool cn_memref_subview_verify(CnOp *op) {
  CnType *source = cn_memref_source_type(op);
  CnSlice slice = slice_of(op);
  CN_LOCAL_LAYOUT(full);
  CN_LOCAL_VEC(CnBoolVec, dropped);
  if (!cn_verify_slice(op, slice, cn_type_rank(source), cn_type_rank(source)) ||
      !cn_memref_verify_same_space(op) || !cn_memref_verify_same_element(op))
    return false;
  if (!slice_layout(source, slice, &full))
    return cn_op_error(op, "expected a strided source, but found '%s'", cn_type_text(source));
  if (!match_result(slice.sizes.statics, &full, cn_op_type(op), &dropped))
    return cn_op_error(
        op, "expected the result type '%s', or that less dimensions of size 1, but found '%s'",
        cn_type_text(cn_memref_strided_type(source, slice.sizes.statics, &full)),
        cn_type_text(cn_op_type(op)));
  return cn_verify_slice_bounds(op, slice, cn_type_shape(source));
}

/* Whether `op` views all of its source, as it is. */
static bool is_whole(const CnOp *op) {
  CnType *source = cn_memref_source_type(op);
  return cn_type_rank(source) == cn_type_rank(cn_op_type(op)) &&
         cn_slice_is_whole(slice_of(op), cn_type_shape(source));
}

/* Whether `op` views all of another subview, by repeating its sizes. */
static bool repeats_subview(const CnOp *op) {
  CnOp *inner = cn_memref_source_op(op);
  CnSlice slice = slice_of(op);
  return cn_memref_is_subview(inner) && cn_index_list_is_all(slice.offsets, 0) &&
         cn_index_list_is_all(slice.strides, 1) &&
         cn_index_lists_equal(slice.sizes, slice_of(inner).sizes);
}

bool cn_memref_subview_fold(CnOp *op, CnFold *fold) {
  return cn_op_type(op) == cn_memref_source_type(op) && (is_whole(op) || repeats_subview(op)) &&
         cn_fold_to_value(fold, cn_memref_subview_source(op));
}

/* Replaces `op` with a subview of `source` by `slice` that drops the same dimensions. */
static bool replace_subview(CnRewriter *rewriter, CnOp *op, CnValue *source, CnSlice slice) {
  CN_LOCAL_VEC(CnBoolVec, dropped);
  CN_LOCAL_VEC(CnI64Vec, shape);
  CN_LOCAL_LAYOUT(full);
  CN_LOCAL_LAYOUT(layout);
  cn_memref_subview_dropped_dims(op, &dropped);
  slice_layout(cn_value_type(source), slice, &full);
  cn_drop_dims(slice.sizes.statics, dropped.data, &shape);
  cn_drop_dims(cn_i64s_of(&full.strides), dropped.data, &layout.strides);
  layout.offset = full.offset;
  CnType *type = cn_memref_strided_type(cn_op_type(op), cn_i64s_of(&shape), &layout);
  return cn_memref_replace_with_cast(
      rewriter, op, cn_memref_subview(rewriter, type, source, CN_SLICE_ARGUMENTS(slice)));
}

/* subview(x)[%c0][%c4][1] -> cast(subview(x)[0][4][1]) */
static bool make_slice_static(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_SLICE(folded);
  return cn_slice_fold_constants(slice_of(op), cn_type_shape(cn_memref_source_type(op)), &folded) &&
         replace_subview(rewriter, op, cn_memref_subview_source(op), cn_slice_view(&folded));
}

static bool has_constant_operand(const CnOp *op) {
  int64_t constant;
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
    if (cn_match_constant_i64(operand, &constant))
      return true;
  return false;
}

/* subview(cast(x)) -> cast(subview(x)) */
static bool take_subview_before_cast(CnOp *op, CnRewriter *rewriter) {
  CnValue *source = cn_memref_more_static_source(cn_memref_subview_source(op));
  if (!source || has_constant_operand(op))
    return false;
  if (!cn_slice_in_bounds(slice_of(op), cn_type_shape(cn_value_type(source))))
    return cn_decline(rewriter, "the view would be out of the static bounds");
  return replace_subview(rewriter, op, source, slice_of(op));
}

/* A subview of all of x -> cast(x) */
static bool drop_whole_subview(CnOp *op, CnRewriter *rewriter) {
  return is_whole(op) && cn_memref_subview_source(op) != cn_op_value(op) &&
         cn_memref_replace_with_cast(rewriter, op, cn_memref_subview_source(op));
}

const CnPattern cn_memref_subview_patterns[] = {CN_PATTERN(make_slice_static),
                                                CN_PATTERN(take_subview_before_cast),
                                                CN_PATTERN(drop_whole_subview), CN_END_PATTERNS};
