/* Lowers the math ops that LLVM has intrinsics for. */
#include "conversions/to_llvm/elementwise.h"

#include <cairn/dialects/math.h>

/* The classes of llvm.is.fpclass, each with both signs or both kinds of NaN. */
enum { NOT_A_NUMBER = 0x003, INFINITE = 0x204, NORMAL = 0x108, FINITE = 0x1f8 };

/* lhs == rhs ? if_equal : otherwise */
static CnValue *when_equal(CnBuilder *builder, CnValue *lhs, CnValue *rhs, CnValue *if_equal,
                           CnValue *otherwise) {
  return cn_llvm_select(builder, cn_llvm_fcmp(builder, CN_LLVM_F_CMP_PREDICATE_OEQ, lhs, rhs),
                        if_equal, otherwise);
}

/* Kahan's correction. `rough` is f(seen), where f is close to the identity near 0 and `seen` is
 * what rounding has left of the operand. Nothing is left if it is 0. */
static CnValue *correct(CnBuilder *builder, const CnLlvmStep *step, CnValue *rough, CnValue *seen) {
  CnValue *operand = cn_value_at(step->operands, 0);
  CnValue *result = cn_llvm_fmul(builder, rough, cn_llvm_fdiv(builder, operand, seen));
  result = when_equal(builder, seen, cn_llvm_float(builder, step->type, 0), operand, result);
  return cn_llvm_select(
      builder,
      cn_llvm_intr_is_fpclass(builder,
                              cn_with_element_type(step->type, cn_int_type(builder->context, 1)),
                              seen, INFINITE),
      rough, result);
}

static CnValue *exp_minus_one(CnBuilder *builder, CnLlvmStep *step) {
  CnValue *one = cn_llvm_float(builder, step->type, 1);
  CnValue *power = cn_llvm_apply_float(builder, step->op, CN_LLVM_INTR_EXP, step->operands);
  CnValue *rough = cn_llvm_apply_float(builder, step->op, CN_LLVM_FSUB, CN_VALUES(power, one));
  if (cn_llvm_may_approximate(step->op))
    return rough;
  CnValue *result = correct(builder, step, rough, cn_llvm_intr_log(builder, power));
  /* The logarithm of a subnormal power is too coarse to correct with. */
  return when_equal(builder, rough, cn_llvm_float(builder, step->type, -1), rough, result);
}

static CnValue *log_of_one_plus(CnBuilder *builder, CnLlvmStep *step) {
  CnValue *one = cn_llvm_float(builder, step->type, 1);
  CnValue *sum = cn_llvm_apply_float(builder, step->op, CN_LLVM_FADD,
                                     CN_VALUES(one, cn_value_at(step->operands, 0)));
  CnValue *rough = cn_llvm_apply_float(builder, step->op, CN_LLVM_INTR_LOG, CN_VALUES(sum));
  return cn_llvm_may_approximate(step->op)
             ? rough
             : correct(builder, step, rough, cn_llvm_fsub(builder, sum, one));
}

static CnValue *reciprocal_root(CnBuilder *builder, CnLlvmStep *step) {
  CnValue *one = cn_llvm_float(builder, step->type, 1);
  CnValue *root = cn_llvm_apply_float(builder, step->op, CN_LLVM_INTR_SQRT, step->operands);
  return cn_llvm_apply_float(builder, step->op, CN_LLVM_FDIV, CN_VALUES(one, root));
}

static CnValue *clamp(CnBuilder *builder, CnLlvmStep *step) {
  CnValue *value = cn_value_at(step->operands, 0);
  value = cn_llvm_apply_float(builder, step->op, CN_LLVM_INTR_MINIMUM,
                              CN_VALUES(value, cn_value_at(step->operands, 2)));
  return cn_llvm_apply_float(builder, step->op, CN_LLVM_INTR_MAXIMUM,
                             CN_VALUES(value, cn_value_at(step->operands, 1)));
}

static CnValue *sine_and_cosine(CnBuilder *builder, CnLlvmStep *step) {
  CnLlvmStep whole = *step;
  whole.type = cn_llvm_struct_of(builder->context, CN_TYPES(step->type, step->type));
  CnValue *pair = cn_llvm_rename(builder, &whole);
  CnValue *sine = cn_llvm_get(builder, pair, 0);
  step->second = cn_llvm_get(builder, pair, 1);
  return sine;
}

