/* Integers as strings of bits: construction, tests, comparison, widths and bitwise operations. */
#include "support/integer_internal.h"

#include <cairn/map.h>

uint64_t *cn_int_begin(CnArena *arena, uint32_t width, uint64_t *small) {
  *small = 0;
  return width <= 64 ? small : CN_NEW_ARRAY(arena, uint64_t, cn_int_word_count(width));
}

CnInt cn_int_finish(uint32_t width, uint64_t *words) {
  if (width <= 64)
    return cn_int_small(width, *words);
  if (width % 64)
    words[width / 64] &= (UINT64_C(1) << width % 64) - 1;
  return (CnInt){.width = width, .words = words};
}

/* Word `index` of `value`, with its bits continued for ever by those of `fill`. */
static uint64_t extended_word(CnInt value, uint64_t index, uint64_t fill) {
  if (index >= cn_int_word_count(value.width))
    return fill;
  uint64_t used = value.width - index * 64;
  return cn_int_words(&value)[index] | (used < 64 ? fill << used : 0);
}

static uint64_t sign_fill(CnInt value) {
  return cn_int_is_negative(value) ? UINT64_MAX : 0;
}

/* The `width` bits of `value` from bit `start` up, with `fill` above it. */
static CnInt extract(CnArena *arena, CnInt value, uint64_t start, uint32_t width, uint64_t fill) {
  uint64_t small;
  uint64_t *words = cn_int_begin(arena, width, &small);
  for (size_t i = 0; i < cn_int_word_count(width); i++) {
    CnU128 pair = (CnU128)extended_word(value, start / 64 + i + 1, fill) << 64 |
                  extended_word(value, start / 64 + i, fill);
    words[i] = (uint64_t)(pair >> start % 64);
  }
  return cn_int_finish(width, words);
}

CnInt cn_int_from_u64(CnArena *arena, uint32_t width, uint64_t value) {
  return cn_int_resize(arena, cn_int_small(64, value), width, false);
}

CnInt cn_int_from_i64(CnArena *arena, uint32_t width, int64_t value) {
  return cn_int_resize(arena, cn_int_small(64, (uint64_t)value), width, true);
}

CnInt cn_int_from_u128(CnArena *arena, uint32_t width, CnU128 value) {
  uint64_t words[2] = {(uint64_t)value, (uint64_t)(value >> 64)};
  if (width <= 64)
    return cn_int_small(width, words[0]);
  return extract(arena, (CnInt){.width = 128, .words = words}, 0, width, 0);
}

CnInt cn_int_from_bytes(CnArena *arena, uint32_t width, const void *bytes, size_t size) {
  uint64_t small;
  uint64_t *words = cn_int_begin(arena, width, &small);
  size = CN_MIN(size, 8 * cn_int_word_count(width));
  for (size_t i = 0; i < size; i++)
    words[i / 8] |= (uint64_t)((const uint8_t *)bytes)[i] << i % 8 * 8;
  return cn_int_finish(width, words);
}

CnInt cn_int_zero(CnArena *arena, uint32_t width) {
  return cn_int_from_u64(arena, width, 0);
}

CnInt cn_int_ones(CnArena *arena, uint32_t width) {
  return cn_int_from_i64(arena, width, -1);
}

CnInt cn_int_signed_min(CnArena *arena, uint32_t width) {
  return cn_int_shl(arena, cn_int_from_u64(arena, width, 1), width - 1);
}

CnInt cn_int_signed_max(CnArena *arena, uint32_t width) {
  return cn_int_lshr(arena, cn_int_ones(arena, width), 1);
}

CnInt cn_int_copy(CnArena *arena, CnInt value) {
  if (value.width > 64)
    value.words = cn_arena_copy(arena, value.words, 8 * cn_int_word_count(value.width));
  return value;
}

bool cn_int_to_u64(CnInt value, uint64_t *result) {
  *result = cn_int_low_u64(value);
  return value.width <= 64 || cn_int_unsigned_bits(value) <= 64;
}

bool cn_int_to_i64(CnInt value, int64_t *result) {
  *result = cn_int_low_i64(value);
  return value.width <= 64 || cn_int_signed_bits(value) <= 64;
}

