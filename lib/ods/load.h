/* From a `.td` file to its records and its images, in one call each. */
#pragma once

#include "ods/compile.h"

/* Like cn_td_load, with hints for the names that MLIR once had. `options` must list the prelude's
 * folder, usually last. */
CN_CHECKED CnTdRecords *cn_ods_load_records(const char *path, CnTdOptions options,
                                            CnBuffer *messages);

/* The folder of Cairn's prelude for the program or library at `binary`, in `arena`. */
const char *cn_ods_prelude_folder(CnArena *arena, const char *binary);

/* Everything that was made from one file. */
typedef struct CnOdsFile {
  CnTdRecords *records;
  CnOds *ods;
  CN_VEC(CnImageWriter) images; /* In the order of the dialects' definitions. */
} CnOdsFile;

/* Loads the file and compiles each dialect in it for which `wanted(data, name)` holds, or all if
 * that is NULL. Returns false after appending errors to `messages`. Either way the caller frees
 * `file`, after copying the bytes that it keeps. */
CN_CHECKED bool cn_ods_load_images(CnOdsFile *file, const char *path, CnTdOptions options,
                                   bool (*wanted)(void *data, CnStr name), void *data,
                                   CnBuffer *messages);

void cn_ods_file_free(CnOdsFile *file);
