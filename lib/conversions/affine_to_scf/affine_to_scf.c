/* The lower-affine pass: loops and conditionals to scf, and accesses to memref and vector. */
#include "conversions/affine_to_scf/affine_to_scf.h"

#include <cairn/dialects/memref.h>
#include <cairn/dialects/scf_utils.h>
#include <cairn/dialects/vector.h>
#include <cairn/lowerings.h>
#include <cairn/passes/lowering.h>

/* Accesses */

static CnOp *build_access(CnBuilder *builder, const CnOp *op, CnAffineAccess access,
                          CnValues indices) {
  switch (cn_affine_op_kind(op)) {
  case CN_AFFINE_OP_LOAD:
    return cn_memref_build_load(builder, access.memref, indices);
  case CN_AFFINE_OP_STORE:
    return cn_memref_build_store(builder, access.stored, access.memref, indices);
  case CN_AFFINE_OP_VECTOR_LOAD:
    return cn_vector_build_load(builder, cn_op_type(op), access.memref, indices);
  default:
    return cn_vector_build_store(builder, access.stored, access.memref, indices);
  }
}

static bool lower_access(CnOp *op, CnRewriter *rewriter) {
  CnAffineAccess access;
  if (!cn_affine_match_access(op, &access) ||
      !cn_affine_can_expand(rewriter, access.subscripts.map))
    return false;
  CN_LOCAL_VEC(CnValueVec, indices);
  cn_affine_expand_map(rewriter, access.subscripts, &indices);
  CnOp *lowered = build_access(rewriter, op, access, cn_values_of(&indices));
  cn_op_set_attr(lowered, "nontemporal", cn_bool_attr(rewriter->context, false));
  cn_replace_op_with_op(rewriter, op, lowered);
  return true;
}

static bool lower_prefetch(CnOp *op, CnRewriter *rewriter) {
  CnAppliedMap subscripts = cn_affine_applied_map(op);
  if (!cn_affine_can_expand(rewriter, subscripts.map))
    return false;
  CN_LOCAL_VEC(CnValueVec, indices);
  cn_affine_expand_map(rewriter, subscripts, &indices);
  cn_memref_build_prefetch(rewriter, cn_affine_prefetch_memref(op), cn_values_of(&indices),
                           cn_affine_prefetch_is_write(op), cn_affine_prefetch_locality_hint(op),
                           cn_affine_prefetch_is_data_cache(op));
  cn_erase_op(rewriter, op);
  return true;
}

static void append_place(CnBuilder *builder, CnAffineAccess place, CnValueVec *operands) {
  cn_vec_push(operands, place.memref);
  cn_affine_expand_map(builder, place.subscripts, operands);
}

static bool lower_dma_start(CnOp *op, CnRewriter *rewriter) {
  CnAffineDma dma = cn_affine_dma(op);
  if (!cn_affine_can_expand(rewriter, dma.source.subscripts.map) ||
      !cn_affine_can_expand(rewriter, dma.destination.subscripts.map) ||
      !cn_affine_can_expand(rewriter, dma.tag.subscripts.map))
    return false;
  CN_LOCAL_VEC(CnValueVec, operands);
  append_place(rewriter, dma.source, &operands);
  append_place(rewriter, dma.destination, &operands);
  cn_vec_push(&operands, dma.element_count);
  append_place(rewriter, dma.tag, &operands);
  if (dma.stride)
    cn_append_values(&operands, CN_VALUES(dma.stride, dma.elements_per_stride));
  cn_memref_build_dma_start(rewriter, cn_values_of(&operands));
  cn_erase_op(rewriter, op);
  return true;
}

static bool lower_dma_wait(CnOp *op, CnRewriter *rewriter) {
  CnAffineDma dma = cn_affine_dma(op);
  if (!cn_affine_can_expand(rewriter, dma.tag.subscripts.map))
    return false;
  CN_LOCAL_VEC(CnValueVec, indices);
  cn_affine_expand_map(rewriter, dma.tag.subscripts, &indices);
  cn_memref_build_dma_wait(rewriter, dma.tag.memref, cn_values_of(&indices), dma.element_count);
  cn_erase_op(rewriter, op);
  return true;
}

/* Conditionals and loops */

