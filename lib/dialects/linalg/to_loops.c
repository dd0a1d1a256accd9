/* Lowering structured ops on memrefs to loops. */
#include "dialects/linalg/linalg.h"

#include <cairn/dialects/affine_utils.h>
#include <cairn/dialects/memref.h>
#include <cairn/dialects/scf_utils.h>
#include <cairn/passes/linalg_passes.h>

/* Returns a builder for the innermost body. */
static CnBuilder build_loops(CnBuilder *builder, CnOp *op, CnValueVec *counters) {
  CN_LOCAL_VEC(CnMixedVec, extents);
  CN_LOCAL_VEC(CnValueVec, uppers);
  CN_LOCAL_VEC(CnValueVec, zeros);
  CN_LOCAL_VEC(CnValueVec, ones);
  cn_linalg_extents(builder, op, &extents);
  cn_arith_materialize_list(builder, (CnMixedList){extents.data, extents.size}, &uppers);
  CnValue *zero = cn_arith_index(builder, 0), *one = cn_arith_index(builder, 1);
  for (size_t loop = 0; loop < extents.size; loop++) {
    cn_vec_push(&zeros, zero);
    cn_vec_push(&ones, one);
  }
  return cn_scf_build_loop_nest(builder, cn_values_of(&zeros), cn_values_of(&uppers),
                                cn_values_of(&ones), counters);
}

void cn_linalg_apply_map(CnBuilder *builder, const CnAttr *map, CnValues counters,
                         CnValueVec *indices) {
  CN_FOR_EACH_ITEM (index, cn_affine_map_results(map)) {
    if (cn_affine_kind(*index) == CN_AFFINE_DIM) {
      cn_vec_push(indices, cn_value_at(counters, cn_affine_position(*index)));
      continue;
    }
    CN_LOCAL_VEC(CnValueVec, operands);
    cn_append_values(&operands, counters);
    CnAttr *own = cn_affine_canonicalize_map(cn_affine_map_of(counters.size, 0, *index), &operands);
    cn_vec_push(indices, cn_affine_apply(builder, own, cn_values_of(&operands)));
  }
}

void cn_linalg_replace_counters(CnRewriter *rewriter, CnBlock *body, CnValues counters) {
  CN_FOR_EACH_OP_SAFE (op, body)
    if (cn_linalg_is_index(op))
      cn_replace_op_with_value(rewriter, op,
                               cn_value_at(counters, (size_t)cn_linalg_index_dim(op)));
}

static CnValue *load_element(CnBuilder *body, CnValue *operand, const CnAttr *map,
                             CnValues counters) {
  if (!cn_is_memref(cn_value_type(operand)))
    return operand;
  CN_LOCAL_VEC(CnValueVec, indices);
  cn_linalg_apply_map(body, map, counters, &indices);
  CnOp *load = cn_memref_build_load(body, operand, cn_values_of(&indices));
  cn_memref_load_set_nontemporal(load, false);
  return cn_op_value(load);
}

static bool lower_to_loops(CnOp *op, CnRewriter *rewriter) {
  if (!cn_linalg_is_structured(op) || !cn_linalg_is_on_buffers(op))
    return false;
  CnAttrs maps = cn_linalg_maps(op);
  CN_LOCAL_VEC(CnValueVec, counters);
  CN_LOCAL_VEC(CnValueVec, elements);
  CnBuilder body = build_loops(rewriter, op, &counters);
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
    cn_vec_push(&elements,
                load_element(&body, operand, maps.data[operand_index], cn_values_of(&counters)));
  CnOp *yield = cn_block_last_op(cn_op_body(op));
  cn_linalg_replace_counters(rewriter, cn_op_body(op), cn_values_of(&counters));
  CnOperandRange inits = cn_op_inits(op);
  CnBuilder stores = body;
  cn_insert_before(&stores, yield);
  CN_FOR_EACH_VALUE (value, cn_op_operands(yield)) {
    CN_LOCAL_VEC(CnValueVec, indices);
    cn_linalg_apply_map(&body, maps.data[inits.first + value_index], cn_values_of(&counters),
                        &indices);
    CnOp *store = cn_memref_build_store(
        &stores, value, cn_op_operand(op, inits.first + value_index), cn_values_of(&indices));
    cn_memref_store_set_nontemporal(store, false);
  }
  cn_erase_op(rewriter, yield);
  cn_inline_block(rewriter, cn_op_body(op), body.block, body.before, cn_values_of(&elements));
  cn_erase_op(rewriter, op);
  return true;
}

static void add_rooted(CnPatternSet *set, const CnPattern *patterns, const CnOpClass *root) {
  for (; !cn_pattern_is_end(patterns); patterns++) {
    CnPattern pattern = *patterns;
    pattern.root = root;
    cn_pattern_set_add(set, pattern);
  }
}

void cn_linalg_add_size_patterns(CnPatternSet *set) {
  add_rooted(set, cn_memref_dim_patterns, CN_MEMREF_DIM);
  add_rooted(set, cn_tensor_dim_patterns, CN_TENSOR_DIM);
}

bool cn_convert_linalg_to_loops_prepare(CnPass *pass) {
  static const CnPattern patterns[] = {
      CN_PATTERN(lower_to_loops, .root_interface = &cn_linalg_op_interface),
      CN_PATTERN(cn_affine_simplify_op, .root = CN_AFFINE_APPLY), CN_END_PATTERNS};
  CnPatternSet *set = cn_pass_make_patterns(pass);
  cn_pattern_set_add_all(set, patterns);
  cn_linalg_add_size_patterns(set);
  return true;
}

bool cn_convert_linalg_to_loops_run(CnPass *pass, CnOp *op) {
  return cn_pass_apply_local_patterns(pass, op);
}
