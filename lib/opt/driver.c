/* The driver from the command line to the exit status: files, contexts and the split input. */
#include "opt/extensions.h"
#include "opt/piece.h"

#include <cairn/context.h>
#include <cairn/diagnostic.h>
#include <cairn/dialect.h>

#include <errno.h>

/* Freeing the last IR only costs time, unless a sanitizer is looking for leaks. */
#ifdef CN_FREE_AT_EXIT
enum { FREE_AT_EXIT = true };
#else
enum { FREE_AT_EXIT = false };
#endif

/* Moves what precedes the next marker from `*rest` to `*chunk`. Returns whether there was one. */
static bool split_at_marker(const char *marker, CnStr *rest, CnStr *chunk) {
  size_t at = marker && *marker ? cn_str_find(*rest, cn_str(marker)) : SIZE_MAX;
  *chunk = cn_str_slice(*rest, 0, at);
  if (at == SIZE_MAX)
    return false;
  *rest = cn_str_slice(*rest, at + strlen(marker), SIZE_MAX);
  /* A marker that opens a comment takes the rest of its line with it. */
  if (cn_str_starts_with(cn_str(marker), "//"))
    *rest = cn_str_slice(*rest, cn_str_find(*rest, cn_str("\n")), SIZE_MAX);
  return true;
}

/* Each piece has a context of its own, so that names of resources start afresh. */
static bool process_pieces(CnOptJob *job) {
  const CnOptSettings *settings = job->settings;
  CnStr rest = cn_source_text(job->source);
  const char *marker = cn_source_is_bytecode(job->source) ? nullptr : settings->split_marker;
  bool succeeded = true;
  for (bool more = true; more && !job->hopeless;) {
    CnStr chunk;
    more = split_at_marker(marker, &rest, &chunk);
    CnContext *context = cn_opt_make_context(settings);
    cn_context_borrow_source(context, job->source);
    succeeded &= cn_opt_process_piece(job, context, chunk);
    if (more || FREE_AT_EXIT)
      cn_context_destroy(context);
    if (more && !job->hopeless && *settings->output_marker) {
      cn_output_write(job->output, cn_str(settings->output_marker));
      cn_output_write(job->output, cn_str("\n"));
    }
  }
  return succeeded;
}

static bool process_source(const CnOptSettings *settings, const CnSource *source,
                           CnRecorder *recorder) {
  CnOptJob job = {settings, source, cn_output_open(settings->output), recorder};
  if (!job.output)
    return cn_opt_cannot_write(settings, settings->output);
  cn_output_guard_input(job.output, settings->input);
  bool succeeded = cn_reporter_open(settings, &job.reporter) && process_pieces(&job);
  if (cn_reporter_close(job.reporter) && succeeded)
    return cn_output_commit(job.output) || cn_opt_cannot_write(settings, settings->output);
  cn_output_discard(job.output);
  return false;
}

static bool process_input(const CnOptSettings *settings, CnRecorder *recorder) {
  CnSource *source = cn_source_open(settings->input);
  if (!source)
    return cn_opt_error(settings, "cannot read '%s': %s", settings->input, strerror(errno));
  bool succeeded = process_source(settings, source, recorder);
  if (FREE_AT_EXIT)
    cn_source_free(source);
  return succeeded;
}

static void describe_dialects(const CnOptSettings *settings, CnBuffer *out) {
  CnContext *context = cn_opt_make_context(settings);
  cn_buffer_text(out, "Available Dialects: ");
  for (size_t i = 0; cn_registered_dialect(context, i); i++)
    cn_buffer_format(out, "%s%s", i ? "," : "", cn_registered_dialect(context, i)->name);
  cn_buffer_char(out, '\n');
  cn_context_destroy(context);
}

static bool print_listings(const CnOptSettings *settings) {
  CN_LOCAL_BUFFER(text);
  if (settings->show_dialects)
    describe_dialects(settings, &text);
  if (settings->list_passes)
    cn_opt_describe_passes(settings->registry, &text);
  return cn_write_file("-", cn_buffer_view(&text)) || cn_opt_cannot_write(settings, "-");
}

static int run(const CnOptSettings *settings) {
  if (settings->show_dialects || settings->list_passes)
    return !print_listings(settings);
  if (settings->crash_reproducer)
    return cn_supervise(settings, process_input);
  return !process_input(settings, nullptr);
}

int cn_translate_main(const CnOptTool *tool, const CnTranslation *translations, size_t count,
                      int argc, char *const *argv) {
  cn_ignore_write_signals();
  CnOptSettings settings = {tool, cn_pass_registry_create()};
  int status;
  if (cn_opt_read_translation_settings(&settings, translations, count, argc, argv, &status))
    status =
        cn_opt_load_plugins(&settings) && cn_opt_load_dialect_files(&settings) ? run(&settings) : 1;
  cn_opt_free_settings(&settings);
  return status;
}

int cn_opt_main(const CnOptTool *tool, int argc, char *const *argv) {
  cn_ignore_write_signals();
  CnOptSettings settings = {tool, cn_pass_registry_create()};
  cn_opt_find_plugins(&settings, argc, argv);
  int status = 1;
  if (cn_opt_load_plugins(&settings) && cn_opt_read_settings(&settings, argc, argv, &status))
    status = cn_opt_load_dialect_files(&settings) ? run(&settings) : 1;
  cn_opt_free_settings(&settings);
  return status;
}
