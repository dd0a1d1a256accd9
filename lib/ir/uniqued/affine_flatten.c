/* The flat form of an affine expression: a sum of multiples of its inputs and of locals. */
#include "ir/uniqued/affine_node.h"

/* A row has a column for each input, however few of them the expression uses. */
enum { MAX_INPUTS = 1024 };

typedef struct Flattener {
  CnContext *context;
  unsigned dim_count, symbol_count;
  CnAffineExprVec *locals;
} Flattener;

/* While flattening, a row has the constant first, so that it can grow with the locals. */
enum { CONSTANT_COLUMN, FIRST_INPUT_COLUMN };

static bool add_to_column(CnI64Vec *row, size_t column, int64_t value, int64_t factor) {
  if (column >= row->size)
    cn_vec_resize(row, column + 1);
  return cn_checked_mul(value, factor, &value) &&
         cn_checked_add(row->data[column], value, &row->data[column]);
}

static size_t first_local_column(const Flattener *flattener) {
  return (size_t)FIRST_INPUT_COLUMN + flattener->dim_count + flattener->symbol_count;
}

static size_t local_column(const Flattener *flattener, CnAffineExpr *local) {
  size_t index = 0;
  while (index < flattener->locals->size && flattener->locals->data[index] != local)
    index++;
  if (index == flattener->locals->size)
    cn_vec_push(flattener->locals, local);
  return first_local_column(flattener) + index;
}

/* Appends `row` in the public order, with every column and the constant last. */
static void append_coefficients(const Flattener *flattener, CnI64Vec *row, CnI64Vec *out) {
  cn_vec_resize(row, first_local_column(flattener) + flattener->locals->size);
  cn_vec_append(out, row->data + FIRST_INPUT_COLUMN, row->size - FIRST_INPUT_COLUMN);
  cn_vec_push(out, row->data[CONSTANT_COLUMN]);
}

/* The expression for `row` over `divisor`, which divides every column. */
static CnAffineExpr *row_expr(const Flattener *flattener, CnI64Vec *row, int64_t divisor) {
  CN_LOCAL_VEC(CnI64Vec, coefficients);
  append_coefficients(flattener, row, &coefficients);
  CN_FOR_EACH_ITEM (coefficient, coefficients)
    *coefficient /= divisor;
  return cn_affine_from_flat(flattener->context, cn_i64s_of(&coefficients), flattener->dim_count,
                             flattener->symbol_count, CN_SPAN(CnAffineExprs, *flattener->locals));
}

static bool add_row(CnI64Vec *row, const CnI64Vec *addend, int64_t divisor, int64_t factor) {
  for (size_t i = 0; i < addend->size; i++)
    if (!add_to_column(row, i, addend->data[i] / divisor, factor))
      return false;
  return true;
}

static bool accumulate(const Flattener *flattener, CnAffineExpr *expr, int64_t factor,
                       CnI64Vec *row);

/* With anything but a constant on the right, the whole operation is a local. */
static bool accumulate_semi_affine(const Flattener *flattener, CnAffineExpr *expr, int64_t factor,
                                   CnI64Vec *row) {
  CN_LOCAL_VEC(CnI64Vec, lhs);
  CN_LOCAL_VEC(CnI64Vec, rhs);
  if (!accumulate(flattener, cn_affine_lhs(expr), 1, &lhs) ||
      !accumulate(flattener, cn_affine_rhs(expr), 1, &rhs))
    return false;
  CnAffineExpr *local = cn_affine_binary(cn_affine_kind(expr), row_expr(flattener, &lhs, 1),
                                         row_expr(flattener, &rhs, 1));
  return add_to_column(row, local_column(flattener, local), 1, factor);
}

