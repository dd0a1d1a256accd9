/* Parses a C++ expression straight to a term. Each rule gives the failed term on a mismatch. */
#include "ods/cpp_text.h"
#include "ods/expr/scanner.h"
#include "ods/expr/terms.h"

#include <cairn/limits.h>

#include <ctype.h>
#include <stdlib.h>

/* A lambda's parameter. */
typedef struct Variable {
  const struct Variable *outer;
  CnBinding binding;
} Variable;

typedef struct Parser {
  const CnExprScope *scope;
  CnImageWriter *writer;
  CnStr text;
  const Variable *variables;
  unsigned locals, depth;
  CnSort expected; /* What a native returns if it is called next. */
} Parser;

static CnTerm expression(Parser *parser);
static CnTerm unary(Parser *parser);
static CnTerm explicit_conversion(Parser *parser, CnStr name, CnTerm value);

static bool accept(Parser *parser, const char *token) {
  return cn_cpp_accept(&parser->text, token);
}

static CnTerm closed_by(Parser *parser, const char *token, CnTerm term) {
  return accept(parser, token) ? term : CN_NO_TERM;
}

static CnTerm expecting(Parser *parser, CnSort sort) {
  parser->expected = sort;
  return expression(parser);
}

static CnTerms terms_of(const CnTermVec *vec) {
  return (CnTerms){vec->data, vec->size};
}

/* arguments ::= (expression (`,` expression)*)? close */
static bool arguments_until(Parser *parser, const char *close, CnTermVec *arguments) {
  if (accept(parser, close))
    return true;
  do
    cn_vec_push(arguments, expression(parser));
  while (cn_vec_last(arguments).node && accept(parser, ","));
  return cn_vec_last(arguments).node && accept(parser, close);
}

/* Lambdas and their statements */

typedef struct Lambda {
  CnStr parameter_class, parameter, body;
} Lambda;

static CnTerm statements(Parser *parser);

/* The value of a function with the statements `body`. */
static CnTerm run_body(Parser parser, CnStr body) {
  parser.text = body;
  return ++parser.depth < CN_MAX_NESTING_DEPTH ? statements(&parser) : CN_NO_TERM;
}

/* type name, with any `const`, `&` and `*` */
static void declarator(CnStr *text, CnStr *type, CnStr *name) {
  cn_cpp_accept(text, "const");
  *type = cn_cpp_name(text).whole;
  while (cn_cpp_accept(text, "&") || cn_cpp_accept(text, "*"))
    continue;
  *name = cn_cpp_identifier(text);
}

/* declaration ::= declarator (`=` expression | `(` expression `)`) `;` statements
 * The variable stands for its expression, which must therefore have no effects. */
static CnTerm declaration(Parser *parser) {
  CnStr type, name;
  declarator(&parser->text, &type, &name);
  bool is_assigned = accept(parser, "=");
  if (!name.size || (!is_assigned && !accept(parser, "(")))
    return CN_NO_TERM;
  CnTerm value = expression(parser);
  if (!value.node || value.calls_c || (!is_assigned && !accept(parser, ")")) ||
      !accept(parser, ";"))
    return CN_NO_TERM;
  if (!cn_str_is(type, "auto"))
    value = explicit_conversion(parser, type, value);
  Parser rest = *parser;
  rest.variables = &(Variable){parser->variables, {name, value}};
  return run_body(rest, rest.text);
}

/* branch ::= `if` `(` expression `)` (`{` statements `}` | return) `else`? statements */
static CnTerm branch(Parser *parser) {
  CnTerm condition = accept(parser, "(") ? closed_by(parser, ")", expression(parser)) : CN_NO_TERM;
  CnStr block;
  CnTerm yes = CN_NO_TERM;
  if (cn_cpp_group(&parser->text, '{', &block))
    yes = run_body(*parser, block);
  else if (accept(parser, "return"))
    yes = closed_by(parser, ";", expression(parser));
  if (!condition.node || !yes.node)
    return CN_NO_TERM;
  if (!accept(parser, "else") || !cn_cpp_group(&parser->text, '{', &block))
    block = parser->text;
  return cn_term_choose(parser->writer, condition, yes, run_body(*parser, block));
}

