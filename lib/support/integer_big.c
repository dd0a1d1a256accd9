/* Moves numbers in and out of libtommath, a digit at a time: its own import and export functions
 * take quadratic time. */
#include "support/integer_internal.h"

/* The MP_DIGIT_BIT bits of `words` from bit `position` up. */
static mp_digit digit_at(const uint64_t *words, size_t count, size_t position) {
  size_t index = position / 64;
  CnU128 pair = words[index] | (index + 1 < count ? (CnU128)words[index + 1] << 64 : 0);
  return (mp_digit)(pair >> position % 64) & MP_MASK;
}

void cn_big_set_int(mp_int *big, CnInt value) {
  int used = (int)((cn_int_unsigned_bits(value) + MP_DIGIT_BIT - 1) / MP_DIGIT_BIT);
  mp_zero(big);
  cn_big_check(mp_grow(big, used));
  for (int i = 0; i < used; i++)
    big->dp[i] =
        digit_at(cn_int_words(&value), cn_int_word_count(value.width), (size_t)i * MP_DIGIT_BIT);
  big->used = used;
}

void cn_big_set_u128(mp_int *big, CnU128 value) {
  uint64_t words[2] = {(uint64_t)value, (uint64_t)(value >> 64)};
  cn_big_set_int(big, (CnInt){.width = 128, .words = words});
}

/* Stores the low bits of the magnitude in `count` words that are zero. */
static void export_words(const mp_int *big, uint64_t *words, size_t count) {
  for (size_t i = 0; i < (size_t)big->used && i * MP_DIGIT_BIT / 64 < count; i++) {
    size_t index = i * MP_DIGIT_BIT / 64;
    CnU128 pair = (CnU128)big->dp[i] << i * MP_DIGIT_BIT % 64;
    words[index] |= (uint64_t)pair;
    if (index + 1 < count)
      words[index + 1] |= (uint64_t)(pair >> 64);
  }
}

CnInt cn_big_to_int(CnArena *arena, const mp_int *big, uint32_t width) {
  uint64_t small;
  uint64_t *words = cn_int_begin(arena, width, &small);
  export_words(big, words, cn_int_word_count(width));
  return cn_int_finish(width, words);
}

CnU128 cn_big_to_u128(const mp_int *big) {
  uint64_t words[2] = {};
  export_words(big, words, 2);
  return (CnU128)words[1] << 64 | words[0];
}

void cn_big_append_digits(mp_int *big, CnStr digits) {
  for (size_t i = 0; i < digits.size;) {
    mp_digit chunk = 0;
    mp_digit scale = 1;
    for (; i < digits.size && scale <= MP_MASK / 10; i++, scale *= 10)
      chunk = chunk * 10 + (mp_digit)(digits.data[i] - '0');
    cn_big_check(mp_mul_d(big, scale, big));
    cn_big_check(mp_add_d(big, chunk, big));
  }
}

bool cn_big_shift(mp_int *big, int amount) {
  if (amount >= 0) {
    cn_big_check(mp_mul_2d(big, amount, big));
    return false;
  }
  bool inexact = !mp_iszero(big) && mp_cnt_lsb(big) < -amount;
  cn_big_check(mp_div_2d(big, -amount, big, nullptr));
  return inexact;
}
