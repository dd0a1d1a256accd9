/* Loads `.td` files: picks the dialects to take from each, and keeps their images. */
#include "ods/load.h"
#include "ir/definition.h"
#include "load/report.h"
#include "ods/rule.h"

#include <cairn/load.h>

#include <dlfcn.h>
#include <link.h>

typedef CN_VEC(const CnDialectClass *) ClassVec;

struct CnDialectFiles {
  CnArena arena;
  ClassVec dialects;
  ClassVec rule_sets; /* Images with only rules, one for each file that has any. */
};

typedef struct File {
  CnTdRecords *records;
  CnOds *ods;
} File;

typedef struct Loader {
  CnContext *context;
  CnDialectFiles *loaded;
  CN_VEC(File) files;
  CnLoadReport report;
} Loader;

/* Reading */

/* The loader has no path for the program, which holds this code if it is linked statically. */
static const char *prelude_folder(CnArena *arena) {
  static const char within_library = 0;
  Dl_info symbol;
  struct link_map *binary;
  bool is_shared =
      dladdr1(&within_library, &symbol, (void **)&binary, RTLD_DL_LINKMAP) && *binary->l_name;
  return cn_ods_data_folder(arena, is_shared ? binary->l_name : "/proc/self/exe", "td");
}

static bool read_files(Loader *loader, const CnLoadOptions *options, CnBuffer *messages) {
  typedef CN_VEC(const char *) FolderVec;
  CN_LOCAL_VEC(FolderVec, folders);
  cn_vec_append(&folders, options->include_dirs, options->include_dir_count);
  cn_vec_push(&folders, prelude_folder(&loader->loaded->arena));
  for (size_t i = 0; i < options->path_count; i++) {
    CnTdRecords *records =
        cn_ods_load_records(options->paths[i], (CnTdOptions){folders.data, folders.size}, messages);
    if (!records)
      return false;
    cn_vec_push(&loader->files, (File){records, cn_ods_create(records, messages)});
    if (cn_vec_last(&loader->files).ods->failed)
      return false;
  }
  return true;
}

/* Choosing */

static const CnImage *image_named(CnContext *context, const ClassVec *classes, CnStr name) {
  CN_FOR_EACH_ITEM (loaded, *classes)
    if (cn_str_is(name, (*loaded)->name))
      return (*loaded)->image;
  const CnDialectClass *registered;
  for (size_t i = 0; (registered = cn_registered_dialect(context, i)); i++)
    if (cn_str_is(name, registered->name))
      return registered->image;
  return nullptr;
}

static uint32_t definition_count(const CnOdsDialect *dialect) {
  return dialect->ops.size + dialect->data.size;
}

/* One file may include just the types of a dialect that another defines in full. */
static bool is_fullest(const Loader *loader, const CnOdsDialect *dialect) {
  CN_FOR_EACH_ITEM (file, loader->files)
    CN_FOR_EACH_ITEM (other, file->ods->dialects)
      if (cn_str_equal(other->name, dialect->name) &&
          definition_count(other) > definition_count(dialect))
        return false;
  return true;
}

/* Compiling */

static const CnDialectClass *keep(CnArena *arena, const CnImageWriter *writer) {
  const CnImage *image = cn_arena_copy(arena, writer->bytes.data, writer->bytes.size);
  CnDialectClass *kept = CN_NEW(arena, CnDialectClass);
  *kept = (CnDialectClass){cn_image_str(image, image->name).data, image};
  return kept;
}

static bool compile_dialects(Loader *loader, CnOds *ods) {
  CnDialectFiles *loaded = loader->loaded;
  CN_FOR_EACH_ITEM (dialect, ods->dialects) {
    if (image_named(loader->context, &loaded->dialects, dialect->name) ||
        !is_fullest(loader, dialect))
      continue;
    CN_CLEANUP(cn_image_writer_free) CnImageWriter writer = {};
    if (!cn_ods_compile_definitions(ods, dialect, &writer))
      return false;
    cn_vec_push(&loaded->dialects, keep(&loaded->arena, &writer));
    cn_load_report_image(&loader->report, &writer);
  }
  return true;
}

