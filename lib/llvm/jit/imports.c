/* Finding what a module declares and does not define. */
#include "llvm/jit/imports.h"

#include <cairn/attr.h>
#include <cairn/diagnostic.h>
#include <cairn/location.h>
#include <cairn/symbol.h>

#include <dlfcn.h>
#include <llvm-c/Core.h>

uintptr_t cn_imports_find(const CnImports *imports, const char *name) {
  for (size_t i = 0; i < imports->symbol_count; i++)
    if (strcmp(imports->symbols[i].name, name) == 0)
      return (uintptr_t)imports->symbols[i].function;
  CN_FOR_EACH_ITEM (library, imports->libraries) {
    void *address = dlsym(*library, name);
    if (address)
      return (uintptr_t)address;
  }
  return (uintptr_t)dlsym(RTLD_DEFAULT, name);
}

static bool is_needed(LLVMValueRef global) {
  return LLVMIsDeclaration(global) && LLVMGetFirstUse(global) && !LLVMGetIntrinsicID(global) &&
         LLVMGetLinkage(global) != LLVMExternalWeakLinkage;
}

static bool check_global(const CnImports *imports, CnOp *source, LLVMValueRef global) {
  size_t size;
  const char *name = LLVMGetValueName2(global, &size);
  if (!is_needed(global) || cn_imports_find(imports, name))
    return true;
  CnContext *context = cn_op_context(source);
  CnOp *declaration = cn_symbol_lookup_in(source, cn_string_attr(context, cn_str_of(name, size)));
  return cn_error(context, cn_op_loc(declaration ? declaration : source),
                  "'%s' is used, but neither the module, the runtime nor a library defines it",
                  name);
}

bool cn_imports_open(CnImports *imports, const CnCompilation *compilation, CnCodeOptions options) {
  imports->symbols = options.symbols;
  imports->symbol_count = options.symbol_count;
  for (size_t i = 0; i < options.library_count; i++) {
    /* Global, since one library may need what an earlier one defines. */
    void *library = dlopen(options.libraries[i], RTLD_NOW | RTLD_GLOBAL);
    if (!library)
      return cn_error(cn_op_context(compilation->source), CN_UNKNOWN_LOC,
                      "cannot load a library: %s", dlerror());
    cn_vec_push(&imports->libraries, library);
  }
  bool found = true;
  LLVMModuleRef module = compilation->module;
  for (LLVMValueRef next = LLVMGetFirstFunction(module); next; next = LLVMGetNextFunction(next))
    found &= check_global(imports, compilation->source, next);
  for (LLVMValueRef next = LLVMGetFirstGlobal(module); next; next = LLVMGetNextGlobal(next))
    found &= check_global(imports, compilation->source, next);
  return found;
}

void cn_imports_close(CnImports *imports) {
  CN_FOR_EACH_ITEM (library, imports->libraries)
    dlclose(*library);
  cn_vec_free(&imports->libraries);
}
