/* Ops, order, dominance, symbols and cloning, mostly against plain models. */
#include "with_dialects.h"

#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/cf.h>
#include <cairn/equivalence.h>

static CnOp *make_op(CnContext *context, CnBlocks successors) {
  return cn_op_create(
      &(CnOpSpec){cn_find_op_def(context, cn_str("x.op")), .successors = successors});
}

static void order_follows_any_insertions(void **state) {
  uint64_t seed = 1;
  CnBlock *block = cn_block_create(*state);
  CN_LOCAL_VEC(CnOpVec, ops);
  for (uint32_t i = 0; i < 5000; i++) {
    uint32_t place = i % 3 ? ops.size / 2 : (uint32_t)(next_random(&seed) % (ops.size + 1));
    CnOp *op = make_op(*state, (CnBlocks){});
    cn_op_move(op, block, place < ops.size ? ops.data[place] : nullptr);
    cn_vec_insert(&ops, place, &op, 1);
    uint32_t other = (uint32_t)(next_random(&seed) % ops.size);
    assert_int_equal(cn_op_is_before(op, ops.data[other]), place < other);
  }
  for (uint32_t i = 1; i < ops.size; i++)
    assert_true(cn_op_is_before(ops.data[i - 1], ops.data[i]));
  cn_block_erase(block);
}

/* Whether a path from the entry reaches `goal` without passing `barred`. */
static bool reaches(CnRegion *region, const CnBlock *goal, const CnBlock *barred) {
  CN_LOCAL_MAP(seen);
  CN_LOCAL_VEC(CnBlockVec, pending);
  cn_vec_push(&pending, cn_region_entry(region));
  while (pending.size) {
    CnBlock *block = cn_vec_pop(&pending);
    if (block != barred && cn_map_add(&seen, block))
      for (unsigned i = 0; i < cn_op_successor_count(cn_block_last_op(block)); i++)
        cn_vec_push(&pending, cn_op_successor(cn_block_last_op(block), i));
  }
  return cn_map_find(&seen, goal);
}

static void assert_dominance_matches_paths(CnRegion *region) {
  CN_FOR_EACH_BLOCK (block, region) {
    assert_int_equal(cn_block_is_reachable(block), reaches(region, block, nullptr));
    CN_FOR_EACH_BLOCK (other, region)
      assert_int_equal(cn_block_dominates(block, other), !reaches(region, other, block));
  }
}

static void dominance_matches_paths(void **state) {
  enum { BLOCKS = 12 };
  uint64_t seed = 2;
  for (int round = 0; round < 300; round++) {
    CnRegion *region = cn_region_create(*state);
    CnBlock *blocks[BLOCKS];
    for (int i = 0; i < BLOCKS; i++)
      cn_block_move(blocks[i] = cn_block_create(*state), region, nullptr);
    for (int i = 0; i < BLOCKS; i++) {
      CnBlock *targets[] = {blocks[1 + (next_random(&seed) % (BLOCKS - 1))],
                            blocks[1 + (next_random(&seed) % (BLOCKS - 1))]};
      cn_op_move(make_op(*state, (CnBlocks){targets, 1 + (next_random(&seed) % 2)}), blocks[i],
                 nullptr);
    }
    assert_dominance_matches_paths(region);
    cn_op_set_successor(cn_block_last_op(blocks[0]), 0, blocks[BLOCKS - 1]);
    assert_dominance_matches_paths(region);
    cn_region_destroy(region);
  }
}

static void symbol_index_follows_changes(void **state) {
  CnOp *module = parse_valid(*state, "func.func private @f()");
  CnAttr *f = cn_string_attr(*state, cn_str("f"));
  CnOp *first = cn_symbol_lookup_in(module, f);
  assert_ptr_equal(first, find_op(module, "func.func"));
  for (int i = 0; i < 100; i++) {
    CnOp *copy = cn_op_clone(first, nullptr);
    CnAttr *name = cn_unused_symbol_name(module, cn_str("f"));
    assert_null(cn_symbol_lookup_in(module, name));
    cn_op_set_attr(copy, "sym_name", name);
    cn_op_move(copy, cn_op_body(module), nullptr);
    assert_ptr_equal(cn_symbol_lookup(first, name), copy);
  }
  CnAttr *g = cn_string_attr(*state, cn_str("g"));
  cn_op_set_attr(first, "sym_name", g);
  assert_null(cn_symbol_lookup_in(module, f));
  assert_ptr_equal(cn_symbol_lookup_in(module, g), first);
  cn_op_erase(first);
  assert_null(cn_symbol_lookup_in(module, g));
  assert_true(cn_verify(module));
}

static const char loop[] = "func.func @f(%a: i32, %c: i1) -> i32 {"
                           "  cf.br ^define\n"
                           "^use: cf.cond_br %c, ^define, ^done(%b : i32)\n"
                           "^define: %b = arith.addi %a, %a : i32  cf.br ^use\n"
                           "^done(%r: i32): return %r : i32 }";

static void clone_handles_uses_before_definitions(void **state) {
  CnOp *module = parse_valid(*state, loop);
  CnOp *copy = cn_op_clone(module, nullptr);
  assert_true(cn_ops_equivalent(module, copy));
  assert_int_equal(cn_op_hash(module), cn_op_hash(copy));
  cn_op_set_operand(find_op(module, "func.return"), 0, cn_op_value(find_op(module, "arith.addi")));
  assert_false(cn_ops_equivalent(module, copy));
  cn_op_erase(module);
  assert_same_ir(copy, loop);
}

static void operand_ranges_keep_segment_sizes(void **state) {
  CnOp *branch = find_op(parse_valid(*state, loop), "cf.cond_br");
  CnValue *passed = cn_value_at(cn_cf_cond_br_false_dest_operands(branch), 0);
  cn_operand_range_assign(cn_cf_cond_br_true_dest_operands_range(branch),
                          CN_VALUES(passed, passed, passed));
  assert_int_equal(cn_cf_cond_br_true_dest_operands(branch).size, 3);
  assert_true(cn_values_equal(cn_cf_cond_br_false_dest_operands(branch), CN_VALUES(passed)));
  cn_operand_range_erase(cn_cf_cond_br_true_dest_operands_range(branch),
                         (bool[]){true, true, true});
  assert_true(cn_value_has_one_use(passed));
  assert_true(cn_verify(cn_op_parent(branch)));
}

static void building_folds_on_request(void **state) {
  CnOp *module = parse_valid(*state, "");
  CnBuilder builder = cn_builder(*state);
  cn_insert_at_end(&builder, cn_op_body(module));
  CnValue *six = cn_arith_index(&builder, 6);
  CnValue *product = cn_folded(&builder, cn_arith_build_muli(&builder, six, six));
  assert_ptr_equal(cn_value_constant(product), cn_index_attr(*state, 36));
  assert_same_ir(module, "arith.constant 6 : index  arith.constant 36 : index");
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(order_follows_any_insertions),
      cmocka_unit_test(dominance_matches_paths),
      cmocka_unit_test(symbol_index_follows_changes),
      cmocka_unit_test(clone_handles_uses_before_definitions),
      cmocka_unit_test(operand_ranges_keep_segment_sizes),
      cmocka_unit_test(building_folds_on_request),
  };
  return cmocka_run_group_tests(tests, create_full_context, destroy_full_context);
}