/* Moves the regions of `op` to `lowered`, with scf.yield for affine.yield, and replaces it. */
static void replace_with_regions(CnRewriter *rewriter, CnOp *op, CnOp *lowered) {
  for (unsigned i = 0; i < cn_op_region_count(op); i++) {
    CnOp *yield = cn_scf_terminator(cn_op_region(op, i));
    cn_inline_region(rewriter, cn_op_region(op, i), cn_op_region(lowered, i), nullptr);
    if (!cn_affine_is_yield(yield))
      continue;
    cn_insert_before(rewriter, yield);
    rewriter->loc = cn_op_loc(yield);
    cn_scf_build_yield(rewriter, cn_op_operands(yield));
    cn_erase_op(rewriter, yield);
  }
  cn_replace_op_with_op(rewriter, op, lowered);
}

static CnValue *build_condition(CnBuilder *builder, CnAppliedMap set) {
  const bool *is_equality = cn_integer_set_equalities(set.map);
  CnValue *zero = cn_arith_index(builder, 0);
  CnValue *all = nullptr;
  for (unsigned i = 0; i < cn_affine_map_result_count(set.map); i++) {
    CnValue *holds = cn_arith_cmpi(
        builder, is_equality[i] ? CN_ARITH_CMPI_PREDICATE_EQ : CN_ARITH_CMPI_PREDICATE_SGE,
        cn_affine_expand_result(builder, set, i), zero);
    all = all ? cn_arith_andi(builder, all, holds) : holds;
  }
  return all ? all : cn_arith_constant_of(builder, cn_bool_attr(builder->context, true));
}

static bool lower_if(CnOp *op, CnRewriter *rewriter) {
  CnAppliedMap set = cn_affine_applied_map(op);
  if (!cn_affine_can_expand(rewriter, set.map))
    return false;
  CnValue *condition = build_condition(rewriter, set);
  replace_with_regions(rewriter, op, cn_scf_build_if(rewriter, cn_op_result_types(op), condition));
  return true;
}

static bool can_expand_range(CnRewriter *rewriter, CnAffineRange range) {
  if (!cn_affine_map_result_count(range.lower.map) || !cn_affine_map_result_count(range.upper.map))
    return cn_decline(rewriter, "it lacks a bound");
  return cn_affine_can_expand(rewriter, range.lower.map) &&
         cn_affine_can_expand(rewriter, range.upper.map);
}

static bool lower_for(CnOp *op, CnRewriter *rewriter) {
  CnAffineRange range = cn_affine_for_range(op);
  if (!can_expand_range(rewriter, range))
    return false;
  CnValue *lower = cn_affine_expand_extremum(rewriter, range.lower, CN_ARITH_OP_MAXSI);
  CnValue *upper = cn_affine_expand_extremum(rewriter, range.upper, CN_ARITH_OP_MINSI);
  CnOp *loop = cn_scf_build_for(rewriter, cn_op_result_types(op), lower, upper,
                                cn_arith_index(rewriter, range.step), cn_affine_for_inits(op));
  replace_with_regions(rewriter, op, loop);
  return true;
}

static CnArithAtomicRmwKind reduction_kind(const CnOp *parallel, unsigned index) {
  CnAttrs kinds = cn_array_attr_elements(cn_affine_parallel_reductions(parallel));
  return (CnArithAtomicRmwKind)cn_int_attr_value(kinds.data[index]);
}

static void replace_yield_with_reduce(CnRewriter rewriter, const CnOp *parallel) {
  CnOp *yield = cn_block_last_op(cn_op_body(parallel));
  cn_insert_before(&rewriter, yield);
  CnOp *reduce = cn_scf_build_reduce(&rewriter, cn_op_operands(yield), cn_op_operand_count(yield));
  cn_erase_op(&rewriter, yield);
  CN_FOR_EACH_TYPE (type, cn_op_result_types(parallel)) {
    CnBlock *block = cn_build_block(&rewriter, cn_scf_reduce_reductions(reduce, type_index),
                                    nullptr, CN_TYPES(type, type));
    CnOp *combined = cn_arith_build_binary(
        &rewriter, cn_arith_reduction_op(reduction_kind(parallel, type_index)),
        cn_block_argument(block, 0), cn_block_argument(block, 1));
    cn_scf_build_reduce_return(&rewriter, cn_op_value(combined));
  }
}

