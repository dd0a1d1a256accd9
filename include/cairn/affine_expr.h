/* Affine expressions over dimensions and symbols. Like types they are uniqued and immutable.
 *
 * Constructors simplify as MLIR's do, and leave alone whatever would overflow. Functions here
 * recurse as deep as an expression is, so code that builds them from input keeps cn_affine_depth
 * within CN_MAX_NESTING_DEPTH. */
#pragma once

#include <cairn/handles.h>

CN_BEGIN_DECLS

typedef struct CnAffineExpr CnAffineExpr;
typedef CN_VEC(CnAffineExpr *) CnAffineExprVec;

typedef struct CnAffineExprs {
  CnAffineExpr *const *data;
  size_t size;
} CnAffineExprs;

#define CN_NO_AFFINE_EXPRS ((CnAffineExprs){})

/* The span of the listed expressions, valid to the end of the scope. */
#define CN_AFFINE_EXPRS(...)                                                                       \
  ((CnAffineExprs){(CnAffineExpr *const[]){__VA_ARGS__},                                           \
                   CN_COUNT_OF(((CnAffineExpr *const[]){__VA_ARGS__}))})

typedef enum CnAffineKind {
  CN_AFFINE_ADD,
  CN_AFFINE_MUL,
  CN_AFFINE_MOD,
  CN_AFFINE_FLOOR_DIV,
  CN_AFFINE_CEIL_DIV,
  CN_AFFINE_CONSTANT,
  CN_AFFINE_DIM,
  CN_AFFINE_SYMBOL,
} CnAffineKind;

/* Construction */

CnAffineExpr *cn_affine_constant(CnContext *context, int64_t value);
CnAffineExpr *cn_affine_dim(CnContext *context, unsigned position);
CnAffineExpr *cn_affine_symbol(CnContext *context, unsigned position);

/* `lhs` and `rhs` joined by one of the five binary kinds. */
CnAffineExpr *cn_affine_binary(CnAffineKind kind, CnAffineExpr *lhs, CnAffineExpr *rhs);
CnAffineExpr *cn_affine_add(CnAffineExpr *lhs, CnAffineExpr *rhs);
CnAffineExpr *cn_affine_mul(CnAffineExpr *lhs, CnAffineExpr *rhs);
CnAffineExpr *cn_affine_mod(CnAffineExpr *lhs, CnAffineExpr *rhs);
CnAffineExpr *cn_affine_floor_div(CnAffineExpr *lhs, CnAffineExpr *rhs);
CnAffineExpr *cn_affine_ceil_div(CnAffineExpr *lhs, CnAffineExpr *rhs);

/* `expr * -1` and `lhs + rhs * -1`. */
CnAffineExpr *cn_affine_neg(CnAffineExpr *expr);
CnAffineExpr *cn_affine_sub(CnAffineExpr *lhs, CnAffineExpr *rhs);

/* The same with a constant on the right. */
CnAffineExpr *cn_affine_add_int(CnAffineExpr *lhs, int64_t rhs);
CnAffineExpr *cn_affine_mul_int(CnAffineExpr *lhs, int64_t rhs);
CnAffineExpr *cn_affine_mod_int(CnAffineExpr *lhs, int64_t rhs);
CnAffineExpr *cn_affine_floor_div_int(CnAffineExpr *lhs, int64_t rhs);
CnAffineExpr *cn_affine_ceil_div_int(CnAffineExpr *lhs, int64_t rhs);

/* Queries */

CnAffineKind cn_affine_kind(const CnAffineExpr *expr);
CnContext *cn_affine_context(const CnAffineExpr *expr);
bool cn_affine_is_binary(const CnAffineExpr *expr);

/* The operands of a binary expression, the value of a constant, the position of the rest. */
CnAffineExpr *cn_affine_lhs(const CnAffineExpr *expr);
CnAffineExpr *cn_affine_rhs(const CnAffineExpr *expr);
int64_t cn_affine_value(const CnAffineExpr *expr);
unsigned cn_affine_position(const CnAffineExpr *expr);

/* Whether `expr` is a constant; if so, stores it unless `value` is nullptr. */
bool cn_affine_match_constant(const CnAffineExpr *expr, int64_t *value);

