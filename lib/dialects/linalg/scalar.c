/* The bodies of named ops: arithmetic on scalars of any numeric type. A nullptr operand gives
 * nullptr. */
#include "dialects/linalg/linalg.h"

#include <cairn/dialects/complex.h>
#include <cairn/dialects/math.h>

#define KIND(name) CN_LINALG_ELEMENTWISE_KIND_##name

/* The op that computes a function on each kind of number, or nullptr. */
typedef struct Variants {
  const CnOpClass *on_float, *on_integer, *on_bool, *on_complex;
} Variants;

static const Variants *variants_of(CnLinalgElementwiseKind kind) {
  static const Variants table[] = {
      [KIND(EXP)] = {CN_MATH_EXP},
      [KIND(LOG)] = {CN_MATH_LOG},
      [KIND(ABS)] = {CN_MATH_ABSF},
      [KIND(CEIL)] = {CN_MATH_CEIL},
      [KIND(FLOOR)] = {CN_MATH_FLOOR},
      [KIND(NEGF)] = {CN_ARITH_NEGF},
      [KIND(RECIPROCAL)] = {CN_ARITH_DIVF},
      [KIND(ROUND)] = {CN_MATH_ROUND},
      [KIND(SQRT)] = {CN_MATH_SQRT},
      [KIND(RSQRT)] = {CN_MATH_RSQRT},
      [KIND(SQUARE)] = {CN_ARITH_MULF},
      [KIND(TANH)] = {CN_MATH_TANH},
      [KIND(ERF)] = {CN_MATH_ERF},
      [KIND(ADD)] = {CN_ARITH_ADDF, CN_ARITH_ADDI, CN_ARITH_ORI, CN_COMPLEX_ADD},
      [KIND(SUB)] = {CN_ARITH_SUBF, CN_ARITH_SUBI, nullptr, CN_COMPLEX_SUB},
      [KIND(MUL)] = {CN_ARITH_MULF, CN_ARITH_MULI, CN_ARITH_ANDI, CN_COMPLEX_MUL},
      [KIND(DIV)] = {CN_ARITH_DIVF, CN_ARITH_DIVSI, nullptr, CN_COMPLEX_DIV},
      [KIND(DIV_UNSIGNED)] = {nullptr, CN_ARITH_DIVUI},
      [KIND(MAX_SIGNED)] = {CN_ARITH_MAXIMUMF, CN_ARITH_MAXSI, CN_ARITH_MAXSI},
      [KIND(MIN_SIGNED)] = {CN_ARITH_MINIMUMF, CN_ARITH_MINSI, CN_ARITH_MINSI},
      [KIND(MAX_UNSIGNED)] = {nullptr, CN_ARITH_MAXUI},
      [KIND(MIN_UNSIGNED)] = {nullptr, CN_ARITH_MINUI},
      [KIND(POWF)] = {CN_MATH_POWF}};
  return &table[kind];
}

unsigned cn_linalg_arity(CnLinalgElementwiseKind kind) {
  return kind < KIND(ADD) ? 1 : kind < KIND(SELECT) ? 2 : 3;
}

static const CnOpClass *variant_for(CnLinalgElementwiseKind kind, const CnType *type) {
  const Variants *variants = variants_of(kind);
  if (cn_is_integer(type))
    return cn_type_width(type) == 1 ? variants->on_bool : variants->on_integer;
  return cn_is_float(type)     ? variants->on_float
         : cn_is_complex(type) ? variants->on_complex
                               : nullptr;
}

CnValue *cn_linalg_compute(CnBuilder *builder, CnLinalgElementwiseKind kind, CnValues operands) {
  if (cn_values_find(operands, nullptr) >= 0)
    return nullptr;
  CnValue *first = cn_value_at(operands, 0), *last = cn_value_at(operands, operands.size - 1);
  CnType *type = cn_value_type(last);
  const CnOpClass *op_class = kind == KIND(SELECT) ? CN_ARITH_SELECT : variant_for(kind, type);
  if (!op_class || (operands.size == 2 && cn_value_type(first) != type))
    return nullptr;
  CnValue *pair[] = {kind == KIND(RECIPROCAL) ? cn_arith_number(builder, type, 1) : first, last};
  bool takes_pair = kind == KIND(RECIPROCAL) || kind == KIND(SQUARE);
  return cn_op_value(
      cn_build(builder, (CnOpSpec){.def = cn_class_def(builder->context, op_class),
                                   .operands = takes_pair ? cn_values(pair, 2) : operands,
                                   .result_types = CN_TYPES(type)}));
}

static CnValue *to_integer(CnBuilder *builder, CnValue *value, CnType *type, bool is_unsigned) {
  CnType *from = cn_value_type(value);
  if (cn_is_float(from))
    return (is_unsigned ? cn_arith_fptoui : cn_arith_fptosi)(builder, type, value);
  if (cn_is_index(from))
    return cn_arith_index_cast(builder, type, value);
  if (!cn_is_integer(from) || cn_type_width(from) == cn_type_width(type))
    return nullptr;
  if (cn_type_width(from) > cn_type_width(type))
    return cn_arith_trunci(builder, type, value);
  return (is_unsigned ? cn_arith_extui : cn_arith_extsi)(builder, type, value);
}

