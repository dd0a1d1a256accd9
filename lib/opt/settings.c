/* Reading the driver's command line. */
#include "opt/settings.h"

#include <cairn/bytecode.h>

#include <errno.h>
#include <stdio.h>

#define DEFAULT_MARKER "// -----"
#define NOT_GIVEN INT64_MIN

constexpr int64_t DEFAULT_CHECK_STEPS = 1'000'000;
constexpr int64_t MAX_CHECK_STEPS = 1'000'000'000'000'000;

typedef CN_VEC(CnFlag) FlagVec;

#define ADD_FLAGS(vec, ...)                                                                        \
  cn_vec_append(vec, ((CnFlag[]){__VA_ARGS__}), CN_COUNT_OF(((CnFlag[]){__VA_ARGS__})))

/* The printer's limits as the flags give them. */
typedef struct Limits {
  int64_t elements, resources, decimal_elements;
} Limits;

void cn_opt_flush_report(CnBuffer *report) {
  if (report->size)
    (void)fwrite(report->data, 1, report->size, stderr);
  report->size = 0;
}

bool cn_opt_error(const CnOptSettings *settings, const char *format, ...) {
  CN_LOCAL_BUFFER(message);
  cn_buffer_format(&message, "%s: error: ", settings->tool->name);
  va_list arguments;
  va_start(arguments, format);
  cn_buffer_vformat(&message, format, arguments);
  va_end(arguments);
  cn_buffer_char(&message, '\n');
  cn_opt_flush_report(&message);
  return false;
}

/* A reader that has gone away, as `head` does, needs no message. */
bool cn_opt_cannot_write(const CnOptSettings *settings, const char *path) {
  if (errno == EPIPE)
    return false;
  if (!strcmp(path, "-"))
    return cn_opt_error(settings, "cannot write to standard output: %s", strerror(errno));
  return cn_opt_error(settings, "cannot write '%s': %s", path, strerror(errno));
}

/* The flags */

static void add_input_flags(FlagVec *flags, CnOptSettings *s) {
  ADD_FLAGS(flags, {"o", "FILE", "Write to FILE, whole or not at all", .text = &s->output},
            {"allow-unregistered-dialect", nullptr,
             "Accept ops, types and attributes of unknown dialects", .on = &s->allow_unregistered},
            {"no-implicit-module", nullptr, "Read exactly one op, and put no module around it",
             .on = &s->no_implicit_module},
            {"split-input-file", "MARKER",
             "Treat each piece between '" DEFAULT_MARKER "' lines as a file",
             .text = &s->split_marker, .implied = DEFAULT_MARKER},
            {"output-split-marker", "MARKER", "Write MARKER between the pieces",
             .text = &s->output_marker},
            {"verify-diagnostics", "all|only-expected",
             "Check diagnostics against expected-* comments", .choice = &s->expectations,
             .implied = "all"},
            {"mlir-disable-threading", nullptr, "Use one thread", .on = &s->single_threaded},
            {"show-dialects", nullptr, "List the dialects", .on = &s->show_dialects});
}

static void add_dialect_flags(FlagVec *flags, CnOptSettings *s) {
  ADD_FLAGS(flags,
            {"load-dialect", "FILE", "Load the dialects and rules of a .td file",
             .list = &s->dialect_files},
            {"I", "DIR", "Search DIR for included .td files, before the prelude",
             .list = &s->include_dirs, .joined = true},
            {"strict-dialects", nullptr, "Refuse a .td file that cannot be loaded in full",
             .on = &s->strict_dialects});
}

static void add_plugin_flags(FlagVec *flags, CnArgumentVec *files) {
  ADD_FLAGS(
      flags,
      {"load-dialect-plugin", "FILE", "Load the dialects and passes of a plugin", .list = files},
      {"load-pass-plugin", "FILE", "The same as --load-dialect-plugin", .list = files});
}

