/* Floats: against the hardware and the C library, by round trips, and on known hard cases. */
#include "unit.h"

#include <cairn/float.h>

#include <math.h>
#include <stdlib.h>

#define assert_same(a, b) assert_true(cn_float_identical(a, b))

static CnFloat parse(const char *text, CnFloatFormat format) {
  CnFloat value;
  assert_true(cn_float_parse(cn_str(text), format, &value));
  return value;
}

static CnFloat convert(CnFloat value, CnFloatFormat format) {
  return cn_float_convert(value, format, CN_ROUND_NEAREST_EVEN, nullptr);
}

/* Any encoding, a small multiple of a quarter, or an infinity. */
static CnFloat random_float(CnFloatFormat format, uint64_t *seed) {
  uint64_t words[2];
  words[0] = next_random(seed);
  words[1] = next_random(seed);
  uint64_t choice = next_random(seed) % 16;
  if (choice == 0)
    return cn_float_infinity(format, words[0] & 1);
  if (choice < 7)
    return cn_float_from_double(format, (double)(words[0] % 33) / 4 - 4);
  return cn_float_from_bytes(format, words);
}

static void prints_known_values(void **state) {
  static const struct {
    CnFloatFormat format;
    const char *read, *printed;
  } cases[] = {
      {CN_F16, "0.1", "9.997550e-02"},
      {CN_F32, "-0.0", "-0.000000e+00"},
      {CN_F32, "1234567.0", "0x4996B438"},
      {CN_F32, "0.7", "0.699999988"},
      {CN_F32, "-1.234567e-01", "-0.123456702"},
      {CN_F32, "1.234567e-03", "0.00123456703"},
      {CN_F32, "1.234567e-04", "1.23456703E-4"},
      {CN_F32, "1.4e-45", "1.401300e-45"},
      {CN_F64, "1234.5678", "1234.5678"},
      {CN_F64, "1e23", "9.9999999999999991E+22"},
      {CN_F64, "1e99999999999999999999999", "0x7FF0000000000000"},
      {CN_F64, "1e-99999999999999999999999", "0.000000e+00"},
      {CN_F128, "2.5e1000", "2.500000e+1000"},
      {CN_F128, "2.5e-1000", "2.500000e-1000"},
      {CN_F8E4M3FN, "464", "4.480000e+02"},
      {CN_F8E4M3FN, "465", "0x7F"},
      {CN_F8E4M3FNUZ, "-0.0", "0.000000e+00"},
      {CN_F8E8M0FNU, "-0.0", "5.877470e-39"},
      {CN_F4E2M1FN, "1e9", "6.000000e+00"},
  };
  for (size_t i = 0; i < CN_COUNT_OF(cases); i++) {
    CN_LOCAL_BUFFER(out);
    cn_float_print(&out, parse(cases[i].read, cases[i].format));
    assert_str(cn_buffer_view(&out), cases[i].printed);
  }
}

static void refuses_malformed_text(void **state) {
  const char *malformed[] = {"", "-", ".5", "1e", "1e+", "1.0x", "1..0", "inf", "0x1p3"};
  CnFloat value;
  for (size_t i = 0; i < CN_COUNT_OF(malformed); i++)
    assert_false(cn_float_parse(cn_str(malformed[i]), CN_F32, &value));
  assert_false(cn_float_parse(cn_str("-1.0"), CN_F8E8M0FNU, &value));
}

static void a_distant_digit_breaks_a_tie(void **state) {
  CN_LOCAL_BUFFER(text);
  cn_buffer_text(&text, "1.00048828125");
  cn_buffer_repeat(&text, '0', 100000);
  assert_int_equal(parse(cn_buffer_view(&text).data, CN_F16).low, 0x3C00);
  cn_buffer_char(&text, '1');
  assert_int_equal(parse(cn_buffer_view(&text).data, CN_F16).low, 0x3C01);
}

static void expect_read_like_libc(const char *text) {
  assert_same(parse(text, CN_F32), cn_float_from_double(CN_F32, strtof(text, nullptr)));
  assert_same(parse(text, CN_F64), cn_float_from_double(CN_F64, strtod(text, nullptr)));
}

static void reads_ties_like_libc(void **state) {
  uint64_t seed = 1;
  for (int i = 0; i < 20000; i++) {
    CN_LOCAL_ARENA(arena);
    int exponent = (int)(next_random(&seed) % (i % 4 ? 100 : 2100)) - (i % 4 ? 70 : 1110);
    double tie = ldexp((double)(next_random(&seed) >> 39 | 1), exponent);
    expect_read_like_libc(cn_str_format(&arena, "%.*e", i % 41, tie).data);
  }
}

static void text_reads_back(void **state) {
  uint64_t seed = 2;
  for (CnFloatFormat format = 0; format < CN_FLOAT_FORMAT_COUNT; format++) {
    uint32_t width = cn_float_format_width(format);
    uint64_t count = width <= 16 ? UINT64_C(1) << width : 1000;
    for (uint64_t i = 0; i < count; i++) {
      CnFloat value = width <= 16 ? (CnFloat){format, i} : random_float(format, &seed);
      CN_LOCAL_BUFFER(text);
      if (cn_float_print(&text, value))
        assert_same(parse(cn_buffer_view(&text).data, format), value);
    }
  }
}

static void expect_same_number(CnFloat a, CnFloat b) {
  assert_true(cn_float_is_nan(a) ? cn_float_is_nan(b) : cn_float_identical(a, b));
}

