/* The fields that a dialect writes its own encodings with. */
#include "bytecode/write/writer.h"

#include <cairn/bytecode.h>

void cn_bytecode_write_number(CnWriter *writer, uint64_t number) {
  cn_push_number(writer, number);
}

void cn_bytecode_write_bool(CnWriter *writer, bool value) {
  cn_buffer_char(&writer->stack, (char)value);
}

void cn_bytecode_write_string(CnWriter *writer, CnStr string) {
  cn_push_string(writer, string);
}

void cn_bytecode_write_attr(CnWriter *writer, CnAttr *attr) {
  cn_push_attr(writer, attr);
}

void cn_bytecode_write_optional_attr(CnWriter *writer, CnAttr *attr) {
  uint32_t number = attr ? cn_number_attr(writer, attr) : 0;
  cn_put_flagged(&writer->stack, number, attr);
}
