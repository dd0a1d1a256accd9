/* Heap blocks and arenas. */
#include "unit.h"

#include <cairn/memory.h>

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LARGE = 3 << 20 };

static void large_blocks_are_aligned_and_survive_growth(void **state) {
  char *block = memset(cn_alloc(LARGE), 'x', LARGE);
  assert_int_equal((uintptr_t)block % (2 << 20), 0);
  block = cn_realloc(block, 3, LARGE);
  assert_int_equal(block[0], 'x');
  assert_int_equal(block[LARGE - 1], 'x');
  cn_free(block);
  block = cn_alloc_zeroed(LARGE, 1);
  assert_int_equal(block[0] | block[LARGE - 1], 0);
  cn_free(block);
}

static void arena_blocks_are_aligned_and_disjoint(void **state) {
  enum { COUNT = 5000 };
  CN_LOCAL_ARENA(arena);
  unsigned char *blocks[COUNT];
  size_t sizes[COUNT];
  uint64_t random = 1;
  for (size_t i = 0; i < COUNT; i++) {
    sizes[i] = next_random(&random) % (i % 500 == 0 ? LARGE : 300);
    blocks[i] = memset(cn_arena_alloc(&arena, sizes[i]), (int)(i % 251), sizes[i]);
    assert_int_equal((uintptr_t)blocks[i] % 8, 0);
  }
  for (size_t i = 0; i < COUNT; i++)
    for (size_t j = 0; j < sizes[i]; j += 1 + j / 64)
      assert_int_equal(blocks[i][j], i % 251);
}

static void a_large_block_does_not_waste_the_current_chunk(void **state) {
  CN_LOCAL_ARENA(arena);
  uintptr_t before = (uintptr_t)cn_arena_alloc(&arena, 8);
  assert_non_null(cn_arena_alloc(&arena, LARGE));
  assert_in_range((uintptr_t)cn_arena_alloc(&arena, 8), before + 8, before + 16);
}

static void reset_reuses_a_chunk(void **state) {
  CN_LOCAL_ARENA(arena);
  cn_arena_reset(&arena);
  uintptr_t first = (uintptr_t)cn_arena_copy(&arena, "1234567", 8);
  assert_non_null(cn_arena_copy(&arena, nullptr, 0));
  cn_arena_reset(&arena);
  const int64_t *again = CN_NEW(&arena, int64_t);
  assert_int_equal((uintptr_t)again, first);
  assert_int_equal(*again, 0);
}

static void an_overflowing_size_runs_out_of_memory(void **state) {
  pid_t child = fork();
  if (child == 0) {
    close(STDERR_FILENO);
    CN_LOCAL_ARENA(arena);
    _exit(cn_arena_alloc_zeroed(&arena, SIZE_MAX / 8 + 2, 8) != nullptr);
  }
  int status;
  assert_int_equal(waitpid(child, &status, 0), child);
  assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(large_blocks_are_aligned_and_survive_growth),
      cmocka_unit_test(arena_blocks_are_aligned_and_disjoint),
      cmocka_unit_test(a_large_block_does_not_waste_the_current_chunk),
      cmocka_unit_test(reset_reuses_a_chunk),
      cmocka_unit_test(an_overflowing_size_runs_out_of_memory),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
