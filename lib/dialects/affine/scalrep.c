/* --affine-scalrep. One walk remembers what each place holds, and logs the reads and writes that
 * may have disturbed it since. */
#include "dialects/affine/dependence.h"

#include <cairn/dialects/memref.h>
#include <cairn/passes/affine_loops.h>
#include <cairn/rewriter.h>
#include <cairn/walk.h>

/* Past this many tests, a place counts as disturbed. */
enum { MAX_TESTS = 64 };

/* What the latest access to a place tells. */
typedef struct Fact {
  CnValue *value; /* What the place holds, or nullptr. */
  CnOp *store;    /* The store that put it there, if no load of this very place has seen it. */
  CnBlock *block; /* The fact holds until the walk leaves this. */
  uint64_t time;
} Fact;

typedef struct Event {
  const CnAccess *access;
  uint64_t time;
  /* The latest event of its storage that has another pattern, and so may reach the same places. */
  const struct Event *previous_run;
} Event;

typedef struct Replacer {
  CnRewriter *rewriter;
  CnAccessPool pool;
  CnMap facts; /* By place. */
  CnMap open_blocks;
  CnStorageIndex reads, writes; /* Of events. */
  uint64_t time;
  uint64_t horizon;      /* Facts from before this time are void. */
  CnOpVec loads, stores; /* To erase. Accesses refer to them until the end. */
  CnOpVec allocations;
} Replacer;

/* The log */

static void log_access(Replacer *self, const CnAccess *access) {
  CnStorageIndex *log = access->writes ? &self->writes : &self->reads;
  Event *event = CN_NEW(&self->pool.arena, Event);
  *event = (Event){access, ++self->time};
  CnItemLists lists = cn_storage_index_find(log, access->storage);
  const CnItemVec *own = lists.data[lists.size - 1];
  if (own->size) {
    const Event *last = cn_vec_last(own);
    event->previous_run = last->access->pattern == access->pattern ? last->previous_run : last;
  }
  cn_storage_index_add(log, access->storage, event);
}

/* How many of the first `count` events, which are in order, are no later than `last`. */
static uint32_t count_up_to(const CnItemVec *events, uint32_t count, const Event *last) {
  uint32_t low = 0;
  while (last && low < count) {
    uint32_t middle = low + (count - low) / 2;
    if (((const Event *)events->data[middle])->time <= last->time)
      low = middle + 1;
    else
      count = middle;
  }
  return low;
}

/* Events at the very place of `access` have changed its fact, so others of its pattern are apart
 * from it and whole runs of them can be passed over. */
static bool list_disturbs(const CnItemVec *events, const CnAccess *access, uint64_t since) {
  uint32_t count = events->size;
  for (int tests = 0; count; tests++) {
    const Event *event = events->data[--count];
    if (event->time <= since)
      return false;
    if (tests == MAX_TESTS)
      return true;
    if (access->pattern && event->access->pattern == access->pattern)
      count = count_up_to(events, count, event->previous_run);
    else if (cn_may_overlap(event->access, access))
      return true;
  }
  return false;
}

static bool is_disturbed(CnStorageIndex *log, const CnAccess *access, uint64_t since) {
  CnItemLists lists = cn_storage_index_find(log, access->storage);
  for (size_t i = 0; i < lists.size; i++)
    if (list_disturbs(lists.data[i], access, since))
      return true;
  return false;
}

/* Facts */

static Fact *fact_of(Replacer *self, const CnAccess *access) {
  CnMapEntry *entry = cn_map_entry(&self->facts, access->place);
  if (!entry->value)
    entry->value = CN_NEW(&self->pool.arena, Fact);
  return entry->value;
}

static bool is_in_scope(const Replacer *self, const Fact *fact) {
  return fact->time > self->horizon && cn_map_find(&self->open_blocks, fact->block);
}

static void visit_load(Replacer *self, const CnAccess *load) {
  Fact *fact = fact_of(self, load);
  if (is_in_scope(self, fact) && !is_disturbed(&self->writes, load, fact->time)) {
    cn_replace_uses(self->rewriter, cn_op_value(load->op), fact->value);
    cn_vec_push(&self->loads, load->op);
    return;
  }
  log_access(self, load);
  *fact = (Fact){cn_op_value(load->op), nullptr, cn_op_block(load->op), self->time};
}

static void visit_store(Replacer *self, const CnAccess *store) {
  Fact *fact = fact_of(self, store);
  CnBlock *block = cn_op_block(store->op);
  if (fact->store && fact->block == block && is_in_scope(self, fact) &&
      !is_disturbed(&self->reads, store, fact->time))
    cn_vec_push(&self->stores, fact->store);
  log_access(self, store);
  *fact = (Fact){cn_op_operand(store->op, 0), store->op, block, self->time};
}

