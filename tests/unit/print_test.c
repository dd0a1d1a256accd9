/* The printer's options, its care with invalid IR, its choice of names, and its threads. */
#include "text/print/name_scope.h"
#include "unit.h"

#include <cairn/context.h>
#include <cairn/dialects/builtin.h>
#include <cairn/parse.h>
#include <cairn/print.h>
#include <cairn/region.h>

static int set_up(void **state) {
  *state = cn_context_create();
  cn_context_allow_unregistered(*state, true);
  cn_register_dialect(*state, &cn_builtin_dialect);
  return 0;
}

static int tear_down(void **state) {
  cn_context_destroy(*state);
  return 0;
}

static CnOp *parse(CnContext *context, const char *text) {
  CnOp *module = cn_module_from_text(context, cn_str(text));
  assert_non_null(module);
  return module;
}

static void assert_prints(CnOp *op, CnPrintOptions options, const char *expected) {
  CN_LOCAL_BUFFER(text);
  cn_op_to_buffer(op, options, &text);
  assert_string_equal(cn_buffer_view(&text).data, expected);
}

static void inner_op_has_the_names_of_its_file(void **state) {
  CnOp *module = parse(*state, "%a = \"t.a\"() : () -> i1  %b = \"t.b\"(%a) ({}) : (i1) -> i1");
  CnOp *second = cn_block_last_op(cn_op_body(module));
  CnPrintOptions options = {.skip_regions = true};
  assert_prints(second, options, "%1 = \"t.b\"(%0) ({...}) : (i1) -> i1");
  cn_op_detach(second);
  assert_prints(second, options, "%0 = \"t.b\"(<<UNKNOWN SSA VALUE>>) ({...}) : (i1) -> i1\n");
}

static void invalid_ir_is_generic(void **state) {
  CnOp *module = parse(*state, "%a = \"t.a\"() : () -> i1  \"t.b\"(%a) : (i1) -> ()");
  cn_op_set_operand(cn_block_last_op(cn_op_body(module)), 0, nullptr);
  assert_prints(module, (CnPrintOptions){.unverified = true},
                "\"builtin.module\"() ({\n"
                "  %0 = \"t.a\"() : () -> i1\n"
                "  \"t.b\"(<<NULL VALUE>>) : (<<NULL TYPE>>) -> ()\n"
                "}) : () -> ()\n");
}

static void large_elements_are_elided_or_hexadecimal(void **state) {
  CnOp *module = parse(*state, "\"t.a\"() {a = dense<[1, 2]> : tensor<2xi8>} : () -> ()");
  CnOp *op = cn_block_first_op(cn_op_body(module));
  assert_prints(op, (CnPrintOptions){.hex_from = 2},
                "\"t.a\"() {a = dense<\"0x0102\"> : tensor<2xi8>} : () -> ()");
  assert_prints(op, (CnPrintOptions){.elide_elements = true, .element_limit = 1},
                "\"t.a\"() {a = dense_resource<__elided__> : tensor<2xi8>} : () -> ()");
}

static void assert_claims(CnNameScope *scope, const char *wish, const char *expected) {
  CN_LOCAL_BUFFER(text);
  cn_value_name_write(cn_scope_claim(scope, cn_str(wish)), &text);
  assert_string_equal(cn_buffer_view(&text).data, expected);
}

static void names_that_look_generated_stay_unique(void **state) {
  CN_CLEANUP(cn_scope_free) CnNameScope scope = {.counts.arguments = 1};
  assert_claims(&scope, "x", "x");
  CnNameCounts outer = scope.counts;
  assert_claims(&scope, "x_0", "x_0");
  assert_claims(&scope, "x", "x_1");
  assert_claims(&scope, "x_1", "x_1_2");
  assert_claims(&scope, "arg0", "arg0_3");
  assert_claims(&scope, "arg1", "arg1");
  assert_claims(&scope, "1 a+b", "_1_a2Bb");
  assert_claims(&scope, "_1_a2Bb", "_1_a2Bb_4");
  cn_scope_rewind(&scope, outer);
  assert_claims(&scope, "x", "x_0");
  assert_claims(&scope, "x_1", "x_1");
}

/* Some modules hold what is numbered in the order of the text. */
static void append_modules(CnBuffer *source, int count) {
  for (int i = 0; i < count; i++) {
    cn_buffer_format(source, "module { %%a = \"t.a\"() {m = affine_map<() -> (%d)>", i % 7);
    if (i % 999 == 0)
      cn_buffer_format(source, ", d = distinct[%d]<>, r = dense_resource<r%d> : tensor<i8>",
                       count - i, i);
    cn_buffer_text(source, "} : () -> i1  \"t.b\"(%a) : (i1) -> () }\n");
  }
}

static void threads_change_nothing(void **state) {
  CN_LOCAL_BUFFER(source);
  append_modules(&source, 30000);
  CnOp *module = parse(*state, cn_buffer_view(&source).data);
  CnPrintOptions forms[] = {{0}, {.generic = true}, {.debug_info = true}};
  for (size_t i = 0; i < CN_COUNT_OF(forms); i++) {
    CN_LOCAL_BUFFER(serial);
    CN_LOCAL_BUFFER(parallel);
    cn_context_set_threads(*state, 1);
    cn_op_to_buffer(module, forms[i], &serial);
    cn_context_set_threads(*state, 3);
    cn_op_to_buffer(module, forms[i], &parallel);
    assert_non_null(strstr(cn_buffer_view(&serial).data, "distinct[30]"));
    assert_true(cn_str_equal(cn_buffer_view(&serial), cn_buffer_view(&parallel)));
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_setup_teardown(inner_op_has_the_names_of_its_file, set_up, tear_down),
      cmocka_unit_test_setup_teardown(invalid_ir_is_generic, set_up, tear_down),
      cmocka_unit_test_setup_teardown(large_elements_are_elided_or_hexadecimal, set_up, tear_down),
      cmocka_unit_test(names_that_look_generated_stay_unique),
      cmocka_unit_test_setup_teardown(threads_change_nothing, set_up, tear_down),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
