/* Dictionary attributes, whose parts are their entries in the order of the names. */
#include "ir/uniqued/table.h"

#include <stdlib.h>

/* Up to here, testing each name for equality beats ordering a few. */
enum { LONGEST_SCANNED = 8 };

static int compare_entries(const void *a, const void *b) {
  return cn_str_compare(cn_string_attr_value(((const CnNamedAttr *)a)->name),
                        cn_string_attr_value(((const CnNamedAttr *)b)->name));
}

static bool is_sorted(CnNamedAttrs entries) {
  for (size_t i = 1; i < entries.size; i++)
    if (compare_entries(&entries.data[i - 1], &entries.data[i]) >= 0)
      return false;
  return true;
}

static CnAttr *sorted_dictionary(CnContext *context, CnNamedAttrs entries) {
  assert(is_sorted(entries));
  return cn_unique_attr(context, CN_ATTR_DICTIONARY, entries.data, 2 * entries.size, nullptr, 0);
}

CnAttr *cn_dictionary_attr(CnContext *context, CnNamedAttrs entries) {
  if (is_sorted(entries))
    return sorted_dictionary(context, entries);
  CN_LOCAL_VEC(CnNamedAttrVec, sorted);
  cn_vec_append(&sorted, entries.data, entries.size);
  qsort(sorted.data, sorted.size, sizeof *sorted.data, compare_entries);
  return sorted_dictionary(context, CN_SPAN(CnNamedAttrs, sorted));
}

CnNamedAttrs cn_dictionary_entries(const CnAttr *dictionary) {
  if (!dictionary)
    return (CnNamedAttrs){};
  assert(cn_is_attr(dictionary, CN_ATTR_DICTIONARY));
  return (CnNamedAttrs){(const CnNamedAttr *)dictionary->parts, dictionary->header.part_count / 2};
}

/* The index of the first entry whose name is not before `name`. */
static size_t lower_bound(CnNamedAttrs entries, CnStr name) {
  size_t low = 0;
  size_t high = entries.size;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (cn_str_compare(cn_string_attr_value(entries.data[middle].name), name) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static bool is_named(CnNamedAttrs entries, size_t index, CnStr name) {
  return index < entries.size && cn_str_equal(cn_string_attr_value(entries.data[index].name), name);
}

CnAttr *cn_dictionary_get(const CnAttr *dictionary, CnStr name) {
  CnNamedAttrs entries = cn_dictionary_entries(dictionary);
  if (entries.size > LONGEST_SCANNED) {
    size_t index = lower_bound(entries, name);
    return is_named(entries, index, name) ? entries.data[index].value : nullptr;
  }
  for (size_t i = 0; i < entries.size; i++)
    if (is_named(entries, i, name))
      return entries.data[i].value;
  return nullptr;
}

CnAttr *cn_dictionary_with(const CnAttr *dictionary, CnAttr *name, CnAttr *value) {
  CnNamedAttrs old = cn_dictionary_entries(dictionary);
  size_t index = lower_bound(old, cn_string_attr_value(name));
  CN_LOCAL_VEC(CnNamedAttrVec, entries);
  cn_vec_append(&entries, old.data, old.size);
  if (is_named(old, index, cn_string_attr_value(name)))
    cn_vec_erase(&entries, index, 1);
  CnNamedAttr entry = {name, value};
  if (value)
    cn_vec_insert(&entries, index, &entry, 1);
  return sorted_dictionary(cn_attr_context(name), CN_SPAN(CnNamedAttrs, entries));
}
