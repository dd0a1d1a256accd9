/* Constants. */
#include "dialects/arith/arith.h"

#include <cairn/dialects/ub.h>

static const char *constant_problem(const CnAttr *value) {
  CnType *type = cn_attr_type(value);
  if (cn_is_integer(cn_element_type(type)) && !cn_is_signless(cn_element_type(type)))
    return "needs integers to be signless";
  if (!cn_is_attr(value, CN_ATTR_INTEGER) && !cn_is_attr(value, CN_ATTR_FLOAT) &&
      !cn_is_elements(value))
    return "needs an integer, a float or elements as its value";
  if (cn_is_vector(type) && cn_vector_scalable_dims(type) && !cn_is_splat(value))
    return "needs a splat as the value of a scalable vector";
  return nullptr;
}

bool cn_arith_constant_verify(CnOp *op) {
  const char *problem = constant_problem(cn_arith_constant_value(op));
  return !problem || cn_op_error(op, "%s", problem);
}

CnOp *cn_arith_materialize_constant(CnBuilder *builder, CnAttr *value, CnType *type) {
  if (cn_attr_type(value) != type || constant_problem(value))
    return cn_ub_materialize_constant(builder, value, type);
  return cn_arith_build_constant(builder, value);
}

static void name_constant(CnOp *op, unsigned index, CnBuffer *name) {
  CnAttr *value = cn_arith_constant_value(op);
  CnType *type = cn_op_type(op);
  if (!cn_is_attr(value, CN_ATTR_INTEGER)) {
    cn_buffer_text(name, "cst");
  } else if (cn_is_int(type, 1)) {
    cn_buffer_text(name, cn_int_attr_value(value) ? "true" : "false");
  } else {
    cn_buffer_char(name, 'c');
    cn_int_print(name, cn_integer_attr_value(value), true);
    if (cn_is_integer(type)) {
      cn_buffer_text(name, "_i");
      cn_buffer_u64(name, cn_type_width(type));
    }
  }
}

const CnAsmMethods cn_arith_constant_asm = {.name_result = name_constant};

/* A constant multiple of the vector scale reads `%c4_vscale`. */
static void name_product(CnOp *op, unsigned index, CnBuffer *name) {
  for (unsigned side = 0; side < 2 && cn_is_index(cn_op_type(op)); side++) {
    CnOp *scale = cn_value_defining_op(cn_op_operand(op, 1 - side));
    int64_t factor;
    if (scale && cn_str_is(cn_op_name(scale), "vector.vscale") &&
        cn_match_constant_i64(cn_op_operand(op, side), &factor))
      cn_buffer_format(name, "c%lld_vscale", (long long)factor);
  }
}

const CnAsmMethods cn_arith_muli_asm = {.name_result = name_product};
