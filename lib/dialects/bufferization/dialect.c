/* The dialect's attributes, which annotate functions for bufferization. */
#include "dialects/bufferization/interpret.h"

#include <cairn/call.h>
#include <cairn/dialects/bufferization.h>
#include <cairn/inliner.h>

static bool verify_access(CnOp *function, const CnAttr *value) {
  static const char *const kinds[] = {"none", "read", "write", "read-write"};
  for (size_t i = 0; cn_is_attr(value, CN_ATTR_STRING) && i < CN_COUNT_OF(kinds); i++)
    if (cn_str_is(cn_string_attr_value(value), kinds[i]))
      return true;
  return cn_op_error(function, "needs 'bufferization.access' to be \"none\", \"read\", \"write\" "
                               "or \"read-write\"");
}

static bool verify_writable(CnOp *function, const CnAttr *value) {
  if (!cn_is_bool_attr(value))
    return cn_op_error(function, "needs 'bufferization.writable' to be true or false");
  return cn_callable_body(function) ||
         cn_op_error(function, "has no body, so it cannot take 'bufferization.writable'");
}

static bool verify_parameter(CnOp *function, CnType *type, CnNamedAttr attr, bool is_result) {
  CnStr name = cn_string_attr_value(attr.name);
  if (is_result)
    return true;
  if (cn_str_is(name, "bufferization.writable"))
    return verify_writable(function, attr.value);
  if (cn_str_is(name, "bufferization.access"))
    return verify_access(function, attr.value);
  if (cn_str_is(name, "bufferization.buffer_layout"))
    return cn_is_attr(attr.value, CN_ATTR_AFFINE_MAP) ||
           cn_is_attr(attr.value, CN_ATTR_STRIDED_LAYOUT) ||
           cn_op_error(function, "needs 'bufferization.buffer_layout' to be a memref layout");
  return cn_op_error(function, "has an argument with the unknown attribute '%s'", name.data);
}

void cn_bufferization_set_up(CnDialect *dialect) {
  static const CnParameterAttrMethods parameters = {verify_parameter};
  cn_allow_inlining_ops(dialect);
  cn_attach_behaviours(dialect, &cn_bufferization_behaviours);
  cn_attach_interface(cn_dialect_context(dialect), "bufferization", &cn_parameter_attr_interface,
                      &parameters);
}

bool cn_bufferization_verify_attribute(CnOp *op, CnNamedAttr attr) {
  CnStr name = cn_string_attr_value(attr.name);
  if (!cn_str_is(name, "bufferization.manual_deallocation"))
    return cn_op_error(op, "has the unknown attribute '%s'", name.data);
  return (cn_op_effect_summary(op) & (CN_EFFECT_ALLOCATE | CN_EFFECT_FREE)) ||
         cn_op_error(op, "neither allocates nor frees, so it cannot take '%s'", name.data);
}
