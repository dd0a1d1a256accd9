/* The one seam through which Cairn takes memory, and arenas on top of it. */
#pragma once

#include <cairn/base.h>

CN_BEGIN_DECLS

/* Called when an allocation fails; reports it and aborts. The definition is weak, so a program
 * may supply its own, which must not return. */
__attribute__((noreturn)) void cn_out_of_memory();

/* Returns `size` uninitialised bytes, never nullptr. Large blocks are backed by huge pages. */
__attribute__((malloc, returns_nonnull)) void *cn_alloc(size_t size);

/* Returns `count` zeroed elements of `size` bytes each, never nullptr. */
__attribute__((malloc, returns_nonnull)) void *cn_alloc_zeroed(size_t count, size_t size);

/* Resizes `block`, which may be nullptr, to `count` elements of `size` bytes each. */
__attribute__((returns_nonnull)) void *cn_realloc(void *block, size_t count, size_t size);

/* Frees a block from the functions above. Ignores nullptr. */
void cn_free(void *block);

/* A bump allocator whose blocks are all freed together. All zeros is an empty arena, which costs
 * nothing until it is used. Not thread-safe. */
typedef struct CnArena {
  char *next;
  char *end;
  struct CnArenaChunk *chunks;
} CnArena;

/* Returns `size` uninitialised bytes aligned to 8. */
__attribute__((malloc, returns_nonnull)) void *cn_arena_alloc(CnArena *arena, size_t size);

/* Returns `count` zeroed elements of `size` bytes each. */
void *cn_arena_alloc_zeroed(CnArena *arena, size_t count, size_t size);

/* Returns a copy of the `size` bytes at `data`, which may be nullptr if `size` is 0. */
void *cn_arena_copy(CnArena *arena, const void *data, size_t size);

/* Invalidates every block but keeps the newest chunk for reuse. */
void cn_arena_reset(CnArena *arena);

/* Frees every block and leaves the arena empty. */
void cn_arena_free(CnArena *arena);

/* One zeroed `Type` from an arena. */
#define CN_NEW(arena, Type) ((Type *)cn_arena_alloc_zeroed(arena, 1, sizeof(Type)))

/* `count` zeroed elements of `Type` from an arena. */
#define CN_NEW_ARRAY(arena, Type, count) ((Type *)cn_arena_alloc_zeroed(arena, count, sizeof(Type)))

/* Declares an arena that is freed at the end of the scope. */
#define CN_LOCAL_ARENA(name) CN_CLEANUP(cn_arena_free) CnArena name = {}

CN_END_DECLS