static CnOp *build_parallel(CnBuilder *builder, const CnOp *op, const CnAffineRangeVec *ranges) {
  CN_LOCAL_VEC(CnValueVec, lowers);
  CN_LOCAL_VEC(CnValueVec, uppers);
  CN_LOCAL_VEC(CnValueVec, steps);
  CN_LOCAL_VEC(CnValueVec, inits);
  CN_FOR_EACH_ITEM (range, *ranges) {
    cn_vec_push(&lowers, cn_affine_expand_extremum(builder, range->lower, CN_ARITH_OP_MAXSI));
    cn_vec_push(&uppers, cn_affine_expand_extremum(builder, range->upper, CN_ARITH_OP_MINSI));
    cn_vec_push(&steps, cn_arith_index(builder, range->step));
  }
  CN_FOR_EACH_TYPE (type, cn_op_result_types(op))
    cn_vec_push(&inits, cn_arith_constant_of(builder, cn_arith_reduction_identity(
                                                          reduction_kind(op, type_index), type)));
  return cn_scf_build_parallel(builder, cn_op_result_types(op), cn_values_of(&lowers),
                               cn_values_of(&uppers), cn_values_of(&steps), cn_values_of(&inits));
}

static bool lower_parallel(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnAffineRangeVec, ranges);
  cn_affine_loop_ranges(op, &ranges);
  if (!ranges.size) {
    cn_replace_op_with_block(rewriter, op, cn_op_body(op), CN_NO_VALUES);
    return true;
  }
  CN_FOR_EACH_ITEM (range, ranges)
    if (!can_expand_range(rewriter, *range))
      return false;
  CN_FOR_EACH_TYPE (type, cn_op_result_types(op))
    if (cn_arith_reduction_op(reduction_kind(op, type_index)) == CN_ARITH_OP_NONE ||
        !(cn_is_signless(type) || cn_is_float(type)))
      return cn_decline(rewriter, "no arith op does one of its reductions");
  CnOp *loop = build_parallel(rewriter, op, &ranges);
  replace_yield_with_reduce(*rewriter, op);
  replace_with_regions(rewriter, op, loop);
  return true;
}

static const CnPattern patterns[] = {
    CN_PATTERN(lower_access, .root = CN_AFFINE_LOAD),
    CN_PATTERN(lower_access, .root = CN_AFFINE_STORE),
    CN_PATTERN(lower_access, .root = CN_AFFINE_VECTOR_LOAD),
    CN_PATTERN(lower_access, .root = CN_AFFINE_VECTOR_STORE),
    CN_PATTERN(lower_prefetch, .root = CN_AFFINE_PREFETCH),
    CN_PATTERN(lower_dma_start, .root = CN_AFFINE_DMA_START),
    CN_PATTERN(lower_dma_wait, .root = CN_AFFINE_DMA_WAIT),
    CN_PATTERN(lower_if, .root = CN_AFFINE_IF),
    CN_PATTERN(lower_for, .root = CN_AFFINE_FOR),
    CN_PATTERN(lower_parallel, .root = CN_AFFINE_PARALLEL),
    CN_END_PATTERNS,
};

void cn_add_lower_affine_patterns(CnPatternSet *set) {
  cn_pattern_set_add_all(set, cn_affine_index_lowerings);
  cn_pattern_set_add_all(set, patterns);
}

bool cn_lower_affine_run(CnPass *pass, CnOp *op) {
  CN_LOCAL_CONVERSION(conversion, cn_pass_context(pass), nullptr);
  cn_target_set_dialect(conversion.target, &cn_arith_dialect, CN_LEGAL);
  cn_target_set_dialect(conversion.target, &cn_memref_dialect, CN_LEGAL);
  cn_target_set_dialect(conversion.target, &cn_scf_dialect, CN_LEGAL);
  cn_target_set_dialect(conversion.target, &cn_vector_dialect, CN_LEGAL);
  cn_conversion_eliminate(&conversion, cn_affine_index_lowerings);
  cn_conversion_eliminate(&conversion, patterns);
  conversion.listener = cn_pass_rewriter(pass)->listener;
  conversion.split_isolated = true;
  return cn_convert(op, &conversion);
}
