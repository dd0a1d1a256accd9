/* Reading, building, verifying and folding expand_shape and collapse_shape ops. */
#include "dialects/common/reshape.h"

#include <cairn/ir.h>

enum { REASSOCIATION_SLOT, OUTPUT_SHAPE_SLOT };

static CnType *source_type(const CnOp *op) {
  return cn_value_type(cn_op_operand(op, 0));
}

static CnAttrs groups_of(const CnOp *op) {
  return cn_array_attr_elements(cn_op_slot(op, REASSOCIATION_SLOT));
}

static CnI64s static_output_shape(const CnOp *op) {
  return cn_i64_array_values(cn_op_slot(op, OUTPUT_SHAPE_SLOT));
}

unsigned cn_reshape_group_count(const CnOp *op) {
  return (unsigned)groups_of(op).size;
}

CnDimGroup cn_reshape_group(const CnOp *op, unsigned index) {
  CnAttrs dims = cn_array_attr_elements(groups_of(op).data[index]);
  unsigned first = (unsigned)cn_int_attr_value(dims.data[0]);
  return (CnDimGroup){first, first + (unsigned)dims.size};
}

CnI64s cn_group_sizes(CnI64s shape, CnDimGroup group) {
  return cn_i64s(shape.data + group.first, group.end - group.first);
}

CnAttr *cn_reassociation_attr(CnContext *context, CnI64s ends) {
  CN_LOCAL_VEC(CnAttrVec, groups);
  CN_LOCAL_VEC(CnAttrVec, dims);
  int64_t dim = 0;
  CN_FOR_EACH_ITEM (end, ends) {
    for (dims.size = 0; dim < *end; dim++)
      cn_vec_push(&dims, cn_i64_attr(context, dim));
    cn_vec_push(&groups, cn_array_attr(context, CN_SPAN(CnAttrs, dims)));
  }
  return cn_array_attr(context, CN_SPAN(CnAttrs, groups));
}

void cn_collapsed_shape(const CnOp *op, CnI64s expanded, CnI64Vec *collapsed) {
  for (unsigned i = 0; i < cn_reshape_group_count(op); i++)
    cn_vec_push(collapsed, cn_shape_product(cn_group_sizes(expanded, cn_reshape_group(op, i))));
}

void cn_expand_output_shape(const CnOp *op, CnMixedVec *sizes) {
  cn_mixed_join(cn_op_context(op), static_output_shape(op), cn_values_drop(cn_op_operands(op), 1),
                sizes);
}

static CnValue *build(CnBuilder *builder, const CnOpClass *op_class, CnType *type,
                      CnValues operands, CnAttr *const *attrs) {
  return cn_op_value(cn_build(builder, (CnOpSpec){.def = cn_class_def(builder->context, op_class),
                                                  .operands = operands,
                                                  .result_types = CN_TYPES(type),
                                                  .inherent = attrs}));
}

CnValue *cn_build_expand(CnBuilder *builder, const CnReshapeOps *ops, CnType *type, CnValue *source,
                         CnAttr *reassociation, CnMixedList sizes) {
  CN_LOCAL_VEC(CnI64Vec, statics);
  CN_LOCAL_VEC(CnValueVec, operands);
  cn_vec_push(&operands, source);
  cn_mixed_split(sizes, &statics, &operands);
  CnAttr *attrs[] = {reassociation, cn_i64_array_attr(builder->context, cn_i64s_of(&statics))};
  return build(builder, ops->expand, type, cn_values_of(&operands), attrs);
}

CnValue *cn_build_collapse(CnBuilder *builder, const CnReshapeOps *ops, CnType *type,
                           CnValue *source, CnAttr *reassociation) {
  return build(builder, ops->collapse, type, CN_VALUES(source), &reassociation);
}

/* With no group at all, the expanded dimensions are in none. */
static bool verify_groups(CnOp *op, unsigned expanded_rank) {
  CnAttrs groups = groups_of(op);
  int64_t next = 0;
  for (size_t i = 0; i < groups.size; i++) {
    CnAttrs dims = cn_array_attr_elements(groups.data[i]);
    if (!dims.size)
      return cn_op_error(op, "needs a dimension in each group, but group #%zu is empty", i);
    CN_FOR_EACH_ITEM (dim, dims)
      if (cn_int_attr_value(*dim) != next++)
        return cn_op_error(op, "needs dimension %lld next in group #%zu, but has %lld",
                           (long long)next - 1, i, (long long)cn_int_attr_value(*dim));
  }
  return !groups.size || next == expanded_rank ||
         cn_op_error(op, "needs groups that cover %u dimensions, but they cover %lld",
                     expanded_rank, (long long)next);
}

