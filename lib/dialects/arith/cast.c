/* The casts: which are valid, what they compute, and which pairs collapse. */
#include "dialects/arith/arith.h"

static CnValue *input_of(const CnOp *op) {
  return cn_op_operand(op, 0);
}

static CnType *element_of(const CnValue *value) {
  return cn_element_type(cn_value_type(value));
}

/* Why the cast cannot go between these element types, or nullptr. */
static const char *element_problem(CnArithOp kind, const CnType *from, const CnType *to) {
  switch (kind) {
  case CN_ARITH_OP_EXTUI:
  case CN_ARITH_OP_EXTSI:
  case CN_ARITH_OP_EXTF:
  case CN_ARITH_OP_SCALING_EXTF:
    return cn_type_width(to) > cn_type_width(from) ? nullptr : "the result must be wider";
  case CN_ARITH_OP_TRUNCI:
  case CN_ARITH_OP_TRUNCF:
  case CN_ARITH_OP_SCALING_TRUNCF:
    return cn_type_width(to) < cn_type_width(from) ? nullptr : "the result must be narrower";
  case CN_ARITH_OP_INDEX_CAST:
  case CN_ARITH_OP_INDEX_CASTUI:
    return cn_is_index(from) != cn_is_index(to) ? nullptr : "exactly one must be of index";
  case CN_ARITH_OP_BITCAST:
    return cn_type_width(to) == cn_type_width(from) ? nullptr : "the widths must be equal";
  default:
    return nullptr;
  }
}

bool cn_arith_verify_cast(CnOp *op) {
  CnType *from = cn_value_type(input_of(op));
  CnType *to = cn_op_type(op);
  const char *problem =
      element_problem(cn_arith_op_kind(op), cn_element_type(from), cn_element_type(to));
  if (cn_is_ranked_tensor(from) && cn_is_ranked_tensor(to) &&
      !cn_i64s_equal(cn_type_shape(from), cn_type_shape(to)))
    problem = "the sizes must be equal";
  return !problem || cn_op_error(op, "cannot cast '%s' to '%s': %s", cn_type_text(from),
                                 cn_type_text(to), problem);
}

/* Evaluation */

static bool is_signed_cast(CnArithOp kind) {
  return kind == CN_ARITH_OP_EXTSI || kind == CN_ARITH_OP_INDEX_CAST ||
         kind == CN_ARITH_OP_SITOFP || kind == CN_ARITH_OP_FPTOSI;
}

static CnEvalStatus resize_float(CnOp *op, CnFloat value, CnFloatFormat format, CnFloat *result) {
  static const CnRounding roundings[] = {CN_ROUND_NEAREST_EVEN, CN_ROUND_DOWNWARD, CN_ROUND_UPWARD,
                                         CN_ROUND_TOWARD_ZERO, CN_ROUND_NEAREST_AWAY};
  CnFloatStatus status;
  *result = cn_float_convert(
      value, format, roundings[cn_arith_is_truncf(op) ? cn_arith_truncf_roundingmode(op) : 0],
      &status);
  return status == CN_FLOAT_EXACT ? CN_EVAL_OK : CN_EVAL_KEEP;
}

static bool truncation_wraps(const CnOp *op, CnInt value, unsigned width) {
  CnArithIntegerOverflowFlags flags = cn_arith_trunci_overflow_flags(op);
  return ((flags & CN_ARITH_INTEGER_OVERFLOW_FLAGS_NSW) && cn_int_signed_bits(value) > width) ||
         ((flags & CN_ARITH_INTEGER_OVERFLOW_FLAGS_NUW) && cn_int_unsigned_bits(value) > width);
}

static CnEvalStatus cast_bits(const CnType *from, const CnType *to, const CnEval *eval) {
  CnInt bits = cn_is_float(from) ? cn_float_to_bits(eval->scratch, eval->operands[0].real)
                                 : eval->operands[0].integer;
  if (cn_is_float(to))
    eval->results[0].real = cn_float_from_bits(cn_type_float_format(to), bits);
  else
    eval->results[0].integer = bits;
  return CN_EVAL_OK;
}

