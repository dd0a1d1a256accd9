/* Reading and writing reproducers.
 *
 * One for a crash is printed beforehand into a file in memory, which a waiting parent process then
 * saves. Unlike a signal handler, that also works after a stack overflow or a kill. */
#include "opt/reproducer.h"

#include <cairn/diagnostic.h>
#include <cairn/elements.h>

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STATUS_OF_SIGNAL = 128 };

struct CnRecorder {
  CnInstrument instrument;
  const CnOptSettings *settings;
  FILE *memory; /* Empty unless a pipeline is running or has failed. */
  CnOp *root;
  CnRecipe recipe;
  unsigned running_passes;
  bool failed; /* The first failure is the one that is kept. */
};

static CnAttr *group_name(CnContext *context) {
  return cn_string_attr(context, cn_str("mlir_reproducer"));
}

static bool read_entry(const CnExternalResource *entry, CnRecipe *recipe) {
  CnStr key = cn_string_attr_value(entry->key);
  bool is_flag = cn_is_bool_attr(entry->value);
  if (cn_str_is(key, "pipeline") && !is_flag)
    recipe->pipeline = cn_string_attr_value(entry->value);
  else if (cn_str_is(key, "disable_threading") && is_flag)
    recipe->single_threaded |= cn_int_attr_value(entry->value) != 0;
  else if (cn_str_is(key, "verify_each") && is_flag)
    recipe->verify_each = cn_int_attr_value(entry->value) != 0;
  else
    return false;
  return true;
}

bool cn_take_recipe(CnOp *root, CnRecipe *recipe) {
  CnContext *context = cn_op_context(root);
  const CnExternalResource *entry;
  for (size_t i = 0; (entry = cn_external_resource(context, i)); i++)
    if (entry->group == group_name(context) && !read_entry(entry, recipe))
      return cn_error(context, cn_op_loc(root),
                      "expected the string 'pipeline' or the booleans 'disable_threading' and "
                      "'verify_each' in 'mlir_reproducer', found %s: %s",
                      cn_string_attr_value(entry->key).data, cn_attr_text(entry->value));
  cn_remove_external_resources(context, group_name(context));
  return recipe->pipeline.data ||
         cn_error(context, cn_op_loc(root),
                  "expected a reproducer, with a 'pipeline' in the resources of 'mlir_reproducer'");
}

static void add_entry(CnContext *context, const char *key, CnAttr *value) {
  cn_add_external_resource(
      context,
      (CnExternalResource){group_name(context), cn_string_attr(context, cn_str(key)), value});
}

/* Flags that would leave something out do not apply. */
static void print_reproducer(const CnOptSettings *settings, CnOp *root, CnRecipe recipe,
                             CnBuffer *out) {
  CnContext *context = cn_op_context(root);
  cn_remove_external_resources(context, group_name(context));
  add_entry(context, "pipeline", cn_string_attr(context, recipe.pipeline));
  add_entry(context, "disable_threading", cn_bool_attr(context, recipe.single_threaded));
  add_entry(context, "verify_each", cn_bool_attr(context, recipe.verify_each));
  CnPrintOptions options = {settings->print.generic, settings->print.debug_info,
                            .unverified = !recipe.verify_each};
  cn_op_to_buffer(root, options, out);
  cn_remove_external_resources(context, group_name(context));
}

bool cn_write_reproducer(const CnOptSettings *settings, const char *path, CnOp *root,
                         CnRecipe recipe) {
  CN_LOCAL_BUFFER(text);
  print_reproducer(settings, root, recipe, &text);
  return cn_write_file(path, cn_buffer_view(&text)) || cn_opt_cannot_write(settings, path);
}

/* In the child */

static void store(const CnRecorder *recorder, CnStr text) {
  FILE *memory = recorder->memory;
  if (fseek(memory, 0, SEEK_SET) || fwrite(text.data, 1, text.size, memory) != text.size ||
      fflush(memory) || ftruncate(fileno(memory), (off_t)text.size))
    cn_out_of_memory();
}

