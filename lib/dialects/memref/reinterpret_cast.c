/* reinterpret_cast. */
#include "dialects/memref/memref.h"

static CnSlice slice_of(const CnOp *op) {
  return CN_SLICE_OF(cn_memref_reinterpret_cast, op);
}

/* Checks that each number that is static in the result type is so in the op's list. */
static bool verify_agrees(CnOp *op, const char *what, CnI64s in_type, CnIndexList given) {
  for (size_t i = 0; i < in_type.size; i++)
    if (in_type.data[i] != CN_DYNAMIC && in_type.data[i] != given.statics.data[i])
      return cn_op_error(op, "expected %s #%zu to be %lld, as in the result type", what, i,
                         (long long)in_type.data[i]);
  return true;
}

bool cn_memref_reinterpret_cast_verify(CnOp *op) {
  CnType *type = cn_op_type(op);
  CnSlice slice = slice_of(op);
  CN_LOCAL_LAYOUT(layout);
  cn_memref_read_layout(type, &layout);
  return cn_verify_slice(op, slice, 1, cn_type_rank(type)) && cn_memref_verify_same_space(op) &&
         cn_memref_verify_same_element(op) &&
         verify_agrees(op, "size", cn_type_shape(type), slice.sizes) &&
         verify_agrees(op, "offset", CN_I64S(layout.offset), slice.offsets) &&
         verify_agrees(op, "stride", cn_i64s_of(&layout.strides), slice.strides);
}

/* Whether `op`, which may be nullptr, is a view whose only part in a reinterpret_cast is its base.
 */
static bool is_overridden_view(const CnOp *op) {
  return cn_memref_is_reinterpret_cast(op) || cn_memref_is_cast(op) ||
         (cn_memref_is_subview(op) &&
          cn_index_list_is_all(CN_SLICE_OF(cn_memref_subview, op).offsets, 0));
}

/* Whether `type` alone says where each element lies, and the first is at the base. */
static bool starts_at_base_with_static_layout(const CnType *type) {
  CN_LOCAL_LAYOUT(layout);
  return cn_has_static_shape(type) && cn_memref_read_layout(type, &layout) && !layout.offset &&
         !cn_count_dynamic(cn_i64s_of(&layout.strides));
}

bool cn_memref_reinterpret_cast_fold(CnOp *op, CnFold *fold) {
  CnOp *inner = cn_memref_source_op(op);
  if (is_overridden_view(inner))
    return cn_memref_fold_source(op, cn_op_operand(inner, 0));
  return cn_op_type(op) == cn_memref_source_type(op) &&
         starts_at_base_with_static_layout(cn_op_type(op)) &&
         cn_fold_to_value(fold, cn_memref_reinterpret_cast_source(op));
}

/* Whether each entry of `list` is the one of `results`, or the static number that it stands for. */
static bool repeats(CnContext *context, CnIndexList list, CnValues results, CnI64s numbers) {
  if (list.statics.size != results.size)
    return false;
  CN_FOR_EACH_VALUE (result, results) {
    CnMixed entry = cn_index_list_at(context, list, result_index);
    int64_t number = numbers.data[result_index];
    if (entry.value != result && (number == CN_DYNAMIC || !cn_mixed_is(entry, number)))
      return false;
  }
  return true;
}

static bool repeats_metadata(const CnOp *op, const CnOp *metadata) {
  CnContext *context = cn_op_context(op);
  CnType *source = cn_memref_source_type(metadata);
  CnSlice slice = slice_of(op);
  CN_LOCAL_LAYOUT(layout);
  cn_memref_read_layout(source, &layout);
  return repeats(context, slice.offsets,
                 CN_VALUES(cn_memref_extract_strided_metadata_offset(metadata)),
                 CN_I64S(layout.offset)) &&
         repeats(context, slice.sizes, cn_memref_extract_strided_metadata_sizes(metadata),
                 cn_type_shape(source)) &&
         repeats(context, slice.strides, cn_memref_extract_strided_metadata_strides(metadata),
                 cn_i64s_of(&layout.strides));
}

/* reinterpret_cast(base of x) -> cast(x) if it puts x back together, else reinterpret_cast(x) */
static bool bypass_metadata(CnOp *op, CnRewriter *rewriter) {
  CnOp *metadata = cn_memref_source_op(op);
  if (!cn_memref_is_extract_strided_metadata(metadata))
    return false;
  CnValue *source = cn_memref_extract_strided_metadata_source(metadata);
  if (repeats_metadata(op, metadata) && cn_memref_can_cast(cn_value_type(source), cn_op_type(op)))
    return cn_memref_replace_with_cast(rewriter, op, source);
  cn_set_operand(rewriter, op, 0, source);
  return true;
}

/* reinterpret_cast(x) sizes: [%c4] -> cast(reinterpret_cast(x) sizes: [4]) */
static bool make_layout_static(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_SLICE(folded);
  CnSlice slice = slice_of(op);
  if (!cn_slice_fold_all_constants(slice, &folded))
    return false;
  slice = cn_slice_view(&folded);
  CN_LOCAL_LAYOUT(layout);
  cn_vec_append(&layout.strides, slice.strides.statics.data, slice.strides.statics.size);
  layout.offset = slice.offsets.statics.data[0];
  CnType *type = cn_memref_strided_type(cn_op_type(op), slice.sizes.statics, &layout);
  CnValue *source = cn_memref_reinterpret_cast_source(op);
  return cn_memref_replace_with_cast(
      rewriter, op, cn_memref_reinterpret_cast(rewriter, type, source, CN_SLICE_ARGUMENTS(slice)));
}

const CnPattern cn_memref_reinterpret_cast_patterns[] = {
    CN_PATTERN(bypass_metadata), CN_PATTERN(make_layout_static), CN_END_PATTERNS};
