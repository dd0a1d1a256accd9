/* The complex functions in terms of real ones, arranged to keep clear of overflow and cancellation.
 */
#include "conversions/complex_to_standard/formula.h"

#include <math.h>

typedef CnComplexTerm Complex;

/* Each of these builds within the formula `f`. */
#define NUMBER(value) CN_TERM(f, arith_real, f->real, value)
#define NEG(x) CN_TERM(f, arith_negf, x)
#define ADD(x, y) CN_TERM(f, arith_addf, x, y)
#define SUB(x, y) CN_TERM(f, arith_subf, x, y)
#define MUL(x, y) CN_TERM(f, arith_mulf, x, y)
#define DIV(x, y) CN_TERM(f, arith_divf, x, y)
#define MATH(name, ...) CN_TERM(f, math_##name, __VA_ARGS__)
#define IS(x, predicate, y) CN_TERM(f, arith_cmpf, CN_ARITH_CMPF_PREDICATE_##predicate, x, y)
#define AND(p, q) CN_TERM(f, arith_andi, p, q)
#define OR(p, q) CN_TERM(f, arith_ori, p, q)
#define IF(p, x, y) CN_TERM(f, arith_select, p, x, y)

static const double LOG_OF_TWO = 0.6931471805599453;

static Complex choose(CnFormula *f, CnValue *condition, Complex z, Complex w) {
  return (Complex){IF(condition, z.re, w.re), IF(condition, z.im, w.im)};
}

static Complex real_number(CnFormula *f, CnValue *x) {
  return (Complex){x, NUMBER(0)};
}

static CnValue *is_zero(CnFormula *f, CnValue *x) {
  return IS(x, OEQ, NUMBER(0));
}

static CnValue *is_infinite(CnFormula *f, CnValue *x) {
  return IS(MATH(absf, x), OEQ, NUMBER(INFINITY));
}

static CnValue *is_finite(CnFormula *f, CnValue *x) {
  return IS(MATH(absf, x), ONE, NUMBER(INFINITY));
}

static CnValue *is_origin(CnFormula *f, Complex z) {
  return AND(is_zero(f, z.re), is_zero(f, z.im));
}

static CnValue *has_infinity(CnFormula *f, Complex z) {
  return OR(is_infinite(f, z.re), is_infinite(f, z.im));
}

static CnValue *square(CnFormula *f, CnValue *x) {
  return MUL(x, x);
}

/* x * y, but a zero `x` wins over an infinite `y`. */
static CnValue *damped(CnFormula *f, CnValue *x, CnValue *y) {
  return MUL(x, IF(is_zero(f, x), MATH(copysign, NUMBER(1), y), y));
}

/* Magnitudes */

/* |z| = larger * factor, where the factor is between 1 and the root of 2. */
typedef struct Magnitude {
  CnValue *larger, *factor;
} Magnitude;

static Magnitude split_magnitude(CnFormula *f, Complex z) {
  CnValue *a = MATH(absf, z.re);
  CnValue *b = MATH(absf, z.im);
  CnValue *one = NUMBER(1);
  CnValue *is_steep = OR(IS(b, OGT, a), IS(b, OEQ, NUMBER(INFINITY)));
  CnValue *larger = IF(is_steep, b, a);
  CnValue *ratio = DIV(IF(is_steep, a, b), larger);
  CnValue *is_extreme = OR(is_origin(f, z), IS(larger, OEQ, NUMBER(INFINITY)));
  return (Magnitude){larger, IF(is_extreme, one, MATH(sqrt, ADD(one, square(f, ratio))))};
}

CnValue *cn_complex_magnitude(CnFormula *f, Complex z) {
  Magnitude m = split_magnitude(f, z);
  return MUL(m.larger, m.factor);
}

static CnValue *log_magnitude(CnFormula *f, Complex z) {
  Magnitude m = split_magnitude(f, z);
  CnValue *whole = MUL(m.larger, m.factor);
  CnValue *overflows = IS(whole, OEQ, NUMBER(INFINITY));
  CnValue *log = MATH(log, IF(overflows, MUL(m.larger, MUL(m.factor, NUMBER(0.5))), whole));
  return IF(overflows, ADD(log, NUMBER(LOG_OF_TWO)), log);
}

static Complex over_magnitude(CnFormula *f, Complex z, Magnitude m) {
  return (Complex){DIV(DIV(z.re, m.larger), m.factor), DIV(DIV(z.im, m.larger), m.factor)};
}

static Complex sign(CnFormula *f, Complex z) {
  return choose(f, is_origin(f, z), z, over_magnitude(f, z, split_magnitude(f, z)));
}

