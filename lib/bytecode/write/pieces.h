/* Numbers in the format's encoding, and output that refers to large runs of bytes elsewhere. */
#pragma once

#include <cairn/buffer.h>
#include <cairn/vec.h>

/* Appends `value` in `size` bytes, at most 8, each of which holds seven of its bits. */
static inline void cn_put_number_in(CnBuffer *out, uint64_t value, unsigned size) {
  uint64_t word = (value << 1 | 1) << (size - 1);
  memcpy(cn_buffer_reserve(out, sizeof word), &word, sizeof word);
  out->size += size;
}

static inline void cn_put_number(CnBuffer *out, uint64_t value) {
  if (CN_LIKELY(value >> 56 == 0)) {
    cn_put_number_in(out, value, (70 - (unsigned)__builtin_clzll(value | 1)) / 7);
    return;
  }
  cn_buffer_char(out, 0);
  cn_buffer_str(out, cn_str_of((const char *)&value, sizeof value));
}

static inline void cn_put_signed(CnBuffer *out, int64_t value) {
  cn_put_number(out, (uint64_t)value << 1 ^ (uint64_t)(value >> 63));
}

static inline void cn_put_flagged(CnBuffer *out, uint64_t value, bool flag) {
  cn_put_number(out, value << 1 | flag);
}

/* Borrowed bytes that go before the one at `offset`. */
typedef struct CnSplice {
  size_t offset;
  CnStr bytes;
} CnSplice;

/* All zeros is empty. Append to `own` directly. */
typedef struct CnPieces {
  CnBuffer own;
  CN_VEC(CnSplice) splices;
  size_t spliced_size;
} CnPieces;

static inline size_t cn_pieces_size(const CnPieces *pieces) {
  return pieces->own.size + pieces->spliced_size;
}

/* Appends `bytes`, which are borrowed unless they are few. */
void cn_pieces_add(CnPieces *pieces, CnStr bytes);

/* Appends padding up to a size that is a multiple of `alignment`. */
void cn_pieces_align(CnPieces *pieces, size_t alignment);

/* Calls `take` on each run of bytes, in order. */
void cn_pieces_visit(const CnPieces *pieces, void (*take)(void *data, CnStr bytes), void *data);

/* Appends all of `other`, which must then stay as it is. */
void cn_pieces_append(CnPieces *pieces, const CnPieces *other);

void cn_pieces_free(CnPieces *pieces);
