/* Parsing the bang operators and working out their types. */
#include "tablegen/operators.h"
#include "tablegen/parser.h"

/* An operator that is being read. */
typedef struct Call {
  Parser *parser;
  ValueKind kind;
  const Operator *operator;
  Location at;
  const Type *expected; /* Of the result; never nullptr. */
  const Type *argument; /* The T of `!name<T>`. */
  const Type *common;   /* Of the operands that must agree. */
  ValueVec *operands;
} Call;

enum {
  NUMBERS = 1 << TYPE_BIT | 1 << TYPE_BITS | 1 << TYPE_INT,
  STRINGS = 1 << TYPE_STRING,
  LISTS = 1 << TYPE_LIST,
  DAGS = 1 << TYPE_DAG,
  RECORDS = 1 << TYPE_RECORD,
};

/* What each letter of Operator.operands admits. */
static const struct Admitted {
  unsigned kinds;
  const char *description;
} admitted['z' + 1] = {
    ['a'] = {~0U, "a value"},
    ['c'] = {NUMBERS | STRINGS | RECORDS, "a number, a string or a def"},
    ['d'] = {DAGS, "a dag"},
    ['i'] = {NUMBERS, "a number"},
    ['k'] = {NUMBERS | STRINGS, "a number or a string"},
    ['l'] = {LISTS, "a list"},
    ['r'] = {RECORDS, "a def"},
    ['s'] = {STRINGS, "a string"},
    ['z'] = {LISTS | DAGS | STRINGS, "a list, a dag or a string"},
};

static void check_operand(const Call *call, const Value *value, char letter, Location at) {
  State *td = call->parser->td;
  const struct Admitted *rule = &admitted[(int)letter];
  if (value->type->kind != TYPE_ANY && !(rule->kinds >> value->type->kind & 1))
    cn_td_error(td, at, "'!%s' expects %s here, found %s of type '%s'", call->operator->name,
                rule->description, cn_td_value_text(td, value), cn_td_type_text(td, value->type));
}

/* The letter for the next operand. The last ones repeat in a chain and in `!cond`. */
static char next_letter(const Call *call) {
  const char *letters = call->operator->operands;
  return letters[call->operands->size % strlen(letters)];
}

static const Value *parse_operand(Call *call, const Type *expected) {
  Location at = cn_td_here(call->parser);
  const Value *value = cn_td_parse_value(call->parser, expected);
  if (call->kind == OP_RANGE && value->type->kind == TYPE_LIST && cn_td_at(call->parser, ')') &&
      call->operands->size == 0)
    value = cn_td_apply(call->parser, OP_SIZE, call->parser->td->int_type, at, &value, 1);
  check_operand(call, value, next_letter(call), at);
  cn_vec_push(call->operands, value);
  return value;
}

/* Reads an operand whose type must agree with that of the others read by this function. */
static void parse_agreeing_operand(Call *call, const Type *expected) {
  Location at = cn_td_here(call->parser);
  call->common = cn_td_unify(call->parser, call->common, parse_operand(call, expected), at);
}

static void parse_next_operand(Call *call) {
  bool is_first = call->operands->size == 0;
  switch (call->kind) {
  case OP_LISTCONCAT:
  case OP_LISTREMOVE:
    if (is_first && call->expected->kind == TYPE_LIST)
      call->common = call->expected;
    parse_agreeing_operand(call, call->common);
    break;
  case OP_IF:
    if (is_first)
      parse_operand(call, nullptr);
    else
      parse_agreeing_operand(call, call->expected);
    break;
  case OP_COND:
    parse_operand(call, nullptr);
    cn_td_expect(call->parser, ':');
    parse_agreeing_operand(call, call->expected);
    break;
  default:
    if (call->kind >= OP_EQ && call->kind <= OP_GE)
      parse_agreeing_operand(call, nullptr);
    else
      parse_operand(call, nullptr);
  }
}

/* operands ::= value,* ')' */
static void parse_operands(Call *call) {
  const Operator *operator = call->operator;
  for (bool is_first = true; cn_td_next_item(call->parser, &is_first, ')');)
    parse_next_operand(call);
  uint32_t count = call->operands->size, most = (uint32_t)strlen(operator->operands);
  bool is_unbounded = operator->flags & OPERATOR_CHAINS || call->kind == OP_COND;
  if (count >= operator->required && (count <= most || is_unbounded))
    return;
  bool has_too_few = count < operator->required;
  uint32_t bound = has_too_few ? operator->required : most;
  const char *qualifier = operator->required == most && !is_unbounded ? ""
                          : has_too_few                               ? "at least "
                                                                      : "at most ";
  cn_td_error(call->parser->td, call->at, "'!%s' expects %s%u operand%s, found %u", operator->name,
              qualifier, bound, bound == 1 ? "" : "s", count);
}

/* Reads `name ','`. */
static Token parse_variable_name(Parser *parser) {
  Token name = {.at = cn_td_here(parser)};
  name.symbol = cn_td_expect_name(parser, "the name of a variable");
  cn_td_expect(parser, ',');
  return name;
}

static const Value *declare_variable(Parser *parser, Token name, const Type *type) {
  const Symbol *symbol = cn_td_fresh_symbol(parser->td, name.symbol->text);
  const Value *variable = cn_td_make_variable(parser->td, symbol, type);
  cn_td_declare(parser, name.symbol, variable, name.at);
  return variable;
}

