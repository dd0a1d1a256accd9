/* Fast-math flags and reductions in the interpreter. */
#include "dialects/common/behaviours.h"

static bool is_ruled_out(CnFloat number, CnArithFastMathFlags flags) {
  return ((flags & CN_ARITH_FAST_MATH_FLAGS_NNAN) && cn_float_is_nan(number)) ||
         ((flags & CN_ARITH_FAST_MATH_FLAGS_NINF) && cn_float_is_infinity(number));
}

static bool any_ruled_out(CnTypes types, const CnScalar *scalars, CnArithFastMathFlags flags) {
  CN_FOR_EACH_TYPE (type, types) {
    const CnType *element = cn_element_type(type);
    const CnScalar *scalar = &scalars[type_index];
    if (cn_is_float(element) && is_ruled_out(scalar->real, flags))
      return true;
    if (cn_is_complex(element) && (is_ruled_out(scalar->complex_number.real, flags) ||
                                   is_ruled_out(scalar->complex_number.imaginary, flags)))
      return true;
  }
  return false;
}

CnEvalStatus cn_evaluate_with_fast_math(CnOp *op, const CnEval *eval) {
  const CnEvaluateMethods *methods = cn_op_interface(op, &cn_evaluate_interface);
  CnArithFastMathFlags flags = cn_arith_fast_math(op);
  CnEvalStatus status = methods->evaluate(op, eval);
  if (!flags || (status != CN_EVAL_OK && status != CN_EVAL_KEEP))
    return status;
  if (flags & ~(CN_ARITH_FAST_MATH_FLAGS_NNAN | CN_ARITH_FAST_MATH_FLAGS_NINF))
    cn_step_allow(cn_eval_step(eval), CN_LEEWAY_ROUNDING);
  return any_ruled_out(cn_op_operand_types(op), eval->operands, flags) ||
                 any_ruled_out(cn_op_result_types(op), eval->results, flags)
             ? CN_EVAL_POISON
             : status;
}

void cn_run_with_fast_math(CnStep *step) {
  if (cn_op_interface(step->op, &cn_evaluate_interface))
    cn_step_evaluate(step, cn_evaluate_with_fast_math);
  else
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "cannot be interpreted");
}

CnDatum cn_combine_data(CnStep *step, CnArithOp kind, CnDatum lhs, CnDatum rhs) {
  CnDatum result = {.type = lhs.type};
  if (kind == CN_ARITH_OP_NONE)
    return rhs;
  if (!cn_is_float(lhs.type) && !cn_is_integer_or_index(lhs.type))
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "cannot be interpreted on '%s'",
                 cn_type_text(lhs.type));
  if (lhs.kind != CN_DATUM_SCALAR || rhs.kind != CN_DATUM_SCALAR || !cn_step_charge(step, 1))
    return result;
  CN_LOCAL_ARENA(scratch);
  CnScalar scalar;
  if (cn_is_float(lhs.type))
    scalar.real = cn_arith_compute_float(kind, lhs.scalar.real, rhs.scalar.real);
  else
    cn_arith_compute(kind, lhs.scalar.integer, rhs.scalar.integer, &scratch, &scalar.integer);
  cn_datum_set_scalar(step, &result, scalar);
  return result;
}
