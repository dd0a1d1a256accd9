/* toy-shorten-lifetimes: allocates each buffer just before its first use and frees it after its
 * last. That saves memory, and LLVM's time, which grows with live buffers times loops. */
#include "Toy.td.h"

#include <cairn/dialects/affine.h>
#include <cairn/dialects/memref.h>
#include <cairn/ir.h>

/* Any other op might keep the buffer under another name. */
static bool only_accesses(const CnOp *op) {
  return cn_affine_is_load(op) || cn_affine_is_store(op) || toy_is_print(op);
}

static void shorten(CnOp *alloc) {
  CnBlock *block = cn_op_block(alloc);
  CnOp *first = nullptr, *last = nullptr, *dealloc = nullptr;
  CN_FOR_EACH_USE (use, cn_op_value(alloc)) {
    CnOp *user = cn_use_owner(use), *statement = cn_block_ancestor_of(block, user);
    if (cn_memref_is_dealloc(user) && user == statement) {
      dealloc = user;
      continue;
    }
    if (!only_accesses(user) || !statement)
      return;
    if (!first || cn_op_is_before(statement, first))
      first = statement;
    if (!last || cn_op_is_before(last, statement))
      last = statement;
  }
  if (!first || !dealloc)
    return;
  cn_op_move(alloc, block, first);
  cn_op_detach(dealloc);
  cn_op_move(dealloc, block, cn_op_next(last));
}

bool toy_shorten_lifetimes_run(CnPass *pass, CnOp *function) {
  CN_LOCAL_VEC(CnOpVec, allocs);
  CN_WALK_PRE (op, function)
    if (cn_memref_is_alloc(op))
      cn_vec_push(&allocs, op);
  CN_FOR_EACH_ITEM (alloc, allocs)
    shorten(*alloc);
  return true;
}
