/* The conversion driver. Ops are visited outer ones first; what a pattern builds is legalized next,
 * which is how patterns chain. */
#include "rewrite/conversion/driver.h"

#include "rewrite/simplify_regions.h"

#include <cairn/diagnostic.h>

/* Patterns count as endless once they have applied this often per op that there was. */
enum { MAX_REWRITES_PER_OP = 100, MIN_REWRITE_BUDGET = 1000000 };

/* Listening */

static void on_inserted(CnListener *listener, CnOp *op) {
  CnConversionDriver *driver = (CnConversionDriver *)listener;
  if (!cn_worklist_has(&driver->casts, op))
    cn_worklist_push(&driver->pending, op);
}

static void on_replaced(CnListener *listener, CnOp *op, CnValues values) {
  CnConversionDriver *driver = (CnConversionDriver *)listener;
  for (uint32_t i = 0; i < values.size; i++) {
    CnValue *value = cn_value_at(values, i);
    if (!value || value->type != cn_op_result(op, i)->type)
      cn_replace_uses_with_list(&driver->rewriter, cn_op_result(op, i),
                                cn_values(&value, value != nullptr));
  }
}

static void on_erased(CnListener *listener, CnOp *op) {
  CnConversionDriver *driver = (CnConversionDriver *)listener;
  cn_casts_note_erased(driver, op);
  cn_worklist_ban(&driver->pending, op);
  if (driver->current == op)
    driver->current = nullptr;
}

static void on_declined(CnListener *listener, const CnPattern *pattern, const char *reason) {
  CnConversionDriver *driver = (CnConversionDriver *)listener;
  if (driver->refusals.size)
    cn_vec_last(&driver->refusals).reason = reason;
}

CnConversionDriver *cn_conversion_driver(const CnRewriter *rewriter) {
  assert(rewriter->listener && rewriter->listener->op_erased == on_erased && "not in a conversion");
  return (CnConversionDriver *)rewriter->listener;
}

CnTypeConverter *cn_rewriter_converter(const CnRewriter *rewriter) {
  return cn_conversion_driver(rewriter)->conversion->converter;
}

bool cn_fail_conversion(CnRewriter *rewriter) {
  cn_conversion_driver(rewriter)->failed = true;
  return false;
}

/* Adaptors */

CnValues cn_converted_operand(const CnRewriter *rewriter, unsigned index) {
  const CnConversionDriver *driver = cn_conversion_driver(rewriter);
  const uint32_t *starts = driver->operand_starts.data;
  assert(index + 1 < driver->operand_starts.size);
  return cn_values_slice(cn_values_of(&driver->operands), starts[index],
                         starts[index + 1] - starts[index]);
}

static bool remap_operands(CnConversionDriver *driver, const CnOp *op) {
  driver->operands.size = driver->operand_starts.size = 0;
  for (uint32_t i = 0; i < op->operand_count; i++) {
    cn_vec_push(&driver->operand_starts, driver->operands.size);
    if (!cn_remap_value(&driver->rewriter, op->operands[i].value, &driver->operands))
      return false;
  }
  cn_vec_push(&driver->operand_starts, driver->operands.size);
  return true;
}

/* A copy of the op's head and slots, with operands that are in no use list. Returns nullptr if an
 * operand's type has no conversion. */
static const CnOp *make_adaptor(CnConversionDriver *driver, const CnOp *op) {
  if (!remap_operands(driver, op))
    return nullptr;
  size_t head = sizeof *op + (op->def->slot_count * sizeof(CnAttr *));
  CnOp *adaptor = memcpy(
      cn_buffer_reserve(&driver->adaptor, head + (op->operand_count * sizeof(CnUse))), op, head);
  adaptor->result_count = adaptor->region_count = adaptor->successor_count = 0;
  adaptor->operands = cn_op_successor_array(adaptor);
  for (uint32_t i = 0; i < op->operand_count; i++) {
    CnValues converted = cn_converted_operand(&driver->rewriter, i);
    adaptor->operands[i] =
        (CnUse){.value = converted.size == 1 ? cn_value_at(converted, 0) : nullptr};
  }
  return adaptor;
}

