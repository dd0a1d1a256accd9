/* Whether two accesses to memory can meet. Every answer errs towards "they can". */
#pragma once

#include <cairn/dialects/affine_utils.h>

typedef struct CnSubscript CnSubscript;

/* A read or a write by one op. */
typedef struct CnAccess {
  CnOp *op;
  CnValue *memref; /* nullptr if it may be any. */
  bool writes;
  const void *storage; /* Different ones share no memory. nullptr may share with all. */
  /* Equal for affine accesses to the same elements, given the same values. nullptr for others. */
  const void *place;
  /* Equal for accesses whose subscripts differ by constants alone. nullptr unless the access is to
   * one element, which no other subscripts can reach. */
  const void *pattern;
  const CnSubscript *subscripts; /* One per dimension, if there is a pattern. */
} CnAccess;

typedef CN_VEC(CnAccess *) CnAccessVec;

/* Owns accesses. All zeros is an empty one. */
typedef struct CnAccessPool {
  CnArena arena;
  CnStrMap identities;
  CnMap storages; /* By memref. */
} CnAccessPool;

void cn_access_pool_free(CnAccessPool *pool);

/* Appends the accesses of `op` itself. Freeing a buffer reads and writes it, and an op whose
 * effects are unknown reads and writes everything. */
void cn_collect_accesses(CnAccessPool *pool, CnOp *op, CnAccessVec *accesses);

/* Appends the accesses of `op` and of all within it. */
void cn_collect_nested_accesses(CnAccessPool *pool, CnOp *op, CnAccessVec *accesses);

/* Whether `op` makes the new buffer `memref`. */
bool cn_allocates(CnOp *op, const CnValue *memref);

/* Whether both can touch the same memory, when each value that they share is the same in both. */
bool cn_may_overlap(const CnAccess *a, const CnAccess *b);

/* An access as it is repeated by `loop`, an affine.for that is or lies within `nest`. */
typedef struct CnRepeatedAccess {
  const CnAccess *access;
  const CnOp *nest, *loop;
} CnRepeatedAccess;

/* Whether `a` can touch in a later iteration what `b` touches in an earlier one. Both loops have
 * the same bounds and step, and only the values from outside the nests are the same in both. */
bool cn_may_follow(CnRepeatedAccess a, CnRepeatedAccess b);

/* Lists of items, such as accesses, by the storage that each concerns. */

typedef CN_VEC(void *) CnItemVec;

/* All zeros is an empty index. */
typedef struct CnStorageIndex {
  CnMap lists; /* A CnItemVec by storage. */
  CnItemVec anywhere, all;
} CnStorageIndex;

void cn_storage_index_free(CnStorageIndex *index);

/* Appends `item` to the lists for `storage`. */
void cn_storage_index_add(CnStorageIndex *index, const void *storage, void *item);

/* Lists that hold between them, oldest first, the items that may concern some storage. */
typedef struct CnItemLists {
  CnItemVec *data[2];
  size_t size;
} CnItemLists;

CnItemLists cn_storage_index_find(CnStorageIndex *index, const void *storage);
