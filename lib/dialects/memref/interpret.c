/* The ops in the interpreter. */
#include "dialects/common/behaviours.h"
#include "dialects/common/reshape.h"
#include "dialects/memref/memref.h"

#include <cairn/inliner.h>

/* Lifetimes */

static CnView allocate(CnStep *step, CnValues dynamic_sizes, CnLifetime lifetime) {
  CnType *type = step->results->type;
  return cn_view_allocate(step, type, cn_step_mixed_point(step, cn_type_shape(type), dynamic_sizes),
                          lifetime);
}

static void run_alloc(CnStep *step) {
  cn_step_give(step, allocate(step, cn_memref_alloc_dynamic_sizes(step->op), CN_LIFETIME_HEAP));
}

static void run_alloca(CnStep *step) {
  cn_step_give(step, allocate(step, cn_memref_alloca_dynamic_sizes(step->op), CN_LIFETIME_SCOPE));
}

static void run_dealloc(CnStep *step) {
  cn_view_free(step, cn_datum_view(step, step->operands[0]));
}

static void run_realloc(CnStep *step) {
  const CnView *source = cn_datum_view(step, step->operands[0]);
  CnView result = allocate(step, cn_values_drop(cn_op_operands(step->op), 1), CN_LIFETIME_HEAP);
  CnPoint kept = {1, {CN_MIN(source->sizes.at[0], result.sizes.at[0])}}, start = {1};
  CnView to = cn_view_box(step, &result, start, kept),
         from = cn_view_box(step, source, start, kept);
  cn_view_copy(step, &to, &from);
  cn_view_free(step, source);
  cn_step_give(step, result);
}

static void initialise_global(CnStep *step, CnOp *global, CnDatum *datum) {
  CnAttr *value = cn_memref_global_initial_value(global);
  datum->type = cn_memref_global_type(global);
  CnView view = cn_view_allocate(step, datum->type, cn_point_of(step, cn_type_shape(datum->type)),
                                 CN_LIFETIME_GLOBAL);
  if (!value)
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "needs a global that is not part of the program");
  if (cn_is_elements(value)) {
    CnDatum elements = {.type = cn_attr_type(value)};
    cn_datum_set_attr(step, &elements, value);
    cn_view_copy(step, &view, cn_datum_view(step, &elements));
  }
  if (cn_memref_global_constant(global))
    cn_view_set_lifetime(&view, CN_LIFETIME_CONSTANT);
  cn_datum_set_view(step, datum, view);
}

static void run_get_global(CnStep *step) {
  CnOp *global = cn_step_symbol(step, cn_memref_get_global_name(step->op));
  if (cn_memref_is_global(global) && cn_memref_global_type(global) == step->results->type)
    step->results[0] = *cn_step_global(step, global, initialise_global);
  else
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "names no global of its type");
}

/* Accesses */

static void run_load(CnStep *step) {
  CnPoint point = cn_trailing_indices(step, 1);
  step->results[0] = cn_view_load(step, cn_datum_view(step, step->operands[0]), &point);
}

static void run_store(CnStep *step) {
  CnPoint point = cn_trailing_indices(step, 2);
  cn_view_store(step, cn_datum_view(step, step->operands[1]), &point, step->operands[0]);
}

static void run_copy(CnStep *step) {
  cn_view_copy(step, cn_datum_view(step, step->operands[1]),
               cn_datum_view(step, step->operands[0]));
}

static void run_atomic_rmw(CnStep *step) {
  const CnView *memory = cn_datum_view(step, step->operands[1]);
  CnPoint point = cn_trailing_indices(step, 2);
  step->results[0] = cn_view_load(step, memory, &point);
  CnDatum combined =
      cn_combine_data(step, cn_arith_reduction_op(cn_memref_atomic_rmw_kind(step->op)),
                      step->results[0], *step->operands[0]);
  cn_view_store(step, memory, &point, &combined);
}

static void run_generic_atomic_rmw(CnStep *step) {
  const CnView *memory = cn_datum_view(step, step->operands[0]);
  CnPoint point = cn_trailing_indices(step, 1);
  step->results[0] = *cn_region_slots(step, 0) = cn_view_load(step, memory, &point);
  const CnStep *exit = cn_run_region(step, 0);
  if (exit)
    cn_view_store(step, memory, &point, exit->operands[0]);
}

