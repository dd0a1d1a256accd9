/* Integers of any fixed width. */
#pragma once

#include <cairn/buffer.h>

CN_BEGIN_DECLS

/* An immutable two's complement integer of `width` bits, which may be 0. It has no sign of its own:
 * operations say how they read it. Bits above the width are zero. Up to 64 bits the value is
 * `word`; above, `words` borrows it, least significant word first.
 *
 * An operation that takes an arena touches it only if an operand or the result is wider than 64
 * bits, so it may be nullptr otherwise. A wide result lives in the arena or shares an operand's
 * words. Both operands of a binary operation have the same width, and results wrap to it. */
typedef struct CnInt {
  uint32_t width;
  union {
    uint64_t word;
    const uint64_t *words;
  };
} CnInt;

/* Construction */

/* The low `width` bits of `bits`, for a width of at most 64. */
static inline CnInt cn_int_small(uint32_t width, uint64_t bits) {
  assert(width <= 64);
  CnInt value = {width, {width < 64 ? bits & ((UINT64_C(1) << width) - 1) : bits}};
  return value;
}

/* `value`, zero-extended or sign-extended or truncated to `width`. */
CnInt cn_int_from_u64(CnArena *arena, uint32_t width, uint64_t value);
CnInt cn_int_from_i64(CnArena *arena, uint32_t width, int64_t value);

/* The number in `size` little-endian bytes, zero-extended or truncated to `width`. */
CnInt cn_int_from_bytes(CnArena *arena, uint32_t width, const void *bytes, size_t size);

/* No bit set; every bit set; only the top bit set; every bit but the top one set. */
CnInt cn_int_zero(CnArena *arena, uint32_t width);
CnInt cn_int_ones(CnArena *arena, uint32_t width);
CnInt cn_int_signed_min(CnArena *arena, uint32_t width);
CnInt cn_int_signed_max(CnArena *arena, uint32_t width);

/* The same value, with its words in `arena` if it is wide. */
CnInt cn_int_copy(CnArena *arena, CnInt value);

/* Reading */

/* How many words hold an integer of `width` bits: at least one. */
static inline size_t cn_int_word_count(uint32_t width) {
  return width <= 64 ? 1 : ((size_t)width + 63) / 64;
}

/* The words of `*value`, whatever its width; valid while `*value` is. */
static inline const uint64_t *cn_int_words(const CnInt *value) {
  return value->width <= 64 ? &value->word : value->words;
}

/* The low 64 bits of `value`, zero-extended if it is narrower. */
static inline uint64_t cn_int_low_u64(CnInt value) {
  return value.width <= 64 ? value.word : value.words[0];
}

/* The low 64 bits of `value`, sign-extended if it is narrower. */
static inline int64_t cn_int_low_i64(CnInt value) {
  unsigned spare = value.width < 64 ? (64 - value.width) % 64 : 0;
  return (int64_t)(cn_int_low_u64(value) << spare) >> spare;
}

/* Stores `value`, read as unsigned or as signed. Returns false if it does not fit. */
CN_CHECKED bool cn_int_to_u64(CnInt value, uint64_t *result);
CN_CHECKED bool cn_int_to_i64(CnInt value, int64_t *result);

/* `value` read as unsigned, or `limit` if that is smaller. Suits shift amounts. */
uint64_t cn_int_limited(CnInt value, uint64_t limit);

/* Stores `value` as `size` little-endian bytes, zero-extended or truncated. */
void cn_int_to_bytes(CnInt value, void *bytes, size_t size);

/* A hash of the width and the bits. */
uint64_t cn_int_hash(CnInt value);

/* Tests and counts */

/* Whether `value` is 0, 1, all ones, the least signed value or the greatest. */
bool cn_int_is_zero(CnInt value);
bool cn_int_is_one(CnInt value);
bool cn_int_is_ones(CnInt value);
bool cn_int_is_signed_min(CnInt value);
bool cn_int_is_signed_max(CnInt value);

/* Whether the top bit is set. */
bool cn_int_is_negative(CnInt value);

/* Whether exactly one bit is set. */
bool cn_int_is_power_of_two(CnInt value);

/* Whether bit `index`, which is below the width, is set. */
bool cn_int_bit(CnInt value, uint32_t index);

/* The number of zeros above the highest set bit, or below the lowest; the width if none is set. */
uint32_t cn_int_leading_zeros(CnInt value);
uint32_t cn_int_trailing_zeros(CnInt value);

/* The number of set bits. */
uint32_t cn_int_popcount(CnInt value);

/* The least width that holds `value` as unsigned (0 for zero), or as signed (1 for zero). */
uint32_t cn_int_unsigned_bits(CnInt value);
uint32_t cn_int_signed_bits(CnInt value);

/* Comparison */

/* Whether the widths and the bits are the same. The widths may differ. */
bool cn_int_equal(CnInt a, CnInt b);

/* -1, 0 or 1 as `a` is less than, equal to or greater than `b`, unsigned or signed. */
int cn_int_ucompare(CnInt a, CnInt b);
int cn_int_scompare(CnInt a, CnInt b);

