/* Comparing floats. */
#include "dialects/arith/arith.h"

#include <cairn/pattern.h>

enum {
  LESS = 1 << CN_FLOAT_LESS,
  EQUAL = 1 << CN_FLOAT_EQUAL,
  GREATER = 1 << CN_FLOAT_GREATER,
  ORDERED = LESS | EQUAL | GREATER,
  UNORDERED = 1 << CN_FLOAT_UNORDERED,
};

/* The outcomes for which a predicate holds. */
static unsigned outcomes_of(CnArithCmpfPredicate predicate) {
  static const uint8_t ordered[] = {0,    EQUAL,        GREATER,        GREATER | EQUAL,
                                    LESS, LESS | EQUAL, LESS | GREATER, ORDERED};
  if (predicate <= CN_ARITH_CMPF_PREDICATE_ORD)
    return ordered[predicate];
  if (predicate == CN_ARITH_CMPF_PREDICATE_UNO)
    return UNORDERED;
  return UNORDERED | (predicate == CN_ARITH_CMPF_PREDICATE_ALWAYS_TRUE
                          ? ORDERED
                          : ordered[predicate - CN_ARITH_CMPF_PREDICATE_ORD]);
}

bool cn_arith_compare_floats(CnArithCmpfPredicate predicate, CnFloat lhs, CnFloat rhs) {
  return outcomes_of(predicate) >> cn_float_compare(lhs, rhs) & 1;
}

static CnEvalStatus evaluate(CnOp *op, const CnEval *eval) {
  bool holds = cn_arith_compare_floats(cn_arith_cmpf_predicate(op), eval->operands[0].real,
                                       eval->operands[1].real);
  eval->results[0].integer = cn_int_small(1, holds);
  return CN_EVAL_OK;
}

const CnEvaluateMethods cn_arith_cmpf_evaluate = {evaluate};

static bool is_nan(const CnAttr *attr) {
  return cn_is_attr(attr, CN_ATTR_FLOAT) && cn_float_is_nan(cn_float_attr_value(attr));
}

/* A comparison with a NaN does not depend on the other operand. */
bool cn_arith_cmpf_fold(CnOp *op, CnFold *fold) {
  return (is_nan(fold->operands[0]) || is_nan(fold->operands[1])) &&
         cn_fold_to_attr(fold, cn_bool_attr(cn_op_context(op),
                                            outcomes_of(cn_arith_cmpf_predicate(op)) & UNORDERED));
}

/* An integer that was converted to a float, and the constant that it is compared with. */
typedef struct Comparison {
  CnValue *integer;
  bool is_signed;
  CnFloat bound;
} Comparison;

static CnFloat converted(const Comparison *comparison, CnInt value) {
  return cn_float_from_int(comparison->bound.format, value, comparison->is_signed,
                           CN_ROUND_NEAREST_EVEN, nullptr);
}

/* Rounding an integer cannot carry it onto or past a bound below 2^precision. */
static bool rounding_is_harmless(const Comparison *comparison, CnArena *scratch) {
  unsigned precision = cn_float_format_precision(comparison->bound.format);
  unsigned width = cn_arith_width(comparison->integer);
  if (!cn_float_format_has_infinity(comparison->bound.format))
    return false;
  CnFloatStatus status;
  cn_float_to_int(scratch, cn_float_abs(comparison->bound), precision, false, CN_ROUND_UPWARD,
                  &status);
  return width - comparison->is_signed <= precision || !(status & CN_FLOAT_INVALID);
}

/* The only outcome if the bound lies beyond every integer of the type, otherwise 0. */
static unsigned foregone_outcome(const Comparison *comparison, CnArena *scratch) {
  unsigned width = cn_arith_width(comparison->integer);
  CnInt greatest =
      comparison->is_signed ? cn_int_signed_max(scratch, width) : cn_int_ones(scratch, width);
  CnInt least =
      comparison->is_signed ? cn_int_signed_min(scratch, width) : cn_int_zero(scratch, width);
  if (cn_float_compare(converted(comparison, greatest), comparison->bound) == CN_FLOAT_LESS)
    return LESS;
  return cn_float_compare(converted(comparison, least), comparison->bound) == CN_FLOAT_GREATER
             ? GREATER
             : 0;
}

