/* MLIR's binary format. */
#pragma once

#include <cairn/output.h>
#include <cairn/parse.h>

CN_BEGIN_DECLS

/* The newest version of the format. Every one from 0 up is read and written. */
enum { CN_BYTECODE_VERSION = 6 };

/* Like cn_parse_source, for a source that holds either text or bytecode. Bytecode is always read
 * whole, and its errors give a byte offset. The blobs of its resources stay where they are if the
 * context has adopted or borrowed the source; otherwise the op borrows nothing. */
CN_CHECKED CnOp *cn_read_source(CnContext *context, const CnSource *source, CnParseOptions options);

/* Appends `op` as a file of that `version`, with the resources that it mentions and the external
 * ones. It must be valid. Returns false, after an error and with nothing appended, if it refers to
 * anything outside itself or holds what the version cannot express. */
CN_CHECKED bool cn_op_to_bytecode(CnOp *op, unsigned version, CnBuffer *buffer);

/* Writes the same bytes in pieces, so that large constants and blobs are not copied. */
CN_CHECKED bool cn_op_to_bytecode_output(CnOp *op, unsigned version, CnOutput *output);

CN_END_DECLS
