/* Parsing command lines and describing them. */
#include <cairn/flags.h>
#include <cairn/output.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { HELP_COLUMN = 36, HELP_WIDTH = 100 };

typedef struct Parser {
  const CnCommand *command;
  char *const *next;
  char *const *end;
  CnBuffer *message;
} Parser;

static const char *dashes_for(CnStr name) {
  return name.size == 1 ? "-" : "--";
}

void cn_flags_help_row(CnBuffer *out, unsigned indent, CnStr term, CnStr help) {
  cn_buffer_repeat(out, ' ', indent);
  cn_buffer_str(out, term);
  size_t column = indent + term.size;
  for (bool first = true; (help = cn_str_trim(help)).size; first = false) {
    CnStr word = cn_str_split(&help, ' ');
    if (first ? column + 2 > HELP_COLUMN : column + 1 + word.size > HELP_WIDTH) {
      cn_buffer_char(out, '\n');
      column = 0;
    }
    size_t gap = column < HELP_COLUMN ? HELP_COLUMN - column : 1;
    cn_buffer_repeat(out, ' ', gap);
    cn_buffer_str(out, word);
    column += gap + word.size;
  }
  cn_buffer_char(out, '\n');
}

static void describe_flag(const CnFlag *flag, CnBuffer *out) {
  CN_LOCAL_BUFFER(term);
  CnStr name = cn_str(flag->name);
  cn_buffer_format(&term, "%s%s", dashes_for(name), flag->name);
  if (flag->value_name && flag->implied)
    cn_buffer_format(&term, "[=%s]", flag->value_name);
  else if (flag->value_name)
    cn_buffer_format(&term, "%c%s", name.size == 1 ? ' ' : '=', flag->value_name);
  cn_flags_help_row(out, 2, cn_buffer_view(&term), cn_str(flag->help));
}

static void describe(const CnCommand *command, CnBuffer *out) {
  cn_buffer_format(out, "Usage: %s %s\n\n%s\n\nOptions:\n", command->name, command->usage,
                   command->summary);
  for (size_t i = 0; i < command->flag_count; i++)
    if (command->flags[i].help)
      describe_flag(&command->flags[i], out);
  describe_flag(&(CnFlag){"help", nullptr, "Show this help"}, out);
  describe_flag(&(CnFlag){"version", nullptr, "Show the version"}, out);
  if (command->describe_others)
    command->describe_others(command->data, out);
}

static void explain_unknown(const CnCommand *command, CnStr name, CnBuffer *message) {
  CnSuggestion suggestion = {.typed = name};
  cn_suggestion_consider(&suggestion, cn_str("help"));
  cn_suggestion_consider(&suggestion, cn_str("version"));
  for (size_t i = 0; i < command->flag_count; i++)
    cn_suggestion_consider(&suggestion, cn_str(command->flags[i].name));
  if (command->suggest_others)
    command->suggest_others(command->data, &suggestion);
  cn_buffer_format(message, "%s: error: unknown flag '%s%.*s'; ", command->name, dashes_for(name),
                   CN_STR_ARG(name));
  CnStr nearest = suggestion.nearest;
  if (nearest.size)
    cn_buffer_format(message, "did you mean '%s%.*s'?\n", dashes_for(nearest), CN_STR_ARG(nearest));
  else
    cn_buffer_format(message, "see '%s --help'\n", command->name);
}

static bool read_bool(const char *value, bool *on) {
  *on = strcasecmp(value, "true") == 0 || strcmp(value, "1") == 0;
  return *on || strcasecmp(value, "false") == 0 || strcmp(value, "0") == 0;
}

static bool read_number(const char *value, int64_t *number) {
  char *end;
  errno = 0;
  *number = strtoll(value, &end, 10);
  return end != value && !*end && errno == 0;
}

static bool read_choice(const char *value, CnStr choices, int *choice) {
  for (*choice = 0; choices.size; ++*choice)
    if (cn_str_is(cn_str_split(&choices, '|'), value))
      return true;
  return false;
}

