/* Making views: of new storage, and of that of other views. Places are computed with wrapping
 * arithmetic, since each access is checked against its storage. */
#include "interpret/machine.h"

#include <inttypes.h>

enum { ADDRESS_SHIFT = 40 };

static int64_t advance(int64_t place, int64_t count, int64_t stride) {
  return (int64_t)((uint64_t)place + ((uint64_t)count * (uint64_t)stride));
}

bool cn_is_viewable(const CnType *type) {
  const CnType *element = cn_element_type(type);
  if (cn_is_ranked(type) && cn_type_rank(type) > CN_MAX_RUN_RANK)
    return false;
  if (!cn_is_vector(element))
    return cn_is_scalar_type(element);
  return cn_is_viewable(element) && (uint64_t)cn_type_element_count(element) <= INT32_MAX;
}

static size_t element_size(const CnType *element) {
  size_t count = cn_is_vector(element) ? (size_t)cn_type_element_count(element) : 1;
  size_t size = cn_scalar_size(cn_element_type(element));
  return count * CN_MAX(size, 1);
}

static CnPoint packed_strides(const CnPoint *sizes) {
  CnPoint strides = {sizes->rank};
  int64_t stride = 1;
  for (unsigned i = sizes->rank; i-- > 0; stride = advance(0, stride, sizes->at[i]))
    strides.at[i] = stride;
  return strides;
}

static CnView packed_view(CnType *element, CnPoint sizes) {
  return (CnView){nullptr, element, element_size(element), .sizes = sizes,
                  .strides = packed_strides(&sizes)};
}

/* New storage */

/* The bytes up to the end of the last element, or more than any budget. Moves the base up to make
 * room for what negative strides put before it. */
static uint64_t make_room(CnView *view) {
  int64_t low = view->offset, high = view->offset, reach, size;
  if (cn_i64s_contain(cn_point_span(&view->sizes), 0))
    return 0;
  bool fits = true;
  for (unsigned i = 0; fits && i < view->sizes.rank; i++) {
    int64_t *end = view->strides.at[i] < 0 ? &low : &high;
    fits = cn_checked_mul(view->sizes.at[i] - 1, view->strides.at[i], &reach) &&
           cn_checked_add(*end, reach, end);
  }
  low = CN_MIN(low, 0);
  fits = fits && cn_checked_sub(high, low, &size) && cn_checked_add(size, 1, &size) &&
         cn_checked_mul(size, (int64_t)view->element_size, &size) &&
         cn_shape_product(cn_point_span(&view->sizes)) != CN_DYNAMIC;
  view->base = advance(0, low, -(int64_t)view->element_size);
  return fits ? (uint64_t)size : UINT64_MAX;
}

static CnView with_storage(CnStep *step, CnView view, uint8_t state, CnLifetime lifetime) {
  for (unsigned i = 0; i < view.sizes.rank; i++) {
    if (view.sizes.at[i] >= 0)
      continue;
    cn_step_stop(step, CN_STOP_UNDEFINED, "has the negative size %" PRId64, view.sizes.at[i]);
    view.sizes.at[i] = 0;
  }
  view.storage = cn_heap_storage(step, make_room(&view), state, lifetime);
  if (lifetime == CN_LIFETIME_SCOPE)
    cn_vec_push(&step->machine->scoped, view.storage);
  return view;
}

CnView cn_view_create(CnStep *step, CnType *element, CnPoint sizes) {
  return with_storage(step, packed_view(element, sizes), CN_BYTE_POISON, CN_LIFETIME_VALUE);
}

CnView cn_view_clone(CnStep *step, const CnView *view) {
  CnView clone = cn_view_create(step, view->element, view->sizes);
  cn_view_copy(step, &clone, view);
  return clone;
}

/* A dynamic stride clears all that the static ones, and the dynamic ones after it, reach. */
static void apply_layout(CnView *view, CnI64s strides, int64_t offset) {
  int64_t span = 1;
  for (unsigned i = 0; i < view->sizes.rank; i++)
    if (strides.data[i] != CN_DYNAMIC)
      span = advance(span, advance(view->sizes.at[i], -1, 1), imaxabs(strides.data[i]));
  for (unsigned i = view->sizes.rank; i-- > 0;) {
    view->strides.at[i] = strides.data[i] == CN_DYNAMIC ? span : strides.data[i];
    if (strides.data[i] == CN_DYNAMIC)
      span = advance(0, span, view->sizes.at[i]);
  }
  view->offset = offset == CN_DYNAMIC ? 0 : offset;
}

CnView cn_view_allocate(CnStep *step, CnType *type, CnPoint sizes, CnLifetime lifetime) {
  CnView view = packed_view(cn_element_type(type), sizes);
  CN_LOCAL_VEC(CnI64Vec, strides);
  int64_t offset;
  if (cn_is_ranked_memref(type) && cn_memref_layout(type) && cn_type_rank(type) == sizes.rank &&
      cn_memref_strides(type, &strides, &offset))
    apply_layout(&view, cn_i64s_of(&strides), offset);
  return with_storage(step, view, CN_BYTE_UNINITIALISED, lifetime);
}

