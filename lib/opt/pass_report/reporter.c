/* Gathering what a pass report shows. */
#include "opt/pass_report/reporter.h"

#include "opt/dump.h"
#include "opt/pass_report/page.h"

#include <cairn/diagnostic.h>
#include <cairn/walk.h>

/* A pass that is running. */
typedef struct Run {
  CnStage *stage;
  CnBuffer text; /* Of its op, beforehand. */
  double start;
} Run;

struct CnReporter {
  CnListener listener;
  CnInstrument instrument;
  const CnOptSettings *settings;
  CnOutput *output;
  CnPage page;
  CnArena arena;
  double own_seconds; /* What reporting has cost so far. */

  /* For the current piece. */
  CnDiagnosticHandler next_handler;
  bool verifies;
  CnMap stage_at;  /* By the place of a pass. */
  CnMap in_use;    /* The stages in `stage_at`. */
  CnStage *latest; /* The stage that diagnostics belong to. */
  CN_VEC(Run) runs;
  CN_VEC(CnStr) pattern_roots; /* The op's name for each pattern that is running. */
  CnBuffer scratch;
};

static CnReporter *reporter_of(CnInstrument *instrument) {
  return (CnReporter *)((char *)instrument - offsetof(CnReporter, instrument));
}

static CnTally *tally(CnTallies *tallies, CnStr name) {
  CnStrMapEntry *position = cn_str_map_entry(&tallies->positions, name);
  if (!position->number) {
    cn_vec_push(&tallies->rows, (CnTally){position->key});
    position->number = tallies->rows.size;
  }
  return &tallies->rows.data[position->number - 1];
}

/* Stages */

/* Each piece has a pipeline of its own, whose passes add to the like ones of earlier pieces. */
static CnStage *unused_stage(CnReporter *reporter, const CnPass *pass, const CnStage *parent) {
  CN_LOCAL_BUFFER(pipeline);
  cn_pass_print_pipeline(pass, &pipeline);
  CN_FOR_EACH_ITEM (known, reporter->page.stages) {
    if ((*known)->parent == parent && cn_str_equal((*known)->pipeline, cn_buffer_view(&pipeline)) &&
        cn_map_add(&reporter->in_use, *known))
      return *known;
  }
  CnStage *stage = cn_alloc(sizeof *stage);
  *stage = (CnStage){parent, cn_str(cn_pass_class(pass)->name),
                     cn_str_copy(&reporter->arena, cn_buffer_view(&pipeline))};
  cn_vec_push(&reporter->page.stages, stage);
  cn_map_add(&reporter->in_use, stage);
  return stage;
}

static CnStage *running_stage(const CnReporter *reporter) {
  return reporter->runs.size ? cn_vec_last(&reporter->runs).stage : nullptr;
}

static CnStage *stage_for(CnReporter *reporter, const CnPass *pass, const CnOp *op) {
  CnMapEntry *entry = cn_map_entry(&reporter->stage_at, cn_pass_place(pass));
  if (!entry->value)
    entry->value = unused_stage(reporter, pass, running_stage(reporter));
  CnStage *stage = entry->value;
  if (!cn_str_equal(stage->target, cn_op_name(op)))
    stage->target = stage->runs ? cn_str("any") : cn_str_copy(&reporter->arena, cn_op_name(op));
  return stage;
}

static void free_stage(CnStage *stage) {
  cn_vec_free(&stage->ops.rows);
  cn_vec_free(&stage->patterns.rows);
  cn_str_map_free(&stage->ops.positions);
  cn_str_map_free(&stage->patterns.positions);
  cn_buffer_free(&stage->messages.html);
  cn_buffer_free(&stage->failure.html);
  cn_buffer_free(&stage->changes.html);
  cn_free(stage);
}

/* Passes */

/* A pass that runs others may be halfway through a change. */
static void print_op(const CnReporter *reporter, CnOp *op, bool succeeded, CnBuffer *text) {
  CnPrintOptions options = reporter->settings->print;
  options.unverified = !succeeded || !reporter->verifies || reporter->runs.size;
  options.local_scope |= cn_op_parent(op) != nullptr;
  cn_op_to_buffer(op, options, text);
}

static void before_pass(CnInstrument *instrument, CnPass *pass, CnOp *op) {
  double entered = cn_monotonic_seconds();
  CnReporter *reporter = reporter_of(instrument);
  Run run = {stage_for(reporter, pass, op), .start = entered - reporter->own_seconds};
  reporter->latest = run.stage;
  run.stage->runs++;
  CN_WALK_PRE (inner, op)
    tally(&run.stage->ops, cn_op_name(inner))->before++;
  print_op(reporter, op, true, &run.text);
  cn_vec_push(&reporter->runs, run);
  reporter->own_seconds += cn_monotonic_seconds() - entered;
}

static void record_changes(CnStage *stage, CnExcerpt *excerpt, const CnOp *op, CnStr before,
                           CnStr after) {
  CN_LOCAL_VEC(CnDiff, diff);
  cn_diff_ir(before, after, &diff);
  stage->changing_runs++;
  CN_FOR_EACH_ITEM (line, diff) {
    stage->lines_removed += line->fate == CN_LINE_REMOVED;
    stage->lines_added += line->fate == CN_LINE_ADDED;
  }
  CN_LOCAL_BUFFER(title);
  cn_buffer_str(&title, cn_op_name(op));
  cn_opt_append_symbol(op, " ", &title);
  cn_buffer_text(&title, excerpt == &stage->failure ? ", as the pass left it when it failed" : "");
  cn_excerpt_add_diff(excerpt, cn_buffer_view(&title), &diff);
}

