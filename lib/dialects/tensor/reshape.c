/* The reshape, expand_shape and collapse_shape ops. */
#include "dialects/common/reshape.h"
#include "dialects/tensor/tensor.h"

bool cn_tensor_reshape_verify(CnOp *op) {
  CnType *from = cn_value_type(cn_tensor_reshape_source(op));
  CnType *to = cn_op_type(op);
  if (!cn_tensor_verify_element_type(op, cn_tensor_reshape_source(op)))
    return false;
  if (cn_has_static_shape(from) && cn_has_static_shape(to) &&
      cn_type_element_count(from) != cn_type_element_count(to))
    return cn_op_error(op, "needs '%s' and '%s' to have the same number of elements",
                       cn_type_text(from), cn_type_text(to));
  CnType *shape = cn_value_type(cn_tensor_reshape_shape(op));
  return !cn_is_ranked(to) || cn_type_dim(shape, 0) == cn_type_rank(to) ||
         cn_op_error(op, "needs a shape of %u sizes, but has '%s'", cn_type_rank(to),
                     cn_type_text(shape));
}

/* Whether `shape` plainly lists the sizes that `tensor` has. */
static bool lists_sizes_of(const CnValue *shape, const CnValue *tensor) {
  CnOp *list = cn_tensor_defined_by(shape, CN_TENSOR_OP_FROM_ELEMENTS);
  if (!list)
    return false;
  CN_FOR_EACH_VALUE (size, cn_op_operands(list)) {
    CnOp *dim = cn_tensor_defined_by(size, CN_TENSOR_OP_DIM);
    bool matches =
        dim ? cn_tensor_dim_source(dim) == tensor &&
                  cn_mixed_is(cn_mixed_value(cn_tensor_dim_index(dim)), size_index)
            : cn_mixed_is(cn_mixed_value(size), cn_tensor_shape_of(tensor).data[size_index]);
    if (!matches)
      return false;
  }
  return true;
}

bool cn_tensor_reshape_fold(CnOp *op, CnFold *fold) {
  if (cn_tensor_fold_splat_source(op, fold))
    return true;
  CnValue *source = cn_tensor_reshape_source(op);
  CnOp *inner = cn_tensor_defined_by(source, CN_TENSOR_OP_RESHAPE);
  if (inner && cn_tensor_reshape_source(inner) != source) {
    cn_op_set_operand(op, 0, cn_tensor_reshape_source(inner));
    return true;
  }
  CnType *type = cn_op_type(op);
  return cn_value_type(source) == type && cn_is_ranked(type) &&
         (cn_type_rank(type) <= 1 || lists_sizes_of(cn_tensor_reshape_shape(op), source)) &&
         cn_fold_to_value(fold, source);
}

static const CnReshapeOps reshape_ops = {CN_TENSOR_EXPAND_SHAPE, CN_TENSOR_COLLAPSE_SHAPE,
                                         CN_TENSOR_CAST};

bool cn_tensor_expand_shape_verify(CnOp *op) {
  return cn_verify_expand(op) && cn_tensor_verify_element_type(op, cn_op_operand(op, 0));
}

bool cn_tensor_collapse_shape_verify(CnOp *op) {
  return cn_verify_collapse(op) && cn_tensor_verify_element_type(op, cn_op_operand(op, 0));
}

bool cn_tensor_regroup_fold(CnOp *op, CnFold *fold) {
  return cn_fold_reshape(op, fold, &reshape_ops);
}

/* reshape(splat(x)) -> splat(x) and reshape(from_elements(xs)) -> from_elements(xs) */
static bool make_in_new_shape(CnOp *op, CnRewriter *rewriter) {
  CnOp *maker = cn_value_defining_op(cn_op_operand(op, 0));
  if (!(cn_tensor_is_splat(maker) || cn_tensor_is_from_elements(maker)) ||
      !cn_has_static_shape(cn_op_type(maker)) || !cn_has_static_shape(cn_op_type(op)))
    return false;
  cn_replace_op_with_op(rewriter, op,
                        cn_build(rewriter, (CnOpSpec){.def = cn_op_def(maker),
                                                      .operands = cn_op_operands(maker),
                                                      .result_types = cn_op_result_types(op)}));
  return true;
}

