/* The folds and canonical forms of broadcast, shuffle, transpose, shape_cast and bitcast. */
#include "dialects/vector/vector.h"

#include <string.h>

/* The vector type less the dimensions of size 1 that it starts with. */
static CnType *without_leading_units(CnType *type) {
  unsigned count = 0;
  while (count < cn_vector_rank_of(type) && cn_vector_is_unit_dim(type, count))
    count++;
  return cn_is_vector(type) ? cn_vector_drop_leading_dims(type, count) : type;
}

/* broadcast */

/* broadcast(shape_cast(x)) -> broadcast(x), if the cast changes only first dimensions of size 1 */
static bool skip_unit_cast(CnOp *op) {
  CnOp *cast = cn_vector_producer(op, 0);
  if (!cn_vector_is_shape_cast(cast))
    return false;
  CnType *source = cn_vector_operand_type(cast, 0);
  if (without_leading_units(source) != without_leading_units(cn_op_type(cast)) ||
      !cn_vector_is_broadcastable(source, cn_op_type(op)))
    return false;
  cn_op_set_operand(op, 0, cn_op_operand(cast, 0));
  return true;
}

bool cn_vector_broadcast_fold(CnOp *op, CnFold *fold) {
  return cn_vector_fold_same_type(op, fold) || skip_unit_cast(op) ||
         cn_vector_fold_uniform(op, fold);
}

/* broadcast(broadcast(x)) -> broadcast(x) */
static bool merge_broadcasts(CnOp *op, CnRewriter *rewriter) {
  CnOp *first = cn_vector_producer(op, 0);
  return cn_vector_is_broadcast(first) &&
         cn_vector_replace_with_broadcast(rewriter, op, cn_op_operand(first, 0));
}

const CnPattern cn_vector_broadcast_patterns[] = {CN_PATTERN(merge_broadcasts), CN_END_PATTERNS};

/* shuffle */

/* Whether `mask` is `first`, `first + 1` and so on. */
static bool counts_from(CnI64s mask, int64_t first) {
  for (size_t i = 0; i < mask.size; i++)
    if (mask.data[i] - (int64_t)i != first)
      return false;
  return true;
}

bool cn_vector_shuffle_fold(CnOp *op, CnFold *fold) {
  CnType *first = cn_vector_operand_type(op, 0);
  if (!cn_type_rank(first))
    return false;
  for (unsigned i = 0; i < 2; i++)
    if (cn_vector_operand_type(op, i) == cn_op_type(op) &&
        counts_from(cn_vector_shuffle_mask(op), i * cn_type_dim(first, 0)))
      return cn_fold_to_value(fold, cn_op_operand(op, i));
  if (cn_is_poison(fold->operands[0]) && cn_is_poison(fold->operands[1]))
    return cn_fold_to_attr(fold, fold->operands[0]);
  return cn_type_rank(first) == 1 && cn_vector_fold_moved_constants(op, fold);
}

/* Picking one of two vectors of rank 0 is a broadcast. */
static bool broadcast_choice(CnOp *op, CnRewriter *rewriter) {
  CnI64s mask = cn_vector_shuffle_mask(op);
  return !cn_type_rank(cn_vector_operand_type(op, 0)) && mask.size == 1 &&
         cn_vector_replace_with_broadcast(rewriter, op, cn_op_operand(op, mask.data[0] != 0));
}

/* shuffle(a, b) [0, n, 1, n + 1, ...] -> interleave(a, b) */
static bool interleave_rows(CnOp *op, CnRewriter *rewriter) {
  CnType *row = cn_vector_operand_type(op, 0);
  CnI64s mask = cn_vector_shuffle_mask(op);
  int64_t length = (int64_t)mask.size / 2;
  if (cn_type_rank(row) != 1 || row != cn_vector_operand_type(op, 1) || mask.size % 2 ||
      cn_type_dim(row, 0) != length)
    return false;
  for (int64_t i = 0; i < 2 * length; i++)
    if (mask.data[i] != i / 2 + i % 2 * length)
      return false;
  return cn_vector_replace(
      rewriter, op, cn_vector_interleave(rewriter, cn_op_operand(op, 0), cn_op_operand(op, 1)));
}

const CnPattern cn_vector_shuffle_patterns[] = {CN_PATTERN(cn_vector_move_splat),
                                                CN_PATTERN(interleave_rows),
                                                CN_PATTERN(broadcast_choice), CN_END_PATTERNS};

/* transpose */

/* Whether `op` is a transpose that moves only dimensions of size 1, and so no lane. */
static bool keeps_lane_order(const CnOp *op) {
  if (!cn_vector_is_transpose(op))
    return false;
  int64_t last = 0;
  CN_FOR_EACH_ITEM (dim, cn_vector_transpose_permutation(op)) {
    if (cn_vector_is_unit_dim(cn_vector_operand_type(op, 0), *dim))
      continue;
    if (*dim < last)
      return false;
    last = *dim;
  }
  return true;
}

bool cn_vector_transpose_fold(CnOp *op, CnFold *fold) {
  return cn_vector_fold_uniform(op, fold) ||
         (keeps_lane_order(op) && cn_vector_fold_same_type(op, fold));
}

