/* The custom syntax of conditionals and loops. */
#include "dialects/scf/scf.h"

/* Shared pieces */

static CnBuilder builder_for(CnParser *parser, const CnOpState *state) {
  CnBuilder builder = cn_builder(cn_parser_context(parser));
  builder.loc = state->loc;
  return builder;
}

/* A region whose `terminator` may be left out. */
static bool parse_body(CnParser *parser, CnOpState *state, CnParsedArguments arguments,
                       const CnOpClass *terminator) {
  CnRegion *region = cn_state_add_region(state);
  if (!cn_parse_region(parser, region, arguments))
    return false;
  CnBuilder builder = builder_for(parser, state);
  cn_ensure_terminator(&builder, region, cn_class_def(builder.context, terminator));
  return true;
}

static void print_body(CnPrinter *printer, CnRegion *region, bool with_terminator) {
  cn_print_char(printer, ' ');
  cn_print_region(printer, region,
                  CN_REGION_NO_ARGUMENTS | (with_terminator ? 0 : CN_REGION_NO_TERMINATOR));
}

/* Resolves the first values of what a loop carries, and gives their types to the last arguments. */
static bool resolve_carried(CnParser *parser, CnOpState *state, CnParsedArgumentVec *arguments,
                            const CnParsedOperandVec *inits, CnTypes types, const char *position) {
  if (!cn_resolve_operands(parser, CN_SPAN(CnParsedOperands, *inits), types, position,
                           &state->operands))
    return false;
  for (uint32_t i = 0; i < types.size; i++)
    arguments->data[arguments->size - types.size + i].type = cn_type_at(types, i);
  return true;
}

/* carried ::= (keyword assignments `->` result-types)? */
static bool parse_carried(CnParser *parser, CnOpState *state, const char *keyword,
                          CnParsedArgumentVec *arguments, CnParsedOperandVec *inits) {
  return !cn_accept_keyword(parser, keyword) ||
         (cn_parse_assignments(parser, arguments, inits) &&
          cn_parse_token(parser, CN_TOKEN_ARROW) &&
          cn_parse_result_types(parser, &state->result_types));
}

static void print_assignments(CnPrinter *printer, const char *keyword, CnValues arguments,
                              CnValues inits) {
  if (!inits.size)
    return;
  cn_printf(printer, " %s(", keyword);
  cn_print_assignments(printer, arguments, inits);
  cn_print_char(printer, ')');
}

static void print_result_types(CnPrinter *printer, CnOp *op) {
  if (cn_op_result_count(op))
    cn_printf(printer, " -> (%T)", cn_op_result_types(op));
}

/* counters ::= `(` name, ... `)` */
static bool parse_counters(CnParser *parser, CnParsedArgumentVec *counters) {
  if (!cn_parse_arguments(parser, CN_LIST_PAREN, CN_ARGUMENT_NAME, counters))
    return false;
  CN_FOR_EACH_ITEM (counter, *counters)
    counter->type = cn_index_type(cn_parser_context(parser));
  return true;
}

/* Conditionals */

/* if ::= operand (`->` result-types)? region (`else` region)? attr-dict */
bool cn_scf_if_parse(CnParser *parser, CnOpState *state) {
  CnParsedOperand condition;
  if (!cn_parse_operand(parser, &condition) ||
      !cn_resolve_operand(parser, condition, cn_int_type(cn_parser_context(parser), 1),
                          &state->operands) ||
      !cn_parse_optional_arrow_types(parser, &state->result_types) ||
      !parse_body(parser, state, CN_NO_ARGUMENTS, CN_SCF_YIELD))
    return false;
  if (!cn_accept_keyword(parser, "else"))
    cn_state_add_region(state);
  else if (!parse_body(parser, state, CN_NO_ARGUMENTS, CN_SCF_YIELD))
    return false;
  return cn_parse_attr_dict(parser, state);
}

void cn_scf_if_print(CnPrinter *printer, CnOp *op) {
  cn_printf(printer, " %v", cn_scf_if_condition(op));
  print_result_types(printer, op);
  print_body(printer, cn_scf_if_then_region(op), cn_op_result_count(op));
  if (!cn_region_is_empty(cn_scf_if_else_region(op))) {
    cn_print_text(printer, " else");
    print_body(printer, cn_scf_if_else_region(op), cn_op_result_count(op));
  }
  cn_print_attr_dict(printer, op, CN_ELIDE_NONE);
}

