/* Affine expressions, maps and integer sets, over identifiers or over SSA values. */
#include "text/parse/state.h"

#include <cairn/affine_map.h>
#include <cairn/limits.h>

/* What the names in an expression refer to: declared identifiers, or else operands. */
typedef struct Scope {
  CnNames identifiers;
  unsigned dim_count, symbol_count;
  CnParsedOperandVec *dims, *symbols;
} Scope;

static void free_scope(Scope *scope) {
  cn_names_free(&scope->identifiers);
}

/* Expressions. Each function returns nullptr after an error. */

static CnAffineExpr *parse_sum(CnParser *p, Scope *scope);

static int find_operand(const CnParsedOperandVec *operands, CnParsedOperand operand) {
  for (uint32_t i = 0; i < operands->size; i++)
    if (operands->data[i].number == operand.number &&
        cn_str_equal(operands->data[i].name, operand.name))
      return (int)i;
  return -1;
}

/* A value keeps the role in which it first appears. */
static CnAffineExpr *parse_value(CnParser *p, Scope *scope, bool is_symbol) {
  CnParsedOperand operand;
  if (!cn_parse_operand(p, &operand))
    return nullptr;
  int dim = find_operand(scope->dims, operand);
  if (dim >= 0)
    return cn_affine_dim(p->context, (unsigned)dim);
  int symbol = find_operand(scope->symbols, operand);
  if (symbol >= 0)
    return cn_affine_symbol(p->context, (unsigned)symbol);
  CnParsedOperandVec *operands = is_symbol ? scope->symbols : scope->dims;
  cn_vec_push(operands, operand);
  return (is_symbol ? cn_affine_symbol : cn_affine_dim)(p->context, operands->size - 1);
}

/* `(` value `)`, after `symbol` */
static CnAffineExpr *parse_symbol_value(CnParser *p, Scope *scope) {
  CnAffineExpr *expr =
      cn_parse_token(p, CN_TOKEN_LEFT_PAREN) ? parse_value(p, scope, true) : nullptr;
  return expr && cn_parse_token(p, CN_TOKEN_RIGHT_PAREN) ? expr : nullptr;
}

static CnAffineExpr *parse_identifier(CnParser *p, Scope *scope) {
  CnAffineExpr *expr = cn_names_get(&scope->identifiers, cn_name_key(cn_parser_text(p)));
  if (expr)
    cn_parser_advance(p);
  else
    cn_parse_expected(p, scope->dims ? "a value" : "a declared dimension or symbol");
  return expr;
}

static CnAffineExpr *parse_constant(CnParser *p) {
  int64_t value;
  return cn_parse_i64(p, &value) ? cn_affine_constant(p->context, value) : nullptr;
}

static CnAffineExpr *within_limit(CnParser *p, CnAffineExpr *expr) {
  return cn_affine_depth(expr) <= CN_MAX_NESTING_DEPTH || cn_parse_too_deep(p) ? expr : nullptr;
}

static CnAffineExpr *parse_operand(CnParser *p, Scope *scope);

/* `-` operand | `(` sum `)` */
static CnAffineExpr *parse_nested(CnParser *p, Scope *scope) {
  bool negated = cn_at_token(p, CN_TOKEN_MINUS);
  if (!cn_enter_nested(p))
    return nullptr;
  cn_parser_advance(p);
  CnAffineExpr *expr = negated ? parse_operand(p, scope) : parse_sum(p, scope);
  cn_leave_nested(p);
  if (expr && negated)
    return within_limit(p, cn_affine_neg(expr));
  return expr && cn_parse_token(p, CN_TOKEN_RIGHT_PAREN) ? expr : nullptr;
}

