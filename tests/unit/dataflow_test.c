/* The dataflow solver under a lattice of a user's own. */
#include "with_dialects.h"

#include <cairn/dataflow.h>
#include <cairn/dialects/arith.h>

/* A fact is the number of low bits that are known to be zero. */
static CnJoinOutcome join(void *fact, const void *other) {
  uint32_t *zeros = fact;
  uint32_t other_zeros = *(const uint32_t *)other;
  if (other_zeros >= *zeros)
    return CN_JOIN_SAME;
  *zeros = other_zeros;
  return CN_JOIN_WEAKER;
}

static uint32_t low_zeros(const CnDataflow *flow, const CnValue *value) {
  const uint32_t *zeros = cn_dataflow_fact(flow, value);
  return zeros ? *zeros : 0;
}

static void transfer(CnDataflow *flow, CnOp *op) {
  CnInt number;
  uint32_t zeros = 0;
  if (cn_match_int(cn_value_constant(cn_op_value(op)), &number))
    zeros = cn_int_trailing_zeros(number);
  else if (cn_arith_is_addi(op))
    zeros = CN_MIN(low_zeros(flow, cn_arith_addi_lhs(op)), low_zeros(flow, cn_arith_addi_rhs(op)));
  if (zeros)
    cn_dataflow_join(flow, cn_op_value(op), &zeros);
  else
    cn_dataflow_give_up(flow, cn_op_results(op));
}

static void facts_weaken_around_loops_and_calls(void **state) {
  static const CnLattice alignment = {sizeof(uint32_t), join, transfer};
  CnOp *module =
      parse_valid(*state, "func.func private @advance(%x: i32) -> i32 {\n"
                          "  %step = arith.constant 12 : i32\n"
                          "  %sum = arith.addi %x, %step : i32\n"
                          "  return %sum : i32\n"
                          "}\n"
                          "func.func @walk(%n: index) {\n"
                          "  %start = arith.constant 64 : i32\n"
                          "  scf.for %i = %n to %n step %n iter_args(%x = %start) -> i32 {\n"
                          "    %next = func.call @advance(%x) : (i32) -> i32\n"
                          "    scf.yield %next : i32\n"
                          "  }\n"
                          "  return\n"
                          "^never:\n"
                          "  %lost = arith.subi %start, %start : i32\n"
                          "  return\n"
                          "}\n");
  CnDataflow *flow = cn_dataflow_solve(module, &alignment);
  CnOp *loop = find_op(module, "scf.for");
  CnOp *lost = find_op(module, "arith.subi");
  CnValue *counter = cn_block_argument(cn_op_body(loop), 0);
  assert_int_equal(low_zeros(flow, cn_op_value(loop)), 2);
  assert_true(cn_dataflow_is_reached(flow, counter));
  assert_null(cn_dataflow_fact(flow, counter));
  assert_true(cn_dataflow_is_live(flow, cn_op_body(loop)));
  assert_false(cn_dataflow_is_live(flow, cn_op_block(lost)));
  assert_false(cn_dataflow_is_reached(flow, cn_op_value(lost)));
  cn_dataflow_destroy(flow);
}

int main() {
  const struct CMUnitTest tests[] = {cmocka_unit_test(facts_weaken_around_loops_and_calls)};
  return cmocka_run_group_tests(tests, create_full_context, destroy_full_context);
}
