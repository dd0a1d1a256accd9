/* Lists and dags of records, as arrays. */
#include "ods/model.h"

CnOdsRecords cn_ods_records(CnOds *ods, const CnTdRecord *record, const char *field) {
  CnTdList list = cn_td_list(record, field);
  CnOdsRecords records = {CN_NEW_ARRAY(&ods->arena, const CnTdRecord *, list.size)};
  CN_FOR_EACH_ITEM (value, list)
    if (cn_td_as_def(*value))
      records.data[records.size++] = cn_td_as_def(*value);
  return records;
}

CnOdsArguments cn_ods_arguments(CnOds *ods, const CnTdRecord *record, const char *field) {
  CnTdDag dag = cn_td_dag(record, field);
  CnOdsArguments arguments = {CN_NEW_ARRAY(&ods->arena, CnOdsArgument, dag.size),
                              (uint32_t)dag.size};
  for (size_t i = 0; i < dag.size; i++)
    arguments.data[i] = (CnOdsArgument){cn_td_as_string(dag.names[i]), cn_td_as_def(dag.args[i]),
                                        cn_td_as_string(dag.args[i])};
  return arguments;
}

CnOdsRecords cn_ods_records_of(CnOds *ods, const char *class_name) {
  CN_LOCAL_VEC(CnTdRecordVec, found);
  cn_td_derived_defs(ods->records, class_name, &found);
  CnOdsRecords records;
  CN_ODS_KEEP(ods, records, found);
  return records;
}

bool cn_ods_is_in_main_file(const CnOds *ods, const CnTdRecord *record) {
  size_t count = cn_td_location_count(record);
  CnStr path = count > 1 ? cn_td_location(record, count - 1).path : cn_td_path(record);
  return cn_str_equal(path, cn_td_file_path(ods->records, 0));
}

bool cn_ods_error(CnOds *ods, const CnTdRecord *record, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  cn_td_vreport(ods->messages, CN_TD_ERROR, record, format, arguments);
  va_end(arguments);
  ods->failed = true;
  return false;
}
