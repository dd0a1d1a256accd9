/* Strings, suggestions and buffers. */
#include "unit.h"

#include <inttypes.h>

static void compares_and_searches(void **state) {
  CnStr none = {};
  CnStr name = cn_str("arith.addi");
  assert_true(cn_str_compare(cn_str("arith"), name) < 0);
  assert_true(cn_str_compare(cn_str("\xC3"), name) > 0);
  assert_int_equal(cn_str_compare(none, cn_str("")), 0);
  assert_true(cn_str_starts_with(name, "arith.") && cn_str_ends_with(name, "addi"));
  assert_false(cn_str_starts_with(none, "a") || cn_str_ends_with(name, "my.arith.addi"));
  assert_int_equal(cn_str_find(name, cn_str("dd")), 7);
  assert_int_equal(cn_str_find(name, cn_str("mul")), SIZE_MAX);
  assert_int_equal(cn_str_find(none, none), 0);
}

static void takes_strings_apart(void **state) {
  CnStr rest = cn_str_trim(cn_str(" \t--a,,b\r\n"));
  assert_false(cn_str_consume(&rest, "+"));
  assert_true(cn_str_consume(&rest, "--"));
  assert_str(cn_str_slice(rest, 3, 99), "b");
  assert_str(cn_str_slice(rest, 99, 2), "");
  assert_str(cn_str_split(&rest, ','), "a");
  assert_str(cn_str_split(&rest, ','), "");
  assert_str(cn_str_split(&rest, ','), "b");
  assert_str(rest, "");
}

static CnStr nearest(const char *typed) {
  static const char *const names[] = {"sub", "cse", "subi", "canonicalize", "subf", "o"};
  CnSuggestion suggestion = {.typed = cn_str(typed)};
  for (size_t i = 0; i < CN_COUNT_OF(names); i++)
    cn_suggestion_consider(&suggestion, cn_str(names[i]));
  return suggestion.nearest;
}

static void suggests_only_near_names(void **state) {
  assert_str(nearest("cannonicalise"), "canonicalize");
  assert_str(nearest("ces"), "cse");
  assert_str(nearest("subif"), "subf");
  assert_str(nearest("inline"), "");
  assert_str(nearest("x"), "");
}

static void prints_numbers_as_printf_does(void **state) {
  CN_LOCAL_ARENA(arena);
  CN_LOCAL_BUFFER(out);
  uint64_t power = 1;
  for (int digits = 1; digits <= 20; digits++, power *= 10) {
    const uint64_t values[] = {power - 1, power, 0 - power, INT64_MAX + power};
    for (size_t i = 0; i < CN_COUNT_OF(values); i++) {
      out.size = 0;
      cn_buffer_u64(&out, values[i]);
      cn_buffer_i64(&out, (int64_t)values[i]);
      assert_str(cn_buffer_view(&out),
                 cn_str_format(&arena, "%" PRIu64 "%" PRId64, values[i], (int64_t)values[i]).data);
    }
  }
}

static void formats_across_every_growth_boundary(void **state) {
  for (size_t size = 0; size < 600; size++) {
    CN_LOCAL_BUFFER(out);
    cn_buffer_repeat(&out, '.', size);
    cn_buffer_format(&out, "%s-%d", "ab", 12);
    assert_int_equal(strspn(cn_buffer_view(&out).data, "."), size);
    assert_string_equal(out.data + size, "ab-12");
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(compares_and_searches),
      cmocka_unit_test(takes_strings_apart),
      cmocka_unit_test(suggests_only_near_names),
      cmocka_unit_test(prints_numbers_as_printf_does),
      cmocka_unit_test(formats_across_every_growth_boundary),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
