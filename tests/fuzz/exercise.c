/* The checks on IR that a fuzz target has read. */
#include "fuzz.h"

#include <cairn/clone.h>
#include <cairn/dialects.h>
#include <cairn/ir.h>
#include <cairn/parse.h>
#include <cairn/pipeline.h>
#include <cairn/print.h>

#include <stdio.h>
#include <stdlib.h>

/* Those of the newest context. */
static CnBuffer diagnostics;

static void keep_diagnostic(void *data, CnContext *context, const CnDiagnostic *diagnostic) {
  cn_render_diagnostic(context, diagnostic, &diagnostics);
}

static void drop_diagnostics(void *data) {
  cn_buffer_free(&diagnostics);
}

CnContext *cn_fuzz_context() {
  CnContext *context = cn_context_create();
  cn_context_set_threads(context, 1);
  cn_context_allow_unregistered(context, true);
  cn_register_builtin_dialects(context);
  cn_set_diagnostic_handler(context, (CnDiagnosticHandler){keep_diagnostic});
  cn_context_on_destroy(context, drop_diagnostics, nullptr);
  return context;
}

void cn_fuzz_fail(const char *fault, CnStr evidence) {
  (void)fprintf(stderr, "FAULT: %s\n%.*s\n%s", fault, CN_STR_ARG(evidence),
                cn_buffer_view(&diagnostics).data);
  abort();
}

static CnStr print(CnOp *module, CnPrintOptions options, CnBuffer *text) {
  cn_op_to_buffer(module, options, text);
  return cn_buffer_view(text);
}

/* A context gathers the resources of all that it reads, and the parser simplifies affine
 * expressions as it builds them, which a second reading may take further. */
static bool may_read_differently(CnStr text) {
  return cn_str_find(text, cn_str("resource")) != SIZE_MAX ||
         cn_str_find(text, cn_str("affine")) != SIZE_MAX;
}

static void check_reads_back(CnOp *module, CnPrintOptions options) {
  CN_LOCAL_BUFFER(text);
  CnOp *copy = cn_module_from_text(cn_op_context(module), print(module, options, &text));
  if (!copy || !cn_verify(copy))
    cn_fuzz_fail("the printed text does not read back", cn_buffer_view(&text));
  CN_LOCAL_BUFFER(again);
  if (!cn_str_equal(print(copy, options, &again), cn_buffer_view(&text)) &&
      !may_read_differently(cn_buffer_view(&text))) {
    cn_buffer_str(&text, cn_buffer_view(&again));
    cn_fuzz_fail("the printed text reads back as other IR", cn_buffer_view(&text));
  }
  cn_op_erase(copy);
}

void cn_fuzz_round_trip(CnOp *module) {
  check_reads_back(module, (CnPrintOptions){.generic = true, .debug_info = true});
  check_reads_back(module, (CnPrintOptions){});
}

bool cn_fuzz_run_passes(CnOp *module, const char *passes, const CnPassClass *const *own) {
  CnPassRegistry *registry = cn_pass_registry_create();
  cn_register_builtin_passes(registry);
  if (own)
    cn_register_passes(registry, own);
  CnPipeline *pipeline = cn_pipeline_create(cn_op_context(module), registry, cn_op_name(module));
  if (!cn_pipeline_add_text(pipeline, cn_str(passes)))
    cn_fuzz_fail("the target's own pipeline is wrong", cn_str(passes));
  bool succeeded = cn_pipeline_run(pipeline, module, (CnRunOptions){.skip_verifier = true});
  cn_pipeline_destroy(pipeline);
  cn_pass_registry_destroy(registry);
  return succeeded;
}

bool cn_fuzz_check_passes(CnOp *module, const char *passes, const CnPassClass *const *own) {
  bool succeeded = cn_fuzz_run_passes(module, passes, own);
  if (succeeded && !cn_verify(module))
    cn_fuzz_fail("passes left invalid IR", cn_str(passes));
  return succeeded;
}

void cn_fuzz_exercise(CnOp *module) {
  static const char *const generic_passes[] = {
      "canonicalize",      "cse",        "sccp",           "inline", "loop-invariant-code-motion",
      "control-flow-sink", "symbol-dce", "strip-debuginfo"};
  if (!module || !cn_verify(module))
    return;
  cn_fuzz_round_trip(module);
  for (size_t i = 0; i < CN_COUNT_OF(generic_passes); i++) {
    CnOp *copy = cn_op_clone(module, nullptr);
    cn_fuzz_check_passes(copy, generic_passes[i], nullptr);
    cn_op_erase(copy);
  }
}
