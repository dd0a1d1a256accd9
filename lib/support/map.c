/* Maps keyed by pointers. */
#include <cairn/map.h>

typedef CnMap Table;
typedef CnMapEntry Entry;

static inline uint64_t hash_key(const void *key) {
  return cn_hash_mix(0, (uintptr_t)key);
}

static inline uint64_t hash_of(const Entry *entry) {
  return hash_key(entry->key);
}

#include "support/probing.inc"

CnMapEntry *cn_map_find(const CnMap *map, const void *key) {
  if (map->size == 0)
    return nullptr;
  for (uint32_t slot = first_slot(map, hash_key(key)); map->entries[slot].key;
       slot = next_slot(map, slot))
    if (map->entries[slot].key == key)
      return &map->entries[slot];
  return nullptr;
}

CnMapEntry *cn_map_entry(CnMap *map, const void *key) {
  assert(key);
  CnMapEntry *entry = cn_map_find(map, key);
  if (!entry) {
    entry = claim_entry(map, hash_key(key));
    entry->key = key;
  }
  return entry;
}

void *cn_map_get(const CnMap *map, const void *key) {
  const CnMapEntry *entry = cn_map_find(map, key);
  return entry ? entry->value : nullptr;
}

void cn_map_put(CnMap *map, const void *key, void *value) {
  cn_map_entry(map, key)->value = value;
}

bool cn_map_add(CnMap *map, const void *key) {
  uint32_t size = map->size;
  cn_map_entry(map, key);
  return map->size != size;
}

bool cn_map_remove(CnMap *map, const void *key) {
  const CnMapEntry *entry = cn_map_find(map, key);
  if (entry)
    remove_entry(map, entry);
  return entry != nullptr;
}

void cn_map_clear(CnMap *map) {
  clear(map);
}

void cn_map_free(CnMap *map) {
  release(map);
}
