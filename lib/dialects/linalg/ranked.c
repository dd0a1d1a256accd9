/* map, reduce, transpose and broadcast: the ops whose loops follow from their operands' ranks. */
#include "dialects/linalg/linalg.h"

#include <cairn/clone.h>

/* The attribute of a reduce, transpose or broadcast. */
static CnI64s dims_of(const CnOp *op) {
  return cn_i64_array_values(cn_op_slot(op, 0));
}

static CnI64s shape_at(const CnOp *op, unsigned operand) {
  return cn_linalg_shape_of(cn_op_operand(op, operand));
}

static CnI64s init_shape(const CnOp *op) {
  return shape_at(op, cn_op_operand_count(op) - 1);
}

/* Structure */

static unsigned loop_count(const CnOp *op) {
  return (unsigned)(cn_linalg_is_reduce(op) ? shape_at(op, 0) : init_shape(op)).size;
}

static CnAttr *indexing_maps(CnOp *op) {
  CnContext *context = cn_op_context(op);
  CnAttr *whole = cn_identity_map(context, loop_count(op)), *input = whole, *init = whole;
  if (cn_linalg_is_reduce(op))
    init = cn_affine_map_drop_results(whole, dims_of(op));
  else if (cn_linalg_is_broadcast(op))
    input = cn_affine_map_drop_results(whole, dims_of(op));
  else if (cn_linalg_is_transpose(op) && dims_of(op).size)
    input = cn_affine_map_inverse_permutation(cn_permutation_map(context, dims_of(op)));
  CN_LOCAL_VEC(CnAttrVec, maps);
  for (unsigned i = 0, inputs = cn_op_inits(op).first; i < cn_op_operand_count(op); i++)
    cn_vec_push(&maps, i < inputs ? input : init);
  return cn_array_attr(context, (CnAttrs){maps.data, maps.size});
}

static void reductions(CnOp *op, CnBoolVec *flags) {
  for (unsigned loop = 0; loop < loop_count(op); loop++)
    cn_vec_push(flags, cn_linalg_is_reduce(op) && cn_i64s_contain(dims_of(op), loop));
}

const CnLinalgOpMethods cn_linalg_ranked_structure = {indexing_maps, reductions};

/* Verification */

static bool verify_same_shapes(CnOp *op, CnValues values) {
  CN_FOR_EACH_VALUE (value, values)
    if (!cn_i64s_equal(cn_linalg_shape_of(value), cn_linalg_shape_of(cn_value_at(values, 0))))
      return cn_op_error(op, "expects %s and %s to have the same shape",
                         cn_type_text(cn_value_type(cn_value_at(values, 0))),
                         cn_type_text(cn_value_type(value)));
  return true;
}

/* Checks that `part` is `whole` without the op's dimensions. */
static bool verify_dropped(CnOp *op, CnI64s whole, CnI64s part) {
  if (!cn_linalg_are_distinct_dims(dims_of(op), whole.size))
    return cn_op_error(op, "expects distinct dimensions below %zu", whole.size);
  CN_LOCAL_VEC(CnI64Vec, kept);
  for (size_t dim = 0; dim < whole.size; dim++)
    if (!cn_i64s_contain(dims_of(op), (int64_t)dim))
      cn_vec_push(&kept, whole.data[dim]);
  return cn_i64s_equal(cn_i64s_of(&kept), part) ||
         cn_op_error(op, "expects shapes that differ by exactly the listed dimensions");
}

bool cn_linalg_map_verify(CnOp *op) {
  return cn_linalg_verify_arguments(op) && verify_same_shapes(op, cn_op_operands(op));
}

bool cn_linalg_reduce_verify(CnOp *op) {
  if (!cn_op_operand_count(op))
    return cn_op_error(op, "expects at least one input");
  CnI64s dims = dims_of(op);
  for (size_t i = 1; i < dims.size; i++)
    if (dims.data[i] < dims.data[i - 1])
      return cn_op_error(op, "expects its dimensions in increasing order");
  return verify_same_shapes(op, cn_linalg_inputs(op)) &&
         verify_same_shapes(op, cn_linalg_inits(op)) &&
         verify_dropped(op, shape_at(op, 0), init_shape(op)) && cn_linalg_verify_arguments(op);
}

