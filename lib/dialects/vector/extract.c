/* The folds and canonical forms of vector.extract. */
#include "dialects/vector/vector.h"

static bool extract_instead(CnOp *op, CnValue *source, CnIndexList position) {
  cn_vector_set_position(op, position);
  cn_op_set_operand(op, 0, source);
  return true;
}

/* Folds `op` to the part of `source` at `position`, which may be all of it. */
static bool fold_to_part(CnOp *op, CnFold *fold, CnValue *source, CnI64s position) {
  if (cn_value_type(source) == cn_op_type(op))
    return cn_fold_to_value(fold, source);
  return extract_instead(op, source, (CnIndexList){position});
}

/* extract(extract(x, a), b) -> extract(x, a b) */
static bool join_extracts(CnOp *op, CnFold *fold, CnOp *first) {
  if (!cn_vector_has_plain_position(first))
    return false;
  CN_LOCAL_VEC(CnI64Vec, position);
  CnI64s outer = cn_vector_position(first).statics, inner = cn_vector_position(op).statics;
  cn_vec_append(&position, outer.data, outer.size);
  cn_vec_append(&position, inner.data, inner.size);
  return fold_to_part(op, fold, cn_op_operand(first, 0), cn_i64s_of(&position));
}

/* Following a part back through inserts and transposes. A trail has an entry for each dimension of
 * its value: an index, or ~d where that dimension is dimension d of the part. */
typedef struct Trail {
  CnValue *value;
  CnI64Vec entries;
} Trail;

static void free_trail(Trail *trail) {
  cn_vec_free(&trail->entries);
}

static void follow_transpose(Trail *trail, const CnOp *transpose) {
  CnI64s permutation = cn_vector_transpose_permutation(transpose);
  CN_LOCAL_VEC(CnI64Vec, before);
  cn_vec_append(&before, trail->entries.data, trail->entries.size);
  for (size_t dim = 0; dim < permutation.size; dim++)
    trail->entries.data[permutation.data[dim]] = before.data[dim];
  trail->value = cn_op_operand(transpose, 0);
}

/* False if the insert may replace some of the part, but is not known to replace it all. */
static bool follow_insert(Trail *trail, const CnOp *insert) {
  CnI64s position = cn_vector_position(insert).statics;
  bool is_inside = true;
  for (size_t dim = 0; dim < position.size; dim++) {
    bool are_known = position.data[dim] >= 0 && trail->entries.data[dim] >= 0;
    if (are_known && position.data[dim] != trail->entries.data[dim]) {
      trail->value = cn_vector_insert_dest(insert);
      return true;
    }
    is_inside &= are_known;
  }
  if (!is_inside)
    return false;
  cn_vec_erase(&trail->entries, 0, position.size);
  trail->value = cn_vector_insert_value_to_store(insert);
  return true;
}

static bool follow(Trail *trail) {
  for (unsigned steps = 0; steps < CN_VECTOR_MAX_CHAIN; steps++) {
    CnOp *producer = cn_value_defining_op(trail->value);
    if (cn_vector_is_transpose(producer))
      follow_transpose(trail, producer);
    else if (!cn_vector_is_insert(producer))
      return true;
    else if (!follow_insert(trail, producer))
      return false;
  }
  return false;
}

static bool skip_inserts(CnOp *op, CnFold *fold) {
  CnI64s position = cn_vector_position(op).statics;
  int64_t rank = cn_vector_rank_of(cn_op_type(op));
  CN_CLEANUP(free_trail) Trail trail = {cn_op_operand(op, 0)};
  cn_vec_append(&trail.entries, position.data, position.size);
  for (int64_t dim = 0; dim < rank; dim++)
    cn_vec_push(&trail.entries, ~dim);
  if (!follow(&trail) || trail.value == cn_op_operand(op, 0))
    return false;
  for (int64_t dim = rank; dim-- > 0;)
    if (cn_vec_pop(&trail.entries) != ~dim)
      return false;
  return fold_to_part(op, fold, trail.value, cn_i64s_of(&trail.entries));
}

/* extract(broadcast(x)) -> extract(x), if the part itself is not stretched */
static bool skip_broadcast(CnOp *op, CnFold *fold) {
  CnValue *source = cn_vector_repeated_value(cn_op_operand(op, 0));
  CnType *type = source ? cn_value_type(source) : nullptr;
  if (!source || type == cn_op_type(op))
    return cn_fold_to_value(fold, source);
  if (!cn_is_vector(type) || !cn_vector_ends_with(type, cn_op_type(op)))
    return false;
  CnContext *context = cn_op_context(op);
  unsigned added = cn_type_rank(cn_vector_operand_type(op, 0)) - cn_type_rank(type);
  CN_LOCAL_INDEX_LIST(position);
  for (unsigned dim = 0; dim < cn_type_rank(type) - cn_vector_rank_of(cn_op_type(op)); dim++)
    cn_index_list_push(&position,
                       cn_vector_is_unit_dim(type, dim)
                           ? cn_mixed_index(context, 0)
                           : cn_index_list_at(context, cn_vector_position(op), added + dim));
  return extract_instead(op, source, cn_index_list_view(&position));
}

