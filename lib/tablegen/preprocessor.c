/* Conditional text and included files. */
#include "tablegen/lexer.h"

#include <errno.h>

/* What opening a file costs beyond its size, in bytes of the budget. */
enum { FILE_COST = 32 << 10 };

typedef enum Directive { NO_DIRECTIVE, DEFINE, IFDEF, IFNDEF, ELSE, ENDIF } Directive;

/* Reads the name of the directive at the cursor, if there is one. */
static Directive read_directive(Lexer *lexer) {
  static const char *const names[] = {[DEFINE] = "#define",
                                      [IFDEF] = "#ifdef",
                                      [IFNDEF] = "#ifndef",
                                      [ELSE] = "#else",
                                      [ENDIF] = "#endif"};
  const char *at = lexer->cursor;
  if (*at != '#')
    return NO_DIRECTIVE;
  CnStr word = cn_str_of(at, (size_t)(cn_td_skip_word(at + 1) - at));
  for (Directive directive = DEFINE; directive <= ENDIF; directive++)
    if (cn_str_is(word, names[directive])) {
      lexer->cursor += word.size;
      return directive;
    }
  return NO_DIRECTIVE;
}

static const char *skip_blanks(const char *at) {
  return at + strspn(at, " \t");
}

static Symbol *read_macro(Lexer *lexer) {
  const char *start = skip_blanks(lexer->cursor);
  lexer->cursor = cn_td_skip_word(start);
  if (lexer->cursor == start || (*start >= '0' && *start <= '9'))
    cn_td_error(lexer->td, start, "expected the name of a macro");
  return cn_td_intern(lexer->td, cn_str_of(start, (size_t)(lexer->cursor - start)));
}

static void expect_line_end(Lexer *lexer) {
  const char *next = cn_td_skip_trivia(lexer, lexer->cursor);
  if (*next && lexer->cursor + strcspn(lexer->cursor, "\r\n") > next)
    cn_td_error(lexer->td, next, "expected only a comment after the directive");
}

static bool opens_file(Lexer *lexer, Location at) {
  const Input *input = &cn_vec_last(&lexer->inputs);
  return lexer->conditionals.size == input->outer_conditionals &&
         cn_td_skip_trivia(lexer, cn_source_text(input->source).data) == at;
}

/* A file that lies wholly within `#ifndef X` need not be opened again while X is defined. */
static void close_conditional(Lexer *lexer) {
  Symbol *guard = cn_vec_pop(&lexer->conditionals).guard;
  const Symbol *spelling = cn_vec_last(&lexer->inputs).spelling;
  if (guard && spelling && cn_td_is_file_end(lexer, cn_td_skip_trivia(lexer, lexer->cursor)))
    cn_map_put(&lexer->guards, spelling, guard);
}

static bool has_open_conditional(const Lexer *lexer) {
  return lexer->conditionals.size > cn_vec_last(&lexer->inputs).outer_conditionals;
}

/* Carries out the `#else` or `#endif` at `at`, but for skipping what follows. */
static void end_branch(Lexer *lexer, Directive directive, Location at) {
  expect_line_end(lexer);
  if (!has_open_conditional(lexer))
    cn_td_error(lexer->td, at, "there is no open '#ifdef' or '#ifndef' in this file");
  else if (directive == ENDIF)
    close_conditional(lexer);
  else if (cn_vec_last(&lexer->conditionals).has_else)
    cn_td_error(lexer->td, at, "this is the second '#else' of its conditional");
  else
    cn_vec_last(&lexer->conditionals) =
        (Conditional){cn_vec_last(&lexer->conditionals).at, .has_else = true};
}

/* Skips the rest of the innermost conditional's branch, and the directive that ends it. */
static void skip_branch(Lexer *lexer) {
  for (size_t depth = 0; !lexer->td->failed;) {
    Location line = cn_td_skip_trivia(lexer, lexer->cursor + strcspn(lexer->cursor, "\r\n"));
    lexer->cursor = line;
    if (!*line)
      return;
    Directive directive = read_directive(lexer);
    if (depth == 0 && (directive == ELSE || directive == ENDIF)) {
      end_branch(lexer, directive, line);
      return;
    }
    depth = depth + (directive == IFDEF || directive == IFNDEF) - (directive == ENDIF);
  }
}

