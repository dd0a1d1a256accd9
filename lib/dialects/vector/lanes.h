/* The lanes of a vector, and how ops move them. Folds and lowerings share this one account. A row
 * is a vector of the last dimension alone. */
#pragma once

#include <cairn/dialects/vector_utils.h>

/* Steps `position` through `shape` in row-major order. False after the last. */
bool cn_next_position(CnI64Vec *position, CnI64s shape);

/* Loops with the vector `position` at each place in `shape`: once if that has no dimension. */
#define CN_FOR_EACH_POSITION(position, shape)                                                      \
  CN_LOCAL_VEC(CnI64Vec, position);                                                                \
  cn_vec_resize(&(position), (shape).size);                                                        \
  for (bool position##_more = true; position##_more;                                               \
       position##_more = cn_next_position(&(position), shape))

/* Where `value` is in `list`, or -1. */
int64_t cn_index_of(CnI64s list, int64_t value);

/* The shape of a vector, and all its dimensions but the last. Any other type has none. */
CnI64s cn_lane_shape(const CnType *type);
CnI64s cn_row_shape(const CnType *type);

/* The type of the rows of a vector, which may be the vector's own. */
CnType *cn_row_type(CnType *vector);

/* Whether `type` is a memref whose last dimension has no gaps; and whether its elements then lie in
 * memory as those of a row do. */
bool cn_has_unit_stride(const CnType *type);
bool cn_holds_rows(const CnType *type);

/* The row-major number of `position` in `shape`. Indices that it lacks at the end count as 0. */
int64_t cn_lane_number(CnI64s position, CnI64s shape);

enum { CN_NO_OPERAND = -1 };

/* The lane with the row-major number `index` in an operand. With CN_NO_OPERAND, poison. */
typedef struct CnLaneOrigin {
  int operand;
  int64_t index;
} CnLaneOrigin;

/* Where the lane at `position` of the result numbered `result` comes from. `op` must only move the
 * lanes of vectors that are not scalable, and any position that it has must be static. */
CnLaneOrigin cn_lane_origin(const CnOp *op, unsigned result, CnI64s position);
