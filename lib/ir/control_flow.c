/* Queries on branches and region branches that fill in the interfaces' defaults. */
#include <cairn/control_flow.h>

CnValue *cn_branch_operand(CnOp *op, unsigned successor, unsigned argument) {
  const CnBranchMethods *methods = cn_op_interface(op, &cn_branch_interface);
  if (!methods)
    return nullptr;
  unsigned produced = methods->produced_count ? methods->produced_count(op, successor) : 0;
  if (argument < produced)
    return nullptr;
  return cn_op_operand(op, methods->successor_operands(op, successor).first + argument - produced);
}

CnOperandRange cn_region_entry_operands(CnOp *from, CnRegion *to) {
  const CnRegionBranchMethods *methods = cn_op_interface(from, &cn_region_branch_interface);
  if (methods->entry_operands)
    return methods->entry_operands(from, to);
  return cn_operand_range_slice(cn_op_operand_range(from), 0, 0);
}

CnOperandRange cn_region_exit_operands(CnOp *from, CnRegion *to) {
  const CnRegionTerminatorMethods *methods = cn_op_interface(from, &cn_region_terminator_interface);
  return methods->forwarded_operands ? methods->forwarded_operands(from, to)
                                     : cn_op_operand_range(from);
}