/* statements ::= `return` expression `;` | branch | declaration */
static CnTerm statements(Parser *parser) {
  if (accept(parser, "return"))
    return closed_by(parser, ";", expecting(parser, CN_SORT_BOOL));
  return accept(parser, "if") ? branch(parser) : declaration(parser);
}

/* lambda ::= `[` captures `]` (`(` declarator? `)`)? (`->` type)? `{` statements `}` */
static bool lambda(Parser *parser, Lambda *found) {
  CnStr captures;
  CnStr parameters = cn_str("");
  if (!cn_cpp_group(&parser->text, '[', &captures))
    return false;
  cn_cpp_group(&parser->text, '(', &parameters);
  declarator(&parameters, &found->parameter_class, &found->parameter);
  if (accept(parser, "->"))
    cn_cpp_name(&parser->text);
  return !cn_cpp_peek(&parameters) && cn_cpp_group(&parser->text, '{', &found->body);
}

static CnTerm apply_lambda(const Parser *outer, const Lambda *function, CnTerm argument) {
  if (!argument.class_name.size && !argument.record)
    argument = cn_term_cast(outer->scope, function->parameter_class, argument);
  Parser parser = *outer;
  parser.variables = &(Variable){outer->variables, {function->parameter, argument}};
  return run_body(parser, function->body);
}

static CnTerm called_lambda(Parser *parser) {
  Lambda function;
  if (!lambda(parser, &function) || !accept(parser, "("))
    return CN_NO_TERM;
  if (!function.parameter_class.size)
    return accept(parser, ")") ? run_body(*parser, function.body) : CN_NO_TERM;
  CnTerm argument = closed_by(parser, ")", expression(parser));
  return argument.node ? apply_lambda(parser, &function, argument) : CN_NO_TERM;
}

/* The lambda, or the name of a function, applied to `element`. */
static CnTerm apply_callback(Parser *parser, CnTerm element) {
  Lambda function;
  if (cn_cpp_peek(&parser->text) == '[')
    return lambda(parser, &function) ? apply_lambda(parser, &function, element) : CN_NO_TERM;
  CnCppName name = cn_cpp_name(&parser->text);
  CnStr classes;
  if (cn_str_is(name.last, "IsaPred") && cn_cpp_group(&parser->text, '<', &classes))
    return cn_term_isa(parser->scope, classes, element);
  return CN_NO_TERM;
}

/* loop ::= name `(` range `,` lambda `)` */
static CnTerm loop(Parser *parser, CnStr name) {
  CnImageWriter *writer = parser->writer;
  CnTerm range = cn_term_range(writer, expression(parser));
  if (!(range.sort & CN_SORT_LIST) || !accept(parser, ",") ||
      parser->locals + 1 == CN_EXPR_MAX_LOCALS)
    return CN_NO_TERM;
  unsigned local = parser->locals++;
  CnTerm element =
      cn_term_node(writer, CN_EXPR_LOCAL, range.sort & ~(unsigned)CN_SORT_LIST, local, (CnTerms){});
  CnTerm body = closed_by(parser, ")", apply_callback(parser, element));
  parser->locals--;
  if (cn_str_is(name, "map_range"))
    return cn_term_node(writer, CN_EXPR_MAP, body.sort | CN_SORT_LIST, local,
                        CN_TERMS(range, body));
  body = cn_str_is(name, "all_of") ? CN_CALL(writer, "!", body)
                                   : cn_term_convert(writer, body, CN_SORT_BOOL);
  CnTerm count = cn_term_node(writer, CN_EXPR_COUNT_IF, CN_SORT_INT, local, CN_TERMS(range, body));
  if (cn_str_is(name, "count_if"))
    return count;
  return cn_str_is(name, "any_of") ? cn_term_convert(writer, count, CN_SORT_BOOL)
                                   : CN_CALL(writer, "!", count);
}

/* Calls */

static bool is_one_of(CnStr name, const char *names) {
  for (CnStr rest = cn_str(names); rest.size;)
    if (cn_str_equal(cn_str_split(&rest, ' '), name))
      return true;
  return false;
}

static CnTerm null_term(Parser *parser) {
  return cn_term_constant(parser->writer, CN_SORT_NULL, 0);
}