/* Why `pattern` cannot take these operands, or nullptr. */
static const char *operand_problem(const CnPattern *pattern, const CnOp *adaptor) {
  if (!adaptor)
    return "an operand has a type with no conversion";
  bool is_one_to_one = cn_values_find(cn_op_operands(adaptor), nullptr) < 0;
  return is_one_to_one || pattern->one_to_many ? nullptr
                                               : "an operand became several values or none";
}

/* Legalizing */

static bool try_patterns(CnConversionDriver *driver, CnOp *op) {
  const CnOp *adaptor = nullptr;
  for (const CnPattern *pattern = cn_pattern_set_find(driver->conversion->patterns, op->def);
       !cn_pattern_is_end(pattern) && !driver->failed; pattern++) {
    if (pattern->convert && !adaptor)
      adaptor = make_adaptor(driver, op);
    cn_vec_push(
        &driver->refusals,
        (CnRefusal){pattern, pattern->convert ? operand_problem(pattern, adaptor) : nullptr});
    if (!cn_vec_last(&driver->refusals).reason &&
        cn_pattern_apply(pattern, op, adaptor, &driver->rewriter))
      return true;
  }
  return false;
}

static bool report_illegal(const CnConversionDriver *driver, const CnOp *op) {
  cn_op_error(op, "is not legal, and %s",
              driver->refusals.size ? "no pattern could convert it" : "there is no pattern for it");
  CN_FOR_EACH_ITEM (refusal, driver->refusals)
    cn_op_note(op, "'%s' declined%s%s",
               refusal->pattern->name ? refusal->pattern->name : "(unnamed)",
               refusal->reason ? ": " : "", refusal->reason ? refusal->reason : "");
  return false;
}

/* Tries the patterns, and queues the op if it is still there, after what they built. */
[[gnu::noinline]] static bool rewrite(CnConversionDriver *driver, CnOp *op) {
  uint32_t first_new = driver->pending.size;
  driver->current = op;
  if (!try_patterns(driver, op))
    return false;
  if (!driver->conversion->no_folding && cn_vec_last(&driver->refusals).pattern->rewrite)
    cn_fold_new_ops(driver, first_new);
  if (driver->current)
    cn_worklist_push(&driver->pending, op);
  cn_worklist_reverse(&driver->pending, first_new);
  cn_casts_sweep(driver);
  return true;
}

static void drop_nested(CnConversionDriver *driver, CnOp *op) {
  for (CnOp *inner = op; (inner = cn_walk_next(inner, op));)
    if (cn_worklist_has(&driver->pending, inner))
      driver->pending.data[inner->scratch] = nullptr;
}

typedef enum Outcome { LEGAL, REWRITTEN, UNKNOWN, ILLEGAL } Outcome;

static Outcome legalize(CnConversionDriver *driver, CnOp *op) {
  CnLegality legality = cn_target_legality(driver->conversion->target, op);
  if (legality.kind == CN_LEGALITY_LEGAL) {
    if (legality.recursive)
      drop_nested(driver, op);
    return LEGAL;
  }
  driver->refusals.size = 0;
  if (!cn_pattern_is_end(cn_pattern_set_find(driver->conversion->patterns, op->def)) &&
      rewrite(driver, op))
    return REWRITTEN;
  return legality.kind == CN_LEGALITY_ILLEGAL ? ILLEGAL : UNKNOWN;
}

bool cn_is_recursively_legal(const CnTarget *target, CnOp *op) {
  CnLegality legality = cn_target_legality(target, op);
  return legality.recursive && legality.kind == CN_LEGALITY_LEGAL;
}

