/* The select op. */
#include "dialects/arith/arith.h"

#include <cairn/parser.h>
#include <cairn/pattern.h>
#include <cairn/printer.h>

/* select ::= operand `,` operand `,` operand attr-dict `:` (condition-type `,`)? type */
bool cn_arith_select_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedOperandVec, operands);
  CnType *condition = cn_int_type(cn_parser_context(parser), 1);
  const char *start = cn_parser_position(parser);
  CnType *type;
  if (!cn_parse_operands(parser, CN_LIST_BARE, &operands) || !cn_parse_attr_dict(parser, state) ||
      !cn_parse_colon_type(parser, &type))
    return false;
  if (cn_accept_token(parser, CN_TOKEN_COMMA)) {
    condition = type;
    if (!cn_parse_type(parser, &type))
      return false;
  }
  cn_vec_push(&state->result_types, type);
  return cn_resolve_operands(parser, CN_SPAN(CnParsedOperands, operands),
                             CN_TYPES(condition, type, type), start, &state->operands);
}

void cn_arith_select_print(CnPrinter *printer, CnOp *op) {
  CnType *condition = cn_value_type(cn_arith_select_condition(op));
  cn_printf(printer, " %V", cn_op_operands(op));
  cn_print_attr_dict(printer, op, CN_ELIDE_NONE);
  cn_print_text(printer, " : ");
  if (cn_is_shaped(condition))
    cn_printf(printer, "%t, ", condition);
  cn_print_type(printer, cn_op_type(op));
}

bool cn_arith_select_verify(CnOp *op) {
  CnType *condition = cn_value_type(cn_arith_select_condition(op));
  if (cn_is_int(condition, 1))
    return true;
  CnType *elementwise = cn_with_element_type(cn_op_type(op), cn_int_type(cn_op_context(op), 1));
  return condition == elementwise ||
         cn_op_error(op, "needs a condition of type 'i1' or '%s', but has '%s'",
                     cn_type_text(elementwise), cn_type_text(condition));
}

static CnEvalStatus evaluate(CnOp *op, const CnEval *eval) {
  eval->results[0] = eval->operands[cn_int_is_zero(eval->operands[0].integer) ? 2 : 1];
  return CN_EVAL_OK;
}

const CnEvaluateMethods cn_arith_select_evaluate = {evaluate, .stops_poison = true};

/* select(a == b, a, b) -> b and select(a != b, a, b) -> a, with a and b in either order */
static CnValue *choice_by_equality(const CnOp *op) {
  CnOp *comparison = cn_arith_defined_by(cn_arith_select_condition(op), CN_ARITH_OP_CMPI);
  CnValue *yes = cn_arith_select_true_value(op);
  CnValue *no = cn_arith_select_false_value(op);
  if (!comparison || !(cn_values_equal(cn_op_operands(comparison), CN_VALUES(yes, no)) ||
                       cn_values_equal(cn_op_operands(comparison), CN_VALUES(no, yes))))
    return nullptr;
  CnArithCmpiPredicate predicate = cn_arith_cmpi_predicate(comparison);
  if (predicate == CN_ARITH_CMPI_PREDICATE_EQ)
    return no;
  return predicate == CN_ARITH_CMPI_PREDICATE_NE ? yes : nullptr;
}

bool cn_arith_select_fold(CnOp *op, CnFold *fold) {
  CnValue *yes = cn_arith_select_true_value(op);
  CnValue *no = cn_arith_select_false_value(op);
  if (yes == no || cn_attr_equals_int(fold->operands[0], 1))
    return cn_fold_to_value(fold, yes);
  if (cn_attr_equals_int(fold->operands[0], 0) || cn_is_poison(fold->operands[1]))
    return cn_fold_to_value(fold, no);
  if (cn_is_poison(fold->operands[2]))
    return cn_fold_to_value(fold, yes);
  if (cn_is_int(cn_op_type(op), 1) && cn_attr_equals_int(fold->operands[1], 1) &&
      cn_attr_equals_int(fold->operands[2], 0))
    return cn_fold_to_value(fold, cn_arith_select_condition(op));
  return cn_fold_to_value(fold, choice_by_equality(op));
}

/* select(c, 1, 0) -> extui(c) and select(c, 0, 1) -> extui(not c); an i1 needs no extension */
static bool extend_condition(CnOp *op, CnRewriter *rewriter) {
  CnType *type = cn_op_type(op);
  CnValue *condition = cn_arith_select_condition(op);
  CnAttr *yes = cn_value_constant(cn_arith_select_true_value(op));
  CnAttr *no = yes ? cn_value_constant(cn_arith_select_false_value(op)) : nullptr;
  bool inverts = cn_attr_equals_int(yes, 0) && cn_attr_equals_int(no, 1);
  if (!cn_is_signless(type) ||
      !(inverts || (cn_attr_equals_int(yes, 1) && cn_attr_equals_int(no, 0))))
    return false;
  if (inverts)
    condition =
        cn_arith_xori(rewriter, condition, cn_arith_number(rewriter, cn_value_type(condition), 1));
  cn_replace_op_with_value(
      rewriter, op, cn_is_int(type, 1) ? condition : cn_arith_extui(rewriter, type, condition));
  return true;
}

const CnPattern cn_arith_select_patterns[] = {CN_PATTERN(extend_condition), CN_END_PATTERNS};
