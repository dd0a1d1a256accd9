/* Writing ops that are more than one nest of loops, or that compute their indices, as simpler ones.
 */
#include "dialects/linalg/linalg.h"

#include <cairn/dialects/scf_utils.h>
#include <cairn/passes/linalg_passes.h>

#define KIND(name) CN_LINALG_ELEMENTWISE_KIND_##name

CnOp *cn_linalg_build_from_indices(CnBuilder *builder, CnValue *init, CnValueVec *counters) {
  unsigned rank = cn_type_rank(cn_value_type(init));
  CnAttr *whole = cn_identity_map(builder->context, rank);
  CnOp *op =
      cn_linalg_build_nest(builder, CN_NO_VALUES, CN_VALUES(init), (CnAttrs){&whole, 1}, nullptr);
  CnBuilder body = cn_linalg_builder_in(builder, op);
  for (unsigned loop = 0; loop < rank; loop++)
    cn_vec_push(counters, cn_linalg_index(&body, loop));
  return op;
}

/* tensor.pad */

/* The tensor that `pad` makes, but with padding everywhere. */
static CnValue *all_padding(CnRewriter *rewriter, CnOp *pad) {
  CnValue *empty = cn_linalg_padded_empty(rewriter, pad), *scalar = cn_tensor_padding_value(pad);
  if (scalar && cn_region_defines(cn_tensor_pad_region(pad), scalar))
    scalar = cn_op_value(cn_build_clone(rewriter, cn_value_defining_op(scalar), nullptr));
  if (scalar)
    return cn_linalg_filled(rewriter, scalar, empty);
  CnOp *generate = cn_tensor_build_generate(rewriter, cn_op_type(pad),
                                            cn_op_operands(cn_value_defining_op(empty)));
  cn_inline_region(rewriter, cn_tensor_pad_region(pad), cn_op_region(generate, 0), nullptr);
  return cn_op_value(generate);
}

static bool insert_into_padding(CnOp *op, CnRewriter *rewriter) {
  CnIndexList low = {cn_tensor_pad_static_low(op), cn_tensor_pad_low(op)};
  CnI64s high = cn_tensor_pad_static_high(op);
  for (size_t dim = 0; dim < high.size; dim++)
    if ((high.data[dim] < 0 && high.data[dim] != CN_DYNAMIC) ||
        (low.statics.data[dim] < 0 && low.statics.data[dim] != CN_DYNAMIC))
      return cn_decline(rewriter, "a negative amount removes elements");
  CnValue *source = cn_tensor_pad_source(op), *padding = all_padding(rewriter, op);
  CN_LOCAL_SLICE(storage);
  for (unsigned dim = 0; dim < high.size; dim++) {
    cn_index_list_push(&storage.sizes, cn_linalg_size(rewriter, source, dim));
    cn_index_list_push(&storage.strides, cn_mixed_index(rewriter->context, 1));
  }
  CnSlice slice = cn_slice_view(&storage);
  slice.offsets = low;
  cn_replace_op_with_value(
      rewriter, op, cn_tensor_insert_slice(rewriter, source, padding, CN_SLICE_ARGUMENTS(slice)));
  return true;
}

bool cn_convert_tensor_to_linalg_prepare(CnPass *pass) {
  cn_pattern_set_add(cn_pass_make_patterns(pass),
                     (CnPattern)CN_PATTERN(insert_into_padding, .root = CN_TENSOR_PAD));
  return true;
}

bool cn_convert_tensor_to_linalg_run(CnPass *pass, CnOp *op) {
  return cn_pass_apply_local_patterns(pass, op);
}

/* pack and unpack */

static CnValue *tile_size(CnBuilder *builder, CnTiling tiling, size_t index) {
  return cn_arith_materialize_mixed(builder,
                                    cn_index_list_at(builder->context, tiling.sizes, index));
}

