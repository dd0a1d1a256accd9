/* Writes the entry of a type or an attribute in the image. */
#include "ods/compile_parts.h"
#include "ods/coverage.h"
#include "ods/expr.h"
#include "ods/format.h"

static uint32_t class_constraint(CnImageWriter *writer, const CnOdsData *data,
                                 const CnOdsParameter *parameter) {
  CnImageExpr predicate = cn_compile_parameter_class(writer, data, parameter);
  CnStr summary =
      cn_str_format(&writer->ods->arena, "%s the class %.*s",
                    parameter->is_list ? "a list of" : "of", CN_STR_ARG(parameter->cpp_type));
  return predicate ? cn_image_add_constraint(writer, summary, predicate) : 0;
}

static void compile_parameter(const CnHookOwner *owner, const CnOdsData *data,
                              const CnOdsParameter *parameter, CnImageParameter *entry) {
  CnImageWriter *writer = owner->writer;
  entry->name = cn_image_add_str(writer, parameter->name);
  entry->cpp_type = cn_image_add_str(writer, parameter->cpp_type);
  entry->kind = (uint8_t)parameter->kind;
  entry->width = (uint8_t)parameter->width;
  entry->is_unsigned = parameter->is_unsigned;
  entry->is_list = parameter->is_list;
  entry->is_optional = parameter->is_optional;
  entry->is_self_type = parameter->is_self_type;
  if (parameter->enumeration)
    entry->enumeration = cn_image_add_enum(writer, parameter->enumeration);
  bool complete = true;
  if (cn_td_is_a(parameter->record, "Constraint"))
    entry->constraint = cn_image_add_record_constraint(writer, parameter->record, &complete);
  else
    entry->constraint = class_constraint(writer, data, parameter);
  if (!complete)
    cn_ods_omit_check(owner, "the constraint on", parameter->name);
  if (!parameter->default_value.size)
    return;
  entry->default_value = cn_compile_parameter_default(writer, parameter);
  if (!entry->default_value)
    cn_image_omit(writer, owner->record, cn_str(""), "the default of '%.*s'",
                  CN_STR_ARG(parameter->name));
}

static void add_syntax(const CnHookOwner *owner, const CnOdsData *data, CnImageData *entry) {
  if (cn_td_get(data->record, "assemblyFormat")) {
    entry->format = cn_ods_compile_data_format(owner->writer, data);
    entry->syntax_needs_c =
        !entry->format || cn_format_calls_c(cn_image_so_far(owner->writer), entry->format);
    return;
  }
  bool has_syntax = cn_td_bit(data->record, "hasCustomAssemblyFormat");
  entry->parse = cn_ods_add_hook(owner, "parse", "CnDataParseHook", has_syntax);
  entry->print = cn_ods_add_hook(owner, "print", "CnDataPrintHook", has_syntax);
  entry->syntax_needs_c = entry->parse || data->parameters.size;
}

void cn_ods_compile_data(CnImageWriter *writer, const CnOdsData *data, CnImageData *entry) {
  CnHookOwner owner = {writer, data->record, &data->traits, data->c_stem};
  uint32_t count = data->parameters.size;
  CnImageParameter *parameters = CN_NEW_ARRAY(&writer->ods->arena, CnImageParameter, count);
  for (uint32_t i = 0; i < count; i++)
    compile_parameter(&owner, data, &data->parameters.data[i], &parameters[i]);
  entry->predicates = cn_ods_add_predicates(&owner);
  entry->mnemonic = cn_image_add_str(writer, data->mnemonic);
  entry->cpp_name = cn_image_add_str(writer, data->cpp_name);
  entry->is_type = data->is_type;
  entry->alias_from_mnemonic = cn_td_bit(data->record, "genMnemonicAlias");
  entry->parameters = cn_image_add_list(writer, parameters, count, sizeof *parameters);
  entry->interfaces = cn_ods_add_interfaces(&owner);
  entry->verify = cn_ods_add_hook(&owner, "verify", "CnDataVerifyHook",
                                  cn_td_bit(data->record, "genVerifyDecl"));
  add_syntax(&owner, data, entry);
}
