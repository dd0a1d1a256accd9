/* From a `.td` file to its records and its images. */
#include "ods/load.h"

#include <stdlib.h>

static const CnTdHint renamed[] = {
    {"NoSideEffect",
     "it is now called 'Pure', or 'NoMemoryEffect' if the op may not be speculated"},
    {"RecursiveSideEffects", "it is now called 'RecursiveMemoryEffects'"},
    {"OpTrait", "it is now called 'Trait'"},
    {"Confined", "it is now called 'ConfinedAttr'"},
    {"OpBuilderDAG", "it is now called 'OpBuilder'"},
    {"StrEnumAttr", "use 'I32EnumAttr', within an 'EnumAttr'"},
    {"StructAttr", "use an 'AttrDef' with the format `struct(params)`"},
    {"FunctionLike", "it is now the interface 'FunctionOpInterface'"},
    {"FunctionPass", "it is now Pass<\"name\", \"func::FuncOp\">"},
    {"Pure", "it needs: include \"mlir/Interfaces/SideEffectInterfaces.td\""},
};

CnTdRecords *cn_ods_load_records(const char *path, CnTdOptions options, CnBuffer *messages) {
  options.hints = renamed;
  options.hint_count = CN_COUNT_OF(renamed);
  return cn_td_load(path, &options, messages);
}

/* The path of `path` without links, or `path` itself if there is no such file. */
static CnStr resolved(CnArena *arena, const char *path) {
  char *real = realpath(path, NULL);
  CnStr copy = cn_str_copy(arena, cn_str(real ? real : path));
  free(real);
  return copy;
}

const char *cn_ods_prelude_folder(CnArena *arena, const char *binary) {
  CnStr folder = resolved(arena, binary);
  while (folder.size && folder.data[folder.size - 1] != '/')
    folder.size--;
  return resolved(arena, cn_str_format(arena, "%.*s../share/cairn/td", CN_STR_ARG(folder)).data)
      .data;
}

bool cn_ods_load_images(CnOdsFile *file, const char *path, CnTdOptions options,
                        bool (*wanted)(void *data, CnStr name), void *data, CnBuffer *messages) {
  *file = (CnOdsFile){cn_ods_load_records(path, options, messages)};
  if (!file->records)
    return false;
  file->ods = cn_ods_create(file->records, messages);
  CN_FOR_EACH_ITEM (dialect, file->ods->dialects) {
    if (file->ods->failed || (wanted && !wanted(data, dialect->name)))
      continue;
    cn_vec_resize(&file->images, file->images.size + 1);
    if (!cn_ods_compile(file->ods, dialect, &cn_vec_last(&file->images)))
      return false;
  }
  return !file->ods->failed;
}

void cn_ods_file_free(CnOdsFile *file) {
  CN_FOR_EACH_ITEM (writer, file->images)
    cn_image_writer_free(writer);
  cn_vec_free(&file->images);
  cn_ods_destroy(file->ods);
  cn_td_free(file->records);
}
