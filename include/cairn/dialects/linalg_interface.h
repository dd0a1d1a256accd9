/* LinalgOp, the interface of structured ops.
 *
 * Such an op is a nest of loops. Each iteration reads an element of each operand, at the indices
 * that the operand's map gives for the counters; passes them to the op's only block; and writes
 * what that yields to the same elements of the inits. The op is in destination style, with the
 * inits last. An operand that is no tensor or memref is passed as it is. */
#pragma once

#include <cairn/interface.h>

CN_BEGIN_DECLS

typedef struct CnLinalgOpMethods {
  /* An array with a map for each operand. */
  CnAttr *(*indexing_maps)(CnOp *op);
  /* Appends a flag for each loop: whether its iterations combine into the same elements. */
  void (*reductions)(CnOp *op, CnBoolVec *reductions);
} CnLinalgOpMethods;

extern const CnInterface cn_linalg_op_interface;

CN_END_DECLS
