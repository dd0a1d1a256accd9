/* Parsing what classes and defs are made of. */
#include "tablegen/parser.h"

/* A variable that only its own class or multiclass can bind. */
static const Value *make_parameter(State *td, const Symbol *name, const Type *type) {
  Symbol *symbol = cn_td_fresh_symbol(td, name->text);
  symbol->is_parameter = true;
  return cn_td_make_variable(td, symbol, type);
}

static Symbol *parse_declared_name(Parser *parser, const char *what) {
  if (cn_td_at(parser, TOKEN_NAME) && parser->lexer.token.symbol == parser->name_keyword)
    cn_td_error(parser->td, cn_td_here(parser), "'NAME' is reserved");
  return cn_td_expect_name(parser, what);
}

/* parameter ::= type name ('=' value)? */
static void parse_parameter(Parser *parser, Template *template) {
  State *td = parser->td;
  const Type *type = cn_td_parse_type(parser);
  Location at = cn_td_here(parser);
  Symbol *name = parse_declared_name(parser, "the name of a template argument");
  Parameter parameter = {name, make_parameter(td, name, type)};
  cn_td_declare(parser, name, parameter.variable, at);
  if (cn_td_accept(parser, '='))
    parameter.fallback =
        cn_td_fit_to_field(td, &(Field){name, type}, cn_td_parse_value(parser, type), at);
  cn_td_array_push(td, &template->parameters, parameter);
}

void cn_td_parse_parameters(Parser *parser, Record *record) {
  Template *template = record->template;
  template->name_variable =
      make_parameter(parser->td, parser->name_keyword, parser->td->string_type);
  cn_td_declare(parser, parser->name_keyword, template->name_variable, record->at);
  /* Until the list is whole, a default that instantiates the class must see no parameters. */
  Template declared = {};
  if (cn_td_accept(parser, '<'))
    for (bool is_first = true; cn_td_next_item(parser, &is_first, '>');)
      parse_parameter(parser, &declared);
  template->parameters = declared.parameters;
}

/* reference ::= name arguments */
Reference cn_td_parse_reference(Parser *parser, Namespace space, ValueVec *arguments) {
  bool is_class = space == NAMES_OF_CLASSES;
  Location at = cn_td_here(parser);
  const Symbol *name = cn_td_expect_name(parser, is_class ? "a class" : "a multiclass");
  Record *record = is_class ? cn_td_class_named(name) : name->multiclass;
  if (record)
    return cn_td_parse_arguments(parser, record, at, arguments);
  cn_td_undefined(parser, name, space, at);
  return (Reference){};
}

/* defvar ::= 'defvar' name '=' value ';' */
void cn_td_parse_defvar(Parser *parser) {
  Location at = cn_td_here(parser);
  Symbol *name = cn_td_expect_name(parser, "the name of a variable");
  if (parser->record && cn_td_find_field(parser->record, name) >= 0)
    cn_td_error(parser->td, at, "'%s' is already a field", name->text.data);
  cn_td_expect(parser, '=');
  cn_td_declare(parser, name, cn_td_parse_value(parser, nullptr), at);
  cn_td_expect(parser, ';');
}

/* check ::= 'assert' value ',' value ';' | 'dump' value ';' */
Check cn_td_parse_check(Parser *parser) {
  Token keyword = cn_td_take(parser);
  Check check = {keyword.at};
  if (keyword.kind == KEYWORD_ASSERT) {
    check.at = cn_td_here(parser);
    check.condition = cn_td_parse_value(parser, nullptr);
    cn_td_expect(parser, ',');
  }
  check.message = cn_td_parse_value(parser, nullptr);
  if (!check.condition && check.message->type != parser->td->string_type)
    check.message =
        cn_td_apply(parser, OP_REPR, parser->td->string_type, check.at, &check.message, 1);
  cn_td_expect(parser, ';');
  return check;
}

/* field ::= 'field'? type name ('=' value)? ';' */
static void parse_field(Parser *parser, Record *record) {
  Field field = {.has_keyword = cn_td_accept(parser, KEYWORD_FIELD)};
  field.type = cn_td_parse_type(parser);
  Location at = cn_td_here(parser);
  field.name = parse_declared_name(parser, "the name of a field");
  cn_td_declare_field(parser->td, record, field, parser->td->unset, at);
  if (cn_td_accept(parser, '='))
    cn_td_apply_let(parser->td, record,
                    &(Let){field.name, nullptr, cn_td_parse_value(parser, field.type), at});
  cn_td_expect(parser, ';');
}

/* override ::= 'let' name ('{' positions '}')? '=' value ';' */
static void parse_override(Parser *parser, Record *record) {
  Let let = {.at = cn_td_here(parser)};
  let.name = cn_td_expect_name(parser, "the name of a field");
  int place = cn_td_require_field(parser->td, record, let.name, let.at);
  if (cn_td_accept(parser, '{'))
    let.bits = cn_td_parse_ranges(parser, '}');
  cn_td_expect(parser, '=');
  let.value = cn_td_parse_value(parser, place < 0 ? nullptr : record->fields.data[place].type);
  cn_td_apply_let(parser->td, record, &let);
  cn_td_expect(parser, ';');
}

static void parse_body_item(Parser *parser, Record *record) {
  if (cn_td_accept(parser, KEYWORD_LET)) {
    parse_override(parser, record);
  } else if (cn_td_accept(parser, KEYWORD_DEFVAR)) {
    cn_td_parse_defvar(parser);
  } else if (cn_td_at(parser, KEYWORD_ASSERT) || cn_td_at(parser, KEYWORD_DUMP)) {
    Check check = cn_td_parse_check(parser);
    cn_td_array_push(parser->td, &record->checks, check);
  } else if (cn_td_at(parser, TOKEN_END)) {
    cn_td_expected(parser, "'}'");
  } else {
    parse_field(parser, record);
  }
}

/* body ::= ';' | '{' (field | override | defvar | check)* '}' */
static void parse_body(Parser *parser, Record *record) {
  if (cn_td_accept(parser, ';'))
    return;
  if (!cn_td_accept(parser, '{'))
    cn_td_expected(parser, "'{' or ';'");
  cn_td_open_scope(parser);
  while (!parser->td->failed && !cn_td_accept(parser, '}'))
    parse_body_item(parser, record);
  cn_td_close_scope(parser);
}

/* record ::= (':' reference,+)? body */
void cn_td_parse_record(Parser *parser, Record *record) {
  parser->record = record;
  parser->record_scope = parser->scope;
  CN_LOCAL_VEC(ValueVec, arguments);
  for (int separator = ':'; cn_td_accept(parser, separator); separator = ',') {
    Reference parent = cn_td_parse_reference(parser, NAMES_OF_CLASSES, &arguments);
    if (parent.record)
      cn_td_inherit(parser->td, record, parent);
  }
  CN_FOR_EACH_ITEM (let, parser->lets)
    cn_td_apply_let(parser->td, record, let);
  parse_body(parser, record);
  parser->record = nullptr;
}
