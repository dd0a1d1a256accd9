/* The checks that Poly.td asks for. Each runs after those that the file itself declares. */
#include "Poly.td.h"
#include "coefficients.h"

#include <cairn/ir.h>

#include <inttypes.h>

/* A constant is spelt out in full when it is lowered, so this bounds the memory for one. */
enum { MAX_SIZE = 1 << 20 };

bool poly_poly_type_verify(CnContext *context, CnLoc loc, CnAttrs parameters) {
  int64_t size = cn_int_attr_value(parameters.data[0]);
  if (size < 1 || size > MAX_SIZE)
    return cn_error(context, loc, "expected 1 to %d coefficients, found %" PRId64, MAX_SIZE, size);
  return true;
}

bool poly_verify_has32_bit_arguments(CnOp *op) {
  CN_FOR_EACH_TYPE (type, cn_op_operand_types(op))
    if (cn_is_integer(type) && !cn_is_int(type, 32))
      return cn_op_error(op, "needs each integer operand to be 'i32', found '%s'",
                         cn_type_text(type));
  return true;
}

/* Checks that the polynomial which `op` makes has room for a 1-D `tensor`. */
static bool check_fits(CnOp *op, CnType *tensor) {
  if (cn_type_dim(tensor, 0) > poly_poly_type_size(cn_op_type(op)))
    return cn_op_error(op, "has %" PRId64 " coefficients, too many for '%s'",
                       cn_type_dim(tensor, 0), cn_type_text(cn_op_type(op)));
  return true;
}

bool poly_constant_verify(CnOp *op) {
  CnType *type = cn_attr_type(poly_constant_coefficients(op));
  CnType *element = cn_element_type(type);
  if (cn_type_rank(type) != 1 || !cn_is_signless(element) || cn_type_width(element) < 8)
    return cn_op_error(op, "needs a 1-D tensor of signless integers of 8 bits or more, found '%s'",
                       cn_type_text(type));
  return check_fits(op, type);
}

bool poly_from_tensor_verify(CnOp *op) {
  return check_fits(op, cn_value_type(poly_from_tensor_input(op)));
}

bool poly_to_tensor_verify(CnOp *op) {
  CnType *expected = poly_tensor_type(cn_value_type(poly_to_tensor_input(op)));
  if (cn_op_type(op) != expected)
    return cn_op_error(op, "must give '%s', found '%s'", cn_type_text(expected),
                       cn_type_text(cn_op_type(op)));
  return true;
}
