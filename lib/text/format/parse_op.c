/* Reads the operands, types, regions, successors and dictionaries in the format of an op. */
#include "text/format/format.h"
#include "text/format/reader.h"
#include "text/format/spelling.h"

#include <cairn/builder.h>
#include <cairn/elements.h>
#include <cairn/region.h>
#include <cairn/syntax.h>

typedef CN_VEC(int32_t) SizeVec;
typedef CN_VEC(CnParsedGroup) GroupVec;

static bool read_operand(CnFormatReader *r) {
  cn_vec_reserve(r->operands, (size_t)r->operands->size + 1);
  return cn_parse_operand(r->p, &r->operands->data[r->operands->size++]);
}

/* `(` value, ... `)`, ... */
[[gnu::noinline]] static bool read_operand_lists(CnFormatReader *r, const CnFormatNode *node) {
  CN_LOCAL_VEC(SizeVec, sizes);
  if (cn_at_token(r->p, CN_TOKEN_LEFT_PAREN))
    CN_PARSE_LIST (r->p, CN_LIST_BARE) {
      uint32_t first = r->operands->size;
      if (!cn_parse_operands(r->p, CN_LIST_PAREN, r->operands))
        return false;
      cn_vec_push(&sizes, (int32_t)(r->operands->size - first));
    }
  r->attrs[node->segments_slot] =
      cn_i32_array_attr(cn_parser_context(r->p), CN_SPAN(CnI32s, sizes));
  return true;
}

bool cn_read_operands(CnFormatReader *r, const CnFormatNode *node) {
  uint32_t first = r->operands->size;
  r->groups[node->index].position = cn_parser_position(r->p);
  bool parsed = true;
  if (node->arity == CN_ARITY_VARIADIC_OF_VARIADIC)
    parsed = read_operand_lists(r, node);
  else if (node->arity == CN_ARITY_VARIADIC)
    parsed = cn_parse_operands(r->p, CN_LIST_BARE, r->operands);
  else if (node->arity == CN_ARITY_ONE || cn_at_token(r->p, CN_TOKEN_VALUE))
    parsed = read_operand(r);
  cn_claim_operands(r, node, first);
  return parsed;
}

static bool read_type(CnFormatReader *r, const CnFormatNode *node) {
  cn_vec_reserve(r->types, (size_t)r->types->size + 1);
  return cn_parse_spelled_type(r->p, &r->format->spellings[node->spelling],
                               &r->types->data[r->types->size++]);
}

/* `(` type, ... `)`, ... */
[[gnu::noinline]] static bool read_type_lists(CnFormatReader *r, const CnFormatNode *node) {
  if (cn_at_token(r->p, CN_TOKEN_LEFT_PAREN))
    CN_PARSE_LIST (r->p, CN_LIST_BARE)
      CN_PARSE_LIST (r->p, CN_LIST_PAREN)
        if (!read_type(r, node))
          return false;
  return cn_parser_ok(r->p);
}

bool cn_read_types(CnFormatReader *r, const CnFormatNode *node) {
  uint32_t first = r->types->size;
  bool parsed = true;
  if (node->arity == CN_ARITY_VARIADIC_OF_VARIADIC)
    parsed = read_type_lists(r, node);
  else if (node->arity == CN_ARITY_ONE || r->groups[node->index].operands.size || cn_at_type(r->p))
    parsed = node->arity == CN_ARITY_VARIADIC ? cn_parse_types(r->p, r->types) : read_type(r, node);
  cn_claim_types(r, node, first);
  return parsed;
}

bool cn_read_signature(CnFormatReader *r, const CnFormatNode *node) {
  CN_LOCAL_VEC(CnTypeVec, results);
  uint32_t first = r->types->size;
  if (!cn_parse_signature(r->p, r->types, &results))
    return false;
  cn_claim_types(r, node + 1, first);
  first = r->types->size;
  cn_vec_append(r->types, results.data, results.size);
  cn_claim_types(r, node + 2, first);
  return true;
}