/* execute_region ::= (`->` result-types)? `no_inline`? region attr-dict */
bool cn_scf_execute_region_parse(CnParser *parser, CnOpState *state) {
  if (!cn_parse_optional_arrow_types(parser, &state->result_types))
    return false;
  if (cn_accept_keyword(parser, "no_inline"))
    state->slots[CN_SCF_EXECUTE_REGION_NO_INLINE_SLOT] = cn_unit_attr(cn_parser_context(parser));
  return cn_parse_region(parser, cn_state_add_region(state), CN_NO_ARGUMENTS) &&
         cn_parse_attr_dict(parser, state);
}

void cn_scf_execute_region_print(CnPrinter *printer, CnOp *op) {
  cn_print_optional_arrow_types(printer, cn_op_result_types(op));
  if (cn_scf_execute_region_no_inline(op))
    cn_print_text(printer, " no_inline");
  print_body(printer, cn_scf_execute_region_region(op), true);
  cn_print_attr_dict(printer, op, CN_ELIDE_ALL_SLOTS);
}

/* Sequential loops */

/* for-range ::= name `=` operand `to` operand `step` operand */
static bool parse_for_range(CnParser *parser, CnParsedArgument *counter, CnParsedOperand *bounds) {
  return cn_parse_argument(parser, CN_ARGUMENT_NAME, counter) &&
         cn_parse_token(parser, CN_TOKEN_EQUAL) && cn_parse_operand(parser, &bounds[0]) &&
         cn_parse_keyword(parser, "to") && cn_parse_operand(parser, &bounds[1]) &&
         cn_parse_keyword(parser, "step") && cn_parse_operand(parser, &bounds[2]);
}

/* for ::= `unsigned`? for-range carried (`:` type)? region attr-dict */
bool cn_scf_for_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedArgumentVec, arguments);
  CN_LOCAL_VEC(CnParsedOperandVec, inits);
  CnParsedOperand bounds[3];
  CnType *type = cn_index_type(cn_parser_context(parser));
  if (cn_accept_keyword(parser, "unsigned"))
    state->slots[CN_SCF_FOR_UNSIGNED_CMP_SLOT] = cn_unit_attr(cn_parser_context(parser));
  cn_vec_resize(&arguments, 1);
  if (!parse_for_range(parser, &arguments.data[0], bounds) ||
      !parse_carried(parser, state, "iter_args", &arguments, &inits) ||
      (cn_accept_token(parser, CN_TOKEN_COLON) && !cn_parse_type(parser, &type)))
    return false;
  arguments.data[0].type = type;
  return cn_resolve_operands_as(parser, (CnParsedOperands){bounds, 3}, type, &state->operands) &&
         resolve_carried(parser, state, &arguments, &inits, cn_types_of(&state->result_types),
                         state->position) &&
         parse_body(parser, state, CN_SPAN(CnParsedArguments, arguments), CN_SCF_YIELD) &&
         cn_parse_attr_dict(parser, state);
}

void cn_scf_for_print(CnPrinter *printer, CnOp *op) {
  CnValue *counter = cn_scf_for_counter(op);
  if (cn_scf_for_unsigned_cmp(op))
    cn_print_text(printer, " unsigned");
  cn_printf(printer, " %v = %v to %v step %v", counter, cn_scf_for_lower_bound(op),
            cn_scf_for_upper_bound(op), cn_scf_for_step(op));
  print_assignments(printer, "iter_args", cn_scf_for_carried(op), cn_scf_for_init_args(op));
  print_result_types(printer, op);
  if (!cn_is_index(cn_value_type(counter)))
    cn_printf(printer, "  : %t", cn_value_type(counter));
  print_body(printer, cn_scf_for_region(op), cn_op_result_count(op));
  cn_print_attr_dict(printer, op, CN_ELIDE_ALL_SLOTS);
}

/* while ::= assignments? `:` signature region `do` region (`attributes` attr-dict)? */
bool cn_scf_while_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedArgumentVec, arguments);
  CN_LOCAL_VEC(CnParsedOperandVec, inits);
  CN_LOCAL_VEC(CnTypeVec, types);
  if (cn_at_token(parser, CN_TOKEN_LEFT_PAREN) && !cn_parse_assignments(parser, &arguments, &inits))
    return false;
  const char *position = cn_parser_position(parser);
  return cn_parse_token(parser, CN_TOKEN_COLON) &&
         cn_parse_signature(parser, &types, &state->result_types) &&
         resolve_carried(parser, state, &arguments, &inits, cn_types_of(&types), position) &&
         cn_parse_region(parser, cn_state_add_region(state),
                         CN_SPAN(CnParsedArguments, arguments)) &&
         cn_parse_keyword(parser, "do") &&
         cn_parse_region(parser, cn_state_add_region(state), CN_NO_ARGUMENTS) &&
         cn_parse_attr_dict_with_keyword(parser, state);
}