/* Arithmetic */

static Complex sum(CnFormula *f, Complex z, Complex w) {
  return (Complex){ADD(z.re, w.re), ADD(z.im, w.im)};
}

static Complex product(CnFormula *f, Complex z, Complex w) {
  return (Complex){SUB(MUL(z.re, w.re), MUL(z.im, w.im)), ADD(MUL(z.im, w.re), MUL(z.re, w.im))};
}

static Complex scaled(CnFormula *f, Complex z, CnValue *x) {
  return (Complex){MUL(z.re, x), MUL(z.im, x)};
}

static Complex conjugate(CnFormula *f, Complex z) {
  return (Complex){z.re, NEG(z.im)};
}

static Complex times_i(CnFormula *f, Complex z) {
  return (Complex){NEG(z.im), z.re};
}

static Complex over_i(CnFormula *f, Complex z) {
  return (Complex){z.im, NEG(z.re)};
}

Complex cn_complex_plain_quotient(CnFormula *f, Complex z, Complex w) {
  CnValue *norm = ADD(square(f, w.re), square(f, w.im));
  Complex top = product(f, z, conjugate(f, w));
  return (Complex){DIV(top.re, norm), DIV(top.im, norm)};
}

/* Smith's method: cancels the larger part of `w` first. Halving keeps the sums finite. */
static Complex finite_quotient(CnFormula *f, Complex z, Complex w) {
  CnValue *is_steep = IS(MATH(absf, w.re), OLT, MATH(absf, w.im));
  z = choose(f, is_steep, over_i(f, z), z);
  w = choose(f, is_steep, over_i(f, w), w);
  CnValue *ratio = DIV(w.im, w.re);
  CnValue *half = NUMBER(0.5);
  CnValue *scale = IF(IS(MATH(absf, w.re), OGT, half), half, NUMBER(1));
  z = scaled(f, z, scale);
  w = scaled(f, w, scale);
  CnValue *norm = ADD(w.re, MUL(w.im, ratio));
  return (Complex){DIV(ADD(z.re, MUL(z.im, ratio)), norm), DIV(SUB(z.im, MUL(z.re, ratio)), norm)};
}

/* 1 for an infinite part and 0 for another, with their signs. */
static Complex direction(CnFormula *f, Complex z) {
  CnValue *one = NUMBER(1);
  CnValue *zero = NUMBER(0);
  return (Complex){MATH(copysign, IF(is_infinite(f, z.re), one, zero), z.re),
                   MATH(copysign, IF(is_infinite(f, z.im), one, zero), z.im)};
}

/* Where both parts come out as NaN, recovers the infinities and zeros of C's Annex G. */
static Complex quotient(CnFormula *f, Complex z, Complex w) {
  Complex usual = finite_quotient(f, z, w);
  CnValue *infinity = NUMBER(INFINITY);
  CnValue *grows = AND(has_infinity(f, z), AND(is_finite(f, w.re), is_finite(f, w.im)));
  CnValue *vanishes = AND(has_infinity(f, w), AND(is_finite(f, z.re), is_finite(f, z.im)));
  Complex heading = product(f, choose(f, grows, direction(f, z), z),
                            conjugate(f, choose(f, grows, w, direction(f, w))));
  Complex limit =
      choose(f, OR(grows, vanishes), scaled(f, heading, IF(grows, infinity, NUMBER(0))), usual);
  limit = choose(f, is_origin(f, w), scaled(f, z, MATH(copysign, infinity, w.re)), limit);
  return choose(f, AND(IS(usual.re, UNO, usual.re), IS(usual.im, UNO, usual.im)), limit, usual);
}

/* Roots */

/* sqrt(x * y) for a `y` near 1. A power of two keeps the product from overflow and underflow. */
static CnValue *root_of_product(CnFormula *f, CnValue *x, CnValue *y) {
  int half_precision = (int)cn_float_format_precision(cn_type_float_format(f->real)) / 2;
  CnValue *scale = IF(IS(x, OGT, NUMBER(1)), NUMBER(0.5), NUMBER(ldexp(2, half_precision)));
  return DIV(MATH(sqrt, MUL(MUL(x, square(f, scale)), y)), scale);
}

