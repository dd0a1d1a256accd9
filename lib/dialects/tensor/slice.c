/* The extract_slice, insert_slice and parallel_insert_slice ops. Each relates a whole tensor to a
 * part, whose type has the slice's sizes less any of 1 that it drops. */
#include "dialects/tensor/tensor.h"

CnSlice cn_tensor_slice(const CnOp *op) {
  if (cn_tensor_is_extract_slice(op))
    return CN_SLICE_OF(cn_tensor_extract_slice, op);
  return cn_tensor_is_insert_slice(op) ? CN_SLICE_OF(cn_tensor_insert_slice, op)
                                       : CN_SLICE_OF(cn_tensor_parallel_insert_slice, op);
}

static CnValue *whole_of(const CnOp *op) {
  return cn_op_operand(op, cn_tensor_is_extract_slice(op) ? 0 : 1);
}

static CnValue *part_of(const CnOp *op) {
  return cn_tensor_is_extract_slice(op) ? cn_op_value(op) : cn_op_operand(op, 0);
}

/* Whether the part of `op` has the sizes of its slice; `dropped` is as in cn_rank_reduction. */
static bool find_dropped_dims(const CnOp *op, CnBoolVec *dropped) {
  return cn_rank_reduction(cn_tensor_slice(op).sizes.statics, cn_tensor_shape_of(part_of(op)),
                           false, dropped);
}

bool cn_tensor_verify_slice(CnOp *op) {
  CnSlice slice = cn_tensor_slice(op);
  CnType *whole = cn_value_type(whole_of(op));
  CnType *part = cn_value_type(part_of(op));
  if (!cn_verify_slice(op, slice, cn_type_rank(whole), cn_type_rank(whole)))
    return false;
  if (cn_element_type(part) != cn_element_type(whole) || !find_dropped_dims(op, nullptr))
    return cn_op_error(op, "needs the slice to be '%s', or that less sizes of 1, but it is '%s'",
                       cn_type_text(cn_with_shape(whole, slice.sizes.statics)), cn_type_text(part));
  return cn_verify_slice_bounds(op, slice, cn_type_shape(whole));
}

bool cn_tensor_parallel_insert_slice_verify(CnOp *op) {
  static const CnInterface in_parallel = {"InParallelOpInterface", .defaults = &in_parallel};
  if (!cn_op_interface(cn_op_parent(op), &in_parallel))
    return cn_op_error(op, "must be directly within an op such as 'scf.forall.in_parallel'");
  return cn_tensor_verify_slice(op);
}

static bool is_whole_slice(const CnOp *op) {
  CnType *whole = cn_value_type(whole_of(op));
  return cn_value_type(part_of(op)) == whole &&
         cn_slice_is_whole(cn_tensor_slice(op), cn_type_shape(whole));
}

/* The op of `kind` that defines `value`, if its slice and its part's type are those of `op`. */
static CnOp *same_slice(const CnOp *op, const CnValue *value, CnTensorOp kind) {
  CnOp *other = cn_tensor_defined_by(value, kind);
  return other && cn_value_type(part_of(other)) == cn_value_type(part_of(op)) &&
                 cn_slices_equal(cn_tensor_slice(other), cn_tensor_slice(op))
             ? other
             : nullptr;
}

bool cn_tensor_extract_slice_fold(CnOp *op, CnFold *fold) {
  if (cn_tensor_fold_splat_source(op, fold))
    return true;
  if (is_whole_slice(op))
    return cn_fold_to_value(fold, whole_of(op));
  CnOp *insert = same_slice(op, whole_of(op), CN_TENSOR_OP_INSERT_SLICE);
  return insert && cn_fold_to_value(fold, part_of(insert));
}

static bool has_zero(CnIndexList list) {
  CN_FOR_EACH_VALUE (value, list.dynamics)
    if (cn_mixed_is(cn_mixed_value(value), 0))
      return true;
  return cn_i64s_contain(list.statics, 0);
}

bool cn_tensor_insert_slice_fold(CnOp *op, CnFold *fold) {
  CnValue *dest = whole_of(op);
  if (is_whole_slice(op))
    return cn_fold_to_value(fold, part_of(op));
  CnOp *overwritten = same_slice(op, dest, CN_TENSOR_OP_INSERT_SLICE);
  if (overwritten && whole_of(overwritten) != dest) {
    cn_op_set_operand(op, 1, whole_of(overwritten));
    return true;
  }
  CnOp *extract = same_slice(op, part_of(op), CN_TENSOR_OP_EXTRACT_SLICE);
  return ((extract && whole_of(extract) == dest) || has_zero(cn_tensor_slice(op).sizes)) &&
         cn_fold_to_value(fold, dest);
}

void cn_tensor_sharpen_slice_sizes(const CnOp *op, const CnType *part, CnIndexListStorage *sizes) {
  CN_LOCAL_VEC(CnBoolVec, dropped);
  find_dropped_dims(op, &dropped);
  CnContext *context = cn_op_context(op);
  CnIndexList old_sizes = cn_tensor_slice(op).sizes;
  unsigned kept = 0;
  for (size_t i = 0; i < dropped.size; i++) {
    int64_t size = dropped.data[i] ? 1 : cn_type_dim(part, kept++);
    cn_index_list_push(sizes, size == CN_DYNAMIC ? cn_index_list_at(context, old_sizes, i)
                                                 : cn_mixed_index(context, size));
  }
}

