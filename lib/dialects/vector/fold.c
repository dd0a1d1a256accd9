/* The folds and patterns that the ops which move lanes share. */
#include "dialects/vector/vector.h"

#include <cairn/dialects/ub.h>

static bool is_scalable(const CnType *type) {
  return cn_is_vector(type) && cn_vector_scalable_dims(type);
}

bool cn_vector_can_list(const CnType *type) {
  return !is_scalable(type) &&
         (uint64_t)cn_shape_product(cn_lane_shape(type)) <= CN_VECTOR_MAX_FOLDED;
}

/* The operands that lanes come from are the first one or two. */
static unsigned source_count(const CnOp *op) {
  bool has_two =
      cn_vector_is_insert(op) || cn_vector_is_insert_strided_slice(op) || cn_vector_is_shuffle(op);
  return has_two ? 2 : 1;
}

static bool is_number(const CnAttr *attr) {
  return cn_is_attr(attr, CN_ATTR_INTEGER) || cn_is_attr(attr, CN_ATTR_FLOAT);
}

bool cn_vector_is_lane_constant(const CnAttr *attr, const CnType *type) {
  return is_number(attr) && cn_attr_type(attr) == cn_element_type(type);
}

/* A lane of a constant vector, or the constant scalar itself; nullptr for anything else. */
static CnAttr *constant_lane(CnAttr *constant, int64_t index) {
  if (cn_is_attr(constant, CN_ATTR_DENSE_ELEMENTS))
    return cn_dense_element(constant, index);
  return is_number(constant) ? constant : nullptr;
}

/* Any lane will do for poison. */
static CnAttr *stand_in(const CnOp *op, const CnFold *fold) {
  CnAttr *found = nullptr;
  for (unsigned i = source_count(op); i-- > 0;) {
    CnAttr *lane = constant_lane(fold->operands[i], 0);
    bool may_be_poison = cn_vector_is_shuffle(op) && cn_is_poison(fold->operands[i]);
    if (lane ? !cn_vector_is_lane_constant(lane, cn_op_type(op)) : !may_be_poison)
      return nullptr;
    found = lane ? lane : found;
  }
  return found;
}

bool cn_vector_fold_moved_constants(CnOp *op, CnFold *fold) {
  CnType *type = cn_op_type(op);
  CnAttr *spare = stand_in(op, fold);
  if (!spare || !cn_vector_can_list(type) || is_scalable(cn_vector_operand_type(op, 0)))
    return false;
  CN_LOCAL_VEC(CnAttrVec, lanes);
  CN_FOR_EACH_POSITION (position, cn_lane_shape(type)) {
    CnLaneOrigin origin = cn_lane_origin(op, 0, cn_i64s_of(&position));
    CnAttr *source = origin.operand == CN_NO_OPERAND ? nullptr : fold->operands[origin.operand];
    CnAttr *lane = constant_lane(source, origin.index);
    cn_vec_push(&lanes, lane ? lane : spare);
  }
  return cn_fold_to_attr(fold, cn_is_vector(type)
                                   ? cn_dense_from_attrs(type, (CnAttrs){lanes.data, lanes.size})
                                   : lanes.data[0]);
}

bool cn_vector_fold_uniform(CnOp *op, CnFold *fold) {
  CnType *type = cn_op_type(op);
  CnAttr *source = fold->operands[0];
  if (cn_is_poison(source))
    return cn_fold_to_attr(fold, source);
  CnAttr *scalar = is_number(source) ? source : cn_splat_value(source);
  if (!cn_vector_is_lane_constant(scalar, type))
    return false;
  if (!cn_is_vector(type))
    return cn_fold_to_attr(fold, scalar);
  return cn_is_elements_type(type) && cn_fold_to_attr(fold, cn_splat_attr(type, scalar));
}

bool cn_vector_fold_same_type(CnOp *op, CnFold *fold) {
  return cn_vector_operand_type(op, 0) == cn_op_type(op) &&
         cn_fold_to_value(fold, cn_op_operand(op, 0));
}

