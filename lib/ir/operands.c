/* An op's operands, and how operands and results divide into the declared groups. */
#include "ir/context_state.h"
#include "ir/groups.h"
#include "ir/layout.h"

#include <cairn/elements.h>

unsigned cn_op_operand_count(const CnOp *op) {
  return op->operand_count;
}

CnUse *cn_op_use(const CnOp *op, unsigned index) {
  assert(index < op->operand_count);
  return &op->operands[index];
}

CnValue *cn_op_operand(const CnOp *op, unsigned index) {
  return cn_op_use(op, index)->value;
}

CnValues cn_op_operands(const CnOp *op) {
  return (CnValues){(const char *)op->operands, op->operand_count, sizeof(CnUse), 1};
}

CnTypes cn_op_operand_types(const CnOp *op) {
  return cn_values_types(cn_op_operands(op));
}

void cn_op_set_operand(CnOp *op, unsigned index, CnValue *value) {
  cn_use_set(cn_op_use(op, index), value);
}

/* The operands are unlinked. */
static void make_room(CnOp *op, uint32_t count) {
  unsigned size_class = op->operands_size_class;
  size_t capacity =
      size_class ? cn_size_class_bytes(size_class) / sizeof(CnUse) : op->operand_count;
  if (count <= capacity)
    return;
  CnPool *pool = &cn_worker(op->def->context)->pool;
  if (size_class)
    cn_pool_give(pool, op->operands, size_class);
  op->operands_size_class = cn_size_class(count * sizeof(CnUse));
  op->operands = cn_pool_take(pool, op->operands_size_class);
}

void cn_op_set_operands(CnOp *op, CnValues values) {
  CN_LOCAL_VEC(CnValueVec, operands); /* `values` may view the present ones. */
  cn_append_values(&operands, values);
  for (uint32_t i = 0; i < op->operand_count; i++)
    cn_use_unlink(&op->operands[i]);
  make_room(op, operands.size);
  op->operand_count = operands.size;
  for (uint32_t i = 0; i < operands.size; i++)
    cn_use_init(&op->operands[i], op, operands.data[i]);
}

int cn_segments_slot(const CnOpDef *def, CnTraits segments) {
  if (!(def->traits & segments))
    return -1;
  bool results_follow =
      segments == CN_TRAIT_OPERAND_SEGMENTS && (def->traits & CN_TRAIT_RESULT_SEGMENTS);
  return (int)def->slot_count - 1 - results_follow;
}

static CnSegment listed_segment(const CnAttr *sizes_attr, unsigned index) {
  const int32_t *sizes = cn_i32_array_values(sizes_attr).data;
  CnSegment segment = {0, (uint32_t)sizes[index]};
  for (unsigned i = 0; i < index; i++)
    segment.first += (uint32_t)sizes[i];
  return segment;
}

CnSegment cn_even_segment(const CnImage *image, CnImageList groups, uint32_t total,
                          unsigned index) {
  const CnImageGroup *entries = CN_IMAGE_ITEMS(CnImageGroup, image, groups);
  uint32_t variable = 0;
  uint32_t variable_before = 0;
  for (uint32_t i = 0; i < groups.size; i++) {
    variable += entries[i].arity != CN_ARITY_ONE;
    variable_before += i < index && entries[i].arity != CN_ARITY_ONE;
  }
  uint32_t shared = total - (groups.size - variable);
  uint32_t each = variable > 1 ? shared / variable : shared;
  return (CnSegment){index - variable_before + (variable_before * each),
                     entries[index].arity == CN_ARITY_ONE ? 1 : each};
}

CnOperandRange cn_op_operand_group(const CnOp *op, unsigned group) {
  const CnOpDef *def = op->def;
  assert(group < def->entry->operands.size);
  if (group < def->single_operands)
    return (CnOperandRange){(CnOp *)op, group, 1, (int32_t)group, -1};
  int slot = cn_segments_slot(def, CN_TRAIT_OPERAND_SEGMENTS);
  CnSegment segment =
      slot >= 0 ? listed_segment(op->slots[slot], group)
                : cn_even_segment(def->image, def->entry->operands, op->operand_count, group);
  return (CnOperandRange){(CnOp *)op, segment.first, segment.size, (int32_t)group, -1};
}

CnValues cn_op_result_group(const CnOp *op, unsigned group) {
  const CnOpDef *def = op->def;
  assert(group < def->entry->results.size);
  if (group < def->single_results)
    return cn_values_slice(cn_op_results(op), group, 1);
  int slot = cn_segments_slot(def, CN_TRAIT_RESULT_SEGMENTS);
  CnSegment segment =
      slot >= 0 ? listed_segment(op->slots[slot], group)
                : cn_even_segment(def->image, def->entry->results, op->result_count, group);
  return cn_values_slice(cn_op_results(op), segment.first, segment.size);
}

unsigned cn_subgroups_slot(CnOperandRange range) {
  const CnOpDef *def = range.op->def;
  return CN_IMAGE_ITEMS(CnImageGroup, def->image, def->entry->operands)[range.group].segments_slot;
}

/* Like listed_segment, but a run of look-ups in either direction costs O(1) each. */
static CnSegment nearby_segment(CnWorker *worker, const CnAttr *sizes_attr, unsigned index) {
  CnI32s sizes = cn_i32_array_values(sizes_attr);
  __typeof__(worker->segment_cursor) *cursor = &worker->segment_cursor;
  if (cursor->sizes != sizes_attr || index == 0)
    *cursor = (__typeof__(*cursor)){sizes_attr};
  while (cursor->index < index)
    cursor->first += (uint32_t)sizes.data[cursor->index++];
  while (cursor->index > index)
    cursor->first -= (uint32_t)sizes.data[--cursor->index];
  return (CnSegment){cursor->first, (uint32_t)sizes.data[index]};
}

CnOperandRange cn_operand_subgroup(CnOperandRange group, unsigned index) {
  CnSegment segment = {0, 0};
  const CnAttr *sizes = group.op->slots[cn_subgroups_slot(group)];
  if (index < cn_dense_array_size(sizes))
    segment = nearby_segment(cn_worker(group.op->def->context), sizes, index);
  group.subgroup = (int32_t)index;
  return cn_operand_range_slice(group, segment.first, segment.size);
}

CnOperandRange cn_op_operand_range(const CnOp *op) {
  return (CnOperandRange){(CnOp *)op, 0, op->operand_count, -1, -1};
}

CnOperandRange cn_operand_range_slice(CnOperandRange range, unsigned first, unsigned count) {
  assert(first + count <= range.size);
  range.first += first;
  range.size = count;
  return range;
}

CnValues cn_operand_range_values(CnOperandRange range) {
  return range.size ? cn_values_slice(cn_op_operands(range.op), range.first, range.size)
                    : CN_NO_VALUES;
}

CnValue *cn_operand_range_optional(CnOperandRange range) {
  return range.size ? cn_op_operand(range.op, range.first) : nullptr;
}
