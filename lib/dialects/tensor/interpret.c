/* The ops in the interpreter. */
#include "dialects/common/behaviours.h"
#include "dialects/tensor/tensor.h"

#include <cairn/inliner.h>

/* A result with the sizes of its type and `dynamic_sizes`, all poison. */
static CnView blank(CnStep *step, CnValues dynamic_sizes) {
  CnType *type = step->results->type;
  return cn_view_create(step, cn_element_type(type),
                        cn_step_mixed_point(step, cn_type_shape(type), dynamic_sizes));
}

static void run_empty(CnStep *step) {
  cn_step_give(step, blank(step, cn_op_operands(step->op)));
}

static void run_splat(CnStep *step) {
  CnView result = blank(step, cn_tensor_splat_dynamic_sizes(step->op));
  cn_view_fill(step, &result, step->operands[0]);
  cn_step_give(step, result);
}

/* Stores what the region yields for `point`. `result` must be in a slot. */
static void generate_at(CnStep *step, const CnView *result, const CnPoint *point) {
  CnGrid grid = {cn_point_filled(point->rank, 0), cn_point_filled(point->rank, 1)};
  const CnStep *exit = cn_run_at(step, &grid, point);
  if (exit)
    cn_view_store(step, result, point, exit->operands[0]);
}

static void run_generate(CnStep *step) {
  CnView result = blank(step, cn_op_operands(step->op));
  cn_step_give(step, result);
  CN_FOR_EACH_POINT (point, step, result.sizes)
    generate_at(step, &result, &point);
}

static bool is_in_box(const CnPoint *point, const CnPoint *offsets, const CnPoint *sizes) {
  for (unsigned i = 0; i < point->rank; i++)
    if (point->at[i] < offsets->at[i] || point->at[i] - offsets->at[i] >= sizes->at[i])
      return false;
  return true;
}

static void run_pad(CnStep *step) {
  CnOp *op = step->op;
  const CnView *source = cn_datum_view(step, step->operands[0]);
  CnPoint low = cn_step_mixed_point(step, cn_tensor_pad_static_low(op), cn_tensor_pad_low(op));
  CnPoint sizes = cn_step_mixed_point(step, cn_tensor_pad_static_high(op), cn_tensor_pad_high(op));
  for (unsigned i = 0; i < sizes.rank; i++)
    if (!cn_checked_add(sizes.at[i], low.at[i], &sizes.at[i]) ||
        !cn_checked_add(sizes.at[i], source->sizes.at[i], &sizes.at[i]))
      cn_step_stop(step, CN_STOP_LIMIT, "has a size that does not fit in 64 bits");
  CnView result = cn_view_create(step, source->element, sizes);
  CnView inside = cn_view_box(step, &result, low, source->sizes);
  cn_view_copy(step, &inside, source);
  cn_step_give(step, result);
  CN_FOR_EACH_POINT (point, step, result.sizes)
    if (!is_in_box(&point, &low, &inside.sizes))
      generate_at(step, &result, &point);
}

static void run_concat(CnStep *step) {
  int64_t dim = cn_tensor_concat_dim(step->op);
  CnPoint sizes = cn_datum_view(step, step->operands[0])->sizes;
  for (uint32_t i = 1; i < step->operand_count; i++)
    if (!cn_checked_add(sizes.at[dim], cn_datum_view(step, step->operands[i])->sizes.at[dim],
                        &sizes.at[dim]))
      cn_step_stop(step, CN_STOP_LIMIT, "has a size that does not fit in 64 bits");
  CnView result = cn_view_create(step, cn_element_type(step->results->type), sizes);
  CnPoint offsets = cn_point_filled(sizes.rank, 0);
  for (uint32_t i = 0; i < step->operand_count && cn_step_charge(step, 1); i++) {
    const CnView *input = cn_datum_view(step, step->operands[i]);
    sizes.at[dim] = input->sizes.at[dim];
    CnView part = cn_view_box(step, &result, offsets, sizes);
    cn_view_copy(step, &part, input);
    offsets.at[dim] += sizes.at[dim];
  }
  cn_step_give(step, result);
}

