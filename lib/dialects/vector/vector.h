/* What the files of the vector dialect share. */
#pragma once

#include "dialects/common/slice.h"

#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/vector_utils.h>

/* The shape of a vector type that is being put together. */
typedef struct CnVectorShape {
  CnI64Vec sizes;
  CnBoolVec scalable;
} CnVectorShape;

void cn_vector_shape_free(CnVectorShape *shape);

/* Declares an empty shape that is freed at the end of the scope. */
#define CN_LOCAL_VECTOR_SHAPE(name) CN_CLEANUP(cn_vector_shape_free) CnVectorShape name = {}

/* Appends dimension `dim` of the vector type. */
void cn_vector_shape_add(CnVectorShape *shape, const CnType *type, unsigned dim);
CnType *cn_vector_shape_type(const CnVectorShape *shape, CnType *element);

/* The same, but with no dimensions it is `element` itself. */
CnType *cn_vector_shape_type_or_scalar(const CnVectorShape *shape, CnType *element);

/* Declares `name`, the integers of an array attribute. */
#define CN_LOCAL_INTS(name, array)                                                                 \
  CN_LOCAL_VEC(CnI64Vec, name);                                                                    \
  cn_vector_append_ints(array, &(name))

/* The rank of a vector type, and 0 for any other. */
unsigned cn_vector_rank_of(const CnType *type);

/* Whether two dimensions of vector types agree in size and in being scalable. */
bool cn_vector_same_dim(const CnType *a, unsigned a_dim, const CnType *b, unsigned b_dim);

/* The vector type with another size in dimension `dim`. */
CnType *cn_vector_with_dim(const CnType *type, unsigned dim, int64_t size);

/* Whether a broadcast can take `source` to the vector type `target`. */
bool cn_vector_is_broadcastable(CnType *source, CnType *target);

/* The bits in a row of a vector type, or in a scalar; 0 if the element's width is unknown. */
uint64_t cn_vector_row_bits(CnType *type);

/* The i1 vector with the shape of the vector type. */
CnType *cn_vector_mask_like(const CnType *type);

/* The type of the mask of a transfer of `vector`, whose `map` must be a projected permutation. */
CnType *cn_vector_transfer_mask_type(const CnType *vector, const CnAttr *map);

/* The type of the mask of a verified contraction: a dimension for each loop. */
CnType *cn_vector_contract_mask_type(const CnOp *op);

/* Reports at `op` unless `actual` is `expected`. `what` is as "a mask". */
bool cn_vector_verify_type(CnOp *op, const char *what, CnType *actual, CnType *expected);

static inline CnType *cn_vector_operand_type(const CnOp *op, unsigned index) {
  return cn_value_type(cn_op_operand(op, index));
}

/* The op that defines an operand; nullptr also if that is `op`, as it can be in unreachable code.
 */
static inline CnOp *cn_vector_producer(const CnOp *op, unsigned index) {
  CnOp *producer = cn_value_defining_op(cn_op_operand(op, index));
  return producer == op ? nullptr : producer;
}

/* The most elements that to_elements lists, and that a fold spells out. */
enum { CN_VECTOR_MAX_LISTED = 1 << 20 };

/* The position of an extract or an insert. */
static inline CnIndexList cn_vector_position(const CnOp *op) {
  if (cn_vector_is_extract(op))
    return (CnIndexList){cn_vector_extract_static_position(op),
                         cn_vector_extract_dynamic_position(op)};
  return (CnIndexList){cn_vector_insert_static_position(op), cn_vector_insert_dynamic_position(op)};
}
