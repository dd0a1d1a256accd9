/* Reads passes: their anchors, dependent dialects and options, out of the C++ that names them. */
#include "ods/read_pass.h"

#include "ods/read.h"

#include <ctype.h>

static bool contains(CnStr text, const char *part) {
  return cn_str_find(text, cn_str(part)) != SIZE_MAX;
}

static void read_anchor(CnOds *ods, CnOdsPass *pass) {
  CnStr base, anchor;
  if (!cn_ods_split_template(cn_td_string(pass->record, "baseClass"), &base, &anchor) ||
      !anchor.size)
    return;
  if (cn_str_is(base, "InterfacePass"))
    pass->anchor_interface = cn_ods_interface_named(ods, anchor);
  else
    pass->anchor = contains(anchor, ".") ? anchor : cn_ods_op_name(ods, anchor, nullptr);
  if (!pass->anchor_interface && !pass->anchor.size)
    cn_ods_error(ods, pass->record,
                 "the pass runs on the unknown '%.*s'; include the file that defines it, or write "
                 "an op's name in full, as \"func.func\"",
                 CN_STR_ARG(anchor));
}

/* "cf" for "::mlir::cf::ControlFlowDialect". A plain name stays as it is. */
static CnStr dialect_name(CnOds *ods, CnStr cpp_name) {
  CnStr last = cn_ods_unqualified(cpp_name);
  if (!cn_str_ends_with(last, "Dialect"))
    return cpp_name;
  CN_FOR_EACH_ITEM (dialect, ods->dialects)
    if (cn_str_equal(cn_ods_replace(ods, cn_td_name(dialect->record), "_", cn_str("")), last))
      return dialect->name;
  size_t before = cpp_name.size - last.size;
  CnStr name = cn_ods_unqualified(cn_str_slice(cpp_name, 0, before >= 2 ? before - 2 : 0));
  if (!name.size || cn_str_is(name, "mlir"))
    name = cn_str_slice(last, 0, last.size - strlen("Dialect"));
  char *lower = cn_arena_copy(&ods->arena, name.data, name.size);
  for (size_t i = 0; i < name.size; i++)
    lower[i] = (char)tolower((unsigned char)lower[i]);
  return cn_str_of(lower, name.size);
}

static void add_choice(CnOdsOption *option, CnBuffer *choices, CnStr symbol, CnStr text) {
  if (cn_str_equal(cn_ods_unqualified(option->default_value), cn_ods_unqualified(symbol)))
    option->default_value = text;
  cn_buffer_text(choices, choices->size ? "|" : "");
  cn_buffer_str(choices, text);
}

/* From the type itself, as "a|b"; from `clEnumValN(symbol, "text", ...)`; or from an EnumInfo. */
static CnStr read_choices(CnOds *ods, CnOdsOption *option, CnStr type, CnStr flags) {
  if (contains(type, "|"))
    return type;
  CN_LOCAL_BUFFER(choices);
  for (size_t at; (at = cn_str_find(flags, cn_str("clEnumValN"))) != SIZE_MAX;) {
    flags = cn_str_slice(flags, at, SIZE_MAX);
    cn_str_split(&flags, '(');
    CnStr symbol = cn_str_split(&flags, ',');
    cn_str_split(&flags, '"');
    add_choice(option, &choices, symbol, cn_str_split(&flags, '"'));
  }
  const CnOdsEnum *enumeration = cn_ods_enum(ods, cn_ods_find_class(ods, type, nullptr));
  if (enumeration && !choices.size)
    CN_FOR_EACH_ITEM (item, enumeration->cases)
      add_choice(option, &choices, item->symbol, item->text);
  return cn_str_copy(&ods->arena, cn_buffer_view(&choices));
}

static CnOdsOptionKind option_kind(const CnTdRecord *record, CnStr type) {
  CnOdsInteger integer;
  bool is_integer = cn_ods_integer_named(type, &integer);
  if (cn_td_is_a(record, "ListOption"))
    return is_integer ? CN_ODS_OPTION_INT_LIST : CN_ODS_OPTION_STRING_LIST;
  if (is_integer)
    return integer.is_unsigned ? CN_ODS_OPTION_UNSIGNED : CN_ODS_OPTION_INT;
  if (cn_str_is(type, "float") || cn_str_is(type, "double"))
    return CN_ODS_OPTION_DOUBLE;
  return cn_str_is(type, "bool") ? CN_ODS_OPTION_BOOL : CN_ODS_OPTION_STRING;
}

static CnOdsOption read_option(CnOds *ods, const CnTdRecord *record) {
  CnStr type = cn_td_string(record, "type");
  CnOdsOption option = {cn_td_string(record, "argument"), cn_td_string(record, "cppName"),
                        cn_td_string(record, "description"),
                        option_kind(record, cn_ods_unqualified(type)),
                        cn_str_trim(cn_td_string(record, "defaultValue"))};
  if (option.kind == CN_ODS_OPTION_STRING)
    option.choices = read_choices(ods, &option, type, cn_td_string(record, "additionalOptFlags"));
  if (option.choices.size)
    option.kind = CN_ODS_OPTION_ENUM;
  if (cn_str_ends_with(option.default_value, "\"") && cn_str_consume(&option.default_value, "\""))
    option.default_value.size -= option.default_value.size > 0;
  return option;
}

CnOdsPass cn_ods_read_pass(CnOds *ods, const CnTdRecord *record) {
  CnOdsPass pass = {record, cn_td_string(record, "argument")};
  CnStr prefix = cn_td_string(record, "cPrefix");
  pass.c_stem = cn_str_format(&ods->arena, "%s%s%s", prefix.data, prefix.size ? "_" : "",
                              cn_ods_snake_case(ods, pass.name).data);
  if (!cn_ods_is_identifier(pass.c_stem))
    cn_ods_error(ods, record,
                 "expected a pass name and cPrefix that make a C identifier, found '%s'",
                 pass.c_stem.data);
  read_anchor(ods, &pass);
  CnTdList dialects = cn_td_list(record, "dependentDialects");
  pass.dialects.data = CN_NEW_ARRAY(&ods->arena, CnStr, dialects.size);
  CN_FOR_EACH_ITEM (value, dialects)
    pass.dialects.data[pass.dialects.size++] = dialect_name(ods, cn_td_as_string(*value));
  CnOdsRecords options = cn_ods_records(ods, record, "options");
  pass.options.data = CN_NEW_ARRAY(&ods->arena, CnOdsOption, options.size);
  CN_FOR_EACH_ITEM (option, options)
    pass.options.data[pass.options.size++] = read_option(ods, *option);
  return pass;
}
