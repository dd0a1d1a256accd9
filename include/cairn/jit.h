/* Machine code for this processor, to call at once or to write to a file. This is a library of its
 * own, Cairn::jit, since it links LLVM.
 *
 *   CnJit *jit = cn_lower_to_llvm(module) ? cn_jit_create(module, (CnCodeOptions){.level = 2}) :
 * nullptr; int32_t (*square)(int32_t) = jit ? (int32_t (*)(int32_t))cn_jit_function(jit, "square")
 * : nullptr; if (square) printf("%d\n", square(7)); cn_jit_destroy(jit);
 *
 * Each `module` below is verified and holds only the llvm dialect. None is changed or kept. */
#pragma once

#include <cairn/handles.h>

CN_BEGIN_DECLS

/* Any function. Cast it to its own type to call it. */
typedef void CnJitFunction();

/* A function of the calling program, for the module to call. */
typedef struct CnJitSymbol {
  const char *name;
  CnJitFunction *function;
} CnJitSymbol;

/* What the module only declares is sought in `symbols`, in `libraries`, and then in the process,
 * which includes Cairn's runtime and the C library. */
typedef struct CnCodeOptions {
  unsigned level;             /* Of optimisation, from 0 to 3. */
  const CnJitSymbol *symbols; /* For the JIT only. */
  size_t symbol_count;
  const char *const *libraries; /* Shared libraries, named as for dlopen. */
  size_t library_count;
  const char
      *start; /* For an executable: the `() -> i32` function that it runs. nullptr is "main". */
  /* Picks instructions and registers the quickest way. The code is slower, but the time to make it
   * stays linear in a function with thousands of loops. */
  bool hasty;
} CnCodeOptions;

/* A module's code and data in memory. */
typedef struct CnJit CnJit;

/* Compiles and links all of `module`, and runs its global constructors. Returns nullptr after an
 * error, which for a missing symbol is at its declaration. */
CN_CHECKED CnJit *cn_jit_create(CnOp *module, CnCodeOptions options);

/* The function called `name`, which may be called from any thread. nullptr, with no error, if the
 * module neither exports nor imports it. */
CnJitFunction *cn_jit_function(CnJit *jit, const char *name);

/* Runs the global destructors and frees the code. Ignores nullptr. */
void cn_jit_destroy(CnJit *jit);

typedef enum CnCodeKind {
  CN_CODE_LLVM, /* The text of LLVM IR, after optimisation. */
  CN_CODE_ASSEMBLY,
  CN_CODE_OBJECT,     /* Position-independent. */
  CN_CODE_EXECUTABLE, /* Linked with the runtime by the program that $CC names, or by `cc`. */
} CnCodeKind;

/* Compiles `module` to `path`, or to standard output for "-". Returns false after an error, and an
 * existing file is then as it was. */
CN_CHECKED bool cn_write_code(CnOp *module, CnCodeOptions options, CnCodeKind kind,
                              const char *path);

CN_END_DECLS
