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

/* The number of tiles that cover `size` elements along `dim` of the plain tensor, or CN_DYNAMIC. */
static int64_t tile_count(CnTiling tiling, size_t dim, int64_t size, bool *is_padded) {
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

/* Appends the shape that tiles the shape `plain`. Returns whether that is known to need padding. */
static bool tile_shape(CnTiling tiling, CnI64s plain, CnI64Vec *shape) {
  bool is_padded = false;
  for (size_t i = 0; i < plain.size; i++) {
    size_t dim = cn_linalg_outer_dim(tiling, i);
    cn_vec_push(shape, tile_count(tiling, dim, plain.data[dim], &is_padded));
  }
  cn_vec_append(shape, tiling.sizes.statics.data, tiling.sizes.statics.size);
  return is_padded;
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
  bool is_padded = tile_shape(tiling, cn_linalg_shape_of(tiling.plain), &shape);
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

/* Tiles that divide the source need no padding. */
static bool drop_padding(CnOp *op, CnRewriter *rewriter) {
  CnTiling tiling = cn_linalg_tiling(op);
  CnI64s plain = cn_linalg_shape_of(tiling.plain);
  CN_LOCAL_VEC(CnI64Vec, shape);
  if (!tiling.padding || tiling.sizes.dynamics.size || tile_shape(tiling, plain, &shape))
    return false;
  CN_FOR_EACH_ITEM (dim, tiling.dims)
    if (plain.data[*dim] == CN_DYNAMIC)
      return false;
  cn_operand_range_assign(cn_linalg_pack_padding_value_range(op), CN_NO_VALUES);
  cn_notify_modified(rewriter, op);
  return true;
}

static bool reshape_operand(CnRewriter *rewriter, CnOp *op, unsigned index, const CnI64Vec *shape) {
  CnType *old = cn_value_type(cn_op_operand(op, index));
  CnType *type = cn_with_shape(old, cn_i64s_of(shape));
  if (type != old)
    cn_linalg_retype_operand(rewriter, op, index, type);
  return type != old;
}

/* A dimension that is not cut has one size in both tensors. */
static bool share_sizes(CnOp *op, CnRewriter *rewriter) {
  CnTiling tiling = cn_linalg_tiling(op);
  CN_LOCAL_VEC(CnI64Vec, plain);
  CN_LOCAL_VEC(CnI64Vec, tiled);
  cn_vec_append(&plain, cn_linalg_shape_of(tiling.plain).data,
                cn_linalg_shape_of(tiling.plain).size);
  cn_vec_append(&tiled, cn_linalg_shape_of(tiling.tiled).data,
                cn_linalg_shape_of(tiling.tiled).size);
  for (size_t i = 0; i < plain.size; i++) {
    size_t dim = cn_linalg_outer_dim(tiling, i);
    if (!cn_i64s_contain(tiling.dims, (int64_t)dim))
      plain.data[dim] = tiled.data[i] =
          plain.data[dim] == CN_DYNAMIC ? tiled.data[i] : plain.data[dim];
  }
  bool packs = cn_linalg_is_pack(op);
  bool changed = reshape_operand(rewriter, op, 0, packs ? &plain : &tiled);
  return reshape_operand(rewriter, op, 1, packs ? &tiled : &plain) || changed;
}

/* An unpack overwrites its destination, so what a structured op has put there does not matter. */
static bool skip_overwritten(CnOp *op, CnRewriter *rewriter) {
  CnValue *dest = cn_linalg_unpack_dest(op);
  if (!cn_linalg_is_structured(cn_value_defining_op(dest)))
    return false;
  cn_set_operand(rewriter, op, 1, cn_use_value(cn_tied_init(dest)));
  return true;
}

const CnPattern cn_linalg_pack_patterns[] = {CN_PATTERN(drop_padding), CN_PATTERN(share_sizes),
                                             CN_END_PATTERNS};
const CnPattern cn_linalg_unpack_patterns[] = {CN_PATTERN(skip_overwritten),
                                               CN_PATTERN(share_sizes), CN_END_PATTERNS};

/* extract_slice(unpack(x, d)) -> unpack(x, extract_slice(d)), if every tile is still needed */
bool cn_linalg_unpack_less(CnOp *op, CnRewriter *rewriter) {
  CnOp *unpack = cn_linalg_defined_by(cn_op_operand(op, 0), CN_LINALG_OP_UNPACK);
  CnSlice slice = CN_SLICE_OF(cn_tensor_extract_slice, op);
  if (!unpack || !cn_value_has_one_use(cn_op_value(unpack)) ||
      cn_type_rank(cn_op_type(op)) != cn_type_rank(cn_op_type(unpack)) ||
      !cn_index_list_is_all(slice.offsets, 0) || !cn_index_list_is_all(slice.strides, 1))
    return false;
  CnTiling tiling = cn_linalg_tiling(unpack);
  CN_LOCAL_VEC(CnI64Vec, needed);
  tile_shape(tiling, slice.sizes.statics, &needed);
  if (!cn_has_static_shape(cn_value_type(tiling.tiled)) ||
      !cn_i64s_equal(cn_i64s_of(&needed), cn_linalg_shape_of(tiling.tiled)))
    return false;
  CnValue *dest =
      cn_tensor_extract_slice(rewriter, cn_op_type(op), tiling.plain, CN_SLICE_ARGUMENTS(slice));
  CnOp *smaller = cn_build_clone(rewriter, unpack, nullptr);
  cn_op_set_operand(smaller, 1, dest);
  cn_value_set_type(cn_op_value(smaller), cn_op_type(op));
  cn_replace_op_with_op(rewriter, op, smaller);
  return true;
}
