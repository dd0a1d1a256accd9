/* What the vector dialect knows that its users need too. */
#pragma once

#include <cairn/behaviour.h>
#include <cairn/dialects/arith.h>
#include <cairn/dialects/vector.h>

CN_BEGIN_DECLS

/* As an index of extract, insert or shuffle, this gives poison. */
enum { CN_VECTOR_POISON_INDEX = -1 };

/* Whether dimension `dim` of the vector type is scalable. */
bool cn_vector_is_scalable_dim(const CnType *type, unsigned dim);

/* The vector type less its first `count` dimensions; the element type if that leaves none. */
CnType *cn_vector_drop_leading_dims(CnType *type, unsigned count);

/* Appends the integers of an attribute such as the `offsets` of a strided slice. */
void cn_vector_append_ints(const CnAttr *array, CnI64Vec *values);

/* What a transfer_read and a transfer_write have in common. */
typedef struct CnVectorTransfer {
  CnValue *base;
  CnValues indices;
  CnValue *vector; /* Read or written. */
  CnValue *mask;   /* May be nullptr. */
  CnAttr *map;
  CnAttrs in_bounds;
} CnVectorTransfer;

/* The parts of `op`, which must be a transfer. */
CnVectorTransfer cn_vector_transfer(const CnOp *op);

/* Whether dimension `dim` of the vector is promised to stay inside the base. */
bool cn_vector_is_in_bounds(const CnVectorTransfer *transfer, unsigned dim);

/* The type of the mask under which the verified `op` can run, or nullptr if it cannot be masked. */
CnType *cn_vector_mask_type_for(const CnOp *op);

/* The op that a vector.mask masks, or nullptr if it has none. */
CnOp *cn_vector_masked_op(const CnOp *mask);

/* Whether `op` is held by a vector.mask, which changes what it means. */
static inline bool cn_vector_is_masked(const CnOp *op) {
  return cn_vector_is_mask(cn_op_parent(op));
}

/* The arith op that joins two values of `type` as `kind` says, which must apply to them. */
CnArithOp cn_vector_combining_op(CnVectorCombiningKind kind, CnType *type);

/* The functions of the runtime that print a number of `type`, and a mark; or nullptr. */
const char *cn_vector_number_printer(const CnType *type);
const char *cn_vector_mark_printer(CnVectorPrintPunctuation mark);

/* Whether an integer or an index is extended by its sign for that function. */
bool cn_vector_prints_sign(const CnType *type);

/* Prints `datum` in the interpreter as vector.print does, with nothing after it. */
void cn_vector_print_datum(CnStep *step, const CnDatum *datum);

/* Builds the arith op that joins two values of one type as `kind` says. */
CnValue *cn_vector_combine(CnBuilder *builder, CnVectorCombiningKind kind, CnValue *lhs,
                           CnValue *rhs);

/* The scalar of `type` that changes nothing when it is joined so. */
CnAttr *cn_vector_identity(CnVectorCombiningKind kind, CnType *type);

CN_END_DECLS
