/* The op that is being read, from its empty state to the finished op. */
#include "ir/groups.h"
#include "text/parse/state.h"

#include <cairn/elements.h>

static CnOpFrame *frame_of(CnOpState *state) {
  return (CnOpFrame *)state;
}

CnOpState *cn_begin_op(CnParser *p, const CnOpDef *def) {
  if (CN_UNLIKELY(!*p->next_frame))
    *p->next_frame = CN_NEW(&p->arena, CnOpFrame);
  CnOpFrame *frame = *p->next_frame;
  frame->keep_slots = cn_at_token(p, CN_TOKEN_STRING);
  frame->link = p->next_frame;
  p->next_frame = &frame->inner;
  cn_vec_reserve(&frame->slots, def->slot_count);
  for (uint32_t slot = 0; slot < def->slot_count; slot++)
    frame->slots.data[slot] = nullptr;

  CnOpState *state = &frame->state;
  state->def = def;
  state->loc = cn_parser_loc(p);
  state->position = cn_parser_position(p);
  state->slots = frame->slots.data;
  state->infer_types = false;
  state->operands.size = state->result_types.size = state->attrs.size = 0;
  state->successors.size = state->regions.size = 0;
  return state;
}

CnRegion *cn_state_add_region(CnOpState *state) {
  CnRegionVec *spare = &frame_of(state)->regions;
  if (spare->size == state->regions.size)
    cn_vec_push(spare, cn_region_create(state->def->context));
  cn_vec_push(&state->regions, spare->data[state->regions.size]);
  return cn_vec_last(&state->regions);
}

/* Attributes */

static CnNamedAttr *find_attr(const CnOpState *state, const CnAttr *name) {
  CN_FOR_EACH_ITEM (attr, state->attrs)
    if (attr->name == name)
      return attr;
  return nullptr;
}

/* Hooks mostly name slots, which are found without interning the name. */
void cn_state_set_attr(CnOpState *state, const char *name, CnAttr *value) {
  int slot = cn_op_def_slot_called(state->def, name);
  if (slot >= 0)
    state->slots[slot] = value;
  if (slot >= 0 && !state->attrs.size)
    return;
  CnAttr *interned = cn_string_attr(state->def->context, cn_str(name));
  CnNamedAttr *earlier = find_attr(state, interned);
  if (earlier)
    *earlier = cn_vec_pop(&state->attrs);
  if (slot < 0 && value)
    cn_vec_push(&state->attrs, (CnNamedAttr){interned, value});
}

CnAttr *cn_state_attr(const CnOpState *state, const char *name) {
  CN_FOR_EACH_ITEM (attr, state->attrs)
    if (cn_str_is(cn_string_attr_value(attr->name), name))
      return attr->value;
  int slot = cn_op_def_slot_called(state->def, name);
  return slot >= 0 ? state->slots[slot] : nullptr;
}

static void set_segments(CnOpState *state, CnTraits trait, CnImageList groups,
                         const int32_t *sizes) {
  state->slots[cn_segments_slot(state->def, trait)] =
      cn_i32_array_attr(state->def->context, (CnI32s){sizes, groups.size});
}

void cn_state_set_operand_segments(CnOpState *state, const int32_t *sizes) {
  set_segments(state, CN_TRAIT_OPERAND_SEGMENTS, state->def->entry->operands, sizes);
}

void cn_state_set_result_segments(CnOpState *state, const int32_t *sizes) {
  set_segments(state, CN_TRAIT_RESULT_SEGMENTS, state->def->entry->results, sizes);
}

bool cn_parse_attr_dict(CnParser *p, CnOpState *state) {
  return cn_parse_optional_dictionary(p, &state->attrs);
}

bool cn_parse_attr_dict_with_keyword(CnParser *p, CnOpState *state) {
  return !cn_accept_keyword(p, "attributes") || cn_parse_dictionary(p, &state->attrs);
}

static CN_COLD bool report_unknown_property(CnParser *p, const CnOpState *state, CnAttr *name) {
  CnSuggestion suggestion = {.typed = cn_string_attr_value(name)};
  for (uint32_t slot = 0; slot < state->def->slot_count; slot++)
    cn_suggestion_consider(&suggestion, cn_string_attr_value(state->def->slot_names[slot]));
  return cn_parse_error_at(p, state->position, "'%s' op has no property '%s'%s",
                           state->def->name.data, suggestion.typed.data,
                           cn_parser_hint(p, &suggestion));
}

/* A dictionary, which is not interned when it is written out. */
static bool parse_property_entries(CnParser *p, const CnOpState *state, CnNamedAttrVec *entries) {
  if (cn_at_token(p, CN_TOKEN_LEFT_BRACE))
    return cn_parse_dictionary(p, entries);
  CnAttr *dictionary;
  if (!cn_parse_attr(p, nullptr, &dictionary))
    return false;
  if (!cn_is_attr(dictionary, CN_ATTR_DICTIONARY))
    return cn_parse_error_at(p, state->position,
                             "expected a dictionary of properties, but found '%s'",
                             cn_attr_text(dictionary));
  cn_vec_append(entries, cn_dictionary_entries(dictionary).data,
                cn_dictionary_entries(dictionary).size);
  return true;
}

