/* Offsets, sizes and strides. */
#include "dialects/common/slice.h"

#include <cairn/diagnostic.h>
#include <cairn/fold.h>
#include <cairn/value.h>
#include <inttypes.h>
#include <stdckdint.h>

CnMixed cn_index_list_at(CnContext *context, CnIndexList list, size_t index) {
  if (list.statics.data[index] != CN_DYNAMIC)
    return cn_mixed_index(context, list.statics.data[index]);
  unsigned operand = cn_count_dynamic(cn_i64s(list.statics.data, index));
  return cn_mixed_value(cn_value_at(list.dynamics, operand));
}

/* An entry: `number` is CN_DYNAMIC unless it is static or constant, `value` nullptr if it is
 * static.
 */
typedef struct Entry {
  int64_t number;
  CnValue *value;
} Entry;

static Entry take_entry(CnIndexList *list) {
  Entry entry = {*list->statics.data, nullptr};
  list->statics = cn_i64s(list->statics.data + 1, list->statics.size - 1);
  if (entry.number != CN_DYNAMIC)
    return entry;
  entry.value = cn_value_at(list->dynamics, 0);
  list->dynamics = cn_values_drop(list->dynamics, 1);
  if (!cn_match_constant_i64(entry.value, &entry.number))
    entry.number = CN_DYNAMIC;
  return entry;
}

bool cn_index_list_is_all(CnIndexList list, int64_t value) {
  while (list.statics.size)
    if (take_entry(&list).number != value)
      return false;
  return true;
}

bool cn_index_lists_equal(CnIndexList a, CnIndexList b) {
  if (a.statics.size != b.statics.size)
    return false;
  while (a.statics.size) {
    Entry left = take_entry(&a), right = take_entry(&b);
    if (left.number != right.number || (left.number == CN_DYNAMIC && left.value != right.value))
      return false;
  }
  return true;
}

bool cn_slices_equal(CnSlice a, CnSlice b) {
  return cn_index_lists_equal(a.offsets, b.offsets) && cn_index_lists_equal(a.sizes, b.sizes) &&
         cn_index_lists_equal(a.strides, b.strides);
}

bool cn_slice_is_whole(CnSlice slice, CnI64s shape) {
  return !cn_count_dynamic(shape) && cn_index_list_is_all(slice.offsets, 0) &&
         cn_index_list_is_all(slice.strides, 1) &&
         cn_index_lists_equal(slice.sizes, (CnIndexList){.statics = shape});
}

bool cn_verify_indices(CnOp *op, const CnValue *shaped, CnValues indices) {
  CnType *type = cn_value_type(shaped);
  return indices.size == cn_type_rank(type) ||
         cn_op_error(op, "expected %u indices for '%s', but found %u", cn_type_rank(type),
                     cn_type_text(type), indices.size);
}

bool cn_verify_index_list(CnOp *op, const char *what, CnIndexList list, size_t count) {
  if (list.statics.size != count)
    return cn_op_error(op, "expected %zu %s values, but found %zu", count, what, list.statics.size);
  unsigned dynamic_count = cn_count_dynamic(list.statics);
  if (list.dynamics.size != dynamic_count)
    return cn_op_error(op, "expected %u dynamic %s values, but found %u", dynamic_count, what,
                       list.dynamics.size);
  return true;
}

static bool verify_not_negative(CnOp *op, const char *what, CnI64s statics) {
  CN_FOR_EACH_ITEM (entry, statics)
    if (*entry < 0 && *entry != CN_DYNAMIC)
      return cn_op_error(op, "expected %s of at least 0, but found %" PRId64, what, *entry);
  return true;
}

bool cn_verify_slice(CnOp *op, CnSlice slice, size_t offset_count, size_t rank) {
  return cn_verify_index_list(op, "offset", slice.offsets, offset_count) &&
         cn_verify_index_list(op, "size", slice.sizes, rank) &&
         cn_verify_index_list(op, "stride", slice.strides, rank) &&
         verify_not_negative(op, "offsets", slice.offsets.statics) &&
         verify_not_negative(op, "sizes", slice.sizes.statics);
}

static bool dim_in_bounds(CnSlice slice, size_t dim, int64_t extent) {
  int64_t offset = slice.offsets.statics.data[dim], size = slice.sizes.statics.data[dim];
  int64_t stride = slice.strides.statics.data[dim], last;
  if (extent == CN_DYNAMIC || offset == CN_DYNAMIC)
    return true;
  if (offset >= extent)
    return false;
  if (size == CN_DYNAMIC || stride == CN_DYNAMIC)
    return true;
  return !ckd_mul(&last, size - 1, stride) && !ckd_add(&last, offset, last) && last < extent;
}

/* The first dimension in which `slice` leaves `shape`, or the rank. */
static size_t first_dim_out_of_bounds(CnSlice slice, CnI64s shape) {
  size_t dim = 0;
  while (dim < shape.size && dim_in_bounds(slice, dim, shape.data[dim]))
    dim++;
  return dim;
}

bool cn_slice_in_bounds(CnSlice slice, CnI64s shape) {
  return first_dim_out_of_bounds(slice, shape) == shape.size;
}