/* The type of the part of `op` if it had `sizes` and dropped the same dimensions. */
static CnType *resized_part(const CnOp *op, CnI64s sizes) {
  CN_LOCAL_VEC(CnBoolVec, dropped);
  CN_LOCAL_VEC(CnI64Vec, shape);
  find_dropped_dims(op, &dropped);
  cn_drop_dims(sizes, dropped.data, &shape);
  return cn_with_shape(cn_value_type(part_of(op)), cn_i64s_of(&shape));
}

static void replace_extraction(CnRewriter *rewriter, CnOp *op, CnValue *whole, CnSlice slice) {
  CnValue *part = cn_tensor_extract_slice(rewriter, resized_part(op, slice.sizes.statics), whole,
                                          CN_SLICE_ARGUMENTS(slice));
  cn_replace_op_with_value(rewriter, op, cn_tensor_cast_if_needed(rewriter, cn_op_type(op), part));
}

static void replace_insertion(CnRewriter *rewriter, CnOp *op, CnValue *part, CnValue *whole,
                              CnSlice slice) {
  CnType *part_type = resized_part(op, slice.sizes.statics);
  if (cn_tensor_is_insert_slice(op)) {
    part = cn_tensor_cast_if_needed(rewriter, part_type, part);
    whole = cn_tensor_insert_slice(rewriter, part, whole, CN_SLICE_ARGUMENTS(slice));
    cn_replace_op_with_value(rewriter, op,
                             cn_tensor_cast_if_needed(rewriter, cn_op_type(op), whole));
    return;
  }
  /* The parent holds nothing but insertions. */
  CnBuilder outside = *rewriter;
  cn_insert_before(&outside, cn_op_parent(op));
  part = cn_tensor_cast_if_needed(&outside, part_type, part);
  cn_tensor_build_parallel_insert_slice(rewriter, part, whole, CN_SLICE_ARGUMENTS(slice));
  cn_erase_op(rewriter, op);
}

/* x[%c1] [%c4] [%c1] -> x[1] [4] [1], with a cast of the part if its type changes */
static bool make_slice_static(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_SLICE(folded);
  if (!cn_slice_fold_constants(cn_tensor_slice(op), cn_tensor_shape_of(whole_of(op)), &folded))
    return false;
  if (cn_tensor_is_extract_slice(op))
    replace_extraction(rewriter, op, whole_of(op), cn_slice_view(&folded));
  else
    replace_insertion(rewriter, op, part_of(op), whole_of(op), cn_slice_view(&folded));
  return true;
}

/* Casts wait for make_slice_static, so that the bounds are checked with all that is known. */
static bool has_constant_index(const CnOp *op) {
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
    if (cn_is_attr(cn_value_constant(operand), CN_ATTR_INTEGER))
      return true;
  return false;
}

/* extract_slice(cast(x)) -> extract_slice(x) */
static bool slice_before_cast(CnOp *op, CnRewriter *rewriter) {
  CnValue *whole = cn_tensor_sharper_source(whole_of(op));
  if (!whole || has_constant_index(op))
    return false;
  if (!cn_slice_in_bounds(cn_tensor_slice(op), cn_tensor_shape_of(whole)))
    return cn_decline(rewriter, "the slice would be out of bounds");
  replace_extraction(rewriter, op, whole, cn_tensor_slice(op));
  return true;
}

/* insert_slice(cast(x), cast(y)) -> cast(insert_slice(x, y)), with either cast or both */
static bool insert_before_casts(CnOp *op, CnRewriter *rewriter) {
  CnValue *part = cn_tensor_sharper_source(part_of(op));
  CnValue *whole = cn_tensor_sharper_source(whole_of(op));
  if ((!part && !whole) || has_constant_index(op))
    return false;
  part = part ? part : part_of(op);
  whole = whole ? whole : whole_of(op);
  CnSlice slice = cn_tensor_slice(op);
  CN_LOCAL_INDEX_LIST(sizes);
  cn_tensor_sharpen_slice_sizes(op, cn_value_type(part), &sizes);
  slice.sizes = cn_index_list_view(&sizes);
  if (!cn_slice_in_bounds(slice, cn_tensor_shape_of(whole)))
    return cn_decline(rewriter, "the slice would be out of bounds");
  replace_insertion(rewriter, op, part, whole, slice);
  return true;
}

const CnPattern cn_tensor_extract_slice_patterns[] = {
    CN_PATTERN(make_slice_static), CN_PATTERN(slice_before_cast), CN_END_PATTERNS};

const CnPattern cn_tensor_insert_slice_patterns[] = {
    CN_PATTERN(make_slice_static), CN_PATTERN(insert_before_casts), CN_END_PATTERNS};

const CnPattern cn_tensor_parallel_insert_slice_patterns[] = {
    CN_PATTERN(make_slice_static), CN_PATTERN(insert_before_casts), CN_END_PATTERNS};
