/* Decides how each attribute, property, parameter and type of a format is written. */
#include "ods/expr.h"
#include "ods/format/compiler.h"
#include "ods/read.h"

static uint16_t add(CnFormatCompiler *c, CnSpelling spelling) {
  cn_vec_push(&c->spellings, spelling);
  return (uint16_t)(c->spellings.size - 1);
}

static CnSpelling unsupported(CnFormatCompiler *c, CnStr name) {
  cn_format_omit(c, "the spelling", name);
  return (CnSpelling){CN_SPELL_ATTR};
}

static void refer_to(CnFormatCompiler *c, CnSpelling *spelling, const CnOdsData *data) {
  spelling->dialect = cn_image_add_str(c->writer, data->dialect->name);
  spelling->mnemonic = cn_image_add_str(c->writer, data->mnemonic);
}

/* Of a type or an attribute of `data`, which may be nullptr. */
static CnSpelling stripped(CnFormatCompiler *c, const CnOdsData *data, bool is_type) {
  if (c->qualified || !data || data->is_type != is_type || !data->mnemonic.size ||
      !(cn_td_string(data->record, "assemblyFormat").size ||
        cn_td_bit(data->record, "hasCustomAssemblyFormat")))
    return (CnSpelling){is_type ? CN_SPELL_TYPE : CN_SPELL_ATTR};
  CnSpelling spelling = {is_type ? CN_SPELL_STRIPPED_TYPE : CN_SPELL_STRIPPED_ATTR};
  refer_to(c, &spelling, data);
  return spelling;
}

/* The definition of the C++ class that `field` of `record` names, or nullptr. */
static const CnOdsData *data_named(CnFormatCompiler *c, const CnTdRecord *record,
                                   const char *field) {
  CnOds *ods = c->writer->ods;
  CnStr name = cn_td_string(record, field);
  /* `::mlir::IntegerType` is builtin, whatever the dialects call their own. */
  if (!name.size || (cn_str_starts_with(name, "::mlir::") &&
                     name.size == strlen("::mlir::") + cn_ods_unqualified(name).size))
    return cn_ods_data(ods, record);
  return cn_ods_data(ods, cn_ods_find_class(ods, name, c->writer->dialect));
}

uint16_t cn_format_type_spelling(CnFormatCompiler *c, const CnTdRecord *constraint) {
  return add(c, stripped(c, data_named(c, constraint, "cppType"), true));
}

/* Attributes */

static CnSpelling dense_array(CnStr storage) {
  static const struct {
    const char *storage;
    uint8_t width, flags;
  } arrays[] = {{"DenseBoolArrayAttr", 1},
                {"DenseI8ArrayAttr", 8},
                {"DenseI16ArrayAttr", 16},
                {"DenseI32ArrayAttr", 32},
                {"DenseI64ArrayAttr", 64},
                {"DenseF32ArrayAttr", 32, CN_SPELL_OF_FLOATS},
                {"DenseF64ArrayAttr", 64, CN_SPELL_OF_FLOATS}};
  for (size_t i = 0; i < CN_COUNT_OF(arrays); i++)
    if (cn_str_is(storage, arrays[i].storage))
      return (CnSpelling){CN_SPELL_DENSE_ARRAY, arrays[i].flags, .stored_width = arrays[i].width};
  return (CnSpelling){CN_SPELL_ATTR};
}

static CnSpellingStart start_of(CnStr storage) {
  if (cn_str_is(storage, "StringAttr"))
    return CN_START_STRING;
  if (cn_str_ends_with(storage, "SymbolRefAttr"))
    return CN_START_SYMBOL;
  if (cn_str_is(storage, "ArrayAttr"))
    return CN_START_ARRAY;
  return cn_str_is(storage, "DictionaryAttr") ? CN_START_DICTIONARY : CN_START_ANY;
}