void cn_scf_while_print(CnPrinter *printer, CnOp *op) {
  print_assignments(printer, "", cn_region_arguments(cn_scf_while_before(op)), cn_op_operands(op));
  cn_print_text(printer, " : ");
  cn_print_signature(printer, cn_op_operand_types(op), cn_op_result_types(op));
  print_body(printer, cn_scf_while_before(op), true);
  cn_print_text(printer, " do ");
  cn_print_region(printer, cn_scf_while_after(op), CN_REGION_WHOLE);
  cn_print_attr_dict_with_keyword(printer, op, CN_ELIDE_NONE);
}

/* Parallel loops */

static bool resolve_indices(CnParser *parser, CnOpState *state, const CnParsedOperandVec *indices) {
  return cn_resolve_operands_as(parser, CN_SPAN(CnParsedOperands, *indices),
                                cn_index_type(cn_parser_context(parser)), &state->operands);
}

/* `(` operand, ... `)`, with one for each of `rank` counters */
static bool parse_bounds(CnParser *parser, CnOpState *state, uint32_t rank) {
  CN_LOCAL_VEC(CnParsedOperandVec, bounds);
  const char *position = cn_parser_position(parser);
  if (!cn_parse_operands(parser, CN_LIST_PAREN, &bounds))
    return false;
  if (bounds.size != rank)
    return cn_parse_error_at(parser, position, "expected %u values, one per counter, but found %u",
                             rank, bounds.size);
  return resolve_indices(parser, state, &bounds);
}

/* parallel ::= counters `=` bounds `to` bounds `step` bounds (`init` `(` operand, ... `)`)?
 *              (`->` result-types)? region attr-dict */
bool cn_scf_parallel_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedArgumentVec, counters);
  CN_LOCAL_VEC(CnParsedOperandVec, inits);
  if (!parse_counters(parser, &counters) || !cn_parse_token(parser, CN_TOKEN_EQUAL) ||
      !parse_bounds(parser, state, counters.size) || !cn_parse_keyword(parser, "to") ||
      !parse_bounds(parser, state, counters.size) || !cn_parse_keyword(parser, "step") ||
      !parse_bounds(parser, state, counters.size) ||
      (cn_accept_keyword(parser, "init") && !cn_parse_operands(parser, CN_LIST_PAREN, &inits)))
    return false;
  int32_t rank = (int32_t)counters.size;
  cn_state_set_operand_segments(state, (int32_t[]){rank, rank, rank, (int32_t)inits.size});
  return cn_parse_optional_arrow_types(parser, &state->result_types) &&
         parse_body(parser, state, CN_SPAN(CnParsedArguments, counters), CN_SCF_REDUCE) &&
         cn_parse_attr_dict(parser, state) &&
         cn_resolve_operands(parser, CN_SPAN(CnParsedOperands, inits),
                             cn_types_of(&state->result_types), state->position, &state->operands);
}

void cn_scf_parallel_print(CnPrinter *printer, CnOp *op) {
  cn_printf(printer, " (%V) = (%V) to (%V) step (%V)", cn_block_arguments(cn_op_body(op)),
            cn_scf_parallel_lower_bound(op), cn_scf_parallel_upper_bound(op),
            cn_scf_parallel_step(op));
  if (cn_op_result_count(op))
    cn_printf(printer, " init (%V)", cn_scf_parallel_init_vals(op));
  cn_print_optional_arrow_types(printer, cn_op_result_types(op));
  print_body(printer, cn_scf_parallel_region(op), true);
  cn_print_attr_dict(printer, op, CN_ELIDE_ALL_SLOTS);
}

static bool parse_mixed_bounds(CnParser *parser, CnOpState *state, unsigned group, int32_t *sizes) {
  CN_LOCAL_VEC(CnParsedOperandVec, bounds);
  if (!cn_parse_index_list(parser, CN_LIST_PAREN, &bounds, &state->slots[group], nullptr, nullptr))
    return false;
  sizes[group] = (int32_t)bounds.size;
  return resolve_indices(parser, state, &bounds);
}

static CnAttr *repeated(CnContext *context, int64_t value, size_t count) {
  CN_LOCAL_VEC(CnI64Vec, values);
  while (values.size < count)
    cn_vec_push(&values, value);
  return cn_i64_array_attr(context, cn_i64s_of(&values));
}

