/* Integers: against the compiler's arithmetic where that is wide enough, else by their laws. */
#include "unit.h"

#include <cairn/integer.h>

__extension__ typedef __int128 Exact;
__extension__ typedef unsigned __int128 UnsignedExact;

#define assert_same(a, b) assert_true(cn_int_equal(a, b))

/* Extremes, runs of ones and single bits are as likely as noise. */
static CnInt random_int(CnArena *arena, uint32_t width, uint64_t *seed) {
  uint64_t words[4];
  for (size_t i = 0; i < CN_COUNT_OF(words); i++)
    words[i] = next_random(seed);
  CnInt noise = cn_int_from_bytes(arena, width, words, sizeof words);
  uint64_t shift = next_random(seed) % (width + 1);
  CnInt choices[] = {noise,
                     cn_int_ashr(arena, noise, shift),
                     cn_int_signed_min(arena, width),
                     cn_int_signed_max(arena, width),
                     cn_int_lshr(arena, cn_int_ones(arena, width), shift),
                     cn_int_shl(arena, cn_int_from_u64(arena, width, 1), shift),
                     cn_int_from_i64(arena, width, (int64_t)(words[0] % 5) - 2)};
  return choices[next_random(seed) % CN_COUNT_OF(choices)];
}

typedef void Property(CnArena *arena, CnInt a, CnInt b);

static void for_all_pairs(uint32_t max_width, Property *property) {
  uint64_t seed = 1;
  for (uint32_t width = 1; width <= max_width; width++) {
    CN_LOCAL_ARENA(arena);
    for (int i = 0; i < 100; i++) {
      CnInt a = random_int(&arena, width, &seed);
      property(&arena, a, random_int(&arena, width, &seed));
    }
  }
}

typedef CnInt Checked(CnArena *arena, CnInt a, CnInt b, bool *overflow);

static void expect_exact(Checked *operation, CnInt a, CnInt b, bool is_signed, Exact exact) {
  bool overflow;
  CnInt result = operation(nullptr, a, b, &overflow);
  assert_same(result, cn_int_small(a.width, (uint64_t)exact));
  assert_int_equal(overflow, exact != (is_signed ? (Exact)cn_int_low_i64(result) : result.word));
}

static void matches_native(CnArena *arena, CnInt a, CnInt b) {
  Exact x = cn_int_low_i64(a);
  Exact y = cn_int_low_i64(b);
  UnsignedExact product = (UnsignedExact)a.word * b.word;
  expect_exact(cn_int_sadd_overflow, a, b, true, x + y);
  expect_exact(cn_int_ssub_overflow, a, b, true, x - y);
  expect_exact(cn_int_smul_overflow, a, b, true, x * y);
  expect_exact(cn_int_uadd_overflow, a, b, false, (Exact)a.word + b.word);
  expect_exact(cn_int_usub_overflow, a, b, false, (Exact)a.word - b.word);
  expect_exact(cn_int_umul_overflow, a, b, false, (Exact)product);
  assert_int_equal(cn_int_scompare(a, b), (x > y) - (x < y));
  assert_int_equal(cn_int_low_i64(cn_int_smin(a, b)), CN_MIN(x, y));
  assert_int_equal(cn_int_umax(a, b).word, CN_MAX(a.word, b.word));
  if (!y)
    return;
  Exact floor = x / y - (x % y != 0 && (x < 0) != (y < 0));
  assert_same(cn_int_sdiv(nullptr, a, b), cn_int_small(a.width, (uint64_t)(x / y)));
  assert_same(cn_int_srem(nullptr, a, b), cn_int_small(a.width, (uint64_t)(x % y)));
  assert_same(cn_int_sdiv_floor(nullptr, a, b), cn_int_small(a.width, (uint64_t)floor));
  assert_same(cn_int_sdiv_ceil(nullptr, a, b),
              cn_int_small(a.width, (uint64_t)(floor + (x % y != 0))));
  assert_int_equal(cn_int_udiv_ceil(nullptr, a, b).word, ((Exact)a.word + b.word - 1) / b.word);
  assert_int_equal(cn_int_sdiv_overflows(a, b), x / y > cn_int_signed_max(nullptr, a.width).word);
}