/* The lesser or the greater operand, unsigned or signed. */
CnInt cn_int_umin(CnInt a, CnInt b);
CnInt cn_int_umax(CnInt a, CnInt b);
CnInt cn_int_smin(CnInt a, CnInt b);
CnInt cn_int_smax(CnInt a, CnInt b);

/* Changes of width */

/* `value`, zero-extended or sign-extended to a width that is no less. */
CnInt cn_int_zext(CnArena *arena, CnInt value, uint32_t width);
CnInt cn_int_sext(CnArena *arena, CnInt value, uint32_t width);

/* The low bits of `value`, for a width that is no greater. */
CnInt cn_int_trunc(CnArena *arena, CnInt value, uint32_t width);

/* `value`, truncated or else extended as `is_signed` says. */
CnInt cn_int_resize(CnArena *arena, CnInt value, uint32_t width, bool is_signed);

/* Bitwise operations */

/* ~value, a & b, a | b and a ^ b. */
CnInt cn_int_not(CnArena *arena, CnInt value);
CnInt cn_int_and(CnArena *arena, CnInt a, CnInt b);
CnInt cn_int_or(CnArena *arena, CnInt a, CnInt b);
CnInt cn_int_xor(CnArena *arena, CnInt a, CnInt b);

/* Shifts left, right with zeros, or right with the sign. `amount` may exceed the width. */
CnInt cn_int_shl(CnArena *arena, CnInt value, uint64_t amount);
CnInt cn_int_lshr(CnArena *arena, CnInt value, uint64_t amount);
CnInt cn_int_ashr(CnArena *arena, CnInt value, uint64_t amount);

/* Arithmetic */

/* -value and |value|. Both leave the least signed value as it is. */
CnInt cn_int_neg(CnArena *arena, CnInt value);
CnInt cn_int_abs(CnArena *arena, CnInt value);

/* a + b, a - b and a * b. */
CnInt cn_int_add(CnArena *arena, CnInt a, CnInt b);
CnInt cn_int_sub(CnArena *arena, CnInt a, CnInt b);
CnInt cn_int_mul(CnArena *arena, CnInt a, CnInt b);

/* The wrapped result, with `*overflow` set to whether it differs from the exact unsigned (u) or
 * signed (s) one. */
CnInt cn_int_uadd_overflow(CnArena *arena, CnInt a, CnInt b, bool *overflow);
CnInt cn_int_sadd_overflow(CnArena *arena, CnInt a, CnInt b, bool *overflow);
CnInt cn_int_usub_overflow(CnArena *arena, CnInt a, CnInt b, bool *overflow);
CnInt cn_int_ssub_overflow(CnArena *arena, CnInt a, CnInt b, bool *overflow);
CnInt cn_int_umul_overflow(CnArena *arena, CnInt a, CnInt b, bool *overflow);
CnInt cn_int_smul_overflow(CnArena *arena, CnInt a, CnInt b, bool *overflow);
CnInt cn_int_ushl_overflow(CnArena *arena, CnInt value, uint64_t amount, bool *overflow);
CnInt cn_int_sshl_overflow(CnArena *arena, CnInt value, uint64_t amount, bool *overflow);

/* The upper half of the double-width product, unsigned or signed. */
CnInt cn_int_umul_high(CnArena *arena, CnInt a, CnInt b);
CnInt cn_int_smul_high(CnArena *arena, CnInt a, CnInt b);

/* `base` to the power `exponent`, which is read as unsigned and may have any width. */
CnInt cn_int_pow(CnArena *arena, CnInt base, CnInt exponent);

/* The unsigned quotient, rounded down or up, and remainder. `b` is not zero. */
CnInt cn_int_udiv(CnArena *arena, CnInt a, CnInt b);
CnInt cn_int_udiv_ceil(CnArena *arena, CnInt a, CnInt b);
CnInt cn_int_urem(CnArena *arena, CnInt a, CnInt b);

/* The signed quotient, rounded toward zero, down or up. `b` is not zero. */
CnInt cn_int_sdiv(CnArena *arena, CnInt a, CnInt b);
CnInt cn_int_sdiv_floor(CnArena *arena, CnInt a, CnInt b);
CnInt cn_int_sdiv_ceil(CnArena *arena, CnInt a, CnInt b);

/* The remainder of cn_int_sdiv, which has the sign of `a`. `b` is not zero. */
CnInt cn_int_srem(CnArena *arena, CnInt a, CnInt b);

/* Whether the signed quotients wrap: `a` is the least signed value and `b` is -1. */
bool cn_int_sdiv_overflows(CnInt a, CnInt b);

/* Text */

/* Reads decimal digits, or `0x` and hexadecimal ones, with no sign, as an unsigned number of
 * `width` bits. Returns false if the text is anything else or the number does not fit. */
CN_CHECKED bool cn_int_parse(CnArena *arena, CnStr text, uint32_t width, CnInt *result);

/* Appends `value` in decimal. */
void cn_int_print(CnBuffer *out, CnInt value, bool is_signed);

/* Appends `value`, read as unsigned, as `0x` and capital digits with no leading zeros. */
void cn_int_print_hex(CnBuffer *out, CnInt value);

CN_END_DECLS
