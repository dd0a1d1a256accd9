/* The concat op. */
#include "dialects/tensor/tensor.h"

/* Takes the sizes of one more input into `shape`. Returns why they do not fit, or nullptr. */
static const char *join_input(CnI64s input, size_t dim, int64_t *shape) {
  for (size_t i = 0; i < input.size; i++) {
    int64_t size = input.data[i];
    if (i == dim) {
      if (size == CN_DYNAMIC || shape[i] == CN_DYNAMIC)
        shape[i] = CN_DYNAMIC;
      else if (!cn_checked_add(shape[i], size, &shape[i]))
        return "makes the joined size overflow";
    } else if (shape[i] == CN_DYNAMIC) {
      shape[i] = size;
    } else if (size != CN_DYNAMIC && size != shape[i]) {
      return "differs from an earlier one in a dimension that is not joined";
    }
  }
  return nullptr;
}

/* Fills `shape` with what the inputs say about the result. Fails only on an invalid op. */
static bool infer_shape(CnOp *op, CnI64Vec *shape) {
  size_t dim = (size_t)cn_tensor_concat_dim(op);
  for (size_t i = 0; i < cn_type_rank(cn_op_type(op)); i++)
    cn_vec_push(shape, i == dim ? 0 : CN_DYNAMIC);
  CN_FOR_EACH_VALUE (input, cn_op_operands(op)) {
    CnI64s sizes = cn_tensor_shape_of(input);
    const char *problem = sizes.size == shape->size ? join_input(sizes, dim, shape->data)
                                                    : "does not have the rank of the result";
    if (problem)
      return cn_op_error(op, "input #%u %s", input_index, problem);
  }
  return true;
}

bool cn_tensor_concat_verify(CnOp *op) {
  CnType *type = cn_op_type(op);
  int64_t dim = cn_tensor_concat_dim(op);
  if (!cn_op_operand_count(op))
    return cn_op_error(op, "needs at least one input");
  if (dim < 0 || dim >= cn_type_rank(type))
    return cn_op_error(op, "joins along dimension %lld, which '%s' does not have", (long long)dim,
                       cn_type_text(type));
  CN_FOR_EACH_VALUE (input, cn_op_operands(op))
    if (!cn_tensor_verify_element_type(op, input))
      return false;
  CN_LOCAL_VEC(CnI64Vec, shape);
  return infer_shape(op, &shape) &&
         (cn_shapes_compatible(cn_i64s_of(&shape), cn_type_shape(type)) ||
          cn_op_error(op, "yields '%s', but its inputs make '%s'", cn_type_text(type),
                      cn_type_text(cn_with_shape(type, cn_i64s_of(&shape)))));
}

bool cn_tensor_concat_fold(CnOp *op, CnFold *fold) {
  return cn_op_operand_count(op) == 1 && cn_value_type(cn_op_operand(op, 0)) == cn_op_type(op) &&
         cn_fold_to_value(fold, cn_op_operand(op, 0));
}

/* concat(x) -> cast(x) */
static bool cast_only_input(CnOp *op, CnRewriter *rewriter) {
  if (cn_op_operand_count(op) != 1)
    return false;
  cn_replace_op_with_value(rewriter, op,
                           cn_tensor_cast(rewriter, cn_op_type(op), cn_op_operand(op, 0)));
  return true;
}

/* `type` with `shape` if that has a size which `type` lacks, otherwise nullptr. */
static CnType *sharpened(const CnType *type, const CnI64Vec *shape) {
  CnType *inferred = cn_with_shape(type, cn_i64s_of(shape));
  return cn_tensor_preserves_static_sizes(inferred, type) ? nullptr : inferred;
}

/* concat(x, y) -> concat(cast(x), y), where y tells a size of x */
static bool sharpen_inputs(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnI64Vec, shape);
  if (!infer_shape(op, &shape))
    return false;
  int64_t dim = cn_tensor_concat_dim(op);
  bool changed = false;
  CN_FOR_EACH_VALUE (input, cn_op_operands(op)) {
    shape.data[dim] = cn_tensor_shape_of(input).data[dim];
    CnType *type = sharpened(cn_value_type(input), &shape);
    if (type) {
      cn_set_operand(rewriter, op, input_index, cn_tensor_cast(rewriter, type, input));
      changed = true;
    }
  }
  return changed;
}

/* concat(x, y) -> cast(concat(x, y)), where the inputs tell a size of the result */
static bool sharpen_result(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnI64Vec, shape);
  CnType *type = infer_shape(op, &shape) ? sharpened(cn_op_type(op), &shape) : nullptr;
  if (type)
    cn_tensor_retype_result(rewriter, cn_op_value(op), type);
  return type;
}

const CnPattern cn_tensor_concat_patterns[] = {CN_PATTERN(cast_only_input),
                                               CN_PATTERN(sharpen_inputs),
                                               CN_PATTERN(sharpen_result), CN_END_PATTERNS};
