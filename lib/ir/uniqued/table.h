/* The uniquer's state, and how the constructors beside this file use it. */
#pragma once

#include "ir/context_state.h"
#include "ir/uniquer.h"

#include <cairn/map.h>

enum {
  CN_SHARD_BITS = 4,
  CN_CACHED_WIDTH_COUNT = 65,
  CN_LEAST_CACHED_INT = -16,
  CN_CACHED_INT_COUNT = 144,
  CN_CACHED_AFFINE_COUNT = 16,
};

/* Holds nullptr or a uniqued pointer. Threads that race to fill one store the same value. */
typedef _Atomic(void *) CnCacheSlot;

typedef struct CnShard {
  _Atomic(struct CnShardTable *) table;
  pthread_mutex_t mutex; /* Taken to write. */
  size_t size;
} CnShard;

typedef struct CnUniquer {
  CnShard shards[1 << CN_SHARD_BITS];

  CnCacheSlot index_type, none_type, unit_attr;
  CnCacheSlot float_types[CN_FLOAT_FORMAT_COUNT];
  CnCacheSlot signless_types[CN_CACHED_WIDTH_COUNT];
  CnCacheSlot bool_attrs[2];
  CnCacheSlot index_attrs[CN_CACHED_INT_COUNT];
  CnCacheSlot i32_attrs[CN_CACHED_INT_COUNT];
  CnCacheSlot i64_attrs[CN_CACHED_INT_COUNT];
  CnCacheSlot affine_constants[CN_CACHED_INT_COUNT];
  CnCacheSlot affine_dims[CN_CACHED_AFFINE_COUNT];
  CnCacheSlot affine_symbols[CN_CACHED_AFFINE_COUNT];

  _Atomic(uint64_t) distinct_count;

  pthread_mutex_t mutex; /* Guards the rest, but for reads of `files`. */
  _Atomic(CnAttr **) files;
  uint32_t file_count;
  CnStrMap resources;
  CN_VEC(struct CnExternalResource) external_resources;
  CN_VEC(void *) blocks; /* To free with the context. */
} CnUniquer;

/* Describes a type, an attribute or an affine expression. */
typedef struct CnKey {
  unsigned kind;
  unsigned flags;    /* Its category, and whatever follows from its bytes. */
  const void *parts; /* Each is a uniqued pointer, nullptr, or the odd word of a file location. */
  size_t part_count;
  const void *bytes; /* With no uninitialised padding. */
  size_t byte_count;
} CnKey;

/* The one thing in `context` that `key` describes. Its bytes are aligned to 8 and followed by a
 * NUL. */
void *cn_unique(CnContext *context, const CnKey *key);

/* cn_unique, remembered in `slot`. */
void *cn_unique_into(CnCacheSlot *slot, CnContext *context, const CnKey *key);

/* The context's one copy of `bytes`. `block` is nullptr, or is from cn_alloc, starts with the bytes
 * and is taken over. */
CnStr cn_unique_bytes(CnContext *context, CnStr bytes, void *block);

/* Has `block`, from cn_alloc, freed with the context. */
void cn_uniquer_own(CnUniquer *uniquer, void *block);

static inline void *cn_cached(CnCacheSlot *slot) {
  return atomic_load_explicit(slot, memory_order_acquire);
}

/* The slot for `value` among CN_CACHED_INT_COUNT `slots`, or nullptr if it is not small. */
static inline CnCacheSlot *cn_small_int_slot(CnCacheSlot *slots, int64_t value) {
  uint64_t index = (uint64_t)value - (uint64_t)CN_LEAST_CACHED_INT;
  return index < CN_CACHED_INT_COUNT ? &slots[index] : nullptr;
}

/* The bytes of a type, an attribute or an affine expression. */
#define CN_BYTES_OF(uniqued) ((const void *)((uniqued)->parts + (uniqued)->header.part_count))

static inline CnType *cn_unique_type(CnContext *context, CnTypeKind kind, const void *parts,
                                     size_t part_count, const void *bytes, size_t byte_count) {
  return cn_unique(context, &(CnKey){kind, CN_IS_TYPE, parts, part_count, bytes, byte_count});
}

static inline CnAttr *cn_unique_attr(CnContext *context, CnAttrKind kind, const void *parts,
                                     size_t part_count, const void *bytes, size_t byte_count) {
  return cn_unique(context, &(CnKey){kind, 0, parts, part_count, bytes, byte_count});
}

static inline bool cn_is_type_kind(const CnType *type, CnTypeKind kind) {
  return type && type->header.kind == kind;
}

/* The parts of an attribute, all of which are attributes. */
static inline CnAttrs cn_attr_parts(const CnAttr *attr) {
  return (CnAttrs){(CnAttr *const *)attr->parts, attr->header.part_count};
}
