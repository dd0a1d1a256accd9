/* affine.parallel. */
#include "dialects/affine/affine.h"

#include <cairn/dialects/arith.h>

#include <inttypes.h>

/* The lower or the upper bounds of all dimensions. */
typedef struct Side {
  unsigned map_slot, groups_slot;
  const char *name, *keyword;
} Side;

static const Side lower_side = {CN_AFFINE_PARALLEL_LOWER_BOUNDS_MAP_SLOT,
                                CN_AFFINE_PARALLEL_LOWER_BOUNDS_GROUPS_SLOT, "lower", "max"};
static const Side upper_side = {CN_AFFINE_PARALLEL_UPPER_BOUNDS_MAP_SLOT,
                                CN_AFFINE_PARALLEL_UPPER_BOUNDS_GROUPS_SLOT, "upper", "min"};

static CnOperandRange side_operands(const CnOp *op, const Side *side) {
  CnOperandRange all = cn_affine_parallel_map_operands_range(op);
  unsigned split =
      CN_MIN(cn_affine_map_input_count(cn_affine_parallel_lower_bounds_map(op)), all.size);
  return side == &lower_side ? cn_operand_range_slice(all, 0, split)
                             : cn_operand_range_slice(all, split, all.size - split);
}

static CnAppliedMap side_bounds(const CnOp *op, const Side *side) {
  return (CnAppliedMap){cn_op_slot(op, side->map_slot),
                        cn_operand_range_values(side_operands(op, side))};
}

static int64_t group_size(const CnOp *op, const Side *side, size_t dim) {
  return cn_int_attr_value(cn_dense_element(cn_op_slot(op, side->groups_slot), dim));
}

/* The bound of `dim`, whose results start at `*first`; moves that on to the next dimension. */
static CnAppliedMap take_bound(const CnOp *op, const Side *side, unsigned dim, unsigned *first) {
  CnAppliedMap bound = side_bounds(op, side);
  unsigned count = (unsigned)group_size(op, side, dim);
  bound.map = cn_affine_map_slice(bound.map, *first, count);
  *first += count;
  return bound;
}

static CnAttrs steps_of(const CnOp *op) {
  return cn_array_attr_elements(cn_affine_parallel_steps_attr(op));
}

static CnAttrs reductions_of(const CnOp *op) {
  return cn_array_attr_elements(cn_affine_parallel_reductions(op));
}

void cn_affine_loop_ranges(const CnOp *op, CnAffineRangeVec *ranges) {
  if (cn_affine_is_for(op)) {
    cn_vec_push(ranges, cn_affine_for_range(op));
    return;
  }
  unsigned first_lower = 0, first_upper = 0;
  CN_FOR_EACH_VALUE (induction, cn_block_arguments(cn_op_body(op)))
    cn_vec_push(ranges, (CnAffineRange){induction,
                                        take_bound(op, &lower_side, induction_index, &first_lower),
                                        take_bound(op, &upper_side, induction_index, &first_upper),
                                        cn_int_attr_value(steps_of(op).data[induction_index])});
}

const CnLoopLikeMethods cn_affine_parallel_loop_like = {};

/* Parsing */

/* Appends for each of `operands` its dimension or symbol in `known`, adding those that are new. */
static void place_operands(CnContext *context, CnValues operands, bool are_dims, CnValueVec *known,
                           CnAffineExprVec *exprs) {
  CN_FOR_EACH_VALUE (operand, operands) {
    int found = cn_values_find(cn_values_of(known), operand);
    unsigned position = found < 0 ? known->size : (unsigned)found;
    if (found < 0)
      cn_vec_push(known, operand);
    cn_vec_push(exprs, (are_dims ? cn_affine_dim : cn_affine_symbol)(context, position));
  }
}

/* expr | `keyword(expr, ...)`, as a map of its own. */
static bool parse_group(CnParser *parser, const Side *side, CnParsedOperandVec *operands,
                        CnAttr **map) {
  if (cn_accept_keyword(parser, side->keyword))
    return cn_parse_affine_map_of_operands(parser, CN_LIST_PAREN, operands, map);
  CN_LOCAL_VEC(CnParsedOperandVec, symbols);
  CnAffineExpr *expr;
  if (!cn_parse_affine_expr_of_operands(parser, operands, &symbols, &expr))
    return false;
  *map = cn_affine_map_of(operands->size, symbols.size, expr);
  cn_vec_append(operands, symbols.data, symbols.size);
  return true;
}

