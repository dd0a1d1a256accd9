/* The convert-math-to-libm pass: math ops as calls to the C library, one for each lane. */
#include "conversions/vector/expand.h"

#include <cairn/conversion.h>
#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/func.h>
#include <cairn/dialects/math.h>
#include <cairn/lowerings.h>
#include <cairn/passes/lowering.h>

#include <stdio.h>

/* The type in which the library computes `op`, float or double; nullptr if neither will do. */
static CnType *library_type(const CnOp *op) {
  CnType *type = cn_op_type(op);
  if (cn_is_vector(type) && !cn_vector_scalable_dims(type))
    type = cn_element_type(type);
  if (!cn_is_float(type) || cn_type_width(type) > 64)
    return nullptr;
  return cn_float_type(cn_op_context(op), cn_type_width(type) > 32 ? CN_F64 : CN_F32);
}

static CnType *signature(CnType *type, unsigned arity) {
  return cn_function_type(cn_type_context(type),
                          cn_types_slice(CN_TYPES(type, type, type), 0, arity), CN_TYPES(type));
}

static CnOp *declare(CnBuilder builder, const CnOp *table, CnAttr *name, CnType *type) {
  cn_insert_at_start(&builder, cn_op_body(table));
  CnOp *function = cn_func_build_func(&builder, cn_string_attr_value(name), type);
  cn_symbol_set_visibility(function, CN_PRIVATE);
  cn_op_set_attr(function, "llvm.readnone", cn_unit_attr(builder.context));
  return function;
}

/* The function whose name for doubles is the pattern's data. Returns nullptr after declining. */
static CnOp *find_function(CnRewriter *rewriter, const CnOp *op, CnType *type) {
  char text[16];
  snprintf(text, sizeof text, "%s%s", (const char *)rewriter->pattern->data,
           cn_type_width(type) == 32 ? "f" : "");
  CnAttr *name = cn_string_attr(rewriter->context, cn_str(text));
  CnType *wanted = signature(type, cn_op_operand_count(op));
  CnOp *table = cn_nearest_symbol_table(op);
  CnOp *function = table ? cn_symbol_lookup_in(table, name) : nullptr;
  if (table && !function)
    function = declare(*rewriter, table, name, wanted);
  if (cn_func_is_func(function) && cn_func_func_function_type(function) == wanted)
    return function;
  cn_decline(rewriter, table ? "another symbol has the name of the library's function"
                             : "there is no symbol table to declare a function in");
  return nullptr;
}

/* What `op` gives for the scalars `operands`. */
static CnValue *compute(CnBuilder *builder, const CnOp *op, const CnOp *function,
                        CnValues operands) {
  CnType *type = library_type(op), *element = cn_element_type(cn_op_type(op));
  CN_LOCAL_VEC(CnValueVec, arguments);
  CN_FOR_EACH_VALUE (operand, operands)
    cn_vec_push(&arguments, type == element ? operand : cn_arith_extf(builder, type, operand));
  CnValue *result = cn_op_value(
      cn_func_build_call(builder, CN_TYPES(type), cn_flat_symbol_ref_attr(cn_symbol_name(function)),
                         cn_values_of(&arguments)));
  if (cn_math_is_rsqrt(op)) /* Few C libraries have it. */
    result = cn_arith_divf(builder, cn_arith_number(builder, type, 1), result);
  return type == element ? result : cn_arith_truncf(builder, element, result);
}

static CnValue *compute_lanes(CnBuilder *builder, const CnOp *op, const CnOp *function) {
  CnValue *result = cn_arith_number(builder, cn_op_type(op), 0);
  CN_FOR_EACH_POSITION (position, cn_lane_shape(cn_op_type(op))) {
    CnI64s at = cn_i64s_of(&position);
    CN_LOCAL_VEC(CnValueVec, lanes);
    CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
      cn_vec_push(&lanes, cn_vector_extract(builder, operand, CN_NO_VALUES, at));
    CnValue *lane = compute(builder, op, function, cn_values_of(&lanes));
    result = cn_vector_insert(builder, lane, result, CN_NO_VALUES, at);
  }
  return result;
}

static bool call_library(CnOp *op, CnRewriter *rewriter) {
  CnType *type = library_type(op);
  if (!type)
    return cn_decline(rewriter, "it is not on a fixed number of floats of at most 64 bits");
  CnOp *function = cn_can_unroll_lanes(rewriter, op) ? find_function(rewriter, op, type) : nullptr;
  if (!function)
    return false;
  cn_replace_op_with_value(rewriter, op,
                           cn_is_vector(cn_op_type(op))
                               ? compute_lanes(rewriter, op, function)
                               : compute(rewriter, op, function, cn_op_operands(op)));
  return true;
}

#define CALL(op, function) CN_PATTERN(call_library, .root = CN_MATH_##op, .data = #function)

static const CnPattern patterns[] = {
    CALL(ABSF, fabs),   CALL(ACOS, acos),   CALL(ACOSH, acosh),
    CALL(ASIN, asin),   CALL(ASINH, asinh), CALL(ATAN, atan),
    CALL(ATAN2, atan2), CALL(ATANH, atanh), CALL(CBRT, cbrt),
    CALL(CEIL, ceil),   CALL(COS, cos),     CALL(COPYSIGN, copysign),
    CALL(COSH, cosh),   CALL(ERF, erf),     CALL(ERFC, erfc),
    CALL(EXP, exp),     CALL(EXP2, exp2),   CALL(EXPM1, expm1),
    CALL(FLOOR, floor), CALL(FMA, fma),     CALL(LOG, log),
    CALL(LOG10, log10), CALL(LOG1P, log1p), CALL(LOG2, log2),
    CALL(POWF, pow),    CALL(ROUND, round), CALL(ROUNDEVEN, roundeven),
    CALL(RSQRT, sqrt),  CALL(SIN, sin),     CALL(SINH, sinh),
    CALL(SQRT, sqrt),   CALL(TAN, tan),     CALL(TANH, tanh),
    CALL(TRUNC, trunc), CN_END_PATTERNS,
};

void cn_add_math_to_libm_patterns(CnPatternSet *set) {
  cn_pattern_set_add_all(set, patterns);
}

static bool is_beyond_library(CnOp *op, void *data) {
  (void)data;
  return !library_type(op);
}

bool cn_convert_math_to_libm_run(CnPass *pass, CnOp *op) {
  CN_LOCAL_CONVERSION(conversion, cn_pass_context(pass), nullptr);
  cn_target_set_default(conversion.target, CN_LEGAL);
  for (const CnPattern *pattern = patterns; !cn_pattern_is_end(pattern); pattern++)
    cn_target_set_op(conversion.target, pattern->root, CN_LEGAL_IF(is_beyond_library, nullptr));
  cn_add_math_to_libm_patterns(conversion.patterns);
  conversion.listener = cn_pass_rewriter(pass)->listener;
  return cn_convert(op, &conversion);
}
