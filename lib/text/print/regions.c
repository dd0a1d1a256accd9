/* Regions and blocks. */
#include "ir/definition.h"
#include "ir/layout.h"
#include "text/print/state.h"

#include <cairn/region.h>

#include <stdlib.h>

static int compare_positions(const void *a, const void *b) {
  uint32_t first = (*(CnBlock *const *)a)->scratch, second = (*(CnBlock *const *)b)->scratch;
  return (first > second) - (first < second);
}

static void print_predecessors(CnPrinter *printer, const CnBlock *block) {
  CN_LOCAL_VEC(CnBlockVec, predecessors);
  for (const CnUse *use = block->first_use; use; use = use->next)
    if (use->owner->block)
      cn_vec_push(&predecessors, use->owner->block);
  qsort((void *)predecessors.data, predecessors.size, sizeof(CnBlock *), compare_positions);
  if (predecessors.size > 1)
    cn_printf(printer, "  // %u preds: ", predecessors.size);
  else if (predecessors.size)
    cn_print_text(printer, "  // pred: ");
  else if (block->previous)
    cn_print_text(printer, "  // no predecessors");
  for (uint32_t i = 0; i < predecessors.size; i++)
    cn_printf(printer, i ? ", %b" : "%b", predecessors.data[i]);
}

static void print_label(CnPrinter *printer, CnBlock *block) {
  cn_print_indentation(printer);
  cn_print_successor(printer, block);
  for (uint32_t i = 0; i < block->argument_count; i++) {
    cn_print_text(printer, i ? ", " : "(");
    cn_print_argument(printer, block->arguments[i], nullptr);
  }
  cn_print_text(printer, block->argument_count ? "):" : ":");
  if (!printer->surveying)
    print_predecessors(printer, block);
  cn_print_char(printer, '\n');
}

/* The generic form keeps all names in the values themselves, where any printer finds them. */
static bool holds_independent_ops(const CnPrinter *printer, const CnBlock *block) {
  return printer->between_units ||
         (printer->options.generic && block->region->op->def->traits & CN_TRAIT_SYMBOL_TABLE);
}

static void print_ops(CnPrinter *printer, CnBlock *block, bool with_terminator) {
  const CnOp *end = nullptr;
  if (!with_terminator && cn_op_has_trait(block->last, CN_TRAIT_TERMINATOR))
    end = block->last;
  cn_print_indent(printer, 1);
  if (printer->surveying)
    cn_survey_ops(printer, block->first, end);
  else if (holds_independent_ops(printer, block))
    cn_print_independent_ops(printer, block->first, end);
  else
    for (CnOp *op = block->first; op != end; op = op->next)
      cn_print_op_line(printer, op);
  cn_print_indent(printer, -1);
}

static void print_blocks(CnPrinter *printer, CnBlock *entry, unsigned syntax) {
  if ((entry->argument_count && !(syntax & CN_REGION_NO_ARGUMENTS)) ||
      (!entry->first && syntax & CN_REGION_LABEL_EMPTY_BLOCK))
    print_label(printer, entry);
  print_ops(printer, entry, !(syntax & CN_REGION_NO_TERMINATOR));
  for (CnBlock *block = entry->next; block; block = block->next) {
    print_label(printer, block);
    print_ops(printer, block, true);
  }
}

void cn_print_region(CnPrinter *printer, CnRegion *region, unsigned syntax) {
  if (printer->options.skip_regions) {
    cn_print_text(printer, "{...}");
    return;
  }
  cn_print_text(printer, "{\n");
  if (region->first) {
    const CnOpDef *def = region->op->def;
    CnStr outer_dialect = printer->default_dialect;
    printer->default_dialect =
        def->entry ? cn_image_str(def->image, def->entry->default_dialect) : cn_str("");
    print_blocks(printer, region->first, syntax);
    printer->default_dialect = outer_dialect;
  }
  cn_print_indentation(printer);
  cn_print_char(printer, '}');
}