static CnTerm isa_any(Parser *parser, CnStr classes, CnTerm subject) {
  CN_LOCAL_VEC(CnTermVec, tests);
  while (classes.size)
    cn_vec_push(&tests,
                cn_term_isa(parser->scope, cn_str_trim(cn_str_split(&classes, ',')), subject));
  return cn_term_logic(parser->writer, CN_EXPR_OR, terms_of(&tests));
}

static CnTerm checked_cast(Parser *parser, CnStr class_name, CnTerm subject) {
  return cn_term_choose(parser->writer, isa_any(parser, class_name, subject),
                        cn_term_cast(parser->scope, class_name, subject), null_term(parser));
}

/* A conversion to the C++ type `name`, which changes a number's sort at most. */
static CnTerm explicit_conversion(Parser *parser, CnStr name, CnTerm value) {
  if (cn_str_is(name, "bool"))
    return cn_term_convert(parser->writer, value, CN_SORT_BOOL);
  if (is_one_of(name, "float double"))
    return cn_term_convert(parser->writer, value, CN_SORT_DOUBLE);
  if (value.sort == CN_SORT_DOUBLE)
    return CN_NO_TERM;
  if (value.sort & CN_SORT_LIST)
    return value;
  return value.sort == CN_SORT_INT ? value : cn_term_cast(parser->scope, name, value);
}

/* isa<...> and its kin, as functions or as methods. */
static CnTerm template_call(Parser *parser, CnCppName name, CnTerms arguments) {
  CnStr classes = cn_str_trim(name.template_arguments);
  CnTerm subject = arguments.data[0];
  if (is_one_of(name.last, "getType getAttr") && subject.sort == CN_SORT_BUILDER)
    return cn_term_get(parser->scope, classes, arguments);
  if (arguments.size != 1)
    return CN_NO_TERM;
  if (is_one_of(name.last, "isa isa_and_nonnull isa_and_present hasTrait "
                           "hasPromiseOrImplementsInterface"))
    return isa_any(parser, classes, subject);
  if (cn_str_is(name.last, "cast"))
    return cn_term_cast(parser->scope, classes, subject);
  if (is_one_of(name.last, "dyn_cast dyn_cast_or_null dyn_cast_if_present"))
    return checked_cast(parser, classes, subject);
  if (cn_str_is(name.last, "getDefiningOp"))
    return checked_cast(parser, classes, CN_CALL(parser->writer, ".getDefiningOp", subject));
  if (cn_str_is(name.last, "static_cast"))
    return explicit_conversion(parser, classes, subject);
  return cn_str_is(name.last, "getAsRange") ? cn_term_range(parser->writer, subject) : CN_NO_TERM;
}

/* The name as the table has it: with its class, but without namespaces. */
static CnStr table_name(Parser *parser, CnCppName name) {
  CnStr owner = cn_ods_unqualified(name.qualifier);
  if (!owner.size || !isupper((unsigned char)owner.data[0]))
    return name.last;
  return cn_str_format(&parser->writer->ods->arena, "%.*s::%.*s", CN_STR_ARG(owner),
                       CN_STR_ARG(name.last));
}

static CnTerm op_method(Parser *parser, CnStr name, CnTerms arguments) {
  CN_LOCAL_VEC(CnTermVec, all);
  cn_vec_push(&all, parser->scope->op);
  cn_vec_append(&all, arguments.data, arguments.size);
  return parser->scope->op.node ? cn_term_method(parser->scope, name, terms_of(&all)) : CN_NO_TERM;
}

/* `Class()` is null or empty, and `Class(x)` a conversion. */
static CnTerm construction(Parser *parser, CnCppName name, CnTerms arguments) {
  if (arguments.size == 1)
    return explicit_conversion(parser, name.whole, arguments.data[0]);
  if (arguments.size)
    return CN_NO_TERM;
  bool is_list = is_one_of(name.last, "ArrayRef SmallVector StringRef TypeRange ValueRange");
  return is_list ? cn_term_list(parser->writer, arguments) : null_term(parser);
}