/* Reads a group and appends its results, in terms of `inputs`. */
static bool parse_bound(CnParser *parser, const Side *side, CnMapInputs *inputs,
                        CnAffineExprVec *results) {
  CnContext *context = cn_parser_context(parser);
  CN_LOCAL_VEC(CnParsedOperandVec, parsed);
  CN_LOCAL_VEC(CnValueVec, operands);
  CnAttr *map;
  if (!parse_group(parser, side, &parsed, &map) ||
      !cn_resolve_operands_as(parser, CN_SPAN(CnParsedOperands, parsed), cn_index_type(context),
                              &operands))
    return false;
  CN_LOCAL_VEC(CnAffineExprVec, exprs);
  CnAppliedMap bound = cn_applied_map(map, &operands);
  place_operands(context, cn_applied_dims(bound), true, &inputs->dims, &exprs);
  place_operands(context, cn_applied_symbols(bound), false, &inputs->symbols, &exprs);
  CnAffineExprs placed = cn_affine_map_results(cn_affine_with_inputs(
      map, &exprs, inputs->dims.size, inputs->dims.size + inputs->symbols.size));
  cn_vec_append(results, placed.data, placed.size);
  return true;
}

/* `(group, ...)` */
static bool parse_bounds(CnParser *parser, CnOpState *state, const Side *side) {
  CnContext *context = cn_parser_context(parser);
  CN_LOCAL_MAP_INPUTS(inputs);
  CN_LOCAL_VEC(CnAffineExprVec, results);
  CN_LOCAL_VEC(CnIndexVec, groups);
  CN_PARSE_LIST (parser, CN_LIST_PAREN) {
    uint32_t first = results.size;
    if (!parse_bound(parser, side, &inputs, &results))
      return false;
    cn_vec_push(&groups, results.size - first);
  }
  CN_LOCAL_VEC(CnValueVec, operands);
  state->slots[side->map_slot] =
      cn_map_inputs_finish(&inputs, context, CN_SPAN(CnAffineExprs, results), &operands);
  cn_append_values(&state->operands, cn_values_of(&operands));
  state->slots[side->groups_slot] =
      cn_dense_from_bytes(cn_tensor_type(CN_I64S(groups.size), cn_int_type(context, 32), nullptr),
                          groups.data, groups.size * sizeof *groups.data);
  return cn_parser_ok(parser);
}

/* (`step (integer, ...)`)? */
static bool parse_steps(CnParser *parser, CnOpState *state, unsigned dim_count) {
  CnContext *context = cn_parser_context(parser);
  CN_LOCAL_VEC(CnParsedOperandVec, operands);
  CnAttr *map = nullptr;
  if (cn_accept_keyword(parser, "step") &&
      !cn_parse_affine_map_of_operands(parser, CN_LIST_PAREN, &operands, &map))
    return false;
  if (map && !cn_is_constant_map(map))
    return cn_parse_error_at(parser, state->position, "expected constant steps");
  CN_LOCAL_VEC(CnAttrVec, steps);
  for (unsigned i = 0; i < (map ? cn_affine_map_result_count(map) : dim_count); i++)
    cn_vec_push(&steps,
                cn_i64_attr(context, map ? cn_affine_value(cn_affine_map_result(map, i)) : 1));
  state->slots[CN_AFFINE_PARALLEL_STEPS_SLOT] = cn_array_attr(context, CN_SPAN(CnAttrs, steps));
  return true;
}

