/* From the operands and types in the text of an op to its values and result types. */
#include "ir/expr.h"
#include "ir/groups.h"
#include "text/format/reader.h"

#include <cairn/elements.h>

typedef CN_VEC(int32_t) SizeVec;
typedef CN_VEC(CnTypes) TypesVec;

static const CnImageGroup *declared_group(const CnFormatReader *r, uint32_t group) {
  const CnImageOp *entry = r->state->def->entry;
  uint32_t operands = r->format->operand_groups;
  if (group < operands)
    return &CN_IMAGE_ITEMS(CnImageGroup, r->format->image, entry->operands)[group];
  return &CN_IMAGE_ITEMS(CnImageGroup, r->format->image, entry->results)[group - operands];
}

static CnParsedGroup *all_of(const CnFormatReader *r, unsigned which) {
  return &r->groups[r->format->groups + which];
}

static bool has_flag(const CnFormatReader *r, CnProgramFlags flag) {
  return r->format->program->flags & flag;
}

static CN_COLD bool report_count(CnFormatReader *r, const char *what, uint32_t expected,
                                 uint32_t found) {
  return cn_parse_error_at(r->p, r->state->position, "expected %u %s, but found %u", expected, what,
                           found);
}

/* Lists of all operands or types */

/* Takes the next `size` items, or as many as there are, off `rest`. */
static CnFormatSpan take(CnFormatSpan *rest, uint32_t size) {
  CnFormatSpan taken = {rest->first, CN_MIN(size, rest->size)};
  *rest = (CnFormatSpan){rest->first + taken.size, rest->size - taken.size};
  return taken;
}

/* The size of the group at `index` in `list`, where all of them have `total` values. */
static uint32_t share_of(const CnFormatReader *r, CnImageList list, uint32_t total,
                         uint32_t index) {
  const CnImageGroup *groups = CN_IMAGE_ITEMS(CnImageGroup, r->format->image, list);
  if (groups[index].arity == CN_ARITY_ONE)
    return 1;
  uint32_t fixed = 0;
  for (uint32_t i = 0; i < list.size; i++)
    fixed += groups[i].arity == CN_ARITY_ONE;
  return total < fixed ? 0 : cn_even_segment(r->format->image, list, total, index).size;
}

[[gnu::noinline]] static bool split_operands(CnFormatReader *r) {
  const CnParsedGroup *all = all_of(r, CN_FORMAT_ALL_OPERANDS);
  CnImageList list = r->state->def->entry->operands;
  CnI32s sizes = {};
  CnAttr *stated = cn_state_attr(r->state, "operandSegmentSizes");
  if (cn_is_int_array(stated, 32))
    sizes = cn_i32_array_values(stated);
  CnFormatSpan rest = all->operands;
  uint32_t expected = 0;
  for (uint32_t i = 0; i < list.size; i++) {
    uint32_t size =
        i < sizes.size ? (uint32_t)sizes.data[i] : share_of(r, list, all->operands.size, i);
    expected += size;
    r->groups[i].operands = take(&rest, size);
    r->groups[i].position = all->position;
  }
  return expected == all->operands.size ||
         report_count(r, "operands", expected, all->operands.size);
}

[[gnu::noinline]] static bool split_operand_types(CnFormatReader *r) {
  CnFormatSpan all = all_of(r, CN_FORMAT_ALL_OPERANDS)->types;
  CnFormatSpan rest = all;
  for (uint32_t i = 0; i < r->format->operand_groups; i++)
    r->groups[i].types = take(&rest, r->groups[i].operands.size);
  return r->operands->size == all.size ||
         report_count(r, "operand types", r->operands->size, all.size);
}

/* Only the rules look at these; the verifier counts the results. */
[[gnu::noinline]] static void split_result_types(CnFormatReader *r) {
  CnImageList list = r->state->def->entry->results;
  CnFormatSpan all = all_of(r, CN_FORMAT_ALL_RESULTS)->types;
  CnFormatSpan rest = all;
  for (uint32_t i = 0; i < list.size; i++)
    r->groups[r->format->operand_groups + i].types = take(&rest, share_of(r, list, all.size, i));
}

/* Rules */

static void add_types(CnFormatReader *r, CnParsedGroup *group, CnType *const *types, size_t count) {
  group->types = (CnFormatSpan){r->types->size, (uint32_t)count};
  for (size_t i = 0; i < count; i++)
    cn_vec_push(r->types, types[i]);
}

/* The slot's attribute, which may have been in the dictionary. */
static CnAttr *settle_slot(CnFormatReader *r, uint32_t slot) {
  const CnOpDef *def = r->state->def;
  if (!r->attrs[slot])
    r->attrs[slot] = cn_state_attr(r->state, cn_string_attr_value(def->slot_names[slot]).data);
  return r->attrs[slot];
}

[[gnu::noinline]] static bool evaluate(CnFormatReader *r, const CnFormatRule *rule) {
  CN_LOCAL_VEC(TypesVec, known);
  for (uint32_t i = 0; i < r->format->groups; i++)
    cn_vec_push(&known, cn_group_types(r, &r->groups[i]));
  CnExprSubject subject = {nullptr, known.data, known.data + r->format->operand_groups, r->attrs};
  CN_LOCAL_VEC(CnTypeVec, types);
  if (!cn_expr_types(r->format->dialect, rule->expr, &subject, &types))
    return false;
  add_types(r, &r->groups[rule->target], types.data, types.size);
  return true;
}

static bool apply_slot_rule(CnFormatReader *r, const CnFormatRule *rule) {
  CnAttr *attr = settle_slot(r, rule->source);
  if (attr && rule->expr)
    return evaluate(r, rule);
  CnType *type = attr ? cn_attr_type(attr) : nullptr;
  add_types(r, &r->groups[rule->target], &type, 1);
  return type;
}

