/* An op's inherent and discardable attributes. */
#include "ir/layout.h"

#include <cairn/attr.h>
#include <cairn/clone.h>
#include <cairn/symbol.h>

/* Stores into a slot or the dictionary, either of which may hold the op's symbol name. */
static void store(CnOp *op, CnAttr **place, CnAttr *value) {
  bool indexed = cn_op_is_indexed(op);
  CnAttr *old_name = indexed ? cn_symbol_name(op) : nullptr;
  *place = value;
  if (!indexed || cn_symbol_name(op) == old_name)
    return;
  cn_symbol_index_remove(op, old_name);
  if (cn_op_is_indexed(op))
    cn_symbol_index_add(op);
}

CnAttr *cn_op_slot(const CnOp *op, unsigned slot) {
  assert(slot < op->def->slot_count);
  return op->slots[slot];
}

void cn_op_set_slot(CnOp *op, unsigned slot, CnAttr *value) {
  assert(slot < op->def->slot_count);
  store(op, &op->slots[slot], value);
}

CnAttr *cn_op_discardable(const CnOp *op) {
  return op->discardable;
}

void cn_op_set_discardable(CnOp *op, CnAttr *dictionary) {
  store(op, &op->discardable, cn_dictionary_entries(dictionary).size ? dictionary : nullptr);
}

static CnAttr *unregistered_property(const CnOp *op, CnStr name) {
  if (op->def->entry || !cn_is_attr(op->slots[0], CN_ATTR_DICTIONARY))
    return nullptr;
  return cn_dictionary_get(op->slots[0], name);
}

static CnAttr *undeclared_attr(const CnOp *op, CnStr name) {
  CnAttr *property = unregistered_property(op, name);
  return property || !op->discardable ? property : cn_dictionary_get(op->discardable, name);
}

CnAttr *cn_op_named_attr(const CnOp *op, CnAttr *name) {
  int slot = cn_op_def_find_slot(op->def, name);
  return slot >= 0 ? op->slots[slot] : undeclared_attr(op, cn_string_attr_value(name));
}

CnAttr *cn_op_attr(const CnOp *op, const char *name) {
  int slot = cn_op_def_slot_called(op->def, name);
  if (slot >= 0)
    return op->slots[slot];
  return op->discardable || !op->def->entry ? undeclared_attr(op, cn_str(name)) : nullptr;
}

void cn_op_set_named_attr(CnOp *op, CnAttr *name, CnAttr *value) {
  int slot = cn_op_def_find_slot(op->def, name);
  if (slot >= 0)
    cn_op_set_slot(op, (unsigned)slot, value);
  else if (unregistered_property(op, cn_string_attr_value(name)))
    cn_op_set_slot(op, 0, cn_dictionary_with(op->slots[0], name, value));
  else
    cn_op_set_discardable(op, cn_dictionary_with(op->discardable, name, value));
}

void cn_op_set_named_attrs(CnOp *op, CnNamedAttrs attrs) {
  CN_LOCAL_VEC(CnNamedAttrVec, discardable);
  CN_FOR_EACH_ITEM (attr, attrs) {
    if (cn_op_def_find_slot(op->def, attr->name) >= 0 || cn_op_named_attr(op, attr->name))
      cn_op_set_named_attr(op, attr->name, attr->value);
    else
      cn_vec_push(&discardable, *attr);
  }
  if (!discardable.size)
    return;
  CnNamedAttrs present = cn_dictionary_entries(op->discardable);
  cn_vec_append(&discardable, present.data, present.size);
  cn_op_set_discardable(op,
                        cn_dictionary_attr(op->def->context, CN_SPAN(CnNamedAttrs, discardable)));
}

void cn_op_set_attr(CnOp *op, const char *name, CnAttr *value) {
  cn_op_set_named_attr(op, cn_string_attr(op->def->context, cn_str(name)), value);
}

static bool name_precedes(const CnAttr *a, const CnAttr *b) {
  return cn_str_compare(cn_string_attr_value(a), cn_string_attr_value(b)) < 0;
}

void cn_op_collect_attrs(const CnOp *op, CnNamedAttrVec *attrs) {
  const CnOpDef *def = op->def;
  CnNamedAttrs discardable = cn_dictionary_entries(op->discardable);
  size_t next = 0;
  for (uint32_t rank = 0; def->entry && rank < def->slot_count; rank++) {
    unsigned slot = def->slots_by_name[rank];
    if (!op->slots[slot])
      continue;
    while (next < discardable.size &&
           name_precedes(discardable.data[next].name, def->slot_names[slot]))
      cn_vec_push(attrs, discardable.data[next++]);
    cn_vec_push(attrs, (CnNamedAttr){def->slot_names[slot], op->slots[slot]});
  }
  while (next < discardable.size)
    cn_vec_push(attrs, discardable.data[next++]);
}
