/* What a PassBase record means. */
#pragma once

#include "ods/model.h"

/* As CnOptionKind, which belongs to a later layer. */
typedef enum CnOdsOptionKind {
  CN_ODS_OPTION_BOOL,
  CN_ODS_OPTION_INT,
  CN_ODS_OPTION_UNSIGNED,
  CN_ODS_OPTION_DOUBLE,
  CN_ODS_OPTION_STRING,
  CN_ODS_OPTION_ENUM,
  CN_ODS_OPTION_INT_LIST,
  CN_ODS_OPTION_STRING_LIST,
} CnOdsOptionKind;

typedef struct CnOdsOption {
  CnStr name, member, summary;
  CnOdsOptionKind kind;
  CnStr default_value; /* As a pipeline spells it. */
  CnStr choices;       /* Of an enum, between bars. */
} CnOdsOption;

typedef struct CnOdsPass {
  const CnTdRecord *record;
  CnStr name, c_stem;
  CnStr anchor; /* An op's full name, or empty. */
  const CnOdsInterface *anchor_interface;
  CN_ODS_LIST(CnStr) dialects; /* The names of those that it depends on. */
  CN_ODS_LIST(CnOdsOption) options;
} CnOdsPass;

/* Reads a pass, and reports any mistake in it. */
CnOdsPass cn_ods_read_pass(CnOds *ods, const CnTdRecord *record);
