/* cairn-tblgen: turns a `.td` file into a C header and source, or into its manual. */
#include "dump_json.h"
#include "new_project.h"

#include "ods/coverage.h"
#include "ods/docs/reference.h"
#include "ods/load.h"

#include <cairn/flags.h>
#include <cairn/output.h>
#include <cairn/source.h>

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

typedef struct Pending {
  const char *path;
  CnOutput *output;
} Pending;

typedef struct Tool {
  CnArgumentVec inputs, include_dirs, macros;
  const char *dialect, *header, *header_name, *source, *depfile, *pass_table, *output;
  const char *new_project;
  bool dump_json, coverage, docs;
  CN_VEC(Pending) pending;
  CnArena arena;
  CnBuffer messages;
} Tool;

static CN_PRINTF(2) bool fail(Tool *tool, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  cn_buffer_text(&tool->messages, "cairn-tblgen: error: ");
  cn_buffer_vformat(&tool->messages, format, arguments);
  cn_buffer_char(&tool->messages, '\n');
  va_end(arguments);
  return false;
}

static bool cannot_write(Tool *tool, const char *path) {
  return errno != EPIPE && fail(tool, "cannot write '%s': %s", path, strerror(errno));
}

/* No file is put in place until all are written, so that a header always fits its source. */
static bool write_file(Tool *tool, const char *path, CnBuffer *contents) {
  CnOutput *output = cn_output_open(path);
  if (!output)
    return cannot_write(tool, path);
  cn_vec_push(&tool->pending, (Pending){path, output});
  cn_output_write(output, cn_buffer_view(contents));
  return cn_output_check(output) || cannot_write(tool, path);
}

static bool finish_files(Tool *tool, bool succeeded) {
  CN_FOR_EACH_ITEM (file, tool->pending) {
    if (succeeded)
      succeeded = cn_output_commit(file->output) || cannot_write(tool, file->path);
    else
      cn_output_discard(file->output);
  }
  cn_vec_free(&tool->pending);
  return succeeded;
}

/* A file that would not change keeps its time, so that nothing is rebuilt for it. */
static bool update_file(Tool *tool, const char *path, CnBuffer *contents) {
  struct stat status;
  if (!path)
    return true;
  bool is_file = strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode);
  CnSource *old = is_file ? cn_source_open(path) : nullptr;
  bool is_same = old && cn_str_equal(cn_source_text(old), cn_buffer_view(contents));
  cn_source_free(old);
  return is_same || write_file(tool, path, contents);
}

static void append_make_path(CnBuffer *out, CnStr path) {
  CN_FOR_EACH_ITEM (c, path) {
    if (*c == ' ' || *c == '#' || *c == '$')
      cn_buffer_char(out, *c == '$' ? '$' : '\\');
    cn_buffer_char(out, *c);
  }
}

static bool write_depfile(Tool *tool, const CnTdRecords *records) {
  CN_LOCAL_BUFFER(rule);
  append_make_path(&rule, cn_str(tool->source ? tool->source : tool->header));
  cn_buffer_char(&rule, ':');
  for (size_t i = 0; i < cn_td_file_count(records); i++) {
    cn_buffer_text(&rule, " \\\n  ");
    append_make_path(&rule, cn_td_file_path(records, i));
  }
  cn_buffer_char(&rule, '\n');
  return write_file(tool, tool->depfile, &rule);
}

static const char *base_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

static bool generate(Tool *tool, CnOds *ods, CnImageWriter *writer) {
  CN_LOCAL_BUFFER(header);
  CN_LOCAL_BUFFER(source);
  CnOdsCOptions options = {tool->header_name ? tool->header_name : base_name(tool->header),
                           tool->pass_table};
  return cn_ods_generate_c(ods, writer, options, &header, &source) &&
         update_file(tool, tool->header, &header) && update_file(tool, tool->source, &source) &&
         (!tool->depfile || write_depfile(tool, ods->records));
}

static bool report_coverage(Tool *tool, const CnImageWriter *writer) {
  CN_LOCAL_BUFFER(report);
  CnOdsCoverage coverage = {};
  cn_ods_measure_coverage(writer, &coverage);
  cn_ods_list_gaps(writer, &report);
  cn_buffer_format(&report, "Without C, in the dialect '%s':\n", writer->dialect->name.data);
  cn_ods_describe_coverage(&coverage, &report);
  return write_file(tool, tool->output, &report);
}

static bool write_docs(Tool *tool, CnOds *ods, const CnOdsDialect *dialect) {
  CN_LOCAL_BUFFER(page);
  return cn_ods_generate_docs(ods, dialect, &page) && update_file(tool, tool->output, &page);
}

static bool choose_dialect(Tool *tool, CnOds *ods, const CnOdsDialect **dialect) {
  *dialect = tool->dialect ? nullptr : ods->main_dialect;
  CN_FOR_EACH_ITEM (candidate, ods->dialects)
    if (tool->dialect && cn_str_is(candidate->name, tool->dialect))
      *dialect = candidate;
  return *dialect || !tool->dialect ||
         fail(tool, "'%s' defines no dialect '%s'", tool->inputs.data[0], tool->dialect);
}