bool cn_vector_skip_twin(CnOp *op) {
  CnOp *twin = cn_vector_producer(op, 0);
  if (!twin || cn_op_def(twin) != cn_op_def(op))
    return false;
  cn_op_set_operand(op, 0, cn_op_operand(twin, 0));
  return true;
}

void cn_vector_set_position(CnOp *op, CnIndexList position) {
  bool inserts = cn_vector_is_insert(op);
  (inserts ? cn_vector_insert_set_static_position
           : cn_vector_extract_set_static_position)(op, position.statics);
  cn_operand_range_assign(cn_op_operand_group(op, 1 + inserts), position.dynamics);
}

/* An index that is out of bounds stays an operand, since the op would not verify. */
bool cn_vector_fold_position(CnOp *op, CnFold *fold) {
  CnContext *context = cn_op_context(op);
  CnType *whole = cn_vector_operand_type(op, cn_vector_is_insert(op));
  CnIndexList position = cn_vector_position(op);
  if (cn_i64s_contain(position.statics, CN_VECTOR_POISON_INDEX))
    return cn_fold_to_attr(fold, cn_ub_poison_attr(context));
  if (!position.dynamics.size)
    return false;
  CN_LOCAL_INDEX_LIST(folded);
  for (unsigned dim = 0; dim < position.statics.size; dim++) {
    CnMixed entry = cn_index_list_at(context, position, dim);
    int64_t index;
    bool is_known = cn_mixed_constant(entry, &index) && index >= CN_VECTOR_POISON_INDEX &&
                    index < cn_type_dim(whole, dim);
    cn_index_list_push(&folded, is_known ? cn_mixed_index(context, index) : entry);
  }
  if (folded.dynamics.size == position.dynamics.size)
    return false;
  cn_vector_set_position(op, cn_index_list_view(&folded));
  return true;
}

CnValue *cn_vector_repeated_value(const CnValue *value) {
  CnOp *op = cn_value_defining_op(value);
  bool broadcasts = cn_vector_is_broadcast(op) ||
                    (cn_vector_is_shape_cast(op) &&
                     cn_vector_ends_with(cn_op_type(op), cn_vector_operand_type(op, 0)));
  return broadcasts ? cn_op_operand(op, 0) : nullptr;
}

bool cn_vector_replace_with_broadcast(CnRewriter *rewriter, CnOp *op, CnValue *value) {
  return cn_vector_replace(rewriter, op, cn_vector_broadcast(rewriter, cn_op_type(op), value));
}

bool cn_vector_replace_with_cast(CnRewriter *rewriter, CnOp *op, CnValue *value) {
  return cn_vector_replace(rewriter, op, cn_vector_shape_cast(rewriter, cn_op_type(op), value));
}

bool cn_vector_move_splat(CnOp *op, CnRewriter *rewriter) {
  CnValue *scalar = cn_vector_repeated_value(cn_op_operand(op, 0));
  return scalar && !cn_is_vector(cn_value_type(scalar)) &&
         scalar == cn_vector_repeated_value(cn_op_operand(op, source_count(op) - 1)) &&
         cn_vector_replace_with_broadcast(rewriter, op, scalar);
}

bool cn_vector_move_elements(CnOp *op, CnRewriter *rewriter) {
  CnOp *list = cn_vector_producer(op, 0);
  if (!cn_vector_is_from_elements(list) || !cn_is_vector(cn_op_type(op)) ||
      (cn_vector_is_extract(op) && !cn_vector_has_plain_position(op)))
    return false;
  CN_LOCAL_VEC(CnValueVec, elements);
  CN_FOR_EACH_POSITION (position, cn_type_shape(cn_op_type(op))) {
    cn_vec_push(&elements, cn_op_operand(list, cn_lane_origin(op, 0, cn_i64s_of(&position)).index));
  }
  return cn_vector_replace(
      rewriter, op, cn_vector_from_elements(rewriter, cn_op_type(op), cn_values_of(&elements)));
}
