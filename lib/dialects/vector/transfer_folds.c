/* The folds and canonical forms of transfer_read and transfer_write. */
#include "dialects/vector/vector.h"

#include <cairn/dialects/memref_utils.h>
#include <cairn/dialects/tensor_utils.h>

/* The dimension of the vector that runs along dimension `dim` of the base, or -1. */
static int vector_dim_along(const CnVectorTransfer *transfer, unsigned dim) {
  for (unsigned place = 0; place < transfer->in_bounds.size; place++)
    if (cn_affine_uses_dim(cn_affine_map_result(transfer->map, place), dim))
      return (int)place;
  return -1;
}

/* How far the transfer reaches along dimension `dim` of the base; CN_DYNAMIC if that is scalable.
 */
static int64_t extent(const CnVectorTransfer *transfer, unsigned dim) {
  CnType *vector = cn_value_type(transfer->vector);
  int place = vector_dim_along(transfer, dim);
  if (place < 0)
    return 1;
  return cn_vector_is_scalable_dim(vector, place) ? CN_DYNAMIC : cn_type_dim(vector, place);
}

/* Whether the transfer is known to stay from 0 to below `end` along dimension `dim` of the base. */
static bool ends_by(const CnVectorTransfer *transfer, unsigned dim, int64_t end) {
  int64_t index, length = extent(transfer, dim);
  return cn_match_constant_i64(cn_value_at(transfer->indices, dim), &index) && index >= 0 &&
         length != CN_DYNAMIC && end >= index && end - index >= length;
}

static bool is_all_in_bounds(const CnVectorTransfer *transfer) {
  for (unsigned place = 0; place < transfer->in_bounds.size; place++)
    if (!cn_vector_is_in_bounds(transfer, place))
      return false;
  return true;
}

/* Dimensions that are broadcast are marked last, once all the others are. */
static bool mark_in_bounds(CnOp *op) {
  CnVectorTransfer transfer = cn_vector_transfer(op);
  CnAttr *yes = cn_bool_attr(cn_op_context(op), true);
  CN_LOCAL_VEC(CnAttrVec, flags);
  cn_vec_append(&flags, transfer.in_bounds.data, transfer.in_bounds.size);
  bool are_all_inside = true;
  for (unsigned dim = 0; dim < transfer.indices.size; dim++) {
    int place = vector_dim_along(&transfer, dim);
    if (place >= 0 && ends_by(&transfer, dim, cn_type_dim(cn_value_type(transfer.base), dim)))
      flags.data[place] = yes;
    are_all_inside &= place < 0 || flags.data[place] == yes;
  }
  bool changed = false;
  for (unsigned place = 0; place < flags.size; place++) {
    flags.data[place] = are_all_inside ? yes : flags.data[place];
    changed |= flags.data[place] != transfer.in_bounds.data[place];
  }
  if (changed)
    cn_op_set_attr(op, "in_bounds",
                   cn_array_attr(cn_op_context(op), (CnAttrs){flags.data, flags.size}));
  return changed;
}

static bool drop_full_mask(CnOp *op) {
  if (!cn_vector_mask_is_all(cn_vector_transfer(op).mask, true))
    return false;
  cn_operand_range_assign(cn_op_operand_group(op, 3), CN_NO_VALUES);
  return true;
}

static bool fold_in_place(CnOp *op) {
  return mark_in_bounds(op) || drop_full_mask(op) || cn_memref_fold_casts(op, nullptr);
}

/* Transfers on tensors */

static bool is_unmasked(const CnOp *op) {
  return !cn_vector_transfer(op).mask && !cn_vector_is_masked(op);
}

static bool have_same_lanes(const CnVectorTransfer *a, const CnVectorTransfer *b) {
  return cn_values_equal(a->indices, b->indices) && a->map == b->map &&
         cn_value_type(a->vector) == cn_value_type(b->vector);
}

static bool comes_before(const CnVectorTransfer *a, const CnVectorTransfer *b, unsigned dim) {
  int64_t start;
  return cn_match_constant_i64(cn_value_at(b->indices, dim), &start) && ends_by(a, dim, start);
}

static bool are_apart(const CnVectorTransfer *a, const CnVectorTransfer *b) {
  for (unsigned dim = 0; dim < a->indices.size; dim++)
    if (comes_before(a, b, dim) || comes_before(b, a, dim))
      return cn_value_type(a->vector) == cn_value_type(b->vector);
  return false;
}

