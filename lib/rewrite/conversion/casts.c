/* The casts that bridge converted and unconverted ops. They stand right after what they cast, those
 * back to an original type first, which is also how an existing one is found. */
#include "rewrite/conversion/driver.h"

#include <cairn/diagnostic.h>
#include <cairn/dominance.h>
#include <cairn/walk.h>

static const CnOpDef *cast_def_in(CnContext *context) {
  return cn_find_op_def(context, cn_str("builtin.unrealized_conversion_cast"));
}

static bool is_own_cast(const CnConversionDriver *driver, const CnOp *op) {
  return op && cn_worklist_has(&driver->casts, op);
}

static bool is_source_cast(const CnConversionDriver *driver, const CnOp *op) {
  return is_own_cast(driver, op) && driver->is_source_cast.data[op->scratch];
}

/* The listener does not hear of the cast, which no pattern should convert. */
static CnOp *build_cast(CnConversionDriver *driver, CnBuilder *at, CnValues inputs, CnTypes types,
                        bool is_source) {
  if (!driver->cast_def)
    driver->cast_def = cast_def_in(at->context);
  at->listener = driver->listener.next;
  CnOp *cast =
      cn_build(at, (CnOpSpec){driver->cast_def, .operands = inputs, .result_types = types});
  cn_worklist_push(&driver->casts, cast);
  cn_vec_push(&driver->is_source_cast, is_source);
  return cast;
}

/* Where all of `values` are first available, or where `fallback` is if there are none. */
static CnBuilder builder_after(CnValues values, CnValue *fallback) {
  CnValue *last = values.size ? cn_value_at(values, 0) : fallback;
  CN_FOR_EACH_VALUE (value, values) {
    CnOp *op = cn_value_defining_op(value);
    if (value == last)
      continue;
    if (op ? cn_value_dominates(last, op)
           : cn_value_block(last) != cn_value_block(value) &&
                 cn_block_dominates(cn_value_block(last), cn_value_block(value)))
      last = value;
  }
  CnBuilder builder = {cn_block_context(cn_value_block(last)), .loc = cn_value_loc(fallback)};
  cn_insert_after_value(&builder, last);
  return builder;
}

void cn_replace_uses_with_list(CnRewriter *rewriter, CnValue *value, CnValues replacements) {
  if (!cn_value_is_used(value))
    return;
  CnValue *replacement = replacements.size == 1 ? cn_value_at(replacements, 0) : nullptr;
  if (!replacement || replacement->type != value->type) {
    CnBuilder at = builder_after(replacements, value);
    replacement = cn_op_value(
        build_cast(cn_conversion_driver(rewriter), &at, replacements, CN_TYPES(value->type), true));
  }
  cn_replace_uses_except(
      rewriter, value, replacement,
      cn_values_find(replacements, value) < 0 ? nullptr : cn_value_defining_op(replacement));
}

void cn_replace_op_with_lists(CnRewriter *rewriter, CnOp *op, const CnValues *lists) {
  CN_FOR_EACH_VALUE (result, cn_op_results(op))
    cn_replace_uses_with_list(rewriter, result, lists[result_index]);
  cn_erase_op(rewriter, op);
}

static CnOp *target_cast(CnConversionDriver *driver, CnValues inputs, CnValue *original,
                         CnTypes types) {
  enum { MAX_SEARCHED = 256 };
  CnBuilder at = builder_after(inputs, original);
  CnOp *op = at.before;
  for (int i = 0; i < MAX_SEARCHED && is_own_cast(driver, op); i++, op = op->next) {
    if (is_source_cast(driver, op) && at.before == op)
      at.before = op->next;
    else if (cn_values_equal(cn_op_operands(op), inputs) &&
             cn_types_equal(cn_op_result_types(op), types))
      return op;
  }
  return build_cast(driver, &at, inputs, types, false);
}

CnValues cn_latest_values(const CnConversionDriver *driver, CnValue *const *value) {
  const CnOp *cast = cn_value_defining_op(*value);
  return is_source_cast(driver, cast) ? cn_op_operands(cast) : cn_values(value, 1);
}

bool cn_remap_value(CnRewriter *rewriter, CnValue *value, CnValueVec *values) {
  CnConversionDriver *driver = cn_conversion_driver(rewriter);
  CnTypeConverter *converter = driver->conversion->converter;
  CnValues latest = cn_latest_values(driver, &value);
  CnTypes wanted = cn_values_types(latest);
  if (converter && !cn_convert_type_to_list(converter, value->type, &wanted))
    return false;
  if (cn_types_equal(cn_values_types(latest), wanted))
    cn_append_values(values, latest);
  else if (wanted.size == 1 && cn_type_at(wanted, 0) == value->type)
    cn_vec_push(values, value);
  else if (wanted.size)
    cn_append_values(values, cn_op_results(target_cast(driver, latest, value, wanted)));
  return true;
}

void cn_casts_note_erased(CnConversionDriver *driver, CnOp *op) {
  for (uint32_t i = 0; driver->casts.size && i < op->operand_count; i++) {
    const CnOp *cast = cn_value_defining_op(op->operands[i].value);
    if (is_source_cast(driver, cast))
      cn_vec_push(&driver->maybe_dead_casts, cast->scratch);
  }
  if (is_own_cast(driver, op))
    driver->casts.data[op->scratch] = nullptr;
}

