/* Float arithmetic written as nested calls.
 *
 * C leaves the order of arguments open, so a formula's ops start out detached. They are inserted
 * later, operands first, which gives the same order with any compiler. */
#pragma once

#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/complex.h>
#include <cairn/dialects/math.h>

typedef struct CnFormula {
  CnBuilder builder; /* With no insertion point. */
  CnType *real;      /* The float type that it computes in. */
  CnAttr *fast_math; /* For every op that takes such flags. */
  CnOpVec ops;
} CnFormula;

typedef struct CnComplexTerm {
  CnValue *re, *im;
} CnComplexTerm;

/* Records a new op of the formula and returns its value. */
CnValue *cn_formula_add(CnFormula *formula, CnValue *value);

/* The value of an op such as `arith_addf` within the formula. */
#define CN_TERM(formula, op, ...) cn_formula_add(formula, cn_##op(&(formula)->builder, __VA_ARGS__))

/* Inserts the ops that `result` needs, and frees the others and the formula. */
void cn_formula_finish(CnFormula *formula, CnBuilder *builder, CnValue *result);

/* What a complex op with a complex result computes; `w` is its second operand, if any. */
CnComplexTerm cn_complex_formula(CnFormula *f, CnComplexOp kind, CnComplexTerm z, CnComplexTerm w);

/* z / w by the schoolbook rule, which overflows where the square of `w` does. */
CnComplexTerm cn_complex_plain_quotient(CnFormula *f, CnComplexTerm z, CnComplexTerm w);

/* The magnitude of `z`. */
CnValue *cn_complex_magnitude(CnFormula *f, CnComplexTerm z);
