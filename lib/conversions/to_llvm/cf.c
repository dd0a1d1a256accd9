/* Lowers branches and assertions. */
#include "conversions/to_llvm/build.h"

#include <cairn/clone.h>
#include <cairn/dialects/cf.h>

/* The llvm op, the pattern's data, has the same operands, successors and attribute names. */
static bool lower_branch(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnBlockVec, successors);
  CN_LOCAL_VEC(CnNamedAttrVec, attrs);
  for (unsigned i = 0; i < cn_op_successor_count(op); i++)
    cn_vec_push(&successors, cn_op_successor(op, i));
  CnOp *branch =
      cn_build(rewriter, (CnOpSpec){cn_class_def(rewriter->context, rewriter->pattern->data),
                                    .operands = cn_op_operands(adaptor),
                                    .successors = CN_SPAN(CnBlocks, successors)});
  cn_op_collect_attrs(op, &attrs);
  cn_op_set_named_attrs(branch, CN_SPAN(CnNamedAttrs, attrs));
  cn_erase_op(rewriter, op);
  /* The arguments have a conversion, since the operands have. */
  bool converted = true;
  CN_FOR_EACH_ITEM (successor, successors)
    converted &= cn_convert_block_signature(rewriter, *successor);
  return converted;
}

static bool lower_assert(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  if (cn_op_has_trait(cn_op_parent(op), CN_TRAIT_SINGLE_BLOCK))
    return cn_decline(rewriter, CN_NEEDS_BLOCKS);
  CnBlock *start = cn_llvm_split_before(rewriter, op);
  CnBlock *failure = cn_build_block(rewriter, cn_block_region(start), nullptr, CN_NO_TYPES);
  cn_llvm_call_external(rewriter, "puts", nullptr,
                        CN_VALUES(cn_llvm_c_string(rewriter, "assert_msg", cn_cf_assert_msg(op))));
  cn_llvm_call_external(rewriter, "abort", nullptr, CN_NO_VALUES);
  cn_llvm_build_unreachable(rewriter);
  cn_insert_at_end(rewriter, start);
  cn_llvm_build_cond_br(rewriter, cn_cf_assert_arg(adaptor), CN_NO_VALUES, CN_NO_VALUES,
                        cn_op_block(op), failure);
  cn_erase_op(rewriter, op);
  return true;
}

static const CnPattern patterns[] = {
    CN_CONVERSION(lower_assert, .root = CN_CF_ASSERT),
    CN_CONVERSION(lower_branch, .root = CN_CF_BR, .data = CN_LLVM_BR),
    CN_CONVERSION(lower_branch, .root = CN_CF_COND_BR, .data = CN_LLVM_COND_BR),
    CN_CONVERSION(lower_branch, .root = CN_CF_SWITCH, .data = CN_LLVM_SWITCH),
    CN_END_PATTERNS,
};

void cn_add_cf_to_llvm_patterns(CnPatternSet *set) {
  cn_pattern_set_add_all(set, patterns);
}
