/* The folds and canonical forms of vector.insert, from_elements and to_elements. */
#include "dialects/vector/vector.h"

/* insert(a, insert(b, x, p), p) -> insert(a, x, p) */
static bool skip_overwritten(CnOp *op) {
  CnOp *earlier = cn_vector_producer(op, 1);
  if (!cn_vector_is_insert(earlier) ||
      !cn_index_lists_equal(cn_vector_position(op), cn_vector_position(earlier)))
    return false;
  cn_op_set_operand(op, 1, cn_vector_insert_dest(earlier));
  return true;
}

bool cn_vector_insert_fold(CnOp *op, CnFold *fold) {
  return cn_vector_fold_same_type(op, fold) || cn_vector_fold_position(op, fold) ||
         skip_overwritten(op) ||
         (cn_vector_has_plain_position(op) && cn_vector_fold_moved_constants(op, fold));
}

/* An insert of a vector that replaces every lane is a broadcast. */
static bool replace_all(CnOp *op, CnRewriter *rewriter) {
  CnValue *part = cn_vector_insert_value_to_store(op);
  return cn_is_vector(cn_value_type(part)) &&
         cn_vector_same_lane_count(cn_value_type(part), cn_op_type(op)) &&
         cn_vector_replace_with_broadcast(rewriter, op, part);
}

static bool is_inserted_into(const CnValue *vector) {
  CN_FOR_EACH_USE (use, vector)
    if (cn_vector_is_insert(cn_use_owner(use)) && cn_use_index(use) == 1)
      return true;
  return false;
}

static int64_t first_lane(const CnOp *insert) {
  return cn_lane_number(cn_vector_position(insert).statics, cn_type_shape(cn_op_type(insert)));
}

/* Appends the inserts from `last` backwards until they have replaced every lane, if they do. */
static bool collect_filling_chain(CnOp *last, CnOpVec *chain) {
  int64_t missing = cn_type_element_count(cn_op_type(last));
  CN_LOCAL_VEC(CnBoolVec, is_set);
  cn_vec_resize(&is_set, missing);
  for (CnOp *op = last; missing; op = cn_vector_producer(op, 1)) {
    if (!cn_vector_is_insert(op) || !cn_vector_has_plain_position(op) ||
        (chain->size && (op == last || !cn_value_has_one_use(cn_op_value(op)))))
      return false;
    cn_vec_push(chain, op);
    bool *flags = is_set.data + first_lane(op);
    for (int64_t i = cn_shape_product(cn_lane_shape(cn_vector_operand_type(op, 0))); i-- > 0;) {
      missing -= !flags[i];
      flags[i] = true;
    }
  }
  return true;
}

/* A chain of inserts that replaces every lane is a from_elements. */
static bool list_inserted(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnOpVec, chain);
  if (!cn_vector_can_list(cn_op_type(op)) || is_inserted_into(cn_op_value(op)) ||
      !collect_filling_chain(op, &chain))
    return false;
  CN_LOCAL_VEC(CnValueVec, elements);
  cn_vec_resize(&elements, cn_type_element_count(cn_op_type(op)));
  while (chain.size) {
    CnOp *insert = cn_vec_pop(&chain);
    CnValue *part = cn_vector_insert_value_to_store(insert);
    CnValues lanes = cn_is_vector(cn_value_type(part))
                         ? cn_op_results(cn_vector_build_to_elements(rewriter, part))
                         : cn_values(&part, 1);
    CN_FOR_EACH_VALUE (lane, lanes)
      elements.data[first_lane(insert) + lane_index] = lane;
  }
  return cn_vector_replace(
      rewriter, op, cn_vector_from_elements(rewriter, cn_op_type(op), cn_values_of(&elements)));
}

const CnPattern cn_vector_insert_patterns[] = {CN_PATTERN(replace_all),
                                               CN_PATTERN(cn_vector_move_splat),
                                               CN_PATTERN(list_inserted), CN_END_PATTERNS};

/* from_elements */

