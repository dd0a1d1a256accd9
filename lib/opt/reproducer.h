/* Reproducers: files of IR that say which pipeline to run on it, in MLIR's format. */
#pragma once

#include "opt/settings.h"

#include <cairn/pipeline.h>

/* What a reproducer holds beside the IR. */
typedef struct CnRecipe {
  CnStr pipeline;
  bool single_threaded, verify_each;
} CnRecipe;

/* Moves what the file of `root` says into `recipe`. Returns false after an error. */
CN_CHECKED bool cn_take_recipe(CnOp *root, CnRecipe *recipe);

/* Writes `root` and `recipe` to `path`. Returns false after an error. */
CN_CHECKED bool cn_write_reproducer(const CnOptSettings *settings, const char *path, CnOp *root,
                                    CnRecipe recipe);

/* Keeps a reproducer of the running pipeline where it outlives a crash. */
typedef struct CnRecorder CnRecorder;

/* Calls `work` in a child process and returns its exit status. If a pipeline there fails or never
 * returns, writes the file of --mlir-pass-pipeline-crash-reproducer. Both processes return. */
int cn_supervise(const CnOptSettings *settings, bool (*work)(const CnOptSettings *, CnRecorder *));

/* These go around the run of a pipeline on `root` with `options`. They ignore a nullptr recorder.
 */
void cn_recorder_begin(CnRecorder *recorder, CnOp *root, CnRecipe recipe, CnRunOptions *options);
void cn_recorder_end(CnRecorder *recorder, bool succeeded);
