/* Integer arithmetic. Only the unsigned primitives know about words; the rest is built on them. */
#include "support/integer_internal.h"

/* A difference is a + ~b + 1. */
static CN_COLD CnInt add_wide(CnArena *arena, CnInt a, CnInt b, bool subtract) {
  uint64_t *words = CN_NEW_ARRAY(arena, uint64_t, cn_int_word_count(a.width));
  CnU128 sum = subtract;
  for (size_t i = 0; i < cn_int_word_count(a.width); i++) {
    sum += (CnU128)a.words[i] + (subtract ? ~b.words[i] : b.words[i]);
    words[i] = (uint64_t)sum;
    sum >>= 64;
  }
  return cn_int_finish(a.width, words);
}

typedef mp_err BigOperation(const mp_int *a, const mp_int *b, mp_int *result);

static CN_COLD CnInt apply_big(CnArena *arena, CnInt a, CnInt b, BigOperation *operation) {
  CN_LOCAL_BIG(left);
  CN_LOCAL_BIG(right);
  cn_big_set_int(&left, a);
  cn_big_set_int(&right, b);
  cn_big_check(operation(&left, &right, &left));
  return cn_big_to_int(arena, &left, a.width);
}

static mp_err big_quotient(const mp_int *a, const mp_int *b, mp_int *result) {
  return mp_div(a, b, result, nullptr);
}

CnInt cn_int_add(CnArena *arena, CnInt a, CnInt b) {
  assert(a.width == b.width);
  return a.width <= 64 ? cn_int_small(a.width, a.word + b.word) : add_wide(arena, a, b, false);
}

CnInt cn_int_sub(CnArena *arena, CnInt a, CnInt b) {
  assert(a.width == b.width);
  return a.width <= 64 ? cn_int_small(a.width, a.word - b.word) : add_wide(arena, a, b, true);
}

CnInt cn_int_mul(CnArena *arena, CnInt a, CnInt b) {
  assert(a.width == b.width);
  return a.width <= 64 ? cn_int_small(a.width, a.word * b.word) : apply_big(arena, a, b, mp_mul);
}

CnInt cn_int_udiv(CnArena *arena, CnInt a, CnInt b) {
  assert(a.width == b.width && !cn_int_is_zero(b));
  if (a.width > 64)
    return apply_big(arena, a, b, big_quotient);
  return cn_int_small(a.width, a.word / b.word);
}

CnInt cn_int_urem(CnArena *arena, CnInt a, CnInt b) {
  assert(a.width == b.width && !cn_int_is_zero(b));
  return a.width <= 64 ? cn_int_small(a.width, a.word % b.word) : apply_big(arena, a, b, mp_mod);
}

CnInt cn_int_neg(CnArena *arena, CnInt value) {
  return cn_int_sub(arena, cn_int_zero(arena, value.width), value);
}

static inline CnInt negate_if(CnArena *arena, CnInt value, bool negate) {
  return negate ? cn_int_neg(arena, value) : value;
}

CnInt cn_int_abs(CnArena *arena, CnInt value) {
  return negate_if(arena, value, cn_int_is_negative(value));
}

static bool signs_differ(CnInt a, CnInt b) {
  return cn_int_is_negative(a) != cn_int_is_negative(b);
}

CnInt cn_int_uadd_overflow(CnArena *arena, CnInt a, CnInt b, bool *overflow) {
  CnInt sum = cn_int_add(arena, a, b);
  *overflow = cn_int_ucompare(sum, a) < 0;
  return sum;
}

CnInt cn_int_sadd_overflow(CnArena *arena, CnInt a, CnInt b, bool *overflow) {
  CnInt sum = cn_int_add(arena, a, b);
  *overflow = !signs_differ(a, b) && signs_differ(a, sum);
  return sum;
}

CnInt cn_int_usub_overflow(CnArena *arena, CnInt a, CnInt b, bool *overflow) {
  *overflow = cn_int_ucompare(a, b) < 0;
  return cn_int_sub(arena, a, b);
}

CnInt cn_int_ssub_overflow(CnArena *arena, CnInt a, CnInt b, bool *overflow) {
  CnInt difference = cn_int_sub(arena, a, b);
  *overflow = signs_differ(a, b) && signs_differ(a, difference);
  return difference;
}

