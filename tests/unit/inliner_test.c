/* The call graph, and inlining under a dialect's own rules. */
#include "with_dialects.h"

#include <cairn/call_graph.h>
#include <cairn/dialects/arith.h>
#include <cairn/inliner.h>

static CnOp *find(CnOp *module, const char *name) {
  return cn_symbol_lookup_in(module, cn_string_attr(cn_op_context(module), cn_str(name)));
}

static void callees_come_before_callers(void **state) {
  CnOp *module = parse_valid(
      *state, "func.func @top() { call @even() : () -> ()  return }\n"
              "func.func @even() { call @odd() : () -> ()  return }\n"
              "func.func @odd() { call @even() : () -> ()  call @leaf() : () -> ()  return }\n"
              "func.func @leaf() { call @declared() : () -> ()  return }\n"
              "func.func private @declared()\n");
  CnCallGraph graph = cn_call_graph_build(module);
  const CnCallComponent *components = graph.components.data;
  assert_int_equal(graph.components.size, 3);
  assert_ptr_equal(components[0].data[0]->op, find(module, "leaf"));
  assert_int_equal(components[1].size, 2);
  assert_ptr_equal(components[2].data[0]->op, find(module, "top"));
  assert_int_equal(components[2].level, 2);
  assert_null(cn_call_graph_node(&graph, find(module, "declared")));
  cn_call_graph_free(&graph);
}

static CnOp *cast_index(CnBuilder *builder, CnValue *value, CnType *type) {
  return type == cn_float_type(builder->context, CN_F32)
             ? nullptr
             : cn_arith_build_index_cast(builder, type, value);
}

/* Whether a call with these types can take in a callee of (index) -> (index, index). */
static bool inline_mismatched(CnContext *context, CnType *second_result, CnBlock **caller) {
  static const CnInlinerMethods casting = {cn_inline_always, cn_inline_always, cn_inline_any_op,
                                           .build_cast = cast_index};
  CnOp *module = parse_valid(context, "func.func @twice(%x: index) -> (index, index) {\n"
                                      "  return %x, %x : index, index\n"
                                      "}\n"
                                      "func.func private @old(i32) -> (i32, i32)\n"
                                      "func.func @caller(%x: i32) -> i32 {\n"
                                      "  %0:2 = call @old(%x) : (i32) -> (i32, i32)\n"
                                      "  return %0#0 : i32\n"
                                      "}\n");
  cn_attach_interface(context, "func", &cn_inliner_interface, &casting);
  *caller = cn_op_body(find(module, "caller"));
  CnOp *call = cn_block_first_op(*caller);
  cn_value_set_type(cn_op_result(call, 1), second_result);
  CnRewriter rewriter = cn_builder(context);
  return cn_inline_call(&rewriter, call, find(module, "twice"), (CnInlineCallOptions){});
}

static void casts_bridge_differing_types(void **state) {
  CnBlock *caller;
  assert_true(inline_mismatched(*state, cn_index_type(*state), &caller));
  CnOp *narrowed = cn_value_defining_op(cn_op_operand(cn_block_last_op(caller), 0));
  assert_true(cn_arith_is_index_cast(narrowed));
  assert_ptr_equal(cn_value_defining_op(cn_op_operand(narrowed, 0)), cn_block_first_op(caller));
  assert_true(cn_verify(cn_block_parent_op(caller)));
}

static void a_refused_cast_undoes_the_others(void **state) {
  CnBlock *caller;
  assert_false(inline_mismatched(*state, cn_float_type(*state, CN_F32), &caller));
  CnOp *call = cn_block_first_op(caller);
  assert_ptr_equal(cn_op_next(call), cn_block_last_op(caller));
  assert_ptr_equal(cn_op_operand(cn_op_next(call), 0), cn_op_value(call));
  assert_ptr_equal(cn_op_type(call), cn_value_type(cn_block_argument(caller, 0)));
}

int main() {
  const struct CMUnitTest tests[] = {cmocka_unit_test(callees_come_before_callers),
                                     cmocka_unit_test(casts_bridge_differing_types),
                                     cmocka_unit_test(a_refused_cast_undoes_the_others)};
  return cmocka_run_group_tests(tests, create_full_context, destroy_full_context);
}
