/* The canonical forms of scf.index_switch and scf.execute_region: a region that is sure to run
 * takes the place of its op. */
#include "dialects/scf/scf.h"

#include <cairn/dialects/cf.h>

/* index_switch (constant) -> the region of that case */
static bool take_known_case(CnOp *op, CnRewriter *rewriter) {
  CnAttr *value = cn_value_constant(cn_scf_index_switch_arg(op));
  if (!cn_is_attr(value, CN_ATTR_INTEGER))
    return false;
  CN_LOCAL_VEC(CnRegionSuccessorVec, taken);
  cn_scf_index_switch_region_branch.successors(op, nullptr, &value, &taken);
  cn_replace_op_with_block(rewriter, op, cn_region_entry(taken.data[0].region), CN_NO_VALUES);
  return true;
}

const CnPattern cn_scf_index_switch_patterns[] = {CN_PATTERN(take_known_case),
                                                  CN_SCF_FORWARDING_PATTERN, CN_END_PATTERNS};

/* execute_region {A; yield x} -> A; x */
static bool inline_only_block(CnOp *op, CnRewriter *rewriter) {
  CnRegion *region = cn_scf_execute_region_region(op);
  if (cn_scf_execute_region_no_inline(op) || !cn_region_has_one_block(region) ||
      !cn_scf_is_yield(cn_scf_terminator(region)))
    return false;
  cn_replace_op_with_block(rewriter, op, cn_op_body(op), CN_NO_VALUES);
  return true;
}

static void branch_instead_of_yield(CnRewriter *rewriter, CnOp *yield, CnBlock *target) {
  cn_insert_before(rewriter, yield);
  rewriter->loc = cn_op_loc(yield);
  cn_cf_build_br(rewriter, cn_op_operands(yield), target);
  cn_erase_op(rewriter, yield);
}

/* A; execute_region {blocks}; B -> A; br blocks; ^rest: B, where many blocks are allowed */
static bool inline_blocks(CnOp *op, CnRewriter *rewriter) {
  CnOp *parent = cn_op_parent(op);
  if (cn_scf_execute_region_no_inline(op) ||
      !(cn_scf_is_execute_region(parent) || cn_op_interface(parent, &cn_function_interface)) ||
      cn_op_has_trait(parent, CN_TRAIT_SINGLE_BLOCK))
    return false;
  CnRegion *region = cn_scf_execute_region_region(op);
  CnBlock *start = cn_op_block(op), *rest = cn_split_block(rewriter, start, op);
  CN_FOR_EACH_TYPE (type, cn_op_result_types(op))
    cn_block_add_argument(rest, type, cn_op_loc(op));
  cn_insert_at_end(rewriter, start);
  cn_cf_build_br(rewriter, CN_NO_VALUES, cn_op_body(op));
  CN_FOR_EACH_BLOCK (block, region)
    if (cn_scf_is_yield(cn_block_last_op(block)))
      branch_instead_of_yield(rewriter, cn_block_last_op(block), rest);
  cn_inline_region(rewriter, region, cn_block_region(rest), rest);
  cn_replace_op(rewriter, op, cn_block_arguments(rest));
  return true;
}

const CnPattern cn_scf_execute_region_patterns[] = {CN_PATTERN(inline_only_block),
                                                    CN_PATTERN(inline_blocks),
                                                    CN_SCF_FORWARDING_PATTERN, CN_END_PATTERNS};
