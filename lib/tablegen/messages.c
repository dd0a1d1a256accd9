/* Locations, and the messages that point at them. */
#include "tablegen/record.h"

static const char *const severity_names[] = {
    [CN_TD_ERROR] = "error", [CN_TD_WARNING] = "warning", [CN_TD_NOTE] = "note"};

static const File *file_of(const State *td, Location at) {
  CN_FOR_EACH_ITEM (file, td->files) {
    CnStr text = cn_source_text(file->source);
    if ((uintptr_t)at - (uintptr_t)text.data <= text.size)
      return file;
  }
  assert(!"a location lies in a file");
  return td->files.data;
}

static CnTdLocation locate(const State *td, Location at) {
  const CnSource *source = file_of(td, at)->source;
  CnPosition position = cn_source_position(source, at);
  return (CnTdLocation){cn_source_name(source), position.line, position.column};
}

static void write_heading(const State *td, CnBuffer *out, CnTdSeverity severity, Location at) {
  CnTdLocation location = locate(td, at);
  cn_buffer_format(out, "%s:%u:%u: %s: ", location.path.data, location.line, location.column,
                   severity_names[severity]);
}

static void write_context(const State *td, CnBuffer *out, Location at) {
  const File *file = file_of(td, at);
  cn_buffer_char(out, '\n');
  cn_source_excerpt(file->source, cn_source_position(file->source, at), out);
  for (; file->included_at; file = file_of(td, file->included_at)) {
    write_heading(td, out, CN_TD_NOTE, file->included_at);
    cn_buffer_text(out, "included from here\n");
  }
}

static void write_message(const State *td, CnBuffer *out, CnTdSeverity severity, Location at,
                          const char *format, va_list arguments) {
  write_heading(td, out, severity, at);
  cn_buffer_vformat(out, format, arguments);
  write_context(td, out, at);
}

static void write_origin(const State *td, CnBuffer *out, Location at) {
  write_heading(td, out, CN_TD_NOTE, at);
  cn_buffer_text(out, "instantiated from here");
  write_context(td, out, at);
}

/* Whether `at` was read before the current statement, and so belongs to something that it uses. */
static bool precedes_statement(const State *td, Location at) {
  const File *file = file_of(td, at);
  return file != file_of(td, td->statement) || at < td->statement;
}

void cn_td_error(State *td, Location at, const char *format, ...) {
  if (td->failed)
    return;
  td->failed = true;
  va_list arguments;
  va_start(arguments, format);
  write_message(td, td->messages, CN_TD_ERROR, at, format, arguments);
  va_end(arguments);
  if (precedes_statement(td, at))
    write_origin(td, td->messages, td->statement);
}

void cn_td_note(State *td, Location at, const char *format, ...) {
  size_t size = td->messages->size;
  va_list arguments;
  va_start(arguments, format);
  write_message(td, td->messages, CN_TD_NOTE, at, format, arguments);
  va_end(arguments);
  cn_td_spend(td, td->messages->size - size);
}

void cn_td_refuse_work(State *td) {
  cn_td_error(td, td->statement,
              "the file expands too far: loading it takes more than %d bytes and steps",
              CN_MAX_TD_WORK);
}

size_t cn_td_location_count(const CnTdRecord *record) {
  return record ? record->origins.size + 1 : 0;
}

CnTdLocation cn_td_location(const CnTdRecord *record, size_t index) {
  if (index >= cn_td_location_count(record))
    return (CnTdLocation){cn_str("")};
  return locate(record->td, index ? record->origins.data[index - 1] : record->at);
}

CnStr cn_td_path(const CnTdRecord *record) {
  return record ? cn_source_name(file_of(record->td, record->at)->source) : cn_str("");
}

void cn_td_vreport(CnBuffer *messages, CnTdSeverity severity, const CnTdRecord *record,
                   const char *format, va_list arguments) {
  if (!record) {
    cn_buffer_format(messages, "%s: ", severity_names[severity]);
    cn_buffer_vformat(messages, format, arguments);
    cn_buffer_char(messages, '\n');
    return;
  }
  write_message(record->td, messages, severity, record->at, format, arguments);
  CN_FOR_EACH_ITEM (origin, record->origins)
    write_origin(record->td, messages, *origin);
}

void cn_td_report(CnBuffer *messages, CnTdSeverity severity, const CnTdRecord *record,
                  const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  cn_td_vreport(messages, severity, record, format, arguments);
  va_end(arguments);
}

const char *cn_td_suggestion_text(State *td, const CnSuggestion *suggestion) {
  if (suggestion->nearest.size == 0)
    return "";
  return cn_str_format(&td->arena, "; did you mean '%.*s'?", CN_STR_ARG(suggestion->nearest)).data;
}
