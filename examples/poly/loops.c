/* Loops on tensors of coefficients. They fill a tensor element by element, where tensor.generate
 * would let canonicalization compute each element again for every read. */
#include "loops.h"

#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/complex.h>
#include <cairn/dialects/scf_utils.h>
#include <cairn/dialects/tensor.h>
#include <cairn/ir.h>

/* An scf.for that counts from zero and carries one value. */
typedef struct Loop {
  CnBuilder body;
  CnValue *counter, *carried, *result;
} Loop;

static Loop begin_loop(CnBuilder *builder, CnValue *count, CnValue *initial) {
  CnValue *zero = cn_arith_index(builder, 0);
  CnValue *one = cn_arith_index(builder, 1);
  CnOp *op = cn_scf_build_counted_loop(builder, zero, count, one, CN_VALUES(initial));
  return (Loop){.body = cn_scf_builder_in(builder, cn_scf_for_region(op)),
                .counter = cn_scf_for_counter(op),
                .carried = cn_value_at(cn_scf_for_carried(op), 0),
                .result = cn_op_value(op)};
}

static CnValue *end_loop(Loop *loop, CnValue *next) {
  cn_scf_build_yield(&loop->body, CN_VALUES(next));
  return loop->result;
}

/* A loop that makes a row of `size`, from the coefficient that each trip gives to end_row. */
static Loop begin_row(CnBuilder *builder, int64_t size) {
  CnType *type = cn_tensor_type(CN_I64S(size), cn_int_type(builder->context, 32), nullptr);
  CnValue *empty = cn_tensor_empty(builder, type, CN_NO_VALUES);
  return begin_loop(builder, cn_arith_index(builder, size), empty);
}

static CnValue *end_row(Loop *loop, CnValue *coefficient) {
  return end_loop(
      loop, cn_tensor_insert(&loop->body, coefficient, loop->carried, CN_VALUES(loop->counter)));
}

static int64_t row_size(const CnValue *rows) {
  CnType *type = cn_value_type(rows);
  return cn_type_dim(type, cn_type_rank(type) - 1);
}

static CnValue *element(CnBuilder *builder, CnValue *row, CnValue *index) {
  return cn_tensor_extract(builder, row, CN_VALUES(index));
}

/* Arithmetic */

static CnValue *build_pairwise(CnBuilder *builder, CnArithOp kind, CnValue *lhs, CnValue *rhs) {
  Loop row = begin_row(builder, row_size(lhs));
  CnValue *a = element(&row.body, lhs, row.counter);
  CnValue *b = element(&row.body, rhs, row.counter);
  return end_row(&row, cn_op_value(cn_arith_build_binary(&row.body, kind, a, b)));
}

CnValue *poly_build_sum(CnBuilder *builder, CnValue *lhs, CnValue *rhs) {
  return build_pairwise(builder, CN_ARITH_OP_ADDI, lhs, rhs);
}

CnValue *poly_build_difference(CnBuilder *builder, CnValue *lhs, CnValue *rhs) {
  return build_pairwise(builder, CN_ARITH_OP_SUBI, lhs, rhs);
}

/* a * b + c, on integers or complex numbers */
static CnValue *multiply_add(CnBuilder *builder, CnValue *a, CnValue *b, CnValue *c) {
  if (cn_is_complex(cn_value_type(a)))
    return cn_complex_add(builder, cn_complex_mul(builder, a, b), c);
  return cn_arith_addi(builder, cn_arith_muli(builder, a, b), c);
}

/* mirror[j] = row[-j mod N], for j below 2N */
static CnValue *build_mirror(CnBuilder *builder, CnValue *row) {
  int64_t size = row_size(row);
  Loop mirror = begin_row(builder, 2 * size);
  CnBuilder *body = &mirror.body;
  CnValue *negated = cn_arith_subi(body, cn_arith_index(body, 2 * size), mirror.counter);
  CnValue *degree = cn_arith_remui(body, negated, cn_arith_index(body, size));
  return end_row(&mirror, element(body, row, degree));
}

/* product[k] = sum of lhs[i] * rhs[(k - i) mod N] = sum of lhs[i] * mirror[N - k + i].
 * The second form reads both rows forwards and takes no remainder, so LLVM vectorises it. */