/* nested | integer | identifier | value | `symbol(` value `)` */
static CnAffineExpr *parse_operand(CnParser *p, Scope *scope) {
  if (scope->dims && cn_at_token(p, CN_TOKEN_VALUE))
    return parse_value(p, scope, false);
  if (scope->dims && cn_accept_keyword(p, "symbol"))
    return parse_symbol_value(p, scope);
  if (cn_at_token(p, CN_TOKEN_KEYWORD))
    return parse_identifier(p, scope);
  /* A sign goes with its digits, since the least integer has no positive counterpart. */
  if (cn_at_token(p, CN_TOKEN_INTEGER) ||
      (cn_at_token(p, CN_TOKEN_MINUS) && cn_is_digit(cn_parser_position(p)[1])))
    return parse_constant(p);
  if (cn_at_token(p, CN_TOKEN_MINUS) || cn_at_token(p, CN_TOKEN_LEFT_PAREN))
    return parse_nested(p, scope);
  cn_parse_expected_here(p, "an affine expression");
  return nullptr;
}

static bool accept_product_operator(CnParser *p, CnAffineKind *kind) {
  if (cn_accept_token(p, CN_TOKEN_STAR))
    *kind = CN_AFFINE_MUL;
  else if (cn_accept_keyword(p, "mod"))
    *kind = CN_AFFINE_MOD;
  else if (cn_accept_keyword(p, "floordiv"))
    *kind = CN_AFFINE_FLOOR_DIV;
  else if (cn_accept_keyword(p, "ceildiv"))
    *kind = CN_AFFINE_CEIL_DIV;
  else
    return false;
  return true;
}

static bool check_affine(CnParser *p, const char *position, CnAffineKind kind, CnAffineExpr *lhs,
                         CnAffineExpr *rhs) {
  if (cn_affine_is_symbolic(rhs) || (kind == CN_AFFINE_MUL && cn_affine_is_symbolic(lhs)))
    return true;
  return cn_parse_error_at(p, position, "the expression is not affine: %s on a dimension",
                           kind == CN_AFFINE_MUL ? "both factors depend" : "the divisor depends");
}

/* operand ((`*` | `mod` | `floordiv` | `ceildiv`) operand)* */
static CnAffineExpr *parse_product(CnParser *p, Scope *scope) {
  CnAffineExpr *lhs = parse_operand(p, scope);
  CnAffineKind kind;
  for (const char *position = cn_parser_position(p); lhs && accept_product_operator(p, &kind);
       position = cn_parser_position(p)) {
    CnAffineExpr *rhs = parse_operand(p, scope);
    if (!rhs || !check_affine(p, position, kind, lhs, rhs))
      return nullptr;
    lhs = within_limit(p, cn_affine_binary(kind, lhs, rhs));
  }
  return lhs;
}

/* product ((`+` | `-`) product)* */
static CnAffineExpr *parse_sum(CnParser *p, Scope *scope) {
  CnAffineExpr *lhs = parse_product(p, scope);
  while (lhs && (cn_at_token(p, CN_TOKEN_PLUS) || cn_at_token(p, CN_TOKEN_MINUS))) {
    bool subtract = cn_at_token(p, CN_TOKEN_MINUS);
    cn_parser_advance(p);
    CnAffineExpr *rhs = parse_product(p, scope);
    lhs = rhs ? within_limit(p, (subtract ? cn_affine_sub : cn_affine_add)(lhs, rhs)) : nullptr;
  }
  return lhs;
}

static bool parse_exprs(CnParser *p, Scope *scope, CnDelimiter delimiter, CnAffineExprVec *exprs) {
  CN_PARSE_LIST (p, delimiter) {
    CnAffineExpr *expr = parse_sum(p, scope);
    if (!expr)
      return false;
    cn_vec_push(exprs, expr);
  }
  return cn_parser_ok(p);
}

/* Maps and sets */

static bool declare(CnParser *p, Scope *scope, CnAffineExpr *expr) {
  if (!cn_at_token(p, CN_TOKEN_KEYWORD))
    return cn_parse_expected(p, "an identifier");
  CnNameKey key = cn_name_key(cn_parser_text(p));
  if (cn_names_find(&scope->identifiers, key))
    return cn_parse_error(p, "'%.*s' is declared twice", CN_STR_ARG(cn_parser_text(p)));
  cn_names_add(&scope->identifiers, key, expr);
  cn_parser_advance(p);
  return true;
}