/* The larger part of the root is sqrt((|re| + |z|) / 2), which has no cancellation. */
static Complex root(CnFormula *f, Complex z) {
  Magnitude m = split_magnitude(f, z);
  CnValue *half = NUMBER(0.5);
  CnValue *mean = MUL(ADD(DIV(MATH(absf, z.re), m.larger), m.factor), half);
  CnValue *major = root_of_product(f, m.larger, mean);
  major = IF(is_infinite(f, z.re), m.larger, major);
  CnValue *minor = MUL(DIV(MATH(absf, z.im), major), half);
  CnValue *is_left = IS(z.re, OLT, NUMBER(0));
  Complex usual = {IF(is_left, minor, major), MATH(copysign, IF(is_left, major, minor), z.im)};
  CnValue *size = MATH(absf, z.im);
  return choose(f, OR(is_origin(f, z), is_infinite(f, z.im)), (Complex){size, z.im}, usual);
}

/* conj(sqrt(z)) / |z| */
static Complex reciprocal_root(CnFormula *f, Complex z) {
  Complex usual = over_magnitude(f, conjugate(f, root(f, z)), split_magnitude(f, z));
  Complex zero = {NUMBER(0), MATH(copysign, NUMBER(0), NEG(z.im))};
  return choose(f, is_origin(f, z), (Complex){NUMBER(INFINITY), NUMBER(NAN)},
                choose(f, has_infinity(f, z), zero, usual));
}

/* Powers and logarithms */

/* exp(re) may overflow where the product does not, and then comes as two factors. */
static Complex exponential(CnFormula *f, Complex z) {
  CnValue *whole = MATH(exp, z.re);
  CnValue *overflows = IS(whole, OEQ, NUMBER(INFINITY));
  CnValue *half = MATH(exp, MUL(z.re, NUMBER(0.5)));
  Complex turn = {MATH(cos, z.im), MATH(sin, z.im)};
  Complex usual =
      scaled(f, scaled(f, turn, IF(overflows, half, whole)), IF(overflows, half, NUMBER(1)));
  return (Complex){usual.re, IF(is_zero(f, z.im), z.im, usual.im)};
}

/* exp(a) cos(b) - 1 = expm1(a) cos(b) - 2 sin(b / 2)^2 */
static Complex exponential_less_one(CnFormula *f, Complex z) {
  Complex whole = exponential(f, z);
  CnValue *versine = MUL(NUMBER(2), square(f, MATH(sin, MUL(z.im, NUMBER(0.5)))));
  CnValue *small = SUB(MUL(MATH(expm1, z.re), MATH(cos, z.im)), versine);
  return (Complex){IF(IS(z.re, OGT, NUMBER(1)), SUB(whole.re, NUMBER(1)), small), whole.im};
}

static Complex logarithm(CnFormula *f, Complex z) {
  return (Complex){log_magnitude(f, z), MATH(atan2, z.im, z.re)};
}

/* log |1 + z| = log1p(a (2 + a) + b^2) / 2 */
static Complex logarithm_of_one_more(CnFormula *f, Complex z) {
  Complex whole = logarithm(f, (Complex){ADD(z.re, NUMBER(1)), z.im});
  CnValue *half = NUMBER(0.5);
  CnValue *is_small = AND(IS(MATH(absf, z.re), OLT, half), IS(MATH(absf, z.im), OLT, half));
  CnValue *excess = ADD(MUL(z.re, ADD(NUMBER(2), z.re)), square(f, z.im));
  return (Complex){IF(is_small, MUL(MATH(log1p, excess), half), whole.re), whole.im};
}

/* A real power of 0 or of infinity is real, and z^0 = 1^w = 1 even for a NaN. */
static Complex power(CnFormula *f, Complex z, Complex w) {
  CnValue *size = cn_complex_magnitude(f, z);
  CnValue *angle = MATH(atan2, z.im, z.re);
  CnValue *real_power = MATH(powf, size, w.re);
  CnValue *phase = ADD(MUL(w.re, angle), MUL(w.im, MATH(log, size)));
  Complex usual = scaled(f, (Complex){MATH(cos, phase), MATH(sin, phase)},
                         MUL(real_power, MATH(exp, MUL(NEG(w.im), angle))));
  CnValue *is_real = is_zero(f, z.im);
  CnValue *is_limit = OR(AND(is_zero(f, size), IS(w.re, OGT, NUMBER(0))),
                         AND(is_real, IS(z.re, OEQ, NUMBER(INFINITY))));
  usual = choose(f, AND(is_limit, is_zero(f, w.im)), real_number(f, real_power), usual);
  CnValue *is_one = OR(is_origin(f, w), AND(is_real, IS(z.re, OEQ, NUMBER(1))));
  return choose(f, is_one, real_number(f, NUMBER(1)), usual);
}

/* Trigonometry */

