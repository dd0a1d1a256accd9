/* Following views back to their buffer. */
#include <cairn/op.h>
#include <cairn/op_interfaces.h>

CnValue *cn_view_source(const CnValue *value) {
  CnOp *op = cn_value_defining_op(value);
  const CnViewLikeMethods *methods = cn_op_interface(op, &cn_view_like_interface);
  if (!methods || cn_value_index(value) != 0)
    return nullptr;
  return methods->source ? methods->source(op) : cn_op_operand(op, 0);
}

/* The mark moves up at each power of two, so a cycle soon holds it. */
CnValue *cn_view_root(CnValue *value) {
  const CnValue *mark = value;
  for (uint64_t steps = 1;; steps++) {
    CnValue *source = cn_view_source(value);
    if (!source || source == mark)
      return value;
    value = source;
    if (!(steps & (steps - 1)))
      mark = value;
  }
}