/* The write that makes the base of `op`, or nullptr. */
static CnOp *previous_write(const CnOp *op) {
  CnOp *write = cn_vector_producer(op, cn_vector_is_transfer_write(op));
  return cn_vector_is_transfer_write(write) ? write : nullptr;
}

/* From `op` back past the writes to other places: the op whose base is made by a write to the same
 * lanes, or nullptr. With `exclusive`, nothing else may see the tensors in between. */
static CnOp *op_after_same_write(CnOp *op, bool exclusive) {
  CnVectorTransfer own = cn_vector_transfer(op);
  for (unsigned steps = 0; steps < CN_VECTOR_MAX_CHAIN && previous_write(op); steps++) {
    CnVectorTransfer written = cn_vector_transfer(previous_write(op));
    if (have_same_lanes(&own, &written))
      return op;
    op = previous_write(op);
    if (!are_apart(&own, &written) || (exclusive && !cn_value_has_one_use(cn_op_value(op))))
      break;
  }
  return nullptr;
}

/* Whether the lanes that the mask of `read` leaves out hold its padding in `vector` too. */
static bool is_all_padding(const CnOp *read, const CnValue *vector) {
  CnAttr *padding = cn_value_constant(cn_vector_transfer_read_padding(read));
  return padding && padding == cn_splat_value(cn_value_constant(vector));
}

/* read(write(v)) -> v */
static CnValue *forwarded_vector(CnOp *op) {
  CnOp *after = cn_vector_is_masked(op) ? nullptr : op_after_same_write(op, false);
  if (!after)
    return nullptr;
  CnVectorTransfer written = cn_vector_transfer(previous_write(after));
  CnValue *mask = cn_vector_transfer_read_mask(op);
  bool masks_agree =
      mask ? (!written.mask || written.mask == mask) && is_all_padding(op, written.vector)
           : !written.mask;
  return masks_agree && is_all_in_bounds(&written) ? written.vector : nullptr;
}

bool cn_vector_transfer_read_fold(CnOp *op, CnFold *fold) {
  return cn_fold_to_value(fold, forwarded_vector(op)) || fold_in_place(op) ||
         cn_tensor_fold_cast_operands(op);
}

/* Appends, for each dimension that `read` gives, where it is in the vector of `write` once that has
 * gained the broadcast dimensions in front. False unless both cover the same elements. */
static bool match_dims(const CnVectorTransfer *read, const CnVectorTransfer *write,
                       CnI64Vec *order) {
  for (unsigned dim = 0; dim < read->indices.size; dim++)
    if ((vector_dim_along(read, dim) < 0) != (vector_dim_along(write, dim) < 0) ||
        extent(read, dim) != extent(write, dim) || extent(read, dim) == CN_DYNAMIC)
      return false;
  int64_t added = (int64_t)(read->in_bounds.size - write->in_bounds.size), next = 0;
  CN_FOR_EACH_ITEM (expr, cn_affine_map_results(read->map))
    cn_vec_push(order, cn_affine_kind(*expr) == CN_AFFINE_DIM
                           ? added + vector_dim_along(write, cn_affine_position(*expr))
                           : next++);
  return cn_values_equal(read->indices, write->indices);
}

/* Whether the map has a result for each dimension of the vector, whose lanes are the elements. */
static bool moves_scalars(const CnVectorTransfer *transfer) {
  return cn_element_type(cn_value_type(transfer->base)) ==
         cn_element_type(cn_value_type(transfer->vector));
}

/* read(write(v)) -> transpose(broadcast(v)), if only their maps differ */
static bool rearrange_written(CnOp *op, CnRewriter *rewriter) {
  CnOp *previous = previous_write(op);
  if (!previous || !is_unmasked(op) || !is_unmasked(previous))
    return false;
  CnVectorTransfer read = cn_vector_transfer(op), write = cn_vector_transfer(previous);
  CN_LOCAL_VEC(CnI64Vec, order);
  if (!is_all_in_bounds(&read) || !moves_scalars(&read) || !moves_scalars(&write) ||
      !match_dims(&read, &write, &order))
    return false;
  CN_LOCAL_VECTOR_SHAPE(shape);
  for (int64_t dim = 0; dim < order.size; dim++)
    cn_vector_shape_add(&shape, cn_op_type(op), cn_index_of(cn_i64s_of(&order), dim));
  CnValue *wide = cn_vector_broadcast(
      rewriter, cn_vector_shape_type(&shape, cn_element_type(cn_op_type(op))), write.vector);
  return cn_vector_replace(rewriter, op,
                           cn_vector_transpose(rewriter, cn_op_type(op), wide, cn_i64s_of(&order)));
}