/* forall-ranges ::= `in` indices | `=` indices `to` indices `step` indices */
static bool parse_forall_ranges(CnParser *parser, CnOpState *state, uint32_t rank, int32_t *sizes) {
  if (cn_accept_keyword(parser, "in")) {
    state->slots[LOWERS] = repeated(cn_parser_context(parser), 0, rank);
    state->slots[STEPS] = repeated(cn_parser_context(parser), 1, rank);
    return parse_mixed_bounds(parser, state, UPPERS, sizes);
  }
  return cn_parse_token(parser, CN_TOKEN_EQUAL) &&
         parse_mixed_bounds(parser, state, LOWERS, sizes) && cn_parse_keyword(parser, "to") &&
         parse_mixed_bounds(parser, state, UPPERS, sizes) && cn_parse_keyword(parser, "step") &&
         parse_mixed_bounds(parser, state, STEPS, sizes);
}

/* The region of an scf.forall, whose terminator has a region too. */
static bool parse_forall_body(CnParser *parser, CnOpState *state, CnParsedArguments arguments) {
  CnRegion *region = cn_state_add_region(state);
  if (!cn_parse_region(parser, region, arguments))
    return false;
  CnBuilder builder = builder_for(parser, state);
  if (cn_region_is_empty(region))
    cn_build_block(&builder, region, nullptr, CN_NO_TYPES);
  cn_insert_at_end(&builder, cn_region_last_block(region));
  if (!cn_op_has_trait(cn_block_last_op(builder.block), CN_TRAIT_TERMINATOR)) {
    CnOp *terminator = cn_scf_build_forall_in_parallel(&builder);
    cn_build_block(&builder, cn_scf_forall_in_parallel_region(terminator), nullptr, CN_NO_TYPES);
  }
  return true;
}

/* forall ::= counters forall-ranges carried region attr-dict */
bool cn_scf_forall_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedArgumentVec, arguments);
  CN_LOCAL_VEC(CnParsedOperandVec, outputs);
  int32_t sizes[GROUP_COUNT] = {};
  if (!parse_counters(parser, &arguments) ||
      !parse_forall_ranges(parser, state, arguments.size, sizes))
    return false;
  const char *position = cn_parser_position(parser);
  if (!parse_carried(parser, state, "shared_outs", &arguments, &outputs))
    return false;
  sizes[INITS] = (int32_t)outputs.size;
  cn_state_set_operand_segments(state, sizes);
  return resolve_carried(parser, state, &arguments, &outputs, cn_types_of(&state->result_types),
                         position) &&
         parse_forall_body(parser, state, CN_SPAN(CnParsedArguments, arguments)) &&
         cn_parse_attr_dict(parser, state);
}

static bool counts_from_zero_by_one(CnOp *op) {
  CN_LOCAL_VEC(CnLoopRangeVec, ranges);
  cn_scf_loop_ranges(op, &ranges);
  CN_FOR_EACH_ITEM (range, ranges)
    if (!cn_mixed_is(range->lower, 0) || !cn_mixed_is(range->step, 1))
      return false;
  return true;
}

static void print_mixed_bounds(CnPrinter *printer, CnOp *op, const char *prefix, unsigned group) {
  cn_print_text(printer, prefix);
  cn_print_index_list(printer, CN_LIST_PAREN,
                      cn_operand_range_values(cn_op_operand_group(op, group)),
                      cn_op_slot(op, group), nullptr, false);
}

void cn_scf_forall_print(CnPrinter *printer, CnOp *op) {
  cn_printf(printer, " (%V)", cn_scf_forall_counters(op));
  if (counts_from_zero_by_one(op)) {
    print_mixed_bounds(printer, op, " in ", UPPERS);
  } else {
    print_mixed_bounds(printer, op, " = ", LOWERS);
    print_mixed_bounds(printer, op, " to ", UPPERS);
    print_mixed_bounds(printer, op, " step ", STEPS);
  }
  print_assignments(printer, "shared_outs", cn_scf_forall_shared(op), cn_scf_forall_outputs(op));
  print_result_types(printer, op);
  print_body(printer, cn_scf_forall_region(op), cn_op_result_count(op));
  cn_print_attr_dict(printer, op, (CnElided){~(UINT64_C(1) << CN_SCF_FORALL_MAPPING_SLOT)});
}

/* forall.in_parallel ::= region attr-dict */
bool cn_scf_forall_in_parallel_parse(CnParser *parser, CnOpState *state) {
  CnRegion *region = cn_state_add_region(state);
  if (!cn_parse_region(parser, region, CN_NO_ARGUMENTS))
    return false;
  if (cn_region_is_empty(region))
    cn_block_move(cn_block_create(cn_parser_context(parser)), region, nullptr);
  return cn_parse_attr_dict(parser, state);
}

void cn_scf_forall_in_parallel_print(CnPrinter *printer, CnOp *op) {
  print_body(printer, cn_scf_forall_in_parallel_region(op), false);
  cn_print_attr_dict(printer, op, CN_ELIDE_NONE);
}
