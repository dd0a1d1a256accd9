/* toyc: takes Toy or its IR as far as -emit says. */
#include "Toy.td.h"
#include "ast.h"

#include <cairn/bytecode.h>
#include <cairn/dialects.h>
#include <cairn/flags.h>
#include <cairn/jit.h>
#include <cairn/pipeline.h>
#include <cairn/print.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

/* Both follow the order of their flag's choices. */
enum { EMIT_AST, EMIT_MLIR, EMIT_AFFINE, EMIT_LLVM_DIALECT, EMIT_LLVM, EMIT_JIT };
enum { LANGUAGE_BY_SUFFIX = -1, LANGUAGE_TOY, LANGUAGE_MLIR };

typedef struct Options {
  const char *path;
  int emit, language;
  bool optimise;
} Options;

/* Reports what errno says went wrong with `name`, and returns false. */
static bool report_errno(const char *name) {
  fprintf(stderr, "toyc: error: %s: %s\n", name, strerror(errno));
  return false;
}

/* The middle */

static bool add_passes(CnPipeline *pipeline, const Options *options) {
  bool lowers = options->emit >= EMIT_AFFINE;
  /* Nothing is simplified before it has a shape, so that a mistake in dead code is found too. */
  const struct {
    bool wanted;
    const char *passes;
  } stages[] = {
      {lowers || options->optimise,
       "inline{default-pipeline=},symbol-dce,toy.func(toy-infer-shapes,canonicalize,cse)"},
      {lowers, "toy-to-affine,func.func(canonicalize,cse)"},
      {lowers && options->optimise, "func.func(affine-loop-fusion,affine-scalrep)"},
      {options->emit >= EMIT_LLVM_DIALECT, "toy-shorten-lifetimes,toy-lower-print,lower-to-llvm"},
  };
  for (size_t i = 0; i < CN_COUNT_OF(stages); i++)
    if (stages[i].wanted && !cn_pipeline_add_text(pipeline, cn_str(stages[i].passes)))
      return false;
  return true;
}

static bool transform(CnOp *module, const Options *options) {
  CnPassRegistry *registry = cn_pass_registry_create();
  cn_register_builtin_passes(registry);
  cn_register_passes(registry, toy_passes);
  CnPipeline *pipeline = cn_pipeline_create(cn_op_context(module), registry, cn_op_name(module));
  bool succeeded =
      add_passes(pipeline, options) && cn_pipeline_run(pipeline, module, (CnRunOptions){});
  cn_pipeline_destroy(pipeline);
  cn_pass_registry_destroy(registry);
  return succeeded;
}

/* The back end */

static bool run(CnOp *module, CnCodeOptions code) {
  CnJit *jit = cn_jit_create(module, code);
  if (!jit)
    return false;
  cn_jit_function(jit, "main")();
  cn_jit_destroy(jit);
  return true;
}

static bool emit(CnOp *module, const Options *options) {
  CnCodeOptions code = {.level = options->optimise ? 3 : 0, .hasty = !options->optimise};
  if (options->emit == EMIT_JIT)
    return run(module, code);
  if (options->emit == EMIT_LLVM)
    return cn_write_code(module, code, CN_CODE_LLVM, "-");
  CN_LOCAL_BUFFER(text);
  cn_op_to_buffer(module, (CnPrintOptions){}, &text);
  fwrite(text.data, 1, text.size, stdout);
  return true;
}

/* The driver */

static bool check_main(CnOp *module, const CnSource *source) {
  CnContext *context = cn_op_context(module);
  CnOp *entry = cn_symbol_lookup_in(module, cn_string_attr(context, cn_str("main")));
  if (toy_is_func(entry) && cn_symbol_visibility(entry) == CN_PUBLIC)
    return true;
  return cn_error(context, cn_file_loc(cn_string_attr(context, cn_source_name(source)), 1, 1),
                  "expected a public function 'main' to run");
}

static bool compile(CnContext *context, const CnSource *source, const Options *options) {
  CnOp *module;
  if (options->language == LANGUAGE_MLIR || cn_source_is_bytecode(source)) {
    if (options->emit == EMIT_AST)
      return cn_error(context, (CnLoc){}, "-emit=ast needs Toy, but the input is MLIR");
    module = cn_read_source(context, source, (CnParseOptions){});
  } else {
    CN_LOCAL_ARENA(arena);
    Node *program;
    if (!toy_parse(context, source, &arena, &program))
      return false;
    if (options->emit == EMIT_AST) {
      toy_dump(context, program);
      return true;
    }
    module = toy_generate_ir(context, program);
  }
  return module && cn_verify(module) && (options->emit != EMIT_JIT || check_main(module, source)) &&
         transform(module, options) && emit(module, options);
}

static bool compile_file(const Options *options) {
  CnSource *source = cn_source_open(options->path);
  if (!source)
    return report_errno(options->path);
  CnContext *context = cn_context_create();
  cn_context_adopt_source(context, source);
  cn_register_builtin_dialects(context);
  cn_load_dialect(context, &toy_dialect);
  bool compiled = compile(context, source, options);
  cn_context_destroy(context);
  return compiled && ((fflush(stdout) == 0 && !ferror(stdout)) || report_errno("standard output"));
}

int main(int argc, char **argv) {
  Options options = {.emit = EMIT_MLIR, .language = LANGUAGE_BY_SUFFIX};
  CN_LOCAL_VEC(CnArgumentVec, files);
  const CnFlag flags[] = {
      {"emit", "ast|mlir|mlir-affine|mlir-llvm|llvm|jit", "Stop at this stage; by default mlir",
       .choice = &options.emit},
      {"opt", nullptr, "Optimise", .on = &options.optimise},
      {"x", "toy|mlir", "The input's language; by default Toy, unless FILE ends in .mlir",
       .choice = &options.language},
  };
  const CnCommand command = {.name = "toyc",
                             .usage = "[options] [FILE]",
                             .summary = "Compiles and runs Toy.",
                             .flags = flags,
                             .flag_count = CN_COUNT_OF(flags),
                             .positionals = &files,
                             .max_positionals = 1};
  int status;
  if (!cn_flags_read(&command, argc, argv, &status))
    return status;
  options.path = files.size ? files.data[0] : "-";
  if (options.language == LANGUAGE_BY_SUFFIX)
    options.language =
        cn_str_ends_with(cn_str(options.path), ".mlir") ? LANGUAGE_MLIR : LANGUAGE_TOY;
  return compile_file(&options) ? EXIT_SUCCESS : EXIT_FAILURE;
}
