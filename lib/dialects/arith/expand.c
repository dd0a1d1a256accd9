/* The arith-expand pass: ops that few targets have, written with ops that all have. */
#include "dialects/arith/arith.h"

#include <cairn/conversion.h>
#include <cairn/lowerings.h>
#include <cairn/passes/arith_passes.h>

/* Divisions */

static bool has_constants(const CnOp *op, CnRewriter *rewriter) {
  return cn_arith_number_attr(cn_op_type(op), 0) ||
         cn_decline(rewriter, "it needs constants, which have static shapes");
}

/* a == 0 ? 0 : (a - 1) / b + 1 */
static bool expand_ceildivui(CnOp *op, CnRewriter *rewriter) {
  if (!has_constants(op, rewriter))
    return false;
  CnValue *a = cn_arith_ceildivui_lhs(op);
  CnValue *zero = cn_arith_number(rewriter, cn_op_type(op), 0);
  CnValue *is_zero = cn_arith_cmpi(rewriter, CN_ARITH_CMPI_PREDICATE_EQ, a, zero);
  CnValue *one = cn_arith_number(rewriter, cn_op_type(op), 1);
  CnValue *quotient =
      cn_arith_divui(rewriter, cn_arith_subi(rewriter, a, one), cn_arith_ceildivui_rhs(op));
  CnValue *above = cn_arith_addi(rewriter, quotient, one);
  cn_replace_op_with_value(rewriter, op, cn_arith_select(rewriter, is_zero, zero, above));
  return true;
}

static CnValue *is_inexact(CnBuilder *builder, const CnOp *division, CnValue *quotient) {
  CnValue *product = cn_arith_muli(builder, quotient, cn_op_operand(division, 1));
  return cn_arith_cmpi(builder, CN_ARITH_CMPI_PREDICATE_NE, cn_op_operand(division, 0), product);
}

static CnValue *compare_signs(CnBuilder *builder, CnArithCmpiPredicate predicate,
                              const CnOp *division, CnValue *zero) {
  CnValue *a =
      cn_arith_cmpi(builder, CN_ARITH_CMPI_PREDICATE_SLT, cn_op_operand(division, 0), zero);
  CnValue *b =
      cn_arith_cmpi(builder, CN_ARITH_CMPI_PREDICATE_SLT, cn_op_operand(division, 1), zero);
  return cn_arith_cmpi(builder, predicate, a, b);
}

/* a / b, plus 1 if that is inexact and the signs agree */
static bool expand_ceildivsi(CnOp *op, CnRewriter *rewriter) {
  if (!has_constants(op, rewriter))
    return false;
  CnValue *zero = cn_arith_number(rewriter, cn_op_type(op), 0);
  CnValue *one = cn_arith_number(rewriter, cn_op_type(op), 1);
  CnValue *quotient = cn_arith_divsi(rewriter, cn_op_operand(op, 0), cn_op_operand(op, 1));
  CnValue *inexact = is_inexact(rewriter, op, quotient);
  CnValue *is_low = cn_arith_andi(rewriter, inexact,
                                  compare_signs(rewriter, CN_ARITH_CMPI_PREDICATE_EQ, op, zero));
  CnValue *above = cn_arith_addi(rewriter, quotient, one);
  cn_replace_op_with_value(rewriter, op, cn_arith_select(rewriter, is_low, above, quotient));
  return true;
}

/* a / b, minus 1 if that is inexact and the signs differ */
static bool expand_floordivsi(CnOp *op, CnRewriter *rewriter) {
  if (!has_constants(op, rewriter))
    return false;
  CnValue *quotient = cn_arith_divsi(rewriter, cn_op_operand(op, 0), cn_op_operand(op, 1));
  CnValue *inexact = is_inexact(rewriter, op, quotient);
  CnValue *zero = cn_arith_number(rewriter, cn_op_type(op), 0);
  CnValue *is_high = cn_arith_andi(rewriter, inexact,
                                   compare_signs(rewriter, CN_ARITH_CMPI_PREDICATE_NE, op, zero));
  CnValue *below = cn_arith_addi(rewriter, quotient, cn_arith_number(rewriter, cn_op_type(op), -1));
  cn_replace_op_with_value(rewriter, op, cn_arith_select(rewriter, is_high, below, quotient));
  return true;
}

static const CnPattern division_patterns[] = {
    CN_PATTERN(expand_ceildivui, .root = CN_ARITH_CEILDIVUI),
    CN_PATTERN(expand_ceildivsi, .root = CN_ARITH_CEILDIVSI),
    CN_PATTERN(expand_floordivsi, .root = CN_ARITH_FLOORDIVSI),
    CN_END_PATTERNS,
};

