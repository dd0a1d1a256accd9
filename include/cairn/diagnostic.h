/* Errors, warnings, remarks and notes, and where they go. */
#pragma once

#include <cairn/handles.h>
#include <cairn/source.h>

CN_BEGIN_DECLS

typedef enum CnSeverity { CN_ERROR, CN_WARNING, CN_REMARK, CN_NOTE } CnSeverity;

/* A note belongs to the diagnostic before it. */
typedef struct CnDiagnostic {
  CnSeverity severity;
  CnLoc loc;
  CnStr message;
} CnDiagnostic;

/* Receives diagnostics on the thread that uses the context. The message is only borrowed. */
typedef struct CnDiagnosticHandler {
  void (*handle)(void *data, CnContext *context, const CnDiagnostic *diagnostic);
  void *data;
} CnDiagnosticHandler;

/* Installs a handler and returns the previous one. The first one renders to standard error. */
CnDiagnosticHandler cn_set_diagnostic_handler(CnContext *context, CnDiagnosticHandler handler);

/* Hands `source` to the context, which then shows its lines in diagnostics. */
void cn_context_adopt_source(CnContext *context, CnSource *source);

/* Likewise for a source that stays the caller's and outlives the context. */
void cn_context_borrow_source(CnContext *context, const CnSource *source);

/* Whether the context has adopted or borrowed `source`, whose bytes then live as long as it. */
bool cn_context_has_source(const CnContext *context, const CnSource *source);

/* Appends `file:line:column: severity: message`, the source line, a caret and any call stack. */
void cn_render_diagnostic(CnContext *context, const CnDiagnostic *diagnostic, CnBuffer *out);

/* "error", "warning", "remark" or "note". */
const char *cn_severity_name(CnSeverity severity);

/* Emits a finished diagnostic. */
void cn_emit(CnContext *context, CnDiagnostic diagnostic);

/* These emit a diagnostic and return false, so that a check can end in `return cn_error(...)`. */
CN_COLD CN_PRINTF(3) bool cn_error(CnContext *context, CnLoc loc, const char *format, ...);
CN_COLD CN_PRINTF(3) bool cn_warning(CnContext *context, CnLoc loc, const char *format, ...);
CN_COLD CN_PRINTF(3) bool cn_remark(CnContext *context, CnLoc loc, const char *format, ...);
CN_COLD CN_PRINTF(3) bool cn_note(CnContext *context, CnLoc loc, const char *format, ...);
CN_COLD bool cn_vdiagnose(CnContext *context, CnSeverity severity, CnLoc loc, const char *format,
                          va_list arguments);

/* Emits the error "'NAME' op MESSAGE" at `op` and returns false. */
CN_COLD CN_PRINTF(2) bool cn_op_error(const CnOp *op, const char *format, ...);

/* Emits a note at `op` and returns false. */
CN_COLD CN_PRINTF(2) bool cn_op_note(const CnOp *op, const char *format, ...);

/* Drops the calling thread's diagnostics until the matching cn_unmute_diagnostics. Nests. */
void cn_mute_diagnostics(CnContext *context);
void cn_unmute_diagnostics(CnContext *context);

/* The text of a type or an attribute for a message, shortened if it is long. It lives as long as
 * the context. The printer implements these. */
CN_COLD const char *cn_type_text(CnType *type);
CN_COLD const char *cn_attr_text(CnAttr *attr);

CN_END_DECLS
