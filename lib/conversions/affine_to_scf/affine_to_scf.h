/* What the files of the lower-affine pass share. */
#pragma once

#include <cairn/conversion.h>
#include <cairn/dialects/affine_utils.h>
#include <cairn/dialects/arith_utils.h>

/* Whether every result of a map or a set can be computed; if not, declines. */
bool cn_affine_can_expand(CnRewriter *rewriter, const CnAttr *map);

/* Builds the arith ops for the result at `index`. */
CnValue *cn_affine_expand_result(CnBuilder *builder, CnAppliedMap applied, unsigned index);

/* Appends the same for each result. */
void cn_affine_expand_map(CnBuilder *builder, CnAppliedMap applied, CnValueVec *results);

/* Builds all results, of which there is at least one, and joins them with the op `kind`. */
CnValue *cn_affine_expand_extremum(CnBuilder *builder, CnAppliedMap applied, CnArithOp kind);

/* For the ops that compute indices. */
extern const CnPattern cn_affine_index_lowerings[];