/* Of an attribute of the C++ class `storage`, which `data` defines unless that is nullptr. */
static CnSpelling by_class(CnFormatCompiler *c, CnStr storage, const CnOdsData *data) {
  CnSpelling spelling = data || c->qualified ? stripped(c, data, false) : dense_array(storage);
  spelling.start = (uint8_t)start_of(storage);
  return spelling;
}

static CnSpelling enum_spelling(CnFormatCompiler *c, const CnOdsEnum *enumeration, unsigned width) {
  CnSpelling spelling = {CN_SPELL_ENUM, .stored_width = (uint8_t)width};
  spelling.enumeration = cn_image_add_enum(c->writer, enumeration);
  if (enumeration->separator.size && !cn_td_bit(enumeration->record, "printBitEnumQuoted"))
    spelling.flags = CN_SPELL_JOINED;
  return spelling;
}

static CnSpelling attribute_spelling(CnFormatCompiler *c, const CnOdsSlot *slot) {
  if (slot->enumeration && !slot->data) {
    CnSpelling spelling = enum_spelling(c, slot->enumeration, slot->enumeration->width);
    spelling.flags = slot->enumeration->separator.size ? CN_SPELL_QUOTE_GROUPS : 0;
    return spelling;
  }
  if (cn_str_is(cn_td_name(slot->base), "SymbolNameAttr"))
    return (CnSpelling){CN_SPELL_SYMBOL_NAME};
  CnOdsTypeRule rule = {};
  rule.transform = cn_td_string(cn_td_def(slot->constraint, "valueType"), "builderCall");
  if (!rule.transform.size)
    return by_class(c, slot->storage,
                    slot->data ? slot->data : data_named(c, slot->base, "storageType"));
  CnSpelling spelling = {CN_SPELL_UNTYPED_ATTR, .start = (uint8_t)start_of(slot->storage)};
  spelling.type = cn_compile_type_rule(c->writer, c->op, &rule);
  return spelling.type ? spelling : unsupported(c, slot->name);
}

/* Properties */

static CnSpelling property_spelling(CnFormatCompiler *c, const CnOdsSlot *slot);

/* Whether an OptionalProp has no `some<...>`. Upstream's prelude shows that only in its C++. */
static bool is_written_bare(const CnTdRecord *optional, const CnTdRecord *element) {
  CnStr printer = cn_td_string(optional, "printer");
  if (printer.size)
    return cn_str_find(printer, cn_str("some<")) == SIZE_MAX;
  return cn_td_bit(optional, "mayDelegateParsing") && !cn_td_string(element, "defaultValue").size;
}

static CnSpelling container_spelling(CnFormatCompiler *c, const CnOdsSlot *slot) {
  CnSpelling spelling = {CN_SPELL_LIST, CN_SPELL_BRACKETED,
                         .stored_width = dense_array(slot->storage).stored_width};
  if (spelling.stored_width)
    return spelling;
  const CnTdRecord *record = cn_td_def(slot->base, "elementProperty");
  if (!record && !(record = cn_td_def(slot->base, "baseProperty")))
    return unsupported(c, slot->name);
  CnOdsSlot element = cn_ods_read_slot(c->writer->ods, slot->name, record);
  spelling.element = add(c, property_spelling(c, &element));
  if (!cn_td_is_a(slot->base, "OptionalProp"))
    return spelling;
  spelling.kind = CN_SPELL_OPTIONAL;
  if (is_written_bare(slot->base, record))
    spelling.flags = 0;
  return spelling;
}

static CnSpelling enum_property_spelling(CnFormatCompiler *c, const CnOdsSlot *slot) {
  CnSpelling spelling =
      enum_spelling(c, slot->enumeration, slot->data ? 64 : slot->enumeration->width);
  spelling.keyword = cn_image_add_str(c->writer, cn_td_string(slot->base, "mnemonic"));
  if (slot->data)
    refer_to(c, &spelling, slot->data);
  return spelling;
}

