/* Checking diagnostics against the `expected-error {{...}}` comments of the input. */
#include "opt/expectations.h"

#include <cairn/attr.h>
#include <cairn/location.h>

#include <regex.h>

/* Lines count from 1, so this stands for diagnostics that have no place in a file. */
enum { UNKNOWN_LINE = 0 };

typedef struct Expectation {
  CnSeverity severity;
  int64_t line;
  CnStr text;
  regex_t *regex; /* nullptr if the text is looked for as it is. */
  CnLoc comment;
  bool met;
  struct Expectation *next_in_bucket;
} Expectation;

typedef CN_VEC(Expectation *) ExpectationVec;

struct CnExpectations {
  CnContext *context;
  CnAttr *file;
  CnDiagnosticHandler outer_handler;
  ExpectationVec all;
  Expectation **buckets; /* By line; one more than there are expectations. */
  CnArena arena;
  bool allow_others, failed;
};

/* Where the reading of comments stands. */
typedef struct Scan {
  CnPosition position;
  int64_t last_plain_line; /* The last that had no expectation. */
  ExpectationVec waiting;  /* For the next such line. */
} Scan;

static CN_PRINTF(3) void fail(CnExpectations *expectations, CnLoc loc, const char *format, ...) {
  CN_LOCAL_BUFFER(message);
  va_list arguments;
  va_start(arguments, format);
  cn_buffer_vformat(&message, format, arguments);
  va_end(arguments);
  CnDiagnosticHandler outer = expectations->outer_handler;
  outer.handle(outer.data, expectations->context,
               &(CnDiagnostic){CN_ERROR, loc, cn_buffer_view(&message)});
  expectations->failed = true;
}

/* Reading comments */

static void append_escaped(CnBuffer *pattern, CnStr literal) {
  for (size_t i = 0; i < literal.size; i++) {
    if (strchr("\\^$.|?*+()[{", literal.data[i]))
      cn_buffer_char(pattern, '\\');
    cn_buffer_char(pattern, literal.data[i]);
  }
}

/* The text is literal but for the parts in `{{...}}`. */
static bool translate_regex(CnStr text, CnBuffer *pattern) {
  for (size_t open; (open = cn_str_find(text, cn_str("{{"))) != SIZE_MAX;) {
    append_escaped(pattern, cn_str_slice(text, 0, open));
    text = cn_str_slice(text, open + 2, SIZE_MAX);
    size_t close = cn_str_find(text, cn_str("}}"));
    if (close == SIZE_MAX)
      return false;
    cn_buffer_format(pattern, "(%.*s)", (int)close, text.data);
    text = cn_str_slice(text, close + 2, SIZE_MAX);
  }
  append_escaped(pattern, text);
  return true;
}

static bool compile_regex(CnExpectations *expectations, Expectation *expectation) {
  CN_LOCAL_BUFFER(pattern);
  expectation->regex = CN_NEW(&expectations->arena, regex_t);
  if (translate_regex(expectation->text, &pattern) &&
      !regcomp(expectation->regex, cn_buffer_view(&pattern).data, REG_EXTENDED | REG_NOSUB))
    return true;
  fail(expectations, expectation->comment, "expected a regular expression in each '{{...}}'");
  return false;
}

static bool read_severity(CnStr *rest, CnSeverity *severity) {
  for (int i = CN_ERROR; i <= CN_NOTE; i++) {
    *severity = (CnSeverity)i;
    if (cn_str_consume(rest, cn_severity_name(*severity)))
      return true;
  }
  return false;
}

static bool read_offset(CnStr *rest, int64_t *line) {
  int64_t sign = cn_str_consume(rest, "-") ? -1 : cn_str_consume(rest, "+");
  int64_t offset = 0;
  size_t size = 0;
  for (; size < rest->size && cn_is_digit(rest->data[size]) && offset < INT32_MAX; size++)
    offset = offset * 10 + (rest->data[size] - '0');
  *rest = cn_str_slice(*rest, size, SIZE_MAX);
  *line += sign * offset;
  return sign && size;
}

/* place ::= (`@` (`above` | `below` | `unknown` | (`+` | `-`) digit+))? */
static bool read_place(const Scan *scan, CnStr *rest, int64_t *line, bool *below) {
  *line = scan->position.line;
  *below = cn_str_consume(rest, "@below");
  if (cn_str_consume(rest, "@above"))
    *line = scan->last_plain_line;
  else if (cn_str_consume(rest, "@unknown"))
    *line = UNKNOWN_LINE;
  else if (cn_str_consume(rest, "@"))
    return read_offset(rest, line);
  return true;
}

/* What follows `expected-`: severity `-re`? place `{{` text `}}` */
static bool read_expectation(CnExpectations *expectations, Scan *scan, CnStr rest) {
  Expectation read = {};
  bool below;
  if (!read_severity(&rest, &read.severity))
    return false;
  bool is_regex = cn_str_consume(&rest, "-re");
  rest = cn_str_trim(rest);
  if (!read_place(scan, &rest, &read.line, &below))
    return false;
  rest = cn_str_trim(rest);
  if (!cn_str_consume(&rest, "{{") || !cn_str_ends_with(rest, "}}"))
    return false;
  read.text = cn_str_slice(rest, 0, rest.size - 2);
  read.comment = cn_file_loc(expectations->file, scan->position.line, scan->position.column);
  if (is_regex && !compile_regex(expectations, &read))
    return true;
  Expectation *expectation = cn_arena_copy(&expectations->arena, &read, sizeof read);
  cn_vec_push(&expectations->all, expectation);
  if (below)
    cn_vec_push(&scan->waiting, expectation);
  return true;
}

