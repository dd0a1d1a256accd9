/* global and get_global. */
#include "dialects/memref/memref.h"

static CnType *tensor_like(const CnType *memref) {
  return cn_tensor_type(cn_type_shape(memref), cn_element_type(memref), nullptr);
}

/* type (`=` (`uninitialized` | elements))? */
bool cn_memref_parse_type_and_initial_value(CnParser *parser, CnAttr **type_attr, CnAttr **value) {
  const char *start = cn_parser_position(parser);
  CnType *type;
  if (!cn_parse_type(parser, &type))
    return false;
  if (!cn_is_memref(type) || !cn_has_static_shape(type))
    return cn_parse_error_at(parser, start, "expected a memref of static shape, but found '%s'",
                             cn_type_text(type));
  *type_attr = cn_type_attr(type);
  if (!cn_accept_token(parser, CN_TOKEN_EQUAL))
    return true;
  if (cn_accept_keyword(parser, "uninitialized")) {
    *value = cn_unit_attr(cn_parser_context(parser));
    return true;
  }
  if (!cn_is_valid_element(CN_TYPE_RANKED_TENSOR, cn_element_type(type)))
    return cn_parse_error_at(parser, start, "'%s' cannot have an initial value",
                             cn_type_text(type));
  return cn_parse_attr(parser, tensor_like(type), value) &&
         (cn_is_elements(*value) ||
          cn_parse_error_at(parser, start, "expected 'uninitialized' or elements, but found %s",
                            cn_attr_text(*value)));
}

void cn_memref_print_type_and_initial_value(CnPrinter *printer, CnOp *op, CnAttr *type,
                                            CnAttr *value) {
  cn_print_attr(printer, type);
  if (!value)
    return;
  cn_print_text(printer, " = ");
  if (cn_is_elements(value))
    cn_print_attr_without_type(printer, value);
  else
    cn_print_text(printer, "uninitialized");
}

static bool verify_initial_value(CnOp *op, CnType *type, CnAttr *value) {
  if (!value || cn_is_attr(value, CN_ATTR_UNIT))
    return true;
  if (!cn_is_elements(value))
    return cn_op_error(op, "expected unit or elements as the initial value, but found %s",
                       cn_attr_text(value));
  CnType *found = cn_attr_type(value);
  if (cn_element_type(found) == cn_element_type(type) &&
      cn_i64s_equal(cn_type_shape(found), cn_type_shape(type)))
    return true;
  return cn_op_error(
      op, "expected an initial value with the shape and elements of '%s', but found '%s'",
      cn_type_text(type), cn_type_text(found));
}

bool cn_memref_global_verify(CnOp *op) {
  CnType *type = cn_memref_global_type(op);
  if (!cn_has_static_shape(type))
    return cn_op_error(op, "expected a memref of static shape, but found '%s'", cn_type_text(type));
  return cn_memref_verify_size(op, type) &&
         verify_initial_value(op, type, cn_memref_global_initial_value(op));
}

/* The global that a get_global names, or nullptr. */
static CnOp *find_global(const CnOp *op) {
  CnOp *global = cn_symbol_lookup(op, cn_memref_get_global_name_attr(op));
  return cn_memref_is_global(global) ? global : nullptr;
}

static bool verify_global_use(CnOp *op) {
  CnOp *global = find_global(op);
  if (!global)
    return cn_op_error(op, "%s is not the name of a 'memref.global'",
                       cn_attr_text(cn_memref_get_global_name_attr(op)));
  CnType *type = cn_memref_global_type(global);
  return cn_op_type(op) == type || cn_memref_wrong_result(op, type);
}

const CnSymbolUserMethods cn_memref_get_global_symbol_user = {.verify_uses = verify_global_use};

CnAttr *cn_memref_constant_global_value(const CnValue *memref) {
  CnOp *op = cn_value_defining_op(memref);
  CnOp *global = cn_memref_is_get_global(op) ? find_global(op) : nullptr;
  if (!global || !cn_memref_global_constant(global))
    return nullptr;
  CnAttr *value = cn_memref_global_initial_value(global);
  return cn_is_elements(value) ? value : nullptr;
}