/* Extremes. The pattern's data is the predicate under which the first operand wins. */

static bool expand_integer_extreme(CnOp *op, CnRewriter *rewriter) {
  const CnArithCmpiPredicate *wins = rewriter->pattern->data;
  CnValue *a = cn_op_operand(op, 0);
  CnValue *b = cn_op_operand(op, 1);
  cn_replace_op_with_value(rewriter, op,
                           cn_arith_select(rewriter, cn_arith_cmpi(rewriter, *wins, a, b), a, b));
  return true;
}

/* The winner, but the second operand if `tested` is NaN. */
static CnValue *pick_float(CnRewriter *rewriter, const CnOp *op, CnValue *tested) {
  const CnArithCmpfPredicate *wins = rewriter->pattern->data;
  CnValue *a = cn_op_operand(op, 0);
  CnValue *b = cn_op_operand(op, 1);
  CnValue *winner = cn_arith_select(rewriter, cn_arith_cmpf(rewriter, *wins, a, b), a, b);
  CnValue *is_nan = cn_arith_cmpf(rewriter, CN_ARITH_CMPF_PREDICATE_UNO, tested, tested);
  return cn_arith_select(rewriter, is_nan, b, winner);
}

static bool expand_number_extreme(CnOp *op, CnRewriter *rewriter) {
  cn_replace_op_with_value(rewriter, op, pick_float(rewriter, op, cn_op_operand(op, 0)));
  return true;
}

/* Equal operands differ at most in the sign of a zero, and -0 counts as the lesser. */
static CnValue *break_tie(CnBuilder *builder, const CnOp *op, CnValue *winner) {
  CnValue *a = cn_arith_bits_of(builder, cn_op_operand(op, 0));
  CnValue *b = cn_arith_bits_of(builder, cn_op_operand(op, 1));
  CnValue *bits =
      cn_arith_is_maximumf(op) ? cn_arith_andi(builder, a, b) : cn_arith_ori(builder, a, b);
  CnValue *merged = cn_arith_bitcast(builder, cn_op_type(op), bits);
  CnValue *is_tie = cn_arith_cmpf(builder, CN_ARITH_CMPF_PREDICATE_OEQ, cn_op_operand(op, 0),
                                  cn_op_operand(op, 1));
  return cn_arith_select(builder, is_tie, merged, winner);
}

static bool expand_float_extreme(CnOp *op, CnRewriter *rewriter) {
  CnValue *winner = pick_float(rewriter, op, cn_op_operand(op, 1));
  bool ignores_sign = cn_arith_fast_math(op) & CN_ARITH_FAST_MATH_FLAGS_NSZ;
  cn_replace_op_with_value(rewriter, op, ignores_sign ? winner : break_tie(rewriter, op, winner));
  return true;
}

/* Scaling casts */

static CnValue *with_flags_of(const CnOp *source, CnValue *value) {
  CnAttr *flags = cn_op_attr(source, "fastmath");
  if (flags)
    cn_op_set_attr(cn_value_defining_op(value), "fastmath", flags);
  return value;
}

/* The power of two that the scale of `op` stands for, as a `type`; nullptr if it stands for none.
 */
static CnValue *build_scale(CnRewriter *rewriter, const CnOp *op, CnType *type) {
  CnValue *scale = cn_op_operand(op, 1);
  CnType *element = cn_element_type(cn_value_type(scale));
  CnType *exponent = cn_float_type(rewriter->context, CN_F8E8M0FNU);
  if ((cn_type_width(element) < 16 && element != exponent) ||
      cn_type_width(cn_element_type(type)) <= cn_type_width(exponent)) {
    cn_decline(rewriter, "the scale must become an f8E8M0FNU, and then a wider float");
    return nullptr;
  }
  if (element != exponent) {
    CnType *narrow = cn_with_element_type(cn_value_type(scale), exponent);
    scale = with_flags_of(op, cn_arith_truncf(rewriter, narrow, scale));
  }
  return with_flags_of(op, cn_arith_extf(rewriter, type, scale));
}

static bool expand_scaling_extf(CnOp *op, CnRewriter *rewriter) {
  CnValue *scale = build_scale(rewriter, op, cn_op_type(op));
  if (!scale)
    return false;
  CnValue *wide =
      with_flags_of(op, cn_arith_extf(rewriter, cn_op_type(op), cn_arith_scaling_extf_in(op)));
  cn_replace_op_with_value(rewriter, op, with_flags_of(op, cn_arith_mulf(rewriter, wide, scale)));
  return true;
}