CnValue *poly_build_product(CnBuilder *builder, CnValue *lhs, CnValue *rhs) {
  CnValue *mirror = build_mirror(builder, rhs);
  CnValue *size = cn_arith_index(builder, row_size(lhs));
  CnValue *zero = cn_arith_number(builder, cn_int_type(builder->context, 32), 0);
  Loop product = begin_row(builder, row_size(lhs));
  CnValue *start = cn_arith_subi(&product.body, size, product.counter);
  Loop sum = begin_loop(&product.body, size, zero);
  CnValue *a = element(&sum.body, lhs, sum.counter);
  CnValue *b = element(&sum.body, mirror, cn_arith_addi(&sum.body, start, sum.counter));
  return end_row(&product, end_loop(&sum, multiply_add(&sum.body, a, b, sum.carried)));
}

/* A signed integer as a number of `type`, which is an integer or complex type. */
static CnValue *convert(CnBuilder *builder, CnValue *integer, CnType *type) {
  if (cn_is_complex(type)) {
    CnType *part = cn_complex_type_element(type);
    CnValue *real = cn_arith_sitofp(builder, part, integer);
    return cn_complex_create(builder, type, real, cn_arith_number(builder, part, 0));
  }
  unsigned from = cn_type_width(cn_value_type(integer)), to = cn_type_width(type);
  if (from < to)
    return cn_arith_extsi(builder, type, integer);
  return from > to ? cn_arith_trunci(builder, type, integer) : integer;
}

/* Horner's rule: from the highest degree down, value = value * point + coefficient. */
CnValue *poly_build_value_at(CnBuilder *builder, CnValue *row, CnValue *point) {
  CnType *type = cn_value_type(point);
  CnValue *highest = cn_arith_index(builder, row_size(row) - 1);
  Loop value = begin_loop(builder, highest, convert(builder, element(builder, row, highest), type));
  CnBuilder *body = &value.body;
  CnValue *degree = cn_arith_subi(body, cn_arith_index(body, row_size(row) - 2), value.counter);
  CnValue *coefficient = convert(body, element(body, row, degree), type);
  return end_loop(&value, multiply_add(body, value.carried, point, coefficient));
}

/* Moving coefficients */

CnValue *poly_build_padded(CnBuilder *builder, CnValue *tensor, CnType *type) {
  if (cn_value_type(tensor) == type)
    return tensor;
  CnValue *zeros = cn_arith_number(builder, type, 0);
  Loop row = begin_loop(builder, cn_arith_index(builder, row_size(tensor)), zeros);
  CnValue *integer = element(&row.body, tensor, row.counter);
  return end_row(&row, convert(&row.body, integer, cn_element_type(type)));
}

/* Fills `indices` with those of the coefficient at `degree` in the row at `position`. */
static CnValues locate(CnValueVec *indices, CnValues position, CnValue *degree) {
  cn_append_values(indices, position);
  cn_vec_push(indices, degree);
  return cn_values_of(indices);
}

CnValue *poly_build_get_row(CnBuilder *builder, CnValue *rows, CnValues position) {
  CN_LOCAL_VEC(CnValueVec, indices);
  Loop row = begin_row(builder, row_size(rows));
  return end_row(&row, cn_tensor_extract(&row.body, rows, locate(&indices, position, row.counter)));
}

CnValue *poly_build_set_row(CnBuilder *builder, CnValue *rows, CnValues position, CnValue *row) {
  CN_LOCAL_VEC(CnValueVec, indices);
  Loop copy = begin_loop(builder, cn_arith_index(builder, row_size(row)), rows);
  CnValue *coefficient = element(&copy.body, row, copy.counter);
  return end_loop(&copy, cn_tensor_insert(&copy.body, coefficient, copy.carried,
                                          locate(&indices, position, copy.counter)));
}

typedef CN_VEC(Loop) LoopVec;

/* A loop for each dimension but the last, which together overwrite the rows of a copy of `lhs`. */
CnValue *poly_build_row_wise(CnBuilder *builder, PolyRowBuilder *combine, CnValue *lhs,
                             CnValue *rhs) {
  CN_LOCAL_VEC(LoopVec, nest);
  CN_LOCAL_VEC(CnValueVec, counters);
  CnBuilder body = *builder;
  CnValue *rows = lhs;
  for (unsigned i = 0; i + 1 < cn_type_rank(cn_value_type(lhs)); i++) {
    Loop loop = begin_loop(&body, cn_tensor_dim(&body, lhs, cn_arith_index(&body, i)), rows);
    cn_vec_push(&nest, loop);
    cn_vec_push(&counters, loop.counter);
    body = loop.body;
    rows = loop.carried;
  }
  CnValues position = cn_values_of(&counters);
  CnValue *a = poly_build_get_row(&body, rows, position);
  CnValue *b = poly_build_get_row(&body, rhs, position);
  rows = poly_build_set_row(&body, rows, position, combine(&body, a, b));
  while (nest.size)
    rows = end_loop(&cn_vec_pop(&nest), rows);
  return rows;
}