/* Returns nullptr, or what the value should have been. */
static const char *store(const CnFlag *flag, const char *value) {
  if (flag->on)
    return read_bool(value, flag->on) ? nullptr : "true or false";
  if (flag->number)
    return read_number(value, flag->number) ? nullptr : "an integer";
  if (flag->choice)
    return read_choice(value, cn_str(flag->value_name), flag->choice) ? nullptr : flag->value_name;
  if (flag->list)
    cn_vec_push(flag->list, value);
  else
    *flag->text = value;
  return nullptr;
}

static CnFlagsResult take_flag(Parser *parser, const CnFlag *flag, const char *value) {
  if (!value)
    value = flag->on ? "true" : flag->implied;
  if (!value && parser->next != parser->end)
    value = *parser->next++;
  const char *expected = value ? store(flag, value) : "a value";
  if (!expected)
    return CN_FLAGS_PARSED;
  cn_buffer_format(parser->message, "%s: error: expected %s for '%s%s'", parser->command->name,
                   expected, dashes_for(cn_str(flag->name)), flag->name);
  if (value)
    cn_buffer_format(parser->message, ", found '%s'", value);
  cn_buffer_char(parser->message, '\n');
  return CN_FLAGS_REFUSED;
}

static bool answer(const CnCommand *command, CnStr name, CnBuffer *out) {
  if (cn_str_is(name, "help") || cn_str_is(name, "h"))
    describe(command, out);
  else if (cn_str_is(name, "version"))
    cn_buffer_format(out, "%s (Cairn) %s\n", command->name, CN_VERSION);
  else
    return false;
  return true;
}

/* `text` is an argument without its dashes. */
static CnFlagsResult parse_flag(Parser *parser, const char *text) {
  const CnCommand *command = parser->command;
  CnStr name = cn_str_of(text, strcspn(text, "="));
  const char *value = text[name.size] ? text + name.size + 1 : nullptr;
  const CnFlag *joined = nullptr;
  for (size_t i = 0; i < command->flag_count; i++) {
    const CnFlag *flag = &command->flags[i];
    if (cn_str_is(name, flag->name))
      return take_flag(parser, flag, value);
    if (flag->joined && cn_str_starts_with(name, flag->name))
      joined = flag;
  }
  if (answer(command, name, parser->message))
    return CN_FLAGS_ANSWERED;
  if (joined)
    return take_flag(parser, joined, text + strlen(joined->name));
  if (command->take_other && command->take_other(command->data, name, value))
    return CN_FLAGS_PARSED;
  explain_unknown(command, name, parser->message);
  return CN_FLAGS_REFUSED;
}

static CnFlagsResult take_positional(const Parser *parser, const char *argument) {
  const CnCommand *command = parser->command;
  if (command->positionals && command->positionals->size < command->max_positionals) {
    cn_vec_push(command->positionals, argument);
    return CN_FLAGS_PARSED;
  }
  cn_buffer_format(parser->message, "%s: error: unexpected argument '%s'; usage: %s %s\n",
                   command->name, argument, command->name, command->usage);
  return CN_FLAGS_REFUSED;
}

CnFlagsResult cn_flags_parse(const CnCommand *command, int argc, char *const *argv,
                             CnBuffer *message) {
  Parser parser = {command, argv + CN_MIN(argc, 1), argv + argc, message};
  CnFlagsResult result = CN_FLAGS_PARSED;
  bool flags_ended = false;
  while (result == CN_FLAGS_PARSED && parser.next != parser.end) {
    const char *argument = *parser.next++;
    if (flags_ended || argument[0] != '-' || !argument[1])
      result = take_positional(&parser, argument);
    else if (strcmp(argument, "--") == 0)
      flags_ended = true;
    else
      result = parse_flag(&parser, argument + (argument[1] == '-' ? 2 : 1));
  }
  return result;
}

bool cn_flags_read(const CnCommand *command, int argc, char *const *argv, int *exit_status) {
  CN_LOCAL_BUFFER(message);
  CnFlagsResult result = cn_flags_parse(command, argc, argv, &message);
  if (result == CN_FLAGS_PARSED)
    return true;
  CnStr text = cn_buffer_view(&message);
  if (result == CN_FLAGS_REFUSED)
    fputs(text.data, stderr);
  bool succeeded = result == CN_FLAGS_ANSWERED && cn_write_file("-", text);
  *exit_status = succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
  return false;
}
