/* What the attributes of onnx ops say about shapes. A function that returns false has emitted an
 * error, which it cannot do for a verified op. */
#pragma once

#include "fhe.h"

static inline CnI64s operand_shape(const CnOp *op, unsigned index) {
  return cn_type_shape(cn_value_type(cn_op_operand(op, index)));
}

/* The integers of an array attribute; none if it is absent. */
static inline CnI64s integers_of(const CnOp *op, const char *name) {
  return cn_i64_array_values(cn_op_attr(op, name));
}

/* One axis that a window slides along, or that is padded. */
typedef struct Axis {
  int64_t input, output;
  int64_t before, after; /* The padding. */
  int64_t kernel, stride, dilation;
} Axis;

typedef struct Axes {
  unsigned count;
  Axis at[MAX_RANK];
} Axes;

/* The spatial axes of a Conv or an AveragePool. */
bool window_axes(const CnOp *op, Axes *axes);

/* Every axis of a Pad. */
bool padded_axes(const CnOp *op, Axes *axes);

/* Sets the flag of each axis that a ReduceSum, ReduceMean or GlobalAveragePool sums along. */
bool reduced_axes(const CnOp *op, bool reduced[MAX_RANK]);

/* The axis of a Transpose's operand that becomes the result's axis at `index`. */
int64_t transposed_axis(const CnOp *op, size_t index);
