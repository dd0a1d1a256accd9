/* The canonical forms of reductions, contractions and steps. */
#include "dialects/vector/vector.h"

/* Reducing along dimensions of size 1 joins each lane to the accumulator just once. */

typedef struct Reduction {
  CnVectorCombiningKind kind;
  CnValue *acc; /* May be nullptr. */
  bool acc_first;
} Reduction;

/* The lanes of `vector` in the shape of the result of `op`. */
static CnValue *squeeze(CnBuilder *builder, const CnOp *op, CnValue *vector) {
  CnType *type = cn_value_type(vector);
  if (cn_is_vector(cn_op_type(op)))
    return cn_vector_shape_cast(
        builder, cn_with_element_type(cn_op_type(op), cn_element_type(type)), vector);
  CN_LOCAL_VEC(CnI64Vec, zeros);
  cn_vec_resize(&zeros, cn_type_rank(type));
  return cn_vector_extract(builder, vector, CN_NO_VALUES, cn_i64s_of(&zeros));
}

static CnValue *join(CnBuilder *builder, const CnOp *op, Reduction reduction, CnValue *lanes) {
  if (!reduction.acc)
    return lanes;
  CnValue *joined = reduction.acc_first
                        ? cn_vector_combine(builder, reduction.kind, reduction.acc, lanes)
                        : cn_vector_combine(builder, reduction.kind, lanes, reduction.acc);
  if (cn_vector_is_reduction(op) && cn_is_float(cn_op_type(op)))
    cn_op_set_attr(cn_value_defining_op(joined), "fastmath", cn_op_attr(op, "fastmath"));
  return joined;
}

static bool join_once(CnOp *op, CnRewriter *rewriter, Reduction reduction) {
  CnType *element = cn_element_type(cn_op_type(op));
  if (cn_is_integer(element) && !cn_is_signless(element))
    return false;
  CnOp *root = cn_vector_is_masked(op) ? cn_op_parent(op) : op;
  cn_insert_before(rewriter, root);
  CnValue *mask = root == op ? nullptr : squeeze(rewriter, op, cn_vector_mask_mask(root));
  CnValue *result = join(rewriter, op, reduction, squeeze(rewriter, op, cn_op_operand(op, 0)));
  if (mask) {
    CnValue *idle =
        reduction.acc ? reduction.acc
                      : cn_arith_constant_of(rewriter, cn_vector_identity(reduction.kind, element));
    result = cn_arith_select(rewriter, mask, result, idle);
  }
  return cn_vector_replace(rewriter, root, result);
}

static bool reduce_one_lane(CnOp *op, CnRewriter *rewriter) {
  CnType *type = cn_vector_operand_type(op, 0);
  return (!cn_type_rank(type) || cn_vector_is_unit_dim(type, 0)) &&
         join_once(op, rewriter,
                   (Reduction){cn_vector_reduction_kind(op), cn_vector_reduction_acc(op)});
}

const CnPattern cn_vector_reduction_patterns[] = {CN_PATTERN(reduce_one_lane), CN_END_PATTERNS};

static bool reduce_unit_dims(CnOp *op, CnRewriter *rewriter) {
  CN_FOR_EACH_ITEM (dim, cn_vector_multi_reduction_reduction_dims(op))
    if (!cn_vector_is_unit_dim(cn_vector_operand_type(op, 0), *dim))
      return false;
  return join_once(op, rewriter,
                   (Reduction){cn_vector_multi_reduction_kind(op),
                               cn_vector_multi_reduction_acc(op), .acc_first = true});
}

const CnPattern cn_vector_multi_reduction_patterns[] = {CN_PATTERN(reduce_unit_dims),
                                                        CN_END_PATTERNS};

/* contract */

static bool sums_from_zero(const CnOp *op) {
  if (!cn_vector_is_contract(op) || cn_vector_contract_kind(op) != CN_VECTOR_COMBINING_KIND_ADD)
    return false;
  CnAttr *start = cn_value_constant(cn_vector_contract_acc(op));
  return start && start == cn_arith_number_attr(cn_op_type(op), 0);
}

/* contract(a, b, 0) + c -> contract(a, b, c). Floats then round otherwise, which `add` must allow.
 */
bool cn_vector_accumulate_addend(CnOp *add, CnRewriter *rewriter) {
  constexpr unsigned needed = CN_ARITH_FAST_MATH_FLAGS_REASSOC | CN_ARITH_FAST_MATH_FLAGS_NSZ;
  if (cn_arith_is_addf(add) && (cn_arith_fast_math(add) & needed) != needed)
    return false;
  for (unsigned i = 0; i < 2; i++) {
    CnOp *contract = cn_vector_producer(add, i);
    if (!sums_from_zero(contract))
      continue;
    CnOp *copy = cn_build_clone(rewriter, contract, nullptr);
    cn_set_operand(rewriter, copy, 2, cn_op_operand(add, 1 - i));
    return cn_vector_replace(rewriter, add, cn_op_value(copy));
  }
  return false;
}

/* step */

/* An unsigned comparison of a step with a bound past its end is the same in every lane. */
bool cn_vector_compare_step(CnOp *op, CnRewriter *rewriter) {
  CnOp *step = cn_vector_producer(op, 0);
  CnInt bound;
  if (!cn_vector_is_step(step) || cn_vector_scalable_dims(cn_op_type(step)) ||
      !cn_match_int(cn_value_constant(cn_op_operand(op, 1)), &bound))
    return false;
  CnArithCmpiPredicate predicate = cn_arith_cmpi_predicate(op);
  CnInt first = cn_integer_attr_value(cn_index_attr(rewriter->context, 0));
  CnInt last =
      cn_integer_attr_value(cn_index_attr(rewriter->context, cn_type_dim(cn_op_type(step), 0) - 1));
  bool is_signed =
      predicate >= CN_ARITH_CMPI_PREDICATE_SLT && predicate <= CN_ARITH_CMPI_PREDICATE_SGE;
  bool outcome = cn_arith_compare_ints(predicate, first, bound);
  return !is_signed && cn_arith_compare_ints(CN_ARITH_CMPI_PREDICATE_SLE, last, bound) &&
         outcome == cn_arith_compare_ints(predicate, last, bound) &&
         cn_vector_replace(rewriter, op, cn_arith_number(rewriter, cn_op_type(op), outcome));
}