static CnEvalStatus evaluate(CnOp *op, const CnEval *eval) {
  CnArithOp kind = cn_arith_op_kind(op);
  const CnType *from = element_of(input_of(op));
  const CnType *to = cn_element_type(cn_op_type(op));
  CnScalar input = eval->operands[0];
  CnFloatStatus status = CN_FLOAT_EXACT;
  if (kind == CN_ARITH_OP_BITCAST)
    return cast_bits(from, to, eval);
  if (cn_is_float(from) && cn_is_float(to))
    return resize_float(op, input.real, cn_type_float_format(to), &eval->results[0].real);
  if (cn_is_float(to))
    eval->results[0].real = cn_float_from_int(cn_type_float_format(to), input.integer,
                                              is_signed_cast(kind), CN_ROUND_NEAREST_EVEN, nullptr);
  else if (cn_is_float(from))
    eval->results[0].integer = cn_float_to_int(eval->scratch, input.real, cn_type_width(to),
                                               is_signed_cast(kind), CN_ROUND_TOWARD_ZERO, &status);
  else
    eval->results[0].integer =
        cn_int_resize(eval->scratch, input.integer, cn_type_width(to), is_signed_cast(kind));
  if (status & CN_FLOAT_INVALID)
    return CN_EVAL_POISON;
  return kind == CN_ARITH_OP_TRUNCI && truncation_wraps(op, input.integer, cn_type_width(to))
             ? CN_EVAL_WRAPPED
             : CN_EVAL_OK;
}

const CnEvaluateMethods cn_arith_cast_evaluate = {evaluate};

/* Folds */

/* Makes `op` cast the input of `inner` instead. */
static bool bypass(CnOp *op, const CnOp *inner) {
  if (inner && inner != op)
    cn_op_set_operand(op, 0, input_of(inner));
  return inner && inner != op;
}

/* ext(ext(x)) -> ext(x) */
bool cn_arith_fold_extension(CnOp *op, CnFold *fold) {
  return bypass(op, cn_arith_defined_by(input_of(op), cn_arith_op_kind(op)));
}

/* trunci(trunci(x)) -> trunci(x), and trunci(ext(x)) -> trunci(x) or x. The flags spoke of the
 * value in between, so they go. */
bool cn_arith_trunci_fold(CnOp *op, CnFold *fold) {
  CnOp *inner = cn_value_defining_op(input_of(op));
  if (!cn_arith_is_trunci(inner) && !cn_arith_is_extui(inner) && !cn_arith_is_extsi(inner))
    return false;
  if (cn_arith_width(input_of(inner)) <= cn_arith_width(cn_op_value(op)))
    return cn_value_type(input_of(inner)) == cn_op_type(op) &&
           cn_fold_to_value(fold, input_of(inner));
  CnArithIntegerOverflowFlags kept = cn_arith_is_trunci(inner) ? cn_arith_overflow(inner) : ~0U;
  cn_arith_trunci_set_overflow_flags(op, cn_arith_overflow(op) & kept);
  return bypass(op, inner);
}

static bool converts_exactly(CnFloat value, CnFloatFormat format) {
  CnFloatStatus status;
  cn_float_convert(value, format, CN_ROUND_NEAREST_EVEN, &status);
  return status == CN_FLOAT_EXACT;
}

/* Whether every value of the format `from` is one of `to`. */
static bool is_subset(CnFloatFormat from, CnFloatFormat to) {
  return cn_float_format_precision(from) <= cn_float_format_precision(to) &&
         converts_exactly(cn_float_largest(from, false), to) &&
         converts_exactly((CnFloat){from, 1}, to) &&
         cn_float_format_has_infinity(from) <= cn_float_format_has_infinity(to) &&
         cn_float_format_has_nan(from) <= cn_float_format_has_nan(to);
}

/* truncf(extf(x)) -> truncf(x) or x, where the extension loses nothing */
bool cn_arith_truncf_fold(CnOp *op, CnFold *fold) {
  CnOp *inner = cn_arith_defined_by(input_of(op), CN_ARITH_OP_EXTF);
  if (!inner || !is_subset(cn_type_float_format(element_of(input_of(inner))),
                           cn_type_float_format(element_of(input_of(op)))))
    return false;
  if (cn_arith_width(input_of(inner)) > cn_arith_width(cn_op_value(op)))
    return bypass(op, inner);
  return cn_value_type(input_of(inner)) == cn_op_type(op) &&
         cn_fold_to_value(fold, input_of(inner));
}

/* extf(truncf(x)) -> x, where both allow contraction */
bool cn_arith_extf_fold(CnOp *op, CnFold *fold) {
  CnOp *inner = cn_arith_defined_by(input_of(op), CN_ARITH_OP_TRUNCF);
  return inner && cn_value_type(input_of(inner)) == cn_op_type(op) &&
         (cn_arith_extf_fastmath(op) & cn_arith_truncf_fastmath(inner) &
          CN_ARITH_FAST_MATH_FLAGS_CONTRACT) &&
         cn_fold_to_value(fold, input_of(inner));
}
