/* Parsing types and values. */
#include "tablegen/parser.h"

static const Value *evaluate(Parser *parser, const Value *shape, const Value *const *operands) {
  return cn_td_evaluate(&(Resolver){parser->td, parser->record}, shape, operands);
}

const Value *cn_td_apply(Parser *parser, ValueKind kind, const Type *type, Location at,
                         const Value *const *operands, uint32_t count) {
  return evaluate(parser, &(Value){kind, .count = count, .type = type, .at = at}, operands);
}

static const Value *apply_to_pair(Parser *parser, ValueKind kind, const Type *type, Location at,
                                  const Value *left, const Value *right) {
  return cn_td_apply(parser, kind, type, at, (const Value *[]){left, right}, 2);
}

static const Value *mismatch(Parser *parser, Location at, const char *what, const Value *found) {
  State *td = parser->td;
  cn_td_error(td, at, "expected %s, found %s of type '%s'", what, cn_td_value_text(td, found),
              cn_td_type_text(td, found->type));
  return td->unset;
}

/* bits-type ::= 'bits' '<' integer '>' */
static const Type *parse_bits_type(Parser *parser) {
  cn_td_expect(parser, '<');
  if (!cn_td_at(parser, TOKEN_INTEGER) || parser->lexer.token.number < 0)
    cn_td_expected(parser, "a number of bits");
  int64_t width = cn_td_take(parser).number;
  cn_td_expect(parser, '>');
  bool is_valid = !parser->td->failed && cn_td_check_size(parser->td, (uint64_t)width);
  return cn_td_bits_type(parser->td, is_valid ? (uint32_t)width : 0);
}

/* type-argument ::= '<' type '>' */
const Type *cn_td_parse_type_argument(Parser *parser) {
  cn_td_expect(parser, '<');
  const Type *type = cn_td_nest(parser) ? cn_td_parse_type(parser) : parser->td->any_type;
  parser->nesting--;
  cn_td_expect(parser, '>');
  return type;
}

/* type ::= 'bit' | 'int' | 'string' | 'code' | 'dag' | bits-type | 'list' type-argument | name */
const Type *cn_td_parse_type(Parser *parser) {
  State *td = parser->td;
  if (cn_td_accept(parser, KEYWORD_STRING) || cn_td_accept(parser, KEYWORD_CODE))
    return td->string_type;
  if (cn_td_accept(parser, KEYWORD_BIT))
    return td->bit_type;
  if (cn_td_accept(parser, KEYWORD_INT))
    return td->int_type;
  if (cn_td_accept(parser, KEYWORD_DAG))
    return td->dag_type;
  if (cn_td_accept(parser, KEYWORD_BITS))
    return parse_bits_type(parser);
  if (cn_td_accept(parser, KEYWORD_LIST))
    return cn_td_list_type(td, cn_td_parse_type_argument(parser));
  Location at = cn_td_here(parser);
  const Symbol *name = cn_td_expect_name(parser, "a type");
  if (!name->type)
    cn_td_undefined(parser, name, NAMES_OF_CLASSES, at);
  return name->type ? name->type : td->any_type;
}

/* Reads `name '='` and returns the place of that parameter. Returns -1 if something else follows.
 */
static int parse_argument_name(Parser *parser, const Record *record) {
  Lexer *lexer = &parser->lexer;
  if (!cn_td_at(parser, TOKEN_NAME) || *cn_td_skip_trivia(lexer, lexer->cursor) != '=')
    return -1;
  Token name = cn_td_take(parser);
  cn_td_expect(parser, '=');
  CnSuggestion suggestion = {.typed = name.symbol->text};
  CN_FOR_EACH_ITEM (parameter, record->template->parameters) {
    if (parameter->name == name.symbol)
      return (int)(parameter - record->template->parameters.data);
    cn_suggestion_consider(&suggestion, parameter->name->text);
  }
  cn_td_error(parser->td, name.at, "'%s' has no template argument '%s'%s", record->name->text,
              name.symbol->text.data, cn_td_suggestion_text(parser->td, &suggestion));
  return -1;
}

static bool is_given(const ValueVec *arguments, uint32_t place) {
  if (place < arguments->size && arguments->data[place]->kind != VALUE_NAMED_ARGUMENT)
    return true;
  CN_FOR_EACH_ITEM (argument, *arguments)
    if ((*argument)->kind == VALUE_NAMED_ARGUMENT && (*argument)->number == place)
      return true;
  return false;
}

