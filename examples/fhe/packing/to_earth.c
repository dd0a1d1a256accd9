/* --convert-onnx-to-earth: runs the function on affine tensors, and keeps the ops that this builds.
 *
 * The function's attributes then say how to call it: `inputs` has the type of each tensor, which
 * fills the next arguments in row-major order; `outputs` has for each tensor the position of each
 * element among the results, or its values if it is constant; `slots` is the longest period. */
#include "Onnx.td.h"
#include "earth/earth.h"
#include "onnx/shapes.h"
#include "packing/layout.h"
#include "packing/matrices.h"

#include <cairn/dialects/func.h>
#include <cairn/map.h>
#include <cairn/rewriter.h>

enum { MAX_EXPONENT = 64 };

typedef struct Converter {
  Packer packer;
  CnMap tensors; /* By value. */
} Converter;

/* Operands */

static Tensor *operand(const Converter *converter, const CnOp *op, unsigned index) {
  return cn_map_get(&converter->tensors, cn_op_operand(op, index));
}

static Tensor *broadcast_operand(Converter *converter, const CnOp *op, unsigned index) {
  LOCAL_MATRIX(matrix);
  broadcast_matrix(&matrix, operand_shape(op, index), cn_type_shape(cn_op_type(op)));
  return apply(&converter->packer, &matrix, operand(converter, op, index));
}

static Tensor *spread_over_channels(Packer *packer, const CnOp *op, Tensor *values) {
  LOCAL_MATRIX(matrix);
  channel_matrix(&matrix, cn_type_shape(cn_op_type(op)));
  return apply(packer, &matrix, values);
}

static bool check_constant(const Converter *converter, const CnOp *op, unsigned index,
                           const char *role) {
  return is_constant(operand(converter, op, index)) ||
         cn_op_error(op,
                     "needs a constant %s, found an encrypted one; --bind makes an input a "
                     "constant",
                     role);
}

static double real_attr(const CnOp *op, const char *name) {
  return cn_float_to_double(cn_float_attr_value(cn_op_attr(op, name)));
}

/* Ops. Each function gives the result, or nullptr after an error. */

static Tensor *convert_constant(Packer *packer, const CnOp *op) {
  Tensor *result = new_tensor(packer, cn_elements_count(onnx_constant_value(op)));
  for (size_t i = 0; i < result->size; i++)
    result->data[i].constant = double_at(onnx_constant_value(op), i);
  return result;
}

static Tensor *convert_div(Converter *converter, const CnOp *op) {
  if (!check_constant(converter, op, 1, "divisor"))
    return nullptr;
  const Tensor *divisors = broadcast_operand(converter, op, 1);
  Tensor *factors = new_tensor(&converter->packer, divisors->size);
  for (size_t i = 0; i < factors->size; i++)
    factors->data[i].constant = 1 / divisors->data[i].constant;
  return multiply(&converter->packer, broadcast_operand(converter, op, 0), factors);
}

/* Splitting off the highest power of two gives the least depth. */
static Tensor *power(Packer *packer, Tensor **powers, unsigned exponent) {
  if (!powers[exponent]) {
    unsigned high = power_of_two_above(exponent) / 2;
    Tensor *first = power(packer, powers, high);
    powers[exponent] = multiply(packer, first, power(packer, powers, exponent - high));
  }
  return powers[exponent];
}

static Tensor *convert_pow(Converter *converter, const CnOp *op) {
  if (!check_constant(converter, op, 1, "exponent"))
    return nullptr;
  const Tensor *exponents = broadcast_operand(converter, op, 1);
  Tensor *powers[MAX_EXPONENT + 1] = {[1] = broadcast_operand(converter, op, 0)};
  Tensor *result = new_tensor(&converter->packer, exponents->size);
  for (size_t i = 0; i < result->size; i++) {
    double exponent = exponents->data[i].constant;
    if (exponent < 0 || exponent > MAX_EXPONENT || exponent != floor(exponent)) {
      cn_op_error(op, "expected a whole exponent from 0 to %d, found %g", MAX_EXPONENT, exponent);
      return nullptr;
    }
    if (exponent == 0)
      result->data[i].constant = 1;
    else
      result->data[i] = power(&converter->packer, powers, exponent)->data[i];
  }
  return result;
}

static Tensor *convert_product(Converter *converter, const CnOp *op) {
  Packer *packer = &converter->packer;
  LOCAL_MATRIX(matrix);
  if (!(onnx_is_conv(op)
            ? window_matrix(&matrix, op)
            : product_matrix(&matrix, op, onnx_is_gemm(op) ? real_attr(op, "alpha") : 1)))
    return nullptr;
  Tensor *product = contract(packer, &matrix, operand(converter, op, 0), operand(converter, op, 1));
  if (cn_op_operand_count(op) == 2)
    return product;
  if (onnx_is_conv(op))
    return add(packer, product, 1, spread_over_channels(packer, op, operand(converter, op, 2)));
  return add(packer, product, real_attr(op, "beta"), broadcast_operand(converter, op, 2));
}

