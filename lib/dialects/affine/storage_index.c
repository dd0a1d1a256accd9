/* Lists of items by the storage that each concerns. */
#include "dialects/affine/dependence.h"

void cn_storage_index_free(CnStorageIndex *index) {
  CN_FOR_EACH_ENTRY (entry, &index->lists) {
    cn_vec_free((CnItemVec *)entry->value);
    cn_free(entry->value);
  }
  cn_map_free(&index->lists);
  cn_vec_free(&index->anywhere);
  cn_vec_free(&index->all);
}

static CnItemVec *own_list(CnStorageIndex *index, const void *storage) {
  if (!storage)
    return &index->anywhere;
  CnMapEntry *entry = cn_map_entry(&index->lists, storage);
  if (!entry->value)
    entry->value = cn_alloc_zeroed(1, sizeof(CnItemVec));
  return entry->value;
}

void cn_storage_index_add(CnStorageIndex *index, const void *storage, void *item) {
  CnItemVec *list = own_list(index, storage);
  cn_vec_push(list, item);
  cn_vec_push(&index->all, item);
}

CnItemLists cn_storage_index_find(CnStorageIndex *index, const void *storage) {
  if (!storage)
    return (CnItemLists){{&index->all}, 1};
  CnItemVec *own = cn_map_get(&index->lists, storage);
  return (CnItemLists){{&index->anywhere, own}, own ? 2 : 1};
}
