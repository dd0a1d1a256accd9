/* Finding what a module declares and does not define. */
#pragma once

#include "llvm/jit/compile.h"

#include <cairn/vec.h>

typedef struct CnImports {
  const CnJitSymbol *symbols;
  size_t symbol_count;
  CN_VEC(void *) libraries; /* From dlopen. */
} CnImports;

/* Loads the libraries into `imports`, which is zeroed, and checks that each symbol that the module
 * uses can be found. Returns false after an error at each that cannot. */
CN_CHECKED bool cn_imports_open(CnImports *imports, const CnCompilation *compilation,
                                CnCodeOptions options);

/* The address of `name`, or 0. */
uintptr_t cn_imports_find(const CnImports *imports, const char *name);

void cn_imports_close(CnImports *imports);
