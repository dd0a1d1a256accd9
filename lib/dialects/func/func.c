/* The func dialect. */
#include <cairn/dialects/func.h>
#include <cairn/ir.h>
#include <cairn/rewriter.h>

bool cn_func_func_verify(CnOp *op) {
  return cn_op_body(op) || cn_symbol_visibility(op) != CN_PUBLIC ||
         cn_op_error(op, "has no body, so it must be private or nested");
}

bool cn_func_return_verify(CnOp *op) {
  return cn_verify_return(op);
}

static bool verify_callee(CnOp *op) {
  return cn_verify_call(op, CN_FUNC_FUNC);
}

const CnSymbolUserMethods cn_func_call_symbol_user = {verify_callee};

static bool verify_constant(CnOp *op) {
  CnAttr *name = cn_func_constant_value_attr(op);
  CnOp *function = cn_symbol_lookup(op, name);
  if (!cn_func_is_func(function))
    return cn_op_error(op, "refers to %s, which is %s", cn_attr_text(name),
                       function ? "no function" : "not defined");
  CnType *type = cn_func_func_function_type(function);
  return type == cn_op_type(op) || cn_op_error(op, "has type '%s', but the function has '%s'",
                                               cn_type_text(cn_op_type(op)), cn_type_text(type));
}

const CnSymbolUserMethods cn_func_constant_symbol_user = {verify_constant};
const CnAsmMethods cn_func_constant_asm = {.result_name = "f"};

CnOp *cn_func_materialize_constant(CnBuilder *builder, CnAttr *value, CnType *type) {
  return cn_is_flat_symbol_ref(value) && cn_is_function_type(type)
             ? cn_func_build_constant(builder, type, value)
             : nullptr;
}

/* A call of a constant -> a direct call */
bool cn_func_call_indirect_canonicalize(CnOp *op, CnRewriter *rewriter) {
  CnAttr *callee = cn_value_constant(cn_func_call_indirect_callee(op));
  if (!cn_is_flat_symbol_ref(callee))
    return false;
  CnOp *call = cn_func_build_call(rewriter, cn_op_result_types(op), callee,
                                  cn_func_call_indirect_callee_operands(op));
  cn_func_call_set_arg_attrs(call, cn_func_call_indirect_arg_attrs_attr(op));
  cn_func_call_set_res_attrs(call, cn_func_call_indirect_res_attrs_attr(op));
  cn_replace_op_with_op(rewriter, op, call);
  return true;
}
