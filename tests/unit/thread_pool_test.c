/* The thread pool. */
#include "support/thread_pool.h"
#include "unit.h"

#include <sched.h>
#include <stdatomic.h>

enum { THREADS = 4, COUNT = 300 };

static void count_visit(void *data, size_t index, unsigned thread) {
  ((int *)data)[index]++;
}

static void runs_each_index_once(void **state) {
  for (unsigned threads = 1; threads <= THREADS; threads++) {
    CnThreadPool *pool = cn_thread_pool_create(threads);
    int visits[COUNT] = {};
    for (size_t count = 0; count <= COUNT; count++)
      cn_thread_pool_run(pool, count, count_visit, visits);
    for (int i = 0; i < COUNT; i++)
      assert_int_equal(visits[i], COUNT - i);
    cn_thread_pool_destroy(pool);
  }
  cn_thread_pool_destroy(nullptr);
}

/* Waits for all the other threads, with most of a main thread's stack in use. */
static void meet(void *data, size_t index, unsigned thread) {
  volatile char deep[6 << 20];
  deep[0] = (char)thread;
  atomic_uint *arrived = data;
  *arrived |= 1U << deep[0];
  while (*arrived != (1U << THREADS) - 1)
    sched_yield();
}

static void threads_have_distinct_numbers_and_deep_stacks(void **state) {
  CnThreadPool *pool = cn_thread_pool_create(THREADS);
  atomic_uint arrived = 0;
  cn_thread_pool_run(pool, THREADS, meet, &arrived);
  assert_int_equal(arrived, (1U << THREADS) - 1);
  cn_thread_pool_destroy(pool);
  assert_true(cn_processor_count() >= 1);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(runs_each_index_once),
      cmocka_unit_test(threads_have_distinct_numbers_and_deep_stacks),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
