/* Folds. The constant of a polynomial is a dense tensor of its first coefficients. */
#include "Poly.td.h"
#include "coefficients.h"

#include <cairn/dialects/arith.h>
#include <cairn/ir.h>

/* A product with more terms than this is left for run time. */
enum { MAX_FOLDED_TERMS = 1 << 24 };

/* Turns what a fold gave back into an op. Those of to_tensor and eval give builtin types. */
CnOp *poly_materialize_constant(CnBuilder *builder, CnAttr *value, CnType *type) {
  if (!poly_is_poly_type(type))
    return cn_attr_type(value) == type ? cn_arith_build_constant(builder, value) : nullptr;
  return cn_is_dense(value) ? poly_build_constant(builder, type, value) : nullptr;
}

bool poly_constant_fold(CnOp *op, CnFold *fold) {
  return cn_fold_to_attr(fold, poly_constant_coefficients(op));
}

bool poly_from_tensor_fold(CnOp *op, CnFold *fold) {
  return cn_is_dense(fold->operands[0]) && cn_fold_to_attr(fold, fold->operands[0]);
}

bool poly_to_tensor_fold(CnOp *op, CnFold *fold) {
  CnType *polynomial = cn_value_type(poly_to_tensor_input(op));
  return cn_fold_to_attr(fold, poly_padded_attr(fold->operands[0], polynomial));
}

/* Reads the operands of a binary op, if both are constant polynomials and not tensors of them. */
static bool read_operands(CnOp *op, CnFold *fold, PolyCoefficients *lhs, PolyCoefficients *rhs) {
  return poly_is_poly_type(cn_op_type(op)) && poly_read_coefficients(fold->operands[0], lhs) &&
         poly_read_coefficients(fold->operands[1], rhs);
}

/* lhs + factor * rhs */
static bool fold_scaled_sum(CnOp *op, CnFold *fold, uint32_t factor) {
  CN_LOCAL_VEC(PolyCoefficients, sum);
  CN_LOCAL_VEC(PolyCoefficients, rhs);
  if (!read_operands(op, fold, &sum, &rhs))
    return false;
  cn_vec_resize(&sum, CN_MAX(sum.size, rhs.size));
  for (uint32_t i = 0; i < rhs.size; i++)
    sum.data[i] += factor * rhs.data[i];
  return cn_fold_to_attr(fold, poly_coefficients_attr(cn_op_context(op), &sum));
}

bool poly_add_fold(CnOp *op, CnFold *fold) {
  return fold_scaled_sum(op, fold, 1);
}

bool poly_sub_fold(CnOp *op, CnFold *fold) {
  return fold_scaled_sum(op, fold, -1U);
}

bool poly_mul_fold(CnOp *op, CnFold *fold) {
  CN_LOCAL_VEC(PolyCoefficients, lhs);
  CN_LOCAL_VEC(PolyCoefficients, rhs);
  if (!read_operands(op, fold, &lhs, &rhs) || (uint64_t)lhs.size * rhs.size > MAX_FOLDED_TERMS)
    return false;
  uint32_t size = poly_poly_type_size(cn_op_type(op));
  CN_LOCAL_VEC(PolyCoefficients, product);
  if (lhs.size && rhs.size)
    cn_vec_resize(&product, CN_MIN(lhs.size + rhs.size - 1, size));
  for (uint32_t i = 0; i < lhs.size; i++)
    for (uint32_t j = 0; j < rhs.size; j++)
      product.data[(i + j) % size] += lhs.data[i] * rhs.data[j];
  return cn_fold_to_attr(fold, poly_coefficients_attr(cn_op_context(op), &product));
}

/* Horner's rule, at an integer. */
bool poly_eval_fold(CnOp *op, CnFold *fold) {
  CnAttr *point = fold->operands[1];
  CN_LOCAL_VEC(PolyCoefficients, coefficients);
  if (!cn_is_attr(point, CN_ATTR_INTEGER) ||
      !poly_read_coefficients(fold->operands[0], &coefficients))
    return false;
  uint32_t value = 0;
  while (coefficients.size)
    value = value * (uint32_t)cn_int_attr_value(point) + cn_vec_pop(&coefficients);
  return cn_fold_to_attr(fold, cn_int_attr(cn_op_type(op), value));
}