/* Returns whether the first branch is taken. */
static bool open_conditional(Lexer *lexer, Location at, bool wants_macro) {
  Symbol *macro = read_macro(lexer);
  expect_line_end(lexer);
  Symbol *guard = !wants_macro && opens_file(lexer, at) ? macro : nullptr;
  cn_vec_push(&lexer->conditionals, (Conditional){at, guard});
  return macro->is_macro == wants_macro;
}

bool cn_td_run_directive(Lexer *lexer) {
  Location at = lexer->cursor;
  Directive directive = read_directive(lexer);
  if (directive == DEFINE) {
    read_macro(lexer)->is_macro = true;
    expect_line_end(lexer);
  } else if (directive == IFDEF || directive == IFNDEF) {
    if (!open_conditional(lexer, at, directive == IFDEF))
      skip_branch(lexer);
  } else if (directive != NO_DIRECTIVE) {
    end_branch(lexer, directive, at);
    if (directive == ELSE)
      skip_branch(lexer);
  }
  return directive != NO_DIRECTIVE;
}

void cn_td_enter_file(Lexer *lexer, CnSource *source, const Symbol *spelling, Location from) {
  State *td = lexer->td;
  cn_vec_push(&td->files, (File){source, from});
  Symbol *path = cn_td_intern(td, cn_source_name(source));
  if (!path->is_listed_file)
    cn_vec_push(&td->paths, path->text);
  path->is_listed_file = true;
  if (lexer->inputs.size)
    cn_vec_last(&lexer->inputs).resume = lexer->cursor;
  cn_vec_push(&lexer->inputs, (Input){source, nullptr, spelling, lexer->conditionals.size});
  if (cn_source_is_wide(source))
    cn_td_report_stray(lexer, cn_source_text(source).data);
  lexer->token.at = lexer->cursor = cn_source_text(source).data;
  cn_td_spend(td, FILE_COST + cn_source_text(source).size);
}

bool cn_td_leave_file(Lexer *lexer) {
  if (has_open_conditional(lexer)) {
    lexer->td->statement = cn_vec_last(&lexer->conditionals).at;
    cn_td_error(lexer->td, lexer->td->statement, "this has no '#endif'");
  }
  if (lexer->inputs.size == 1)
    return false;
  lexer->inputs.size--;
  lexer->cursor = cn_vec_last(&lexer->inputs).resume;
  return true;
}

/* Opens `name` within `folder`. Reports a file that is there but cannot be read. */
static CnSource *open_in(Lexer *lexer, CnStr folder, CnStr name, Location at) {
  CN_LOCAL_BUFFER(path);
  cn_buffer_str(&path, folder);
  if (folder.size && !cn_str_ends_with(folder, "/"))
    cn_buffer_char(&path, '/');
  if (folder.size == 0 && cn_str_is(name, "-"))
    cn_buffer_text(&path, "./");
  cn_buffer_str(&path, name);
  CnSource *source = cn_source_open(cn_buffer_view(&path).data);
  if (!source && errno != ENOENT && errno != ENOTDIR && errno != EISDIR)
    cn_td_error(lexer->td, at, "cannot read '%s': %s", path.data, strerror(errno));
  return source;
}

static CnStr current_folder(const Lexer *lexer) {
  CnStr path = cn_source_name(cn_vec_last(&lexer->inputs).source);
  const char *slash = strrchr(path.data, '/');
  return cn_str_slice(path, 0, slash ? (size_t)(slash + 1 - path.data) : 0);
}

void cn_td_include(Lexer *lexer, CnStr name, Location at) {
  const Symbol *spelling = cn_td_intern(lexer->td, name);
  const Symbol *guard = cn_map_get(&lexer->guards, spelling);
  if (guard && guard->is_macro)
    return;
  if (lexer->inputs.size > CN_MAX_TD_INCLUDE_DEPTH) {
    cn_td_error(lexer->td, at, "includes are nested more than %d deep; does a file include itself?",
                CN_MAX_TD_INCLUDE_DEPTH);
    return;
  }
  CnSource *source = open_in(lexer, cn_str(""), name, at);
  for (size_t i = 0; !source && i < lexer->options->include_dir_count; i++)
    source = open_in(lexer, cn_str(lexer->options->include_dirs[i]), name, at);
  if (!source) {
    source = open_in(lexer, current_folder(lexer), name, at);
    spelling = nullptr;
  }
  if (source)
    cn_td_enter_file(lexer, source, spelling, at);
  else
    cn_td_error(lexer->td, at, "cannot find '%s'; name its folder with -I", name.data);
}
