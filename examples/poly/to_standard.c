/* --poly-to-standard: a polynomial becomes the tensor of its coefficients, and a tensor of
 * polynomials gains a last dimension for them. */
#include "Poly.td.h"
#include "coefficients.h"
#include "loops.h"

#include <cairn/conversion.h>
#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/tensor.h>
#include <cairn/dialects/ub.h>
#include <cairn/ir.h>

static bool replace(CnRewriter *rewriter, CnOp *op, CnValue *value) {
  cn_replace_op_with_value(rewriter, op, value);
  return true;
}

/* The ops of the dialect. An adaptor has the operands as they are after conversion. */

static bool lower_constant(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnAttr *padded = poly_padded_attr(poly_constant_coefficients(op), cn_op_type(op));
  return replace(rewriter, op, cn_arith_constant_of(rewriter, padded));
}

static bool lower_from_tensor(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *type = poly_tensor_type(cn_op_type(op));
  return replace(rewriter, op, poly_build_padded(rewriter, poly_from_tensor_input(adaptor), type));
}

static bool lower_to_tensor(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  return replace(rewriter, op, poly_to_tensor_input(adaptor));
}

static bool lower_binary(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter,
                         PolyRowBuilder *combine) {
  CnValue *lhs = cn_op_operand(adaptor, 0), *rhs = cn_op_operand(adaptor, 1);
  if (cn_is_tensor(cn_op_type(op)))
    return replace(rewriter, op, poly_build_row_wise(rewriter, combine, lhs, rhs));
  return replace(rewriter, op, combine(rewriter, lhs, rhs));
}

static bool lower_add(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  return lower_binary(op, adaptor, rewriter, poly_build_sum);
}

static bool lower_sub(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  return lower_binary(op, adaptor, rewriter, poly_build_difference);
}

static bool lower_mul(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  return lower_binary(op, adaptor, rewriter, poly_build_product);
}

static bool lower_eval(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnValue *row = poly_eval_input(adaptor);
  return replace(rewriter, op, poly_build_value_at(rewriter, row, poly_eval_point(adaptor)));
}

/* Ops on tensors of polynomials, where each element becomes a row */

static bool lower_extract(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnValue *rows = cn_tensor_extract_tensor(adaptor);
  CnValues position = cn_tensor_extract_indices(adaptor);
  return replace(rewriter, op, poly_build_get_row(rewriter, rows, position));
}

static bool lower_insert(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnValue *rows = cn_tensor_insert_dest(adaptor), *row = cn_tensor_insert_scalar(adaptor);
  CnValues position = cn_tensor_insert_indices(adaptor);
  return replace(rewriter, op, poly_build_set_row(rewriter, rows, position, row));
}

/* Appends the position in `shape` of the element that is `number` in row-major order. */
static void build_position(CnBuilder *builder, CnI64s shape, int64_t number, CnValueVec *position) {
  cn_vec_resize(position, shape.size);
  for (size_t i = shape.size; i-- > 0; number /= shape.data[i])
    position->data[i] = cn_arith_index(builder, number % shape.data[i]);
}

static bool lower_from_elements(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnValue *rows = cn_tensor_empty(rewriter, poly_tensor_type(cn_op_type(op)), CN_NO_VALUES);
  CN_FOR_EACH_VALUE (row, cn_tensor_from_elements_elements(adaptor)) {
    CN_LOCAL_VEC(CnValueVec, position);
    build_position(rewriter, cn_type_shape(cn_op_type(op)), row_index, &position);
    rows = poly_build_set_row(rewriter, rows, cn_values_of(&position), row);
  }
  return replace(rewriter, op, rows);
}

/* The pass */

static const CnPattern patterns[] = {
    CN_CONVERSION(lower_constant, .root = POLY_CONSTANT),
    CN_CONVERSION(lower_from_tensor, .root = POLY_FROM_TENSOR),
    CN_CONVERSION(lower_to_tensor, .root = POLY_TO_TENSOR),
    CN_CONVERSION(lower_add, .root = POLY_ADD),
    CN_CONVERSION(lower_sub, .root = POLY_SUB),
    CN_CONVERSION(lower_mul, .root = POLY_MUL),
    CN_CONVERSION(lower_eval, .root = POLY_EVAL),
    CN_CONVERSION(lower_insert, .root = CN_TENSOR_INSERT),
    CN_CONVERSION(lower_extract, .root = CN_TENSOR_EXTRACT),
    CN_CONVERSION(lower_from_elements, .root = CN_TENSOR_FROM_ELEMENTS),
    CN_RETYPE(.root = CN_TENSOR_CAST),
    CN_RETYPE(.root = CN_TENSOR_DIM),
    CN_RETYPE(.root = CN_TENSOR_EMPTY),
    CN_RETYPE(.root = CN_ARITH_SELECT),
    CN_RETYPE(.root = CN_UB_POISON),
    CN_END_PATTERNS,
};

static CnType *lower_type(CnTypeConverter *converter, CnType *type) {
  CnType *element = cn_is_ranked_tensor(type) ? cn_element_type(type) : type;
  return poly_is_poly_type(element) ? poly_tensor_type(type) : nullptr;
}

bool poly_to_standard_run(CnPass *pass, CnOp *module) {
  CnContext *context = cn_pass_context(pass);
  CnTypeConverter *converter = cn_type_converter_for(context, lower_type);
  CN_LOCAL_CONVERSION(conversion, context, converter);
  cn_add_structural_conversions(&conversion); /* Functions, calls, branches and loops. */
  cn_pattern_set_add_all(conversion.patterns, patterns);
  cn_target_set_default(conversion.target, CN_LEGAL_IF(cn_op_types_are_legal, converter));
  return cn_convert(module, &conversion);
}
