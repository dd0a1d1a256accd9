/* Generates the classes and option structs of passes. */
#include "ods/c/generator.h"
#include "ods/read_pass.h"

/* In the order of CnOdsOptionKind. */
static const struct {
  const char *constant, *type;
} option_kinds[] = {{"CN_OPTION_BOOL", "bool"},         {"CN_OPTION_INT", "int64_t"},
                    {"CN_OPTION_UNSIGNED", "uint64_t"}, {"CN_OPTION_DOUBLE", "double"},
                    {"CN_OPTION_STRING", "CnStr"},      {"CN_OPTION_ENUM", "int"},
                    {"CN_OPTION_INT_LIST", "CnI64s"},   {"CN_OPTION_STRING_LIST", "CnStrs"}};

/* Appends `before`, a string literal and a comma to the source. */
static void text_member(CnGenerator *generator, const char *before, CnStr text) {
  cn_buffer_text(generator->source, before);
  cn_c_literal(generator->source, cn_str_trim(text));
  cn_buffer_text(generator->source, ",");
}

static void constant(CnGenerator *generator, const char *stem, CnStr name) {
  const char *snake = CN_C_TEXT(generator, "%s_%s", stem, cn_c_snake(generator, name));
  CN_C_HEADER(generator, "  %s,\n", cn_c_claim(generator, cn_c_upper(generator, snake)));
}

static void choice_constants(CnGenerator *generator, const char *stem, const CnOdsOption *option) {
  stem = CN_C_TEXT(generator, "%s_%s", stem, cn_c_snake(generator, option->member));
  CN_C_HEADER(generator, "enum {\n");
  for (CnStr rest = option->choices; rest.size;)
    constant(generator, stem, cn_str_split(&rest, '|'));
  CN_C_HEADER(generator, "};\n");
}

static void option(CnGenerator *generator, const CnOdsOption *item, const char *type,
                   const char *member) {
  CN_C_HEADER(generator, "  %s %s;\n", option_kinds[item->kind].type, member);
  text_member(generator, "\n        {", item->name);
  text_member(generator, " ", item->summary);
  CN_C_SOURCE(generator, " %s, offsetof(%s, %s),", option_kinds[item->kind].constant, type, member);
  text_member(generator, " ", item->default_value);
  if (item->choices.size)
    text_member(generator, " ", item->choices);
  cn_buffer_text(generator->source, item->choices.size ? "}," : " nullptr},");
}

static void options(CnGenerator *generator, const CnOdsPass *pass) {
  const char *stem = pass->c_stem.data;
  const char *type = CN_C_NAME(generator, "%sOptions", cn_c_camel(generator, stem));
  CN_CLEANUP(cn_str_map_free) CnStrMap members = {};
  CN_FOR_EACH_ITEM (item, pass->options)
    if (item->choices.size)
      choice_constants(generator, stem, item);
  CN_C_HEADER(generator, "typedef struct %s {\n", type);
  CN_C_SOURCE(generator, "\n    .options = (const CnPassOption[]){");
  CN_FOR_EACH_ITEM (item, pass->options)
    option(generator, item, type, cn_c_local_name(generator, &members, item->member));
  CN_C_SOURCE(generator, "},\n    .option_count = %u,\n    .options_size = sizeof(%s),",
              pass->options.size, type);
  CN_C_HEADER(generator,
              "} %s;\nstatic inline const %s *%s(const CnPass *pass) { "
              "return (const %s *)cn_pass_options(pass); }\n",
              type, type, CN_C_NAME(generator, "%s_options", stem), type);
}

static void statistics(CnGenerator *generator, const CnOdsPass *pass) {
  CnOdsRecords records = cn_ods_records(generator->ods, pass->record, "statistics");
  if (!records.size)
    return;
  CN_C_HEADER(generator, "enum {\n");
  CN_C_SOURCE(generator, "\n    .statistics = (const CnPassStatistic[]){");
  CN_FOR_EACH_ITEM (record, records) {
    constant(generator, pass->c_stem.data, cn_td_string(*record, "cppName"));
    text_member(generator, "\n        {", cn_td_string(*record, "name"));
    text_member(generator, " ", cn_td_string(*record, "description"));
    CN_C_SOURCE(generator, "},");
  }
  CN_C_HEADER(generator, "};\n");
  CN_C_SOURCE(generator, "},\n    .statistic_count = %u,", records.size);
}

static void anchor_and_dialects(CnGenerator *generator, const CnOdsPass *pass) {
  const CnOdsInterface *interface = pass->anchor_interface;
  if (pass->anchor.size)
    text_member(generator, "\n    .anchor = ", pass->anchor);
  if (interface && interface->table == CN_ODS_HAND_WRITTEN && !interface->header.size) {
    CN_C_SOURCE(generator, "\n    .anchor_interface = &cn_%s_interface,", interface->stem.data);
  } else if (interface) {
    /* Only its name matters here. */
    text_member(generator, "\n    .anchor_interface = &(const CnInterface){", interface->cpp_name);
    CN_C_SOURCE(generator, " 0, \"\"},");
  }
  if (!pass->dialects.size)
    return;
  CN_C_SOURCE(generator, "\n    .dependent_dialects = (const char *const[]){");
  CN_FOR_EACH_ITEM (name, pass->dialects)
    text_member(generator, "", *name);
  CN_C_SOURCE(generator, " nullptr},");
}

static void hook(CnGenerator *generator, const CnOdsPass *pass, const char *member,
                 const char *type) {
  const char *name = CN_C_NAME(generator, "%s_%s", pass->c_stem.data, member);
  cn_buffer_format(&generator->hooks, "%s %s;\n", type, name);
  CN_C_SOURCE(generator, "\n    .%s = %s,", member, name);
}

/* Returns the name of the class. */
static const char *pass_class(CnGenerator *generator, const CnOdsPass *pass) {
  const char *name = CN_C_NAME(generator, "%s_pass", pass->c_stem.data);
  CnStr summary = cn_td_string(pass->record, "summary");
  cn_c_heading(generator, pass->name, summary);
  CN_C_HEADER(generator, "extern const CnPassClass %s;\n", name);
  CN_C_SOURCE(generator, "\nconst CnPassClass %s = {", name);
  text_member(generator, "\n    .name = ", pass->name);
  text_member(generator, "\n    .summary = ", summary);
  text_member(generator, "\n    .title = ", cn_td_name(pass->record));
  anchor_and_dialects(generator, pass);
  if (pass->options.size)
    options(generator, pass);
  statistics(generator, pass);
  if (cn_td_bit(pass->record, "hasPrepare"))
    hook(generator, pass, "prepare", "CnPrepareHook");
  if (cn_td_bit(pass->record, "isPipeline"))
    hook(generator, pass, "expand", "CnExpandHook");
  else
    hook(generator, pass, "run", "CnPassHook");
  CN_C_SOURCE(generator, "\n};\n");
  return name;
}

void cn_c_passes(CnGenerator *generator, const char *table) {
  CN_LOCAL_BUFFER(classes);
  CN_FOR_EACH_ITEM (record, generator->ods->passes) {
    CnOdsPass pass = cn_ods_read_pass(generator->ods, *record);
    cn_buffer_format(&classes, "    &%s,\n", pass_class(generator, &pass));
  }
  table = cn_c_claim(generator, table);
  CN_C_HEADER(generator, "\n/* For cn_register_passes. */\nextern const CnPassClass *const %s[];\n",
              table);
  CN_C_SOURCE(generator, "\nconst CnPassClass *const %s[] = {\n%s    nullptr,\n};\n", table,
              cn_buffer_view(&classes).data);
}
