/* Checks the traits that relate the types of an op's operands and results. */
#include "ir/verify/checks.h"

#include <cairn/diagnostic.h>
#include <cairn/shaped.h>

/* The operands, and then the results. */
static CnType *type_at(const CnOp *op, uint32_t index) {
  return index < op->operand_count ? cn_op_operand(op, index)->type
                                   : cn_op_result(op, index - op->operand_count)->type;
}

static bool is_identical(const CnType *a, const CnType *b) {
  return a == b;
}

static bool has_same_element(const CnType *a, const CnType *b) {
  return cn_element_type(a) == cn_element_type(b);
}

static bool has_same_rank(const CnType *a, const CnType *b) {
  return !cn_is_ranked(a) || !cn_is_ranked(b) || cn_type_rank(a) == cn_type_rank(b);
}

static bool is_scalable(const CnType *type) {
  return cn_is_vector(type) && cn_vector_scalable_dims(type);
}

static bool has_same_shape(const CnType *a, const CnType *b) {
  return cn_type_shapes_compatible(a, b) && is_scalable(a) == is_scalable(b);
}

static bool is_compatible(const CnType *a, const CnType *b) {
  bool both_ranked_tensors = cn_is_ranked_tensor(a) && cn_is_ranked_tensor(b);
  return has_same_element(a, b) && has_same_shape(a, b) &&
         (!both_ranked_tensors || cn_tensor_encoding(a) == cn_tensor_encoding(b));
}

static bool is_mappable(const CnType *type) {
  return cn_is_vector(type) || cn_is_tensor(type);
}

static bool maps_alike(const CnType *a, const CnType *b) {
  return !is_mappable(a) || !is_mappable(b) ||
         (cn_type_kind(a) == cn_type_kind(b) && has_same_shape(a, b));
}

typedef struct Agreement {
  CnTraits trait;
  bool includes_results;
  bool (*agree)(const CnType *a, const CnType *b);
  const char *aspect;
} Agreement;

static const Agreement agreements[] = {
    {CN_TRAIT_SAME_TYPE_OPERANDS, false, is_identical, "type"},
    {CN_TRAIT_SAME_OPERANDS_AND_RESULT_TYPE, true, is_compatible, "type"},
    {CN_TRAIT_SAME_OPERANDS_SHAPE, false, has_same_shape, "shape"},
    {CN_TRAIT_SAME_OPERANDS_AND_RESULT_SHAPE, true, has_same_shape, "shape"},
    {CN_TRAIT_SAME_OPERANDS_ELEMENT_TYPE, false, has_same_element, "element type"},
    {CN_TRAIT_SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE, true, has_same_element, "element type"},
    {CN_TRAIT_SAME_OPERANDS_AND_RESULT_RANK, true, has_same_rank, "rank"},
    {CN_TRAIT_ELEMENTWISE, true, maps_alike, "shape and kind of container"},
};

/* The relations are not transitive, so each distinct type meets every other. */
static bool check_agreement(CnOp *op, const Agreement *rule) {
  CN_LOCAL_VEC(CnTypeVec, seen);
  uint32_t count = op->operand_count + (rule->includes_results ? op->result_count : 0);
  for (uint32_t i = 0; i < count; i++) {
    CnType *type = type_at(op, i);
    uint32_t met = 0;
    for (; met < seen.size && seen.data[met] != type; met++)
      if (!rule->agree(seen.data[met], type))
        return cn_op_error(op, "needs the same %s for all operands%s, but has '%s' and '%s'",
                           rule->aspect, rule->includes_results ? " and results" : "",
                           cn_type_text(seen.data[met]), cn_type_text(type));
    if (met == seen.size)
      cn_vec_push(&seen, type);
  }
  return true;
}

static uint32_t count_mappable(CnTypes types) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < types.size; i++)
    count += is_mappable(cn_type_at(types, i));
  return count;
}

static bool check_elementwise(CnOp *op) {
  uint32_t operands = count_mappable(cn_op_operand_types(op));
  return count_mappable(cn_op_result_types(op)) == (operands ? op->result_count : 0) ||
         cn_op_error(op, "must have vector or tensor results exactly when it has such an operand");
}

/* Merges `shape` into the end of `merged`, where a size of 1 gives way to any other. */
static bool broadcast_into(CnI64Vec *merged, CnI64s shape) {
  static const int64_t one = 1;
  while (merged->size < shape.size)
    cn_vec_insert(merged, 0, &one, 1);
  int64_t *tail = merged->data + (merged->size - shape.size);
  for (size_t i = 0; i < shape.size; i++) {
    int64_t size = shape.data[i];
    if (tail[i] == 1 || (tail[i] == CN_DYNAMIC && size != 1))
      tail[i] = size;
    else if (size != 1 && size != CN_DYNAMIC && size != tail[i])
      return false;
  }
  return true;
}

static bool check_broadcast(CnOp *op) {
  CN_LOCAL_VEC(CnI64Vec, shape);
  CN_FOR_EACH_TYPE (type, cn_op_operand_types(op))
    if (cn_is_ranked(type) && !broadcast_into(&shape, cn_type_shape(type)))
      return cn_op_error(op, "has operands whose shapes do not broadcast");
  CN_FOR_EACH_TYPE (type, cn_op_result_types(op)) {
    if (!cn_is_ranked(type))
      continue;
    CnI64s result = cn_type_shape(type);
    if (result.size < shape.size ||
        !cn_shapes_compatible(cn_i64s(result.data + (result.size - shape.size), shape.size),
                              cn_i64s_of(&shape)))
      return cn_op_error(op, "result type '%s' is not the broadcast of the operands",
                         cn_type_text(type));
  }
  return true;
}

static bool has_one_type(const CnOp *op) {
  for (uint32_t i = 1; i < op->operand_count + op->result_count; i++)
    if (type_at(op, i) != type_at(op, 0))
      return false;
  return true;
}

bool cn_check_type_traits(CnOp *op) {
  CnTraits traits = op->def->traits;
  if (has_one_type(op))
    return true;
  for (size_t i = 0; i < CN_COUNT_OF(agreements); i++)
    if ((traits & agreements[i].trait) && !check_agreement(op, &agreements[i]))
      return false;
  return (!(traits & CN_TRAIT_ELEMENTWISE) || check_elementwise(op)) &&
         (!(traits & CN_TRAIT_RESULTS_BROADCASTABLE) || check_broadcast(op));
}
