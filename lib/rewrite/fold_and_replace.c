/* Applying a fold. */
#include "rewrite/materialize.h"

#include <cairn/greedy.h>

/* Builds the constants among `results` with no listener, since a later one may fail. */
static bool materialize(CnOp *op, const CnMixedVec *results, CnValueVec *values, CnOpVec *built) {
  CnBuilder builder = cn_builder_before(op);
  CnDialect *dialect = cn_op_def_dialect(cn_op_def(op));
  for (uint32_t i = 0; i < results->size; i++) {
    CnValue *value = results->data[i].value;
    if (!value) {
      CnOp *constant = cn_materialize_constant(&builder, dialect, results->data[i].attr,
                                               cn_value_type(cn_op_result(op, i)));
      if (!constant)
        return false;
      cn_vec_push(built, constant);
      value = cn_op_value(constant);
    }
    cn_vec_push(values, value);
  }
  return true;
}

bool cn_materialize_fold(CnRewriter *rewriter, CnOp *op, const CnMixedVec *results,
                         CnValueVec *values) {
  CN_LOCAL_VEC(CnOpVec, built);
  uint32_t old_size = values->size;
  bool complete = materialize(op, results, values, &built);
  CN_FOR_EACH_ITEM (constant, built) {
    if (complete)
      CN_NOTIFY(rewriter->listener, op_inserted, *constant);
    else
      cn_op_erase(*constant);
  }
  if (!complete)
    values->size = old_size;
  return complete;
}

static void replace_some(CnRewriter *rewriter, CnOp *op, CnValues values) {
  CN_FOR_EACH_VALUE (value, values)
    if (value != cn_op_result(op, value_index))
      cn_replace_uses(rewriter, cn_op_result(op, value_index), value);
  cn_notify_modified(rewriter, op);
}

CnFoldOutcome cn_fold_and_replace(CnRewriter *rewriter, CnOp *op) {
  if (cn_op_has_trait(op, CN_TRAIT_CONSTANT_LIKE))
    return CN_NOT_FOLDED;
  CN_LOCAL_VEC(CnMixedVec, results);
  CnFoldOutcome outcome = cn_op_fold(op, nullptr, &results);
  if (outcome == CN_FOLDED_IN_PLACE)
    cn_notify_modified(rewriter, op);
  if (!results.size)
    return outcome;
  CN_LOCAL_VEC(CnValueVec, values);
  if (!cn_materialize_fold(rewriter, op, &results, &values))
    return CN_NOT_FOLDED;
  if (outcome == CN_FOLDED)
    cn_replace_op(rewriter, op, cn_values_of(&values));
  else
    replace_some(rewriter, op, cn_values_of(&values));
  return outcome;
}