/* Overflow means that the result differs from the one at a width that cannot overflow. */
static void expect_widening(CnArena *arena, Checked *operation, CnInt a, CnInt b, bool is_signed) {
  uint32_t wide = 2 * a.width + 1;
  bool overflow;
  CnInt exact = operation(arena, cn_int_resize(arena, a, wide, is_signed),
                          cn_int_resize(arena, b, wide, is_signed), &overflow);
  CnInt result = operation(arena, a, b, &overflow);
  assert_same(result, cn_int_trunc(arena, exact, a.width));
  assert_int_equal(overflow, !cn_int_equal(cn_int_resize(arena, result, wide, is_signed), exact));
}

static void obeys_arithmetic_laws(CnArena *arena, CnInt a, CnInt b) {
  Checked *operations[] = {cn_int_uadd_overflow, cn_int_sadd_overflow, cn_int_usub_overflow,
                           cn_int_ssub_overflow, cn_int_umul_overflow, cn_int_smul_overflow};
  for (size_t i = 0; i < CN_COUNT_OF(operations); i++)
    expect_widening(arena, operations[i], a, b, i % 2);
  CnInt product = cn_int_zero(arena, a.width);
  for (uint32_t i = 0; i < b.width; i++)
    if (cn_int_bit(b, i))
      product = cn_int_add(arena, product, cn_int_shl(arena, a, i));
  assert_same(cn_int_mul(arena, a, b), product);
  assert_same(cn_int_sub(arena, cn_int_add(arena, a, b), b), a);
  assert_same(cn_int_pow(arena, a, cn_int_small(2, 3)),
              cn_int_mul(arena, a, cn_int_mul(arena, a, a)));
  if (cn_int_is_zero(b))
    return;
  CnInt rest = cn_int_urem(arena, a, b);
  assert_true(cn_int_ucompare(rest, b) < 0);
  assert_same(cn_int_mul(arena, cn_int_udiv(arena, a, b), b), cn_int_sub(arena, a, rest));
  assert_same(cn_int_mul(arena, cn_int_sdiv(arena, a, b), b),
              cn_int_sub(arena, a, cn_int_srem(arena, a, b)));
}

static void moves_each_bit(CnArena *arena, CnInt a, CnInt b) {
  uint64_t amount = cn_int_hash(b) % (a.width + 2);
  CnInt left = cn_int_shl(arena, a, amount);
  CnInt logical = cn_int_lshr(arena, a, amount);
  CnInt arithmetic = cn_int_ashr(arena, a, amount);
  for (uint32_t i = 0; i < a.width; i++) {
    assert_int_equal(cn_int_bit(left, i), i >= amount && cn_int_bit(a, i - amount));
    assert_int_equal(cn_int_bit(logical, i), i + amount < a.width && cn_int_bit(a, i + amount));
    assert_int_equal(cn_int_bit(arithmetic, i), cn_int_bit(a, CN_MIN(i + amount, a.width - 1)));
  }
  assert_same(cn_int_add(arena, cn_int_xor(arena, a, b), cn_int_and(arena, a, b)),
              cn_int_or(arena, a, b));
  bool overflow;
  cn_int_ushl_overflow(arena, a, amount, &overflow);
  assert_int_equal(overflow, !cn_int_is_zero(a) && cn_int_unsigned_bits(a) + amount > a.width);
  cn_int_sshl_overflow(arena, a, amount, &overflow);
  assert_int_equal(overflow, !cn_int_is_zero(a) && cn_int_signed_bits(a) + amount > a.width);
}