static const Value *parse_argument_value(Parser *parser, const Parameter *parameter) {
  State *td = parser->td;
  Location at = cn_td_here(parser);
  const Type *type = parameter->variable->type;
  const Value *given = cn_td_parse_value(parser, type);
  const Value *value = cn_td_coerce(td, given, type, at);
  if (value)
    return value;
  CnStr what = cn_str_format(&td->arena, "'%s' for the template argument '%s'",
                             cn_td_type_text(td, type), parameter->name->text.data);
  return mismatch(parser, at, what.data, given);
}

/* argument ::= (name '=')? value */
static void parse_argument(Parser *parser, const Record *record, ValueVec *arguments) {
  State *td = parser->td;
  Location at = cn_td_here(parser);
  int named = parse_argument_name(parser, record);
  uint32_t place = named < 0 ? arguments->size : (uint32_t)named;
  uint32_t count = record->template->parameters.size;
  if (place >= count)
    cn_td_error(td, at, "too many template arguments: '%s' has %u", record->name->text, count);
  else if (named < 0 && place > 0 && cn_vec_last(arguments)->kind == VALUE_NAMED_ARGUMENT)
    cn_td_error(td, at, "a positional argument cannot follow a named one");
  else if (named >= 0 && is_given(arguments, place))
    cn_td_error(td, at, "this template argument is given twice");
  if (td->failed)
    return;
  const Value *value = parse_argument_value(parser, &record->template->parameters.data[place]);
  Value shape = {VALUE_NAMED_ARGUMENT, .count = 1, .type = td->any_type, .number = place};
  cn_vec_push(arguments, named < 0 ? value : cn_td_make(td, &shape, &value));
}

/* arguments ::= ('<' argument,* '>')? */
Reference cn_td_parse_arguments(Parser *parser, Record *record, Location at, ValueVec *arguments) {
  arguments->size = 0;
  if (cn_td_accept(parser, '<'))
    for (bool is_first = true; cn_td_next_item(parser, &is_first, '>');)
      parse_argument(parser, record, arguments);
  const Template *template = record->template;
  for (uint32_t i = 0; i < template->parameters.size; i++)
    if (!template->parameters.data[i].fallback && !is_given(arguments, i))
      cn_td_error(parser->td, at, "'%s' needs a value for its template argument '%s'",
                  record->name->text, template->parameters.data[i].name->text.data);
  return (Reference){parser->td->failed ? nullptr : record, arguments->data, arguments->size, at};
}

/* instance ::= name '<' argument,* '>' */
static const Value *parse_instance(Parser *parser, Token name) {
  Record *class = cn_td_class_named(name.symbol);
  if (!class) {
    cn_td_undefined(parser, name.symbol, NAMES_OF_CLASSES, name.at);
    return parser->td->unset;
  }
  CN_LOCAL_VEC(ValueVec, arguments);
  cn_td_parse_arguments(parser, class, name.at, &arguments);
  return cn_td_apply(parser, VALUE_INSTANCE, name.symbol->type, name.at, arguments.data,
                     arguments.size);
}

static const Value *parse_identifier(Parser *parser, bool is_name) {
  Token name = cn_td_take(parser);
  if (cn_td_at(parser, '<'))
    return parse_instance(parser, name);
  const Value *local = cn_td_find_local(parser, name.symbol);
  if (local)
    return local;
  if (is_name)
    return cn_td_make_string(parser->td, name.symbol->text, false);
  if (name.symbol->global)
    return name.symbol->global;
  const Record *record = parser->record;
  if (record && !record->template && cn_str_equal(cn_td_name(record), name.symbol->text))
    return cn_td_apply(parser, OP_CAST, record->type, name.at, &record->name, 1);
  cn_td_undefined(parser, name.symbol, NAMES_OF_VALUES, name.at);
  return parser->td->unset;
}

/* Adjacent strings are one. */
static const Value *parse_strings(Parser *parser) {
  const Value *first = cn_td_take(parser).string;
  if (!cn_td_at(parser, TOKEN_STRING))
    return first;
  CN_LOCAL_BUFFER(rest);
  while (cn_td_at(parser, TOKEN_STRING))
    cn_buffer_str(&rest, cn_td_text(cn_td_take(parser).string));
  return cn_td_make_joined(parser->td, cn_td_text(first), cn_buffer_view(&rest), false);
}

