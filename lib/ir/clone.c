/* Deep copies. All blocks and values are made first and operands are linked last, so that uses may
 * precede definitions, and the source is only read. */
#include "ir/layout.h"

#include <cairn/clone.h>
#include <cairn/walk.h>

typedef struct OpPair {
  const CnOp *source;
  CnOp *copy;
} OpPair;

typedef CN_VEC(OpPair) OpPairVec;

void cn_map_values(CnMap *mapping, CnValues from, CnValues to) {
  assert(from.size == to.size);
  for (uint32_t i = 0; i < from.size; i++)
    cn_map_put(mapping, cn_value_at(from, i), cn_value_at(to, i));
}

/* A copy of `op` with empty regions and no operand or successor set. */
static CnOp *copy_shell(const CnOp *op, CnMap *mapping, OpPairVec *pairs) {
  static CnValue *const unset = nullptr;
  CN_LOCAL_VEC(CnBlockVec, successors);
  if (op->successor_count)
    cn_vec_resize(&successors, op->successor_count);
  CnOpSpec spec = cn_op_spec(op);
  spec.operands = (CnValues){(const char *)&unset, op->operand_count, .stride = 0, .hops = 1};
  spec.successors = CN_SPAN(CnBlocks, successors);
  CnOp *copy = cn_op_create(&spec);
  if (mapping)
    cn_map_values(mapping, cn_op_results(op), cn_op_results(copy));
  cn_vec_push(pairs, (OpPair){op, copy});
  return copy;
}

static CnBlock *copy_block(const CnBlock *block, CnMap *mapping, bool omit_mapped,
                           OpPairVec *pairs) {
  CnBlock *copy = cn_block_create(block->context);
  cn_map_put(mapping, block, copy);
  CN_FOR_EACH_VALUE (argument, cn_block_arguments(block))
    if (!omit_mapped || !cn_map_get(mapping, argument))
      cn_map_put(mapping, argument,
                 cn_block_add_argument(copy, argument->type, cn_value_loc(argument)));
  CN_FOR_EACH_OP (op, block)
    cn_op_move(copy_shell(op, mapping, pairs), copy, nullptr);
  return copy;
}

/* What stands in for `original`, a value or a block, by `mapping` or else by `outer`. */
static void *stand_in(void *original, const CnMap *mapping, const CnMap *outer) {
  void *mapped = original && mapping ? cn_map_get(mapping, original) : nullptr;
  if (!mapped && original && outer)
    mapped = cn_map_get(outer, original);
  return mapped ? mapped : original;
}

CnValue *cn_mapped_value(const CnMap *mapping, CnValue *value) {
  return stand_in(value, mapping, nullptr);
}

static void link_copy(OpPair pair, const CnMap *mapping, const CnMap *outer) {
  for (uint32_t i = 0; i < pair.source->operand_count; i++)
    cn_op_set_operand(pair.copy, i, stand_in(cn_op_operand(pair.source, i), mapping, outer));
  for (uint32_t i = 0; i < pair.source->successor_count; i++)
    cn_op_set_successor(pair.copy, i, stand_in(cn_op_successor(pair.source, i), mapping, outer));
}

static void copy_regions(OpPair pair, CnMap *mapping, OpPairVec *pairs) {
  for (uint32_t i = 0; i < pair.source->region_count; i++)
    CN_FOR_EACH_BLOCK (block, cn_op_region(pair.source, i))
      cn_block_move(copy_block(block, mapping, false, pairs), cn_op_region(pair.copy, i), nullptr);
}

/* Fills and links the shells in `pairs`. If there is a list `isolated`, it gets the isolated ops,
 * whose regions are left empty. */
static void finish_copies(OpPairVec *pairs, CnMap *mapping, const CnMap *outer,
                          OpPairVec *isolated) {
  for (uint32_t next = 0; next < pairs->size; next++) {
    OpPair pair = pairs->data[next];
    if (isolated && cn_op_is_isolated(pair.source))
      cn_vec_push(isolated, pair);
    else
      copy_regions(pair, mapping, pairs);
  }
  CN_FOR_EACH_ITEM (pair, *pairs)
    link_copy(*pair, mapping, outer);
}

/* When no caller wants the mapping, each function has one of its own, which stays in the cache. */
static void finish_in_parts(OpPair root) {
  CN_LOCAL_MAP(outer);
  CN_LOCAL_MAP(inner);
  CN_LOCAL_VEC(OpPairVec, pairs);
  CN_LOCAL_VEC(OpPairVec, isolated);
  cn_map_values(&outer, cn_op_results(root.source), cn_op_results(root.copy));
  copy_regions(root, &outer, &pairs);
  link_copy(root, &outer, nullptr);
  finish_copies(&pairs, &outer, nullptr, &isolated);
  CN_FOR_EACH_ITEM (pair, isolated) {
    pairs.size = 0;
    cn_map_clear(&inner);
    copy_regions(*pair, &inner, &pairs);
    finish_copies(&pairs, &inner, &outer, nullptr);
  }
}

CnOp *cn_op_clone(const CnOp *op, CnMap *mapping) {
  CN_LOCAL_VEC(OpPairVec, pairs);
  CnOp *copy = copy_shell(op, mapping, &pairs);
  if (!mapping && op->region_count)
    finish_in_parts(pairs.data[0]);
  else
    finish_copies(&pairs, mapping, nullptr, nullptr);
  return copy;
}

void cn_region_clone_into(const CnRegion *source, CnRegion *region, CnBlock *before,
                          CnMap *mapping) {
  assert(source != region);
  CN_LOCAL_MAP(own_mapping);
  CN_LOCAL_VEC(OpPairVec, pairs);
  if (!mapping)
    mapping = &own_mapping;
  CN_FOR_EACH_BLOCK (block, source)
    cn_block_move(copy_block(block, mapping, true, &pairs), region, before);
  finish_copies(&pairs, mapping, nullptr, nullptr);
}
