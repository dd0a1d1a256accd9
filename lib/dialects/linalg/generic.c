/* linalg.generic, and the syntax that the other structured ops share with it. */
#include "dialects/linalg/linalg.h"

static bool parse_group(CnParser *parser, const char *keyword, CnOpState *state) {
  if (!cn_accept_keyword(parser, keyword))
    return true;
  CN_LOCAL_VEC(CnParsedOperandVec, operands);
  CN_LOCAL_VEC(CnTypeVec, types);
  const char *position = cn_parser_position(parser);
  return cn_parse_token(parser, CN_TOKEN_LEFT_PAREN) &&
         cn_parse_operands(parser, CN_LIST_BARE, &operands) &&
         cn_parse_colon_types(parser, &types) && cn_parse_token(parser, CN_TOKEN_RIGHT_PAREN) &&
         cn_resolve_operands(parser, (CnParsedOperands){operands.data, operands.size},
                             cn_types_of(&types), position, &state->operands);
}

bool cn_linalg_parse_operands(CnParser *parser, CnOpState *state, unsigned *input_count) {
  if (!cn_parse_properties(parser, state) || !cn_parse_attr_dict(parser, state) ||
      !parse_group(parser, "ins", state))
    return false;
  *input_count = (unsigned)state->operands.size;
  return parse_group(parser, "outs", state);
}

static void print_group(CnPrinter *printer, const char *keyword, CnValues operands) {
  if (operands.size)
    cn_printf(printer, " %s(%V : %T)", keyword, operands, cn_values_types(operands));
}

void cn_linalg_print_operands(CnPrinter *printer, CnOp *op) {
  print_group(printer, "ins", cn_linalg_inputs(op));
  print_group(printer, "outs", cn_linalg_inits(op));
}

CnBuilder cn_linalg_begin_parsed_body(CnParser *parser, CnOpState *state) {
  CnBuilder builder = cn_builder(cn_parser_context(parser));
  builder.loc = state->loc;
  return cn_linalg_begin_body(&builder, cn_state_add_region(state), cn_values_of(&state->operands));
}

/* linalg.yield */

bool cn_linalg_yield_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedOperandVec, operands);
  CN_LOCAL_VEC(CnTypeVec, types);
  const char *position = cn_parser_position(parser);
  return cn_parse_operands(parser, CN_LIST_BARE, &operands) && cn_parse_attr_dict(parser, state) &&
         (!operands.size || cn_parse_colon_types(parser, &types)) &&
         cn_resolve_operands(parser, (CnParsedOperands){operands.data, operands.size},
                             cn_types_of(&types), position, &state->operands);
}

void cn_linalg_yield_print(CnPrinter *printer, CnOp *op) {
  if (cn_op_operand_count(op))
    cn_printf(printer, " %V", cn_op_operands(op));
  cn_print_attr_dict(printer, op, CN_ELIDE_NONE);
  if (cn_op_operand_count(op))
    cn_printf(printer, " : %T", cn_op_operand_types(op));
}

/* linalg.generic. Its custom syntax has the iterator types as strings. */

static const char *const iterator_names[] = {[CN_ITERATOR_TYPE_PARALLEL] = "parallel",
                                             [CN_ITERATOR_TYPE_REDUCTION] = "reduction"};

static CnAttr *iterators_from_text(CnContext *context, CnAttr *names) {
  if (!cn_is_attr(names, CN_ATTR_ARRAY))
    return nullptr;
  CN_LOCAL_VEC(CnAttrVec, iterators);
  CN_FOR_EACH_ITEM (name, cn_array_attr_elements(names)) {
    CnStr text = cn_is_attr(*name, CN_ATTR_STRING) ? cn_string_attr_value(*name) : cn_str("");
    CnIteratorType kind = cn_str_is(text, iterator_names[CN_ITERATOR_TYPE_REDUCTION])
                              ? CN_ITERATOR_TYPE_REDUCTION
                              : CN_ITERATOR_TYPE_PARALLEL;
    if (!cn_str_is(text, iterator_names[kind]))
      return nullptr;
    cn_vec_push(&iterators, cn_linalg_iterator_type_attr(context, kind));
  }
  return cn_array_attr(context, (CnAttrs){iterators.data, iterators.size});
}

