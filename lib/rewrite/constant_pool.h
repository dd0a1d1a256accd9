/* Gathers constants, one op each, at the entry of the nearest region that might be isolated. */
#pragma once

#include <cairn/map.h>
#include <cairn/rewriter.h>

/* All zeros is empty. While it is in use, nothing else may erase or move its constants. */
typedef struct CnConstantPool {
  CnOp *root; /* Constants never leave this op. */
  CnTable constants;
  bool changed; /* Whether any constant was moved or replaced. */
} CnConstantPool;

/* Takes in a ConstantLike op: replaces it with an equal one that the pool has, or else hoists it.
 * Returns the op that stays. */
CnOp *cn_constant_pool_adopt(CnConstantPool *pool, CnRewriter *rewriter, CnOp *constant);

/* Forgets the constants and frees the storage. */
void cn_constant_pool_free(CnConstantPool *pool);
