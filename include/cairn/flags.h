/* Command lines, spelled as LLVM's tools spell them: one dash or two, `--name=value` or
 * `--name value`, and `--` before arguments that only look like flags. */
#pragma once

#include <cairn/buffer.h>
#include <cairn/vec.h>

CN_BEGIN_DECLS

/* Strings that point into argv. The owner frees the vector. */
typedef CN_VEC(const char *) CnArgumentVec;

/* One flag. Exactly one destination is set, and it keeps its value unless the flag is given:
 *
 *   {"verify-each", nullptr, "Verify after each pass", .on = &verify},
 *   {"o", "FILE", "Write to FILE", .text = &output},
 *   {"I", "DIR", "Search DIR for included files", .list = &folders, .joined = true},
 */
typedef struct CnFlag {
  const char *name;       /* Without dashes. */
  const char *value_name; /* What the help calls the value. */
  const char *help;       /* nullptr hides the flag. */

  bool *on;            /* Alone, or with =true, =false, =1 or =0. */
  const char **text;   /* The last value wins. */
  int64_t *number;     /* A decimal integer. */
  int *choice;         /* The index of the value in `value_name`, which reads "list|tree". */
  CnArgumentVec *list; /* Every value, in order. */

  const char *implied; /* The value if no `=` follows; the next argument is then left alone. */
  bool joined;         /* The value may follow the name directly, as in `-Idir`. */
} CnFlag;

/* A tool's command line. The callbacks are optional, and serve flags that are known only at run
 * time, such as passes. */
typedef struct CnCommand {
  const char *name;    /* Starts the usage line and each error. */
  const char *usage;   /* The rest of the usage line, such as "[options] [FILE]". */
  const char *summary; /* A sentence on what the tool does. */
  const CnFlag *flags;
  size_t flag_count;
  CnArgumentVec *positionals; /* Receives the arguments that are not flags, "-" among them. */
  size_t max_positionals;

  /* Is offered each flag that is not in the table, in order, with the text after its `=` or
   * nullptr. Returns whether it takes the flag. */
  bool (*take_other)(void *data, CnStr name, const char *value);
  /* Puts the names that `take_other` takes to cn_suggestion_consider. */
  void (*suggest_others)(void *data, CnSuggestion *suggestion);
  /* Appends to the help, usually with cn_flags_help_row. */
  void (*describe_others)(void *data, CnBuffer *out);
  void *data;
} CnCommand;

typedef enum CnFlagsResult {
  CN_FLAGS_PARSED,   /* The tool should go on. */
  CN_FLAGS_ANSWERED, /* The message answers `--help` or `--version`. */
  CN_FLAGS_REFUSED,  /* The message is an error. */
} CnFlagsResult;

/* Parses `argv` from its second element into the destinations. Unless the result is
 * CN_FLAGS_PARSED, appends whole lines for the user to `message`. */
CN_CHECKED CnFlagsResult cn_flags_parse(const CnCommand *command, int argc, char *const *argv,
                                        CnBuffer *message);

/* Parses, and prints any message to the stream where it belongs. Returns whether the tool should go
 * on; if not, `*exit_status` is what it should return. */
CN_CHECKED bool cn_flags_read(const CnCommand *command, int argc, char *const *argv,
                              int *exit_status);

/* Appends one row of help: `term` after `indent` spaces, and `help` wrapped in a second column. */
void cn_flags_help_row(CnBuffer *out, unsigned indent, CnStr term, CnStr help);

CN_END_DECLS