bool cn_vector_from_elements_fold(CnOp *op, CnFold *fold) {
  CnOp *list = cn_vector_producer(op, 0);
  if (cn_vector_is_to_elements(list) && cn_vector_operand_type(list, 0) == cn_op_type(op) &&
      cn_values_equal(cn_op_results(list), cn_op_operands(op)))
    return cn_fold_to_value(fold, cn_op_operand(list, 0));
  CnAttrs lanes = {fold->operands, cn_op_operand_count(op)};
  CN_FOR_EACH_ITEM (lane, lanes)
    if (!cn_vector_is_lane_constant(*lane, cn_op_type(op)))
      return false;
  return cn_fold_to_attr(fold, cn_dense_from_attrs(cn_op_type(op), lanes));
}

/* from_elements(x, x) -> broadcast(x) */
static bool broadcast_element(CnOp *op, CnRewriter *rewriter) {
  CN_FOR_EACH_VALUE (element, cn_op_operands(op))
    if (element != cn_op_operand(op, 0))
      return false;
  return cn_vector_replace_with_broadcast(rewriter, op, cn_op_operand(op, 0));
}

/* The number of the lane of `source` that `element` is extracted from, or -1. */
static int64_t extracted_lane(const CnValue *element, const CnValue *source) {
  CnOp *extract = cn_value_defining_op(element);
  if (!cn_vector_is_extract(extract) || cn_op_operand(extract, 0) != source ||
      !cn_vector_has_plain_position(extract))
    return -1;
  return cn_lane_origin(extract, 0, (CnI64s){}).index;
}

/* from_elements(x[i, 0], x[i, 1], ...) -> shape_cast(x[i]) */
static bool extract_at_once(CnOp *op, CnRewriter *rewriter) {
  CnOp *first = cn_vector_producer(op, 0);
  int64_t count = cn_op_operand_count(op), covered = 1;
  if (count == 1 || !cn_vector_is_extract(first))
    return false;
  CnValue *source = cn_op_operand(first, 0);
  CnType *type = cn_value_type(source);
  if (cn_vector_scalable_dims(type) || cn_type_element_count(type) == CN_DYNAMIC)
    return false;
  CnI64s position = cn_vector_position(first).statics;
  while (position.size && !position.data[position.size - 1] && covered < count)
    covered *= cn_type_dim(type, --position.size);
  int64_t start = extracted_lane(cn_op_value(first), source);
  if (covered != count || start < 0)
    return false;
  CN_FOR_EACH_VALUE (element, cn_op_operands(op))
    if (extracted_lane(element, source) != start + element_index)
      return false;
  return cn_vector_replace_with_cast(rewriter, op,
                                     cn_vector_extract(rewriter, source, CN_NO_VALUES, position));
}

const CnPattern cn_vector_from_elements_patterns[] = {CN_PATTERN(broadcast_element),
                                                      CN_PATTERN(extract_at_once), CN_END_PATTERNS};

/* to_elements */

bool cn_vector_to_elements_fold(CnOp *op, CnFold *fold) {
  CnOp *producer = cn_vector_producer(op, 0);
  if (cn_vector_is_from_elements(producer))
    return cn_fold_to_values(fold, cn_op_operands(producer));
  if (!cn_vector_is_broadcast(producer) || cn_is_vector(cn_vector_operand_type(producer, 0)))
    return false;
  for (unsigned i = 0; i < cn_op_result_count(op); i++)
    cn_fold_to_value(fold, cn_op_operand(producer, 0));
  return true;
}

/* to_elements(broadcast(x)) repeats to_elements(x). */
static bool list_before_broadcast(CnOp *op, CnRewriter *rewriter) {
  CnOp *broadcast = cn_vector_producer(op, 0);
  if (!cn_vector_is_broadcast(broadcast) || !cn_is_vector(cn_vector_operand_type(broadcast, 0)) ||
      cn_vector_scalable_dims(cn_op_type(broadcast)))
    return false;
  CnOp *list = cn_vector_build_to_elements(rewriter, cn_op_operand(broadcast, 0));
  CN_LOCAL_VEC(CnValueVec, elements);
  CN_FOR_EACH_POSITION (position, cn_type_shape(cn_op_type(broadcast))) {
    cn_vec_push(&elements,
                cn_op_result(list, cn_lane_origin(broadcast, 0, cn_i64s_of(&position)).index));
  }
  cn_replace_op(rewriter, op, cn_values_of(&elements));
  return true;
}

const CnPattern cn_vector_to_elements_patterns[] = {CN_PATTERN(list_before_broadcast),
                                                    CN_END_PATTERNS};
