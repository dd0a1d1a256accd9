/* cast, memory_space_cast, and the ops that only make a promise about a buffer. */
#include "dialects/memref/memref.h"

/* Whether `relation` holds between the strides, and the offsets, of two strided types. */
static bool layouts_related(const CnType *from, const CnType *to,
                            bool (*relation)(CnI64s from, CnI64s to)) {
  CN_LOCAL_LAYOUT(a);
  CN_LOCAL_LAYOUT(b);
  return cn_memref_read_layout(from, &a) && cn_memref_read_layout(to, &b) &&
         relation(cn_i64s_of(&a.strides), cn_i64s_of(&b.strides)) &&
         relation(CN_I64S(a.offset), CN_I64S(b.offset));
}

bool cn_memref_can_cast(const CnType *from, const CnType *to) {
  if (!cn_is_memref(from) || !cn_is_memref(to) || cn_element_type(from) != cn_element_type(to) ||
      cn_memref_memory_space(from) != cn_memref_memory_space(to))
    return false;
  if (!cn_is_ranked(from) || !cn_is_ranked(to))
    return cn_is_ranked(from) || cn_is_ranked(to);
  return cn_shapes_compatible(cn_type_shape(from), cn_type_shape(to)) &&
         (cn_memref_layout(from) == cn_memref_layout(to) ||
          layouts_related(from, to, cn_shapes_compatible));
}

static bool is_valid_cast(CnTypes inputs, CnTypes outputs) {
  return inputs.size == 1 && outputs.size == 1 &&
         cn_memref_can_cast(cn_type_at(inputs, 0), cn_type_at(outputs, 0));
}

const CnCastMethods cn_memref_cast_cast = {.compatible = is_valid_cast};

bool cn_memref_replace_with_cast(CnRewriter *rewriter, CnOp *op, CnValue *value) {
  if (cn_value_type(value) != cn_op_type(op))
    value = cn_memref_cast(rewriter, cn_op_type(op), value);
  cn_replace_op_with_value(rewriter, op, value);
  return true;
}

/* Whether each number that is static in `to` is so in `from`. */
static bool only_forgets(CnI64s from, CnI64s to) {
  for (size_t i = 0; i < from.size; i++)
    if (from.data[i] == CN_DYNAMIC && to.data[i] != CN_DYNAMIC)
      return false;
  return true;
}

/* The source of `value` if that is a cast of a ranked memref other than itself; otherwise nullptr.
 */
static CnValue *ranked_cast_source(const CnValue *value) {
  CnOp *cast = cn_value_defining_op(value);
  if (!cn_memref_is_cast(cast))
    return nullptr;
  CnValue *source = cn_memref_cast_source(cast);
  return source != value && cn_is_ranked(cn_value_type(source)) ? source : nullptr;
}

CnValue *cn_memref_more_static_source(const CnValue *value) {
  CnValue *source = ranked_cast_source(value);
  if (!source || !cn_is_ranked(cn_value_type(value)))
    return nullptr;
  CnType *from = cn_value_type(source), *to = cn_value_type(value);
  return only_forgets(cn_type_shape(from), cn_type_shape(to)) &&
                 layouts_related(from, to, only_forgets)
             ? source
             : nullptr;
}

bool cn_memref_fold_casts(CnOp *op, const CnValue *except) {
  bool changed = false;
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op)) {
    CnValue *source = operand == except ? nullptr : ranked_cast_source(operand);
    if (source) {
      cn_op_set_operand(op, operand_index, source);
      changed = true;
    }
  }
  return changed;
}

bool cn_memref_fold_operand_casts(CnOp *op, CnFold *fold) {
  return cn_memref_fold_casts(op, nullptr);
}

bool cn_memref_fold_source(CnOp *op, CnValue *source) {
  if (source == cn_op_operand(op, 0))
    return false;
  cn_op_set_operand(op, 0, source);
  return true;
}

/* Two casts may join types that contradict each other, which one cast cannot. */
bool cn_memref_cast_fold(CnOp *op, CnFold *fold) {
  CnValue *source = ranked_cast_source(cn_memref_cast_source(op));
  return source && cn_memref_can_cast(cn_value_type(source), cn_op_type(op)) &&
         cn_memref_fold_source(op, source);
}

static bool differs_only_in_space(CnTypes inputs, CnTypes outputs) {
  if (inputs.size != 1 || outputs.size != 1)
    return false;
  CnType *from = cn_type_at(inputs, 0), *to = cn_type_at(outputs, 0);
  if (!cn_is_memref(from) || cn_type_kind(from) != cn_type_kind(to) ||
      cn_element_type(from) != cn_element_type(to))
    return false;
  return !cn_is_ranked(from) || (cn_memref_layout(from) == cn_memref_layout(to) &&
                                 cn_i64s_equal(cn_type_shape(from), cn_type_shape(to)));
}

const CnCastMethods cn_memref_memory_space_cast_cast = {.compatible = differs_only_in_space};

bool cn_memref_memory_space_cast_fold(CnOp *op, CnFold *fold) {
  CnOp *inner = cn_memref_source_op(op);
  return cn_memref_is_memory_space_cast(inner) &&
         cn_memref_fold_source(op, cn_memref_memory_space_cast_source(inner));
}

bool cn_memref_assume_alignment_verify(CnOp *op) {
  int64_t alignment = cn_memref_assume_alignment_alignment(op);
  return !(alignment & (alignment - 1)) ||
         cn_op_error(op, "expected a power of 2 as the alignment, but found %lld",
                     (long long)alignment);
}

bool cn_memref_assume_alignment_fold(CnOp *op, CnFold *fold) {
  CnOp *inner = cn_memref_source_op(op);
  return cn_memref_is_assume_alignment(inner) &&
         cn_memref_assume_alignment_alignment(inner) == cn_memref_assume_alignment_alignment(op) &&
         cn_fold_to_value(fold, cn_op_value(inner));
}

bool cn_memref_distinct_objects_verify(CnOp *op) {
  return cn_op_operand_count(op) || cn_op_error(op, "needs at least one operand");
}

static bool infer_operand_types(CnOp *op, CnTypeVec *types) {
  cn_append_types(types, cn_op_operand_types(op));
  return true;
}

const CnInferTypeMethods cn_memref_distinct_objects_infer_type = {.infer = infer_operand_types};
