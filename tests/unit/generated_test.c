/* Tests of the C that cairn-tblgen writes, on the dialect in tests/ods/Inputs. */
#include "unit.h"

#include "Demo.td.h"

void demo_start(CnDialect *dialect) {}

bool demo_always_valid(CnOp *op) {
  return true;
}

bool demo_verify_tiled(CnOp *op) {
  return demo_add_flags(op) != DEMO_FLAGS_LOUD;
}

bool demo_tidy_run(CnPass *pass, CnOp *op) {
  return true;
}

static int64_t add_cost(CnOp *op, CnType *type) {
  return cn_type_width(type);
}

const DemoCostMethods demo_add_cost = {.get_cost = add_cost};

/* A builder within a `demo.switch`, and one i32 value there. */
typedef struct Fixture {
  CnBuilder builder;
  CnOp *root;
  CnType *i32;
  CnValue *x;
} Fixture;

static int set_up(void **state) {
  Fixture *f = *state = cn_alloc_zeroed(1, sizeof *f);
  f->builder = cn_builder(cn_context_create());
  f->i32 = cn_int_type(f->builder.context, 32);
  f->root = demo_build_switch(&f->builder, 2);
  cn_build_block(&f->builder, demo_switch_default(f->root), nullptr, CN_NO_TYPES);
  f->x = demo_source(&f->builder, f->i32);
  return 0;
}

static int tear_down(void **state) {
  Fixture *f = *state;
  cn_op_erase(f->root);
  cn_context_destroy(f->builder.context);
  cn_free(f);
  return 0;
}

static void builds_and_infers(void **state) {
  Fixture *f = *state;
  CnValue *sum = demo_add(&f->builder, f->x, f->x);
  CnOp *compare = demo_build_compare(&f->builder, DEMO_CMPI_ORDER_GREATER, f->x, sum);
  assert_ptr_equal(cn_value_type(sum), f->i32);
  assert_true(cn_is_int(cn_op_type(compare), 1));
  assert_ptr_equal(demo_compare_rhs(compare), sum);
  assert_int_equal(demo_op_kind(compare), DEMO_OP_COMPARE);
  assert_int_equal(demo_op_kind(nullptr), DEMO_OP_NONE);
  assert_true(demo_is_compare(compare) && !demo_is_add(compare));
  assert_int_equal(demo_switch_cases_count(f->root), 2);
  assert_ptr_equal(demo_switch_cases(f->root, 1), cn_op_region(f->root, 2));
}

static void reads_and_sets_attributes(void **state) {
  Fixture *f = *state;
  CnOp *compare = demo_build_compare(&f->builder, DEMO_CMPI_ORDER_GREATER, f->x, f->x);
  assert_int_equal(demo_compare_order(compare), DEMO_CMPI_ORDER_GREATER);
  assert_false(demo_compare_exact(compare));
  assert_int_equal(demo_compare_note(compare).size, 0);
  assert_null(demo_compare_retries_attr(compare));
  assert_int_equal(demo_compare_retries(compare), 7);
  demo_compare_set_exact(compare, true);
  demo_compare_set_note(compare, cn_str("hello"));
  demo_compare_set_retries(compare, -1);
  assert_true(demo_compare_exact(compare));
  assert_str(demo_compare_note(compare), "hello");
  assert_ptr_equal(cn_op_attr(compare, "retries"), cn_i32_attr(f->builder.context, -1));
  assert_true(cn_verify(compare));
}

static void fills_in_segments(void **state) {
  Fixture *f = *state;
  CnOp *store =
      demo_build_store(&f->builder, f->x, nullptr, CN_VALUES(f->x, f->x), CN_I64S(4, 1), 9);
  assert_null(demo_store_mask(store));
  assert_int_equal(demo_store_values(store).size, 2);
  assert_true(cn_i64s_equal(demo_store_strides(store), CN_I64S(4, 1)));
  assert_int_equal(demo_store_weight(store), 9);
  cn_operand_range_assign(demo_store_mask_range(store), CN_VALUES(f->x));
  assert_ptr_equal(demo_store_mask(store), f->x);
  assert_int_equal(demo_store_values_range(store).first, 2);
  assert_int_equal(cn_op_effect_summary(store), CN_EFFECT_WRITE);
  assert_true(cn_verify(store));
}

static void binds_traits_and_interfaces(void **state) {
  Fixture *f = *state;
  CnOp *add = demo_build_add(&f->builder, f->x, f->x);
  assert_true(cn_op_has_trait(add, CN_TRAIT_PURE | CN_TRAIT_COMMUTATIVE));
  assert_true(demo_implements_cost(add) && !demo_implements_cost(f->root));
  assert_int_equal(demo_cost_get_cost(add, f->i32), 32);
  assert_ptr_equal(demo_add_flags_attr(add), demo_flags_attr(f->builder.context, DEMO_FLAGS_NONE));
  assert_true(cn_verify(add));
  demo_add_set_flags(add, DEMO_FLAGS_LOUD);
  assert_false(cn_verify(add));
}

static void makes_types(void **state) {
  Fixture *f = *state;
  CnType *record = demo_record_type(f->builder.context, cn_str("p"), 3, CN_TYPES(f->i32, f->i32));
  assert_true(demo_is_record_type(record) && !demo_is_record_type(f->i32));
  assert_str(demo_record_type_name(record), "p");
  assert_int_equal(demo_record_type_bits(record), 3);
  assert_int_equal(demo_record_type_fields_count(record), 2);
  assert_ptr_equal(demo_record_type_fields(record, 1), f->i32);
}

static void spells_enums(void **state) {
  CN_LOCAL_BUFFER(text);
  demo_flags_to_text(DEMO_FLAGS_QUICK | DEMO_FLAGS_DIRTY | DEMO_FLAGS_LOUD, &text);
  assert_str(cn_buffer_view(&text), "both, loud");
  DemoFlags flags = 0;
  assert_true(demo_flags_from_text(cn_str("loud,quick"), &flags));
  assert_int_equal(flags, DEMO_FLAGS_QUICK | DEMO_FLAGS_LOUD);
  assert_false(demo_flags_from_text(cn_str("loud,"), &flags));
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(builds_and_infers), cmocka_unit_test(reads_and_sets_attributes),
      cmocka_unit_test(fills_in_segments), cmocka_unit_test(binds_traits_and_interfaces),
      cmocka_unit_test(makes_types),       cmocka_unit_test(spells_enums),
  };
  return cmocka_run_group_tests(tests, set_up, tear_down);
}