CnLifetime cn_view_lifetime(const CnView *view) {
  return view->storage->lifetime;
}

void cn_view_set_lifetime(const CnView *view, CnLifetime lifetime) {
  view->storage->lifetime = lifetime;
}

bool cn_view_is_dangling(const CnView *view) {
  return !view->storage->bytes;
}

void cn_view_free(CnStep *step, const CnView *view) {
  CnStorage *storage = view->storage;
  if (step->machine->stop)
    return;
  if (storage->lifetime != CN_LIFETIME_HEAP && storage->lifetime != CN_LIFETIME_SHARED) {
    cn_step_stop(step, CN_STOP_UNDEFINED, "frees a buffer that is not on the heap");
  } else if (!storage->bytes) {
    cn_step_stop(step, CN_STOP_UNDEFINED, "frees a buffer twice");
    step->machine->ended_by = storage->ended_by;
  } else {
    cn_heap_release(step, storage);
  }
}

int64_t cn_view_address(CnStep *step, const CnView *view) {
  if (!view->storage->address)
    view->storage->address =
        advance(0, ++step->machine->heap.addresses, INT64_C(1) << ADDRESS_SHIFT);
  return advance(view->storage->address, view->base, 1);
}

/* The same storage */

static bool is_within(int64_t offset, int64_t size, int64_t stride, int64_t extent) {
  int64_t last;
  if (size <= 0)
    return size == 0 && offset >= 0 && offset <= extent;
  return offset >= 0 && offset < extent && cn_checked_mul(size - 1, stride, &last) &&
         cn_checked_add(last, offset, &last) && last >= 0 && last < extent;
}

CnView cn_view_slice(CnStep *step, const CnView *view, CnPoint offsets, CnPoint sizes,
                     CnPoint strides) {
  CnView slice = *view;
  for (unsigned i = 0; i < view->sizes.rank; i++) {
    if (!is_within(offsets.at[i], sizes.at[i], strides.at[i], view->sizes.at[i]))
      cn_step_stop(step, CN_STOP_UNDEFINED,
                   "is out of bounds: it takes %" PRId64 " elements from %" PRId64
                   " on with stride %" PRId64 " in dimension %u, whose size is %" PRId64,
                   sizes.at[i], offsets.at[i], strides.at[i], i, view->sizes.at[i]);
    slice.offset = advance(slice.offset, offsets.at[i], view->strides.at[i]);
    slice.sizes.at[i] = sizes.at[i];
    slice.strides.at[i] = advance(0, strides.at[i], view->strides.at[i]);
  }
  return slice;
}

CnView cn_view_pick(const CnView *view, CnPoint dims) {
  CnView picked = *view;
  picked.sizes.rank = picked.strides.rank = dims.rank;
  for (unsigned i = 0; i < dims.rank; i++) {
    picked.sizes.at[i] = view->sizes.at[dims.at[i]];
    picked.strides.at[i] = view->strides.at[dims.at[i]];
  }
  return picked;
}

CnView cn_view_part(CnStep *step, const CnView *view, CnPoint point) {
  CnPoint offsets = cn_point_filled(view->sizes.rank, 0), sizes = view->sizes, rest = {};
  for (unsigned i = 0; i < sizes.rank; i++) {
    if (i < point.rank) {
      offsets.at[i] = point.at[i];
      sizes.at[i] = 1;
    } else {
      rest.at[rest.rank++] = i;
    }
  }
  CnView slice = cn_view_slice(step, view, offsets, sizes, cn_point_filled(sizes.rank, 1));
  return cn_view_pick(&slice, rest);
}

bool cn_view_is_packed(const CnView *view) {
  CnPoint packed = packed_strides(&view->sizes);
  for (unsigned i = 0; i < packed.rank; i++)
    if (view->sizes.at[i] != 1 && view->strides.at[i] != packed.at[i])
      return cn_i64s_contain(cn_point_span(&view->sizes), 0);
  return true;
}

CnView cn_view_reshape(CnStep *step, const CnView *view, CnPoint sizes) {
  int64_t count = cn_shape_product(cn_point_span(&view->sizes));
  if (count != cn_shape_product(cn_point_span(&sizes)))
    cn_step_stop(step, CN_STOP_UNDEFINED, "changes the number of elements from %" PRId64, count);
  bool is_packed = cn_view_is_packed(view);
  if (!is_packed && cn_view_lifetime(view) != CN_LIFETIME_VALUE)
    cn_step_stop(step, CN_STOP_UNDEFINED, "reshapes a buffer whose elements are apart");
  CnView reshaped = is_packed ? *view : cn_view_clone(step, view);
  reshaped.sizes = sizes;
  reshaped.strides = packed_strides(&sizes);
  return reshaped;
}

CnView cn_view_retype(const CnView *view, CnType *element, CnPoint sizes) {
  CnView retyped = packed_view(element, sizes);
  retyped.storage = view->storage;
  retyped.base = view->base;
  return retyped;
}