static void add_printing_flags(FlagVec *flags, CnPrintOptions *print, Limits *limits) {
  ADD_FLAGS(
      flags, {"mlir-print-op-generic", nullptr, "Print no custom syntax", .on = &print->generic},
      {"mlir-print-debuginfo", nullptr, "Print locations", .on = &print->debug_info},
      {"mlir-print-local-scope", nullptr, "Print no aliases or resources",
       .on = &print->local_scope},
      {"mlir-print-skip-regions", nullptr, "Print '{...}' for regions", .on = &print->skip_regions},
      {"mlir-elide-elementsattrs-if-larger", "N", "Leave out constants of more than N elements",
       .number = &limits->elements},
      {"mlir-elide-resource-strings-if-larger", "N",
       "Leave out resources of more than N characters", .number = &limits->resources},
      {"mlir-print-elementsattrs-with-hex-if-larger", "N",
       "Print constants of more than N elements in hexadecimal; -1 for none",
       .number = &limits->decimal_elements});
}

static void add_bytecode_flags(FlagVec *flags, CnOptSettings *s) {
  ADD_FLAGS(flags, {"emit-bytecode", nullptr, "Write bytecode, not text", .on = &s->emit_bytecode},
            {"emit-bytecode-version", "N", "Write an older version of it, from 0 to 6",
             .number = &s->bytecode_version});
}

static void add_pipeline_flags(FlagVec *flags, CnOptSettings *s) {
  ADD_FLAGS(
      flags,
      {"pass-pipeline", "PIPELINE", "Run a pipeline such as 'builtin.module(func.func(cse))'",
       .text = &s->pipeline},
      {"p", "PIPELINE", "Short for --pass-pipeline", .text = &s->pipeline},
      {"verify-each", nullptr, "Verify after each pass; on unless =false", .on = &s->verify_each},
      {"list-passes", nullptr, "List the passes and their options", .on = &s->list_passes},
      {"dump-pass-pipeline", nullptr, "Print the pipeline before it runs", .on = &s->dump_pipeline},
      {"pass-report", "FILE", "Write a web page with each pass's time, ops, patterns and changes",
       .text = &s->pass_report},
      {"mlir-timing", nullptr, "Report the time of each pass", .on = &s->timing},
      {"mlir-timing-display", "tree|list", "Nested, or summed by name and longest first",
       .choice = &s->timing_display},
      {"mlir-pass-statistics", nullptr, "Report what the passes counted", .on = &s->statistics},
      {"mlir-pass-statistics-display", "pipeline|list", "Nested, or summed by pass",
       .choice = &s->statistics_display},
      {"trace-rewrites", "explained|all",
       "Report each pattern that applies or says why it does not; or all that are tried",
       .choice = &s->trace, .implied = "explained"});
}

static void add_dump_flags(FlagVec *flags, CnDumpSettings *dump) {
  ADD_FLAGS(
      flags,
      {"mlir-print-ir-before", "PASS,...", "Print the IR before these passes",
       .list = &dump->before.lists},
      {"mlir-print-ir-before-all", nullptr, "Print the IR before each pass",
       .on = &dump->before.all},
      {"mlir-print-ir-after", "PASS,...", "Print the IR after these passes",
       .list = &dump->after.lists},
      {"mlir-print-ir-after-all", nullptr, "Print the IR after each pass", .on = &dump->after.all},
      {"mlir-print-ir-after-change", nullptr, "Print the IR only after passes that change it",
       .on = &dump->only_changed},
      {"mlir-print-ir-after-failure", nullptr, "Print the IR only after passes that fail",
       .on = &dump->only_failed},
      {"mlir-print-ir-module-scope", nullptr, "Print the whole IR, not just the op of the pass",
       .on = &dump->module_scope});
}

static void add_check_flags(FlagVec *flags, CnCheckSettings *check) {
  ADD_FLAGS(flags,
            {"check-passes", nullptr, "Fail if a pass changes what a function does when it is run",
             .on = &check->enabled},
            {"check-seed", "N", "Draw other inputs for that", .number = &check->seed},
            {"check-steps", "N", "The budget of each of those runs; by default a million",
             .number = &check->steps},
            {"check-reproducer", "FILE",
             "Write the failing pass and its input to FILE, not to a temporary one",
             .text = &check->reproducer});
}