/* Returns whether there is an isolated op whose contents were left out. */
static bool seed(CnConversionDriver *driver) {
  const CnConversion *conversion = driver->conversion;
  bool left_out = false;
  for (CnOp *op = cn_walk_next(driver->root, driver->root); op;) {
    bool is_exempt = conversion->backwards && op->region_count &&
                     cn_is_recursively_legal(conversion->target, op);
    cn_worklist_push(&driver->pending, op);
    left_out |= conversion->split_isolated && cn_op_is_isolated(op);
    op = is_exempt ? cn_walk_skip(op, driver->root)
                   : cn_next_in_scope(op, driver->root, conversion->split_isolated);
  }
  if (!conversion->backwards)
    cn_worklist_reverse(&driver->pending, 0);
  return left_out;
}

static uint64_t rewrite_budget(const CnConversionDriver *driver) {
  return MIN_REWRITE_BUDGET + ((uint64_t)driver->pending.size * MAX_REWRITES_PER_OP);
}

static bool drain(CnConversionDriver *driver) {
  uint64_t budget = rewrite_budget(driver);
  for (CnOp *op; (op = cn_worklist_pop(&driver->pending));) {
    Outcome outcome = legalize(driver, op);
    if (driver->failed)
      return false;
    if (outcome == ILLEGAL || (outcome == UNKNOWN && driver->conversion->full))
      return report_illegal(driver, op);
    if (outcome == REWRITTEN && --budget == 0)
      return cn_error(driver->rewriter.context, driver->rewriter.loc,
                      "the conversion does not end: '%s' keeps applying",
                      cn_vec_last(&driver->refusals).pattern->name);
  }
  return true;
}

void cn_driver_start(CnConversionDriver *driver, CnOp *root, const CnConversion *conversion) {
  *driver = (CnConversionDriver){{on_inserted, nullptr, on_replaced, on_erased,
                                  .pattern_declined = on_declined, .next = conversion->listener},
                                 conversion,
                                 root,
                                 {cn_op_context(root), .listener = &driver->listener}};
}

void cn_driver_stop(CnConversionDriver *driver) {
  cn_vec_free(&driver->pending);
  cn_vec_free(&driver->casts);
  cn_vec_free(&driver->is_source_cast);
  cn_vec_free(&driver->maybe_dead_casts);
  cn_vec_free(&driver->operands);
  cn_vec_free(&driver->operand_starts);
  cn_vec_free(&driver->refusals);
  cn_buffer_free(&driver->adaptor);
}

bool cn_driver_seed(CnConversionDriver *driver) {
  if (!driver->conversion->no_folding)
    cn_fold_illegal_ops(driver);
  return seed(driver);
}

bool cn_driver_run(CnConversionDriver *driver) {
  return drain(driver) && cn_casts_finish(driver);
}

/* Legalizes the op on top of the worklist and all that comes of it. */
static bool legalize_top(CnConversionDriver *driver, uint64_t *budget) {
  uint32_t floor = driver->pending.size - 1;
  bool all_legal = true;
  while (driver->pending.size > floor) {
    CnOp *op = cn_vec_pop(&driver->pending);
    Outcome outcome = op ? ILLEGAL : LEGAL;
    if (op && *budget)
      outcome = legalize(driver, op);
    *budget -= outcome == REWRITTEN;
    all_legal &= outcome == LEGAL || outcome == REWRITTEN;
  }
  return all_legal;
}

void cn_analyze_conversion(CnOp *root, const CnConversion *conversion, CnOpVec *legalizable) {
  CnConversion trial = {conversion->target, conversion->patterns, conversion->converter};
  CnOp *copy = cn_op_clone(root, nullptr);
  CnConversionDriver driver;
  cn_driver_start(&driver, copy, &trial);
  seed(&driver);
  uint64_t budget = rewrite_budget(&driver);
  for (CnOp *op = root; (op = cn_walk_next(op, root));)
    if (legalize_top(&driver, &budget))
      cn_vec_push(legalizable, op);
  cn_driver_stop(&driver);
  cn_op_erase(copy);
}
