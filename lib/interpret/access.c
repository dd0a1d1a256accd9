/* Reading and writing the elements of views. */
#include "interpret/machine.h"

#include <inttypes.h>

static CN_COLD void stop_outside(CnStep *step, const CnStorage *storage) {
  if (step->machine->stop)
    return;
  if (storage->bytes) {
    cn_step_stop(step, CN_STOP_UNDEFINED, "is out of the bounds of a buffer of %zu bytes",
                 storage->size);
    return;
  }
  cn_step_stop(step, CN_STOP_UNDEFINED, "uses a buffer after %s",
               storage->lifetime == CN_LIFETIME_SCOPE ? "its scope has ended" : "it was freed");
  step->machine->ended_by = storage->ended_by;
}

/* The bytes of `count` adjacent elements from `point` on, or nullptr. */
static inline uint8_t *locate(CnStep *step, const CnView *view, const CnPoint *point,
                              uint64_t count) {
  uint64_t place = (uint64_t)view->offset;
  for (unsigned i = 0; i < view->sizes.rank; i++) {
    if (CN_UNLIKELY((uint64_t)point->at[i] >= (uint64_t)view->sizes.at[i])) {
      cn_step_stop(step, CN_STOP_UNDEFINED,
                   "is out of bounds: the index is %" PRId64
                   " in dimension %u, whose size is %" PRId64,
                   point->at[i], i, view->sizes.at[i]);
      return nullptr;
    }
    place += (uint64_t)point->at[i] * (uint64_t)view->strides.at[i];
  }
  const CnStorage *storage = view->storage;
  uint64_t size;
  place = (place * view->element_size) + (uint64_t)view->base;
  if (CN_LIKELY(place < storage->size &&
                !__builtin_mul_overflow(count, view->element_size, &size) &&
                size <= storage->size - place))
    return storage->bytes + place;
  stop_outside(step, storage);
  return nullptr;
}

static inline uint8_t *locate_to_write(CnStep *step, const CnView *view, const CnPoint *point,
                                       uint64_t count) {
  if (CN_UNLIKELY(view->storage->lifetime == CN_LIFETIME_CONSTANT))
    cn_step_stop(step, CN_STOP_UNDEFINED, "writes to a constant");
  else if (CN_UNLIKELY(view->storage->lifetime == CN_LIFETIME_SHARED))
    cn_step_allow(step, CN_LEEWAY_ANY);
  return step->machine->stop ? nullptr : locate(step, view, point, count);
}

static inline uint8_t state_of(const CnView *view, const uint8_t *bytes) {
  uint8_t state = CN_BYTE_DEFINED;
  for (size_t i = 0; i < view->element_size; i++)
    state |= bytes[view->storage->size + i];
  return state;
}

/* The vector at `bytes` in a view of vectors. */
static CnView inner_vector(CnStep *step, const CnView *view, const uint8_t *bytes) {
  CnView inner = cn_view_retype(view, cn_element_type(view->element),
                                cn_point_of(step, cn_type_shape(view->element)));
  inner.base = bytes - view->storage->bytes;
  return inner;
}

static CN_COLD void load_vector(CnStep *step, const CnView *view, const uint8_t *bytes,
                                CnDatum *element) {
  CnView inner = inner_vector(step, view, bytes);
  cn_datum_set_view(step, element, cn_view_clone(step, &inner));
}

CnDatum cn_view_load(CnStep *step, const CnView *view, const CnPoint *point) {
  CnMachine *machine = step->machine;
  CnDatum element = {.type = view->element};
  const uint8_t *bytes = locate(step, view, point, 1);
  if (!bytes)
    return element;
  uint8_t state = state_of(view, bytes);
  if (CN_UNLIKELY(state & CN_BYTE_UNINITIALISED) && !machine->options.poison_if_uninitialised &&
      view->storage->lifetime != CN_LIFETIME_VALUE)
    cn_step_stop(step, CN_STOP_UNDEFINED, "reads memory that is uninitialised");
  if (cn_is_vector(view->element)) {
    load_vector(step, view, bytes, &element);
  } else if (state == CN_BYTE_DEFINED && cn_is_wide(view->element)) {
    CN_LOCAL_ARENA(scratch);
    cn_datum_set_scalar(step, &element, cn_scalar_load(view->element, bytes, &scratch));
  } else if (state == CN_BYTE_DEFINED) {
    element.scalar = cn_scalar_load(view->element, bytes, nullptr);
    element.kind = CN_DATUM_SCALAR;
  }
  return element;
}

