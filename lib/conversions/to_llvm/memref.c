/* Lowers the memref ops that read descriptors or access elements. */
#include "conversions/to_llvm/memref.h"

#include <cairn/dialects/arith_utils.h>

/* The address of the element that the operands from `first` on name: a memref and its indices. */
static CnValue *accessed(CnRewriter *rewriter, const CnOp *op, const CnOp *adaptor, unsigned first,
                         bool in_bounds) {
  return cn_llvm_locate(rewriter, cn_value_type(cn_op_operand(op, first)),
                        cn_op_operand(adaptor, first),
                        cn_values_drop(cn_op_operands(adaptor), first + 1), in_bounds);
}

static bool lower_load(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnOp *load = cn_llvm_build_load(rewriter, cn_llvm_convert_type(rewriter, cn_op_type(op)),
                                  accessed(rewriter, op, adaptor, 0, true));
  cn_llvm_load_set_nontemporal(load, cn_memref_load_nontemporal(op));
  cn_op_set_slot(load, CN_LLVM_LOAD_ALIGNMENT_SLOT, cn_memref_load_alignment_attr(op));
  return cn_llvm_replace(rewriter, op, cn_op_value(load));
}

static bool lower_store(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnOp *store = cn_llvm_build_store(rewriter, cn_memref_store_value(adaptor),
                                    accessed(rewriter, op, adaptor, 1, true));
  cn_llvm_store_set_nontemporal(store, cn_memref_store_nontemporal(op));
  cn_op_set_slot(store, CN_LLVM_STORE_ALIGNMENT_SLOT, cn_memref_store_alignment_attr(op));
  cn_erase_op(rewriter, op);
  return true;
}

static bool lower_prefetch(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  cn_llvm_build_intr_prefetch(rewriter, accessed(rewriter, op, adaptor, 0, false),
                              cn_memref_prefetch_is_write(op), cn_memref_prefetch_locality_hint(op),
                              cn_memref_prefetch_is_data_cache(op));
  cn_erase_op(rewriter, op);
  return true;
}

/* Atomics */

static const CnLlvmAtomicBinOp atomic_operations[] = {
    [CN_ARITH_ATOMIC_RMW_KIND_ADDF] = CN_LLVM_ATOMIC_BIN_OP_FADD,
    [CN_ARITH_ATOMIC_RMW_KIND_ADDI] = CN_LLVM_ATOMIC_BIN_OP_ADD,
    [CN_ARITH_ATOMIC_RMW_KIND_ANDI] = CN_LLVM_ATOMIC_BIN_OP__AND,
    [CN_ARITH_ATOMIC_RMW_KIND_ASSIGN] = CN_LLVM_ATOMIC_BIN_OP_XCHG,
    [CN_ARITH_ATOMIC_RMW_KIND_MAXIMUMF] = CN_LLVM_ATOMIC_BIN_OP_FMAXIMUM,
    [CN_ARITH_ATOMIC_RMW_KIND_MAXNUMF] = CN_LLVM_ATOMIC_BIN_OP_FMAX,
    [CN_ARITH_ATOMIC_RMW_KIND_MAXS] = CN_LLVM_ATOMIC_BIN_OP_MAX,
    [CN_ARITH_ATOMIC_RMW_KIND_MAXU] = CN_LLVM_ATOMIC_BIN_OP_UMAX,
    [CN_ARITH_ATOMIC_RMW_KIND_MINIMUMF] = CN_LLVM_ATOMIC_BIN_OP_FMINIMUM,
    [CN_ARITH_ATOMIC_RMW_KIND_MINNUMF] = CN_LLVM_ATOMIC_BIN_OP_FMIN,
    [CN_ARITH_ATOMIC_RMW_KIND_MINS] = CN_LLVM_ATOMIC_BIN_OP_MIN,
    [CN_ARITH_ATOMIC_RMW_KIND_MINU] = CN_LLVM_ATOMIC_BIN_OP_UMIN,
    [CN_ARITH_ATOMIC_RMW_KIND_ORI] = CN_LLVM_ATOMIC_BIN_OP__OR,
    [CN_ARITH_ATOMIC_RMW_KIND_XORI] = CN_LLVM_ATOMIC_BIN_OP__XOR,
};

