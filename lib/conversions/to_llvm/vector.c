/* Lowers the vector ops that compute, and those that take a vector apart or put one together. */
#include "conversions/to_llvm/vector.h"
#include "conversions/to_llvm/elementwise.h"

#include <cairn/limits.h>

CnType *cn_llvm_rows_type(CnRewriter *rewriter, const CnOp *op) {
  if (!cn_can_unroll_rows(rewriter, op))
    return nullptr;
  CnType *type = cn_llvm_convert_type(rewriter, cn_op_type(op));
  if (!type)
    cn_decline(rewriter, CN_NO_LLVM_TYPE);
  return type;
}

CnValue *cn_llvm_part(CnBuilder *builder, CnValue *whole, CnI64s position) {
  return position.size ? cn_llvm_extractvalue(builder, whole, position) : whole;
}

CnValue *cn_llvm_with_part(CnBuilder *builder, CnValue *whole, CnI64s position, CnValue *part) {
  return position.size ? cn_llvm_insertvalue(builder, whole, part, position) : part;
}

CnValue *cn_llvm_lane(CnRewriter *rewriter, CnValue *row, int64_t index) {
  return cn_llvm_extractelement(rewriter, row, cn_llvm_index(rewriter, index));
}

CnValue *cn_llvm_with_lane(CnRewriter *rewriter, CnValue *row, int64_t index, CnValue *lane) {
  return cn_llvm_insertelement(rewriter, row, lane, cn_llvm_index(rewriter, index));
}

/* Extracting and inserting. An array takes only constant indices, so others select its parts. */

static CnValue *is_index(CnRewriter *rewriter, CnValue *index, int64_t number) {
  return cn_llvm_icmp(rewriter, CN_LLVM_I_CMP_PREDICATE_EQ, index, cn_llvm_index(rewriter, number));
}

static int64_t array_length(const CnValue *array) {
  return (int64_t)cn_llvm_array_type_num_elements(cn_value_type(array));
}

static CnValue *get(CnRewriter *rewriter, CnValue *whole, CnMixed index) {
  int64_t known = 0;
  bool is_known = !index.value && cn_mixed_constant(index, &known);
  if (cn_is_vector(cn_value_type(whole)))
    return is_known ? cn_llvm_lane(rewriter, whole, known)
                    : cn_llvm_extractelement(rewriter, whole, index.value);
  CnValue *part = cn_llvm_get(rewriter, whole, known);
  for (int64_t i = 1; !is_known && i < array_length(whole); i++) {
    CnValue *chosen = is_index(rewriter, index.value, i);
    part = cn_llvm_select(rewriter, chosen, cn_llvm_get(rewriter, whole, i), part);
  }
  return part;
}

static CnValue *put(CnRewriter *rewriter, CnValue *whole, CnMixed index, CnValue *part) {
  int64_t known = 0;
  bool is_known = !index.value && cn_mixed_constant(index, &known);
  if (cn_is_vector(cn_value_type(whole)))
    return is_known ? cn_llvm_with_lane(rewriter, whole, known, part)
                    : cn_llvm_insertelement(rewriter, whole, part, index.value);
  if (is_known)
    return cn_llvm_set(rewriter, whole, known, part);
  for (int64_t i = 0; i < array_length(whole); i++) {
    CnValue *chosen = is_index(rewriter, index.value, i);
    whole = cn_llvm_set(rewriter, whole, i,
                        cn_llvm_select(rewriter, chosen, part, cn_llvm_get(rewriter, whole, i)));
  }
  return whole;
}

/* `value` as a `type`, where one of the two may be a scalar and the other a vector of rank 0. */
static CnValue *fit(CnRewriter *rewriter, CnValue *value, CnType *type) {
  if (cn_value_type(value) == type)
    return value;
  if (cn_is_vector(type))
    return cn_llvm_with_lane(rewriter, cn_llvm_mlir_poison(rewriter, type), 0, value);
  return cn_llvm_lane(rewriter, value, 0);
}

static bool lower_extract(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *type = cn_llvm_rows_type(rewriter, op);
  CnI64s position = cn_vector_extract_static_position(op);
  if (!type)
    return false;
  if (cn_i64s_contain(position, CN_VECTOR_POISON_INDEX))
    return cn_llvm_replace(rewriter, op, cn_llvm_mlir_poison(rewriter, type));
  CN_LOCAL_VEC(CnMixedVec, indices);
  cn_mixed_join(rewriter->context, position, cn_vector_extract_dynamic_position(adaptor), &indices);
  CnValue *part = cn_op_operand(adaptor, 0);
  CN_FOR_EACH_ITEM (index, indices)
    part = get(rewriter, part, *index);
  return cn_llvm_replace(rewriter, op, fit(rewriter, part, type));
}

