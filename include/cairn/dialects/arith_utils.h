/* Shorthands for building arith ops, and their arithmetic for dialects that share it. */
#pragma once

#include <cairn/dialects/arith.h>
#include <cairn/evaluate.h>
#include <cairn/mixed.h>

CN_BEGIN_DECLS

/* A constant of an integer, float or elements attribute. */
CnValue *cn_arith_constant_of(CnBuilder *builder, CnAttr *value);

/* A constant of type index. */
CnValue *cn_arith_index(CnBuilder *builder, int64_t value);

/* `value` as an integer or a float of `type`, or as a splat if that is shaped; nullptr if its shape
 * is not static. */
CnAttr *cn_arith_number_attr(CnType *type, int64_t value);

/* The constant of that attribute, which must exist. */
CnValue *cn_arith_number(CnBuilder *builder, CnType *type, int64_t value);

/* The same for a float that need not be whole. */
CnValue *cn_arith_real(CnBuilder *builder, CnType *type, double value);

/* The float or floats of `value` as integers with the same bits. */
CnValue *cn_arith_bits_of(CnBuilder *builder, CnValue *value);

/* The value of `mixed`, or an index constant for its attribute. */
CnValue *cn_arith_materialize_mixed(CnBuilder *builder, CnMixed mixed);

/* Appends the same for each of `list`. */
void cn_arith_materialize_list(CnBuilder *builder, CnMixedList list, CnValueVec *values);

/* Builds the two-operand op `kind`, with default flags. */
CnOp *cn_arith_build_binary(CnBuilder *builder, CnArithOp kind, CnValue *lhs, CnValue *rhs);

/* The op that combines two values as `kind` does; CN_ARITH_OP_NONE for `assign`. */
CnArithOp cn_arith_reduction_op(CnArithAtomicRmwKind kind);

/* The scalar of `type` that such a reduction starts from; nullptr for `assign`. */
CnAttr *cn_arith_reduction_identity(CnArithAtomicRmwKind kind, CnType *type);

/* The fast-math flags of any op, which are none if it has no such attribute. */
CnArithFastMathFlags cn_arith_fast_math(const CnOp *op);

/* The predicate that holds when `predicate` does not, and the one for swapped operands. */
CnArithCmpiPredicate cn_arith_inverse_predicate(CnArithCmpiPredicate predicate);
CnArithCmpiPredicate cn_arith_swapped_predicate(CnArithCmpiPredicate predicate);

/* What the two-operand integer op `kind` computes when it has no flags. */
CnEvalStatus cn_arith_compute(CnArithOp kind, CnInt lhs, CnInt rhs, CnArena *scratch,
                              CnInt *result);

/* What the two-operand float op `kind` computes. */
CnFloat cn_arith_compute_float(CnArithOp kind, CnFloat lhs, CnFloat rhs);

/* What cmpi and cmpf compute. */
bool cn_arith_compare_ints(CnArithCmpiPredicate predicate, CnInt lhs, CnInt rhs);
bool cn_arith_compare_floats(CnArithCmpfPredicate predicate, CnFloat lhs, CnFloat rhs);

CN_END_DECLS
