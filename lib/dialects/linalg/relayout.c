/* pack and unpack. */
#include "dialects/linalg/linalg.h"

CnTiling cn_linalg_tiling(const CnOp *op) {
  if (cn_linalg_is_pack(op))
    return (CnTiling){cn_linalg_pack_source(op),
                      cn_linalg_pack_dest(op),
                      cn_linalg_pack_padding_value(op),
                      cn_linalg_pack_outer_dims_perm(op),
                      cn_linalg_pack_inner_dims_pos(op),
                      {cn_linalg_pack_static_inner_tiles(op), cn_linalg_pack_inner_tiles(op)}};
  return (CnTiling){cn_linalg_unpack_dest(op),
                    cn_linalg_unpack_source(op),
                    nullptr,
                    cn_linalg_unpack_outer_dims_perm(op),
                    cn_linalg_unpack_inner_dims_pos(op),
                    {cn_linalg_unpack_static_inner_tiles(op), cn_linalg_unpack_inner_tiles(op)}};
}

size_t cn_linalg_outer_dim(CnTiling tiling, size_t position) {
  return tiling.order.size ? (size_t)tiling.order.data[position] : position;
}

/* The number of tiles along `dim` of the plain tensor, or CN_DYNAMIC. */
static int64_t tile_count(CnTiling tiling, size_t dim, bool *is_padded) {
  int64_t size = cn_linalg_shape_of(tiling.plain).data[dim];
  for (size_t i = 0; i < tiling.dims.size && size != CN_DYNAMIC; i++) {
    int64_t tile = tiling.sizes.statics.data[i];
    if (tiling.dims.data[i] != (int64_t)dim)
      continue;
    if (tile == CN_DYNAMIC)
      return CN_DYNAMIC;
    *is_padded |= size % tile != 0;
    return size / tile + (size % tile != 0);
  }
  return size;
}

static bool verify_lists(CnOp *op, CnTiling tiling) {
  size_t rank = cn_linalg_shape_of(tiling.plain).size;
  if (!cn_linalg_are_distinct_dims(tiling.dims, rank))
    return cn_op_error(op, "expects distinct dimensions below %zu in 'inner_dims_pos'", rank);
  if (tiling.order.size &&
      (tiling.order.size != rank || !cn_linalg_are_distinct_dims(tiling.order, rank)))
    return cn_op_error(op, "expects a permutation of %zu dimensions in 'outer_dims_perm'", rank);
  CN_FOR_EACH_ITEM (tile, tiling.sizes.statics)
    if (*tile != CN_DYNAMIC && *tile <= 0)
      return cn_op_error(op, "expects tiles of positive size");
  return cn_verify_index_list(op, "tile size", tiling.sizes, tiling.dims.size);
}

bool cn_linalg_verify_relayout(CnOp *op) {
  CnTiling tiling = cn_linalg_tiling(op);
  if (!verify_lists(op, tiling))
    return false;
  CnType *element = cn_linalg_element_of(tiling.plain);
  if (element != cn_linalg_element_of(tiling.tiled) ||
      (tiling.padding && cn_value_type(tiling.padding) != element))
    return cn_op_error(op, "expects the same type of all elements and of the padding");
  CN_LOCAL_VEC(CnI64Vec, shape);
  bool is_padded = false;
  for (size_t i = 0; i < cn_linalg_shape_of(tiling.plain).size; i++)
    cn_vec_push(&shape, tile_count(tiling, cn_linalg_outer_dim(tiling, i), &is_padded));
  cn_vec_append(&shape, tiling.sizes.statics.data, tiling.sizes.statics.size);
  if (!cn_shapes_compatible(cn_i64s_of(&shape), cn_linalg_shape_of(tiling.tiled)))
    return cn_op_error(op, "expects the tiled tensor to be a %s",
                       cn_type_text(cn_tensor_type(cn_i64s_of(&shape), element, nullptr)));
  return !is_padded || tiling.padding || cn_linalg_is_unpack(op) ||
         cn_op_error(op, "needs a padding value, since the tiles do not divide the source");
}

/* Whether the types alone show that the op stays within its tensors. */
static bool is_speculatable(CnOp *op) {
  CnTiling tiling = cn_linalg_tiling(op);
  return !tiling.sizes.dynamics.size && cn_has_static_shape(cn_value_type(tiling.plain)) &&
         cn_has_static_shape(cn_value_type(tiling.tiled));
}

const CnSpeculationMethods cn_linalg_relayout_speculation = {is_speculatable};

/* Whether `op` restores the source of `inverse`. Unpacking drops padding, which packing does not
 * bring back. */
static bool undoes(CnOp *op, CnOp *inverse) {
  CnTiling own = cn_linalg_tiling(op), other = cn_linalg_tiling(inverse);
  return cn_value_type(cn_op_operand(inverse, 0)) == cn_op_type(op) && !own.padding &&
         !other.padding && cn_i64s_equal(own.dims, other.dims) &&
         cn_i64s_equal(own.order, other.order) && cn_index_lists_equal(own.sizes, other.sizes);
}

bool cn_linalg_fold_relayout(CnOp *op, CnFold *fold) {
  CnOp *inverse = cn_linalg_defined_by(
      cn_op_operand(op, 0), cn_linalg_is_pack(op) ? CN_LINALG_OP_UNPACK : CN_LINALG_OP_PACK);
  if (inverse && undoes(op, inverse))
    return cn_fold_to_value(fold, cn_op_operand(inverse, 0));
  CnAttr *splat = cn_is_splat(fold->operands[0]) ? cn_splat_value(fold->operands[0]) : nullptr;
  CnValue *padding = cn_linalg_tiling(op).padding;
  return splat && (!padding || cn_value_constant(padding) == splat) &&
         cn_has_static_shape(cn_op_type(op)) &&
         cn_fold_to_attr(fold, cn_splat_attr(cn_op_type(op), splat));
}
