/* Affine expressions, maps and sets. */
#include "text/print/state.h"

#include <cairn/affine_map.h>

/* The values that stand for dimensions and symbols. Those beyond them are `d0` and `s0`. */
typedef struct Inputs {
  CnValues dims, symbols;
} Inputs;

static const Inputs no_inputs;

static void print_expr(CnPrinter *printer, const CnAffineExpr *expr, const Inputs *inputs);

static void print_factor(CnPrinter *printer, const CnAffineExpr *expr, const Inputs *inputs) {
  bool needs_parentheses = cn_affine_is_binary(expr);
  if (needs_parentheses)
    cn_print_char(printer, '(');
  print_expr(printer, expr, inputs);
  if (needs_parentheses)
    cn_print_char(printer, ')');
}

/* The least integer has no positive counterpart, and stays as it is. */
static int64_t negated(int64_t value) {
  return (int64_t)(0 - (uint64_t)value);
}

static bool is_negative_constant(const CnAffineExpr *expr) {
  return cn_affine_kind(expr) == CN_AFFINE_CONSTANT && cn_affine_value(expr) < 0;
}

/* `term * -factor`, after a minus sign. */
static void print_subtrahend(CnPrinter *printer, const CnAffineExpr *product,
                             const Inputs *inputs) {
  const CnAffineExpr *term = cn_affine_lhs(product);
  int64_t factor = negated(cn_affine_value(cn_affine_rhs(product)));
  if (factor == 1 && cn_affine_kind(term) != CN_AFFINE_ADD)
    print_expr(printer, term, inputs);
  else
    print_factor(printer, term, inputs);
  if (factor != 1)
    cn_printf(printer, " * %l", factor);
}

static void print_sum(CnPrinter *printer, const CnAffineExpr *sum, const Inputs *inputs) {
  const CnAffineExpr *rhs = cn_affine_rhs(sum);
  print_expr(printer, cn_affine_lhs(sum), inputs);
  if (cn_affine_kind(rhs) == CN_AFFINE_MUL && is_negative_constant(cn_affine_rhs(rhs))) {
    cn_print_text(printer, " - ");
    print_subtrahend(printer, rhs, inputs);
  } else if (is_negative_constant(rhs)) {
    cn_printf(printer, " - %l", negated(cn_affine_value(rhs)));
  } else {
    cn_print_text(printer, " + ");
    print_expr(printer, rhs, inputs);
  }
}

static void print_product(CnPrinter *printer, const CnAffineExpr *expr, const Inputs *inputs) {
  static const char *const operators[] = {[CN_AFFINE_MUL] = " * ",
                                          [CN_AFFINE_MOD] = " mod ",
                                          [CN_AFFINE_FLOOR_DIV] = " floordiv ",
                                          [CN_AFFINE_CEIL_DIV] = " ceildiv "};
  if (cn_affine_kind(expr) == CN_AFFINE_MUL && cn_affine_is_value(cn_affine_rhs(expr), -1)) {
    cn_print_char(printer, '-');
    print_factor(printer, cn_affine_lhs(expr), inputs);
    return;
  }
  print_factor(printer, cn_affine_lhs(expr), inputs);
  cn_print_text(printer, operators[cn_affine_kind(expr)]);
  print_factor(printer, cn_affine_rhs(expr), inputs);
}

static void print_input(CnPrinter *printer, const CnAffineExpr *expr, const Inputs *inputs) {
  bool is_dim = cn_affine_kind(expr) == CN_AFFINE_DIM;
  CnValues values = is_dim ? inputs->dims : inputs->symbols;
  unsigned position = cn_affine_position(expr);
  if (position < values.size)
    cn_printf(printer, is_dim ? "%v" : "symbol(%v)", cn_value_at(values, position));
  else
    cn_printf(printer, is_dim ? "d%u" : "s%u", position);
}

static void print_expr(CnPrinter *printer, const CnAffineExpr *expr, const Inputs *inputs) {
  if (cn_affine_kind(expr) == CN_AFFINE_CONSTANT)
    cn_print_i64(printer, cn_affine_value(expr));
  else if (cn_affine_kind(expr) == CN_AFFINE_ADD)
    print_sum(printer, expr, inputs);
  else if (cn_affine_is_binary(expr))
    print_product(printer, expr, inputs);
  else
    print_input(printer, expr, inputs);
}

void cn_print_affine_expr(CnPrinter *printer, CnAffineExpr *expr) {
  print_expr(printer, expr, &no_inputs);
}

void cn_print_affine_expr_of_operands(CnPrinter *printer, CnAffineExpr *expr, CnValues dims,
                                      CnValues symbols) {
  print_expr(printer, expr, &(Inputs){dims, symbols});
}

static void print_results(CnPrinter *printer, const CnAttr *map, const Inputs *inputs) {
  CnAffineExprs results = cn_affine_map_results(map);
  for (size_t i = 0; i < results.size; i++) {
    cn_print_comma(printer, i);
    print_expr(printer, results.data[i], inputs);
  }
}

void cn_print_affine_map_of_operands(CnPrinter *printer, CnAttr *map, CnValues operands) {
  unsigned dim_count = cn_affine_map_dim_count(map);
  Inputs inputs = {cn_values_slice(operands, 0, dim_count), cn_values_drop(operands, dim_count)};
  print_results(printer, map, &inputs);
}

/* `(d0, d1)[s0]` */
static void print_header(CnPrinter *printer, const CnAttr *map) {
  cn_print_char(printer, '(');
  for (unsigned i = 0; i < cn_affine_map_dim_count(map); i++)
    cn_printf(printer, i ? ", d%u" : "d%u", i);
  cn_print_char(printer, ')');
  for (unsigned i = 0; i < cn_affine_map_symbol_count(map); i++)
    cn_printf(printer, i ? ", s%u" : "[s%u", i);
  if (cn_affine_map_symbol_count(map))
    cn_print_char(printer, ']');
}

void cn_print_affine_map(CnPrinter *printer, CnAttr *map) {
  print_header(printer, map);
  cn_print_text(printer, " -> (");
  print_results(printer, map, &no_inputs);
  cn_print_char(printer, ')');
}

void cn_print_integer_set(CnPrinter *printer, CnAttr *set) {
  CnAffineExprs constraints = cn_integer_set_constraints(set);
  print_header(printer, set);
  cn_print_text(printer, " : (");
  for (size_t i = 0; i < constraints.size; i++) {
    cn_print_comma(printer, i);
    cn_print_affine_expr(printer, constraints.data[i]);
    cn_print_text(printer, cn_integer_set_equalities(set)[i] ? " == 0" : " >= 0");
  }
  cn_print_char(printer, ')');
}