/* Elements */

static void run_extract(CnStep *step) {
  CnPoint point = cn_trailing_indices(step, 1);
  step->results[0] = cn_view_load(step, cn_datum_view(step, step->operands[0]), &point);
}

static void run_insert(CnStep *step) {
  CnPoint point = cn_trailing_indices(step, 2);
  CnView result = cn_view_clone(step, cn_datum_view(step, step->operands[1]));
  cn_view_store(step, &result, &point, step->operands[0]);
  cn_step_give(step, result);
}

static void run_bitcast(CnStep *step) {
  CnView result = *cn_datum_view(step, step->operands[0]);
  result.element = cn_element_type(step->results->type);
  cn_step_give(step, result);
}

/* Slices and reshapes */

/* The part `slice` of `whole`, with the rank of `part`. */
static CnView slice_like(CnStep *step, const CnView *whole, CnSlice slice, const CnType *part) {
  CN_LOCAL_VEC(CnBoolVec, dropped);
  if (!cn_rank_reduction(slice.sizes.statics, cn_type_shape(part), false, &dropped)) {
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "drops dimensions that cannot be told");
    return *whole;
  }
  return cn_sliced_view(step, whole, slice, dropped.data);
}

static void run_extract_slice(CnStep *step) {
  cn_step_give(step,
               slice_like(step, cn_datum_view(step, step->operands[0]),
                          CN_SLICE_OF(cn_tensor_extract_slice, step->op), step->results->type));
}

static void write_slice(CnStep *step, const CnView *whole, CnSlice slice) {
  CnView part = slice_like(step, whole, slice, step->operands[0]->type);
  cn_view_copy(step, &part, cn_datum_view(step, step->operands[0]));
}

static void run_insert_slice(CnStep *step) {
  CnView result = cn_view_clone(step, cn_datum_view(step, step->operands[1]));
  write_slice(step, &result, CN_SLICE_OF(cn_tensor_insert_slice, step->op));
  cn_step_give(step, result);
}

/* The loop around has made the destination a copy of its own. */
static void run_parallel_insert_slice(CnStep *step) {
  write_slice(step, cn_datum_view(step, step->operands[1]),
              CN_SLICE_OF(cn_tensor_parallel_insert_slice, step->op));
}

static void run_expand_shape(CnStep *step) {
  const CnView *source = cn_datum_view(step, step->operands[0]);
  CnPoint sizes =
      cn_expanded_sizes(step, source, cn_tensor_expand_shape_static_output_shape(step->op),
                        cn_tensor_expand_shape_output_shape(step->op));
  cn_step_give(step, cn_view_reshape(step, source, sizes));
}

static void run_collapse_shape(CnStep *step) {
  const CnView *source = cn_datum_view(step, step->operands[0]);
  cn_step_give(step, cn_view_reshape(step, source, cn_collapsed_sizes(step, source)));
}

/* Gather and scatter */

/* The slice of `whole` that the coordinates at `place` among `indices` pick in `dims`. */
static CnView picked_slice(CnStep *step, const CnView *whole, const CnView *indices, CnPoint place,
                           CnI64s dims) {
  CnPoint offsets = cn_point_filled(whole->sizes.rank, 0), sizes = whole->sizes;
  for (size_t i = 0; i < dims.size; i++) {
    place.at[indices->sizes.rank - 1] = (int64_t)i;
    CnDatum coordinate = cn_view_load(step, indices, &place);
    offsets.at[dims.data[i]] = cn_datum_int(step, &coordinate);
    sizes.at[dims.data[i]] = 1;
  }
  return cn_view_box(step, whole, offsets, sizes);
}

static CnPoint batch_sizes(const CnView *indices) {
  CnPoint sizes = indices->sizes;
  sizes.rank--;
  return sizes;
}

