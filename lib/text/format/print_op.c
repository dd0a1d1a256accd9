/* Writes the operands, types, regions, successors and dictionaries in the format of an op. */
#include "ir/layout.h"
#include "text/format/format.h"
#include "text/format/spelling.h"
#include "text/format/writer.h"

#include <cairn/elements.h>
#include <cairn/region.h>
#include <cairn/syntax.h>

CnValues cn_node_values(const CnFormatWriter *w, const CnFormatNode *node) {
  const CnBoundFormat *format = w->format;
  if (node->index < format->operand_groups)
    return cn_operand_range_values(cn_op_operand_group(w->op, node->index));
  if (node->index < format->groups)
    return cn_op_result_group(w->op, node->index - format->operand_groups);
  return node->index == format->groups + CN_FORMAT_ALL_OPERANDS ? cn_op_operands(w->op)
                                                                : cn_op_results(w->op);
}

bool cn_op_node_is_present(const CnFormatWriter *w, const CnFormatNode *node) {
  switch (node->kind) {
  case CN_FORMAT_OPERAND:
  case CN_FORMAT_TYPE:
    if (node->arity == CN_ARITY_VARIADIC_OF_VARIADIC)
      return cn_i32_array_values(w->attrs[node->segments_slot]).size;
    return cn_node_values(w, node).size;
  case CN_FORMAT_REGION:
    return node->index < w->op->region_count &&
           (node->arity != CN_ARITY_ONE || !cn_region_is_empty(cn_op_region(w->op, node->index)));
  case CN_FORMAT_SUCCESSOR:
    return node->index < w->op->successor_count;
  default:
    return false;
  }
}

/* Values and types */

static void write_list(const CnFormatWriter *w, const CnFormatNode *node, CnValues values) {
  CN_FOR_EACH_VALUE (value, values) {
    cn_print_comma(w->p, value_index);
    if (node->kind == CN_FORMAT_OPERAND)
      cn_print_value(w->p, value);
    else
      cn_print_spelled_type(w->p, &w->format->spellings[node->spelling], value->type);
  }
}

[[gnu::noinline]] static void write_values(const CnFormatWriter *w, const CnFormatNode *node) {
  CnValues values = cn_node_values(w, node);
  if (node->arity != CN_ARITY_VARIADIC_OF_VARIADIC) {
    write_list(w, node, values);
    return;
  }
  CnI32s sizes = cn_i32_array_values(w->attrs[node->segments_slot]);
  for (size_t i = 0, first = 0; i < sizes.size; first += (size_t)sizes.data[i++]) {
    cn_print_text(w->p, i ? ", (" : "(");
    write_list(w, node, cn_values_slice(values, first, (size_t)sizes.data[i]));
    cn_print_char(w->p, ')');
  }
}

/* The value of a group that is one of the leading single ones, or nullptr. */
static CnValue *single_value(const CnFormatWriter *w, const CnFormatNode *node) {
  const CnOpDef *def = w->op->def;
  if (node->index < def->single_operands)
    return cn_op_operand(w->op, node->index);
  uint32_t result = node->index - w->format->operand_groups;
  return result < def->single_results ? cn_op_result(w->op, result) : nullptr;
}

void cn_write_operands(const CnFormatWriter *w, const CnFormatNode *node) {
  cn_write_space(w, node);
  CnValue *value = single_value(w, node);
  if (value)
    cn_print_value(w->p, value);
  else
    write_values(w, node);
}

void cn_write_types(const CnFormatWriter *w, const CnFormatNode *node) {
  cn_write_space(w, node);
  const CnValue *value = single_value(w, node);
  if (value)
    cn_print_spelled_type(w->p, &w->format->spellings[node->spelling], value->type);
  else
    write_values(w, node);
}

void cn_write_signature(const CnFormatWriter *w, const CnFormatNode *node) {
  cn_write_space(w, node);
  cn_print_signature(w->p, cn_values_types(cn_node_values(w, node + 1)),
                     cn_values_types(cn_node_values(w, node + 2)));
}

/* Regions and successors */

