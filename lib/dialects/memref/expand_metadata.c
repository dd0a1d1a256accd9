/* The expand-strided-metadata pass. Each view becomes a reinterpret_cast of its buffer, and each
 * extract_strided_metadata looks through the op that made its source. */
#include "dialects/common/reshape.h"
#include "dialects/memref/memref.h"

#include <cairn/dialects/affine_utils.h>
#include <cairn/greedy.h>
#include <cairn/lowerings.h>
#include <cairn/passes/memref_passes.h>

/* A buffer, and where the elements of a memref lie within it. */
typedef struct Metadata {
  CnValue *base;
  CnMixed offset;
  CnMixedVec sizes, strides;
} Metadata;

static void free_metadata(Metadata *metadata) {
  cn_vec_free(&metadata->sizes);
  cn_vec_free(&metadata->strides);
}

#define LOCAL_METADATA(name) CN_CLEANUP(free_metadata) Metadata name = {}

static bool is_strided(const CnType *type) {
  CN_LOCAL_LAYOUT(layout);
  return cn_is_ranked_memref(type) && cn_memref_read_layout(type, &layout);
}

static void override(CnContext *context, CnMixed *entries, CnI64s numbers) {
  for (size_t i = 0; i < numbers.size; i++)
    if (numbers.data[i] != CN_DYNAMIC)
      entries[i] = cn_mixed_index(context, numbers.data[i]);
}

/* Puts in the numbers that the strided `type` knows. */
static void sharpen(Metadata *metadata, const CnType *type) {
  CnContext *context = cn_type_context(type);
  CN_LOCAL_LAYOUT(layout);
  cn_memref_read_layout(type, &layout);
  override(context, &metadata->offset, CN_I64S(layout.offset));
  override(context, metadata->sizes.data, cn_type_shape(type));
  override(context, metadata->strides.data, cn_i64s_of(&layout.strides));
}

static void extract(CnBuilder *builder, CnValue *memref, Metadata *metadata) {
  CnOp *op = cn_memref_build_extract_strided_metadata(builder, memref);
  metadata->base = cn_memref_extract_strided_metadata_base_buffer(op);
  metadata->offset = cn_mixed_value(cn_memref_extract_strided_metadata_offset(op));
  CN_FOR_EACH_VALUE (size, cn_memref_extract_strided_metadata_sizes(op))
    cn_vec_push(&metadata->sizes, cn_mixed_value(size));
  CN_FOR_EACH_VALUE (stride, cn_memref_extract_strided_metadata_strides(op))
    cn_vec_push(&metadata->strides, cn_mixed_value(stride));
  sharpen(metadata, cn_value_type(memref));
}

static CnValue *reinterpret(CnBuilder *builder, CnType *type, const Metadata *metadata) {
  CN_LOCAL_SLICE(slice);
  cn_index_list_push(&slice.offsets, metadata->offset);
  CN_FOR_EACH_ITEM (size, metadata->sizes)
    cn_index_list_push(&slice.sizes, *size);
  CN_FOR_EACH_ITEM (stride, metadata->strides)
    cn_index_list_push(&slice.strides, *stride);
  CnSlice view = cn_slice_view(&slice);
  return cn_memref_reinterpret_cast(builder, type, metadata->base, CN_SLICE_ARGUMENTS(view));
}

static void join(CnContext *context, CnIndexList list, CnMixedVec *entries) {
  cn_mixed_join(context, list.statics, list.dynamics, entries);
}

static CnAffineExpr *symbol_product(CnContext *context, unsigned first) {
  return cn_affine_mul(cn_affine_symbol(context, first), cn_affine_symbol(context, first + 1));
}

static CnMixed multiply(CnBuilder *builder, CnMixed a, CnMixed b) {
  CnMixed factors[] = {a, b};
  return cn_affine_folded_expr(builder, symbol_product(builder->context, 0),
                               (CnMixedList){factors, 2});
}

/* Sets the strides of `group` so that its elements are `stride` apart. */
static void pack_strides(CnBuilder *builder, Metadata *metadata, CnDimGroup group, CnMixed stride) {
  for (unsigned i = group.end; i-- > group.first;) {
    metadata->strides.data[i] = stride;
    if (i > group.first)
      stride = multiply(builder, stride, metadata->sizes.data[i]);
  }
}

/* Views. Each function gives the offset, sizes and strides of `op` from those of its source. */

static CnMixed subview_offset(CnBuilder *builder, CnIndexList list, const Metadata *source) {
  CN_LOCAL_VEC(CnMixedVec, offsets);
  CN_LOCAL_VEC(CnMixedVec, operands);
  join(builder->context, list, &offsets);
  cn_vec_push(&operands, source->offset);
  CnAffineExpr *total = cn_affine_symbol(builder->context, 0);
  for (uint32_t i = 0; i < offsets.size; i++) {
    total = cn_affine_add(total, symbol_product(builder->context, operands.size));
    cn_vec_push(&operands, offsets.data[i]);
    cn_vec_push(&operands, source->strides.data[i]);
  }
  return cn_affine_folded_expr(builder, total, CN_SPAN(CnMixedList, operands));
}

