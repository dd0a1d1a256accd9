/* Lists and dags of records, as arrays. A field that is missing or unset reads as empty. */
#pragma once

#include "tablegen/records.h"

/* `size` elements in an arena. */
#define CN_ODS_LIST(Type)                                                                          \
  struct {                                                                                         \
    Type *data;                                                                                    \
    uint32_t size;                                                                                 \
  }

/* Makes `list` a copy of the vector `vec`. */
#define CN_ODS_KEEP(ods, list, vec)                                                                \
  ((list).size = (vec).size,                                                                       \
   (list).data = cn_arena_copy(&(ods)->arena, (vec).data, (vec).size * sizeof *(vec).data))

typedef struct CnOds CnOds;
typedef CN_ODS_LIST(const CnTdRecord *) CnOdsRecords;

/* One argument of a dag: a record, a string or neither. */
typedef struct CnOdsArgument {
  CnStr name;
  const CnTdRecord *record;
  CnStr text;
} CnOdsArgument;

typedef CN_ODS_LIST(CnOdsArgument) CnOdsArguments;

/* The records in a list, and the arguments of a dag. */
CnOdsRecords cn_ods_records(CnOds *ods, const CnTdRecord *record, const char *field);
CnOdsArguments cn_ods_arguments(CnOds *ods, const CnTdRecord *record, const char *field);

/* The records of a class, in the order of definition. */
CnOdsRecords cn_ods_records_of(CnOds *ods, const char *class_name);

/* Whether `record` is defined by the file itself, not by one that it includes. */
bool cn_ods_is_in_main_file(const CnOds *ods, const CnTdRecord *record);
