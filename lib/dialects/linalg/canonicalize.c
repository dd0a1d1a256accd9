/* The canonical forms of structured ops, but for those that fold a fill. */
#include "dialects/linalg/linalg.h"

/* An op on a memref with no elements does nothing. */
static bool erase_empty_nest(CnOp *op, CnRewriter *rewriter) {
  if (!cn_linalg_is_structured(op) || !cn_linalg_is_on_buffers(op))
    return false;
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
    if (cn_i64s_contain(cn_linalg_shape_of(operand), 0)) {
      cn_erase_op(rewriter, op);
      return true;
    }
  return false;
}

void cn_linalg_retype_operand(CnRewriter *rewriter, CnOp *op, unsigned index, CnType *type) {
  CnRewriter before = *rewriter;
  cn_insert_before(&before, op);
  cn_set_operand(rewriter, op, index, cn_tensor_cast(&before, type, cn_op_operand(op, index)));
  CnValue *result = cn_tied_result(cn_op_use(op, index));
  if (result)
    cn_tensor_retype_result(rewriter, result, type);
}

/* cast(op(init)) -> op(cast(init)), if the cast forgets no size */
static bool cast_init(CnOp *op, CnRewriter *rewriter) {
  CnValue *result = cn_tensor_cast_source(op);
  CnOp *producer = cn_value_defining_op(result);
  if (!cn_linalg_is_structured(producer) || !cn_tensor_is_sharpening_cast(op) ||
      cn_op_block(producer) != cn_op_block(op) || cn_op_type(op) == cn_value_type(result))
    return false;
  cn_linalg_retype_operand(rewriter, producer, cn_use_index(cn_tied_init(result)), cn_op_type(op));
  cn_replace_op_with_value(rewriter, op, result);
  return true;
}

/* Gives each loop the first static size that it indexes, also behind a cast; else CN_DYNAMIC. */
static void known_extents(CnOp *op, CnAttrs maps, CnI64Vec *extents) {
  for (unsigned loop = cn_linalg_loop_count(op); loop--;)
    cn_vec_push(extents, CN_DYNAMIC);
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op)) {
    CnOp *cast = cn_value_defining_op(operand);
    bool is_hidden =
        cn_tensor_is_cast(cast) && cn_has_static_shape(cn_value_type(cn_tensor_cast_source(cast)));
    CnI64s shape = cn_linalg_shape_of(is_hidden ? cn_tensor_cast_source(cast) : operand);
    for (unsigned dim = 0; dim < shape.size; dim++) {
      int64_t *extent =
          &extents->data[cn_affine_position(cn_affine_map_result(maps.data[operand_index], dim))];
      if (*extent == CN_DYNAMIC)
        *extent = shape.data[dim];
    }
  }
}

static bool has_dynamic_operand(const CnOp *op) {
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
    if (cn_count_dynamic(cn_linalg_shape_of(operand)))
      return true;
  return false;
}

/* A dynamic size becomes static if its loop also indexes a static one. */
static bool share_static_sizes(CnOp *op, CnRewriter *rewriter) {
  if (!has_dynamic_operand(op) || !cn_linalg_is_structured(op) || !cn_linalg_is_on_tensors(op))
    return false;
  CnAttrs maps = cn_linalg_maps(op);
  CN_FOR_EACH_ITEM (map, maps)
    if (!cn_is_projected_permutation_map(*map, false))
      return false;
  CN_LOCAL_VEC(CnI64Vec, extents);
  known_extents(op, maps, &extents);
  bool changed = false;
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op)) {
    CN_LOCAL_VEC(CnI64Vec, shape);
    CnI64s old = cn_linalg_shape_of(operand);
    for (unsigned dim = 0; dim < old.size; dim++) {
      unsigned loop = cn_affine_position(cn_affine_map_result(maps.data[operand_index], dim));
      cn_vec_push(&shape, old.data[dim] == CN_DYNAMIC ? extents.data[loop] : old.data[dim]);
    }
    if (cn_i64s_equal(old, cn_i64s_of(&shape)))
      continue;
    cn_linalg_retype_operand(rewriter, op, operand_index,
                             cn_with_shape(cn_value_type(operand), cn_i64s_of(&shape)));
    changed = true;
  }
  return changed;
}

/* The operand whose elements `op` yields as `value`, or nullptr. */
static CnValue *passed_through(CnOp *op, CnValue *value) {
  return cn_value_is_argument(value) && cn_value_block(value) == cn_op_body(op)
             ? cn_op_operand(op, cn_value_index(value))
             : nullptr;
}

