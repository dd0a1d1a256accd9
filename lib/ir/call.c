/* Calls, callables and functions, with the interfaces' defaults filled in. */
#include <cairn/attr.h>
#include <cairn/call.h>
#include <cairn/diagnostic.h>
#include <cairn/region.h>
#include <cairn/symbol.h>
#include <cairn/type.h>

CnAttr *cn_call_callee(CnOp *call) {
  const CnCallMethods *methods = cn_op_interface(call, &cn_call_interface);
  CnAttr *callee = methods->callee ? methods->callee(call) : cn_op_attr(call, "callee");
  return cn_is_attr(callee, CN_ATTR_SYMBOL_REF) ? callee : nullptr;
}

CnOperandRange cn_call_arguments(CnOp *call) {
  const CnCallMethods *methods = cn_op_interface(call, &cn_call_interface);
  if (methods->arguments)
    return methods->arguments(call);
  CnOperandRange all = cn_op_operand_range(call);
  return cn_call_callee(call) || !all.size ? all : cn_operand_range_slice(all, 1, all.size - 1);
}

CnOp *cn_call_resolve(CnOp *call) {
  CnAttr *callee = cn_call_callee(call);
  CnOp *target = nullptr;
  if (callee)
    target = cn_symbol_lookup(call, callee);
  else if (cn_op_operand_count(call))
    target = cn_value_defining_op(cn_op_operand(call, 0));
  return cn_op_interface(target, &cn_callable_interface) ? target : nullptr;
}

CnType *cn_callable_signature(CnOp *callable) {
  const CnCallableMethods *methods = cn_op_interface(callable, &cn_callable_interface);
  if (methods->signature)
    return methods->signature(callable);
  CnAttr *attr = cn_op_attr(callable, "function_type");
  CnType *type = cn_is_attr(attr, CN_ATTR_TYPE) ? cn_type_attr_value(attr) : nullptr;
  return cn_is_function_type(type) ? type : nullptr;
}

CnRegion *cn_callable_body(CnOp *callable) {
  return cn_op_region_count(callable) && cn_op_body(callable) ? cn_op_region(callable, 0) : nullptr;
}

void cn_function_set_signature(CnOp *function, CnType *signature) {
  const CnFunctionMethods *methods = cn_op_interface(function, &cn_function_interface);
  CnType *type =
      methods->type_for_signature ? methods->type_for_signature(function, signature) : signature;
  cn_op_set_attr(function, "function_type", cn_type_attr(type));
}

static CnAttr *dictionary_at(const CnAttr *array, unsigned index) {
  CnAttr *dictionary = array ? cn_array_attr_elements(array).data[index] : nullptr;
  return cn_dictionary_entries(dictionary).size ? dictionary : nullptr;
}

CnAttr *cn_function_argument_attrs(const CnOp *function, unsigned index) {
  return dictionary_at(cn_op_attr(function, "arg_attrs"), index);
}

CnAttr *cn_function_result_attrs(const CnOp *function, unsigned index) {
  return dictionary_at(cn_op_attr(function, "res_attrs"), index);
}

/* Checks the `noun`s of `op` against those in the type of `function`. */
static bool check_types(CnOp *op, const char *noun, CnTypes actual, CnTypes wanted,
                        const CnOp *function) {
  const char *name = cn_string_attr_value(cn_symbol_name(function)).data;
  if (actual.size != wanted.size)
    return cn_op_error(op, "has %u %ss, but @%s needs %u", actual.size, noun, name, wanted.size);
  for (uint32_t i = 0; i < actual.size; i++)
    if (cn_type_at(actual, i) != cn_type_at(wanted, i))
      return cn_op_error(op, "%s #%u has type '%s', but @%s needs '%s'", noun, i,
                         cn_type_text(cn_type_at(actual, i)), name,
                         cn_type_text(cn_type_at(wanted, i)));
  return true;
}

bool cn_verify_return(CnOp *op) {
  CnOp *function = cn_op_parent(op);
  return check_types(op, "operand", cn_op_operand_types(op),
                     cn_function_type_results(cn_callable_signature(function)), function);
}

bool cn_verify_call(CnOp *call, const CnOpClass *callee_class) {
  CnAttr *name = cn_call_callee(call);
  CnOp *callee = cn_symbol_lookup(call, name);
  if (!cn_op_is(callee, callee_class))
    return cn_op_error(call, "refers to %s, which is %s", cn_attr_text(name),
                       callee ? "no function that it can call" : "not defined");
  CnType *type = cn_callable_signature(callee);
  CnTypes arguments = cn_values_types(cn_operand_range_values(cn_call_arguments(call)));
  return check_types(call, "operand", arguments, cn_function_type_inputs(type), callee) &&
         check_types(call, "result", cn_op_result_types(call), cn_function_type_results(type),
                     callee);
}
