/* Branches, returns and landing pads. */
#include "dialects/common/cases.h"
#include "dialects/llvm/llvm.h"

static CnOperandRange br_operands(CnOp *op, unsigned successor) {
  return cn_llvm_br_dest_operands_range(op);
}

/* Both ops declare one group, and then one for each successor. */
static CnOperandRange two_way_operands(CnOp *op, unsigned successor) {
  return cn_op_operand_group(op, 1 + successor);
}

const CnBranchMethods cn_llvm_br_branch = {br_operands};
const CnBranchMethods cn_llvm_cond_br_branch = {two_way_operands};
const CnBranchMethods cn_llvm_invoke_branch = {two_way_operands};
const CnBranchMethods cn_llvm_switch_branch = {cn_switch_operands};

/* switch ::= operand `:` type `,` successor `[` case,* `]` attr-dict */
bool cn_llvm_switch_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_CASES(cases);
  CnType *type;
  if (!cn_parse_switch_value(parser, state, &type) || !cn_parse_default_case(parser, state))
    return false;
  CN_PARSE_LIST (parser, CN_LIST_SQUARE)
    if (!cn_parse_case(parser, type, &cases))
      return false;
  cn_state_add_cases(state, type, &cases);
  return cn_parser_ok(parser) && cn_parse_attr_dict(parser, state);
}

static void print_edge(CnPrinter *printer, CnOp *op, unsigned successor) {
  cn_print_successor_and_operands(printer, cn_op_successor(op, successor),
                                  cn_operand_range_values(cn_switch_operands(op, successor)));
}

void cn_llvm_switch_print(CnPrinter *printer, CnOp *op) {
  CnValue *value = cn_llvm_switch_value(op);
  cn_printf(printer, " %v : %t, ", value, cn_value_type(value));
  print_edge(printer, op, 0);
  cn_print_text(printer, " [");
  for (unsigned i = 1; i < cn_op_successor_count(op); i++) {
    cn_printf(printer, i == 1 ? "\n  " : ",\n  ");
    cn_print_int(
        printer,
        cn_integer_attr_value(cn_dense_element(cn_llvm_switch_case_values_attr(op), i - 1)), true);
    cn_print_text(printer, ": ");
    print_edge(printer, op, i);
  }
  cn_printf(printer, "\n]");
  cn_print_attr_dict(printer, op,
                     CN_ELIDE("case_values", "case_operand_segments", "operandSegmentSizes"));
}

bool cn_llvm_switch_verify(CnOp *op) {
  CnAttr *weights = cn_llvm_switch_branch_weights_attr(op);
  if (weights && cn_dense_array_size(weights) != cn_op_successor_count(op))
    return cn_op_error(op, "has %zu weights for %u successors", cn_dense_array_size(weights),
                       cn_op_successor_count(op));
  return cn_verify_cases(op);
}

bool cn_llvm_return_verify(CnOp *op) {
  CnOp *function = cn_op_parent_of_class(op, CN_LLVM_FUNC);
  CnType *wanted =
      function ? cn_llvm_function_result(cn_llvm_func_function_type(function)) : nullptr;
  CnType *given = cn_op_operand_count(op) ? cn_value_type(cn_llvm_return_arg(op)) : nullptr;
  return !function || given == wanted ||
         cn_op_error(op, "returns '%s', but its function returns '%s'",
                     given ? cn_type_text(given) : "void", wanted ? cn_type_text(wanted) : "void");
}

/* landingpad ::= `cleanup`? (`(` (`catch` | `filter`) operand `:` type `)`)* attr-dict `:` type */
bool cn_llvm_landingpad_parse(CnParser *parser, CnOpState *state) {
  static const char *const kinds[] = {"catch", "filter", nullptr};
  CnType *type;
  if (cn_accept_keyword(parser, "cleanup"))
    cn_state_set_attr(state, "cleanup", cn_unit_attr(cn_parser_context(parser)));
  while (cn_accept_token(parser, CN_TOKEN_LEFT_PAREN)) {
    CnParsedOperand clause;
    unsigned kind;
    if (!cn_parse_choice(parser, kinds, &kind) || !cn_parse_operand(parser, &clause) ||
        !cn_parse_colon_type(parser, &type) ||
        !cn_resolve_operand(parser, clause, type, &state->operands) ||
        !cn_parse_token(parser, CN_TOKEN_RIGHT_PAREN))
      return false;
  }
  if (!cn_parse_attr_dict(parser, state) || !cn_parse_colon_type(parser, &type))
    return false;
  cn_vec_push(&state->result_types, type);
  return true;
}

void cn_llvm_landingpad_print(CnPrinter *printer, CnOp *op) {
  cn_print_text(printer, cn_llvm_landingpad_cleanup(op) ? " cleanup " : " ");
  CN_FOR_EACH_VALUE (clause, cn_op_operands(op))
    cn_printf(printer, "(%s %v : %t) ",
              cn_llvm_is_array_type(cn_value_type(clause)) ? "filter" : "catch", clause,
              cn_value_type(clause));
  cn_print_attr_dict(printer, op, CN_ELIDE_ALL_SLOTS);
  cn_printf(printer, ": %t", cn_op_type(op));
}

bool cn_llvm_landingpad_verify(CnOp *op) {
  CnOp *function = cn_op_parent_of_class(op, CN_LLVM_FUNC);
  if (function && !cn_llvm_func_personality_attr(function))
    return cn_op_error(op, "must be in a function that has a personality");
  CN_FOR_EACH_VALUE (clause, cn_op_operands(op))
    if (!cn_llvm_is_array_type(cn_value_type(clause)) && !cn_value_constant(clause))
      return cn_op_error(op, "clause #%u must be a constant", clause_index);
  return cn_op_operand_count(op) || cn_llvm_landingpad_cleanup(op) ||
         cn_op_error(op, "needs a clause or 'cleanup'");
}