static CnValue *test_class(CnBuilder *builder, CnLlvmStep *step) {
  return cn_llvm_intr_is_fpclass(builder, step->type, cn_value_at(step->operands, 0),
                                 step->row->parameter);
}

/* For intrinsics whose one attribute says whether some input gives poison. */
static CnValue *never_poison(CnBuilder *builder, CnLlvmStep *step) {
  CnValue *result = cn_llvm_rename(builder, step);
  cn_op_set_slot(cn_value_defining_op(result), 0, cn_bool_attr(builder->context, false));
  return result;
}

static const char *reject_vector(const CnOp *op) {
  return cn_is_vector(cn_op_type(op)) ? "llvm.powi takes one exponent for all elements" : nullptr;
}

static const CnLlvmRow rows[] = {
    {CN_MATH_ABSF, CN_LLVM_INTR_FABS},
    {CN_MATH_ABSI, CN_LLVM_INTR_ABS, never_poison},
    {CN_MATH_ACOS, CN_LLVM_INTR_ACOS},
    {CN_MATH_ASIN, CN_LLVM_INTR_ASIN},
    {CN_MATH_ATAN, CN_LLVM_INTR_ATAN},
    {CN_MATH_ATAN2, CN_LLVM_INTR_ATAN2},
    {CN_MATH_CEIL, CN_LLVM_INTR_CEIL},
    {CN_MATH_CLAMPF, nullptr, clamp},
    {CN_MATH_COPYSIGN, CN_LLVM_INTR_COPYSIGN},
    {CN_MATH_COS, CN_LLVM_INTR_COS},
    {CN_MATH_COSH, CN_LLVM_INTR_COSH},
    {CN_MATH_CTLZ, CN_LLVM_INTR_CTLZ, never_poison},
    {CN_MATH_CTPOP, CN_LLVM_INTR_CTPOP},
    {CN_MATH_CTTZ, CN_LLVM_INTR_CTTZ, never_poison},
    {CN_MATH_EXP, CN_LLVM_INTR_EXP},
    {CN_MATH_EXP2, CN_LLVM_INTR_EXP2},
    {CN_MATH_EXPM1, nullptr, exp_minus_one},
    {CN_MATH_FLOOR, CN_LLVM_INTR_FLOOR},
    {CN_MATH_FMA, CN_LLVM_INTR_FMA},
    {CN_MATH_FPOWI, CN_LLVM_INTR_POWI, .objection = reject_vector},
    {CN_MATH_ISFINITE, nullptr, test_class, FINITE},
    {CN_MATH_ISINF, nullptr, test_class, INFINITE},
    {CN_MATH_ISNAN, nullptr, test_class, NOT_A_NUMBER},
    {CN_MATH_ISNORMAL, nullptr, test_class, NORMAL},
    {CN_MATH_LOG, CN_LLVM_INTR_LOG},
    {CN_MATH_LOG10, CN_LLVM_INTR_LOG10},
    {CN_MATH_LOG1P, nullptr, log_of_one_plus},
    {CN_MATH_LOG2, CN_LLVM_INTR_LOG2},
    {CN_MATH_POWF, CN_LLVM_INTR_POW},
    {CN_MATH_ROUND, CN_LLVM_INTR_ROUND},
    {CN_MATH_ROUNDEVEN, CN_LLVM_INTR_ROUNDEVEN},
    {CN_MATH_RSQRT, nullptr, reciprocal_root},
    {CN_MATH_SIN, CN_LLVM_INTR_SIN},
    {CN_MATH_SINCOS, CN_LLVM_INTR_SINCOS, sine_and_cosine},
    {CN_MATH_SINH, CN_LLVM_INTR_SINH},
    {CN_MATH_SQRT, CN_LLVM_INTR_SQRT},
    {CN_MATH_TAN, CN_LLVM_INTR_TAN},
    {CN_MATH_TANH, CN_LLVM_INTR_TANH},
    {CN_MATH_TRUNC, CN_LLVM_INTR_TRUNC},
};

void cn_add_math_to_llvm_patterns(CnPatternSet *set) {
  cn_llvm_add_rows(set, rows, CN_COUNT_OF(rows));
}
