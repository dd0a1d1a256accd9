/* Reads an op's attributes and properties. A property is stored as its attribute form. */
#include "ods/read.h"

bool cn_ods_integer_named(CnStr name, CnOdsInteger *integer) {
  static const struct {
    const char *name;
    unsigned width;
  } types[] = {{"int8_t", 8},    {"int16_t", 16},      {"int32_t", 32},       {"int64_t", 64},
               {"uint8_t", 8},   {"uint16_t", 16},     {"uint32_t", 32},      {"uint64_t", 64},
               {"char", 8},      {"short", 16},        {"int", 32},           {"long", 64},
               {"unsigned", 32}, {"unsigned int", 32}, {"unsigned long", 64}, {"size_t", 64}};
  for (size_t i = 0; i < CN_COUNT_OF(types); i++)
    if (cn_str_is(name, types[i].name)) {
      *integer = (CnOdsInteger){types[i].width};
      integer->is_unsigned = name.data[0] == 'u' || cn_str_is(name, "size_t");
      return true;
    }
  return false;
}

static const CnTdRecord *base_attribute(const CnTdRecord *record) {
  for (const CnTdRecord *inner; (inner = cn_td_def(record, "baseAttr"));)
    record = inner;
  return record;
}

static CnOdsInteger integer_of(const CnTdRecord *type) {
  if (!type)
    return (CnOdsInteger){};
  if (cn_str_is(cn_td_name(type), "Index"))
    return (CnOdsInteger){64, .is_index = true};
  CnOdsInteger integer = {0, cn_td_is_a(type, "SI"), cn_td_is_a(type, "UI")};
  if (integer.is_signed || integer.is_unsigned || cn_td_is_a(type, "I"))
    integer.width = (unsigned)cn_td_int(type, "bitwidth", 0);
  return integer;
}

static void read_attribute_storage(CnOds *ods, CnOdsSlot *slot, const CnTdRecord *base) {
  slot->storage = cn_ods_unqualified(cn_td_string(base, "storageType"));
  if (!slot->storage.size)
    slot->storage = cn_str("Attribute");
  slot->data = cn_ods_data(ods, base);
  slot->enumeration = cn_ods_enum(ods, base);
  if (slot->enumeration)
    slot->storage = cn_str("IntegerAttr");
  else if (slot->data && slot->data->parameters.size == 1 && cn_td_def(base, "enum"))
    slot->enumeration = slot->data->parameters.data[0].enumeration;
  if (cn_str_is(slot->storage, "IntegerAttr"))
    slot->integer = integer_of(cn_td_def(base, "valueType"));
}

static CnStr list_storage(CnOds *ods, const CnTdRecord *property, CnStr element) {
  CnOdsInteger integer;
  if (cn_td_is_a(property, "IntArrayProp") && cn_ods_integer_named(element, &integer))
    return cn_str_format(&ods->arena, "DenseI%uArrayAttr", integer.width);
  return cn_str("ArrayAttr");
}

static void read_property_storage(CnOds *ods, CnOdsSlot *slot) {
  const CnTdRecord *base = slot->base;
  CnStr type = cn_ods_unqualified(cn_td_string(base, "storageType"));
  CnStr outer, element;
  slot->storage = cn_str("Attribute");
  if (cn_td_bit(base, "storeInCustomAttribute")) {
    read_attribute_storage(ods, slot, cn_td_def(base, "attrForm"));
  } else if ((slot->enumeration = cn_ods_enum(ods, cn_td_def(base, "enum")))) {
    slot->storage = cn_str("IntegerAttr");
    slot->integer.width = slot->enumeration->width;
  } else if (cn_str_is(type, "bool")) {
    slot->storage = cn_str(cn_td_is_a(base, "IntProp") ? "BoolAttr" : "UnitAttr");
  } else if (cn_ods_integer_named(type, &slot->integer)) {
    slot->storage = cn_str("IntegerAttr");
    slot->integer.is_unsigned = false;
  } else if (cn_str_is(type, "string")) {
    slot->storage = cn_str("StringAttr");
  } else if (cn_ods_split_template(type, &outer, &element) &&
             (cn_td_is_a(base, "ArrayProp") || cn_td_is_a(base, "OptionalProp"))) {
    slot->storage = list_storage(ods, base, element);
  }
}

/* OptionalProp has a base property too, but is stored in a way of its own. */
static const CnTdRecord *base_property(const CnTdRecord *record) {
  while (!cn_td_is_a(record, "OptionalProp") && cn_td_def(record, "baseProperty"))
    record = cn_td_def(record, "baseProperty");
  return record;
}

CnOdsSlot cn_ods_read_slot(CnOds *ods, CnStr name, const CnTdRecord *constraint) {
  CnOdsSlot slot = {name, constraint};
  slot.default_value = cn_str_trim(cn_td_string(constraint, "defaultValue"));
  if (cn_td_is_a(constraint, "Property")) {
    slot.flags = CN_SLOT_PROPERTY;
    slot.base = base_property(constraint);
    read_property_storage(ods, &slot);
  } else {
    slot.flags = cn_td_bit(constraint, "isOptional") ? CN_SLOT_OPTIONAL : 0;
    slot.base = base_attribute(constraint);
    read_attribute_storage(ods, &slot, slot.base);
  }
  if (cn_str_is(slot.storage, "UnitAttr") && cn_str_is(slot.default_value, "false")) {
    slot.flags |= CN_SLOT_OPTIONAL;
    slot.default_value = cn_str("");
  }
  if (slot.default_value.size && !(slot.flags & CN_SLOT_OPTIONAL))
    slot.flags |= CN_SLOT_POPULATED;
  return slot;
}
