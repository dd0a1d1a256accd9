/* Parallel loops whose diagnostics come out as a serial loop's would. */
#include "ir/context_state.h"
#include "support/thread_pool.h"

#include <stdatomic.h>

/* Set only on the pools' own threads, each of which serves one context all its life. */
static thread_local CnWorker *pool_worker __attribute__((tls_model("initial-exec")));

CnWorker *cn_worker(CnContext *context) {
  CnWorker *worker = pool_worker;
  return worker && worker->context == context ? worker : &context->main_worker;
}

unsigned cn_context_threads(CnContext *context) {
  return cn_worker(context)->in_parallel_loop ? 1 : context->threads;
}

unsigned cn_context_thread_index(CnContext *context) {
  return cn_worker(context)->index;
}

/* Threads take tasks in batches, so that small tasks do not fight over the counter. */
enum { BATCHES_PER_THREAD = 64 };

typedef struct Loop {
  CnContext *context;
  CnTask *task;
  void *data;
  size_t count, batch_size;
  bool keep_going;
  atomic_size_t first_failure;
} Loop;

static bool is_cut_off(Loop *loop, size_t index) {
  return !loop->keep_going &&
         index > atomic_load_explicit(&loop->first_failure, memory_order_relaxed);
}

static void record_failure(Loop *loop, size_t index) {
  size_t first = atomic_load(&loop->first_failure);
  while (index < first && !atomic_compare_exchange_weak(&loop->first_failure, &first, index))
    continue;
}

static void run_batch(void *data, size_t batch, unsigned thread) {
  Loop *loop = data;
  CnWorker *worker = loop->context->workers[thread];
  if (thread)
    pool_worker = worker;
  size_t end = CN_MIN(loop->count, (batch + 1) * loop->batch_size);
  for (size_t index = batch * loop->batch_size; index < end && !is_cut_off(loop, index); index++) {
    worker->task = index;
    if (!loop->task(loop->data, index))
      record_failure(loop, index);
  }
}

static void start_workers(CnContext *context) {
  if (!context->thread_pool)
    context->thread_pool = cn_thread_pool_create(context->threads);
  for (unsigned i = 0; i < context->threads; i++) {
    if (!context->workers[i]) {
      context->workers[i] = cn_alloc_zeroed(1, sizeof(CnWorker));
      context->workers[i]->context = context;
      context->workers[i]->index = i;
    }
    context->workers[i]->in_parallel_loop = true;
    context->workers[i]->muted = context->main_worker.muted;
  }
}

/* Takes the earliest of the held diagnostics past each worker's cursor, or returns nullptr. */
static CnHeldDiagnostic *take_earliest(CnContext *context, uint32_t *cursors) {
  CnHeldDiagnostic *earliest = nullptr;
  unsigned holder = 0;
  for (unsigned i = 0; i < context->threads; i++) {
    CnWorker *worker = context->workers[i];
    if (cursors[i] < worker->held.size &&
        (!earliest || worker->held.data[cursors[i]].task < earliest->task)) {
      earliest = &worker->held.data[cursors[i]];
      holder = i;
    }
  }
  cursors[holder]++;
  return earliest;
}

static void release_diagnostics(Loop *loop) {
  CnContext *context = loop->context;
  uint32_t cursors[CN_MAX_THREADS] = {};
  context->main_worker.in_parallel_loop = false;
  for (CnHeldDiagnostic *held; (held = take_earliest(context, cursors));)
    if (!is_cut_off(loop, held->task))
      cn_emit(context, held->diagnostic);
  for (unsigned i = 0; i < context->threads; i++)
    context->workers[i]->held.size = 0;
}

static bool run_serially(size_t count, bool keep_going, CnTask *task, void *data) {
  bool all_passed = true;
  for (size_t index = 0; index < count && (all_passed || keep_going); index++)
    all_passed &= task(data, index);
  return all_passed;
}

bool cn_parallel_for(CnContext *context, size_t count, size_t work, bool keep_going, CnTask *task,
                     void *data) {
  unsigned threads = cn_context_threads(context);
  if (threads == 1 || count < 2 || work < CN_PARALLEL_WORK)
    return run_serially(count, keep_going, task, data);
  size_t batch_size = count / ((size_t)threads * BATCHES_PER_THREAD) + 1;
  Loop loop = {context, task, data, count, batch_size, keep_going, SIZE_MAX};
  start_workers(context);
  cn_thread_pool_run(context->thread_pool, (count + batch_size - 1) / batch_size, run_batch, &loop);
  release_diagnostics(&loop);
  return loop.first_failure == SIZE_MAX;
}