static const Value *parse_binary(Parser *parser) {
  Token token = cn_td_take(parser);
  uint32_t width = (uint32_t)(token.end - token.at - 2);
  return cn_td_spread_bits(parser->td, cn_td_make_int(parser->td, token.number), width);
}

/* Makes bits of `bits`, in which the highest comes first. */
static const Value *finish_bits(State *td, ValueVec *bits) {
  for (uint32_t low = 0, high = bits->size; low + 1 < high; low++) {
    const Value *swapped = bits->data[--high];
    bits->data[high] = bits->data[low];
    bits->data[low] = swapped;
  }
  return cn_td_make_bits(td, bits);
}

/* bits ::= '{' value,* '}' */
static const Value *parse_bits(Parser *parser) {
  State *td = parser->td;
  CN_LOCAL_VEC(ValueVec, bits);
  for (bool is_first = true; cn_td_next_item(parser, &is_first, '}');) {
    Location at = cn_td_here(parser);
    const Value *value = cn_td_parse_value(parser, nullptr);
    if (value->type->kind == TYPE_BITS) {
      for (uint32_t i = value->type->size; i-- > 0 && cn_td_check_size(td, bits.size);)
        cn_vec_push(&bits, cn_td_bit_of(td, value, i));
    } else {
      const Value *bit = cn_td_coerce(td, value, td->bit_type, at);
      cn_vec_push(&bits, bit ? bit : mismatch(parser, at, "a bit", value));
    }
  }
  return finish_bits(td, &bits);
}

const Type *cn_td_unify(Parser *parser, const Type *type, const Value *value, Location at) {
  State *td = parser->td;
  const Type *common = cn_td_common_type(td, type, value->type);
  if (common)
    return common;
  mismatch(parser, at, cn_str_format(&td->arena, "'%s'", cn_td_type_text(td, type)).data, value);
  return type;
}

/* list ::= '[' value,* ']' type-argument? */
static const Value *parse_list(Parser *parser, const Type *expected, Location start) {
  State *td = parser->td;
  const Type *wanted = cn_td_element_type(td, expected), *type = td->any_type;
  CN_LOCAL_VEC(ValueVec, elements);
  for (bool is_first = true; cn_td_next_item(parser, &is_first, ']');) {
    Location at = cn_td_here(parser);
    cn_vec_push(&elements, cn_td_parse_value(parser, wanted));
    type = cn_td_unify(parser, type, cn_vec_last(&elements), at);
  }
  if (cn_td_at(parser, '<')) {
    const Type *given = cn_td_parse_type_argument(parser);
    if (!cn_td_type_converts(type, given))
      cn_td_error(td, start, "expected elements of type '%s', found '%s'",
                  cn_td_type_text(td, given), cn_td_type_text(td, type));
    type = given;
  }
  type = cn_td_list_type(td, type == td->any_type ? wanted : type);
  return cn_td_make_list(td, type, elements.data, elements.size);
}

/* dag-name ::= (':' '$' name)? */
static const Value *parse_dag_name(Parser *parser) {
  if (!cn_td_accept(parser, ':'))
    return nullptr;
  if (cn_td_at(parser, TOKEN_DAG_NAME))
    return cn_td_take(parser).string;
  cn_td_expected(parser, "'$' and a name");
  return nullptr;
}

/* dag ::= '(' value dag-name (value dag-name | '$' name),* ')' */
static const Value *parse_dag(Parser *parser) {
  if (!cn_td_at(parser, TOKEN_NAME) && !cn_td_at(parser, TOKEN_OPERATOR) && !cn_td_at(parser, '?'))
    cn_td_expected(parser, "the operator of a dag");
  const Value *operator = cn_td_parse_value(parser, nullptr);
  const Value *operator_name = parse_dag_name(parser);
  CN_LOCAL_VEC(ValueVec, operands);
  CN_LOCAL_VEC(ValueVec, names);
  for (bool is_first = true; cn_td_next_item(parser, &is_first, ')');) {
    bool is_bare = cn_td_at(parser, TOKEN_DAG_NAME);
    cn_vec_push(&operands, is_bare ? parser->td->unset : cn_td_parse_value(parser, nullptr));
    cn_vec_push(&names, is_bare ? cn_td_take(parser).string : parse_dag_name(parser));
  }
  cn_vec_push(&operands, operator);
  cn_vec_push(&names, operator_name);
  return cn_td_make_dag(parser->td, operands.data, names.data, operands.size);
}

