/* Reads enums, and the parameters of types and attributes. */
#include "ods/read.h"

static void read_cases(CnOds *ods, CnOdsEnum *enumeration) {
  CnOdsRecords cases = cn_ods_records(ods, enumeration->record, "enumerants");
  uint64_t mask = enumeration->width < 64 ? (UINT64_C(1) << enumeration->width) - 1 : UINT64_MAX;
  enumeration->cases.data = CN_NEW_ARRAY(&ods->arena, CnOdsEnumCase, cases.size);
  enumeration->cases.size = cases.size;
  for (uint32_t i = 0; i < cases.size; i++)
    enumeration->cases.data[i] =
        (CnOdsEnumCase){(uint64_t)cn_td_int(cases.data[i], "value", 0) & mask,
                        cn_td_string(cases.data[i], "str"), cn_td_string(cases.data[i], "symbol")};
}

const CnOdsEnum *cn_ods_enum(CnOds *ods, const CnTdRecord *record) {
  if (!cn_td_is_a(record, "EnumInfo"))
    return nullptr;
  CnOdsEnum *enumeration = cn_map_get(&ods->models, record);
  if (enumeration)
    return enumeration;
  enumeration = CN_NEW(&ods->arena, CnOdsEnum);
  cn_map_put(&ods->models, record, enumeration);
  enumeration->record = record;
  enumeration->cpp_name = cn_td_string(record, "className");
  enumeration->cpp_namespace = cn_td_string(record, "cppNamespace");
  enumeration->prefix = cn_ods_prefix(ods, record);
  enumeration->separator = cn_td_string(record, "separator");
  enumeration->width = (unsigned)cn_td_int(record, "bitwidth", 0);
  enumeration->print_groups = cn_td_bit(record, "printBitEnumPrimaryGroups");
  read_cases(ods, enumeration);
  return enumeration;
}

/* Takes `optional<...>` and `ArrayRef<...>` off a C++ type and notes them in the parameter. */
static CnStr element_type(CnOdsParameter *parameter, CnStr type) {
  CnStr outer, inner;
  type = cn_str_trim(type);
  cn_str_consume(&type, "const ");
  if (cn_ods_split_template(type, &outer, &inner) && cn_str_is(outer, "optional")) {
    parameter->is_optional = true;
    type = inner;
  }
  if (cn_ods_split_template(type, &outer, &inner) &&
      (cn_str_is(outer, "ArrayRef") || cn_str_is(outer, "SmallVector") ||
       cn_str_is(outer, "vector"))) {
    parameter->is_list = true;
    type = inner;
  }
  return type;
}

/* The kind of a C++ class that no record of the file defines, going by its name. */
static CnImageParameterKind kind_by_name(CnStr name) {
  static const struct {
    const char *name;
    CnImageParameterKind kind;
  } kinds[] = {{"bool", CN_PARAMETER_BOOL},        {"APInt", CN_PARAMETER_APINT},
               {"APSInt", CN_PARAMETER_APINT},     {"APFloat", CN_PARAMETER_FLOAT},
               {"float", CN_PARAMETER_FLOAT},      {"double", CN_PARAMETER_FLOAT},
               {"StringRef", CN_PARAMETER_STRING}, {"string", CN_PARAMETER_STRING},
               {"Attribute", CN_PARAMETER_ATTR},   {"Location", CN_PARAMETER_ATTR},
               {"FusedLoc", CN_PARAMETER_ATTR}};
  for (size_t i = 0; i < CN_COUNT_OF(kinds); i++)
    if (cn_str_is(name, kinds[i].name))
      return kinds[i].kind;
  if (cn_str_ends_with(name, "Type") || cn_str_ends_with(name, "TypeInterface"))
    return CN_PARAMETER_TYPE;
  if (cn_str_ends_with(name, "Attr") || cn_str_ends_with(name, "AttrInterface"))
    return CN_PARAMETER_ATTR;
  return CN_PARAMETER_OPAQUE;
}

