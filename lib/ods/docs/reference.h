/* The reference manual of a `.td` file. */
#pragma once

#include "ods/model.h"

/* Appends a Markdown page on `dialect`, which may be nullptr, and on the file's enums, interfaces
 * and passes. Returns false after an error. */
CN_CHECKED bool cn_ods_generate_docs(CnOds *ods, const CnOdsDialect *dialect, CnBuffer *out);