/* An op that copies each element to the same place is its input. */
static bool erase_identity(CnOp *op, CnRewriter *rewriter) {
  CnOp *yield = cn_block_first_op(cn_op_body(op));
  if (!cn_linalg_is_yield(yield) || !cn_op_operand_count(yield))
    return false;
  CnAttrs maps = cn_linalg_maps(op);
  CN_FOR_EACH_ITEM (map, maps)
    if (*map != maps.data[0] || !cn_is_permutation_map(*map))
      return false;
  CN_FOR_EACH_VALUE (value, cn_op_operands(yield)) {
    CnValue *source = passed_through(op, value),
            *init = cn_value_at(cn_linalg_inits(op), value_index);
    if (!source || (source != init && !cn_is_ranked_tensor(cn_value_type(source))))
      return false;
    if (source != init &&
        cn_tensor_encoding(cn_value_type(source)) != cn_tensor_encoding(cn_value_type(init)))
      return cn_decline(rewriter, "the copy changes the encoding");
  }
  CN_LOCAL_VEC(CnValueVec, results);
  CN_FOR_EACH_TYPE (type, cn_op_result_types(op))
    cn_vec_push(&results,
                cn_tensor_cast_if_needed(rewriter, type,
                                         passed_through(op, cn_op_operand(yield, type_index))));
  cn_replace_op(rewriter, op, cn_values_of(&results));
  return true;
}

static bool erase_self_copy(CnOp *op, CnRewriter *rewriter) {
  return cn_op_operand(op, 0) == cn_op_operand(op, 1) && erase_identity(op, rewriter);
}

const CnPattern cn_linalg_generic_patterns[] = {CN_PATTERN(erase_identity), CN_END_PATTERNS};

/* transpose and broadcast */

bool cn_linalg_transpose_fold(CnOp *op, CnFold *fold) {
  CnI64s order = cn_linalg_transpose_permutation(op);
  for (size_t dim = 0; dim < order.size; dim++)
    if (order.data[dim] != (int64_t)dim)
      return false;
  CnValue *input = cn_linalg_transpose_input(op);
  return cn_op_result_count(op) && cn_value_type(input) == cn_op_type(op) &&
         cn_fold_to_value(fold, input);
}

/* transpose(transpose(x)) -> transpose(x) */
static bool merge_transposes(CnOp *op, CnRewriter *rewriter) {
  CnOp *first = cn_linalg_defined_by(cn_linalg_transpose_input(op), CN_LINALG_OP_TRANSPOSE);
  if (!first || first == op)
    return false;
  CN_LOCAL_VEC(CnI64Vec, order);
  CN_FOR_EACH_ITEM (dim, cn_linalg_transpose_permutation(op))
    cn_vec_push(&order, cn_linalg_transpose_permutation(first).data[*dim]);
  cn_linalg_transpose_set_permutation(op, cn_i64s_of(&order));
  cn_set_operand(rewriter, op, 0, cn_linalg_transpose_input(first));
  return true;
}

/* A copy of the transpose `op` that puts the dimensions of `input` in `order`. */
static CnValue *transpose_like(CnBuilder *builder, const CnOp *op, CnValue *input, CnI64s order) {
  CN_LOCAL_VEC(CnMixedVec, sizes);
  CN_LOCAL_VEC(CnMixedVec, moved);
  cn_linalg_sizes(builder, input, &sizes);
  CN_FOR_EACH_ITEM (dim, order)
    cn_vec_push(&moved, sizes.data[*dim]);
  CnValue *init = cn_linalg_empty(builder, (CnMixedList){moved.data, moved.size},
                                  cn_linalg_element_of(input), nullptr);
  CnOp *copy = cn_build_clone(builder, op, nullptr);
  cn_op_set_operands(copy, CN_VALUES(input, init));
  cn_linalg_transpose_set_permutation(copy, order);
  cn_value_set_type(cn_op_value(copy), cn_value_type(init));
  return cn_op_value(copy);
}