/* f128 has over twice the precision of f64, so rounding through it changes nothing. */
static void software_matches_hardware(void **state) {
  CnFloat (*operations[])(CnFloat, CnFloat) = {cn_float_add, cn_float_sub, cn_float_mul,
                                               cn_float_div, cn_float_mod, cn_float_remainder};
  uint64_t seed = 3;
  for (int i = 0; i < 5000; i++) {
    CnFloat a = random_float(CN_F64, &seed);
    CnFloat b = random_float(CN_F64, &seed);
    CnFloat x = convert(a, CN_F128);
    CnFloat y = convert(b, CN_F128);
    for (size_t j = 0; j < CN_COUNT_OF(operations); j++)
      expect_same_number(convert(operations[j](x, y), CN_F64), operations[j](a, b));
    expect_same_number(convert(cn_float_sqrt(x), CN_F64), cn_float_sqrt(a));
    expect_same_number(convert(a, CN_F32), cn_float_from_double(CN_F32, cn_float_to_double(a)));
    assert_int_equal(cn_float_compare(x, y), cn_float_compare(a, b));
  }
}

static void wide_results_round_once(void **state) {
  CnFloat root = cn_float_sqrt(parse("2", CN_F128));
  assert_same(root, parse("1.41421356237309504880168872420969807856967187537694", CN_F128));
  CnFloat tenth = cn_float_div(parse("1", CN_F80), parse("10", CN_F80));
  assert_same(tenth, ((CnFloat){CN_F80, 0xCCCCCCCCCCCCCCCD, 0x3FFB}));
  assert_true(
      cn_float_is_exactly(cn_float_fma(tenth, parse("10", CN_F80), parse("-1", CN_F80)), 0x1p-66));
}

static void rounds_to_integers(void **state) {
  double (*reference[])(double) = {[CN_ROUND_NEAREST_EVEN] = rint,
                                   [CN_ROUND_DOWNWARD] = floor,
                                   [CN_ROUND_UPWARD] = ceil,
                                   [CN_ROUND_TOWARD_ZERO] = trunc,
                                   [CN_ROUND_NEAREST_AWAY] = round};
  for (CnRounding rounding = 0; rounding < CN_COUNT_OF(reference); rounding++) {
    for (int quarters = -600; quarters <= 600; quarters++) {
      CnFloat value = cn_float_from_double(CN_F16, quarters / 4.0);
      double expected = reference[rounding](quarters / 4.0);
      assert_true(cn_float_is_exactly(cn_float_round_to_integral(value, rounding), expected));
      CnFloatStatus status;
      CnInt integer = cn_float_to_int(nullptr, value, 8, true, rounding, &status);
      assert_int_equal(cn_int_low_i64(integer), (int64_t)fmax(-128, fmin(expected, 127)));
      CnFloatStatus in_range = quarters % 4 ? CN_FLOAT_INEXACT : CN_FLOAT_EXACT;
      assert_int_equal(status, expected < -128 || expected > 127 ? CN_FLOAT_INVALID : in_range);
    }
  }
}

static void converts_wide_integers(void **state) {
  CN_LOCAL_ARENA(arena);
  CnFloatStatus status;
  CnInt least = cn_int_signed_min(&arena, 200);
  CnFloat value = cn_float_from_int(CN_F64, least, true, CN_ROUND_NEAREST_EVEN, &status);
  assert_true(cn_float_is_exactly(value, -0x1p199) && status == CN_FLOAT_EXACT);
  assert_true(
      cn_int_equal(cn_float_to_int(&arena, value, 200, true, CN_ROUND_UPWARD, nullptr), least));
  CnInt above = cn_int_add(&arena, least, cn_int_from_u64(&arena, 200, 1));
  value = cn_float_from_int(CN_F64, above, false, CN_ROUND_UPWARD, nullptr);
  assert_true(cn_float_is_exactly(value, nextafter(0x1p199, INFINITY)));
  value = cn_float_from_int(CN_F16, above, false, CN_ROUND_TOWARD_ZERO, &status);
  assert_true(cn_float_is_exactly(value, 65504));
  assert_int_equal(status, CN_FLOAT_OVERFLOW | CN_FLOAT_INEXACT);
}

static void handles_nans_and_zeros(void **state) {
  CnFloat signaling = {CN_F32, 0xFFA00001};
  CnFloat quiet = {CN_F32, 0xFFE00001};
  CnFloat zero = cn_float_zero(CN_F32, false);
  CnFloatStatus status;
  assert_int_equal(cn_float_convert(signaling, CN_F16, CN_ROUND_UPWARD, &status).low, 0xFF00);
  assert_int_equal(status, CN_FLOAT_INVALID | CN_FLOAT_INEXACT);
  assert_true(cn_float_is_nan(convert(cn_float_nan(CN_F8E8M0FNU), CN_F32)));
  assert_same(cn_float_add(zero, signaling), quiet);
  assert_int_equal(cn_float_div(zero, zero).low, 0x7FC00000);
  assert_same(cn_float_maximum(zero, quiet), quiet);
  assert_same(cn_float_maxnum(zero, quiet), zero);
  assert_same(cn_float_minnum(zero, signaling), quiet);
  assert_same(cn_float_minimumnum(signaling, zero), zero);
  assert_same(cn_float_minimum(zero, cn_float_neg(zero)), cn_float_neg(zero));
  assert_int_equal(
      cn_float_remainder((CnFloat){CN_F64, 0x5423A229A864D6D}, (CnFloat){CN_F64, 1}).low, 0);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(prints_known_values),
      cmocka_unit_test(refuses_malformed_text),
      cmocka_unit_test(a_distant_digit_breaks_a_tie),
      cmocka_unit_test(reads_ties_like_libc),
      cmocka_unit_test(text_reads_back),
      cmocka_unit_test(software_matches_hardware),
      cmocka_unit_test(wide_results_round_once),
      cmocka_unit_test(rounds_to_integers),
      cmocka_unit_test(converts_wide_integers),
      cmocka_unit_test(handles_nans_and_zeros),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
