/* What the fuzz targets share. A check that fails describes the fault and aborts. */
#pragma once

#include <cairn/handles.h>
#include <cairn/str.h>

/* The target. Returns 0, or -1 to keep the input out of the corpus. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A context with the built-in dialects and one thread, which accepts unknown dialects. It renders
 * each diagnostic and keeps the text for cn_fuzz_fail. */
CnContext *cn_fuzz_context();

/* Writes `fault`, `evidence` and the context's diagnostics to standard error, and aborts. */
_Noreturn void cn_fuzz_fail(const char *fault, CnStr evidence);

/* Checks that the text of the valid `module`, custom and generic, reads back to the same IR. */
void cn_fuzz_round_trip(CnOp *module);

/* Runs `passes` on the valid `module` without the verifier, and returns false if they refuse it.
 * `own` is nullptr or a table of passes beside the built-in ones. */
struct CnPassClass;
bool cn_fuzz_run_passes(CnOp *module, const char *passes, const struct CnPassClass *const *own);

/* Likewise, and checks that they do not succeed and leave the module invalid. */
bool cn_fuzz_check_passes(CnOp *module, const char *passes, const struct CnPassClass *const *own);

/* If `module` is not nullptr and verifies, checks its round trip and runs the generic passes. */
void cn_fuzz_exercise(CnOp *module);

/* Whether TableGen might leave the prelude and the working folder to include a file for `text`. */
static inline bool cn_fuzz_names_other_files(CnStr text) {
  return cn_str_find(text, cn_str("\"/")) != SIZE_MAX ||
         cn_str_find(text, cn_str("../")) != SIZE_MAX;
}
