/* Plugins: shared libraries that give dialects and passes to a tool. One C file of each says:
 *
 *   CN_PLUGIN(.dialects = {&toy_dialect}, .passes = {toy_passes});
 */
#pragma once

#include <cairn/buffer.h>
#include <cairn/build_id.h>
#include <cairn/pass.h>

CN_BEGIN_DECLS

enum { CN_PLUGIN_MAX_ENTRIES = 32 };

/* Whatever is left at zero is absent. */
typedef struct CnPlugin {
  const char *build_id; /* The Cairn that it is compiled against. First in every version. */
  const CnDialectClass *dialects[CN_PLUGIN_MAX_ENTRIES];
  const CnPassClass *const *passes[CN_PLUGIN_MAX_ENTRIES]; /* Tables that end with nullptr. */
  /* Runs for each new context once the dialects are registered, say to attach interfaces. */
  void (*initialize)(CnContext *context);
} CnPlugin;

/* What a tool looks for in a plugin. A program that links the plugin can refer to it too. */
extern const CnPlugin cn_plugin;

/* Defines cn_plugin from designated initializers. */
#define CN_PLUGIN(...) const CnPlugin cn_plugin = {.build_id = CN_BUILD_ID, __VA_ARGS__}

/* Loads the plugin in the file at `path`, for the rest of the process. If that is no plugin for
 * this build of Cairn, appends the cause to `reason` and returns nullptr. */
CN_CHECKED const CnPlugin *cn_plugin_open(const char *path, CnBuffer *reason);

/* Registers and loads the plugin's dialects, and calls its `initialize`. */
void cn_plugin_register_dialects(const CnPlugin *plugin, CnContext *context);

/* Registers the plugin's passes. */
void cn_plugin_register_passes(const CnPlugin *plugin, CnPassRegistry *registry);

CN_END_DECLS
