/* Loading a file, and what all parts of the parser need: tokens and scopes. */
#include "tablegen/parser.h"

#include <errno.h>

enum { MAX_QUOTED_TOKEN_SIZE = 40 };

static CnTdRecords *load(CnSource *source, const CnTdOptions *options, CnBuffer *messages) {
  static const CnTdOptions defaults = {};
  State *td = cn_td_new_state(messages);
  Parser parser = {.lexer = {td, options ? options : &defaults}, .td = td};
  cn_td_start_lexer(&parser.lexer, source);
  parser.name_keyword = cn_td_intern(td, cn_str("NAME"));
  cn_td_parse_file(&parser);
  cn_td_free_lexer(&parser.lexer);
  cn_vec_free(&parser.lets);
  td->messages = nullptr;
  if (!td->failed)
    return td;
  cn_td_free(td);
  return nullptr;
}

CnTdRecords *cn_td_load(const char *path, const CnTdOptions *options, CnBuffer *messages) {
  CnSource *source = cn_source_open(path);
  if (source)
    return load(source, options, messages);
  cn_buffer_format(messages, "error: cannot read '%s': %s\n", path, strerror(errno));
  return nullptr;
}

CnTdRecords *cn_td_load_text(CnStr name, CnStr text, const CnTdOptions *options,
                             CnBuffer *messages) {
  return load(cn_source_from_text(name, text), options, messages);
}

void cn_td_expected(Parser *parser, const char *what) {
  const Token *token = &parser->lexer.token;
  if (token->kind == TOKEN_END) {
    cn_td_error(parser->td, token->at, "expected %s, found the end of the file", what);
  } else if (token->kind == TOKEN_STRING || token->kind == TOKEN_CODE) {
    cn_td_error(parser->td, token->at, "expected %s, found a string", what);
  } else {
    int size = (int)CN_MIN(token->end - token->at, MAX_QUOTED_TOKEN_SIZE);
    cn_td_error(parser->td, token->at, "expected %s, found '%.*s'", what, size, token->at);
  }
}

void cn_td_expect(Parser *parser, char punctuation) {
  if (!cn_td_accept(parser, punctuation))
    cn_td_expected(parser, (char[]){'\'', punctuation, '\'', '\0'});
}

Symbol *cn_td_expect_name(Parser *parser, const char *what) {
  if (cn_td_at(parser, TOKEN_NAME))
    return cn_td_take(parser).symbol;
  cn_td_expected(parser, what);
  return cn_td_fresh_symbol(parser->td, cn_str(""));
}

bool cn_td_next_item(Parser *parser, bool *is_first, char close) {
  if (!*is_first && !cn_td_accept(parser, ',') && !cn_td_at(parser, close))
    cn_td_expected(parser, cn_str_format(&parser->td->arena, "',' or '%c'", close).data);
  *is_first = false;
  return !parser->td->failed && !cn_td_accept(parser, close);
}

bool cn_td_nest(Parser *parser) {
  if (++parser->nesting > CN_MAX_TD_NESTING_DEPTH)
    cn_td_refuse_nesting(parser->td, cn_td_here(parser));
  return !parser->td->failed;
}

void cn_td_close_scope(Parser *parser) {
  for (; parser->locals && parser->locals->scope == parser->scope;
       parser->locals = parser->locals->previous)
    parser->locals->name->local = parser->locals->hidden;
  parser->scope--;
}

void cn_td_declare_global(State *td, Symbol *name, const Value *value, Location at) {
  if (name->global)
    cn_td_error(td, at, "'%s' is already defined", name->text.data);
  name->global = value;
}

void cn_td_declare(Parser *parser, Symbol *name, const Value *value, Location at) {
  if (parser->scope == 0) {
    cn_td_declare_global(parser->td, name, value, at);
    return;
  }
  if (name->local && name->local->scope == parser->scope)
    cn_td_error(parser->td, at, "'%s' is already defined in this scope", name->text.data);
  Local *local = cn_td_alloc(parser->td, sizeof *local);
  *local = (Local){name, value, name->local, parser->locals, parser->scope};
  parser->locals = name->local = local;
}

const Value *cn_td_find_local(Parser *parser, const Symbol *name) {
  const Local *local = name->local;
  const Record *record = parser->record;
  if (record && !(local && local->scope > parser->record_scope)) {
    int place = cn_td_find_field(record, name);
    if (place >= 0)
      return cn_td_make_variable(parser->td, name, record->fields.data[place].type);
  }
  return local ? local->value : nullptr;
}

static bool is_defined_in(const Parser *parser, const Symbol *name, Namespace space) {
  if (space == NAMES_OF_CLASSES)
    return name->type;
  if (space == NAMES_OF_MULTICLASSES)
    return name->multiclass;
  return name->local || (name->global && !name->is_anonymous_name) ||
         (parser->record && cn_td_find_field(parser->record, name) >= 0);
}

static const char *advice_for(Parser *parser, const Symbol *name, Namespace space) {
  static const char *const mistaken_for[] = {"; it is a value", "; it is a class",
                                             "; it is a multiclass"};
  const CnTdOptions *options = parser->lexer.options;
  for (size_t i = 0; i < options->hint_count; i++)
    if (cn_str_is(name->text, options->hints[i].name))
      return cn_str_format(&parser->td->arena, "; %s", options->hints[i].hint).data;
  for (Namespace other = NAMES_OF_VALUES; other <= NAMES_OF_MULTICLASSES; other++)
    if (other != space && is_defined_in(parser, name, other))
      return mistaken_for[other];
  CnSuggestion suggestion = {.typed = name->text};
  CN_FOR_EACH_ITEM (symbol, parser->td->symbols)
    if (*symbol != name && is_defined_in(parser, *symbol, space))
      cn_suggestion_consider(&suggestion, (*symbol)->text);
  return cn_td_suggestion_text(parser->td, &suggestion);
}

void cn_td_undefined(Parser *parser, const Symbol *name, Namespace space, Location at) {
  static const char *const nouns[] = {"def or variable", "class", "multiclass"};
  if (!parser->td->failed)
    cn_td_error(parser->td, at, "there is no %s called '%s'%s", nouns[space], name->text.data,
                advice_for(parser, name, space));
}
