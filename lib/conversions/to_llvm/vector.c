/* Lowers vector ops. */
#include "conversions/to_llvm/vector.h"

#include <cairn/dialects/vector.h>

#define NOT_ONE_ACCESS "the vector has several rows, or the memref has no strides"

/* The address that a load or a store accesses, whose memref is the operand at `base`. nullptr if
 * there is no one such address. */
static CnValue *accessed(CnRewriter *rewriter, const CnOp *op, const CnOp *adaptor, unsigned base,
                         const CnType *vector) {
  CnType *memref = cn_value_type(cn_op_operand(op, base));
  if ((cn_type_rank(vector) > 1 && cn_element_type(memref) != vector) ||
      !cn_llvm_convert_type(rewriter, memref))
    return nullptr;
  CnValues operands = cn_op_operands(adaptor);
  return cn_llvm_element_address(rewriter, memref, cn_value_at(operands, base),
                                 cn_values_slice(operands, base + 1, operands.size - base - 1));
}

/* Unless it is `stated`, only that of the memref's elements can be counted on. */
static int64_t alignment_of(CnRewriter *rewriter, CnValue *memref, int64_t stated) {
  CnType *scalar = cn_element_type(cn_element_type(cn_value_type(memref)));
  uint64_t size = cn_llvm_size_bound(cn_llvm_convert_type(rewriter, scalar));
  return stated ? stated : (int64_t)CN_MIN(size, CN_LLVM_POINTER_SIZE);
}

static bool lower_load(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnValue *address = accessed(rewriter, op, adaptor, 0, cn_op_type(op));
  if (!address)
    return cn_decline(rewriter, NOT_ONE_ACCESS);
  CnOp *load =
      cn_llvm_build_load(rewriter, cn_llvm_convert_type(rewriter, cn_op_type(op)), address);
  cn_llvm_load_set_nontemporal(load, cn_vector_load_nontemporal(op));
  cn_llvm_load_set_alignment(
      load, alignment_of(rewriter, cn_vector_load_base(op), cn_vector_load_alignment(op)));
  return cn_llvm_replace(rewriter, op, cn_op_value(load));
}

static bool lower_store(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnValue *address =
      accessed(rewriter, op, adaptor, 1, cn_value_type(cn_vector_store_value_to_store(op)));
  if (!address)
    return cn_decline(rewriter, NOT_ONE_ACCESS);
  CnOp *store = cn_llvm_build_store(rewriter, cn_vector_store_value_to_store(adaptor), address);
  cn_llvm_store_set_nontemporal(store, cn_vector_store_nontemporal(op));
  cn_llvm_store_set_alignment(
      store, alignment_of(rewriter, cn_vector_store_base(op), cn_vector_store_alignment(op)));
  cn_erase_op(rewriter, op);
  return true;
}

static const CnPattern patterns[] = {
    CN_CONVERSION(lower_load, .root = CN_VECTOR_LOAD),
    CN_CONVERSION(cn_llvm_lower_vector_print, .root = CN_VECTOR_PRINT),
    CN_CONVERSION(lower_store, .root = CN_VECTOR_STORE),
    CN_END_PATTERNS,
};

void cn_add_vector_to_llvm_patterns(CnPatternSet *set) {
  cn_pattern_set_add_all(set, patterns);
}
