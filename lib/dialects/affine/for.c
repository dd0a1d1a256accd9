/* affine.for. */
#include "dialects/affine/affine.h"

CnOp *cn_affine_induction_owner(const CnValue *value) {
  CnOp *op = cn_value_is_argument(value) ? cn_block_parent_op(cn_value_block(value)) : nullptr;
  return (cn_affine_is_for(op) && cn_value_index(value) == 0) || cn_affine_is_parallel(op)
             ? op
             : nullptr;
}

/* The body may not be verified yet, and lack its induction variable. */
static CnValues carried(CnOp *op) {
  CnValues arguments = cn_region_arguments(cn_affine_for_region(op));
  return cn_values_drop(arguments, arguments.size > 0);
}

CnAffineRange cn_affine_for_range(const CnOp *op) {
  return (CnAffineRange){
      cn_optional_value(cn_region_arguments(cn_affine_for_region(op))),
      {cn_affine_for_lower_bound_map(op), cn_affine_for_lower_bound_operands(op)},
      {cn_affine_for_upper_bound_map(op), cn_affine_for_upper_bound_operands(op)},
      cn_affine_for_step(op),
  };
}

void cn_affine_for_set_lower(CnOp *op, CnAppliedMap bound) {
  cn_operand_range_assign(cn_affine_for_lower_bound_operands_range(op), bound.operands);
  cn_affine_for_set_lower_bound_map(op, bound.map);
}

void cn_affine_for_set_upper(CnOp *op, CnAppliedMap bound) {
  cn_operand_range_assign(cn_affine_for_upper_bound_operands_range(op), bound.operands);
  cn_affine_for_set_upper_bound_map(op, bound.map);
}

CnOp *cn_affine_build_loop(CnBuilder *builder, CnAppliedMap lower, CnAppliedMap upper, int64_t step,
                           CnValues inits) {
  CnOp *op = cn_affine_build_for(builder, cn_values_types(inits), lower.operands, upper.operands,
                                 inits, lower.map, upper.map, step);
  CnBuilder inner = *builder;
  CnBlock *body = cn_build_block(&inner, cn_affine_for_region(op), nullptr,
                                 CN_TYPES(cn_index_type(builder->context)));
  CN_FOR_EACH_VALUE (init, inits)
    cn_block_add_argument(body, cn_value_type(init), cn_value_loc(init));
  if (inits.size == 0)
    cn_affine_build_yield(&inner, CN_NO_VALUES);
  return op;
}

/* Syntax */

/* `keyword`? (`%symbol` | integer | `#map(%dim, ...)[%symbol, ...]`) */
static bool parse_bound(CnParser *parser, CnOpState *state, const char *keyword, CnAttr **map) {
  CnContext *context = cn_parser_context(parser);
  bool has_keyword = cn_accept_keyword(parser, keyword);
  const char *position = cn_parser_position(parser);
  if (cn_at_token(parser, CN_TOKEN_VALUE)) {
    CnParsedOperand symbol;
    *map = cn_symbol_identity_map(context);
    return cn_parse_operand(parser, &symbol) &&
           cn_resolve_operand(parser, symbol, cn_index_type(context), &state->operands);
  }
  if (!cn_parse_attr(parser, cn_index_type(context), map))
    return false;
  if (cn_is_attr(*map, CN_ATTR_INTEGER)) {
    *map = cn_constant_map(context, cn_int_attr_value(*map));
    return true;
  }
  if (!cn_is_affine_map(*map))
    return cn_parse_error_at(parser, state->position,
                             "expected an integer, a value or a map as a bound, but found %s",
                             cn_attr_text(*map));
  return cn_affine_parse_inputs(parser, state, *map) &&
         (has_keyword || cn_affine_map_result_count(*map) <= 1 ||
          cn_parse_error_at(parser, position, "expected '%s' before a map with several results",
                            keyword));
}

/* (`step` integer)? */
static bool parse_step(CnParser *parser, CnAttr **step) {
  CnContext *context = cn_parser_context(parser);
  if (cn_accept_keyword(parser, "step"))
    return cn_parse_attr(parser, cn_index_type(context), step);
  *step = cn_index_attr(context, 1);
  return true;
}

/* (`iter_args(%argument = %init, ...) -> (type, ...)`)? */
static bool parse_carried(CnParser *parser, CnOpState *state, CnParsedArgumentVec *arguments) {
  if (!cn_accept_keyword(parser, "iter_args"))
    return true;
  CN_LOCAL_VEC(CnParsedOperandVec, inits);
  if (!cn_parse_assignments(parser, arguments, &inits) || !cn_parse_token(parser, CN_TOKEN_ARROW) ||
      !cn_parse_result_types(parser, &state->result_types) ||
      !cn_resolve_operands(parser, CN_SPAN(CnParsedOperands, inits),
                           cn_types_of(&state->result_types), state->position, &state->operands))
    return false;
  for (uint32_t i = 0; i < inits.size; i++)
    arguments->data[i + 1].type = state->result_types.data[i];
  return true;
}