static CnTerm function(Parser *parser, CnCppName name, CnTerms arguments, CnSort expected) {
  if (cn_str_is(name.last, "get") && name.qualifier.size)
    return cn_term_get(parser->scope, name.qualifier, arguments);
  CnTerm call = name.template_arguments.size && arguments.size
                    ? template_call(parser, name, arguments)
                    : CN_NO_TERM;
  CnStr known = table_name(parser, name);
  if (!call.node)
    call = cn_term_call(parser->writer, known, arguments);
  if (!call.node && !name.qualifier.size)
    call = op_method(parser, name.last, arguments);
  if (call.node)
    return call;
  if (isupper((unsigned char)name.last.data[0]) ||
      is_one_of(name.last, "bool int unsigned int32_t int64_t uint32_t uint64_t size_t"))
    return construction(parser, name, arguments);
  if (name.template_arguments.size || cn_is_known_name(known))
    return CN_NO_TERM;
  return cn_term_native(parser->scope, name.last, arguments, expected ? expected : CN_SORT_BOOL);
}

/* match ::= `matchPattern` `(` expression `,` matcher `(` `)` `)` */
static CnTerm match_pattern(Parser *parser) {
  CnImageWriter *writer = parser->writer;
  CnTerm subject = closed_by(parser, ",", expression(parser));
  CnTerm constant = subject.sort == CN_SORT_ATTR ? subject : CN_CALL(writer, "%constant", subject);
  CnStr matcher = cn_cpp_name(&parser->text).last;
  if (!accept(parser, "(") || !accept(parser, ")") || !accept(parser, ")"))
    return CN_NO_TERM;
  if (is_one_of(matcher, "m_Zero m_One"))
    return CN_CALL(writer, "%equals", constant, cn_term_int(writer, cn_str_is(matcher, "m_One")));
  return cn_str_is(matcher, "m_Constant") ? cn_term_convert(writer, constant, CN_SORT_BOOL)
                                          : CN_NO_TERM;
}

/* comparison ::= `equal_to<>` `(` `)` `(` arguments `)`, which TypesMatchWith writes around types.
 */
static CnTerm equal_to(Parser *parser) {
  CN_LOCAL_VEC(CnTermVec, arguments);
  parser->expected = CN_SORT_TYPE;
  if (!accept(parser, ")") || !accept(parser, "(") || !arguments_until(parser, ")", &arguments))
    return CN_NO_TERM;
  return cn_term_call(parser->writer, cn_str("=="), terms_of(&arguments));
}

static CnSort sort_of_class(CnStr name) {
  if (cn_str_ends_with(name, "Type"))
    return CN_SORT_TYPE;
  return cn_str_ends_with(name, "Attr") || cn_str_ends_with(name, "Attribute") ? CN_SORT_ATTR
                                                                               : CN_SORT_ANY;
}

/* call ::= name `(` arguments `)` */
static CnTerm call(Parser *parser, CnCppName name, CnSort expected) {
  if (is_one_of(name.last, "all_of any_of none_of count_if map_range"))
    return loop(parser, name.last);
  if (cn_str_is(name.last, "matchPattern"))
    return match_pattern(parser);
  if (cn_str_is(name.last, "equal_to"))
    return equal_to(parser);
  CN_LOCAL_VEC(CnTermVec, arguments);
  parser->expected = sort_of_class(name.template_arguments);
  return arguments_until(parser, ")", &arguments)
             ? function(parser, name, terms_of(&arguments), expected)
             : CN_NO_TERM;
}

/* Primaries */

static CnTerm variable(Parser *parser, CnStr name) {
  const CnExprScope *scope = parser->scope;
  for (const Variable *variable = parser->variables; variable; variable = variable->outer)
    if (cn_str_equal(variable->binding.name, name))
      return variable->binding.term;
  for (size_t i = 0; i < scope->binding_count; i++)
    if (cn_str_equal(scope->bindings[i].name, name))
      return scope->bindings[i].term;
  if (is_one_of(name, "$_builder odsBuilder"))
    return cn_term_node(parser->writer, CN_EXPR_BUILDER, CN_SORT_BUILDER, 0, (CnTerms){});
  if (is_one_of(name, "$_ctxt $_ctx context"))
    return cn_term_context(parser->writer);
  if (is_one_of(name, "$_op $_self this"))
    return scope->op;
  return cn_str_consume(&name, "$") ? cn_term_part(scope, scope->op, name) : CN_NO_TERM;
}

