/* Shorthands for building arith ops. */
#include "dialects/arith/arith.h"

CnValue *cn_arith_constant_of(CnBuilder *builder, CnAttr *value) {
  return cn_arith_constant(builder, value);
}

CnValue *cn_arith_index(CnBuilder *builder, int64_t value) {
  return cn_arith_constant(builder, cn_index_attr(builder->context, value));
}

static CnAttr *spread(CnType *type, CnAttr *scalar) {
  if (!cn_is_shaped(type))
    return scalar;
  return cn_is_elements_type(type) ? cn_splat_attr(type, scalar) : nullptr;
}

CnAttr *cn_arith_number_attr(CnType *type, int64_t value) {
  CnType *element = cn_element_type(type);
  return spread(type, cn_is_float(element) ? cn_double_attr(element, (double)value)
                                           : cn_int_attr(element, value));
}

CnValue *cn_arith_real(CnBuilder *builder, CnType *type, double value) {
  return cn_arith_constant(builder, spread(type, cn_double_attr(cn_element_type(type), value)));
}

CnValue *cn_arith_bits_of(CnBuilder *builder, CnValue *value) {
  CnType *bits = cn_int_type(builder->context, cn_arith_width(value));
  return cn_arith_bitcast(builder, cn_with_element_type(cn_value_type(value), bits), value);
}

CnValue *cn_arith_number(CnBuilder *builder, CnType *type, int64_t value) {
  return cn_arith_constant(builder, cn_arith_number_attr(type, value));
}

CnValue *cn_arith_materialize_mixed(CnBuilder *builder, CnMixed mixed) {
  return mixed.value ? mixed.value : cn_arith_index(builder, cn_int_attr_value(mixed.attr));
}

void cn_arith_materialize_list(CnBuilder *builder, CnMixedList list, CnValueVec *values) {
  CN_FOR_EACH_ITEM (entry, list)
    cn_vec_push(values, cn_arith_materialize_mixed(builder, *entry));
}

CnOp *cn_arith_build_binary(CnBuilder *builder, CnArithOp kind, CnValue *lhs, CnValue *rhs) {
  CnOpClass op_class = {&cn_arith_dialect, (uint32_t)kind};
  return cn_build(builder, (CnOpSpec){cn_class_def(builder->context, &op_class),
                                      .operands = CN_VALUES(lhs, rhs),
                                      .result_types = CN_TYPES(cn_value_type(lhs))});
}

CnArithOp cn_arith_reduction_op(CnArithAtomicRmwKind kind) {
  static const CnArithOp ops[] = {
      CN_ARITH_OP_ADDF,     CN_ARITH_OP_ADDI,    CN_ARITH_OP_ANDI,  CN_ARITH_OP_NONE,
      CN_ARITH_OP_MAXIMUMF, CN_ARITH_OP_MAXNUMF, CN_ARITH_OP_MAXSI, CN_ARITH_OP_MAXUI,
      CN_ARITH_OP_MINIMUMF, CN_ARITH_OP_MINNUMF, CN_ARITH_OP_MINSI, CN_ARITH_OP_MINUI,
      CN_ARITH_OP_MULF,     CN_ARITH_OP_MULI,    CN_ARITH_OP_ORI,   CN_ARITH_OP_XORI};
  return ops[kind];
}

CnAttr *cn_arith_reduction_identity(CnArithAtomicRmwKind kind, CnType *type) {
  CN_LOCAL_ARENA(scratch);
  CnArithOp op = cn_arith_reduction_op(kind);
  switch (op) {
  case CN_ARITH_OP_NONE:
    return nullptr;
  case CN_ARITH_OP_MAXIMUMF:
  case CN_ARITH_OP_MINIMUMF:
    return cn_float_attr(type,
                         cn_float_infinity(cn_type_float_format(type), op == CN_ARITH_OP_MAXIMUMF));
  case CN_ARITH_OP_MAXNUMF:
    return cn_float_attr(type, cn_float_neg(cn_float_nan(cn_type_float_format(type))));
  case CN_ARITH_OP_MINNUMF:
    return cn_float_attr(type, cn_float_nan(cn_type_float_format(type)));
  case CN_ARITH_OP_MAXSI:
    return cn_integer_attr(type, cn_int_signed_min(&scratch, cn_type_width(type)));
  case CN_ARITH_OP_MINSI:
    return cn_integer_attr(type, cn_int_signed_max(&scratch, cn_type_width(type)));
  case CN_ARITH_OP_ANDI:
  case CN_ARITH_OP_MINUI:
    return cn_int_attr(type, -1);
  default:
    return cn_arith_number_attr(type, op == CN_ARITH_OP_MULF || op == CN_ARITH_OP_MULI);
  }
}

CnArithFastMathFlags cn_arith_fast_math(const CnOp *op) {
  CnAttr *flags = cn_op_attr(op, "fastmath");
  return cn_arith_is_fastmath_attr(flags) ? (CnArithFastMathFlags)cn_enum_attr_value(flags)
                                          : CN_ARITH_FAST_MATH_FLAGS_NONE;
}
