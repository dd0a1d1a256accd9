/* Emitting and rendering diagnostics. */
#include "ir/context_state.h"

#include <cairn/attr.h>
#include <cairn/location.h>
#include <cairn/op.h>

#include <stdio.h>

enum { MAX_CALLERS_SHOWN = 10 };

CnDiagnosticHandler cn_set_diagnostic_handler(CnContext *context, CnDiagnosticHandler handler) {
  CnDiagnosticHandler previous = context->handler;
  context->handler = handler;
  return previous;
}

void cn_context_borrow_source(CnContext *context, const CnSource *source) {
  pthread_mutex_lock(&context->mutex);
  cn_vec_push(&context->sources, source);
  pthread_mutex_unlock(&context->mutex);
}

bool cn_context_has_source(const CnContext *context, const CnSource *source) {
  CN_FOR_EACH_ITEM (known, context->sources)
    if (*known == source)
      return true;
  return false;
}

static void free_source(void *source) {
  cn_source_free(source);
}

void cn_context_adopt_source(CnContext *context, CnSource *source) {
  cn_context_borrow_source(context, source);
  cn_context_on_destroy(context, free_source, source);
}

const char *cn_severity_name(CnSeverity severity) {
  static const char *const names[] = {"error", "warning", "remark", "note"};
  return names[severity];
}

static const CnSource *find_source(const CnContext *context, CnStr name) {
  for (uint32_t i = context->sources.size; i-- > 0;)
    if (cn_str_equal(cn_source_name(context->sources.data[i]), name))
      return context->sources.data[i];
  return nullptr;
}

static void render_message(CnContext *context, CnDiagnostic diagnostic, CnBuffer *out) {
  CnLoc place = cn_loc_find_file(diagnostic.loc);
  CnFileRange range = {};
  if (cn_loc_kind(place) == CN_LOC_FILE) {
    range = cn_file_loc_range(context, place);
    cn_buffer_str(out, cn_string_attr_value(range.file));
    cn_buffer_format(out, ":%u:%u: ", range.line, range.column);
  }
  cn_buffer_format(out, "%s: ", cn_severity_name(diagnostic.severity));
  cn_buffer_str(out, diagnostic.message);
  cn_buffer_char(out, '\n');
  const CnSource *source =
      range.file ? find_source(context, cn_string_attr_value(range.file)) : nullptr;
  if (source && !cn_source_is_bytecode(source) && range.column &&
      cn_source_line(source, range.line).size)
    cn_source_excerpt(source, (CnPosition){range.line, range.column}, out);
}

void cn_render_diagnostic(CnContext *context, const CnDiagnostic *diagnostic, CnBuffer *out) {
  render_message(context, *diagnostic, out);
  CnLoc loc = diagnostic->loc;
  for (int i = 0; i < MAX_CALLERS_SHOWN && cn_loc_kind(loc) == CN_LOC_CALL_SITE; i++) {
    loc = cn_loc_child(loc, 1);
    render_message(context, (CnDiagnostic){CN_NOTE, loc, cn_str("called from here")}, out);
  }
}

void cn_print_diagnostic(void *data, CnContext *context, const CnDiagnostic *diagnostic) {
  CN_LOCAL_BUFFER(text);
  cn_render_diagnostic(context, diagnostic, &text);
  fwrite(text.data, 1, text.size, stderr);
}

void cn_emit(CnContext *context, CnDiagnostic diagnostic) {
  CnWorker *worker = cn_worker(context);
  if (worker->muted)
    return;
  if (!worker->in_parallel_loop) {
    context->handler.handle(context->handler.data, context, &diagnostic);
    return;
  }
  diagnostic.message = cn_str_copy(&worker->arena, diagnostic.message);
  cn_vec_push(&worker->held, (CnHeldDiagnostic){diagnostic, worker->task});
}

bool cn_vdiagnose(CnContext *context, CnSeverity severity, CnLoc loc, const char *format,
                  va_list arguments) {
  CN_LOCAL_BUFFER(message);
  cn_buffer_vformat(&message, format, arguments);
  cn_emit(context, (CnDiagnostic){severity, loc, cn_buffer_view(&message)});
  return false;
}

#define DEFINE_EMITTER(name, severity)                                                             \
  bool name(CnContext *context, CnLoc loc, const char *format, ...) {                              \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    cn_vdiagnose(context, severity, loc, format, arguments);                                       \
    va_end(arguments);                                                                             \
    return false;                                                                                  \
  }

DEFINE_EMITTER(cn_error, CN_ERROR)
DEFINE_EMITTER(cn_warning, CN_WARNING)
DEFINE_EMITTER(cn_remark, CN_REMARK)
DEFINE_EMITTER(cn_note, CN_NOTE)

bool cn_op_error(const CnOp *op, const char *format, ...) {
  CN_LOCAL_BUFFER(message);
  cn_buffer_format(&message, "'%s' op ", cn_op_name(op).data);
  va_list arguments;
  va_start(arguments, format);
  cn_buffer_vformat(&message, format, arguments);
  va_end(arguments);
  cn_emit(cn_op_context(op), (CnDiagnostic){CN_ERROR, cn_op_loc(op), cn_buffer_view(&message)});
  return false;
}

bool cn_op_note(const CnOp *op, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  cn_vdiagnose(cn_op_context(op), CN_NOTE, cn_op_loc(op), format, arguments);
  va_end(arguments);
  return false;
}

void cn_mute_diagnostics(CnContext *context) {
  cn_worker(context)->muted++;
}

void cn_unmute_diagnostics(CnContext *context) {
  assert(cn_worker(context)->muted);
  cn_worker(context)->muted--;
}
