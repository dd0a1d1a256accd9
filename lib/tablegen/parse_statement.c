/* Parsing statements. */
#include "tablegen/parser.h"

static void parse_statement(Parser *parser);

/* Hands an entry to the innermost loop or multiclass, or carries it out if there is none. */
static void add_entry(Parser *parser, Entry entry) {
  Bindings bindings = {};
  Expansion expansion = {parser->td, parser->defsets, &bindings, .is_final = !parser->multiclass};
  if (parser->loop)
    expansion.output = &parser->loop->body;
  else if (parser->multiclass)
    expansion.output = &parser->multiclass->template->body;
  if (entry.loop && !parser->loop)
    cn_td_expand_loop(&expansion, entry.loop);
  else
    cn_td_emit(&expansion, entry);
  cn_vec_free(&bindings);
}

/* Reads statements up to and with a '}'. */
static void parse_statements(Parser *parser) {
  while (!parser->td->failed && !cn_td_accept(parser, '}'))
    parse_statement(parser);
}

/* block ::= statement | '{' statement* '}' */
static void parse_block(Parser *parser) {
  if (!cn_td_accept(parser, '{')) {
    parse_statement(parser);
    return;
  }
  cn_td_open_scope(parser);
  parse_statements(parser);
  cn_td_close_scope(parser);
}

static void expect_keyword(Parser *parser, TokenKind keyword, const char *what) {
  if (!cn_td_accept(parser, (int)keyword))
    cn_td_expected(parser, what);
}

static Record *new_template(State *td, const Symbol *name, Location at) {
  Record *record = cn_td_new_record(td, cn_td_make_string(td, name->text, false), at);
  record->template = CN_NEW(&td->arena, Template);
  return record;
}

static Record *declare_class(State *td, Symbol *name, Location at) {
  Record *class = cn_td_class_named(name);
  if (class && !class->fields.size && !class->superclasses.size &&
      !class->template->parameters.size) {
    class->at = at;
    return class;
  }
  if (name->type)
    cn_td_error(td, at, "there is already a class or type called '%s'", name->text.data);
  class = new_template(td, name, at);
  class->index = td->classes.size;
  cn_vec_push(&td->classes, class);
  name->type = class->template->type = cn_td_record_type_with(td, td->record_type, class);
  return class;
}

/* class ::= 'class' name parameters record */
static void parse_class(Parser *parser) {
  Location at = cn_td_here(parser);
  Record *class = declare_class(parser->td, cn_td_expect_name(parser, "the name of a class"), at);
  cn_td_open_scope(parser);
  cn_td_parse_parameters(parser, class);
  cn_td_parse_record(parser, class);
  cn_td_close_scope(parser);
}

/* Within a multiclass, a name that does not use NAME follows it. */
static const Value *qualify(Parser *parser, const Value *name, Location at) {
  const Value *prefix = parser->multiclass ? parser->multiclass->template->name_variable : nullptr;
  if (!prefix || cn_td_mentions(name, prefix->symbol))
    return name;
  return cn_td_apply(parser, OP_STRCONCAT, prefix->type, at, (const Value *[]){prefix, name}, 2);
}

/* The name of a def or defm, or nullptr if it has none. */
static const Value *parse_object_name(Parser *parser) {
  State *td = parser->td;
  if (cn_td_at(parser, ':') || cn_td_at(parser, ';') || cn_td_at(parser, '{'))
    return nullptr;
  Location at = cn_td_here(parser);
  const Value *name = cn_td_parse_name_value(parser);
  if (name == td->unset)
    return nullptr;
  if (name->type != td->string_type)
    cn_td_error(td, at, "expected a string as the name, found %s", cn_td_value_text(td, name));
  return qualify(parser, name, at);
}

/* A variable until the def is finished, since each copy of the def needs a name of its own. */
static const Value *make_anonymous_name(State *td) {
  return cn_td_make_variable(td, cn_td_anonymous_name(td), td->string_type);
}