static bool parse_description(CnParser *parser, CnOpState *state) {
  const char *position = cn_parser_position(parser);
  CnAttr *description;
  if (!cn_parse_attr(parser, nullptr, &description))
    return false;
  if (!cn_is_attr(description, CN_ATTR_DICTIONARY))
    return cn_parse_error_at(parser, position, "expected a dictionary that describes the loops");
  CnAttr *iterators = iterators_from_text(cn_parser_context(parser),
                                          cn_dictionary_get(description, cn_str("iterator_types")));
  if (!iterators)
    return cn_parse_error(
        parser,
        "expected 'iterator_types' before this, with a list of \"parallel\" and \"reduction\"");
  CN_FOR_EACH_ITEM (entry, cn_dictionary_entries(description)) {
    bool is_iterators = cn_str_is(cn_string_attr_value(entry->name), "iterator_types");
    cn_vec_push(&state->attrs, (CnNamedAttr){entry->name, is_iterators ? iterators : entry->value});
  }
  return true;
}

bool cn_linalg_generic_parse(CnParser *parser, CnOpState *state) {
  unsigned inputs;
  if (!parse_description(parser, state) || !cn_linalg_parse_operands(parser, state, &inputs))
    return false;
  cn_state_set_operand_segments(
      state, (int32_t[]){(int32_t)inputs, (int32_t)(state->operands.size - inputs)});
  if (cn_accept_keyword(parser, "attrs") &&
      !(cn_parse_token(parser, CN_TOKEN_EQUAL) && cn_parse_attr_dict(parser, state)))
    return false;
  return cn_parse_region(parser, cn_state_add_region(state), CN_NO_ARGUMENTS) &&
         cn_parse_optional_arrow_types(parser, &state->result_types);
}

static void print_description(CnPrinter *printer, CnOp *op) {
  cn_print_text(printer, " {");
  if (cn_linalg_generic_doc_attr(op))
    cn_printf(printer, "doc = %a, ", cn_linalg_generic_doc_attr(op));
  cn_printf(printer, "indexing_maps = %a, iterator_types = [", cn_linalg_generic_indexing_maps(op));
  CnAttrs iterators = cn_array_attr_elements(cn_linalg_generic_iterator_types(op));
  for (size_t i = 0; i < iterators.size; i++) {
    cn_print_comma(printer, i);
    cn_printf(printer, "\"%s\"",
              iterator_names[cn_linalg_iterator_type_attr_value(iterators.data[i])]);
  }
  cn_print_char(printer, ']');
  if (cn_linalg_generic_library_call_attr(op))
    cn_printf(printer, ", library_call = %a", cn_linalg_generic_library_call_attr(op));
  cn_print_char(printer, '}');
}

void cn_linalg_generic_print(CnPrinter *printer, CnOp *op) {
  print_description(printer, op);
  cn_linalg_print_operands(printer, op);
  if (cn_op_discardable(op)) {
    cn_print_text(printer, " attrs = ");
    cn_print_attr_dict(printer, op, CN_ELIDE_ALL_SLOTS);
  }
  cn_print_char(printer, ' ');
  cn_print_region(printer, cn_op_region(op, 0), CN_REGION_WHOLE);
  cn_print_optional_arrow_types(printer, cn_op_result_types(op));
}

static CnAttr *indexing_maps(CnOp *op) {
  return cn_linalg_generic_indexing_maps(op);
}

static void reductions(CnOp *op, CnBoolVec *flags) {
  CN_FOR_EACH_ITEM (iterator, cn_array_attr_elements(cn_linalg_generic_iterator_types(op)))
    cn_vec_push(flags, cn_linalg_iterator_type_attr_value(*iterator) == CN_ITERATOR_TYPE_REDUCTION);
}

const CnLinalgOpMethods cn_linalg_generic_structure = {indexing_maps, reductions};