/* `%induction = bound to bound step carried body attr-dict` */
bool cn_affine_for_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedArgumentVec, arguments);
  cn_vec_resize(&arguments, 1);
  if (!cn_parse_argument(parser, CN_ARGUMENT_NAME, arguments.data) ||
      !cn_parse_token(parser, CN_TOKEN_EQUAL) ||
      !parse_bound(parser, state, "max", &state->slots[CN_AFFINE_FOR_LOWER_BOUND_MAP_SLOT]))
    return false;
  arguments.data[0].type = cn_index_type(cn_parser_context(parser));
  int32_t lower_count = (int32_t)state->operands.size;
  if (!cn_parse_keyword(parser, "to") ||
      !parse_bound(parser, state, "min", &state->slots[CN_AFFINE_FOR_UPPER_BOUND_MAP_SLOT]))
    return false;
  int32_t upper_count = (int32_t)state->operands.size - lower_count;
  if (!parse_step(parser, &state->slots[CN_AFFINE_FOR_STEP_SLOT]) ||
      !parse_carried(parser, state, &arguments))
    return false;
  cn_state_set_operand_segments(
      state, (int32_t[]){lower_count, upper_count, (int32_t)state->result_types.size});
  return cn_affine_parse_body(parser, state, CN_SPAN(CnParsedArguments, arguments)) &&
         cn_parse_attr_dict(parser, state);
}

static void print_bound(CnPrinter *printer, CnAppliedMap bound, const char *keyword) {
  int64_t constant;
  if (bound.operands.size == 0 && cn_is_single_constant_map(bound.map, &constant)) {
    cn_print_i64(printer, constant);
  } else if (bound.operands.size == 1 && cn_is_symbol_identity_map(bound.map)) {
    cn_print_values(printer, bound.operands);
  } else {
    if (cn_affine_map_result_count(bound.map) > 1)
      cn_printf(printer, "%s ", keyword);
    cn_affine_print_applied(printer, bound);
  }
}

void cn_affine_for_print(CnPrinter *printer, CnOp *op) {
  CnAffineRange range = cn_affine_for_range(op);
  cn_print_char(printer, ' ');
  cn_print_argument_name(printer, range.induction);
  cn_print_text(printer, " = ");
  print_bound(printer, range.lower, "max");
  cn_print_text(printer, " to ");
  print_bound(printer, range.upper, "min");
  if (range.step != 1)
    cn_printf(printer, " step %l", range.step);
  if (cn_op_result_count(op)) {
    cn_print_text(printer, " iter_args(");
    cn_print_assignments(printer, carried(op), cn_affine_for_inits(op));
    cn_printf(printer, ") -> (%T)", cn_op_result_types(op));
  }
  cn_affine_print_body(printer, cn_affine_for_region(op));
  cn_print_attr_dict(printer, op, CN_ELIDE_ALL_SLOTS);
}

/* Verification */

static bool verify_bound(const CnOp *op, CnAppliedMap bound, const char *name) {
  return cn_affine_verify_operands(op, bound, CN_AFFINE_ROLE_SYMBOL) &&
         (cn_affine_map_result_count(bound.map) ||
          cn_op_error(op, "has no result in the map of its %s bound", name));
}

bool cn_affine_for_verify_regions(CnOp *op) {
  CnAffineRange range = cn_affine_for_range(op);
  if (!range.induction || !cn_is_index(cn_value_type(range.induction)))
    return cn_op_error(op, "needs an induction variable of type 'index' as its first argument");
  if (range.step < 0)
    return cn_op_error(op, "has a negative step");
  if (!cn_types_equal(cn_values_types(cn_affine_for_inits(op)), cn_op_result_types(op)) ||
      !cn_types_equal(cn_values_types(carried(op)), cn_op_result_types(op)))
    return cn_op_error(op, "needs an initial value and an argument of the type of each result");
  return verify_bound(op, range.lower, "lower") && verify_bound(op, range.upper, "upper");
}

/* Folding */

/* The map of `bound` with no operands if they are constants, otherwise as simple as it gets. */
static CnAttr *simplify_bound(CnAppliedMap bound, bool is_lower, CnValueVec *operands) {
  CN_LOCAL_VEC(CnAttrVec, constants);
  CN_FOR_EACH_VALUE (operand, bound.operands)
    cn_vec_push(&constants, cn_value_constant(operand));
  int64_t value;
  if (cn_affine_evaluate_extremum(bound.map, CN_SPAN(CnAttrs, constants), is_lower, &value))
    return cn_constant_map(cn_attr_context(bound.map), value);
  cn_append_values(operands, bound.operands);
  CnAttr *map = is_lower ? bound.map : cn_affine_drop_dominated(bound, false);
  map = cn_affine_canonicalize_map(cn_affine_compose_map(map, operands), operands);
  if (is_lower)
    map = cn_affine_drop_dominated(cn_applied_map(map, operands), true);
  return cn_affine_map_drop_repeats(map);
}

