/* Affine expressions and maps. */
#include "unit.h"
#include "with_context.h"

#include <cairn/affine_map.h>

enum { DIMS = 3, SYMBOLS = 2 };

static int64_t random_between(uint64_t *seed, int64_t low, int64_t high) {
  return low + (int64_t)(next_random(seed) % (uint64_t)(high - low + 1));
}

/* An expression, and its value as computed with no simplification. */
typedef struct Sample {
  CnAffineExpr *expr;
  int64_t value;
} Sample;

static Sample random_leaf(CnContext *context, uint64_t *seed, const int64_t *inputs, bool divisor) {
  int64_t choice = random_between(seed, divisor ? DIMS : 0, DIMS + SYMBOLS + 2);
  if (choice < DIMS)
    return (Sample){cn_affine_dim(context, (unsigned)choice), inputs[choice]};
  if (choice < DIMS + SYMBOLS)
    return (Sample){cn_affine_symbol(context, (unsigned)choice - DIMS), inputs[choice]};
  int64_t value = random_between(seed, divisor ? 1 : -6, 8);
  return (Sample){cn_affine_constant(context, value), value};
}

static Sample random_sample(CnContext *context, uint64_t *seed, const int64_t *inputs, int depth) {
  if (depth == 0)
    return random_leaf(context, seed, inputs, false);
  CnAffineKind kind = (CnAffineKind)(next_random(seed) % 7 % 5);
  Sample lhs = random_sample(context, seed, inputs, depth - 1);
  Sample rhs = kind == CN_AFFINE_ADD
                   ? random_sample(context, seed, inputs, (int)random_between(seed, 0, depth - 1))
                   : random_leaf(context, seed, inputs, kind != CN_AFFINE_MUL);
  Sample sample = {cn_affine_binary(kind, lhs.expr, rhs.expr)};
  assert_int_equal(cn_affine_compute(kind, lhs.value, rhs.value, &sample.value), CN_AFFINE_OK);
  return sample;
}

static int64_t value_of(const CnAffineExpr *expr, const int64_t *inputs) {
  int64_t value = 0;
  assert_int_equal(cn_affine_evaluate(expr, (CnAffineInputs){DIMS, inputs}, &value), CN_AFFINE_OK);
  return value;
}

static void simplification_preserves_values(void **state) {
  uint64_t seed = 1;
  for (int i = 0; i < 20000; i++) {
    int64_t inputs[DIMS + SYMBOLS];
    for (int input = 0; input < DIMS + SYMBOLS; input++)
      inputs[input] = random_between(&seed, input < DIMS ? -40 : 1, 40);
    Sample sample = random_sample(*state, &seed, inputs, 1 + i % 6);
    assert_int_equal(value_of(sample.expr, inputs), sample.value);
    assert_int_equal(value_of(cn_affine_simplify(sample.expr, DIMS, SYMBOLS), inputs),
                     sample.value);
    int64_t divisor = cn_affine_largest_divisor(sample.expr);
    assert_int_equal(divisor ? sample.value % divisor : sample.value, 0);
  }
}

static void division_rounds_as_named(void **state) {
  int64_t value;
  assert_int_equal(cn_affine_compute(CN_AFFINE_FLOOR_DIV, -7, 2, &value), CN_AFFINE_OK);
  assert_int_equal(value, -4);
  assert_int_equal(cn_affine_compute(CN_AFFINE_CEIL_DIV, -7, -2, &value), CN_AFFINE_OK);
  assert_int_equal(value, 4);
  assert_int_equal(cn_affine_compute(CN_AFFINE_MOD, -7, 4, &value), CN_AFFINE_OK);
  assert_int_equal(value, 1);
  assert_int_equal(cn_affine_compute(CN_AFFINE_MOD, 7, 0, &value), CN_AFFINE_POISON);
  assert_int_equal(cn_affine_compute(CN_AFFINE_FLOOR_DIV, INT64_MIN, -1, &value),
                   CN_AFFINE_OVERFLOW);
}

static void overflow_is_left_unfolded(void **state) {
  CnAffineExpr *large = cn_affine_mul_int(cn_affine_dim(*state, 0), INT64_MAX);
  CnAffineExpr *product = cn_affine_mul_int(large, 2);
  assert_ptr_equal(cn_affine_lhs(product), large);
  assert_ptr_equal(cn_affine_simplify(product, 1, 0), product);
  assert_int_equal(cn_affine_kind(cn_affine_add(large, large)), CN_AFFINE_ADD);
}

static void only_one_term_rounds_when_a_symbol_cancels(void **state) {
  CnAffineExpr *s0 = cn_affine_symbol(*state, 0);
  CnAffineExpr *a = cn_affine_floor_div_int(cn_affine_mul(cn_affine_dim(*state, 0), s0), 2);
  CnAffineExpr *b = cn_affine_floor_div_int(cn_affine_mul(cn_affine_dim(*state, 1), s0), 2);
  CnAffineExpr *quotient = cn_affine_floor_div(cn_affine_add(a, b), s0);
  const int64_t inputs[] = {1, 1, 0, 2, 0};
  assert_int_equal(value_of(cn_affine_simplify(quotient, DIMS, SYMBOLS), inputs), 1);
}

static void maps_compose_and_invert(void **state) {
  CnAttr *rotate = cn_permutation_map(*state, CN_I64S(1, 2, 0));
  CnAttr *inverse = cn_affine_map_inverse_permutation(rotate);
  assert_ptr_equal(cn_affine_map_compose(inverse, rotate), cn_identity_map(*state, 3));
  CnAttr *projection = cn_affine_map_drop_results(rotate, CN_I64S(0));
  assert_null(cn_affine_map_inverse_permutation(projection));
  assert_ptr_equal(cn_affine_map_compress_dims(projection),
                   cn_permutation_map(*state, CN_I64S(1, 0)));

  CnAttr *difference =
      cn_affine_map_of(1, 1, cn_affine_sub(cn_affine_dim(*state, 0), cn_affine_symbol(*state, 0)));
  CnAttr *composed = cn_affine_map_compose(difference, cn_symbol_identity_map(*state));
  CN_LOCAL_VEC(CnI64Vec, results);
  assert_int_equal(cn_affine_map_evaluate(composed, CN_I64S(3, 10), &results), CN_AFFINE_OK);
  assert_int_equal(results.data[0], 7);
}

static void maps_fold_as_far_as_is_known(void **state) {
  CnAttr *map = cn_identity_map(*state, 2);
  CnAttrs operands = CN_ATTRS(cn_index_attr(*state, 5), nullptr);
  CN_LOCAL_VEC(CnI64Vec, results);
  assert_int_equal(cn_affine_map_fold(map, operands, &results), CN_AFFINE_UNKNOWN);
  assert_int_equal(results.size, 0);
  CnAttr *folded = cn_affine_map_partial_fold(map, operands);
  assert_true(cn_affine_is_value(cn_affine_map_result(folded, 0), 5));
  assert_ptr_equal(cn_affine_map_result(folded, 1), cn_affine_dim(*state, 1));
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(simplification_preserves_values),
      cmocka_unit_test(division_rounds_as_named),
      cmocka_unit_test(overflow_is_left_unfolded),
      cmocka_unit_test(only_one_term_rounds_when_a_symbol_cancels),
      cmocka_unit_test(maps_compose_and_invert),
      cmocka_unit_test(maps_fold_as_far_as_is_known),
  };
  return cmocka_run_group_tests(tests, create_context, destroy_context);
}