static bool lower_atomic_rmw(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnArithAtomicRmwKind kind = cn_memref_atomic_rmw_kind(op);
  if (kind == CN_ARITH_ATOMIC_RMW_KIND_MULF || kind == CN_ARITH_ATOMIC_RMW_KIND_MULI)
    return cn_decline(rewriter, "LLVM has no atomic product; use memref.generic_atomic_rmw");
  return cn_llvm_replace(rewriter, op,
                         cn_llvm_atomicrmw(rewriter, atomic_operations[kind],
                                           accessed(rewriter, op, adaptor, 1, false),
                                           cn_memref_atomic_rmw_value(adaptor),
                                           CN_LLVM_ATOMIC_ORDERING_ACQ_REL));
}

static CnValue *reinterpret(CnBuilder *builder, CnValue *value, CnType *type) {
  return cn_value_type(value) == type ? value : cn_llvm_bitcast(builder, type, value);
}

/* Ends `loop`, whose argument is the element's bits as last seen: goes on to `rest` once `value`
 * has replaced exactly those. */
static void exchange_or_retry(CnRewriter *rewriter, CnValue *address, CnValue *value, CnBlock *loop,
                              CnBlock *rest) {
  CnValue *expected = cn_block_argument(loop, 0);
  CnValue *outcome = cn_llvm_cmpxchg(
      rewriter, address, expected, reinterpret(rewriter, value, cn_value_type(expected)),
      CN_LLVM_ATOMIC_ORDERING_ACQ_REL, CN_LLVM_ATOMIC_ORDERING_MONOTONIC);
  CnValue *found = cn_llvm_get(rewriter, outcome, 0);
  cn_llvm_build_cond_br(rewriter, cn_llvm_get(rewriter, outcome, 1), CN_NO_VALUES, CN_VALUES(found),
                        rest, loop);
}

static bool lower_generic_atomic_rmw(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *type = cn_op_type(op);
  if (cn_op_has_trait(cn_op_parent(op), CN_TRAIT_SINGLE_BLOCK))
    return cn_decline(rewriter, CN_NEEDS_BLOCKS);
  if (cn_llvm_convert_type(rewriter, type) != type)
    return cn_decline(rewriter, CN_NO_LLVM_TYPE);
  CnType *bits = cn_int_type(rewriter->context, cn_type_width(type));
  CnValue *address = accessed(rewriter, op, adaptor, 0, false);
  CnValue *first = cn_llvm_load(rewriter, bits, address);
  CnBlock *start = cn_llvm_split_before(rewriter, op);
  CnBlock *rest = cn_op_block(op);
  CnBlock *loop = cn_build_block(rewriter, cn_block_region(rest), rest, CN_TYPES(bits));
  CnValue *old = reinterpret(rewriter, cn_block_argument(loop, 0), type);
  CnOp *yield = cn_block_terminator(cn_op_body(op));
  cn_inline_block(rewriter, cn_op_body(op), loop, nullptr, CN_VALUES(old));
  exchange_or_retry(rewriter, address, cn_memref_atomic_yield_result(yield), loop, rest);
  cn_erase_op(rewriter, yield);
  cn_insert_at_end(rewriter, start);
  cn_llvm_build_br(rewriter, CN_VALUES(first), loop);
  return cn_llvm_replace(rewriter, op, old);
}

/* Copies */

/* Whether the elements follow one another in row-major order, with no gap. */
static bool is_contiguous(const CnType *memref) {
  if (!cn_is_ranked(memref) || cn_memref_has_identity_layout(memref))
    return cn_is_ranked(memref);
  CN_LOCAL_VEC(CnI64Vec, strides);
  CN_LOCAL_VEC(CnI64Vec, packed);
  int64_t offset;
  if (!cn_memref_strides(memref, &strides, &offset))
    return false;
  cn_row_major_strides(cn_type_shape(memref), &packed);
  for (unsigned dim = 0; dim < strides.size; dim++)
    if (cn_type_dim(memref, dim) != 1 &&
        (strides.data[dim] == CN_DYNAMIC || strides.data[dim] != packed.data[dim]))
      return false;
  return true;
}

static CnValue *first_element(CnRewriter *rewriter, CnValue *descriptor, CnType *element) {
  CnValue *base = cn_llvm_get(rewriter, descriptor, CN_MEMREF_ALIGNED);
  return cn_llvm_advance(rewriter, base, element,
                         cn_llvm_get(rewriter, descriptor, CN_MEMREF_OFFSET));
}

static void copy_bytes(CnRewriter *rewriter, const CnOp *adaptor, CnType *element, unsigned rank) {
  CnValue *source = cn_memref_copy_source(adaptor);
  CnValue *count = cn_llvm_index(rewriter, 1);
  for (unsigned dim = 0; dim < rank; dim++)
    count = cn_llvm_mul(rewriter, count, cn_llvm_get_dim(rewriter, source, CN_MEMREF_SIZES, dim));
  CnValue *size = cn_llvm_mul(rewriter, count, cn_llvm_byte_size(rewriter, element, nullptr));
  CnValue *from = first_element(rewriter, source, element);
  CnValue *to = first_element(rewriter, cn_memref_copy_target(adaptor), element);
  cn_llvm_build_intr_memcpy(rewriter, to, from, size, false);
}

