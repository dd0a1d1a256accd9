/* Parses Toy by recursive descent. Each function returns nullptr or false after an error. */
#include "ast.h"
#include "lexer.h"

#include <math.h>
#include <stdlib.h>

/* These bound the recursion here, and in all that walks the tree. */
enum { MAX_NESTING = 1000, MAX_HEIGHT = 10000 };

typedef struct Parser {
  CnContext *context;
  const CnSource *source;
  CnAttr *file;
  CnArena *arena;
  Token token;      /* The next to be read. */
  Node **last_call; /* The end of the current function's list of calls. */
  unsigned nesting;
} Parser;

typedef Node *Rule(Parser *parser);

/* Tokens */

static CnLoc here(const Parser *parser) {
  CnPosition position = cn_source_position(parser->source, parser->token.text.data);
  return cn_file_loc(parser->file, position.line, position.column);
}

static Token peek(const Parser *parser) {
  return toy_next_token(parser->source, parser->token);
}

static void advance(Parser *parser) {
  parser->token = peek(parser);
}

static bool next_is(const Parser *parser, int kind) {
  return parser->token.kind == kind;
}

static bool accept(Parser *parser, int kind) {
  if (!next_is(parser, kind))
    return false;
  advance(parser);
  return true;
}

static void report_expected(const Parser *parser, const char *what) {
  CN_LOCAL_BUFFER(message);
  if (next_is(parser, TOKEN_STRAY) || cn_source_is_wide(parser->source))
    cn_source_explain_stray(parser->source, parser->token.text.data, &message);
  else if (next_is(parser, TOKEN_END))
    cn_buffer_format(&message, "expected %s, found the end of the file", what);
  else
    cn_buffer_format(&message, "expected %s, found '%.*s'", what, CN_STR_ARG(parser->token.text));
  cn_error(parser->context, here(parser), "%s", cn_buffer_view(&message).data);
}

static bool require(const Parser *parser, bool found, const char *what) {
  if (!found)
    report_expected(parser, what);
  return found;
}

static bool expect(Parser *parser, char mark) {
  return require(parser, accept(parser, mark), (char[]){'\'', mark, '\'', '\0'});
}

static bool parse_name(Parser *parser, CnAttr **name) {
  *name = cn_string_attr(parser->context, parser->token.text);
  return require(parser, accept(parser, TOKEN_NAME), "a name");
}

static bool parse_number(Parser *parser, double *value) {
  CnLoc loc = here(parser);
  const char *text = parser->token.text.data;
  if (!require(parser, accept(parser, TOKEN_NUMBER), "a number"))
    return false;
  /* strtod also knows exponents, but a name after a number is an error in every rule. */
  *value = strtod(text, nullptr);
  return isfinite(*value) || cn_error(parser->context, loc, "expected a number that fits in f64");
}

/* Nodes and lists */

static Node *new_node(Parser *parser, NodeKind kind) {
  Node *node = CN_NEW(parser->arena, Node);
  *node = (Node){.kind = kind, .loc = here(parser)};
  return node;
}

static CnI64s keep_shape(Parser *parser, const CnI64Vec *shape) {
  return cn_i64s(cn_arena_copy(parser->arena, shape->data, shape->size * sizeof(int64_t)),
                 shape->size);
}

static bool check_nesting(const Parser *parser, unsigned nesting) {
  return nesting < MAX_NESTING || cn_error(parser->context, here(parser),
                                           "expected at most %d levels of brackets", MAX_NESTING);
}

static Node *parse_nested(Parser *parser, Rule *rule) {
  Node *node = check_nesting(parser, parser->nesting++) ? rule(parser) : nullptr;
  parser->nesting--;
  return node;
}

/* Completes an expression whose children are all there. */
static Node *measure(const Parser *parser, Node *node) {
  FOR_EACH_NODE (child, node->children)
    if (child->height >= node->height)
      node->height = child->height + 1;
  if (node->height <= MAX_HEIGHT)
    return node;
  cn_error(parser->context, node->loc, "expected a chain of at most %d operators", MAX_HEIGHT);
  return nullptr;
}

/* list(item) = open (item ("," item)*)? close */
static bool parse_list(Parser *parser, char open, Rule *item, char close, Node **list) {
  if (!expect(parser, open))
    return false;
  if (accept(parser, close))
    return true;
  do {
    *list = parse_nested(parser, item);
    if (!*list)
      return false;
    list = &(*list)->next;
  } while (accept(parser, ','));
  return expect(parser, close);
}

