/* Which elements of its operands each element of an op's result is made of. */
#include "packing/matrices.h"

#include "Onnx.td.h"
#include "onnx/shapes.h"

static CnI64s result_shape(const CnOp *op) {
  return cn_type_shape(cn_op_type(op));
}

/* Steps `index` in row-major order. Returns false, with zeros in it, after the last. */
static bool next_index(int64_t *index, CnI64s shape) {
  for (size_t i = shape.size; i-- > 0; index[i] = 0)
    if (++index[i] < shape.data[i])
      return true;
  return false;
}

static bool check_products(const CnOp *op, int64_t per_element) {
  int64_t count = cn_shape_product(CN_I64S(cn_type_element_count(cn_op_type(op)), per_element));
  return (count >= 1 && count <= MAX_ELEMENTS) ||
         cn_op_error(op, "is too large: it sums more than %d products", MAX_ELEMENTS);
}

/* Nests of loops, each of which moves through both operands by a stride. */

typedef struct Nest {
  size_t depth;
  int64_t sizes[MAX_RANK + 3], strides[MAX_RANK + 3][2];
} Nest;

static void add_loop(Nest *nest, int64_t size, int64_t element_stride, int64_t partner_stride) {
  nest->sizes[nest->depth] = size;
  nest->strides[nest->depth][0] = element_stride;
  nest->strides[nest->depth++][1] = partner_stride;
}

/* An entry for each iteration, in rows of `length`. */
static void run_nest(Matrix *matrix, const Nest *nest, int64_t length, double weight) {
  int64_t index[CN_COUNT_OF(nest->sizes)] = {};
  do {
    Entry entry = {.weight = weight};
    for (size_t i = 0; i < nest->depth; i++) {
      entry.element += index[i] * nest->strides[i][0];
      entry.partner += index[i] * nest->strides[i][1];
    }
    cn_vec_push(&matrix->entries, entry);
    if (matrix->entries.size % length == 0)
      end_row(matrix);
  } while (next_index(index, cn_i64s(nest->sizes, nest->depth)));
}

/* The row-major stride of an axis, or 0 if broadcasting stretches it or puts it in front. */
static int64_t stride_of(CnI64s shape, int64_t axis) {
  if (axis < 0 || shape.data[axis] == 1)
    return 0;
  return cn_shape_product(cn_i64s(shape.data + axis + 1, shape.size - axis - 1));
}

/* The same for the axis that has `later` after it. */
static int64_t stride_from_end(CnI64s shape, int64_t later) {
  return stride_of(shape, (int64_t)shape.size - 1 - later);
}

void broadcast_matrix(Matrix *matrix, CnI64s from, CnI64s to) {
  Nest nest = {};
  for (size_t i = 0; i < to.size; i++)
    add_loop(&nest, to.data[i], stride_from_end(from, to.size - 1 - i), 0);
  run_nest(matrix, &nest, 1, 1);
}

void channel_matrix(Matrix *matrix, CnI64s shape) {
  Nest nest = {};
  for (size_t i = 0; i < shape.size; i++)
    add_loop(&nest, shape.data[i], i == 1, 0);
  run_nest(matrix, &nest, 1, 1);
}

void transpose_matrix(Matrix *matrix, const CnOp *op) {
  CnI64s input = operand_shape(op, 0);
  Nest nest = {};
  for (size_t i = 0; i < input.size; i++)
    add_loop(&nest, result_shape(op).data[i], stride_of(input, transposed_axis(op, i)), 0);
  run_nest(matrix, &nest, 1, 1);
}

void reduction_matrix(Matrix *matrix, const CnOp *op) {
  CnI64s input = operand_shape(op, 0);
  bool reduced[MAX_RANK];
  reduced_axes(op, reduced);
  Nest nest = {};
  for (int inner = 0; inner < 2; inner++)
    for (size_t i = 0; i < input.size; i++)
      if (reduced[i] == inner)
        add_loop(&nest, input.data[i], stride_of(input, i), 0);
  int64_t length = cn_shape_product(input) / cn_shape_product(result_shape(op));
  run_nest(matrix, &nest, length, onnx_is_reduce_sum(op) ? 1 : 1.0 / length);
}

/* A vector is a single row on the left, and a single column on the right. */
bool product_matrix(Matrix *matrix, const CnOp *op, double weight) {
  CnI64s a = operand_shape(op, 0), b = operand_shape(op, 1), result = result_shape(op);
  bool flips_a = onnx_is_gemm(op) && onnx_gemm_trans_a(op);
  bool flips_b = onnx_is_gemm(op) ? onnx_gemm_trans_b(op) != 0 : b.size == 1;
  int64_t stacks = result.size - (a.size > 1) - (b.size > 1), length = a.data[a.size - 1 - flips_a];
  if (!check_products(op, length))
    return false;
  Nest nest = {};
  for (int64_t i = 0; i < stacks; i++)
    add_loop(&nest, result.data[i], stride_from_end(a, stacks + 1 - i),
             stride_from_end(b, stacks + 1 - i));
  if (a.size > 1)
    add_loop(&nest, result.data[stacks], stride_from_end(a, !flips_a), 0);
  if (b.size > 1)
    add_loop(&nest, result.data[result.size - 1], 0, stride_from_end(b, flips_b));
  add_loop(&nest, length, stride_from_end(a, flips_a), stride_from_end(b, !flips_b));
  run_nest(matrix, &nest, length, weight);
  return true;
}

