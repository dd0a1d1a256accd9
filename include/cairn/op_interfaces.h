/* The library's smaller op interfaces. */
#pragma once

#include <cairn/buffer.h>
#include <cairn/interface.h>
#include <cairn/range.h>

CN_BEGIN_DECLS

/* InferTypeOpInterface. An op whose traits and constraints fix its result types needs no table. */
typedef struct CnInferTypeMethods {
  /* Appends the result types, without looking at the results, which may not exist yet. The operands
   * and attributes may be unverified. Returns false after an error. */
  bool (*infer)(CnOp *op, CnTypeVec *types);
  /* Whether an op may have `actual` where `inferred` were inferred. nullptr: only if they are
   * equal.
   */
  bool (*compatible)(CnTypes inferred, CnTypes actual);
} CnInferTypeMethods;

extern const CnInterface cn_infer_type_interface;

/* OpAsmOpInterface: names for the printer. A function that appends nothing leaves the default. */
typedef struct CnAsmMethods {
  const char *result_name; /* The name of the first result, where it is always the same. */
  void (*name_result)(CnOp *op, unsigned index, CnBuffer *name);
  void (*name_argument)(CnOp *op, CnValue *argument, CnBuffer *name);
  void (*name_block)(CnOp *op, CnBlock *block, CnBuffer *name);
} CnAsmMethods;

extern const CnInterface cn_asm_interface;

/* CastOpInterface. A cast to the types that it already has folds away. */
typedef struct CnCastMethods {
  /* Whether the op can cast `inputs` to `outputs`. nullptr: always. */
  bool (*compatible)(CnTypes inputs, CnTypes outputs);
} CnCastMethods;

extern const CnInterface cn_cast_interface;

/* ViewLikeOpInterface: the first result aliases a buffer. */
typedef struct CnViewLikeMethods {
  /* That buffer. nullptr: the first operand. */
  CnValue *(*source)(CnOp *op);
} CnViewLikeMethods;

extern const CnInterface cn_view_like_interface;

/* The buffer that `value` is directly a view of, or nullptr. */
CnValue *cn_view_source(const CnValue *value);

/* The buffer that `value` is a view of, through any number of views, or `value`. */
CnValue *cn_view_root(CnValue *value);

CN_END_DECLS
