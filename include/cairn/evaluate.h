/* An op's arithmetic, written once on scalars. The library lifts it to splats, dense constants and
 * poison for folding and constant propagation. */
#pragma once

#include <cairn/attr.h>
#include <cairn/interface.h>

CN_BEGIN_DECLS

typedef struct CnComplex {
  CnFloat real, imaginary;
} CnComplex;

/* The element type says which member is meant. An index is an integer of CN_INDEX_WIDTH bits. */
typedef union CnScalar {
  CnInt integer;
  CnFloat real;
  CnComplex complex_number;
} CnScalar;

typedef enum CnEvalStatus {
  CN_EVAL_OK,
  /* The results are right at run time, but the op is not folded to them: they are rounded, say, or
   * depend on the target. */
  CN_EVAL_KEEP,
  CN_EVAL_WRAPPED, /* Poison, because of a flag; folding takes the results that it has without. */
  CN_EVAL_POISON,
  CN_EVAL_UNDEFINED,   /* Running the op is undefined behaviour. */
  CN_EVAL_UNSUPPORTED, /* The function cannot compute on these types. */
} CnEvalStatus;

typedef struct CnEval {
  const CnScalar *operands;
  CnScalar *results;
  CnArena *scratch; /* For wide integers. */
} CnEval;

/* EvaluateOpInterface, for an op that is a function of scalars or works element by element. */
typedef struct CnEvaluateMethods {
  CnEvalStatus (*evaluate)(CnOp *op, const CnEval *eval);
  /* Whether the results can be other than poison when an operand is poison. */
  bool stops_poison;
} CnEvaluateMethods;

extern const CnInterface cn_evaluate_interface;

/* Whether `attr` is an integer, a float, or an array of two floats; if so, stores it. */
bool cn_attr_scalar(const CnAttr *attr, CnScalar *scalar);

/* The attribute for a scalar of `type`, in one of those forms. */
CnAttr *cn_scalar_attr(CnType *type, CnScalar scalar);

CN_END_DECLS
