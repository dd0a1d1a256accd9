/* The variables and directives in the format of an op. */
#include "ods/format.h"
#include "ods/format/compiler.h"

/* Each flag says that the format has shown that part. */
typedef struct OpCompiler {
  CnFormatCompiler base;
  bool *operands, *types, *regions, *successors;
  bool attr_dict, prop_dict;
} OpCompiler;

static bool is_within_type(CnFormatPlace place) {
  return place == CN_PLACE_TYPE || place == CN_PLACE_REF_TYPE;
}

static bool report_untyped(CnFormatCompiler *c) {
  return cn_format_error(c, "expected an operand, a result, 'operands' or 'results'");
}

/* Variables */

static bool slot_variable(CnFormatCompiler *c, unsigned index, CnFormatPlace place) {
  const CnOdsSlot *slot = &c->op->slots.data[index];
  CnFormatNode node = {CN_FORMAT_ATTRIBUTE, .index = (uint16_t)index};
  if (place == CN_PLACE_TOP)
    node.spelling = cn_format_slot_spelling(c, slot);
  if ((slot->flags & CN_SLOT_OPTIONAL) && !(slot->flags & CN_SLOT_PROPERTY))
    node.flags = CN_FORMAT_OPTIONAL;
  cn_format_add(c, node);
  return cn_format_use(c, &c->shown.data[index], place, "$", slot->name);
}

static bool value_variable(OpCompiler *o, CnOdsPart part, CnFormatPlace place) {
  CnFormatCompiler *c = &o->base;
  const CnOdsGroup *group = cn_ods_group(c->op, part);
  CnFormatNode node = {CN_FORMAT_OPERAND, .arity = (uint8_t)group->arity,
                       .index = cn_format_group_number(c->op, part),
                       .segments_slot = (uint16_t)group->segments_slot};
  if (is_within_type(place)) {
    node.kind = CN_FORMAT_TYPE;
    node.spelling =
        cn_format_type_spelling(c, group->arity == CN_ARITY_ONE ? group->constraint : nullptr);
    cn_format_add(c, node);
    return cn_format_use(c, &o->types[node.index], place, "the type of $", group->name);
  }
  if (part.kind == CN_ODS_RESULT)
    return cn_format_error(c, "a result can only be within 'type' or 'functional-type'");
  if (group->arity == CN_ARITY_VARIADIC_OF_VARIADIC)
    c->shown.data[group->segments_slot] = true;
  cn_format_add(c, node);
  return cn_format_use(c, &o->operands[node.index], place, "$", group->name);
}

static CN_COLD bool report_unknown_variable(CnFormatCompiler *c, CnStr name) {
  CnSuggestion suggestion = {.typed = name};
  const CnOdsGroups all[] = {c->op->operands, c->op->results, c->op->regions, c->op->successors};
  for (size_t i = 0; i < CN_COUNT_OF(all); i++)
    CN_FOR_EACH_ITEM (group, all[i])
      cn_suggestion_consider(&suggestion, group->name);
  CN_FOR_EACH_ITEM (slot, c->op->slots)
    cn_suggestion_consider(&suggestion, slot->name);
  if (!suggestion.nearest.size)
    return cn_format_error(c, "the op has no $%.*s", CN_STR_ARG(name));
  return cn_format_error(c, "the op has no $%.*s (did you mean $%.*s?)", CN_STR_ARG(name),
                         CN_STR_ARG(suggestion.nearest));
}

static bool variable(CnFormatCompiler *c, CnStr name, CnFormatPlace place) {
  OpCompiler *o = (OpCompiler *)c;
  CnOdsPart part = cn_ods_find_part(c->op, name);
  if (part.kind == CN_ODS_NO_PART)
    return report_unknown_variable(c, name);
  if (part.kind == CN_ODS_OPERAND || part.kind == CN_ODS_RESULT)
    return value_variable(o, part, place);
  if (is_within_type(place))
    return report_untyped(c);
  if (part.kind == CN_ODS_SLOT)
    return slot_variable(c, part.index, place);
  bool is_region = part.kind == CN_ODS_REGION;
  cn_format_add(c, (CnFormatNode){is_region ? CN_FORMAT_REGION : CN_FORMAT_SUCCESSOR,
                                  .arity = (uint8_t)cn_ods_group(c->op, part)->arity,
                                  .index = (uint16_t)part.index});
  return cn_format_use(c, &(is_region ? o->regions : o->successors)[part.index], place, "$", name);
}

