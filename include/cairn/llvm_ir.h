/* Writing a module of the llvm dialect as the text of LLVM IR, for LLVM 19 and later. */
#pragma once

#include <cairn/buffer.h>
#include <cairn/handles.h>
#include <cairn/output.h>

CN_BEGIN_DECLS

/* Appends the text of `module`, which is verified. Anything that has no form in LLVM IR is a
 * located error, and `out` then stays as it was. Functions are written in parallel, with the same
 * result. */
CN_CHECKED bool cn_export_llvm_ir(CnOp *module, CnBuffer *out);

/* Writes the same text in pieces, so that little of it is in memory at a time. After an error, only
 * a part has been written. */
CN_CHECKED bool cn_export_llvm_ir_to_output(CnOp *module, CnOutput *output);

CN_END_DECLS
