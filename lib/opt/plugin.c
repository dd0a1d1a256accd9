/* Opening one plugin and registering what it holds. */
#include <cairn/plugin.h>

#include <cairn/dialect.h>

#include <dlfcn.h>
#include <link.h>
#include <stdio.h>
#include <sys/stat.h>

/* The loader would crash on a library whose end, the table of sections, is missing. */
static bool is_cut_short(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file)
    return false;
  ElfW(Ehdr) header;
  struct stat status;
  bool is_elf = fread(&header, sizeof header, 1, file) == 1 &&
                memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 && header.e_ehsize == sizeof header;
  (void)fclose(file);
  return is_elf && stat(path, &status) == 0 && header.e_shoff > (uint64_t)status.st_size;
}

/* The loader's message, without the path that it starts with. */
static CnStr loader_error(const char *path) {
  CnStr message = cn_str(dlerror());
  if (cn_str_consume(&message, path))
    cn_str_consume(&message, ": ");
  return message;
}

/* A statically linked tool and a plugin would each have their own dialects and threads. */
static bool has_other_cairn(void *library) {
  void *theirs = dlsym(library, "cn_plugin_open");
  return theirs && theirs != (void *)cn_plugin_open;
}

static bool check_plugin(void *library, const CnPlugin *plugin, CnBuffer *reason) {
  if (!plugin)
    cn_buffer_text(reason, "it has no CN_PLUGIN(...), so it is not a plugin for Cairn");
  else if (strcmp(plugin->build_id, CN_BUILD_ID) != 0)
    cn_buffer_format(reason, "it is built for Cairn %s, but this is %s; build it again",
                     plugin->build_id, CN_BUILD_ID);
  else if (has_other_cairn(library))
    cn_buffer_text(reason, "it uses another copy of Cairn; link both with the shared library");
  else
    return true;
  return false;
}

const CnPlugin *cn_plugin_open(const char *path, CnBuffer *reason) {
  /* Without a slash, the loader would search the system's folders instead. */
  CN_LOCAL_BUFFER(file);
  cn_buffer_format(&file, "%s%s", strchr(path, '/') ? "" : "./", path);
  if (is_cut_short(cn_buffer_view(&file).data)) {
    cn_buffer_text(reason, "the file is cut short");
    return nullptr;
  }
  void *library = dlopen(file.data, RTLD_NOW | RTLD_LOCAL);
  if (!library) {
    cn_buffer_str(reason, loader_error(file.data));
    return nullptr;
  }
  const CnPlugin *plugin = dlsym(library, "cn_plugin");
  if (check_plugin(library, plugin, reason))
    return plugin;
  dlclose(library);
  return nullptr;
}

void cn_plugin_register_dialects(const CnPlugin *plugin, CnContext *context) {
  for (size_t i = 0; i < CN_PLUGIN_MAX_ENTRIES && plugin->dialects[i]; i++)
    cn_register_dialect(context, plugin->dialects[i]);
  /* A rule on another dialect's op must run even if the input never names the rule's dialect. */
  for (size_t i = 0; i < CN_PLUGIN_MAX_ENTRIES && plugin->dialects[i]; i++)
    cn_load_dialect(context, plugin->dialects[i]);
  if (plugin->initialize)
    plugin->initialize(context);
}

void cn_plugin_register_passes(const CnPlugin *plugin, CnPassRegistry *registry) {
  for (size_t i = 0; i < CN_PLUGIN_MAX_ENTRIES && plugin->passes[i]; i++)
    cn_register_passes(registry, plugin->passes[i]);
}
