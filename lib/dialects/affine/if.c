/* affine.if and affine.yield. */
#include "dialects/affine/affine.h"

/* `#set(%dim, ...)[%symbol, ...] -> types { ... } else { ... } attr-dict` */
bool cn_affine_if_parse(CnParser *parser, CnOpState *state) {
  CnAttr **set = &state->slots[CN_AFFINE_IF_CONDITION_SLOT];
  if (!cn_affine_parse_map_attr(parser, CN_ATTR_INTEGER_SET, set) ||
      !cn_affine_parse_inputs(parser, state, *set) ||
      !cn_parse_optional_arrow_types(parser, &state->result_types) ||
      !cn_affine_parse_body(parser, state, CN_NO_ARGUMENTS))
    return false;
  if (!cn_accept_keyword(parser, "else"))
    cn_state_add_region(state);
  else if (!cn_affine_parse_body(parser, state, CN_NO_ARGUMENTS))
    return false;
  return cn_parse_attr_dict(parser, state);
}

void cn_affine_if_print(CnPrinter *printer, CnOp *op) {
  cn_print_char(printer, ' ');
  cn_affine_print_applied(printer, cn_affine_applied_map(op));
  cn_print_optional_arrow_types(printer, cn_op_result_types(op));
  cn_affine_print_body(printer, cn_affine_if_then_region(op));
  if (!cn_region_is_empty(cn_affine_if_else_region(op))) {
    cn_print_text(printer, " else");
    cn_affine_print_body(printer, cn_affine_if_else_region(op));
  }
  cn_print_attr_dict(printer, op, CN_ELIDE_ALL_SLOTS);
}

bool cn_affine_if_verify(CnOp *op) {
  return cn_affine_verify_operands(op, cn_affine_applied_map(op), CN_AFFINE_ROLE_SYMBOL);
}

static bool has_applied_operand(const CnOp *op) {
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
    if (cn_affine_is_apply(cn_value_defining_op(operand)))
      return true;
  return false;
}

bool cn_affine_if_fold(CnOp *op, CnFold *fold) {
  (void)fold;
  CnAppliedMap condition = cn_affine_applied_map(op);
  CN_LOCAL_VEC(CnValueVec, operands);
  cn_append_values(&operands, condition.operands);
  CnAttr *set =
      has_applied_operand(op) ? cn_affine_compose_map(condition.map, &operands) : condition.map;
  set = cn_affine_canonicalize_map(set, &operands);
  if (cn_applied_maps_equal(cn_applied_map(set, &operands), condition))
    return false;
  cn_affine_if_set_condition(op, set);
  cn_op_set_operands(op, cn_values_of(&operands));
  return true;
}

/* if { ... } else {} -> if { ... } */
static bool drop_empty_else(CnOp *op, CnRewriter *rewriter) {
  CnBlock *block = cn_region_entry(cn_affine_if_else_region(op));
  if (!block || cn_op_result_count(op) || !cn_affine_is_yield(cn_block_first_op(block)))
    return false;
  cn_erase_block(rewriter, block);
  cn_notify_modified(rewriter, op);
  return true;
}

static bool is_universal(const CnAttr *set) {
  return cn_affine_map_result_count(set) == 1 && cn_integer_set_equalities(set)[0] &&
         cn_affine_is_value(cn_affine_map_result(set, 0), 0);
}

/* if (0 == 0) { a } else { b } -> a, and if (1 == 0) { a } else { b } -> b */
static bool inline_taken_region(CnOp *op, CnRewriter *rewriter) {
  CnAttr *set = cn_affine_if_condition(op);
  bool holds = is_universal(set);
  if (!holds && !cn_is_empty_integer_set(set))
    return false;
  CnBlock *taken = cn_region_entry(cn_op_region(op, holds ? 0 : 1));
  if (taken)
    cn_replace_op_with_block(rewriter, op, taken, CN_NO_VALUES);
  else
    cn_erase_op(rewriter, op);
  return true;
}

const CnPattern cn_affine_if_patterns[] = {
    CN_PATTERN(drop_empty_else),
    CN_PATTERN(inline_taken_region),
    CN_END_PATTERNS,
};

static void successors(CnOp *op, CnRegion *from, CnAttr *const *constants,
                       CnRegionSuccessorVec *found) {
  (void)constants;
  CnRegion *otherwise = cn_affine_if_else_region(op);
  if (!from)
    cn_vec_push(found, (CnRegionSuccessor){cn_affine_if_then_region(op)});
  if (from || cn_region_is_empty(otherwise))
    cn_vec_push(found, (CnRegionSuccessor){nullptr, cn_op_results(op)});
  else
    cn_vec_push(found, (CnRegionSuccessor){otherwise});
}

const CnRegionBranchMethods cn_affine_if_region_branch = {successors,
                                                          .runs_regions_at_most_once = true};

bool cn_affine_yield_verify(CnOp *op) {
  CnTypes results = cn_op_result_types(cn_op_parent(op));
  if (cn_op_operand_count(op) != results.size)
    return cn_op_error(op, "has %u operands, but its parent has %u results",
                       cn_op_operand_count(op), results.size);
  CN_FOR_EACH_TYPE (type, cn_op_operand_types(op))
    if (type != cn_type_at(results, type_index))
      return cn_op_error(op, "yields '%s' for its parent's result #%u, which is '%s'",
                         cn_type_text(type), type_index,
                         cn_type_text(cn_type_at(results, type_index)));
  return true;
}
