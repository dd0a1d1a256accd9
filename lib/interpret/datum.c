/* Data and points. */
#include "interpret/machine.h"

#include <inttypes.h>

CnDatum cn_int_datum(CnType *type, int64_t value) {
  return (CnDatum){
      .scalar.integer = cn_int_small(cn_type_width(type), (uint64_t)value), type, CN_DATUM_SCALAR};
}

void cn_datum_set_scalar(CnStep *step, CnDatum *datum, CnScalar scalar) {
  if (cn_is_wide(datum->type)) {
    size_t count = cn_int_word_count(scalar.integer.width);
    cn_step_charge(step, count);
    scalar.integer.words = memcpy(cn_heap_alloc(step, count * sizeof(uint64_t)),
                                  scalar.integer.words, count * sizeof(uint64_t));
  }
  datum->scalar = scalar;
  datum->kind = CN_DATUM_SCALAR;
}

int64_t cn_datum_int(CnStep *step, const CnDatum *datum) {
  if (CN_LIKELY(datum->kind == CN_DATUM_SCALAR))
    return cn_int_low_i64(datum->scalar.integer);
  cn_step_stop(step, CN_STOP_UNDEFINED, "depends on a value that is poison");
  return 0;
}

const CnView *cn_datum_view(CnStep *step, const CnDatum *datum) {
  if (CN_LIKELY(datum->kind == CN_DATUM_VIEW))
    return datum->view;
  cn_step_stop(step, CN_STOP_UNDEFINED, "depends on a value that is poison");
  unsigned rank = cn_is_ranked(datum->type) ? cn_type_rank(datum->type) : 0;
  CnView *empty = cn_heap_alloc(step, sizeof *empty);
  *empty = cn_view_create(step, cn_element_type(datum->type), cn_point_filled(rank, 0));
  return empty;
}

/* A stride that is never multiplied by anything but 0 becomes what the type says. */
static bool adopt_layout(const CnType *type, CnView *view) {
  CN_LOCAL_VEC(CnI64Vec, strides);
  int64_t offset;
  if (!cn_is_ranked_memref(type) || !cn_memref_strides(type, &strides, &offset))
    return true;
  bool is_empty = cn_i64s_contain(cn_point_span(&view->sizes), 0);
  bool fits = cn_memref_layout(type) || cn_view_is_packed(view);
  for (unsigned i = 0; i < strides.size; i++) {
    if (strides.data[i] == CN_DYNAMIC)
      continue;
    fits &= view->sizes.at[i] == 1 || view->strides.at[i] == strides.data[i];
    view->strides.at[i] = strides.data[i];
  }
  if (offset != CN_DYNAMIC) {
    fits &= view->offset == offset;
    view->offset = offset;
  }
  return fits || is_empty;
}

static CN_COLD void stop_misfit(CnStep *step, CnType *type, const CnView *view, bool sizes_fit) {
  CN_LOCAL_BUFFER(text);
  const CnPoint *point = sizes_fit ? &view->strides : &view->sizes;
  for (unsigned i = 0; i < point->rank; i++)
    cn_buffer_format(&text, "%s%" PRId64, i ? ", " : "", point->at[i]);
  if (sizes_fit)
    cn_step_stop(step, CN_STOP_UNDEFINED, "gives strides [%s] and offset %" PRId64 " as '%s'",
                 cn_buffer_view(&text).data, view->offset, cn_type_text(type));
  else
    cn_step_stop(step, CN_STOP_UNDEFINED, "gives sizes [%s] as '%s'", cn_buffer_view(&text).data,
                 cn_type_text(type));
}

void cn_datum_set_view(CnStep *step, CnDatum *datum, CnView view) {
  CnType *type = datum->type;
  CnView *kept = cn_heap_alloc(step, sizeof *kept);
  *kept = view;
  for (unsigned i = 0; i < view.sizes.rank; i++)
    if (view.sizes.at[i] < 0)
      cn_step_stop(step, CN_STOP_UNDEFINED, "gives a negative size");
  bool sizes_fit =
      !cn_is_ranked(type) || cn_shapes_compatible(cn_type_shape(type), cn_point_span(&view.sizes));
  if (!sizes_fit || !adopt_layout(type, kept))
    stop_misfit(step, type, &view, sizes_fit);
  datum->view = kept;
  datum->kind = step->machine->stop ? CN_DATUM_POISON : CN_DATUM_VIEW;
}

/* Points */

void cn_point_push(CnStep *step, CnPoint *point, int64_t number) {
  if (CN_LIKELY(point->rank < CN_MAX_RUN_RANK))
    point->at[point->rank++] = number;
  else
    cn_step_stop(step, CN_STOP_LIMIT, "has more than %d dimensions", CN_MAX_RUN_RANK);
}

CnPoint cn_point_of(CnStep *step, CnI64s numbers) {
  CnPoint point = {};
  CN_FOR_EACH_ITEM (number, numbers)
    cn_point_push(step, &point, *number);
  return point;
}

CnPoint cn_point_filled(unsigned rank, int64_t number) {
  CnPoint point = {CN_MIN(rank, CN_MAX_RUN_RANK)};
  for (unsigned i = 0; i < point.rank; i++)
    point.at[i] = number;
  return point;
}

bool cn_has_points(CnStep *step, const CnPoint *sizes) {
  for (unsigned i = 0; i < sizes->rank; i++)
    if (sizes->at[i] <= 0)
      return false;
  return !step->machine->stop;
}

bool cn_next_point(CnStep *step, CnPoint *point, const CnPoint *sizes) {
  for (unsigned i = sizes->rank; i-- > 0; point->at[i] = 0)
    if (++point->at[i] < sizes->at[i])
      return cn_step_charge(step, 1);
  return false;
}