static void add_reproducer_flags(FlagVec *flags, CnOptSettings *s) {
  ADD_FLAGS(flags,
            {"mlir-generate-reproducer", "FILE", "Write the input and the pipeline to FILE",
             .text = &s->reproducer},
            {"mlir-pass-pipeline-crash-reproducer", "FILE",
             "Write them to FILE only if a pass fails or crashes", .text = &s->crash_reproducer},
            {"mlir-pass-pipeline-local-reproducer", nullptr,
             "Make that just the failing pass and the IR before it", .on = &s->local_reproducer},
            {"run-reproducer", nullptr, "Run the pipeline that the input holds",
             .on = &s->run_reproducer});
}

/* Passes as flags */

static bool take_pass(void *data, CnStr name, const char *value) {
  CnOptSettings *settings = data;
  const CnPassClass *pass_class = cn_find_pass(settings->registry, name);
  if (pass_class)
    cn_vec_push(&settings->passes, (CnPassFlag){pass_class, value ? value : ""});
  return pass_class;
}

static void suggest_passes(void *data, CnSuggestion *suggestion) {
  const CnPassRegistry *registry = ((CnOptSettings *)data)->registry;
  for (size_t i = 0; cn_registered_pass(registry, i); i++)
    cn_suggestion_consider(suggestion, cn_str(cn_registered_pass(registry, i)->name));
}

static void describe_option(const CnPassOption *option, CnBuffer *out) {
  static const char *const values[] = {
      [CN_OPTION_BOOL] = "BOOL",           [CN_OPTION_INT] = "N",
      [CN_OPTION_UNSIGNED] = "N",          [CN_OPTION_DOUBLE] = "NUMBER",
      [CN_OPTION_STRING] = "TEXT",         [CN_OPTION_INT_LIST] = "N,...",
      [CN_OPTION_STRING_LIST] = "TEXT,..."};
  CN_LOCAL_BUFFER(term);
  CN_LOCAL_BUFFER(help);
  cn_buffer_format(&term, "%s=%s", option->name,
                   option->kind == CN_OPTION_ENUM ? option->choices : values[option->kind]);
  cn_buffer_text(&help, option->summary ? option->summary : "");
  if (option->default_value && *option->default_value)
    cn_buffer_format(&help, " (default: %s)", option->default_value);
  cn_flags_help_row(out, 6, cn_buffer_view(&term), cn_buffer_view(&help));
}

void cn_opt_describe_passes(const CnPassRegistry *registry, CnBuffer *out) {
  CN_LOCAL_BUFFER(term);
  cn_buffer_text(out, "Passes:\n");
  const CnPassClass *pass_class;
  for (size_t i = 0; (pass_class = cn_registered_pass(registry, i)); i++) {
    term.size = 0;
    cn_buffer_format(&term, "--%s", pass_class->name);
    cn_flags_help_row(out, 2, cn_buffer_view(&term),
                      cn_str(pass_class->summary ? pass_class->summary : ""));
    for (size_t j = 0; j < pass_class->option_count; j++)
      describe_option(&pass_class->options[j], out);
  }
}

static void describe_passes(void *data, CnBuffer *out) {
  cn_buffer_char(out, '\n');
  cn_opt_describe_passes(((CnOptSettings *)data)->registry, out);
}

/* Checks */

bool cn_pass_choice_has(const CnPassChoice *choice, const char *name) {
  CN_FOR_EACH_ITEM (list, choice->lists) {
    for (CnStr rest = cn_str(*list); rest.size;) {
      if (cn_str_is(cn_str_split(&rest, ','), name))
        return true;
    }
  }
  return choice->all;
}

