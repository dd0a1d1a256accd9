/* Deep copies. All blocks and values are made first and operands are linked last, so that uses may
 * precede definitions, and the source is only read. */
#include "ir/layout.h"

#include <cairn/clone.h>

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

CnValue *cn_mapped_value(const CnMap *mapping, CnValue *value) {
  CnValue *mapped = mapping && value ? cn_map_get(mapping, value) : nullptr;
  return mapped ? mapped : value;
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

static void link_copy(OpPair pair, const CnMap *mapping) {
  for (uint32_t i = 0; i < pair.source->operand_count; i++)
    cn_op_set_operand(pair.copy, i, cn_mapped_value(mapping, cn_op_operand(pair.source, i)));
  for (uint32_t i = 0; i < pair.source->successor_count; i++) {
    CnBlock *successor = cn_op_successor(pair.source, i);
    CnBlock *mapped = mapping ? cn_map_get(mapping, successor) : nullptr;
    cn_op_set_successor(pair.copy, i, mapped ? mapped : successor);
  }
}

static void finish_copies(OpPairVec *pairs, CnMap *mapping) {
  for (uint32_t next = 0; next < pairs->size; next++) {
    OpPair pair = pairs->data[next];
    for (uint32_t i = 0; i < pair.source->region_count; i++)
      CN_FOR_EACH_BLOCK (block, cn_op_region(pair.source, i))
        cn_block_move(copy_block(block, mapping, false, pairs), cn_op_region(pair.copy, i),
                      nullptr);
  }
  CN_FOR_EACH_ITEM (pair, *pairs)
    link_copy(*pair, mapping);
}

CnOp *cn_op_clone(const CnOp *op, CnMap *mapping) {
  CN_LOCAL_MAP(own_mapping);
  CN_LOCAL_VEC(OpPairVec, pairs);
  if (!mapping && op->region_count)
    mapping = &own_mapping;
  CnOp *copy = copy_shell(op, mapping, &pairs);
  finish_copies(&pairs, mapping);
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
  finish_copies(&pairs, mapping);
}
