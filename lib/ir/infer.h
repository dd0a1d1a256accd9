/* Inferring result types. */
#pragma once

#include <cairn/handles.h>

/* Appends the result types that the hook or the declaration of `op` gives. False after an error. */
CN_CHECKED bool cn_infer_result_types(CnOp *op, CnTypeVec *types);
