/* Linking a module's object file into this process, with ORC. */
#include "llvm/jit/imports.h"

#include <cairn/str.h>

#include <llvm-c/Core.h>
#include <llvm-c/LLJIT.h>
#include <stdlib.h>

#define CONSTRUCT "cairn.construct"
#define DESTRUCT "cairn.destruct"

struct CnJit {
  LLVMOrcLLJITRef orc;
  CnImports imports;
  const CnCompilation *linking; /* Set until all is linked; nothing is imported after that. */
  CnJitFunction *destruct;
};

/* Constructors and destructors. The C API has no call that runs them. */

typedef struct Hook {
  uint64_t priority;
  int position;
  LLVMValueRef function;
} Hook;

typedef CN_VEC(Hook) HookVec;

static int compare_hooks(const void *left, const void *right) {
  const Hook *a = left, *b = right;
  return a->priority == b->priority  ? a->position - b->position
         : a->priority < b->priority ? -1
                                     : 1;
}

/* Removes the array called `name`, and gives its functions in order of priority. */
static void take_hooks(LLVMModuleRef module, const char *name, HookVec *hooks) {
  LLVMValueRef global = LLVMGetNamedGlobal(module, name);
  LLVMValueRef array = global ? LLVMGetInitializer(global) : nullptr;
  if (!array)
    return;
  for (int i = 0; i < LLVMGetNumOperands(array); i++) {
    LLVMValueRef entry = LLVMGetAggregateElement(array, (unsigned)i);
    cn_vec_push(hooks, (Hook){LLVMConstIntGetZExtValue(LLVMGetAggregateElement(entry, 0)), i,
                              LLVMGetAggregateElement(entry, 1)});
  }
  if (hooks->size)
    qsort(hooks->data, hooks->size, sizeof(Hook), compare_hooks);
  LLVMDeleteGlobal(global);
}

/* Defines the function `name`, which calls those of `array`. */
static void gather_hooks(const CnCompilation *compilation, const char *array, const char *name,
                         bool backwards) {
  CN_LOCAL_VEC(HookVec, hooks);
  take_hooks(compilation->module, array, &hooks);
  LLVMContextRef context = compilation->context;
  LLVMTypeRef type = LLVMFunctionType(LLVMVoidTypeInContext(context), nullptr, 0, false);
  LLVMValueRef function = LLVMAddFunction(compilation->module, name, type);
  LLVMBuilderRef builder = LLVMCreateBuilderInContext(context);
  LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(context, function, ""));
  for (size_t i = 0; i < hooks.size; i++)
    LLVMBuildCall2(builder, type, hooks.data[backwards ? hooks.size - 1 - i : i].function, nullptr,
                   0, "");
  LLVMBuildRetVoid(builder);
  LLVMDisposeBuilder(builder);
}

/* Linking */

/* Defines each of the `wanted` symbols that can be found. */
static LLVMErrorRef import(LLVMOrcDefinitionGeneratorRef generator, void *data,
                           LLVMOrcLookupStateRef *state, LLVMOrcLookupKind kind,
                           LLVMOrcJITDylibRef library, LLVMOrcJITDylibLookupFlags flags,
                           LLVMOrcCLookupSet wanted, size_t count) {
  const CnJit *jit = data;
  LLVMErrorRef error = nullptr;
  for (size_t i = 0; jit->linking && i < count && !error; i++) {
    LLVMOrcCSymbolMapPair symbol = {
        wanted[i].Name,
        {cn_imports_find(&jit->imports, LLVMOrcSymbolStringPoolEntryStr(wanted[i].Name)),
         {LLVMJITSymbolGenericFlagsExported, 0}}};
    if (!symbol.Sym.Address)
      continue;
    LLVMOrcRetainSymbolStringPoolEntry(symbol.Name);
    error = LLVMOrcJITDylibDefine(library, LLVMOrcAbsoluteSymbols(&symbol, 1));
  }
  return error;
}

static void report_link_error(void *data, LLVMErrorRef error) {
  const CnJit *jit = data;
  if (jit->linking)
    cn_compilation_check(jit->linking, error);
  else
    LLVMConsumeError(error);
}

static bool link_object(CnJit *jit, CnCompilation *compilation) {
  if (!cn_compilation_check(compilation, LLVMOrcCreateLLJIT(&jit->orc, nullptr)))
    return false;
  LLVMOrcExecutionSessionSetErrorReporter(LLVMOrcLLJITGetExecutionSession(jit->orc),
                                          report_link_error, jit);
  LLVMOrcJITDylibRef library = LLVMOrcLLJITGetMainJITDylib(jit->orc);
  LLVMOrcJITDylibAddGenerator(library,
                              LLVMOrcCreateCustomCAPIDefinitionGenerator(import, jit, nullptr));
  LLVMMemoryBufferRef object = cn_compilation_emit(compilation, LLVMObjectFile);
  LLVMOrcExecutorAddress address;
  /* The first look-up links the whole object. */
  return object &&
         cn_compilation_check(compilation, LLVMOrcLLJITAddObjectFile(jit->orc, library, object)) &&
         cn_compilation_check(compilation, LLVMOrcLLJITLookup(jit->orc, &address, CONSTRUCT));
}

CnJitFunction *cn_jit_function(CnJit *jit, const char *name) {
  LLVMOrcExecutorAddress address = 0;
  LLVMConsumeError(LLVMOrcLLJITLookup(jit->orc, &address, name));
  return (CnJitFunction *)(uintptr_t)address;
}

static bool load(CnJit *jit, CnOp *module, CnCodeOptions options) {
  CN_LOCAL_COMPILATION(compilation, module);
  if (!cn_compilation_begin(&compilation, &options) ||
      !cn_imports_open(&jit->imports, &compilation, options))
    return false;
  gather_hooks(&compilation, "llvm.global_ctors", CONSTRUCT, false);
  gather_hooks(&compilation, "llvm.global_dtors", DESTRUCT, true);
  jit->linking = &compilation;
  bool linked =
      cn_compilation_optimize(&compilation, options.level) && link_object(jit, &compilation);
  jit->linking = nullptr;
  return linked;
}

CnJit *cn_jit_create(CnOp *module, CnCodeOptions options) {
  CnJit *jit = cn_alloc_zeroed(1, sizeof *jit);
  if (!load(jit, module, options)) {
    cn_jit_destroy(jit);
    return nullptr;
  }
  cn_jit_function(jit, CONSTRUCT)();
  jit->destruct = cn_jit_function(jit, DESTRUCT);
  return jit;
}

void cn_jit_destroy(CnJit *jit) {
  if (!jit)
    return;
  if (jit->destruct)
    jit->destruct();
  if (jit->orc)
    LLVMConsumeError(LLVMOrcDisposeLLJIT(jit->orc));
  cn_imports_close(&jit->imports);
  cn_free(jit);
}
