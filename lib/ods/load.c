/* Finds the prelude, and knows the names that MLIR once had or that are often not included. */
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
    {"SameOperandsAndResultType", "it needs: include \"mlir/Interfaces/InferTypeOpInterface.td\""},
    {"Pat", "it needs: include \"mlir/IR/PatternBase.td\""},
    {"Pass", "it needs: include \"mlir/Pass/PassBase.td\""},
};

CnTdRecords *cn_ods_load_records(const char *path, CnTdOptions options, CnBuffer *messages) {
  options.hints = renamed;
  options.hint_count = CN_COUNT_OF(renamed);
  return cn_td_load(path, &options, messages);
}

/* The path of `path` without links, or `path` itself if there is no such file. */
static CnStr resolved(CnArena *arena, const char *path) {
  char *real = realpath(path, nullptr);
  CnStr copy = cn_str_copy(arena, cn_str(real ? real : path));
  free(real);
  return copy;
}

const char *cn_ods_data_folder(CnArena *arena, const char *binary, const char *name) {
  CnStr folder = resolved(arena, binary);
  while (folder.size && folder.data[folder.size - 1] != '/')
    folder.size--;
  CnStr path = cn_str_format(arena, "%.*s../share/cairn/%s", CN_STR_ARG(folder), name);
  return resolved(arena, path.data).data;
}
