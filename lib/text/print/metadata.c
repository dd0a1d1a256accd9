/* The resources at the end of a file. */
#include "text/print/state.h"

/* Entries lie in groups, and groups in sections. Each opens with its first entry. */
enum { FILE_LEVEL, SECTION_LEVEL, GROUP_LEVEL, ENTRY_LEVEL };

typedef struct Writer {
  CnPrinter *printer;
  unsigned open; /* How many levels are. */
  CnStr section, group;
} Writer;

static void close_down_to(Writer *writer, unsigned level) {
  for (; writer->open > level; writer->open--) {
    cn_print_indent(writer->printer, -1);
    cn_printf(writer->printer, writer->open - 1 == FILE_LEVEL ? "\n#-}\n" : "\n}");
  }
}

static void open_level(Writer *writer, const char *format, CnStr name) {
  cn_printf(writer->printer, format, name);
  cn_print_indent(writer->printer, 1);
  cn_print_newline(writer->printer);
  writer->open++;
}

/* Writes all that comes before the value. */
static void start_entry(Writer *writer, CnStr section, CnStr group, CnStr key) {
  CnPrinter *printer = writer->printer;
  if (!cn_str_equal(section, writer->section))
    close_down_to(writer, SECTION_LEVEL);
  else if (!cn_str_equal(group, writer->group))
    close_down_to(writer, GROUP_LEVEL);
  if (writer->open == FILE_LEVEL)
    open_level(writer, "\n%S", cn_str("{-#"));
  else
    cn_printf(printer, ",\n");
  if (writer->open == SECTION_LEVEL)
    open_level(writer, "%S: {", section);
  if (writer->open == GROUP_LEVEL) {
    cn_print_keyword_or_string(printer, group);
    open_level(writer, "%S", cn_str(": {"));
  }
  cn_print_keyword_or_string(printer, key);
  cn_print_text(printer, ": ");
  writer->section = section;
  writer->group = group;
}

static bool is_elided(const Writer *writer, size_t text_size) {
  const CnPrintOptions *options = &writer->printer->options;
  return options->elide_resources && text_size > options->resource_limit;
}

/* The text of a blob starts with its alignment, in four bytes. */
static void write_blob(Writer *writer, const CnResource *resource) {
  CnBlob blob = cn_resource_blob(resource);
  char alignment[sizeof blob.alignment];
  if (!blob.data || is_elided(writer, strlen("\"0x\"") + 2 * (sizeof alignment + blob.size)))
    return;
  cn_int_to_bytes(cn_int_small(32, blob.alignment), alignment, sizeof alignment);
  start_entry(writer, cn_str("dialect_resources"), cn_str("builtin"), cn_resource_name(resource));
  cn_print_text(writer->printer, "\"0x");
  cn_print_hex(writer->printer, cn_str_of(alignment, sizeof alignment));
  cn_print_hex(writer->printer, cn_str_of(blob.data, blob.size));
  cn_print_char(writer->printer, '"');
}

static void write_external(Writer *writer, const CnExternalResource *resource) {
  CN_LOCAL_BUFFER(value);
  cn_attr_to_buffer(resource->value, &value);
  if (is_elided(writer, value.size))
    return;
  start_entry(writer, cn_str("external_resources"), cn_string_attr_value(resource->group),
              cn_string_attr_value(resource->key));
  cn_print_str(writer->printer, cn_buffer_view(&value));
}

void cn_print_metadata(CnPrinter *printer) {
  Writer writer = {printer};
  CN_FOR_EACH_ITEM (resource, printer->resources)
    write_blob(&writer, *resource);
  for (size_t i = 0; cn_external_resource(printer->context, i); i++)
    write_external(&writer, cn_external_resource(printer->context, i));
  close_down_to(&writer, FILE_LEVEL);
}