/* No integer equals a fraction. Against the bound rounded toward zero, equality means lying on the
 * zero side of the true bound. */
static unsigned outcomes_for_whole_bound(unsigned outcomes, CnFloat bound) {
  if (cn_float_is_integer(bound))
    return outcomes;
  bool equal_counts = outcomes & (cn_float_is_negative(bound) ? GREATER : LESS);
  return (outcomes & ~(unsigned)EQUAL) | (equal_counts ? EQUAL : 0);
}

static CnValue *build_comparison(CnRewriter *rewriter, const Comparison *comparison,
                                 unsigned outcomes, CnArena *scratch) {
  static const CnArithCmpiPredicate predicates[][2] = {
      [EQUAL] = {CN_ARITH_CMPI_PREDICATE_EQ, CN_ARITH_CMPI_PREDICATE_EQ},
      [LESS | GREATER] = {CN_ARITH_CMPI_PREDICATE_NE, CN_ARITH_CMPI_PREDICATE_NE},
      [LESS] = {CN_ARITH_CMPI_PREDICATE_ULT, CN_ARITH_CMPI_PREDICATE_SLT},
      [LESS | EQUAL] = {CN_ARITH_CMPI_PREDICATE_ULE, CN_ARITH_CMPI_PREDICATE_SLE},
      [GREATER] = {CN_ARITH_CMPI_PREDICATE_UGT, CN_ARITH_CMPI_PREDICATE_SGT},
      [GREATER | EQUAL] = {CN_ARITH_CMPI_PREDICATE_UGE, CN_ARITH_CMPI_PREDICATE_SGE}};
  if (outcomes == 0 || outcomes == ORDERED)
    return cn_arith_constant(rewriter, cn_bool_attr(rewriter->context, outcomes));
  CnType *type = cn_value_type(comparison->integer);
  CnInt bound = cn_float_to_int(scratch, comparison->bound, cn_type_width(type),
                                comparison->is_signed, CN_ROUND_TOWARD_ZERO, nullptr);
  return cn_arith_cmpi(rewriter, predicates[outcomes][comparison->is_signed], comparison->integer,
                       cn_arith_constant(rewriter, cn_integer_attr(type, bound)));
}

/* cmpf(sitofp(x), constant) -> cmpi(x, constant), or true or false */
static bool compare_as_integers(CnOp *op, CnRewriter *rewriter) {
  CnOp *conversion = cn_value_defining_op(cn_arith_lhs(op));
  CnAttr *bound = cn_value_constant(cn_arith_rhs(op));
  if (!(cn_arith_is_sitofp(conversion) || cn_arith_is_uitofp(conversion)) ||
      !cn_is_attr(bound, CN_ATTR_FLOAT) || is_nan(bound))
    return false;
  CN_LOCAL_ARENA(scratch);
  Comparison comparison = {cn_op_operand(conversion, 0), cn_arith_is_sitofp(conversion),
                           cn_float_attr_value(bound)};
  unsigned outcomes = outcomes_of(cn_arith_cmpf_predicate(op)) & ORDERED;
  unsigned foregone = foregone_outcome(&comparison, &scratch);
  if (foregone)
    outcomes = outcomes & foregone ? ORDERED : 0;
  else if (rounding_is_harmless(&comparison, &scratch))
    outcomes = outcomes_for_whole_bound(outcomes, comparison.bound);
  else
    return cn_decline(rewriter, "rounding the integer could change the answer");
  cn_replace_op_with_value(rewriter, op,
                           build_comparison(rewriter, &comparison, outcomes, &scratch));
  return true;
}

const CnPattern cn_arith_cmpf_patterns[] = {CN_PATTERN(compare_as_integers), CN_END_PATTERNS};
