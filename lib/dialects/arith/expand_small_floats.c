/* Casts to and from bf16, f8E8M0FNU and f4E2M1FN, written with integer ops. */
#include "dialects/arith/arith.h"

#include <cairn/lowerings.h>

enum { F32_FRACTION_BITS = 23 };

/* Each of these works in the shape of its first value. */

static CnValue *constant_like(CnBuilder *builder, const CnValue *like, int64_t value) {
  return cn_arith_number(builder, cn_value_type(like), value);
}

static CnValue *apply(CnBuilder *builder, CnArithOp kind, CnValue *lhs, int64_t rhs) {
  return cn_op_value(cn_arith_build_binary(builder, kind, lhs, constant_like(builder, lhs, rhs)));
}

static CnValue *compare(CnBuilder *builder, CnArithCmpiPredicate predicate, CnValue *lhs,
                        int64_t rhs) {
  return cn_arith_cmpi(builder, predicate, lhs, constant_like(builder, lhs, rhs));
}

static CnValue *unless(CnBuilder *builder, CnValue *usual, CnValue *condition, int64_t special) {
  return cn_arith_select(builder, condition, constant_like(builder, usual, special), usual);
}

static unsigned width_of(const CnType *type) {
  return cn_type_width(cn_element_type(type));
}

static CnValue *resize(CnBuilder *builder, CnValue *bits, unsigned width) {
  CnType *type = cn_with_element_type(cn_value_type(bits), cn_int_type(builder->context, width));
  return width > width_of(cn_value_type(bits)) ? cn_arith_extui(builder, type, bits)
                                               : cn_arith_trunci(builder, type, bits);
}

static CnType *f32_like(const CnValue *value) {
  CnType *type = cn_value_type(value);
  return cn_with_element_type(type, cn_float_type(cn_type_context(type), CN_F32));
}

/* To or from f32. */
static CnValue *convert(CnBuilder *builder, CnValue *value, CnType *type) {
  if (cn_value_type(value) == type)
    return value;
  return width_of(type) > width_of(cn_value_type(value)) ? cn_arith_extf(builder, type, value)
                                                         : cn_arith_truncf(builder, type, value);
}

/* Widening: from the bits of a small float, in an i32, to those of an f32 */

static CnValue *widen_bf16(CnBuilder *builder, CnValue *bits) {
  return apply(builder, CN_ARITH_OP_SHLI, bits, 16);
}

/* The least value, 2^-127, is subnormal as an f32, and the greatest code is NaN. */
static CnValue *widen_e8m0(CnBuilder *builder, CnValue *bits) {
  CnValue *wide = apply(builder, CN_ARITH_OP_SHLI, bits, F32_FRACTION_BITS);
  wide = unless(builder, wide, compare(builder, CN_ARITH_CMPI_PREDICATE_EQ, bits, 0),
                1 << (F32_FRACTION_BITS - 1));
  return unless(builder, wide, compare(builder, CN_ARITH_CMPI_PREDICATE_EQ, bits, 0xFF), -1);
}

/* The codes 0 and 1 are 0 and 0.5; from 2 on they are normal numbers with a bias of 1. */
static CnValue *widen_e2m1(CnBuilder *builder, CnValue *bits) {
  enum { HALF = 126 << F32_FRACTION_BITS };
  CnValue *code = apply(builder, CN_ARITH_OP_ANDI, bits, 7);
  CnValue *wide = apply(builder, CN_ARITH_OP_SHLI, code, F32_FRACTION_BITS - 1);
  wide = apply(builder, CN_ARITH_OP_ADDI, wide, HALF);
  wide = unless(builder, wide, compare(builder, CN_ARITH_CMPI_PREDICATE_EQ, code, 1), HALF);
  wide = unless(builder, wide, compare(builder, CN_ARITH_CMPI_PREDICATE_EQ, code, 0), 0);
  CnValue *sign = apply(builder, CN_ARITH_OP_ANDI, bits, 8);
  return cn_arith_ori(builder, wide, apply(builder, CN_ARITH_OP_SHLI, sign, 28));
}

/* Narrowing: from a float to the bits of a small one */

/* Adding just under half a unit, and the last kept bit, rounds ties to even. */
static CnValue *narrow_to_bf16(CnBuilder *builder, CnValue *value) {
  enum { JUST_UNDER_HALF = 0x7FFF, QUIET_NAN = 0x7FC0 };
  CnValue *bits = cn_arith_bits_of(builder, value);
  CnValue *odd = apply(builder, CN_ARITH_OP_ANDI, apply(builder, CN_ARITH_OP_SHRUI, bits, 16), 1);
  bits = cn_arith_addi(builder, bits, apply(builder, CN_ARITH_OP_ADDI, odd, JUST_UNDER_HALF));
  bits = resize(builder, apply(builder, CN_ARITH_OP_SHRUI, bits, 16), 16);
  return unless(builder, bits, cn_arith_cmpf(builder, CN_ARITH_CMPF_PREDICATE_UNE, value, value),
                QUIET_NAN);
}

