/* Inferring result types. */
#include "ir/infer.h"

#include "ir/expr.h"
#include "ir/layout.h"

#include <cairn/diagnostic.h>
#include <cairn/op_interfaces.h>

/* nullptr if there is no such operand. */
static CnType *operand_type(const CnOp *op, uint32_t index) {
  const CnValue *operand = index < op->operand_count ? op->operands[index].value : nullptr;
  return operand ? operand->type : nullptr;
}

bool cn_infer_result_types(CnOp *op, CnTypeVec *types) {
  const CnOpDef *def = op->def;
  const CnInferTypeMethods *methods = def->tables[CN_INTERFACE_INFER_TYPE];
  if (methods && methods->infer)
    return methods->infer(op, types);
  const CnImageGroup *results = CN_IMAGE_ITEMS(CnImageGroup, def->image, def->entry->results);
  CnExprSubject subject = {.op = op};
  for (uint32_t i = 0; i < def->entry->results.size; i++) {
    CnType *copied = operand_type(op, results[i].type_operand - 1);
    if (copied)
      cn_vec_push(types, copied);
    else if (!cn_expr_types(def->dialect, results[i].type, &subject, types))
      return cn_op_error(op, "has no type for result #%u with these operands and attributes", i);
  }
  return true;
}
