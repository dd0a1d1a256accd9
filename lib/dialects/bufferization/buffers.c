/* clone and dealloc. */
#include "dialects/memref/memref.h"

#include <cairn/dialects/bufferization.h>

bool cn_bufferization_clone_fold(CnOp *op, CnFold *fold) {
  return cn_memref_fold_casts(op, nullptr);
}

/* The memref.dealloc of `buffer` after `op` in its block, if it has no other. */
static CnOp *later_dealloc(const CnValue *buffer, const CnOp *op) {
  CnOp *found = nullptr;
  CN_FOR_EACH_USE (use, buffer) {
    if (!cn_memref_is_dealloc(cn_use_owner(use)))
      continue;
    if (found)
      return nullptr;
    found = cn_use_owner(use);
  }
  return found && cn_op_block(found) == cn_op_block(op) && cn_op_is_before(op, found) ? found
                                                                                      : nullptr;
}

/* c = clone(m) ... dealloc(m or c) -> m, with the first of the two deallocs gone */
static bool drop_clone(CnOp *op, CnRewriter *rewriter) {
  CnValue *source = cn_bufferization_clone_input(op);
  if (!cn_op_is_used(op)) {
    cn_erase_op(rewriter, op);
    return true;
  }
  CnOp *first = later_dealloc(cn_op_value(op), op),
       *other = later_dealloc(cn_view_root(source), op);
  if (!first || (other && cn_op_is_before(other, first)))
    first = other;
  CnType *type = cn_value_type(source);
  if (!first || (type != cn_op_type(op) && !cn_memref_can_cast(type, cn_op_type(op))))
    return false;
  for (CnOp *between = cn_op_next(op); between != first; between = cn_op_next(between))
    if (cn_op_effect_summary(between) & CN_EFFECT_FREE)
      return cn_decline(rewriter, "an op in between may free the source");
  cn_erase_op(rewriter, first);
  return cn_memref_replace_with_cast(rewriter, op, source);
}

const CnPattern cn_bufferization_clone_patterns[] = {CN_PATTERN(drop_clone), CN_END_PATTERNS};

static bool infer_conditions(CnOp *op, CnTypeVec *types) {
  for (unsigned i = cn_bufferization_dealloc_retained(op).size; i > 0; i--)
    cn_vec_push(types, cn_int_type(cn_op_context(op), 1));
  return true;
}

const CnInferTypeMethods cn_bufferization_dealloc_infer_type = {.infer = infer_conditions};

bool cn_bufferization_dealloc_verify(CnOp *op) {
  return cn_bufferization_dealloc_memrefs(op).size ==
             cn_bufferization_dealloc_conditions(op).size ||
         cn_op_error(op, "needs a condition for each memref");
}

static CnValue *without_metadata(CnValue *memref) {
  CnOp *op = cn_value_defining_op(memref);
  return cn_memref_is_extract_strided_metadata(op) &&
                 cn_memref_is_alloc(cn_value_defining_op(cn_op_operand(op, 0)))
             ? cn_op_operand(op, 0)
             : memref;
}

/* Drops memrefs whose condition is false, merges repeated ones and names allocations directly. */
static bool prune_memrefs(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnValueVec, memrefs);
  CN_LOCAL_VEC(CnValueVec, conditions);
  CN_LOCAL_MAP(positions);
  CN_FOR_EACH_VALUE (memref, cn_bufferization_dealloc_memrefs(op)) {
    CnValue *condition = cn_value_at(cn_bufferization_dealloc_conditions(op), memref_index);
    if (cn_attr_equals_int(cn_value_constant(condition), 0))
      continue;
    CnMapEntry *seen = cn_map_entry(&positions, without_metadata(memref));
    if (!seen->number) {
      cn_vec_push(&memrefs, without_metadata(memref));
      cn_vec_push(&conditions, condition);
      seen->number = memrefs.size;
    }
    CnValue **merged = &conditions.data[seen->number - 1];
    if (*merged != condition)
      *merged = cn_arith_ori(rewriter, *merged, condition);
  }
  if (cn_values_equal(cn_values_of(&memrefs), cn_bufferization_dealloc_memrefs(op)))
    return false;
  cn_operand_range_assign(cn_bufferization_dealloc_memrefs_range(op), cn_values_of(&memrefs));
  cn_operand_range_assign(cn_bufferization_dealloc_conditions_range(op), cn_values_of(&conditions));
  cn_notify_modified(rewriter, op);
  return true;
}

/* retain (m, m) -> retain (m) */
static bool merge_retained(CnOp *op, CnRewriter *rewriter) {
  CnValues retained = cn_bufferization_dealloc_retained(op);
  CN_LOCAL_VEC(CnValueVec, distinct);
  CN_LOCAL_MAP(positions);
  CN_FOR_EACH_VALUE (memref, retained) {
    if (!cn_map_add(&positions, memref))
      continue;
    cn_map_find(&positions, memref)->number = distinct.size;
    cn_vec_push(&distinct, memref);
  }
  if (distinct.size == retained.size)
    return false;
  CnOp *merged = cn_bufferization_build_dealloc(rewriter, cn_bufferization_dealloc_memrefs(op),
                                                cn_bufferization_dealloc_conditions(op),
                                                cn_values_of(&distinct));
  CN_FOR_EACH_VALUE (memref, retained)
    cn_replace_uses(rewriter, cn_op_result(op, memref_index),
                    cn_op_result(merged, cn_map_find(&positions, memref)->number));
  cn_erase_op(rewriter, op);
  return true;
}

/* With no memref, nothing is freed and every result is false. */
static bool drop_empty_dealloc(CnOp *op, CnRewriter *rewriter) {
  if (cn_bufferization_dealloc_memrefs(op).size)
    return false;
  CN_FOR_EACH_VALUE (result, cn_op_results(op))
    cn_replace_uses(rewriter, result, cn_arith_number(rewriter, cn_value_type(result), 0));
  cn_erase_op(rewriter, op);
  return true;
}

/* A buffer that is only allocated and freed need not exist. */
static bool drop_unused_allocation(CnOp *op, CnRewriter *rewriter) {
  CN_FOR_EACH_VALUE (memref, cn_bufferization_dealloc_memrefs(op)) {
    CnOp *alloc = cn_value_defining_op(memref);
    if (!cn_memref_is_alloc(alloc) || !cn_value_has_one_use(memref))
      continue;
    for (unsigned group = 0; group < 2; group++)
      cn_operand_range_assign(
          cn_operand_range_slice(cn_op_operand_group(op, group), memref_index, 1), CN_NO_VALUES);
    cn_notify_modified(rewriter, op);
    cn_erase_op(rewriter, alloc);
    return true;
  }
  return false;
}

const CnPattern cn_bufferization_dealloc_patterns[] = {
    CN_PATTERN(prune_memrefs), CN_PATTERN(merge_retained), CN_PATTERN(drop_empty_dealloc),
    CN_PATTERN(drop_unused_allocation), CN_END_PATTERNS};
