/* Lowers ops that work element by element, from tables with a row for each op. */
#pragma once

#include "conversions/to_llvm/build.h"

typedef struct CnLlvmRow CnLlvmRow;

/* One op, on scalars or on vectors of one dimension. Types and operands are converted. */
typedef struct CnLlvmStep {
  const CnLlvmRow *row;
  const CnOp *op;
  CnType *type; /* Of the first result. */
  CnValues operands;
  CnValue *second; /* Receives the other result of an op that has two. */
} CnLlvmStep;

/* Builds the ops for a step and returns its first result. */
typedef CnValue *CnLlvmKernel(CnBuilder *builder, CnLlvmStep *step);

struct CnLlvmRow {
  const CnOpClass *from;
  /* For the kernel. With none, `from` becomes this op, and each attribute goes to the same slot. */
  const CnOpClass *to;
  CnLlvmKernel *kernel;
  int parameter;                            /* For the kernel. */
  const char *(*objection)(const CnOp *op); /* Why an op cannot be lowered, or nullptr. */
  bool moves_bits; /* It does no arithmetic, so a float may be one that is stored as an integer. */
};

/* Adds a pattern for each row. A vector of several dimensions is lowered row by row. */
void cn_llvm_add_rows(CnPatternSet *set, const CnLlvmRow *rows, size_t count);

/* The kernel of a row that has none. */
CnValue *cn_llvm_rename(CnBuilder *builder, CnLlvmStep *step);

/* The kernel for casts between integers, where `to` is the op that widens. */
CnValue *cn_llvm_resize(CnBuilder *builder, CnLlvmStep *step);

/* The op of `op_class` with one result and default attributes. */
CnValue *cn_llvm_apply(CnBuilder *builder, const CnOpClass *op_class, CnType *type,
                       CnValues operands);

/* The same for an op on floats of one type, with the fast-math flags of `source`, if any. */
CnValue *cn_llvm_apply_float(CnBuilder *builder, const CnOp *source, const CnOpClass *op_class,
                             CnValues operands);

/* A float constant, or a vector of them. */
CnValue *cn_llvm_float(CnBuilder *builder, CnType *type, double value);

/* Whether the op's fast-math flags allow a rough formula. */
bool cn_llvm_may_approximate(const CnOp *op);

/* The pattern for a constant whose attribute, in its first slot, llvm.mlir.constant takes as it is.
 */
bool cn_llvm_lower_constant(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter);
