/* The extract and insert ops. */
#include "dialects/tensor/tensor.h"

bool cn_tensor_extract_verify(CnOp *op) {
  return cn_verify_indices(op, cn_tensor_extract_tensor(op), cn_tensor_extract_indices(op));
}

bool cn_tensor_insert_verify(CnOp *op) {
  return cn_verify_indices(op, cn_tensor_insert_dest(op), cn_tensor_insert_indices(op));
}

/* The row-major position of `indices` in `type`; -1 unless they are constant and in its bounds. */
static int64_t flat_position(const CnType *type, CnAttr *const *indices) {
  if (!cn_is_elements_type(type))
    return -1;
  int64_t position = 0;
  for (unsigned i = 0; i < cn_type_rank(type); i++) {
    int64_t index = cn_is_attr(indices[i], CN_ATTR_INTEGER) ? cn_int_attr_value(indices[i]) : -1;
    if (index < 0 || index >= cn_type_dim(type, i) ||
        !cn_checked_mul(position, cn_type_dim(type, i), &position) ||
        !cn_checked_add(position, index, &position))
      return -1;
  }
  return position;
}

/* extract(insert(s, t, i), i) -> s, for the constant `indices` of `op` */
static CnValue *inserted_scalar(const CnOp *op, CnAttr *const *indices) {
  CnOp *insert = cn_tensor_defined_by(cn_tensor_extract_tensor(op), CN_TENSOR_OP_INSERT);
  if (!insert)
    return nullptr;
  CN_FOR_EACH_VALUE (written, cn_tensor_insert_indices(insert))
    if (!cn_mixed_equal(cn_mixed_attr(indices[written_index]), cn_mixed_value(written)))
      return nullptr;
  return cn_tensor_insert_scalar(insert);
}

bool cn_tensor_extract_fold(CnOp *op, CnFold *fold) {
  CnValue *tensor = cn_tensor_extract_tensor(op);
  CnAttr *constant = fold->operands[0];
  if (cn_is_splat(constant))
    return cn_fold_to_attr(fold, cn_splat_value(constant));
  CnOp *list = cn_tensor_defined_by(tensor, CN_TENSOR_OP_FROM_ELEMENTS);
  if (!list && !cn_is_dense(constant) && !cn_is_attr(constant, CN_ATTR_SPARSE_ELEMENTS))
    return cn_fold_to_value(fold, inserted_scalar(op, fold->operands + 1));
  int64_t position = flat_position(cn_value_type(tensor), fold->operands + 1);
  if (position < 0)
    return false;
  return list ? cn_fold_to_value(fold, cn_op_operand(list, (unsigned)position))
              : cn_fold_to_attr(fold, cn_elements_at(constant, (size_t)position));
}

bool cn_tensor_insert_fold(CnOp *op, CnFold *fold) {
  CnAttr *scalar = fold->operands[0];
  return scalar && scalar == cn_splat_value(fold->operands[1]) &&
         cn_fold_to_attr(fold, fold->operands[1]);
}

/* extract(cast(x), i) -> extract(x, i) and extract(index_cast(x), i) -> index_cast(extract(x, i))
 */
static bool extract_before_cast(CnOp *op, CnRewriter *rewriter) {
  CnOp *cast = cn_value_defining_op(cn_tensor_extract_tensor(op));
  if (!(cn_tensor_is_cast(cast) || cn_arith_is_index_cast(cast)))
    return false;
  CnValue *source = cn_op_operand(cast, 0);
  if (!cn_is_ranked_tensor(cn_value_type(source)))
    return false;
  CnValue *element = cn_tensor_extract(rewriter, source, cn_tensor_extract_indices(op));
  if (cn_arith_is_index_cast(cast))
    element = cn_arith_index_cast(rewriter, cn_op_type(op), element);
  cn_replace_op_with_value(rewriter, op, element);
  return true;
}

/* extract(generate(f), i) -> f(i) */
static bool compute_generated_element(CnOp *op, CnRewriter *rewriter) {
  CnOp *generate = cn_tensor_defined_by(cn_tensor_extract_tensor(op), CN_TENSOR_OP_GENERATE);
  if (!generate || cn_op_contains(generate, op))
    return false;
  if (cn_op_effect_summary(generate))
    return cn_decline(rewriter, "the region touches memory");
  CnBlock *body = cn_op_body(generate);
  CN_LOCAL_MAP(mapping);
  cn_map_values(&mapping, cn_block_arguments(body), cn_tensor_extract_indices(op));
  CN_FOR_EACH_OP (step, body)
    if (!cn_tensor_is_yield(step))
      cn_build_clone(rewriter, step, &mapping);
  cn_replace_op_with_value(rewriter, op, cn_mapped_value(&mapping, cn_tensor_yielded(generate)));
  return true;
}

const CnPattern cn_tensor_extract_patterns[] = {
    CN_PATTERN(extract_before_cast), CN_PATTERN(compute_generated_element), CN_END_PATTERNS};