static void counts_each_bit(CnArena *arena, CnInt a, CnInt b) {
  uint32_t count = 0;
  uint32_t lowest = a.width;
  uint32_t length = 0;
  for (uint32_t i = 0; i < a.width; i++) {
    if (cn_int_bit(a, i)) {
      count++;
      lowest = CN_MIN(lowest, i);
      length = i + 1;
    }
  }
  assert_int_equal(cn_int_popcount(a), count);
  assert_int_equal(cn_int_trailing_zeros(a), lowest);
  assert_int_equal(cn_int_leading_zeros(a), a.width - length);
  assert_int_equal(cn_int_is_ones(a), count == a.width);
  assert_int_equal(cn_int_is_one(a), length == 1);
  assert_int_equal(cn_int_is_signed_max(a), cn_int_is_signed_min(cn_int_not(arena, a)));
}

static void survives_text_and_bytes(CnArena *arena, CnInt a, CnInt b) {
  CN_LOCAL_BUFFER(text);
  for (int hex = 0; hex < 2; hex++) {
    text.size = 0;
    hex ? cn_int_print_hex(&text, a) : cn_int_print(&text, a, false);
    uint32_t bits = cn_int_unsigned_bits(a);
    assert_true(!bits || !cn_int_parse(arena, cn_buffer_view(&text), bits - 1, &b));
    assert_true(cn_int_parse(arena, cn_buffer_view(&text), a.width, &b));
    assert_same(a, b);
    assert_int_equal(cn_int_hash(a), cn_int_hash(b));
  }
  uint8_t bytes[25];
  cn_int_to_bytes(a, bytes, sizeof bytes);
  assert_same(cn_int_from_bytes(arena, a.width, bytes, sizeof bytes), a);
}

static void narrow_arithmetic(void **state) {
  for_all_pairs(64, matches_native);
}

static void arithmetic(void **state) {
  for_all_pairs(200, obeys_arithmetic_laws);
}

static void bits(void **state) {
  for_all_pairs(200, moves_each_bit);
  for_all_pairs(200, counts_each_bit);
}

static void round_trips(void **state) {
  for_all_pairs(200, survives_text_and_bytes);
}

static void text(void **state) {
  CN_LOCAL_ARENA(arena);
  CN_LOCAL_BUFFER(out);
  CnInt value = cn_int_signed_min(&arena, 128);
  cn_int_print(&out, value, true);
  assert_str(cn_buffer_view(&out), "-170141183460469231731687303715884105728");
  const char *malformed[] = {"", "0x", "-1", "12a", "0xg", "0X1", " 1"};
  for (size_t i = 0; i < CN_COUNT_OF(malformed); i++)
    assert_false(cn_int_parse(nullptr, cn_str(malformed[i]), 64, &value));
  assert_true(cn_int_parse(nullptr, cn_str("0x000000000000000000fF"), 8, &value));
  assert_int_equal(value.word, 255);
}

static void fits_in_a_word(void **state) {
  CN_LOCAL_ARENA(arena);
  int64_t as_signed;
  uint64_t as_unsigned;
  assert_true(cn_int_to_i64(cn_int_from_i64(&arena, 65, INT64_MIN), &as_signed));
  assert_int_equal(as_signed, INT64_MIN);
  assert_false(cn_int_to_i64(cn_int_signed_max(&arena, 65), &as_signed));
  assert_true(cn_int_to_u64(cn_int_signed_max(&arena, 65), &as_unsigned));
  assert_false(cn_int_to_u64(cn_int_signed_min(&arena, 65), &as_unsigned));
}

static void width_zero(void **state) {
  CnInt nothing = cn_int_ones(nullptr, 0);
  bool overflow;
  assert_true(cn_int_is_zero(nothing));
  assert_same(cn_int_signed_min(nullptr, 0), nothing);
  assert_same(cn_int_smul_overflow(nullptr, nothing, nothing, &overflow), nothing);
  assert_false(overflow);
  assert_same(cn_int_sext(nullptr, nothing, 8), cn_int_small(8, 0));
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(narrow_arithmetic),
      cmocka_unit_test(arithmetic),
      cmocka_unit_test(bits),
      cmocka_unit_test(round_trips),
      cmocka_unit_test(text),
      cmocka_unit_test(fits_in_a_word),
      cmocka_unit_test(width_zero),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
