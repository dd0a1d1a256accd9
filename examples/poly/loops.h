/* Loops on tensors of coefficients. Each build function gives the value that it has built. */
#pragma once

#include <cairn/builder.h>

/* A row is a 1-D tensor: the coefficients of one polynomial. */
typedef CnValue *PolyRowBuilder(CnBuilder *builder, CnValue *lhs, CnValue *rhs);

/* The sum, the difference and the cyclic product of two rows of one type. */
PolyRowBuilder poly_build_sum, poly_build_difference, poly_build_product;

/* The value of `row` at `point`, which is an i32 or a complex number. */
CnValue *poly_build_value_at(CnBuilder *builder, CnValue *row, CnValue *point);

/* A row of `type` that starts with the integers of the 1-D `tensor` and goes on with zeros. */
CnValue *poly_build_padded(CnBuilder *builder, CnValue *tensor, CnType *type);

/* The row at `position` in `rows`, and `rows` with that one replaced. */
CnValue *poly_build_get_row(CnBuilder *builder, CnValue *rows, CnValues position);
CnValue *poly_build_set_row(CnBuilder *builder, CnValue *rows, CnValues position, CnValue *row);

/* Applies `combine` to each pair of rows in two tensors of one type. */
CnValue *poly_build_row_wise(CnBuilder *builder, PolyRowBuilder *combine, CnValue *lhs,
                             CnValue *rhs);
