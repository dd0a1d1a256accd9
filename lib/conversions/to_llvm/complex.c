/* Lowers complex numbers to structs of two floats, with their basic arithmetic. */
#include "conversions/to_llvm/elementwise.h"

#include <cairn/dialects/complex.h>

enum { REAL, IMAGINARY };

typedef struct Parts {
  CnValue *re, *im;
} Parts;

/* Builds float ops with the fast-math flags of `op`, or with none for nullptr. */
typedef struct Calculator {
  CnBuilder *builder;
  const CnOp *op;
} Calculator;

static CnValue *compute(Calculator c, const CnOpClass *op_class, CnValue *lhs, CnValue *rhs) {
  return cn_llvm_apply_float(c.builder, c.op, op_class, CN_VALUES(lhs, rhs));
}

/* a * b + x * y, or with CN_LLVM_FSUB the difference. */
static CnValue *combine_products(Calculator c, const CnOpClass *op_class, CnValue *a, CnValue *b,
                                 CnValue *x, CnValue *y) {
  CnValue *first = compute(c, CN_LLVM_FMUL, a, b);
  return compute(c, op_class, first, compute(c, CN_LLVM_FMUL, x, y));
}

static CnValue *squared_norm(Calculator c, Parts z) {
  return combine_products(c, CN_LLVM_FADD, z.re, z.re, z.im, z.im);
}

static Parts operand_parts(CnBuilder *builder, const CnLlvmStep *step, unsigned index) {
  CnValue *number = cn_value_at(step->operands, index);
  CnValue *re = cn_llvm_get(builder, number, REAL);
  return (Parts){re, cn_llvm_get(builder, number, IMAGINARY)};
}

static Parts by_parts(Calculator c, const CnOpClass *op_class, Parts x, Parts y) {
  CnValue *re = compute(c, op_class, x.re, y.re);
  return (Parts){re, compute(c, op_class, x.im, y.im)};
}

static Parts multiply(Calculator c, Parts x, Parts y) {
  CnValue *re = combine_products(c, CN_LLVM_FSUB, y.re, x.re, y.im, x.im);
  return (Parts){re, combine_products(c, CN_LLVM_FADD, x.im, y.re, x.re, y.im)};
}

/* x * conj(y) / denominator */
static Parts conjugate_quotient(Calculator c, Parts x, Parts y, CnValue *denominator) {
  CnValue *re = combine_products(c, CN_LLVM_FADD, x.re, y.re, x.im, y.im);
  CnValue *im = combine_products(c, CN_LLVM_FSUB, x.im, y.re, x.re, y.im);
  return by_parts(c, CN_LLVM_FDIV, (Parts){re, im}, (Parts){denominator, denominator});
}

/* The part of `z` that is further from zero. */
static CnValue *larger_part(CnBuilder *builder, Parts z) {
  CnValue *re_size = cn_llvm_intr_fabs(builder, z.re);
  CnValue *is_steep =
      cn_llvm_fcmp(builder, CN_LLVM_F_CMP_PREDICATE_OLT, re_size, cn_llvm_intr_fabs(builder, z.im));
  return cn_llvm_select(builder, is_steep, z.im, z.re);
}

/* Smith's method: extends the fraction with `y` over its larger part, so that nothing is squared.
 */
static Parts divide_scaled(Calculator c, Parts x, Parts y) {
  CnValue *larger = larger_part(c.builder, y);
  Parts unit = by_parts(c, CN_LLVM_FDIV, y, (Parts){larger, larger});
  return conjugate_quotient(c, x, unit,
                            combine_products(c, CN_LLVM_FADD, y.re, unit.re, y.im, unit.im));
}

static Parts evaluate(Calculator c, const CnLlvmRow *row, Parts x, Parts y) {
  if (row->from == CN_COMPLEX_MUL)
    return multiply(c, x, y);
  if (row->from != CN_COMPLEX_DIV)
    return by_parts(c, row->to, x, y);
  return cn_llvm_options(c.builder)->plain_complex_division
             ? conjugate_quotient(c, x, y, squared_norm(c, y))
             : divide_scaled(c, x, y);
}

static CnValue *binary(CnBuilder *builder, CnLlvmStep *step) {
  Parts x = operand_parts(builder, step, 0);
  Parts y = operand_parts(builder, step, 1);
  CnValue *number = cn_llvm_mlir_poison(builder, step->type);
  Parts result = evaluate((Calculator){builder, step->op}, step->row, x, y);
  return cn_llvm_set(builder, cn_llvm_set(builder, number, REAL, result.re), IMAGINARY, result.im);
}

/* Scales by the larger part, so that the squares neither overflow nor vanish. Where that gives a
 * NaN, the plain formula is right: a part is not finite, or both are zero. */
static CnValue *magnitude(CnBuilder *builder, CnLlvmStep *step) {
  Calculator c = {builder, step->op};
  Parts z = operand_parts(builder, step, 0);
  CnValue *plain = cn_llvm_intr_sqrt(builder, squared_norm(c, z));
  if (cn_llvm_may_approximate(step->op))
    return plain;
  Calculator strict = {builder, nullptr};
  CnValue *scale = cn_llvm_intr_fabs(builder, larger_part(builder, z));
  Parts unit = by_parts(strict, CN_LLVM_FDIV, z, (Parts){scale, scale});
  CnValue *scaled =
      cn_llvm_fmul(builder, scale, cn_llvm_intr_sqrt(builder, squared_norm(strict, unit)));
  return cn_llvm_select(builder, cn_llvm_fcmp(builder, CN_LLVM_F_CMP_PREDICATE_UNO, scaled, scaled),
                        plain, scaled);
}

static CnValue *create(CnBuilder *builder, CnLlvmStep *step) {
  return cn_llvm_make_struct(builder, step->type, step->operands);
}

static CnValue *part(CnBuilder *builder, CnLlvmStep *step) {
  return cn_llvm_get(builder, cn_value_at(step->operands, 0), step->row->parameter);
}

static const CnLlvmRow rows[] = {
    {CN_COMPLEX_ABS, nullptr, magnitude},
    {CN_COMPLEX_ADD, CN_LLVM_FADD, binary},
    {CN_COMPLEX_CREATE, nullptr, create, .moves_bits = true},
    {CN_COMPLEX_DIV, nullptr, binary},
    {CN_COMPLEX_IM, nullptr, part, IMAGINARY, .moves_bits = true},
    {CN_COMPLEX_MUL, nullptr, binary},
    {CN_COMPLEX_RE, nullptr, part, REAL, .moves_bits = true},
    {CN_COMPLEX_SUB, CN_LLVM_FSUB, binary},
};

void cn_add_complex_to_llvm_patterns(CnPatternSet *set) {
  cn_pattern_set_add(set,
                     (CnPattern)CN_CONVERSION(cn_llvm_lower_constant, .root = CN_COMPLEX_CONSTANT));
  cn_llvm_add_rows(set, rows, CN_COUNT_OF(rows));
}
