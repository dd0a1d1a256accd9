/* expand_shape and collapse_shape: their layouts. The rest is shared with tensors. */
#include "dialects/common/reshape.h"
#include "dialects/memref/memref.h"

static const CnReshapeOps reshape_ops = {CN_MEMREF_EXPAND_SHAPE, CN_MEMREF_COLLAPSE_SHAPE,
                                         CN_MEMREF_CAST};

CnType *cn_memref_expanded_type(const CnOp *op, const CnType *source, CnI64s shape) {
  if (cn_memref_has_identity_layout(source))
    return cn_memref_contiguous_type(source, shape);
  CN_LOCAL_LAYOUT(from);
  CN_LOCAL_LAYOUT(layout);
  cn_memref_read_layout(source, &from);
  layout.offset = from.offset;
  while (layout.strides.size < shape.size)
    cn_vec_push(&layout.strides, 1);
  for (unsigned i = 0; i < cn_reshape_group_count(op); i++) {
    CnDimGroup group = cn_reshape_group(op, i);
    int64_t stride = from.strides.data[i];
    for (unsigned dim = group.end; dim-- > group.first;) {
      layout.strides.data[dim] = stride;
      stride = cn_memref_multiply(stride, shape.data[dim]);
    }
  }
  return cn_memref_strided_type(source, shape, &layout);
}

/* The stride of the innermost dimension that may be longer than 1. If that is dynamic it may be 1
 * after all, and then another one counts. */
static int64_t group_stride(CnI64s shape, const int64_t *strides, CnDimGroup group) {
  unsigned dim = group.end - 1;
  while (dim > group.first && shape.data[dim] == 1)
    dim--;
  return dim > group.first && shape.data[dim] == CN_DYNAMIC ? CN_DYNAMIC : strides[dim];
}

static bool may_be_contiguous(CnI64s shape, const int64_t *strides, CnDimGroup group) {
  int64_t expected = group_stride(shape, strides, group);
  for (unsigned dim = group.end - 1; dim-- > group.first;) {
    expected = cn_memref_multiply(expected, shape.data[dim + 1]);
    if (shape.data[dim] != 1 && !cn_shapes_compatible(CN_I64S(expected), CN_I64S(strides[dim])))
      return false;
  }
  return true;
}

CnType *cn_memref_collapsed_type(const CnOp *op, const CnType *source, CnI64s shape) {
  if (cn_memref_has_identity_layout(source))
    return cn_memref_contiguous_type(source, shape);
  CN_LOCAL_LAYOUT(from);
  CN_LOCAL_LAYOUT(layout);
  cn_memref_read_layout(source, &from);
  layout.offset = from.offset;
  for (unsigned i = 0; i < cn_reshape_group_count(op); i++) {
    CnDimGroup group = cn_reshape_group(op, i);
    if (!may_be_contiguous(cn_type_shape(source), from.strides.data, group))
      return nullptr;
    cn_vec_push(&layout.strides, group_stride(cn_type_shape(source), from.strides.data, group));
  }
  return cn_memref_strided_type(source, shape, &layout);
}

bool cn_memref_expand_shape_verify(CnOp *op) {
  if (!cn_verify_expand(op))
    return false;
  CnType *expected =
      cn_memref_expanded_type(op, cn_memref_source_type(op), cn_type_shape(cn_op_type(op)));
  return cn_op_type(op) == expected || cn_memref_wrong_result(op, expected);
}

bool cn_memref_collapse_shape_verify(CnOp *op) {
  if (!cn_verify_collapse(op))
    return false;
  CnType *source = cn_memref_source_type(op);
  CnType *expected = cn_memref_collapsed_type(op, source, cn_type_shape(cn_op_type(op)));
  if (!expected)
    return cn_op_error(op, "joins dimensions of '%s' that are not contiguous",
                       cn_type_text(source));
  return cn_op_type(op) == expected || cn_memref_wrong_result(op, expected);
}

bool cn_memref_expand_shape_fold(CnOp *op, CnFold *fold) {
  return cn_fold_reshape(op, fold, &reshape_ops);
}

bool cn_memref_collapse_shape_fold(CnOp *op, CnFold *fold) {
  return cn_fold_reshape(op, fold, &reshape_ops);
}

/* expand_shape(cast(x)) -> cast(expand_shape(x)), with the output sizes that x needs static */
static bool expand_before_cast(CnOp *op, CnRewriter *rewriter) {
  CnValue *source = cn_memref_more_static_source(cn_memref_expand_shape_src(op));
  if (!source)
    return false;
  CnIndexList sizes = {cn_memref_expand_shape_static_output_shape(op),
                       cn_memref_expand_shape_output_shape(op)};
  CN_LOCAL_INDEX_LIST(folded);
  CN_LOCAL_VEC(CnI64Vec, collapsed);
  if (cn_index_list_fold(sizes, 0, &folded))
    sizes = cn_index_list_view(&folded);
  cn_collapsed_shape(op, sizes.statics, &collapsed);
  if (!cn_i64s_equal(cn_i64s_of(&collapsed), cn_type_shape(cn_value_type(source))))
    return cn_decline(rewriter, "the output sizes do not give the shape before the cast");
  CnType *type = cn_memref_expanded_type(op, cn_value_type(source), sizes.statics);
  if (type == cn_op_type(op)) {
    cn_set_operand(rewriter, op, 0, source);
    return true;
  }
  CnAttr *groups = cn_memref_expand_shape_reassociation(op);
  return cn_memref_replace_with_cast(
      rewriter, op,
      cn_memref_expand_shape(rewriter, type, source, groups, sizes.dynamics, sizes.statics));
}

/* collapse_shape(cast(x)) -> cast(collapse_shape(x)) */
static bool collapse_before_cast(CnOp *op, CnRewriter *rewriter) {
  CnValue *source = cn_memref_more_static_source(cn_memref_collapse_shape_src(op));
  if (!source)
    return false;
  CN_LOCAL_VEC(CnI64Vec, shape);
  cn_collapsed_shape(op, cn_type_shape(cn_value_type(source)), &shape);
  CnType *type = cn_memref_collapsed_type(op, cn_value_type(source), cn_i64s_of(&shape));
  if (!cn_memref_can_cast(type, cn_op_type(op)))
    return cn_decline(rewriter, "the layout before the cast does not collapse to this one");
  if (type == cn_op_type(op)) {
    cn_set_operand(rewriter, op, 0, source);
    return true;
  }
  CnAttr *groups = cn_memref_collapse_shape_reassociation(op);
  return cn_memref_replace_with_cast(rewriter, op,
                                     cn_memref_collapse_shape(rewriter, type, source, groups));
}

const CnPattern cn_memref_expand_shape_patterns[] = {
    CN_PATTERN(cn_compose_reshapes, .data = &reshape_ops), CN_PATTERN(expand_before_cast),
    CN_END_PATTERNS};
const CnPattern cn_memref_collapse_shape_patterns[] = {
    CN_PATTERN(cn_compose_reshapes, .data = &reshape_ops), CN_PATTERN(collapse_before_cast),
    CN_END_PATTERNS};