/* A scale is the exponent alone. */
static CnValue *narrow_to_e8m0(CnBuilder *builder, CnValue *value) {
  CnValue *bits = cn_arith_bits_of(builder, convert(builder, value, f32_like(value)));
  return resize(builder, apply(builder, CN_ARITH_OP_SHRUI, bits, F32_FRACTION_BITS), 8);
}

/* The code is the number of midpoints that the magnitude has passed; ties go to the even one. */
static CnValue *narrow_to_e2m1(CnBuilder *builder, CnValue *value) {
  static const double midpoints[] = {0.25, 0.75, 1.25, 1.75, 2.5, 3.5, 5};
  if (width_of(cn_value_type(value)) < 32)
    value = convert(builder, value, f32_like(value));
  CnValue *is_negative =
      compare(builder, CN_ARITH_CMPI_PREDICATE_SLT, cn_arith_bits_of(builder, value), 0);
  CnValue *magnitude = cn_arith_select(builder, is_negative, cn_arith_negf(builder, value), value);
  CnValue *code = apply(builder, CN_ARITH_OP_SHLI, resize(builder, is_negative, 4), 3);
  for (size_t i = 0; i < CN_COUNT_OF(midpoints); i++) {
    CnValue *passed =
        cn_arith_cmpf(builder, i % 2 ? CN_ARITH_CMPF_PREDICATE_UGE : CN_ARITH_CMPF_PREDICATE_UGT,
                      magnitude, cn_arith_real(builder, cn_value_type(value), midpoints[i]));
    code = cn_arith_addi(builder, code, resize(builder, passed, 4));
  }
  return code;
}

typedef struct SmallFloat {
  CnFloatFormat format;
  CnValue *(*widen)(CnBuilder *builder, CnValue *bits);
  CnValue *(*narrow)(CnBuilder *builder, CnValue *value);
} SmallFloat;

/* How to cast between the two types, or nullptr. */
static const SmallFloat *find_small_float(const CnType *narrow, const CnType *wide) {
  static const SmallFloat table[] = {{CN_BF16, widen_bf16, narrow_to_bf16},
                                     {CN_F8E8M0FNU, widen_e8m0, narrow_to_e8m0},
                                     {CN_F4E2M1FN, widen_e2m1, narrow_to_e2m1}};
  CnFloatFormat format = cn_type_float_format(cn_element_type(narrow));
  if ((cn_is_shaped(wide) && !cn_has_static_shape(wide)) ||
      (format == CN_BF16 && cn_type_float_format(cn_element_type(wide)) != CN_F32))
    return nullptr;
  for (size_t i = 0; i < CN_COUNT_OF(table); i++)
    if (table[i].format == format)
      return &table[i];
  return nullptr;
}

static bool expand_extf(CnOp *op, CnRewriter *rewriter) {
  CnValue *input = cn_arith_extf_in(op);
  const SmallFloat *small = find_small_float(cn_value_type(input), cn_op_type(op));
  if (!small)
    return cn_decline(rewriter, "it is not from a small float of a static shape");
  CnValue *bits = small->widen(rewriter, resize(rewriter, cn_arith_bits_of(rewriter, input), 32));
  CnValue *wide = cn_arith_bitcast(rewriter, f32_like(input), bits);
  cn_replace_op_with_value(rewriter, op, convert(rewriter, wide, cn_op_type(op)));
  return true;
}

static bool expand_truncf(CnOp *op, CnRewriter *rewriter) {
  CnValue *input = cn_arith_truncf_in(op);
  const SmallFloat *small = find_small_float(cn_op_type(op), cn_value_type(input));
  if (!small)
    return cn_decline(rewriter, "it is not to a small float of a static shape");
  if (cn_arith_truncf_roundingmode(op) != CN_ARITH_ROUNDING_MODE_TO_NEAREST_EVEN)
    return cn_decline(rewriter, "it has a rounding mode");
  CnValue *bits = small->narrow(rewriter, input);
  cn_replace_op_with_value(rewriter, op, cn_arith_bitcast(rewriter, cn_op_type(op), bits));
  return true;
}

void cn_add_arith_small_float_patterns(CnPatternSet *set) {
  cn_pattern_set_add(set, (CnPattern)CN_PATTERN(expand_extf, .root = CN_ARITH_EXTF));
  cn_pattern_set_add(set, (CnPattern)CN_PATTERN(expand_truncf, .root = CN_ARITH_TRUNCF));
}
