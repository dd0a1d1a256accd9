/* Byte buffers. A buffer with storage always has room for a NUL after its contents. */
#include <cairn/buffer.h>

#include <endian.h>
#include <stdio.h>

enum { MIN_CAPACITY = 128, EIGHT_DIGITS = 100000000 };

void cn_buffer_free(CnBuffer *buffer) {
  cn_free(buffer->data);
  *buffer = (CnBuffer){};
}

[[gnu::noinline]] void cn_buffer_grow(CnBuffer *buffer, size_t extra) {
  if (extra >= PTRDIFF_MAX - buffer->size)
    cn_out_of_memory();
  size_t doubled = CN_MAX(buffer->capacity * 2, (size_t)MIN_CAPACITY);
  buffer->capacity = CN_MAX(buffer->size + extra + 1, doubled);
  buffer->data = cn_realloc(buffer->data, buffer->capacity, 1);
}

void cn_buffer_repeat(CnBuffer *buffer, char c, size_t count) {
  memset(cn_buffer_reserve(buffer, count), c, count);
  buffer->size += count;
}

/* The eight digits of `value`, as numbers in the bytes of a word, the first lowest. Each step
 * halves all groups of digits at once, dividing by a multiplication and a shift. */
static uint64_t spread_digits(uint32_t value) {
  uint64_t fours = value / 10000 | (uint64_t)(value % 10000) << 32;
  uint64_t hundreds = fours * 10486 >> 20 & 0x0000007F0000007FU;
  uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
  uint64_t tens = twos * 103 >> 10 & 0x000F000F000F000FU;
  return tens | (twos - 10 * tens) << 8;
}

static void append_digits(CnBuffer *buffer, uint64_t digits, unsigned skipped) {
  uint64_t text = htole64((digits | 0x3030303030303030U) >> 8 * skipped);
  memcpy(cn_buffer_reserve(buffer, sizeof text), &text, sizeof text);
  buffer->size += sizeof text - skipped;
}

[[gnu::noinline]] static void append_long_number(CnBuffer *buffer, uint64_t value) {
  cn_buffer_u64(buffer, value / EIGHT_DIGITS);
  append_digits(buffer, spread_digits(value % EIGHT_DIGITS), 0);
}

void cn_buffer_u64(CnBuffer *buffer, uint64_t value) {
  if (CN_UNLIKELY(value >= EIGHT_DIGITS)) {
    append_long_number(buffer, value);
    return;
  }
  uint64_t digits = spread_digits((uint32_t)value);
  append_digits(buffer, digits, (unsigned)__builtin_ctzll(digits | UINT64_C(1) << 56) / 8);
}

void cn_buffer_i64(CnBuffer *buffer, int64_t value) {
  if (value < 0)
    cn_buffer_char(buffer, '-');
  cn_buffer_u64(buffer, value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
}

void cn_buffer_format(CnBuffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  cn_buffer_vformat(buffer, format, arguments);
  va_end(arguments);
}

void cn_buffer_vformat(CnBuffer *buffer, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  char *end = cn_buffer_reserve(buffer, 0);
  size_t room = buffer->capacity - buffer->size;
  int size = vsnprintf(end, room, format, arguments);
  if (size >= 0 && (size_t)size >= room)
    size = vsnprintf(cn_buffer_reserve(buffer, (size_t)size), (size_t)size + 1, format, again);
  va_end(again);
  if (size < 0)
    cn_out_of_memory();
  buffer->size += (size_t)size;
}

CnStr cn_buffer_view(CnBuffer *buffer) {
  *cn_buffer_reserve(buffer, 0) = '\0';
  return cn_str_of(buffer->data, buffer->size);
}
