/* The helpers of <cairn/dialects/tensor_utils.h>. */
#include "dialects/tensor/tensor.h"

bool cn_tensor_preserves_static_sizes(const CnType *source, const CnType *target) {
  if (!cn_is_ranked_tensor(source) || !cn_is_ranked_tensor(target) ||
      cn_element_type(source) != cn_element_type(target) ||
      cn_type_rank(source) != cn_type_rank(target) ||
      cn_tensor_encoding(source) != cn_tensor_encoding(target))
    return false;
  for (unsigned i = 0; i < cn_type_rank(source); i++)
    if (cn_type_dim(source, i) != CN_DYNAMIC && cn_type_dim(target, i) == CN_DYNAMIC)
      return false;
  return true;
}

CnValue *cn_tensor_sharper_source(const CnValue *value) {
  CnOp *cast = cn_tensor_defined_by(value, CN_TENSOR_OP_CAST);
  CnValue *source = cast ? cn_tensor_cast_source(cast) : nullptr;
  if (!source || cn_value_type(source) == cn_value_type(value))
    return nullptr;
  return cn_tensor_preserves_static_sizes(cn_value_type(value), cn_value_type(source)) ? source
                                                                                       : nullptr;
}

bool cn_tensor_is_sharpening_cast(const CnOp *op) {
  return cn_tensor_is_cast(op) &&
         cn_tensor_preserves_static_sizes(cn_value_type(cn_tensor_cast_source(op)), cn_op_type(op));
}

bool cn_tensor_fold_cast_operands(CnOp *op) {
  bool changed = false;
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op)) {
    CnValue *source = cn_tensor_sharper_source(operand);
    if (source) {
      cn_op_set_operand(op, operand_index, source);
      changed = true;
    }
  }
  return changed;
}

CnValue *cn_tensor_cast_if_needed(CnBuilder *builder, CnType *type, CnValue *value) {
  return cn_value_type(value) == type ? value : cn_tensor_cast(builder, type, value);
}

void cn_tensor_retype_result(CnRewriter *rewriter, CnValue *result, CnType *type) {
  CnType *old_type = cn_value_type(result);
  if (type == old_type)
    return;
  CnBuilder after = *rewriter;
  cn_insert_after_value(&after, result);
  cn_value_set_type(result, type);
  cn_notify_modified(rewriter, cn_value_defining_op(result));
  CnOp *cast = cn_tensor_build_cast(&after, old_type, result);
  cn_replace_uses_except(rewriter, result, cn_op_value(cast), cast);
}

CnValue *cn_tensor_padding_value(const CnOp *pad) {
  CnValue *value = cn_tensor_yielded(pad);
  return cn_value_constant(value) || cn_value_block(value) != cn_op_body(pad) ? value : nullptr;
}