/* (`reduce ("addf", ...)`)? */
static bool parse_reductions(CnParser *parser, CnOpState *state) {
  CnContext *context = cn_parser_context(parser);
  CN_LOCAL_VEC(CnAttrVec, reductions);
  if (cn_accept_keyword(parser, "reduce"))
    CN_PARSE_LIST (parser, CN_LIST_PAREN) {
      const char *position = cn_parser_position(parser);
      CnStr name;
      CnArithAtomicRmwKind kind;
      if (!cn_parse_string(parser, &name))
        return false;
      if (!cn_arith_atomic_rmw_kind_from_text(name, &kind))
        return cn_parse_error_at(parser, position, "\"%.*s\" is no reduction", CN_STR_ARG(name));
      cn_vec_push(&reductions, cn_arith_atomic_rmw_kind_to_attr(context, kind));
    }
  state->slots[CN_AFFINE_PARALLEL_REDUCTIONS_SLOT] =
      cn_array_attr(context, CN_SPAN(CnAttrs, reductions));
  return cn_parser_ok(parser);
}

/* `(%induction, ...) = bounds to bounds steps reductions -> types body attr-dict` */
bool cn_affine_parallel_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedArgumentVec, inductions);
  if (!cn_parse_arguments(parser, CN_LIST_PAREN, CN_ARGUMENT_NAME, &inductions))
    return false;
  CN_FOR_EACH_ITEM (induction, inductions)
    induction->type = cn_index_type(cn_parser_context(parser));
  return cn_parse_token(parser, CN_TOKEN_EQUAL) && parse_bounds(parser, state, &lower_side) &&
         cn_parse_keyword(parser, "to") && parse_bounds(parser, state, &upper_side) &&
         parse_steps(parser, state, inductions.size) && parse_reductions(parser, state) &&
         cn_parse_optional_arrow_types(parser, &state->result_types) &&
         cn_affine_parse_body(parser, state, CN_SPAN(CnParsedArguments, inductions)) &&
         cn_parse_attr_dict(parser, state);
}

/* Printing */

static void print_bounds(CnPrinter *printer, const CnOp *op, const Side *side) {
  unsigned first = 0;
  for (unsigned dim = 0; dim < steps_of(op).size; dim++) {
    CnAppliedMap bound = take_bound(op, side, dim, &first);
    bool is_list = cn_affine_map_result_count(bound.map) > 1;
    cn_print_comma(printer, dim);
    if (is_list)
      cn_printf(printer, "%s(", side->keyword);
    cn_print_affine_map_of_operands(printer, bound.map, bound.operands);
    if (is_list)
      cn_print_char(printer, ')');
  }
}

static void print_steps(CnPrinter *printer, CnAttrs steps) {
  CN_LOCAL_VEC(CnI64Vec, values);
  bool all_ones = true;
  CN_FOR_EACH_ITEM (step, steps) {
    cn_vec_push(&values, cn_int_attr_value(*step));
    all_ones &= cn_vec_last(&values) == 1;
  }
  if (!all_ones)
    cn_printf(printer, " step (%L)", cn_i64s_of(&values));
}

static CnArithAtomicRmwKind reduction_at(const CnOp *op, size_t index) {
  return (CnArithAtomicRmwKind)cn_int_attr_value(reductions_of(op).data[index]);
}

static void print_reductions(CnPrinter *printer, const CnOp *op) {
  cn_print_text(printer, " reduce (");
  for (size_t i = 0; i < reductions_of(op).size; i++) {
    cn_print_comma(printer, i);
    cn_print_char(printer, '"');
    cn_arith_atomic_rmw_kind_to_text(reduction_at(op, i), cn_printer_buffer(printer));
    cn_print_char(printer, '"');
  }
  cn_printf(printer, ") -> (%T)", cn_op_result_types(op));
}

void cn_affine_parallel_print(CnPrinter *printer, CnOp *op) {
  cn_printf(printer, " (%V) = (", cn_block_arguments(cn_op_body(op)));
  print_bounds(printer, op, &lower_side);
  cn_print_text(printer, ") to (");
  print_bounds(printer, op, &upper_side);
  cn_print_char(printer, ')');
  print_steps(printer, steps_of(op));
  if (cn_op_result_count(op))
    print_reductions(printer, op);
  cn_affine_print_body(printer, cn_affine_parallel_region(op));
  cn_print_attr_dict(printer, op, CN_ELIDE_ALL_SLOTS);
}

/* Verification */