bool cn_linalg_broadcast_verify(CnOp *op) {
  return verify_dropped(op, init_shape(op), shape_at(op, 0));
}

bool cn_linalg_transpose_verify(CnOp *op) {
  CnI64s order = dims_of(op), input = shape_at(op, 0), init = init_shape(op);
  if (order.size != input.size || order.size != init.size ||
      !cn_linalg_are_distinct_dims(order, order.size))
    return cn_op_error(op, "expects a permutation of the dimensions of both operands");
  for (size_t dim = 0; dim < order.size; dim++)
    if (init.data[dim] != input.data[order.data[dim]])
      return cn_op_error(op,
                         "expects dimension %zu of the init to be as long as dimension %lld of "
                         "the input",
                         dim, (long long)order.data[dim]);
  return true;
}

/* Syntax. A body of one op on the arguments has the short form `{ arith.addf }`. */

/* What that op takes: a map's inputs, or a reduce's last init and then the rest. */
static void short_form_operands(const CnBlock *body, bool is_reduce, CnValueVec *operands) {
  CnValues arguments = cn_block_arguments(body);
  if (is_reduce)
    cn_vec_push(operands, cn_value_at(arguments, arguments.size - 1));
  cn_append_values(operands, cn_values_slice(arguments, 0, arguments.size - 1));
}

static CnOp *short_form_op(CnOp *op) {
  CnBlock *body = cn_op_body(op);
  CnOp *first = cn_block_first_op(body), *yield = cn_block_last_op(body);
  if (cn_op_next(first) != yield || cn_op_region_count(first) || cn_op_result_count(first) != 1 ||
      !cn_values_equal(cn_op_operands(yield), cn_op_results(first)))
    return nullptr;
  CN_LOCAL_VEC(CnValueVec, operands);
  short_form_operands(body, cn_linalg_is_reduce(op), &operands);
  return operands.size && cn_values_equal(cn_values_of(&operands), cn_op_operands(first)) ? first
                                                                                          : nullptr;
}

typedef struct ShortForm {
  const CnOpDef *def; /* nullptr: the body is written out. */
  CnNamedAttrVec attrs;
} ShortForm;

static void free_short_form(ShortForm *form) {
  cn_vec_free(&form->attrs);
}

static bool parse_short_form(CnParser *parser, ShortForm *form) {
  if (!cn_accept_token(parser, CN_TOKEN_LEFT_BRACE))
    return true;
  const char *position = cn_parser_position(parser);
  CnStr name;
  if (!cn_parse_any_keyword(parser, &name))
    return false;
  form->def = cn_find_op_def(cn_parser_context(parser), name);
  if (!cn_op_def_is_registered(form->def) && cn_op_def_dialect(form->def))
    return cn_parse_error_at(parser, position, "unknown op '%.*s'", CN_STR_ARG(name));
  return cn_parse_optional_dictionary(parser, &form->attrs) &&
         cn_parse_token(parser, CN_TOKEN_RIGHT_BRACE);
}

static void build_short_form(CnBuilder *body, const ShortForm *form, bool is_reduce) {
  CN_LOCAL_VEC(CnValueVec, operands);
  short_form_operands(body->block, is_reduce, &operands);
  CnTypes types = cn_block_argument_types(body->block);
  CnOp *op = cn_build(body, (CnOpSpec){.def = form->def,
                                       .operands = cn_values_of(&operands),
                                       .result_types = cn_types_slice(types, types.size - 1, 1)});
  cn_op_set_named_attrs(op, CN_SPAN(CnNamedAttrs, form->attrs));
  cn_linalg_build_yield(body, cn_op_results(op));
}