static bool verify_group_size(CnOp *op, unsigned index, CnI64s expanded, int64_t collapsed) {
  CnI64s sizes = cn_group_sizes(expanded, cn_reshape_group(op, index));
  int64_t product = cn_shape_product(sizes);
  if (product == CN_DYNAMIC && !cn_count_dynamic(sizes))
    return cn_op_error(op, "has sizes in group #%u whose product overflows", index);
  if (product == collapsed)
    return true;
  if (product == CN_DYNAMIC)
    return cn_op_error(op, "needs collapsed dimension %u to be dynamic, like its group", index);
  return cn_op_error(op, "needs collapsed dimension %u to have the size %lld of its group", index,
                     (long long)product);
}

static bool verify_shapes(CnOp *op, CnType *expanded_type, CnType *collapsed_type) {
  if (!cn_is_ranked(expanded_type) || !cn_is_ranked(collapsed_type))
    return cn_op_error(op, "needs a ranked source and result");
  CnI64s expanded = cn_type_shape(expanded_type);
  CnI64s collapsed = cn_type_shape(collapsed_type);
  if (expanded.size < collapsed.size)
    return cn_op_error(op, "needs the expanded type '%s' to have at least the rank of '%s'",
                       cn_type_text(expanded_type), cn_type_text(collapsed_type));
  if (cn_reshape_group_count(op) != collapsed.size)
    return cn_op_error(op, "needs a group for each of %zu collapsed dimensions, but has %u",
                       collapsed.size, cn_reshape_group_count(op));
  if (!verify_groups(op, (unsigned)expanded.size))
    return false;
  for (unsigned i = 0; i < collapsed.size; i++)
    if (!verify_group_size(op, i, expanded, collapsed.data[i]))
      return false;
  int64_t count = cn_shape_product(expanded);
  return collapsed.size || count == 1 || cn_count_dynamic(expanded) ||
         cn_op_error(op, "needs '%s' to have one element, like a type of rank 0",
                     cn_type_text(expanded_type));
}

bool cn_verify_expand(CnOp *op) {
  if (!verify_shapes(op, cn_op_type(op), source_type(op)))
    return false;
  CnI64s sizes = static_output_shape(op);
  unsigned given = cn_op_operand_count(op) - 1;
  if (cn_count_dynamic(sizes) != given)
    return cn_op_error(op, "has %u dynamic output sizes, but %u operands for them",
                       cn_count_dynamic(sizes), given);
  return cn_shapes_compatible(sizes, cn_type_shape(cn_op_type(op))) ||
         cn_op_error(op, "has an output shape that does not fit '%s'",
                     cn_type_text(cn_op_type(op)));
}

bool cn_verify_collapse(CnOp *op) {
  return verify_shapes(op, source_type(op), cn_op_type(op));
}

/* Whether the sizes that `op` yields must be those that `inner` took, given that the types agree.
 * Two dynamic sizes that were merged could be split differently. */
static bool restores_sizes(const CnOp *op, const CnOp *inner, const CnReshapeOps *ops) {
  CnI64s shape = cn_type_shape(cn_op_type(op));
  if (cn_count_dynamic(shape) < 2)
    return true;
  if (cn_op_slot(op, REASSOCIATION_SLOT) != cn_op_slot(inner, REASSOCIATION_SLOT))
    return false;
  for (unsigned i = 0; cn_op_is(op, ops->expand) && i < cn_reshape_group_count(op); i++)
    if (cn_count_dynamic(cn_group_sizes(shape, cn_reshape_group(op, i))) > 1)
      return false;
  return true;
}

bool cn_fold_reshape(CnOp *op, CnFold *fold, const CnReshapeOps *ops) {
  CnType *type = cn_op_type(op);
  CnValue *source = cn_op_operand(op, 0);
  if (cn_value_type(source) == type)
    return cn_fold_to_value(fold, source);
  if (cn_is_attr(fold->operands[0], CN_ATTR_DENSE_ELEMENTS) && cn_is_elements_type(type))
    return cn_fold_to_attr(fold, cn_dense_reshape(fold->operands[0], type));
  CnOp *inner = cn_value_defining_op(source);
  return cn_op_is(inner, cn_op_is(op, ops->expand) ? ops->collapse : ops->expand) &&
         source_type(inner) == type && restores_sizes(op, inner, ops) &&
         cn_fold_to_value(fold, cn_op_operand(inner, 0));
}