uint64_t cn_int_limited(CnInt value, uint64_t limit) {
  uint64_t number;
  return cn_int_to_u64(value, &number) ? CN_MIN(number, limit) : limit;
}

void cn_int_to_bytes(CnInt value, void *bytes, size_t size) {
  const uint64_t *words = cn_int_words(&value);
  size_t count = cn_int_word_count(value.width);
  for (size_t i = 0; i < size; i++)
    ((uint8_t *)bytes)[i] = i / 8 < count ? (uint8_t)(words[i / 8] >> i % 8 * 8) : 0;
}

uint64_t cn_int_hash(CnInt value) {
  uint64_t hash = cn_hash_mix(0, value.width);
  for (size_t i = 0; i < cn_int_word_count(value.width); i++)
    hash = cn_hash_mix(hash, cn_int_words(&value)[i]);
  return hash;
}

/* The number of bits up to the highest one that differs from `fill`. */
static uint32_t bits_unlike(CnInt value, uint64_t fill) {
  for (size_t i = cn_int_word_count(value.width); i-- > 0;) {
    uint64_t word = extended_word(value, i, fill) ^ fill;
    if (word)
      return (uint32_t)(i * 64) + (uint32_t)cn_bit_length(word);
  }
  return 0;
}

bool cn_int_is_zero(CnInt value) {
  return value.width <= 64 ? value.word == 0 : bits_unlike(value, 0) == 0;
}

bool cn_int_is_one(CnInt value) {
  return cn_int_limited(value, 2) == 1;
}

bool cn_int_is_ones(CnInt value) {
  return bits_unlike(value, UINT64_MAX) == 0;
}

bool cn_int_is_signed_min(CnInt value) {
  return value.width == 0 || cn_int_trailing_zeros(value) == value.width - 1;
}

bool cn_int_is_signed_max(CnInt value) {
  return value.width == 0 ||
         (!cn_int_is_negative(value) && cn_int_popcount(value) == value.width - 1);
}

bool cn_int_is_negative(CnInt value) {
  return value.width && cn_int_bit(value, value.width - 1);
}

bool cn_int_is_power_of_two(CnInt value) {
  return cn_int_popcount(value) == 1;
}

bool cn_int_bit(CnInt value, uint32_t index) {
  assert(index < value.width);
  return (value.width <= 64 ? value.word : value.words[index / 64]) >> index % 64 & 1;
}

uint32_t cn_int_leading_zeros(CnInt value) {
  return value.width - cn_int_unsigned_bits(value);
}

uint32_t cn_int_trailing_zeros(CnInt value) {
  const uint64_t *words = cn_int_words(&value);
  for (size_t i = 0; i < cn_int_word_count(value.width); i++)
    if (words[i])
      return (uint32_t)(i * 64) + (uint32_t)__builtin_ctzll(words[i]);
  return value.width;
}

uint32_t cn_int_popcount(CnInt value) {
  uint32_t count = 0;
  for (size_t i = 0; i < cn_int_word_count(value.width); i++)
    count += (uint32_t)__builtin_popcountll(cn_int_words(&value)[i]);
  return count;
}

uint32_t cn_int_unsigned_bits(CnInt value) {
  return bits_unlike(value, 0);
}

uint32_t cn_int_signed_bits(CnInt value) {
  return bits_unlike(value, sign_fill(value)) + 1;
}

bool cn_int_equal(CnInt a, CnInt b) {
  return a.width == b.width && cn_int_ucompare(a, b) == 0;
}

int cn_int_ucompare(CnInt a, CnInt b) {
  assert(a.width == b.width);
  if (CN_LIKELY(a.width <= 64))
    return (a.word > b.word) - (a.word < b.word);
  for (size_t i = cn_int_word_count(a.width); i-- > 0;)
    if (a.words[i] != b.words[i])
      return a.words[i] < b.words[i] ? -1 : 1;
  return 0;
}

int cn_int_scompare(CnInt a, CnInt b) {
  int by_sign = cn_int_is_negative(b) - cn_int_is_negative(a);
  return by_sign ? by_sign : cn_int_ucompare(a, b);
}

CnInt cn_int_umin(CnInt a, CnInt b) {
  return cn_int_ucompare(a, b) < 0 ? a : b;
}

CnInt cn_int_umax(CnInt a, CnInt b) {
  return cn_int_ucompare(a, b) > 0 ? a : b;
}

