/* The ops that make a tensor from no other: empty, splat, from_elements and generate. */
#include "dialects/tensor/tensor.h"

bool cn_tensor_verify_dynamic_sizes(CnOp *op) {
  unsigned needed = cn_count_dynamic(cn_type_shape(cn_op_type(op)));
  unsigned given = cn_op_operand_count(op) - cn_tensor_is_splat(op);
  return given == needed || cn_op_error(op, "needs %u dynamic sizes for '%s', but has %u", needed,
                                        cn_type_text(cn_op_type(op)), given);
}

bool cn_tensor_verify_element_region(CnOp *op) {
  CnTypes arguments = cn_block_argument_types(cn_op_body(op));
  unsigned rank = cn_type_rank(cn_op_type(op));
  if (arguments.size != rank)
    return cn_op_error(op, "needs a region argument for each of %u dimensions, but has %u", rank,
                       arguments.size);
  CN_FOR_EACH_TYPE (type, arguments)
    if (!cn_is_index(type))
      return cn_op_error(op, "needs region argument #%u to be an index, but it is '%s'", type_index,
                         cn_type_text(type));
  CnType *yielded = cn_value_type(cn_tensor_yielded(op));
  CnType *element = cn_element_type(cn_op_type(op));
  return yielded == element || cn_op_error(op, "needs its region to yield '%s', but it yields '%s'",
                                           cn_type_text(element), cn_type_text(yielded));
}

/* empty(4) : tensor<?xT> -> cast(empty() : tensor<4xT>), and likewise for generate */
bool cn_tensor_make_sizes_static(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_INDEX_LIST(sizes);
  if (!cn_index_list_fold(cn_tensor_given_sizes(op), 0, &sizes))
    return false;
  cn_op_set_operands(op, cn_values_of(&sizes.dynamics));
  cn_tensor_retype_result(rewriter, cn_op_value(op),
                          cn_with_shape(cn_op_type(op), cn_i64s_of(&sizes.statics)));
  return true;
}

static bool is_number_of(const CnAttr *attr, const CnType *type) {
  return (cn_is_attr(attr, CN_ATTR_INTEGER) || cn_is_attr(attr, CN_ATTR_FLOAT)) &&
         cn_attr_type(attr) == type;
}

/* Whether dense elements of the scalar `type` can hold `attr`, which poison, for one, is not. */
static bool is_dense_element(const CnAttr *attr, const CnType *type) {
  if (!cn_is_complex(type) || !cn_is_attr(attr, CN_ATTR_ARRAY))
    return is_number_of(attr, type);
  CnAttrs parts = cn_array_attr_elements(attr);
  return parts.size == 2 && is_number_of(parts.data[0], cn_complex_type_element(type)) &&
         is_number_of(parts.data[1], cn_complex_type_element(type));
}

bool cn_tensor_from_elements_fold(CnOp *op, CnFold *fold) {
  CnType *element = cn_element_type(cn_op_type(op));
  CnAttrs elements = {fold->operands, cn_op_operand_count(op)};
  CN_FOR_EACH_ITEM (attr, elements)
    if (!is_dense_element(*attr, element))
      return false;
  return cn_is_scalar_type(element) &&
         cn_fold_to_attr(fold, cn_dense_from_attrs(cn_op_type(op), elements));
}

bool cn_tensor_splat_fold(CnOp *op, CnFold *fold) {
  CnType *type = cn_op_type(op);
  return is_number_of(fold->operands[0], cn_element_type(type)) && cn_is_elements_type(type) &&
         cn_fold_to_attr(fold, cn_splat_attr(type, fold->operands[0]));
}
