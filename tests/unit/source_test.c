/* Positions in sources, and the messages about them. */
#include "unit.h"

#include <cairn/source.h>

static void finds_lines_however_they_were_saved(void **state) {
  CnSource *source = cn_source_from_text(cn_str("a b.mlir"), cn_str("\xEF\xBB\xBFone\r\n\nlast"));
  CnStr text = cn_source_text(source);
  assert_string_equal(cn_source_name(source).data, "a b.mlir");
  assert_str(cn_source_line(source, 1), "one");
  assert_str(cn_source_line(source, 2), "");
  assert_str(cn_source_line(source, 3), "last");
  assert_str(cn_source_line(source, 4), "");
  const CnPosition expected[] = {{1, 1}, {1, 2}, {1, 3}, {1, 4}, {1, 5}, {2, 1},
                                 {3, 1}, {3, 2}, {3, 3}, {3, 4}, {3, 5}};
  for (size_t i = 0; i <= text.size; i++) {
    CnPosition position = cn_source_position(source, text.data + i);
    assert_int_equal(position.line, expected[i].line);
    assert_int_equal(position.column, expected[i].column);
  }
  cn_source_free(source);
}

static CnStr excerpt(CnStr text, uint32_t column, CnBuffer *out) {
  CnSource *source = cn_source_from_text(cn_str(""), text);
  out->size = 0;
  cn_source_excerpt(source, (CnPosition){1, column}, out);
  cn_source_free(source);
  return cn_buffer_view(out);
}

static void the_caret_stands_under_its_character(void **state) {
  CN_LOCAL_BUFFER(out);
  assert_str(excerpt(cn_str("\té x"), 5, &out), "\té x\n\t  ^\n");
  assert_str(excerpt(cn_str("a\x1B[2J\xFF"), 99, &out), "a?[2J?\n      ^\n");
  assert_str(excerpt(cn_str(""), 0, &out), "\n^\n");
}

static void a_long_line_is_cut_around_the_caret(void **state) {
  CN_LOCAL_BUFFER(line);
  CN_LOCAL_BUFFER(out);
  cn_buffer_repeat(&line, 'a', 10000);
  line.data[5000] = 'X';
  CnStr marks = excerpt(cn_buffer_view(&line), 5001, &out);
  CnStr quoted = cn_str_split(&marks, '\n');
  assert_true(quoted.size < 300);
  assert_true(cn_str_starts_with(quoted, "...a") && cn_str_ends_with(quoted, "a..."));
  assert_int_equal(cn_str_find(marks, cn_str("^")), cn_str_find(quoted, cn_str("X")));
}

static void assert_cause(CnStr text, const char *cause) {
  CN_LOCAL_BUFFER(out);
  CnSource *source = cn_source_from_text(cn_str(""), text);
  cn_source_explain_stray(source, cn_source_text(source).data, &out);
  cn_source_free(source);
  if (!strstr(cn_buffer_view(&out).data, cause))
    fail_msg("'%s' does not mention '%s'", out.data, cause);
}

static void names_the_cause_of_a_stray_byte(void **state) {
  assert_cause(cn_str_of("\xFF\xFEm\0", 4), "UTF-16");
  assert_cause(cn_str_of("\0m\0o", 4), "UTF-16");
  assert_cause(cn_str_of("\xFF\xFE\0\0", 4), "UTF-32");
  assert_cause(cn_str_of("\0abc", 4), "NUL");
  assert_cause(cn_str("\u201Cx\u201D"), "curly quote");
  assert_cause(cn_str("\u00A0"), "non-breaking space");
  assert_cause(cn_str("é"), "'é' (U+00E9)");
  assert_cause(cn_str("\xE9t"), "0xE9 is not valid UTF-8");
  assert_cause(cn_str("\xC0\x80"), "not valid UTF-8");
  assert_cause(cn_str("`"), "character '`'");
  assert_cause(cn_str(""), "end of input");
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(finds_lines_however_they_were_saved),
      cmocka_unit_test(the_caret_stands_under_its_character),
      cmocka_unit_test(a_long_line_is_cut_around_the_caret),
      cmocka_unit_test(names_the_cause_of_a_stray_byte),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
