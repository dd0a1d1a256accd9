/* Fuzzes MLIR's text: parser, verifier, printer and the generic passes. */
#include "fuzz.h"

#include <cairn/context.h>
#include <cairn/parse.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  CnContext *context = cn_fuzz_context();
  cn_fuzz_exercise(cn_module_from_text(context, cn_str_of((const char *)data, size)));
  cn_context_destroy(context);
  return 0;
}
