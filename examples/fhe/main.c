/* cairn-fhe: compiles ONNX models, and runs them on encrypted inputs. */
#include "Ckks.td.h"
#include "Earth.td.h"
#include "Onnx.td.h"
#include "compile.h"
#include "onnx/proto.h"
#include "run/rehearsal.h"
#include "run/seal.h"

#include <cairn/dialects.h>
#include <cairn/opt.h>
#include <cairn/print.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

CN_PLUGIN(.dialects = {&onnx_dialect, &earth_dialect, &ckks_dialect},
          .passes = {onnx_passes, earth_passes, ckks_passes});

enum { DEFAULT_WATERLINE = 40 };

typedef enum Action { COMPILE, RUN, KEYGEN, ENCRYPT, EVALUATE, DECRYPT } Action;

typedef struct Options {
  Action action;
  CompileOptions compile;
  CnArgumentVec inputs;
  const char *keys, *output, *input_bound, *tolerance;
  int emit;
  bool simulate;
} Options;

/* Messages */

/* Appends the file and the part of a model that `loc` names. */
static void describe_place(CnLoc loc, CnBuffer *out) {
  if (cn_loc_kind(loc) == CN_LOC_UNKNOWN || cn_loc_kind(loc) == CN_LOC_FILE)
    return;
  if (cn_loc_child_count(loc))
    describe_place(cn_loc_child(loc, 0), out);
  if (cn_loc_kind(loc) == CN_LOC_NAME)
    cn_buffer_format(out, "%s: ", cn_string_attr_value(cn_name_loc_name(loc)).data);
}

/* Names come from the model, so their control characters do not reach the terminal. */
static void print_diagnostic(void *data, CnContext *context, const CnDiagnostic *diagnostic) {
  CN_LOCAL_BUFFER(text);
  describe_place(diagnostic->loc, &text);
  if (cn_loc_kind(diagnostic->loc) == CN_LOC_UNKNOWN)
    cn_buffer_text(&text, "cairn-fhe: ");
  cn_render_diagnostic(context, diagnostic, &text);
  CN_FOR_EACH_ITEM (c, text)
    if ((unsigned char)*c < ' ' && *c != '\n' && *c != '\t')
      *c = '?';
  fwrite(text.data, 1, text.size, stderr);
}

static bool report_errno(CnContext *context, const char *name) {
  const char *cause = strerror(errno);
  return cn_error(context, named_loc(context, cn_str(name)), "%s", cause);
}

/* Commands */

static void print_summary(const Model *model) {
  CN_LOCAL_BUFFER(text);
  summarize(model, &text);
  fwrite(text.data, 1, text.size, stderr);
}

/* A terminal is spared the weights. */
static bool write_ir(CnOp *function, const char *path) {
  CnOutput *output = cn_output_open(path);
  CnPrintOptions print = {.elide_elements = !strcmp(path, "-") && isatty(STDOUT_FILENO),
                          .element_limit = 16};
  if (output)
    cn_op_to_output(cn_op_parent(function), print, output);
  return (output && cn_output_commit(output)) || report_errno(cn_op_context(function), path);
}

static bool show_stage(CnOp *function, const Options *options, Model *model) {
  if (!compile(function, &options->compile, options->emit))
    return false;
  if (options->emit == STAGE_CKKS) {
    if (!load_model(function, model))
      return false;
    print_summary(model);
  }
  return write_ir(function, options->output ? options->output : "-");
}

static bool print_outputs(Model *model, Doubles results) {
  for (size_t i = 0; i < model->outputs.size; i++) {
    Doubles values = unpack_output(model, i, results);
    CN_FOR_EACH_ITEM (value, values)
      printf("%.9g\n", *value);
  }
  return (fflush(stdout) == 0 && !ferror(stdout)) ||
         report_errno(cn_op_context(model->function), "standard output");
}

static bool read_positive(CnContext *context, const char *flag, const char *text, double *number) {
  char *end;
  *number = strtod(text, &end);
  return (!*end && isfinite(*number) && *number > 0) ||
         cn_error(context, CN_UNKNOWN_LOC, "expected a number above 0 for --%s, found '%s'", flag,
                  text);
}

/* Checks that the results for the slots `inputs` will be right. */
static bool rehearse(Model *model, const Options *options, Doubles inputs) {
  Doubles exact;
  double tolerance, error;
  if (!read_positive(cn_op_context(model->function), "tolerance", options->tolerance, &tolerance) ||
      !simulate(model, inputs, &exact) || !check_noise(model, inputs, exact, tolerance, &error))
    return false;
  fprintf(stderr, "expected error: about %.1e\n", error);
  return true;
}

static bool takes_tensors(Action action) {
  return action == RUN || action == ENCRYPT;
}