CnInt cn_int_smin(CnInt a, CnInt b) {
  return cn_int_scompare(a, b) < 0 ? a : b;
}

CnInt cn_int_smax(CnInt a, CnInt b) {
  return cn_int_scompare(a, b) > 0 ? a : b;
}

CnInt cn_int_zext(CnArena *arena, CnInt value, uint32_t width) {
  assert(width >= value.width);
  return cn_int_resize(arena, value, width, false);
}

CnInt cn_int_sext(CnArena *arena, CnInt value, uint32_t width) {
  assert(width >= value.width);
  return cn_int_resize(arena, value, width, true);
}

CnInt cn_int_trunc(CnArena *arena, CnInt value, uint32_t width) {
  assert(width <= value.width);
  return cn_int_resize(arena, value, width, false);
}

CnInt cn_int_resize(CnArena *arena, CnInt value, uint32_t width, bool is_signed) {
  if (CN_LIKELY(width <= 64))
    return cn_int_small(width, is_signed ? (uint64_t)cn_int_low_i64(value) : cn_int_low_u64(value));
  return extract(arena, value, 0, width, is_signed ? sign_fill(value) : 0);
}

typedef enum Bitwise { AND, OR, XOR } Bitwise;

static uint64_t bitwise_word(Bitwise operation, uint64_t a, uint64_t b) {
  if (operation == AND)
    return a & b;
  return operation == OR ? a | b : a ^ b;
}

static CN_COLD CnInt bitwise_wide(CnArena *arena, CnInt a, CnInt b, Bitwise operation) {
  uint64_t *words = CN_NEW_ARRAY(arena, uint64_t, cn_int_word_count(a.width));
  for (size_t i = 0; i < cn_int_word_count(a.width); i++)
    words[i] = bitwise_word(operation, a.words[i], b.words[i]);
  return cn_int_finish(a.width, words);
}

static inline CnInt bitwise(CnArena *arena, CnInt a, CnInt b, Bitwise operation) {
  assert(a.width == b.width);
  if (a.width > 64)
    return bitwise_wide(arena, a, b, operation);
  return (CnInt){.width = a.width, .word = bitwise_word(operation, a.word, b.word)};
}

CnInt cn_int_not(CnArena *arena, CnInt value) {
  return cn_int_xor(arena, value, cn_int_ones(arena, value.width));
}

CnInt cn_int_and(CnArena *arena, CnInt a, CnInt b) {
  return bitwise(arena, a, b, AND);
}

CnInt cn_int_or(CnArena *arena, CnInt a, CnInt b) {
  return bitwise(arena, a, b, OR);
}

CnInt cn_int_xor(CnArena *arena, CnInt a, CnInt b) {
  return bitwise(arena, a, b, XOR);
}

static CN_COLD CnInt shl_wide(CnArena *arena, CnInt value, uint64_t amount) {
  size_t count = cn_int_word_count(value.width);
  uint64_t *words = CN_NEW_ARRAY(arena, uint64_t, count);
  uint64_t carry = 0;
  for (uint64_t i = amount / 64; i < count; i++) {
    CnU128 pair = (CnU128)value.words[i - amount / 64] << amount % 64;
    words[i] = (uint64_t)pair | carry;
    carry = (uint64_t)(pair >> 64);
  }
  return cn_int_finish(value.width, words);
}

CnInt cn_int_shl(CnArena *arena, CnInt value, uint64_t amount) {
  if (value.width > 64)
    return shl_wide(arena, value, amount);
  return cn_int_small(value.width, amount < 64 ? value.word << amount : 0);
}

CnInt cn_int_lshr(CnArena *arena, CnInt value, uint64_t amount) {
  if (CN_UNLIKELY(value.width > 64))
    return extract(arena, value, amount, value.width, 0);
  return cn_int_small(value.width, amount < 64 ? value.word >> amount : 0);
}

CnInt cn_int_ashr(CnArena *arena, CnInt value, uint64_t amount) {
  if (CN_UNLIKELY(value.width > 64))
    return extract(arena, value, amount, value.width, sign_fill(value));
  return cn_int_small(value.width, (uint64_t)(cn_int_low_i64(value) >> CN_MIN(amount, 63)));
}
