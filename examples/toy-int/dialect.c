/* What ToyInt.td cannot say of the type and the ops. */
#include "ToyInt.td.h"

#include <cairn/ir.h>
#include <cairn/limits.h>

#include <inttypes.h>

bool toy_int_type_verify(CnContext *context, CnLoc loc, CnAttrs parameters) {
  int64_t width = cn_int_attr_value(parameters.data[0]);
  if (width < 1 || width > CN_MAX_INTEGER_WIDTH)
    return cn_error(context, loc, "expected a width from 1 to %d, found %" PRId64,
                    CN_MAX_INTEGER_WIDTH, width);
  return true;
}

/* 7 : i32 is a !toy.int<32>. This runs before the op is verified, so it may trust nothing. */
static bool infer_const_type(CnOp *op, CnTypeVec *types) {
  CnAttr *value = toy_const_value_attr(op);
  CnType *type = cn_is_attr(value, CN_ATTR_INTEGER) ? cn_attr_type(value) : nullptr;
  if (!cn_is_signless(type) || !cn_type_width(type))
    return cn_op_error(op, "needs a signless integer of at least one bit");
  cn_vec_push(types, toy_int_type(cn_op_context(op), cn_type_width(type)));
  return true;
}

const CnInferTypeMethods toy_const_infer_type = {.infer = infer_const_type};

bool toy_add_verify(CnOp *op) {
  return toy_add_inputs(op).size > 0 || cn_op_error(op, "needs at least one input");
}

bool toy_ret_verify(CnOp *op) {
  CnOp *function = cn_op_parent(op);
  CnType *signature = toy_func_function_type(function);
  if (!cn_types_equal(cn_op_operand_types(op), cn_function_type_results(signature)))
    return cn_op_error(op, "does not return the results of @%s, which has type '%s'",
                       toy_func_sym_name(function).data, cn_type_text(signature));
  return true;
}

/* This is no plain verifier, since those run in parallel and may not look at other functions. */
static bool verify_callee(CnOp *op) {
  CnOp *callee = cn_call_resolve(op);
  if (!toy_is_func(callee))
    return cn_op_error(op, "calls %s, which is no toy.func", cn_attr_text(cn_call_callee(op)));
  CnType *expected = toy_func_function_type(callee);
  CnType *found =
      cn_function_type(cn_op_context(op), cn_op_operand_types(op), cn_op_result_types(op));
  if (found != expected)
    return cn_op_error(op, "has type '%s', but its callee has '%s'", cn_type_text(found),
                       cn_type_text(expected));
  return true;
}

const CnSymbolUserMethods toy_call_symbol_user = {.verify_uses = verify_callee};
