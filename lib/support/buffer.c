/* Byte buffers. A buffer with storage always has room for a NUL after its contents. */
#include <cairn/buffer.h>

#include <stdio.h>

enum { MIN_CAPACITY = 128, MAX_DECIMAL_DIGITS = 20 };

void cn_buffer_free(CnBuffer *buffer) {
  cn_free(buffer->data);
  *buffer = (CnBuffer){};
}

void cn_buffer_grow(CnBuffer *buffer, size_t extra) {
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

static unsigned count_digits(uint64_t value) {
  unsigned digits = 1;
  for (uint64_t bound = 10; digits < MAX_DECIMAL_DIGITS && value >= bound; bound *= 10)
    digits++;
  return digits;
}

/* The two digits of each number below 100. */
#define PAIRS_FROM(tens)                                                                           \
  tens "0" tens "1" tens "2" tens "3" tens "4" tens "5" tens "6" tens "7" tens "8" tens "9"
static const char digit_pairs[] = PAIRS_FROM("0") PAIRS_FROM("1") PAIRS_FROM("2") PAIRS_FROM("3")
    PAIRS_FROM("4") PAIRS_FROM("5") PAIRS_FROM("6") PAIRS_FROM("7") PAIRS_FROM("8") PAIRS_FROM("9");

void cn_buffer_u64(CnBuffer *buffer, uint64_t value) {
  unsigned digits = count_digits(value);
  char *first = cn_buffer_reserve(buffer, digits);
  buffer->size += digits;
  for (; digits >= 2; digits -= 2, value /= 100)
    memcpy(first + digits - 2, &digit_pairs[value % 100 * 2], 2);
  if (digits)
    *first = (char)('0' + value);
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
