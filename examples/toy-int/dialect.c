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
  return cn_verify_return(op);
}

/* This is no plain verifier, since those run in parallel and may not look at other functions. */
static bool verify_callee(CnOp *op) {
  return cn_verify_call(op, TOY_FUNC);
}

const CnSymbolUserMethods toy_call_symbol_user = {.verify_uses = verify_callee};