static CnTerm named_value(Parser *parser, CnCppName name) {
  if (is_one_of(name.last, "true false") && !name.qualifier.size)
    return cn_term_constant(parser->writer, CN_SORT_BOOL, cn_str_is(name.last, "true"));
  if (is_one_of(name.last, "nullptr nullopt"))
    return null_term(parser);
  if (!name.qualifier.size)
    return variable(parser, name.last);
  CnTerm value = cn_term_enum_case(parser->scope, name.qualifier, name.last);
  return value.node ? value : cn_term_call(parser->writer, table_name(parser, name), (CnTerms){});
}

/* number ::= an integer or floating literal with its suffixes */
static CnTerm number(Parser *parser) {
  CnStr digits = cn_str_copy(&parser->writer->ods->arena, cn_str_slice(parser->text, 0, 64));
  char *integer_end, *real_end;
  uint64_t integer = strtoull(digits.data, &integer_end, 0);
  double real = strtod(digits.data, &real_end);
  size_t size = (size_t)(CN_MAX(integer_end, real_end) - digits.data);
  parser->text = cn_str_slice(parser->text, size + strspn(digits.data + size, "uUlLfF"), SIZE_MAX);
  if (real_end <= integer_end)
    return cn_term_int(parser->writer, (int64_t)integer);
  int64_t bits;
  memcpy(&bits, &real, sizeof bits);
  return cn_term_constant(parser->writer, CN_SORT_DOUBLE, bits);
}

static CnTerm braced_list(Parser *parser) {
  CN_LOCAL_VEC(CnTermVec, elements);
  return arguments_until(parser, "}", &elements) ? cn_term_list(parser->writer, terms_of(&elements))
                                                 : CN_NO_TERM;
}

/* parenthesised ::= `(` expression `)` | `(` type `)` unary
 * Where the scope allows it, one that cannot be compiled calls a native that is never bound. */
static CnTerm parenthesised(Parser *parser, CnSort expected) {
  CnStr rest = parser->text;
  CnCppName type = cn_cpp_name(&rest);
  if (type.whole.size && type.last.data[0] != '$' && cn_cpp_accept(&rest, ")") &&
      (isalnum((unsigned char)cn_cpp_peek(&rest)) || cn_cpp_peek(&rest) == '$' ||
       cn_cpp_peek(&rest) == '(')) {
    parser->text = rest;
    return explicit_conversion(parser, type.whole, unary(parser));
  }
  CnStr group = cn_str_of(parser->text.data - 1, parser->text.size + 1);
  CnTerm term = closed_by(parser, ")", expecting(parser, expected));
  if (term.node || !parser->scope->is_partial || !cn_cpp_group(&group, '(', &rest))
    return term;
  parser->text = group;
  *parser->scope->is_partial = true;
  return cn_term_node(parser->writer, CN_EXPR_NATIVE, CN_SORT_BOOL, 0, (CnTerms){});
}

/* primary ::= literal | name | call | lambda `(` expression `)` | name? `{` arguments `}` |
 * parenthesised */
static CnTerm primary(Parser *parser) {
  CnSort expected = parser->expected;
  parser->expected = CN_SORT_ANY;
  char first = cn_cpp_peek(&parser->text);
  CN_LOCAL_BUFFER(bytes);
  if (isdigit((unsigned char)first))
    return number(parser);
  if (cn_cpp_string(&parser->text, &bytes))
    return cn_term_string(parser->writer, cn_buffer_view(&bytes));
  if (first == '[')
    return called_lambda(parser);
  if (accept(parser, "("))
    return parenthesised(parser, expected);
  CnCppName name = cn_cpp_name(&parser->text);
  if (accept(parser, "{"))
    return braced_list(parser);
  if (!name.whole.size)
    return CN_NO_TERM;
  return accept(parser, "(") ? call(parser, name, expected) : named_value(parser, name);
}

/* method ::= name `(` arguments `)` */
static CnTerm method(Parser *parser, CnTerm receiver) {
  accept(parser, "template");
  CnCppName name = cn_cpp_name(&parser->text);
  CN_LOCAL_VEC(CnTermVec, arguments);
  cn_vec_push(&arguments, receiver);
  if (!name.whole.size || !accept(parser, "(") || !arguments_until(parser, ")", &arguments))
    return CN_NO_TERM;
  if (name.template_arguments.size)
    return template_call(parser, name, terms_of(&arguments));
  return cn_term_method(parser->scope, name.last, terms_of(&arguments));
}

