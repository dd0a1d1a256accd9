/* What only the API can ask of bytecode: inner ops, buffers, and sources that go away. */
#include "with_dialects.h"

#include <cairn/bytecode.h>
#include <cairn/elements.h>

/* Reads from a source that is freed at once. */
static CnOp *read_back(CnContext *context, CnBuffer *bytes) {
  CnSource *source = cn_source_from_text(cn_str("bytes"), cn_buffer_view(bytes));
  CnOp *module = cn_read_source(context, source, (CnParseOptions){});
  cn_source_free(source);
  assert_non_null(module);
  return module;
}

static void an_inner_op_is_written_only_if_it_stands_alone(void **state) {
  CnOp *module =
      parse_valid(*state, "%a = \"t.a\"() : () -> i1\n"
                          "\"t.user\"(%a) : (i1) -> ()\n"
                          "\"t.open\"() ({ \"t.b\"(%a) : (i1) -> () }) : () -> ()\n"
                          "\"t.closed\"() ({ %c = \"t.c\"(%c) : (i1) -> i1 }) : () -> ()");
  CN_LOCAL_BUFFER(bytes);
  cn_mute_diagnostics(*state);
  assert_false(cn_op_to_bytecode(find_op(module, "t.user"), CN_BYTECODE_VERSION, &bytes));
  assert_false(cn_op_to_bytecode(find_op(module, "t.open"), CN_BYTECODE_VERSION, &bytes));
  cn_unmute_diagnostics(*state);
  assert_int_equal(bytes.size, 0);
  assert_true(cn_op_to_bytecode(find_op(module, "t.closed"), CN_BYTECODE_VERSION, &bytes));
  assert_same_ir(read_back(*state, &bytes),
                 "\"t.closed\"() ({ %c = \"t.c\"(%c) : (i1) -> i1 }) : () -> ()");
}

static void uses_keep_any_order(void **state) {
  static const unsigned order[] = {2, 0, 3, 1};
  CnOp *module = parse_valid(*state, "%a = \"t.a\"() : () -> i1\n"
                                     "\"t.user\"(%a, %a, %a, %a) : (i1, i1, i1, i1) -> ()");
  CnOp *user = find_op(module, "t.user");
  for (size_t i = CN_COUNT_OF(order); i-- > 0;)
    cn_use_set(cn_op_use(user, order[i]), cn_op_operand(user, 0));
  CN_LOCAL_BUFFER(bytes);
  assert_true(cn_op_to_bytecode(module, CN_BYTECODE_VERSION, &bytes));
  size_t position = 0;
  CN_FOR_EACH_USE (use, cn_op_value(find_op(read_back(*state, &bytes), "t.a")))
    assert_int_equal(cn_use_index(use), order[position++]);
  assert_int_equal(position, CN_COUNT_OF(order));
}

static void a_blob_outlives_its_source_and_stays_aligned(void **state) {
  CnOp *module =
      parse_valid(*state, "\"t.a\"() {r = dense_resource<r> : tensor<2xi8>} : () -> ()\n"
                          "{-# dialect_resources: {builtin: {r: \"0x00010000CAFE\"}} #-}");
  CN_LOCAL_BUFFER(bytes);
  assert_true(cn_op_to_bytecode(module, CN_BYTECODE_VERSION, &bytes));
  CnResource *copy = cn_dense_resource(cn_op_attr(find_op(read_back(*state, &bytes), "t.a"), "r"));
  CnBlob blob = cn_resource_blob(copy);
  assert_string_equal(cn_resource_name(copy).data, "r_1");
  assert_int_equal((uintptr_t)blob.data % 256, 0);
  assert_int_equal(blob.size, 2);
  assert_memory_equal(blob.data, "\xCA\xFE", 2);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_inner_op_is_written_only_if_it_stands_alone),
      cmocka_unit_test(uses_keep_any_order),
      cmocka_unit_test(a_blob_outlives_its_source_and_stays_aligned),
  };
  return cmocka_run_group_tests(tests, create_full_context, destroy_full_context);
}
