/* cairn-run: interprets a program, or compiles it for this processor and runs it or writes the
 * code.
 */
#include "entry.h"
#include "host.h"

#include <cairn/bytecode.h>
#include <cairn/dialects.h>
#include <cairn/flags.h>
#include <cairn/ir.h>
#include <cairn/jit.h>
#include <cairn/output.h>
#include <cairn/to_llvm.h>
#include <cairn/verify.h>

#include <errno.h>
#include <stdio.h>

enum { UNSET = -1 };

typedef struct Settings {
  CnArgumentVec inputs, library_lists, libraries;
  CnArena arena;
  const char *entry, *output;
  int level, result, emit;
  bool interpret;
  int64_t max_steps, max_memory;
} Settings;

static void free_settings(Settings *settings) {
  cn_vec_free(&settings->inputs);
  cn_vec_free(&settings->library_lists);
  cn_vec_free(&settings->libraries);
  cn_arena_free(&settings->arena);
}

CN_PRINTF(1) static int fail(const char *format, ...) {
  CN_LOCAL_BUFFER(message);
  va_list arguments;
  va_start(arguments, format);
  cn_buffer_vformat(&message, format, arguments);
  va_end(arguments);
  (void)fprintf(stderr, "cairn-run: error: %s\n", cn_buffer_view(&message).data);
  return 1;
}

static bool read_flags(Settings *settings, int argc, char **argv, int *status) {
  const CnFlag flags[] = {
      {"O", "0|1|2|3", "Optimise at this level, as in -O2; by default 0",
       .choice = &settings->level, .joined = true},
      {"e", "NAME", "Run this function instead of main", .text = &settings->entry},
      {"entry-point-result", "void|i32|i64|f32|f64", "Check that the entry returns this",
       .choice = &settings->result},
      {"shared-libs", "FILE,...", "Look for functions in these libraries first",
       .list = &settings->library_lists},
      {"emit", "llvm|asm|obj|exe", "Write this kind of code instead of running it",
       .choice = &settings->emit},
      {"o", "FILE", "Where --emit writes; for text, standard output by default",
       .text = &settings->output},
      {"interpret", nullptr, "Run without compiling, and report undefined behaviour",
       .on = &settings->interpret},
      {"max-steps", "N", "With --interpret, stop after this many ops and elements",
       .number = &settings->max_steps},
      {"max-memory", "BYTES", "With --interpret, stop at this much memory",
       .number = &settings->max_memory},
  };
  CnCommand command = {"cairn-run",
                       "[options] [FILE]",
                       "Compiles a program of the built-in dialects for this processor and runs "
                       "it, or interprets it.",
                       flags,
                       CN_COUNT_OF(flags),
                       &settings->inputs,
                       1};
  return cn_flags_read(&command, argc, argv, status);
}

static CnOp *find_entry(const Settings *settings, CnOp *module) {
  static const char *const results[] = {"void", "i32", "i64", "f32", "f64"};
  return cn_find_entry(module, settings->entry,
                       settings->result == UNSET ? nullptr : results[settings->result]);
}

static int interpret(const Settings *settings, CnOp *module) {
  CnOp *entry = find_entry(settings, module);
  return entry ? cn_interpret_program(entry, (uint64_t)settings->max_steps,
                                      (uint64_t)settings->max_memory)
               : 1;
}

#ifdef CN_HAS_JIT

static CnCodeOptions code_options(Settings *settings) {
  CN_FOR_EACH_ITEM (list, settings->library_lists) {
    for (CnStr rest = cn_str(*list); rest.size;) {
      CnStr name = cn_str_split(&rest, ',');
      if (name.size)
        cn_vec_push(&settings->libraries, cn_str_copy(&settings->arena, name).data);
    }
  }
  return (CnCodeOptions){(unsigned)settings->level, .libraries = settings->libraries.data,
                         .library_count = settings->libraries.size};
}

static int run(CnOp *module, CnCodeOptions options) {
  CnJit *jit = cn_jit_create(module, options);
  int status = jit ? ((int32_t (*)(void))cn_jit_function(jit, options.start))() : 1;
  cn_jit_destroy(jit);
  return status;
}

static int emit(const Settings *settings, CnOp *module, CnCodeOptions options) {
  cn_ignore_write_signals();
  return !cn_write_code(module, options, (CnCodeKind)settings->emit,
                        settings->output ? settings->output : "-");
}

static int process_module(Settings *settings, CnOp *module) {
  if (settings->interpret)
    return interpret(settings, module);
  CnCodeOptions options = code_options(settings);
  if (settings->emit == UNSET || settings->emit == CN_CODE_EXECUTABLE) {
    CnOp *entry = find_entry(settings, module);
    options.start = entry ? cn_add_start_function(entry) : nullptr;
    if (!options.start)
      return 1;
  }
  if (!cn_lower_to_llvm(module))
    return 1;
  return settings->emit == UNSET ? run(module, options) : emit(settings, module, options);
}

#else

static int process_module(Settings *settings, CnOp *module) {
  if (settings->emit != UNSET || settings->library_lists.size)
    return fail("--emit and --shared-libs need LLVM, and this Cairn was built without it");
  return interpret(settings, module);
}

#endif

static int process_file(Settings *settings, const char *path) {
  CnSource *source = cn_source_open(path);
  if (!source)
    return fail("cannot read '%s': %s", path, strerror(errno));
  CnContext *context = cn_context_create();
  cn_register_builtin_dialects(context);
  cn_context_adopt_source(context, source);
  CnOp *module = cn_read_source(context, source, (CnParseOptions){});
  int status = module && cn_verify(module) ? process_module(settings, module) : 1;
  cn_context_destroy(context);
  return status;
}

int main(int argc, char **argv) {
  CN_CLEANUP(free_settings)
  Settings settings = {.entry = "main",
                       .result = UNSET,
                       .emit = UNSET,
                       .max_steps = CN_DEFAULT_RUN_STEPS,
                       .max_memory = CN_DEFAULT_RUN_MEMORY};
  int status;
  if (!read_flags(&settings, argc, argv, &status))
    return status;
  if (settings.interpret && (settings.emit != UNSET || settings.library_lists.size))
    return fail("--interpret goes with neither --emit nor --shared-libs");
  if (settings.max_steps <= 0 || settings.max_memory <= 0)
    return fail("--max-steps and --max-memory need a number above zero");
  if (settings.output && settings.emit == UNSET)
    return fail("-o needs --emit=llvm|asm|obj|exe");
  if (!settings.output && (settings.emit == CN_CODE_OBJECT || settings.emit == CN_CODE_EXECUTABLE))
    return fail("binary output needs -o FILE");
  return process_file(&settings, settings.inputs.size ? settings.inputs.data[0] : "-");
}