static bool descend(Parser *parser) {
  return ++parser->depth < CN_MAX_NESTING_DEPTH;
}

/* postfix ::= primary ((`.` | `->`) method | `[` expression `]`)* */
static CnTerm postfix(Parser *parser) {
  CnTerm term = primary(parser);
  while (term.node && descend(parser)) {
    if (accept(parser, ".") || accept(parser, "->"))
      term = method(parser, term);
    else if (accept(parser, "["))
      term = CN_CALL(parser->writer, "[]", term, closed_by(parser, "]", expression(parser)));
    else
      return term;
  }
  return CN_NO_TERM;
}

/* unary ::= (`!` | `-` | `~` | `*`)* postfix */
static CnTerm unary(Parser *parser) {
  static const char *const operators[] = {"!", "-", "~"};
  if (!descend(parser))
    return CN_NO_TERM;
  for (size_t i = 0; i < CN_COUNT_OF(operators); i++)
    if (accept(parser, operators[i]))
      return CN_CALL(parser->writer, operators[i], unary(parser));
  return accept(parser, "*") ? unary(parser) : postfix(parser);
}

/* From the loosest to the tightest. */
static const char *const binary_operators[][5] = {
    {"||"},       {"&&"},     {"|"},          {"^"}, {"&"}, {"==", "!="}, {"<=", ">=", "<", ">"},
    {"<<", ">>"}, {"+", "-"}, {"*", "/", "%"}};

static const char *accept_operator(Parser *parser, size_t level) {
  const char *const *candidate = binary_operators[level];
  while (*candidate && !accept(parser, *candidate))
    candidate++;
  return *candidate;
}

static CnTerm binary(Parser *parser, size_t level);

/* A chain of `&&` or `||` is one node, so that long ones do not nest. */
static CnTerm logic_chain(Parser *parser, size_t level, CnTerm first) {
  CN_LOCAL_VEC(CnTermVec, terms);
  cn_vec_push(&terms, first);
  unsigned depth = parser->depth;
  while (cn_vec_last(&terms).node && accept_operator(parser, level)) {
    parser->depth = depth;
    cn_vec_push(&terms, binary(parser, level + 1));
  }
  return terms.size == 1
             ? first
             : cn_term_logic(parser->writer, level ? CN_EXPR_AND : CN_EXPR_OR, terms_of(&terms));
}

/* binary ::= unary (operator unary)*, by precedence */
static CnTerm binary(Parser *parser, size_t level) {
  if (level == CN_COUNT_OF(binary_operators))
    return unary(parser);
  CnTerm left = binary(parser, level + 1);
  if (level < 2)
    return logic_chain(parser, level, left);
  for (const char *symbol; left.node && (symbol = accept_operator(parser, level));) {
    bool is_unequal = strcmp(symbol, "!=") == 0;
    parser->expected = left.sort;
    left = CN_CALL(parser->writer, is_unequal ? "==" : symbol, left, binary(parser, level + 1));
    if (is_unequal)
      left = CN_CALL(parser->writer, "!", left);
  }
  return left;
}

/* expression ::= binary (`?` expression `:` expression)? */
static CnTerm expression(Parser *parser) {
  unsigned depth = parser->depth;
  CnTerm term = binary(parser, 0);
  if (term.node && accept(parser, "?")) {
    CnTerm yes = closed_by(parser, ":", expression(parser));
    term = yes.node ? cn_term_choose(parser->writer, term, yes, expecting(parser, yes.sort))
                    : CN_NO_TERM;
  }
  parser->depth = depth;
  return term;
}

CnTerm cn_compile_expr(const CnExprScope *scope, CnStr text, CnSort wanted) {
  Parser parser = {scope, scope->writer, text};
  CnTerm term = expecting(&parser, wanted);
  accept(&parser, ";");
  if (!term.node || cn_cpp_peek(&parser.text))
    return CN_NO_TERM;
  return wanted == CN_SORT_VOID ? term : cn_term_convert(scope->writer, term, wanted);
}

CnTerm cn_compile_body(const CnExprScope *scope, CnStr body) {
  return run_body((Parser){scope, scope->writer}, body);
}
