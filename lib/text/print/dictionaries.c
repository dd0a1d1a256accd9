/* Dictionaries, and the attributes and properties of ops. */
#include "ir/definition.h"
#include "ir/layout.h"
#include "text/print/state.h"

void cn_print_dictionary(CnPrinter *printer, CnNamedAttrs entries) {
  cn_print_char(printer, '{');
  for (size_t i = 0; i < entries.size; i++) {
    cn_print_comma(printer, i);
    cn_print_keyword_or_string(printer, cn_string_attr_value(entries.data[i].name));
    if (entries.data[i].value->header.kind != CN_ATTR_UNIT) {
      cn_print_text(printer, " = ");
      cn_print_attr(printer, entries.data[i].value);
    }
  }
  cn_print_char(printer, '}');
}

static bool is_name_elided(CnElided elided, const CnAttr *name) {
  for (const char *const *each = elided.names; each && *each; each++)
    if (cn_str_is(cn_string_attr_value(name), *each))
      return true;
  return false;
}

/* Whether the slot of a registered op is set and not elided. */
static bool is_slot_shown(const CnOp *op, unsigned slot, CnElided elided) {
  return op->slots[slot] && !(elided.slots >> CN_MIN(slot, 63) & 1) &&
         !is_name_elided(elided, op->def->slot_names[slot]);
}

/* A property belongs in an attribute dictionary only if its value would be lost otherwise. */
static bool is_default_property(const CnOp *op, unsigned slot) {
  const CnOpDef *def = op->def;
  return op->slots[slot] == def->slot_defaults[slot] &&
         CN_IMAGE_ITEMS(CnImageSlot, def->image, def->entry->slots)[slot].flags & CN_SLOT_PROPERTY;
}

static bool precedes(const CnAttr *a, const CnAttr *b) {
  return cn_str_compare(cn_string_attr_value(a), cn_string_attr_value(b)) < 0;
}

/* Appends the slots and the discardable attributes that are shown, merged by name. */
static void collect_attrs(const CnOp *op, CnElided elided, CnNamedAttrVec *shown) {
  const CnOpDef *def = op->def;
  CnNamedAttrs others = cn_dictionary_entries(op->discardable);
  size_t slot_count = def->entry ? def->slot_count : 0;
  for (size_t i = 0, j = 0; i < slot_count || j < others.size;) {
    unsigned slot = i < slot_count ? def->slots_by_name[i] : 0;
    if (i < slot_count &&
        (j == others.size || precedes(def->slot_names[slot], others.data[j].name))) {
      if (is_slot_shown(op, slot, elided) && !is_default_property(op, slot))
        cn_vec_push(shown, (CnNamedAttr){def->slot_names[slot], op->slots[slot]});
      i++;
    } else {
      if (!is_name_elided(elided, others.data[j].name))
        cn_vec_push(shown, others.data[j]);
      j++;
    }
  }
}

static void print_unless_empty(CnPrinter *printer, const char *prefix, CnNamedAttrs entries) {
  if (!entries.size)
    return;
  cn_print_text(printer, prefix);
  cn_print_dictionary(printer, entries);
}

/* The quick answer for the usual op, whose syntax shows all that it has. */
static bool has_nothing_left(const CnOp *op, CnElided elided) {
  if (op->discardable)
    return false;
  for (unsigned slot = 0; slot < op->def->slot_count; slot++)
    if (op->slots[slot] && !(elided.slots >> CN_MIN(slot, 63) & 1))
      return false;
  return true;
}

static void print_attrs_of(CnPrinter *printer, const char *prefix, const CnOp *op,
                           CnElided elided) {
  CN_LOCAL_VEC(CnNamedAttrVec, shown);
  collect_attrs(op, elided, &shown);
  print_unless_empty(printer, prefix, CN_SPAN(CnNamedAttrs, shown));
}

void cn_print_attr_dict(CnPrinter *printer, CnOp *op, CnElided elided) {
  if (!has_nothing_left(op, elided))
    print_attrs_of(printer, " ", op, elided);
}

void cn_print_attr_dict_with_keyword(CnPrinter *printer, CnOp *op, CnElided elided) {
  if (!has_nothing_left(op, elided))
    print_attrs_of(printer, " attributes ", op, elided);
}

void cn_print_properties(CnPrinter *printer, CnOp *op, CnElided elided) {
  const CnOpDef *def = op->def;
  if (!def->entry) {
    if (op->slots[0])
      cn_printf(printer, " <%a>", op->slots[0]);
    return;
  }
  CN_LOCAL_VEC(CnNamedAttrVec, shown);
  for (unsigned i = 0; i < def->slot_count; i++) {
    unsigned slot = def->slots_by_name[i];
    if (is_slot_shown(op, slot, elided))
      cn_vec_push(&shown, (CnNamedAttr){def->slot_names[slot], op->slots[slot]});
  }
  print_unless_empty(printer, " <", CN_SPAN(CnNamedAttrs, shown));
  if (shown.size)
    cn_print_char(printer, '>');
}

void cn_print_optional_dictionary(CnPrinter *printer, CnNamedAttrs entries, CnElided elided) {
  if (!elided.names) {
    print_unless_empty(printer, " ", entries);
    return;
  }
  CN_LOCAL_VEC(CnNamedAttrVec, shown);
  CN_FOR_EACH_ITEM (entry, entries)
    if (!is_name_elided(elided, entry->name))
      cn_vec_push(&shown, *entry);
  print_unless_empty(printer, " ", CN_SPAN(CnNamedAttrs, shown));
}
