/* The JIT as a library. */
#include <cairn/dialects.h>
#include <cairn/ir.h>
#include <cairn/jit.h>
#include <cairn/parse.h>
#include <cairn/to_llvm.h>
#include <cairn/verify.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

typedef int32_t Unary(int32_t);

static int32_t add_one(int32_t number) {
  return number + 1;
}

static int32_t negate(int32_t number) {
  return -number;
}

/* The context is gone by the time the code runs. */
static CnJit *compile(Unary *host, unsigned level) {
  CnContext *context = cn_context_create();
  cn_register_builtin_dialects(context);
  CnOp *module = cn_module_from_text(context, cn_str("func.func private @host(i32) -> i32\n"
                                                     "func.func @square(%x: i32) -> i32 {\n"
                                                     "  %y = call @host(%x) : (i32) -> i32\n"
                                                     "  %z = arith.muli %y, %y : i32\n"
                                                     "  return %z : i32\n"
                                                     "}"));
  assert_true(module && cn_verify(module) && cn_lower_to_llvm(module));
  CnJitSymbol symbol = {"host", (CnJitFunction *)host};
  cn_mute_diagnostics(context);
  CnJit *jit = cn_jit_create(module, (CnCodeOptions){level, &symbol, host ? 1 : 0});
  cn_unmute_diagnostics(context);
  cn_context_destroy(context);
  return jit;
}

static void modules_stay_apart(void **state) {
  CnJit *first = compile(add_one, 0), *second = compile(negate, 3);
  assert_int_equal(((Unary *)cn_jit_function(first, "square"))(6), 49);
  cn_jit_destroy(first);
  assert_int_equal(((Unary *)cn_jit_function(second, "square"))(6), 36);
  cn_jit_destroy(second);
}

static void unknown_names_give_null(void **state) {
  CnJit *jit = compile(add_one, 1);
  assert_null(cn_jit_function(jit, "cube"));
  assert_null(cn_jit_function(jit, "puts"));
  cn_jit_destroy(jit);
}

static void missing_symbols_fail(void **state) {
  assert_null(compile(nullptr, 2));
}

int main() {
  const struct CMUnitTest tests[] = {cmocka_unit_test(modules_stay_apart),
                                     cmocka_unit_test(unknown_names_give_null),
                                     cmocka_unit_test(missing_symbols_fail)};
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
