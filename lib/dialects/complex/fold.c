/* Identities of complex numbers, each under the fast-math flags or for the constants that make it
 * true. */
#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/complex.h>
#include <cairn/ir.h>

enum {
  NO_NAN = CN_ARITH_FAST_MATH_FLAGS_NNAN,
  NO_SIGNED_ZERO = CN_ARITH_FAST_MATH_FLAGS_NSZ,
  CANCELS = CN_ARITH_FAST_MATH_FLAGS_REASSOC | NO_SIGNED_ZERO,
  INVERTS = CANCELS | CN_ARITH_FAST_MATH_FLAGS_AFN,
};

static bool allows(const CnOp *op, unsigned flags) {
  return (cn_arith_fast_math(op) & flags) == flags;
}

/* The op of the kind `kind` that defines an operand of `op`, or nullptr. */
static CnOp *producer(const CnOp *op, unsigned index, CnComplexOp kind) {
  CnOp *inner = cn_value_defining_op(cn_op_operand(op, index));
  return cn_complex_op_kind(inner) == kind ? inner : nullptr;
}

static bool constant_number(const CnValue *value, CnScalar *number) {
  const CnAttr *attr = cn_value_constant(value);
  return attr && cn_attr_scalar(attr, number);
}

/* Computes `op` from constant operands and from `inner`, which may be nullptr, over such operands.
 */
static bool compute(CnOp *op, CnOp *inner, CnScalar *result) {
  CnScalar operands[2];
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op)) {
    CnScalar *number = &operands[operand_index];
    if (inner && operand == cn_op_value(inner) ? !compute(inner, nullptr, number)
                                               : !constant_number(operand, number))
      return false;
  }
  const CnEvaluateMethods *methods = cn_op_interface(op, &cn_evaluate_interface);
  return methods->evaluate(op, &(CnEval){operands, result}) != CN_EVAL_UNSUPPORTED;
}

/* Whether `op`, over `inner` if that is not nullptr, gives the constant `value` to the last bit. */
static bool reproduces(CnOp *op, CnOp *inner, const CnValue *value) {
  CnScalar expected, actual;
  return constant_number(value, &expected) && compute(op, inner, &actual) &&
         cn_float_identical(actual.complex_number.real, expected.complex_number.real) &&
         cn_float_identical(actual.complex_number.imaginary, expected.complex_number.imaginary);
}

/* The first operand of `inner`, if `op` gets back to it or both have `flags`; otherwise nullptr. */
static CnValue *undone(CnOp *op, CnOp *inner, unsigned flags) {
  CnValue *start = cn_op_operand(inner, 0);
  return (allows(op, flags) && allows(inner, flags)) || reproduces(op, inner, start) ? start
                                                                                     : nullptr;
}

/* create(re(z), im(z)) -> z */
bool cn_complex_create_fold(CnOp *op, CnFold *fold) {
  CnOp *re = producer(op, 0, CN_COMPLEX_OP_RE);
  CnOp *im = producer(op, 1, CN_COMPLEX_OP_IM);
  return re && im && cn_complex_re_complex(re) == cn_complex_im_complex(im) &&
         cn_fold_to_value(fold, cn_complex_re_complex(re));
}

/* The operand of `create` that `part`, a re or an im, stands for. */
static CnValue *matching_operand(const CnOp *part, const CnOp *create) {
  return cn_op_operand(create, cn_complex_is_im(part));
}

/* re(create(a, b)) -> a and im(create(a, b)) -> b */
bool cn_complex_fold_part(CnOp *op, CnFold *fold) {
  CnOp *create = producer(op, 0, CN_COMPLEX_OP_CREATE);
  return create && cn_fold_to_value(fold, matching_operand(op, create));
}