/* A quotient in its lowest terms is a local, and `x mod c` is `x - (x floordiv c) * c`. */
static bool accumulate_division(const Flattener *flattener, CnAffineExpr *expr, int64_t factor,
                                CnI64Vec *row) {
  int64_t divisor = cn_affine_value(cn_affine_rhs(expr));
  CN_LOCAL_VEC(CnI64Vec, dividend);
  if (divisor <= 0 || !accumulate(flattener, cn_affine_lhs(expr), 1, &dividend))
    return false;
  int64_t common = divisor;
  CN_FOR_EACH_ITEM (coefficient, dividend)
    common = cn_affine_gcd(common, *coefficient);
  bool is_mod = cn_affine_kind(expr) == CN_AFFINE_MOD;
  if (common == divisor)
    return is_mod || add_row(row, &dividend, divisor, factor);

  CnAffineExpr *quotient = cn_affine_binary(
      is_mod ? CN_AFFINE_FLOOR_DIV : cn_affine_kind(expr), row_expr(flattener, &dividend, common),
      cn_affine_constant(flattener->context, divisor / common));
  size_t column = local_column(flattener, quotient);
  if (!is_mod)
    return add_to_column(row, column, 1, factor);
  return add_row(row, &dividend, 1, factor) && add_to_column(row, column, -divisor, factor);
}

/* Adds `expr * factor` to `row`. */
static bool accumulate(const Flattener *flattener, CnAffineExpr *expr, int64_t factor,
                       CnI64Vec *row) {
  CnAffineKind kind = cn_affine_kind(expr);
  if (kind == CN_AFFINE_CONSTANT)
    return add_to_column(row, CONSTANT_COLUMN, cn_affine_value(expr), factor);
  if (!cn_affine_is_binary(expr)) {
    size_t first = FIRST_INPUT_COLUMN + (kind == CN_AFFINE_SYMBOL ? flattener->dim_count : 0);
    assert(first + cn_affine_position(expr) < first_local_column(flattener));
    return add_to_column(row, first + cn_affine_position(expr), 1, factor);
  }
  if (kind == CN_AFFINE_ADD)
    return accumulate(flattener, cn_affine_lhs(expr), factor, row) &&
           accumulate(flattener, cn_affine_rhs(expr), factor, row);
  int64_t constant;
  if (!cn_affine_match_constant(cn_affine_rhs(expr), &constant))
    return accumulate_semi_affine(flattener, expr, factor, row);
  if (kind != CN_AFFINE_MUL)
    return accumulate_division(flattener, expr, factor, row);
  return cn_checked_mul(factor, constant, &factor) &&
         accumulate(flattener, cn_affine_lhs(expr), factor, row);
}

bool cn_affine_flatten(CnAffineExpr *expr, unsigned dim_count, unsigned symbol_count,
                       CnAffineExprVec *locals, CnI64Vec *coefficients) {
  Flattener flattener = {cn_affine_context(expr), dim_count, symbol_count, locals};
  CN_LOCAL_VEC(CnI64Vec, row);
  if (dim_count + symbol_count > MAX_INPUTS || !accumulate(&flattener, expr, 1, &row))
    return false;
  append_coefficients(&flattener, &row, coefficients);
  return true;
}

CnAffineExpr *cn_affine_from_flat(CnContext *context, CnI64s coefficients, unsigned dim_count,
                                  unsigned symbol_count, CnAffineExprs locals) {
  unsigned input_count = dim_count + symbol_count;
  assert(coefficients.size > input_count && coefficients.size <= input_count + locals.size + 1);
  CnAffineExpr *sum = cn_affine_constant(context, 0);
  for (unsigned i = 0; i + 1 < coefficients.size; i++) {
    if (coefficients.data[i] == 0)
      continue;
    CnAffineExpr *term;
    if (i < dim_count)
      term = cn_affine_dim(context, i);
    else if (i < input_count)
      term = cn_affine_symbol(context, i - dim_count);
    else
      term = locals.data[i - input_count];
    sum = cn_affine_add(sum, cn_affine_mul_int(term, coefficients.data[i]));
  }
  return cn_affine_add_int(sum, coefficients.data[coefficients.size - 1]);
}