/* block(item) = "{" (item? ";")* "}" */
static bool parse_block(Parser *parser, Rule *item, Node **list) {
  if (!expect(parser, '{'))
    return false;
  while (!accept(parser, '}')) {
    if (accept(parser, ';'))
      continue;
    *list = item(parser);
    if (!*list || !expect(parser, ';'))
      return false;
    list = &(*list)->next;
  }
  return true;
}

/* Literals */

/* The first list at each depth sets that size, and the first number sets the rank. */
typedef struct Tensor {
  CnI64Vec shape;
  CN_VEC(double) elements;
} Tensor;

/* tensor = number | "[" tensor ("," tensor)* "]" */
static bool parse_elements(Parser *parser, Tensor *tensor, unsigned depth) {
  if (!tensor->elements.size && next_is(parser, '['))
    cn_vec_push(&tensor->shape, 0);
  if (depth == tensor->shape.size) {
    cn_vec_push(&tensor->elements, 0);
    return parse_number(parser, &cn_vec_last(&tensor->elements));
  }
  CnLoc loc = here(parser);
  if (!check_nesting(parser, depth) || !expect(parser, '['))
    return false;
  long long count = 0;
  do {
    if (!parse_elements(parser, tensor, depth + 1))
      return false;
    count++;
  } while (accept(parser, ','));
  if (!expect(parser, ']'))
    return false;
  long long size = tensor->shape.data[depth];
  tensor->shape.data[depth] = count;
  return !size || size == count ||
         cn_error(parser->context, loc,
                  "expected a list of %lld, like the first, found one of %lld", size, count);
}

static Node *parse_tensor(Parser *parser) {
  Node *node = new_node(parser, NODE_TENSOR);
  Tensor tensor = {};
  bool parsed = parse_elements(parser, &tensor, 0);
  node->shape = keep_shape(parser, &tensor.shape);
  node->elements =
      cn_arena_copy(parser->arena, tensor.elements.data, tensor.elements.size * sizeof(double));
  cn_vec_free(&tensor.shape);
  cn_vec_free(&tensor.elements);
  return parsed ? node : nullptr;
}

/* literal = tensor | "{" literal ("," literal)* "}" */
static Node *parse_literal(Parser *parser) {
  if (!next_is(parser, '{'))
    return parse_tensor(parser);
  Node *node = new_node(parser, NODE_STRUCT_LITERAL);
  return parse_list(parser, '{', parse_literal, '}', &node->children) ? node : nullptr;
}

/* Expressions */

static Node *parse_expression(Parser *parser);

/* call = name "(" (expression ("," expression)*)? ")" */
static Node *parse_call(Parser *parser) {
  Node *node = new_node(parser, NODE_CALL);
  *parser->last_call = node;
  parser->last_call = &node->next_call;
  bool parsed = parse_name(parser, &node->name) &&
                parse_list(parser, '(', parse_expression, ')', &node->children);
  return parsed ? measure(parser, node) : nullptr;
}

static Node *parse_name_node(Parser *parser) {
  Node *node = new_node(parser, NODE_NAME);
  return parse_name(parser, &node->name) ? node : nullptr;
}

/* primary = name | call | literal | "(" expression ")" */
static Node *parse_primary(Parser *parser) {
  if (next_is(parser, TOKEN_NAME))
    return peek(parser).kind == '(' ? parse_call(parser) : parse_name_node(parser);
  if (next_is(parser, TOKEN_NUMBER) || next_is(parser, '[') || next_is(parser, '{'))
    return parse_literal(parser);
  if (!require(parser, accept(parser, '('), "an expression"))
    return nullptr;
  Node *node = parse_nested(parser, parse_expression);
  return node && expect(parser, ')') ? node : nullptr;
}

/* chain(first, marks, rest) = first (mark rest)*, which groups to the left */
static Node *parse_chain(Parser *parser, Rule *first, const char *marks, Rule *rest) {
  Node *lhs = first(parser);
  while (lhs && parser->token.kind < TOKEN_END && strchr(marks, parser->token.kind)) {
    char mark = (char)parser->token.kind;
    advance(parser);
    Node *node = new_node(parser, NODE_BINARY);
    node->mark = mark;
    node->children = lhs;
    lhs->next = rest(parser);
    lhs = lhs->next ? measure(parser, node) : nullptr;
  }
  return lhs;
}

/* factor = primary ("." name)* */
static Node *parse_factor(Parser *parser) {
  return parse_chain(parser, parse_primary, ".", parse_name_node);
}

/* term = factor ("*" factor)* */
static Node *parse_term(Parser *parser) {
  return parse_chain(parser, parse_factor, "*", parse_factor);
}

/* expression = term (("+" | "-") term)* */
static Node *parse_expression(Parser *parser) {
  return parse_chain(parser, parse_term, "+-", parse_term);
}

