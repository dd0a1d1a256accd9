/* The sharded table that makes equal types, attributes and expressions one object. */
#include "ir/uniqued/table.h"

enum {
  FIRST_CAPACITY = 32,
  LONGEST_UNALIASED_TUPLE = 16,
  /* A smaller block is copied, since keeping track of it would cost more. */
  SMALLEST_KEPT_BLOCK = 1024,
};

/* Open addressing with no removal. A writer stores an entry and then publishes its hash, which is
 * never 0, so readers need no lock. One that misses looks again under the lock. */
typedef struct CnShardTable {
  size_t mask;
  CnUniqued **entries;
  _Atomic(uint32_t) hashes[];
} Table;

CnUniquer *cn_uniquer_create(CnContext *context) {
  CnUniquer *uniquer = cn_alloc_zeroed(1, sizeof *uniquer);
  pthread_mutex_init(&uniquer->mutex, nullptr);
  for (size_t i = 0; i < CN_COUNT_OF(uniquer->shards); i++)
    pthread_mutex_init(&uniquer->shards[i].mutex, nullptr);
  return uniquer;
}

void cn_uniquer_destroy(CnUniquer *uniquer) {
  for (size_t i = 0; i < CN_COUNT_OF(uniquer->shards); i++) {
    cn_free(uniquer->shards[i].table);
    pthread_mutex_destroy(&uniquer->shards[i].mutex);
  }
  CN_FOR_EACH_ITEM (block, uniquer->blocks)
    cn_free(*block);
  cn_vec_free(&uniquer->blocks);
  cn_str_map_free(&uniquer->resources);
  cn_vec_free(&uniquer->external_resources);
  pthread_mutex_destroy(&uniquer->mutex);
  cn_free(uniquer);
}

void cn_uniquer_own(CnUniquer *uniquer, void *block) {
  pthread_mutex_lock(&uniquer->mutex);
  cn_vec_push(&uniquer->blocks, block);
  pthread_mutex_unlock(&uniquer->mutex);
}

/* Entries */

static size_t parts_offset(unsigned flags) {
  return flags & CN_IS_TYPE ? offsetof(CnType, parts) : offsetof(CnAttr, parts);
}

static void **parts_of(const CnUniqued *entry) {
  return (void **)((char *)entry + parts_offset(entry->flags));
}

static uint64_t hash_key(const CnKey *key) {
  uint64_t hash = key->kind | key->flags << 8;
  void *const *parts = key->parts;
  for (size_t i = 0; i < key->part_count; i++)
    hash = cn_hash_mix(hash, (uintptr_t)parts[i]);
  uint64_t word = 0;
  if (key->byte_count == sizeof word)
    memcpy(&word, key->bytes, sizeof word);
  else if (key->byte_count)
    word = cn_hash_bytes(key->bytes, key->byte_count);
  return cn_hash_mix(hash, word);
}

static bool same_bytes(const void *a, const void *b, size_t size) {
  return size == 0 || memcmp(a, b, size) == 0;
}

static bool matches(const CnUniqued *entry, const CnKey *key) {
  if (entry->kind != key->kind || ((entry->flags ^ key->flags) & CN_CATEGORY_FLAGS) ||
      entry->byte_count != key->byte_count)
    return false;
  void **parts = parts_of(entry);
  if (entry->flags & CN_IS_BYTES)
    return same_bytes(parts[0], key->bytes, key->byte_count);
  return entry->part_count == key->part_count &&
         same_bytes((const void *)parts, key->parts, key->part_count * sizeof *parts) &&
         same_bytes((const void *)(parts + key->part_count), key->bytes, key->byte_count);
}

static unsigned flags_of_kind(const CnKey *key) {
  if (key->flags & CN_IS_TYPE) {
    bool long_tuple = key->kind == CN_TYPE_TUPLE && key->part_count > LONGEST_UNALIASED_TUPLE;
    return long_tuple || key->kind == CN_TYPE_DIALECT ? CN_HAS_ALIASABLE : 0;
  }
  if (key->flags & CN_CATEGORY_FLAGS)
    return 0;
  switch (key->kind) {
  case CN_ATTR_SYMBOL_REF:
    return CN_HAS_SYMBOL_REF;
  case CN_ATTR_AFFINE_MAP:
  case CN_ATTR_INTEGER_SET:
  case CN_ATTR_LOCATION:
  case CN_ATTR_DISTINCT:
  case CN_ATTR_DENSE_RESOURCE:
  case CN_ATTR_DIALECT:
    return CN_HAS_ALIASABLE;
  default:
    return 0;
  }
}

static void summarize_parts(CnUniqued *entry) {
  static const CnUniqued file_location = {.depth = 1, .expanded_size = 1};
  void **parts = parts_of(entry);
  unsigned depth = 0;
  uint64_t size = 1;
  for (uint32_t i = 0; i < entry->part_count; i++) {
    const CnUniqued *part = (uintptr_t)parts[i] & 1 ? &file_location : parts[i];
    if (!part)
      continue;
    entry->flags |= part->flags & CN_INHERITED_FLAGS;
    depth = CN_MAX(depth, part->depth);
    size += part->expanded_size;
  }
  entry->depth = (uint16_t)CN_MIN(depth + 1, UINT16_MAX);
  entry->expanded_size = (uint32_t)CN_MIN(size, UINT32_MAX);
}

