/* Vectors. */
#include "unit.h"

#include <cairn/vec.h>

static void a_local_vector_moves_to_the_heap(void **state) {
  CN_LOCAL_VEC(CnI64Vec, numbers);
  cn_vec_push(&numbers, 0);
  for (int i = 1; i < 1000; i++)
    cn_vec_push(&numbers, cn_vec_last(&numbers) + 1);
  int64_t expected = 0;
  CN_FOR_EACH_ITEM (number, numbers)
    assert_int_equal(*number, expected++);
  assert_int_equal(expected, 1000);
  assert_int_equal(cn_vec_pop(&numbers), 999);
}

static void edits_keep_the_order(void **state) {
  CnI64Vec numbers = {};
  CnI64s pair = CN_I64S(1, 2);
  cn_vec_append(&numbers, pair.data, 0);
  cn_vec_append(&numbers, pair.data, 2);
  cn_vec_insert(&numbers, 1, pair.data, 2);
  assert_true(cn_i64s_equal(cn_i64s_of(&numbers), CN_I64S(1, 1, 2, 2)));
  cn_vec_erase(&numbers, 0, 2);
  cn_vec_resize(&numbers, 5);
  assert_true(cn_i64s_equal(cn_i64s_of(&numbers), CN_I64S(2, 2, 0, 0, 0)));
  assert_true(cn_i64s_contain(cn_i64s_of(&numbers), 2));
  assert_false(cn_i64s_contain(cn_i64s_of(&numbers), 1));
  cn_vec_free(&numbers);
  assert_false(cn_i64s_equal(cn_i64s_of(&numbers), pair));
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_local_vector_moves_to_the_heap),
      cmocka_unit_test(edits_keep_the_order),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
