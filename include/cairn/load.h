/* Dialects and rules straight from `.td` files, with no compile step:
 *
 *   const char *path = "My.td";
 *   CnDialectFiles *files = cn_dialect_files_load(context, &(CnLoadOptions){&path, 1}, &messages);
 *   ...
 *   cn_context_destroy(context);
 *   cn_dialect_files_free(files);
 */
#pragma once

#include <cairn/buffer.h>
#include <cairn/handles.h>

CN_BEGIN_DECLS

typedef struct CnDialectFiles CnDialectFiles;

typedef struct CnLoadOptions {
  const char *const *paths;
  size_t path_count;
  const char *const *include_dirs; /* Searched before Cairn's prelude. */
  size_t include_dir_count;
  bool strict; /* Refuse files that need C, or have C++ that Cairn cannot evaluate. */
} CnLoadOptions;

/* Registers the dialects that the files define or include, and makes their rules canonical forms. A
 * dialect that `context` has already is kept, and the files then refer to it. Appends errors, or
 * one line on what was left out, to `messages`. Returns nullptr after an error, and then leaves
 * `context` as it was. Call it before any IR is made. */
CN_CHECKED CnDialectFiles *cn_dialect_files_load(CnContext *context, const CnLoadOptions *options,
                                                 CnBuffer *messages);

/* Gives the same dialects and rules to another context, without reading the files again. */
void cn_dialect_files_register(const CnDialectFiles *files, CnContext *context);

/* Frees the files, once the contexts that have them are destroyed. Ignores nullptr. */
void cn_dialect_files_free(CnDialectFiles *files);

CN_END_DECLS
