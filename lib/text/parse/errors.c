/* The parser's errors, and where they point. */
#include "text/parse/state.h"

#include <cairn/context.h>
#include <cairn/dialect.h>
#include <cairn/limits.h>

enum { LONGEST_QUOTED_TOKEN = 40 };

bool cn_parser_fail(CnParser *p) {
  p->failed = true;
  p->lexer.kind = CN_TOKEN_ERROR;
  p->lexer.start = p->lexer.end = p->file->end;
  return false;
}

static bool is_reporting(const CnParser *p) {
  return !p->failed && !p->speculative;
}

static bool report(CnParser *p, const char *position, const char *format, va_list arguments) {
  if (is_reporting(p))
    cn_vdiagnose(p->context, CN_ERROR, cn_parser_loc_at(p, position), format, arguments);
  return cn_parser_fail(p);
}

/* The end of the text is blamed on its last line, not on the empty one after it. */
static const char *next_token_position(const CnParser *p) {
  const char *position = p->lexer.start;
  if (position != p->file->end || position == p->file->begin)
    return position;
  position--;
  return position - (position != p->file->begin && position[0] == '\n' && position[-1] == '\r');
}

/* The end of the last thing before the next token that is not white space or a comment. */
static const char *previous_token_end(const CnParser *p) {
  const char *begin = p->file->begin;
  for (const char *at = p->lexer.start;;) {
    while (at != begin && (at[-1] == ' ' || at[-1] == '\t' || at[-1] == '\r'))
      at--;
    if (at == begin)
      return next_token_position(p);
    if (at[-1] != '\n')
      return at;
    CnStr line = cn_str_between(cn_file_line_start(p->file, at - 1), at - 1);
    at = line.data + CN_MIN(cn_str_find(line, cn_str("//")), line.size);
  }
}

bool cn_parse_error(CnParser *p, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(p, next_token_position(p), format, arguments);
  va_end(arguments);
  return false;
}

bool cn_parse_error_at(CnParser *p, const char *position, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(p, position, format, arguments);
  va_end(arguments);
  return false;
}

bool cn_parse_conflict(CnParser *p, const char *position, const char *earlier, const char *note,
                       const char *format, ...) {
  bool reporting = is_reporting(p);
  va_list arguments;
  va_start(arguments, format);
  report(p, position, format, arguments);
  va_end(arguments);
  return reporting && cn_note(p->context, cn_parser_loc_at(p, earlier), "%s", note);
}

static bool report_unexpected(CnParser *p, const char *position, const char *wanted,
                              const char *hint) {
  CnStr found = cn_parser_text(p);
  CnStr shown = cn_str_slice(found, 0, LONGEST_QUOTED_TOKEN);
  if (!found.size)
    return cn_parse_error_at(p, position, "expected %s, but the input ends", wanted);
  return cn_parse_error_at(p, position, "expected %s, but found '%.*s%s'%s", wanted,
                           CN_STR_ARG(shown), shown.size < found.size ? "..." : "", hint);
}

static void report_expected(CnParser *p, const char *position, const char *what,
                            va_list arguments) {
  CN_LOCAL_BUFFER(wanted);
  cn_buffer_vformat(&wanted, what, arguments);
  report_unexpected(p, position, cn_buffer_view(&wanted).data, "");
}

bool cn_parse_expected(CnParser *p, const char *what, ...) {
  va_list arguments;
  va_start(arguments, what);
  report_expected(p, previous_token_end(p), what, arguments);
  va_end(arguments);
  return false;
}

bool cn_parse_expected_here(CnParser *p, const char *what, ...) {
  va_list arguments;
  va_start(arguments, what);
  report_expected(p, next_token_position(p), what, arguments);
  va_end(arguments);
  return false;
}

bool cn_parse_expected_with_hint(CnParser *p, const char *what, const CnSuggestion *suggestion) {
  return report_unexpected(p, previous_token_end(p), what, cn_parser_hint(p, suggestion));
}

bool cn_parse_too_deep(CnParser *p) {
  return cn_parse_error(p, "types and attributes nest more deeply than the limit of %d",
                        CN_MAX_NESTING_DEPTH);
}

const char *cn_parser_hint(CnParser *p, const CnSuggestion *suggestion) {
  if (!suggestion->nearest.size)
    return "";
  return cn_str_format(&p->arena, "; did you mean '%.*s'?", CN_STR_ARG(suggestion->nearest)).data;
}

const char *cn_parser_unknown_dialect(CnParser *p, CnStr name) {
  CnSuggestion suggestion = {.typed = name};
  const CnDialectClass *known;
  for (size_t i = 0; (known = cn_registered_dialect(p->context, i)); i++)
    cn_suggestion_consider(&suggestion, cn_str(known->name));
  const char *hint = cn_parser_hint(p, &suggestion);
  if (!*hint && !cn_context_allows_unregistered(p->context))
    hint = "; load it, or pass --allow-unregistered-dialect";
  return cn_str_format(&p->arena, "the dialect '%.*s' is not registered%s", CN_STR_ARG(name), hint)
      .data;
}