static bool execute(Model *model, const Options *options, const char *command, CnAttrs tensors) {
  Action action = options->action;
  SealJob job = {command, options->keys, .output = options->output,
                 .evaluates = action == RUN || action == EVALUATE,
                 .decrypts = action == RUN || action == DECRYPT};
  Doubles results;
  if (action == EVALUATE || action == DECRYPT)
    job.input = options->inputs.data[0];
  if (takes_tensors(action) && !pack_inputs(model, tensors, options->inputs.data, &job.inputs))
    return false;
  if (action == RUN)
    print_summary(model);
  if (options->simulate) {
    fputs("simulating on plain slots: this run is not encrypted\n", stderr);
    return simulate(model, job.inputs, &results) && print_outputs(model, results);
  }
  return (!takes_tensors(action) || rehearse(model, options, job.inputs)) &&
         run_on_seal(model, &job, &results) && (!job.decrypts || print_outputs(model, results));
}

/* `run` makes its own keys, so its parameters can suit the input. */
static bool read_inputs(CnContext *context, Options *options, CnAttrVec *tensors) {
  double *bound = &options->compile.input_bound;
  for (size_t i = 0; takes_tensors(options->action) && i < options->inputs.size; i++) {
    CnAttr *tensor = read_tensor(context, options->inputs.data[i]);
    if (!tensor)
      return false;
    cn_vec_push(tensors, tensor);
    if (options->action == RUN && is_data_tensor(cn_attr_type(tensor)))
      *bound = CN_MAX(*bound, largest_of(stored_doubles(tensor)));
  }
  return !options->input_bound ||
         read_positive(context, "input-bound", options->input_bound, bound);
}

static void warn_of_late_flags(const CnOp *function, const Options *options) {
  const CompileOptions *flags = &options->compile;
  bool scales = options->input_bound || flags->output_val || flags->lazy ||
                flags->waterline != DEFAULT_WATERLINE;
  if ((flags->plain && stage_of(function) >= STAGE_EARTH) ||
      (scales && stage_of(function) >= STAGE_SCALED))
    cn_warning(cn_op_context(function), named_loc(cn_op_context(function), cn_str(flags->path)),
               "options for the stages that this IR has passed have no effect");
}

static bool perform(CnContext *context, Options *options, const char *command, Model *model) {
  CN_LOCAL_VEC(CnAttrVec, tensors);
  CnOp *function = read_function(context, &options->compile);
  if (!function || !read_inputs(context, options, &tensors))
    return false;
  warn_of_late_flags(function, options);
  if (options->action == COMPILE)
    return show_stage(function, options, model);
  return compile(function, &options->compile, STAGE_CKKS) && load_model(function, model) &&
         execute(model, options, command, CN_SPAN(CnAttrs, tensors));
}

/* The command line */

/* A command takes the flags that its usage mentions, and needs those outside brackets. */
static const struct Usage {
  const char *name, *arguments, *summary;
} usages[] = {
    [COMPILE] = {"compile", "MODEL [--emit STAGE] [-o FILE]", "Writes the IR, and a summary."},
    [RUN] = {"run", "MODEL [--input X.pb]... [--simulate] [--tolerance T]",
             "Makes keys, encrypts, evaluates, decrypts and prints."},
    [KEYGEN] = {"keygen", "MODEL --keys DIR", "Writes secret.key, public.key and evaluation.key."},
    [ENCRYPT] = {"encrypt", "MODEL --keys DIR [--input X.pb]... -o FILE [--tolerance T]",
                 "Encrypts the inputs with public.key."},
    [EVALUATE] = {"evaluate", "MODEL --keys DIR --input FILE -o FILE",
                  "Runs the model on encrypted inputs with evaluation.key."},
    [DECRYPT] = {"decrypt", "MODEL --keys DIR --input FILE",
                 "Decrypts the outputs with secret.key, and prints them."},
};

static bool is_complete(const Options *options) {
  const char *usage = usages[options->action].arguments;
  return options->compile.path && (options->keys || !strstr(usage, " --keys")) &&
         (options->output || !strstr(usage, " -o")) &&
         (options->inputs.size == 1 || !strstr(usage, " --input"));
}

typedef CN_VEC(CnFlag) FlagVec;

static void add_command_flags(FlagVec *flags, Options *options) {
  const CnFlag all[] = {
      {"emit", "onnx|earth|scaled|ckks", "Stop at this stage; by default ckks",
       .choice = &options->emit},
      {"input", "FILE", "The next input", .list = &options->inputs},
      {"keys", "DIR", "The folder of the keys", .text = &options->keys},
      {"o", "FILE", "Write to FILE", .text = &options->output},
      {"simulate", nullptr, "Run on plain slots, with no encryption", .on = &options->simulate},
      {"tolerance", "T",
       "Refuse an input if noise would pass T times the largest result; by default 1e-3",
       .text = &options->tolerance},
  };
  CN_LOCAL_ARENA(arena);
  for (size_t i = 0; i < CN_COUNT_OF(all); i++)
    if (strstr(usages[options->action].arguments, cn_str_format(&arena, "-%s", all[i].name).data))
      cn_vec_push(flags, all[i]);
}