static bool verify_side(const CnOp *op, const Side *side, unsigned dim_count) {
  size_t groups = cn_elements_count(cn_op_slot(op, side->groups_slot));
  if (groups != dim_count)
    return cn_op_error(op, "has %zu %s bounds for %u induction variables", groups, side->name,
                       dim_count);
  int64_t total = 0;
  for (unsigned dim = 0; dim < dim_count; dim++) {
    if (group_size(op, side, dim) <= 0)
      return cn_op_error(op, "has no result for its %s bound #%u", side->name, dim);
    total += group_size(op, side, dim);
  }
  CnAppliedMap bounds = side_bounds(op, side);
  if (total != cn_affine_map_result_count(bounds.map))
    return cn_op_error(op, "needs %" PRId64 " results in the map of its %s bounds, but has %u",
                       total, side->name, cn_affine_map_result_count(bounds.map));
  return cn_affine_verify_operands(op, bounds, CN_AFFINE_ROLE_SYMBOL);
}

static bool can_reduce(CnArithAtomicRmwKind kind, const CnType *type) {
  switch (kind) {
  case CN_ARITH_ATOMIC_RMW_KIND_ASSIGN:
    return true;
  case CN_ARITH_ATOMIC_RMW_KIND_ADDF:
  case CN_ARITH_ATOMIC_RMW_KIND_MULF:
  case CN_ARITH_ATOMIC_RMW_KIND_MAXIMUMF:
  case CN_ARITH_ATOMIC_RMW_KIND_MINIMUMF:
    return cn_is_float(type);
  case CN_ARITH_ATOMIC_RMW_KIND_ADDI:
  case CN_ARITH_ATOMIC_RMW_KIND_MULI:
  case CN_ARITH_ATOMIC_RMW_KIND_ANDI:
  case CN_ARITH_ATOMIC_RMW_KIND_ORI:
    return cn_is_integer(type);
  case CN_ARITH_ATOMIC_RMW_KIND_MAXS:
  case CN_ARITH_ATOMIC_RMW_KIND_MINS:
    return cn_is_integer(type) && cn_type_signedness(type) == CN_SIGNED;
  case CN_ARITH_ATOMIC_RMW_KIND_MAXU:
  case CN_ARITH_ATOMIC_RMW_KIND_MINU:
    return cn_is_integer(type) && cn_type_signedness(type) == CN_UNSIGNED;
  default:
    return false;
  }
}

static bool verify_reductions(const CnOp *op) {
  if (reductions_of(op).size != cn_op_result_count(op))
    return cn_op_error(op, "has %zu reductions for %u results", reductions_of(op).size,
                       cn_op_result_count(op));
  CN_FOR_EACH_TYPE (type, cn_op_result_types(op))
    if (!can_reduce(reduction_at(op, type_index), type))
      return cn_op_error(op, "reduction #%u cannot combine values of type '%s'", type_index,
                         cn_type_text(type));
  return true;
}

bool cn_affine_parallel_verify(CnOp *op) {
  CnTypes inductions = cn_block_argument_types(cn_op_body(op));
  CN_FOR_EACH_TYPE (type, inductions)
    if (!cn_is_index(type))
      return cn_op_error(op, "induction variable #%u must be an 'index', but is '%s'", type_index,
                         cn_type_text(type));
  if (steps_of(op).size != inductions.size)
    return cn_op_error(op, "has %zu steps for %u induction variables", steps_of(op).size,
                       inductions.size);
  return verify_side(op, &lower_side, inductions.size) &&
         verify_side(op, &upper_side, inductions.size) && verify_reductions(op);
}

/* Folding */

static bool fold_side(CnOp *op, const Side *side) {
  CnAppliedMap bounds = side_bounds(op, side);
  CN_LOCAL_VEC(CnValueVec, operands);
  cn_append_values(&operands, bounds.operands);
  CnAttr *map = cn_affine_compose_map(bounds.map, &operands);
  if (cn_applied_maps_equal(cn_applied_map(map, &operands), bounds))
    return false;
  cn_operand_range_assign(side_operands(op, side), cn_values_of(&operands));
  cn_op_set_slot(op, side->map_slot, map);
  return true;
}

bool cn_affine_parallel_fold(CnOp *op, CnFold *fold) {
  (void)fold;
  bool changed = fold_side(op, &lower_side);
  return fold_side(op, &upper_side) || changed;
}
