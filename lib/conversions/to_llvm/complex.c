/* Lowers complex numbers to structs of two floats, with their basic arithmetic. */
#include "conversions/to_llvm/elementwise.h"

#include <cairn/dialects/complex.h>

enum { REAL, IMAGINARY };

typedef struct Parts {
  CnValue *re, *im;
} Parts;

/* Builds float ops with the fast-math flags of `op`. */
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

/* Smith's method: extends the fraction with `y` over its larger part, so that nothing is squared.
 */
static Parts divide_scaled(Calculator c, Parts x, Parts y) {
  CnValue *re_size = cn_llvm_intr_fabs(c.builder, y.re);
  CnValue *is_steep = cn_llvm_fcmp(c.builder, CN_LLVM_F_CMP_PREDICATE_OLT, re_size,
                                   cn_llvm_intr_fabs(c.builder, y.im));
  CnValue *larger = cn_llvm_select(c.builder, is_steep, y.im, y.re);
  Parts unit = by_parts(c, CN_LLVM_FDIV, y, (Parts){larger, larger});
  return conjugate_quotient(c, x, unit,
                            combine_products(c, CN_LLVM_FADD, y.re, unit.re, y.im, unit.im));
}

static Parts evaluate(Calculator c, const CnLlvmRow *row, Parts x, Parts y) {
  if (row->from == CN_COMPLEX_MUL)
    return multiply(c, x, y);
  if (row->from != CN_COMPLEX_DIV)
    return by_parts(c, row->to, x, y);
  return cn_llvm_options(c.builder)->scaled_complex_division
             ? divide_scaled(c, x, y)
             : conjugate_quotient(c, x, y, squared_norm(c, y));
}

static CnValue *binary(CnBuilder *builder, CnLlvmStep *step) {
  Parts x = operand_parts(builder, step, 0);
  Parts y = operand_parts(builder, step, 1);
  CnValue *number = cn_llvm_mlir_poison(builder, step->type);
  Parts result = evaluate((Calculator){builder, step->op}, step->row, x, y);
  return cn_llvm_set(builder, cn_llvm_set(builder, number, REAL, result.re), IMAGINARY, result.im);
}

static CnValue *magnitude(CnBuilder *builder, CnLlvmStep *step) {
  return cn_llvm_intr_sqrt(
      builder, squared_norm((Calculator){builder, step->op}, operand_parts(builder, step, 0)));
}

static CnValue *create(CnBuilder *builder, CnLlvmStep *step) {
  return cn_llvm_make_struct(builder, step->type, step->operands);
}

static CnValue *part(CnBuilder *builder, CnLlvmStep *step) {
  return cn_llvm_get(builder, cn_value_at(step->operands, 0), step->row->parameter);
}

static const CnLlvmRow rows[] = {
    {CN_COMPLEX_ABS, NULL, magnitude},
    {CN_COMPLEX_ADD, CN_LLVM_FADD, binary},
    {CN_COMPLEX_CREATE, NULL, create, .moves_bits = true},
    {CN_COMPLEX_DIV, NULL, binary},
    {CN_COMPLEX_IM, NULL, part, IMAGINARY, .moves_bits = true},
    {CN_COMPLEX_MUL, NULL, binary},
    {CN_COMPLEX_RE, NULL, part, REAL, .moves_bits = true},
    {CN_COMPLEX_SUB, CN_LLVM_FSUB, binary},
};

void cn_add_complex_to_llvm_patterns(CnPatternSet *set) {
  cn_pattern_set_add(set,
                     (CnPattern)CN_CONVERSION(cn_llvm_lower_constant, .root = CN_COMPLEX_CONSTANT));
  cn_llvm_add_rows(set, rows, CN_COUNT_OF(rows));
}
