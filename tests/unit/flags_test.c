/* Command lines. */
#include "unit.h"

#include <cairn/flags.h>

typedef struct Tool {
  bool verify;
  const char *output;
  const char *marker;
  int64_t limit;
  int display;
  CnArgumentVec folders;
  CnArgumentVec inputs;
  CnBuffer passes;
  CnBuffer message;
} Tool;

static int create_tool(void **state) {
  *state = cn_alloc_zeroed(1, sizeof(Tool));
  return 0;
}

static int destroy_tool(void **state) {
  Tool *tool = *state;
  cn_vec_free(&tool->folders);
  cn_vec_free(&tool->inputs);
  cn_buffer_free(&tool->passes);
  cn_buffer_free(&tool->message);
  cn_free(tool);
  return 0;
}

static bool take_pass(void *data, CnStr name, const char *value) {
  if (!cn_str_is(name, "cse") && !cn_str_is(name, "inline"))
    return false;
  cn_buffer_format(data, "%.*s{%s}", CN_STR_ARG(name), value ? value : "");
  return true;
}

static void suggest_passes(void *data, CnSuggestion *suggestion) {
  cn_suggestion_consider(suggestion, cn_str("inline"));
}

static void describe_passes(void *data, CnBuffer *out) {
  cn_flags_help_row(
      out, 2, cn_str("--a-pass-whose-name-fills-the-column"),
      cn_str("Has a description that is too long to fit in what is left of one line"));
}

static CnFlagsResult parse(Tool *tool, char **argv) {
  const CnFlag flags[] = {
      {"verify", nullptr, "Verify", .on = &tool->verify},
      {"o", "FILE", "Write to FILE", .text = &tool->output},
      {"split", "MARKER", "Split", .text = &tool->marker, .implied = "// -----"},
      {"limit", "N", nullptr, .number = &tool->limit},
      {"display", "list|tree", "Display", .choice = &tool->display},
      {"I", "DIR", nullptr, .list = &tool->folders, .joined = true},
  };
  const CnCommand command = {
      "tool", "[FILE]",  "Does it.",     flags,           CN_COUNT_OF(flags), &tool->inputs,
      2,      take_pass, suggest_passes, describe_passes, &tool->passes};
  int argc = 0;
  while (argv[argc])
    argc++;
  tool->message.size = 0;
  return cn_flags_parse(&command, argc, argv, &tool->message);
}

#define PARSE(tool, ...) parse(tool, (char *[]){"tool", __VA_ARGS__, nullptr})

static void takes_every_spelling(void **state) {
  Tool *tool = *state;
  assert_int_equal(PARSE(tool, "-verify", "--o=a", "-o", "-", "--limit", "-3", "-display=tree",
                         "-Ia=b", "-I", "c", "-I=d", "--split", "-", "--", "--verify=0"),
                   CN_FLAGS_PARSED);
  assert_true(tool->verify);
  assert_string_equal(tool->output, "-");
  assert_string_equal(tool->marker, "// -----");
  assert_int_equal(tool->limit, -3);
  assert_int_equal(tool->display, 1);
  assert_int_equal(tool->folders.size, 3);
  assert_string_equal(tool->folders.data[0], "a=b");
  assert_string_equal(tool->folders.data[1], "c");
  assert_string_equal(tool->folders.data[2], "d");
  assert_string_equal(tool->inputs.data[0], "-");
  assert_string_equal(tool->inputs.data[1], "--verify=0");

  assert_int_equal(PARSE(tool, "--verify=false", "--split=X"), CN_FLAGS_PARSED);
  assert_false(tool->verify);
  assert_string_equal(tool->marker, "X");
}

static void passes_keep_their_order(void **state) {
  Tool *tool = *state;
  assert_int_equal(PARSE(tool, "--cse", "-inline=a=1 b", "--verify", "-cse"), CN_FLAGS_PARSED);
  assert_str(cn_buffer_view(&tool->passes), "cse{}inline{a=1 b}cse{}");
}

#define assert_refused(tool, error, ...)                                                           \
  do {                                                                                             \
    assert_int_equal(PARSE(tool, __VA_ARGS__), CN_FLAGS_REFUSED);                                  \
    assert_str(cn_buffer_view(&(tool)->message), "tool: error: " error "\n");                      \
  } while (0)

static void refuses_with_the_reason(void **state) {
  Tool *tool = *state;
  assert_refused(tool, "unknown flag '--verfy'; did you mean '--verify'?", "-verfy=1");
  assert_refused(tool, "unknown flag '--inlnie'; did you mean '--inline'?", "--inlnie");
  assert_refused(tool, "unknown flag '-z'; see 'tool --help'", "-z");
  assert_refused(tool, "expected a value for '-o'", "-o");
  assert_refused(tool, "expected true or false for '--verify', found 'no'", "--verify=no");
  assert_refused(tool, "expected an integer for '--limit', found '1x'", "--limit=1x");
  assert_refused(tool, "expected list|tree for '--display', found 'tre'", "--display", "tre");
  assert_refused(tool, "unexpected argument 'c'; usage: tool [FILE]", "a", "b", "c");
}

static void answers_help_and_version(void **state) {
  Tool *tool = *state;
  assert_int_equal(PARSE(tool, "--version"), CN_FLAGS_ANSWERED);
  assert_true(cn_str_starts_with(cn_buffer_view(&tool->message), "tool (Cairn) "));
  assert_int_equal(PARSE(tool, "--help"), CN_FLAGS_ANSWERED);
  assert_str(cn_buffer_view(&tool->message),
             "Usage: tool [FILE]\n\nDoes it.\n\nOptions:\n"
             "  --verify                          Verify\n"
             "  -o FILE                           Write to FILE\n"
             "  --split[=MARKER]                  Split\n"
             "  --display=list|tree               Display\n"
             "  --help                            Show this help\n"
             "  --version                         Show the version\n"
             "  --a-pass-whose-name-fills-the-column\n"
             "                                    Has a description that is too long to fit in "
             "what is left of one\n"
             "                                    line\n");
}

#define WITH_TOOL(test) cmocka_unit_test_setup_teardown(test, create_tool, destroy_tool)

int main() {
  const struct CMUnitTest tests[] = {
      WITH_TOOL(takes_every_spelling),
      WITH_TOOL(passes_keep_their_order),
      WITH_TOOL(refuses_with_the_reason),
      WITH_TOOL(answers_help_and_version),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
