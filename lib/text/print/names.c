/* Choosing names. A region's own values come before those of the regions within it. */
#include "text/print/names.h"

#include "ir/definition.h"
#include "ir/layout.h"

#include <cairn/op_interfaces.h>
#include <cairn/region.h>

static const CnAsmMethods *asm_methods(const CnNamer *namer, const CnOp *op) {
  return namer->generic ? nullptr : op->def->tables[CN_INTERFACE_ASM];
}

static void set_name(CnValue *value, unsigned kind, uint32_t number) {
  value->scratch = number << CN_NAME_SHIFT | kind;
}

static void list_name(CnNamer *namer, CnValue *value, CnValueName name) {
  set_name(value, CN_NAME_LISTED, namer->names.size);
  cn_vec_push(&namer->names, name);
}

/* An empty `wish` gives the next number. */
static void name_value(CnNamer *namer, CnValue *value, CnStr wish) {
  if (wish.size)
    list_name(namer, value, cn_scope_claim(&namer->scope, wish));
  else
    set_name(value, CN_NAME_NUMBER, namer->scope.counts.values++);
}

static CnBuffer *new_wish(CnNamer *namer) {
  namer->wish.size = 0;
  return &namer->wish;
}

static CnStr last_wish(const CnNamer *namer) {
  return cn_str_of(namer->wish.data, namer->wish.size);
}

/* Results */

static void join_group(CnOp *op, unsigned leader, unsigned index) {
  set_name(cn_op_result(op, index), CN_NAME_MEMBER, index - leader);
  cn_op_result(op, leader)->scratch |= CN_NAME_LEADS_GROUP;
}

static CnStr result_wish(CnNamer *namer, CnOp *op, const CnAsmMethods *methods, unsigned index) {
  if (methods && methods->result_name && index == 0)
    return cn_str(methods->result_name);
  if (!methods || !methods->name_result)
    return cn_str("");
  methods->name_result(op, index, new_wish(namer));
  return last_wish(namer);
}

/* The first result, and each that has a name, starts a group. */
static void name_results(CnNamer *namer, CnOp *op, const CnAsmMethods *methods) {
  name_value(namer, cn_op_result(op, 0), result_wish(namer, op, methods, 0));
  for (unsigned i = 1, leader = 0; i < op->result_count; i++) {
    CnStr wish = result_wish(namer, op, methods, i);
    if (wish.size)
      name_value(namer, cn_op_result(op, leader = i), wish);
    else
      join_group(op, leader, i);
  }
}

/* An op that declares several results, names any, and has no methods of its own, uses the names. */
static bool uses_declared_names(const CnNamer *namer, const CnOpDef *def) {
  if (namer->generic || !def->entry || def->entry->results.size < 2 ||
      def->tables[CN_INTERFACE_ASM])
    return false;
  const CnImageGroup *groups = CN_IMAGE_ITEMS(CnImageGroup, def->image, def->entry->results);
  for (uint32_t i = 0; i < def->entry->results.size; i++)
    if (groups[i].name.size)
      return true;
  return false;
}

static void name_declared_results(CnNamer *namer, CnOp *op) {
  const CnOpDef *def = op->def;
  const CnImageGroup *groups = CN_IMAGE_ITEMS(CnImageGroup, def->image, def->entry->results);
  for (uint32_t i = 0; i < def->entry->results.size; i++) {
    CN_FOR_EACH_VALUE (result, cn_op_result_group(op, i)) {
      if (result_index)
        join_group(op, result->index - result_index, result->index);
      else
        name_value(namer, result, cn_image_str(def->image, groups[i].name));
    }
  }
}

/* Names the results of `op` and queues its regions. */
static void visit_op(CnNamer *namer, CnOp *op) {
  cn_prefetch_ahead(op);
  if (op->result_count && CN_UNLIKELY(uses_declared_names(namer, op->def)))
    name_declared_results(namer, op);
  else if (op->result_count)
    name_results(namer, op, asm_methods(namer, op));
  for (unsigned i = 0; i < op->region_count; i++)
    cn_vec_push(&namer->pending, (CnPendingRegion){cn_op_region(op, i)});
}

/* Blocks */