/* Within a loop, the writes that are yet to be seen may have happened already. */
static void anticipate_writes(Replacer *self, CnOp *loop) {
  CN_LOCAL_VEC(CnAccessVec, accesses);
  cn_collect_nested_accesses(&self->pool, loop, &accesses);
  CN_FOR_EACH_ITEM (access, accesses) {
    if (!(*access)->writes)
      continue;
    log_access(self, *access);
    if ((*access)->place)
      *fact_of(self, *access) = (Fact){};
  }
}

/* The walk */

static void visit_own_accesses(Replacer *self, CnOp *op) {
  CN_LOCAL_VEC(CnAccessVec, accesses);
  cn_collect_accesses(&self->pool, op, &accesses);
  CN_FOR_EACH_ITEM (access, accesses) {
    if (!(*access)->place)
      log_access(self, *access);
    else
      ((*access)->writes ? visit_store : visit_load)(self, *access);
  }
}

static void visit_regions(Replacer *self, CnOp *op);

static void visit_block(Replacer *self, CnBlock *block) {
  cn_map_add(&self->open_blocks, block);
  CN_FOR_EACH_OP (op, block) {
    if (cn_op_region_count(op))
      visit_regions(self, op);
    visit_own_accesses(self, op);
    if (cn_memref_is_alloc(op) || cn_memref_is_alloca(op))
      cn_vec_push(&self->allocations, op);
  }
  cn_map_remove(&self->open_blocks, block);
}

static void visit_regions(Replacer *self, CnOp *op) {
  bool is_opaque = !cn_op_has_trait(op, CN_TRAIT_RECURSIVE_MEMORY_EFFECTS) || cn_op_is_isolated(op);
  if (!is_opaque && !cn_affine_is_if(op))
    anticipate_writes(self, op);
  for (unsigned i = 0; i < cn_op_region_count(op); i++)
    CN_FOR_EACH_BLOCK (block, cn_op_region(op, i)) {
      if (is_opaque)
        self->horizon = self->time;
      if (cn_region_has_dominance(cn_op_region(op, i)))
        visit_block(self, block);
      else
        self->horizon = self->time;
    }
}

/* Buffers */

static bool is_only_written(const CnValue *memref) {
  CN_FOR_EACH_USE (use, memref) {
    CnAffineAccess access;
    if (!cn_memref_is_dealloc(cn_use_owner(use)) &&
        !(cn_affine_match_access(cn_use_owner(use), &access) && access.stored &&
          access.stored != memref))
      return false;
  }
  return true;
}

/* Returns how many stores go with it. */
static uint64_t erase_buffer(CnRewriter *rewriter, CnOp *allocation) {
  uint64_t stores = 0;
  for (CnUse *use; (use = cn_value_first_use(cn_op_value(allocation)));) {
    stores += !cn_memref_is_dealloc(cn_use_owner(use));
    cn_erase_op(rewriter, cn_use_owner(use));
  }
  cn_erase_op(rewriter, allocation);
  return stores;
}

static void free_replacer(Replacer *self) {
  cn_access_pool_free(&self->pool);
  cn_map_free(&self->facts);
  cn_map_free(&self->open_blocks);
  cn_storage_index_free(&self->reads);
  cn_storage_index_free(&self->writes);
  cn_vec_free(&self->loads);
  cn_vec_free(&self->stores);
  cn_vec_free(&self->allocations);
}

bool cn_affine_scalrep_run(CnPass *pass, CnOp *function) {
  CN_CLEANUP(free_replacer) Replacer self = {cn_pass_rewriter(pass)};
  visit_regions(&self, function);
  CN_FOR_EACH_ITEM (store, self.stores)
    cn_erase_op(self.rewriter, *store);
  CN_FOR_EACH_ITEM (load, self.loads)
    cn_erase_op(self.rewriter, *load);
  bool changed = self.loads.size || self.stores.size;
  uint64_t stores = self.stores.size;
  CN_FOR_EACH_ITEM (allocation, self.allocations)
    if (is_only_written(cn_op_value(*allocation))) {
      stores += erase_buffer(self.rewriter, *allocation);
      changed = true;
    }
  cn_pass_count(pass, CN_AFFINE_SCALREP_LOADS, self.loads.size);
  cn_pass_count(pass, CN_AFFINE_SCALREP_STORES, stores);
  if (!changed)
    cn_pass_unchanged(pass);
  return true;
}
