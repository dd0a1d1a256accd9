/* The frame of the generated header and source: includes, the image, classes and natives. */
#include "ods/c/generator.h"

static const char banner[] = "/* Written by cairn-tblgen. Edit the .td file instead. */\n";

/* The headers of the hand-written method tables that the dialect fills in. */
static void interface_includes(CnGenerator *generator) {
  CN_FOR_EACH_ITEM (record, generator->ods->interfaces) {
    const CnOdsInterface *interface = cn_ods_interface(generator->ods, *record);
    if (interface->header.size && cn_map_find(&generator->writer->interfaces, interface) &&
        !cn_str_map_entry(&generator->names, interface->header)->number++)
      CN_C_HEADER(generator, "#include \"%.*s\"\n", CN_STR_ARG(interface->header));
  }
}

/* `kind` is "Op" or "Data". */
static void classes(CnGenerator *generator, const char *kind, uint32_t count) {
  const char *prefix = generator->dialect->prefix.data;
  if (!count)
    return;
  const char *name =
      CN_C_NAME(generator, "%s_%s_classes", prefix, cn_c_snake(generator, cn_str(kind)));
  CN_C_HEADER(generator, "extern const Cn%sClass %s[];\n", kind, name);
  CN_C_SOURCE(generator, "\nconst Cn%sClass %s[] = {\n", kind, name);
  for (uint32_t i = 0; i < count; i++)
    CN_C_SOURCE(generator, "    {&%s_dialect, %u},\n", prefix, i);
  CN_C_SOURCE(generator, "};\n");
}

/* Setters and builders make the enum attributes of other dialects. */
static void foreign_classes(CnGenerator *generator) {
  CN_LOCAL_MAP(declared);
  cn_map_add(&declared, generator->dialect);
  CN_FOR_EACH_ITEM (record, generator->dialect->ops)
    CN_FOR_EACH_ITEM (slot, cn_ods_op(generator->ods, *record)->slots)
      if (slot->data && slot->enumeration && cn_map_add(&declared, slot->data->dialect))
        CN_C_HEADER(generator, "extern const CnDataClass %s_data_classes[];\n",
                    slot->data->dialect->prefix.data);
}

static void natives(CnGenerator *generator) {
  CN_FOR_EACH_ITEM (native, generator->writer->natives)
    if (native->thunk.size)
      CN_C_SOURCE(generator, "\n%.*s\n", CN_STR_ARG(cn_str_trim(native->thunk)));
  CN_C_SOURCE(generator, "\nstatic const CnNative cn_natives[] = {\n");
  CN_FOR_EACH_ITEM (native, generator->writer->natives) {
    CnStr name = native->thunk_name.size ? native->thunk_name : native->name;
    CN_C_SOURCE(generator, "    {%s%.*s},\n",
                native->is_table ? ".table = &" : ".function = (void (*)(void))", CN_STR_ARG(name));
  }
  CN_C_SOURCE(generator, "    {},\n};\n");
}

static void dialect_class(CnGenerator *generator) {
  const CnOdsDialect *dialect = generator->dialect;
  const char *name = CN_C_NAME(generator, "%s_dialect", dialect->prefix.data);
  cn_c_heading(generator, dialect->name, cn_td_string(dialect->record, "summary"));
  CN_C_HEADER(generator, "extern const CnDialectClass %s;\n", name);
  CN_C_SOURCE(generator, "\nstatic const alignas(8) char cn_image_bytes[] =\n    ");
  cn_c_literal(generator->source, cn_buffer_view(&generator->writer->bytes));
  CN_C_SOURCE(generator, ";\n");
  natives(generator);
  CN_C_SOURCE(generator, "\nconst CnDialectClass %s = {", name);
  cn_c_literal(generator->source, dialect->name);
  CN_C_SOURCE(generator, ", cn_image_bytes, cn_natives};\n");
  classes(generator, "Op", dialect->ops.size);
  classes(generator, "Data", dialect->data.size);
  foreign_classes(generator);
}

/* The author's names are fixed, so they are taken before all others. */
static void declare_natives(CnGenerator *generator) {
  CN_FOR_EACH_ITEM (native, generator->writer->natives) {
    cn_str_map_entry(&generator->names, native->name)->number = 1;
    cn_str_map_entry(&generator->names, native->thunk_name)->number = 1;
    CnStr declaration = cn_str_trim(native->declaration);
    if (declaration.size && !cn_str_map_entry(&generator->names, declaration)->number++)
      cn_buffer_format(&generator->hooks, "%.*s\n", CN_STR_ARG(declaration));
  }
}

/* Hooks stand outside CN_BEGIN_DECLS, so that a library need not export them. */
static void hooks(CnGenerator *generator) {
  if (generator->hooks.size)
    CN_C_HEADER(generator,
                "\n/* What the author of the .td file defines. */\n"
                "#ifdef __cplusplus\nextern \"C\" {\n#endif\n%s#ifdef __cplusplus\n}\n#endif\n",
                cn_buffer_view(&generator->hooks).data);
}

/* "toy_passes" for a header called "a/Toy.td.h" or "ToyPasses.h". */
static const char *default_pass_table(CnGenerator *generator, CnStr path) {
  while (cn_str_find(path, cn_str("/")) != SIZE_MAX)
    cn_str_split(&path, '/');
  const char *stem = cn_c_snake(generator, cn_str_split(&path, '.'));
  if (!cn_ods_is_identifier(cn_str(stem)))
    return "passes";
  return cn_str_ends_with(cn_str(stem), "passes") ? stem : CN_C_TEXT(generator, "%s_passes", stem);
}

static void body(CnGenerator *generator, const char *pass_table) {
  if (generator->dialect) {
    declare_natives(generator);
    dialect_class(generator);
  }
  if (pass_table)
    cn_c_passes(generator, pass_table);
  cn_c_enums(generator);
  cn_c_interfaces(generator);
  if (generator->dialect) {
    cn_c_data(generator);
    cn_c_ops(generator);
  }
}

bool cn_ods_generate_c(CnOds *ods, CnImageWriter *writer, CnOdsCOptions options, CnBuffer *header,
                       CnBuffer *source) {
  CnGenerator generator = {ods, writer, writer ? writer->dialect : nullptr, header, source};
  if (!options.pass_table && ods->passes.size)
    options.pass_table = default_pass_table(&generator, cn_str(options.header_name));
  CN_C_HEADER(&generator,
              "%s#pragma once\n\n#include <cairn/generated.h>\n#include <cairn/ir.h>\n"
              "#include <cairn/pattern.h>\n%s",
              banner, options.pass_table ? "#include <cairn/pass.h>\n" : "");
  if (writer) {
    CN_C_HEADER(&generator, "#include <cairn/syntax.h>\n");
    interface_includes(&generator);
  }
  CN_C_HEADER(&generator, "\nCN_BEGIN_DECLS\n");
  CN_C_SOURCE(&generator, "%s#include \"%s\"\n\n#include <cairn/word.h>\n", banner,
              options.header_name);
  body(&generator, options.pass_table);
  CN_C_HEADER(&generator, "\nCN_END_DECLS\n");
  hooks(&generator);
  cn_buffer_free(&generator.hooks);
  cn_str_map_free(&generator.names);
  return !ods->failed;
}