static void name_entry_argument(CnNamer *namer, CnValue *argument) {
  CnNameScope *scope = &namer->scope;
  if (CN_UNLIKELY(scope->has_argument_stems)) {
    cn_buffer_format(new_wish(namer), "arg%u", scope->counts.arguments);
    name_value(namer, argument, last_wish(namer));
  } else {
    set_name(argument, CN_NAME_ARGUMENT, scope->counts.arguments);
  }
  scope->counts.arguments++;
}

/* Names the arguments that the op has a wish for, and marks the others as members. */
static void ask_for_argument_names(CnNamer *namer, CnRegion *region, const CnAsmMethods *methods) {
  CN_FOR_EACH_BLOCK (block, region) {
    CN_FOR_EACH_VALUE (argument, cn_block_arguments(block)) {
      methods->name_argument(region->op, argument, new_wish(namer));
      if (namer->wish.size)
        name_value(namer, argument, last_wish(namer));
      else
        set_name(argument, CN_NAME_MEMBER, 0);
    }
  }
}

static void ask_for_block_name(CnNamer *namer, CnBlock *block, const CnAsmMethods *methods) {
  methods->name_block(block->region->op, block, new_wish(namer));
  if (!namer->wish.size)
    return;
  CN_LOCAL_BUFFER(clean);
  cn_clean_identifier(last_wish(namer), "$._-", &clean);
  CnStr name = cn_str_copy(&namer->scope.stems.arena, cn_buffer_view(&clean));
  cn_map_put(&namer->block_names, block, (char *)name.data);
}

static void name_block_values(CnNamer *namer, CnBlock *block, bool some_are_named) {
  for (uint32_t i = 0; i < block->argument_count; i++) {
    CnValue *argument = block->arguments[i];
    if (some_are_named && argument->scratch != CN_NAME_MEMBER)
      continue;
    if (block->previous)
      name_value(namer, argument, cn_str(""));
    else
      name_entry_argument(namer, argument);
  }
  for (CnOp *op = block->first; op; op = op->next)
    visit_op(namer, op);
}

static void name_region(CnNamer *namer, CnRegion *region) {
  const CnAsmMethods *methods = asm_methods(namer, region->op);
  bool names_arguments = methods && methods->name_argument;
  if (names_arguments)
    ask_for_argument_names(namer, region, methods);
  uint32_t first_inner = namer->pending.size, position = 0;
  for (CnBlock *block = region->first; block; block = block->next) {
    block->scratch = position++;
    if (methods && methods->name_block)
      ask_for_block_name(namer, block, methods);
    name_block_values(namer, block, names_arguments);
  }
  for (uint32_t i = first_inner; i < namer->pending.size; i++)
    namer->pending.data[i].counts = namer->scope.counts;
}

void cn_name_op(CnNamer *namer, CnOp *root) {
  namer->names.size = 0;
  cn_map_clear(&namer->block_names);
  cn_scope_rewind(&namer->scope, (CnNameCounts){});
  visit_op(namer, root);
  CN_FOR_EACH_ITEM (pending, namer->pending)
    pending->counts = namer->scope.counts;
  /* Last region first: that shows in the numbers of the generic form, which never go back. */
  while (namer->pending.size) {
    CnPendingRegion pending = cn_vec_pop(&namer->pending);
    if (!namer->generic)
      cn_scope_rewind(&namer->scope, pending.counts);
    name_region(namer, pending.region);
  }
}

bool cn_name_plain_module(const CnNamer *namer, CnOp *op) {
  if (!(op->def->traits & CN_TRAIT_SYMBOL_TABLE) || op->result_count || op->region_count != 1)
    return false;
  const CnAsmMethods *methods = asm_methods(namer, op);
  CnBlock *block = cn_op_body(op);
  if (!block || block->next || block->argument_count || (methods && methods->name_block))
    return false;
  for (const CnOp *inner = block->first; inner; inner = inner->next)
    if (inner->result_count)
      return false;
  block->scratch = 0;
  return true;
}

void cn_rename_value(CnNamer *namer, CnValue *value, CnStr text) {
  list_name(namer, value, cn_scope_borrow(&namer->scope, text));
}

void cn_namer_free(CnNamer *namer) {
  cn_vec_free(&namer->names);
  cn_map_free(&namer->block_names);
  cn_scope_free(&namer->scope);
  cn_vec_free(&namer->pending);
  cn_buffer_free(&namer->wish);
}