static CN_COLD void store_vector(CnStep *step, const CnView *view, const uint8_t *bytes,
                                 const CnView *vector) {
  CnView inner = inner_vector(step, view, bytes);
  cn_view_copy(step, &inner, vector);
}

void cn_view_store(CnStep *step, const CnView *view, const CnPoint *point, const CnDatum *element) {
  uint8_t *bytes = locate_to_write(step, view, point, 1);
  if (!bytes)
    return;
  if (element->kind == CN_DATUM_VIEW) {
    store_vector(step, view, bytes, element->view);
    return;
  }
  bool is_poison = element->kind != CN_DATUM_SCALAR;
  if (!is_poison)
    cn_scalar_store(view->element, element->scalar, bytes);
  memset(bytes + view->storage->size, is_poison ? CN_BYTE_POISON : CN_BYTE_DEFINED,
         view->element_size);
}

/* Takes the last dimensions, as far as both views are packed there, out of `outer`. Returns the
 * number of elements in them. */
static uint64_t split_off_run(const CnView *to, const CnView *from, CnPoint *outer) {
  int64_t run = 1, longer;
  for (unsigned i = outer->rank; i-- > 0; run = longer) {
    if ((outer->at[i] != 1 && (to->strides.at[i] != run || from->strides.at[i] != run)) ||
        outer->at[i] <= 0 || !cn_checked_mul(run, outer->at[i], &longer))
      break;
    outer->at[i] = 1;
  }
  return (uint64_t)run;
}

static void copy_apart(CnStep *step, const CnView *to, const CnView *from) {
  CnPoint outer = to->sizes;
  uint64_t run = split_off_run(to, from, &outer);
  CN_FOR_EACH_POINT (point, step, outer) {
    const uint8_t *source = locate(step, from, &point, run);
    uint8_t *target = locate_to_write(step, to, &point, run);
    size_t size = run * to->element_size;
    if (!source || !target || !cn_step_charge(step, size / CN_BYTES_PER_STEP))
      return;
    memcpy(target, source, size);
    memcpy(target + to->storage->size, source + from->storage->size, size);
  }
}

void cn_view_copy(CnStep *step, const CnView *to, const CnView *from) {
  if (!cn_i64s_equal(cn_point_span(&to->sizes), cn_point_span(&from->sizes)) ||
      to->element_size != from->element_size) {
    cn_step_stop(step, CN_STOP_UNDEFINED, "copies between values of different sizes");
  } else if (to->storage == from->storage) {
    CnView clone = cn_view_clone(step, from);
    copy_apart(step, to, &clone);
  } else {
    copy_apart(step, to, from);
  }
}

/* Where rows are packed, one is filled and then copied. */
void cn_view_fill(CnStep *step, const CnView *view, const CnDatum *element) {
  CnPoint row_sizes = cn_point_filled(view->sizes.rank, 1);
  if (!cn_has_points(step, &view->sizes))
    return;
  if (row_sizes.rank)
    row_sizes.at[row_sizes.rank - 1] = view->sizes.at[row_sizes.rank - 1];
  CnView rows = cn_view_create(step, view->element, row_sizes);
  CN_FOR_EACH_POINT (point, step, row_sizes)
    cn_view_store(step, &rows, &point, element);
  rows.sizes = view->sizes;
  for (unsigned i = 0; i + 1 < row_sizes.rank; i++)
    rows.strides.at[i] = 0;
  copy_apart(step, view, &rows);
}

void *cn_view_bytes(CnStep *step, const CnView *view) {
  CN_FOR_EACH_POINT (point, step, view->sizes) {
    const uint8_t *bytes = locate(step, view, &point, 1);
    uint8_t state = bytes ? state_of(view, bytes) : CN_BYTE_DEFINED;
    if (state != CN_BYTE_DEFINED)
      cn_step_stop(step, CN_STOP_UNDEFINED, "reads memory that is %s",
                   state & CN_BYTE_UNINITIALISED ? "uninitialised" : "poison");
  }
  if (!view->storage->bytes)
    stop_outside(step, view->storage);
  return step->machine->stop ? nullptr : view->storage->bytes + view->base;
}
