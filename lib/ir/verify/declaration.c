/* Checks an op against what its definition declares. */
#include "ir/expr.h"
#include "ir/groups.h"
#include "ir/verify/checks.h"

#include <cairn/diagnostic.h>
#include <cairn/elements.h>

static const CnImageGroup *groups_of(const CnOp *op, CnImageList groups) {
  return CN_IMAGE_ITEMS(CnImageGroup, op->def->image, groups);
}

static const char *text_of(const CnOp *op, CnImageStr str) {
  return cn_image_str(op->def->image, str).data;
}

static bool check_count(CnOp *op, CnImageList groups, uint32_t count, const char *noun) {
  uint32_t variable = 0;
  for (uint32_t i = 0; i < groups.size; i++)
    variable += groups_of(op, groups)[i].arity != CN_ARITY_ONE;
  uint32_t fixed = groups.size - variable;
  if (variable ? count >= fixed : count == fixed)
    return true;
  return cn_op_error(op, "needs %s%u %s%s, but has %u", variable ? "at least " : "", fixed, noun,
                     fixed == 1 ? "" : "s", count);
}

static bool check_sizes(CnOp *op, unsigned slot, uint32_t total) {
  const char *name = cn_string_attr_value(op->def->slot_names[slot]).data;
  if (!cn_is_int_array(op->slots[slot], 32))
    return cn_op_error(op, "needs the attribute '%s', an array<i32>", name);
  CnI32s sizes = cn_i32_array_values(op->slots[slot]);
  int64_t sum = 0;
  CN_FOR_EACH_ITEM (size, sizes) {
    if (*size < 0)
      return cn_op_error(op, "has a negative size in '%s'", name);
    sum += *size;
  }
  return sum == total ||
         cn_op_error(op, "has %u values where '%s' adds up to %lld", total, name, (long long)sum);
}

/* Operands or results, and how they divide. */
typedef struct Side {
  const char *noun;
  CnImageList groups;
  CnTypes types;
  int segments_slot;
} Side;

static bool check_division(CnOp *op, const Side *side) {
  if (!check_count(op, side->groups, side->types.size, side->noun))
    return false;
  if (side->segments_slot >= 0) {
    if (!check_sizes(op, (unsigned)side->segments_slot, side->types.size))
      return false;
    size_t listed = cn_dense_array_size(op->slots[side->segments_slot]);
    return listed == side->groups.size || cn_op_error(op, "needs %u %s segment sizes, but has %zu",
                                                      side->groups.size, side->noun, listed);
  }
  if (side->groups.size < 2)
    return true;
  CnSegment last =
      cn_even_segment(op->def->image, side->groups, side->types.size, side->groups.size - 1);
  return last.first + last.size == side->types.size ||
         cn_op_error(op, "needs the same number of %ss in each variadic group", side->noun);
}

static bool check_type(CnOp *op, const Side *side, const CnImageGroup *group, uint32_t index) {
  CnType *type = cn_type_at(side->types, index);
  return !group->constraint || cn_type_satisfies(op->def->dialect, group->constraint, type) ||
         cn_op_error(op, "%s #%u must be %s, but has type '%s'", side->noun, index,
                     cn_constraint_summary(op->def->image, group->constraint), cn_type_text(type));
}

static bool check_group(CnOp *op, const Side *side, const CnImageGroup *group, CnSegment segment) {
  if (segment.size != 1 &&
      (group->arity == CN_ARITY_ONE || (group->arity == CN_ARITY_OPTIONAL && segment.size)))
    return cn_op_error(op, "has %u values for the single %s '%s'", segment.size, side->noun,
                       text_of(op, group->name));
  if (group->arity == CN_ARITY_VARIADIC_OF_VARIADIC &&
      !check_sizes(op, group->segments_slot, segment.size))
    return false;
  for (uint32_t i = segment.first; i < segment.first + segment.size; i++)
    if (!check_type(op, side, group, i))
      return false;
  return true;
}

static bool check_segments(CnOp *op, const Side *side) {
  if (!check_division(op, side))
    return false;
  CnSegment segment = {0, 0};
  for (uint32_t i = 0; i < side->groups.size; i++) {
    segment.first += segment.size;
    if (side->segments_slot >= 0)
      segment.size = (uint32_t)cn_i32_array_values(op->slots[side->segments_slot]).data[i];
    else
      segment = cn_even_segment(op->def->image, side->groups, side->types.size, i);
    if (!check_group(op, side, &groups_of(op, side->groups)[i], segment))
      return false;
  }
  return true;
}

static bool check_slots(CnOp *op) {
  const CnOpDef *def = op->def;
  const CnImageSlot *slots = CN_IMAGE_ITEMS(CnImageSlot, def->image, def->entry->slots);
  for (uint32_t i = 0; i < def->slot_count; i++) {
    CnAttr *value = op->slots[i];
    if (!value && !(slots[i].flags & CN_SLOT_OPTIONAL))
      return cn_op_error(op, "needs the attribute '%s'", text_of(op, slots[i].name));
    if (value && value != def->slot_defaults[i] && slots[i].constraint &&
        !cn_attr_satisfies(def->dialect, slots[i].constraint, value))
      return cn_op_error(op, "attribute '%s' must be %s, but is %s", text_of(op, slots[i].name),
                         cn_constraint_summary(def->image, slots[i].constraint),
                         cn_attr_text(value));
  }
  return true;
}

bool cn_check_region_constraints(CnOp *op) {
  CnImageList declared = op->def->entry->regions;
  for (uint32_t i = 0; i < op->region_count; i++) {
    uint32_t constraint = groups_of(op, declared)[CN_MIN(i, declared.size - 1)].constraint;
    if (constraint && !cn_region_satisfies(op->def->dialect, constraint, cn_op_region(op, i)))
      return cn_op_error(op, "region #%u must be a %s", i,
                         cn_constraint_summary(op->def->image, constraint));
  }
  return true;
}

bool cn_check_predicates(CnOp *op) {
  const CnOpDef *def = op->def;
  const uint32_t *predicates = CN_IMAGE_ITEMS(uint32_t, def->image, def->entry->predicates);
  for (uint32_t i = 0; i < def->entry->predicates.size; i++)
    if (!cn_op_satisfies(def->dialect, predicates[i], op))
      return cn_op_error(op, "breaks the rule that %s",
                         cn_constraint_summary(def->image, predicates[i]));
  return true;
}

bool cn_check_declaration(CnOp *op) {
  const CnOpDef *def = op->def;
  Side operands = {"operand", def->entry->operands, cn_op_operand_types(op),
                   cn_segments_slot(def, CN_TRAIT_OPERAND_SEGMENTS)};
  Side results = {"result", def->entry->results, cn_op_result_types(op),
                  cn_segments_slot(def, CN_TRAIT_RESULT_SEGMENTS)};
  return check_slots(op) && check_segments(op, &operands) && check_segments(op, &results) &&
         check_count(op, def->entry->regions, op->region_count, "region") &&
         check_count(op, def->entry->successors, op->successor_count, "successor");
}