static void describe_subview(CnBuilder *builder, const CnOp *op, const Metadata *source,
                             Metadata *view) {
  CnSlice slice = CN_SLICE_OF(cn_memref_subview, op);
  CN_LOCAL_VEC(CnBoolVec, dropped);
  CN_LOCAL_VEC(CnMixedVec, sizes);
  CN_LOCAL_VEC(CnMixedVec, steps);
  cn_memref_subview_dropped_dims(op, &dropped);
  join(builder->context, slice.sizes, &sizes);
  join(builder->context, slice.strides, &steps);
  for (uint32_t i = 0; i < sizes.size; i++) {
    if (dropped.data[i])
      continue;
    cn_vec_push(&view->sizes, sizes.data[i]);
    cn_vec_push(&view->strides, multiply(builder, steps.data[i], source->strides.data[i]));
  }
  view->offset = subview_offset(builder, slice.offsets, source);
}

static void describe_expansion(CnBuilder *builder, const CnOp *op, const Metadata *source,
                               Metadata *view) {
  cn_expand_output_shape(op, &view->sizes);
  for (uint32_t i = 0; i < view->sizes.size; i++)
    cn_vec_push(&view->strides, cn_mixed_index(builder->context, 1));
  for (unsigned i = 0; i < cn_reshape_group_count(op); i++)
    pack_strides(builder, view, cn_reshape_group(op, i), source->strides.data[i]);
}

/* The stride of the last dimension whose size is not 1, since such a one may have any stride. */
static CnMixed collapsed_stride(CnBuilder *builder, const Metadata *source, CnDimGroup group,
                                bool is_packed) {
  CnMixed stride = source->strides.data[group.first];
  for (unsigned i = group.first + 1; i < group.end; i++) {
    CnMixed size = source->sizes.data[i];
    if (cn_mixed_is(size, 1))
      continue;
    if (size.attr || is_packed) {
      stride = source->strides.data[i];
      continue;
    }
    CnValue *is_unit =
        cn_arith_cmpi(builder, CN_ARITH_CMPI_PREDICATE_EQ, size.value, cn_arith_index(builder, 1));
    CnValue *outer = cn_arith_materialize_mixed(builder, stride);
    CnValue *inner = cn_arith_materialize_mixed(builder, source->strides.data[i]);
    stride = cn_mixed_value(cn_arith_select(builder, is_unit, outer, inner));
  }
  return stride;
}

static void describe_collapse(CnBuilder *builder, const CnOp *op, const Metadata *source,
                              Metadata *view) {
  bool is_packed = cn_memref_has_identity_layout(cn_memref_source_type(op));
  for (unsigned i = 0; i < cn_reshape_group_count(op); i++) {
    CnDimGroup group = cn_reshape_group(op, i);
    CnMixed size = source->sizes.data[group.first];
    for (unsigned dim = group.first + 1; dim < group.end; dim++)
      size = multiply(builder, size, source->sizes.data[dim]);
    cn_vec_push(&view->sizes, size);
    cn_vec_push(&view->strides, collapsed_stride(builder, source, group, is_packed));
  }
}

static bool expand_view(CnOp *op, CnRewriter *rewriter) {
  if (!is_strided(cn_memref_source_type(op)) || !is_strided(cn_op_type(op)))
    return cn_decline(rewriter, "its layout is not strided");
  LOCAL_METADATA(source);
  LOCAL_METADATA(view);
  extract(rewriter, cn_op_operand(op, 0), &source);
  view.base = source.base;
  view.offset = source.offset;
  if (cn_memref_is_subview(op))
    describe_subview(rewriter, op, &source, &view);
  else if (cn_memref_is_expand_shape(op))
    describe_expansion(rewriter, op, &source, &view);
  else
    describe_collapse(rewriter, op, &source, &view);
  sharpen(&view, cn_op_type(op));
  cn_replace_op_with_value(rewriter, op, reinterpret(rewriter, cn_op_type(op), &view));
  return true;
}

/* The sources of extract_strided_metadata. Each function builds nothing if it returns false. */

static bool describe_buffer(CnBuilder *builder, CnValue *buffer, CnValues dynamic_sizes,
                            Metadata *metadata) {
  CnType *type = cn_value_type(buffer);
  if (!cn_memref_has_identity_layout(type))
    return false;
  CnType *base_type = cn_memref_contiguous_type(type, (CnI64s){});
  *metadata = (Metadata){buffer, cn_mixed_index(builder->context, 0)};
  if (type != base_type)
    metadata->base = reinterpret(builder, base_type, metadata);
  cn_mixed_join(builder->context, cn_type_shape(type), dynamic_sizes, &metadata->sizes);
  cn_vec_resize(&metadata->strides, metadata->sizes.size);
  pack_strides(builder, metadata, (CnDimGroup){0, metadata->sizes.size},
               cn_mixed_index(builder->context, 1));
  return true;
}