/* transpose(broadcast(x)) -> broadcast(transpose(x)), which moves fewer elements */
static bool transpose_first(CnOp *op, CnRewriter *rewriter) {
  CnOp *first = cn_linalg_defined_by(cn_linalg_transpose_input(op), CN_LINALG_OP_BROADCAST);
  if (!first || !cn_op_result_count(op) || !cn_value_has_one_use(cn_op_value(first)) ||
      !cn_linalg_is_on_tensors(first))
    return false;
  CnI64s added = cn_linalg_broadcast_dimensions(first);
  CN_LOCAL_VEC(CnI64Vec, order);
  CN_LOCAL_VEC(CnI64Vec, places);
  cn_vec_resize(&places, added.size);
  CnI64s permutation = cn_linalg_transpose_permutation(op);
  for (size_t place = 0; place < permutation.size; place++) {
    int64_t dim = permutation.data[place], below = 0;
    for (size_t i = 0; i < added.size; i++) {
      below += added.data[i] < dim;
      if (added.data[i] == dim)
        places.data[i] = (int64_t)place;
    }
    if (!cn_i64s_contain(added, dim))
      cn_vec_push(&order, dim - below);
  }
  CnValue *input =
      transpose_like(rewriter, op, cn_linalg_broadcast_input(first), cn_i64s_of(&order));
  CnOp *wide = cn_build_clone(rewriter, first, nullptr);
  cn_op_set_operands(wide, CN_VALUES(input, cn_linalg_transpose_init(op)));
  cn_linalg_broadcast_set_dimensions(wide, cn_i64s_of(&places));
  cn_value_set_type(cn_op_value(wide), cn_op_type(op));
  cn_replace_op_with_op(rewriter, op, wide);
  return true;
}

const CnPattern cn_linalg_transpose_patterns[] = {CN_PATTERN(merge_transposes),
                                                  CN_PATTERN(transpose_first), CN_END_PATTERNS};

/* broadcast(broadcast(x)) -> broadcast(x) */
static bool merge_broadcasts(CnOp *op, CnRewriter *rewriter) {
  CnOp *first = cn_linalg_defined_by(cn_linalg_broadcast_input(op), CN_LINALG_OP_BROADCAST);
  if (!first || first == op)
    return false;
  CN_LOCAL_VEC(CnI64Vec, added);
  int64_t rank = cn_type_rank(cn_op_type(op)), inner = 0;
  for (int64_t dim = 0; dim < rank; dim++)
    if (cn_i64s_contain(cn_linalg_broadcast_dimensions(op), dim) ||
        cn_i64s_contain(cn_linalg_broadcast_dimensions(first), inner++))
      cn_vec_push(&added, dim);
  cn_linalg_broadcast_set_dimensions(op, cn_i64s_of(&added));
  cn_set_operand(rewriter, op, 0, cn_linalg_broadcast_input(first));
  return true;
}

const CnPattern cn_linalg_broadcast_patterns[] = {CN_PATTERN(erase_identity),
                                                  CN_PATTERN(merge_broadcasts), CN_END_PATTERNS};

const CnPattern cn_linalg_patterns[] = {
    CN_PATTERN(erase_empty_nest, .root_interface = &cn_linalg_op_interface),
    CN_PATTERN(share_static_sizes, .root_interface = &cn_linalg_op_interface),
    CN_PATTERN(cast_init, .root = CN_TENSOR_CAST),
    CN_PATTERN(erase_self_copy, .root = CN_LINALG_COPY),
    CN_PATTERN(cn_linalg_move_fill, .root = CN_LINALG_COPY),
    CN_PATTERN(cn_linalg_move_fill, .root = CN_LINALG_TRANSPOSE),
    CN_PATTERN(cn_linalg_move_fill, .root = CN_LINALG_PACK),
    CN_PATTERN(cn_linalg_overwrite_fill, .root = CN_LINALG_COPY),
    CN_PATTERN(cn_linalg_extract_from_fill, .root = CN_TENSOR_EXTRACT),
    CN_PATTERN(cn_linalg_reshape_fill, .root = CN_TENSOR_COLLAPSE_SHAPE),
    CN_PATTERN(cn_linalg_reshape_fill, .root = CN_TENSOR_EXPAND_SHAPE),
    CN_PATTERN(cn_linalg_pad_fill, .root = CN_TENSOR_PAD),
    CN_PATTERN(cn_linalg_insert_pad_into_fill, .root = CN_TENSOR_INSERT_SLICE),
    CN_PATTERN(cn_linalg_unpack_less, .root = CN_TENSOR_EXTRACT_SLICE),
    CN_PATTERN(cn_linalg_concat_fills, .root = CN_TENSOR_CONCAT),
    CN_END_PATTERNS};