static bool compile(Tool *tool, CnOds *ods) {
  CN_CLEANUP(cn_image_writer_free) CnImageWriter writer = {};
  const CnOdsDialect *dialect;
  if (ods->failed || !choose_dialect(tool, ods, &dialect) ||
      (dialect && !cn_ods_compile(ods, dialect, &writer)))
    return false;
  if (tool->coverage && dialect && !report_coverage(tool, &writer))
    return false;
  if (tool->docs && !write_docs(tool, ods, dialect))
    return false;
  return !tool->header || generate(tool, ods, dialect ? &writer : nullptr);
}

static bool use_records(Tool *tool, const CnTdRecords *records) {
  if (tool->dump_json) {
    CN_LOCAL_BUFFER(json);
    cn_td_dump_json(records, &json);
    return write_file(tool, tool->output, &json);
  }
  CnOds *ods = cn_ods_create(records, &tool->messages);
  bool ok = compile(tool, ods);
  cn_ods_destroy(ods);
  return ok;
}

static const char *data_folder(Tool *tool, const char *name) {
  return cn_ods_data_folder(&tool->arena, "/proc/self/exe", name);
}

static bool make_project(Tool *tool) {
  CN_LOCAL_BUFFER(error);
  if (tool->inputs.size)
    return fail(tool, "--new reads no file, but found '%s'", tool->inputs.data[0]);
  if (!cn_new_project(tool->new_project, data_folder(tool, "template"), &error))
    return fail(tool, "%s", cn_buffer_view(&error).data);
  cn_buffer_format(&tool->messages, "Made '%s'; its README.md says how to build and test it.\n",
                   tool->new_project);
  return true;
}

static bool check_outputs(Tool *tool) {
  int texts = tool->coverage + tool->dump_json + tool->docs;
  if (texts > 1)
    return fail(tool, "expected only one of --coverage, --dump-json and --gen-docs");
  if (!texts && tool->output)
    return fail(tool,
                "-o needs --coverage, --dump-json or --gen-docs; C goes to --header and --source");
  if (tool->dump_json && tool->header)
    return fail(tool, "expected only one of --dump-json and --header");
  return tool->header || !(tool->source || tool->depfile) ||
         fail(tool, "--source and --depfile need --header");
}

static bool run(Tool *tool) {
  if (tool->new_project)
    return make_project(tool);
  if (!check_outputs(tool))
    return false;
  if (!tool->output)
    tool->output = "-";
  if (!tool->inputs.size)
    cn_vec_push(&tool->inputs, "-");
  cn_vec_push(&tool->include_dirs, data_folder(tool, "td"));
  CnTdOptions options = {tool->include_dirs.data, tool->include_dirs.size, tool->macros.data,
                         tool->macros.size};
  CnTdRecords *records = cn_ods_load_records(tool->inputs.data[0], options, &tool->messages);
  bool ok = records && use_records(tool, records);
  cn_td_free(records);
  return ok;
}

static bool read_flags(Tool *tool, int argc, char **argv, int *status) {
  const CnFlag flags[] = {
      {"I", "DIR", "Search DIR for included files, before the prelude", .list = &tool->include_dirs,
       .joined = true},
      {"D", "NAME", "Define NAME for #ifdef", .list = &tool->macros, .joined = true},
      {"dialect", "NAME", "Pick one of several dialects", .text = &tool->dialect},
      {"header", "FILE", "Write the C header to FILE", .text = &tool->header},
      {"source", "FILE", "Write the C source to FILE", .text = &tool->source},
      {"header-name", "PATH", "How the source includes the header; by default its file name",
       .text = &tool->header_name},
      {"pass-table", "NAME", "Call the table of passes NAME", .text = &tool->pass_table},
      {"depfile", "FILE", "Write a Make rule with every file that was read",
       .text = &tool->depfile},
      {"coverage", nullptr, "List what needs C, and what is left out", .on = &tool->coverage},
      {"dump-json", nullptr, "Write all records as JSON", .on = &tool->dump_json},
      {"gen-docs", nullptr, "Write the reference manual as Markdown", .on = &tool->docs},
      {"o", "FILE", "Write the coverage, the JSON or the manual to FILE", .text = &tool->output},
      {"new", "NAME", "Make the folder NAME with a small project for a dialect of that name",
       .text = &tool->new_project},
  };
  CnCommand command = {
      "cairn-tblgen",
      "[options] [FILE]",
      "Turns a .td file into C. With no output asked for, it only checks the file.",
      flags,
      CN_COUNT_OF(flags),
      &tool->inputs,
      1};
  return cn_flags_read(&command, argc, argv, status);
}

int main(int argc, char **argv) {
  cn_ignore_write_signals();
  Tool tool = {};
  int status;
  if (read_flags(&tool, argc, argv, &status))
    status = !finish_files(&tool, run(&tool));
  (void)fputs(cn_buffer_view(&tool.messages).data, stderr);
  cn_vec_free(&tool.inputs);
  cn_vec_free(&tool.include_dirs);
  cn_vec_free(&tool.macros);
  cn_arena_free(&tool.arena);
  cn_buffer_free(&tool.messages);
  return status;
}
