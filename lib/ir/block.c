/* Blocks and their arguments. */
#include "ir/context_state.h"
#include "ir/layout.h"

#include <cairn/block.h>

static CnPool *pool_of(const CnBlock *block) {
  return &cn_worker(block->context)->pool;
}

CnBlock *cn_block_create(CnContext *context) {
  CnBlock *block = cn_pool_take(&cn_worker(context)->pool, cn_size_class(sizeof *block));
  *block = (CnBlock){.context = context, .ordered = true};
  return block;
}

static void free_argument(CnBlock *block, CnValue *argument) {
  assert(!argument->first_use && "erasing an argument that is still used");
  cn_pool_give(pool_of(block), argument, cn_size_class(sizeof(CnArgument)));
}

void cn_block_free(CnBlock *block) {
  assert(!block->first_use && "erasing a block that is still a successor");
  for (uint32_t i = 0; i < block->argument_count; i++)
    free_argument(block, block->arguments[i]);
  if (block->arguments)
    cn_pool_give(pool_of(block), block->arguments, block->arguments_size_class);
  cn_pool_give(pool_of(block), block, cn_size_class(sizeof *block));
}

static void blocks_changed(CnRegion *region) {
  cn_region_edges_changed(region);
  cn_symbol_index_drop(region);
}

static void detach(CnBlock *block) {
  CnRegion *region = block->region;
  if (!region)
    return;
  *(block->previous ? &block->previous->next : &region->first) = block->next;
  *(block->next ? &block->next->previous : &region->last) = block->previous;
  block->region = nullptr;
  blocks_changed(region);
}

void cn_block_erase(CnBlock *block) {
  detach(block);
  CN_FOR_EACH_OP (op, block)
    cn_op_drop_references(op);
  while (block->last)
    cn_op_erase(block->last);
  cn_block_free(block);
}

void cn_block_move(CnBlock *block, CnRegion *region, CnBlock *before) {
  assert(!before || before->region == region);
  if (block == before)
    return;
  detach(block);
  block->region = region;
  block->next = before;
  block->previous = before ? before->previous : region->last;
  *(block->previous ? &block->previous->next : &region->first) = block;
  *(before ? &before->previous : &region->last) = block;
  blocks_changed(region);
}

CnBlock *cn_block_split(CnBlock *block, CnOp *first) {
  CnBlock *rest = cn_block_create(block->context);
  cn_block_move(rest, block->region, block->next);
  for (CnOp *op = first, *next; op; op = next) {
    next = op->next;
    cn_op_move(op, rest, nullptr);
  }
  return rest;
}

CnContext *cn_block_context(const CnBlock *block) {
  return block->context;
}

CnRegion *cn_block_region(const CnBlock *block) {
  return block->region;
}

CnOp *cn_block_parent_op(const CnBlock *block) {
  return block->region ? block->region->op : nullptr;
}

CnBlock *cn_block_next(const CnBlock *block) {
  return block->next;
}

CnBlock *cn_block_previous(const CnBlock *block) {
  return block->previous;
}

CnOp *cn_block_first_op(const CnBlock *block) {
  return block->first;
}

CnOp *cn_block_last_op(const CnBlock *block) {
  return block->last;
}

CnOp *cn_block_terminator(const CnBlock *block) {
  return cn_op_might_have_trait(block->last, CN_TRAIT_TERMINATOR) ? block->last : nullptr;
}

bool cn_block_is_entry(const CnBlock *block) {
  return block->region && block->region->first == block;
}

CnOp *cn_block_ancestor_of(const CnBlock *block, const CnOp *op) {
  while (op && op->block != block)
    op = cn_op_parent(op);
  return (CnOp *)op;
}

unsigned cn_block_argument_count(const CnBlock *block) {
  return block->argument_count;
}

CnValue *cn_block_argument(const CnBlock *block, unsigned index) {
  assert(index < block->argument_count);
  return block->arguments[index];
}

CnValues cn_block_arguments(const CnBlock *block) {
  return cn_values(block->arguments, block->argument_count);
}

CnTypes cn_block_argument_types(const CnBlock *block) {
  return cn_values_types(cn_block_arguments(block));
}

static void make_room_for_argument(CnBlock *block) {
  size_t used = block->argument_count * sizeof(CnValue *);
  if (used < cn_size_class_bytes(block->arguments_size_class))
    return;
  unsigned size_class = cn_size_class(CN_MAX(2 * used, 2 * sizeof(CnValue *)));
  CnValue **arguments = cn_pool_take(pool_of(block), size_class);
  if (block->arguments) {
    memcpy(arguments, block->arguments, used);
    cn_pool_give(pool_of(block), block->arguments, block->arguments_size_class);
  }
  block->arguments = arguments;
  block->arguments_size_class = (uint8_t)size_class;
}

static void place_argument(CnBlock *block, uint32_t index, CnValue *argument) {
  block->arguments[index] = argument;
  argument->index = index;
}

CnValue *cn_block_insert_argument(CnBlock *block, unsigned index, CnType *type, CnLoc loc) {
  assert(index <= block->argument_count);
  make_room_for_argument(block);
  for (uint32_t i = block->argument_count++; i > index; i--)
    place_argument(block, i, block->arguments[i - 1]);
  CnArgument *argument = cn_pool_take(pool_of(block), cn_size_class(sizeof *argument));
  *argument = (CnArgument){{.type = type, .is_argument = true}, block, loc};
  place_argument(block, index, &argument->value);
  return &argument->value;
}

CnValue *cn_block_add_argument(CnBlock *block, CnType *type, CnLoc loc) {
  return cn_block_insert_argument(block, block->argument_count, type, loc);
}

void cn_block_erase_argument(CnBlock *block, unsigned index) {
  free_argument(block, cn_block_argument(block, index));
  block->argument_count--;
  for (uint32_t i = index; i < block->argument_count; i++)
    place_argument(block, i, block->arguments[i + 1]);
}

void cn_block_erase_arguments(CnBlock *block, const bool *erase) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < block->argument_count; i++) {
    if (erase[i])
      free_argument(block, block->arguments[i]);
    else
      place_argument(block, kept++, block->arguments[i]);
  }
  block->argument_count = kept;
}

CnUse *cn_block_first_use(const CnBlock *block) {
  return block->first_use;
}

CnBlock *cn_block_single_predecessor(const CnBlock *block) {
  return block->first_use && !block->first_use->next ? block->first_use->owner->block : nullptr;
}

CnBlock *cn_block_unique_predecessor(const CnBlock *block) {
  CnBlock *predecessor = block->first_use ? block->first_use->owner->block : nullptr;
  for (const CnUse *edge = block->first_use; edge; edge = edge->next)
    if (edge->owner->block != predecessor)
      return nullptr;
  return predecessor;
}