/* x cosh(b) + i y sinh(b). Where those overflow both are exp(|b|) / 2, in two factors. */
static Complex hyperbolic_mix(CnFormula *f, CnValue *x, CnValue *y, CnValue *b) {
  CnValue *cosh = MATH(cosh, b);
  CnValue *overflows = IS(cosh, OEQ, NUMBER(INFINITY));
  CnValue *root = MATH(exp, MUL(MATH(absf, b), NUMBER(0.5)));
  CnValue *rest = IF(overflows, MUL(root, NUMBER(0.5)), NUMBER(1));
  CnValue *sinh = IF(overflows, MATH(copysign, root, b), MATH(sinh, b));
  return (Complex){damped(f, damped(f, x, IF(overflows, root, cosh)), rest),
                   damped(f, damped(f, y, sinh), rest)};
}

static Complex sine(CnFormula *f, Complex z) {
  return hyperbolic_mix(f, MATH(sin, z.re), MATH(cos, z.re), z.im);
}

static Complex cosine(CnFormula *f, Complex z) {
  return hyperbolic_mix(f, MATH(cos, z.re), NEG(MATH(sin, z.re)), z.im);
}

/* (t + i s sin(b) cos(b)) / (t^2 + s cos(b)^2), for t = tanh(a) and s = 1 / cosh(a)^2 */
static Complex hyperbolic_tangent(CnFormula *f, Complex z) {
  CnValue *t = MATH(tanh, z.re);
  CnValue *cos = MATH(cos, z.im);
  CnValue *cosh = MATH(cosh, z.re);
  CnValue *ratio = DIV(cos, cosh);
  CnValue *norm = ADD(square(f, t), square(f, ratio));
  Complex usual = {DIV(t, norm), DIV(MUL(DIV(MATH(sin, z.im), cosh), ratio), norm)};
  CnValue *is_real = OR(is_infinite(f, z.re), is_zero(f, z.im));
  return choose(f, is_real, (Complex){t, MATH(copysign, NUMBER(0), z.im)}, usual);
}

/* -i log((w + i z) / sqrt(z^2 + w^2)) */
static Complex angle_of(CnFormula *f, Complex z, Complex w) {
  Complex radius = root(f, sum(f, product(f, w, w), product(f, z, z)));
  Complex point = sum(f, w, times_i(f, z));
  Complex heading = product(f, point, conjugate(f, radius));
  return (Complex){MATH(atan2, heading.im, heading.re),
                   SUB(log_magnitude(f, radius), log_magnitude(f, point))};
}

static Complex unary(CnFormula *f, CnComplexOp kind, Complex z) {
  static Complex (*const functions[])(CnFormula *, Complex) = {
      [CN_COMPLEX_OP_CONJ] = conjugate,
      [CN_COMPLEX_OP_SIGN] = sign,
      [CN_COMPLEX_OP_SQRT] = root,
      [CN_COMPLEX_OP_RSQRT] = reciprocal_root,
      [CN_COMPLEX_OP_EXP] = exponential,
      [CN_COMPLEX_OP_EXPM1] = exponential_less_one,
      [CN_COMPLEX_OP_LOG] = logarithm,
      [CN_COMPLEX_OP_LOG1P] = logarithm_of_one_more,
      [CN_COMPLEX_OP_SIN] = sine,
      [CN_COMPLEX_OP_COS] = cosine,
      [CN_COMPLEX_OP_TANH] = hyperbolic_tangent,
  };
  return functions[kind](f, z);
}

Complex cn_complex_formula(CnFormula *f, CnComplexOp kind, Complex z, Complex w) {
  switch (kind) {
  case CN_COMPLEX_OP_NEG:
    return (Complex){NEG(z.re), NEG(z.im)};
  case CN_COMPLEX_OP_ADD:
    return sum(f, z, w);
  case CN_COMPLEX_OP_SUB:
    return (Complex){SUB(z.re, w.re), SUB(z.im, w.im)};
  case CN_COMPLEX_OP_MUL:
    return product(f, z, w);
  case CN_COMPLEX_OP_DIV:
    return quotient(f, z, w);
  case CN_COMPLEX_OP_POW:
    return power(f, z, w);
  case CN_COMPLEX_OP_POWI:
    return power(f, z, real_number(f, w.re));
  case CN_COMPLEX_OP_ATAN2:
    return angle_of(f, z, w);
  case CN_COMPLEX_OP_TAN:
    return over_i(f, hyperbolic_tangent(f, times_i(f, z)));
  default:
    return unary(f, kind, z);
  }
}
