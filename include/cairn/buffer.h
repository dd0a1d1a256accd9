/* Growing byte buffers, in which all output is put together. */
#pragma once

#include <cairn/str.h>

#include <stdarg.h>

CN_BEGIN_DECLS

/* All zeros is empty. Lowering `size` drops bytes from the end. */
typedef struct CnBuffer {
  char *data;
  size_t size;
  size_t capacity;
} CnBuffer;

/* Declares a buffer that is freed at the end of the scope. */
#define CN_LOCAL_BUFFER(name) CN_CLEANUP(cn_buffer_free) CnBuffer name = {}

/* Frees the storage and leaves the buffer empty. */
void cn_buffer_free(CnBuffer *buffer);

/* The slow path of cn_buffer_reserve. */
void cn_buffer_grow(CnBuffer *buffer, size_t extra);

/* Makes room for `extra` more bytes and returns where they go. The caller advances `size`. */
static inline char *cn_buffer_reserve(CnBuffer *buffer, size_t extra) {
  if (CN_UNLIKELY(extra >= buffer->capacity - buffer->size))
    cn_buffer_grow(buffer, extra);
  return buffer->data + buffer->size;
}

/* Appends one byte. */
static inline void cn_buffer_char(CnBuffer *buffer, char c) {
  *cn_buffer_reserve(buffer, 1) = c;
  buffer->size++;
}

/* Appends a string that does not lie in the buffer. */
static inline void cn_buffer_str(CnBuffer *buffer, CnStr str) {
  if (str.size)
    memcpy(cn_buffer_reserve(buffer, str.size), str.data, str.size);
  buffer->size += str.size;
}

/* Appends NUL-terminated text. */
static inline void cn_buffer_text(CnBuffer *buffer, const char *text) {
  cn_buffer_str(buffer, cn_str(text));
}

/* Appends `count` copies of `c`. */
void cn_buffer_repeat(CnBuffer *buffer, char c, size_t count);

/* Appends a number in decimal. */
void cn_buffer_u64(CnBuffer *buffer, uint64_t value);
void cn_buffer_i64(CnBuffer *buffer, int64_t value);

/* Appends formatted text. Slow: keep it off the paths that run per op. */
CN_PRINTF(2) void cn_buffer_format(CnBuffer *buffer, const char *format, ...);
void cn_buffer_vformat(CnBuffer *buffer, const char *format, va_list arguments);

/* The contents, followed by a NUL and valid until the buffer changes. */
CnStr cn_buffer_view(CnBuffer *buffer);

CN_END_DECLS