static bool expand_scaling_truncf(CnOp *op, CnRewriter *rewriter) {
  CnValue *input = cn_arith_scaling_truncf_in(op);
  CnValue *scale = build_scale(rewriter, op, cn_value_type(input));
  if (!scale)
    return false;
  CnValue *scaled = with_flags_of(op, cn_arith_divf(rewriter, input, scale));
  CnOp *rounded = cn_arith_build_truncf(rewriter, cn_op_type(op), scaled);
  cn_op_set_slot(rounded, CN_ARITH_TRUNCF_ROUNDINGMODE_SLOT,
                 cn_arith_scaling_truncf_roundingmode_attr(op));
  cn_replace_op_with_value(rewriter, op, with_flags_of(op, cn_op_value(rounded)));
  return true;
}

#define INTEGER_WINS(name)                                                                         \
  .data = &(const CnArithCmpiPredicate) {                                                          \
    CN_ARITH_CMPI_PREDICATE_##name                                                                 \
  }
#define FLOAT_WINS(name)                                                                           \
  .data = &(const CnArithCmpfPredicate) {                                                          \
    CN_ARITH_CMPF_PREDICATE_##name                                                                 \
  }

static const CnPattern other_patterns[] = {
    CN_PATTERN(expand_integer_extreme, .root = CN_ARITH_MAXSI, INTEGER_WINS(SGT)),
    CN_PATTERN(expand_integer_extreme, .root = CN_ARITH_MAXUI, INTEGER_WINS(UGT)),
    CN_PATTERN(expand_integer_extreme, .root = CN_ARITH_MINSI, INTEGER_WINS(SLT)),
    CN_PATTERN(expand_integer_extreme, .root = CN_ARITH_MINUI, INTEGER_WINS(ULT)),
    CN_PATTERN(expand_float_extreme, .root = CN_ARITH_MAXIMUMF, FLOAT_WINS(UGT)),
    CN_PATTERN(expand_float_extreme, .root = CN_ARITH_MINIMUMF, FLOAT_WINS(ULT)),
    CN_PATTERN(expand_number_extreme, .root = CN_ARITH_MAXNUMF, FLOAT_WINS(UGT)),
    CN_PATTERN(expand_number_extreme, .root = CN_ARITH_MINNUMF, FLOAT_WINS(ULT)),
    CN_PATTERN(expand_scaling_extf, .root = CN_ARITH_SCALING_EXTF),
    CN_PATTERN(expand_scaling_truncf, .root = CN_ARITH_SCALING_TRUNCF),
    CN_END_PATTERNS,
};

void cn_add_arith_division_patterns(CnPatternSet *set) {
  cn_pattern_set_add_all(set, division_patterns);
}

void cn_add_arith_expand_patterns(CnPatternSet *set) {
  cn_pattern_set_add_all(set, division_patterns);
  cn_pattern_set_add_all(set, other_patterns);
}

static bool is_cast_kept(CnOp *op, void *data) {
  const CnArithExpandOptions *options = data;
  CnType *from = cn_element_type(cn_value_type(cn_op_operand(op, 0)));
  CnType *to = cn_element_type(cn_op_type(op));
  CnFloatFormat narrow = cn_type_float_format(cn_arith_is_extf(op) ? from : to);
  CnFloatFormat wide = cn_type_float_format(cn_arith_is_extf(op) ? to : from);
  return !(options->include_bf16 && narrow == CN_BF16 && wide == CN_F32) &&
         !(options->include_f8e8m0 && narrow == CN_F8E8M0FNU) &&
         !(options->include_f4e2m1 && narrow == CN_F4E2M1FN);
}

bool cn_arith_expand_run(CnPass *pass, CnOp *op) {
  CN_LOCAL_CONVERSION(conversion, cn_pass_context(pass), nullptr);
  CnLegality unless_included = CN_LEGAL_IF(is_cast_kept, (void *)cn_arith_expand_options(pass));
  cn_target_set_default(conversion.target, CN_LEGAL);
  cn_target_set_op(conversion.target, CN_ARITH_EXTF, unless_included);
  cn_target_set_op(conversion.target, CN_ARITH_TRUNCF, unless_included);
  cn_add_arith_small_float_patterns(conversion.patterns);
  cn_conversion_eliminate(&conversion, division_patterns);
  cn_conversion_eliminate(&conversion, other_patterns);
  conversion.listener = cn_pass_rewriter(pass)->listener;
  conversion.split_isolated = true;
  return cn_convert(op, &conversion);
}
