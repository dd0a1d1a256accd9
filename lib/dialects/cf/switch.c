/* The switch. Successor 0 is the default, and successor i + 1 is case i. */
#include "dialects/cf/edge.h"
#include "dialects/common/cases.h"

#include <cairn/parser.h>
#include <cairn/printer.h>

static void add_case(CnCases *cases, CnAttr *value, CnCfEdge edge) {
  cn_cases_add(cases, value, edge.target, edge.operands);
}

static unsigned case_count(const CnOp *op) {
  return cn_op_successor_count(op) - 1;
}

static CnAttr *case_value(const CnOp *op, unsigned index) {
  return cn_dense_element(cn_cf_switch_case_values_attr(op), index);
}

/* Syntax */

/* switch ::= operand `:` type `,` `[` `default` `:` successor (`,` case)* `]` attr-dict */
bool cn_cf_switch_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_CASES(cases);
  CnType *type;
  if (!cn_parse_switch_value(parser, state, &type) ||
      !cn_parse_token(parser, CN_TOKEN_LEFT_SQUARE) || !cn_parse_keyword(parser, "default") ||
      !cn_parse_token(parser, CN_TOKEN_COLON) || !cn_parse_default_case(parser, state))
    return false;
  while (cn_accept_token(parser, CN_TOKEN_COMMA))
    if (!cn_parse_case(parser, type, &cases))
      return false;
  cn_state_add_cases(state, type, &cases);
  return cn_parse_token(parser, CN_TOKEN_RIGHT_SQUARE) && cn_parse_attr_dict(parser, state);
}

void cn_cf_switch_print(CnPrinter *printer, CnOp *op) {
  CnValue *flag = cn_cf_switch_flag(op);
  cn_printf(printer, " %v : %t, [\n  default", flag, cn_value_type(flag));
  for (unsigned i = 0; i <= case_count(op); i++) {
    if (i > 0) {
      cn_printf(printer, ",\n  ");
      cn_print_int(printer, cn_integer_attr_value(case_value(op, i - 1)), false);
    }
    CnCfEdge edge = cn_cf_edge(op, i);
    cn_print_text(printer, ": ");
    cn_print_successor_and_operands(printer, edge.target, edge.operands);
  }
  cn_printf(printer, case_count(op) ? "\n]" : "]");
  cn_print_optional_dictionary(printer, cn_dictionary_entries(cn_op_discardable(op)),
                               CN_ELIDE_NONE);
}

bool cn_cf_switch_verify(CnOp *op) {
  return cn_verify_cases(op);
}

/* Control flow */

static unsigned successor_for(const CnOp *op, const CnAttr *value) {
  for (unsigned i = 0; i < case_count(op); i++)
    if (case_value(op, i) == value)
      return i + 1;
  return 0;
}

static CnBlock *taken_successor(CnOp *op, CnAttr *const *constants) {
  bool is_known = constants && cn_is_attr(constants[0], CN_ATTR_INTEGER);
  return is_known || !case_count(op)
             ? cn_op_successor(op, is_known ? successor_for(op, constants[0]) : 0)
             : nullptr;
}

const CnBranchMethods cn_cf_switch_branch = {cn_switch_operands,
                                             .taken_successor = taken_successor};

/* Canonical forms */

static bool replace_with_cases(CnRewriter *rewriter, CnOp *op, CnCfEdge fallback,
                               const CnCases *cases) {
  CnValue *flag = cn_cf_switch_flag(op);
  CnOp *built =
      cn_cf_build_switch(rewriter, flag, fallback.operands, cn_values_of(&cases->operands),
                         cn_cases_sizes_attr(cases, rewriter->context), fallback.target,
                         CN_SPAN(CnBlocks, cases->targets));
  cn_cf_switch_set_case_values(built, cn_cases_values_attr(cases, cn_value_type(flag)));
  cn_erase_op(rewriter, op);
  return true;
}

/* The edge by which a switch on the same value leads here, if that is the only way; else nullptr.
 */
static const CnUse *earlier_decision(const CnOp *op) {
  const CnUse *edge =
      cn_block_single_predecessor(cn_op_block(op)) ? cn_block_first_use(cn_op_block(op)) : nullptr;
  CnOp *earlier = edge ? cn_use_owner(edge) : nullptr;
  return earlier != op && cn_cf_is_switch(earlier) &&
                 cn_cf_switch_flag(earlier) == cn_cf_switch_flag(op)
             ? edge
             : nullptr;
}

/* A switch with no case, on a constant, or on a value that an earlier case has fixed -> a branch */
static bool take_known_edge(CnOp *op, CnRewriter *rewriter) {
  CnAttr *value = cn_value_constant(cn_cf_switch_flag(op));
  const CnUse *earlier = earlier_decision(op);
  if (earlier && cn_use_index(earlier) > 0)
    value = case_value(cn_use_owner(earlier), cn_use_index(earlier) - 1);
  if (case_count(op) && !cn_is_attr(value, CN_ATTR_INTEGER))
    return false;
  return cn_cf_replace_with_edge(rewriter, op, cn_cf_edge(op, successor_for(op, value)));
}

/* Drops the cases that do what the default does, and those that an earlier switch has ruled out. */
static bool drop_needless_cases(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_MAP(decided);
  const CnUse *earlier = earlier_decision(op);
  for (unsigned i = 0;
       earlier && cn_use_index(earlier) == 0 && i < case_count(cn_use_owner(earlier)); i++)
    cn_map_add(&decided, case_value(cn_use_owner(earlier), i));
  CN_LOCAL_CASES(cases);
  for (unsigned i = 0; i < case_count(op); i++)
    if (cn_map_add(&decided, case_value(op, i)) &&
        !cn_cf_edges_equal(cn_cf_edge(op, i + 1), cn_cf_edge(op, 0)))
      add_case(&cases, case_value(op, i), cn_cf_edge(op, i + 1));
  return cases.values.size < case_count(op) &&
         replace_with_cases(rewriter, op, cn_cf_edge(op, 0), &cases);
}

/* An edge to a lone branch -> an edge to where that goes */
static bool shortcut_cases(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_ARENA(arena);
  CN_LOCAL_CASES(cases);
  CnCfEdge fallback = cn_cf_edge(op, 0);
  bool shortened = cn_cf_shortcut(&fallback, &arena);
  for (unsigned i = 0; i < case_count(op); i++) {
    CnCfEdge edge = cn_cf_edge(op, i + 1);
    shortened |= cn_cf_shortcut(&edge, &arena);
    add_case(&cases, case_value(op, i), edge);
  }
  return shortened && replace_with_cases(rewriter, op, fallback, &cases);
}

const CnPattern cn_cf_switch_patterns[] = {CN_PATTERN(take_known_edge),
                                           CN_PATTERN(drop_needless_cases),
                                           CN_PATTERN(shortcut_cases), CN_END_PATTERNS};
