/* Tells what loading leaves out. */
#include "load/report.h"

void cn_load_report_image(CnLoadReport *report, const CnImageWriter *writer) {
  cn_ods_measure_coverage(writer, &report->coverage);
  if (report->strict)
    cn_ods_list_gaps(writer, report->messages);
}

static bool has_data(const CnImage *image, const CnTdRecord *record) {
  const CnImageData *entries = CN_IMAGE_ITEMS(CnImageData, image, image->data);
  CnStr mnemonic = cn_td_string(record, "mnemonic");
  for (uint32_t i = 0; i < image->data.size; i++)
    if (entries[i].is_type == cn_td_is_a(record, "TypeDef") &&
        cn_str_equal(cn_image_str(image, entries[i].mnemonic), mnemonic))
      return true;
  return !mnemonic.size;
}

static bool has_op(const CnImage *image, const CnTdRecord *record) {
  CN_LOCAL_BUFFER(name);
  cn_buffer_format(&name, "%s.%s", cn_image_str(image, image->name).data,
                   cn_td_string(record, "opName").data);
  return cn_image_find_op(image, cn_buffer_view(&name)) != nullptr;
}

static void add_missing(CnLoadReport *report, const CnOdsDialect *dialect,
                        const CnTdRecord *record) {
  report->missing++;
  if (!report->strict)
    return;
  cn_ods_begin_gap(record, report->messages);
  cn_buffer_format(report->messages, "left out, because '%s' is already defined without it\n",
                   dialect->name.data);
}

void cn_load_report_missing(CnLoadReport *report, const CnOdsDialect *dialect,
                            const CnImage *used) {
  CN_FOR_EACH_ITEM (record, dialect->ops)
    if (!has_op(used, *record))
      add_missing(report, dialect, *record);
  CN_FOR_EACH_ITEM (record, dialect->data)
    if (!has_data(used, *record))
      add_missing(report, dialect, *record);
}

void cn_load_report_unfit_rule(CnLoadReport *report, CnStr rule, CnStr op) {
  report->coverage.disabled_rules++;
  if (report->strict)
    cn_buffer_format(report->messages, "%s: the rule is off, because the '%s' in use is another\n",
                     rule.data, op.data);
}

static void add_count(CnBuffer *out, unsigned count, const char *one, const char *many) {
  if (count)
    cn_buffer_format(out, "%s%u %s", out->size ? ", " : "", count, count == 1 ? one : many);
}

static void summarise(const CnLoadReport *report, CnBuffer *out) {
  const CnOdsCoverage *coverage = &report->coverage;
  add_count(out, coverage->generic_ops, "op has only generic syntax",
            "ops have only generic syntax");
  add_count(out, coverage->unchecked_ops, "op is not fully checked", "ops are not fully checked");
  add_count(out, coverage->text_data, "type or attribute is kept as text",
            "types or attributes are kept as text");
  add_count(out, coverage->disabled_rules, "rule is off", "rules are off");
  add_count(out, coverage->natives, "C function or table is missing",
            "C functions or tables are missing");
  if (!out->size)
    add_count(out, coverage->omissions, "piece of C++ is left out", "pieces of C++ are left out");
  add_count(out, report->missing, "addition to an existing dialect is ignored",
            "additions to existing dialects are ignored");
}

bool cn_load_report_finish(CnLoadReport *report, const CnLoadOptions *options) {
  CN_LOCAL_BUFFER(summary);
  summarise(report, &summary);
  if (!summary.size)
    return true;
  for (size_t i = 0; i < options->path_count; i++)
    cn_buffer_format(report->messages, "%s%s", i ? ", " : "", options->paths[i]);
  cn_buffer_format(report->messages,
                   report->strict ? ": error: cannot be loaded in full: %s\n"
                                  : ": warning: %s; --strict-dialects lists them\n",
                   cn_buffer_view(&summary).data);
  return !report->strict;
}
