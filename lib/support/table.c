/* Sets of items compared by content, and maps keyed by strings on top of them. */
#include <cairn/map.h>

typedef CnTable Table;
typedef CnTableEntry Entry;

static inline uint64_t hash_of(const Entry *entry) {
  return entry->hash;
}

#include "support/probing.inc"

static inline Entry *find(const CnTable *table, uint64_t hash, CnTableMatch *match,
                          const void *probe) {
  if (table->size == 0)
    return nullptr;
  for (uint32_t slot = first_slot(table, hash); table->entries[slot].key;
       slot = next_slot(table, slot)) {
    Entry *entry = &table->entries[slot];
    if (entry->hash == hash && match(entry->key, probe))
      return entry;
  }
  return nullptr;
}

void *cn_table_find(const CnTable *table, uint64_t hash, CnTableMatch *match, const void *probe) {
  const Entry *entry = find(table, hash, match, probe);
  return entry ? entry->key : nullptr;
}

void cn_table_insert(CnTable *table, uint64_t hash, void *item) {
  assert(item);
  *claim_entry(table, hash) = (Entry){item, hash};
}

static bool is_same_item(const void *item, const void *probe) {
  return item == probe;
}

bool cn_table_remove(CnTable *table, uint64_t hash, const void *item) {
  const Entry *entry = find(table, hash, is_same_item, item);
  if (entry)
    remove_entry(table, entry);
  return entry != nullptr;
}

void cn_table_clear(CnTable *table) {
  clear(table);
}

void cn_table_free(CnTable *table) {
  release(table);
}

static bool has_key(const void *item, const void *probe) {
  return cn_str_equal(((const CnStrMapEntry *)item)->key, *(const CnStr *)probe);
}

CnStrMapEntry *cn_str_map_find(const CnStrMap *map, CnStr key) {
  return cn_table_find(&map->table, cn_hash_bytes(key.data, key.size), has_key, &key);
}

CnStrMapEntry *cn_str_map_entry(CnStrMap *map, CnStr key) {
  uint64_t hash = cn_hash_bytes(key.data, key.size);
  CnStrMapEntry *entry = cn_table_find(&map->table, hash, has_key, &key);
  if (!entry) {
    entry = CN_NEW(&map->arena, CnStrMapEntry);
    entry->key = cn_str_copy(&map->arena, key);
    cn_table_insert(&map->table, hash, entry);
  }
  return entry;
}

void *cn_str_map_get(const CnStrMap *map, CnStr key) {
  const CnStrMapEntry *entry = cn_str_map_find(map, key);
  return entry ? entry->value : nullptr;
}

void cn_str_map_free(CnStrMap *map) {
  cn_table_free(&map->table);
  cn_arena_free(&map->arena);
}
