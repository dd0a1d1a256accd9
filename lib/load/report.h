/* What loading leaves out: one line in all, or each item if that is an error. */
#pragma once

#include "ods/coverage.h"

#include <cairn/load.h>

typedef struct CnLoadReport {
  CnBuffer *messages;
  bool strict;
  CnOdsCoverage coverage;
  unsigned missing; /* Definitions that the dialect in use lacks. */
} CnLoadReport;

/* Takes note of what a compiled image lacks without its C. */
void cn_load_report_image(CnLoadReport *report, const CnImageWriter *writer);

/* Takes note of the ops, types and attributes of `dialect` that are not in `used`, the image that
 * goes by its name. */
void cn_load_report_missing(CnLoadReport *report, const CnOdsDialect *dialect, const CnImage *used);

/* Takes note of a rule that is off because its file declares `op` otherwise than the one in use. */
void cn_load_report_unfit_rule(CnLoadReport *report, CnStr rule, CnStr op);

/* Writes the summary, if anything is left out. Returns whether loading may go on. */
CN_CHECKED bool cn_load_report_finish(CnLoadReport *report, const CnLoadOptions *options);
