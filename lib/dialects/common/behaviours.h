/* What the dialects share in the interpreter. */
#pragma once

#include "dialects/common/slice.h"

#include <cairn/behaviour.h>
#include <cairn/dialects/arith_utils.h>

/* The row of a table of behaviours by kind of op; nullptr past its end. */
#define CN_BEHAVIOUR_IN(table, kind) ((size_t)(kind) < CN_COUNT_OF(table) ? (table)[kind] : nullptr)

/* Arithmetic */

/* The op's own evaluation, but for what its fast-math flags change. */
CnEvalStatus cn_evaluate_with_fast_math(CnOp *op, const CnEval *eval);
CnBehaviour cn_run_with_fast_math;

/* What the two-operand arith op `kind` gives for two scalars; for CN_ARITH_OP_NONE, `rhs`. */
CnDatum cn_combine_data(CnStep *step, CnArithOp kind, CnDatum lhs, CnDatum rhs);

/* Loops */

/* The iterations of a nest of loops. All zeros has no loop. */
typedef struct CnGrid {
  CnPoint lower, steps, counts;
} CnGrid;

/* The number of iterations of one loop, whose counter has `width` bits. */
uint64_t cn_count_iterations(CnStep *step, int64_t lower, int64_t upper, int64_t stride,
                             unsigned width, bool is_unsigned);

void cn_grid_add(CnStep *step, CnGrid *grid, int64_t lower, int64_t upper, int64_t stride);

/* Runs the first region with the counters at `point` as its first arguments; see cn_run_region. */
CnStep *cn_run_at(CnStep *step, const CnGrid *grid, const CnPoint *point);

/* Runs the first region once for each value of its counter. It takes the other arguments from
 * `inits` and then from what it yields, and those end as the results. */
void cn_run_counted_loop(CnStep *step, int64_t lower, int64_t stride, uint64_t count,
                         CnDatum *const *inits);

/* Views */

/* Does nothing; and gives the view of the first operand as the result. */
CnBehaviour cn_run_nothing, cn_run_view_cast;

/* The dim, rank and reshape ops of tensor and memref. */
CnBehaviour cn_run_dim, cn_run_rank, cn_run_reshape;

/* The sizes of the result of an expand_shape or a collapse_shape of `source`. */
CnPoint cn_expanded_sizes(CnStep *step, const CnView *source, CnI64s statics, CnValues dynamics);
CnPoint cn_collapsed_sizes(CnStep *step, const CnView *source);

/* The integers in the operands from `first` on. */
CnPoint cn_trailing_indices(CnStep *step, unsigned first);

/* The part `slice` of `whole`, less the dimensions that `dropped` flags. */
CnView cn_sliced_view(CnStep *step, const CnView *whole, CnSlice slice, const bool *dropped);

/* The part of `whole` with `sizes` at `offsets`, with unit strides. */
CnView cn_view_box(CnStep *step, const CnView *whole, CnPoint offsets, CnPoint sizes);

/* The element `count` places on from `point` in the last dimension, as a view of rank 0. As in
 * compiled code, it need only lie in the storage. */
CnView cn_view_beyond(CnStep *step, const CnView *whole, CnPoint point, int64_t count);

/* Likewise for what a vector of `sizes` covers from `point` on, in the last dimensions. */
CnView cn_view_window(CnStep *step, const CnView *whole, CnPoint point, CnPoint sizes);

/* vector.load into the first result, and vector.store. */
void cn_load_vector(CnStep *step, const CnView *memory, CnPoint point);
void cn_store_vector(CnStep *step, const CnView *memory, CnPoint point, const CnDatum *vector);

/* A value with the static sizes and the elements of the first result, all poison. */
CnView cn_blank_result(CnStep *step);

/* Gives the operands as the elements of the first result. */
CnBehaviour cn_run_from_elements;
