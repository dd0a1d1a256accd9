/* What the expand_shape and collapse_shape ops of tensors and memrefs share.
 *
 * A reassociation, such as `[[0, 1], [2]]`, has a group of consecutive expanded dimensions for each
 * collapsed one. The ops take their source first and then any dynamic output sizes; their
 * attributes are `reassociation` and then any `static_output_shape`. */
#pragma once

#include <cairn/fold.h>
#include <cairn/pattern.h>

/* The ops of one dialect. */
typedef struct CnReshapeOps {
  const CnOpClass *expand, *collapse, *cast;
} CnReshapeOps;

/* The expanded dimensions from `first` up to `end`. */
typedef struct CnDimGroup {
  unsigned first, end;
} CnDimGroup;

/* The number of groups of a verified op, and one of them. */
unsigned cn_reshape_group_count(const CnOp *op);
CnDimGroup cn_reshape_group(const CnOp *op, unsigned index);

/* The sizes of `group` within the expanded `shape`. */
CnI64s cn_group_sizes(CnI64s shape, CnDimGroup group);

/* The reassociation whose groups end before each of `ends`. */
CnAttr *cn_reassociation_attr(CnContext *context, CnI64s ends);

/* Appends the shape that the groups of `op` collapse `expanded` to. */
void cn_collapsed_shape(const CnOp *op, CnI64s expanded, CnI64Vec *collapsed);

/* Appends the output sizes of an expand op. */
void cn_expand_output_shape(const CnOp *op, CnMixedVec *sizes);

CnValue *cn_build_expand(CnBuilder *builder, const CnReshapeOps *ops, CnType *type, CnValue *source,
                         CnAttr *reassociation, CnMixedList sizes);
CnValue *cn_build_collapse(CnBuilder *builder, const CnReshapeOps *ops, CnType *type,
                           CnValue *source, CnAttr *reassociation);

/* These check the ranks, the groups, the sizes and any output shape. Element types, layouts and
 * memory spaces are left to the caller. */
bool cn_verify_expand(CnOp *op);
bool cn_verify_collapse(CnOp *op);

/* Folds a reshape to its own type, of a constant, or that undoes a reshape of the other kind. */
bool cn_fold_reshape(CnOp *op, CnFold *fold, const CnReshapeOps *ops);

/* reshape(reshape(x)) -> one reshape or cast of x, for all four pairs of kinds. A pattern for
 * either op: `CN_PATTERN(cn_compose_reshapes, .data = &ops)`. */
bool cn_compose_reshapes(CnOp *op, CnRewriter *rewriter);
