/* What the integer and float modules share: 128-bit words and the bridge to libtommath. */
#pragma once

#include <cairn/integer.h>

#include <tommath.h>

__extension__ typedef unsigned __int128 CnU128;

/* The number of bits up to the highest set one. */
static inline int cn_bit_length(CnU128 value) {
  uint64_t high = (uint64_t)(value >> 64);
  if (high)
    return 128 - __builtin_clzll(high);
  return value ? 64 - __builtin_clzll((uint64_t)value) : 0;
}

/* The number of zeros below the lowest set bit of a value that is not zero. */
static inline int cn_trailing_zeros(CnU128 value) {
  uint64_t low = (uint64_t)value;
  return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(value >> 64));
}

/* The low `count` bits set, for a count below 128. */
static inline CnU128 cn_low_mask(int count) {
  return ((CnU128)1 << count) - 1;
}

/* Zeroed words for an integer of `width` bits: `*small` up to 64 bits, else from the arena. */
uint64_t *cn_int_begin(CnArena *arena, uint32_t width, uint64_t *small);

/* The integer held by `words`, which came from cn_int_begin, less any bits above the width. */
CnInt cn_int_finish(uint32_t width, uint64_t *words);

/* `value`, zero-extended or truncated to `width`. */
CnInt cn_int_from_u128(CnArena *arena, uint32_t width, CnU128 value);

/* Takes the result of a libtommath call that can fail only for want of memory. */
static inline void cn_big_check(mp_err error) {
  if (error != MP_OKAY)
    cn_out_of_memory();
}

/* Declares a libtommath integer, zero at first and freed at the end of the scope. */
#define CN_LOCAL_BIG(name)                                                                         \
  CN_CLEANUP(mp_clear) mp_int name;                                                                \
  cn_big_check(mp_init(&(name)))

/* Sets `big` to an unsigned value. */
void cn_big_set_int(mp_int *big, CnInt value);
void cn_big_set_u128(mp_int *big, CnU128 value);

/* The low bits of the magnitude of `big`. */
CnInt cn_big_to_int(CnArena *arena, const mp_int *big, uint32_t width);
CnU128 cn_big_to_u128(const mp_int *big);

/* Extends the number in `big` by the decimal `digits`. */
void cn_big_append_digits(mp_int *big, CnStr digits);

/* Multiplies `big` by 2^`amount`, toward zero. Returns whether that dropped a set bit. */
bool cn_big_shift(mp_int *big, int amount);
