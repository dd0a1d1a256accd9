/* Evaluates the expressions in a dialect's image. Evaluation is total: where the C++ would cast
 * wrongly or index out of range, it fails instead, and a predicate that fails is false. */
#pragma once

#include "ir/definition.h"

#include <cairn/word.h>

/* Whether the constraint at this index of the dialect's image holds. One that needs C which is not
 * bound does. Answers for types are cached. */
bool cn_type_satisfies(CnDialect *dialect, uint32_t constraint, CnType *type);
bool cn_attr_satisfies(CnDialect *dialect, uint32_t constraint, CnAttr *attr);
bool cn_region_satisfies(CnDialect *dialect, uint32_t constraint, CnRegion *region);
bool cn_op_satisfies(CnDialect *dialect, uint32_t constraint, CnOp *op);

/* Whether `expr`, a predicate on an op or 0, may depend on more than that op's definition, the
 * types of its operands and results, and its slots. */
bool cn_expr_sees_ir(const CnImage *image, CnImageExpr expr);

/* A constant such as a default, or nullptr if it cannot be made. */
CnAttr *cn_expr_attr(CnDialect *dialect, CnImageExpr expr);

/* An op; or, while one is being parsed, the types of each declared group and the slots. */
typedef struct CnExprSubject {
  CnOp *op;
  const CnTypes *operand_types, *result_types;
  CnAttr *const *slots;
} CnExprSubject;

/* Appends what a type rule gives. Returns false if it cannot, as for ill-typed input. */
CN_CHECKED bool cn_expr_types(CnDialect *dialect, CnImageExpr expr, const CnExprSubject *subject,
                              CnTypeVec *types);

/* What an evaluation works with. Members that the expression does not need may be nullptr. */
typedef struct CnExprInputs {
  CnDialect *dialect;
  const CnWord *inputs;
  const CnExprSubject *subject;
  CnBuilder *builder;
  CnArena *scratch; /* Holds the lists, those in the result too. */
} CnExprInputs;

typedef enum CnExprStatus {
  CN_EXPR_OK,
  CN_EXPR_FAILED,
  CN_EXPR_UNBOUND, /* It calls C that is not bound. */
} CnExprStatus;

CN_CHECKED CnExprStatus cn_expr_evaluate(const CnExprInputs *inputs, CnImageExpr expr,
                                         CnWord *result);