/* re(-create(a, b)) -> -a and im(-create(a, b)) -> -b */
bool cn_complex_negate_part(CnOp *op, CnRewriter *rewriter) {
  CnOp *neg = producer(op, 0, CN_COMPLEX_OP_NEG);
  CnOp *create = neg ? producer(neg, 0, CN_COMPLEX_OP_CREATE) : nullptr;
  if (!create)
    return false;
  cn_replace_op_with_value(rewriter, op, cn_arith_negf(rewriter, matching_operand(op, create)));
  return true;
}

/* The left operand of the `inverse` op on one side of `op`, if the other side cancels its right. */
static CnValue *cancelled(CnOp *op, unsigned side, CnComplexOp inverse) {
  CnOp *inner = producer(op, side, inverse);
  if (!inner || cn_op_operand(inner, 1) != cn_op_operand(op, 1 - side))
    return nullptr;
  return undone(op, inner, CANCELS);
}

/* Whether `attr` is a zero that leaves the left operand of `op` as it is. Only the one with both
 * parts equal to `neutral` does so for both signs of zero. */
static bool is_neutral_zero(CnOp *op, const CnAttr *attr, double neutral) {
  CnScalar scalar;
  if (!attr || !cn_attr_scalar(attr, &scalar))
    return false;
  CnComplex z = scalar.complex_number;
  if (allows(op, NO_SIGNED_ZERO) || reproduces(op, nullptr, cn_op_operand(op, 0)))
    return cn_float_is_zero(z.real) && cn_float_is_zero(z.imaginary);
  return cn_float_is_exactly(z.real, neutral) && cn_float_is_exactly(z.imaginary, neutral);
}

/* z + -0 -> z, (a - b) + b -> a and b + (a - b) -> a */
bool cn_complex_add_fold(CnOp *op, CnFold *fold) {
  if (is_neutral_zero(op, fold->operands[1], -0.0))
    return cn_fold_to_value(fold, cn_complex_add_lhs(op));
  return cn_fold_to_value(fold, cancelled(op, 0, CN_COMPLEX_OP_SUB)) ||
         cn_fold_to_value(fold, cancelled(op, 1, CN_COMPLEX_OP_SUB));
}

/* z - 0 -> z and (a + b) - b -> a */
bool cn_complex_sub_fold(CnOp *op, CnFold *fold) {
  if (is_neutral_zero(op, fold->operands[1], 0.0))
    return cn_fold_to_value(fold, cn_complex_sub_lhs(op));
  return cn_fold_to_value(fold, cancelled(op, 0, CN_COMPLEX_OP_ADD));
}

/* z * 1 -> z and z / 1 -> z. The imaginary zero meets each part of z: an infinity gives a NaN, and
 * a -0 may lose its sign. */
bool cn_complex_fold_one(CnOp *op, CnFold *fold) {
  CnScalar rhs;
  return fold->operands[1] && cn_attr_scalar(fold->operands[1], &rhs) &&
         cn_float_is_exactly(rhs.complex_number.real, 1) &&
         cn_float_is_zero(rhs.complex_number.imaginary) &&
         (allows(op, NO_NAN | NO_SIGNED_ZERO) || reproduces(op, nullptr, cn_op_operand(op, 0))) &&
         cn_fold_to_value(fold, cn_op_operand(op, 0));
}

/* exp(log(z)) -> z */
bool cn_complex_exp_fold(CnOp *op, CnFold *fold) {
  CnOp *inner = producer(op, 0, CN_COMPLEX_OP_LOG);
  return inner && cn_fold_to_value(fold, undone(op, inner, INVERTS));
}

/* log(exp(z)) -> z. No flag makes this true in general, as log wraps the imaginary part. */
bool cn_complex_log_fold(CnOp *op, CnFold *fold) {
  CnOp *inner = producer(op, 0, CN_COMPLEX_OP_EXP);
  return inner && reproduces(op, inner, cn_complex_exp_complex(inner)) &&
         cn_fold_to_value(fold, cn_complex_exp_complex(inner));
}
