/* What a compiled image lacks until its C is written. */
#pragma once

#include "ods/writer.h"

typedef struct CnOdsCoverage {
  unsigned ops;
  unsigned generic_ops;       /* Their custom syntax needs C. */
  unsigned unconstrained_ops; /* A declared constraint or trait cannot be evaluated. */
  unsigned unchecked_ops;     /* Those, and the ones that ask for a verifier. */
  unsigned data, text_data;
  unsigned rules, disabled_rules;
  unsigned natives, omissions;
} CnOdsCoverage;

/* Adds the counts for a compiled image to `coverage`. */
void cn_ods_measure_coverage(const CnImageWriter *writer, CnOdsCoverage *coverage);

/* Appends a located line for each native of a compiled image, and for each omission. */
void cn_ods_list_gaps(const CnImageWriter *writer, CnBuffer *out);

/* Appends the start of such a line: the place and the name of `record`. */
void cn_ods_begin_gap(const CnTdRecord *record, CnBuffer *out);

/* Appends the shares that work without C, a line each. */
void cn_ods_describe_coverage(const CnOdsCoverage *coverage, CnBuffer *out);

/* Whether the format at this offset of `image` calls C. */
bool cn_format_calls_c(const CnImage *image, CnImageFormat format);