static const Value *parse_simple_value(Parser *parser, const Type *expected, bool is_name) {
  State *td = parser->td;
  switch (parser->lexer.token.kind) {
  case TOKEN_NAME:
    return parse_identifier(parser, is_name);
  case TOKEN_STRING:
    return parse_strings(parser);
  case TOKEN_CODE:
    return cn_td_take(parser).string;
  case TOKEN_INTEGER:
    return cn_td_make_int(td, cn_td_take(parser).number);
  case TOKEN_BINARY:
    return parse_binary(parser);
  case KEYWORD_TRUE:
  case KEYWORD_FALSE:
    return cn_td_make_int(td, cn_td_take(parser).kind == KEYWORD_TRUE);
  case TOKEN_OPERATOR:
    return cn_td_parse_operator(parser, expected);
  case '[':
    return parse_list(parser, expected, cn_td_take(parser).at);
  }
  if (cn_td_accept(parser, '('))
    return parse_dag(parser);
  if (cn_td_accept(parser, '{'))
    return parse_bits(parser);
  if (!cn_td_accept(parser, '?'))
    cn_td_expected(parser, "a value");
  return td->unset;
}

/* range-end ::= ('...' | '-') value. In `1-3` the minus is part of the second number. */
const Value *cn_td_parse_range_end(Parser *parser, const Value *first) {
  State *td = parser->td;
  Location at = cn_td_here(parser);
  const Value *last;
  if (cn_td_at(parser, TOKEN_INTEGER) && *at == '-')
    last = cn_td_make_int(td, (int64_t)-(uint64_t)cn_td_take(parser).number);
  else if (cn_td_accept(parser, TOKEN_ELLIPSIS) || cn_td_accept(parser, '-'))
    last = cn_td_parse_value(parser, nullptr);
  else
    return nullptr;
  const Value *ends[] = {first, last};
  for (size_t i = 0; i < CN_COUNT_OF(ends); i++)
    if (!cn_td_type_converts(ends[i]->type, td->int_type) || cn_td_as_int(ends[i], 0) < 0)
      mismatch(parser, at, "a range of ints from 0 up", ends[i]);
  return cn_td_apply(parser, OP_SPAN, cn_td_list_type(td, td->int_type), at, ends, 2);
}

/* positions ::= (value range-end?),+ close
 * Returns an int for a lone position without a comma, and else a list of ints. */
static const Value *parse_positions(Parser *parser, char close) {
  State *td = parser->td;
  const Type *type = cn_td_list_type(td, td->int_type);
  const Value *all = nullptr;
  for (bool is_first = true; cn_td_next_item(parser, &is_first, close);) {
    Location at = cn_td_here(parser);
    const Value *given = cn_td_parse_value(parser, nullptr);
    const Value *piece = cn_td_parse_range_end(parser, given);
    if (!piece)
      piece = cn_td_coerce(td, given, given->type->element ? type : td->int_type, at);
    if (!piece)
      return mismatch(parser, at, "an int or a list of ints", given);
    if (!piece->type->element && !all && cn_td_accept(parser, close))
      return piece;
    if (!piece->type->element)
      piece = cn_td_make_list(td, type, &piece, 1);
    all = all ? apply_to_pair(parser, OP_LISTCONCAT, type, at, all, piece) : piece;
  }
  if (!all)
    cn_td_error(td, cn_td_here(parser), "expected at least one position before this");
  return all ? all : td->unset;
}

const Value *cn_td_parse_ranges(Parser *parser, char close) {
  State *td = parser->td;
  const Type *type = cn_td_list_type(td, td->int_type);
  Location at = cn_td_here(parser);
  const Value *list = parse_positions(parser, close);
  if (list->kind != VALUE_LIST)
    list = cn_td_make_list(td, type, &list, 1);
  for (uint32_t i = 0; i < list->count; i++)
    if (list->operands[i]->kind != VALUE_INT)
      mismatch(parser, at, "a known int", list->operands[i]);
  return td->failed ? cn_td_make_list(td, type, nullptr, 0) : list;
}

