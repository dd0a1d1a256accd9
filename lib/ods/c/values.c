/* The C values that stand for attributes and parameters. */
#include "ods/c/generator.h"

static const CnCValue attr_value = {"CnAttr *", "$attr", "$value"};
static const CnCValue bool_value = {"bool ", "cn_stored_int($attr) != 0",
                                    "cn_bool_attr($context, $value)"};
static const CnCValue unit_value = {"bool ", "$attr != nullptr",
                                    "$value ? cn_unit_attr($context) : nullptr"};
static const CnCValue string_value = {"CnStr ", "cn_stored_str($attr)",
                                      "cn_string_attr($context, $value)"};
static const CnCValue type_value = {"CnType *", "cn_stored_type($attr)",
                                    "$value ? cn_type_attr($value) : nullptr"};
static const CnCValue i64s_value = {"CnI64s ", "cn_i64_array_values($attr)",
                                    "cn_i64_array_attr($context, $value)"};
static const CnCValue attrs_value = {"CnAttrs ", "cn_stored_attrs($attr)",
                                     "cn_array_attr($context, $value)"};
/* The types are not next to each other, so there is no view to load. */
static const CnCValue types_value = {"CnTypes ", nullptr, "cn_type_array_attr($context, $value)"};

static CnCValue integer_value(CnGenerator *generator, CnOdsInteger integer) {
  const char *type = "cn_index_type($context)";
  if (!integer.is_index)
    type = CN_C_TEXT(generator, "cn_integer_type($context, %u, %s)", integer.width,
                     integer.is_unsigned ? "CN_UNSIGNED"
                     : integer.is_signed ? "CN_SIGNED"
                                         : "CN_SIGNLESS");
  return (CnCValue){"int64_t ", "cn_stored_int($attr)",
                    CN_C_TEXT(generator, "cn_int_attr(%s, $value)", type)};
}

static CnCValue enum_value(CnGenerator *generator, const CnOdsEnum *enumeration, unsigned width) {
  const char *type = cn_c_enum_type(generator, enumeration);
  return (CnCValue){
      CN_C_TEXT(generator, "%s ", type), CN_C_TEXT(generator, "(%s)cn_stored_enum($attr)", type),
      CN_C_TEXT(generator, "cn_int_attr(cn_int_type($context, %u), (int64_t)$value)", width)};
}

static CnCValue enum_slot_value(CnGenerator *generator, const CnOdsSlot *slot) {
  if (!slot->data)
    return enum_value(generator, slot->enumeration, slot->enumeration->width);
  CnCValue value = enum_value(generator, slot->enumeration, 64);
  value.store = CN_C_TEXT(generator, "cn_wrapping_attr(&%s_data_classes[%u], %s)",
                          slot->data->dialect->prefix.data, slot->data->index, value.store);
  return value;
}

CnCValue cn_c_slot_value(CnGenerator *generator, const CnOdsSlot *slot) {
  if (slot->enumeration)
    return enum_slot_value(generator, slot);
  if (slot->data)
    return attr_value;
  CnOdsInteger integer = slot->integer;
  bool is_i1 = integer.width == 1 && !integer.is_signed && !integer.is_unsigned;
  if (is_i1 || cn_str_is(slot->storage, "BoolAttr"))
    return bool_value;
  if (integer.width && integer.width <= 64)
    return integer_value(generator, integer);
  if (cn_str_is(slot->storage, "UnitAttr"))
    return unit_value;
  if (cn_str_is(slot->storage, "StringAttr"))
    return string_value;
  if (cn_str_is(slot->storage, "TypeAttr"))
    return type_value;
  return cn_str_is(slot->storage, "DenseI64ArrayAttr") ? i64s_value : attr_value;
}

static CnCValue list_value(const CnOdsParameter *parameter) {
  if (parameter->kind == CN_PARAMETER_INT)
    return i64s_value;
  return parameter->kind == CN_PARAMETER_TYPE ? types_value : attrs_value;
}

static CnCValue absent_if_empty(CnGenerator *generator, CnCValue value) {
  value.store = CN_C_TEXT(generator, "$value.size ? %s : nullptr", value.store);
  return value;
}

CnCValue cn_c_parameter_value(CnGenerator *generator, const CnOdsParameter *parameter) {
  bool may_be_absent = parameter->is_optional && !parameter->default_value.size;
  if (parameter->is_list || parameter->kind == CN_PARAMETER_STRING) {
    CnCValue value = parameter->is_list ? list_value(parameter) : string_value;
    return may_be_absent ? absent_if_empty(generator, value) : value;
  }
  if (parameter->kind == CN_PARAMETER_TYPE)
    return type_value;
  if (may_be_absent)
    return attr_value;
  switch (parameter->kind) {
  case CN_PARAMETER_BOOL:
    return bool_value;
  case CN_PARAMETER_INT:
    return integer_value(generator, (CnOdsInteger){64, .is_unsigned = parameter->is_unsigned});
  case CN_PARAMETER_ENUM:
    return enum_value(generator, parameter->enumeration, 64);
  default:
    return attr_value;
  }
}

const char *cn_c_load(CnGenerator *generator, CnCValue value, const char *attr) {
  return cn_ods_replace(generator->ods, cn_str(value.load), "$attr", cn_str(attr)).data;
}

const char *cn_c_store(CnGenerator *generator, CnCValue value, const char *name,
                       const char *context) {
  CnStr text = cn_ods_replace(generator->ods, cn_str(value.store), "$value", cn_str(name));
  return cn_ods_replace(generator->ods, text, "$context", cn_str(context)).data;
}
