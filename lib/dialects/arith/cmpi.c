/* Comparing integers. */
#include "dialects/arith/arith.h"

enum { LESS = 1, EQUAL = 2, GREATER = 4 };

typedef struct Predicate {
  unsigned holds_when;
  bool is_signed;
  CnArithCmpiPredicate inverse, swapped;
} Predicate;

#define PREDICATE(name) CN_ARITH_CMPI_PREDICATE_##name

static const Predicate predicates[] = {
    [PREDICATE(EQ)] = {EQUAL, false, PREDICATE(NE), PREDICATE(EQ)},
    [PREDICATE(NE)] = {LESS | GREATER, false, PREDICATE(EQ), PREDICATE(NE)},
    [PREDICATE(SLT)] = {LESS, true, PREDICATE(SGE), PREDICATE(SGT)},
    [PREDICATE(SLE)] = {LESS | EQUAL, true, PREDICATE(SGT), PREDICATE(SGE)},
    [PREDICATE(SGT)] = {GREATER, true, PREDICATE(SLE), PREDICATE(SLT)},
    [PREDICATE(SGE)] = {GREATER | EQUAL, true, PREDICATE(SLT), PREDICATE(SLE)},
    [PREDICATE(ULT)] = {LESS, false, PREDICATE(UGE), PREDICATE(UGT)},
    [PREDICATE(ULE)] = {LESS | EQUAL, false, PREDICATE(UGT), PREDICATE(UGE)},
    [PREDICATE(UGT)] = {GREATER, false, PREDICATE(ULE), PREDICATE(ULT)},
    [PREDICATE(UGE)] = {GREATER | EQUAL, false, PREDICATE(ULT), PREDICATE(ULE)},
};

CnArithCmpiPredicate cn_arith_inverse_predicate(CnArithCmpiPredicate predicate) {
  return predicates[predicate].inverse;
}

CnArithCmpiPredicate cn_arith_swapped_predicate(CnArithCmpiPredicate predicate) {
  return predicates[predicate].swapped;
}

bool cn_arith_compare_ints(CnArithCmpiPredicate predicate, CnInt lhs, CnInt rhs) {
  int order =
      predicates[predicate].is_signed ? cn_int_scompare(lhs, rhs) : cn_int_ucompare(lhs, rhs);
  return predicates[predicate].holds_when & (LESS << ((order >= 0) + (order > 0)));
}

static CnEvalStatus evaluate(CnOp *op, const CnEval *eval) {
  bool holds = cn_arith_compare_ints(cn_arith_cmpi_predicate(op), eval->operands[0].integer,
                                     eval->operands[1].integer);
  eval->results[0].integer = cn_int_small(1, holds);
  return CN_EVAL_OK;
}

const CnEvaluateMethods cn_arith_cmpi_evaluate = {evaluate};

/* The boolean that `value` is, or that it is an extension of; otherwise nullptr. */
static CnValue *underlying_boolean(CnValue *value) {
  CnOp *op = cn_value_defining_op(value);
  if (cn_arith_is_extui(op) || cn_arith_is_extsi(op))
    value = cn_op_operand(op, 0);
  return cn_arith_width(value) == 1 ? value : nullptr;
}

/* x ? x -> a constant, b != 0 -> b, b == true -> b, and a constant moves to the right */
bool cn_arith_cmpi_fold(CnOp *op, CnFold *fold) {
  CnArithCmpiPredicate predicate = cn_arith_cmpi_predicate(op);
  CnValue *lhs = cn_arith_lhs(op);
  if (lhs == cn_arith_rhs(op))
    return cn_fold_to_attr(
        fold,
        cn_arith_number_attr(cn_op_type(op), (predicates[predicate].holds_when & EQUAL) != 0));
  if (predicate == PREDICATE(NE) && cn_attr_equals_int(fold->operands[1], 0))
    return cn_fold_to_value(fold, underlying_boolean(lhs));
  if (predicate == PREDICATE(EQ) && cn_attr_equals_int(fold->operands[1], 1))
    return cn_arith_width(lhs) == 1 && cn_fold_to_value(fold, lhs);
  if (!fold->operands[0] || fold->operands[1])
    return false;
  cn_arith_cmpi_set_predicate(op, predicates[predicate].swapped);
  cn_op_set_operands(op, CN_VALUES(cn_arith_rhs(op), lhs));
  return true;
}
