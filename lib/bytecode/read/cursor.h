/* Checked reading of bytes and numbers.
 *
 * The first error sticks: it is reported, the cursor moves to its end, and every later read gives
 * zero or nothing. So a caller may read several things and look at `failed` before it uses them. */
#pragma once

#include "bytecode/format.h"

#include <cairn/bytecode.h>

typedef struct CnBytecodeReader {
  const uint8_t *at, *end; /* Within a source, whose padding lets a word be loaded anywhere. */
  struct CnBytecode *file;
  bool failed;
} CnCursor;

/* A number whose lowest bit says something else. */
typedef struct CnFlagged {
  uint64_t value;
  bool flag;
} CnFlagged;

/* Marks the cursor as failed, for an error that is reported already. Returns false. */
static inline bool cn_cursor_fail(CnCursor *cursor) {
  cursor->at = cursor->end;
  cursor->failed = true;
  return false;
}

static inline size_t cn_cursor_left(const CnCursor *cursor) {
  return (size_t)(cursor->end - cursor->at);
}

/* Whether all was read without an error. It is one if bytes of `what` are left. */
static inline bool cn_cursor_finish(CnCursor *cursor, const char *what) {
  return cursor->at == cursor->end
             ? !cursor->failed
             : cn_bytecode_error(cursor, "expected the end of %s, but found more bytes", what);
}

static inline uint8_t cn_read_byte(CnCursor *cursor) {
  if (CN_LIKELY(cursor->at != cursor->end))
    return *cursor->at++;
  return cn_bytecode_error(cursor, "expected a byte, but the data ends");
}

/* The rare cases of cn_read_number. */
uint64_t cn_read_long_number(CnCursor *cursor);

/* The trailing zeros of a number's first byte count the bytes that follow it. */
static inline uint64_t cn_read_number(CnCursor *cursor) {
  uint64_t word;
  memcpy(&word, cursor->at, sizeof word);
  if (CN_LIKELY((word & 1) && cursor->at != cursor->end)) {
    cursor->at++;
    return (uint8_t)word >> 1;
  }
  unsigned size = (unsigned)__builtin_ctzll(word | 0x100) + 1;
  if (CN_UNLIKELY(size > sizeof word || size > cn_cursor_left(cursor)))
    return cn_read_long_number(cursor);
  cursor->at += size;
  return (word << (64 - 8 * size)) >> (64 - 7 * size);
}

static inline int64_t cn_read_signed(CnCursor *cursor) {
  uint64_t zigzag = cn_read_number(cursor);
  return (int64_t)((zigzag >> 1) ^ -(zigzag & 1));
}

static inline CnFlagged cn_read_flagged(CnCursor *cursor) {
  uint64_t number = cn_read_number(cursor);
  return (CnFlagged){number >> 1, number & 1};
}

/* `count`, if that many `things` of at least a byte each can still follow; otherwise 0. */
static inline uint32_t cn_check_count(CnCursor *cursor, uint64_t count, const char *things) {
  if (CN_LIKELY(count <= cn_cursor_left(cursor) && count <= INT32_MAX))
    return (uint32_t)count;
  return cn_bytecode_error(cursor, "expected %llu %s, but only %zu bytes are left",
                           (unsigned long long)count, things, cn_cursor_left(cursor));
}

static inline uint32_t cn_read_count(CnCursor *cursor, const char *things) {
  return cn_check_count(cursor, cn_read_number(cursor), things);
}

/* Whether nothing has failed and `index` names one of `count` `things`. */
static inline bool cn_check_index(CnCursor *cursor, uint64_t index, size_t count,
                                  const char *things) {
  if (CN_LIKELY(index < count))
    return !cursor->failed;
  return cn_bytecode_error(cursor, "expected an index into %zu %s, but found %llu", count, things,
                           (unsigned long long)index);
}

/* A cursor over the next `size` bytes, which this one passes. It has failed if this one has. */
CnCursor cn_read_part(CnCursor *cursor, uint64_t size);

/* The next `size` bytes. */
CnStr cn_read_bytes(CnCursor *cursor, uint64_t size);

/* The bytes up to a NUL, which is passed too. */
CnStr cn_read_terminated(CnCursor *cursor);

/* A byte that is 0 or 1. */
bool cn_read_bool(CnCursor *cursor);

/* A power of two that fits in 32 bits; 1 after an error. */
uint32_t cn_read_alignment(CnCursor *cursor);

/* Passes the padding up to an offset in the file that is a multiple of `alignment`. */
void cn_skip_padding(CnCursor *cursor, uint32_t alignment);

/* section: id size (alignment padding)? bytes. Returns a cursor over the bytes. */
CnCursor cn_read_section(CnCursor *cursor, CnSectionId *id);

/* Likewise for a section within another, which must have this id. */
CnCursor cn_read_nested_section(CnCursor *cursor, CnSectionId id);
