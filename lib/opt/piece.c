/* The work on one piece of the input: read, verify, run the passes, print. */
#include "opt/piece.h"

#include "opt/check.h"
#include "opt/dump.h"
#include "opt/expectations.h"
#include "opt/reports.h"
#include "opt/trace.h"

#include <cairn/bytecode.h>
#include <cairn/context.h>
#include <cairn/verify.h>

#include <stdio.h>

typedef struct Piece {
  CnOptJob *job;
  CnContext *context;
  CnOp *root;
  CnRecipe recipe; /* With no pipeline if the passes are flags. */
  CnTimingVec timings;
  double phase_start;
} Piece;

static void end_phase(Piece *piece, const char *name) {
  double now = cn_monotonic_seconds();
  cn_vec_push(&piece->timings, (CnTiming){cn_str(name), 0, now - piece->phase_start});
  piece->phase_start = now;
}

static bool read_piece(Piece *piece, CnStr chunk) {
  CnParseOptions options = {.chunk = chunk,
                            .no_implicit_module = piece->job->settings->no_implicit_module};
  piece->root = cn_read_source(piece->context, piece->job->source, options);
  end_phase(piece, "Parser");
  bool valid = piece->root && cn_verify(piece->root);
  end_phase(piece, "Verifier");
  return valid;
}

static CnPipeline *make_pipeline(const Piece *piece) {
  const CnOptSettings *settings = piece->job->settings;
  if (piece->recipe.pipeline.data)
    return cn_pipeline_parse(piece->context, settings->registry, piece->recipe.pipeline);
  CnPipeline *pipeline =
      cn_pipeline_create(piece->context, settings->registry, cn_op_name(piece->root));
  CN_FOR_EACH_ITEM (flag, settings->passes) {
    if (!cn_pipeline_add(pipeline, flag->pass_class, cn_str(flag->options))) {
      cn_pipeline_destroy(pipeline);
      return nullptr;
    }
  }
  return pipeline;
}

static bool run_watched(Piece *piece, CnPipeline *pipeline, CnRecipe recipe) {
  const CnOptSettings *settings = piece->job->settings;
  CnRunOptions options = {.skip_verifier = !recipe.verify_each, .timed = settings->timing};
  cn_reporter_begin_run(piece->job->reporter, piece->root, recipe.pipeline, &options);
  CN_CLEANUP(cn_dumper_free) CnDumper dumper = {};
  CnChecker *checker = cn_checker_attach(settings, piece->root, &options);
  CnTracer *tracer = cn_tracer_attach(piece->context, settings, &options);
  cn_dumper_attach(&dumper, settings, &options);
  cn_recorder_begin(piece->job->recorder, piece->root, recipe, &options);
  bool succeeded = cn_pipeline_run(pipeline, piece->root, options);
  cn_reporter_end_run(piece->job->reporter, piece->root);
  cn_recorder_end(piece->job->recorder, succeeded);
  cn_tracer_destroy(tracer);
  cn_checker_finish(checker);
  return succeeded;
}

static bool run_pipeline(Piece *piece, CnPipeline *pipeline) {
  const CnOptSettings *settings = piece->job->settings;
  CN_LOCAL_BUFFER(text);
  cn_pipeline_print(pipeline, &text);
  CnRecipe recipe = piece->recipe;
  recipe.pipeline = cn_buffer_view(&text);
  if (settings->dump_pipeline)
    (void)fprintf(stderr, "%s\n", recipe.pipeline.data);
  if (settings->reproducer &&
      !cn_write_reproducer(settings, settings->reproducer, piece->root, recipe)) {
    piece->job->hopeless = true;
    return false;
  }
  return run_watched(piece, pipeline, recipe);
}

static bool transform_piece(Piece *piece) {
  const CnOptSettings *settings = piece->job->settings;
  if (settings->run_reproducer && !cn_take_recipe(piece->root, &piece->recipe))
    return false;
  if (piece->recipe.single_threaded)
    cn_context_set_threads(piece->context, 1);
  CnPipeline *pipeline = make_pipeline(piece);
  if (!pipeline) {
    piece->job->hopeless = !settings->run_reproducer;
    return false;
  }
  bool succeeded = run_pipeline(piece, pipeline);
  if (settings->statistics)
    cn_opt_report_statistics(pipeline, settings->statistics_display == CN_DISPLAY_LIST);
  if (settings->timing)
    cn_pipeline_timings(pipeline, &piece->timings);
  cn_pipeline_destroy(pipeline);
  piece->phase_start = cn_monotonic_seconds();
  return succeeded;
}

static bool write_piece(Piece *piece) {
  const CnOptSettings *settings = piece->job->settings;
  CnPrintOptions options = settings->print;
  options.unverified =
      !piece->recipe.verify_each && (piece->recipe.pipeline.data || settings->passes.size);
  CnOutput *output = piece->job->output;
  bool written = true;
  if (settings->emit_bytecode) {
    written = (!options.unverified || cn_verify(piece->root)) &&
              cn_op_to_bytecode_output(piece->root, (unsigned)settings->bytecode_version, output);
  } else {
    cn_op_to_output(piece->root, options, output);
    cn_output_write(output, cn_str("\n"));
  }
  end_phase(piece, "Output");
  return written;
}

static bool finish_piece(Piece *piece) {
  const CnTranslation *translation = piece->job->settings->translation;
  if (translation)
    return translation->write(piece->root, piece->job->output);
  return transform_piece(piece) && write_piece(piece);
}

static bool process(CnOptJob *job, CnContext *context, CnStr chunk) {
  double start = cn_monotonic_seconds();
  const CnOptSettings *settings = job->settings;
  CnRecipe recipe = {settings->pipeline ? cn_str(settings->pipeline) : (CnStr){},
                     settings->single_threaded, settings->verify_each};
  Piece piece = {job, context, .recipe = recipe, .phase_start = start};
  cn_reporter_begin_piece(job->reporter, context);
  bool succeeded = read_piece(&piece, chunk) && finish_piece(&piece);
  cn_reporter_end_piece(job->reporter, context, succeeded);
  if (settings->timing)
    cn_opt_report_timings(&piece.timings, cn_monotonic_seconds() - start,
                          settings->timing_display == CN_DISPLAY_LIST);
  cn_vec_free(&piece.timings);
  return succeeded;
}

bool cn_opt_process_piece(CnOptJob *job, CnContext *context, CnStr chunk) {
  int mode = job->settings->expectations;
  if (mode == CN_EXPECT_NOTHING)
    return process(job, context, chunk);
  CnExpectations *expectations =
      cn_expectations_begin(context, job->source, chunk, mode == CN_EXPECT_SOME);
  process(job, context, chunk);
  return cn_expectations_end(expectations) && !job->hopeless;
}
