/* The func dialect. */
#include <cairn/dialects/func.h>
#include <cairn/ir.h>
#include <cairn/rewriter.h>

bool cn_func_func_verify(CnOp *op) {
  return cn_op_body(op) || cn_symbol_visibility(op) != CN_PUBLIC ||
         cn_op_error(op, "has no body, so it must be private or nested");
}

/* Checks the `noun`s of `op` against those in the type of `function`. */
static bool check_types(CnOp *op, const char *noun, CnTypes actual, CnTypes wanted,
                        const CnOp *function) {
  const char *name = cn_func_func_sym_name(function).data;
  if (actual.size != wanted.size)
    return cn_op_error(op, "has %u %ss, but @%s needs %u", actual.size, noun, name, wanted.size);
  for (uint32_t i = 0; i < actual.size; i++)
    if (cn_type_at(actual, i) != cn_type_at(wanted, i))
      return cn_op_error(op, "%s #%u has type '%s', but @%s needs '%s'", noun, i,
                         cn_type_text(cn_type_at(actual, i)), name,
                         cn_type_text(cn_type_at(wanted, i)));
  return true;
}

bool cn_func_return_verify(CnOp *op) {
  CnOp *function = cn_op_parent(op);
  return check_types(op, "operand", cn_op_operand_types(op),
                     cn_function_type_results(cn_func_func_function_type(function)), function);
}

static CnOp *find_function(CnOp *user, CnAttr *name) {
  CnOp *function = cn_symbol_lookup(user, name);
  if (cn_func_is_func(function))
    return function;
  cn_op_error(user, "refers to %s, which is %s", cn_attr_text(name),
              function ? "no function" : "not defined");
  return nullptr;
}

static bool verify_callee(CnOp *op) {
  CnOp *callee = find_function(op, cn_func_call_callee_attr(op));
  CnType *type = callee ? cn_func_func_function_type(callee) : nullptr;
  return type &&
         check_types(op, "operand", cn_op_operand_types(op), cn_function_type_inputs(type),
                     callee) &&
         check_types(op, "result", cn_op_result_types(op), cn_function_type_results(type), callee);
}

const CnSymbolUserMethods cn_func_call_symbol_user = {verify_callee};

static bool verify_constant(CnOp *op) {
  CnOp *function = find_function(op, cn_func_constant_value_attr(op));
  CnType *type = function ? cn_func_func_function_type(function) : nullptr;
  return type &&
         (type == cn_op_type(op) || cn_op_error(op, "has type '%s', but the function has '%s'",
                                                cn_type_text(cn_op_type(op)), cn_type_text(type)));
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
