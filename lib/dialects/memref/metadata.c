/* dim, rank and extract_strided_metadata. */
#include "dialects/memref/memref.h"

/* Whether a dim op asks for a known dimension that its source has; if so, stores it. */
static bool known_dimension(const CnOp *op, CnAttr *index, int64_t *dim) {
  CnType *type = cn_memref_source_type(op);
  return cn_is_ranked(type) && cn_is_attr(index, CN_ATTR_INTEGER) &&
         (*dim = cn_int_attr_value(index)) >= 0 && *dim < cn_type_rank(type);
}

static bool dim_is_speculatable(CnOp *op) {
  int64_t dim;
  return known_dimension(op, cn_value_constant(cn_memref_dim_index(op)), &dim);
}

const CnSpeculationMethods cn_memref_dim_speculation = {.is_speculatable = dim_is_speculatable};

/* The operands that give the dynamic sizes of the result of `op`, which may be nullptr; or none. */
static CnValues dynamic_sizes(const CnOp *op) {
  switch (cn_memref_op_kind(op)) {
  case CN_MEMREF_OP_ALLOC:
    return cn_memref_alloc_dynamic_sizes(op);
  case CN_MEMREF_OP_ALLOCA:
    return cn_memref_alloca_dynamic_sizes(op);
  case CN_MEMREF_OP_VIEW:
    return cn_memref_view_sizes(op);
  case CN_MEMREF_OP_SUBVIEW:
    return cn_memref_subview_sizes(op);
  default:
    return CN_NO_VALUES;
  }
}

bool cn_memref_dim_fold(CnOp *op, CnFold *fold) {
  int64_t dim;
  if (!known_dimension(op, fold->operands[1], &dim))
    return false;
  CnIndexList sizes = {cn_type_shape(cn_memref_source_type(op)),
                       dynamic_sizes(cn_memref_source_op(op))};
  if (sizes.statics.data[dim] == CN_DYNAMIC && !sizes.dynamics.size)
    return cn_memref_fold_casts(op, nullptr);
  CnMixed size = cn_index_list_at(cn_op_context(op), sizes, dim);
  return cn_fold_to_attr(fold, size.attr) || cn_fold_to_value(fold, size.value);
}

/* dim(reshape(x, shape), i) -> load(shape, i), read before anything can change the shape */
static bool load_size_from_shape(CnOp *op, CnRewriter *rewriter) {
  CnOp *reshape = cn_memref_source_op(op);
  CnValue *index = cn_memref_dim_index(op);
  if (!cn_memref_is_reshape(reshape))
    return false;
  if (!cn_value_dominates(index, reshape))
    return cn_decline(rewriter, "the index is not known where the shape is read");
  if (cn_op_block(op) != cn_op_block(reshape) && !dim_is_speculatable(op))
    return cn_decline(rewriter, "the index may be in bounds only where the size is asked for");
  cn_insert_after(rewriter, reshape);
  CnOp *load = cn_memref_build_load(rewriter, cn_memref_reshape_shape(reshape), CN_VALUES(index));
  cn_memref_load_set_nontemporal(load, false);
  CnValue *size = cn_op_value(load);
  if (!cn_is_index(cn_value_type(size)))
    size = cn_arith_index_cast(rewriter, cn_op_type(op), size);
  cn_replace_op_with_value(rewriter, op, size);
  return true;
}

const CnPattern cn_memref_dim_patterns[] = {CN_PATTERN(load_size_from_shape), CN_END_PATTERNS};

bool cn_memref_rank_fold(CnOp *op, CnFold *fold) {
  CnType *type = cn_memref_source_type(op);
  return cn_is_ranked(type) &&
         cn_fold_to_attr(fold, cn_index_attr(cn_op_context(op), cn_type_rank(type)));
}

static bool infer_metadata_types(CnOp *op, CnTypeVec *types) {
  if (cn_op_operand_count(op) != 1 || !cn_is_ranked_memref(cn_memref_source_type(op)))
    return cn_op_error(op, "needs one ranked memref as its operand");
  CnType *source = cn_memref_source_type(op);
  cn_vec_push(types, cn_memref_contiguous_type(source, (CnI64s){}));
  for (unsigned i = 0; i < 1 + 2 * cn_type_rank(source); i++)
    cn_vec_push(types, cn_index_type(cn_op_context(op)));
  return true;
}

const CnInferTypeMethods cn_memref_extract_strided_metadata_infer_type = {.infer =
                                                                              infer_metadata_types};

/* Adds the next results: each of `numbers`, or the result itself where that is dynamic. */
static void fold_to_known(const CnOp *op, CnFold *fold, CnI64s numbers) {
  CN_FOR_EACH_ITEM (number, numbers) {
    if (*number == CN_DYNAMIC)
      cn_fold_to_value(fold, cn_op_result(op, fold->results->size));
    else
      cn_fold_to_attr(fold, cn_index_attr(cn_op_context(op), *number));
  }
}

/* An offset, size or stride that the type gives -> a constant */
bool cn_memref_extract_strided_metadata_fold(CnOp *op, CnFold *fold) {
  CnType *type = cn_memref_source_type(op);
  CN_LOCAL_LAYOUT(layout);
  cn_memref_read_layout(type, &layout);
  cn_fold_to_value(fold, cn_memref_extract_strided_metadata_base_buffer(op));
  fold_to_known(op, fold, CN_I64S(layout.offset));
  fold_to_known(op, fold, cn_type_shape(type));
  fold_to_known(op, fold, cn_i64s_of(&layout.strides));
  return true;
}

/* extract_strided_metadata(cast(x)) -> extract_strided_metadata(x) */
static bool read_metadata_before_cast(CnOp *op, CnRewriter *rewriter) {
  if (!cn_memref_fold_casts(op, nullptr))
    return false;
  cn_notify_modified(rewriter, op);
  return true;
}

const CnPattern cn_memref_extract_strided_metadata_patterns[] = {
    CN_PATTERN(read_metadata_before_cast), CN_END_PATTERNS};
