/* MLIR's binary format. */
#pragma once

#include <cairn/interface.h>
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

/* Types and attributes of dialects are written as text, which MLIR always accepts. A dialect that
 * MLIR gives an encoding of its own attaches this interface to read and write that too. */

/* The bytes of one type or attribute. After the first error every read gives zero or nothing. */
typedef struct CnBytecodeReader CnBytecodeReader;
typedef struct CnBytecodeWriter CnBytecodeWriter;

/* Each may be nullptr. A reader takes all the bytes, which it cannot trust, or returns nullptr. */
typedef struct CnBytecodeMethods {
  CnType *(*read_type)(CnBytecodeReader *reader, CnContext *context);
  CnAttr *(*read_attr)(CnBytecodeReader *reader, CnContext *context);
  /* Writes nothing, and returns false, for an attribute that is to be text. */
  bool (*write_attr)(CnBytecodeWriter *writer, CnAttr *attr);
} CnBytecodeMethods;

extern const CnInterface cn_bytecode_interface;

/* Reports an error at the reader's offset, unless it has failed before. Returns false. */
CN_COLD CN_PRINTF(2) bool cn_bytecode_error(CnBytecodeReader *reader, const char *format, ...);
bool cn_bytecode_failed(const CnBytecodeReader *reader);

/* Each reads the next field. A string lives until the file has been read. */
uint64_t cn_bytecode_read_number(CnBytecodeReader *reader);
int64_t cn_bytecode_read_signed(CnBytecodeReader *reader);
bool cn_bytecode_read_bool(CnBytecodeReader *reader);
CnStr cn_bytecode_read_string(CnBytecodeReader *reader);
CnType *cn_bytecode_read_type(CnBytecodeReader *reader);
CnAttr *cn_bytecode_read_attr(CnBytecodeReader *reader);
CnAttr *cn_bytecode_read_optional_attr(CnBytecodeReader *reader);

/* Each writes the next field. */
void cn_bytecode_write_number(CnBytecodeWriter *writer, uint64_t number);
void cn_bytecode_write_bool(CnBytecodeWriter *writer, bool value);
void cn_bytecode_write_string(CnBytecodeWriter *writer, CnStr string);
void cn_bytecode_write_attr(CnBytecodeWriter *writer, CnAttr *attr);
void cn_bytecode_write_optional_attr(CnBytecodeWriter *writer, CnAttr *attr);

CN_END_DECLS