/* (x - mean) * (scale / sqrt(var + epsilon)) + b */
static Tensor *convert_batch_normalization(Converter *converter, const CnOp *op) {
  if (!check_constant(converter, op, 4, "variance"))
    return nullptr;
  Packer *packer = &converter->packer;
  const Tensor *variances = operand(converter, op, 4);
  Tensor *factors = new_tensor(packer, variances->size);
  for (size_t i = 0; i < factors->size; i++)
    factors->data[i].constant = 1 / sqrt(variances->data[i].constant + real_attr(op, "epsilon"));
  factors = spread_over_channels(packer, op, multiply(packer, operand(converter, op, 1), factors));
  Tensor *means = spread_over_channels(packer, op, operand(converter, op, 3));
  Tensor *scaled = multiply(packer, add(packer, operand(converter, op, 0), -1, means), factors);
  return add(packer, scaled, 1, spread_over_channels(packer, op, operand(converter, op, 2)));
}

static Tensor *convert_pooling(Converter *converter, const CnOp *op) {
  LOCAL_MATRIX(matrix);
  if (!onnx_is_average_pool(op))
    reduction_matrix(&matrix, op);
  else if (!window_matrix(&matrix, op))
    return nullptr;
  Tensor *result = apply(&converter->packer, &matrix, operand(converter, op, 0));
  sum_windows(&converter->packer, result);
  return result;
}

static Tensor *convert_transpose(Converter *converter, const CnOp *op) {
  LOCAL_MATRIX(matrix);
  transpose_matrix(&matrix, op);
  return apply(&converter->packer, &matrix, operand(converter, op, 0));
}

static Tensor *convert_pad(Converter *converter, const CnOp *op) {
  LOCAL_MATRIX(matrix);
  pad_matrix(&matrix, op);
  Tensor padding = {&(Element){.anchor = NO_ANCHOR, .constant = real_attr(op, "value")}, 1};
  return apply(&converter->packer, &matrix,
               concatenate(&converter->packer, operand(converter, op, 0), &padding));
}

static Tensor *convert_pair(Converter *converter, const CnOp *op) {
  Tensor *a = broadcast_operand(converter, op, 0), *b = broadcast_operand(converter, op, 1);
  return onnx_is_mul(op) ? multiply(&converter->packer, a, b)
                         : add(&converter->packer, a, onnx_is_add(op) ? 1 : -1, b);
}

static Tensor *convert_op(Converter *converter, const CnOp *op) {
  Packer *packer = &converter->packer;
  switch (onnx_op_kind(op)) {
  case ONNX_OP_CONSTANT:
    return convert_constant(packer, op);
  case ONNX_OP_ADD:
  case ONNX_OP_SUB:
  case ONNX_OP_MUL:
    return convert_pair(converter, op);
  case ONNX_OP_NEG:
    return add(packer, new_tensor(packer, operand(converter, op, 0)->size), -1,
               operand(converter, op, 0));
  case ONNX_OP_DIV:
    return convert_div(converter, op);
  case ONNX_OP_POW:
    return convert_pow(converter, op);
  case ONNX_OP_MAT_MUL:
  case ONNX_OP_GEMM:
  case ONNX_OP_CONV:
    return convert_product(converter, op);
  case ONNX_OP_BATCH_NORMALIZATION:
    return convert_batch_normalization(converter, op);
  case ONNX_OP_AVERAGE_POOL:
  case ONNX_OP_GLOBAL_AVERAGE_POOL:
  case ONNX_OP_REDUCE_MEAN:
  case ONNX_OP_REDUCE_SUM:
    return convert_pooling(converter, op);
  case ONNX_OP_TRANSPOSE:
    return convert_transpose(converter, op);
  case ONNX_OP_PAD:
    return convert_pad(converter, op);
  default:
    return operand(converter, op, 0);
  }
}

static bool check_finite(const CnOp *op, const Tensor *result) {
  CN_FOR_EACH_ITEM (element, *result) {
    bool finite = isfinite(element->constant);
    for (size_t i = 0; i < element->count; i++)
      finite = finite && isfinite(element->terms[i].weight);
    if (!finite)
      return cn_op_error(op, "makes a number that is not finite, as by dividing by zero");
  }
  return true;
}

static bool convert_ops(Converter *converter, const CnBlock *body) {
  Packer *packer = &converter->packer;
  for (CnOp *op = cn_block_first_op(body); !cn_func_is_return(op); op = cn_op_next(op)) {
    packer->builder->loc = cn_op_loc(op);
    Tensor *result = convert_op(converter, op);
    if (!result || !check_finite(op, result))
      return false;
    if (packer->plain)
      pack(packer, result);
    if (packer->failed)
      return false;
    cn_map_put(&converter->tensors, cn_op_value(op), result);
  }
  return true;
}

