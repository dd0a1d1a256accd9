/* The rules for scales and levels, and the C that the canonical forms call. */
#include "earth/earth.h"

/* Types */

bool earth_ci_type_verify(CnContext *context, CnLoc loc, CnAttrs parameters) {
  CN_FOR_EACH_ITEM (parameter, parameters)
    if ((uint64_t)cn_int_attr_value(*parameter) > MAX_BITS)
      return cn_error(context, loc, "expected a scale and a level from 0 to %d, found %" PRId64,
                      MAX_BITS, cn_int_attr_value(*parameter));
  return true;
}

bool earth_pl_type_verify(CnContext *context, CnLoc loc, CnAttrs parameters) {
  return earth_ci_type_verify(context, loc, parameters);
}

int64_t scale_of(const CnValue *value) {
  return (is_cipher(value) ? earth_ci_type_scale
                           : earth_pl_type_scale)(cn_element_type(cn_value_type(value)));
}

int64_t level_of(const CnValue *value) {
  return (is_cipher(value) ? earth_ci_type_level
                           : earth_pl_type_level)(cn_element_type(cn_value_type(value)));
}

CnType *scaled_type(const CnValue *value, int64_t scale, int64_t level) {
  CnType *type = cn_value_type(value);
  return cn_with_element_type(type, (is_cipher(value) ? earth_ci_type : earth_pl_type)(
                                        cn_type_context(type), scale, level));
}

/* Ops */

static bool check_pair(const CnOp *op) {
  CnValue *a = cn_op_operand(op, 0), *b = cn_op_operand(op, 1);
  if (!is_cipher(a) && !is_cipher(b))
    return cn_op_error(op, "needs a ciphertext, found two plaintexts");
  if (!cn_type_shapes_compatible(cn_value_type(a), cn_value_type(b)))
    return cn_op_error(op, "expected operands of one shape");
  if (level_of(a) != level_of(b))
    return cn_op_error(op, "expected equal levels, found %" PRId64 " and %" PRId64, level_of(a),
                       level_of(b));
  if (earth_is_add(op) && scale_of(a) != scale_of(b))
    return cn_op_error(op, "expected equal scales, found %" PRId64 " and %" PRId64, scale_of(a),
                       scale_of(b));
  return true;
}

static bool add_factor(const CnOp *op, int64_t factor, int64_t *sum) {
  if (factor < 0 || factor > MAX_BITS)
    return cn_op_error(op, "expected a factor from 0 to %d, found %" PRId64, MAX_BITS, factor);
  *sum += factor;
  return true;
}

/* Takes the scale and the level of the first operand to those of the result. */
static bool apply_rule(const CnOp *op, int64_t *scale, int64_t *level) {
  switch (earth_op_kind(op)) {
  case EARTH_OP_ADD:
    return check_pair(op);
  case EARTH_OP_MUL:
    *scale += scale_of(earth_mul_rhs(op));
    return check_pair(op);
  case EARTH_OP_RESCALE:
    *scale -= RESCALE_BITS;
    ++*level;
    return *scale >= 0 || cn_op_error(op, "expected a scale of at least %d, found %" PRId64,
                                      RESCALE_BITS, *scale + RESCALE_BITS);
  case EARTH_OP_MODSWITCH:
    return add_factor(op, earth_modswitch_down_factor(op), level);
  case EARTH_OP_UPSCALE:
    return add_factor(op, earth_upscale_up_factor(op), scale);
  case EARTH_OP_ROTATE:
    return earth_rotate_offset(op).size == 1 || cn_op_error(op, "expected one offset");
  default:
    return true;
  }
}

/* The type of the result, or nullptr after an error. */
static CnType *result_type(const CnOp *op) {
  CnValue *first = cn_op_operand(op, 0), *last = cn_op_operand(op, cn_op_operand_count(op) - 1);
  int64_t scale = scale_of(first), level = level_of(first);
  if (!apply_rule(op, &scale, &level))
    return nullptr;
  if (CN_MAX(scale, level) <= MAX_BITS)
    return scaled_type(is_cipher(first) ? first : last, scale, level);
  cn_op_error(op, "takes a scale or a level past %d", MAX_BITS);
  return nullptr;
}

static bool infer_type(CnOp *op, CnTypeVec *types) {
  cn_vec_push(types, result_type(op));
  return cn_vec_last(types);
}

const CnInferTypeMethods earth_type_inference = {.infer = infer_type};

void update_type(CnOp *op) {
  cn_value_set_type(cn_op_value(op), result_type(op));
}

void update_signature(CnOp *function) {
  CnBlock *body = cn_op_body(function);
  cn_function_set_signature(function,
                            cn_function_type(cn_op_context(function), cn_block_argument_types(body),
                                             cn_op_operand_types(cn_block_last_op(body))));
}

/* For the rules */

static bool is_all(const CnValue *value, double number) {
  CnOp *op = cn_value_defining_op(value);
  return earth_is_constant(op) && cn_is_splat(earth_constant_value(op)) &&
         double_at(earth_constant_value(op), 0) == number;
}

bool earth_is_all_zeros(CnValue *value) {
  return is_all(value, 0);
}

bool earth_is_all_ones(CnValue *value) {
  return is_all(value, 1);
}

bool earth_is_all_minus_ones(CnValue *value) {
  return is_all(value, -1);
}

CnAttr *earth_sum(CnAttr *a, CnAttr *b) {
  return cn_int_attr(cn_attr_type(a), cn_int_attr_value(a) + cn_int_attr_value(b));
}

CnAttr *earth_less_prime(CnAttr *bits) {
  return cn_int_attr(cn_attr_type(bits), cn_int_attr_value(bits) - RESCALE_BITS);
}
