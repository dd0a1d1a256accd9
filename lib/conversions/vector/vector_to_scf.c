/* --convert-vector-to-scf: lowers transfers, and the gathers and scatters that LLVM cannot do. */
#include "conversions/vector/expand.h"

#include <cairn/lowerings.h>
#include <cairn/passes/lowering.h>

/* nullptr for an op that stays. */
static CnExpansion *expansion_of(const CnOp *op) {
  if (cn_vector_is_mask(op))
    op = cn_vector_masked_op(op);
  if (!op)
    return nullptr;
  if (cn_vector_is_transfer_read(op) || cn_vector_is_transfer_write(op))
    return cn_expand_transfer;
  bool is_indexed = cn_vector_is_gather(op) || cn_vector_is_scatter(op);
  return is_indexed && !cn_holds_rows(cn_value_type(cn_op_operand(op, 0)))
             ? cn_expand_indexed_access
             : nullptr;
}

static bool stays(CnOp *op, void *data) {
  return !expansion_of(op);
}

static bool lower_access(CnOp *op, CnRewriter *rewriter) {
  return !stays(op, nullptr) && cn_apply_expansion(rewriter, op, expansion_of(op));
}

static const CnPattern patterns[] = {
    CN_PATTERN(lower_access, .root = CN_VECTOR_GATHER),
    CN_PATTERN(lower_access, .root = CN_VECTOR_MASK),
    CN_PATTERN(lower_access, .root = CN_VECTOR_SCATTER),
    CN_PATTERN(lower_access, .root = CN_VECTOR_TRANSFER_READ),
    CN_PATTERN(lower_access, .root = CN_VECTOR_TRANSFER_WRITE),
    CN_END_PATTERNS,
};

void cn_add_vector_to_scf_patterns(CnPatternSet *set) {
  cn_pattern_set_add_all(set, patterns);
}

bool cn_convert_vector_to_scf_run(CnPass *pass, CnOp *op) {
  CN_LOCAL_CONVERSION(conversion, cn_pass_context(pass), nullptr);
  cn_target_set_default(conversion.target, CN_LEGAL);
  cn_target_set_dialect(conversion.target, &cn_vector_dialect, CN_LEGAL_IF(stays, nullptr));
  cn_add_vector_to_scf_patterns(conversion.patterns);
  conversion.listener = cn_pass_rewriter(pass)->listener;
  conversion.split_isolated = conversion.no_folding = true;
  return cn_convert(op, &conversion);
}
