/* Recognising and making constants. */
#include "ir/layout.h"

#include <cairn/builder.h>
#include <cairn/elements.h>
#include <cairn/fold.h>

CnAttr *cn_op_constant(CnOp *op) {
  assert(cn_op_has_trait(op, CN_TRAIT_CONSTANT_LIKE));
  if (!op->def->fold)
    return op->def->slot_count ? op->slots[0] : nullptr;
  CN_LOCAL_ARENA(scratch);
  CN_LOCAL_VEC(CnMixedVec, results);
  bool folded = op->def->fold(op, &(CnFold){nullptr, &results, &scratch});
  return folded && results.size ? results.data[0].attr : nullptr;
}

CnAttr *cn_value_constant(const CnValue *value) {
  CnOp *op = cn_value_defining_op(value);
  if (!cn_op_has_trait(op, CN_TRAIT_CONSTANT_LIKE))
    return nullptr;
  CnAttr *constant = cn_op_constant(op);
  /* An attribute of another type needs a conversion, which only a fold could make. */
  CnType *type = op->def->fold || !constant ? nullptr : cn_attr_type(constant);
  return !type || type == value->type ? constant : nullptr;
}

CnOp *cn_materialize_constant(CnBuilder *builder, CnDialect *dialect, CnAttr *value, CnType *type) {
  return dialect && dialect->materialize_constant
             ? dialect->materialize_constant(builder, value, type)
             : nullptr;
}

static const CnAttr *scalar_of_kind(const CnAttr *attr, CnAttrKind kind) {
  if (cn_is_attr(attr, CN_ATTR_DENSE_ELEMENTS))
    attr = cn_splat_value(attr);
  return cn_is_attr(attr, kind) ? attr : nullptr;
}

bool cn_match_int(const CnAttr *attr, CnInt *value) {
  attr = scalar_of_kind(attr, CN_ATTR_INTEGER);
  if (attr)
    *value = cn_integer_attr_value(attr);
  return attr;
}

bool cn_match_float(const CnAttr *attr, CnFloat *value) {
  attr = scalar_of_kind(attr, CN_ATTR_FLOAT);
  if (attr)
    *value = cn_float_attr_value(attr);
  return attr;
}

bool cn_attr_equals_int(const CnAttr *attr, int64_t value) {
  CnInt actual;
  if (!cn_match_int(attr, &actual))
    return false;
  CN_LOCAL_ARENA(scratch);
  return cn_int_equal(actual, cn_int_from_i64(&scratch, actual.width, value));
}

bool cn_match_constant_i64(const CnValue *value, int64_t *result) {
  return cn_mixed_constant(cn_mixed_value((CnValue *)value), result);
}

bool cn_is_poison(const CnAttr *attr) {
  static const CnInterface poison = {"PoisonAttrInterface", CN_INTERFACE_OTHER, &poison};
  return cn_attr_interface(attr, &poison);
}

bool cn_attr_scalar(const CnAttr *attr, CnScalar *scalar) {
  if (cn_is_attr(attr, CN_ATTR_INTEGER))
    return cn_match_int(attr, &scalar->integer);
  if (cn_is_attr(attr, CN_ATTR_FLOAT))
    return cn_match_float(attr, &scalar->real);
  if (!cn_is_attr(attr, CN_ATTR_ARRAY))
    return false;
  CnAttrs parts = cn_array_attr_elements(attr);
  return parts.size == 2 && cn_match_float(parts.data[0], &scalar->complex_number.real) &&
         cn_match_float(parts.data[1], &scalar->complex_number.imaginary);
}

CnAttr *cn_scalar_attr(CnType *type, CnScalar scalar) {
  if (cn_is_float(type))
    return cn_float_attr(type, scalar.real);
  if (!cn_is_complex(type))
    return cn_integer_attr(type, scalar.integer);
  CnType *part = cn_complex_type_element(type);
  return cn_array_attr(cn_type_context(type),
                       CN_ATTRS(cn_float_attr(part, scalar.complex_number.real),
                                cn_float_attr(part, scalar.complex_number.imaginary)));
}
