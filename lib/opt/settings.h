/* The driver's command line. */
#pragma once

#include <cairn/flags.h>
#include <cairn/load.h>
#include <cairn/opt.h>
#include <cairn/print.h>

/* A pass given as a flag of its own. */
typedef struct CnPassFlag {
  const CnPassClass *pass_class;
  const char *options;
} CnPassFlag;

/* The passes that the IR is printed before, or after. */
typedef struct CnPassChoice {
  bool all;
  CnArgumentVec lists; /* Each holds names between commas. */
} CnPassChoice;

typedef struct CnDumpSettings {
  CnPassChoice before, after;
  bool only_changed, only_failed, module_scope;
} CnDumpSettings;

typedef struct CnCheckSettings {
  bool enabled;
  int64_t seed, steps;
  const char *reproducer;
} CnCheckSettings;

/* The values of flags that offer a choice, in the order of their spellings. */
enum { CN_EXPECT_NOTHING = -1, CN_EXPECT_ALL, CN_EXPECT_SOME };
enum { CN_TRACE_NOTHING = -1, CN_TRACE_EXPLAINED, CN_TRACE_ALL };
enum { CN_DISPLAY_TREE, CN_DISPLAY_LIST };

typedef struct CnOptSettings {
  const CnOptTool *tool;
  CnPassRegistry *registry;

  const char *input, *output;
  const char *split_marker, *output_marker;
  bool allow_unregistered, no_implicit_module, single_threaded;
  int expectations;
  CnPrintOptions print;
  bool emit_bytecode;
  int64_t bytecode_version;
  const CnTranslation *translation; /* Takes the place of the passes and the printer. */

  CnArgumentVec plugin_files;
  CN_VEC(const struct CnPlugin *) plugins; /* The tool's own, then those of the files. */

  CnArgumentVec dialect_files, include_dirs;
  bool strict_dialects;
  CnDialectFiles *loaded; /* What those files hold, once the driver has read them. */

  const char *pipeline;
  CN_VEC(CnPassFlag) passes;
  bool verify_each;

  CnCheckSettings check;
  CnDumpSettings dump;
  const char *pass_report;
  bool dump_pipeline, timing, statistics;
  int timing_display, statistics_display, trace;

  const char *reproducer, *crash_reproducer;
  bool local_reproducer, run_reproducer;

  bool show_dialects, list_passes;
} CnOptSettings;

/* Fills in only `plugin_files`, since the other flags depend on the passes that those hold. */
void cn_opt_find_plugins(CnOptSettings *settings, int argc, char *const *argv);

/* Fills in `settings`, whose registry is complete. Returns whether the tool
 * should go on; if not, `*exit_status` is what it should return. */
CN_CHECKED bool cn_opt_read_settings(CnOptSettings *settings, int argc, char *const *argv,
                                     int *exit_status);

/* Likewise for a tool that offers `count` translations, and has no registry. */
CN_CHECKED bool cn_opt_read_translation_settings(CnOptSettings *settings,
                                                 const CnTranslation *translations, size_t count,
                                                 int argc, char *const *argv, int *exit_status);

/* Frees what cn_opt_read_settings allocated. */
void cn_opt_free_settings(CnOptSettings *settings);

/* Whether the choice includes the pass called `name`. */
bool cn_pass_choice_has(const CnPassChoice *choice, const char *name);

/* Appends each pass and named pipeline with its options, as rows of help. */
void cn_opt_describe_passes(const CnPassRegistry *registry, CnBuffer *out);

/* Prints "TOOL: error: MESSAGE", for what has no place in the input, and returns false. */
CN_COLD CN_PRINTF(2) bool cn_opt_error(const CnOptSettings *settings, const char *format, ...);

/* Says that `path` could not be written, for the reason in errno, and returns false. */
CN_COLD bool cn_opt_cannot_write(const CnOptSettings *settings, const char *path);

/* Writes the buffer to standard error and empties it. */
void cn_opt_flush_report(CnBuffer *report);
