/* DestinationStyleOpInterface: ops that write their results into copies of some operands.
 *
 * Those operands, the inits, are consecutive. Each init that is a tensor is tied, in order, to a
 * result of the same type, and so of the same sizes. An init that is a memref is written in place
 * and has no result. */
#pragma once

#include <cairn/interface.h>
#include <cairn/op.h>

CN_BEGIN_DECLS

typedef struct CnDestinationStyleMethods {
  CnOperandRange (*inits)(CnOp *op);
} CnDestinationStyleMethods;

extern const CnInterface cn_destination_style_interface;

/* The inits of `op`; none if it is not in destination style. */
CnOperandRange cn_op_inits(CnOp *op);

/* The init that `value` is tied to, or nullptr if it is no such result. */
CnUse *cn_tied_init(const CnValue *value);

/* The result that the operand `use` is tied to, or nullptr if it is no tensor init. */
CnValue *cn_tied_result(const CnUse *use);

CN_END_DECLS
