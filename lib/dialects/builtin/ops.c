/* The verifiers and folds of the builtin dialect's ops. */
#include <cairn/dialects/builtin.h>

bool cn_builtin_module_verify(CnOp *op) {
  CN_FOR_EACH_ITEM (attr, cn_dictionary_entries(cn_op_discardable(op))) {
    CnStr name = cn_string_attr_value(attr->name);
    if (!memchr(name.data, '.', name.size))
      return cn_op_error(op, "can only contain attributes with dialect-prefixed names, found: '%s'",
                         name.data);
  }
  return true;
}

bool cn_builtin_unrealized_conversion_cast_verify(CnOp *op) {
  return cn_op_result_count(op) || cn_op_error(op, "expected at least one result, found none");
}

/* cast(x) -> x and cast(cast(x)) -> x, where x already has the types of the results */
bool cn_builtin_unrealized_conversion_cast_fold(CnOp *op, CnFold *fold) {
  CnValues inputs = cn_op_operands(op);
  if (cn_types_equal(cn_values_types(inputs), cn_op_result_types(op)))
    return cn_fold_to_values(fold, inputs);
  CnOp *inner = cn_value_defining_op(cn_optional_value(inputs));
  if (!cn_builtin_is_unrealized_conversion_cast(inner) ||
      !cn_values_equal(cn_op_results(inner), inputs) ||
      !cn_types_equal(cn_op_operand_types(inner), cn_op_result_types(op)))
    return false;
  return cn_fold_to_values(fold, cn_op_operands(inner));
}