/* Views */

static void run_distinct_objects(CnStep *step) {
  for (uint32_t i = 0; i < step->operand_count && cn_step_charge(step, i); i++)
    for (uint32_t j = 0; j < i; j++)
      if (cn_datum_view(step, step->operands[i])->storage ==
          cn_datum_view(step, step->operands[j])->storage)
        cn_step_allow(step, CN_LEEWAY_ANY);
  cn_assign_slots(step->results, step->operands, step->result_count);
}

static void run_subview(CnStep *step) {
  CN_LOCAL_VEC(CnBoolVec, dropped);
  cn_memref_subview_dropped_dims(step->op, &dropped);
  cn_step_give(step, cn_sliced_view(step, cn_datum_view(step, step->operands[0]),
                                    CN_SLICE_OF(cn_memref_subview, step->op), dropped.data));
}

static void run_reinterpret_cast(CnStep *step) {
  CnSlice slice = CN_SLICE_OF(cn_memref_reinterpret_cast, step->op);
  CnView view = *cn_datum_view(step, step->operands[0]);
  view.offset = cn_step_mixed_point(step, slice.offsets.statics, slice.offsets.dynamics).at[0];
  view.sizes = cn_step_mixed_point(step, slice.sizes.statics, slice.sizes.dynamics);
  view.strides = cn_step_mixed_point(step, slice.strides.statics, slice.strides.dynamics);
  cn_step_give(step, view);
}

static void run_view(CnStep *step) {
  CnType *type = step->results->type;
  CnPoint sizes = cn_step_mixed_point(step, cn_type_shape(type), cn_memref_view_sizes(step->op));
  CnView view =
      cn_view_retype(cn_datum_view(step, step->operands[0]), cn_element_type(type), sizes);
  view.base = (int64_t)((uint64_t)view.base + (uint64_t)cn_datum_int(step, step->operands[1]));
  cn_step_give(step, view);
}

static void run_transpose(CnStep *step) {
  CnAffineExprs results = cn_affine_map_results(cn_memref_transpose_permutation(step->op));
  CnPoint dims = {};
  CN_FOR_EACH_ITEM (result, results)
    cn_point_push(step, &dims, cn_affine_position(*result));
  cn_step_give(step, cn_view_pick(cn_datum_view(step, step->operands[0]), dims));
}

/* The strides of the expanded dimensions, if each group is packed at its stride in `collapsed`. */
static CnPoint expanded_strides(const CnOp *op, const CnPoint *sizes, const CnPoint *collapsed) {
  CnPoint strides = cn_point_filled(sizes->rank, 1);
  for (unsigned i = 0; i < collapsed->rank; i++) {
    CnDimGroup group = cn_reshape_group(op, i);
    uint64_t stride = (uint64_t)collapsed->at[i];
    for (unsigned dim = group.end; dim-- > group.first; stride *= (uint64_t)sizes->at[dim])
      strides.at[dim] = (int64_t)stride;
  }
  return strides;
}

static void run_expand_shape(CnStep *step) {
  CnView view = *cn_datum_view(step, step->operands[0]);
  view.sizes = cn_expanded_sizes(step, &view, cn_memref_expand_shape_static_output_shape(step->op),
                                 cn_memref_expand_shape_output_shape(step->op));
  view.strides = expanded_strides(step->op, &view.sizes, &view.strides);
  cn_step_give(step, view);
}

static void run_collapse_shape(CnStep *step) {
  const CnView *source = cn_datum_view(step, step->operands[0]);
  CnView view = *source;
  view.sizes = cn_collapsed_sizes(step, source);
  view.strides.rank = view.sizes.rank;
  for (unsigned i = 0; i < view.sizes.rank; i++) {
    CnDimGroup group = cn_reshape_group(step->op, i);
    unsigned dim = group.end - 1;
    while (dim > group.first && source->sizes.at[dim] == 1)
      dim--;
    view.strides.at[i] = source->strides.at[dim];
  }
  CnPoint packed = expanded_strides(step->op, &source->sizes, &view.strides);
  for (unsigned i = 0; i < packed.rank && cn_has_points(step, &source->sizes); i++)
    if (source->sizes.at[i] != 1 && source->strides.at[i] != packed.at[i])
      cn_step_stop(step, CN_STOP_UNDEFINED, "collapses dimensions whose elements are apart");
  cn_step_give(step, view);
}

