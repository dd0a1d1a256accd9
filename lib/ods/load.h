/* Reading a `.td` file as Cairn's tools do. */
#pragma once

#include "ods/compile.h"

/* Like cn_td_load, with hints for the names that MLIR once had. `options` must list the prelude's
 * folder, usually last. */
CN_CHECKED CnTdRecords *cn_ods_load_records(const char *path, CnTdOptions options,
                                            CnBuffer *messages);

/* The folder `name` among the data that comes with the program or library at `binary`, in `arena`.
 * The prelude's is "td". */
const char *cn_ods_data_folder(CnArena *arena, const char *binary, const char *name);
