/* The folds and canonical forms of strided slices. */
#include "dialects/vector/vector.h"

typedef enum Overlap { INSIDE, ASTRIDE, APART } Overlap;

/* How the box that `op` takes lies to the one that `insert` replaces. */
static Overlap overlap(const CnOp *op, const CnOp *insert) {
  Overlap found = INSIDE;
  for (unsigned dim = 0; dim < cn_type_rank(cn_op_type(insert)); dim++) {
    CnVectorSpan taken = cn_vector_span(op, dim), put = cn_vector_span(insert, dim);
    if (taken.offset + taken.size <= put.offset || put.offset + put.size <= taken.offset)
      return APART;
    if (taken.offset < put.offset || taken.offset + taken.size > put.offset + put.size)
      found = ASTRIDE;
  }
  return found;
}

CnOp *cn_vector_find_inserted_slice(const CnOp *op) {
  CnOp *insert = cn_vector_producer(op, 0);
  for (unsigned steps = 0; steps < CN_VECTOR_MAX_CHAIN; steps++) {
    Overlap found = cn_vector_is_insert_strided_slice(insert) ? overlap(op, insert) : ASTRIDE;
    if (found != APART)
      return found == INSIDE ? insert : nullptr;
    insert = cn_vector_producer(insert, 1);
  }
  return nullptr;
}

static CnAttr *listed_ints(CnContext *context, const CnI64Vec *values) {
  CN_LOCAL_VEC(CnAttrVec, elements);
  CN_FOR_EACH_ITEM (value, *values)
    cn_vec_push(&elements, cn_i64_attr(context, *value));
  return cn_array_attr(context, (CnAttrs){elements.data, elements.size});
}

/* extract_strided_slice */

/* slice(insert(x, _)) -> slice(x) */
static bool slice_inserted(CnOp *op) {
  CnOp *insert = cn_vector_find_inserted_slice(op);
  if (!insert || cn_type_rank(cn_vector_operand_type(insert, 0)) != cn_type_rank(cn_op_type(op)))
    return false;
  CN_LOCAL_INTS(offsets, cn_vector_extract_strided_slice_offsets_attr(op));
  for (unsigned dim = 0; dim < offsets.size; dim++)
    offsets.data[dim] -= cn_vector_span(insert, dim).offset;
  cn_op_set_attr(op, "offsets", listed_ints(cn_op_context(op), &offsets));
  cn_op_set_operand(op, 0, cn_op_operand(insert, 0));
  return true;
}

bool cn_vector_extract_strided_slice_fold(CnOp *op, CnFold *fold) {
  return cn_vector_fold_same_type(op, fold) || slice_inserted(op) ||
         (cn_is_splat(fold->operands[0]) && cn_vector_fold_uniform(op, fold)) ||
         cn_vector_fold_moved_constants(op, fold);
}

/* What `op` needs of `source`, which is broadcast to its operand. */
static CnValue *slice_before_broadcast(CnBuilder *builder, const CnOp *op, CnValue *source) {
  CnType *type = cn_value_type(source);
  unsigned rank = cn_vector_rank_of(type), added = cn_type_rank(cn_op_type(op)) - rank;
  CN_LOCAL_VEC(CnI64Vec, offsets);
  CN_LOCAL_VEC(CnI64Vec, sizes);
  CN_LOCAL_VEC(CnI64Vec, strides);
  for (unsigned dim = 0; dim < rank; dim++) {
    bool is_stretched = cn_type_dim(type, dim) == 1;
    CnVectorSpan span = is_stretched ? (CnVectorSpan){0, 1} : cn_vector_span(op, added + dim);
    cn_vec_push(&offsets, span.offset);
    cn_vec_push(&sizes, span.size);
    cn_vec_push(&strides, 1);
  }
  if (cn_i64s_equal(cn_i64s_of(&sizes), cn_lane_shape(type)))
    return source;
  CnContext *context = builder->context;
  return cn_vector_extract_strided_slice(
      builder,
      cn_vector_type(cn_i64s_of(&sizes), cn_element_type(type), cn_vector_scalable_dims(type)),
      source, listed_ints(context, &offsets), listed_ints(context, &sizes),
      listed_ints(context, &strides));
}

/* slice(broadcast(x)) -> broadcast(slice(x)) */
static bool broadcast_slice(CnOp *op, CnRewriter *rewriter) {
  CnOp *broadcast = cn_vector_producer(op, 0);
  return cn_vector_is_broadcast(broadcast) &&
         cn_vector_replace_with_broadcast(
             rewriter, op, slice_before_broadcast(rewriter, op, cn_op_operand(broadcast, 0)));
}

/* A slice of size 1 in its first dimensions that is whole in the others is an extract. */
static bool extract_slice(CnOp *op, CnRewriter *rewriter) {
  CnType *source = cn_vector_operand_type(op, 0);
  CN_LOCAL_INTS(offsets, cn_vector_extract_strided_slice_offsets_attr(op));
  CnI64s sizes = cn_type_shape(cn_op_type(op));
  size_t cut = offsets.size;
  while (cut && sizes.data[cut - 1] == cn_type_dim(source, cut - 1))
    cut--;
  if (!cut || cut == sizes.size || cn_vector_scalable_dims(source) ||
      cn_shape_product(cn_i64s(sizes.data, cut)) != 1)
    return false;
  while (cut + 1 < offsets.size && sizes.data[cut] == 1)
    cut++;
  return cn_vector_replace_with_cast(
      rewriter, op,
      cn_vector_extract(rewriter, cn_op_operand(op, 0), CN_NO_VALUES, cn_i64s(offsets.data, cut)));
}

const CnPattern cn_vector_extract_strided_slice_patterns[] = {
    CN_PATTERN(cn_vector_slice_mask), CN_PATTERN(broadcast_slice), CN_PATTERN(extract_slice),
    CN_END_PATTERNS};

/* insert_strided_slice */

bool cn_vector_insert_strided_slice_fold(CnOp *op, CnFold *fold) {
  return cn_vector_fold_same_type(op, fold);
}

/* insert(slice(x, box), x, box) -> x */
static bool drop_put_back(CnOp *op, CnRewriter *rewriter) {
  CnOp *slice = cn_vector_producer(op, 0);
  CnValue *dest = cn_vector_insert_strided_slice_dest(op);
  return cn_vector_is_extract_strided_slice(slice) && cn_op_operand(slice, 0) == dest &&
         overlap(slice, op) == INSIDE && cn_vector_replace(rewriter, op, dest);
}

/* As in MLIR this is no fold, so that passes which only fold leave the constants alone. */
static bool insert_constant(CnOp *op, CnRewriter *rewriter) {
  CnAttr *operands[] = {cn_value_constant(cn_op_operand(op, 0)),
                        cn_value_constant(cn_op_operand(op, 1))};
  CN_LOCAL_VEC(CnMixedVec, results);
  return cn_vector_fold_moved_constants(op, &(CnFold){operands, &results}) &&
         cn_vector_replace(rewriter, op, cn_arith_constant_of(rewriter, results.data[0].attr));
}

const CnPattern cn_vector_insert_strided_slice_patterns[] = {
    CN_PATTERN(cn_vector_move_splat), CN_PATTERN(drop_put_back), CN_PATTERN(insert_constant),
    CN_END_PATTERNS};
