/* Turning what a fold gave into values. */
#pragma once

#include <cairn/fold.h>

/* Appends a value for each of `results`, building the constants before `op`. If its dialect cannot
 * build one, changes nothing and returns false. */
CN_CHECKED bool cn_materialize_fold(CnRewriter *rewriter, CnOp *op, const CnMixedVec *results,
                                    CnValueVec *values);
