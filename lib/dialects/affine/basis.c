/* Verifying and folding affine.delinearize_index and affine.linearize_index. */
#include "dialects/affine/affine.h"

static CnValues digits_of(const CnOp *op) {
  return cn_affine_is_linearize_index(op) ? cn_affine_linearize_index_multi_index(op)
                                          : cn_op_results(op);
}

static CnI64s static_basis(const CnOp *op) {
  return cn_affine_is_linearize_index(op) ? cn_affine_linearize_index_static_basis(op)
                                          : cn_affine_delinearize_index_static_basis(op);
}

static CnOperandRange dynamic_basis(const CnOp *op) {
  return cn_affine_is_linearize_index(op) ? cn_affine_linearize_index_dynamic_basis_range(op)
                                          : cn_affine_delinearize_index_dynamic_basis_range(op);
}

static void join_basis(const CnOp *op, CnMixedVec *basis) {
  cn_mixed_join(cn_op_context(op), static_basis(op), cn_operand_range_values(dynamic_basis(op)),
                basis);
}

void cn_affine_basis(const CnOp *op, CnMixedVec *basis) {
  if (static_basis(op).size < digits_of(op).size)
    cn_vec_push(basis, (CnMixed){});
  join_basis(op, basis);
}

static bool verify_basis(const CnOp *op) {
  CnI64s basis = static_basis(op);
  unsigned digits = digits_of(op).size;
  if (digits != basis.size && digits != basis.size + 1)
    return cn_op_error(op, "has %u indices, which is neither its %zu sizes nor one more", digits,
                       basis.size);
  if (cn_count_dynamic(basis) != dynamic_basis(op).size)
    return cn_op_error(op, "has %u operands for %u dynamic sizes", dynamic_basis(op).size,
                       cn_count_dynamic(basis));
  return true;
}

bool cn_affine_linearize_index_verify(CnOp *op) {
  return verify_basis(op);
}

bool cn_affine_delinearize_index_verify(CnOp *op) {
  CnI64s basis = static_basis(op);
  CN_FOR_EACH_ITEM (size, basis)
    if (*size <= 0 && *size != CN_DYNAMIC)
      return cn_op_error(op, "has a size that is not positive");
  return verify_basis(op);
}

/* Moves the constant sizes that are at least `minimum` into the static basis. */
static bool fold_basis(CnOp *op, int64_t minimum) {
  if (dynamic_basis(op).size == 0)
    return false;
  CN_LOCAL_VEC(CnMixedVec, basis);
  join_basis(op, &basis);
  if (!cn_mixed_fold_constants(&basis, minimum))
    return false;
  CN_LOCAL_VEC(CnI64Vec, statics);
  CN_LOCAL_VEC(CnValueVec, dynamics);
  cn_mixed_split(CN_SPAN(CnMixedList, basis), &statics, &dynamics);
  cn_operand_range_assign(dynamic_basis(op), cn_values_of(&dynamics));
  cn_op_set_attr(op, "static_basis", cn_i64_array_attr(cn_op_context(op), cn_i64s_of(&statics)));
  return true;
}

/* The static size of the digit at `index`, which is not the first. */
static int64_t radix_at(const CnOp *op, unsigned index) {
  CnI64s basis = static_basis(op);
  return basis.data[basis.size + index - digits_of(op).size];
}

bool cn_affine_delinearize_index_fold(CnOp *op, CnFold *fold) {
  unsigned count = cn_op_result_count(op);
  if (fold_basis(op, 1))
    return true;
  if (count == 1)
    return cn_fold_to_value(fold, cn_affine_delinearize_index_linear_index(op));
  if (count == 0 || dynamic_basis(op).size || !cn_is_attr(fold->operands[0], CN_ATTR_INTEGER))
    return false;
  int64_t rest = cn_int_attr_value(fold->operands[0]);
  cn_vec_resize(fold->results, count);
  for (unsigned i = count - 1; i > 0; i--) {
    int64_t digit;
    if (cn_affine_compute(CN_AFFINE_MOD, rest, radix_at(op, i), &digit) != CN_AFFINE_OK ||
        cn_affine_compute(CN_AFFINE_FLOOR_DIV, rest, radix_at(op, i), &rest) != CN_AFFINE_OK)
      return false;
    fold->results->data[i] = cn_mixed_index(cn_op_context(op), digit);
  }
  fold->results->data[0] = cn_mixed_index(cn_op_context(op), rest);
  return true;
}

bool cn_affine_linearize_index_fold(CnOp *op, CnFold *fold) {
  CnValues digits = digits_of(op);
  if (fold_basis(op, CN_DYNAMIC + 1))
    return true;
  if (digits.size == 1)
    return cn_fold_to_value(fold, cn_value_at(digits, 0));
  if (dynamic_basis(op).size)
    return false;
  int64_t total = 0;
  for (unsigned i = 0; i < digits.size; i++)
    if (!cn_is_attr(fold->operands[i], CN_ATTR_INTEGER) ||
        (i > 0 && !cn_checked_mul(total, radix_at(op, i), &total)) ||
        !cn_checked_add(total, cn_int_attr_value(fold->operands[i]), &total))
      return false;
  return cn_fold_to_attr(fold, cn_index_attr(cn_op_context(op), total));
}
