/* Loading plugins and `.td` files for the driver, and making contexts that have them. */
#include "opt/extensions.h"

#include <cairn/context.h>
#include <cairn/dialect.h>
#include <cairn/plugin.h>

CnContext *cn_opt_make_context(const CnOptSettings *settings) {
  CnContext *context = cn_context_create();
  cn_context_allow_unregistered(context, settings->allow_unregistered);
  if (settings->single_threaded)
    cn_context_set_threads(context, 1);
  settings->tool->register_dialects(context);
  CN_FOR_EACH_ITEM (plugin, settings->plugins)
    cn_plugin_register_dialects(*plugin, context);
  if (settings->loaded)
    cn_dialect_files_register(settings->loaded, context);
  return context;
}

/* Code that is compiled against one dialect would misread the ops of another with its name. */
static bool check_dialect_names(const CnOptSettings *settings, const CnPlugin *plugin,
                                CnBuffer *reason) {
  CnContext *context = cn_opt_make_context(settings);
  const CnDialectClass *known;
  for (size_t i = 0; !reason->size && (known = cn_registered_dialect(context, i)); i++)
    for (size_t j = 0; j < CN_PLUGIN_MAX_ENTRIES && plugin->dialects[j]; j++)
      if (plugin->dialects[j] != known && strcmp(plugin->dialects[j]->name, known->name) == 0)
        cn_buffer_format(reason, "there is a dialect '%s' already", known->name);
  cn_context_destroy(context);
  return !reason->size;
}

static bool check_pass_names(const CnPassRegistry *registry, const CnPlugin *plugin,
                             CnBuffer *reason) {
  for (size_t i = 0; i < CN_PLUGIN_MAX_ENTRIES && plugin->passes[i]; i++) {
    for (const CnPassClass *const *pass = plugin->passes[i]; *pass; pass++) {
      const CnPassClass *known = cn_find_pass(registry, cn_str((*pass)->name));
      if (known && known != *pass) {
        cn_buffer_format(reason, "there is a pass '%s' already", known->name);
        return false;
      }
    }
  }
  return true;
}

static bool add_plugin(CnOptSettings *settings, const CnPlugin *plugin, CnBuffer *reason) {
  CN_FOR_EACH_ITEM (known, settings->plugins)
    if (*known == plugin)
      return true;
  if (!check_dialect_names(settings, plugin, reason) ||
      !check_pass_names(settings->registry, plugin, reason))
    return false;
  cn_plugin_register_passes(plugin, settings->registry);
  cn_vec_push(&settings->plugins, plugin);
  return true;
}

bool cn_opt_load_plugins(CnOptSettings *settings) {
  const CnOptTool *tool = settings->tool;
  CN_LOCAL_BUFFER(reason);
  if (tool->register_passes)
    tool->register_passes(settings->registry);
  if (tool->plugin && !add_plugin(settings, tool->plugin, &reason))
    return cn_opt_error(settings, "%s", cn_buffer_view(&reason).data);
  CN_FOR_EACH_ITEM (path, settings->plugin_files) {
    const CnPlugin *plugin = cn_plugin_open(*path, &reason);
    if (!plugin || !add_plugin(settings, plugin, &reason))
      return cn_opt_error(settings, "cannot load the plugin '%s': %s%s", *path,
                          cn_buffer_view(&reason).data,
                          cn_str_ends_with(cn_str(*path), ".td") ? "; use --load-dialect" : "");
  }
  return true;
}

bool cn_opt_load_dialect_files(CnOptSettings *settings) {
  if (!settings->dialect_files.size)
    return true;
  CnLoadOptions options = {settings->dialect_files.data, settings->dialect_files.size,
                           settings->include_dirs.data, settings->include_dirs.size,
                           settings->strict_dialects};
  CN_LOCAL_BUFFER(messages);
  CnContext *context = cn_opt_make_context(settings);
  settings->loaded = cn_dialect_files_load(context, &options, &messages);
  cn_context_destroy(context);
  cn_opt_flush_report(&messages);
  return settings->loaded;
}