/* Whether the parser would put back just the terminator that `region` has. */
static bool has_implied_terminator(const CnFormatWriter *w, const CnRegion *region) {
  const CnOp *last = region->first ? region->first->last : nullptr;
  if (!last || last->def != w->format->terminator || last->operand_count || last->result_count ||
      last->discardable)
    return false;
  for (uint32_t slot = 0; slot < last->def->slot_count; slot++)
    if (last->slots[slot])
      return false;
  return true;
}

void cn_write_regions(const CnFormatWriter *w, const CnFormatNode *node) {
  cn_write_space(w, node);
  uint32_t end = node->arity == CN_ARITY_ONE ? node->index + 1U : w->op->region_count;
  for (uint32_t i = node->index; i < end; i++) {
    CnRegion *region = cn_op_region(w->op, i);
    cn_print_comma(w->p, i - node->index);
    cn_print_region(w->p, region,
                    has_implied_terminator(w, region) ? CN_REGION_NO_TERMINATOR : CN_REGION_WHOLE);
  }
}

void cn_write_successors(const CnFormatWriter *w, const CnFormatNode *node) {
  cn_write_space(w, node);
  uint32_t end = node->arity == CN_ARITY_ONE ? node->index + 1U : w->op->successor_count;
  for (uint32_t i = node->index; i < end; i++) {
    cn_print_comma(w->p, i - node->index);
    cn_print_successor(w->p, cn_op_successor(w->op, i));
  }
}

/* Dictionaries */

static bool is_elided(const CnFormatWriter *w, uint32_t slot) {
  return !w->attrs[slot] || w->attrs[slot] == w->format->defaults[slot] ||
         CN_IMAGE_ITEMS(bool, w->format->image, w->format->program->shown)[slot];
}

CnElided cn_node_elided(const CnFormatWriter *w, const CnFormatNode *node, CnNameVec *names) {
  enum { MASKED_SLOTS = 63 };
  if (node->kind == CN_FORMAT_ATTR_DICT && (w->format->program->flags & CN_PROGRAM_PROP_DICT))
    return CN_ELIDE_ALL_SLOTS;
  const CnOpDef *def = w->op->def;
  uint64_t mask = 0;
  for (uint32_t slot = 0; slot < def->slot_count; slot++) {
    if (!is_elided(w, slot))
      continue;
    if (slot < MASKED_SLOTS)
      mask |= UINT64_C(1) << slot;
    else
      cn_vec_push(names, cn_string_attr_value(def->slot_names[slot]).data);
  }
  if (names->size)
    cn_vec_push(names, nullptr);
  return (CnElided){mask, names->size ? names->data : nullptr};
}

static bool has_entries(const CnFormatWriter *w) {
  for (uint32_t slot = 0; slot < w->op->def->slot_count; slot++)
    if (!is_elided(w, slot))
      return true;
  return false;
}

[[gnu::noinline]] static void write_entries(const CnFormatWriter *w, const CnFormatNode *node) {
  CN_LOCAL_VEC(CnNameVec, names);
  CnElided elided = cn_node_elided(w, node, &names);
  if (node->kind == CN_FORMAT_PROP_DICT)
    cn_print_properties(w->p, w->op, elided);
  else if (node->flags & CN_FORMAT_KEYWORD)
    cn_print_attr_dict_with_keyword(w->p, w->op, elided);
  else
    cn_print_attr_dict(w->p, w->op, elided);
}

void cn_write_dictionary(const CnFormatWriter *w, const CnFormatNode *node) {
  bool of_properties = node->kind == CN_FORMAT_PROP_DICT;
  cn_write_space(w, node);
  if ((!of_properties && w->op->discardable) || has_entries(w))
    write_entries(w, node);
  else if (of_properties) /* MLIR writes the space before the properties even if there are none. */
    cn_print_char(w->p, ' ');
}

void cn_format_print_op(CnPrinter *p, CnOp *op) {
  CnFormatWriter writer = {p, cn_bind_op_format(op->def), op->slots, op};
  if (writer.format->program)
    cn_write_node(&writer, writer.format->nodes);
  else
    cn_print_function(p, op);
}