/* transpose(transpose(x)) -> transpose(x) */
static bool merge_transposes(CnOp *op, CnRewriter *rewriter) {
  CnOp *first = cn_vector_producer(op, 0);
  if (!cn_vector_is_transpose(first))
    return false;
  CN_LOCAL_VEC(CnI64Vec, order);
  CN_FOR_EACH_ITEM (dim, cn_vector_transpose_permutation(op))
    cn_vec_push(&order, cn_vector_transpose_permutation(first).data[*dim]);
  return cn_vector_replace(
      rewriter, op,
      cn_vector_transpose(rewriter, cn_op_type(op), cn_op_operand(first, 0), cn_i64s_of(&order)));
}

/* transpose(shape_cast(x)) -> shape_cast(x) */
static bool cast_instead(CnOp *op, CnRewriter *rewriter) {
  CnOp *cast = cn_vector_producer(op, 0);
  return cn_vector_is_shape_cast(cast) && keeps_lane_order(op) &&
         cn_vector_replace_with_cast(rewriter, op, cn_op_operand(cast, 0));
}

/* transpose(broadcast(x)) -> broadcast(x), if nothing moves past a true dimension of x */
static bool broadcast_instead(CnOp *op, CnRewriter *rewriter) {
  CnOp *broadcast = cn_vector_producer(op, 0);
  if (!cn_vector_is_broadcast(broadcast))
    return false;
  CnType *source = cn_vector_operand_type(broadcast, 0);
  CnI64s order = cn_vector_transpose_permutation(op);
  int64_t added = (int64_t)order.size - cn_vector_rank_of(source), greatest = 0;
  for (int64_t dim = 0; dim < (int64_t)order.size; dim++) {
    greatest = CN_MAX(greatest, order.data[dim]);
    if (dim >= added && !cn_vector_is_unit_dim(source, dim - added) &&
        (order.data[dim] != dim || greatest != dim))
      return false;
  }
  return cn_vector_replace_with_broadcast(rewriter, op, cn_op_operand(broadcast, 0));
}

const CnPattern cn_vector_transpose_patterns[] = {
    CN_PATTERN(cn_vector_transpose_mask), CN_PATTERN(cast_instead),
    CN_PATTERN(merge_transposes),         CN_PATTERN(cn_vector_move_elements),
    CN_PATTERN(broadcast_instead),        CN_END_PATTERNS};

/* shape_cast */

bool cn_vector_shape_cast_fold(CnOp *op, CnFold *fold) {
  if (cn_vector_fold_same_type(op, fold) || cn_vector_skip_twin(op))
    return true;
  CnOp *producer = cn_vector_producer(op, 0);
  if (keeps_lane_order(producer)) {
    cn_op_set_operand(op, 0, cn_op_operand(producer, 0));
    return true;
  }
  if (cn_vector_is_broadcast(producer) && cn_vector_operand_type(producer, 0) == cn_op_type(op))
    return cn_fold_to_value(fold, cn_op_operand(producer, 0));
  if (cn_is_dense(fold->operands[0]))
    return cn_fold_to_attr(fold, cn_dense_reshape(fold->operands[0], cn_op_type(op)));
  return cn_vector_fold_uniform(op, fold);
}

/* shape_cast(broadcast(x)) -> shape_cast(x), or broadcast(x) if the cast leaves the dimensions of x
 * and all after them */
static bool skip_broadcast(CnOp *op, CnRewriter *rewriter) {
  CnOp *broadcast = cn_vector_producer(op, 0);
  if (!cn_vector_is_broadcast(broadcast))
    return false;
  CnValue *source = cn_op_operand(broadcast, 0);
  CnType *type = cn_value_type(source), *wide = cn_op_type(broadcast);
  if (cn_is_vector(type) && cn_vector_same_lane_count(type, wide))
    return cn_vector_replace_with_cast(rewriter, op, source);
  unsigned repeated = cn_type_rank(wide) - cn_vector_rank_of(without_leading_units(type));
  return cn_vector_is_broadcastable(type, cn_op_type(op)) &&
         cn_vector_ends_with(cn_op_type(op), cn_vector_drop_leading_dims(wide, repeated)) &&
         cn_vector_replace_with_broadcast(rewriter, op, source);
}

const CnPattern cn_vector_shape_cast_patterns[] = {CN_PATTERN(cn_vector_reshape_mask),
                                                   CN_PATTERN(skip_broadcast), CN_END_PATTERNS};

/* bitcast */

/* The splat of `type` whose lanes each hold several of those of the splat `narrow`, or nullptr. */
static CnAttr *pack_splat(const CnAttr *narrow, CnType *type) {
  CnType *from = cn_element_type(cn_attr_type(narrow)), *to = cn_element_type(type);
  if (!cn_is_integer_or_float(from) || cn_type_kind(from) != cn_type_kind(to))
    return nullptr;
  unsigned width = cn_type_width(from), wide = cn_type_width(to);
  if (!width || width >= wide || wide > 64 || wide % width)
    return nullptr;
  uint64_t lane = 0, bits = 0;
  memcpy(&lane, cn_dense_bytes(narrow).data, cn_scalar_size(from));
  for (unsigned shift = 0; shift < wide; shift += width)
    bits |= lane << shift;
  return cn_dense_from_bytes(type, &bits, cn_scalar_size(to));
}

bool cn_vector_bitcast_fold(CnOp *op, CnFold *fold) {
  return cn_vector_fold_same_type(op, fold) || cn_vector_skip_twin(op) ||
         (cn_is_splat(fold->operands[0]) &&
          cn_fold_to_attr(fold, pack_splat(fold->operands[0], cn_op_type(op))));
}
