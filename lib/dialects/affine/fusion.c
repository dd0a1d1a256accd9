/* --affine-loop-fusion. Each block is read once, from the top. A loop sinks to a later one with the
 * same range and joins it, unless something on the way depends on it. Only the outermost loops of
 * two nests are joined at a time: the inner ones become neighbours, and meet when their block is
 * read. */
#include "dialects/affine/affine.h"
#include "dialects/affine/dependence.h"

#include <cairn/passes/affine_loops.h>
#include <cairn/rewriter.h>
#include <cairn/walk.h>

enum {
  MAX_TESTS = 256,    /* Of one access against others, past which they count as dependent. */
  MAX_CANDIDATES = 4, /* Among the latest loops to use a buffer. */
};

/* An op of the block, with all within it. */
typedef struct Nest {
  CnOp *op;
  struct Nest *joined;          /* The nest that this one has become part of, or nullptr. */
  const struct Nest *suitor;    /* The last nest that it was offered to. */
  bool pinned;                  /* It cannot sink any further. */
  size_t size;                  /* In ops. */
  CnStorageIndex reads, writes; /* Of accesses. */
} Nest;

typedef CN_VEC(Nest *) NestVec;

/* That a nest reads or writes a memref. */
typedef struct Touch {
  Nest *nest;
  const CnValue *memref;
} Touch;

typedef struct Fuser {
  CnRewriter *rewriter;
  int mode;
  CnAccessPool pool;
  NestVec nests;
  CnStorageIndex reads, writes; /* Of touches by the nests that may still sink. */
  uint64_t fused;
} Fuser;

static Nest *resolve(Nest *nest) {
  while (nest->joined)
    nest = nest->joined;
  return nest;
}

static void add_accesses(Nest *nest, const CnAccessVec *accesses) {
  CN_FOR_EACH_ITEM (access, *accesses)
    cn_storage_index_add((*access)->writes ? &nest->writes : &nest->reads, (*access)->storage,
                         *access);
}

/* Legality */

/* A nest, and the loop in it that is to be the outermost. */
typedef struct Side {
  Nest *nest;
  CnOp *loop;
} Side;

static CnRepeatedAccess repeated(Side side, const CnAccess *access) {
  return (CnRepeatedAccess){access, side.nest->op, side.loop};
}

/* Whether an access of `own` and one of `other` in `index` can meet with the one that `own_first`
 * names in the later iteration. */
static bool clashes(CnRepeatedAccess own, Side other, CnStorageIndex *index, bool own_first) {
  CnItemLists lists = cn_storage_index_find(index, own.access->storage);
  for (size_t i = 0; i < lists.size; i++) {
    if (lists.data[i]->size > MAX_TESTS)
      return true;
    CN_FOR_EACH_ITEM (item, *lists.data[i]) {
      CnRepeatedAccess theirs = repeated(other, *item);
      if (own_first ? cn_may_follow(own, theirs) : cn_may_follow(theirs, own))
        return true;
    }
  }
  return false;
}

/* Whether running both in step would turn a dependence round. Takes time by the size of `own`. */
static bool reverses_dependence(Side own, Side other, bool own_first) {
  CN_FOR_EACH_ITEM (read, own.nest->reads.all)
    if (clashes(repeated(own, *read), other, &other.nest->writes, own_first))
      return true;
  CN_FOR_EACH_ITEM (write, own.nest->writes.all)
    if (clashes(repeated(own, *write), other, &other.nest->writes, own_first) ||
        clashes(repeated(own, *write), other, &other.nest->reads, own_first))
      return true;
  return false;
}

/* The range of an inner loop can equal that of an outermost one only if it ignores those between.
 */
static bool have_same_range(const CnOp *a, const CnOp *b) {
  CnAffineRange first = cn_affine_for_range(a), second = cn_affine_for_range(b);
  return first.step > 0 && first.step == second.step &&
         cn_applied_maps_equal(first.lower, second.lower) &&
         cn_applied_maps_equal(first.upper, second.upper);
}

