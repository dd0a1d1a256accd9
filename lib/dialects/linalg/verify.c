/* The rules that all structured ops follow, and the ops within their bodies. */
#include "dialects/linalg/linalg.h"

static bool verify_results(CnOp *op) {
  CN_FOR_EACH_TYPE (type, cn_values_types(cn_linalg_inits(op)))
    if (!cn_is_ranked_tensor(type) && !cn_is_ranked_memref(type))
      return cn_op_error(op, "expects ranked tensors or memrefs as outputs, but has %s",
                         cn_type_text(type));
  if (cn_op_operand_count(op) && !cn_linalg_is_on_tensors(op) && !cn_linalg_is_on_buffers(op))
    return cn_op_error(op, "expects operands that are tensors or memrefs, but not both");
  CN_LOCAL_VEC(CnTypeVec, tensors);
  cn_linalg_tensor_types(cn_linalg_inits(op), &tensors);
  return cn_types_equal(cn_types_of(&tensors), cn_op_result_types(op)) ||
         cn_op_error(op, "expects a result for each output that is a tensor, and of the same type");
}

static bool verify_maps(CnOp *op, CnAttrs maps, unsigned loops) {
  if (maps.size != cn_op_operand_count(op))
    return cn_op_error(op, "has %zu indexing maps for %u operands", maps.size,
                       cn_op_operand_count(op));
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op)) {
    CnAttr *map = maps.data[operand_index];
    CnType *type = cn_value_type(operand);
    if (cn_affine_map_symbol_count(map) || cn_affine_map_dim_count(map) != loops)
      return cn_op_error(op, "expects map #%u to take the %u counters and no symbols",
                         operand_index, loops);
    if ((cn_is_shaped(type) && !cn_is_ranked(type)) ||
        cn_affine_map_result_count(map) != cn_linalg_shape_of(operand).size)
      return cn_op_error(op, "expects map #%u to give an index for each dimension of %s",
                         operand_index, cn_type_text(type));
  }
  return !loops ||
         cn_affine_map_inverse_permutation(cn_affine_map_concat(cn_op_context(op), maps)) ||
         cn_op_error(op, "has a loop whose counter indexes no operand by itself, so its extent is "
                         "unknown");
}

/* Checks the indices that the first and the last iteration have in one dimension of an operand. */
static bool verify_reach(CnOp *op, unsigned operand, unsigned dim, CnAffineExpr *index,
                         const int64_t *const corners[2], unsigned loops) {
  int64_t size = cn_linalg_shape_of(cn_op_operand(op, operand)).data[dim], ends[2];
  if (size == CN_DYNAMIC || !size)
    return true;
  for (int i = 0; i < 2; i++)
    if (cn_affine_evaluate(index, (CnAffineInputs){loops, corners[i]}, &ends[i]) != CN_AFFINE_OK ||
        ends[i] < 0)
      return cn_op_error(op, "has a negative or undefined index into dimension %u of operand #%u",
                         dim, operand);
  int64_t last = ends[0] > ends[1] ? ends[0] : ends[1];
  bool fits = cn_affine_kind(index) == CN_AFFINE_DIM ? last == size - 1 : last < size;
  return fits || cn_op_error(op,
                             "has loops that reach index %lld in dimension %u of operand #%u, "
                             "whose size is %lld",
                             (long long)last, dim, operand, (long long)size);
}

static bool verify_bounds(CnOp *op, CnAttrs maps) {
  CN_LOCAL_VEC(CnI64Vec, lasts);
  cn_linalg_static_extents(op, &lasts);
  if (cn_count_dynamic(cn_i64s_of(&lasts)))
    return true;
  CN_FOR_EACH_ITEM (last, lasts)
    --*last;
  CN_LOCAL_VEC(CnI64Vec, firsts);
  cn_vec_resize(&firsts, lasts.size);
  const int64_t *corners[] = {firsts.data, lasts.data};
  for (unsigned operand = 0; operand < maps.size; operand++) {
    CnAffineExprs indices = cn_affine_map_results(maps.data[operand]);
    for (unsigned dim = 0; dim < indices.size; dim++)
      if (!verify_reach(op, operand, dim, indices.data[dim], corners, (unsigned)lasts.size))
        return false;
  }
  return true;
}

bool cn_linalg_verify_arguments(CnOp *op) {
  CnBlock *body = cn_op_body(op);
  if (!body || cn_block_argument_count(body) != cn_op_operand_count(op))
    return cn_op_error(op, "expects a block with an argument for each operand");
  CN_FOR_EACH_TYPE (type, cn_block_argument_types(body)) {
    CnType *element = cn_linalg_element_of(cn_op_operand(op, type_index));
    if (type != element)
      return cn_op_error(op, "expects block argument #%u to be %s, but it is %s", type_index,
                         cn_type_text(element), cn_type_text(type));
  }
  return true;
}

bool cn_linalg_verify_structure(CnOp *op) {
  CnAttrs maps = cn_linalg_maps(op);
  return verify_results(op) && verify_maps(op, maps, cn_linalg_loop_count(op)) &&
         verify_bounds(op, maps) && cn_linalg_verify_arguments(op);
}

/* yield and index */