/* Statements */

/* shape = "<" (size ("," size)*)? ">", after the "<" */
static bool parse_shape(Parser *parser, CnI64s *shape) {
  CN_LOCAL_VEC(CnI64Vec, sizes);
  while (!accept(parser, '>')) {
    if (sizes.size && !require(parser, accept(parser, ','), "',' or '>'"))
      return false;
    CnLoc loc = here(parser);
    double size;
    if (!parse_number(parser, &size))
      return false;
    if (size < 1 || size > INT32_MAX || size != (int32_t)size)
      return cn_error(parser->context, loc, "expected a whole size from 1 to %d", INT32_MAX);
    cn_vec_push(&sizes, (int64_t)size);
  }
  *shape = keep_shape(parser, &sizes);
  return true;
}

/* Whether a name with the name of a struct before it is next. */
static bool next_is_typed_name(const Parser *parser) {
  return next_is(parser, TOKEN_NAME) && peek(parser).kind == TOKEN_NAME;
}

/* parameter = name? name */
static Node *parse_parameter(Parser *parser) {
  Node *node = new_node(parser, NODE_VAR);
  if (next_is_typed_name(parser) && !parse_name(parser, &node->struct_name))
    return nullptr;
  return parse_name(parser, &node->name) ? node : nullptr;
}

/* variable = ("var" | name) name */
static Node *parse_variable(Parser *parser) {
  if (next_is_typed_name(parser))
    return parse_parameter(parser);
  Node *node = new_node(parser, NODE_VAR);
  bool parsed = require(parser, accept(parser, TOKEN_VAR), "'var' or the name of a struct") &&
                parse_name(parser, &node->name);
  return parsed ? node : nullptr;
}

/* Reads an expression as the only child of `node`. */
static Node *parse_value_of(Parser *parser, Node *node) {
  node->children = parse_expression(parser);
  return node->children ? node : nullptr;
}

/* declaration = variable shape? "=" expression */
static Node *parse_declaration(Parser *parser) {
  Node *node = parse_variable(parser);
  if (!node || (!node->struct_name && accept(parser, '<') && !parse_shape(parser, &node->shape)))
    return nullptr;
  return expect(parser, '=') ? parse_value_of(parser, node) : nullptr;
}

/* return = "return" expression? */
static Node *parse_return(Parser *parser) {
  Node *node = new_node(parser, NODE_RETURN);
  advance(parser);
  return next_is(parser, ';') ? node : parse_value_of(parser, node);
}

/* print = "print" "(" expression ")" */
static Node *parse_print(Parser *parser) {
  Node *node = new_node(parser, NODE_PRINT);
  advance(parser);
  return expect(parser, '(') && parse_value_of(parser, node) && expect(parser, ')') ? node
                                                                                    : nullptr;
}

/* statement = declaration | return | print | expression */
static Node *parse_statement(Parser *parser) {
  if (next_is(parser, TOKEN_VAR) || next_is_typed_name(parser))
    return parse_declaration(parser);
  if (next_is(parser, TOKEN_RETURN))
    return parse_return(parser);
  return cn_str_is(parser->token.text, "print") ? parse_print(parser) : parse_expression(parser);
}

/* Definitions */

/* struct = "struct" name block(variable) */
static Node *parse_struct(Parser *parser) {
  Node *node = new_node(parser, NODE_STRUCT);
  advance(parser);
  bool parsed =
      parse_name(parser, &node->name) && parse_block(parser, parse_variable, &node->children);
  return parsed ? node : nullptr;
}

/* function = "def" name "(" (parameter ("," parameter)*)? ")" block(statement) */
static Node *parse_function(Parser *parser) {
  Node *node = new_node(parser, NODE_FUNCTION);
  parser->last_call = &node->calls;
  bool parsed = require(parser, accept(parser, TOKEN_DEF), "'def' or 'struct'") &&
                parse_name(parser, &node->name) &&
                parse_list(parser, '(', parse_parameter, ')', &node->parameters) &&
                parse_block(parser, parse_statement, &node->children);
  return parsed ? node : nullptr;
}

/* program = (struct | function)* */
bool toy_parse(CnContext *context, const CnSource *source, CnArena *arena, Node **program) {
  Parser parser = {.context = context,
                   .source = source,
                   .file = cn_string_attr(context, cn_source_name(source)),
                   .arena = arena,
                   .token = toy_first_token(source)};
  for (*program = nullptr; !next_is(&parser, TOKEN_END); program = &(*program)->next) {
    *program = next_is(&parser, TOKEN_STRUCT) ? parse_struct(&parser) : parse_function(&parser);
    if (!*program)
      return false;
  }
  return true;
}
