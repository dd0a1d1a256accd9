/* A context's life and settings. */
#include "ir/context_state.h"
#include "support/thread_pool.h"

#include <cairn/attr.h>

typedef struct CnCleanup {
  struct CnCleanup *next;
  void (*run)(void *data);
  void *data;
} CnCleanup;

CnContext *cn_context_create() {
  CnContext *context = cn_alloc_zeroed(1, sizeof *context);
  context->main_worker.context = context;
  context->workers[0] = &context->main_worker;
  context->handler.handle = cn_print_diagnostic;
  pthread_mutex_init(&context->mutex, nullptr);
  cn_context_set_threads(context, 0);
  context->uniquer = cn_uniquer_create(context);
  context->registry = cn_registry_create();
  context->symbol_name = cn_string_attr(context, cn_str("sym_name"));
  return context;
}

static void release_worker(CnWorker *worker) {
  cn_arena_free(&worker->pool.arena);
  cn_arena_free(&worker->arena);
  cn_vec_free(&worker->held);
  cn_free(worker->valid_signatures);
  if (worker->index)
    cn_free(worker);
}

void cn_context_destroy(CnContext *context) {
  if (!context)
    return;
  cn_thread_pool_destroy(context->thread_pool);
  for (CnCleanup *cleanup = context->cleanups; cleanup; cleanup = cleanup->next)
    cleanup->run(cleanup->data);
  cn_registry_destroy(context->registry);
  cn_uniquer_destroy(context->uniquer);
  cn_vec_free(&context->sources);
  for (unsigned i = 0; i < CN_MAX_THREADS && context->workers[i]; i++)
    release_worker(context->workers[i]);
  pthread_mutex_destroy(&context->mutex);
  cn_free(context);
}

void cn_context_allow_unregistered(CnContext *context, bool allow) {
  context->allow_unregistered = allow;
}

bool cn_context_allows_unregistered(const CnContext *context) {
  return context->allow_unregistered;
}

void cn_context_set_threads(CnContext *context, unsigned threads) {
  cn_thread_pool_destroy(context->thread_pool);
  context->thread_pool = nullptr;
  if (threads == 0)
    threads = cn_processor_count();
  context->threads = CN_MIN(threads, (unsigned)CN_MAX_THREADS);
}

CnArena *cn_context_arena(CnContext *context) {
  return &cn_worker(context)->arena;
}

void cn_context_on_destroy(CnContext *context, void (*cleanup)(void *data), void *data) {
  CnCleanup *entry = CN_NEW(cn_context_arena(context), CnCleanup);
  pthread_mutex_lock(&context->mutex);
  *entry = (CnCleanup){context->cleanups, cleanup, data};
  context->cleanups = entry;
  pthread_mutex_unlock(&context->mutex);
}
