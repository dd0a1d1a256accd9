/* What the files of the vector dialect share. */
#pragma once

#include "dialects/common/slice.h"
#include "dialects/vector/lanes.h"

#include <cairn/dialects/arith_utils.h>
#include <cairn/pattern.h>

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

/* Whether dimension `dim` of the vector type has size 1 and is not scalable. */
bool cn_vector_is_unit_dim(const CnType *type, unsigned dim);

/* Whether the last dimensions of the vector type `whole` are those of `part`, which may be a
 * scalar. */
bool cn_vector_ends_with(const CnType *whole, const CnType *part);

/* Whether two vector types have as many lanes, whatever the scale is. */
bool cn_vector_same_lane_count(const CnType *a, const CnType *b);

/* The vector type with another size in dimension `dim`. */
CnType *cn_vector_with_dim(const CnType *type, unsigned dim, int64_t size);

/* Whether a broadcast can take `source` to the vector type `target`. */
bool cn_vector_is_broadcastable(CnType *source, CnType *target);

/* The bits in a row of a vector type, or in a scalar; 0 if the element's width is unknown. */
uint64_t cn_vector_row_bits(CnType *type);

/* The i1 vector with the shape of the vector type. */
CnType *cn_vector_mask_like(const CnType *type);

/* The size of dimension `dim` of a mask, where one of rank 0 has a dimension of size 1. */
int64_t cn_vector_mask_length(const CnType *type, unsigned dim);

/* The `in_bounds` of a transfer with `map` that promises nothing. */
CnAttr *cn_vector_no_promises(const CnAttr *map);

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

enum {
  /* The most elements that to_elements lists. */
  CN_VECTOR_MAX_LISTED = 1 << 20,
  /* The most lanes that a fold spells out, since each op of a chain would copy them all. */
  CN_VECTOR_MAX_FOLDED = 1 << 10,
  /* The most ops that a fold looks past. This keeps chains linear, and ends on a cycle. */
  CN_VECTOR_MAX_CHAIN = 1 << 8,
};

/* The position of an extract or an insert. */
static inline CnIndexList cn_vector_position(const CnOp *op) {
  if (cn_vector_is_extract(op))
    return (CnIndexList){cn_vector_extract_static_position(op),
                         cn_vector_extract_dynamic_position(op)};
  return (CnIndexList){cn_vector_insert_static_position(op), cn_vector_insert_dynamic_position(op)};
}

void cn_vector_set_position(CnOp *op, CnIndexList position);

/* Whether that position has neither a dynamic index nor a poison one. */
static inline bool cn_vector_has_plain_position(const CnOp *op) {
  CnIndexList position = cn_vector_position(op);
  return !position.dynamics.size && !cn_i64s_contain(position.statics, CN_VECTOR_POISON_INDEX);
}

/* What an extract, an insert or a strided slice covers of one dimension of the larger vector. The
 * offset is negative if it is dynamic or poison. */
typedef struct CnVectorSpan {
  int64_t offset, size;
} CnVectorSpan;

CnVectorSpan cn_vector_span(const CnOp *op, unsigned dim);

/* Folding */

/* Whether a fold may list the lanes of `type`, a vector or a scalar. */
bool cn_vector_can_list(const CnType *type);

/* Whether `attr`, which may be nullptr, is a number that can be a lane of `type`. */
bool cn_vector_is_lane_constant(const CnAttr *attr, const CnType *type);

/* Folds an op that moves lanes, if all that it takes them from are constants. */
bool cn_vector_fold_moved_constants(CnOp *op, CnFold *fold);

/* Folds an op on one vector that is a splat or poison. */
bool cn_vector_fold_uniform(CnOp *op, CnFold *fold);

/* Folds `op` to its first operand, if that has the type of its result. */
bool cn_vector_fold_same_type(CnOp *op, CnFold *fold);

/* If `op` has an operand made by an op of its own kind, makes it take that op's operand. */
bool cn_vector_skip_twin(CnOp *op);

/* Makes the constant indices of an extract or an insert static, or folds it to poison. */
bool cn_vector_fold_position(CnOp *op, CnFold *fold);

/* What `value` is a broadcast of, be it by a shape cast that adds first dimensions; or nullptr. */
CnValue *cn_vector_repeated_value(const CnValue *value);

/* The insert_strided_slice that wrote all that the extract or slice `op` takes, or nullptr. */
CnOp *cn_vector_find_inserted_slice(const CnOp *op);

/* Whether every lane of `mask`, which may be nullptr, is known to be `value`. */
bool cn_vector_mask_is_all(const CnValue *mask, bool value);

/* Replaces `op` with `value` and returns true. */
static inline bool cn_vector_replace(CnRewriter *rewriter, CnOp *op, CnValue *value) {
  cn_replace_op_with_value(rewriter, op, value);
  return true;
}

/* Replaces `op` with a broadcast, or a shape cast, of `value`. */
bool cn_vector_replace_with_broadcast(CnRewriter *rewriter, CnOp *op, CnValue *value);
bool cn_vector_replace_with_cast(CnRewriter *rewriter, CnOp *op, CnValue *value);

/* Patterns that several ops that move lanes have. Moving the lanes of broadcasts of one scalar
 * gives another, and moving those of a from_elements or a mask gives another of those. */
CnRewriteHook cn_vector_move_splat, cn_vector_move_elements;
CnRewriteHook cn_vector_extract_mask, cn_vector_slice_mask, cn_vector_transpose_mask,
    cn_vector_reshape_mask;

/* Patterns for ops of other dialects that take a vector op's result. */
CnRewriteHook cn_vector_accumulate_addend, cn_vector_compare_step, cn_vector_write_into_slice;