/* The operands, then `name = [...]` unless `name` is nullptr, and the attributes. */
static bool parse_head(CnParser *parser, CnOpState *state, const char *name) {
  unsigned inputs;
  if (!cn_linalg_parse_operands(parser, state, &inputs))
    return false;
  if (inputs == state->operands.size)
    return cn_parse_expected(parser, "'outs'");
  cn_linalg_tensor_types(cn_values_drop(cn_values_of(&state->operands), inputs),
                         &state->result_types);
  CnType *i64 = cn_int_type(cn_parser_context(parser), 64);
  return (!name || (cn_parse_keyword(parser, name) && cn_parse_token(parser, CN_TOKEN_EQUAL) &&
                    cn_parse_dense_array(parser, i64, &state->slots[0]))) &&
         cn_parse_attr_dict(parser, state);
}

static void print_head(CnPrinter *printer, CnOp *op, const char *name) {
  cn_linalg_print_operands(printer, op);
  if (name)
    cn_printf(printer, " %s = [%L] ", name, dims_of(op));
  cn_print_attr_dict(printer, op, CN_ELIDE_ALL_SLOTS);
}

static bool parse_with_body(CnParser *parser, CnOpState *state, const char *dims) {
  CN_CLEANUP(free_short_form) ShortForm form = {};
  if (!parse_short_form(parser, &form) || !parse_head(parser, state, dims))
    return false;
  if (form.def) {
    CnBuilder body = cn_linalg_begin_parsed_body(parser, state);
    build_short_form(&body, &form, dims);
    return true;
  }
  CN_LOCAL_VEC(CnParsedArgumentVec, arguments);
  return cn_parse_arguments(parser, CN_LIST_PAREN, CN_ARGUMENT_TYPED_WITH_ATTRS, &arguments) &&
         cn_parse_region(parser, cn_state_add_region(state),
                         (CnParsedArguments){arguments.data, arguments.size});
}

static void print_with_body(CnPrinter *printer, CnOp *op, const char *dims) {
  CnOp *only = short_form_op(op);
  if (only) {
    cn_printf(printer, " { %S", cn_op_name(only));
    cn_print_attr_dict(printer, only,
                       cn_arith_fast_math(only) ? CN_ELIDE_NONE : CN_ELIDE("fastmath"));
    cn_print_text(printer, " }");
  }
  print_head(printer, op, dims);
  if (only)
    return;
  cn_print_indent(printer, 1);
  cn_printf(printer, "\n(");
  CN_FOR_EACH_VALUE (argument, cn_block_arguments(cn_op_body(op))) {
    cn_print_comma(printer, argument_index);
    cn_print_argument(printer, argument, nullptr);
  }
  cn_print_text(printer, ") ");
  cn_print_region(printer, cn_op_region(op, 0), CN_REGION_NO_ARGUMENTS);
  cn_print_indent(printer, -1);
}

static bool parse_copying(CnParser *parser, CnOpState *state, const char *dims) {
  if (!parse_head(parser, state, dims))
    return false;
  CnBuilder body = cn_linalg_begin_parsed_body(parser, state);
  cn_linalg_build_yield(&body, CN_VALUES(cn_block_argument(body.block, 0)));
  return true;
}

bool cn_linalg_map_parse(CnParser *parser, CnOpState *state) {
  return parse_with_body(parser, state, nullptr);
}

void cn_linalg_map_print(CnPrinter *printer, CnOp *op) {
  print_with_body(printer, op, nullptr);
}

bool cn_linalg_reduce_parse(CnParser *parser, CnOpState *state) {
  return parse_with_body(parser, state, "dimensions");
}

void cn_linalg_reduce_print(CnPrinter *printer, CnOp *op) {
  print_with_body(printer, op, "dimensions");
}

bool cn_linalg_transpose_parse(CnParser *parser, CnOpState *state) {
  return parse_copying(parser, state, "permutation");
}

void cn_linalg_transpose_print(CnPrinter *printer, CnOp *op) {
  print_head(printer, op, "permutation");
}

bool cn_linalg_broadcast_parse(CnParser *parser, CnOpState *state) {
  return parse_copying(parser, state, "dimensions");
}

void cn_linalg_broadcast_print(CnPrinter *printer, CnOp *op) {
  print_head(printer, op, "dimensions");
}
