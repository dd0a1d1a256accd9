/* The driver behind cairn-opt, for tools that add dialects and passes of their own:
 *
 *   CN_PLUGIN(.dialects = {&my_dialect}, .passes = {my_passes});
 *
 *   int main(int argc, char **argv) {
 *     CnOptTool tool = {"my-opt", "Optimises my IR.", cn_register_builtin_dialects,
 *                       cn_register_builtin_passes, &cn_plugin};
 *     return cn_opt_main(&tool, argc, argv);
 *   }
 */
#pragma once

#include <cairn/output.h>
#include <cairn/pass.h>

CN_BEGIN_DECLS

typedef struct CnOptTool {
  const char *name;
  const char *summary;                           /* A sentence for the help. */
  void (*register_dialects)(CnContext *context); /* Called for each piece of a split input. */
  void (*register_passes)(CnPassRegistry *registry);
  const struct CnPlugin *plugin; /* One that is linked in, or nullptr; see <cairn/plugin.h>. */
} CnOptTool;

/* Does what the command line says and returns the exit status, which `main` should return at once:
 * this sets how signals are handled, may fork, and leaves the IR for the system to free. */
int cn_opt_main(const CnOptTool *tool, int argc, char *const *argv);

/* A form other than MLIR that a tool can write. */
typedef struct CnTranslation {
  const char *name, *summary; /* Of its flag. */
  /* Writes the verified `root`. Returns false after an error. */
  bool (*write)(CnOp *root, CnOutput *output);
} CnTranslation;

/* Like cn_opt_main, but runs no passes and writes the one of `count` translations that a flag
 * names. The tool's `register_passes` is not used. */
int cn_translate_main(const CnOptTool *tool, const CnTranslation *translations, size_t count,
                      int argc, char *const *argv);

CN_END_DECLS
