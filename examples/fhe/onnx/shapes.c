/* Shape inference, which also checks that an op's operands and attributes fit together. */
#include "onnx/shapes.h"

#include "Onnx.td.h"

static const char *operand_text(const CnOp *op, unsigned index) {
  return cn_type_text(cn_value_type(cn_op_operand(op, index)));
}

static bool report_mismatch(const CnOp *op, unsigned first, unsigned second) {
  return cn_op_error(op, "has operands that do not fit together: '%s' and '%s'",
                     operand_text(op, first), operand_text(op, second));
}

static void append(CnI64Vec *shape, CnI64s sizes) {
  cn_vec_append(shape, sizes.data, sizes.size);
}

/* Axes */

/* Makes `*axis`, which may count from the end, count from the start, and marks it. */
static bool take_axis(const CnOp *op, int64_t *axis, bool taken[MAX_RANK]) {
  int64_t rank = operand_shape(op, 0).size;
  if (*axis < -rank || *axis >= rank)
    return cn_op_error(op, "has no axis %" PRId64 " in '%s'", *axis, operand_text(op, 0));
  *axis += *axis < 0 ? rank : 0;
  if (taken[*axis])
    return cn_op_error(op, "names axis %" PRId64 " twice", *axis);
  return taken[*axis] = true;
}

bool reduced_axes(const CnOp *op, bool reduced[MAX_RANK]) {
  CnI64s axes = integers_of(op, "axes");
  for (unsigned i = 0; i < MAX_RANK; i++)
    reduced[i] = onnx_is_global_average_pool(op)
                     ? i >= 2
                     : !axes.size && !cn_int_attr_value(cn_op_attr(op, "noop_with_empty_axes"));
  for (size_t i = 0; i < axes.size; i++)
    if (!take_axis(op, &(int64_t){axes.data[i]}, reduced))
      return false;
  return true;
}

int64_t transposed_axis(const CnOp *op, size_t index) {
  CnI64s order = onnx_transpose_perm(op);
  return order.size ? order.data[index] : (int64_t)(operand_shape(op, 0).size - 1 - index);
}

static bool pad_axis(const CnOp *op, Axis *axis, int64_t before, int64_t after) {
  if (CN_MAX(before, after) > MAX_ELEMENTS || CN_MIN(before, after) < -MAX_ELEMENTS ||
      axis->input + CN_MIN(before, 0) + CN_MIN(after, 0) < 1)
    return cn_op_error(op, "cannot pad an axis of %" PRId64 " by %" PRId64 " and %" PRId64,
                       axis->input, before, after);
  /* ONNX does not say whether the elements that are cut off may come back as padding. */
  bool repeats = cn_str_is(onnx_pad_mode(op), "reflect") || cn_str_is(onnx_pad_mode(op), "wrap");
  if (repeats && before * after < 0)
    return cn_op_error(op, "cannot both crop and pad one axis in this mode");
  *axis = (Axis){axis->input, before + axis->input + after, before, after};
  return true;
}

bool padded_axes(const CnOp *op, Axes *axes) {
  CnI64s input = operand_shape(op, 0), pads = onnx_pad_pads(op), named = onnx_pad_axes(op);
  size_t count = named.size ? named.size : input.size;
  if (pads.size != 2 * count)
    return cn_op_error(op, "expected %zu pads, found %zu", 2 * count, pads.size);
  axes->count = input.size;
  for (size_t i = 0; i < input.size; i++)
    axes->at[i] = (Axis){input.data[i], input.data[i]};
  bool taken[MAX_RANK] = {};
  for (size_t i = 0; i < count; i++) {
    int64_t axis = named.size ? named.data[i] : (int64_t)i;
    if (!take_axis(op, &axis, taken) ||
        !pad_axis(op, &axes->at[axis], pads.data[i], pads.data[i + count]))
      return false;
  }
  return true;
}

static void append_outputs(CnI64Vec *shape, const Axes *axes) {
  for (unsigned i = 0; i < axes->count; i++)
    cn_vec_push(shape, axes->at[i].output);
}

/* Arithmetic */

/* Appends the shape that both broadcast to, and says whether there is one. */
static bool broadcast(CnI64s a, CnI64s b, CnI64Vec *shape) {
  for (size_t from_end = CN_MAX(a.size, b.size); from_end; from_end--) {
    int64_t x = from_end <= a.size ? a.data[a.size - from_end] : 1;
    int64_t y = from_end <= b.size ? b.data[b.size - from_end] : 1;
    if (x != y && x != 1 && y != 1)
      return false;
    cn_vec_push(shape, CN_MAX(x, y));
  }
  return true;
}

