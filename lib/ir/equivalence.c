/* Structural comparison of ops. */
#include "ir/layout.h"

#include <cairn/clone.h>
#include <cairn/equivalence.h>
#include <cairn/walk.h>

bool cn_ops_alike(const CnOp *a, const CnOp *b) {
  if (a->def != b->def || a->discardable != b->discardable ||
      a->operand_count != b->operand_count || a->region_count != b->region_count ||
      a->successor_count != b->successor_count)
    return false;
  for (uint32_t slot = 0; slot < a->def->slot_count; slot++)
    if (a->slots[slot] != b->slots[slot])
      return false;
  return cn_types_equal(cn_op_result_types(a), cn_op_result_types(b));
}

uint64_t cn_op_hash_alike(const CnOp *op) {
  uint64_t hash = cn_hash_mix((uintptr_t)op->def, (uintptr_t)op->discardable);
  for (uint32_t slot = 0; slot < op->def->slot_count; slot++)
    hash = cn_hash_mix(hash, (uintptr_t)op->slots[slot]);
  for (uint32_t i = 0; i < op->result_count; i++)
    hash = cn_hash_mix(hash, (uintptr_t)cn_op_result(op, i)->type);
  return hash;
}

/* `inside`, if not nullptr, is the op whose own values must not count, because a twin has others.
 */
static uint64_t hash_with_operands(const CnOp *op, const CnOp *inside) {
  bool commutative = op->def->traits & CN_TRAIT_COMMUTATIVE;
  uint64_t operands = 0;
  for (uint32_t i = 0; i < op->operand_count; i++) {
    const CnValue *value = op->operands[i].value;
    if (!inside || !cn_op_contains(inside, cn_block_parent_op(cn_value_block(value))))
      operands += cn_hash_mix(commutative ? 0 : i, (uintptr_t)value);
  }
  return cn_hash_mix(cn_op_hash_alike(op), operands);
}

uint64_t cn_op_hash(const CnOp *op) {
  /* Enough to tell apart ops that differ only within, yet cheap however deep they nest. */
  enum { NESTED_OPS_HASHED = 32 };
  uint64_t hash = hash_with_operands(op, nullptr);
  const CnOp *inner = op;
  for (int i = 0; op->region_count && i < NESTED_OPS_HASHED && (inner = cn_walk_next(inner, op));
       i++)
    hash = cn_hash_mix(hash, hash_with_operands(inner, op));
  return hash;
}

static bool same_operands_in_any_order(const CnOp *a, const CnOp *b, const CnMap *twins) {
  if (a->operand_count == 2)
    return cn_mapped_value(twins, a->operands[0].value) == b->operands[1].value &&
           cn_mapped_value(twins, a->operands[1].value) == b->operands[0].value;
  CN_LOCAL_MAP(surplus);
  for (uint32_t i = 0; i < a->operand_count; i++)
    cn_map_entry(&surplus, cn_mapped_value(twins, a->operands[i].value))->number++;
  for (uint32_t i = 0; i < b->operand_count; i++)
    if (--cn_map_entry(&surplus, b->operands[i].value)->number < 0)
      return false;
  return true;
}

static bool same_references(const CnOp *a, const CnOp *b, const CnMap *twins) {
  for (uint32_t i = 0; i < a->successor_count; i++) {
    const CnBlock *twin = twins ? cn_map_get(twins, cn_op_successor(a, i)) : nullptr;
    if ((twin ? twin : cn_op_successor(a, i)) != cn_op_successor(b, i))
      return false;
  }
  for (uint32_t i = 0; i < a->operand_count; i++)
    if (cn_mapped_value(twins, a->operands[i].value) != b->operands[i].value)
      return (a->def->traits & CN_TRAIT_COMMUTATIVE) && same_operands_in_any_order(a, b, twins);
  return true;
}

static bool pair_blocks(CnBlock *a, CnBlock *b, CnMap *twins) {
  if (!cn_types_equal(cn_block_argument_types(a), cn_block_argument_types(b)))
    return false;
  cn_map_put(twins, a, b);
  cn_map_values(twins, cn_block_arguments(a), cn_block_arguments(b));
  const CnOp *op = a->first;
  const CnOp *twin = b->first;
  for (; op && twin && cn_ops_alike(op, twin); op = op->next, twin = twin->next)
    cn_map_values(twins, cn_op_results(op), cn_op_results(twin));
  return !op && !twin;
}

static bool pair_regions(const CnOp *a, const CnOp *b, CnMap *twins) {
  for (uint32_t i = 0; i < a->region_count; i++) {
    CnBlock *block = cn_op_region(a, i)->first;
    CnBlock *twin = cn_op_region(b, i)->first;
    while (block && twin && pair_blocks(block, twin, twins)) {
      block = block->next;
      twin = twin->next;
    }
    if (block || twin)
      return false;
  }
  return true;
}

bool cn_ops_equivalent(const CnOp *a, const CnOp *b) {
  if (!cn_ops_alike(a, b) || !same_references(a, b, nullptr))
    return false;
  if (!a->region_count)
    return true;
  CN_LOCAL_MAP(twins);
  for (const CnOp *op = a, *twin = b; op; op = cn_walk_next(op, a), twin = cn_walk_next(twin, b))
    if (!same_references(op, twin, &twins) || !pair_regions(op, twin, &twins))
      return false;
  return true;
}
