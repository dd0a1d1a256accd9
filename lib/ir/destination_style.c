/* The ties between inits and results. */
#include <cairn/destination_style.h>
#include <cairn/shaped.h>

CnOperandRange cn_op_inits(CnOp *op) {
  const CnDestinationStyleMethods *methods = cn_op_interface(op, &cn_destination_style_interface);
  return methods ? methods->inits(op) : (CnOperandRange){.op = op, .group = -1, .subgroup = -1};
}

static bool is_tensor_operand(const CnOp *op, unsigned index) {
  return cn_is_tensor(cn_value_type(cn_op_operand(op, index)));
}

CnUse *cn_tied_init(const CnValue *value) {
  CnOperandRange inits = cn_op_inits(cn_value_defining_op(value));
  unsigned result = 0;
  for (unsigned i = inits.first; i < inits.first + inits.size; i++)
    if (is_tensor_operand(inits.op, i) && result++ == cn_value_index(value))
      return cn_op_use(inits.op, i);
  return nullptr;
}

CnValue *cn_tied_result(const CnUse *use) {
  CnOperandRange inits = cn_op_inits(cn_use_owner(use));
  unsigned index = cn_use_index(use);
  if (index < inits.first || index >= inits.first + inits.size ||
      !is_tensor_operand(inits.op, index))
    return nullptr;
  unsigned result = 0;
  for (unsigned i = inits.first; i < index; i++)
    result += is_tensor_operand(inits.op, i);
  return cn_op_result(inits.op, result);
}