/* The loop that is the whole body of `loop`, or nullptr. Neither has results. */
static CnOp *only_inner_loop(const CnOp *loop) {
  CnOp *inner = cn_block_first_op(cn_op_body(loop));
  return cn_affine_is_for(inner) && cn_affine_is_yield(cn_op_next(inner)) &&
                 !cn_op_result_count(inner) && !cn_op_result_count(loop)
             ? inner
             : nullptr;
}

/* The loop of `guest` that can run in step with the outermost of `host`, or nullptr. An inner loop
 * can be made the outermost if its iterations are independent. */
static CnOp *find_partner(Nest *guest, Nest *host, bool guest_first) {
  for (CnOp *loop = guest->op; loop; loop = only_inner_loop(loop)) {
    Side side = {guest, loop};
    if (have_same_range(loop, host->op) &&
        !reverses_dependence(side, (Side){host, host->op}, guest_first) &&
        (loop == guest->op || !reverses_dependence(side, side, true)))
      return loop;
  }
  return nullptr;
}

/* Joining */

/* Moves the body of `loop`, but for its terminator, before `before`. */
static void move_body(CnRewriter *rewriter, CnOp *loop, CnOp *before) {
  CN_FOR_EACH_OP_SAFE (op, cn_op_body(loop))
    if (cn_op_next(op))
      cn_move_op(rewriter, op, cn_op_block(before), before);
}

/* Makes `loop`, within the perfect nest `outer`, the outermost. */
static void hoist_loop(CnRewriter *rewriter, CnOp *loop, CnOp *outer) {
  move_body(rewriter, loop, loop);
  cn_move_op(rewriter, loop, cn_op_block(outer), outer);
  cn_move_op(rewriter, outer, cn_op_body(loop), cn_block_last_op(cn_op_body(loop)));
}

static void absorb(Fuser *self, Nest *host, Nest *guest, bool guest_first) {
  CnBlock *body = cn_op_body(host->op);
  cn_replace_uses(self->rewriter, cn_block_argument(cn_op_body(guest->op), 0),
                  cn_block_argument(body, 0));
  CN_LOCAL_VEC(CnAccessVec, accesses);
  cn_collect_nested_accesses(&self->pool, guest->op, &accesses);
  add_accesses(host, &accesses);
  move_body(self->rewriter, guest->op,
            guest_first ? cn_block_first_op(body) : cn_block_last_op(body));
  cn_erase_op(self->rewriter, guest->op);
  guest->joined = host;
  host->size += guest->size;
  self->fused++;
}

/* The smaller nest moves into the larger, so that no op moves often. */
static void try_to_join(Fuser *self, Nest *first, Nest *second) {
  bool guest_first = first->size <= second->size || cn_op_result_count(second->op);
  Nest *guest = guest_first ? first : second, *host = guest_first ? second : first;
  CnOp *partner = find_partner(guest, host, guest_first);
  if (!partner)
    return;
  cn_move_op(self->rewriter, first->op, cn_op_block(second->op), second->op);
  if (partner != guest->op)
    hoist_loop(self->rewriter, partner, guest->op);
  guest->op = partner;
  absorb(self, host, guest, guest_first);
}

/* Reading a block */

/* Offers to `nest` the latest loops in `index` that touch the memref of `access`. */
static void offer(Fuser *self, Nest *nest, const CnAccess *access, CnStorageIndex *index) {
  CnItemLists lists = cn_storage_index_find(index, access->storage);
  const CnItemVec *touches = lists.data[lists.size - 1];
  for (uint32_t i = 1; i <= CN_MIN(touches->size, (uint32_t)MAX_CANDIDATES); i++) {
    const Touch *touch = touches->data[touches->size - i];
    Nest *earlier = resolve(touch->nest);
    if (touch->memref != access->memref || earlier->pinned || earlier == resolve(nest) ||
        earlier->suitor == nest)
      continue;
    earlier->suitor = nest;
    try_to_join(self, earlier, resolve(nest));
  }
}