static CnSpelling property_spelling(CnFormatCompiler *c, const CnOdsSlot *slot) {
  uint8_t width = (uint8_t)slot->integer.width;
  if (slot->enumeration)
    return enum_property_spelling(c, slot);
  if (cn_str_is(slot->storage, "UnitAttr"))
    return (CnSpelling){CN_SPELL_UNIT};
  if (cn_str_is(slot->storage, "BoolAttr"))
    return (CnSpelling){CN_SPELL_BOOL};
  if (cn_str_is(slot->storage, "StringAttr"))
    return (CnSpelling){CN_SPELL_STRING};
  if (!width)
    return container_spelling(c, slot);
  bool is_unsigned = cn_str_starts_with(cn_td_string(slot->base, "storageType"), "u");
  return (CnSpelling){CN_SPELL_INT, is_unsigned ? CN_SPELL_UNSIGNED : 0, .width = width,
                      .stored_width = width};
}

uint16_t cn_format_slot_spelling(CnFormatCompiler *c, const CnOdsSlot *slot) {
  bool is_property = slot->flags & CN_SLOT_PROPERTY;
  return add(c, is_property ? property_spelling(c, slot) : attribute_spelling(c, slot));
}

/* Parameters */

static CnSpelling enum_parameter_spelling(CnFormatCompiler *c, const CnOdsParameter *parameter) {
  CnSpelling spelling = enum_spelling(c, parameter->enumeration, 64);
  if (parameter->enumeration->separator.size && cn_td_string(parameter->record, "printer").size)
    spelling.flags = CN_SPELL_JOINED;
  return spelling;
}

/* Of the parameter or, for a list, of one element. */
static CnSpelling element_spelling(CnFormatCompiler *c, const CnOdsParameter *parameter) {
  switch (parameter->kind) {
  case CN_PARAMETER_ATTR:
    return by_class(c, parameter->cpp_type, parameter->data);
  case CN_PARAMETER_TYPE:
    return stripped(c, parameter->data, true);
  case CN_PARAMETER_BOOL:
    return (CnSpelling){CN_SPELL_BOOL};
  case CN_PARAMETER_INT:
    return (CnSpelling){CN_SPELL_INT,
                        parameter->is_unsigned ? CN_SPELL_UNSIGNED | CN_SPELL_STORED_UI : 0,
                        .width = (uint8_t)parameter->width, .stored_width = 64};
  case CN_PARAMETER_ENUM:
    return enum_parameter_spelling(c, parameter);
  case CN_PARAMETER_APINT:
    return (CnSpelling){CN_SPELL_APINT};
  case CN_PARAMETER_FLOAT:
    return (CnSpelling){CN_SPELL_FLOAT};
  case CN_PARAMETER_STRING:
    return (CnSpelling){CN_SPELL_STRING};
  default:
    return cn_str_is(parameter->cpp_type, "AffineMap") ? (CnSpelling){CN_SPELL_AFFINE_MAP}
                                                       : unsupported(c, parameter->name);
  }
}

/* The preludes give C++ for strings and enums, whose effect is known. */
static bool has_own_syntax(const CnOdsParameter *parameter) {
  bool parses = cn_td_string(parameter->record, "parser").size;
  bool prints = cn_td_string(parameter->record, "printer").size;
  return parameter->kind != CN_PARAMETER_ENUM &&
         (parses || (prints && parameter->kind != CN_PARAMETER_STRING));
}

uint16_t cn_format_parameter_spelling(CnFormatCompiler *c, const CnOdsParameter *parameter) {
  if (has_own_syntax(parameter))
    return add(c, unsupported(c, parameter->name));
  uint16_t element = add(c, element_spelling(c, parameter));
  if (!parameter->is_list)
    return element;
  uint8_t width = parameter->kind == CN_PARAMETER_INT ? 64 : 0;
  return add(c, (CnSpelling){CN_SPELL_LIST, .stored_width = width, .element = element});
}