/* Metadata */

/* A stride that never counts may be anything. */
static void run_extract_strided_metadata(CnStep *step) {
  const CnView *view = cn_datum_view(step, step->operands[0]);
  unsigned rank = view->sizes.rank;
  CnDatum *numbers = step->results + 1;
  CnType *index = numbers->type;
  cn_step_give(step, cn_view_retype(view, view->element, (CnPoint){}));
  numbers[0] = cn_int_datum(index, view->offset);
  for (unsigned i = 0; i < rank; i++) {
    numbers[1 + i] = cn_int_datum(index, view->sizes.at[i]);
    numbers[1 + rank + i] = cn_int_datum(index, view->strides.at[i]);
    if (view->sizes.at[i] == 0 ||
        (view->sizes.at[i] == 1 && cn_value_is_used(cn_op_result(step->op, 2 + rank + i))))
      cn_step_allow(step, CN_LEEWAY_ANY);
  }
}

static void run_extract_aligned_pointer(CnStep *step) {
  cn_step_allow(step, CN_LEEWAY_ANY);
  step->results[0] = cn_int_datum(step->results->type,
                                  cn_view_address(step, cn_datum_view(step, step->operands[0])));
}

static CnBehaviour *choose(CnOp *op) {
  static CnBehaviour *const table[] = {
      [CN_MEMREF_OP_ALLOC] = run_alloc,
      [CN_MEMREF_OP_ALLOCA] = run_alloca,
      [CN_MEMREF_OP_ALLOCA_SCOPE] = cn_run_scope,
      [CN_MEMREF_OP_ASSUME_ALIGNMENT] = cn_run_view_cast,
      [CN_MEMREF_OP_ATOMIC_RMW] = run_atomic_rmw,
      [CN_MEMREF_OP_CAST] = cn_run_view_cast,
      [CN_MEMREF_OP_COLLAPSE_SHAPE] = run_collapse_shape,
      [CN_MEMREF_OP_COPY] = run_copy,
      [CN_MEMREF_OP_DEALLOC] = run_dealloc,
      [CN_MEMREF_OP_DIM] = cn_run_dim,
      [CN_MEMREF_OP_DISTINCT_OBJECTS] = run_distinct_objects,
      [CN_MEMREF_OP_EXPAND_SHAPE] = run_expand_shape,
      [CN_MEMREF_OP_EXTRACT_ALIGNED_POINTER_AS_INDEX] = run_extract_aligned_pointer,
      [CN_MEMREF_OP_EXTRACT_STRIDED_METADATA] = run_extract_strided_metadata,
      [CN_MEMREF_OP_GENERIC_ATOMIC_RMW] = run_generic_atomic_rmw,
      [CN_MEMREF_OP_GET_GLOBAL] = run_get_global,
      [CN_MEMREF_OP_LOAD] = run_load,
      [CN_MEMREF_OP_MEMORY_SPACE_CAST] = cn_run_view_cast,
      [CN_MEMREF_OP_PREFETCH] = cn_run_nothing,
      [CN_MEMREF_OP_RANK] = cn_run_rank,
      [CN_MEMREF_OP_REALLOC] = run_realloc,
      [CN_MEMREF_OP_REINTERPRET_CAST] = run_reinterpret_cast,
      [CN_MEMREF_OP_RESHAPE] = cn_run_reshape,
      [CN_MEMREF_OP_STORE] = run_store,
      [CN_MEMREF_OP_SUBVIEW] = run_subview,
      [CN_MEMREF_OP_TRANSPOSE] = run_transpose,
      [CN_MEMREF_OP_VIEW] = run_view};
  return CN_BEHAVIOUR_IN(table, cn_memref_op_kind(op));
}

void cn_memref_initialize(CnDialect *dialect) {
  static const CnInterpretMethods behaviours = {.choose = choose};
  cn_allow_inlining_ops_and_regions(dialect);
  cn_attach_behaviours(dialect, &behaviours);
}
