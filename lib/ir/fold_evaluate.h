/* Folding through an op's scalar evaluation. */
#pragma once

#include <cairn/fold.h>

/* A CnFoldHook for any op that implements EvaluateOpInterface. */
bool cn_fold_by_evaluation(CnOp *op, CnFold *fold);