/* Whether `expr` is the constant `value`. */
bool cn_affine_is_value(const CnAffineExpr *expr, int64_t value);

/* The height of the tree, 1 for a leaf, and its number of nodes. Both saturate. */
unsigned cn_affine_depth(const CnAffineExpr *expr);
uint32_t cn_affine_expanded_size(const CnAffineExpr *expr);

/* Whether `expr` has no dimension in it. */
bool cn_affine_is_symbolic(const CnAffineExpr *expr);

/* Whether `expr` multiplies and divides by constants only; otherwise it is semi-affine. */
bool cn_affine_is_pure(const CnAffineExpr *expr);

/* The greatest number known to divide `expr`; 0 for the constant 0. */
int64_t cn_affine_largest_divisor(const CnAffineExpr *expr);
bool cn_affine_is_multiple_of(const CnAffineExpr *expr, int64_t factor);

bool cn_affine_uses_dim(const CnAffineExpr *expr, unsigned position);
bool cn_affine_uses_symbol(const CnAffineExpr *expr, unsigned position);

/* Sets the flag of each dimension and symbol in `expr`. Either array may be nullptr. */
void cn_affine_mark_used(const CnAffineExpr *expr, bool *dims, bool *symbols);

/* Calls `visit` on each node, operands first. */
void cn_affine_walk(CnAffineExpr *expr, void (*visit)(CnAffineExpr *expr, void *data), void *data);

/* Replacement */

/* Replaces dimension i by `dims[i]` and symbol i by `symbols[i]`, where there is a non-null one. */
CnAffineExpr *cn_affine_substitute(CnAffineExpr *expr, CnAffineExprs dims, CnAffineExprs symbols);

/* Replaces each occurrence of `from[i]`, outermost first, by `to[i]`. */
CnAffineExpr *cn_affine_replace(CnAffineExpr *expr, CnAffineExprs from, CnAffineExprs to);

/* Adds `shift` to the position of each dimension, or symbol, from `first` on. */
CnAffineExpr *cn_affine_shift_dims(CnAffineExpr *expr, unsigned first, int shift);
CnAffineExpr *cn_affine_shift_symbols(CnAffineExpr *expr, unsigned first, int shift);

/* Evaluation */

typedef enum CnAffineStatus {
  CN_AFFINE_OK,
  CN_AFFINE_UNKNOWN,  /* It needs an input that is not known. */
  CN_AFFINE_OVERFLOW, /* A step does not fit in 64 bits. */
  CN_AFFINE_POISON,   /* It divides by zero, or has a modulus below one. */
} CnAffineStatus;

/* Values for `dim_count` dimensions and then the symbols. */
typedef struct CnAffineInputs {
  unsigned dim_count;
  const int64_t *values;
  const bool *known; /* A flag per value, or nullptr if all are known. */
} CnAffineInputs;

/* Stores the result of one binary operation. */
CnAffineStatus cn_affine_compute(CnAffineKind kind, int64_t lhs, int64_t rhs, int64_t *result);

/* The greatest common divisor of `a`, which is not negative, and `b`. Of 0 and the least integer it
 * is 2^62, since 2^63 does not fit. */
int64_t cn_affine_gcd(int64_t a, int64_t b);

/* Stores the value of `expr`. */
CnAffineStatus cn_affine_evaluate(const CnAffineExpr *expr, CnAffineInputs inputs, int64_t *result);

/* Flat form */

/* Appends the coefficients of `expr` as a sum over the dimensions, the symbols, the locals and 1.
 * Locals are the terms that are not linear; new ones are appended to `locals`, which several calls
 * may share. False if a divisor is not positive, on overflow, or for more than 1,024 inputs. */
CN_CHECKED bool cn_affine_flatten(CnAffineExpr *expr, unsigned dim_count, unsigned symbol_count,
                                  CnAffineExprVec *locals, CnI64Vec *coefficients);

/* The expression with these coefficients. */
CnAffineExpr *cn_affine_from_flat(CnContext *context, CnI64s coefficients, unsigned dim_count,
                                  unsigned symbol_count, CnAffineExprs locals);

/* `expr` with like terms gathered and common factors cancelled, by way of its flat form. */
CnAffineExpr *cn_affine_simplify(CnAffineExpr *expr, unsigned dim_count, unsigned symbol_count);

CN_END_DECLS