static CnI64s stack_of(CnI64s matrices) {
  return cn_i64s(matrices.data, matrices.size > 2 ? matrices.size - 2 : 0);
}

static bool infer_mat_mul(const CnOp *op, CnI64Vec *shape) {
  CnI64s a = operand_shape(op, 0), b = operand_shape(op, 1);
  if (!a.size || !b.size || a.data[a.size - 1] != b.data[stack_of(b).size] ||
      !broadcast(stack_of(a), stack_of(b), shape))
    return report_mismatch(op, 0, 1);
  if (a.size > 1)
    cn_vec_push(shape, a.data[a.size - 2]);
  if (b.size > 1)
    cn_vec_push(shape, b.data[b.size - 1]);
  return true;
}

static bool infer_gemm(const CnOp *op, CnI64Vec *shape) {
  CnI64s a = operand_shape(op, 0), b = operand_shape(op, 1);
  bool flips_a = onnx_gemm_trans_a(op), flips_b = onnx_gemm_trans_b(op);
  if (a.size != 2 || b.size != 2 || a.data[!flips_a] != b.data[flips_b])
    return report_mismatch(op, 0, 1);
  append(shape, CN_I64S(a.data[flips_a], b.data[!flips_b]));
  CN_LOCAL_VEC(CnI64Vec, sum);
  if (onnx_gemm_c(op) && (!broadcast(cn_i64s_of(shape), operand_shape(op, 2), &sum) ||
                          !cn_i64s_equal(cn_i64s_of(&sum), cn_i64s_of(shape))))
    return cn_op_error(op, "cannot broadcast '%s' to the product", operand_text(op, 2));
  return true;
}

/* Layers */

static bool infer_window(const CnOp *op, CnI64Vec *shape) {
  Axes axes;
  if (!window_axes(op, &axes))
    return false;
  append(shape, cn_i64s(operand_shape(op, 0).data, 2));
  append_outputs(shape, &axes);
  return true;
}

static bool infer_conv(const CnOp *op, CnI64Vec *shape) {
  if (!infer_window(op, shape))
    return false;
  int64_t channels = shape->data[1], groups = onnx_conv_group(op);
  CnI64s weights = operand_shape(op, 1);
  if (groups < 1 || channels % groups || weights.data[0] % groups ||
      weights.data[1] != channels / groups)
    return report_mismatch(op, 0, 1);
  shape->data[1] = weights.data[0];
  return !onnx_conv_b(op) || cn_i64s_equal(operand_shape(op, 2), CN_I64S(weights.data[0])) ||
         report_mismatch(op, 1, 2);
}

static bool infer_batch_normalization(const CnOp *op, CnI64Vec *shape) {
  append(shape, operand_shape(op, 0));
  for (unsigned i = 1; i < cn_op_operand_count(op); i++)
    if (!cn_i64s_equal(operand_shape(op, i), CN_I64S(shape->size > 1 ? shape->data[1] : 1)))
      return report_mismatch(op, 0, i);
  return true;
}

static bool infer_reduction(const CnOp *op, CnI64Vec *shape) {
  bool reduced[MAX_RANK];
  if (!reduced_axes(op, reduced))
    return false;
  CnI64s input = operand_shape(op, 0);
  bool keeps = onnx_is_global_average_pool(op) || cn_int_attr_value(cn_op_attr(op, "keepdims"));
  for (size_t i = 0; i < input.size; i++)
    if (keeps || !reduced[i])
      cn_vec_push(shape, reduced[i] ? 1 : input.data[i]);
  return true;
}

/* Moving elements */

static bool infer_flatten(const CnOp *op, CnI64Vec *shape) {
  CnI64s input = operand_shape(op, 0);
  int64_t axis = onnx_flatten_axis(op);
  if (axis != (int64_t)input.size && !take_axis(op, &axis, (bool[MAX_RANK]){}))
    return false;
  int64_t rows = cn_shape_product(cn_i64s(input.data, axis));
  append(shape, CN_I64S(rows, cn_shape_product(input) / rows));
  return true;
}

