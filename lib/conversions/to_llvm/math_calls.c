/* The expand-math-for-llvm pass: the math ops that some LLVM since 19 has no exact intrinsic for.
 */
#include "conversions/to_llvm/elementwise.h"

#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/math.h>
#include <cairn/dialects/scf.h>
#include <cairn/limits.h>
#include <cairn/lowerings.h>
#include <cairn/passes/to_llvm.h>

/* Builds the op anew for each element of a vector. */
static CnValue *split_lanes(CnBuilder *builder, CnLlvmStep *step) {
  CnValue *result = cn_llvm_mlir_poison(builder, step->type);
  CnValue *lanes[2];
  for (int64_t i = 0; i < cn_type_dim(step->type, 0); i++) {
    CnValue *position = cn_llvm_int(builder, cn_int_type(builder->context, 64), i);
    CN_FOR_EACH_VALUE (operand, step->operands)
      lanes[operand_index] = cn_llvm_extractelement(builder, operand, position);
    CnValue *lane = cn_llvm_apply(builder, step->row->from, cn_element_type(step->type),
                                  cn_values(lanes, step->operands.size));
    result = cn_llvm_insertelement(builder, result, lane, position);
  }
  return result;
}

static const char *has_no_lanes(const CnOp *op) {
  const CnType *type = cn_op_type(op);
  if (!cn_is_vector(type) || cn_vector_scalable_dims(type))
    return "it is not on a vector of fixed length";
  return (uint64_t)cn_shape_product(cn_type_shape(type)) > CN_MAX_UNROLLED_ELEMENTS
             ? "the vector has too many elements to take one by one"
             : nullptr;
}

#define BY_LANES(op) {CN_MATH_##op, nullptr, split_lanes, .objection = has_no_lanes}

static const CnLlvmRow rows[] = {
    BY_LANES(ACOSH), BY_LANES(ASINH), BY_LANES(ATAN2), BY_LANES(ATANH),
    BY_LANES(CBRT),  BY_LANES(ERF),   BY_LANES(ERFC),  BY_LANES(EXPM1),
    BY_LANES(FPOWI), BY_LANES(IPOWI), BY_LANES(LOG1P),
};

static bool split_sincos(CnOp *op, CnRewriter *rewriter) {
  CnValue *angle = cn_op_operand(op, 0);
  CnValue *sine = cn_math_sin(rewriter, angle);
  cn_replace_op(rewriter, op, CN_VALUES(sine, cn_math_cos(rewriter, angle)));
  return true;
}

/* The bits of `exponent` as an unsigned number, by squaring and multiplying. */
static CnValue *unsigned_power(CnBuilder *builder, CnValue *base, CnValue *exponent) {
  CnType *type = cn_value_type(base);
  CnValue *zero = cn_arith_number(builder, type, 0), *one = cn_arith_number(builder, type, 1);
  CnTypes types = CN_TYPES(type, type, type);
  CnOp *loop = cn_scf_build_while(builder, types, CN_VALUES(one, base, exponent));
  CnBuilder inner = *builder;
  CnBlock *test = cn_build_block(&inner, cn_scf_while_before(loop), nullptr, types);
  cn_scf_build_condition(
      &inner, cn_arith_cmpi(&inner, CN_ARITH_CMPI_PREDICATE_NE, cn_block_argument(test, 2), zero),
      cn_block_arguments(test));
  CnBlock *body = cn_build_block(&inner, cn_scf_while_after(loop), nullptr, types);
  CnValue *product = cn_block_argument(body, 0), *square = cn_block_argument(body, 1),
          *bits = cn_block_argument(body, 2);
  CnValue *is_odd =
      cn_arith_cmpi(&inner, CN_ARITH_CMPI_PREDICATE_NE, cn_arith_andi(&inner, bits, one), zero);
  product = cn_arith_select(&inner, is_odd, cn_arith_muli(&inner, product, square), product);
  square = cn_arith_muli(&inner, square, square);
  bits = cn_is_int(type, 1) ? zero : cn_arith_shrui(&inner, bits, one);
  cn_scf_build_yield(&inner, CN_VALUES(product, square, bits));
  return cn_op_result(loop, 0);
}

/* A negative power is 0, but for the bases 1 and -1, where only its parity counts. */
static bool expand_ipowi(CnOp *op, CnRewriter *rewriter) {
  CnType *type = cn_op_type(op);
  if (!cn_is_integer_or_index(type))
    return cn_decline(rewriter, "it is not on a scalar");
  CnValue *base = cn_op_operand(op, 0), *exponent = cn_op_operand(op, 1);
  CnValue *power = unsigned_power(rewriter, base, exponent);
  CnValue *zero = cn_arith_number(rewriter, type, 0), *one = cn_arith_number(rewriter, type, 1);
  CnValue *is_negative = cn_arith_cmpi(rewriter, CN_ARITH_CMPI_PREDICATE_SLT, exponent, zero);
  CnValue *shrinks =
      cn_arith_cmpi(rewriter, CN_ARITH_CMPI_PREDICATE_NE, cn_math_absi(rewriter, base), one);
  CnValue *vanishes = cn_arith_andi(rewriter, is_negative, shrinks);
  return cn_llvm_replace(rewriter, op, cn_arith_select(rewriter, vanishes, zero, power));
}

/* The C library has nothing for wider floats that is sure to be of the same type. */
static bool needs_no_call(CnOp *op, void *data) {
  const CnType *type = cn_op_type(op);
  return !cn_is_vector(type) &&
         (cn_math_is_fpowi(op) || (cn_is_float(type) && cn_type_width(type) > 64));
}

bool cn_expand_math_for_llvm_run(CnPass *pass, CnOp *op) {
  CnContext *context = cn_pass_context(pass);
  CN_LOCAL_CONVERSION(conversion, context, cn_llvm_type_converter_create(context, nullptr));
  cn_target_set_default(conversion.target, CN_LEGAL);
  for (size_t i = 0; i < CN_COUNT_OF(rows); i++)
    cn_target_set_op(conversion.target, rows[i].from, CN_LEGAL_IF(needs_no_call, nullptr));
  cn_target_set_op(conversion.target, CN_MATH_SINCOS, CN_ILLEGAL);
  cn_llvm_add_rows(conversion.patterns, rows, CN_COUNT_OF(rows));
  cn_add_math_to_libm_patterns(conversion.patterns);
  cn_pattern_set_add(conversion.patterns,
                     (CnPattern)CN_PATTERN(split_sincos, .root = CN_MATH_SINCOS));
  cn_pattern_set_add(conversion.patterns,
                     (CnPattern)CN_PATTERN(expand_ipowi, .root = CN_MATH_IPOWI));
  conversion.listener = cn_pass_rewriter(pass)->listener;
  return cn_convert(op, &conversion);
}
