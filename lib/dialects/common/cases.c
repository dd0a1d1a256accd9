/* The cases of a switch. */
#include "dialects/common/cases.h"

#include <cairn/diagnostic.h>
#include <cairn/elements.h>

void cn_cases_free(CnCases *cases) {
  cn_vec_free(&cases->values);
  cn_vec_free(&cases->targets);
  cn_vec_free(&cases->operands);
  cn_vec_free(&cases->sizes);
}

void cn_cases_add(CnCases *cases, CnAttr *value, CnBlock *target, CnValues operands) {
  cn_vec_push(&cases->values, value);
  cn_vec_push(&cases->targets, target);
  cn_vec_push(&cases->sizes, (int32_t)operands.size);
  cn_append_values(&cases->operands, operands);
}

CnAttr *cn_cases_values_attr(const CnCases *cases, CnType *type) {
  if (!cases->values.size)
    return nullptr;
  return cn_dense_from_attrs(cn_vector_type(CN_I64S(cases->values.size), type, nullptr),
                             CN_SPAN(CnAttrs, cases->values));
}

CnAttr *cn_cases_sizes_attr(const CnCases *cases, CnContext *context) {
  return cn_i32_array_attr(context, CN_SPAN(CnI32s, cases->sizes));
}

bool cn_parse_switch_value(CnParser *parser, CnOpState *state, CnType **type) {
  CnParsedOperand value;
  const char *start = cn_parser_position(parser);
  if (!cn_parse_operand(parser, &value) || !cn_parse_colon_type(parser, type))
    return false;
  if (!cn_is_integer(*type))
    return cn_parse_error_at(parser, start, "expected an integer to switch on, but found '%s'",
                             cn_type_text(*type));
  return cn_resolve_operand(parser, value, *type, &state->operands) &&
         cn_parse_token(parser, CN_TOKEN_COMMA);
}

bool cn_parse_default_case(CnParser *parser, CnOpState *state) {
  CnBlock *target;
  if (!cn_parse_successor_and_operands(parser, &target, &state->operands))
    return false;
  cn_vec_push(&state->successors, target);
  return true;
}

bool cn_parse_case(CnParser *parser, CnType *type, CnCases *cases) {
  CN_LOCAL_VEC(CnValueVec, operands);
  CnInt value;
  CnBlock *target;
  if (!cn_parse_int(parser, cn_type_width(type), &value))
    return false;
  CnAttr *attr = cn_integer_attr(type, value);
  if (!cn_parse_token(parser, CN_TOKEN_COLON) ||
      !cn_parse_successor_and_operands(parser, &target, &operands))
    return false;
  cn_cases_add(cases, attr, target, cn_values_of(&operands));
  return true;
}

void cn_state_add_cases(CnOpState *state, CnType *type, const CnCases *cases) {
  cn_state_set_operand_segments(
      state, (int32_t[]){1, (int32_t)state->operands.size - 1, (int32_t)cases->operands.size});
  cn_append_values(&state->operands, cn_values_of(&cases->operands));
  cn_vec_append(&state->successors, cases->targets.data, cases->targets.size);
  if (cases->values.size)
    cn_state_set_attr(state, "case_values", cn_cases_values_attr(cases, type));
  cn_state_set_attr(state, "case_operand_segments",
                    cn_cases_sizes_attr(cases, cn_type_context(type)));
}

bool cn_verify_cases(CnOp *op) {
  CnAttr *values = cn_op_attr(op, "case_values");
  CnType *type = cn_value_type(cn_op_operand(op, 0));
  if (values && cn_element_type(cn_attr_type(values)) != type)
    return cn_op_error(op, "switches on '%s', but has cases of '%s'", cn_type_text(type),
                       cn_type_text(cn_attr_type(values)));
  size_t count = values ? cn_elements_count(values) : 0;
  unsigned targets = cn_op_successor_count(op) - 1;
  return count == targets ||
         cn_op_error(op, "has %zu case values for %u destinations", count, targets);
}

CnOperandRange cn_switch_operands(CnOp *op, unsigned successor) {
  return successor ? cn_operand_subgroup(cn_op_operand_group(op, 2), successor - 1)
                   : cn_op_operand_group(op, 1);
}