/* The element of the plain tensor at `indices`, or the padding if they lie past its end. */
static CnValue *element_or_padding(CnBuilder *body, CnTiling tiling, CnValues indices) {
  if (!tiling.padding)
    return cn_tensor_extract(body, tiling.plain, indices);
  CnValue *inside = cn_arith_number(body, cn_int_type(body->context, 1), 1);
  CN_FOR_EACH_ITEM (dim, tiling.dims) {
    CnValue *size =
        cn_arith_materialize_mixed(body, cn_linalg_size(body, tiling.plain, (unsigned)*dim));
    CnValue *index = cn_value_at(indices, (size_t)*dim);
    inside =
        cn_arith_andi(body, inside, cn_arith_cmpi(body, CN_ARITH_CMPI_PREDICATE_ULT, index, size));
  }
  CnOp *choice =
      cn_scf_build_conditional(body, CN_TYPES(cn_value_type(tiling.padding)), inside, true);
  CnBuilder then = cn_scf_builder_in(body, cn_op_region(choice, 0));
  cn_scf_build_yield(&then, CN_VALUES(cn_tensor_extract(&then, tiling.plain, indices)));
  CnBuilder otherwise = cn_scf_builder_in(body, cn_op_region(choice, 1));
  cn_scf_build_yield(&otherwise, CN_VALUES(tiling.padding));
  return cn_op_value(choice);
}

static CnValue *packed_element(CnBuilder *body, CnTiling tiling, CnValue *const *counters) {
  size_t rank = cn_linalg_shape_of(tiling.plain).size;
  CN_LOCAL_VEC(CnValueVec, indices);
  cn_vec_resize(&indices, rank);
  for (size_t i = 0; i < rank; i++)
    indices.data[cn_linalg_outer_dim(tiling, i)] = counters[i];
  for (size_t i = 0; i < tiling.dims.size; i++) {
    CnValue **index = &indices.data[tiling.dims.data[i]];
    *index = cn_arith_addi(body, cn_arith_muli(body, *index, tile_size(body, tiling, i)),
                           counters[rank + i]);
  }
  return element_or_padding(body, tiling, cn_values_of(&indices));
}

static CnValue *unpacked_element(CnBuilder *body, CnTiling tiling, CnValue **counters) {
  size_t rank = cn_linalg_shape_of(tiling.plain).size;
  CN_LOCAL_VEC(CnValueVec, indices);
  cn_vec_resize(&indices, rank);
  for (size_t i = 0; i < tiling.dims.size; i++) {
    CnValue **counter = &counters[tiling.dims.data[i]], *size = tile_size(body, tiling, i);
    cn_vec_push(&indices, cn_arith_remui(body, *counter, size));
    *counter = cn_arith_divui(body, *counter, size);
  }
  for (size_t i = 0; i < rank; i++)
    indices.data[i] = counters[cn_linalg_outer_dim(tiling, i)];
  return cn_tensor_extract(body, tiling.tiled, cn_values_of(&indices));
}

bool cn_linalg_gather_elements(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnValueVec, counters);
  CnOp *generic = cn_linalg_build_from_indices(rewriter, cn_op_operand(op, 1), &counters);
  CnBuilder body = cn_linalg_builder_in(rewriter, generic);
  CnValue *element = cn_linalg_is_pack(op)
                         ? packed_element(&body, cn_linalg_tiling(op), counters.data)
                         : unpacked_element(&body, cn_linalg_tiling(op), counters.data);
  cn_linalg_build_yield(&body, CN_VALUES(element));
  cn_replace_op_with_op(rewriter, op, generic);
  return true;
}

/* softmax */

/* A row is the elements that differ only in their index along the op's dimension. */
typedef struct Rows {
  CnBuilder *builder;
  int64_t dim;
  CnAttr *element_map, *row_map;
  CnValue *empty; /* With an element per row. */
} Rows;

