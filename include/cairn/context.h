/* The context, which owns dialects, types, attributes, the memory of ops and the worker threads.
 *
 * One thread of the program uses a context at a time; the context's own workers are the only other
 * ones. Different contexts share nothing. */
#pragma once

#include <cairn/handles.h>

CN_BEGIN_DECLS

/* Makes a context that knows no dialect and uses every processor. */
CnContext *cn_context_create();

/* Frees the context and everything in it, ops included. Ignores nullptr. */
void cn_context_destroy(CnContext *context);

/* Sets whether ops, types and attributes of unknown dialects are accepted. They are not at first.
 */
void cn_context_allow_unregistered(CnContext *context, bool allow);
bool cn_context_allows_unregistered(const CnContext *context);

/* Sets how many threads may work at once, the caller's included; 0 means one per processor. */
void cn_context_set_threads(CnContext *context, unsigned threads);

/* How many threads a parallel loop started here and now could use: 1 inside another. */
unsigned cn_context_threads(CnContext *context);

/* Which of the context's threads is calling: below cn_context_threads as it was outside the loop.
 */
unsigned cn_context_thread_index(CnContext *context);

/* The least work, in ops, for which threads pay. */
enum { CN_PARALLEL_WORK = 4000 };

/* One iteration of a parallel loop. Returns false after emitting an error. */
typedef bool CnTask(void *data, size_t index);

/* Runs `task` for each index below `count`. `work` is a rough count of the ops involved; with too
 * little no thread starts. Diagnostics arrive in index order, whatever the thread count. With
 * `keep_going` every task runs; otherwise the result is as if the loop had stopped at the first
 * failure. Returns whether all succeeded. */
CN_CHECKED bool cn_parallel_for(CnContext *context, size_t count, size_t work, bool keep_going,
                                CnTask *task, void *data);

/* The calling thread's arena for data that lives as long as the context. */
CnArena *cn_context_arena(CnContext *context);

/* Has `cleanup(data)` called when the context is destroyed, the newest first. Thread-safe. */
void cn_context_on_destroy(CnContext *context, void (*cleanup)(void *data), void *data);

CN_END_DECLS
