/* What the files of the memref dialect share. */
#pragma once

#include "dialects/common/slice.h"

#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/memref_utils.h>

/* Where the elements of a memref lie. Any number may be CN_DYNAMIC. */
typedef struct CnStridedLayout {
  CnI64Vec strides;
  int64_t offset;
} CnStridedLayout;

/* Declares an empty layout that is freed at the end of the scope. */
#define CN_LOCAL_LAYOUT(name)                                                                      \
  int64_t name##_storage[8];                                                                       \
  CN_CLEANUP(cn_raw_vec_free)                                                                      \
  CnStridedLayout name = {.strides.raw = {name##_storage, 0, 8 | CN_VEC_BORROWED}}

/* Fills the empty `layout` from a ranked memref type. False if that is not strided. */
bool cn_memref_read_layout(const CnType *type, CnStridedLayout *layout);

/* The type with the element and memory space of `like`, and an explicit strided layout. */
CnType *cn_memref_strided_type(const CnType *like, CnI64s shape, const CnStridedLayout *layout);

/* The same with the identity layout. */
CnType *cn_memref_contiguous_type(const CnType *like, CnI64s shape);

/* The type of `source` split, or joined, into `shape` by the groups of the reshape `op`. The latter
 * is nullptr if a group has gaps. */
CnType *cn_memref_expanded_type(const CnOp *op, const CnType *source, CnI64s shape);
CnType *cn_memref_collapsed_type(const CnOp *op, const CnType *source, CnI64s shape);

/* The type of `slice` of `source`, less the dimensions of size 1 that `shape` lacks; nullptr if
 * `source` is not strided. */
CnType *cn_memref_subview_type(const CnType *source, CnSlice slice, CnI64s shape);

/* The product of two sizes or strides: 0 if either is, else CN_DYNAMIC if it is not known. */
int64_t cn_memref_multiply(int64_t a, int64_t b);

/* Whether the bytes in a buffer of the ranked `type` can be counted in 63 bits, as far as its
 * static sizes show; and the check of that for `op`. */
bool cn_memref_size_fits(const CnType *type);
bool cn_memref_verify_size(CnOp *op, CnType *type);

/* Checks that `op` gives one of `sizes` for each dynamic dimension of its result. */
bool cn_memref_verify_dynamic_sizes(CnOp *op, CnValues sizes);

/* These compare the first operand of `op` with its result. */
bool cn_memref_verify_same_element(CnOp *op);
bool cn_memref_verify_same_space(CnOp *op);
bool cn_memref_verify_identity_layouts(CnOp *op);

/* Reports that the result of `op` should have the type `expected`, and returns false. */
bool cn_memref_wrong_result(CnOp *op, CnType *expected);

/* Replaces `op` with `value`, through a cast if their types differ, and returns true. */
bool cn_memref_replace_with_cast(CnRewriter *rewriter, CnOp *op, CnValue *value);

/* Replaces a realloc with a conditional allocation, which frees the old buffer if `frees`. */
void cn_memref_expand_realloc(CnRewriter *rewriter, CnOp *op, bool frees);

/* Whether `memref.cast` can turn `from` into `to`. */
bool cn_memref_can_cast(const CnType *from, const CnType *to);

/* The type of the first operand. */
static inline CnType *cn_memref_source_type(const CnOp *op) {
  return cn_value_type(cn_op_operand(op, 0));
}

/* The op that defines the first operand, or nullptr if that is none or `op` itself. */
static inline CnOp *cn_memref_source_op(const CnOp *op) {
  CnOp *source = cn_value_defining_op(cn_op_operand(op, 0));
  return source == op ? nullptr : source;
}

/* Makes `source` the first operand of `op`. Returns whether it was not, as a fold hook does. */
bool cn_memref_fold_source(CnOp *op, CnValue *source);
