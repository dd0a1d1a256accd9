/* Replacing ranges of operands, and the segment sizes that go with them. */
#include "ir/operand_edits.h"

#include "ir/groups.h"
#include "ir/layout.h"

#include <cairn/elements.h>

#include <stdlib.h>

typedef struct Edits {
  const CnOperandEdit *data;
  size_t size;
} Edits;

typedef CN_VEC(int32_t) SizeVec;

/* The sizes in one slot of an op, while they are being changed. */
typedef struct Sizes {
  CnOp *op;
  unsigned slot;
  SizeVec values; /* Empty if no slot is open. */
} Sizes;

static void store_sizes(Sizes *sizes) {
  if (sizes->values.size)
    sizes->op->slots[sizes->slot] =
        cn_i32_array_attr(sizes->op->def->context, CN_SPAN(CnI32s, sizes->values));
  cn_vec_free(&sizes->values);
}

static void adjust_size(Sizes *sizes, unsigned slot, int32_t index, int32_t change) {
  if (!sizes->values.size || slot != sizes->slot) {
    store_sizes(sizes);
    CnI32s old = cn_i32_array_values(sizes->op->slots[slot]);
    cn_vec_append(&sizes->values, old.data, old.size);
    sizes->slot = slot;
  }
  sizes->values.data[index] += change;
}

static void adjust_sizes(CnOp *op, Edits edits) {
  CN_CLEANUP(store_sizes) Sizes groups = {op};
  CN_CLEANUP(store_sizes) Sizes subgroups = {op};
  int slot = cn_segments_slot(op->def, CN_TRAIT_OPERAND_SEGMENTS);
  CN_FOR_EACH_ITEM (edit, edits) {
    int32_t change = (int32_t)edit->value_count - (int32_t)edit->range.size;
    if (change && edit->range.group >= 0 && slot >= 0)
      adjust_size(&groups, (unsigned)slot, edit->range.group, change);
    if (change && edit->range.subgroup >= 0)
      adjust_size(&subgroups, cn_subgroups_slot(edit->range), edit->range.subgroup, change);
  }
}

/* The edits are of one op and in the order of their ranges. */
static void edit_op(Edits edits, CnValues values) {
  CnOp *op = edits.data->range.op;
  CN_LOCAL_VEC(CnValueVec, operands);
  uint32_t done = 0;
  CN_FOR_EACH_ITEM (edit, edits) {
    assert(edit->range.first >= done);
    cn_append_values(&operands,
                     cn_values_slice(cn_op_operands(op), done, edit->range.first - done));
    cn_append_values(&operands, cn_values_slice(values, edit->first_value, edit->value_count));
    done = edit->range.first + edit->range.size;
  }
  cn_append_values(&operands, cn_values_drop(cn_op_operands(op), done));
  cn_op_set_operands(op, cn_values_of(&operands));
  adjust_sizes(op, edits);
}

void cn_operand_range_assign(CnOperandRange range, CnValues values) {
  edit_op((Edits){&(CnOperandEdit){range, .value_count = values.size}, 1}, values);
}

void cn_operand_range_erase(CnOperandRange range, const bool *erase) {
  CN_LOCAL_OPERAND_EDITS(edits);
  cn_operand_edits_erase(&edits, range, erase);
  cn_operand_edits_apply(&edits);
}

void cn_operand_edits_add(CnOperandEdits *edits, CnOperandRange range, CnValues values) {
  CnMapEntry *entry = cn_map_entry(&edits->op_numbers, range.op);
  if (!entry->number) {
    cn_vec_push(&edits->ops, range.op);
    entry->number = edits->ops.size;
  }
  cn_vec_push(&edits->edits,
              (CnOperandEdit){range, (uint32_t)entry->number, edits->values.size, values.size});
  cn_append_values(&edits->values, values);
}

void cn_operand_edits_erase(CnOperandEdits *edits, CnOperandRange range, const bool *erase) {
  CN_LOCAL_VEC(CnValueVec, kept);
  for (uint32_t i = 0; i < range.size; i++)
    if (!erase[i])
      cn_vec_push(&kept, cn_op_operand(range.op, range.first + i));
  if (kept.size != range.size)
    cn_operand_edits_add(edits, range, cn_values_of(&kept));
}

/* Empty ranges may start at one place, so the group and the subgroup count too. */
static int compare_edits(const void *first, const void *second) {
  const CnOperandEdit *a = first, *b = second;
  const int64_t differences[] = {
      (int64_t)a->op_number - b->op_number, (int64_t)a->range.first - b->range.first,
      a->range.group - b->range.group, a->range.subgroup - b->range.subgroup,
      (int64_t)a->first_value - b->first_value};
  for (size_t i = 0; i < CN_COUNT_OF(differences); i++)
    if (differences[i])
      return differences[i] < 0 ? -1 : 1;
  return 0;
}

void cn_operand_edits_apply(CnOperandEdits *edits) {
  CnOperandEdit *all = edits->edits.data;
  uint32_t count = edits->edits.size;
  if (count > 1)
    qsort(all, count, sizeof *all, compare_edits);
  for (uint32_t first = 0, end = 0; first < count; first = end) {
    while (end < count && all[end].op_number == all[first].op_number)
      end++;
    edit_op((Edits){all + first, end - first}, cn_values_of(&edits->values));
  }
}

void cn_operand_edits_free(CnOperandEdits *edits) {
  cn_vec_free(&edits->edits);
  cn_vec_free(&edits->values);
  cn_vec_free(&edits->ops);
  cn_map_free(&edits->op_numbers);
}
