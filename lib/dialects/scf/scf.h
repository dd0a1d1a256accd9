/* What the files of the dialect share. */
#pragma once

#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/scf_utils.h>

/* The operand groups of scf.parallel and scf.forall. In the latter, the first three also number the
 * slots of their static parts. */
enum { LOWERS, UPPERS, STEPS, INITS, GROUP_COUNT };

/* Simplifies the values that an op passes between its regions and to its results. */
CnRewriteHook cn_scf_simplify_forwarding;

#define CN_SCF_FORWARDING_PATTERN {"simplify_forwarding", cn_scf_simplify_forwarding}

/* Builds an op like `op` but with results of `types`, and gives it the blocks of `op`. */
CnOp *cn_scf_rebuild(CnRewriter *rewriter, CnOp *op, CnTypes types);

/* Replaces `op` with one that lacks the unused results whose flag in `erase` is set. */
CnOp *cn_scf_erase_results(CnRewriter *rewriter, CnOp *op, const bool *erase);

/* Whether the single-block `region` has nothing but a terminator, or no block at all. */
bool cn_scf_does_nothing(const CnRegion *region);

/* Whether one dimension of a loop is known to run a number of times that fits; if so, stores it. */
bool cn_scf_trip_count(const CnLoopRange *range, bool is_unsigned, uint64_t *count);

/* Changes the type of a tensor that a loop carries. Its users get a cast back to the type that it
 * had, which is returned. Moves the insertion point. */
CnValue *cn_scf_sharpen_argument(CnRewriter *rewriter, CnValue *argument, CnType *type);
