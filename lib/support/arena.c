/* Arenas. */
#include "support/pages.h"

#include <cairn/memory.h>

#include <string.h>

enum {
  ALIGNMENT = 8,
  FIRST_CHUNK_SIZE = 4 << 10,
  /* Past this, one huge page is cheaper to fault in than the next chunk of small ones. */
  LAST_SMALL_CHUNK_SIZE = 256 << 10,
  MAX_CHUNK_SIZE = 4 * CN_HUGE_PAGE_SIZE,
};

/* The first chunk of an arena's list is the one that it is filling. */
typedef struct CnArenaChunk {
  struct CnArenaChunk *older;
  size_t size; /* With this header. */
  char blocks[];
} Chunk;

static Chunk *new_chunk(size_t size, Chunk *older) {
  Chunk *chunk = cn_alloc(size);
  chunk->older = older;
  chunk->size = size;
  return chunk;
}

static void free_chunks(Chunk *chunk) {
  while (chunk) {
    Chunk *older = chunk->older;
    cn_free(chunk);
    chunk = older;
  }
}

static void start_filling(CnArena *arena, Chunk *chunk) {
  *arena = (CnArena){chunk->blocks, (char *)chunk + chunk->size, chunk};
  CN_POISON(chunk->blocks, chunk->size - sizeof *chunk);
}

static size_t next_chunk_size(const Chunk *current) {
  if (!current)
    return FIRST_CHUNK_SIZE;
  if (current->size < LAST_SMALL_CHUNK_SIZE)
    return current->size * 2;
  return CN_MIN(CN_MAX(current->size * 2, (size_t)CN_HUGE_PAGE_SIZE), (size_t)MAX_CHUNK_SIZE);
}

static size_t padded(size_t size) {
  return (size + CN_RED_ZONE + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
}

static void *bump(CnArena *arena, size_t size) {
  char *block = arena->next;
  arena->next += padded(size);
  CN_UNPOISON(block, size);
  return block;
}

/* A large block gets a chunk to itself, so that the rest of the current one is not wasted. */
CN_COLD static void *alloc_in_new_chunk(CnArena *arena, size_t size) {
  size_t needed = sizeof(Chunk) + padded(cn_array_size(size, 1));
  size_t planned = next_chunk_size(arena->chunks);
  if (arena->chunks && needed > planned / 2) {
    arena->chunks->older = new_chunk(needed, arena->chunks->older);
    return arena->chunks->older->blocks;
  }
  start_filling(arena, new_chunk(CN_MAX(planned, needed), arena->chunks));
  return bump(arena, size);
}

void *cn_arena_alloc(CnArena *arena, size_t size) {
  /* The room is a multiple of the alignment, so a smaller size fits with its padding. */
  size_t room = (uintptr_t)arena->end - (uintptr_t)arena->next;
  if (CN_UNLIKELY(size >= room || (CN_RED_ZONE > 0 && padded(size) > room)))
    return alloc_in_new_chunk(arena, size);
  return bump(arena, size);
}

void *cn_arena_alloc_zeroed(CnArena *arena, size_t count, size_t size) {
  size_t bytes = cn_array_size(count, size);
  return memset(cn_arena_alloc(arena, bytes), 0, bytes);
}

void *cn_arena_copy(CnArena *arena, const void *data, size_t size) {
  void *copy = cn_arena_alloc(arena, size);
  return size ? memcpy(copy, data, size) : copy;
}

void cn_arena_reset(CnArena *arena) {
  Chunk *kept = arena->chunks;
  if (!kept)
    return;
  free_chunks(kept->older);
  kept->older = nullptr;
  start_filling(arena, kept);
}

void cn_arena_free(CnArena *arena) {
  free_chunks(arena->chunks);
  *arena = (CnArena){};
}
