/* Writing vector ops with simpler ones, which --convert-vector-to-scf and the lowering to llvm
 * share. */
#pragma once

#include "dialects/vector/lanes.h"

#include <cairn/conversion.h>
#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/vector_utils.h>
#include <cairn/ir.h>

/* Reasons for declining. */
#define CN_LOWERED_WITH_MASK "it is lowered with the vector.mask that holds it"
#define CN_NEEDS_LOOPS "it needs loops, which --convert-vector-to-scf makes"

/* Whether the vectors that `op` takes and gives can be taken apart into rows, or into lanes. If
 * not, declines. */
bool cn_can_unroll_rows(CnRewriter *rewriter, const CnOp *op);
bool cn_can_unroll_lanes(CnRewriter *rewriter, const CnOp *op);

/* Building. Each of these builds nothing where it would change nothing. */

/* The part of `whole` at `position`, and `whole` with that part changed. */
CnValue *cn_vector_part(CnBuilder *builder, CnValue *whole, CnI64s position);
CnValue *cn_vector_with_part(CnBuilder *builder, CnValue *whole, CnI64s position, CnValue *part);

/* `value` broadcast to `type`. */
CnValue *cn_vector_spread(CnBuilder *builder, CnType *type, CnValue *value);

/* The vector whose dimension `i` is dimension `order[i]` of `vector`. */
CnValue *cn_vector_reorder(CnBuilder *builder, CnValue *vector, CnI64s order);

/* The vector of `type` whose dimension `places[i]` is dimension `i` of `value`, a vector or a
 * scalar, and which repeats along the others. */
CnValue *cn_vector_place(CnBuilder *builder, CnType *type, CnValue *value, CnI64s places);

/* The conjunction of two masks or flags, where nullptr stands for true. */
CnValue *cn_vector_both(CnBuilder *builder, CnValue *a, CnValue *b);

/* Expansions */

/* Builds what `op` computes where `mask`, which may be nullptr, is set, and appends the results.
 * Returns false after declining. */
typedef bool CnExpansion(CnRewriter *rewriter, CnOp *op, CnValue *mask, CnValueVec *results);

CnExpansion cn_expand_contract, cn_expand_multi_reduction, cn_expand_outerproduct;
CnExpansion cn_expand_masked_reduction, cn_expand_scan;

/* A transfer as loads and stores of rows. Declines one that needs a loop over lanes. */
CnExpansion cn_expand_contiguous_transfer;

/* Any transfer, and a gather or a scatter as a loop over lanes. */
CnExpansion cn_expand_transfer, cn_expand_indexed_access;

/* `mask`, whose dimensions are in the order of the base, in the shape of what `read` gives. */
CnValue *cn_mask_of_read_lanes(CnBuilder *builder, const CnOp *read, CnValue *mask);

/* Replaces `op`, or the op within if that is a vector.mask, by way of `expansion`. */
bool cn_apply_expansion(CnRewriter *rewriter, CnOp *op, CnExpansion *expansion);

/* Adds the patterns that leave only what LLVM has instructions for, and no loop. */
void cn_add_vector_expansions(CnPatternSet *set);