/* The contents of a CN_IS_BYTES entry stay in `block` if there is one. */
static CnUniqued *new_entry(CnContext *context, const CnKey *key, void *block) {
  if (key->part_count > UINT32_MAX)
    cn_out_of_memory();
  size_t head_size = parts_offset(key->flags);
  size_t parts_size = (key->flags & CN_IS_BYTES ? 1 : key->part_count) * sizeof(void *);
  size_t copied = block ? 0 : key->byte_count;
  CnUniqued *entry = cn_arena_alloc(cn_context_arena(context), head_size + parts_size + copied + 1);
  memset(entry, 0, head_size);
  entry->context = context;
  entry->kind = (uint8_t)key->kind;
  entry->flags = (uint8_t)(key->flags | flags_of_kind(key));
  entry->part_count = (uint32_t)key->part_count;
  entry->byte_count = key->byte_count;

  char *bytes = (char *)entry + head_size + parts_size;
  if (key->flags & CN_IS_BYTES)
    parts_of(entry)[0] = block ? block : bytes;
  else if (parts_size)
    memcpy((void *)parts_of(entry), key->parts, parts_size);
  if (copied)
    memcpy(bytes, key->bytes, copied);
  bytes[copied] = '\0';
  summarize_parts(entry);
  return entry;
}

/* Shards */

static inline CnUniqued *find(CnShard *shard, uint32_t hash, const CnKey *key) {
  Table *table = atomic_load_explicit(&shard->table, memory_order_acquire);
  if (!table)
    return nullptr;
  for (size_t i = hash & table->mask;; i = (i + 1) & table->mask) {
    uint32_t stored = atomic_load_explicit(&table->hashes[i], memory_order_acquire);
    if (stored == hash && matches(table->entries[i], key))
      return table->entries[i];
    if (stored == 0)
      return nullptr;
  }
}

static void place(Table *table, uint32_t hash, CnUniqued *entry) {
  size_t i = hash & table->mask;
  while (atomic_load_explicit(&table->hashes[i], memory_order_relaxed))
    i = (i + 1) & table->mask;
  table->entries[i] = entry;
  atomic_store_explicit(&table->hashes[i], hash, memory_order_release);
}

static Table *new_table(size_t capacity) {
  size_t entries_offset = sizeof(Table) + capacity * sizeof(uint32_t);
  Table *table = cn_alloc_zeroed(1, entries_offset + capacity * sizeof(CnUniqued *));
  table->mask = capacity - 1;
  table->entries = (CnUniqued **)((char *)table + entries_offset);
  return table;
}

/* Within a parallel loop another thread may still be reading the old table. */
static Table *grow(CnContext *context, CnShard *shard, Table *old) {
  Table *table = new_table(old ? 2 * (old->mask + 1) : FIRST_CAPACITY);
  for (size_t i = 0; old && i <= old->mask; i++) {
    uint32_t hash = atomic_load_explicit(&old->hashes[i], memory_order_relaxed);
    if (hash)
      place(table, hash, old->entries[i]);
  }
  atomic_store_explicit(&shard->table, table, memory_order_release);
  if (cn_worker(context)->in_parallel_loop)
    cn_uniquer_own(context->uniquer, old);
  else
    cn_free(old);
  return table;
}

static CnUniqued *insert(CnContext *context, CnShard *shard, uint32_t hash, const CnKey *key,
                         void *block) {
  pthread_mutex_lock(&shard->mutex);
  CnUniqued *entry = find(shard, hash, key);
  if (!entry) {
    Table *table = atomic_load_explicit(&shard->table, memory_order_relaxed);
    if (!table || shard->size * 4 >= table->mask * 3)
      table = grow(context, shard, table);
    entry = new_entry(context, key, block);
    place(table, hash, entry);
    shard->size++;
  }
  pthread_mutex_unlock(&shard->mutex);
  return entry;
}

static CnUniqued *intern(CnContext *context, const CnKey *key, void *block) {
  uint64_t full_hash = hash_key(key);
  CnShard *shard = &context->uniquer->shards[full_hash >> (64 - CN_SHARD_BITS)];
  uint32_t hash = (uint32_t)full_hash | 0x80000000U;
  CnUniqued *entry = find(shard, hash, key);
  return CN_LIKELY(entry) ? entry : insert(context, shard, hash, key, block);
}

void *cn_unique(CnContext *context, const CnKey *key) {
  return intern(context, key, nullptr);
}

void *cn_unique_into(CnCacheSlot *slot, CnContext *context, const CnKey *key) {
  void *entry = cn_unique(context, key);
  atomic_store_explicit(slot, entry, memory_order_release);
  return entry;
}

CnStr cn_unique_bytes(CnContext *context, CnStr bytes, void *block) {
  CnKey key = {.flags = CN_IS_BYTES, .bytes = bytes.data, .byte_count = bytes.size};
  void *data =
      parts_of(intern(context, &key, bytes.size >= SMALLEST_KEPT_BLOCK ? block : nullptr))[0];
  if (data == block)
    cn_uniquer_own(context->uniquer, block);
  else
    cn_free(block);
  return cn_str_of(data, bytes.size);
}
