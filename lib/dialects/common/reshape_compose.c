/* Merging two reshapes into one. A reassociation is built here as the list of its groups' ends. */
#include "dialects/common/reshape.h"

#include <cairn/dialects/arith_utils.h>
#include <cairn/ir.h>

static CnValue *source_of(const CnOp *op) {
  return cn_op_operand(op, 0);
}

static CnI64s source_shape(const CnOp *op) {
  return cn_type_shape(cn_value_type(source_of(op)));
}

static CnI64s result_shape(const CnOp *op) {
  return cn_type_shape(cn_op_type(op));
}

/* The end of the shortest run of `shape` from `first` on that collapses to `size`, or of the
 * longest if it is to be `last`; 0 if there is none. */
static size_t end_of_run(CnI64s shape, size_t first, int64_t size, bool last) {
  for (size_t end = last ? shape.size : first + 1; first < end && end <= shape.size; end++) {
    CnI64s run = cn_i64s(shape.data + first, end - first);
    if (size == CN_DYNAMIC ? cn_count_dynamic(run) > 0 : cn_shape_product(run) == size)
      return end;
  }
  return 0;
}

/* Groups `expanded` into `collapsed`, closing each group as early as possible. */
static bool group_eagerly(CnI64s expanded, CnI64s collapsed, CnI64Vec *ends) {
  size_t first = 0;
  for (size_t i = 0; i < collapsed.size; i++) {
    bool previous_can_grow = i > 0 && collapsed.data[i - 1] == CN_DYNAMIC;
    size_t end;
    while (!(end = end_of_run(expanded, first, collapsed.data[i], i + 1 == collapsed.size))) {
      if (!previous_can_grow || ++first >= expanded.size)
        return false;
      cn_vec_last(ends)++;
    }
    cn_vec_push(ends, (int64_t)end);
    first = end;
  }
  return true;
}

static CnI64s reversed(CnI64s sizes, CnI64Vec *storage) {
  for (size_t i = sizes.size; i-- > 0;)
    cn_vec_push(storage, sizes.data[i]);
  return cn_i64s_of(storage);
}

/* Appends, shifted by `base`, the one grouping of `expanded` into `collapsed`. It is the only one
 * if grouping from the other side differs just in where sizes of 1 go. */
static bool find_grouping(CnI64s expanded, CnI64s collapsed, unsigned base, CnI64Vec *ends) {
  CN_LOCAL_VEC(CnI64Vec, forward);
  CN_LOCAL_VEC(CnI64Vec, backward);
  CN_LOCAL_VEC(CnI64Vec, from);
  CN_LOCAL_VEC(CnI64Vec, to);
  if (!group_eagerly(expanded, collapsed, &forward) ||
      !group_eagerly(reversed(expanded, &from), reversed(collapsed, &to), &backward))
    return false;
  for (size_t i = 0; i < forward.size; i++) {
    int64_t end = forward.data[i];
    int64_t other =
        (int64_t)expanded.size - (i + 1 < forward.size ? backward.data[forward.size - 2 - i] : 0);
    for (int64_t dim = CN_MIN(end, other); dim < CN_MAX(end, other); dim++)
      if (expanded.data[dim] != 1)
        return false;
    cn_vec_push(ends, base + end);
  }
  return true;
}

/* For expand(collapse(x)): groups the dimensions on the side of `wide` into those of `narrow`. */
static bool regroup(const CnOp *wide, CnI64s wide_shape, const CnOp *narrow, CnI64s narrow_shape,
                    CnI64Vec *ends) {
  if (!cn_reshape_group_count(wide))
    return find_grouping(wide_shape, narrow_shape, 0, ends);
  for (unsigned i = 0; i < cn_reshape_group_count(wide); i++) {
    CnDimGroup group = cn_reshape_group(wide, i);
    CnI64s to = cn_group_sizes(narrow_shape, cn_reshape_group(narrow, i));
    if (cn_count_dynamic(to) > 1 ||
        !find_grouping(cn_group_sizes(wide_shape, group), to, group.first, ends))
      return false;
  }
  return true;
}

/* For collapse(expand(x)): groups the groups of `fine` into those of `coarse`. */
static bool nest_groups(const CnOp *fine, const CnOp *coarse, CnI64Vec *ends) {
  unsigned next = 0;
  for (unsigned i = 0; i < cn_reshape_group_count(coarse); i++) {
    unsigned end = cn_reshape_group(coarse, i).end;
    while (cn_reshape_group(fine, next).end < end)
      next++;
    if (cn_reshape_group(fine, next++).end != end)
      return false;
    cn_vec_push(ends, next);
  }
  return true;
}