static bool after_pass(CnInstrument *instrument, CnPass *pass, CnOp *op, bool succeeded) {
  double entered = cn_monotonic_seconds();
  CnReporter *reporter = reporter_of(instrument);
  Run run = cn_vec_pop(&reporter->runs);
  CnStage *stage = reporter->latest = run.stage;
  stage->seconds += entered - reporter->own_seconds - run.start;
  bool is_first_failure = !succeeded && !stage->failed_runs;
  stage->failed_runs += !succeeded;
  CN_WALK_PRE (inner, op)
    tally(&stage->ops, cn_op_name(inner))->after++;
  reporter->scratch.size = 0;
  print_op(reporter, op, succeeded, &reporter->scratch);
  CnStr before = cn_buffer_view(&run.text), after = cn_buffer_view(&reporter->scratch);
  if (!cn_str_equal(before, after))
    record_changes(stage, is_first_failure ? &stage->failure : &stage->changes, op, before, after);
  cn_buffer_free(&run.text);
  reporter->own_seconds += cn_monotonic_seconds() - entered;
  return true;
}

/* Patterns and diagnostics */

static void pattern_started(CnListener *listener, const CnPattern *pattern, CnOp *op) {
  cn_vec_push(&((CnReporter *)listener)->pattern_roots, cn_op_name(op));
}

static void pattern_finished(CnListener *listener, const CnPattern *pattern, bool applied) {
  CnReporter *reporter = (CnReporter *)listener;
  CnStr root = cn_vec_pop(&reporter->pattern_roots);
  if (!applied || !running_stage(reporter))
    return;
  CnBuffer *name = &reporter->scratch;
  name->size = 0;
  cn_buffer_text(name, pattern->name ? pattern->name : "unnamed");
  cn_buffer_char(name, '\t');
  cn_buffer_str(name, root);
  tally(&running_stage(reporter)->patterns, cn_buffer_view(name))->after++;
}

static void copy_diagnostic(void *data, CnContext *context, const CnDiagnostic *diagnostic) {
  CnReporter *reporter = data;
  CnStage *stage = running_stage(reporter) ? running_stage(reporter) : reporter->latest;
  CN_LOCAL_BUFFER(text);
  cn_render_diagnostic(context, diagnostic, &text);
  cn_excerpt_add_text(stage ? &stage->messages : &reporter->page.messages, cn_buffer_view(&text));
  /* Another instrument, or the verifier of the op around, may find fault once the pass is over. */
  if (stage && !reporter->runs.size && diagnostic->severity == CN_ERROR)
    stage->failed_runs = CN_MAX(stage->failed_runs, 1);
  reporter->next_handler.handle(reporter->next_handler.data, context, diagnostic);
}

/* The reporter */

bool cn_reporter_open(const CnOptSettings *settings, CnReporter **reporter) {
  *reporter = nullptr;
  if (!settings->pass_report)
    return true;
  CnOutput *output = cn_output_open(settings->pass_report);
  if (!output)
    return cn_opt_cannot_write(settings, settings->pass_report);
  *reporter = cn_alloc(sizeof **reporter);
  **reporter = (CnReporter){
      {.pattern_started = pattern_started, .pattern_finished = pattern_finished},
      {before_pass, after_pass},
      settings,
      output,
      {settings->tool->name, cn_str(strcmp(settings->input, "-") ? settings->input : "<stdin>")}};
  return true;
}

void cn_reporter_begin_piece(CnReporter *reporter, CnContext *context) {
  if (reporter)
    reporter->next_handler =
        cn_set_diagnostic_handler(context, (CnDiagnosticHandler){copy_diagnostic, reporter});
}

void cn_reporter_end_piece(CnReporter *reporter, CnContext *context, bool succeeded) {
  if (!reporter)
    return;
  cn_set_diagnostic_handler(context, reporter->next_handler);
  reporter->page.failed |= !succeeded;
}

void cn_reporter_begin_run(CnReporter *reporter, CnOp *root, CnStr pipeline,
                           CnRunOptions *options) {
  if (!reporter)
    return;
  if (!reporter->page.pipeline.data)
    reporter->page.pipeline = cn_str_copy(&reporter->arena, pipeline);
  reporter->page.ops_before += cn_count_ops(root, SIZE_MAX);
  reporter->verifies = !options->skip_verifier;
  reporter->listener.next = options->listener;
  reporter->instrument.next = options->instruments;
  options->listener = &reporter->listener;
  options->instruments = &reporter->instrument;
}

void cn_reporter_end_run(CnReporter *reporter, CnOp *root) {
  if (!reporter)
    return;
  reporter->page.ops_after += cn_count_ops(root, SIZE_MAX);
  reporter->latest = nullptr;
  cn_map_free(&reporter->stage_at);
  cn_map_free(&reporter->in_use);
}

static void free_reporter(CnReporter *reporter) {
  CN_FOR_EACH_ITEM (stage, reporter->page.stages)
    free_stage(*stage);
  cn_vec_free(&reporter->page.stages);
  cn_buffer_free(&reporter->page.messages.html);
  cn_vec_free(&reporter->runs);
  cn_vec_free(&reporter->pattern_roots);
  cn_buffer_free(&reporter->scratch);
  cn_arena_free(&reporter->arena);
  cn_free(reporter);
}

bool cn_reporter_close(CnReporter *reporter) {
  if (!reporter)
    return true;
  CN_LOCAL_BUFFER(html);
  cn_page_to_html(&reporter->page, &html);
  cn_output_write(reporter->output, cn_buffer_view(&html));
  bool written = cn_output_commit(reporter->output) ||
                 cn_opt_cannot_write(reporter->settings, reporter->settings->pass_report);
  free_reporter(reporter);
  return written;
}
