/* Fuzzes dialects that are loaded at run time. The input is TableGen, and then programs in that
 * dialect, each after a line `// -----`. */
#include "fuzz.h"

#include <cairn/context.h>
#include <cairn/load.h>
#include <cairn/parse.h>

#include <sys/mman.h>
#include <unistd.h>

static CnStr next_piece(CnStr *rest) {
  CnStr marker = cn_str("// -----");
  CnStr piece = cn_str_slice(*rest, 0, cn_str_find(*rest, marker));
  *rest = cn_str_slice(*rest, piece.size + marker.size, SIZE_MAX);
  return piece;
}

static CnDialectFiles *load(CnContext *context, CnStr text) {
  int file = memfd_create("fuzz.td", 0);
  if (file < 0 || write(file, text.data, text.size) != (ssize_t)text.size)
    cn_fuzz_fail("the target cannot make its file", cn_str(""));
  CN_LOCAL_ARENA(arena);
  CN_LOCAL_BUFFER(messages);
  const char *path = cn_str_format(&arena, "/dev/fd/%d", file).data;
  CnDialectFiles *files = cn_dialect_files_load(context, &(CnLoadOptions){&path, 1}, &messages);
  close(file);
  return files;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  CnStr rest = cn_str_of((const char *)data, size);
  CnStr definitions = next_piece(&rest);
  if (cn_fuzz_names_other_files(definitions))
    return -1;
  CnContext *context = cn_fuzz_context();
  CnDialectFiles *files = load(context, definitions);
  while (files && rest.size)
    cn_fuzz_exercise(cn_module_from_text(context, next_piece(&rest)));
  cn_context_destroy(context);
  cn_dialect_files_free(files);
  return 0;
}