/* For two reshapes of one kind: each group of `coarse` takes in the groups of `fine`. */
static void chain_groups(const CnOp *fine, const CnOp *coarse, CnI64Vec *ends) {
  for (unsigned i = 0; i < cn_reshape_group_count(coarse); i++)
    cn_vec_push(ends, cn_reshape_group(fine, cn_reshape_group(coarse, i).end - 1).end);
}

static CnMixed build_product(CnBuilder *builder, const CnMixed *sizes, CnDimGroup group) {
  uint64_t factor = 1;
  CnValue *product = nullptr;
  for (unsigned i = group.first; i < group.end; i++) {
    int64_t constant;
    if (cn_mixed_constant(sizes[i], &constant))
      factor *= (uint64_t)constant;
    else
      product = product ? cn_arith_muli(builder, product, sizes[i].value) : sizes[i].value;
  }
  if (!product)
    return cn_mixed_index(builder->context, (int64_t)factor);
  if (factor != 1)
    product = cn_arith_muli(builder, product, cn_arith_index(builder, (int64_t)factor));
  return cn_mixed_value(product);
}

/* Appends the sizes of the result of `op`, which is an expand or the collapse of one. */
static void build_result_sizes(CnBuilder *builder, const CnReshapeOps *ops, const CnOp *op,
                               CnMixedVec *sizes) {
  if (cn_op_is(op, ops->expand)) {
    cn_expand_output_shape(op, sizes);
    return;
  }
  CN_LOCAL_VEC(CnMixedVec, expanded);
  cn_expand_output_shape(cn_value_defining_op(source_of(op)), &expanded);
  for (unsigned i = 0; i < cn_reshape_group_count(op); i++)
    cn_vec_push(sizes, build_product(builder, expanded.data, cn_reshape_group(op, i)));
}

static CnValue *build_composed(CnBuilder *builder, const CnReshapeOps *ops, const CnOp *op,
                               CnValue *source, CnI64s ends) {
  CnType *type = cn_op_type(op);
  unsigned source_rank = cn_type_rank(cn_value_type(source));
  if (source_rank == cn_type_rank(type))
    return cn_op_value(
        cn_build(builder, (CnOpSpec){.def = cn_class_def(builder->context, ops->cast),
                                     .operands = CN_VALUES(source),
                                     .result_types = CN_TYPES(type)}));
  CnAttr *reassociation = cn_reassociation_attr(builder->context, ends);
  if (source_rank > cn_type_rank(type))
    return cn_build_collapse(builder, ops, type, source, reassociation);
  CN_LOCAL_VEC(CnMixedVec, sizes);
  build_result_sizes(builder, ops, op, &sizes);
  return cn_build_expand(builder, ops, type, source, reassociation, CN_SPAN(CnMixedList, sizes));
}

static bool compose_groups(const CnReshapeOps *ops, const CnOp *op, const CnOp *inner,
                           CnI64Vec *ends) {
  CnI64s from = source_shape(inner);
  CnI64s to = result_shape(op);
  const CnOp *wide = from.size > to.size ? inner : op;
  const CnOp *narrow = wide == op ? inner : op;
  if (cn_op_def(op) == cn_op_def(inner)) {
    chain_groups(wide, narrow, ends);
    return true;
  }
  if (cn_op_is(op, ops->collapse))
    return cn_value_type(source_of(inner)) != cn_op_type(op) && nest_groups(wide, narrow, ends);
  return from.size != to.size &&
         (wide == op ? regroup(op, to, inner, from, ends) : regroup(inner, from, op, to, ends));
}

static bool has_layout(const CnValue *value) {
  CnType *type = cn_value_type(value);
  return cn_is_memref(type) && !cn_memref_has_identity_layout(type);
}

bool cn_compose_reshapes(CnOp *op, CnRewriter *rewriter) {
  const CnReshapeOps *ops = rewriter->pattern->data;
  CnOp *inner = cn_value_defining_op(source_of(op));
  if (inner == op || !(cn_op_is(inner, ops->expand) || cn_op_is(inner, ops->collapse)))
    return false;
  if (has_layout(source_of(inner)) || has_layout(source_of(op)) || has_layout(cn_op_value(op)))
    return cn_decline(rewriter, "a memref has a layout");
  CN_LOCAL_VEC(CnI64Vec, ends);
  if (!compose_groups(ops, op, inner, &ends))
    return cn_decline(rewriter, "no one grouping does the work of both");
  cn_replace_op_with_value(rewriter, op,
                           build_composed(rewriter, ops, op, source_of(inner), cn_i64s_of(&ends)));
  return true;
}
