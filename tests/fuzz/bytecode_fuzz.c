/* Fuzzes bytecode: the reader and, on whatever verifies, the writer and all that text exercises. */
#include "fuzz.h"

#include <cairn/bytecode.h>
#include <cairn/context.h>
#include <cairn/diagnostic.h>
#include <cairn/op.h>
#include <cairn/verify.h>

static CnOp *read_valid(CnContext *context, CnStr bytes) {
  CnSource *source = cn_source_from_text(cn_str("<bytes>"), bytes);
  cn_context_adopt_source(context, source);
  if (!cn_source_is_bytecode(source))
    return nullptr;
  CnOp *module = cn_read_source(context, source, (CnParseOptions){});
  return module && cn_verify(module) ? module : nullptr;
}

/* Resources and distinct attributes start afresh only in a context of their own. */
static void check_rewritten(CnStr first) {
  CnContext *context = cn_fuzz_context();
  CnOp *module = read_valid(context, first);
  CN_LOCAL_BUFFER(second);
  if (!module || !cn_op_to_bytecode(module, CN_BYTECODE_VERSION, &second))
    cn_fuzz_fail("the bytecode that was written cannot be read", cn_str(""));
  if (!cn_str_equal(first, cn_buffer_view(&second)))
    cn_fuzz_fail("the bytecode changes when it is read and written again", cn_str(""));
  cn_context_destroy(context);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  CnContext *context = cn_fuzz_context();
  CnOp *module = read_valid(context, cn_str_of((const char *)data, size));
  CN_LOCAL_BUFFER(bytes);
  bool written = module && cn_op_to_bytecode(module, CN_BYTECODE_VERSION, &bytes);
  cn_fuzz_exercise(module);
  cn_context_destroy(context);
  if (written)
    check_rewritten(cn_buffer_view(&bytes));
  return 0;
}
