/* The nodes of affine expressions, beneath simplification. */
#pragma once

#include <cairn/affine_expr.h>

/* `lhs` and `rhs` joined just as they are. */
CnAffineExpr *cn_affine_node(CnAffineKind kind, CnAffineExpr *lhs, CnAffineExpr *rhs);

/* Whether `expr` is of the binary `kind` with a constant on the right; if so, stores that. */
bool cn_affine_match_by_constant(const CnAffineExpr *expr, CnAffineKind kind, int64_t *constant);
