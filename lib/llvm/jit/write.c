/* Compiling ahead of time, to a file. */
#include "llvm/jit/imports.h"

#include <cairn/diagnostic.h>
#include <cairn/location.h>
#include <cairn/op.h>
#include <cairn/output.h>

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <link.h>
#include <llvm-c/Core.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Reports errno. */
static bool cannot(const CnCompilation *compilation, const char *action, const char *name) {
  return cn_error(cn_op_context(compilation->source), CN_UNKNOWN_LOC, "cannot %s '%s': %s", action,
                  name, strerror(errno));
}

static bool write_file(const CnCompilation *compilation, const char *path, CnStr contents) {
  return cn_write_file(path, contents) || cannot(compilation, "write", path);
}

static bool write_text(const CnCompilation *compilation, const char *path) {
  char *text = LLVMPrintModuleToString(compilation->module);
  bool written = write_file(compilation, path, cn_str(text));
  LLVMDisposeMessage(text);
  return written;
}

static bool write_machine_code(CnCompilation *compilation, LLVMCodeGenFileType type,
                               const char *path) {
  LLVMMemoryBufferRef code = cn_compilation_emit(compilation, type);
  bool written = code && write_file(compilation, path,
                                    cn_str_of(LLVMGetBufferStart(code), LLVMGetBufferSize(code)));
  LLVMDisposeMemoryBuffer(code);
  return written;
}

/* Executables */

typedef struct Link {
  CnCompilation *compilation;
  CnImports imports;
  CnArena arena;
  const char *object, *executable; /* In a temporary folder. */
  CN_VEC(const char *) command;
} Link;

static void free_link(Link *link) {
  cn_imports_close(&link->imports);
  cn_arena_free(&link->arena);
  cn_vec_free(&link->command);
}

static const char *variable_or(const char *name, const char *otherwise) {
  const char *value = getenv(name);
  return value && *value ? value : otherwise;
}

static CnStr folder_of(CnArena *arena, const char *file) {
  char path[PATH_MAX];
  const char *slash = realpath(file, path) ? strrchr(path, '/') : nullptr;
  return cn_str_copy(arena, slash ? cn_str_of(path, (size_t)(slash - path)) : cn_str("."));
}

static void add_arguments(Link *link, const char *const *arguments) {
  for (; *arguments; arguments++)
    cn_vec_push(&link->command, *arguments);
}

#define ADD_ARGUMENTS(link, ...) add_arguments(link, (const char *const[]){__VA_ARGS__, nullptr})

/* The executable then finds the library from any working folder. */
static void add_library(Link *link, void *library) {
  struct link_map *map;
  char path[PATH_MAX];
  if (dlinfo(library, RTLD_DI_LINKMAP, (void *)&map) == 0 && realpath(map->l_name, path))
    ADD_ARGUMENTS(link, cn_str_copy(&link->arena, cn_str(path)).data, "-Xlinker", "-rpath",
                  "-Xlinker", folder_of(&link->arena, path).data);
}

/* The static runtime lies beside this library. */
static const char *runtime_path(CnArena *arena) {
  static const char within_library;
  Dl_info library;
  CnStr folder = folder_of(arena, dladdr(&within_library, &library) ? library.dli_fname : "");
  return cn_str_format(arena, "%s/libcairn_runtime.a", folder.data).data;
}

static bool run_compiler(Link *link) {
  const char *compiler = variable_or("CC", "cc");
  ADD_ARGUMENTS(link, compiler, "-o", link->executable, link->object);
  CN_FOR_EACH_ITEM (library, link->imports.libraries)
    add_library(link, *library);
  ADD_ARGUMENTS(link, runtime_path(&link->arena), "-lm");
  cn_vec_push(&link->command, nullptr);
  pid_t child;
  errno =
      posix_spawnp(&child, compiler, nullptr, nullptr, (char *const *)link->command.data, environ);
  int status;
  if (errno || TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0)
    return cannot(link->compilation, "run the C compiler", compiler);
  return !status || cn_error(cn_op_context(link->compilation->source), CN_UNKNOWN_LOC,
                             "'%s' could not link the program", compiler);
}

/* Whoever may read the file may also run it. */
static bool allow_running(const char *path) {
  struct stat file;
  return strcmp(path, "-") == 0 || stat(path, &file) != 0 || !S_ISREG(file.st_mode) ||
         chmod(path, (file.st_mode & 0777) | (file.st_mode & 0444) >> 2) == 0;
}

static bool install(const Link *link, const char *path) {
  CnSource *linked = cn_source_open(link->executable);
  if (!linked)
    return cannot(link->compilation, "read", link->executable);
  bool written = write_file(link->compilation, path, cn_source_text(linked));
  cn_source_free(linked);
  return written && (allow_running(path) || cannot(link->compilation, "allow running", path));
}

static bool link_executable(Link *link, const char *path) {
  const char *temporary = variable_or("TMPDIR", "/tmp");
  char *folder = (char *)cn_str_format(&link->arena, "%s/cairn-XXXXXX", temporary).data;
  if (!mkdtemp(folder))
    return cannot(link->compilation, "make a folder in", temporary);
  link->object = cn_str_format(&link->arena, "%s/program.o", folder).data;
  link->executable = cn_str_format(&link->arena, "%s/program", folder).data;
  bool written = write_machine_code(link->compilation, LLVMObjectFile, link->object) &&
                 run_compiler(link) && install(link, path);
  unlink(link->object);
  unlink(link->executable);
  rmdir(folder);
  return written;
}

/* Calls the function `start` "main", and moves any other of that name aside. */
static bool name_main(const CnCompilation *compilation, const char *start) {
  LLVMValueRef function = LLVMGetNamedFunction(compilation->module, start);
  if (!function || LLVMIsDeclaration(function))
    return cn_compilation_error(compilation, "the module defines no function '%s'", start);
  LLVMValueRef other = LLVMGetNamedFunction(compilation->module, "main");
  other = other ? other : LLVMGetNamedGlobal(compilation->module, "main");
  if (other)
    LLVMSetValueName2(other, "main.program", strlen("main.program"));
  LLVMSetValueName2(function, "main", strlen("main"));
  return true;
}

static bool write_executable(CnCompilation *compilation, CnCodeOptions options, const char *path) {
  CN_CLEANUP(free_link) Link link = {compilation};
  options.symbol_count = 0;
  return cn_imports_open(&link.imports, compilation, options) &&
         name_main(compilation, options.start ? options.start : "main") &&
         cn_compilation_optimize(compilation, options.level) && link_executable(&link, path);
}

bool cn_write_code(CnOp *module, CnCodeOptions options, CnCodeKind kind, const char *path) {
  CN_LOCAL_COMPILATION(compilation, module);
  if (!cn_compilation_begin(&compilation, &options))
    return false;
  if (kind == CN_CODE_EXECUTABLE)
    return write_executable(&compilation, options, path);
  if (!cn_compilation_optimize(&compilation, options.level))
    return false;
  if (kind == CN_CODE_LLVM)
    return write_text(&compilation, path);
  return write_machine_code(&compilation,
                            kind == CN_CODE_OBJECT ? LLVMObjectFile : LLVMAssemblyFile, path);
}
