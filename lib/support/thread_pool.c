/* The thread pool. */
#include "support/thread_pool.h"

#include <cairn/memory.h>

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/resource.h>

enum { MIN_STACK_SIZE = 8 << 20, MAX_STACK_SIZE = 256 << 20 };

typedef struct Loop {
  CnPoolTask *task;
  void *data;
  size_t count;
  atomic_size_t next;
} Loop;

typedef struct Worker {
  CnThreadPool *pool;
  pthread_t thread;
  unsigned number;
} Worker;

struct CnThreadPool {
  pthread_mutex_t mutex; /* Guards the four fields after the conditions. */
  pthread_cond_t loop_started;
  pthread_cond_t worker_left;
  Loop *loop; /* The loop that workers may still join. */
  uint64_t loops_started;
  unsigned busy_workers;
  bool stopping;
  unsigned worker_count;
  Worker workers[];
};

unsigned cn_processor_count() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (unsigned)CPU_COUNT(&allowed) : 1;
}

static void take_iterations(Loop *loop, unsigned thread) {
  size_t index;
  while ((index = atomic_fetch_add_explicit(&loop->next, 1, memory_order_relaxed)) < loop->count)
    loop->task(loop->data, index, thread);
}

static void *work(void *argument) {
  const Worker *worker = argument;
  CnThreadPool *pool = worker->pool;
  uint64_t last_joined = 0;
  pthread_mutex_lock(&pool->mutex);
  while (!pool->stopping) {
    Loop *loop = pool->loop;
    if (!loop || last_joined == pool->loops_started) {
      pthread_cond_wait(&pool->loop_started, &pool->mutex);
      continue;
    }
    last_joined = pool->loops_started;
    pool->busy_workers++;
    pthread_mutex_unlock(&pool->mutex);
    take_iterations(loop, worker->number);
    pthread_mutex_lock(&pool->mutex);
    if (--pool->busy_workers == 0)
      pthread_cond_signal(&pool->worker_left);
  }
  pthread_mutex_unlock(&pool->mutex);
  return nullptr;
}

static size_t main_stack_size() {
  struct rlimit limit;
  if (getrlimit(RLIMIT_STACK, &limit) != 0)
    return MIN_STACK_SIZE;
  return CN_MIN(CN_MAX(limit.rlim_cur, (rlim_t)MIN_STACK_SIZE), (rlim_t)MAX_STACK_SIZE);
}

/* Workers inherit a mask that leaves a request to stop to the program's own threads, which may be
 * holding it off while they put a file in place. */
static void block_stop_signals(sigset_t *before) {
  static const int stops[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
  sigset_t blocked;
  sigemptyset(&blocked);
  for (size_t i = 0; i < CN_COUNT_OF(stops); i++)
    sigaddset(&blocked, stops[i]);
  pthread_sigmask(SIG_BLOCK, &blocked, before);
}

static void start_workers(CnThreadPool *pool, unsigned threads) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, main_stack_size());
  sigset_t before;
  block_stop_signals(&before);
  for (unsigned number = 1; number < threads; number++) {
    Worker *worker = &pool->workers[number - 1];
    *worker = (Worker){.pool = pool, .number = number};
    if (pthread_create(&worker->thread, &attributes, work, worker) != 0)
      break;
    pool->worker_count++;
  }
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  pthread_attr_destroy(&attributes);
}

CnThreadPool *cn_thread_pool_create(unsigned threads) {
  CnThreadPool *pool = cn_alloc_zeroed(1, sizeof *pool + threads * sizeof(Worker));
  pthread_mutex_init(&pool->mutex, nullptr);
  pthread_cond_init(&pool->loop_started, nullptr);
  pthread_cond_init(&pool->worker_left, nullptr);
  start_workers(pool, threads);
  return pool;
}

void cn_thread_pool_destroy(CnThreadPool *pool) {
  if (!pool)
    return;
  pthread_mutex_lock(&pool->mutex);
  pool->stopping = true;
  pthread_cond_broadcast(&pool->loop_started);
  pthread_mutex_unlock(&pool->mutex);
  for (unsigned i = 0; i < pool->worker_count; i++)
    pthread_join(pool->workers[i].thread, nullptr);
  pthread_cond_destroy(&pool->worker_left);
  pthread_cond_destroy(&pool->loop_started);
  pthread_mutex_destroy(&pool->mutex);
  cn_free(pool);
}

void cn_thread_pool_run(CnThreadPool *pool, size_t count, CnPoolTask *task, void *data) {
  Loop loop = {.task = task, .data = data, .count = count};
  pthread_mutex_lock(&pool->mutex);
  assert(!pool->loop && pool->busy_workers == 0);
  pool->loop = &loop;
  pool->loops_started++;
  pthread_mutex_unlock(&pool->mutex);
  pthread_cond_broadcast(&pool->loop_started);

  take_iterations(&loop, 0);

  /* A worker that has not woken by now is not waited for. */
  pthread_mutex_lock(&pool->mutex);
  pool->loop = nullptr;
  while (pool->busy_workers)
    pthread_cond_wait(&pool->worker_left, &pool->mutex);
  pthread_mutex_unlock(&pool->mutex);
}
