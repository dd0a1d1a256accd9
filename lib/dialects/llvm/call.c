/* What call, invoke and call_intrinsic mean. Each has the callee's operands as its first group. */
#include "dialects/llvm/llvm.h"

static CnOperandRange arguments(CnOp *op) {
  CnOperandRange all = cn_op_operand_group(op, 0);
  return cn_op_attr(op, "callee") ? all : cn_operand_range_slice(all, 1, all.size - 1);
}

const CnCallMethods cn_llvm_call_methods = {.arguments = arguments};

static bool check_bundles(CnOp *op) {
  CnAttr *tags = cn_op_attr(op, "op_bundle_tags");
  CnAttrs names = tags ? cn_array_attr_elements(tags) : (CnAttrs){};
  CN_FOR_EACH_ITEM (name, names)
    if (!cn_is_attr(*name, CN_ATTR_STRING))
      return cn_op_error(op, "needs strings as the tags of its operand bundles");
  return names.size == cn_dense_array_size(cn_op_attr(op, "op_bundle_sizes")) ||
         cn_op_error(op, "needs one tag for each operand bundle");
}

static bool check_attr_count(CnOp *op, const char *name, size_t count) {
  CnAttr *array = cn_op_attr(op, name);
  return !array || cn_array_attr_elements(array).size == count ||
         cn_op_error(op, "needs %zu entries in '%s'", count, name);
}

/* A variadic callee takes more arguments than its type lists. */
static bool check_signature(CnOp *op, CnType *type) {
  CnTypes given = cn_values_types(cn_operand_range_values(arguments(op)));
  CnTypes wanted = cn_llvm_function_inputs(type);
  if (cn_llvm_func_type_var_arg(type) && given.size > wanted.size)
    given = cn_types_slice(given, 0, wanted.size);
  return (cn_types_equal(given, wanted) &&
          cn_types_equal(cn_op_result_types(op),
                         cn_function_type_results(cn_llvm_func_type_signature(type)))) ||
         cn_op_error(op, "has operands or results that do not suit the callee's type '%s'",
                     cn_type_text(type));
}

static bool check_callee(CnOp *op) {
  CnValues operands = cn_operand_range_values(cn_op_operand_group(op, 0));
  if (!cn_op_attr(op, "callee") &&
      (!operands.size || !cn_llvm_is_ptr_type(cn_value_type(cn_value_at(operands, 0)))))
    return cn_op_error(op, "needs a 'callee', or a pointer as its first operand");
  CnType *variadic = cn_stored_type(cn_op_attr(op, "var_callee_type"));
  if (variadic && !cn_llvm_func_type_var_arg(variadic))
    return cn_op_error(op, "has a 'vararg' type that is not variadic");
  if (cn_llvm_is_invoke(op) &&
      !cn_llvm_is_landingpad(cn_block_first_op(cn_llvm_invoke_unwind_dest(op))))
    return cn_op_error(op, "must unwind to a block that starts with llvm.landingpad");
  return !variadic || check_signature(op, variadic);
}

bool cn_llvm_verify_call(CnOp *op) {
  bool is_intrinsic = cn_llvm_is_call_intrinsic(op);
  if (is_intrinsic && !cn_str_starts_with(cn_llvm_call_intrinsic_intrin(op), "llvm."))
    return cn_op_error(op, "needs a name that starts with 'llvm.'");
  return (is_intrinsic || check_callee(op)) && check_bundles(op) &&
         check_attr_count(op, "arg_attrs",
                          (is_intrinsic ? cn_op_operand_group(op, 0) : arguments(op)).size) &&
         check_attr_count(op, "res_attrs", cn_op_result_count(op));
}

static bool verify_callee(CnOp *op) {
  CnAttr *name = cn_op_attr(op, "callee");
  if (!name)
    return true;
  CnOp *callee = cn_symbol_lookup(op, name);
  if (!cn_llvm_is_func(callee))
    return cn_op_error(op, "refers to %s, which is %s", cn_attr_text(name),
                       callee ? "no llvm.func" : "not defined");
  CnType *type = cn_llvm_func_function_type(callee);
  if (cn_llvm_func_type_var_arg(type) && !cn_op_attr(op, "var_callee_type"))
    return cn_op_error(op, "calls a variadic function, so it needs 'vararg(%s)'",
                       cn_type_text(type));
  return check_signature(op, type);
}

const CnSymbolUserMethods cn_llvm_callee_user = {verify_callee};