/* Gives a region that was read the block and the terminator that its text may leave out. */
static void complete_region(CnFormatReader *r, CnRegion *region) {
  CnBuilder builder = cn_builder(cn_parser_context(r->p));
  builder.loc = r->state->loc;
  if (r->format->terminator)
    cn_ensure_terminator(&builder, region, r->format->terminator);
  else if ((r->state->def->traits & CN_TRAIT_SINGLE_BLOCK) && cn_region_is_empty(region))
    cn_build_block(&builder, region, nullptr, CN_NO_TYPES);
}

static bool read_region(CnFormatReader *r, uint32_t index) {
  CnRegionVec *regions = &r->state->regions;
  CnRegion *region = index < regions->size ? regions->data[index] : cn_state_add_region(r->state);
  if (!cn_parse_region(r->p, region, CN_NO_ARGUMENTS))
    return false;
  complete_region(r, region);
  return true;
}

static bool read_successor(CnFormatReader *r, uint32_t index) {
  CnBlockVec *successors = &r->state->successors;
  cn_vec_resize(successors, CN_MAX(successors->size, index + 1));
  return cn_parse_successor(r->p, &successors->data[index]);
}

/* Reads one region or successor or, for a variadic node, as many as start with `token`. */
static bool read_each(CnFormatReader *r, const CnFormatNode *node, CnTokenKind token,
                      bool (*read)(CnFormatReader *, uint32_t)) {
  uint32_t index = node->index;
  if (node->arity == CN_ARITY_ONE)
    return read(r, index);
  if (cn_at_token(r->p, token))
    CN_PARSE_LIST (r->p, CN_LIST_BARE)
      if (!read(r, index++))
        return false;
  return true;
}

bool cn_read_regions(CnFormatReader *r, const CnFormatNode *node) {
  return read_each(r, node, CN_TOKEN_LEFT_BRACE, read_region);
}

bool cn_read_successors(CnFormatReader *r, const CnFormatNode *node) {
  return read_each(r, node, CN_TOKEN_BLOCK, read_successor);
}

bool cn_read_attr_dict(CnFormatReader *r, const CnFormatNode *node) {
  if (node->flags & CN_FORMAT_KEYWORD)
    return cn_parse_attr_dict_with_keyword(r->p, r->state);
  return !cn_at_token(r->p, CN_TOKEN_LEFT_BRACE) || cn_parse_attr_dict(r->p, r->state);
}

bool cn_read_prop_dict(CnFormatReader *r, const CnFormatNode *node) {
  return cn_parse_properties(r->p, r->state);
}

/* The text may have the regions in any order, so those that are not variadic are made first. */
static void add_fixed_regions(CnOpState *state) {
  CnImageList list = state->def->entry->regions;
  for (uint32_t i = 0; i < list.size; i++)
    if (CN_IMAGE_ITEMS(CnImageGroup, state->def->image, list)[i].arity == CN_ARITY_ONE)
      cn_state_add_region(state);
}

static bool check_successors(CnFormatReader *r) {
  CN_FOR_EACH_ITEM (successor, r->state->successors)
    if (!*successor)
      return cn_parse_error_at(r->p, r->state->position, "a successor of this op is missing");
  return true;
}

bool cn_format_parse_op(CnParser *p, CnOpState *state) {
  const CnBoundFormat *format = cn_bind_op_format(state->def);
  if (!format->program)
    return cn_parse_function(p, state);
  CN_LOCAL_VEC(GroupVec, groups);
  CN_LOCAL_VEC(CnParsedOperandVec, operands);
  CN_LOCAL_VEC(CnTypeVec, types);
  cn_vec_reserve(&groups, format->groups + CN_FORMAT_EXTRA_GROUPS);
  memset(groups.data, 0, (format->groups + CN_FORMAT_EXTRA_GROUPS) * sizeof *groups.data);
  CnFormatReader reader = {p, format, state->slots, state, groups.data, &operands, &types};
  add_fixed_regions(state);
  return cn_read_node(&reader, format->nodes) && check_successors(&reader) &&
         cn_resolve_groups(&reader);
}
