/* Folding: finding an op's results among constants and existing values, with no new op. */
#pragma once

#include <cairn/attr.h>
#include <cairn/mixed.h>

CN_BEGIN_DECLS

/* What a fold hook works with. The hook returns false if it has nothing. Otherwise it has either
 * added one result per result of the op, or added none and changed the op in place. A result
 * that it knows nothing of is added as itself. */
struct CnFold {
  CnAttr *const *operands; /* The constant value of each operand, or nullptr. */
  CnMixedVec *results;
  CnArena *scratch; /* For wide integers; valid until the hook returns. */
};

/* Adds a result and returns true; for nullptr adds nothing and returns false. */
bool cn_fold_to_value(CnFold *fold, CnValue *value);
bool cn_fold_to_attr(CnFold *fold, CnAttr *attr);

/* Adds each of `values` as a result and returns true. */
bool cn_fold_to_values(CnFold *fold, CnValues values);

typedef enum CnFoldOutcome {
  CN_NOT_FOLDED,
  CN_FOLDED_IN_PLACE,
  CN_FOLDED_IN_PART,
  CN_FOLDED
} CnFoldOutcome;

/* Folds `op` through its hook, its evaluation and its traits, in that order. `constants` has a
 * value or nullptr per operand; if it is nullptr itself, they come from the ops that define the
 * operands. With CN_FOLDED, `results`, which must be empty, has one entry per result. So it has
 * with CN_FOLDED_IN_PART, where some results stay themselves, but not all of those that are used.
 */
CnFoldOutcome cn_op_fold(CnOp *op, CnAttr *const *constants, CnMixedVec *results);

/* Builds the op of `dialect`, which may be nullptr, for a constant. Returns nullptr if it has none.
 */
CnOp *cn_materialize_constant(CnBuilder *builder, CnDialect *dialect, CnAttr *value, CnType *type);

/* The value of the single-result `op`, just built and unused, after folding it. If it folds away it
 * is erased: `cn_folded(builder, cn_arith_build_addi(builder, a, b))`. */
CnValue *cn_folded(CnBuilder *builder, CnOp *op);

/* The attribute of a ConstantLike op: what it folds to or, with no hook, its first slot. */
CnAttr *cn_op_constant(CnOp *op);

/* The attribute of the ConstantLike op that defines `value`, or nullptr. Accepts nullptr. An op
 * whose attribute has another type than its result counts only if it has a fold hook. */
CnAttr *cn_value_constant(const CnValue *value);

/* Whether `attr`, which may be nullptr, is an integer or a splat of one; if so, stores it. */
bool cn_match_int(const CnAttr *attr, CnInt *value);

/* Whether `attr`, which may be nullptr, is a float or a splat of one; if so, stores it. */
bool cn_match_float(const CnAttr *attr, CnFloat *value);

/* Whether `attr`, which may be nullptr, is an integer or a splat that equals `value` cut to its
 * width.
 */
bool cn_attr_equals_int(const CnAttr *attr, int64_t value);

/* Whether `value` is a constant scalar integer that fits; if so, stores it sign-extended. */
bool cn_match_constant_i64(const CnValue *value, int64_t *result);

/* Whether `attr`, which may be nullptr, implements PoisonAttrInterface. */
bool cn_is_poison(const CnAttr *attr);

CN_END_DECLS
