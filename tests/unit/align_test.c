/* The alignment behind the pass report's diffs. */
#include "unit.h"

#include "opt/pass_report/align.h"

#include <cairn/map.h>

static size_t checked_match_count(const CnKeyVec *before, const CnKeyVec *after) {
  CN_LOCAL_VEC(CnMatchVec, matches);
  cn_align(before, after, &matches);
  CnMatch next = {};
  CN_FOR_EACH_ITEM (match, matches) {
    assert_in_range(match->before, next.before, before->size - 1);
    assert_in_range(match->after, next.after, after->size - 1);
    assert_int_equal(before->data[match->before], after->data[match->after]);
    next = (CnMatch){match->before + 1, match->after + 1};
  }
  return matches.size;
}

static uint64_t random_below(uint64_t *seed, uint64_t limit) {
  *seed = cn_hash_mix(*seed, 1);
  return *seed % limit;
}

static void fill(CnKeyVec *keys, uint64_t *seed, uint64_t count, uint64_t kinds) {
  while (count--)
    cn_vec_push(keys, cn_hash_mix(0, random_below(seed, kinds)));
}

static void any_two_sequences_get_a_common_subsequence(void **state) {
  uint64_t seed = 1;
  for (int round = 0; round < 300; round++) {
    CN_LOCAL_VEC(CnKeyVec, before);
    CN_LOCAL_VEC(CnKeyVec, after);
    uint64_t kinds = 1 + random_below(&seed, round + 1);
    fill(&before, &seed, random_below(&seed, (2 * round) + 1), kinds);
    fill(&after, &seed, random_below(&seed, (2 * round) + 1), kinds);
    checked_match_count(&before, &after);
    assert_int_equal(checked_match_count(&before, &before), before.size);
  }
}

static void scattered_deletions_are_found_among_repeated_keys(void **state) {
  uint64_t seed = 2;
  CN_LOCAL_VEC(CnKeyVec, before);
  CN_LOCAL_VEC(CnKeyVec, after);
  fill(&before, &seed, 20000, 20);
  CN_FOR_EACH_ITEM (key, before)
    if (random_below(&seed, 10))
      cn_vec_push(&after, *key);
  assert_in_range(checked_match_count(&before, &after), after.size * 99 / 100, after.size);
}

static void a_long_deletion_does_not_lose_the_thread(void **state) {
  uint64_t seed = 3;
  CN_LOCAL_VEC(CnKeyVec, before);
  CN_LOCAL_VEC(CnKeyVec, after);
  fill(&after, &seed, 1, UINT64_MAX);
  fill(&after, &seed, 1000, 5);
  fill(&before, &seed, 5000, 5);
  cn_vec_append(&before, after.data, after.size);
  assert_int_equal(checked_match_count(&before, &after), after.size);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(any_two_sequences_get_a_common_subsequence),
      cmocka_unit_test(scattered_deletions_are_found_among_repeated_keys),
      cmocka_unit_test(a_long_deletion_does_not_lose_the_thread),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
