/* The list of what a dialect lacks until its C is written. */
#include "ods/compile.h"

static void begin_line(const CnTdRecord *record, CnBuffer *out) {
  CnTdLocation at = cn_td_location(record, 0);
  cn_buffer_format(out, "%s:%u:%u: %s: ", at.path.data, at.line, at.column,
                   cn_td_name(record).data);
}

void cn_ods_describe_coverage(const CnImageWriter *writer, CnBuffer *out) {
  CN_FOR_EACH_ITEM (native, writer->natives) {
    begin_line(native->record ? native->record : writer->dialect->record, out);
    cn_buffer_format(out, "needs the C %s %s\n", native->is_table ? "table" : "function",
                     native->name.data);
  }
  CN_FOR_EACH_ITEM (omission, writer->omissions) {
    begin_line(omission->record, out);
    cn_buffer_format(out, "%s is left out%s%s\n", omission->what.data,
                     omission->function.size ? "; supply it in " : "", omission->function.data);
  }
}