static bool describe_cast(CnBuilder *builder, const CnOp *op, Metadata *metadata) {
  if (!is_strided(cn_memref_source_type(op)))
    return false;
  extract(builder, cn_op_operand(op, 0), metadata);
  if (cn_memref_is_memory_space_cast(op))
    metadata->base = cn_memref_memory_space_cast(
        builder, cn_memref_contiguous_type(cn_op_type(op), (CnI64s){}), metadata->base);
  if (cn_memref_is_reinterpret_cast(op)) {
    CnSlice slice = CN_SLICE_OF(cn_memref_reinterpret_cast, op);
    metadata->offset = cn_index_list_at(builder->context, slice.offsets, 0);
    metadata->sizes.size = metadata->strides.size = 0;
    join(builder->context, slice.sizes, &metadata->sizes);
    join(builder->context, slice.strides, &metadata->strides);
  }
  return true;
}

static bool describe_result(CnBuilder *builder, const CnOp *op, Metadata *metadata) {
  switch (cn_memref_op_kind(op)) {
  case CN_MEMREF_OP_ALLOC:
    return describe_buffer(builder, cn_op_value(op), cn_memref_alloc_dynamic_sizes(op), metadata);
  case CN_MEMREF_OP_ALLOCA:
    return describe_buffer(builder, cn_op_value(op), cn_memref_alloca_dynamic_sizes(op), metadata);
  case CN_MEMREF_OP_GET_GLOBAL:
  case CN_MEMREF_OP_EXTRACT_STRIDED_METADATA:
    return describe_buffer(builder, cn_op_value(op), CN_NO_VALUES, metadata);
  case CN_MEMREF_OP_ASSUME_ALIGNMENT:
  case CN_MEMREF_OP_CAST:
  case CN_MEMREF_OP_MEMORY_SPACE_CAST:
  case CN_MEMREF_OP_REINTERPRET_CAST:
    return cn_op_operand(op, 0) != cn_op_value(op) && describe_cast(builder, op, metadata);
  default:
    return false;
  }
}

static bool resolve_metadata(CnOp *op, CnRewriter *rewriter) {
  LOCAL_METADATA(metadata);
  if (!describe_result(rewriter, cn_memref_source_op(op), &metadata))
    return false;
  sharpen(&metadata, cn_memref_source_type(op));
  CN_LOCAL_VEC(CnValueVec, results);
  cn_vec_push(&results, metadata.base);
  cn_vec_push(&results, cn_arith_materialize_mixed(rewriter, metadata.offset));
  cn_arith_materialize_list(rewriter, CN_SPAN(CnMixedList, metadata.sizes), &results);
  cn_arith_materialize_list(rewriter, CN_SPAN(CnMixedList, metadata.strides), &results);
  cn_replace_op(rewriter, op, cn_values_of(&results));
  return true;
}

/* Not memref.view, which moves the pointer. The views that are expanded come here as casts. */
static bool keeps_pointer(const CnOp *op) {
  return cn_memref_is_cast(op) || cn_memref_is_reinterpret_cast(op) ||
         cn_memref_is_extract_strided_metadata(op) || cn_memref_is_assume_alignment(op) ||
         cn_memref_is_transpose(op) || cn_memref_is_reshape(op);
}

static bool resolve_pointer(CnOp *op, CnRewriter *rewriter) {
  CnOp *view = cn_memref_source_op(op);
  if (!keeps_pointer(view) || cn_op_operand(view, 0) == cn_op_value(view))
    return false;
  cn_set_operand(rewriter, op, 0, cn_op_operand(view, 0));
  return true;
}

void cn_add_expand_strided_metadata_patterns(CnPatternSet *set) {
  static const CnPattern patterns[] = {
      CN_PATTERN(expand_view, .root = CN_MEMREF_SUBVIEW),
      CN_PATTERN(expand_view, .root = CN_MEMREF_EXPAND_SHAPE),
      CN_PATTERN(expand_view, .root = CN_MEMREF_COLLAPSE_SHAPE),
      CN_PATTERN(resolve_metadata, .root = CN_MEMREF_EXTRACT_STRIDED_METADATA),
      CN_PATTERN(resolve_pointer, .root = CN_MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX),
      CN_END_PATTERNS,
  };
  cn_pattern_set_add_all(set, patterns);
}

bool cn_expand_strided_metadata_run(CnPass *pass, CnOp *op) {
  CnPatternSet *patterns = cn_pattern_set_create(cn_pass_context(pass));
  cn_add_expand_strided_metadata_patterns(patterns);
  /* Users go first, so that a memref.dim folds while its source is still a subview. */
  CnGreedyOptions options = {cn_pass_rewriter(pass)->listener, .bottom_up = true,
                             .split_isolated = true};
  CnGreedyOutcome outcome = cn_apply_patterns(op, patterns, &options);
  cn_pattern_set_destroy(patterns);
  if (outcome == CN_GREEDY_UNCHANGED)
    cn_pass_unchanged(pass);
  return outcome != CN_GREEDY_FAILED;
}
