/* Folds before any pattern runs, while operands are still ops that the folds know. All folds see
 * the IR as it was, so the result does not depend on the direction of the conversion. */
#include "rewrite/conversion/driver.h"
#include "rewrite/materialize.h"
#include "rewrite/simplify_regions.h"

typedef struct Folds {
  CnOpVec ops;
  CnValueVec values; /* For the results of each op in turn. */
} Folds;

/* Returns whether the op is to be replaced. */
static bool try_fold(CnRewriter *rewriter, CnOp *op, Folds *folds) {
  enum { MAX_FOLDS_IN_PLACE = 8 };
  CN_LOCAL_VEC(CnMixedVec, results);
  CnFoldOutcome outcome = cn_op_fold(op, NULL, &results);
  for (int i = 1; outcome == CN_FOLDED_IN_PLACE; i++) {
    cn_notify_modified(rewriter, op);
    outcome = i < MAX_FOLDS_IN_PLACE ? cn_op_fold(op, NULL, &results) : CN_NOT_FOLDED;
  }
  if (outcome != CN_FOLDED || !cn_materialize_fold(rewriter, op, &results, &folds->values))
    return false;
  cn_vec_push(&folds->ops, op);
  return true;
}

/* A replacement that is itself replaced is an operand of a cast for the time being, so that it
 * follows whatever the order. */
static void apply_folds(CnRewriter *rewriter, const Folds *folds) {
  const CnOpDef *holder_def =
      cn_find_op_def(rewriter->context, cn_str("builtin.unrealized_conversion_cast"));
  CnOp *holder = cn_op_create(&(CnOpSpec){holder_def, .operands = cn_values_of(&folds->values)});
  uint32_t end = folds->values.size;
  for (uint32_t i = folds->ops.size; i-- > 0;) {
    CnOp *op = folds->ops.data[i];
    end -= op->result_count;
    cn_replace_op(rewriter, op, cn_values_slice(cn_op_operands(holder), end, op->result_count));
  }
  cn_op_erase(holder);
}

void cn_fold_illegal_ops(CnConversionDriver *driver) {
  const CnConversion *conversion = driver->conversion;
  CnRewriter rewriter = {driver->rewriter.context, .listener = driver->listener.next};
  Folds folds = {0};
  for (CnOp *op = cn_walk_next(driver->root, driver->root); op;) {
    CnLegality legality = cn_target_legality(conversion->target, op);
    bool is_legal = legality.kind == CN_LEGALITY_LEGAL;
    bool is_folded = !is_legal && !cn_op_has_trait(op, CN_TRAIT_CONSTANT_LIKE) &&
                     try_fold(&rewriter, op, &folds);
    op = is_folded || (is_legal && legality.recursive)
             ? cn_walk_skip(op, driver->root)
             : cn_next_in_scope(op, driver->root, conversion->split_isolated);
  }
  if (folds.ops.size)
    apply_folds(&rewriter, &folds);
  cn_vec_free(&folds.ops);
  cn_vec_free(&folds.values);
}
