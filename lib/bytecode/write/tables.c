/* Numbers for strings, resources, attributes and types, and the entries of the last two. */
#include "bytecode/write/writer.h"
#include "text/embedded.h"

#include <cairn/bytecode.h>
#include <cairn/data.h>
#include <cairn/interface.h>
#include <cairn/location.h>
#include <cairn/subelements.h>

/* These two maps hold one more than each number, so that 0 means none. */

uint32_t cn_number_in(CnStringTable *table, CnStr string) {
  CnStrMapEntry *entry = cn_str_map_entry(&table->numbers, string);
  if (!entry->number) {
    cn_vec_push(&table->items, entry->key);
    entry->number = table->items.size;
  }
  return (uint32_t)entry->number - 1;
}

uint32_t cn_number_resource(CnWriter *w, CnResource *resource) {
  CnMapEntry *entry = cn_map_entry(&w->resource_numbers, resource);
  if (!entry->number) {
    cn_vec_push(&w->resources, resource);
    entry->number = w->resources.size;
  }
  return (uint32_t)entry->number - 1;
}

/* Groups */

const CnPieces *cn_groups_close(CnGroups *groups) {
  if (groups->open_count) {
    cn_put_number(&groups->closed.own, groups->open_dialect);
    cn_put_number(&groups->closed.own, groups->open_count);
    cn_buffer_str(&groups->closed.own, cn_buffer_view(&groups->open));
  }
  groups->open.size = groups->open_count = 0;
  return &groups->closed;
}

CnBuffer *cn_groups_add(CnGroups *groups, uint32_t dialect) {
  if (CN_UNLIKELY(dialect != groups->open_dialect))
    cn_groups_close(groups);
  groups->open_dialect = dialect;
  groups->open_count++;
  groups->count++;
  return &groups->open;
}

/* Entries */

static uint32_t list_entry(CnEntryTable *table, uint32_t dialect, size_t size, bool is_encoded) {
  cn_put_flagged(cn_groups_add(&table->sizes, dialect), size, is_encoded);
  return table->sizes.count - 1;
}

static uint32_t add_encoded(CnEntryTable *table, CnStr head, CnStr tail) {
  cn_buffer_str(&table->bytes.own, head);
  cn_pieces_add(&table->bytes, tail);
  return list_entry(table, CN_BUILTIN_NUMBER, head.size + tail.size, true);
}

static uint32_t remember(CnEntryTable *table, const void *key, uint32_t number) {
  cn_map_entry(&table->numbers, key)->number = number;
  return number;
}

/* Text names distinct attributes and resources, which must have entries of their own. */

static void search_type(CnType *type, void *data);

static void search_attr(CnAttr *attr, void *data) {
  CnWriter *w = data;
  if (!cn_attr_has_aliasable(attr) || !cn_map_add(&w->searched, attr))
    return;
  if (cn_is_attr(attr, CN_ATTR_DENSE_RESOURCE))
    cn_number_resource(w, cn_dense_resource(attr));
  if (cn_is_attr(attr, CN_ATTR_DISTINCT))
    cn_give_shared_id(&w->distinct_ids, attr, cn_number_attr(w, attr));
  cn_attr_visit_subelements(attr, &(CnSubelementVisitor){search_type, search_attr, w});
}

static void search_type(CnType *type, void *data) {
  CnWriter *w = data;
  if (cn_type_has_aliasable(type) && cn_map_add(&w->searched, type))
    cn_type_visit_subelements(type, &(CnSubelementVisitor){search_type, search_attr, w});
}

static CnStr dialect_of_type(const CnType *type) {
  if (cn_type_def(type))
    return cn_dialect_name(cn_data_def_dialect(cn_type_def(type)));
  return cn_type_kind(type) == CN_TYPE_OPAQUE ? cn_opaque_type_dialect(type) : cn_str("builtin");
}

