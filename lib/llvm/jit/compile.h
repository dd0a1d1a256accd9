/* From the llvm dialect to an optimised module of LLVM's, and on to machine code. */
#pragma once

#include <cairn/jit.h>

#include <llvm-c/Error.h>
#include <llvm-c/TargetMachine.h>

typedef struct CnCompilation {
  CnOp *source;
  LLVMContextRef context;
  LLVMTargetMachineRef machine;
  LLVMModuleRef module;
  bool failed; /* LLVM has reported an error. */
} CnCompilation;

/* Declares a compilation of `source` that is freed at the end of the scope. */
#define CN_LOCAL_COMPILATION(name, source)                                                         \
  CN_CLEANUP(cn_compilation_free) CnCompilation name = {source}

void cn_compilation_free(CnCompilation *compilation);

/* Makes `machine` and `module`. Returns false after an error, as do the rest. */
CN_CHECKED bool cn_compilation_begin(CnCompilation *compilation, const CnCodeOptions *options);

CN_CHECKED bool cn_compilation_optimize(CnCompilation *compilation, unsigned level);

/* Generates assembly or an object file, which the caller frees. nullptr after an error. */
CN_CHECKED LLVMMemoryBufferRef cn_compilation_emit(CnCompilation *compilation,
                                                   LLVMCodeGenFileType type);

/* Whether `error` is success. If not, reports it at the module and frees it. */
bool cn_compilation_check(const CnCompilation *compilation, LLVMErrorRef error);

/* Emits an error at the module and returns false. */
CN_PRINTF(2) bool cn_compilation_error(const CnCompilation *compilation, const char *format, ...);
