/* The folds and canonical forms of masks. */
#include "dialects/vector/vector.h"

/* Appends the bound of each dimension of a mask, if `op` makes one of rank 1 or more. They are all
 * attributes for a constant_mask, and all values for a create_mask. */
static bool find_bounds(const CnOp *op, CnMixedVec *bounds) {
  if (cn_vector_is_constant_mask(op))
    cn_mixed_join(cn_op_context(op), cn_vector_constant_mask_mask_dim_sizes(op), CN_NO_VALUES,
                  bounds);
  else if (cn_vector_is_create_mask(op))
    CN_FOR_EACH_VALUE (bound, cn_op_operands(op))
      cn_vec_push(bounds, cn_mixed_value(bound));
  return bounds->size && cn_type_rank(cn_op_type(op));
}

/* Replaces `op` with a constant_mask, whose `sizes` are first brought into range. */
static bool replace_with_sizes(CnRewriter *rewriter, CnOp *op, CnI64Vec *sizes) {
  for (unsigned dim = 0; dim < sizes->size; dim++)
    sizes->data[dim] =
        CN_MIN(CN_MAX(sizes->data[dim], 0), cn_vector_mask_length(cn_op_type(op), dim));
  if (cn_i64s_contain(cn_i64s_of(sizes), 0))
    CN_FOR_EACH_ITEM (size, *sizes)
      *size = 0;
  return cn_vector_replace(rewriter, op,
                           cn_vector_constant_mask(rewriter, cn_op_type(op), cn_i64s_of(sizes)));
}

static bool replace_with_bounds(CnRewriter *rewriter, CnOp *op, const CnMixed *bounds) {
  CN_LOCAL_VEC(CnI64Vec, sizes);
  CN_LOCAL_VEC(CnValueVec, values);
  cn_mixed_split((CnMixedList){bounds, cn_type_rank(cn_op_type(op))}, &sizes, &values);
  if (!values.size)
    return replace_with_sizes(rewriter, op, &sizes);
  return cn_vector_replace(rewriter, op,
                           cn_vector_create_mask(rewriter, cn_op_type(op), cn_values_of(&values)));
}

static bool constant_mask_is_all(const CnOp *op, bool value) {
  CnI64s sizes = cn_vector_constant_mask_mask_dim_sizes(op);
  for (unsigned dim = 0; dim < sizes.size; dim++)
    if (sizes.data[dim] != (value ? cn_vector_mask_length(cn_op_type(op), dim) : 0))
      return false;
  return true;
}

bool cn_vector_mask_is_all(const CnValue *mask, bool value) {
  CnOp *op = cn_value_defining_op(mask);
  if (cn_vector_is_constant_mask(op))
    return constant_mask_is_all(op, value);
  if (value || !cn_vector_is_create_mask(op))
    return cn_attr_equals_int(cn_value_constant(mask), value);
  int64_t size;
  CN_FOR_EACH_VALUE (bound, cn_op_operands(op))
    if (cn_match_constant_i64(bound, &size) && size <= 0)
      return true;
  return false;
}

bool cn_vector_constant_mask_fold(CnOp *op, CnFold *fold) {
  bool is_set = constant_mask_is_all(op, true);
  return (is_set || constant_mask_is_all(op, false)) && cn_is_elements_type(cn_op_type(op)) &&
         cn_fold_to_attr(fold, cn_arith_number_attr(cn_op_type(op), is_set));
}

/* The `n` of `vscale * n`, where that is small enough not to wrap; otherwise 0. */
static int64_t vscale_factor(const CnValue *value) {
  CnOp *op = cn_value_defining_op(value);
  int64_t factor;
  for (unsigned i = 0; cn_arith_is_muli(op) && i < 2; i++)
    if (cn_vector_is_vscale(cn_vector_producer(op, i)) &&
        cn_match_constant_i64(cn_op_operand(op, 1 - i), &factor))
      return factor <= INT32_MAX ? factor : 0;
  return cn_vector_is_vscale(op);
}

/* Whether a constant_mask can state the bound of `dim`; if so, stores it. */
static bool find_size(const CnOp *op, unsigned dim, int64_t *size) {
  if (cn_match_constant_i64(cn_op_operand(op, dim), size))
    return *size < 0 || !cn_vector_is_scalable_dim(cn_op_type(op), dim);
  *size = vscale_factor(cn_op_operand(op, dim));
  return *size >= cn_vector_mask_length(cn_op_type(op), dim);
}

static bool make_mask_constant(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnI64Vec, sizes);
  cn_vec_resize(&sizes, cn_op_operand_count(op));
  for (unsigned dim = 0; dim < sizes.size; dim++)
    if (!find_size(op, dim, &sizes.data[dim]))
      return false;
  return replace_with_sizes(rewriter, op, &sizes);
}

const CnPattern cn_vector_create_mask_patterns[] = {CN_PATTERN(make_mask_constant),
                                                    CN_END_PATTERNS};

/* Moving the lanes of a mask */

typedef enum Truth { NO, MAYBE, YES } Truth;