/* Whether the row-major numbers of lanes lead to parts of `whole` that have the type `part`. */
static bool is_made_of(CnType *whole, CnType *part) {
  if (!cn_vector_ends_with(whole, part) || cn_type_element_count(whole) == CN_DYNAMIC)
    return false;
  for (unsigned dim = 0; dim < cn_type_rank(whole) - cn_vector_rank_of(part); dim++)
    if (cn_vector_is_scalable_dim(whole, dim))
      return false;
  return true;
}

/* Takes the part from an operand of `mover`, which must keep such parts in one piece. */
static bool skip_move(CnOp *op, CnFold *fold, const CnOp *mover) {
  if (!mover || !is_made_of(cn_op_type(mover), cn_op_type(op)))
    return false;
  CN_LOCAL_VEC(CnI64Vec, position);
  cn_vec_append(&position, cn_vector_position(op).statics.data,
                cn_vector_position(op).statics.size);
  cn_vec_resize(&position, cn_type_rank(cn_op_type(mover)));
  CnLaneOrigin origin = cn_lane_origin(mover, 0, cn_i64s_of(&position));
  if (origin.operand == CN_NO_OPERAND)
    return extract_instead(op, cn_op_operand(op, 0),
                           (CnIndexList){CN_I64S(CN_VECTOR_POISON_INDEX)});
  CnType *type = cn_vector_operand_type(mover, origin.operand);
  if (!is_made_of(type, cn_op_type(op)))
    return false;
  cn_vec_resize(&position, cn_type_rank(type));
  for (size_t dim = position.size; dim-- > 0; origin.index /= cn_type_dim(type, dim))
    position.data[dim] = origin.index % cn_type_dim(type, dim);
  position.size -= cn_vector_rank_of(cn_op_type(op));
  return fold_to_part(op, fold, cn_op_operand(mover, origin.operand), cn_i64s_of(&position));
}

static bool skip_producer(CnOp *op, CnFold *fold) {
  CnOp *producer = cn_vector_producer(op, 0);
  switch (cn_vector_op_kind(producer)) {
  case CN_VECTOR_OP_EXTRACT:
    return join_extracts(op, fold, producer);
  case CN_VECTOR_OP_INSERT:
  case CN_VECTOR_OP_TRANSPOSE:
    return skip_inserts(op, fold);
  case CN_VECTOR_OP_SHUFFLE:
    return cn_type_rank(cn_op_type(producer)) == 1 && skip_move(op, fold, producer);
  case CN_VECTOR_OP_SHAPE_CAST:
  case CN_VECTOR_OP_EXTRACT_STRIDED_SLICE:
    return skip_move(op, fold, producer);
  case CN_VECTOR_OP_INSERT_STRIDED_SLICE:
    return skip_move(op, fold, cn_vector_find_inserted_slice(op));
  case CN_VECTOR_OP_FROM_ELEMENTS:
    return !cn_is_vector(cn_op_type(op)) &&
           cn_fold_to_value(fold, cn_op_operand(producer, cn_lane_origin(op, 0, (CnI64s){}).index));
  default:
    return false;
  }
}

bool cn_vector_extract_fold(CnOp *op, CnFold *fold) {
  if (cn_vector_fold_same_type(op, fold) || cn_vector_fold_position(op, fold) ||
      cn_vector_fold_uniform(op, fold) || skip_broadcast(op, fold))
    return true;
  return cn_vector_has_plain_position(op) &&
         (cn_vector_fold_moved_constants(op, fold) || skip_producer(op, fold));
}

/* extract(broadcast(x)) -> broadcast(x) */
static bool broadcast_less(CnOp *op, CnRewriter *rewriter) {
  CnValue *source = cn_vector_repeated_value(cn_op_operand(op, 0));
  return source && cn_is_vector(cn_op_type(op)) &&
         cn_vector_is_broadcastable(cn_value_type(source), cn_op_type(op)) &&
         cn_vector_replace_with_broadcast(rewriter, op, source);
}

/* extract(shape_cast(x)) -> shape_cast(x), if that is every lane */
static bool cast_directly(CnOp *op, CnRewriter *rewriter) {
  CnOp *cast = cn_vector_producer(op, 0);
  return cn_vector_is_shape_cast(cast) && cn_is_vector(cn_op_type(op)) &&
         cn_vector_same_lane_count(cn_op_type(cast), cn_op_type(op)) &&
         cn_vector_replace_with_cast(rewriter, op, cn_op_operand(cast, 0));
}

const CnPattern cn_vector_extract_patterns[] = {
    CN_PATTERN(broadcast_less), CN_PATTERN(cn_vector_extract_mask), CN_PATTERN(cast_directly),
    CN_PATTERN(cn_vector_move_elements), CN_END_PATTERNS};