static void add_compile_flags(FlagVec *flags, Options *options) {
  CompileOptions *compile = &options->compile;
  const CnFlag all[] = {
      {"bind", "NAME=FILE.pb", "Make an input of the graph a constant", .list = &compile->bindings},
      {"input-bound", "B",
       "Leave room for the results of all inputs from -B to B; by default 1, or "
       "for run the largest input",
       .text = &options->input_bound},
      {"output-val", "BITS", "Leave this much room for the results instead",
       .number = &compile->output_val},
      {"waterline", "BITS", "The least scale, which sets the precision; by default 40",
       .number = &compile->waterline},
      {"lazy", nullptr, "Use waterline rescaling instead of proactive rescaling",
       .on = &compile->lazy},
      {"plain", nullptr, "Use the plain diagonal method, and merge no layers",
       .on = &compile->plain},
  };
  cn_vec_append(flags, all, CN_COUNT_OF(all));
}

static bool read_flags(Options *options, int argc, char **argv, int *status) {
  const struct Usage *usage = &usages[options->action];
  CN_LOCAL_ARENA(arena);
  CN_LOCAL_VEC(FlagVec, flags);
  CN_LOCAL_VEC(CnArgumentVec, files);
  add_command_flags(&flags, options);
  add_compile_flags(&flags, options);
  const CnCommand command = {cn_str_format(&arena, "cairn-fhe %s", usage->name).data,
                             usage->arguments,
                             usage->summary,
                             flags.data,
                             flags.size,
                             &files,
                             .max_positionals = 1};
  if (!cn_flags_read(&command, argc, argv, status))
    return false;
  options->compile.path = files.size ? files.data[0] : nullptr;
  *status = EXIT_FAILURE;
  if (!is_complete(options))
    fprintf(stderr, "%s: error: expected %s\n", command.name, command.usage);
  return is_complete(options);
}

static int run_command(Action action, int argc, char **argv) {
  Options options = {action,
                     {.waterline = DEFAULT_WATERLINE, .input_bound = 1},
                     .tolerance = "1e-3",
                     .emit = STAGE_CKKS};
  int status;
  if (read_flags(&options, argc, argv, &status)) {
    CnContext *context = cn_context_create();
    cn_set_diagnostic_handler(context, (CnDiagnosticHandler){print_diagnostic});
    cn_register_builtin_dialects(context);
    cn_plugin_register_dialects(&cn_plugin, context);
    Model model = {};
    status = perform(context, &options, usages[action].name, &model) ? EXIT_SUCCESS : EXIT_FAILURE;
    cn_arena_free(&model.arena);
    cn_context_destroy(context);
  }
  cn_vec_free(&options.inputs);
  cn_vec_free(&options.compile.bindings);
  return status;
}

static void print_overview(FILE *stream) {
  fputs("Compiles an ONNX model, and runs it on encrypted inputs. MODEL is a .onnx file, or the "
        ".mlir\n"
        "that compile wrote. Each command has a --help.\n\n",
        stream);
  for (size_t i = 0; i < CN_COUNT_OF(usages); i++)
    fprintf(stream, "cairn-fhe %s %s\n    %s\n", usages[i].name, usages[i].arguments,
            usages[i].summary);
  fputs("cairn-fhe FILE.mlir [passes]\n    Works as cairn-opt does, with the dialects onnx, earth "
        "and ckks.\n",
        stream);
}

int main(int argc, char **argv) {
  cn_ignore_write_signals();
  CnStr first = cn_str(argc > 1 ? argv[1] : "");
  for (Action action = 0; action < CN_COUNT_OF(usages); action++)
    if (cn_str_is(first, usages[action].name))
      return run_command(action, argc - 1, argv + 1);
  bool wants_help = cn_str_is(first, "--help") || cn_str_is(first, "-h");
  if (!wants_help && (cn_str_starts_with(first, "-") || cn_str_ends_with(first, ".mlir"))) {
    CnOptTool tool = {"cairn-fhe", "Runs passes on the onnx, earth and ckks dialects.",
                      cn_register_builtin_dialects, cn_register_builtin_passes, &cn_plugin};
    return cn_opt_main(&tool, argc, argv);
  }
  if (!wants_help)
    fprintf(stderr, "cairn-fhe: error: expected a command, found '%s'\n\n", first.data);
  print_overview(wants_help ? stdout : stderr);
  return wants_help ? EXIT_SUCCESS : EXIT_FAILURE;
}
