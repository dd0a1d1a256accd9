/* Arithmetic on constant scalars, which the constant expressions of LLVM mostly lack. */
#include "llvm/export/writer.h"

#include <cairn/dialects/arith_utils.h>

static CnArithOp integer_kind(const CnOp *op) {
  static const struct {
    CnLlvmOp op;
    CnArithOp kind;
  } kinds[] = {{CN_LLVM_OP_ADD, CN_ARITH_OP_ADDI},   {CN_LLVM_OP_SUB, CN_ARITH_OP_SUBI},
               {CN_LLVM_OP_MUL, CN_ARITH_OP_MULI},   {CN_LLVM_OP_UDIV, CN_ARITH_OP_DIVUI},
               {CN_LLVM_OP_SDIV, CN_ARITH_OP_DIVSI}, {CN_LLVM_OP_UREM, CN_ARITH_OP_REMUI},
               {CN_LLVM_OP_SREM, CN_ARITH_OP_REMSI}, {CN_LLVM_OP_SHL, CN_ARITH_OP_SHLI},
               {CN_LLVM_OP_LSHR, CN_ARITH_OP_SHRUI}, {CN_LLVM_OP_ASHR, CN_ARITH_OP_SHRSI},
               {CN_LLVM_OP_AND, CN_ARITH_OP_ANDI},   {CN_LLVM_OP_OR, CN_ARITH_OP_ORI},
               {CN_LLVM_OP_XOR, CN_ARITH_OP_XORI}};
  for (size_t i = 0; i < CN_COUNT_OF(kinds); i++)
    if (cn_op_index_in(op, &cn_llvm_dialect) == kinds[i].op)
      return kinds[i].kind;
  return CN_ARITH_OP_NONE;
}

static CnAttr *compute_on_integers(const CnOp *op, CnInt a, CnInt b, CnArena *scratch) {
  CnType *type = cn_op_type(op);
  bool is_signed = cn_llvm_is_sext(op) || cn_llvm_is_sitofp(op);
  switch (cn_op_index_in(op, &cn_llvm_dialect)) {
  case CN_LLVM_OP_SEXT:
  case CN_LLVM_OP_ZEXT:
  case CN_LLVM_OP_TRUNC:
    return cn_integer_attr(type, cn_int_resize(scratch, a, cn_type_width(type), is_signed));
  case CN_LLVM_OP_SITOFP:
  case CN_LLVM_OP_UITOFP:
    return cn_float_attr(type, cn_float_from_int(cn_type_float_format(type), a, is_signed,
                                                 CN_ROUND_NEAREST_EVEN, nullptr));
  case CN_LLVM_OP_ICMP: /* Both dialects number these predicates alike. */
    return cn_bool_attr(
        cn_op_context(op),
        cn_arith_compare_ints((CnArithCmpiPredicate)cn_llvm_icmp_predicate(op), a, b));
  default:
    if (integer_kind(op) == CN_ARITH_OP_NONE)
      return nullptr;
    return cn_arith_compute(integer_kind(op), a, b, scratch, &a) == CN_EVAL_OK
               ? cn_integer_attr(type, a)
               : cn_llvm_poison_attr(cn_op_context(op));
  }
}

static CnAttr *compute_on_floats(const CnOp *op, CnFloat a, CnFloat b, CnArena *scratch) {
  CnType *type = cn_op_type(op);
  switch (cn_op_index_in(op, &cn_llvm_dialect)) {
  case CN_LLVM_OP_FADD:
    return cn_float_attr(type, cn_float_add(a, b));
  case CN_LLVM_OP_FSUB:
    return cn_float_attr(type, cn_float_sub(a, b));
  case CN_LLVM_OP_FMUL:
    return cn_float_attr(type, cn_float_mul(a, b));
  case CN_LLVM_OP_FDIV:
    return cn_float_attr(type, cn_float_div(a, b));
  case CN_LLVM_OP_FREM:
    return cn_float_attr(type, cn_float_mod(a, b));
  case CN_LLVM_OP_FNEG:
    return cn_float_attr(type, cn_float_neg(a));
  case CN_LLVM_OP_FPEXT:
  case CN_LLVM_OP_FPTRUNC:
    return cn_float_attr(
        type, cn_float_convert(a, cn_type_float_format(type), CN_ROUND_NEAREST_EVEN, nullptr));
  case CN_LLVM_OP_FPTOSI:
  case CN_LLVM_OP_FPTOUI:
    return cn_integer_attr(type,
                           cn_float_to_int(scratch, a, cn_type_width(type), cn_llvm_is_fptosi(op),
                                           CN_ROUND_TOWARD_ZERO, nullptr));
  default:
    return nullptr;
  }
}

CnAttr *cn_ir_compute(const CnOp *op, CnIrConstant first, CnIrConstant last, CnArena *scratch) {
  CnScalar a, b;
  if (!cn_is_integer_or_float(cn_op_type(op)) || !cn_ir_number(first, scratch, &a) ||
      !cn_ir_number(last, scratch, &b) || first.type != last.type)
    return nullptr;
  return cn_is_float(first.type) ? compute_on_floats(op, a.real, b.real, scratch)
                                 : compute_on_integers(op, a.integer, b.integer, scratch);
}