/* The type like `collapsed` that the groups of `op` make of `expanded`, or nullptr if a size
 * overflows. */
static CnType *collapse_type(const CnOp *op, const CnType *collapsed, CnI64s expanded) {
  CN_LOCAL_VEC(CnI64Vec, shape);
  cn_collapsed_shape(op, expanded, &shape);
  for (unsigned i = 0; i < shape.size; i++)
    if (shape.data[i] == CN_DYNAMIC &&
        !cn_count_dynamic(cn_group_sizes(expanded, cn_reshape_group(op, i))))
      return nullptr;
  return cn_with_shape(collapsed, cn_i64s_of(&shape));
}

/* Makes those of `sizes` static, also in `shape`, that are constant and split a size which `source`
 * knows. Returns whether there were any. */
static bool fix_output_sizes(const CnOp *op, CnI64s source, CnMixed *sizes, int64_t *shape) {
  bool changed = false;
  for (unsigned i = 0; i < source.size; i++) {
    CnDimGroup group = cn_reshape_group(op, i);
    for (unsigned dim = group.first; source.data[i] != CN_DYNAMIC && dim < group.end; dim++) {
      int64_t size;
      if (shape[dim] != CN_DYNAMIC || !cn_mixed_constant(sizes[dim], &size) || size < 0)
        continue;
      shape[dim] = size;
      sizes[dim] = cn_mixed_index(cn_op_context(op), size);
      changed = true;
    }
  }
  return changed;
}

/* expand(cast(x), constants) -> cast(expand(cast(x))) with static sizes */
static bool make_expansion_static(CnOp *op, CnRewriter *rewriter) {
  CnValue *source = cn_tensor_expand_shape_src(op);
  CnValue *sharper = cn_tensor_sharper_source(source);
  if (!sharper)
    return false;
  CnI64s old_shape = cn_type_shape(cn_op_type(op));
  CN_LOCAL_VEC(CnI64Vec, shape);
  CN_LOCAL_VEC(CnMixedVec, sizes);
  cn_vec_append(&shape, old_shape.data, old_shape.size);
  cn_expand_output_shape(op, &sizes);
  if (!fix_output_sizes(op, cn_tensor_shape_of(sharper), sizes.data, shape.data))
    return false;
  CnType *source_type = collapse_type(op, cn_value_type(source), cn_i64s_of(&shape));
  if (!source_type)
    return cn_decline(rewriter, "a size would overflow");
  CnValue *expanded =
      cn_build_expand(rewriter, &reshape_ops, cn_with_shape(cn_op_type(op), cn_i64s_of(&shape)),
                      cn_tensor_cast(rewriter, source_type, source),
                      cn_tensor_expand_shape_reassociation(op), CN_SPAN(CnMixedList, sizes));
  cn_replace_op_with_value(rewriter, op, cn_tensor_cast(rewriter, cn_op_type(op), expanded));
  return true;
}

const CnPattern cn_tensor_expand_shape_patterns[] = {
    CN_PATTERN(cn_compose_reshapes, .data = &reshape_ops), CN_PATTERN(make_expansion_static),
    CN_PATTERN(make_in_new_shape), CN_END_PATTERNS};

/* collapse(cast(x)) -> cast(collapse(x)) */
static bool collapse_before_cast(CnOp *op, CnRewriter *rewriter) {
  CnValue *source = cn_tensor_sharper_source(cn_tensor_collapse_shape_src(op));
  CnType *type = source ? collapse_type(op, cn_op_type(op), cn_tensor_shape_of(source)) : nullptr;
  if (!type)
    return false;
  cn_set_operand(rewriter, op, 0, source);
  cn_tensor_retype_result(rewriter, cn_op_value(op), type);
  return true;
}

const CnPattern cn_tensor_collapse_shape_patterns[] = {
    CN_PATTERN(cn_compose_reshapes, .data = &reshape_ops), CN_PATTERN(make_in_new_shape),
    CN_PATTERN(collapse_before_cast), CN_END_PATTERNS};