static bool check_pass_name(CnOptSettings *settings, CnStr name) {
  if (cn_find_pass(settings->registry, name))
    return true;
  CnSuggestion suggestion = {.typed = name};
  suggest_passes(settings, &suggestion);
  if (!suggestion.nearest.size)
    return cn_opt_error(settings, "unknown pass '%.*s'", CN_STR_ARG(name));
  return cn_opt_error(settings, "unknown pass '%.*s'; did you mean '%.*s'?", CN_STR_ARG(name),
                      CN_STR_ARG(suggestion.nearest));
}

static bool check_choice(CnOptSettings *settings, const CnPassChoice *choice) {
  CN_FOR_EACH_ITEM (list, choice->lists) {
    for (CnStr rest = cn_str(*list); rest.size;) {
      if (!check_pass_name(settings, cn_str_split(&rest, ',')))
        return false;
    }
  }
  return true;
}

static bool check_settings(CnOptSettings *settings) {
  if (!!settings->pipeline + !!settings->passes.size + settings->run_reproducer > 1)
    return cn_opt_error(settings, "expected passes from only one of --pass-pipeline, "
                                  "--run-reproducer and the passes' own flags");
  if (settings->pass_report && !strcmp(settings->pass_report, settings->output))
    return cn_opt_error(settings, "expected different files for --pass-report and -o");
  if (settings->check.steps <= 0 || settings->check.steps > MAX_CHECK_STEPS)
    return cn_opt_error(settings, "expected --check-steps to be from 1 to 10^15");
  if (settings->local_reproducer && !settings->crash_reproducer)
    return cn_opt_error(settings, "--mlir-pass-pipeline-local-reproducer needs "
                                  "--mlir-pass-pipeline-crash-reproducer=FILE");
  return check_choice(settings, &settings->dump.before) &&
         check_choice(settings, &settings->dump.after);
}

static bool apply_limits(CnOptSettings *settings, Limits limits) {
  CnPrintOptions *print = &settings->print;
  print->elide_elements = limits.elements != NOT_GIVEN;
  print->elide_resources = limits.resources != NOT_GIVEN;
  if ((print->elide_elements && limits.elements < 0) ||
      (print->elide_resources && limits.resources < 0))
    return cn_opt_error(settings, "expected a size of 0 or more to elide from");
  print->element_limit = (size_t)limits.elements;
  print->resource_limit = (size_t)limits.resources;
  if (limits.decimal_elements != NOT_GIVEN)
    print->hex_from = limits.decimal_elements < 0 ? SIZE_MAX : (size_t)limits.decimal_elements + 1;
  return true;
}

static bool choose_bytecode_version(CnOptSettings *settings) {
  int64_t version = settings->bytecode_version;
  if (version == NOT_GIVEN)
    settings->bytecode_version = CN_BYTECODE_VERSION;
  else if (!settings->emit_bytecode)
    return cn_opt_error(settings, "--emit-bytecode-version needs --emit-bytecode");
  else if (version < 0 || version > CN_BYTECODE_VERSION)
    return cn_opt_error(settings, "expected a bytecode version from 0 to %d", CN_BYTECODE_VERSION);
  return true;
}

static bool take_anything(void *data, CnStr name, const char *value) {
  return true;
}

void cn_opt_find_plugins(CnOptSettings *settings, int argc, char *const *argv) {
  CN_LOCAL_VEC(FlagVec, flags);
  CN_LOCAL_VEC(CnArgumentVec, others);
  CN_LOCAL_BUFFER(message);
  add_plugin_flags(&flags, &settings->plugin_files);
  CnCommand command = {"", "", "", flags.data, flags.size, &others, SIZE_MAX, take_anything};
  /* Reading the settings gives any message again. */
  CnFlagsResult ignored = cn_flags_parse(&command, argc, argv, &message);
  (void)ignored;
}

