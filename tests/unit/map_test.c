/* Hash tables, each checked against an array. */
#include "unit.h"

#include <cairn/map.h>

enum { KEYS = 500, STEPS = 50000 };

static void a_map_agrees_with_an_array(void **state) {
  CN_LOCAL_MAP(map);
  int64_t model[KEYS] = {};
  uint64_t random = 1;
  for (int step = 1; step <= STEPS; step++) {
    int64_t *key = &model[next_random(&random) % KEYS];
    const CnMapEntry *entry = cn_map_find(&map, key);
    assert_int_equal(entry ? entry->number : 0, *key);
    bool removes = next_random(&random) % 2;
    if (removes)
      assert_int_equal(cn_map_remove(&map, key), *key != 0);
    else
      cn_map_entry(&map, key)->number = step;
    *key = removes ? 0 : step;
  }
  CN_FOR_EACH_ENTRY (entry, &map)
    *(int64_t *)entry->key -= entry->number;
  for (int i = 0; i < KEYS; i++)
    assert_int_equal(model[i], 0);
}

static void clearing_drops_oversized_storage(void **state) {
  CN_LOCAL_MAP(map);
  char keys[KEYS] = {};
  for (int i = 0; i < KEYS; i++)
    cn_map_put(&map, &keys[i], keys);
  assert_ptr_equal(cn_map_get(&map, &keys[7]), keys);
  cn_map_clear(&map);
  assert_true(cn_map_add(&map, keys));
  assert_false(cn_map_add(&map, keys));
  assert_null(cn_map_get(&map, keys));
  cn_map_clear(&map);
  assert_true(map.capacity < KEYS);
}

static bool is_same(const void *item, const void *probe) {
  return item == probe;
}

static void a_table_survives_collisions_that_wrap_around(void **state) {
  CnTable table = {};
  bool present[KEYS] = {};
  uint64_t random = 2;
  for (int step = 0; step < STEPS; step++) {
    size_t index = next_random(&random) % KEYS;
    bool *item = &present[index];
    uint64_t hash = index % 16 - 8;
    assert_ptr_equal(cn_table_find(&table, hash, is_same, item), *item ? item : nullptr);
    assert_int_equal(cn_table_remove(&table, hash, item), *item);
    if (!*item)
      cn_table_insert(&table, hash, item);
    *item = !*item;
  }
  cn_table_clear(&table);
  assert_int_equal(table.size, 0);
  cn_table_free(&table);
}

static void a_string_map_owns_its_keys(void **state) {
  CnStrMap map = {};
  CN_LOCAL_BUFFER(key);
  const CnStrMapEntry *empty = cn_str_map_entry(&map, (CnStr){});
  for (int i = 0; i < 2 * KEYS; i++) {
    key.size = 0;
    cn_buffer_format(&key, "key%d", i % KEYS);
    cn_str_map_entry(&map, cn_buffer_view(&key))->number += i;
  }
  assert_int_equal(cn_str_map_find(&map, cn_str("key7"))->number, 7 + KEYS + 7);
  assert_ptr_equal(cn_str_map_find(&map, cn_str("")), empty);
  assert_null(cn_str_map_get(&map, cn_str("key")));
  cn_str_map_free(&map);
}

static void pairs_of_small_numbers_hash_apart(void **state) {
  CN_LOCAL_MAP(hashes);
  for (uint64_t a = 0; a < 100; a++)
    for (uint64_t b = 0; b < 100; b++)
      assert_true(cn_map_add(&hashes, (const void *)(uintptr_t)cn_hash_mix(a, b)));
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_map_agrees_with_an_array),
      cmocka_unit_test(clearing_drops_oversized_storage),
      cmocka_unit_test(a_table_survives_collisions_that_wrap_around),
      cmocka_unit_test(a_string_map_owns_its_keys),
      cmocka_unit_test(pairs_of_small_numbers_hash_apart),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
