/* Numbering and writing aliases. */
#include "text/print/state.h"

#include <cairn/location.h>

#include <stdlib.h>

const void *cn_alias_key(const CnUniqued *item, CnLoc loc) {
  static const int unknown_loc;
  if (item && (item->flags & CN_IS_TYPE || item->kind != CN_ATTR_LOCATION))
    return item;
  uintptr_t bits = (item ? cn_location_attr_value((const CnAttr *)item) : loc).bits;
  return bits ? (const void *)bits : &unknown_loc; /* NOLINT(performance-no-int-to-ptr) */
}

static bool is_type_alias(const CnAlias *alias) {
  return alias->item && alias->item->flags & CN_IS_TYPE;
}

/* Inner ones first, then types before attributes, then by name, then as they were met. */
static int compare_aliases(const void *first, const void *second) {
  const CnAlias *a = *(CnAlias *const *)first, *b = *(CnAlias *const *)second;
  if (a->depth != b->depth)
    return a->depth < b->depth ? -1 : 1;
  if (is_type_alias(a) != is_type_alias(b))
    return is_type_alias(a) ? -1 : 1;
  if (a->name != b->name)
    return cn_str_compare(a->name->key, b->name->key);
  return (a->order > b->order) - (a->order < b->order);
}

static bool ends_in_digit(CnStr name) {
  return cn_is_digit(name.data[name.size - 1]);
}

static void write_name(const CnAlias *alias, CnBuffer *out) {
  cn_buffer_str(out, alias->name->key);
  if (!alias->suffix)
    return;
  if (ends_in_digit(alias->name->key))
    cn_buffer_char(out, '_');
  cn_buffer_u64(out, alias->suffix);
}

/* Whether two different names can become one by their suffixes, as `map` and `map1` can. */
static bool names_may_clash(CnAliases *aliases) {
  CN_FOR_EACH_ENTRY (entry, &aliases->names.table)
    if (ends_in_digit(((const CnStrMapEntry *)entry->key)->key))
      return true;
  return false;
}

static bool claim_name(CnStrMap *taken, const CnAlias *alias) {
  CN_LOCAL_BUFFER(name);
  write_name(alias, &name);
  return cn_str_map_entry(taken, cn_buffer_view(&name))->number++ == 0;
}

void cn_aliases_number(CnAliases *aliases) {
  if (!aliases->named.size)
    return;
  qsort((void *)aliases->named.data, aliases->named.size, sizeof(CnAlias *), compare_aliases);
  bool may_clash = names_may_clash(aliases);
  CN_CLEANUP(cn_str_map_free) CnStrMap taken = {};
  CN_FOR_EACH_ITEM (alias, aliases->named) {
    do
      (*alias)->suffix = (uint32_t)(*alias)->name->number++;
    while (may_clash && !claim_name(&taken, *alias));
  }
}

static bool print_if_named(CnPrinter *printer, const CnAlias *alias) {
  if (!alias || !alias->name)
    return false;
  cn_print_char(printer, is_type_alias(alias) ? '!' : '#');
  write_name(alias, &printer->out);
  return true;
}

bool cn_print_alias(CnPrinter *printer, const CnUniqued *item) {
  return printer->aliases && item->flags & CN_HAS_ALIASABLE &&
         print_if_named(printer,
                        cn_map_get(&printer->aliases->met, cn_alias_key(item, CN_UNKNOWN_LOC)));
}

bool cn_print_loc_alias(CnPrinter *printer, CnLoc loc) {
  return printer->aliases &&
         print_if_named(printer, cn_map_get(&printer->aliases->met, cn_alias_key(nullptr, loc)));
}

void cn_print_aliased(CnPrinter *printer, const CnAlias *alias) {
  if (alias->item)
    cn_print_definition(printer, alias->item, CN_FORM_WHOLE);
  else
    cn_print_loc_definition(printer, alias->loc);
}

void cn_print_alias_definitions(CnPrinter *printer, bool deferred) {
  CN_FOR_EACH_ITEM (alias, printer->aliases->named) {
    if ((*alias)->deferred != deferred)
      continue;
    print_if_named(printer, *alias);
    cn_print_text(printer, " = ");
    cn_print_aliased(printer, *alias);
    cn_print_char(printer, '\n');
    cn_printer_drain_if_full(printer);
  }
}

void cn_aliases_free(CnAliases *aliases) {
  cn_map_free(&aliases->met);
  cn_vec_free(&aliases->named);
  cn_str_map_free(&aliases->names);
  cn_arena_free(&aliases->arena);
  cn_alias_filter_free(&aliases->filter);
  cn_buffer_free(&aliases->wish);
}