/* The name of an op that `rule` takes to be other than the one in use, or an empty string. */
static CnStr differing_op(const Loader *loader, const CnImage *image, const CnImageRule *rule) {
  for (uint32_t i = 0; i < rule->steps.size; i++) {
    const CnRuleStep *step = &CN_IMAGE_ITEMS(CnRuleStep, image, rule->steps)[i];
    if (step->code != CN_RULE_DEFINING_OP && step->code != CN_RULE_BUILD)
      continue;
    CnStr name = cn_image_str(image, step->text);
    CnStr rest = name;
    const CnImage *used =
        image_named(loader->context, &loader->loaded->dialects, cn_str_split(&rest, '.'));
    const CnImageOp *op = cn_image_find_op(used, name);
    if (!op || op->layout != step->shape.layout)
      return name;
  }
  return cn_str("");
}

static void report_unfit_rules(Loader *loader, const CnImage *image) {
  for (uint32_t i = 0; i < image->rules.size; i++) {
    const CnImageRule *rule = &CN_IMAGE_ITEMS(CnImageRule, image, image->rules)[i];
    CnStr op = differing_op(loader, image, rule);
    if (op.size && !rule->calls_c)
      cn_load_report_unfit_rule(&loader->report, cn_image_str(image, rule->name), op);
  }
}

static bool compile_rules(Loader *loader, CnOds *ods) {
  CN_CLEANUP(cn_image_writer_free) CnImageWriter writer = {};
  if (!ods->dialects.size)
    return true;
  if (!cn_ods_compile_rule_set(ods, &writer))
    return false;
  if (cn_image_so_far(&writer)->rules.size)
    cn_vec_push(&loader->loaded->rule_sets, keep(&loader->loaded->arena, &writer));
  cn_load_report_image(&loader->report, &writer);
  report_unfit_rules(loader, cn_image_so_far(&writer));
  return true;
}

static bool compile_files(Loader *loader) {
  CN_FOR_EACH_ITEM (file, loader->files)
    if (!compile_dialects(loader, file->ods))
      return false;
  CN_FOR_EACH_ITEM (file, loader->files) {
    if (!compile_rules(loader, file->ods))
      return false;
    CN_FOR_EACH_ITEM (dialect, file->ods->dialects)
      cn_load_report_missing(
          &loader->report, dialect,
          image_named(loader->context, &loader->loaded->dialects, dialect->name));
  }
  return true;
}

CnDialectFiles *cn_dialect_files_load(CnContext *context, const CnLoadOptions *options,
                                      CnBuffer *messages) {
  Loader loader = {context, cn_alloc_zeroed(1, sizeof(CnDialectFiles)),
                   .report = {messages, options->strict}};
  bool loaded = read_files(&loader, options, messages) && compile_files(&loader) &&
                cn_load_report_finish(&loader.report, options);
  CN_FOR_EACH_ITEM (file, loader.files) {
    cn_ods_destroy(file->ods);
    cn_td_free(file->records);
  }
  cn_vec_free(&loader.files);
  if (!loaded) {
    cn_dialect_files_free(loader.loaded);
    return nullptr;
  }
  cn_dialect_files_register(loader.loaded, context);
  return loader.loaded;
}

void cn_dialect_files_register(const CnDialectFiles *files, CnContext *context) {
  CN_FOR_EACH_ITEM (dialect, files->dialects)
    cn_register_dialect(context, *dialect);
  CN_FOR_EACH_ITEM (rules, files->rule_sets)
    cn_load_rule_set(context, *rules);
}

void cn_dialect_files_free(CnDialectFiles *files) {
  if (!files)
    return;
  cn_vec_free(&files->dialects);
  cn_vec_free(&files->rule_sets);
  cn_arena_free(&files->arena);
  cn_free(files);
}
