/* Definitions of the types and attributes of dialects. */
#include "ir/expr.h"
#include "ir/registry.h"
#include "ods/enum_text.h"

#include <cairn/data.h>
#include <cairn/generated.h>

static const CnImageParameter *parameters_of(const CnDataDef *def) {
  return CN_IMAGE_ITEMS(CnImageParameter, def->dialect->image, def->entry->parameters);
}

static void load_data_def(CnDialect *dialect, uint32_t index) {
  const CnImageData *entry =
      &CN_IMAGE_ITEMS(CnImageData, dialect->image, dialect->image->data)[index];
  CnDataDef *def = &dialect->data[index];
  def->dialect = dialect;
  def->entry = entry;
  def->index = index;
  def->verify = (CnDataVerifyHook *)cn_dialect_native(dialect, entry->verify).function;
  def->parse = (CnDataParseHook *)cn_dialect_native(dialect, entry->parse).function;
  def->print = (CnDataPrintHook *)cn_dialect_native(dialect, entry->print).function;
  def->is_text = entry->syntax_needs_c && !dialect->dialect_class->natives;
  def->self_type_parameter = -1;
  for (uint32_t i = 0; i < entry->parameters.size; i++)
    if (parameters_of(def)[i].is_self_type)
      def->self_type_parameter = def->is_text ? CN_TEXT_SELF_TYPE : (int32_t)i;
  cn_bind_data_interfaces(def);
}

void cn_load_data_defs(CnDialect *dialect) {
  uint32_t count = dialect->image->data.size;
  dialect->data = CN_NEW_ARRAY(cn_context_arena(dialect->context), CnDataDef, count);
  for (uint32_t i = 0; i < count; i++)
    load_data_def(dialect, i);
}

const CnDataDef *cn_data_def(CnContext *context, const CnDataClass *data_class) {
  return &cn_load_dialect(context, data_class->dialect)->data[data_class->index];
}

static const CnDataDef *find_data(CnDialect *dialect, CnStr mnemonic, bool is_type) {
  for (uint32_t i = 0; mnemonic.size && i < dialect->image->data.size; i++) {
    const CnImageData *entry = dialect->data[i].entry;
    if (entry->is_type == is_type && cn_image_str_is(dialect->image, entry->mnemonic, mnemonic))
      return &dialect->data[i];
  }
  return nullptr;
}

const CnDataDef *cn_dialect_find_type(CnDialect *dialect, CnStr mnemonic) {
  return find_data(dialect, mnemonic, true);
}

const CnDataDef *cn_dialect_find_attr(CnDialect *dialect, CnStr mnemonic) {
  return find_data(dialect, mnemonic, false);
}

CnDialect *cn_data_def_dialect(const CnDataDef *def) {
  return def->dialect;
}

CnStr cn_data_def_mnemonic(const CnDataDef *def) {
  return cn_image_str(def->dialect->image, def->entry->mnemonic);
}

static bool parameter_holds(CnDialect *dialect, const CnImageParameter *parameter, CnAttr *value) {
  if (!value || !parameter->constraint)
    return true;
  if (parameter->kind == CN_PARAMETER_TYPE && !parameter->is_list)
    return cn_type_satisfies(dialect, parameter->constraint, cn_type_attr_value(value));
  return cn_attr_satisfies(dialect, parameter->constraint, value);
}

static bool check_predicates(const CnDataDef *def, CnLoc loc, CnAttrs parameters) {
  CnDialect *dialect = def->dialect;
  const uint32_t *predicates = CN_IMAGE_ITEMS(uint32_t, dialect->image, def->entry->predicates);
  for (uint32_t i = 0; i < def->entry->predicates.size; i++)
    if (!(def->entry->is_type
              ? cn_type_satisfies(dialect, predicates[i], cn_dialect_type(def, parameters))
              : cn_attr_satisfies(dialect, predicates[i], cn_dialect_attr(def, parameters))))
      return cn_error(dialect->context, loc, "the parameters break the rule that %s",
                      cn_constraint_summary(dialect->image, predicates[i]));
  return true;
}

/* Zero stands for none, even where it has no name. */
static bool is_case(const CnImage *image, const CnImageParameter *parameter, const CnAttr *value) {
  if (parameter->kind != CN_PARAMETER_ENUM || parameter->is_list || !cn_stored_enum(value))
    return true;
  CN_LOCAL_BUFFER(name);
  cn_image_enum_print(image,
                      &CN_IMAGE_ITEMS(CnImageEnum, image, image->enums)[parameter->enumeration],
                      cn_stored_enum(value), &name);
  return name.size;
}

bool cn_data_parameters_fit(const CnDataDef *def, CnAttrs parameters, CnBuffer *fault) {
  const CnImage *image = def->dialect->image;
  assert(parameters.size == def->entry->parameters.size);
  for (size_t i = 0; i < parameters.size; i++) {
    const CnImageParameter *parameter = &parameters_of(def)[i];
    bool holds = parameter_holds(def->dialect, parameter, parameters.data[i]);
    if (holds && is_case(image, parameter, parameters.data[i]))
      continue;
    cn_buffer_format(
        fault, "parameter '%s' must be %s, but is %s", cn_image_str(image, parameter->name).data,
        holds ? "a case of its enum" : cn_constraint_summary(image, parameter->constraint),
        cn_attr_text(parameters.data[i]));
    return false;
  }
  return true;
}

bool cn_data_verify(const CnDataDef *def, CnLoc loc, CnAttrs parameters) {
  CnDialect *dialect = def->dialect;
  CN_LOCAL_BUFFER(fault);
  if (!cn_data_parameters_fit(def, parameters, &fault))
    return cn_error(dialect->context, loc, "%s", cn_buffer_view(&fault).data);
  return check_predicates(def, loc, parameters) &&
         (!def->verify || def->verify(dialect->context, loc, parameters));
}
