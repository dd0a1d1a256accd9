/* The syntax, verifier and effects of transfer_read and transfer_write. */
#include "dialects/vector/vector.h"

CnVectorTransfer cn_vector_transfer(const CnOp *op) {
  if (cn_vector_is_transfer_read(op))
    return (CnVectorTransfer){cn_vector_transfer_read_base(op),
                              cn_vector_transfer_read_indices(op),
                              cn_op_value(op),
                              cn_vector_transfer_read_mask(op),
                              cn_vector_transfer_read_permutation_map_attr(op),
                              cn_array_attr_elements(cn_vector_transfer_read_in_bounds_attr(op))};
  return (CnVectorTransfer){cn_vector_transfer_write_base(op),
                            cn_vector_transfer_write_indices(op),
                            cn_vector_transfer_write_value_to_store(op),
                            cn_vector_transfer_write_mask(op),
                            cn_vector_transfer_write_permutation_map_attr(op),
                            cn_array_attr_elements(cn_vector_transfer_write_in_bounds_attr(op))};
}

bool cn_vector_is_in_bounds(const CnVectorTransfer *transfer, unsigned dim) {
  return !cn_attr_equals_int(transfer->in_bounds.data[dim], 0);
}

CnAttr *cn_vector_no_promises(const CnAttr *map) {
  CnContext *context = cn_attr_context(map);
  CN_LOCAL_VEC(CnAttrVec, flags);
  for (unsigned i = 0; i < cn_affine_map_result_count(map); i++)
    cn_vec_push(&flags, cn_bool_attr(context, false));
  return cn_array_attr(context, (CnAttrs){flags.data, flags.size});
}

CnType *cn_vector_transfer_mask_type(const CnType *vector, const CnAttr *map) {
  CnContext *context = cn_type_context(vector);
  CN_LOCAL_VECTOR_SHAPE(shape);
  for (unsigned input = 0; input < cn_affine_map_dim_count(map); input++)
    for (unsigned dim = 0; dim < cn_affine_map_result_count(map); dim++)
      if (cn_affine_uses_dim(cn_affine_map_result(map, dim), input))
        cn_vector_shape_add(&shape, vector, dim);
  CnType *bit = cn_int_type(context, 1);
  return shape.sizes.size ? cn_vector_shape_type(&shape, bit)
                          : cn_vector_type(CN_I64S(1), bit, nullptr);
}

/* Whether each result is 0 or a dimension that no other result is. */
static bool is_transfer_map(const CnAttr *map) {
  CN_LOCAL_VEC(CnBoolVec, seen);
  for (unsigned i = 0; i < cn_affine_map_dim_count(map); i++)
    cn_vec_push(&seen, false);
  for (unsigned i = 0; i < cn_affine_map_result_count(map); i++) {
    CnAffineExpr *expr = cn_affine_map_result(map, i);
    if (cn_affine_is_value(expr, 0))
      continue;
    if (cn_affine_kind(expr) != CN_AFFINE_DIM || seen.data[cn_affine_position(expr)])
      return false;
    seen.data[cn_affine_position(expr)] = true;
  }
  return !cn_affine_map_symbol_count(map);
}

/* Syntax */

typedef struct ParsedTransfer {
  CnParsedOperand base, value, mask; /* The value is the padding or the vector written. */
  CnParsedOperandVec indices;
  bool has_mask;
  CnType *base_type, *vector_type;
} ParsedTransfer;

static void free_parsed(ParsedTransfer *parsed) {
  cn_vec_free(&parsed->indices);
}

/* The map along the last dimensions of `base`, or nullptr if it has too few. */
static CnAttr *default_map(const CnType *base, const CnType *vector) {
  CnContext *context = cn_type_context(base);
  unsigned inner = cn_vector_rank_of(cn_element_type(base));
  if (!cn_type_rank(base) && cn_i64s_equal(cn_type_shape(vector), CN_I64S(1)) && !inner)
    return cn_constant_map(context, 0);
  if (cn_type_rank(vector) < inner || cn_type_rank(vector) - inner > cn_type_rank(base))
    return nullptr;
  return cn_minor_identity_map(context, cn_type_rank(base), cn_type_rank(vector) - inner);
}

static bool add_default_attrs(CnParser *parser, CnOpState *state, const ParsedTransfer *parsed,
                              const char *position) {
  CnAttr *map = cn_state_attr(state, "permutation_map");
  if (!map)
    map = default_map(parsed->base_type, parsed->vector_type);
  if (!cn_is_affine_map(map))
    return cn_parse_error_at(parser, position, "expected a 'permutation_map' from '%s' to '%s'",
                             cn_type_text(parsed->base_type), cn_type_text(parsed->vector_type));
  cn_state_set_attr(state, "permutation_map", map);
  if (!cn_state_attr(state, "in_bounds"))
    cn_state_set_attr(state, "in_bounds", cn_vector_no_promises(map));
  return true;
}

/* ssa-use `[` ssa-use-list `]` */
static bool parse_place(CnParser *parser, ParsedTransfer *parsed) {
  return cn_parse_operand(parser, &parsed->base) &&
         cn_parse_operands(parser, CN_LIST_SQUARE, &parsed->indices);
}

