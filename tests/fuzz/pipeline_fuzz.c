/* Fuzzes the text of pipelines: what reads must print stably, and run. */
#include "fuzz.h"

#include <cairn/dialects.h>
#include <cairn/ir.h>
#include <cairn/parse.h>
#include <cairn/pipeline.h>

static const char program[] = "func.func private @twice(%x: f32) -> f32 {\n"
                              "  %sum = arith.addf %x, %x : f32\n"
                              "  return %sum : f32\n"
                              "}\n"
                              "func.func @main(%m: memref<8xf32>) {\n"
                              "  affine.for %i = 0 to 8 {\n"
                              "    %x = affine.load %m[%i] : memref<8xf32>\n"
                              "    %y = func.call @twice(%x) : (f32) -> f32\n"
                              "    affine.store %y, %m[%i] : memref<8xf32>\n"
                              "  }\n"
                              "  return\n"
                              "}\n";

static void check_reads_back(CnContext *context, const CnPassRegistry *registry,
                             const CnPipeline *pipeline) {
  CN_LOCAL_BUFFER(text);
  CN_LOCAL_BUFFER(again);
  cn_pipeline_print(pipeline, &text);
  CnPipeline *copy = cn_pipeline_parse(context, registry, cn_buffer_view(&text));
  if (copy)
    cn_pipeline_print(copy, &again);
  if (!cn_str_equal(cn_buffer_view(&text), cn_buffer_view(&again)))
    cn_fuzz_fail("the printed pipeline does not read back", cn_buffer_view(&text));
  cn_pipeline_destroy(copy);
}

static void exercise(CnContext *context, const CnPassRegistry *registry, CnPipeline *pipeline) {
  check_reads_back(context, registry, pipeline);
  CnOp *module = cn_module_from_text(context, cn_str(program));
  if (cn_pipeline_run(pipeline, module, (CnRunOptions){.skip_verifier = true}) &&
      !cn_verify(module))
    cn_fuzz_fail("passes left invalid IR", cn_str(""));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  CnStr text = cn_str_of((const char *)data, size);
  CnContext *context = cn_fuzz_context();
  CnPassRegistry *registry = cn_pass_registry_create();
  cn_register_builtin_passes(registry);

  CnPipeline *whole = cn_pipeline_parse(context, registry, text);
  CnPipeline *list = cn_pipeline_create(context, registry, cn_str("builtin.module"));
  if (whole)
    exercise(context, registry, whole);
  else if (cn_pipeline_add_text(list, text))
    exercise(context, registry, list);

  cn_pipeline_destroy(whole);
  cn_pipeline_destroy(list);
  cn_pass_registry_destroy(registry);
  cn_context_destroy(context);
  return 0;
}