/* iteration ::= name ',' value ',' value ')' */
static void parse_iteration(Call *call) {
  Parser *parser = call->parser;
  State *td = parser->td;
  Token name = parse_variable_name(parser);
  cn_vec_push(call->operands, td->unset);
  Location at = cn_td_here(parser);
  const Value *sequence = parse_operand(call, nullptr);
  bool is_dag = sequence->type->kind == TYPE_DAG;
  if (!is_dag)
    check_operand(call, sequence, 'l', at);
  cn_td_expect(parser, ',');
  cn_td_open_scope(parser);
  const Type *element = is_dag ? td->dag_type : cn_td_element_type(td, sequence->type);
  call->operands->data[0] = declare_variable(parser, name, element);
  parse_operand(call, cn_td_element_type(td, call->expected));
  cn_td_close_scope(parser);
  cn_td_expect(parser, ')');
}

/* reduction ::= value ',' value ',' name ',' name ',' value ')' */
static void parse_reduction(Call *call) {
  Parser *parser = call->parser;
  const Type *type = parse_operand(call, call->expected)->type;
  cn_td_expect(parser, ',');
  const Type *element = cn_td_element_type(parser->td, parse_operand(call, nullptr)->type);
  cn_td_expect(parser, ',');
  cn_td_open_scope(parser);
  cn_vec_push(call->operands, declare_variable(parser, parse_variable_name(parser), type));
  cn_vec_push(call->operands, declare_variable(parser, parse_variable_name(parser), element));
  call->common = type;
  parse_agreeing_operand(call, type);
  cn_td_close_scope(parser);
  cn_td_expect(parser, ')');
}

static const Type *derived_type(const Call *call) {
  State *td = call->parser->td;
  const Type *first = call->operands->data[0]->type, *last = cn_vec_last(call->operands)->type;
  switch (call->kind) {
  case OP_SUBST:
    return last;
  case OP_LISTSPLAT:
    return cn_td_list_type(td, first);
  case OP_LISTFLATTEN:
    return cn_td_element_type(td, first)->kind == TYPE_LIST ? first->element : first;
  case OP_HEAD:
    return cn_td_element_type(td, first);
  case OP_TAIL:
  case OP_FOLDL:
    return first;
  case OP_RANGE:
    return cn_td_list_type(td, td->int_type);
  case OP_FOREACH:
    return call->operands->data[1]->type == td->dag_type ? td->dag_type : cn_td_list_type(td, last);
  case OP_FILTER:
    return cn_td_list_type(td, first);
  case OP_INSTANCES:
    return cn_td_list_type(td, call->argument);
  default:
    return call->common;
  }
}

static const Type *result_type(const Call *call) {
  State *td = call->parser->td;
  switch (call->operator->result) {
  case 'b':
    return td->bit_type;
  case 'i':
    return td->int_type;
  case 's':
    return td->string_type;
  case 'd':
    return td->dag_type;
  case 'T':
    return call->argument;
  default:
    return derived_type(call);
  }
}

/* A type argument that is not the type of the result travels as a last operand. */
static void append_type_operand(Call *call) {
  State *td = call->parser->td;
  if (call->kind != OP_ISA && call->argument->kind != TYPE_RECORD)
    cn_td_error(td, call->at, "'!%s' expects a class, found '%s'", call->operator->name,
                cn_td_type_text(td, call->argument));
  if (call->operands->size == 0)
    cn_vec_push(call->operands, cn_td_make_string(td, cn_str(".*"), false));
  cn_vec_push(call->operands,
              cn_td_make(td, &(Value){VALUE_TYPE, .type = call->argument}, nullptr));
}

static const Value *finish_call(const Call *call) {
  ValueVec *operands = call->operands;
  const Type *type = result_type(call);
  while (call->operator->flags & OPERATOR_CHAINS && operands->size > 2) {
    const Value **pair = &operands->data[--operands->size - 1];
    pair[0] = cn_td_apply(call->parser, call->kind, type, call->at, pair, 2);
  }
  return cn_td_apply(call->parser, call->kind, type, call->at, operands->data, operands->size);
}

/* operator ::= '!' name type-argument? '(' (iteration | reduction | operands) */
const Value *cn_td_parse_operator(Parser *parser, const Type *expected) {
  State *td = parser->td;
  Token token = cn_td_take(parser);
  ValueKind kind = token.symbol->operator_kind;
  CN_LOCAL_VEC(ValueVec, operands);
  Call call = {parser,
               kind,
               &cn_td_operators[kind],
               token.at,
               expected ? expected : td->any_type,
               td->record_type,
               td->any_type,
               &operands};
  OperatorFlags flags = call.operator->flags;
  if (flags & OPERATOR_TAKES_TYPE &&
      (!(flags & OPERATOR_TYPE_IS_OPTIONAL) || cn_td_at(parser, '<')))
    call.argument = cn_td_parse_type_argument(parser);
  cn_td_expect(parser, '(');
  if (kind == OP_FOREACH || kind == OP_FILTER)
    parse_iteration(&call);
  else if (kind == OP_FOLDL)
    parse_reduction(&call);
  else
    parse_operands(&call);
  if (flags & OPERATOR_TAKES_TYPE && call.operator->result != 'T')
    append_type_operand(&call);
  return td->failed ? td->unset : finish_call(&call);
}