static CnValue *reduce_rows(Rows rows, CnArithAtomicRmwKind kind, CnValue *input) {
  CN_LOCAL_VEC(CnBoolVec, reductions);
  cn_vec_resize(&reductions, cn_affine_map_dim_count(rows.row_map));
  reductions.data[rows.dim] = true;
  CnAttr *identity = cn_arith_reduction_identity(kind, cn_linalg_element_of(input));
  CnValue *init =
      cn_linalg_filled(rows.builder, cn_arith_constant_of(rows.builder, identity), rows.empty);
  CnOp *op = cn_linalg_build_nest(rows.builder, CN_VALUES(input), CN_VALUES(init),
                                  CN_ATTRS(rows.element_map, rows.row_map), reductions.data);
  CnBuilder body = cn_linalg_builder_in(rows.builder, op);
  CnOp *combined =
      cn_arith_build_binary(&body, cn_arith_reduction_op(kind), cn_block_argument(body.block, 0),
                            cn_block_argument(body.block, 1));
  cn_linalg_build_yield(&body, cn_op_results(combined));
  return cn_op_value(op);
}

/* exp(element - row), or else element / row. */
static CnValue *adjust_rows(Rows rows, bool is_exponential, CnValues inputs, CnValue *init) {
  CnOp *op =
      cn_linalg_build_nest(rows.builder, inputs, CN_VALUES(init),
                           CN_ATTRS(rows.element_map, rows.row_map, rows.element_map), nullptr);
  CnBuilder body = cn_linalg_builder_in(rows.builder, op);
  CnValue *value = cn_linalg_compute(&body, is_exponential ? KIND(SUB) : KIND(DIV),
                                     cn_values_slice(cn_block_arguments(body.block), 0, 2));
  if (is_exponential)
    value = cn_linalg_compute(&body, KIND(EXP), CN_VALUES(value));
  cn_linalg_build_yield(&body, CN_VALUES(value));
  return cn_op_value(op);
}

/* The greatest element of each row is subtracted first, so that no exponential overflows. */
static bool expand_softmax(CnOp *op, CnRewriter *rewriter) {
  CnValue *input = cn_linalg_softmax_input(op), *output = cn_linalg_softmax_output(op);
  CnType *element = cn_linalg_element_of(input);
  if (!cn_linalg_is_on_tensors(op) || !cn_is_float(element) ||
      element != cn_linalg_element_of(output))
    return cn_decline(rewriter, "only tensors of one float type are decomposed");
  Rows rows = {rewriter, cn_linalg_softmax_dimension(op),
               cn_identity_map(rewriter->context, cn_type_rank(cn_value_type(input)))};
  rows.row_map = cn_affine_map_drop_results(rows.element_map, CN_I64S(rows.dim));
  CN_LOCAL_VEC(CnMixedVec, sizes);
  cn_linalg_sizes(rewriter, input, &sizes);
  cn_vec_erase(&sizes, (size_t)rows.dim, 1);
  rows.empty = cn_linalg_empty(rewriter, (CnMixedList){sizes.data, sizes.size}, element, nullptr);
  CnValue *greatest = reduce_rows(rows, CN_ARITH_ATOMIC_RMW_KIND_MAXIMUMF, input);
  CnValue *powers = adjust_rows(rows, true, CN_VALUES(input, greatest), output);
  CnValue *sums = reduce_rows(rows, CN_ARITH_ATOMIC_RMW_KIND_ADDF, powers);
  cn_replace_op_with_value(rewriter, op, adjust_rows(rows, false, CN_VALUES(powers, sums), powers));
  return true;
}

bool cn_linalg_decompose_prepare(CnPass *pass) {
  static const CnPattern patterns[] = {
      CN_PATTERN(cn_linalg_gather_elements, .root = CN_LINALG_PACK),
      CN_PATTERN(cn_linalg_gather_elements, .root = CN_LINALG_UNPACK),
      CN_PATTERN(expand_softmax, .root = CN_LINALG_SOFTMAX), CN_END_PATTERNS};
  cn_pattern_set_add_all(cn_pass_make_patterns(pass), patterns);
  return true;
}

bool cn_linalg_decompose_run(CnPass *pass, CnOp *op) {
  return cn_pass_apply_local_patterns(pass, op);
}