/* A size of 0 is the operand's, and one size of -1 is whatever is left. */
static bool infer_reshape(const CnOp *op, CnI64Vec *shape) {
  CnI64s input = operand_shape(op, 0);
  append(shape, onnx_reshape_shape(op));
  int64_t *open = nullptr, count = cn_shape_product(input);
  bool fits = cn_op_attr(op, "shape");
  for (size_t i = 0; i < shape->size; i++) {
    int64_t *size = &shape->data[i];
    if (*size == 0 && i < input.size && !onnx_reshape_allowzero(op))
      *size = input.data[i];
    if (*size == -1 && !open)
      *(open = size) = 1;
    fits = fits && *size > 0;
  }
  int64_t known = fits ? cn_shape_product(cn_i64s_of(shape)) : 0;
  if (known < 1 || (open ? count % known : count != known))
    return cn_op_error(op, "needs a shape with as many elements as '%s'", operand_text(op, 0));
  if (open)
    *open = count / known;
  return true;
}

static bool infer_transpose(const CnOp *op, CnI64Vec *shape) {
  CnI64s input = operand_shape(op, 0), order = onnx_transpose_perm(op);
  bool taken[MAX_RANK] = {};
  for (size_t i = 0; i < CN_MAX(input.size, order.size); i++) {
    if ((order.size && order.size != input.size) || transposed_axis(op, i) < 0)
      return cn_op_error(op, "needs an order of the axes of '%s'", operand_text(op, 0));
    int64_t axis = transposed_axis(op, i);
    if (!take_axis(op, &axis, taken))
      return false;
    cn_vec_push(shape, input.data[axis]);
  }
  return true;
}

static bool infer_pad(const CnOp *op, CnI64Vec *shape) {
  CnStr mode = onnx_pad_mode(op);
  if (!cn_str_is(mode, "constant") && !cn_str_is(mode, "edge") && !cn_str_is(mode, "reflect") &&
      !cn_str_is(mode, "wrap"))
    return cn_op_error(op, "has the unknown mode '%s'", mode.data);
  Axes axes;
  if (!padded_axes(op, &axes))
    return false;
  append_outputs(shape, &axes);
  return true;
}

/* All ops */

static bool infer_shape(const CnOp *op, CnI64Vec *shape) {
  switch (onnx_op_kind(op)) {
  case ONNX_OP_CONSTANT:
    append(shape, cn_type_shape(cn_attr_type(onnx_constant_value(op))));
    return cn_is_dense(onnx_constant_value(op)) || cn_op_error(op, "needs dense elements");
  case ONNX_OP_NEG:
  case ONNX_OP_IDENTITY:
    append(shape, operand_shape(op, 0));
    return true;
  case ONNX_OP_MAT_MUL:
    return infer_mat_mul(op, shape);
  case ONNX_OP_GEMM:
    return infer_gemm(op, shape);
  case ONNX_OP_CONV:
    return infer_conv(op, shape);
  case ONNX_OP_AVERAGE_POOL:
    return infer_window(op, shape);
  case ONNX_OP_BATCH_NORMALIZATION:
    return infer_batch_normalization(op, shape);
  case ONNX_OP_GLOBAL_AVERAGE_POOL:
  case ONNX_OP_REDUCE_MEAN:
  case ONNX_OP_REDUCE_SUM:
    return infer_reduction(op, shape);
  case ONNX_OP_FLATTEN:
    return infer_flatten(op, shape);
  case ONNX_OP_RESHAPE:
    return infer_reshape(op, shape);
  case ONNX_OP_TRANSPOSE:
    return infer_transpose(op, shape);
  case ONNX_OP_PAD:
    return infer_pad(op, shape);
  default:
    return broadcast(operand_shape(op, 0), operand_shape(op, 1), shape) ||
           report_mismatch(op, 0, 1);
  }
}

static bool check_size(const CnOp *op, CnType *type) {
  return is_small_tensor(type) ||
         cn_op_error(op, "expected 1 to %d elements in at most %d dimensions, found '%s'",
                     MAX_ELEMENTS, MAX_RANK, cn_type_text(type));
}

/* A constant is checked where it is used, so that building one cannot fail. */
static bool infer_type(CnOp *op, CnTypeVec *types) {
  CN_FOR_EACH_TYPE (type, cn_op_operand_types(op))
    if (!check_size(op, type))
      return false;
  CN_LOCAL_VEC(CnI64Vec, shape);
  if (!infer_shape(op, &shape))
    return false;
  cn_vec_push(types, f64_tensor(cn_op_context(op), cn_i64s_of(&shape)));
  return onnx_is_constant(op) || check_size(op, cn_vec_last(types));
}

const CnInferTypeMethods onnx_shape_inference = {.infer = infer_type};
