/* The polynomials and levels that each ckks op takes and gives. */
#include "Ckks.td.h"
#include "fhe.h"

bool ckks_poly_type_verify(CnContext *context, CnLoc loc, CnAttrs parameters) {
  int64_t count = cn_int_attr_value(parameters.data[0]);
  int64_t level = cn_int_attr_value(parameters.data[1]);
  if (count < 1 || count > 2 || level < 0 || level > MAX_BITS)
    return cn_error(context, loc,
                    "expected 1 or 2 polynomials and a level from 0 to %d, found %" PRId64
                    " and %" PRId64,
                    MAX_BITS, count, level);
  return true;
}

static int64_t level_of(const CnValue *value) {
  return ckks_poly_type_level(cn_element_type(cn_value_type(value)));
}

/* Checks that an operand has the destination's shape, `count` polynomials and `level`. */
static bool check_operand(const CnOp *op, unsigned index, int64_t count, int64_t level) {
  CnType *found = cn_value_type(cn_op_operand(op, index));
  CnType *expected =
      cn_with_element_type(cn_op_type(op), ckks_poly_type(cn_op_context(op), count, level));
  return found == expected || cn_op_error(op, "expected operand %u to be '%s', found '%s'", index,
                                          cn_type_text(expected), cn_type_text(found));
}

/* A destination at level 0 has had its level erased, and stands for any. */
static bool check_level(const CnOp *op, int64_t expected) {
  int64_t found = level_of(cn_op_value(op));
  return !found || found == expected ||
         cn_op_error(op, "expected a result at level %" PRId64 ", found %" PRId64, expected, found);
}

static bool check_drop(const CnOp *op, int64_t primes) {
  int64_t level = level_of(cn_op_operand(op, 1));
  return check_operand(op, 1, 2, level) && check_level(op, level - primes);
}

static bool check_bits(const CnOp *op, int64_t bits) {
  return (bits >= 0 && bits <= MAX_BITS) ||
         cn_op_error(op, "expected a scale or factor from 0 to %d, found %" PRId64, MAX_BITS, bits);
}

bool ckks_verify_polys(CnOp *op) {
  int64_t level = level_of(cn_op_value(op));
  if (!check_operand(op, 0, ckks_is_encode(op) ? 1 : 2, level))
    return false;
  switch (ckks_op_kind(op)) {
  case CKKS_OP_ENCODE:
    return check_bits(op, ckks_encode_scale(op)) && check_level(op, ckks_encode_level(op));
  case CKKS_OP_RESCALEC:
    return check_drop(op, 1);
  case CKKS_OP_MODSWITCHC:
    return check_bits(op, ckks_modswitchc_down_factor(op)) &&
           check_drop(op, ckks_modswitchc_down_factor(op));
  case CKKS_OP_UPSCALEC:
    return check_bits(op, ckks_upscalec_up_factor(op)) && check_operand(op, 1, 2, level);
  case CKKS_OP_ROTATEC:
    return (ckks_rotatec_offset(op).size == 1 || cn_op_error(op, "expected one offset")) &&
           check_operand(op, 1, 2, level);
  case CKKS_OP_NEGATEC:
    return check_operand(op, 1, 2, level);
  default:
    return check_operand(op, 1, 2, level) &&
           check_operand(op, 2, ckks_is_addcp(op) || ckks_is_mulcp(op) ? 1 : 2, level);
  }
}
