/* What the declarative rules call. */
#include "dialects/arith/arith.h"

bool cn_arith_is_all_ones(CnValue *value) {
  return cn_attr_equals_int(cn_value_constant(value), -1);
}

bool cn_arith_is_narrower(CnValue *value, CnValue *other) {
  return cn_arith_width(value) < cn_arith_width(other);
}

bool cn_arith_is_width_difference(CnValue *amount, CnValue *wide, CnValue *narrow) {
  return cn_attr_equals_int(cn_value_constant(amount),
                            cn_arith_width(wide) - cn_arith_width(narrow));
}

bool cn_arith_converts_exactly(CnValue *integer, CnValue *real) {
  CnFloatFormat format = cn_type_float_format(cn_element_type(cn_value_type(real)));
  return cn_arith_width(integer) <= cn_float_format_precision(format);
}

CnAttr *cn_arith_invert_predicate(CnAttr *predicate) {
  CnArithCmpiPredicate inverse =
      cn_arith_inverse_predicate((CnArithCmpiPredicate)cn_enum_attr_value(predicate));
  return cn_arith_cmpi_predicate_to_attr(cn_attr_context(predicate), inverse);
}