static CnOp *structured_parent(CnOp *op) {
  if (cn_linalg_is_structured(cn_op_parent(op)))
    return cn_op_parent(op);
  cn_op_error(op, "must be in the body of a structured op");
  return nullptr;
}

bool cn_linalg_yield_verify(CnOp *op) {
  CnOp *parent = structured_parent(op);
  if (!parent)
    return false;
  CnValues inits = cn_linalg_inits(parent);
  if (inits.size != cn_op_operand_count(op))
    return cn_op_error(op, "has %u operands for %u outputs", cn_op_operand_count(op), inits.size);
  CN_FOR_EACH_TYPE (type, cn_op_operand_types(op)) {
    CnType *element = cn_linalg_element_of(cn_value_at(inits, type_index));
    if (type != element)
      return cn_op_error(op, "yields %s to output #%u, which holds %s", cn_type_text(type),
                         type_index, cn_type_text(element));
  }
  return true;
}

bool cn_linalg_index_verify(CnOp *op) {
  CnOp *parent = structured_parent(op);
  return parent && (cn_linalg_index_dim(op) < cn_linalg_loop_count(parent) ||
                    cn_op_error(op, "asks for loop %lld of %u", (long long)cn_linalg_index_dim(op),
                                cn_linalg_loop_count(parent)));
}

bool cn_linalg_index_fold(CnOp *op, CnFold *fold) {
  if (!cn_linalg_is_structured(cn_op_parent(op)))
    return false;
  CN_LOCAL_VEC(CnI64Vec, extents);
  cn_linalg_static_extents(cn_op_parent(op), &extents);
  return extents.data[cn_linalg_index_dim(op)] == 1 &&
         cn_fold_to_attr(fold, cn_index_attr(cn_op_context(op), 0));
}

/* Ops with no body */

bool cn_linalg_softmax_verify(CnOp *op) {
  CnType *input = cn_value_type(cn_linalg_softmax_input(op));
  CnType *output = cn_value_type(cn_linalg_softmax_output(op));
  if (!verify_results(op))
    return false;
  if (!cn_is_ranked(input) || !cn_type_shapes_compatible(input, output))
    return cn_op_error(op, "expects an input and an output of the same shape");
  return (uint64_t)cn_linalg_softmax_dimension(op) < cn_type_rank(input) ||
         cn_op_error(op, "expects a dimension below %u", cn_type_rank(input));
}

/* The sum or product of sizes, which is dynamic if one of them is or if it overflows. */
static int64_t size_of(CnAffineKind kind, int64_t lhs, int64_t rhs) {
  int64_t result;
  bool is_known = lhs != CN_DYNAMIC && cn_affine_compute(kind, lhs, rhs, &result) == CN_AFFINE_OK;
  return is_known ? result : CN_DYNAMIC;
}

/* Each axis is either transformed, or has size 1 throughout. `tile` is an output tile's size. */
static bool winograd_shapes_agree(CnLinalgOp stage, const int64_t *in, CnI64s out, int64_t tile,
                                  int64_t filter) {
  int64_t sides[2], counts[2], alpha = tile + filter - 1;
  for (int axis = 0; axis < 2; axis++) {
    int64_t size = in[stage == CN_LINALG_OP_WINOGRAD_OUTPUT_TRANSFORM ? axis : axis + 1];
    sides[axis] = size == 1 ? 1 : alpha;
    if (stage == CN_LINALG_OP_WINOGRAD_INPUT_TRANSFORM) {
      counts[axis] =
          size == 1 ? 1
                    : size_of(CN_AFFINE_FLOOR_DIV, size_of(CN_AFFINE_ADD, size, 1 - filter), tile);
    } else if (stage == CN_LINALG_OP_WINOGRAD_OUTPUT_TRANSFORM) {
      counts[axis] = size_of(CN_AFFINE_MUL, in[axis + 2], size == 1 ? 1 : tile);
      if (size != sides[axis] && size != CN_DYNAMIC)
        return false;
    } else if (size != 1 && size != filter) {
      return false;
    }
  }
  if (stage == CN_LINALG_OP_WINOGRAD_INPUT_TRANSFORM)
    return cn_shapes_compatible(out,
                                CN_I64S(sides[0], sides[1], counts[0], counts[1], in[0], in[3]));
  if (stage == CN_LINALG_OP_WINOGRAD_OUTPUT_TRANSFORM)
    return cn_shapes_compatible(out, CN_I64S(in[4], counts[0], counts[1], in[5]));
  return sides[0] * sides[1] > 1 &&
         cn_shapes_compatible(out, CN_I64S(sides[0], sides[1], in[3], in[0]));
}

bool cn_linalg_verify_winograd(CnOp *op) {
  static const struct {
    int64_t tile, filter;
  } sizes[] = {{2, 3}, {4, 3}, {2, 5}};
  int64_t fmr = cn_int_attr_value(cn_op_attr(op, "fmr"));
  return verify_results(op) &&
         (winograd_shapes_agree(
              cn_linalg_op_kind(op), cn_linalg_shape_of(cn_op_operand(op, 0)).data,
              cn_linalg_shape_of(cn_op_operand(op, 1)), sizes[fmr].tile, sizes[fmr].filter) ||
          cn_op_error(op, "has shapes that do not fit its tile and filter sizes"));
}
