/* From the model of a `.td` file to dialect images and to C. */
#pragma once

#include "ods/writer.h"

/* Makes the image of `dialect` in `writer->bytes`, with the lists of the C that it refers to and of
 * what it leaves out. The bytes are the same whether or not any C will be bound. Returns false
 * after an error. Either way the caller frees the writer. */
CN_CHECKED bool cn_ods_compile(CnOds *ods, const CnOdsDialect *dialect, CnImageWriter *writer);

/* The same in two parts, for a file that is loaded without C: a dialect but for its rules, and all
 * the rules of a file that has a dialect, whichever ops they start from. */
CN_CHECKED bool cn_ods_compile_definitions(CnOds *ods, const CnOdsDialect *dialect,
                                           CnImageWriter *writer);
CN_CHECKED bool cn_ods_compile_rule_set(CnOds *ods, CnImageWriter *writer);

typedef struct CnOdsCOptions {
  const char *header_name; /* How the source includes the header. */
  /* The name of the table of passes, which is then written even if it is empty. By default it comes
   * from the header's name. */
  const char *pass_table;
} CnOdsCOptions;

/* Appends the header and the source for the compiled dialect in `writer`, which may be nullptr, and
 * for the file's enums, interfaces and passes. Returns false after an error. */
CN_CHECKED bool cn_ods_generate_c(CnOds *ods, CnImageWriter *writer, CnOdsCOptions options,
                                  CnBuffer *header, CnBuffer *source);