static bool apply_group_rule(CnFormatReader *r, const CnFormatRule *rule) {
  CnFormatSpan source = r->groups[rule->source].types;
  if (source.size && rule->expr)
    return evaluate(r, rule);
  r->groups[rule->target].types =
      (CnFormatSpan){source.first, rule->is_list ? source.size : CN_MIN(source.size, 1)};
  return true;
}

static CN_COLD bool report_untyped(CnFormatReader *r, uint32_t group) {
  CnStr name = cn_image_str(r->format->image, declared_group(r, group)->name);
  return cn_parse_error_at(r->p, r->state->position,
                           "'%.*s' cannot derive the type of '%.*s' from the types and attributes "
                           "given",
                           CN_STR_ARG(r->state->def->name), CN_STR_ARG(name));
}

static bool apply_rules(CnFormatReader *r) {
  CnImageList list = r->format->program->rules;
  const CnFormatRule *rules = CN_IMAGE_ITEMS(CnFormatRule, r->format->image, list);
  for (uint32_t i = 0; i < list.size; i++) {
    const CnFormatRule *rule = &rules[i];
    CnParsedGroup *target = &r->groups[rule->target];
    target->shares_type = !rule->is_list;
    if (rule->kind == CN_TYPE_FROM_CONSTANT) {
      add_types(r, target, &r->format->constants[i], 1);
      continue;
    }
    if (rule->kind == CN_TYPE_FROM_GROUP ? apply_group_rule(r, rule) : apply_slot_rule(r, rule))
      continue;
    target->types.size = 0;
    if (rule->target >= r->format->operand_groups || target->operands.size)
      return report_untyped(r, rule->target);
  }
  return true;
}

/* The op */

static inline bool resolve_group(CnFormatReader *r, const CnParsedGroup *group) {
  CnParsedOperands operands = cn_group_operands(r, group);
  CnValueVec *values = &r->state->operands;
  if (group->types.size == 1 && (group->shares_type || operands.size == 1))
    return cn_resolve_operands_as(r->p, operands, r->types->data[group->types.first], values);
  return cn_resolve_operands(r->p, operands, cn_group_types(r, group),
                             group->position ? group->position : r->state->position, values);
}

static bool resolve_operands(CnFormatReader *r) {
  for (uint32_t i = 0; i < r->format->operand_groups; i++)
    if (!resolve_group(r, &r->groups[i]))
      return false;
  return true;
}

static void add_results(CnFormatReader *r) {
  CnOpState *state = r->state;
  state->infer_types = has_flag(r, CN_PROGRAM_INFERS_RESULTS);
  if (has_flag(r, CN_PROGRAM_ALL_RESULT_TYPES)) {
    cn_append_types(&state->result_types, cn_group_types(r, all_of(r, CN_FORMAT_ALL_RESULTS)));
    return;
  }
  for (uint32_t group = r->format->operand_groups; group < r->format->groups; group++) {
    CnFormatSpan types = r->groups[group].types;
    for (uint32_t i = 0; i < types.size; i++)
      cn_vec_push(&state->result_types, r->types->data[types.first + i]);
  }
}

/* An absent VariadicOfVariadic still has its list of sizes. */
static void set_inner_sizes(CnFormatReader *r) {
  for (uint32_t i = r->state->def->single_operands; i < r->format->operand_groups; i++) {
    const CnImageGroup *group = declared_group(r, i);
    if (group->arity == CN_ARITY_VARIADIC_OF_VARIADIC && !settle_slot(r, group->segments_slot))
      r->attrs[group->segments_slot] = cn_i32_array_attr(cn_parser_context(r->p), (CnI32s){});
  }
}

static void set_segment_sizes(CnFormatReader *r) {
  CnTraits traits = r->state->def->traits;
  if (!(traits & (CN_TRAIT_OPERAND_SEGMENTS | CN_TRAIT_RESULT_SEGMENTS)))
    return;
  uint32_t operands = r->format->operand_groups;
  CN_LOCAL_VEC(SizeVec, sizes);
  for (uint32_t i = 0; i < r->format->groups; i++)
    cn_vec_push(&sizes,
                (int32_t)(i < operands ? r->groups[i].operands.size : r->groups[i].types.size));
  if ((traits & CN_TRAIT_OPERAND_SEGMENTS) && !has_flag(r, CN_PROGRAM_ALL_OPERANDS))
    cn_state_set_operand_segments(r->state, sizes.data);
  if ((traits & CN_TRAIT_RESULT_SEGMENTS) && !has_flag(r, CN_PROGRAM_ALL_RESULT_TYPES))
    cn_state_set_result_segments(r->state, sizes.data + operands);
}

bool cn_resolve_groups(CnFormatReader *r) {
  bool all_operands = has_flag(r, CN_PROGRAM_ALL_OPERANDS);
  bool all_types = has_flag(r, CN_PROGRAM_ALL_OPERAND_TYPES);
  bool has_rules = r->format->program->rules.size;
  bool one_list = all_operands && all_types && !has_rules;
  if (!one_list && ((all_operands && !split_operands(r)) || (all_types && !split_operand_types(r))))
    return false;
  if (has_rules && has_flag(r, CN_PROGRAM_ALL_RESULT_TYPES))
    split_result_types(r);
  if (!apply_rules(r))
    return false;
  add_results(r);
  set_inner_sizes(r);
  set_segment_sizes(r);
  return one_list ? resolve_group(r, all_of(r, CN_FORMAT_ALL_OPERANDS)) : resolve_operands(r);
}
