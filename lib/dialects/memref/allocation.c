/* alloc, alloca and realloc. */
#include "dialects/memref/memref.h"

/* alloca has the same operands and attributes as alloc, so the accessors of alloc serve both. */

bool cn_memref_alloc_verify(CnOp *op) {
  CnType *type = cn_op_type(op);
  CnAttr *map = cn_memref_layout(type) ? cn_memref_layout_map(type) : nullptr;
  unsigned expected = map ? cn_affine_map_symbol_count(map) : 0;
  unsigned found = cn_memref_alloc_symbol_operands(op).size;
  if (found != expected)
    return cn_op_error(op, "expected %u symbols for the layout, but found %u", expected, found);
  return cn_memref_verify_dynamic_sizes(op, cn_memref_alloc_dynamic_sizes(op)) &&
         cn_memref_verify_size(op, type);
}

bool cn_memref_alloca_verify(CnOp *op) {
  if (!cn_op_parent_with_trait(op, CN_TRAIT_AUTOMATIC_ALLOCATION_SCOPE))
    return cn_op_error(op, "must lie in an allocation scope, such as a function");
  return cn_memref_alloc_verify(op);
}

bool cn_memref_realloc_verify(CnOp *op) {
  return cn_memref_verify_identity_layouts(op) && cn_memref_verify_same_space(op) &&
         cn_memref_verify_same_element(op) &&
         cn_memref_verify_dynamic_sizes(op, cn_values_drop(cn_op_operands(op), 1)) &&
         cn_memref_verify_size(op, cn_op_type(op));
}

/* alloc(%c4) : memref<?xf32> -> cast(alloc() : memref<4xf32>) */
static bool make_sizes_static(CnOp *op, CnRewriter *rewriter) {
  CnIndexList sizes = {cn_type_shape(cn_op_type(op)), cn_memref_alloc_dynamic_sizes(op)};
  CN_LOCAL_INDEX_LIST(folded);
  if (!cn_index_list_fold(sizes, 0, &folded))
    return false;
  CnType *type = cn_with_shape(cn_op_type(op), cn_i64s_of(&folded.statics));
  if (!cn_memref_size_fits(type))
    return cn_decline(rewriter, "the size overflows");
  CnOp *allocation = (cn_memref_is_alloc(op) ? cn_memref_build_alloc : cn_memref_build_alloca)(
      rewriter, type, cn_values_of(&folded.dynamics), cn_memref_alloc_symbol_operands(op));
  cn_op_set_slot(allocation, CN_MEMREF_ALLOC_ALIGNMENT_SLOT, cn_memref_alloc_alignment_attr(op));
  return cn_memref_replace_with_cast(rewriter, op, cn_op_value(allocation));
}

static bool is_only_written_or_freed(CnValue *buffer) {
  CN_FOR_EACH_USE (use, buffer) {
    CnOp *user = cn_use_owner(use);
    if (cn_memref_is_store(user) ? cn_memref_store_value(user) == buffer
                                 : !cn_memref_is_dealloc(user))
      return false;
  }
  return true;
}

static void erase_with_users(CnRewriter *rewriter, CnOp *op) {
  for (CnUse *use; (use = cn_value_first_use(cn_op_value(op)));)
    cn_erase_op(rewriter, cn_use_owner(use));
  cn_erase_op(rewriter, op);
}

/* A buffer that is never read -> nothing */
static bool erase_unread_buffer(CnOp *op, CnRewriter *rewriter) {
  if (!is_only_written_or_freed(cn_op_value(op)))
    return false;
  erase_with_users(rewriter, op);
  return true;
}

const CnPattern cn_memref_allocation_patterns[] = {
    CN_PATTERN(make_sizes_static), CN_PATTERN(erase_unread_buffer), CN_END_PATTERNS};

static bool is_freed(CnValue *buffer) {
  CN_FOR_EACH_USE (use, buffer)
    if (cn_memref_is_dealloc(cn_use_owner(use)))
      return true;
  return false;
}

/* realloc(x) that is never read -> nothing, or dealloc(x) if the program frees the result */
static bool erase_unread_realloc(CnOp *op, CnRewriter *rewriter) {
  if (!is_only_written_or_freed(cn_op_value(op)))
    return false;
  if (is_freed(cn_op_value(op)))
    cn_memref_build_dealloc(rewriter, cn_memref_realloc_source(op));
  erase_with_users(rewriter, op);
  return true;
}

const CnPattern cn_memref_realloc_patterns[] = {CN_PATTERN(erase_unread_realloc), CN_END_PATTERNS};