bool cn_verify_slice_bounds(CnOp *op, CnSlice slice, CnI64s shape) {
  size_t dim = first_dim_out_of_bounds(slice, shape);
  return dim == shape.size ||
         cn_op_error(op, "reaches out of bounds in dimension %zu, whose size is %" PRId64, dim,
                     shape.data[dim]);
}

static bool size_fits(int64_t full, int64_t reduced, bool match_dynamic) {
  return full == reduced ||
         (match_dynamic && full != 1 && (full == CN_DYNAMIC || reduced == CN_DYNAMIC));
}

bool cn_rank_reduction(CnI64s full, CnI64s reduced, bool match_dynamic, CnBoolVec *dropped) {
  size_t next = 0;
  CN_FOR_EACH_ITEM (size, full) {
    bool kept = next < reduced.size && size_fits(*size, reduced.data[next], match_dynamic);
    if (!kept && *size != 1)
      return false;
    next += kept;
    if (dropped)
      cn_vec_push(dropped, !kept);
  }
  return next == reduced.size;
}

void cn_rank_reduction_from_end(CnI64s full, CnI64s reduced, CnBoolVec *dropped) {
  size_t first = dropped->size, left = reduced.size;
  cn_vec_resize(dropped, first + full.size);
  for (size_t dim = full.size; dim--;) {
    bool kept = left && (full.data[dim] != 1 || reduced.data[left - 1] == 1);
    left -= kept;
    dropped->data[first + dim] = !kept;
  }
}

void cn_drop_dims(CnI64s values, const bool *dropped, CnI64Vec *kept) {
  for (size_t dim = 0; dim < values.size; dim++)
    if (!dropped[dim])
      cn_vec_push(kept, values.data[dim]);
}

unsigned cn_undropped_dim(const bool *dropped, unsigned dim) {
  unsigned position = 0;
  while (dropped[position] || dim--)
    position++;
  return position;
}

void cn_index_list_free(CnIndexListStorage *storage) {
  cn_vec_free(&storage->statics);
  cn_vec_free(&storage->dynamics);
}

void cn_slice_free(CnSliceStorage *storage) {
  cn_index_list_free(&storage->offsets);
  cn_index_list_free(&storage->sizes);
  cn_index_list_free(&storage->strides);
}

CnIndexList cn_index_list_view(const CnIndexListStorage *storage) {
  return (CnIndexList){cn_i64s_of(&storage->statics), cn_values_of(&storage->dynamics)};
}

CnSlice cn_slice_view(const CnSliceStorage *storage) {
  return (CnSlice){cn_index_list_view(&storage->offsets), cn_index_list_view(&storage->sizes),
                   cn_index_list_view(&storage->strides)};
}

void cn_index_list_push(CnIndexListStorage *storage, CnMixed entry) {
  cn_mixed_split((CnMixedList){&entry, 1}, &storage->statics, &storage->dynamics);
}

static bool becomes_static(Entry entry, int64_t minimum) {
  return entry.value && entry.number != CN_DYNAMIC && entry.number >= minimum;
}

static bool can_fold(CnIndexList list, int64_t minimum) {
  while (list.dynamics.size)
    if (becomes_static(take_entry(&list), minimum))
      return true;
  return false;
}

static void copy_list(CnIndexList list, CnIndexListStorage *copy) {
  cn_vec_append(&copy->statics, list.statics.data, list.statics.size);
  cn_append_values(&copy->dynamics, list.dynamics);
}

bool cn_index_list_fold(CnIndexList list, int64_t minimum, CnIndexListStorage *folded) {
  if (!can_fold(list, minimum))
    return false;
  while (list.statics.size) {
    Entry entry = take_entry(&list);
    if (entry.value && !becomes_static(entry, minimum))
      cn_index_list_push(folded, cn_mixed_value(entry.value));
    else
      cn_vec_push(&folded->statics, entry.number);
  }
  return true;
}

/* Copies the lists of `slice` that `folded` does not have yet. */
static void copy_other_lists(CnSlice slice, CnSliceStorage *folded) {
  if (!folded->offsets.statics.size)
    copy_list(slice.offsets, &folded->offsets);
  if (!folded->sizes.statics.size)
    copy_list(slice.sizes, &folded->sizes);
  if (!folded->strides.statics.size)
    copy_list(slice.strides, &folded->strides);
}

bool cn_slice_fold_constants(CnSlice slice, CnI64s shape, CnSliceStorage *folded) {
  if (!cn_index_list_fold(slice.offsets, 0, &folded->offsets) &&
      !cn_index_list_fold(slice.sizes, 0, &folded->sizes) &&
      !cn_index_list_fold(slice.strides, INT64_MIN, &folded->strides))
    return false;
  copy_other_lists(slice, folded);
  return cn_slice_in_bounds(cn_slice_view(folded), shape);
}

bool cn_slice_fold_all_constants(CnSlice slice, CnSliceStorage *folded) {
  bool changed = cn_index_list_fold(slice.offsets, 0, &folded->offsets);
  changed |= cn_index_list_fold(slice.sizes, 0, &folded->sizes);
  changed |= cn_index_list_fold(slice.strides, INT64_MIN, &folded->strides);
  if (changed)
    copy_other_lists(slice, folded);
  return changed;
}