/* Padding */

/* Where the result's `index` comes from, or -1 for the padding value. */
static int64_t padded_source(const Axis *axis, CnStr mode, int64_t index) {
  int64_t cropped = CN_MAX(-axis->before, 0), size = axis->input - cropped + CN_MIN(axis->after, 0);
  index -= CN_MAX(axis->before, 0);
  if (cn_str_is(mode, "constant"))
    return index >= 0 && index < size ? cropped + index : -1;
  if (cn_str_is(mode, "edge") || size == 1)
    return cropped + CN_MAX(CN_MIN(index, size - 1), 0);
  int64_t cycle = cn_str_is(mode, "wrap") ? size : 2 * (size - 1);
  index = (index % cycle + cycle) % cycle;
  return cropped + (index < size ? index : cycle - index);
}

void pad_matrix(Matrix *matrix, const CnOp *op) {
  Axes axes;
  padded_axes(op, &axes);
  int64_t index[MAX_RANK] = {}, padding = cn_shape_product(operand_shape(op, 0));
  do {
    int64_t element = 0;
    for (unsigned i = 0; i < axes.count && element >= 0; i++) {
      int64_t source = padded_source(&axes.at[i], onnx_pad_mode(op), index[i]);
      element = source < 0 ? -1 : element * axes.at[i].input + source;
    }
    cn_vec_push(&matrix->entries, (Entry){element < 0 ? padding : element, .weight = 1});
    end_row(matrix);
  } while (next_index(index, result_shape(op)));
}

/* Windows */

typedef struct Window {
  Axes axes;
  int64_t kernel[MAX_RANK], taps;
  int64_t channels;         /* That one element of the result reads. */
  const int64_t *place;     /* Of that element, on each axis. */
  int64_t in_padded_bounds; /* How many of its taps lie on the input or the padding. */
  int64_t centre;           /* The entry of its middle tap in the first channel, or -1. */
} Window;

/* Adds the taps on the input's plane number `plane`, for the kernel number `kernel`. */
static void add_taps(Matrix *matrix, Window *window, int64_t plane, int64_t kernel) {
  int64_t tap[MAX_RANK] = {}, partner = kernel * window->taps;
  do {
    int64_t element = plane;
    bool on_input = true, on_padding = true, is_centre = true;
    for (unsigned i = 0; i < window->axes.count; i++) {
      const Axis *axis = &window->axes.at[i];
      int64_t at = window->place[i] * axis->stride + tap[i] * axis->dilation - axis->before;
      on_input = on_input && at >= 0 && at < axis->input;
      on_padding = on_padding && at < axis->input + axis->after;
      is_centre = is_centre && tap[i] == (axis->kernel - 1) / 2;
      element = on_input ? element * axis->input + at : 0;
    }
    window->in_padded_bounds += on_padding;
    if (on_input && is_centre && window->centre < 0)
      window->centre = matrix->entries.size;
    if (on_input)
      cn_vec_push(&matrix->entries, (Entry){element, partner, 1});
    partner++;
  } while (next_index(tap, cn_i64s(window->kernel, window->axes.count)));
}

/* `index` is a batch, a channel and a place in the result. */
static void add_window(Matrix *matrix, const CnOp *op, Window *window, const int64_t *index) {
  int64_t planes = operand_shape(op, 0).data[1], groups = planes / window->channels;
  int64_t group = index[1] / (result_shape(op).data[1] / groups);
  window->place = index + 2;
  window->in_padded_bounds = 0;
  window->centre = -1;
  for (int64_t i = 0; i < window->channels; i++)
    add_taps(matrix, window, index[0] * planes + group * window->channels + i,
             index[1] * window->channels + i);
  end_row(matrix);
  Row *row = &cn_vec_last(&matrix->rows);
  if (window->centre >= 0)
    row->anchor = window->centre;
  for (uint32_t i = 0; onnx_is_average_pool(op) && i < row->count; i++)
    matrix->entries.data[row->first + i].weight /=
        onnx_average_pool_count_include_pad(op) ? window->in_padded_bounds : row->count;
}

bool window_matrix(Matrix *matrix, const CnOp *op) {
  Window window = {.channels = onnx_is_conv(op) ? operand_shape(op, 1).data[1] : 1};
  window_axes(op, &window.axes);
  for (unsigned i = 0; i < window.axes.count; i++)
    window.kernel[i] = window.axes.at[i].kernel;
  window.taps = cn_shape_product(cn_i64s(window.kernel, window.axes.count));
  if (!check_products(op, cn_shape_product(CN_I64S(window.taps, window.channels))))
    return false;
  int64_t index[MAX_RANK] = {};
  do
    add_window(matrix, op, &window, index);
  while (next_index(index, result_shape(op)));
  return true;
}