/* The runtime's memrefCopy takes the addresses of two unranked descriptors. */
static void copy_elements(CnRewriter *rewriter, const CnOp *op, const CnOp *adaptor,
                          CnType *element) {
  CnValue *top = cn_llvm_intr_stacksave(rewriter, cn_llvm_pointer(rewriter->context));
  CnValue *sides[2];
  CN_FOR_EACH_VALUE (side, cn_op_operands(adaptor)) {
    bool is_ranked = cn_is_ranked(cn_value_type(cn_op_operand(op, side_index)));
    sides[side_index] =
        cn_llvm_spill(rewriter, is_ranked ? cn_llvm_erase_rank(rewriter, side) : side);
  }
  CnValue *size = cn_llvm_byte_size(rewriter, element, nullptr);
  cn_llvm_call_external(rewriter, "memrefCopy", nullptr, CN_VALUES(size, sides[0], sides[1]));
  cn_llvm_build_intr_stackrestore(rewriter, top);
}

static bool lower_copy(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  const CnType *source = cn_value_type(cn_memref_copy_source(op));
  CnType *element = cn_llvm_convert_type(rewriter, cn_element_type(source));
  if (is_contiguous(source) && is_contiguous(cn_value_type(cn_memref_copy_target(op))))
    copy_bytes(rewriter, adaptor, element, cn_type_rank(source));
  else
    copy_elements(rewriter, op, adaptor, element);
  cn_erase_op(rewriter, op);
  return true;
}

/* Reading descriptors */

static CnValue *unranked_size(CnRewriter *rewriter, const CnType *memref, CnValue *descriptor,
                              CnValue *dim) {
  CnType *index = cn_value_type(dim);
  CnValue *sizes =
      cn_llvm_field_address(rewriter, cn_llvm_get(rewriter, descriptor, CN_UNRANKED_POINTER),
                            cn_llvm_element_pointer(memref), CN_MEMREF_SIZES);
  return cn_llvm_load(rewriter, index, cn_llvm_advance(rewriter, sizes, index, dim));
}

/* Indexing the array of sizes would need room on the stack, which a loop can run out of. */
static CnValue *select_size(CnRewriter *rewriter, unsigned rank, CnValue *descriptor,
                            CnValue *dim) {
  CnValue *size = cn_llvm_mlir_poison(rewriter, cn_value_type(dim));
  for (unsigned i = 0; i < rank; i++) {
    CnValue *is_wanted =
        cn_llvm_icmp(rewriter, CN_LLVM_I_CMP_PREDICATE_EQ, dim, cn_llvm_index(rewriter, i));
    size = cn_llvm_select(rewriter, is_wanted,
                          cn_llvm_get_dim(rewriter, descriptor, CN_MEMREF_SIZES, i), size);
  }
  return size;
}

static bool lower_dim(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  const CnType *memref = cn_value_type(cn_memref_dim_source(op));
  CnValue *descriptor = cn_memref_dim_source(adaptor);
  CnValue *dim = cn_memref_dim_index(adaptor);
  if (!cn_is_ranked(memref))
    return cn_llvm_replace(rewriter, op, unranked_size(rewriter, memref, descriptor, dim));
  int64_t known;
  bool is_known =
      cn_match_constant_i64(cn_memref_dim_index(op), &known) || cn_match_constant_i64(dim, &known);
  if (!is_known || known < 0 || known >= cn_type_rank(memref))
    return cn_llvm_replace(rewriter, op,
                           select_size(rewriter, cn_type_rank(memref), descriptor, dim));
  return cn_llvm_replace(rewriter, op,
                         cn_llvm_get_dim(rewriter, descriptor, CN_MEMREF_SIZES, (unsigned)known));
}

static bool lower_rank(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  const CnType *memref = cn_value_type(cn_memref_rank_memref(op));
  return cn_llvm_replace(
      rewriter, op,
      cn_is_ranked(memref)
          ? cn_llvm_index(rewriter, cn_type_rank(memref))
          : cn_llvm_get(rewriter, cn_memref_rank_memref(adaptor), CN_UNRANKED_RANK));
}

