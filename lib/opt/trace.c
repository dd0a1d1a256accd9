/* Reporting the patterns that passes try. */
#include "opt/trace.h"

#include <cairn/attr.h>
#include <cairn/location.h>
#include <cairn/pattern.h>

/* A pattern that is running. Its op may be gone by the time it ends. */
typedef struct Attempt {
  CnStr op_name;
  CnLoc loc;
  CnBuffer reason;
  CnBuffer changes;
} Attempt;

struct CnTracer {
  CnListener listener;
  CnInstrument instrument;
  CnContext *context;
  CN_VEC(const char *) passes; /* Both are stacks: either may run others. */
  CN_VEC(Attempt) attempts;
  bool all;
};

static CnTracer *tracer_of(CnInstrument *instrument) {
  return (CnTracer *)((char *)instrument - offsetof(CnTracer, instrument));
}

static void before_pass(CnInstrument *instrument, CnPass *pass, CnOp *op) {
  cn_vec_push(&tracer_of(instrument)->passes, cn_pass_class(pass)->name);
}

static bool after_pass(CnInstrument *instrument, CnPass *pass, CnOp *op, bool succeeded) {
  tracer_of(instrument)->passes.size--;
  return true;
}

static Attempt *current_attempt(CnListener *listener) {
  CnTracer *tracer = (CnTracer *)listener;
  return tracer->attempts.size ? &cn_vec_last(&tracer->attempts) : nullptr;
}

static void record_change(CnListener *listener, const char *change, const CnOp *op) {
  Attempt *attempt = current_attempt(listener);
  if (attempt)
    cn_buffer_format(&attempt->changes, "  %s '%s'\n", change, cn_op_name(op).data);
}

static void op_inserted(CnListener *listener, CnOp *op) {
  record_change(listener, "inserted", op);
}

static void op_modified(CnListener *listener, CnOp *op) {
  record_change(listener, "modified", op);
}

static void op_erased(CnListener *listener, CnOp *op) {
  record_change(listener, "erased", op);
}

static void pattern_started(CnListener *listener, const CnPattern *pattern, CnOp *op) {
  cn_vec_push(&((CnTracer *)listener)->attempts, (Attempt){cn_op_name(op), cn_op_loc(op)});
}

static void pattern_declined(CnListener *listener, const CnPattern *pattern, const char *reason) {
  Attempt *attempt = current_attempt(listener);
  if (attempt)
    cn_buffer_format(&attempt->reason, "%s%s", attempt->reason.size ? "; " : ": ", reason);
}

static void report(const CnTracer *tracer, Attempt *attempt, const CnPattern *pattern,
                   bool applied) {
  CN_LOCAL_BUFFER(text);
  CnLoc place = cn_loc_find_file(attempt->loc);
  if (cn_loc_kind(place) == CN_LOC_FILE) {
    CnFileRange range = cn_file_loc_range(tracer->context, place);
    cn_buffer_format(&text, "%s:%u:%u: ", cn_string_attr_value(range.file).data, range.line,
                     range.column);
  }
  cn_buffer_format(&text, "%s: %s %s '%s'%s\n%s", cn_vec_last(&tracer->passes),
                   pattern->name ? pattern->name : "a pattern", applied ? "applied to" : "declined",
                   attempt->op_name.data, applied ? "" : cn_buffer_view(&attempt->reason).data,
                   cn_buffer_view(&attempt->changes).data);
  cn_opt_flush_report(&text);
}

static void pattern_finished(CnListener *listener, const CnPattern *pattern, bool applied) {
  CnTracer *tracer = (CnTracer *)listener;
  Attempt attempt = cn_vec_pop(&tracer->attempts);
  if (applied || attempt.reason.size || tracer->all)
    report(tracer, &attempt, pattern, applied);
  cn_buffer_free(&attempt.reason);
  cn_buffer_free(&attempt.changes);
}

CnTracer *cn_tracer_attach(CnContext *context, const CnOptSettings *settings,
                           CnRunOptions *options) {
  if (settings->trace == CN_TRACE_NOTHING)
    return nullptr;
  CnTracer *tracer = cn_alloc(sizeof *tracer);
  *tracer = (CnTracer){{.op_inserted = op_inserted,
                        .op_modified = op_modified,
                        .op_erased = op_erased,
                        .pattern_started = pattern_started,
                        .pattern_finished = pattern_finished,
                        .pattern_declined = pattern_declined,
                        .next = options->listener},
                       {before_pass, after_pass, options->instruments},
                       context,
                       .all = settings->trace == CN_TRACE_ALL};
  options->listener = &tracer->listener;
  options->instruments = &tracer->instrument;
  return tracer;
}

void cn_tracer_destroy(CnTracer *tracer) {
  if (!tracer)
    return;
  cn_vec_free(&tracer->passes);
  cn_vec_free(&tracer->attempts);
  cn_free(tracer);
}