static CnImageParameterKind classify(CnOds *ods, CnOdsParameter *parameter,
                                     const CnTdRecord *named) {
  CnOdsInteger integer;
  if (cn_ods_integer_named(parameter->cpp_type, &integer)) {
    parameter->width = integer.width;
    parameter->is_unsigned = integer.is_unsigned;
    return CN_PARAMETER_INT;
  }
  const CnOdsEnum *enumeration = cn_ods_enum(ods, named);
  if (enumeration && cn_str_equal(enumeration->cpp_name, parameter->cpp_type)) {
    parameter->enumeration = enumeration;
    return CN_PARAMETER_ENUM;
  }
  parameter->data = cn_ods_data(ods, named);
  if (cn_td_is_a(named, "TypeConstraint"))
    return CN_PARAMETER_TYPE;
  if (cn_td_is_a(named, "AttrConstraint"))
    return CN_PARAMETER_ATTR;
  return kind_by_name(parameter->cpp_type);
}

/* A value-initialised default, `T()`, is zero for a number and otherwise means "absent". */
static void read_default(CnOdsParameter *parameter, CnStr value) {
  bool is_number = !parameter->is_optional && !parameter->is_list &&
                   (parameter->kind == CN_PARAMETER_INT || parameter->kind == CN_PARAMETER_ENUM ||
                    parameter->kind == CN_PARAMETER_BOOL);
  CnStr storage = cn_td_string(parameter->record, "cppStorageType");
  CnStr type = cn_td_string(parameter->record, "cppType");
  CnStr called = cn_str_slice(value, 0, value.size - CN_MIN(value.size, strlen("()")));
  bool is_blank = cn_str_is(value, "{}") || cn_str_is(value, "nullptr") ||
                  cn_str_ends_with(value, "nullopt") ||
                  (cn_str_ends_with(value, "()") &&
                   (cn_str_equal(called, storage) || cn_str_equal(called, type)));
  parameter->is_optional |= value.size > 0;
  if (!is_blank)
    parameter->default_value = value;
  else if (is_number)
    parameter->default_value = cn_str(parameter->kind == CN_PARAMETER_BOOL ? "false" : "0");
}

static CnStr cpp_type_of(const CnOdsArgument *argument) {
  if (!argument->record)
    return argument->text;
  CnStr type = cn_td_string(argument->record, "cppType");
  if (!cn_td_is_a(argument->record, "Attr") || type.size)
    return type;
  type = cn_td_string(argument->record, "storageType");
  return type.size ? type : cn_str("Attribute");
}

static CnOdsParameter read_parameter(CnOds *ods, const CnOdsData *data,
                                     const CnOdsArgument *argument) {
  CnOdsParameter parameter = {argument->name, argument->record};
  CnStr type = element_type(&parameter, cpp_type_of(argument));
  parameter.cpp_type = cn_ods_unqualified(type);
  if (!type.size || !argument->name.size)
    cn_ods_error(ods, data->record, "expected a C++ type and a $name for each parameter of %.*s",
                 CN_STR_ARG(data->cpp_name));
  const CnTdRecord *named = cn_td_def(data->record, "enum");
  if (!named || !cn_str_equal(cn_td_string(named, "className"), parameter.cpp_type))
    named = cn_ods_find_class(ods, type, data->dialect);
  parameter.kind = classify(ods, &parameter, named);
  if (argument->record) {
    parameter.is_self_type = cn_td_is_a(argument->record, "AttributeSelfTypeParameter");
    read_default(&parameter, cn_str_trim(cn_td_string(argument->record, "defaultValue")));
  }
  return parameter;
}

void cn_ods_read_data(CnOds *ods, CnOdsData *data) {
  CnOdsArguments arguments = cn_ods_arguments(ods, data->record, "parameters");
  data->traits = cn_ods_read_traits(ods, data->record);
  data->parameters.data = CN_NEW_ARRAY(&ods->arena, CnOdsParameter, arguments.size);
  for (uint32_t i = 0; i < arguments.size; i++)
    data->parameters.data[i] = read_parameter(ods, data, &arguments.data[i]);
  data->parameters.size = arguments.size;
}
