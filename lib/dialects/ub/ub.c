/* The ub dialect. */
#include <cairn/dialects/ub.h>
#include <cairn/fold.h>

CnOp *cn_ub_materialize_constant(CnBuilder *builder, CnAttr *value, CnType *type) {
  if (!cn_is_poison(value))
    return nullptr;
  CnOp *op = cn_ub_build_poison(builder, type);
  cn_ub_poison_set_value(op, value);
  return op;
}
