/* Folds before any pattern runs, while operands are still ops that the folds know. All folds see
 * the IR as it was, so the result does not depend on the direction of the conversion. What a plain
 * pattern builds is folded in the same way. */
#include "rewrite/conversion/driver.h"
#include "rewrite/materialize.h"
#include "rewrite/simplify_regions.h"

typedef struct Folds {
  const CnConversionDriver *driver;
  CnRewriter *rewriter;
  bool is_midway; /* Some ops have been converted. */
  CnOpVec ops;
  CnValueVec values; /* For the results of each op in turn. */
} Folds;

/* Whether the constant is legal or is likely to become so. */
static bool can_legalize(const CnConversion *conversion, CnOp *constant) {
  if (cn_target_legality(conversion->target, constant).kind == CN_LEGALITY_LEGAL)
    return true;
  CnTypes types;
  return !cn_pattern_is_end(cn_pattern_set_find(conversion->patterns, constant->def)) &&
         (!conversion->converter ||
          cn_convert_type_to_list(conversion->converter, cn_op_type(constant), &types));
}

/* Like cn_materialize_fold, but a fold is of no use if its constants cannot be legalized. */
static bool materialize(Folds *folds, CnOp *op, const CnMixedVec *results) {
  CnValueVec *values = &folds->values;
  uint32_t first = values->size;
  const CnOp *previous = cn_op_previous(op);
  if (!cn_materialize_fold(&(CnRewriter){cn_op_context(op)}, op, results, values))
    return false;
  CnOp *built = previous ? cn_op_next(previous) : cn_block_first_op(cn_op_block(op));
  bool is_useful = true;
  for (CnOp *constant = built; constant != op; constant = cn_op_next(constant))
    is_useful = is_useful && can_legalize(folds->driver->conversion, constant);
  for (CnOp *constant = built; is_useful && constant != op; constant = cn_op_next(constant))
    CN_NOTIFY(folds->rewriter->listener, op_inserted, constant);
  while (!is_useful && cn_op_previous(op) != previous)
    cn_op_erase(cn_op_previous(op));
  values->size = is_useful ? values->size : first;
  return is_useful;
}

/* An operand's constant may have been converted by now, which the fold must not notice. */
static CnFoldOutcome fold(const Folds *folds, CnOp *op, CnMixedVec *results) {
  if (!folds->is_midway)
    return cn_op_fold(op, nullptr, results);
  CN_LOCAL_VEC(CnAttrVec, constants);
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op)) {
    CnValues latest = cn_latest_values(folds->driver, &operand);
    CnAttr *constant = latest.size == 1 ? cn_value_constant(cn_value_at(latest, 0)) : nullptr;
    cn_vec_push(&constants,
                constant && cn_attr_type(constant) == operand->type ? constant : nullptr);
  }
  return cn_op_fold(op, constants.data, results);
}

/* Returns whether the op is to be replaced. */
static bool try_fold(Folds *folds, CnOp *op) {
  enum { MAX_FOLDS_IN_PLACE = 8 };
  if (cn_op_has_trait(op, CN_TRAIT_CONSTANT_LIKE))
    return false;
  CN_LOCAL_VEC(CnMixedVec, results);
  CnFoldOutcome outcome = fold(folds, op, &results);
  for (int i = 0; outcome == CN_FOLDED_IN_PLACE; i++) {
    cn_notify_modified(folds->rewriter, op);
    outcome = i < MAX_FOLDS_IN_PLACE ? fold(folds, op, &results) : CN_NOT_FOLDED;
  }
  if (outcome != CN_FOLDED || !materialize(folds, op, &results))
    return false;
  cn_vec_push(&folds->ops, op);
  return true;
}

/* A replacement that is itself replaced is an operand of a cast for the time being, so that it
 * follows whatever the order. From first to last, the uses along a chain move only once. */
static void apply_folds(CnRewriter *rewriter, const Folds *folds) {
  const CnOpDef *holder_def =
      cn_find_op_def(rewriter->context, cn_str("builtin.unrealized_conversion_cast"));
  CnOp *holder = cn_op_create(&(CnOpSpec){holder_def, .operands = cn_values_of(&folds->values)});
  uint32_t first = 0;
  CN_FOR_EACH_ITEM (op, folds->ops) {
    CnValues values = cn_values_slice(cn_op_operands(holder), first, (*op)->result_count);
    first += values.size;
    cn_replace_op(rewriter, *op, values);
  }
  cn_op_erase(holder);
}

static void finish(Folds *folds) {
  if (folds->ops.size)
    apply_folds(folds->rewriter, folds);
  cn_vec_free(&folds->ops);
  cn_vec_free(&folds->values);
}

void cn_fold_illegal_ops(CnConversionDriver *driver) {
  const CnConversion *conversion = driver->conversion;
  Folds folds = {driver,
                 &(CnRewriter){driver->rewriter.context, .listener = driver->listener.next}};
  for (CnOp *op = cn_walk_next(driver->root, driver->root); op;) {
    CnLegality legality = cn_target_legality(conversion->target, op);
    bool is_done = legality.kind == CN_LEGALITY_LEGAL ? legality.recursive : try_fold(&folds, op);
    op = is_done ? cn_walk_skip(op, driver->root)
                 : cn_next_in_scope(op, driver->root, conversion->split_isolated);
  }
  finish(&folds);
}

void cn_fold_new_ops(CnConversionDriver *driver, uint32_t first) {
  Folds folds = {driver, &driver->rewriter, .is_midway = true};
  for (uint32_t i = first, end = driver->pending.size; i < end; i++) {
    CnOp *op = driver->pending.data[i];
    if (op && !op->region_count &&
        cn_target_legality(driver->conversion->target, op).kind != CN_LEGALITY_LEGAL)
      try_fold(&folds, op);
  }
  finish(&folds);
}