static bool fold_bound(CnOp *op, bool is_lower) {
  CnAffineRange range = cn_affine_for_range(op);
  CnAppliedMap bound = is_lower ? range.lower : range.upper;
  if (bound.operands.size == 0 && cn_is_single_constant_map(bound.map, nullptr))
    return false;
  CN_LOCAL_VEC(CnValueVec, operands);
  CnAttr *map = simplify_bound(bound, is_lower, &operands);
  if (cn_applied_maps_equal(cn_applied_map(map, &operands), bound))
    return false;
  (is_lower ? cn_affine_for_set_lower : cn_affine_for_set_upper)(op,
                                                                 cn_applied_map(map, &operands));
  return true;
}

/* The number of iterations between constant bounds, or -1. */
static int64_t evident_trip_count(const CnOp *op) {
  int64_t count;
  return cn_affine_literal_trip_count(cn_affine_for_range(op), &count) ? count : -1;
}

/* The result at `index` of a loop whose body only yields, or nullptr if it is no existing value. */
static CnValue *empty_loop_result(CnOp *op, unsigned index, int64_t trip_count) {
  CnValue *yielded = cn_op_operand(cn_block_first_op(cn_op_body(op)), index);
  if (cn_value_block(yielded) != cn_op_body(op))
    return trip_count > 0 ? yielded : nullptr;
  unsigned argument = cn_value_index(yielded);
  if (argument == 0 || (argument != index + 1 && trip_count != 1))
    return nullptr;
  return cn_value_at(cn_affine_for_inits(op), argument - 1);
}

static bool fold_results(CnOp *op, CnFold *fold) {
  int64_t trip_count = evident_trip_count(op);
  if (trip_count == 0)
    return cn_fold_to_values(fold, cn_affine_for_inits(op));
  if (!cn_affine_is_yield(cn_block_first_op(cn_op_body(op))))
    return false;
  for (unsigned i = 0; i < cn_op_result_count(op); i++)
    if (!cn_fold_to_value(fold, empty_loop_result(op, i, trip_count))) {
      fold->results->size = 0;
      return false;
    }
  return true;
}

bool cn_affine_for_fold(CnOp *op, CnFold *fold) {
  bool changed = fold_bound(op, true);
  changed |= fold_bound(op, false);
  return changed || (cn_op_result_count(op) && fold_results(op, fold));
}

/* Interfaces */

/* With a larger step, the induction variable could overflow and never reach the bound. */
static bool is_speculatable(CnOp *op) {
  CnAttr *step = cn_affine_for_step_attr(op);
  return cn_is_attr(step, CN_ATTR_INTEGER) && cn_int_attr_value(step) == 1;
}

const CnSpeculationMethods cn_affine_for_speculation = {is_speculatable};

static bool constant_ranges(CnOp *op, CnLoopRangeVec *ranges) {
  CnContext *context = cn_op_context(op);
  CnAffineRange range = cn_affine_for_range(op);
  int64_t lower, upper;
  if (!cn_is_single_constant_map(range.lower.map, &lower) ||
      !cn_is_single_constant_map(range.upper.map, &upper))
    return false;
  cn_vec_push(ranges,
              (CnLoopRange){range.induction, cn_mixed_index(context, lower),
                            cn_mixed_index(context, upper), cn_mixed_index(context, range.step)});
  return true;
}

static CnOperandRange inits(CnOp *op) {
  return cn_affine_for_inits_range(op);
}

const CnLoopLikeMethods cn_affine_for_loop_like = {constant_ranges, inits, carried};

static void successors(CnOp *op, CnRegion *from, CnAttr *const *constants,
                       CnRegionSuccessorVec *found) {
  (void)constants;
  int64_t trip_count = evident_trip_count(op);
  if (trip_count < 0 || trip_count > (from ? 1 : 0))
    cn_vec_push(found, (CnRegionSuccessor){cn_affine_for_region(op), carried(op)});
  if (trip_count < 0 || (from ? trip_count > 0 : trip_count == 0))
    cn_vec_push(found, (CnRegionSuccessor){nullptr, cn_op_results(op)});
}

static CnOperandRange entry_operands(CnOp *op, CnRegion *to) {
  (void)to;
  return inits(op);
}

const CnRegionBranchMethods cn_affine_for_region_branch = {successors, entry_operands};