/* bit-selection ::= value '{' positions '}' */
static const Value *parse_bit_selection(Parser *parser, const Value *value, Location at) {
  State *td = parser->td;
  const Value *positions = cn_td_parse_ranges(parser, '}');
  if (value->type->kind != TYPE_BITS && value->type->kind != TYPE_INT)
    return mismatch(parser, at, "bits or an int before '{'", value);
  uint32_t width = value->type->kind == TYPE_BITS ? value->type->size : 64;
  CN_LOCAL_VEC(ValueVec, bits);
  for (uint32_t i = 0; i < positions->count; i++) {
    int64_t index = positions->operands[i]->number;
    if (index < 0 || index >= width)
      cn_td_error(td, at, "a value of %u bits has no bit %lld", width, (long long)index);
    cn_vec_push(&bits, cn_td_bit_of(td, value, (uint32_t)index));
  }
  return finish_bits(td, &bits);
}

/* slice ::= value '[' positions ']' */
static const Value *parse_slice(Parser *parser, const Value *list, Location at) {
  if (list->type->kind != TYPE_LIST)
    return mismatch(parser, at, "a list before '['", list);
  const Value *positions = parse_positions(parser, ']');
  if (positions->type->element)
    return apply_to_pair(parser, OP_SLICE, list->type, at, list, positions);
  return apply_to_pair(parser, OP_ELEMENT, list->type->element, at, list, positions);
}

/* field-access ::= value '.' name */
static const Value *parse_field_access(Parser *parser, const Value *owner) {
  State *td = parser->td;
  Location at = cn_td_here(parser);
  const Symbol *name = cn_td_expect_name(parser, "the name of a field");
  if (owner->type->kind != TYPE_RECORD)
    return mismatch(parser, at, "a record before '.'", owner);
  bool is_def = owner->kind == VALUE_DEF;
  Record *const *records = is_def ? &owner->record : owner->type->classes;
  uint32_t count = is_def ? 1 : owner->type->size;
  for (uint32_t i = 0; i < count; i++) {
    int place = cn_td_find_field(records[i], name);
    if (place >= 0) {
      const Type *type = records[i]->fields.data[place].type;
      return evaluate(parser, &(Value){VALUE_FIELD_OF, .count = 1, .type = type, .symbol = name},
                      &owner);
    }
  }
  if (count)
    cn_td_require_field(td, records[0], name, at);
  return mismatch(parser, at, "a record with this field", owner);
}

static const Value *as_string(Parser *parser, const Value *value, Location at) {
  const Type *type = parser->td->string_type;
  if (value->type->kind == TYPE_LIST || value->type->kind == TYPE_DAG)
    return mismatch(parser, at, "a string, a number or a def beside '#'", value);
  return value->type == type ? value : cn_td_apply(parser, OP_CAST, type, at, &value, 1);
}

/* paste ::= value '#' value? */
static const Value *parse_paste(Parser *parser, const Value *left, const Type *expected,
                                Location at) {
  bool is_trailing = cn_td_at(parser, ':') || cn_td_at(parser, ';') || cn_td_at(parser, '{');
  if (left->type->kind == TYPE_LIST) {
    if (is_trailing)
      return left;
    const Value *right = cn_td_parse_value(parser, expected);
    cn_td_unify(parser, left->type, right, at);
    return apply_to_pair(parser, OP_LISTCONCAT, left->type, at, left, right);
  }
  left = as_string(parser, left, at);
  if (is_trailing)
    return left;
  const Value *right = as_string(parser, cn_td_parse_name_value(parser), at);
  return apply_to_pair(parser, OP_STRCONCAT, parser->td->string_type, at, left, right);
}

/* value ::= simple-value | bit-selection | slice | field-access | paste */
static const Value *parse_value(Parser *parser, const Type *expected, bool is_name) {
  const Value *value =
      cn_td_nest(parser) ? parse_simple_value(parser, expected, is_name) : parser->td->unset;
  while (!parser->td->failed) {
    Location at = cn_td_here(parser);
    if (cn_td_accept(parser, '#'))
      value = parse_paste(parser, value, expected, at);
    else if (cn_td_accept(parser, '.'))
      value = parse_field_access(parser, value);
    else if (cn_td_accept(parser, '['))
      value = parse_slice(parser, value, at);
    else if (!is_name && cn_td_accept(parser, '{'))
      value = parse_bit_selection(parser, value, at);
    else
      break;
  }
  parser->nesting--;
  return value;
}

const Value *cn_td_parse_value(Parser *parser, const Type *expected) {
  return parse_value(parser, expected, false);
}

const Value *cn_td_parse_name_value(Parser *parser) {
  return parse_value(parser, nullptr, true);
}