/* def ::= 'def' value? record */
static void parse_def(Parser *parser) {
  State *td = parser->td;
  Location at = cn_td_at(parser, TOKEN_NAME) ? cn_td_here(parser) : td->statement;
  const Value *name = parse_object_name(parser);
  Record *def = cn_td_new_record(td, name ? name : make_anonymous_name(td), at);
  def->is_anonymous = !name;
  cn_td_parse_record(parser, def);
  add_entry(parser, (Entry){.def = def});
}

/* Reads a reference to a multiclass and appends its entries, instantiated under `name`. */
static void parse_multiclass_use(Parser *parser, const Value *name, Entries *output, bool is_defm) {
  CN_LOCAL_VEC(ValueVec, arguments);
  Reference use = cn_td_parse_reference(parser, NAMES_OF_MULTICLASSES, &arguments);
  if (!use.record)
    return;
  CN_LOCAL_VEC(Bindings, bindings);
  cn_td_bind_arguments(use, name, &bindings);
  Entries body = use.record->template->body;
  cn_td_expand(&(Expansion){parser->td, nullptr, &bindings, output,
                            !parser->multiclass && !parser->loop, is_defm ? use.at : nullptr},
               &body);
}

/* Gives the defs in `entry` the superclass `parent`, or the enclosing lets if that is nullptr. */
static void amend(Parser *parser, Entry entry, const Reference *parent) {
  if (entry.loop) {
    CN_FOR_EACH_ITEM (inner, entry.loop->body)
      amend(parser, *inner, parent);
  } else if (entry.def && parent) {
    cn_td_inherit(parser->td, entry.def, *parent);
  } else if (entry.def) {
    CN_FOR_EACH_ITEM (let, parser->lets)
      cn_td_apply_let(parser->td, entry.def, let);
  }
}

static bool at_class(const Parser *parser) {
  return cn_td_at(parser, TOKEN_NAME) && cn_td_class_named(parser->lexer.token.symbol);
}

/* defm ::= 'defm' value? ':' reference,+ ';' where any classes follow the multiclasses */
static void parse_defm(Parser *parser) {
  const Value *name = parse_object_name(parser);
  if (!name)
    name = qualify(parser, make_anonymous_name(parser->td), parser->td->statement);
  cn_td_expect(parser, ':');
  Entries entries = {};
  bool has_more;
  do
    parse_multiclass_use(parser, name, &entries, true);
  while ((has_more = cn_td_accept(parser, ',')) && !at_class(parser));
  CN_LOCAL_VEC(ValueVec, arguments);
  for (; has_more; has_more = cn_td_accept(parser, ',')) {
    Reference parent = cn_td_parse_reference(parser, NAMES_OF_CLASSES, &arguments);
    for (uint32_t i = 0; parent.record && i < entries.size; i++)
      amend(parser, entries.data[i], &parent);
  }
  CN_FOR_EACH_ITEM (entry, entries) {
    amend(parser, *entry, nullptr);
    add_entry(parser, *entry);
  }
  cn_td_expect(parser, ';');
}

/* multiclass ::= 'multiclass' name parameters (':' reference,+)? (';' | '{' statement* '}') */
static void parse_multiclass(Parser *parser) {
  Location at = cn_td_here(parser);
  Symbol *name = cn_td_expect_name(parser, "the name of a multiclass");
  if (name->multiclass)
    cn_td_error(parser->td, at, "there is already a multiclass called '%s'", name->text.data);
  Record *multiclass = parser->multiclass = name->multiclass = new_template(parser->td, name, at);
  Template *template = multiclass->template;
  cn_td_open_scope(parser);
  cn_td_parse_parameters(parser, multiclass);
  bool inherits = cn_td_at(parser, ':');
  for (int separator = ':'; cn_td_accept(parser, separator); separator = ',')
    parse_multiclass_use(parser, template->name_variable, &template->body, false);
  if (!inherits || !cn_td_accept(parser, ';')) {
    if (!cn_td_at(parser, '{'))
      cn_td_expected(parser, "'{'");
    parse_block(parser);
  }
  cn_td_close_scope(parser);
  parser->multiclass = nullptr;
}

