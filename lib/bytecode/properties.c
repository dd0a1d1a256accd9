/* Which fields make up an op's properties: its attributes by name, then the rest as declared. */
#include "bytecode/properties.h"

#include "bytecode/format.h"
#include "ir/groups.h"

static CnField field_of(const CnOpDef *def, uint32_t slot, unsigned version) {
  bool of_operands = (int)slot == cn_segments_slot(def, CN_TRAIT_OPERAND_SEGMENTS);
  if (of_operands || (int)slot == cn_segments_slot(def, CN_TRAIT_RESULT_SEGMENTS))
    return (CnField){version >= CN_SINCE_NATIVE_SEGMENTS ? CN_FIELD_SEGMENTS : CN_FIELD_ATTR, slot,
                     of_operands ? def->entry->operands.size : def->entry->results.size};
  const CnImageSlot *entry = &CN_IMAGE_ITEMS(CnImageSlot, def->image, def->entry->slots)[slot];
  if (entry->flags & CN_SLOT_PROPERTY)
    return (CnField){CN_FIELD_NATIVE, slot,
                     .encoding = CN_IMAGE_ITEMS(CnImageEncoding, def->image, entry->encoding)};
  bool is_optional = entry->flags & (CN_SLOT_OPTIONAL | CN_SLOT_POPULATED);
  return (CnField){is_optional ? CN_FIELD_OPTIONAL_ATTR : CN_FIELD_ATTR, slot};
}

static bool is_attr(CnField field) {
  return field.form == CN_FIELD_ATTR || field.form == CN_FIELD_OPTIONAL_ATTR;
}

CnFields cn_property_fields(const CnOpDef *def, unsigned version, CnArena *arena) {
  if (version < CN_SINCE_PROPERTIES || !def->entry || (def->entry->flags & CN_OP_NO_PROPERTIES))
    return (CnFields){};
  CnField *fields = CN_NEW_ARRAY(arena, CnField, def->slot_count);
  size_t count = 0;
  for (uint32_t rank = 0; rank < def->slot_count; rank++) {
    CnField field = field_of(def, def->slots_by_name[rank], version);
    if (is_attr(field))
      fields[count++] = field;
  }
  for (uint32_t slot = 0; slot < def->slot_count; slot++) {
    CnField field = field_of(def, slot, version);
    if (!is_attr(field))
      fields[count++] = field;
  }
  return (CnFields){fields, count};
}
