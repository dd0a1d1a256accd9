/* What a context holds, for the files of lib/ir. */
#pragma once

#include "ir/pool.h"

#include <cairn/context.h>
#include <cairn/diagnostic.h>

#include <pthread.h>

/* A diagnostic of a parallel task, which waits until the loop ends. */
typedef struct CnHeldDiagnostic {
  CnDiagnostic diagnostic;
  size_t task;
} CnHeldDiagnostic;

/* An entry in a small cache of attributes that were found to satisfy a constraint. */
typedef struct CnSatisfiedAttr {
  const CnAttr *attr;
  const CnDialect *dialect;
  uint32_t constraint;
} CnSatisfiedAttr;

enum { CN_SATISFIED_ATTRS = 256 };

/* What each thread has to itself. */
typedef struct CnWorker {
  CnContext *context;
  CnPool pool;   /* Ops, blocks and arguments. */
  CnArena arena; /* Data that lives as long as the context. */
  /* Where the last look-up in a long list of segment sizes ended, for the next to start from. */
  struct {
    const CnAttr *sizes;
    uint32_t index, first;
  } segment_cursor;
  unsigned index;
  unsigned muted;
  bool in_parallel_loop;
  size_t task; /* The one that is running, in a parallel loop. */
  CN_VEC(CnHeldDiagnostic) held;
  struct CnMap *verifier_memos; /* From dialects to their maps, while the verifier runs. */
  struct CnValidSignatures *valid_signatures; /* nullptr until the verifier first runs. */
  CnSatisfiedAttr satisfied_attrs[CN_SATISFIED_ATTRS];
} CnWorker;

enum { CN_MAX_THREADS = 64 };

struct CnContext {
  CnWorker main_worker;
  struct CnUniquer *uniquer;   /* Types, attributes, locations; see "ir/uniquer.h". */
  struct CnRegistry *registry; /* Dialects and definitions. */
  struct CnThreadPool *thread_pool;
  CnWorker *workers[CN_MAX_THREADS];
  unsigned threads;
  bool allow_unregistered;
  CnDiagnosticHandler handler;
  CnAttr *symbol_name;   /* The string attribute "sym_name". */
  pthread_mutex_t mutex; /* Guards the lists below and the building of symbol indexes. */
  CN_VEC(const CnSource *) sources;
  struct CnCleanup *cleanups;
};

/* The calling thread's worker. */
CnWorker *cn_worker(CnContext *context);

/* Make and free the context's uniquer. */
struct CnUniquer *cn_uniquer_create(CnContext *context);
void cn_uniquer_destroy(struct CnUniquer *uniquer);

/* Make and free the context's registry. */
struct CnRegistry *cn_registry_create();
void cn_registry_destroy(struct CnRegistry *registry);

/* The handler that a context starts with. */
void cn_print_diagnostic(void *data, CnContext *context, const CnDiagnostic *diagnostic);
