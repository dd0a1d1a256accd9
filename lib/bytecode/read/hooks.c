/* Entries in a dialect's own encoding, and what its hooks read them with. */
#include "bytecode/read/file.h"

static const CnBytecodeMethods unable;
const CnInterface cn_bytecode_interface = {"BytecodeDialectInterface", 0, &unable};

void *cn_decode_by_dialect(CnCursor *cursor, CnStr name, bool is_type) {
  CnContext *context = cursor->file->context;
  const CnBytecodeMethods *methods =
      cn_dialect_interface(cn_find_dialect(context, name), &cn_bytecode_interface);
  void *made = nullptr;
  if (methods && is_type && methods->read_type)
    made = methods->read_type(cursor, context);
  else if (methods && !is_type && methods->read_attr)
    made = methods->read_attr(cursor, context);
  if (!made)
    cn_bytecode_error(cursor, "%s of the dialect '%.*s' is in an encoding that is not known here",
                      is_type ? "a type" : "an attribute", CN_STR_ARG(name));
  return made;
}

bool cn_bytecode_failed(const CnBytecodeReader *reader) {
  return reader->failed;
}

uint64_t cn_bytecode_read_number(CnBytecodeReader *reader) {
  return cn_read_number(reader);
}

int64_t cn_bytecode_read_signed(CnBytecodeReader *reader) {
  return cn_read_signed(reader);
}

bool cn_bytecode_read_bool(CnBytecodeReader *reader) {
  return cn_read_bool(reader);
}

CnStr cn_bytecode_read_string(CnBytecodeReader *reader) {
  return cn_read_string(reader);
}

CnType *cn_bytecode_read_type(CnBytecodeReader *reader) {
  return cn_read_type(reader);
}

CnAttr *cn_bytecode_read_attr(CnBytecodeReader *reader) {
  return cn_read_attr(reader);
}

CnAttr *cn_bytecode_read_optional_attr(CnBytecodeReader *reader) {
  return cn_read_optional_attr(reader);
}