void cn_casts_sweep(CnConversionDriver *driver) {
  while (driver->maybe_dead_casts.size) {
    CnOp *cast = driver->casts.data[cn_vec_pop(&driver->maybe_dead_casts)];
    if (cast && !cn_op_is_used(cast))
      cn_erase_op(&driver->rewriter, cast);
  }
}

/* Reconciling */

/* The cast whose results are exactly the operands of `cast`, or nullptr. */
static CnOp *feeding_cast(const CnOp *cast) {
  CnOp *source = cast->operand_count ? cn_value_defining_op(cn_op_operand(cast, 0)) : nullptr;
  return source && source->def == cast->def &&
                 cn_values_equal(cn_op_results(source), cn_op_operands(cast))
             ? source
             : nullptr;
}

/* Bypasses a chain of casts that leads back to its own types. */
static void shortcut(CnRewriter *rewriter, CnOp *cast) {
  enum { MAX_CHAIN = 64 };
  const CnOp *link = cast;
  for (int i = 0; link && i < MAX_CHAIN; i++, link = feeding_cast(link)) {
    if (!cn_types_equal(cn_op_operand_types(link), cn_op_result_types(cast)))
      continue;
    CN_FOR_EACH_VALUE (result, cn_op_results(cast))
      cn_replace_uses(rewriter, result, cn_op_operand(link, result_index));
    return;
  }
}

/* Leaves in the worklist `casts` those that are still needed. */
static void reconcile(CnRewriter *rewriter, CnOpVec *casts) {
  CN_LOCAL_VEC(CnIndexVec, suspects);
  for (uint32_t i = 0; i < casts->size; i++) {
    if (casts->data[i]) {
      shortcut(rewriter, casts->data[i]);
      cn_vec_push(&suspects, i);
    }
  }
  while (suspects.size) {
    CnOp *cast = casts->data[cn_vec_pop(&suspects)];
    if (!cast || cn_op_is_used(cast))
      continue;
    CN_FOR_EACH_VALUE (input, cn_op_operands(cast))
      if (!input->is_argument && cn_worklist_has(casts, cn_value_defining_op(input)))
        cn_vec_push(&suspects, cn_value_defining_op(input)->scratch);
    casts->data[cast->scratch] = nullptr;
    cn_erase_op(rewriter, cast);
  }
}

static bool reconcile_within(CnOp *root, void *data) {
  CnRewriter rewriter = *(const CnRewriter *)data;
  const CnOpDef *cast_def = cast_def_in(rewriter.context);
  CN_LOCAL_VEC(CnOpVec, casts);
  bool saw_isolated = false;
  for (CnOp *op = root; (op = cn_walk_next_local(op, root));) {
    saw_isolated |= cn_op_is_isolated(op);
    if (op->def == cast_def)
      cn_worklist_push(&casts, op);
  }
  reconcile(&rewriter, &casts);
  return !saw_isolated || cn_for_each_isolated(root, !rewriter.listener, reconcile_within, data);
}

void cn_reconcile_casts(CnRewriter *rewriter, CnOp *root) {
  reconcile_within(root, rewriter);
}

/* Materializing */

static bool materialize(const CnMaterializers *with, CnBuilder *at, CnOp *cast, bool is_source,
                        CnValueVec *values) {
  if (cast->result_count != 1)
    return with->target_list &&
           with->target_list(at, cn_op_result_types(cast), cn_op_operands(cast), values);
  CnMaterializer *build = is_source ? with->source : with->target;
  cn_vec_push(values, build ? build(at, cn_op_type(cast), cn_op_operands(cast)) : nullptr);
  return values->data[0];
}

static const char *types_text(CnTypes types, CnBuffer *text) {
  CN_FOR_EACH_TYPE (type, types)
    cn_buffer_format(text, "%s%s", type_index ? ", " : "", cn_type_text(type));
  return cn_buffer_view(text).data;
}

static bool report_missing(CnOp *cast, bool is_source) {
  CN_LOCAL_BUFFER(from);
  CN_LOCAL_BUFFER(to);
  cn_error(cast->def->context, cast->loc,
           "this value needs a %s materialization from (%s) to (%s), and there is none",
           is_source ? "source" : "target", types_text(cn_op_operand_types(cast), &from),
           types_text(cn_op_result_types(cast), &to));
  CN_FOR_EACH_VALUE (result, cn_op_results(cast))
    if (result->first_use)
      return cn_op_note(result->first_use->owner, "'%s' still uses it here",
                        cn_op_name(result->first_use->owner).data);
  return false;
}

bool cn_casts_finish(CnConversionDriver *driver) {
  static const CnMaterializers none = {};
  CnTypeConverter *converter = driver->conversion->converter;
  const CnMaterializers *with = converter ? cn_type_converter_materializers(converter) : &none;
  CnRewriter rewriter = {driver->rewriter.context, .listener = driver->listener.next};
  reconcile(&rewriter, &driver->casts);
  for (uint32_t i = 0; i < driver->casts.size; i++) {
    CnOp *cast = driver->casts.data[i];
    if (!cast)
      continue;
    CN_LOCAL_VEC(CnValueVec, values);
    cn_insert_before(&rewriter, cast);
    rewriter.loc = cast->loc;
    if (materialize(with, &rewriter, cast, driver->is_source_cast.data[i], &values))
      cn_replace_op(&rewriter, cast, cn_values_of(&values));
    else if (!with->keep_casts)
      return report_missing(cast, driver->is_source_cast.data[i]);
  }
  return true;
}
