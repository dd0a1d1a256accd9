/* Regions. */
#include "ir/context_state.h"
#include "ir/layout.h"

#include <cairn/region.h>

/* A region with no op remembers its context, to find the pool again. */
typedef struct FreeRegion {
  CnRegion region;
  CnContext *context;
} FreeRegion;

CnRegion *cn_region_create(CnContext *context) {
  FreeRegion *holder = cn_pool_take(&cn_worker(context)->pool, cn_size_class(sizeof *holder));
  *holder = (FreeRegion){.context = context};
  return &holder->region;
}

void cn_region_destroy(CnRegion *region) {
  assert(!region->op);
  cn_region_clear(region);
  FreeRegion *holder = (FreeRegion *)region;
  cn_pool_give(&cn_worker(holder->context)->pool, holder, cn_size_class(sizeof *holder));
}

void cn_region_clear(CnRegion *region) {
  CN_FOR_EACH_BLOCK (block, region)
    CN_FOR_EACH_OP (op, block)
      cn_op_drop_references(op);
  while (region->last)
    cn_block_erase(region->last);
}

void cn_region_take_blocks(CnRegion *region, CnBlock *before, CnRegion *source) {
  assert(region != source);
  while (source->first)
    cn_block_move(source->first, region, before);
}

CnOp *cn_region_op(const CnRegion *region) {
  return region->op;
}

CnRegion *cn_region_parent(const CnRegion *region) {
  return region->op ? cn_op_parent_region(region->op) : nullptr;
}

CnBlock *cn_region_entry(const CnRegion *region) {
  return region->first;
}

CnBlock *cn_region_last_block(const CnRegion *region) {
  return region->last;
}

unsigned cn_region_index(const CnRegion *region) {
  return (unsigned)(region - cn_op_region_array(region->op));
}

bool cn_region_is_empty(const CnRegion *region) {
  return !region->first;
}

bool cn_region_has_one_block(const CnRegion *region) {
  return region->first && region->first == region->last;
}

CnValues cn_region_arguments(const CnRegion *region) {
  return region->first ? cn_block_arguments(region->first) : CN_NO_VALUES;
}

bool cn_region_contains(const CnRegion *region, const CnRegion *inner) {
  while (inner && inner != region)
    inner = cn_region_parent(inner);
  return inner;
}

bool cn_region_defines(const CnRegion *region, const CnValue *value) {
  return cn_region_contains(region, cn_value_region(value));
}

bool cn_region_has_dominance(const CnRegion *region) {
  return !cn_region_has_one_block(region) ||
         !cn_op_might_have_trait(region->op, CN_TRAIT_GRAPH_REGIONS);
}
