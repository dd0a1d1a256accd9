/* What the lowerings of vector ops share. A vector of several dimensions becomes nested arrays of
 * rows, and one of rank 0 a row of one lane. */
#pragma once

#include "conversions/to_llvm/build.h"
#include "conversions/vector/expand.h"

/* The pattern for vector.print. */
bool cn_llvm_lower_vector_print(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter);

/* The patterns for the ops that access memory, and for those that only move lanes. */
void cn_llvm_add_vector_memory_patterns(CnPatternSet *set);
void cn_llvm_add_vector_move_patterns(CnPatternSet *set);

/* The converted type of the result of `op`, whose vectors can be taken apart into rows. Otherwise
 * nullptr, after declining. */
CnType *cn_llvm_rows_type(CnRewriter *rewriter, const CnOp *op);

/* The part of nested arrays at `position`, which may be empty, and the arrays with it changed. */
CnValue *cn_llvm_part(CnBuilder *builder, CnValue *whole, CnI64s position);
CnValue *cn_llvm_with_part(CnBuilder *builder, CnValue *whole, CnI64s position, CnValue *part);

/* The lane at `index` of a row, and the row with that lane changed. */
CnValue *cn_llvm_lane(CnRewriter *rewriter, CnValue *row, int64_t index);
CnValue *cn_llvm_with_lane(CnRewriter *rewriter, CnValue *row, int64_t index, CnValue *lane);