static bool read_flags(CnOptSettings *settings, Limits *limits, int argc, char *const *argv,
                       int *exit_status) {
  CN_LOCAL_VEC(FlagVec, flags);
  CN_LOCAL_VEC(CnArgumentVec, files);
  add_input_flags(&flags, settings);
  add_dialect_flags(&flags, settings);
  add_plugin_flags(&flags, &settings->plugin_files);
  add_printing_flags(&flags, &settings->print, limits);
  add_bytecode_flags(&flags, settings);
  add_pipeline_flags(&flags, settings);
  add_check_flags(&flags, &settings->check);
  add_dump_flags(&flags, &settings->dump);
  add_reproducer_flags(&flags, settings);
  CnCommand command = {settings->tool->name,
                       "[options] [passes] [FILE]",
                       settings->tool->summary,
                       flags.data,
                       flags.size,
                       &files,
                       1,
                       take_pass,
                       suggest_passes,
                       describe_passes,
                       settings};
  if (!cn_flags_read(&command, argc, argv, exit_status))
    return false;
  settings->input = files.size ? files.data[0] : "-";
  return true;
}

static void set_defaults(CnOptSettings *settings) {
  settings->output = "-";
  settings->output_marker = DEFAULT_MARKER;
  settings->verify_each = true;
  settings->bytecode_version = NOT_GIVEN;
  settings->check.steps = DEFAULT_CHECK_STEPS;
  settings->expectations = CN_EXPECT_NOTHING;
  settings->trace = CN_TRACE_NOTHING;
}

bool cn_opt_read_settings(CnOptSettings *settings, int argc, char *const *argv, int *exit_status) {
  set_defaults(settings);
  Limits limits = {NOT_GIVEN, NOT_GIVEN, NOT_GIVEN};
  if (!read_flags(settings, &limits, argc, argv, exit_status))
    return false;
  CnDumpSettings *dump = &settings->dump;
  dump->after.all |= (dump->only_changed || dump->only_failed) && !dump->after.lists.size;
  *exit_status = 1;
  return apply_limits(settings, limits) && choose_bytecode_version(settings) &&
         check_settings(settings);
}

static bool choose_translation(CnOptSettings *settings, const CnTranslation *translations,
                               const CnBoolVec *chosen) {
  size_t count = 0;
  for (size_t i = 0; i < chosen->size; i++) {
    count += chosen->data[i];
    if (chosen->data[i])
      settings->translation = &translations[i];
  }
  return count == 1 || settings->show_dialects ||
         cn_opt_error(settings, "expected one translation, such as --%s", translations->name);
}

bool cn_opt_read_translation_settings(CnOptSettings *settings, const CnTranslation *translations,
                                      size_t count, int argc, char *const *argv, int *exit_status) {
  CN_LOCAL_VEC(FlagVec, flags);
  CN_LOCAL_VEC(CnArgumentVec, files);
  CN_LOCAL_VEC(CnBoolVec, chosen);
  set_defaults(settings);
  settings->output_marker = "";
  cn_vec_resize(&chosen, count);
  for (size_t i = 0; i < count; i++)
    ADD_FLAGS(&flags,
              {translations[i].name, nullptr, translations[i].summary, .on = &chosen.data[i]});
  add_input_flags(&flags, settings);
  add_dialect_flags(&flags, settings);
  add_plugin_flags(&flags, &settings->plugin_files);
  CnCommand command = {settings->tool->name,
                       "TRANSLATION [options] [FILE]",
                       settings->tool->summary,
                       flags.data,
                       flags.size,
                       &files,
                       1};
  if (!cn_flags_read(&command, argc, argv, exit_status))
    return false;
  settings->input = files.size ? files.data[0] : "-";
  *exit_status = 1;
  return choose_translation(settings, translations, &chosen);
}

void cn_opt_free_settings(CnOptSettings *settings) {
  cn_pass_registry_destroy(settings->registry);
  cn_dialect_files_free(settings->loaded);
  cn_vec_free(&settings->plugin_files);
  cn_vec_free(&settings->plugins);
  cn_vec_free(&settings->dialect_files);
  cn_vec_free(&settings->include_dirs);
  cn_vec_free(&settings->passes);
  cn_vec_free(&settings->dump.before.lists);
  cn_vec_free(&settings->dump.after.lists);
}
