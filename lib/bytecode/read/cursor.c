/* The cursor's errors, and what it reads less often. */
#include "bytecode/read/file.h"

#include <cairn/diagnostic.h>
#include <cairn/location.h>

static size_t offset_of(const CnCursor *cursor) {
  return (size_t)(cursor->at - cursor->file->begin);
}

bool cn_bytecode_error(CnCursor *cursor, const char *format, ...) {
  if (cursor->failed)
    return false;
  CN_LOCAL_BUFFER(message);
  va_list arguments;
  va_start(arguments, format);
  cn_buffer_vformat(&message, format, arguments);
  va_end(arguments);
  cn_error(cursor->file->context, cn_file_loc(cursor->file->name, 0, 0),
           "at offset %zu of the bytecode: %s", offset_of(cursor), cn_buffer_view(&message).data);
  return cn_cursor_fail(cursor);
}

/* After a zero byte, a number is a whole word. */
uint64_t cn_read_long_number(CnCursor *cursor) {
  uint64_t word;
  if (cn_cursor_left(cursor) <= sizeof word)
    return cn_bytecode_error(cursor, "expected a number, but the data ends");
  memcpy(&word, cursor->at + 1, sizeof word);
  cursor->at += 1 + sizeof word;
  return word;
}

CnCursor cn_read_part(CnCursor *cursor, uint64_t size) {
  if (size > cn_cursor_left(cursor)) {
    cn_bytecode_error(cursor, "expected %llu bytes, but only %zu are left",
                      (unsigned long long)size, cn_cursor_left(cursor));
    return *cursor;
  }
  cursor->at += size;
  return (CnCursor){cursor->at - size, cursor->at, cursor->file, cursor->failed};
}

CnStr cn_read_bytes(CnCursor *cursor, uint64_t size) {
  CnCursor part = cn_read_part(cursor, size);
  return cn_str_of((const char *)part.at, cn_cursor_left(&part));
}

CnStr cn_read_terminated(CnCursor *cursor) {
  CnStr text = cn_read_bytes(cursor, strnlen((const char *)cursor->at, cn_cursor_left(cursor)));
  cn_read_byte(cursor);
  return text;
}

bool cn_read_bool(CnCursor *cursor) {
  uint8_t byte = cn_read_byte(cursor);
  return byte <= 1 ? byte : cn_bytecode_error(cursor, "expected 0 or 1, but found %u", byte);
}

uint32_t cn_read_alignment(CnCursor *cursor) {
  uint64_t alignment = cn_read_number(cursor);
  if (alignment && alignment <= UINT32_MAX && !(alignment & (alignment - 1)))
    return (uint32_t)alignment;
  cn_bytecode_error(cursor, "expected a power of two as an alignment, but found %llu",
                    (unsigned long long)alignment);
  return 1;
}

void cn_skip_padding(CnCursor *cursor, uint32_t alignment) {
  while (!cursor->failed && offset_of(cursor) % alignment)
    if (cn_read_byte(cursor) != CN_PADDING_BYTE)
      cn_bytecode_error(cursor, "expected padding up to a multiple of %u bytes", alignment);
}

CnCursor cn_read_section(CnCursor *cursor, CnSectionId *id) {
  uint8_t head = cn_read_byte(cursor);
  unsigned number = head & ~CN_SECTION_IS_ALIGNED;
  *id = cn_check_index(cursor, number, CN_SECTION_COUNT, "kinds of section") ? number : 0;
  uint64_t size = cn_read_number(cursor);
  if (head & CN_SECTION_IS_ALIGNED)
    cn_skip_padding(cursor, cn_read_alignment(cursor));
  return cn_read_part(cursor, size);
}

CnCursor cn_read_nested_section(CnCursor *cursor, CnSectionId id) {
  CnSectionId found;
  CnCursor section = cn_read_section(cursor, &found);
  if (found == id)
    return section;
  cn_bytecode_error(cursor, "expected a section of kind %u before this, but found %u", id, found);
  return *cursor;
}