/* A property that is a number has one type, which its default shows, however it is written. */
static CnAttr *as_stored(const CnOpDef *def, unsigned slot, CnAttr *value) {
  CnAttr *usual = def->slot_defaults[slot];
  if (!cn_is_attr(usual, CN_ATTR_INTEGER) || !cn_is_attr(value, CN_ATTR_INTEGER) ||
      !(CN_IMAGE_ITEMS(CnImageSlot, def->image, def->entry->slots)[slot].flags & CN_SLOT_PROPERTY))
    return value;
  CnInt number = cn_integer_attr_value(value);
  bool fits = cn_int_unsigned_bits(number) < CN_MIN(cn_integer_attr_value(usual).width, 64U);
  return fits ? cn_int_attr(cn_attr_type(usual), (int64_t)cn_int_low_u64(number)) : value;
}

static bool parse_slots(CnParser *p, CnOpState *state) {
  CN_LOCAL_VEC(CnNamedAttrVec, entries);
  if (!parse_property_entries(p, state, &entries))
    return false;
  CN_FOR_EACH_ITEM (entry, entries) {
    int slot = cn_find_written_slot(state->def, entry->name);
    if (slot < 0)
      return report_unknown_property(p, state, entry->name);
    state->slots[slot] = as_stored(state->def, (unsigned)slot, entry->value);
  }
  return true;
}

bool cn_parse_properties(CnParser *p, CnOpState *state) {
  if (!cn_accept_token(p, CN_TOKEN_LESS))
    return true;
  return (state->def->entry ? parse_slots(p, state)
                            : cn_parse_attr(p, nullptr, &state->slots[0])) &&
         cn_parse_token(p, CN_TOKEN_GREATER);
}

/* Finishing */

static CN_COLD bool report_repeated(CnParser *p, const CnOpState *state, const CnAttr *name) {
  return cn_parse_error_at(p, state->position, "'%s' op is given the attribute '%s' twice",
                           state->def->name.data, cn_string_attr_value(name).data);
}

static bool check_distinct_names(CnParser *p, const CnOpState *state) {
  CN_LOCAL_MAP(seen);
  for (uint32_t i = 1; i < state->attrs.size; i++)
    if (cn_is_repeated_name((CnNamedAttrs){state->attrs.data, i}, &seen, state->attrs.data[i].name))
      return report_repeated(p, state, state->attrs.data[i].name);
  return true;
}

/* Moves the attributes that name a slot there, and makes a dictionary of any others. */
[[gnu::noinline]] static bool sort_attrs(CnParser *p, CnOpState *state, CnAttr **discardable) {
  if (!check_distinct_names(p, state))
    return false;
  size_t kept = 0;
  CN_FOR_EACH_ITEM (attr, state->attrs) {
    int slot = cn_find_written_slot(state->def, attr->name);
    if (slot < 0)
      state->attrs.data[kept++] = *attr;
    else if (!state->slots[slot] || !frame_of(state)->keep_slots)
      state->slots[slot] = attr->value;
  }
  if (kept)
    *discardable = cn_dictionary_attr(p->context, (CnNamedAttrs){state->attrs.data, kept});
  return true;
}

/* Sizes that the text does not give are all zero. */
static void default_segments(CnParser *p, CnOpState *state, CnTraits trait, CnImageList groups) {
  if ((state->def->traits & trait) && !state->slots[cn_segments_slot(state->def, trait)])
    set_segments(state, trait, groups, CN_NEW_ARRAY(&p->arena, int32_t, groups.size));
}

static CnOp *create_op(CnParser *p, CnOpState *state) {
  CnAttr *discardable = nullptr;
  if (p->failed || (state->attrs.size && !sort_attrs(p, state, &discardable)))
    return nullptr;
  if (state->def->traits & (CN_TRAIT_OPERAND_SEGMENTS | CN_TRAIT_RESULT_SEGMENTS)) {
    default_segments(p, state, CN_TRAIT_OPERAND_SEGMENTS, state->def->entry->operands);
    default_segments(p, state, CN_TRAIT_RESULT_SEGMENTS, state->def->entry->results);
  }
  return cn_op_create(&(CnOpSpec){
      .def = state->def,
      .loc = state->loc,
      .operands = cn_values_of(&state->operands),
      .result_types = cn_types_of(&state->result_types),
      .infer_types = state->infer_types,
      .inherent = state->slots,
      .discardable = discardable,
      .successors = CN_SPAN(CnBlocks, state->successors),
      .region_count = state->regions.size,
  });
}

CnOp *cn_end_op(CnParser *p, CnOpState *state, CnBlock *block) {
  CnOp *op = create_op(p, state);
  if (!op) {
    cn_parser_fail(p);
    return nullptr;
  }
  for (uint32_t i = 0; i < state->regions.size; i++)
    cn_region_take_blocks(cn_op_region(op, i), nullptr, state->regions.data[i]);
  cn_op_move(op, block, nullptr);
  p->next_frame = frame_of(state)->link;
  return op;
}