static void join_earlier_loops(Fuser *self, Nest *nest, const CnAccessVec *accesses) {
  if (self->mode != CN_AFFINE_LOOP_FUSION_MODE_SIBLING)
    CN_FOR_EACH_ITEM (access, *accesses)
      if ((*access)->place)
        offer(self, nest, *access, &self->writes);
  if (self->mode != CN_AFFINE_LOOP_FUSION_MODE_PRODUCER)
    CN_FOR_EACH_ITEM (access, *accesses)
      if ((*access)->place && !(*access)->writes)
        offer(self, nest, *access, &self->reads);
}

/* Pins the nests in `index` that may touch `storage`, other than `current`, and forgets them. One
 * touch by `current` stays in each list. */
static void pin(CnStorageIndex *index, const void *storage, const Nest *current) {
  CnItemLists lists = cn_storage_index_find(index, storage);
  for (size_t i = 0; i < lists.size; i++) {
    CnItemVec *touches = lists.data[i];
    Touch *own = nullptr;
    while (touches->size) {
      Touch *touch = cn_vec_pop(touches);
      if (resolve(touch->nest) == current)
        own = touch;
      else
        resolve(touch->nest)->pinned = true;
    }
    if (own)
      cn_vec_push(touches, own);
  }
}

static void record(Fuser *self, Nest *nest, const CnAccess *access) {
  pin(&self->writes, access->storage, nest);
  if (access->writes)
    pin(&self->reads, access->storage, nest);
  if (!nest || nest->pinned)
    return;
  Touch *touch = CN_NEW(&self->pool.arena, Touch);
  *touch = (Touch){nest, access->memref};
  cn_storage_index_add(access->writes ? &self->writes : &self->reads, access->storage, touch);
}

static void visit_op(Fuser *self, CnOp *op) {
  CN_LOCAL_VEC(CnAccessVec, accesses);
  cn_collect_nested_accesses(&self->pool, op, &accesses);
  Nest *nest = nullptr;
  if (cn_affine_is_for(op)) {
    nest = CN_NEW(&self->pool.arena, Nest);
    *nest = (Nest){op, .pinned = cn_op_result_count(op), .size = cn_count_ops(op, SIZE_MAX)};
    cn_vec_push(&self->nests, nest);
    add_accesses(nest, &accesses);
    join_earlier_loops(self, nest, &accesses);
    nest = resolve(nest);
  }
  CN_FOR_EACH_ITEM (access, accesses)
    record(self, nest, *access);
}

static void free_fuser(Fuser *self) {
  CN_FOR_EACH_ITEM (nest, self->nests) {
    cn_storage_index_free(&(*nest)->reads);
    cn_storage_index_free(&(*nest)->writes);
  }
  cn_vec_free(&self->nests);
  cn_storage_index_free(&self->reads);
  cn_storage_index_free(&self->writes);
  cn_access_pool_free(&self->pool);
}

static bool has_several_loops(const CnBlock *block) {
  int count = 0;
  CN_FOR_EACH_OP (op, block)
    if (cn_affine_is_for(op) && ++count == 2)
      return true;
  return false;
}

static uint64_t fuse_in_block(CnPass *pass, CnBlock *block) {
  if (!has_several_loops(block) || !cn_region_has_dominance(cn_block_region(block)))
    return 0;
  CN_CLEANUP(free_fuser)
  Fuser self = {cn_pass_rewriter(pass), cn_affine_loop_fusion_options(pass)->mode};
  CN_FOR_EACH_OP_SAFE (op, block)
    visit_op(&self, op);
  return self.fused;
}

bool cn_affine_loop_fusion_run(CnPass *pass, CnOp *root) {
  uint64_t fused = 0;
  CN_WALK_PRE (op, root)
    for (unsigned i = 0; i < cn_op_region_count(op); i++)
      CN_FOR_EACH_BLOCK (block, cn_op_region(op, i))
        fused += fuse_in_block(pass, block);
  cn_pass_count(pass, CN_AFFINE_LOOP_FUSION_FUSED, fused);
  if (!fused)
    cn_pass_unchanged(pass);
  return true;
}