/* The function */

static CnAttr *convert_input(Converter *converter, CnValue *input) {
  Packer *packer = &converter->packer;
  CnType *cipher =
      cn_tensor_type(CN_I64S(1), earth_ci_type(packer->builder->context, 0, 0), nullptr);
  Layout layout = row_major_layout(packer, cn_type_element_count(cn_value_type(input)));
  CnValue **values = CN_NEW_ARRAY(&packer->arena, CnValue *, layout.count);
  for (size_t i = 0; i < layout.count; i++)
    values[i] = cn_block_add_argument(packer->builder->block, cipher, cn_value_loc(input));
  cn_map_put(&converter->tensors, input, tensor_in(packer, &layout, values));
  return cn_type_attr(cn_value_type(input));
}

static CnAttr *constant_output(const Tensor *tensor, CnType *type) {
  double *values = cn_alloc_zeroed(tensor->size, sizeof *values);
  for (size_t i = 0; i < tensor->size; i++)
    values[i] = tensor->data[i].constant;
  return cn_dense_from_block(type, values, tensor->size * sizeof *values);
}

static CnAttr *convert_output(Converter *converter, const CnValue *output, CnValueVec *results) {
  Packer *packer = &converter->packer;
  Tensor *tensor = cn_map_get(&converter->tensors, output);
  if (is_constant(tensor))
    return constant_output(tensor, cn_value_type(output));
  packer->builder->loc = cn_value_loc(output);
  Layout layout = choose_layout(packer, tensor, nullptr);
  int64_t *positions = cn_alloc_zeroed(layout.size, sizeof *positions);
  for (size_t i = 0; i < layout.size; i++)
    positions[i] = (int64_t)results->size * MAX_SLOTS + layout.positions[i];
  cn_vec_append(results, place(packer, tensor, &layout), layout.count);
  CnType *type =
      cn_with_element_type(cn_value_type(output), cn_int_type(packer->builder->context, 64));
  return cn_dense_from_block(type, positions, layout.size * sizeof *positions);
}

static bool convert_function(Converter *converter, CnOp *function) {
  Packer *packer = &converter->packer;
  CnContext *context = cn_op_context(function);
  CnBlock *body = cn_op_body(function);
  CN_LOCAL_VEC(CnAttrVec, inputs);
  CN_LOCAL_VEC(CnAttrVec, outputs);
  CN_LOCAL_VEC(CnValueVec, results);
  cn_build_block(packer->builder, cn_op_region(function, 0), nullptr, CN_NO_TYPES);
  CN_FOR_EACH_VALUE (input, cn_block_arguments(body))
    cn_vec_push(&inputs, convert_input(converter, input));
  if (!convert_ops(converter, body))
    return false;
  CN_FOR_EACH_VALUE (output, cn_op_operands(cn_block_last_op(body)))
    cn_vec_push(&outputs, convert_output(converter, output, &results));
  cn_func_build_return(packer->builder, cn_values_of(&results));
  cn_erase_block(packer->builder, body);
  update_signature(function);
  cn_op_set_attr(function, "inputs", cn_array_attr(context, CN_SPAN(CnAttrs, inputs)));
  cn_op_set_attr(function, "outputs", cn_array_attr(context, CN_SPAN(CnAttrs, outputs)));
  cn_op_set_attr(function, "slots", cn_i64_attr(context, packer->slots));
  return !packer->failed;
}

/* The pass */

static bool check_tensors(const CnOp *op, CnTypes types) {
  CN_FOR_EACH_TYPE (type, types)
    if (!is_data_tensor(type))
      return cn_op_error(op, "expected a tensor of 1 to %d f64, found '%s'", MAX_ELEMENTS,
                         cn_type_text(type));
  return true;
}

static bool check_function(const CnOp *function) {
  CnBlock *body = cn_op_body(function);
  if (cn_block_next(body))
    return cn_op_error(function, "needs a single block");
  CN_FOR_EACH_OP (op, body) {
    if (onnx_op_kind(op) == ONNX_OP_NONE && !cn_func_is_return(op))
      return cn_op_error(op, "has no conversion to earth");
    if (!check_tensors(op, cn_op_result_types(op)))
      return false;
  }
  return check_tensors(function, cn_block_argument_types(body));
}

bool convert_onnx_to_earth_run(CnPass *pass, CnOp *function) {
  if (!cn_op_body(function))
    return true;
  Converter converter = {
      {cn_pass_rewriter(pass), convert_onnx_to_earth_options(pass)->plain, .slots = 1}};
  bool converted = check_function(function) && convert_function(&converter, function);
  cn_vec_free(&converter.packer.ciphers);
  cn_arena_free(&converter.packer.arena);
  cn_map_free(&converter.tensors);
  return converted;
}
