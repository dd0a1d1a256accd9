/* The convert-complex-to-standard pass, which leaves only ops that make or take apart numbers. */
#include "conversions/complex_to_standard/formula.h"

#include <cairn/conversion.h>
#include <cairn/lowerings.h>
#include <cairn/passes/lowering.h>

/* The other formulas meet infinities and NaNs on the way to ordinary results. */
static bool is_plain_arithmetic(const CnOp *op) {
  return cn_complex_is_add(op) || cn_complex_is_sub(op) || cn_complex_is_mul(op) ||
         cn_complex_is_neg(op) || cn_complex_is_conj(op);
}

static CnFormula start_formula(const CnRewriter *rewriter, const CnOp *op, bool is_plain) {
  CnArithFastMathFlags flags = cn_arith_fast_math(op);
  if (!is_plain)
    flags &= ~(CN_ARITH_FAST_MATH_FLAGS_NNAN | CN_ARITH_FAST_MATH_FLAGS_NINF |
               CN_ARITH_FAST_MATH_FLAGS_REASSOC | CN_ARITH_FAST_MATH_FLAGS_ARCP);
  return (CnFormula){{rewriter->context, .loc = rewriter->loc},
                     cn_complex_type_element(cn_value_type(cn_op_operand(op, 0))),
                     cn_arith_fastmath_attr(rewriter->context, flags)};
}

/* An integer exponent becomes the real part. */
static CnComplexTerm operand(CnFormula *f, const CnOp *op, unsigned index) {
  if (index >= cn_op_operand_count(op))
    return (CnComplexTerm){};
  CnValue *value = cn_op_operand(op, index);
  if (!cn_is_complex(cn_value_type(value)))
    return (CnComplexTerm){CN_TERM(f, arith_sitofp, f->real, value)};
  return (CnComplexTerm){CN_TERM(f, complex_re, value), CN_TERM(f, complex_im, value)};
}

static bool replace(CnRewriter *rewriter, CnOp *op, CnFormula *f, CnValue *result) {
  cn_formula_finish(f, rewriter, result);
  cn_replace_op_with_value(rewriter, op, result);
  return true;
}

static CnValue *join(CnFormula *f, CnComplexTerm z) {
  return CN_TERM(f, complex_create, cn_complex_type(f->real), z.re, z.im);
}

static bool lower_function(CnOp *op, CnRewriter *rewriter) {
  CnFormula f = start_formula(rewriter, op, is_plain_arithmetic(op));
  CnComplexTerm result =
      cn_complex_formula(&f, cn_complex_op_kind(op), operand(&f, op, 0), operand(&f, op, 1));
  return replace(rewriter, op, &f, join(&f, result));
}

static bool lower_plain_division(CnOp *op, CnRewriter *rewriter) {
  CnFormula f = start_formula(rewriter, op, true);
  CnComplexTerm result = cn_complex_plain_quotient(&f, operand(&f, op, 0), operand(&f, op, 1));
  return replace(rewriter, op, &f, join(&f, result));
}

static bool lower_polar_part(CnOp *op, CnRewriter *rewriter) {
  CnFormula f = start_formula(rewriter, op, cn_complex_is_angle(op));
  CnComplexTerm z = operand(&f, op, 0);
  return replace(rewriter, op, &f,
                 cn_complex_is_abs(op) ? cn_complex_magnitude(&f, z)
                                       : CN_TERM(&f, math_atan2, z.im, z.re));
}

static bool lower_comparison(CnOp *op, CnRewriter *rewriter) {
  CnFormula f = start_formula(rewriter, op, true);
  CnComplexTerm z = operand(&f, op, 0);
  CnComplexTerm w = operand(&f, op, 1);
  bool is_equal = cn_complex_is_eq(op);
  CnArithCmpfPredicate test = is_equal ? CN_ARITH_CMPF_PREDICATE_OEQ : CN_ARITH_CMPF_PREDICATE_UNE;
  CnValue *re = CN_TERM(&f, arith_cmpf, test, z.re, w.re);
  CnValue *im = CN_TERM(&f, arith_cmpf, test, z.im, w.im);
  return replace(rewriter, op, &f,
                 is_equal ? CN_TERM(&f, arith_andi, re, im) : CN_TERM(&f, arith_ori, re, im));
}

#define FUNCTION(name) CN_PATTERN(lower_function, .root = CN_COMPLEX_##name)

/* clang-format off */
static const CnPattern patterns[] = {
    FUNCTION(NEG), FUNCTION(CONJ), FUNCTION(SIGN), FUNCTION(ADD), FUNCTION(SUB), FUNCTION(MUL),
    FUNCTION(DIV), FUNCTION(SQRT), FUNCTION(RSQRT), FUNCTION(EXP), FUNCTION(EXPM1), FUNCTION(LOG),
    FUNCTION(LOG1P), FUNCTION(POW), FUNCTION(POWI), FUNCTION(SIN), FUNCTION(COS), FUNCTION(TAN),
    FUNCTION(TANH), FUNCTION(ATAN2),
    CN_PATTERN(lower_polar_part, .root = CN_COMPLEX_ABS),
    CN_PATTERN(lower_polar_part, .root = CN_COMPLEX_ANGLE),
    CN_PATTERN(lower_comparison, .root = CN_COMPLEX_EQ),
    CN_PATTERN(lower_comparison, .root = CN_COMPLEX_NEQ),
    CN_END_PATTERNS,
};
/* clang-format on */

void cn_add_complex_to_standard_patterns(CnPatternSet *set) {
  cn_pattern_set_add_all(set, patterns);
}

bool cn_convert_complex_to_standard_run(CnPass *pass, CnOp *op) {
  CN_LOCAL_CONVERSION(conversion, cn_pass_context(pass), nullptr);
  if (cn_convert_complex_to_standard_options(pass)->range !=
      CN_CONVERT_COMPLEX_TO_STANDARD_RANGE_IMPROVED)
    cn_pattern_set_add(conversion.patterns,
                       (CnPattern)CN_PATTERN(lower_plain_division, .root = CN_COMPLEX_DIV));
  cn_target_set_default(conversion.target, CN_LEGAL);
  cn_conversion_eliminate(&conversion, patterns);
  conversion.listener = cn_pass_rewriter(pass)->listener;
  conversion.split_isolated = true;
  return cn_convert(op, &conversion);
}