static bool lower_insert(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *type = cn_llvm_rows_type(rewriter, op);
  CnI64s position = cn_vector_insert_static_position(op);
  if (!type)
    return false;
  if (cn_i64s_contain(position, CN_VECTOR_POISON_INDEX))
    return cn_llvm_replace(rewriter, op, cn_llvm_mlir_poison(rewriter, type));
  CnValue *part = cn_op_operand(adaptor, 0);
  if (!position.size)
    return cn_llvm_replace(rewriter, op, fit(rewriter, part, type));
  if (position.size == cn_type_rank(cn_op_type(op)))
    part = fit(rewriter, part, cn_llvm_convert_type(rewriter, cn_element_type(cn_op_type(op))));
  CN_LOCAL_VEC(CnMixedVec, indices);
  CN_LOCAL_VEC(CnValueVec, wholes);
  cn_mixed_join(rewriter->context, position, cn_vector_insert_dynamic_position(adaptor), &indices);
  cn_vec_push(&wholes, cn_vector_insert_dest(adaptor));
  for (size_t i = 0; i + 1 < indices.size; i++)
    cn_vec_push(&wholes, get(rewriter, wholes.data[i], indices.data[i]));
  for (size_t i = indices.size; i-- > 0;)
    part = put(rewriter, wholes.data[i], indices.data[i], part);
  return cn_llvm_replace(rewriter, op, part);
}

static int64_t row_length(CnType *vector) {
  return cn_type_element_count(cn_row_type(vector));
}

static bool lower_from_elements(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *type = cn_llvm_rows_type(rewriter, op);
  if (!type)
    return false;
  CnValue *result = cn_llvm_mlir_poison(rewriter, type);
  unsigned next = 0;
  CN_FOR_EACH_POSITION (position, cn_row_shape(cn_op_type(op))) {
    CnValue *row = cn_llvm_part(rewriter, result, cn_i64s_of(&position));
    for (int64_t lane = 0; lane < row_length(cn_op_type(op)); lane++)
      row = cn_llvm_with_lane(rewriter, row, lane, cn_op_operand(adaptor, next++));
    result = cn_llvm_with_part(rewriter, result, cn_i64s_of(&position), row);
  }
  return cn_llvm_replace(rewriter, op, result);
}

static bool lower_to_elements(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *type = cn_value_type(cn_op_operand(op, 0));
  if (!cn_can_unroll_lanes(rewriter, op))
    return false;
  CN_LOCAL_VEC(CnValueVec, lanes);
  CN_FOR_EACH_POSITION (position, cn_row_shape(type)) {
    CnValue *row = cn_llvm_part(rewriter, cn_op_operand(adaptor, 0), cn_i64s_of(&position));
    for (int64_t lane = 0; lane < row_length(type); lane++)
      cn_vec_push(&lanes, cn_llvm_lane(rewriter, row, lane));
  }
  cn_replace_op(rewriter, op, cn_values_of(&lanes));
  return true;
}

static bool lower_scalable_extract(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *type = cn_llvm_rows_type(rewriter, op);
  return type &&
         cn_llvm_replace(rewriter, op,
                         cn_llvm_intr_vector_extract(rewriter, type, cn_op_operand(adaptor, 0),
                                                     cn_vector_scalable_extract_pos(op)));
}

static bool lower_scalable_insert(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  return cn_llvm_replace(rewriter, op,
                         cn_llvm_intr_vector_insert(rewriter, cn_op_operand(adaptor, 1),
                                                    cn_op_operand(adaptor, 0),
                                                    cn_vector_scalable_insert_pos(op)));
}

/* Computing */

static bool lower_vscale(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  return cn_llvm_replace(rewriter, op, cn_llvm_intr_vscale(rewriter, cn_llvm_index_type(rewriter)));
}

/* LLVM computes with a constant sooner than with the intrinsic. */
static bool lower_step(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *type = cn_llvm_convert_type(rewriter, cn_op_type(op));
  if (cn_vector_scalable_dims(type) || cn_type_dim(type, 0) > CN_MAX_UNROLLED_ELEMENTS)
    return cn_llvm_replace(rewriter, op, cn_llvm_intr_stepvector(rewriter, type));
  CN_LOCAL_VEC(CnAttrVec, steps);
  for (int64_t i = 0; i < cn_type_dim(type, 0); i++)
    cn_vec_push(&steps, cn_arith_number_attr(cn_element_type(type), i));
  CnAttr *value = cn_dense_from_attrs(type, (CnAttrs){steps.data, steps.size});
  return cn_llvm_replace(rewriter, op, cn_llvm_mlir_constant(rewriter, type, value));
}

/* The op that reduces a row, and the one that joins its result to an accumulator. With no `join`,
 * `reduce` takes the accumulator itself, or else `start`. */
typedef struct Reduction {
  const CnOpClass *reduce, *join;
  double start;
} Reduction;

