/* The pipelines with which the inline pass simplifies callables. */
#pragma once

#include <cairn/pass.h>

/* Runs on each of `callables` the pipeline that the options choose for it. Sets `*changed` if any
 * may have changed. Returns false after an error. */
CN_CHECKED bool cn_run_inline_pipelines(CnPass *pass, const CnOpVec *callables, bool *changed);
