/* Fuzzes the Toy compiler from its source to LLVM IR. */
#include "fuzz.h"

#include "Toy.td.h"
#include "ast.h"

#include <cairn/llvm_ir.h>

static void lower(CnOp *module) {
  /* It is the verifier that finds the shapes of a program to be wrong. */
  static const char shapes[] = "inline{default-pipeline=},symbol-dce,toy.func(toy-infer-shapes)";
  static const char *const stages[] = {
      "toy.func(canonicalize,cse)",
      "toy-to-affine,func.func(canonicalize,cse,affine-loop-fusion,affine-scalrep)",
      "toy-shorten-lifetimes,toy-lower-print,lower-to-llvm"};
  if (!cn_fuzz_run_passes(module, shapes, toy_passes) || !cn_verify(module))
    return;
  for (size_t i = 0; i < CN_COUNT_OF(stages); i++)
    if (!cn_fuzz_check_passes(module, stages[i], toy_passes))
      return;
  CN_LOCAL_BUFFER(text);
  if (!cn_export_llvm_ir(module, &text))
    cn_fuzz_fail("a lowered program has no LLVM IR", cn_str(""));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  CnContext *context = cn_fuzz_context();
  cn_load_dialect(context, &toy_dialect);
  CnSource *source = cn_source_from_text(cn_str("fuzz.toy"), cn_str_of((const char *)data, size));
  cn_context_adopt_source(context, source);
  CN_LOCAL_ARENA(arena);
  Node *program;
  CnOp *module =
      toy_parse(context, source, &arena, &program) ? toy_generate_ir(context, program) : nullptr;
  if (module && cn_verify(module)) {
    cn_fuzz_round_trip(module);
    lower(module);
  }
  cn_context_destroy(context);
  return 0;
}
