/* Fuzzes the TableGen language, and the image, C and Markdown that are made from its records. */
#include "fuzz.h"

#include "ods/docs/reference.h"
#include "ods/load.h"

static void print_fields(const CnTdRecords *records) {
  CN_LOCAL_BUFFER(text);
  CnTdRecordSpan defs = cn_td_defs(records);
  CN_FOR_EACH_ITEM (def, defs)
    for (size_t i = 0; i < cn_td_field_count(*def); i++) {
      text.size = 0;
      cn_td_print(cn_td_field_at(*def, i).value, &text);
    }
}

static bool generate(CnOds *ods) {
  CN_CLEANUP(cn_image_writer_free) CnImageWriter writer = {};
  CN_LOCAL_BUFFER(page);
  CN_LOCAL_BUFFER(header);
  CN_LOCAL_BUFFER(source);
  const CnOdsDialect *dialect = ods->main_dialect;
  return (!dialect || cn_ods_compile(ods, dialect, &writer)) &&
         cn_ods_generate_docs(ods, dialect, &page) &&
         cn_ods_generate_c(ods, dialect ? &writer : nullptr, (CnOdsCOptions){"fuzz.h"}, &header,
                           &source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  CnStr text = cn_str_of((const char *)data, size);
  if (cn_fuzz_names_other_files(text))
    return -1;
  CN_LOCAL_ARENA(arena);
  CN_LOCAL_BUFFER(messages);
  const char *prelude = cn_ods_data_folder(&arena, "/proc/self/exe", "td");
  CnTdRecords *records =
      cn_td_load_text(cn_str("fuzz.td"), text, &(CnTdOptions){&prelude, 1}, &messages);
  if (!records)
    return 0;
  if (cn_td_file_count(records) == 1)
    print_fields(records);
  CnOds *ods = cn_ods_create(records, &messages);
  if (!ods->failed)
    generate(ods);
  cn_ods_destroy(ods);
  cn_td_free(records);
  return 0;
}
