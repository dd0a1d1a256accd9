/* What the lowerings of vector ops share. */
#pragma once

#include "conversions/to_llvm/build.h"

/* The pattern for vector.print. */
bool cn_llvm_lower_vector_print(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter);
