/* The nodes of affine expressions, beneath simplification. */
#pragma once

#include <cairn/affine_expr.h>

/* `lhs` and `rhs` joined just as they are. */
CnAffineExpr *cn_affine_node(CnAffineKind kind, CnAffineExpr *lhs, CnAffineExpr *rhs);

/* The greatest common divisor of `a`, which is not negative, and `b`. Of 0 and the least integer it
 * is 2^62, since 2^63 does not fit. */
int64_t cn_affine_gcd(int64_t a, int64_t b);

/* Whether `expr` is of the binary `kind` with a constant on the right; if so, stores that. */
bool cn_affine_match_by_constant(const CnAffineExpr *expr, CnAffineKind kind, int64_t *constant);
