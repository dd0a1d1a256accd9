/* What a pipeline and a running pass hold, for the files of lib/pass. */
#pragma once

#include <cairn/pipeline.h>

#include <stdatomic.h>

typedef CN_VEC(CnPipeline *) CnPipelineVec;

/* One place in a pipeline: a pass, or nested pipelines of which at most one fits any op. */
typedef struct CnStep {
  const CnPassClass *pass_class; /* nullptr for nested pipelines. */
  CnPipelineVec pipelines;       /* For a pass, those that it made for itself. */
  void *options;
  void *state;
  void (*destroy_state)(void *state);
  const CnAnalysis *parent_analysis; /* Or nullptr. */
  _Atomic uint64_t *statistics;
  _Atomic uint64_t nanoseconds;
} CnStep;

typedef enum CnReadiness { CN_UNPREPARED, CN_PREPARED, CN_PREPARATION_FAILED } CnReadiness;

struct CnPipeline {
  CnContext *context;
  const CnPassRegistry *registry;
  const CnOpDef *anchor; /* nullptr for any op. */
  CN_VEC(CnStep *) steps;
  CnArena arena; /* The steps, with their options and statistics. */
  CnReadiness readiness;
};

typedef struct CnCachedAnalysis {
  const CnAnalysis *analysis;
  void *result;
  bool preserved; /* By the pass that is running. */
} CnCachedAnalysis;

/* One run of a pipeline on one op. */
typedef struct CnPassScope {
  CnOp *op;
  const struct CnPassScope *outer;
  const CnRunOptions *options;
  CN_VEC(CnCachedAnalysis) analyses;
  CnBuffer *report; /* Where reports wait for their turn; nullptr sends them to standard error. */
  bool changed;
} CnPassScope;

struct CnPass {
  CnPipeline *pipeline;
  CnStep *step;
  CnPassScope *scope; /* nullptr while the pass is prepared. */
  CnRewriter rewriter;
  bool unchanged;
};

/* pipeline.c */

/* "any", or the name of the op that the pipeline runs on. */
CnStr cn_pipeline_anchor_name(const CnPipeline *pipeline);

/* Whether passes of the class can run on ops of `def`. */
bool cn_pass_class_fits(const CnPassClass *pass_class, const CnOpDef *def);

/* Appends a pass or a named pipeline. `options` lies within `text`, which errors show. */
CN_CHECKED bool cn_pipeline_append(CnPipeline *pipeline, const CnPassClass *pass_class,
                                   CnStr options, CnStr text);

/* Loads the passes' dialects and calls their `prepare` hooks, the first time only. */
CN_CHECKED bool cn_pipeline_prepare(CnPipeline *pipeline);

/* pass.c */

/* The result for the scope's op, computed unless it is cached. */
void *cn_scope_analysis(CnPassScope *scope, const CnAnalysis *analysis);

/* Frees the scope's analyses but for those that the last pass preserved, or for all if `keep_all`.
 */
void cn_scope_drop_analyses(CnPassScope *scope, bool keep_all);

/* Sends `text` on to where the scope's reports go. */
void cn_scope_report(const CnPassScope *scope, CnStr text);

/* text.c */

/* A text that is being read, whole, so that an error can show it. */
typedef struct CnPipelineText {
  CnContext *context;
  CnStr whole;
} CnPipelineText;

/* Emits an error that points at `at` in the text, and returns false. */
CN_COLD CN_PRINTF(3) bool cn_text_error(CnPipelineText text, const char *at, const char *format,
                                        ...);

/* Emits an error that `suggestion`'s name, which lies in the text, is no known `kind` of thing. */
CN_COLD bool cn_text_unknown(CnPipelineText text, const char *kind, CnSuggestion suggestion);

/* Moves the front of `*rest` to `*taken`, up to the end or to one of `stops` that is outside all
 * brackets and quotes. Returns false after an error if one of those is left open. */
CN_CHECKED bool cn_text_take(CnPipelineText text, CnStr *rest, const char *stops, CnStr *taken);

/* options.c */

/* Makes the class's options struct in `arena` from its defaults and then from `options`, which lies
 * within the text. Returns nullptr after an error. */
CN_CHECKED void *cn_options_parse(const CnPassClass *pass_class, CnPipelineText text, CnStr options,
                                  CnArena *arena);

/* Appends `{name=value ...}`, unless the class has no options. */
void cn_options_print(const CnPassClass *pass_class, const void *options, CnBuffer *out);
