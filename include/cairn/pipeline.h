/* Pipelines: passes in order, and nested pipelines that run on the ops directly inside.
 *
 *   CnPipeline *pipeline =
 *       cn_pipeline_parse(context, registry, cn_str("builtin.module(func.func(cse),inline)"));
 *   bool succeeded = pipeline && cn_pipeline_run(pipeline, module, (CnRunOptions){});
 *   cn_pipeline_destroy(pipeline);
 */
#pragma once

#include <cairn/buffer.h>
#include <cairn/pass.h>

CN_BEGIN_DECLS

/* Building */

/* Makes an empty pipeline for ops called `anchor`, or for "any". Text names the passes of
 * `registry`, which may be nullptr if there will be no text. Both must outlive the pipeline. */
CnPipeline *cn_pipeline_create(CnContext *context, const CnPassRegistry *registry, CnStr anchor);

/* Frees an outermost pipeline with all that is nested in it. Ignores nullptr. */
void cn_pipeline_destroy(CnPipeline *pipeline);

/* The pipeline that runs next on the ops called `anchor` directly inside the pipeline's op: a new
 * one, unless no pass was added since the last for that anchor. "any" is always new, and picks the
 * isolated ops there that all of its passes can run on. */
CnPipeline *cn_pipeline_nest(CnPipeline *pipeline, CnStr anchor);

/* Appends a pass with options such as "top-down=false max-iterations=2". A pass for other ops than
 * the pipeline's is nested by itself. Returns false after an error. */
CN_CHECKED bool cn_pipeline_add(CnPipeline *pipeline, const CnPassClass *pass_class, CnStr options);

/* Appends a list such as "inline,func.func(cse{...})", nesting passes as cn_pipeline_add does.
 * Returns false after an error that points into the text. */
CN_CHECKED bool cn_pipeline_add_text(CnPipeline *pipeline, CnStr text);

/* Reads a whole pipeline, "ANCHOR(...)", in which all nesting is written out. Returns nullptr after
 * an error that points into the text. */
CN_CHECKED CnPipeline *cn_pipeline_parse(CnContext *context, const CnPassRegistry *registry,
                                         CnStr text);

/* Appends text that cn_pipeline_parse reads back, with every option. */
void cn_pipeline_print(const CnPipeline *pipeline, CnBuffer *out);

/* Appends a pipeline for the outermost op that runs only this pass, on ops nested like its own. */
void cn_pass_print_pipeline(const CnPass *pass, CnBuffer *out);

/* Running */

/* Watches a run. Any function may be nullptr. To keep state, embed the instrument as the first
 * member of a larger struct. While there is an instrument, one pass runs at a time, in order. */
typedef struct CnInstrument CnInstrument;
struct CnInstrument {
  void (*before_pass)(CnInstrument *instrument, CnPass *pass, CnOp *op);
  /* After the pass, and after the verifier. Returns false, after an error, to fail the pass. */
  bool (*after_pass)(CnInstrument *instrument, CnPass *pass, CnOp *op, bool succeeded);
  CnInstrument *next; /* Comes after this one before a pass, and before it afterwards. */
};

/* Stands for the place of a pass in its pipeline: it is the same for all runs from there. */
const void *cn_pass_place(const CnPass *pass);

/* All zeros verifies after each pass and watches nothing. */
typedef struct CnRunOptions {
  bool skip_verifier;
  bool timed; /* For cn_pipeline_timings. */
  CnInstrument *instruments;
  CnListener *listener; /* Of each pass's rewriter. Makes passes run one at a time too. */
} CnRunOptions;

/* Runs the pipeline on `op`, which must be valid. Returns false after an error; the op may then be
 * invalid. A pipeline may run many times, but takes no more passes after the first. */
CN_CHECKED bool cn_pipeline_run(CnPipeline *pipeline, CnOp *op, CnRunOptions options);

/* Reports, summed over all runs so far */

typedef struct CnTiming {
  CnStr name;     /* Lives as long as the context. */
  unsigned depth; /* Of nesting, from 0. */
  double seconds; /* Within a nested pipeline, the sum over all threads. */
} CnTiming;

typedef CN_VEC(CnTiming) CnTimingVec;

/* Appends a row for each pass and nested pipeline, in order, from the runs that were timed. */
void cn_pipeline_timings(const CnPipeline *pipeline, CnTimingVec *timings);

/* Appends the passes' statistics as text: in the shape of the pipeline, or `merged` by pass. */
void cn_pipeline_print_statistics(const CnPipeline *pipeline, bool merged, CnBuffer *out);

/* Seconds since some fixed moment, on the clock that timings use. */
double cn_monotonic_seconds();

CN_END_DECLS
