/* The geometry of the windows of Conv and AveragePool. */
#include "Onnx.td.h"
#include "onnx/shapes.h"

/* Checks that `values` are absent, or are `count` sizes from `least` up. */
static bool check_sizes(const CnOp *op, const char *name, CnI64s values, size_t count,
                        int64_t least) {
  if (values.size && values.size != count)
    return cn_op_error(op, "expected %zu numbers in %s, found %zu", count, name, values.size);
  CN_FOR_EACH_ITEM (value, values)
    if (*value < least || *value > MAX_ELEMENTS)
      return cn_op_error(op, "expected %s from %" PRId64 " to %d, found %" PRId64, name, least,
                         MAX_ELEMENTS, *value);
  return true;
}

static int64_t span_of(const Axis *axis) {
  return (axis->kernel - 1) * axis->dilation + 1;
}

static bool apply_auto_pad(const CnOp *op, Axis *axis) {
  CnStr mode = cn_string_attr_value(cn_op_attr(op, "auto_pad"));
  bool is_upper = cn_str_is(mode, "SAME_UPPER");
  if (cn_str_is(mode, "NOTSET") || !mode.size)
    return true;
  if (axis->before || axis->after)
    return cn_op_error(op, "has both pads and auto_pad");
  if (cn_str_is(mode, "VALID"))
    return true;
  if (!is_upper && !cn_str_is(mode, "SAME_LOWER"))
    return cn_op_error(op, "has the unknown auto_pad '%s'", mode.data);
  int64_t last_start = (divide_up(axis->input, axis->stride) - 1) * axis->stride;
  int64_t total = CN_MAX(last_start + span_of(axis) - axis->input, 0);
  axis->before = is_upper ? total / 2 : total - total / 2;
  axis->after = total - axis->before;
  return true;
}

/* With ceil_mode a last window may stick out, but does not start in the padding. */
static bool count_windows(const CnOp *op, Axis *axis) {
  bool rounds_up = onnx_is_average_pool(op) && onnx_average_pool_ceil_mode(op);
  int64_t room = axis->before + axis->input + axis->after - span_of(axis);
  room += rounds_up ? axis->stride - 1 : 0;
  if (room < 0)
    return cn_op_error(op, "has a window of %" PRId64 " on an axis of %" PRId64, span_of(axis),
                       axis->before + axis->input + axis->after);
  axis->output = room / axis->stride + 1;
  if (rounds_up && (axis->output - 1) * axis->stride >= axis->before + axis->input)
    axis->output--;
  return true;
}

static bool find_kernel(const CnOp *op, unsigned count, CnI64s *kernel) {
  CnI64s declared = *kernel = integers_of(op, "kernel_shape");
  if (onnx_is_conv(op)) {
    CnI64s weights = operand_shape(op, 1);
    if (weights.size != count + 2)
      return cn_op_error(op, "expected weights of rank %u, found %zu", count + 2, weights.size);
    *kernel = cn_i64s(weights.data + 2, count);
    if (declared.size && !cn_i64s_equal(declared, *kernel))
      return cn_op_error(op, "has a kernel_shape that its weights do not have");
  }
  return kernel->size ? check_sizes(op, "kernel_shape", *kernel, count, 1)
                      : cn_op_error(op, "needs a kernel_shape");
}

bool window_axes(const CnOp *op, Axes *axes) {
  CnI64s input = operand_shape(op, 0), kernel, strides = integers_of(op, "strides");
  CnI64s dilations = integers_of(op, "dilations"), pads = integers_of(op, "pads");
  if (input.size < 3)
    return cn_op_error(op, "expected a batch, channels and more axes, found rank %zu", input.size);
  unsigned count = axes->count = input.size - 2;
  if (!find_kernel(op, count, &kernel) || !check_sizes(op, "strides", strides, count, 1) ||
      !check_sizes(op, "dilations", dilations, count, 1) ||
      !check_sizes(op, "pads", pads, 2 * count, 0))
    return false;
  for (unsigned i = 0; i < count; i++) {
    axes->at[i] = (Axis){.input = input.data[i + 2],
                         .before = pads.size ? pads.data[i] : 0,
                         .after = pads.size ? pads.data[i + count] : 0,
                         .kernel = kernel.data[i],
                         .stride = strides.size ? strides.data[i] : 1,
                         .dilation = dilations.size ? dilations.data[i] : 1};
    if (!apply_auto_pad(op, &axes->at[i]) || !count_windows(op, &axes->at[i]))
      return false;
  }
  return true;
}