/* Reads a block as the body of a loop, in a scope that the caller has opened, and runs the loop. */
static void parse_loop_body(Parser *parser, Loop *loop) {
  Loop *outer = parser->loop;
  parser->loop = loop;
  parse_block(parser);
  parser->loop = outer;
  cn_td_close_scope(parser);
  add_entry(parser, (Entry){.loop = loop});
}

/* sequence ::= '{' positions '}' | value range-end? */
static const Value *parse_sequence(Parser *parser) {
  State *td = parser->td;
  if (cn_td_accept(parser, '{'))
    return cn_td_parse_ranges(parser, '}');
  Location at = cn_td_here(parser);
  const Value *first = cn_td_parse_value(parser, nullptr);
  if (first->type->kind == TYPE_LIST)
    return first;
  if (first->type->kind != TYPE_INT)
    cn_td_error(td, at, "expected a list or a range, found %s", cn_td_value_text(td, first));
  const Value *range = cn_td_parse_range_end(parser, first);
  return range ? range : cn_td_make_list(td, cn_td_list_type(td, first->type), &first, 1);
}

/* foreach ::= 'foreach' name '=' sequence 'in' block */
static void parse_foreach(Parser *parser) {
  State *td = parser->td;
  Location at = cn_td_here(parser);
  Symbol *name = cn_td_expect_name(parser, "the name of a variable");
  cn_td_expect(parser, '=');
  const Value *list = parse_sequence(parser);
  expect_keyword(parser, KEYWORD_IN, "'in'");
  cn_td_open_scope(parser);
  const Type *type = cn_td_element_type(td, list->type);
  cn_td_declare(parser, name, cn_td_make_variable(td, name, type), at);
  parse_loop_body(parser, cn_td_new_loop(td, at, name, list));
}

static void parse_branch(Parser *parser, const Value *condition, bool is_then, Location at) {
  State *td = parser->td;
  const Type *type = cn_td_list_type(td, td->bit_type);
  const Value *choice[] = {condition, cn_td_make_list(td, type, td->bits, is_then),
                           cn_td_make_list(td, type, td->bits, !is_then)};
  const Value *list = cn_td_apply(parser, OP_IF, type, at, choice, CN_COUNT_OF(choice));
  cn_td_open_scope(parser);
  parse_loop_body(parser, cn_td_new_loop(td, at, nullptr, list));
}

/* if ::= 'if' value 'then' block ('else' block)? */
static void parse_if(Parser *parser) {
  Location at = cn_td_here(parser);
  const Value *condition = cn_td_parse_value(parser, nullptr);
  expect_keyword(parser, KEYWORD_THEN, "'then'");
  parse_branch(parser, condition, true, at);
  if (cn_td_accept(parser, KEYWORD_ELSE))
    parse_branch(parser, condition, false, at);
}

/* let ::= 'let' (name ('<' positions '>')? '=' value),+ 'in' block */
static void parse_let(Parser *parser) {
  uint32_t outer_count = parser->lets.size;
  do {
    Let let = {.at = cn_td_here(parser)};
    let.name = cn_td_expect_name(parser, "the name of a field");
    if (cn_td_at(parser, '<') || cn_td_at(parser, '{'))
      let.bits = cn_td_parse_ranges(parser, cn_td_take(parser).kind == '<' ? '>' : '}');
    cn_td_expect(parser, '=');
    let.value = cn_td_parse_value(parser, nullptr);
    cn_vec_push(&parser->lets, let);
  } while (cn_td_accept(parser, ','));
  expect_keyword(parser, KEYWORD_IN, "'in'");
  parse_block(parser);
  parser->lets.size = outer_count;
}