/* `(` dimensions `)` (`[` symbols `]`)? */
static bool parse_declarations(CnParser *p, Scope *scope) {
  CN_PARSE_LIST (p, CN_LIST_PAREN)
    if (!declare(p, scope, cn_affine_dim(p->context, scope->dim_count++)))
      return false;
  CN_PARSE_LIST (p, CN_LIST_OPTIONAL_SQUARE)
    if (!declare(p, scope, cn_affine_symbol(p->context, scope->symbol_count++)))
      return false;
  return cn_parser_ok(p);
}

bool cn_parse_affine_map(CnParser *p, CnAttr **map) {
  CN_CLEANUP(free_scope) Scope scope = {};
  CN_LOCAL_VEC(CnAffineExprVec, results);
  if (!parse_declarations(p, &scope) || !cn_parse_token(p, CN_TOKEN_ARROW) ||
      !parse_exprs(p, &scope, CN_LIST_PAREN, &results))
    return false;
  *map = cn_affine_map(p->context, scope.dim_count, scope.symbol_count,
                       CN_SPAN(CnAffineExprs, results));
  return true;
}

/* sum (`>=` | `<=` | `==`) sum, as what is at least, or exactly, zero. */
static CnAffineExpr *parse_constraint(CnParser *p, Scope *scope, bool *is_equality) {
  CnAffineExpr *lhs = parse_sum(p, scope);
  bool is_at_most = cn_at_token(p, CN_TOKEN_LESS);
  *is_equality = cn_at_token(p, CN_TOKEN_EQUAL);
  if (!(cn_accept_token(p, CN_TOKEN_GREATER) || cn_accept_token(p, CN_TOKEN_LESS) ||
        cn_accept_token(p, CN_TOKEN_EQUAL)) ||
      !cn_accept_token(p, CN_TOKEN_EQUAL)) {
    cn_parse_expected_here(p, "'>=', '<=' or '=='");
    return nullptr;
  }
  CnAffineExpr *rhs = parse_sum(p, scope);
  if (!lhs || !rhs)
    return nullptr;
  return within_limit(p, is_at_most ? cn_affine_sub(rhs, lhs) : cn_affine_sub(lhs, rhs));
}

bool cn_parse_integer_set(CnParser *p, CnAttr **set) {
  CN_CLEANUP(free_scope) Scope scope = {};
  CN_LOCAL_VEC(CnAffineExprVec, constraints);
  CN_LOCAL_VEC(CnBoolVec, equalities);
  if (!parse_declarations(p, &scope) || !cn_parse_token(p, CN_TOKEN_COLON))
    return false;
  CN_PARSE_LIST (p, CN_LIST_PAREN) {
    bool is_equality;
    CnAffineExpr *constraint = parse_constraint(p, &scope, &is_equality);
    if (!constraint)
      return false;
    cn_vec_push(&constraints, constraint);
    cn_vec_push(&equalities, is_equality);
  }
  if (!constraints.size) {
    cn_vec_push(&constraints, cn_affine_constant(p->context, 0));
    cn_vec_push(&equalities, true);
  }
  *set = cn_integer_set(p->context, scope.dim_count, scope.symbol_count,
                        CN_SPAN(CnAffineExprs, constraints), equalities.data);
  return cn_parser_ok(p);
}

/* Over SSA values */

bool cn_parse_affine_map_of_operands(CnParser *p, CnDelimiter delimiter,
                                     CnParsedOperandVec *operands, CnAttr **map) {
  CN_LOCAL_VEC(CnParsedOperandVec, dims);
  CN_LOCAL_VEC(CnParsedOperandVec, symbols);
  CN_LOCAL_VEC(CnAffineExprVec, results);
  if (!parse_exprs(p, &(Scope){.dims = &dims, .symbols = &symbols}, delimiter, &results))
    return false;
  cn_vec_append(operands, dims.data, dims.size);
  cn_vec_append(operands, symbols.data, symbols.size);
  *map = cn_affine_map(p->context, dims.size, symbols.size, CN_SPAN(CnAffineExprs, results));
  return true;
}

bool cn_parse_affine_expr_of_operands(CnParser *p, CnParsedOperandVec *dims,
                                      CnParsedOperandVec *symbols, CnAffineExpr **expr) {
  *expr = parse_sum(p, &(Scope){.dims = dims, .symbols = symbols});
  return *expr;
}
