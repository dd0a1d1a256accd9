/* Hash tables. All zeros is an empty table. Iteration order must never reach any output. */
#pragma once

#include <cairn/str.h>

CN_BEGIN_DECLS

/* Hashes `size` bytes. */
uint64_t cn_hash_bytes(const void *data, size_t size);

/* Folds one more word into `hash`. Every bit of the result depends on every bit of both. */
static inline uint64_t cn_hash_mix(uint64_t hash, uint64_t word) {
  /* Spreading `hash` first keeps pairs of small numbers or nearby pointers from cancelling. */
  uint64_t both = (hash * 0xD6E8FEB86659FD93U) ^ word ^ 0x2D358DCCAA6C78A5U;
  __extension__ unsigned __int128 product = (unsigned __int128)both * 0x9E3779B97F4A7C15U;
  return (uint64_t)product ^ (uint64_t)(product >> 64);
}

typedef struct CnMapEntry {
  const void *key; /* nullptr in a free entry. */
  union {
    void *value;
    int64_t number;
  };
} CnMapEntry;

/* Maps non-null pointers, by identity, to a pointer or a number. Also serves as a set. */
typedef struct CnMap {
  CnMapEntry *entries;
  uint32_t size;
  uint32_t capacity;
} CnMap;

/* The entry of `key`, or nullptr. An entry stays valid until the map next changes. */
CnMapEntry *cn_map_find(const CnMap *map, const void *key);

/* The entry of `key`, added with a zero value if it is new. */
CnMapEntry *cn_map_entry(CnMap *map, const void *key);

/* The pointer stored for `key`, or nullptr. */
void *cn_map_get(const CnMap *map, const void *key);

/* Stores `value` for `key`. */
void cn_map_put(CnMap *map, const void *key, void *value);

/* Adds `key` as to a set. Returns whether it is new. */
bool cn_map_add(CnMap *map, const void *key);

/* Removes `key`. Returns whether it was there. */
bool cn_map_remove(CnMap *map, const void *key);

/* Empties the map, in time proportional to what it held. */
void cn_map_clear(CnMap *map);

/* Frees the storage and leaves the map empty. */
void cn_map_free(CnMap *map);

/* Declares a map that is freed at the end of the scope. */
#define CN_LOCAL_MAP(name) CN_CLEANUP(cn_map_free) CnMap name = {}

/* Loops with `entry` pointing at each used entry of a CnMap or a CnTable. */
#define CN_FOR_EACH_ENTRY(entry, map)                                                              \
  for (uint32_t entry##_index = 0; entry##_index < (map)->capacity; entry##_index++)               \
    for (__typeof__((map)->entries) entry = &(map)->entries[entry##_index]; entry && entry->key;   \
         entry = nullptr)

typedef struct CnTableEntry {
  void *key; /* nullptr in a free entry. */
  uint64_t hash;
} CnTableEntry;

/* A set of non-null items that are compared by content. The caller owns and hashes them. */
typedef struct CnTable {
  CnTableEntry *entries;
  uint32_t size;
  uint32_t capacity;
} CnTable;

/* Whether the stored `item` is the one that `probe` describes. */
typedef bool CnTableMatch(const void *item, const void *probe);

/* The item with `hash` that matches `probe`, or nullptr. */
void *cn_table_find(const CnTable *table, uint64_t hash, CnTableMatch *match, const void *probe);

/* Adds `item`, without looking for an equal one. */
void cn_table_insert(CnTable *table, uint64_t hash, void *item);

/* Removes this very `item`, inserted with `hash`. Returns whether it was there. */
bool cn_table_remove(CnTable *table, uint64_t hash, const void *item);

/* Empties the table, in time proportional to what it held. */
void cn_table_clear(CnTable *table);

/* Frees the storage and leaves the table empty. */
void cn_table_free(CnTable *table);

/* Maps strings, by content, to a pointer or a number. It keeps its own copy of each key. */
typedef struct CnStrMap {
  CnTable table; /* Of CnStrMapEntry. */
  CnArena arena;
} CnStrMap;

typedef struct CnStrMapEntry {
  CnStr key;
  union {
    void *value;
    int64_t number;
  };
} CnStrMapEntry;

/* The entry of `key`, or nullptr. An entry stays valid until the map is freed. */
CnStrMapEntry *cn_str_map_find(const CnStrMap *map, CnStr key);

/* The entry of `key`, added with a zero value if it is new. */
CnStrMapEntry *cn_str_map_entry(CnStrMap *map, CnStr key);

/* The pointer stored for `key`, or nullptr. */
void *cn_str_map_get(const CnStrMap *map, CnStr key);

/* Frees the storage and leaves the map empty. */
void cn_str_map_free(CnStrMap *map);

CN_END_DECLS
