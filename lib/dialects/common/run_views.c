/* Sizes, slices, reshapes and vector accesses in the interpreter. */
#include "dialects/common/behaviours.h"
#include "dialects/common/reshape.h"

#include <inttypes.h>

void cn_run_nothing(CnStep *step) {}

void cn_run_view_cast(CnStep *step) {
  cn_step_give(step, *cn_datum_view(step, step->operands[0]));
}

void cn_run_dim(CnStep *step) {
  const CnPoint *sizes = &cn_datum_view(step, step->operands[0])->sizes;
  int64_t dim = cn_datum_int(step, step->operands[1]);
  if ((uint64_t)dim < sizes->rank)
    step->results[0] = cn_int_datum(step->results->type, sizes->at[dim]);
  else
    cn_step_stop(step, CN_STOP_UNDEFINED, "asks for dimension %" PRId64 " of %u", dim, sizes->rank);
}

void cn_run_rank(CnStep *step) {
  step->results[0] =
      cn_int_datum(step->results->type, cn_datum_view(step, step->operands[0])->sizes.rank);
}

void cn_run_reshape(CnStep *step) {
  const CnView *shape = cn_datum_view(step, step->operands[1]);
  CnPoint sizes = {};
  CN_FOR_EACH_POINT (point, step, shape->sizes) {
    CnDatum size = cn_view_load(step, shape, &point);
    cn_point_push(step, &sizes, cn_datum_int(step, &size));
  }
  cn_step_give(step, cn_view_reshape(step, cn_datum_view(step, step->operands[0]), sizes));
}

static CnPoint group_products(CnStep *step, const CnPoint *expanded) {
  CnPoint products = {};
  for (unsigned i = 0; i < cn_reshape_group_count(step->op); i++) {
    CnI64s sizes = cn_group_sizes(cn_point_span(expanded), cn_reshape_group(step->op, i));
    cn_point_push(step, &products, cn_shape_product(sizes));
  }
  return products;
}

CnPoint cn_expanded_sizes(CnStep *step, const CnView *source, CnI64s statics, CnValues dynamics) {
  CnPoint sizes = cn_step_mixed_point(step, statics, dynamics);
  CnPoint products = group_products(step, &sizes);
  if (!cn_i64s_equal(cn_point_span(&products), cn_point_span(&source->sizes)))
    cn_step_stop(step, CN_STOP_UNDEFINED, "has sizes that do not multiply to those of its source");
  return sizes;
}

CnPoint cn_collapsed_sizes(CnStep *step, const CnView *source) {
  return group_products(step, &source->sizes);
}

CnPoint cn_trailing_indices(CnStep *step, unsigned first) {
  CnPoint point;
  point.rank = 0;
  for (uint32_t i = first; i < step->operand_count; i++)
    cn_point_push(step, &point, cn_datum_int(step, step->operands[i]));
  return point;
}

static CnPoint point_of_list(CnStep *step, CnIndexList list) {
  return cn_step_mixed_point(step, list.statics, list.dynamics);
}

CnView cn_sliced_view(CnStep *step, const CnView *whole, CnSlice slice, const bool *dropped) {
  CnView part = cn_view_slice(step, whole, point_of_list(step, slice.offsets),
                              point_of_list(step, slice.sizes), point_of_list(step, slice.strides));
  CnPoint kept = {};
  for (unsigned i = 0; i < part.sizes.rank; i++) {
    if (!dropped[i])
      cn_point_push(step, &kept, i);
    else if (part.sizes.at[i] != 1)
      cn_step_stop(step, CN_STOP_UNDEFINED, "drops a dimension whose size is not 1");
  }
  return cn_view_pick(&part, kept);
}

CnView cn_view_box(CnStep *step, const CnView *whole, CnPoint offsets, CnPoint sizes) {
  return cn_view_slice(step, whole, offsets, sizes, cn_point_filled(sizes.rank, 1));
}

/* Vectors in memory */

CnView cn_view_window(CnStep *step, const CnView *whole, CnPoint point, CnPoint sizes) {
  CnView window = *whole;
  window.sizes = sizes;
  window.strides = cn_point_filled(sizes.rank, 1);
  bool inside = sizes.rank <= point.rank || cn_shape_product(cn_point_span(&sizes)) == 1;
  for (unsigned i = 0; i < point.rank; i++) {
    int dim = (int)(i + sizes.rank) - (int)point.rank;
    if (dim >= 0)
      window.strides.at[dim] = whole->strides.at[i];
    inside &= point.at[i] >= 0 && point.at[i] <= whole->sizes.at[i] - (dim < 0 ? 1 : sizes.at[dim]);
    window.offset = (int64_t)((uint64_t)window.offset +
                              ((uint64_t)point.at[i] * (uint64_t)whole->strides.at[i]));
  }
  if (!inside && cn_view_lifetime(whole) == CN_LIFETIME_VALUE)
    cn_step_stop(step, CN_STOP_UNDEFINED, "is out of the bounds of its tensor");
  else if (!inside)
    cn_step_allow(step, CN_LEEWAY_ANY);
  return window;
}

CnView cn_view_beyond(CnStep *step, const CnView *whole, CnPoint point, int64_t count) {
  if (point.rank)
    point.at[point.rank - 1] = (int64_t)((uint64_t)point.at[point.rank - 1] + (uint64_t)count);
  else if (count)
    cn_step_stop(step, CN_STOP_UNDEFINED, "is out of the bounds of a single element");
  return cn_view_window(step, whole, point, (CnPoint){});
}

CnView cn_blank_result(CnStep *step) {
  CnType *type = step->results->type;
  return cn_view_create(step, cn_element_type(type), cn_point_of(step, cn_type_shape(type)));
}

static void copy_each(CnStep *step, const CnView *to, const CnView *from) {
  CN_FOR_EACH_POINT (point, step, to->sizes) {
    CnDatum element = cn_view_load(step, from, &point);
    cn_view_store(step, to, &point, &element);
  }
}

void cn_load_vector(CnStep *step, const CnView *memory, CnPoint point) {
  if (memory->element == step->results->type) {
    step->results[0] = cn_view_load(step, memory, &point);
    return;
  }
  CnView vector = cn_blank_result(step);
  CnView window = cn_view_window(step, memory, point, vector.sizes);
  copy_each(step, &vector, &window);
  cn_step_give(step, vector);
}

void cn_store_vector(CnStep *step, const CnView *memory, CnPoint point, const CnDatum *vector) {
  if (memory->element == vector->type) {
    cn_view_store(step, memory, &point, vector);
    return;
  }
  const CnView *elements = cn_datum_view(step, vector);
  CnView window = cn_view_window(step, memory, point, elements->sizes);
  cn_view_copy(step, &window, elements);
}

void cn_run_from_elements(CnStep *step) {
  CnView result = cn_blank_result(step);
  CnDatum *const *next = step->operands;
  CN_FOR_EACH_POINT (point, step, result.sizes)
    cn_view_store(step, &result, &point, *next++);
  cn_step_give(step, result);
}