static void read_line(CnExpectations *expectations, Scan *scan, CnStr line) {
  CnStr prefix = cn_str("expected-");
  CnStr rest = line;
  for (size_t at; (at = cn_str_find(rest, prefix)) != SIZE_MAX;) {
    scan->position.column = (uint32_t)(rest.data + at - line.data) + 1;
    rest = cn_str_slice(rest, at + prefix.size, SIZE_MAX);
    if (read_expectation(expectations, scan, rest))
      return;
  }
  scan->last_plain_line = scan->position.line;
  while (scan->waiting.size)
    cn_vec_pop(&scan->waiting)->line = scan->position.line;
}

static Expectation **bucket_of(const CnExpectations *expectations, int64_t line) {
  return &expectations->buckets[(uint64_t)line % (expectations->all.size + 1)];
}

static void read_chunk(CnExpectations *expectations, const CnSource *source, CnStr chunk) {
  Scan scan = {cn_source_position(source, chunk.data), -1};
  for (; chunk.size; scan.position.line++)
    read_line(expectations, &scan, cn_str_split(&chunk, '\n'));
  cn_vec_free(&scan.waiting);
  size_t count = expectations->all.size;
  expectations->buckets = CN_NEW_ARRAY(&expectations->arena, Expectation *, count + 1);
  while (count--) {
    Expectation *expectation = expectations->all.data[count];
    Expectation **bucket = bucket_of(expectations, expectation->line);
    expectation->next_in_bucket = *bucket;
    *bucket = expectation;
  }
}

/* Matching diagnostics */

static bool says(const Expectation *expectation, CnStr message) {
  if (!expectation->regex)
    return !expectation->text.size || cn_str_find(message, expectation->text) != SIZE_MAX;
  CN_LOCAL_BUFFER(terminated);
  cn_buffer_str(&terminated, message);
  return !regexec(expectation->regex, cn_buffer_view(&terminated).data, 0, nullptr, 0);
}

/* The expectation that fits best: of the right severity and not yet met, if there is one. */
static Expectation *find_expectation(const CnExpectations *expectations,
                                     const CnDiagnostic *diagnostic) {
  CnLoc place = cn_loc_find_file(diagnostic->loc);
  int64_t line = UNKNOWN_LINE;
  if (cn_loc_kind(place) == CN_LOC_FILE) {
    CnFileRange range = cn_file_loc_range(expectations->context, place);
    if (range.file != expectations->file)
      return nullptr;
    line = range.line;
  }
  Expectation *best = nullptr;
  for (Expectation *next = *bucket_of(expectations, line); next; next = next->next_in_bucket) {
    if (next->line != line || !says(next, diagnostic->message))
      continue;
    if (next->severity == diagnostic->severity && !next->met)
      return next;
    if (!best || next->severity == diagnostic->severity)
      best = next;
  }
  return best;
}

static void check_diagnostic(void *data, CnContext *context, const CnDiagnostic *diagnostic) {
  CnExpectations *expectations = data;
  Expectation *found = find_expectation(expectations, diagnostic);
  const char *severity = cn_severity_name(diagnostic->severity);
  if (found && found->severity == diagnostic->severity)
    found->met = true;
  else if (expectations->allow_others)
    return;
  else if (found)
    fail(expectations, found->comment, "expected '%s' as the severity, found '%s'",
         cn_severity_name(found->severity), severity);
  else
    fail(expectations, diagnostic->loc, "unexpected %s: %.*s", severity,
         CN_STR_ARG(diagnostic->message));
}

CnExpectations *cn_expectations_begin(CnContext *context, const CnSource *source, CnStr chunk,
                                      bool allow_others) {
  CnExpectations *expectations = cn_alloc(sizeof *expectations);
  *expectations = (CnExpectations){context, cn_string_attr(context, cn_source_name(source)),
                                   .allow_others = allow_others};
  expectations->outer_handler =
      cn_set_diagnostic_handler(context, (CnDiagnosticHandler){check_diagnostic, expectations});
  read_chunk(expectations, source, chunk);
  return expectations;
}

bool cn_expectations_end(CnExpectations *expectations) {
  CN_FOR_EACH_ITEM (item, expectations->all) {
    const Expectation *expectation = *item;
    if (!expectation->met)
      fail(expectations, expectation->comment, "expected %s \"%.*s\" was not produced",
           cn_severity_name(expectation->severity), CN_STR_ARG(expectation->text));
    if (expectation->regex)
      regfree(expectation->regex);
  }
  cn_set_diagnostic_handler(expectations->context, expectations->outer_handler);
  bool agreed = !expectations->failed;
  cn_vec_free(&expectations->all);
  cn_arena_free(&expectations->arena);
  cn_free(expectations);
  return agreed;
}
