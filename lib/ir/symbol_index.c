/* The index of a symbol table: open addressing on the address of the name, in pool memory, so that
 * it goes with the context like the ops that it lists. */
#include "ir/context_state.h"
#include "ir/layout.h"

#include <cairn/attr.h>
#include <cairn/map.h>
#include <cairn/region.h>
#include <cairn/symbol.h>

/* A removed symbol leaves its name behind with no op. */
typedef struct Entry {
  const CnAttr *name;
  CnOp *op;
} Entry;

typedef struct CnSymbolIndex {
  CnOp *duplicate; /* An op that the index leaves out because its name is taken. */
  uint32_t used, capacity;
  Entry entries[];
} CnSymbolIndex;

static unsigned index_size_class(uint32_t capacity) {
  return cn_size_class(sizeof(CnSymbolIndex) + (capacity * sizeof(Entry)));
}

static Entry *find_entry(CnSymbolIndex *index, const CnAttr *name) {
  uint64_t hash = (uint32_t)cn_hash_mix(0, (uintptr_t)name);
  uint32_t at = (uint32_t)(hash * index->capacity >> 32);
  while (index->entries[at].name && index->entries[at].name != name)
    at = at + 1 == index->capacity ? 0 : at + 1;
  return &index->entries[at];
}

static void insert(CnSymbolIndex *index, CnOp *op) {
  CnAttr *name = cn_symbol_name(op);
  if (!name)
    return;
  Entry *entry = find_entry(index, name);
  index->used += !entry->name;
  if (!entry->op)
    *entry = (Entry){name, op};
  else if (!index->duplicate)
    index->duplicate = op;
}

static CnSymbolIndex *build_index(const CnRegion *region) {
  uint32_t capacity = 2;
  CN_FOR_EACH_OP (op, region->first)
    capacity += 3;
  CnSymbolIndex *index =
      cn_pool_take(&cn_worker(region->first->context)->pool, index_size_class(capacity));
  *index = (CnSymbolIndex){.capacity = capacity};
  memset(index->entries, 0, capacity * sizeof(Entry));
  CN_FOR_EACH_OP (op, region->first)
    insert(index, op);
  return index;
}

static void free_index(const CnRegion *region, CnSymbolIndex *index) {
  cn_pool_give(&cn_worker(cn_op_context(region->op))->pool, index,
               index_size_class(index->capacity));
}

/* Threads that work on the table's children may race to build it; the first one wins. */
static CnSymbolIndex *index_of(const CnOp *table) {
  CnRegion *region = table->region_count ? cn_op_region(table, 0) : nullptr;
  if (!region || !cn_region_has_one_block(region))
    return nullptr;
  CnSymbolIndex *index = atomic_load_explicit(&region->symbols, memory_order_acquire);
  if (index)
    return index;
  CnSymbolIndex *built = build_index(region);
  if (atomic_compare_exchange_strong(&region->symbols, &index, built))
    return built;
  free_index(region, built);
  return index;
}

void cn_symbol_index_drop(CnRegion *region) {
  CnSymbolIndex *index =
      region ? atomic_load_explicit(&region->symbols, memory_order_relaxed) : nullptr;
  if (!index)
    return;
  atomic_store(&region->symbols, nullptr);
  free_index(region, index);
}

void cn_symbol_index_add(CnOp *op) {
  CnRegion *region = op->block->region;
  CnSymbolIndex *index = atomic_load(&region->symbols);
  if (index->used + 1 >= index->capacity / 3 * 2)
    cn_symbol_index_drop(region);
  else
    insert(index, op);
}

void cn_symbol_index_remove(CnOp *op, const CnAttr *name) {
  CnRegion *region = op->block->region;
  CnSymbolIndex *index = atomic_load(&region->symbols);
  if (index->duplicate)
    cn_symbol_index_drop(region);
  else if (name)
    find_entry(index, name)->op = nullptr;
}

CnOp *cn_symbol_table_duplicate(const CnOp *table) {
  CnSymbolIndex *index = index_of(table);
  return index ? index->duplicate : nullptr;
}

static CnOp *lookup_name(const CnOp *table, const CnAttr *name) {
  CnSymbolIndex *index = cn_op_has_trait(table, CN_TRAIT_SYMBOL_TABLE) ? index_of(table) : nullptr;
  return index ? find_entry(index, name)->op : nullptr;
}

CnOp *cn_symbol_lookup_in(const CnOp *table, CnAttr *name) {
  if (cn_attr_kind(name) == CN_ATTR_STRING)
    return lookup_name(table, name);
  CnAttrs path = cn_symbol_ref_path(name);
  CN_FOR_EACH_ITEM (step, path)
    table = lookup_name(table, *step);
  return (CnOp *)table;
}