/* Directives */

/* Adds `node`, which stands for all of `groups`. */
static bool add_all(CnFormatCompiler *c, CnFormatNode node, CnOdsGroups groups, bool *seen,
                    CnFormatPlace place) {
  node.arity = CN_ARITY_VARIADIC;
  cn_format_add(c, node);
  const char *what = node.kind == CN_FORMAT_TYPE ? "the type of $" : "$";
  for (uint32_t i = 0; i < groups.size; i++)
    if (!cn_format_use(c, &seen[i], place, what, groups.data[i].name))
      return false;
  return true;
}

static bool all_values(OpCompiler *o, bool of_results, CnFormatPlace place) {
  CnFormatCompiler *c = &o->base;
  const CnOdsOp *op = c->op;
  CnFormatNode node = {CN_FORMAT_OPERAND};
  node.index = (uint16_t)(op->operands.size + op->results.size +
                          (of_results ? CN_FORMAT_ALL_RESULTS : CN_FORMAT_ALL_OPERANDS));
  if (!is_within_type(place)) {
    c->flags |= CN_PROGRAM_ALL_OPERANDS;
    return of_results ? cn_format_error(c, "'results' can only be within 'type'")
                      : add_all(c, node, op->operands, o->operands, place);
  }
  node.kind = CN_FORMAT_TYPE;
  node.spelling = cn_format_type_spelling(c, nullptr);
  c->flags |= of_results ? CN_PROGRAM_ALL_RESULT_TYPES : CN_PROGRAM_ALL_OPERAND_TYPES;
  return of_results ? add_all(c, node, op->results, o->types + op->operands.size, place)
                    : add_all(c, node, op->operands, o->types, place);
}

/* functional-type ::= 'functional-type' '(' element ',' element ')' */
static bool functional_type(CnFormatCompiler *c) {
  uint32_t node = cn_format_add(c, (CnFormatNode){CN_FORMAT_SIGNATURE});
  return cn_format_expect(c, '(') && cn_format_element(c, CN_PLACE_TYPE) &&
         cn_format_expect(c, ',') && cn_format_element(c, CN_PLACE_TYPE) &&
         cn_format_expect(c, ')') && cn_format_close(c, node);
}

/* clause ::= literal element* ('|' | ')') */
static bool clause(CnFormatCompiler *c, bool *is_last) {
  uint32_t sequence = cn_format_add(c, (CnFormatNode){CN_FORMAT_SEQUENCE});
  do {
    if (!cn_format_element(c, CN_PLACE_TOP))
      return false;
    if (c->nodes.data[sequence + 1].kind != CN_FORMAT_LITERAL)
      return cn_format_error(c, "a clause of 'oilist' must start with a literal");
    *is_last = cn_format_accept(c, ')');
  } while (!*is_last && !cn_format_accept(c, '|'));
  if (c->nodes.size == sequence + 3)
    cn_format_imply_unit(c, sequence + 2);
  return cn_format_close(c, sequence);
}

/* oilist ::= 'oilist' '(' clause+ */
static bool oilist(CnFormatCompiler *c) {
  uint32_t node = cn_format_add(c, (CnFormatNode){CN_FORMAT_OILIST});
  bool succeeded = cn_format_expect(c, '(');
  for (bool is_last = false; succeeded && !is_last;)
    succeeded = clause(c, &is_last);
  return succeeded && cn_format_close(c, node);
}

