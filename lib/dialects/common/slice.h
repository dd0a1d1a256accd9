/* Offsets, sizes and strides: how the ops of tensor and memref pick a part of a shaped value. */
#pragma once

#include <cairn/mixed.h>
#include <cairn/shaped.h>

/* `[4, %n, 1]` as an op stores it: each CN_DYNAMIC in `statics` stands for the next of `dynamics`.
 */
typedef struct CnIndexList {
  CnI64s statics;
  CnValues dynamics;
} CnIndexList;

/* Borrows from an op or from a CnSliceStorage. */
typedef struct CnSlice {
  CnIndexList offsets, sizes, strides;
} CnSlice;

/* The slice of `op`, whose accessors start with `stem`: `CN_SLICE_OF(cn_memref_subview, op)`. */
#define CN_SLICE_OF(stem, op)                                                                      \
  ((CnSlice){{stem##_static_offsets(op), stem##_offsets(op)},                                      \
             {stem##_static_sizes(op), stem##_sizes(op)},                                          \
             {stem##_static_strides(op), stem##_strides(op)}})

/* The six arguments with which a generated builder takes `slice`. */
#define CN_SLICE_ARGUMENTS(slice)                                                                  \
  (slice).offsets.dynamics, (slice).sizes.dynamics, (slice).strides.dynamics,                      \
      (slice).offsets.statics, (slice).sizes.statics, (slice).strides.statics

/* The entry at `index`. O(index). */
CnMixed cn_index_list_at(CnContext *context, CnIndexList list, size_t index);

/* Whether every entry is `value`, be it static or a constant operand. */
bool cn_index_list_is_all(CnIndexList list, int64_t value);

/* Whether both have the same entries, as cn_mixed_equal compares them. */
bool cn_index_lists_equal(CnIndexList a, CnIndexList b);
bool cn_slices_equal(CnSlice a, CnSlice b);

/* Whether `slice` has zero offsets, unit strides and the sizes `shape`, which must be static. */
bool cn_slice_is_whole(CnSlice slice, CnI64s shape);

/* Verification. Each reports at `op`. */

/* Checks that there are as many `indices` as the ranked value `shaped` has dimensions. */
bool cn_verify_indices(CnOp *op, const CnValue *shaped, CnValues indices);

/* Checks that `list` has `count` entries and an operand per dynamic one. `what` is as "size". */
bool cn_verify_index_list(CnOp *op, const char *what, CnIndexList list, size_t count);

/* Checks the three lists so, and that no static offset or size is negative. */
bool cn_verify_slice(CnOp *op, CnSlice slice, size_t offset_count, size_t rank);

/* Checks cn_slice_in_bounds. */
bool cn_verify_slice_bounds(CnOp *op, CnSlice slice, CnI64s shape);

/* Whether nothing static shows that `slice` reaches outside a value of `shape`. */
bool cn_slice_in_bounds(CnSlice slice, CnI64s shape);

/* Rank reduction */

/* Whether `reduced` is `full` less some dimensions of size 1; the earliest that fit are kept. With
 * `match_dynamic`, a dynamic size fits any size but a 1 in `full`. Appends a flag per dimension of
 * `full` to `dropped`, unless that is nullptr. */
bool cn_rank_reduction(CnI64s full, CnI64s reduced, bool match_dynamic, CnBoolVec *dropped);

/* Like cn_rank_reduction, which must hold, but the latest dimensions that fit are kept. */
void cn_rank_reduction_from_end(CnI64s full, CnI64s reduced, CnBoolVec *dropped);

/* Appends the entries of `values` whose flag in `dropped` is clear. */
void cn_drop_dims(CnI64s values, const bool *dropped, CnI64Vec *kept);

/* The position among all dimensions of the kept dimension `dim`, which must exist. */
unsigned cn_undropped_dim(const bool *dropped, unsigned dim);

/* Making slices */

typedef struct CnIndexListStorage {
  CnI64Vec statics;
  CnValueVec dynamics;
} CnIndexListStorage;

typedef struct CnSliceStorage {
  CnIndexListStorage offsets, sizes, strides;
} CnSliceStorage;

/* Declare empty storage that is freed at the end of the scope. */
#define CN_LOCAL_INDEX_LIST(name) CN_CLEANUP(cn_index_list_free) CnIndexListStorage name = {}
#define CN_LOCAL_SLICE(name) CN_CLEANUP(cn_slice_free) CnSliceStorage name = {}
void cn_index_list_free(CnIndexListStorage *storage);
void cn_slice_free(CnSliceStorage *storage);

/* Views, valid until the storage changes. */
CnIndexList cn_index_list_view(const CnIndexListStorage *storage);
CnSlice cn_slice_view(const CnSliceStorage *storage);

/* Appends a value as a dynamic entry, or an integer attribute as a static one. */
void cn_index_list_push(CnIndexListStorage *storage, CnMixed entry);

/* Fills the empty `folded` with `list`, its constant operands of at least `minimum` made static.
 * If there are none, returns false and leaves `folded` empty. */
bool cn_index_list_fold(CnIndexList list, int64_t minimum, CnIndexListStorage *folded);

/* Fills the empty `folded` with `slice`, the constant operands of its first list that has any made
 * static; negative offsets and sizes stay operands. Returns false if there are none, or if the
 * outcome would not be in the bounds of `shape`. */
bool cn_slice_fold_constants(CnSlice slice, CnI64s shape, CnSliceStorage *folded);

/* The same for all three lists at once, and with no bounds. */
bool cn_slice_fold_all_constants(CnSlice slice, CnSliceStorage *folded);