/* (`,` ssa-use)? attr-dict `:` type `,` type, of which the base's is number `base_at` */
static bool parse_tail(CnParser *parser, CnOpState *state, ParsedTransfer *parsed,
                       unsigned base_at) {
  parsed->has_mask = cn_accept_token(parser, CN_TOKEN_COMMA);
  if ((parsed->has_mask && !cn_parse_operand(parser, &parsed->mask)) ||
      !cn_parse_attr_dict(parser, state))
    return false;
  const char *position = cn_parser_position(parser);
  CN_LOCAL_VEC(CnTypeVec, types);
  if (!cn_parse_colon_types(parser, &types))
    return false;
  if (types.size != 2)
    return cn_parse_error_at(parser, position, "expected two types");
  parsed->base_type = types.data[base_at];
  parsed->vector_type = types.data[1 - base_at];
  if (!cn_is_ranked(parsed->base_type) || cn_is_vector(parsed->base_type) ||
      !cn_is_vector(parsed->vector_type))
    return cn_parse_error_at(parser, position,
                             "expected a ranked memref or tensor type and a vector type");
  return add_default_attrs(parser, state, parsed, position);
}

static bool resolve_place(CnParser *parser, CnOpState *state, const ParsedTransfer *parsed) {
  return cn_resolve_operand(parser, parsed->base, parsed->base_type, &state->operands) &&
         cn_resolve_operands_as(parser,
                                (CnParsedOperands){parsed->indices.data, parsed->indices.size},
                                cn_index_type(cn_parser_context(parser)), &state->operands);
}

static bool resolve_mask(CnParser *parser, CnOpState *state, const ParsedTransfer *parsed) {
  if (!parsed->has_mask)
    return true;
  CnAttr *map = cn_state_attr(state, "permutation_map");
  if (cn_affine_map_result_count(map) != cn_type_rank(parsed->vector_type))
    return cn_parse_error_at(parser, state->position,
                             "a mask needs a map with a result for each dimension of the vector");
  return cn_resolve_operand(parser, parsed->mask,
                            cn_vector_transfer_mask_type(parsed->vector_type, map),
                            &state->operands);
}

bool cn_vector_transfer_read_parse(CnParser *parser, CnOpState *state) {
  CN_CLEANUP(free_parsed) ParsedTransfer parsed = {};
  if (!parse_place(parser, &parsed) || !cn_parse_token(parser, CN_TOKEN_COMMA) ||
      !cn_parse_operand(parser, &parsed.value) || !parse_tail(parser, state, &parsed, 0))
    return false;
  cn_state_set_operand_segments(state,
                                (int32_t[]){1, (int32_t)parsed.indices.size, 1, parsed.has_mask});
  cn_vec_push(&state->result_types, parsed.vector_type);
  return resolve_place(parser, state, &parsed) &&
         cn_resolve_operand(parser, parsed.value, cn_element_type(parsed.base_type),
                            &state->operands) &&
         resolve_mask(parser, state, &parsed);
}

bool cn_vector_transfer_write_parse(CnParser *parser, CnOpState *state) {
  CN_CLEANUP(free_parsed) ParsedTransfer parsed = {};
  if (!cn_parse_operand(parser, &parsed.value) || !cn_parse_token(parser, CN_TOKEN_COMMA) ||
      !parse_place(parser, &parsed) || !parse_tail(parser, state, &parsed, 1))
    return false;
  cn_state_set_operand_segments(state,
                                (int32_t[]){1, 1, (int32_t)parsed.indices.size, parsed.has_mask});
  if (cn_is_tensor(parsed.base_type))
    cn_vec_push(&state->result_types, parsed.base_type);
  return cn_resolve_operand(parser, parsed.value, parsed.vector_type, &state->operands) &&
         resolve_place(parser, state, &parsed) && resolve_mask(parser, state, &parsed);
}

static void print_place(CnPrinter *printer, const CnVectorTransfer *transfer) {
  cn_print_char(printer, ' ');
  cn_print_value(printer, transfer->base);
  cn_print_char(printer, '[');
  cn_print_values(printer, transfer->indices);
  cn_print_char(printer, ']');
}

static void print_tail(CnPrinter *printer, CnOp *op, const CnVectorTransfer *transfer,
                       CnValues typed) {
  if (transfer->mask) {
    cn_print_text(printer, ", ");
    cn_print_value(printer, transfer->mask);
  }
  bool has_promise = false;
  for (unsigned dim = 0; dim < transfer->in_bounds.size; dim++)
    has_promise |= cn_vector_is_in_bounds(transfer, dim);
  cn_print_attr_dict(printer, op,
                     CN_ELIDE("operandSegmentSizes", has_promise ? "" : "in_bounds",
                              cn_is_minor_identity_map(transfer->map) ? "permutation_map" : ""));
  cn_print_text(printer, " : ");
  cn_print_types(printer, cn_values_types(typed));
}

