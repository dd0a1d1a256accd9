/* The one pattern behind all tables of elementwise ops. */
#include "conversions/to_llvm/elementwise.h"
#include "conversions/vector/expand.h"

#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/index.h>
#include <cairn/limits.h>

enum { MAX_OPERANDS = 3, MAX_RESULTS = 2, MAX_SLOTS = 2 };

/* The flags are in the same order, but for `reassoc`: arith's first and LLVM's last. */
static CnAttr *fast_math_attr(CnContext *context, CnArithFastMathFlags flags) {
  unsigned reassoc = flags & CN_ARITH_FAST_MATH_FLAGS_REASSOC ? CN_LLVM_FASTMATH_FLAGS_REASSOC : 0;
  return cn_llvm_fastmath_attr(context, (flags >> 1) | reassoc);
}

/* Overflow flags and predicates have the same numbers in all these dialects. */
static CnAttr *translate_attr(CnContext *context, CnAttr *attr) {
  if (cn_arith_is_overflow_attr(attr))
    return cn_i32_attr(context, (int32_t)cn_enum_attr_value(attr));
  if (cn_arith_is_fastmath_attr(attr))
    return fast_math_attr(context, cn_arith_fastmath_attr_value(attr));
  if (cn_index_is_cmp_predicate_attr(attr))
    return cn_i64_attr(context, (int64_t)cn_enum_attr_value(attr));
  return attr;
}

CnValue *cn_llvm_rename(CnBuilder *builder, CnLlvmStep *step) {
  const CnOpDef *from = cn_op_def(step->op);
  const CnOpDef *to = cn_class_def(builder->context, step->row->to);
  CnAttr *slots[MAX_SLOTS] = {};
  assert(cn_op_def_slot_count(to) <= MAX_SLOTS);
  for (unsigned i = 0; i < cn_op_def_slot_count(to) && i < cn_op_def_slot_count(from); i++)
    if (cn_op_slot(step->op, i) != cn_op_def_slot_default(from, i))
      slots[i] = translate_attr(builder->context, cn_op_slot(step->op, i));
  return cn_op_value(cn_build(
      builder, (CnOpSpec){to, .operands = step->operands, .result_types = CN_TYPES(step->type),
                          .inherent = slots, .discardable = cn_op_discardable(step->op)}));
}

CnValue *cn_llvm_apply(CnBuilder *builder, const CnOpClass *op_class, CnType *type,
                       CnValues operands) {
  return cn_op_value(
      cn_build(builder, (CnOpSpec){cn_class_def(builder->context, op_class), .operands = operands,
                                   .result_types = CN_TYPES(type)}));
}

CnValue *cn_llvm_apply_float(CnBuilder *builder, const CnOp *source, const CnOpClass *op_class,
                             CnValues operands) {
  CnValue *result =
      cn_llvm_apply(builder, op_class, cn_value_type(cn_value_at(operands, 0)), operands);
  if (source)
    cn_op_set_attr(cn_value_defining_op(result), "fastmathFlags",
                   fast_math_attr(builder->context, cn_arith_fast_math(source)));
  return result;
}

CnValue *cn_llvm_resize(CnBuilder *builder, CnLlvmStep *step) {
  CnValue *input = cn_value_at(step->operands, 0);
  if (cn_value_type(input) == step->type)
    return input;
  bool widens = cn_type_width(cn_element_type(cn_value_type(input))) <
                cn_type_width(cn_element_type(step->type));
  return cn_llvm_apply(builder, widens ? step->row->to : CN_LLVM_TRUNC, step->type, step->operands);
}

CnValue *cn_llvm_float(CnBuilder *builder, CnType *type, double value) {
  return cn_llvm_splat(builder, type, cn_double_attr(cn_element_type(type), value));
}

bool cn_llvm_may_approximate(const CnOp *op) {
  return cn_arith_fast_math(op) & CN_ARITH_FAST_MATH_FLAGS_AFN;
}

static bool has_foreign_float(CnType *type) {
  CnType *scalar = cn_is_complex(type) ? cn_complex_type_element(type) : cn_element_type(type);
  return cn_is_float(scalar) && !cn_llvm_is_compatible(scalar);
}

static CnValue *run_kernel(CnBuilder *builder, CnLlvmStep *step) {
  return (step->row->kernel ? step->row->kernel : cn_llvm_rename)(builder, step);
}

/* Runs `step` on each vector within arrays of `shape`. */
static void unroll(CnBuilder *builder, CnLlvmStep step, CnI64s shape, CnTypes types,
                   CnValue **results) {
  CN_LOCAL_VEC(CnI64Vec, position);
  cn_vec_resize(&position, shape.size);
  CnI64s at = cn_i64s_of(&position);
  CnValues arrays = step.operands;
  CnValue *parts[MAX_OPERANDS];
  step.operands = cn_values(parts, arrays.size);
  step.type = cn_llvm_field_type(step.type, at);
  CN_FOR_EACH_TYPE (type, types)
    results[type_index] = cn_llvm_mlir_poison(builder, type);
  do {
    CN_FOR_EACH_VALUE (array, arrays)
      parts[array_index] = cn_llvm_extractvalue(builder, array, at);
    results[0] = cn_llvm_insertvalue(builder, results[0], run_kernel(builder, &step), at);
    if (step.second)
      results[1] = cn_llvm_insertvalue(builder, results[1], step.second, at);
  } while (cn_next_position(&position, shape));
}

static const char *objection_to(const CnLlvmRow *row, const CnOp *op) {
  if (!row->moves_bits && (has_foreign_float(cn_value_type(cn_op_operand(op, 0))) ||
                           has_foreign_float(cn_value_type(cn_op_result(op, 0)))))
    return "LLVM cannot compute with this kind of float";
  return row->objection ? row->objection(op) : nullptr;
}

static bool lower_elementwise(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  const CnLlvmRow *row = rewriter->pattern->data;
  const char *objection = objection_to(row, op);
  if (objection)
    return cn_decline(rewriter, objection);
  CN_LOCAL_VEC(CnTypeVec, types);
  if (!cn_convert_types(cn_rewriter_converter(rewriter), cn_op_result_types(op), &types) ||
      types.size != cn_op_result_count(op))
    return cn_decline(rewriter, CN_NO_LLVM_TYPE);
  CnI64s shape = cn_row_shape(cn_value_type(cn_op_operand(op, 0)));
  if ((uint64_t)cn_shape_product(shape) > CN_MAX_VECTOR_ROWS) {
    cn_op_error(op, "is on a vector of more than %d rows, too many to lower", CN_MAX_VECTOR_ROWS);
    return cn_fail_conversion(rewriter);
  }
  CnLlvmStep step = {row, op, types.data[0], cn_op_operands(adaptor)};
  CnValue *results[MAX_RESULTS];
  if (shape.size) {
    unroll(rewriter, step, shape, cn_types_of(&types), results);
  } else {
    results[0] = run_kernel(rewriter, &step);
    results[1] = step.second;
  }
  cn_replace_op(rewriter, op, cn_values(results, types.size));
  return true;
}

void cn_llvm_add_rows(CnPatternSet *set, const CnLlvmRow *rows, size_t count) {
  for (const CnLlvmRow *row = rows; row != rows + count; row++)
    cn_pattern_set_add(set,
                       (CnPattern)CN_CONVERSION(lower_elementwise, .root = row->from, .data = row));
}