static CnValue *to_float(CnBuilder *builder, CnValue *value, CnType *type, bool is_unsigned) {
  CnType *from = cn_value_type(value);
  if (cn_is_integer(from))
    return (is_unsigned ? cn_arith_uitofp : cn_arith_sitofp)(builder, type, value);
  if (!cn_is_float(from) || cn_type_width(from) == cn_type_width(type))
    return nullptr;
  return (cn_type_width(from) > cn_type_width(type) ? cn_arith_truncf : cn_arith_extf)(builder,
                                                                                       type, value);
}

static CnValue *to_complex(CnBuilder *builder, CnValue *value, CnType *type, bool is_unsigned) {
  CnType *part = cn_complex_type_element(type);
  bool is_complex = cn_is_complex(cn_value_type(value));
  if (!cn_is_float(part))
    return nullptr;
  CnValue *re = is_complex ? cn_complex_re(builder, value) : value;
  CnValue *im = is_complex ? cn_complex_im(builder, value) : nullptr;
  re = cn_linalg_convert(builder, re, part, is_unsigned);
  im = im ? cn_linalg_convert(builder, im, part, is_unsigned) : cn_arith_number(builder, part, 0);
  return re && im ? cn_complex_create(builder, type, re, im) : nullptr;
}

CnValue *cn_linalg_convert(CnBuilder *builder, CnValue *value, CnType *type, bool is_unsigned) {
  if (!value || cn_value_type(value) == type)
    return value;
  if (cn_is_integer(type))
    return to_integer(builder, value, type, is_unsigned);
  if (cn_is_float(type))
    return to_float(builder, value, type, is_unsigned);
  return cn_is_complex(type) ? to_complex(builder, value, type, is_unsigned) : nullptr;
}

/* Bodies */

static CnValue *binary(CnBuilder *builder, CnLinalgElementwiseKind kind, CnValue *a, CnValue *b) {
  return cn_linalg_compute(builder, kind, CN_VALUES(a, b));
}

static CnValue *output_of(CnNamedBody body) {
  return cn_value_at(body.arguments, body.arguments.size - 1);
}

/* An input in the type of the output. */
static CnValue *converted(CnBuilder *builder, CnNamedBody body, unsigned input) {
  return cn_linalg_convert(builder, cn_value_at(body.arguments, input),
                           cn_value_type(output_of(body)), body.is_unsigned);
}

CnValue *cn_linalg_apply_body(CnBuilder *builder, CnNamedBody body) {
  return cn_linalg_compute(builder, body.kind,
                           cn_values_slice(body.arguments, 0, body.arguments.size - 1));
}

CnValue *cn_linalg_copy_body(CnBuilder *builder, CnNamedBody body) {
  return converted(builder, body, 0);
}

CnValue *cn_linalg_pool_body(CnBuilder *builder, CnNamedBody body) {
  return binary(builder, body.kind, output_of(body), converted(builder, body, 0));
}

static CnValue *add_product(CnBuilder *builder, CnNamedBody body, CnValue *lhs, CnValue *rhs) {
  return binary(builder, KIND(ADD), output_of(body), binary(builder, KIND(MUL), lhs, rhs));
}

CnValue *cn_linalg_multiply_add_body(CnBuilder *builder, CnNamedBody body) {
  CnValue *lhs = converted(builder, body, 0);
  return add_product(builder, body, lhs, converted(builder, body, 1));
}

static CnValue *less_zero_point(CnBuilder *builder, CnNamedBody body, unsigned input) {
  CnValue *value = converted(builder, body, input);
  return binary(builder, KIND(SUB), value, converted(builder, body, input + 2));
}

CnValue *cn_linalg_quantized_body(CnBuilder *builder, CnNamedBody body) {
  CnValue *lhs = less_zero_point(builder, body, 0);
  return add_product(builder, body, lhs, less_zero_point(builder, body, 1));
}

static CnValue *literal(CnBuilder *builder, int64_t value, CnType *type) {
  CnValue *wide = cn_arith_number(builder, cn_int_type(builder->context, 64), value);
  return cn_linalg_convert(builder, wide, type, false);
}

/* One step of a linear congruential generator, from the sum of `a` and `b`. */
static CnValue *scramble(CnBuilder *builder, CnValue *a, CnValue *b) {
  CnType *type = cn_value_type(a);
  CnValue *sum = binary(builder, KIND(ADD), a, b);
  CnValue *product = binary(builder, KIND(MUL), sum, literal(builder, 1103515245, type));
  return binary(builder, KIND(ADD), product, literal(builder, 12345, type));
}

CnValue *cn_linalg_random_body(CnBuilder *builder, CnNamedBody body) {
  CnType *i32 = cn_int_type(builder->context, 32), *f64 = cn_float_type(builder->context, CN_F64);
  CnValue *min = cn_value_at(body.arguments, 0), *max = cn_value_at(body.arguments, 1);
  CnValue *offset = literal(builder, INT32_MAX, f64);
  CnValue *column = cn_arith_index_cast(builder, i32, cn_linalg_index(builder, 1));
  CnValue *row = cn_arith_index_cast(builder, i32, cn_linalg_index(builder, 0));
  CnValue *bits = scramble(builder, column, scramble(builder, row, cn_value_at(body.arguments, 2)));
  CnValue *drawn = binary(builder, KIND(ADD), offset, cn_linalg_convert(builder, bits, f64, false));
  CnValue *range = binary(builder, KIND(SUB), max, min);
  CnValue *scale = binary(builder, KIND(MUL), range, cn_arith_real(builder, f64, 2.3283064e-10));
  CnValue *value = binary(builder, KIND(ADD), binary(builder, KIND(MUL), drawn, scale), min);
  return cn_linalg_convert(builder, value, cn_value_type(output_of(body)), false);
}