void cn_vector_transfer_read_print(CnPrinter *printer, CnOp *op) {
  CnVectorTransfer transfer = cn_vector_transfer(op);
  print_place(printer, &transfer);
  cn_print_text(printer, ", ");
  cn_print_value(printer, cn_vector_transfer_read_padding(op));
  print_tail(printer, op, &transfer, CN_VALUES(transfer.base, transfer.vector));
}

void cn_vector_transfer_write_print(CnPrinter *printer, CnOp *op) {
  CnVectorTransfer transfer = cn_vector_transfer(op);
  cn_print_char(printer, ' ');
  cn_print_value(printer, transfer.vector);
  cn_print_char(printer, ',');
  print_place(printer, &transfer);
  print_tail(printer, op, &transfer, CN_VALUES(transfer.vector, transfer.base));
}

/* Verification */

static bool verify_elements(CnOp *op, const CnVectorTransfer *transfer) {
  CnType *element = cn_element_type(cn_value_type(transfer->base));
  CnType *vector = cn_value_type(transfer->vector);
  if (!cn_is_vector(element) && !cn_is_valid_element(CN_TYPE_VECTOR, element))
    return cn_op_error(op, "cannot transfer elements of type '%s'", cn_type_text(element));
  uint64_t element_bits = cn_vector_row_bits(element);
  if (element_bits && cn_vector_row_bits(vector) % element_bits)
    return cn_op_error(op, "needs the rows of '%s' to hold a whole number of '%s'",
                       cn_type_text(vector), cn_type_text(element));
  if (cn_vector_rank_of(element) > cn_type_rank(vector))
    return cn_op_error(op, "needs a vector of at least the rank of '%s'", cn_type_text(element));
  return !cn_is_vector(element) || !transfer->mask ||
         cn_op_error(op, "cannot mask elements that are vectors");
}

static bool verify_map(CnOp *op, const CnVectorTransfer *transfer) {
  CnType *base = cn_value_type(transfer->base);
  CnAttr *map = transfer->map;
  unsigned rank =
      cn_type_rank(cn_value_type(transfer->vector)) - cn_vector_rank_of(cn_element_type(base));
  if (cn_affine_map_result_count(map) != rank || cn_affine_map_dim_count(map) != cn_type_rank(base))
    return cn_op_error(op, "needs a 'permutation_map' from %u dimensions to %u", cn_type_rank(base),
                       rank);
  if (!is_transfer_map(map))
    return cn_op_error(op, "needs a 'permutation_map' of distinct dimensions and zeros");
  for (unsigned dim = 0; dim < rank && cn_vector_is_transfer_write(op); dim++)
    if (cn_affine_kind(cn_affine_map_result(map, dim)) != CN_AFFINE_DIM)
      return cn_op_error(op, "cannot write a dimension that is broadcast");
  return transfer->in_bounds.size == rank ||
         cn_op_error(op, "needs %u flags in 'in_bounds', but has %zu", rank,
                     (size_t)transfer->in_bounds.size);
}

static bool verify_written_tensor(CnOp *op, CnType *base) {
  if (cn_op_result_count(op) != cn_is_tensor(base))
    return cn_op_error(op, "must have a result just if it writes a tensor");
  return !cn_is_tensor(base) || cn_vector_verify_type(op, "a result", cn_op_type(op), base);
}

bool cn_vector_verify_transfer(CnOp *op) {
  CnVectorTransfer transfer = cn_vector_transfer(op);
  CnType *base = cn_value_type(transfer.base);
  if (!cn_is_ranked(base) || cn_is_vector(base))
    return cn_op_error(op, "needs a ranked memref or tensor, but has '%s'", cn_type_text(base));
  if (!cn_verify_indices(op, transfer.base, transfer.indices) || !verify_elements(op, &transfer) ||
      !verify_map(op, &transfer))
    return false;
  if (transfer.mask && !cn_vector_verify_type(op, "a mask", cn_value_type(transfer.mask),
                                              cn_vector_mask_type_for(op)))
    return false;
  if (cn_vector_is_transfer_write(op))
    return verify_written_tensor(op, base);
  return cn_vector_verify_type(op, "padding", cn_value_type(cn_vector_transfer_read_padding(op)),
                               cn_element_type(base));
}

/* Effects */

static bool is_on_tensor(CnOp *op) {
  return cn_is_tensor(cn_value_type(cn_vector_transfer(op).base));
}

static void transfer_effects(CnOp *op, CnEffectVec *effects) {
  CnEffectKind kind = cn_vector_is_transfer_read(op) ? CN_EFFECT_READ : CN_EFFECT_WRITE;
  if (!is_on_tensor(op))
    cn_vec_push(effects, (CnEffect){.kind = kind, .value = cn_vector_transfer(op).base});
}

const CnMemoryEffectsMethods cn_vector_transfer_effects = {transfer_effects};
const CnSpeculationMethods cn_vector_transfer_speculation = {is_on_tensor};

static CnOperandRange destination(CnOp *op) {
  return cn_op_operand_group(op, 1);
}

const CnDestinationStyleMethods cn_vector_destination_style = {destination};
