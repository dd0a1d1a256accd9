/* Open addressing with linear probing, written once for both kinds of hash table.
 *
 * The including file defines the types Table and Entry and `uint64_t hash_of(const Entry *)`. The
 * capacity is zero or a power of two, and a free entry is all zeros. Removal shifts entries back,
 * so there are no tombstones and a probe ends at the first free entry. */

enum { MIN_CAPACITY = 16 };

static inline uint32_t first_slot(const Table *table, uint64_t hash) {
  return (uint32_t)hash & (table->capacity - 1);
}

static inline uint32_t next_slot(const Table *table, uint32_t slot) {
  return (slot + 1) & (table->capacity - 1);
}

static inline Entry *free_entry(const Table *table, uint64_t hash) {
  uint32_t slot = first_slot(table, hash);
  while (table->entries[slot].key)
    slot = next_slot(table, slot);
  return &table->entries[slot];
}

static void release(Table *table) {
  cn_free(table->entries);
  *table = (Table){};
}

[[gnu::noinline]] static void grow(Table *table) {
  if (table->capacity > UINT32_MAX / 2)
    cn_out_of_memory();
  Table old = *table;
  table->capacity = old.capacity ? old.capacity * 2 : MIN_CAPACITY;
  /* Probing reads before it writes, which would fault each untouched page of zeros twice. */
  size_t bytes = table->capacity * sizeof(Entry);
  table->entries = memset(cn_alloc(bytes), 0, bytes);
  CN_FOR_EACH_ENTRY (entry, &old)
    *free_entry(table, hash_of(entry)) = *entry;
  release(&old);
}

/* Counts one more entry and returns the free one to fill in. At most 5/8 are ever in use. */
static inline Entry *claim_entry(Table *table, uint64_t hash) {
  if (CN_UNLIKELY(table->size >= table->capacity / 8 * 5))
    grow(table);
  table->size++;
  return free_entry(table, hash);
}

static void remove_entry(Table *table, const Entry *entry) {
  uint32_t mask = table->capacity - 1;
  uint32_t hole = (uint32_t)(entry - table->entries);
  for (uint32_t slot = next_slot(table, hole); table->entries[slot].key;
       slot = next_slot(table, slot)) {
    uint32_t home = first_slot(table, hash_of(&table->entries[slot]));
    if (((slot - home) & mask) >= ((slot - hole) & mask)) {
      table->entries[hole] = table->entries[slot];
      hole = slot;
    }
  }
  table->entries[hole] = (Entry){};
  table->size--;
}

/* Storage far larger than its contents is dropped: wiping it each time would be quadratic. */
static void clear(Table *table) {
  if (table->size == 0)
    return;
  if (table->capacity > 4 * MIN_CAPACITY && table->size < table->capacity / 16) {
    release(table);
    return;
  }
  memset(table->entries, 0, table->capacity * sizeof(Entry));
  table->size = 0;
}
