/* Output in pieces. */
#include "bytecode/write/pieces.h"

#include "bytecode/format.h"

enum { SMALLEST_BORROWED = 16 << 10 };

void cn_pieces_add(CnPieces *pieces, CnStr bytes) {
  if (bytes.size < SMALLEST_BORROWED) {
    cn_buffer_str(&pieces->own, bytes);
    return;
  }
  cn_vec_push(&pieces->splices, (CnSplice){pieces->own.size, bytes});
  pieces->spliced_size += bytes.size;
}

void cn_pieces_align(CnPieces *pieces, size_t alignment) {
  cn_buffer_repeat(&pieces->own, (char)CN_PADDING_BYTE, -cn_pieces_size(pieces) & (alignment - 1));
}

void cn_pieces_visit(const CnPieces *pieces, void (*take)(void *data, CnStr bytes), void *data) {
  CnStr own = cn_str_of(pieces->own.size ? pieces->own.data : "", pieces->own.size);
  size_t done = 0;
  CN_FOR_EACH_ITEM (splice, pieces->splices) {
    take(data, cn_str_slice(own, done, splice->offset));
    take(data, splice->bytes);
    done = splice->offset;
  }
  take(data, cn_str_slice(own, done, own.size));
}

static void add(void *pieces, CnStr bytes) {
  cn_pieces_add(pieces, bytes);
}

void cn_pieces_append(CnPieces *pieces, const CnPieces *other) {
  cn_pieces_visit(other, add, pieces);
}

void cn_pieces_free(CnPieces *pieces) {
  cn_buffer_free(&pieces->own);
  cn_vec_free(&pieces->splices);
}
