/* What other dialects and passes need to know about memref ops. */
#pragma once

#include <cairn/dialects/memref.h>
#include <cairn/mixed.h>

CN_BEGIN_DECLS

/* Makes each operand of `op` that is a cast of a ranked memref refer to that memref, but for the
 * operands that are `except`, which may be nullptr. Returns whether any changed, as a fold hook
 * does.
 */
bool cn_memref_fold_casts(CnOp *op, const CnValue *except);

/* If `value` is a cast that only forgets sizes, strides or the offset, its source; else nullptr. */
CnValue *cn_memref_more_static_source(const CnValue *value);

/* The elements that `memref` always holds, if it is a constant global with an initial value;
 * otherwise nullptr. There may be none of them. */
CnAttr *cn_memref_constant_global_value(const CnValue *memref);

/* Fills the empty `dropped` with a flag for each dimension of a subview's source: whether the
 * result leaves it out. */
void cn_memref_subview_dropped_dims(const CnOp *subview, CnBoolVec *dropped);

/* Whether every buffer of the type `from` surely has the layout of `to`, which has its rank. */
bool cn_memref_layout_implies(const CnType *from, const CnType *to);

/* `type` with dynamic strides and a dynamic offset; an unranked type as it is. */
CnType *cn_memref_any_layout(const CnType *type);

/* `buffer` if it has `type`, otherwise a cast of it, which must hold at run time. */
CnValue *cn_memref_cast_if_needed(CnBuilder *builder, CnValue *buffer, CnType *type);

/* A new contiguous buffer with the sizes of the ranked `buffer`, and one with its contents too. */
CnValue *cn_memref_alloc_like(CnBuilder *builder, CnValue *buffer);
CnValue *cn_memref_duplicate(CnBuilder *builder, CnValue *buffer);

/* `buffer` as `type`, by a cast if its layout implies that and otherwise by a copy. Returns
 * nullptr, having built nothing, if a copy would not have the layout either. */
CnValue *cn_memref_cast_or_copy(CnBuilder *builder, CnValue *buffer, CnType *type);

CN_END_DECLS
