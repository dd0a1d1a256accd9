/* Records as JSON, in the format of `llvm-tblgen --dump-json`. */
#pragma once

#include "tablegen/records.h"

/* Appends one JSON object that holds every def, and a line break. */
void cn_td_dump_json(const CnTdRecords *records, CnBuffer *out);
