/* The dry run that finds aliases. */
#include "ir/definition.h"
#include "ir/layout.h"
#include "text/print/state.h"

#include <cairn/context.h>
#include <cairn/location.h>
#include <cairn/walk.h>

/* Types, attributes and locations */

static CnStrMapEntry *choose_name(CnAliases *aliases, CnUniqued *item) {
  if (!item)
    return cn_str_map_entry(&aliases->names, cn_str("loc"));
  aliases->wish.size = 0;
  cn_alias_wish(item, &aliases->wish);
  if (!aliases->wish.size)
    return nullptr;
  CN_LOCAL_BUFFER(clean);
  cn_clean_identifier(cn_buffer_view(&aliases->wish), "$_-", &clean);
  return cn_str_map_entry(&aliases->names, cn_buffer_view(&clean));
}

static CnAlias *add_alias(CnAliases *aliases, CnUniqued *item, CnLoc loc) {
  CnAlias *alias = CN_NEW(&aliases->arena, CnAlias);
  *alias = (CnAlias){item, loc, choose_name(aliases, item), .order = aliases->named.size};
  if (alias->name)
    cn_vec_push(&aliases->named, alias);
  return alias;
}

static void look_within(CnPrinter *printer, CnAlias *alias) {
  CnAliases *aliases = printer->aliases;
  uint32_t outer_depth = aliases->depth;
  size_t start = printer->out.size;
  aliases->depth = 0;
  alias->deferred = aliases->deferring;
  cn_print_aliased(printer, alias);
  alias->depth = aliases->depth + (aliases->depth || alias->name);
  aliases->depth = outer_depth;
  printer->out.size = start;
}

static void meet(CnPrinter *printer, CnUniqued *item, CnLoc loc) {
  CnAliases *aliases = printer->aliases;
  CnMapEntry *entry = cn_map_entry(&aliases->met, cn_alias_key(item, loc));
  bool is_new = !entry->value;
  if (is_new)
    entry->value = add_alias(aliases, item, loc);
  CnAlias *alias = entry->value;
  /* A second look takes what is within it out of the deferred ones too. */
  if (is_new || (alias->deferred && !aliases->deferring))
    look_within(printer, alias);
  aliases->depth = CN_MAX(aliases->depth, alias->depth);
}

void cn_survey_uniqued(CnPrinter *printer, CnUniqued *item) {
  if (cn_may_hold_alias(&printer->aliases->filter, item))
    meet(printer, item, CN_UNKNOWN_LOC);
}

void cn_survey_loc(CnPrinter *printer, CnLoc loc) {
  meet(printer, nullptr, loc);
}

/* Ops */

static void meet_op_loc(CnPrinter *printer, const CnOp *op) {
  printer->aliases->deferring = true;
  cn_survey_loc(printer, op->loc);
  printer->aliases->deferring = false;
}

static void run_syntax(CnPrinter *printer, CnOp *op) {
  size_t start = printer->out.size;
  cn_print_op_syntax(printer, op);
  printer->out.size = start;
}

static void survey_op(CnPrinter *printer, CnOp *op) {
  bool has_locs = printer->options.debug_info;
  if (has_locs)
    meet_op_loc(printer, op);
  if ((has_locs && op->region_count) || cn_op_may_hold_alias(&printer->aliases->filter, op))
    run_syntax(printer, op);
}

/* Clears the entries of `ops` that cannot hold an alias. */
typedef struct Sifting {
  CnOpVec ops;
  size_t slice_size;
} Sifting;

static bool sift_slice(void *data, size_t slice) {
  Sifting *sifting = data;
  CN_CLEANUP(cn_alias_filter_free) CnAliasFilter filter = {};
  size_t end = CN_MIN((slice + 1) * sifting->slice_size, sifting->ops.size);
  for (size_t i = slice * sifting->slice_size; i < end; i++)
    if (!cn_op_may_hold_alias(&filter, sifting->ops.data[i]))
      sifting->ops.data[i] = nullptr;
  return true;
}

/* Most functions hold no alias, and threads can rule those out. */
static void survey_module_ops(CnPrinter *printer, CnOp *first, const CnOp *end) {
  enum { SLICES_PER_THREAD = 8 };
  Sifting sifting = {};
  for (CnOp *op = first; op != end; op = op->next)
    cn_vec_push(&sifting.ops, op);
  size_t slices = (size_t)cn_context_threads(printer->context) * SLICES_PER_THREAD;
  sifting.slice_size = sifting.ops.size / slices + 1;
  size_t work = cn_count_ops(cn_op_parent(first), CN_PARALLEL_WORK);
  if (cn_parallel_for(printer->context, slices, work, true, sift_slice, &sifting))
    CN_FOR_EACH_ITEM (op, sifting.ops)
      if (*op)
        run_syntax(printer, *op);
  cn_vec_free(&sifting.ops);
}

void cn_survey_ops(CnPrinter *printer, CnOp *first, const CnOp *end) {
  if (first != end && !printer->options.debug_info &&
      cn_op_has_trait(cn_op_parent(first), CN_TRAIT_SYMBOL_TABLE))
    survey_module_ops(printer, first, end);
  else
    for (CnOp *op = first; op != end; op = op->next)
      survey_op(printer, op);
}

void cn_survey(CnAliases *aliases, CnOp *root, const CnPrinter *main_printer) {
  CN_CLEANUP(cn_printer_free) CnPrinter printer;
  cn_printer_init(&printer, main_printer->context, main_printer->options);
  printer.aliases = aliases;
  printer.surveying = true;
  survey_op(&printer, root);
  cn_aliases_number(aliases);
}
