/* A pool of threads that share out the iterations of a loop. */
#pragma once

#include <cairn/base.h>

typedef struct CnThreadPool CnThreadPool;

/* Runs iteration `index` on the thread numbered `thread`; the caller's thread is number 0. */
typedef void CnPoolTask(void *data, size_t index, unsigned thread);

/* How many processors this process may run on. */
unsigned cn_processor_count();

/* Starts `threads - 1` threads, or as many as the system allows, each with a stack as deep as a
 * main thread's. */
CnThreadPool *cn_thread_pool_create(unsigned threads);

/* Joins the threads and frees the pool. Ignores nullptr. */
void cn_thread_pool_destroy(CnThreadPool *pool);

/* Runs `task` for each index below `count`, handed out in rising order, on the pool and the calling
 * thread. Returns when all are done. One loop runs at a time. */
void cn_thread_pool_run(CnThreadPool *pool, size_t count, CnPoolTask *task, void *data);