static void run_gather(CnStep *step) {
  const CnView *source = cn_datum_view(step, step->operands[0]);
  const CnView *indices = cn_datum_view(step, step->operands[1]);
  CnI64s dims = cn_tensor_gather_gather_dims(step->op);
  CnPoint batch = batch_sizes(indices), sizes = batch;
  bool keeps_rank = cn_type_rank(step->results->type) == batch.rank + source->sizes.rank;
  for (unsigned i = 0; i < source->sizes.rank; i++)
    if (keeps_rank || !cn_i64s_contain(dims, i))
      cn_point_push(step, &sizes, cn_i64s_contain(dims, i) ? 1 : source->sizes.at[i]);
  CnView result = cn_view_create(step, source->element, sizes);
  CN_FOR_EACH_POINT (place, step, batch) {
    CnView from = picked_slice(step, source, indices, place, dims);
    CnView to = cn_view_part(step, &result, place);
    to = cn_view_reshape(step, &to, from.sizes);
    cn_view_copy(step, &to, &from);
  }
  cn_step_give(step, result);
}

static void run_scatter(CnStep *step) {
  const CnView *source = cn_datum_view(step, step->operands[0]);
  CnView result = cn_view_clone(step, cn_datum_view(step, step->operands[1]));
  const CnView *indices = cn_datum_view(step, step->operands[2]);
  CnPoint batch = batch_sizes(indices);
  CN_FOR_EACH_POINT (place, step, batch) {
    CnView to =
        picked_slice(step, &result, indices, place, cn_tensor_scatter_scatter_dims(step->op));
    CnView from = cn_view_part(step, source, place);
    from = cn_view_reshape(step, &from, to.sizes);
    cn_view_copy(step, &to, &from);
  }
  cn_step_give(step, result);
}

static CnBehaviour *choose(CnOp *op) {
  static CnBehaviour *const table[] = {[CN_TENSOR_OP_BITCAST] = run_bitcast,
                                       [CN_TENSOR_OP_CAST] = cn_run_view_cast,
                                       [CN_TENSOR_OP_COLLAPSE_SHAPE] = run_collapse_shape,
                                       [CN_TENSOR_OP_CONCAT] = run_concat,
                                       [CN_TENSOR_OP_DIM] = cn_run_dim,
                                       [CN_TENSOR_OP_EMPTY] = run_empty,
                                       [CN_TENSOR_OP_EXPAND_SHAPE] = run_expand_shape,
                                       [CN_TENSOR_OP_EXTRACT] = run_extract,
                                       [CN_TENSOR_OP_EXTRACT_SLICE] = run_extract_slice,
                                       [CN_TENSOR_OP_FROM_ELEMENTS] = cn_run_from_elements,
                                       [CN_TENSOR_OP_GATHER] = run_gather,
                                       [CN_TENSOR_OP_GENERATE] = run_generate,
                                       [CN_TENSOR_OP_INSERT] = run_insert,
                                       [CN_TENSOR_OP_INSERT_SLICE] = run_insert_slice,
                                       [CN_TENSOR_OP_PAD] = run_pad,
                                       [CN_TENSOR_OP_PARALLEL_INSERT_SLICE] =
                                           run_parallel_insert_slice,
                                       [CN_TENSOR_OP_RANK] = cn_run_rank,
                                       [CN_TENSOR_OP_RESHAPE] = cn_run_reshape,
                                       [CN_TENSOR_OP_SCATTER] = run_scatter,
                                       [CN_TENSOR_OP_SPLAT] = run_splat};
  return CN_BEHAVIOUR_IN(table, cn_tensor_op_kind(op));
}

void cn_tensor_initialize(CnDialect *dialect) {
  static const CnInterpretMethods behaviours = {.choose = choose};
  cn_allow_inlining_ops_and_regions(dialect);
  cn_attach_behaviours(dialect, &behaviours);
}
