/* Making and freeing ops. */
#include "ir/context_state.h"
#include "ir/infer.h"
#include "ir/layout.h"

#include <cairn/attr.h>
#include <cairn/walk.h>

enum { MAX_REGIONS_OR_SUCCESSORS = (1 << 24) - 1 };

static CnOp *allocate(const CnOpSpec *spec, uint32_t result_count) {
  const CnOpDef *def = spec->def;
  if (CN_UNLIKELY((spec->successors.size | spec->region_count) > MAX_REGIONS_OR_SUCCESSORS))
    cn_out_of_memory();
  unsigned size_class =
      cn_size_class((result_count * sizeof(CnValue)) + sizeof(CnOp) +
                    (def->slot_count * sizeof(CnAttr *)) + (spec->region_count * sizeof(CnRegion)) +
                    ((spec->successors.size + spec->operands.size) * sizeof(CnUse)));
  CnValue *results = cn_pool_take(&cn_worker(def->context)->pool, size_class);
  CnOp *op = (CnOp *)(results + result_count);
  *op = (CnOp){.def = def,
               .loc = spec->loc,
               .operand_count = spec->operands.size,
               .result_count = result_count,
               .successor_count = (uint32_t)spec->successors.size,
               .size_class = size_class,
               .region_count = spec->region_count};
  return op;
}

static void init_trailing(CnOp *op, const CnOpSpec *spec) {
  for (uint32_t i = 0; i < op->def->slot_count; i++)
    op->slots[i] =
        spec->inherent && spec->inherent[i] ? spec->inherent[i] : op->def->initial_slots[i];
  for (uint32_t i = 0; i < op->region_count; i++)
    cn_op_region_array(op)[i] = (CnRegion){.op = op};
  CnUse *successors = cn_op_successor_array(op);
  for (uint32_t i = 0; i < op->successor_count; i++) {
    successors[i] = (CnUse){.owner = op};
    cn_op_set_successor(op, i, spec->successors.data[i]);
  }
  op->operands = successors + op->successor_count;
  for (uint32_t i = 0; i < op->operand_count; i++)
    cn_use_init(&op->operands[i], op, cn_value_at(spec->operands, i));
}

static void init_results(CnOp *op, CnTypes types) {
  for (uint32_t i = 0; i < types.size; i++)
    *cn_op_result(op, i) = (CnValue){.type = cn_type_at(types, i), .index = i};
}

/* Leaves the results uninitialised. */
static CnOp *create_shell(const CnOpSpec *spec, uint32_t result_count) {
  CnOp *op = allocate(spec, result_count);
  init_trailing(op, spec);
  if (spec->discardable && cn_dictionary_entries(spec->discardable).size)
    op->discardable = spec->discardable;
  return op;
}

/* Inference looks at the op itself, so that it can use the op's accessors. The op is made with one
 * result per declared group, and again in the rare case that this was the wrong number. */
static CnOp *create_inferring(const CnOpSpec *spec) {
  assert(spec->def->infers_types);
  CnOp *op = create_shell(spec, spec->def->entry->results.size);
  for (uint32_t i = 0; i < op->result_count; i++)
    *cn_op_result(op, i) = (CnValue){.index = i};
  CN_LOCAL_VEC(CnTypeVec, types);
  bool inferred = cn_infer_result_types(op, &types);
  if (!inferred || types.size != op->result_count) {
    cn_op_erase(op);
    if (!inferred)
      return nullptr;
    op = create_shell(spec, types.size);
  }
  init_results(op, cn_types_of(&types));
  return op;
}

CnOp *cn_op_create(const CnOpSpec *spec) {
  if (spec->infer_types)
    return create_inferring(spec);
  CnOp *op = create_shell(spec, spec->result_types.size);
  init_results(op, spec->result_types);
  return op;
}

CnOpSpec cn_op_spec(const CnOp *op) {
  return (CnOpSpec){.def = op->def,
                    .loc = op->loc,
                    .operands = cn_op_operands(op),
                    .result_types = cn_op_result_types(op),
                    .inherent = op->slots,
                    .discardable = op->discardable,
                    .region_count = op->region_count};
}

static void drop_own_references(CnOp *op) {
  for (uint32_t i = 0; i < op->operand_count; i++)
    cn_use_unlink(&op->operands[i]);
  for (uint32_t i = 0; i < op->successor_count; i++)
    cn_op_set_successor(op, i, nullptr);
}

void cn_op_drop_references(CnOp *op) {
  CN_WALK_PRE (inner, op)
    drop_own_references(inner);
}

/* The ops in the region are freed already. */
static void free_region(CnRegion *region) {
  cn_region_edges_changed(region);
  cn_symbol_index_drop(region);
  for (CnBlock *block = region->first, *next; block; block = next) {
    next = block->next;
    cn_block_free(block);
  }
}

static void free_op(CnOp *op) {
  assert(!cn_op_is_used(op) && "erasing an op whose results are still used");
  CnPool *pool = &cn_worker(op->def->context)->pool;
  for (uint32_t i = 0; i < op->region_count; i++)
    free_region(&cn_op_region_array(op)[i]);
  if (op->operands_size_class)
    cn_pool_give(pool, op->operands, op->operands_size_class);
  cn_pool_give(pool, (CnValue *)op - op->result_count, op->size_class);
}

void cn_op_erase(CnOp *op) {
  cn_op_detach(op);
  if (CN_LIKELY(op->region_count == 0)) {
    drop_own_references(op);
    free_op(op);
    return;
  }
  cn_op_drop_references(op);
  CN_WALK_POST (inner, op)
    free_op(inner);
}
