/* Blobs to and from the strings that stand for them. */
#include "bytecode/blob_text.h"

static constexpr char digits[] = "0123456789ABCDEF";

static void append_digits(const void *data, size_t size, CnBuffer *text) {
  for (const uint8_t *byte = data; size--; byte++)
    cn_buffer_str(text, cn_str_of((char[]){digits[*byte >> 4], digits[*byte & 15]}, 2));
}

void cn_blob_to_text(CnBlob blob, CnBuffer *text) {
  cn_buffer_text(text, "0x");
  append_digits(&blob.alignment, sizeof blob.alignment, text);
  append_digits(blob.data, blob.size, text);
}

CnBlob cn_blob_from_text(CnStr text, CnArena *arena) {
  uint32_t alignment;
  if (!cn_str_consume(&text, "0x") || text.size % 2 || text.size < 2 * sizeof alignment)
    return (CnBlob){};
  uint8_t *bytes = CN_NEW_ARRAY(arena, uint8_t, text.size / 2);
  for (size_t i = 0; i < text.size; i++) {
    const char *digit = memchr(digits, text.data[i], 16);
    if (!digit)
      return (CnBlob){};
    bytes[i / 2] = (uint8_t)(bytes[i / 2] << 4 | (digit - digits));
  }
  memcpy(&alignment, bytes, sizeof alignment);
  if (__builtin_popcount(alignment) != 1)
    return (CnBlob){};
  return (CnBlob){bytes + sizeof alignment, (text.size / 2) - sizeof alignment, alignment};
}