static void record(const CnRecorder *recorder, CnRecipe recipe) {
  CN_LOCAL_BUFFER(text);
  print_reproducer(recorder->settings, recorder->root, recipe, &text);
  store(recorder, cn_buffer_view(&text));
}

/* A pass that another one runs counts as a part of that. */
static void before_pass(CnInstrument *instrument, CnPass *pass, CnOp *op) {
  CnRecorder *recorder = (CnRecorder *)instrument;
  if (recorder->running_passes++ || recorder->failed)
    return;
  CN_LOCAL_BUFFER(pipeline);
  cn_pass_print_pipeline(pass, &pipeline);
  record(recorder, (CnRecipe){cn_buffer_view(&pipeline), true, recorder->recipe.verify_each});
}

static bool after_pass(CnInstrument *instrument, CnPass *pass, CnOp *op, bool succeeded) {
  CnRecorder *recorder = (CnRecorder *)instrument;
  recorder->running_passes--;
  recorder->failed |= !recorder->running_passes && !succeeded;
  return true;
}

void cn_recorder_begin(CnRecorder *recorder, CnOp *root, CnRecipe recipe, CnRunOptions *options) {
  if (!recorder || recorder->failed)
    return;
  recorder->root = root;
  recorder->recipe = recipe;
  record(recorder, recipe);
  if (recorder->settings->local_reproducer) {
    recorder->instrument = (CnInstrument){before_pass, after_pass, options->instruments};
    options->instruments = &recorder->instrument;
  }
}

void cn_recorder_end(CnRecorder *recorder, bool succeeded) {
  if (!recorder)
    return;
  recorder->failed |= !succeeded;
  if (!recorder->failed)
    store(recorder, cn_str(""));
}

/* In the parent */

static bool save_recording(const CnOptSettings *settings, int memory) {
  const char *path = settings->crash_reproducer;
  size_t size = (size_t)lseek(memory, 0, SEEK_END);
  if (!size)
    return true;
  void *text = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, memory, 0);
  if (text == MAP_FAILED)
    return cn_opt_cannot_write(settings, path);
  bool saved = cn_write_file(path, cn_str_of(text, size)) || cn_opt_cannot_write(settings, path);
  munmap(text, size);
  if (saved)
    (void)fprintf(stderr, "%s: note: wrote a reproducer to '%s'; replay it with --run-reproducer\n",
                  settings->tool->name, path);
  return saved;
}

static int wait_for(const CnOptSettings *settings, pid_t child, int memory) {
  int status;
  while (waitpid(child, &status, 0) < 0)
    if (errno != EINTR)
      return !cn_opt_error(settings, "cannot wait for the passes: %s", strerror(errno));
  if (WIFSIGNALED(status))
    cn_opt_error(settings, "stopped by a signal: %s", strsignal(WTERMSIG(status)));
  bool saved = save_recording(settings, memory);
  return WIFSIGNALED(status) ? STATUS_OF_SIGNAL + WTERMSIG(status)
                             : CN_MAX(WEXITSTATUS(status), !saved);
}

int cn_supervise(const CnOptSettings *settings, bool (*work)(const CnOptSettings *, CnRecorder *)) {
  int memory = memfd_create("reproducer", MFD_CLOEXEC);
  CnRecorder recorder = {.settings = settings,
                         .memory = memory < 0 ? nullptr : fdopen(memory, "w")};
  if (!recorder.memory)
    return !cn_opt_cannot_write(settings, settings->crash_reproducer);
  (void)signal(SIGCHLD, SIG_DFL);
  pid_t child = fork();
  int status = 1;
  if (child < 0) {
    cn_opt_error(settings, "cannot start a process for the passes: %s", strerror(errno));
  } else if (child) {
    status = wait_for(settings, child, memory);
  } else {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    status = !work(settings, &recorder);
  }
  (void)fclose(recorder.memory);
  return status;
}