static bool lower_aligned_pointer(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnValue *pointer = cn_llvm_get_pointer(rewriter, cn_value_type(cn_op_operand(op, 0)),
                                         cn_op_operand(adaptor, 0), CN_MEMREF_ALIGNED);
  return cn_llvm_replace(rewriter, op,
                         cn_llvm_ptrtoint(rewriter, cn_llvm_index_type(rewriter), pointer));
}

/* The results are the scalars of the descriptor, with the pointers as a memref of rank 0. */
static bool lower_strided_metadata(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnValueVec, scalars);
  cn_llvm_unpack(rewriter, cn_op_operand(adaptor, 0), &scalars);
  CnValue *zero = cn_llvm_index(rewriter, 0);
  scalars.data[CN_MEMREF_ALIGNED] =
      cn_llvm_pack(rewriter, CN_VALUES(scalars.data[CN_MEMREF_ALLOCATED],
                                       scalars.data[CN_MEMREF_ALIGNED], zero));
  cn_replace_op(rewriter, op, cn_values_drop(cn_values_of(&scalars), CN_MEMREF_ALIGNED));
  return true;
}

/* Promises */

static void assume(CnRewriter *rewriter, const char *tag, CnValue *first, CnValue *second) {
  CnContext *context = rewriter->context;
  CnOp *op =
      cn_llvm_build_intr_assume(rewriter, cn_llvm_int(rewriter, cn_int_type(context, 1), 1),
                                CN_VALUES(first, second), cn_i32_array_attr(context, CN_I32S(2)));
  CnAttr *name = cn_string_attr(context, cn_str(tag));
  cn_op_set_slot(op, CN_LLVM_INTR_ASSUME_OP_BUNDLE_TAGS_SLOT,
                 cn_array_attr(context, (CnAttrs){&name, 1}));
}

static bool lower_assume_alignment(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnValue *descriptor = cn_memref_assume_alignment_memref(adaptor);
  if (cn_is_ranked(cn_op_type(op))) {
    CnValue *address = accessed(rewriter, op, adaptor, 0, false);
    assume(rewriter, "align", address,
           cn_llvm_index(rewriter, cn_memref_assume_alignment_alignment(op)));
  }
  return cn_llvm_replace(rewriter, op, descriptor);
}

/* A promise for each pair takes quadratic room, so only the first memrefs get one. */
static bool lower_distinct_objects(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  enum { MAX_PROMISED = 32 };
  CnValue *pointers[MAX_PROMISED];
  for (unsigned i = 0; i < cn_op_operand_count(op) && i < MAX_PROMISED; i++) {
    pointers[i] = cn_llvm_get_pointer(rewriter, cn_value_type(cn_op_operand(op, i)),
                                      cn_op_operand(adaptor, i), CN_MEMREF_ALIGNED);
    for (unsigned earlier = 0; earlier < i; earlier++)
      assume(rewriter, "separate_storage", pointers[earlier], pointers[i]);
  }
  cn_replace_op(rewriter, op, cn_op_operands(adaptor));
  return true;
}

static const CnPattern patterns[] = {
    CN_CONVERSION(lower_aligned_pointer, .root = CN_MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX),
    CN_CONVERSION(lower_assume_alignment, .root = CN_MEMREF_ASSUME_ALIGNMENT),
    CN_CONVERSION(lower_atomic_rmw, .root = CN_MEMREF_ATOMIC_RMW),
    CN_CONVERSION(lower_copy, .root = CN_MEMREF_COPY),
    CN_CONVERSION(lower_dim, .root = CN_MEMREF_DIM),
    CN_CONVERSION(lower_distinct_objects, .root = CN_MEMREF_DISTINCT_OBJECTS),
    CN_CONVERSION(lower_generic_atomic_rmw, .root = CN_MEMREF_GENERIC_ATOMIC_RMW),
    CN_CONVERSION(lower_load, .root = CN_MEMREF_LOAD),
    CN_CONVERSION(lower_prefetch, .root = CN_MEMREF_PREFETCH),
    CN_CONVERSION(lower_rank, .root = CN_MEMREF_RANK),
    CN_CONVERSION(lower_store, .root = CN_MEMREF_STORE),
    CN_CONVERSION(lower_strided_metadata, .root = CN_MEMREF_EXTRACT_STRIDED_METADATA),
    CN_END_PATTERNS,
};

void cn_add_memref_to_llvm_patterns(CnPatternSet *set) {
  cn_pattern_set_add_all(set, patterns);
  cn_pattern_set_add_all(set, cn_llvm_storage_patterns);
  cn_pattern_set_add_all(set, cn_llvm_view_patterns);
}