static Reduction reduction_of(CnVectorCombiningKind kind, bool is_float) {
  static const Reduction reductions[] = {
      [CN_VECTOR_COMBINING_KIND_ADD] = {CN_LLVM_INTR_VECTOR_REDUCE_ADD, CN_LLVM_ADD},
      [CN_VECTOR_COMBINING_KIND_MUL] = {CN_LLVM_INTR_VECTOR_REDUCE_MUL, CN_LLVM_MUL},
      [CN_VECTOR_COMBINING_KIND_MINUI] = {CN_LLVM_INTR_VECTOR_REDUCE_UMIN, CN_LLVM_INTR_UMIN},
      [CN_VECTOR_COMBINING_KIND_MINSI] = {CN_LLVM_INTR_VECTOR_REDUCE_SMIN, CN_LLVM_INTR_SMIN},
      [CN_VECTOR_COMBINING_KIND_MINNUMF] = {CN_LLVM_INTR_VECTOR_REDUCE_FMIN, CN_LLVM_INTR_MINNUM},
      [CN_VECTOR_COMBINING_KIND_MAXUI] = {CN_LLVM_INTR_VECTOR_REDUCE_UMAX, CN_LLVM_INTR_UMAX},
      [CN_VECTOR_COMBINING_KIND_MAXSI] = {CN_LLVM_INTR_VECTOR_REDUCE_SMAX, CN_LLVM_INTR_SMAX},
      [CN_VECTOR_COMBINING_KIND_MAXNUMF] = {CN_LLVM_INTR_VECTOR_REDUCE_FMAX, CN_LLVM_INTR_MAXNUM},
      [CN_VECTOR_COMBINING_KIND_AND] = {CN_LLVM_INTR_VECTOR_REDUCE_AND, CN_LLVM_AND},
      [CN_VECTOR_COMBINING_KIND_OR] = {CN_LLVM_INTR_VECTOR_REDUCE_OR, CN_LLVM_OR},
      [CN_VECTOR_COMBINING_KIND_XOR] = {CN_LLVM_INTR_VECTOR_REDUCE_XOR, CN_LLVM_XOR},
      [CN_VECTOR_COMBINING_KIND_MINIMUMF] = {CN_LLVM_INTR_VECTOR_REDUCE_FMINIMUM,
                                             CN_LLVM_INTR_MINIMUM},
      [CN_VECTOR_COMBINING_KIND_MAXIMUMF] = {CN_LLVM_INTR_VECTOR_REDUCE_FMAXIMUM,
                                             CN_LLVM_INTR_MAXIMUM},
  };
  if (is_float && kind == CN_VECTOR_COMBINING_KIND_ADD)
    return (Reduction){CN_LLVM_INTR_VECTOR_REDUCE_FADD, .start = -0.0};
  if (is_float && kind == CN_VECTOR_COMBINING_KIND_MUL)
    return (Reduction){CN_LLVM_INTR_VECTOR_REDUCE_FMUL, .start = 1.0};
  return reductions[kind];
}

static CnValue *reduce(CnBuilder *builder, CnLlvmStep *step) {
  bool is_float = cn_is_float(step->type);
  Reduction reduction = reduction_of(cn_vector_reduction_kind(step->op), is_float);
  CnValue *row = cn_value_at(step->operands, 0);
  CnValue *total = step->operands.size > 1 ? cn_value_at(step->operands, 1) : nullptr;
  if (!reduction.join) {
    total = total ? total : cn_llvm_float(builder, step->type, reduction.start);
    return cn_llvm_apply_float(builder, step->op, reduction.reduce, CN_VALUES(total, row));
  }
  CnValue *result = cn_llvm_apply(builder, reduction.reduce, step->type, CN_VALUES(row));
  if (!total)
    return result;
  return cn_llvm_apply(builder, reduction.join, step->type, CN_VALUES(total, result));
}

static const char *is_masked(const CnOp *op) {
  return cn_vector_is_masked(op) ? CN_LOWERED_WITH_MASK : nullptr;
}

static const CnLlvmRow rows[] = {
    {CN_VECTOR_BITCAST, CN_LLVM_BITCAST, .moves_bits = true},
    {CN_VECTOR_FMA, CN_LLVM_INTR_FMULADD},
    {CN_VECTOR_REDUCTION, .kernel = reduce, .objection = is_masked},
};

static const CnPattern patterns[] = {
    CN_CONVERSION(lower_extract, .root = CN_VECTOR_EXTRACT),
    CN_CONVERSION(lower_from_elements, .root = CN_VECTOR_FROM_ELEMENTS),
    CN_CONVERSION(lower_insert, .root = CN_VECTOR_INSERT),
    CN_CONVERSION(cn_llvm_lower_vector_print, .root = CN_VECTOR_PRINT),
    CN_CONVERSION(lower_scalable_extract, .root = CN_VECTOR_SCALABLE_EXTRACT),
    CN_CONVERSION(lower_scalable_insert, .root = CN_VECTOR_SCALABLE_INSERT),
    CN_CONVERSION(lower_step, .root = CN_VECTOR_STEP),
    CN_CONVERSION(lower_to_elements, .root = CN_VECTOR_TO_ELEMENTS),
    CN_CONVERSION(lower_vscale, .root = CN_VECTOR_VSCALE),
    CN_END_PATTERNS,
};

void cn_add_vector_to_llvm_patterns(CnPatternSet *set) {
  cn_add_vector_expansions(set);
  cn_pattern_set_add_all(set, patterns);
  cn_llvm_add_rows(set, rows, CN_COUNT_OF(rows));
  cn_llvm_add_vector_memory_patterns(set);
  cn_llvm_add_vector_move_patterns(set);
}