const CnPattern cn_vector_transfer_read_patterns[] = {CN_PATTERN(rearrange_written),
                                                      CN_END_PATTERNS};

static bool covers_base(const CnVectorTransfer *transfer) {
  CnType *base = cn_value_type(transfer->base);
  CN_FOR_EACH_VALUE (index, transfer->indices)
    if (!cn_mixed_is(cn_mixed_value(index), 0) || cn_type_dim(base, index_index) == CN_DYNAMIC ||
        extent(transfer, index_index) != cn_type_dim(base, index_index))
      return false;
  return true;
}

/* write(read(t), t) -> t, and write(read(t), u) -> t if that is all of both */
static CnValue *copied_tensor(const CnOp *op) {
  CnOp *producer = cn_vector_producer(op, 0);
  if (!cn_op_result_count(op) || !cn_vector_is_transfer_read(producer) || !is_unmasked(op) ||
      !is_unmasked(producer))
    return nullptr;
  CnVectorTransfer read = cn_vector_transfer(producer), write = cn_vector_transfer(op);
  if (read.base == write.base && have_same_lanes(&read, &write))
    return read.base;
  bool is_whole = cn_value_type(read.base) == cn_op_type(op) && read.indices.size &&
                  cn_is_identity_map(read.map) && read.map == write.map && covers_base(&read) &&
                  covers_base(&write);
  return is_whole ? read.base : nullptr;
}

bool cn_vector_transfer_write_fold(CnOp *op, CnFold *fold) {
  return cn_fold_to_value(fold, copied_tensor(op)) || fold_in_place(op);
}

/* A write to the same lanes as a later one is left out. */
static bool skip_overwritten(CnOp *op, CnRewriter *rewriter) {
  CnOp *after = cn_vector_is_masked(op) ? nullptr : op_after_same_write(op, true);
  if (!after)
    return false;
  CnVectorTransfer overwritten = cn_vector_transfer(previous_write(after));
  if (overwritten.mask != cn_vector_transfer_write_mask(op))
    return false;
  cn_set_operand(rewriter, after, 1, overwritten.base);
  return true;
}

/* The write of a whole tensor that `insert` takes the first part of, or nullptr. */
static CnOp *inserted_write(const CnOp *insert) {
  CnOp *extract = cn_vector_producer(insert, 0);
  CnOp *write = cn_tensor_is_extract_slice(extract) ? cn_vector_producer(extract, 0) : nullptr;
  if (!cn_vector_is_transfer_write(write) || !is_unmasked(write) ||
      !cn_value_has_one_use(cn_op_value(extract)) || !cn_value_has_one_use(cn_op_value(write)))
    return nullptr;
  CnVectorTransfer transfer = cn_vector_transfer(write);
  CnSlice taken = CN_SLICE_OF(cn_tensor_extract_slice, extract);
  CnSlice put = CN_SLICE_OF(cn_tensor_insert_slice, insert);
  bool fits = cn_type_rank(cn_op_type(extract)) == transfer.indices.size &&
              transfer.in_bounds.size == transfer.indices.size &&
              cn_index_list_is_all(taken.offsets, 0) && cn_index_list_is_all(taken.strides, 1) &&
              cn_index_list_is_all(put.strides, 1) && cn_index_lists_equal(taken.sizes, put.sizes);
  return fits && covers_base(&transfer) ? write : nullptr;
}

/* insert_slice(extract_slice(write(v, t)), u) -> insert_slice(write(v, extract_slice(u)), u), which
 * can be bufferized in place */
bool cn_vector_write_into_slice(CnOp *insert, CnRewriter *rewriter) {
  CnOp *write = inserted_write(insert);
  if (!write)
    return false;
  CnVectorTransfer transfer = cn_vector_transfer(write);
  CnSlice slice = CN_SLICE_OF(cn_tensor_insert_slice, insert);
  CnType *type = cn_vector_operand_type(insert, 0);
  CnValue *part = cn_tensor_extract_slice(rewriter, type, cn_tensor_insert_slice_dest(insert),
                                          CN_SLICE_ARGUMENTS(slice));
  CnOp *moved =
      cn_vector_build_transfer_write(rewriter, type, transfer.vector, part, transfer.indices,
                                     transfer.map, nullptr, cn_vector_no_promises(transfer.map));
  cn_set_operand(rewriter, insert, 0, cn_op_value(moved));
  return true;
}

const CnPattern cn_vector_transfer_write_patterns[] = {CN_PATTERN(skip_overwritten),
                                                       CN_END_PATTERNS};