CnInt cn_int_umul_high(CnArena *arena, CnInt a, CnInt b) {
  assert(a.width == b.width);
  if (CN_LIKELY(a.width <= 64))
    return cn_int_small(a.width, (uint64_t)((CnU128)a.word * b.word >> a.width));
  CnInt product =
      cn_int_mul(arena, cn_int_zext(arena, a, 2 * a.width), cn_int_zext(arena, b, 2 * a.width));
  return cn_int_trunc(arena, cn_int_lshr(arena, product, a.width), a.width);
}

/* Read as unsigned, a negative factor is 2^width too large, which adds the other factor to the
 * upper half. */
CnInt cn_int_smul_high(CnArena *arena, CnInt a, CnInt b) {
  CnInt high = cn_int_umul_high(arena, a, b);
  if (cn_int_is_negative(a))
    high = cn_int_sub(arena, high, b);
  return cn_int_is_negative(b) ? cn_int_sub(arena, high, a) : high;
}

CnInt cn_int_umul_overflow(CnArena *arena, CnInt a, CnInt b, bool *overflow) {
  *overflow = !cn_int_is_zero(cn_int_umul_high(arena, a, b));
  return cn_int_mul(arena, a, b);
}

CnInt cn_int_smul_overflow(CnArena *arena, CnInt a, CnInt b, bool *overflow) {
  CnInt low = cn_int_mul(arena, a, b);
  *overflow = !cn_int_equal(cn_int_smul_high(arena, a, b), cn_int_ashr(arena, low, low.width));
  return low;
}

CnInt cn_int_ushl_overflow(CnArena *arena, CnInt value, uint64_t amount, bool *overflow) {
  CnInt shifted = cn_int_shl(arena, value, amount);
  *overflow = !cn_int_equal(cn_int_lshr(arena, shifted, amount), value);
  return shifted;
}

CnInt cn_int_sshl_overflow(CnArena *arena, CnInt value, uint64_t amount, bool *overflow) {
  CnInt shifted = cn_int_shl(arena, value, amount);
  *overflow = !cn_int_equal(cn_int_ashr(arena, shifted, amount), value);
  return shifted;
}

CnInt cn_int_pow(CnArena *arena, CnInt base, CnInt exponent) {
  CnInt power = cn_int_from_u64(arena, base.width, 1);
  for (uint32_t i = cn_int_unsigned_bits(exponent); i-- > 0;) {
    power = cn_int_mul(arena, power, power);
    if (cn_int_bit(exponent, i))
      power = cn_int_mul(arena, power, base);
  }
  return power;
}

CnInt cn_int_udiv_ceil(CnArena *arena, CnInt a, CnInt b) {
  bool inexact = !cn_int_is_zero(cn_int_urem(arena, a, b));
  return cn_int_add(arena, cn_int_udiv(arena, a, b), cn_int_from_u64(arena, a.width, inexact));
}

/* The signed quotient, rounded away from zero or toward it. */
static inline CnInt divide_signed(CnArena *arena, CnInt a, CnInt b, bool away) {
  CnInt dividend = cn_int_abs(arena, a);
  CnInt divisor = cn_int_abs(arena, b);
  CnInt magnitude =
      away ? cn_int_udiv_ceil(arena, dividend, divisor) : cn_int_udiv(arena, dividend, divisor);
  return negate_if(arena, magnitude, signs_differ(a, b));
}

CnInt cn_int_sdiv(CnArena *arena, CnInt a, CnInt b) {
  return divide_signed(arena, a, b, false);
}

CnInt cn_int_sdiv_floor(CnArena *arena, CnInt a, CnInt b) {
  return divide_signed(arena, a, b, signs_differ(a, b));
}

CnInt cn_int_sdiv_ceil(CnArena *arena, CnInt a, CnInt b) {
  return divide_signed(arena, a, b, !signs_differ(a, b));
}

CnInt cn_int_srem(CnArena *arena, CnInt a, CnInt b) {
  CnInt magnitude = cn_int_urem(arena, cn_int_abs(arena, a), cn_int_abs(arena, b));
  return negate_if(arena, magnitude, cn_int_is_negative(a));
}

bool cn_int_sdiv_overflows(CnInt a, CnInt b) {
  return cn_int_is_signed_min(a) && cn_int_is_ones(b);
}