static bool dictionary(OpCompiler *o, CnStr name, CnFormatPlace place) {
  CnFormatCompiler *c = &o->base;
  bool of_properties = cn_str_is(name, "prop-dict");
  cn_format_add(c, (CnFormatNode){of_properties ? CN_FORMAT_PROP_DICT : CN_FORMAT_ATTR_DICT,
                                  cn_str_ends_with(name, "keyword") ? CN_FORMAT_KEYWORD : 0});
  c->flags |= of_properties ? CN_PROGRAM_PROP_DICT : 0;
  return cn_format_use(c, of_properties ? &o->prop_dict : &o->attr_dict, place, "", name);
}

static bool directive(CnFormatCompiler *c, CnStr name, CnFormatPlace place) {
  OpCompiler *o = (OpCompiler *)c;
  if (cn_str_is(name, "operands") || cn_str_is(name, "results"))
    return all_values(o, cn_str_is(name, "results"), place);
  if (is_within_type(place))
    return report_untyped(c);
  if (cn_str_is(name, "type"))
    return cn_format_parenthesized(c, place == CN_PLACE_REF ? CN_PLACE_REF_TYPE : CN_PLACE_TYPE);
  if (cn_str_is(name, "attr-dict") || cn_str_is(name, "attr-dict-with-keyword") ||
      cn_str_is(name, "prop-dict"))
    return dictionary(o, name, place);
  if (cn_str_is(name, "regions"))
    return add_all(c, (CnFormatNode){CN_FORMAT_REGION}, c->op->regions, o->regions, place);
  if (cn_str_is(name, "successors"))
    return add_all(c, (CnFormatNode){CN_FORMAT_SUCCESSOR}, c->op->successors, o->successors, place);
  if (cn_str_is(name, "functional-type"))
    return cn_format_expect_top(c, name, place) && functional_type(c);
  if (cn_str_is(name, "oilist"))
    return cn_format_expect_top(c, name, place) && oilist(c);
  return cn_format_error(c, "an op's format has no directive '%.*s'", CN_STR_ARG(name));
}

/* The whole */

static bool check_shown(CnFormatCompiler *c, CnOdsGroups groups, const bool *seen,
                        const char *what) {
  for (uint32_t i = 0; i < groups.size; i++)
    if (!seen[i])
      return cn_format_error(c, "the %s $%.*s is missing", what, CN_STR_ARG(groups.data[i].name));
  return true;
}

static bool check_complete(OpCompiler *o) {
  CnFormatCompiler *c = &o->base;
  return (o->attr_dict || cn_format_error(c, "'attr-dict' is missing")) &&
         check_shown(c, c->op->operands, o->operands, "operand") &&
         check_shown(c, c->op->regions, o->regions, "region") &&
         check_shown(c, c->op->successors, o->successors, "successor");
}

/* The sizes follow from the text, unless that has all groups in one list. */
static void hide_segment_sizes(CnFormatCompiler *c, const char *name, uint32_t one_list) {
  CnOdsPart part = cn_ods_find_part(c->op, cn_str(name));
  if (part.kind == CN_ODS_SLOT && !(c->flags & one_list))
    c->shown.data[part.index] = true;
}

CnImageFormat cn_ods_compile_op_format(CnImageWriter *writer, const CnOdsOp *op) {
  static const CnFormatLanguage language = {variable, directive};
  if (!cn_td_get(op->record, "assemblyFormat"))
    return 0;
  CN_LOCAL_ARENA(arena);
  OpCompiler o = {{writer, &language, op->record, .op = op},
                  CN_NEW_ARRAY(&arena, bool, op->operands.size),
                  CN_NEW_ARRAY(&arena, bool, op->operands.size + op->results.size),
                  CN_NEW_ARRAY(&arena, bool, op->regions.size),
                  CN_NEW_ARRAY(&arena, bool, op->successors.size)};
  CnFormatCompiler *c = &o.base;
  cn_vec_resize(&c->shown, op->slots.size);
  bool succeeded = cn_format_read(c) && check_complete(&o) && cn_format_resolve_types(c, o.types);
  hide_segment_sizes(c, "operandSegmentSizes", CN_PROGRAM_ALL_OPERANDS);
  hide_segment_sizes(c, "resultSegmentSizes", CN_PROGRAM_ALL_RESULT_TYPES);
  return cn_format_finish(c, succeeded);
}