/* defset ::= 'defset' type name '=' '{' statement* '}' */
static void parse_defset(Parser *parser) {
  State *td = parser->td;
  Location at = cn_td_here(parser);
  const Type *type = cn_td_parse_type(parser);
  if (type->kind != TYPE_LIST)
    cn_td_error(td, at, "expected a list type, found '%s'", cn_td_type_text(td, type));
  at = cn_td_here(parser);
  Symbol *name = cn_td_expect_name(parser, "the name of the set");
  cn_td_expect(parser, '=');
  cn_td_expect(parser, '{');
  Defset set = {cn_td_element_type(td, type), .outer = parser->defsets};
  parser->defsets = &set;
  parse_statements(parser);
  parser->defsets = set.outer;
  type = cn_td_list_type(td, set.element);
  cn_td_declare_global(td, name, cn_td_make_list(td, type, set.members.data, set.members.size), at);
}

/* deftype ::= 'deftype' name '=' type ';' */
static void parse_deftype(Parser *parser) {
  Location at = cn_td_here(parser);
  Symbol *name = cn_td_expect_name(parser, "the name of a type");
  if (name->type)
    cn_td_error(parser->td, at, "there is already a class or type called '%s'", name->text.data);
  cn_td_expect(parser, '=');
  at = cn_td_here(parser);
  name->type = cn_td_parse_type(parser);
  if (name->type->kind == TYPE_RECORD)
    cn_td_error(parser->td, at, "'deftype' cannot give another name to a class");
  cn_td_expect(parser, ';');
}

static void parse_check(Parser *parser) {
  Check *check = cn_td_alloc(parser->td, sizeof *check);
  *check = cn_td_parse_check(parser);
  add_entry(parser, (Entry){.check = check});
}

static const struct Statement {
  void (*parse)(Parser *parser); /* Called after the keyword. */
  TokenKind keyword;
  bool not_in_multiclass;
  bool not_in_loop;
} statements[] = {
    {parse_def, KEYWORD_DEF},
    {parse_class, KEYWORD_CLASS, true, true},
    {parse_let, KEYWORD_LET},
    {cn_td_parse_defvar, KEYWORD_DEFVAR},
    {parse_defm, KEYWORD_DEFM},
    {parse_foreach, KEYWORD_FOREACH},
    {parse_if, KEYWORD_IF},
    {parse_multiclass, KEYWORD_MULTICLASS, true, true},
    {parse_defset, KEYWORD_DEFSET, true},
    {parse_deftype, KEYWORD_DEFTYPE},
};

static void dispatch_statement(Parser *parser) {
  if (cn_td_at(parser, KEYWORD_ASSERT) || cn_td_at(parser, KEYWORD_DUMP)) {
    parse_check(parser);
    return;
  }
  for (const struct Statement *row = statements; row < statements + CN_COUNT_OF(statements);
       row++) {
    if (!cn_td_at(parser, (int)row->keyword))
      continue;
    Token keyword = cn_td_take(parser);
    if ((row->not_in_multiclass && parser->multiclass) || (row->not_in_loop && parser->loop))
      cn_td_error(parser->td, keyword.at, "'%s' cannot stand within %s", keyword.symbol->text.data,
                  parser->multiclass ? "a multiclass" : "'foreach' or 'if'");
    else
      row->parse(parser);
    return;
  }
  cn_td_expected(parser, "a statement such as 'def', 'class' or 'let'");
}

static void parse_statement(Parser *parser) {
  Location outer = parser->td->statement;
  parser->td->statement = cn_td_here(parser);
  if (cn_td_nest(parser))
    dispatch_statement(parser);
  parser->nesting--;
  parser->td->statement = outer;
}

void cn_td_parse_file(Parser *parser) {
  while (!parser->td->failed && !cn_td_at(parser, TOKEN_END))
    parse_statement(parser);
}
