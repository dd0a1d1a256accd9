/* What other dialects and passes need to know about memref ops. */
#pragma once

#include <cairn/dialects/memref.h>
#include <cairn/mixed.h>

CN_BEGIN_DECLS

/* Makes each operand of `op` that is a cast of a ranked memref refer to that memref, but for the
 * operands that are `except`, which may be NULL. Returns whether any changed, as a fold hook does.
 */
bool cn_memref_fold_casts(CnOp *op, const CnValue *except);

/* If `value` is a cast that only forgets sizes, strides or the offset, its source; else NULL. */
CnValue *cn_memref_more_static_source(const CnValue *value);

/* The elements that `memref` always holds, if it is a constant global with an initial value;
 * otherwise NULL. There may be none of them. */
CnAttr *cn_memref_constant_global_value(const CnValue *memref);

/* Fills the empty `dropped` with a flag for each dimension of a subview's source: whether the
 * result leaves it out. */
void cn_memref_subview_dropped_dims(const CnOp *subview, CnBoolVec *dropped);

CN_END_DECLS