static CnStr dialect_of_attr(const CnAttr *attr) {
  if (cn_attr_def(attr))
    return cn_dialect_name(cn_data_def_dialect(cn_attr_def(attr)));
  return cn_is_attr(attr, CN_ATTR_OPAQUE) ? cn_opaque_attr_dialect(attr) : cn_str("builtin");
}

/* Of `type` or, if that is nullptr, of `attr`. */
static uint32_t add_text(CnWriter *w, CnType *type, CnAttr *attr) {
  if (type)
    search_type(type, w);
  else
    search_attr(attr, w);
  CnEntryTable *table = type ? &w->types : &w->attrs;
  CnBuffer *out = &table->bytes.own;
  size_t start = out->size;
  cn_print_embedded(type, attr, &w->distinct_ids, out);
  cn_buffer_char(out, '\0');
  CnStr dialect = type ? dialect_of_type(type) : dialect_of_attr(attr);
  return list_entry(table, cn_number_in(&w->dialects, dialect), out->size - start, false);
}

__attribute__((noinline)) static uint32_t add_type(CnWriter *w, CnType *type) {
  size_t start = w->stack.size;
  return remember(&w->types, type,
                  cn_encode_type(w, type)
                      ? add_encoded(&w->types, cn_pop_bytes(w, start), (CnStr){})
                      : add_text(w, type, nullptr));
}

uint32_t cn_number_type(CnWriter *w, CnType *type) {
  const CnMapEntry *known = cn_map_find(&w->types.numbers, type);
  return CN_LIKELY(known) ? (uint32_t)known->number : add_type(w, type);
}

static uint32_t add_dialect_attr(CnWriter *w, CnAttr *attr) {
  CnDialect *dialect = cn_data_def_dialect(cn_attr_def(attr));
  const CnBytecodeMethods *methods = cn_dialect_interface(dialect, &cn_bytecode_interface);
  size_t start = w->stack.size;
  if (!methods || !methods->write_attr || !methods->write_attr(w, attr))
    return add_text(w, nullptr, attr);
  CnStr bytes = cn_pop_bytes(w, start);
  cn_buffer_str(&w->attrs.bytes.own, bytes);
  return list_entry(&w->attrs, cn_number_in(&w->dialects, cn_dialect_name(dialect)), bytes.size,
                    true);
}

__attribute__((noinline)) static uint32_t add_attr(CnWriter *w, CnAttr *attr) {
  if (cn_is_attr(attr, CN_ATTR_LOCATION))
    return cn_number_loc(w, cn_location_attr_value(attr));
  if (cn_attr_def(attr))
    return remember(&w->attrs, attr, add_dialect_attr(w, attr));
  size_t start = w->stack.size;
  CnStr tail = {};
  return remember(&w->attrs, attr,
                  cn_encode_attr(w, attr, &tail)
                      ? add_encoded(&w->attrs, cn_pop_bytes(w, start), tail)
                      : add_text(w, nullptr, attr));
}

uint32_t cn_number_attr(CnWriter *w, CnAttr *attr) {
  const CnMapEntry *known = cn_map_find(&w->attrs.numbers, attr);
  return CN_LIKELY(known) ? (uint32_t)known->number : add_attr(w, attr);
}

static uint32_t add_loc(CnWriter *w, CnLoc loc) {
  size_t start = w->stack.size;
  cn_encode_loc(w, loc);
  return add_encoded(&w->attrs, cn_pop_bytes(w, start), (CnStr){});
}

/* A location's word is either its attribute or no attribute at all, so it can be a key too. */
uint32_t cn_number_loc(CnWriter *w, CnLoc loc) {
  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  const void *key = loc.bits ? (const void *)(uintptr_t)loc.bits : w;
  const CnMapEntry *known = cn_map_find(&w->attrs.numbers, key);
  return known ? (uint32_t)known->number : remember(&w->attrs, key, add_loc(w, loc));
}

uint32_t cn_number_op_loc(CnWriter *w, CnLoc loc) {
  return cn_loc_kind(loc) == CN_LOC_FILE ? add_loc(w, loc) : cn_number_loc(w, loc);
}
