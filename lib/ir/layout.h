/* How ops, values, blocks and regions lie in memory. */
#pragma once

#include "ir/definition.h"

#include <cairn/op.h>

#include <stdatomic.h>

/* The `scratch` members belong to whichever single-threaded job is at work on that IR (the
 * printer's numbering, the greedy driver's worklist), which must not trust what it did not write
 * itself. */

/* An operand, or an edge to a block: a node in the use list of what it refers to. */
struct CnUse {
  union {
    CnValue *value;
    CnBlock *block;
  };
  CnUse *next;
  CnUse **link; /* The pointer to this use. */
  CnOp *owner;
};

/* Results lie just before their op, the first one nearest. The type comes first for CnTypes. */
struct CnValue {
  CnType *type;
  CnUse *first_use;
  uint32_t index : 31;
  uint32_t is_argument : 1;
  uint32_t scratch;
};

typedef struct CnArgument {
  CnValue value;
  CnBlock *block;
  CnLoc loc;
} CnArgument;

/* One allocation holds the results, the op, its slots, regions and successors, and as many operands
 * as it was made with. If it gains more, they move to an allocation of their own. */
struct CnOp {
  CnOp *next;
  const CnOpDef *def;
  uint32_t region_count : 24;
  uint32_t operands_size_class : 8; /* 0 while the operands are inline. */
  uint32_t successor_count : 24;
  uint32_t size_class : 8; /* Of the allocation; see "ir/pool.h". */
  CnOp *previous;
  CnBlock *block;
  CnUse *operands;
  CnAttr *discardable;
  CnLoc loc;
  uint32_t operand_count, result_count;
  uint32_t order; /* Rises along the block while CnBlock.ordered. */
  uint32_t scratch;
  CnAttr *slots[];
};

static_assert(offsetof(CnOp, def) == offsetof(CnOpHead, op_class) &&
                  offsetof(CnOpDef, op_class) == 0,
              "an op starts as a CnOpHead");

struct CnBlock {
  CnOp *first, *last;
  CnBlock *next, *previous;
  CnRegion *region;
  CnContext *context;
  CnUse *first_use;
  CnValue **arguments;
  uint32_t argument_count;
  uint32_t scratch;
  uint32_t dominance_index; /* Into the region's tree, while it has one. */
  uint8_t arguments_size_class;
  bool ordered;
};

struct CnRegion {
  CnBlock *first, *last;
  CnOp *op;
  struct CnDominatorTree *dominators;      /* nullptr until asked for, and after an edge changes. */
  _Atomic(struct CnSymbolIndex *) symbols; /* nullptr until asked for. */
};

static inline CnRegion *cn_op_region_array(const CnOp *op) {
  return (CnRegion *)(op->slots + op->def->slot_count);
}

static inline CnUse *cn_op_successor_array(const CnOp *op) {
  return (CnUse *)(cn_op_region_array(op) + op->region_count);
}

/* Puts `use` at the head of a use list. */
static inline void cn_use_link(CnUse *use, CnUse **head) {
  use->next = *head;
  use->link = head;
  if (use->next)
    use->next->link = &use->next;
  *head = use;
}

/* Takes `use` out of its list, if it is in one, and clears it. */
static inline void cn_use_unlink(CnUse *use) {
  if (!use->value)
    return;
  *use->link = use->next;
  if (use->next)
    use->next->link = use->link;
  use->value = nullptr;
}

/* Makes fresh memory an operand of `owner`. */
static inline void cn_use_init(CnUse *use, CnOp *owner, CnValue *value) {
  use->owner = owner;
  use->value = value;
  if (value)
    cn_use_link(use, &value->first_use);
}

/* Drops the dominator tree of `region`, which may be nullptr. */
void cn_region_edges_changed(CnRegion *region);

/* Keep the symbol index of the op's region, if there is one, in step with its ops. */
void cn_symbol_index_add(CnOp *op);
void cn_symbol_index_remove(CnOp *op, const CnAttr *name);

/* Drops the symbol index of `region`, which may be nullptr. */
void cn_symbol_index_drop(CnRegion *region);

/* The first op of the table whose name an earlier op has too, or nullptr. */
CnOp *cn_symbol_table_duplicate(const CnOp *table);

/* Whether the op's region has a symbol index. */
static inline bool cn_op_is_indexed(const CnOp *op) {
  return op->block && op->block->region &&
         atomic_load_explicit(&op->block->region->symbols, memory_order_relaxed);
}

/* Frees a block that has no ops and is in no region. */
void cn_block_free(CnBlock *block);