/* Whether `index`, which is negative if unknown, is below the bound of `dim` in a create_mask. */
static Truth is_below(int64_t index, const CnOp *mask, unsigned dim) {
  int64_t size;
  if (!cn_match_constant_i64(cn_op_operand(mask, dim), &size))
    return MAYBE;
  if (index >= 0)
    return index < size ? YES : NO;
  CnType *type = cn_op_type(mask);
  return size >= cn_type_dim(type, dim) && !cn_vector_is_scalable_dim(type, dim) ? YES : MAYBE;
}

bool cn_vector_extract_mask(CnOp *op, CnRewriter *rewriter) {
  CnOp *mask = cn_vector_producer(op, 0);
  CnType *type = cn_op_type(op);
  if (!cn_vector_is_create_mask(mask) || !cn_is_vector(type) || !cn_is_elements_type(type))
    return false;
  CnI64s position = cn_vector_position(op).statics;
  Truth inside = cn_vector_mask_is_all(cn_op_value(mask), false) ? NO : YES;
  for (unsigned dim = 0; dim < position.size; dim++) {
    Truth here = is_below(position.data[dim], mask, dim);
    inside = CN_MIN(inside, here);
  }
  if (inside == NO)
    return cn_vector_replace(rewriter, op, cn_arith_number(rewriter, type, false));
  CnValues rest = cn_values_drop(cn_op_operands(mask), position.size);
  return inside == YES &&
         cn_vector_replace(rewriter, op, cn_vector_create_mask(rewriter, type, rest));
}

bool cn_vector_slice_mask(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnMixedVec, bounds);
  if (!find_bounds(cn_vector_producer(op, 0), &bounds))
    return false;
  CN_LOCAL_INTS(offsets, cn_vector_extract_strided_slice_offsets_attr(op));
  for (unsigned dim = 0; dim < offsets.size; dim++) {
    CnMixed *bound = &bounds.data[dim];
    if (bound->attr)
      *bound =
          cn_mixed_index(rewriter->context, cn_int_attr_value(bound->attr) - offsets.data[dim]);
    else
      bound->value =
          cn_arith_subi(rewriter, bound->value, cn_arith_index(rewriter, offsets.data[dim]));
  }
  return replace_with_bounds(rewriter, op, bounds.data);
}

bool cn_vector_transpose_mask(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnMixedVec, bounds);
  CN_LOCAL_VEC(CnMixedVec, moved);
  if (!find_bounds(cn_vector_producer(op, 0), &bounds))
    return false;
  CN_FOR_EACH_ITEM (dim, cn_vector_transpose_permutation(op))
    cn_vec_push(&moved, bounds.data[*dim]);
  return replace_with_bounds(rewriter, op, moved.data);
}

/* Drops last dimensions of size 1 that are set. */
bool cn_vector_reshape_mask(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnMixedVec, bounds);
  CnType *source = cn_vector_operand_type(op, 0);
  unsigned kept = cn_type_rank(cn_op_type(op));
  if (!find_bounds(cn_vector_producer(op, 0), &bounds) || !kept || kept >= bounds.size)
    return false;
  for (unsigned dim = 0; dim < bounds.size; dim++)
    if (dim < kept ? !cn_vector_same_dim(source, dim, cn_op_type(op), dim)
                   : !cn_mixed_is(bounds.data[dim], 1))
      return false;
  return replace_with_bounds(rewriter, op, bounds.data);
}

/* vector.mask */

static CnValues yielded(const CnOp *op) {
  return cn_op_operands(cn_block_last_op(cn_op_body(op)));
}

bool cn_vector_mask_fold(CnOp *op, CnFold *fold) {
  return !cn_vector_masked_op(op) && !cn_vector_mask_passthru(op) && cn_op_result_count(op) &&
         cn_fold_to_values(fold, yielded(op));
}

/* A mask that is all set, or that has nothing to mask, goes. */
static bool drop_mask(CnOp *op, CnRewriter *rewriter) {
  if (!cn_vector_mask_is_all(cn_vector_mask_mask(op), true) &&
      (cn_vector_masked_op(op) || cn_vector_mask_passthru(op)))
    return false;
  cn_replace_op_with_block(rewriter, op, cn_op_body(op), CN_NO_VALUES);
  return true;
}

/* mask(m, passthru) { yield x } -> select(m, x, passthru) */
static bool select_instead(CnOp *op, CnRewriter *rewriter) {
  CnValue *mask = cn_vector_mask_mask(op), *passthru = cn_vector_mask_passthru(op);
  return passthru && !cn_vector_masked_op(op) &&
         cn_vector_mask_like(cn_op_type(op)) == cn_value_type(mask) &&
         cn_vector_replace(rewriter, op,
                           cn_arith_select(rewriter, mask, cn_value_at(yielded(op), 0), passthru));
}

const CnPattern cn_vector_mask_patterns[] = {CN_PATTERN(drop_mask), CN_PATTERN(select_instead),
                                             CN_END_PATTERNS};
