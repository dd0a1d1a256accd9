/* The ops that make masks, and vector.mask. */
#include "dialects/vector/vector.h"

/* A mask of rank 0 has one bound. */
static bool verify_bound_count(CnOp *op, size_t count) {
  unsigned expected = cn_type_rank(cn_op_type(op)) ? cn_type_rank(cn_op_type(op)) : 1;
  return count == expected || cn_op_error(op, "needs %u bounds, but has %zu", expected, count);
}

int64_t cn_vector_mask_length(const CnType *type, unsigned dim) {
  return cn_type_rank(type) ? cn_type_dim(type, dim) : 1;
}

bool cn_vector_create_mask_verify(CnOp *op) {
  return verify_bound_count(op, cn_op_operand_count(op));
}

bool cn_vector_constant_mask_verify(CnOp *op) {
  CnI64s bounds = cn_vector_constant_mask_mask_dim_sizes(op);
  if (!verify_bound_count(op, bounds.size))
    return false;
  for (unsigned dim = 0; dim < bounds.size; dim++) {
    int64_t bound = bounds.data[dim];
    int64_t length = cn_vector_mask_length(cn_op_type(op), dim);
    if (bound < 0 || bound > length)
      return cn_op_error(op, "needs bound %u to be from 0 to %lld", dim, (long long)length);
    if (cn_vector_is_scalable_dim(cn_op_type(op), dim) && bound && bound != length)
      return cn_op_error(op, "must set all or none of the scalable dimension %u", dim);
    if (!bound != !bounds.data[0])
      return cn_op_error(op, "needs every bound to be 0 if one is");
  }
  return true;
}

/* vector.mask */

CnType *cn_vector_mask_type_for(const CnOp *op) {
  if (cn_vector_is_transfer_read(op) || cn_vector_is_transfer_write(op)) {
    CnVectorTransfer transfer = cn_vector_transfer(op);
    return cn_vector_transfer_mask_type(cn_value_type(transfer.vector), transfer.map);
  }
  if (cn_vector_is_reduction(op) || cn_vector_is_multi_reduction(op))
    return cn_vector_mask_like(cn_vector_operand_type(op, 0));
  if (cn_vector_is_outerproduct(op) || cn_vector_is_gather(op))
    return cn_vector_mask_like(cn_op_type(op));
  return cn_vector_is_contract(op) ? cn_vector_contract_mask_type(op) : nullptr;
}

CnOp *cn_vector_masked_op(const CnOp *mask) {
  CnOp *first = cn_block_first_op(cn_op_body(mask));
  return cn_op_next(first) ? first : nullptr;
}

/* The implicit terminator yields the results of the masked op. */
static void add_yield(CnParser *parser, const CnOpState *state, CnRegion *region) {
  CnBuilder builder = cn_builder(cn_parser_context(parser));
  builder.loc = state->loc;
  if (cn_region_is_empty(region))
    cn_build_block(&builder, region, nullptr, CN_NO_TYPES);
  CnBlock *block = cn_region_last_block(region);
  CnOp *last = cn_block_last_op(block);
  if (cn_vector_is_yield(last))
    return;
  cn_insert_at_end(&builder, block);
  cn_vector_build_yield(&builder, last ? cn_op_results(last) : CN_NO_VALUES);
}

/* ssa-use (`,` ssa-use)? region attr-dict `:` type (`->` types)? */
bool cn_vector_mask_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedOperandVec, operands);
  CnRegion *region = cn_state_add_region(state);
  CnType *mask;
  if (!cn_parse_operands(parser, CN_LIST_BARE, &operands) ||
      !cn_parse_region(parser, region, CN_NO_ARGUMENTS) || !cn_parse_attr_dict(parser, state) ||
      !cn_parse_colon_type(parser, &mask) ||
      !cn_parse_optional_arrow_types(parser, &state->result_types))
    return false;
  add_yield(parser, state, region);
  CN_LOCAL_VEC(CnTypeVec, types);
  cn_vec_push(&types, mask);
  if (operands.size > 1 && state->result_types.size)
    cn_vec_push(&types, state->result_types.data[0]);
  return cn_resolve_operands(parser, (CnParsedOperands){operands.data, operands.size},
                             cn_types_of(&types), state->position, &state->operands);
}

void cn_vector_mask_print(CnPrinter *printer, CnOp *op) {
  cn_print_char(printer, ' ');
  cn_print_values(printer, cn_op_operands(op));
  cn_print_text(printer, " { ");
  cn_print_op_syntax(printer, cn_block_first_op(cn_op_body(op)));
  cn_print_text(printer, " }");
  cn_print_attr_dict(printer, op, CN_ELIDE_NONE);
  cn_print_text(printer, " : ");
  cn_print_type(printer, cn_vector_operand_type(op, 0));
  if (cn_op_result_count(op)) {
    cn_print_text(printer, " -> ");
    cn_print_types(printer, cn_op_result_types(op));
  }
}

static bool verify_masked_op(CnOp *op, CnOp *masked) {
  CnOp *yield = cn_op_next(masked);
  if (cn_op_next(yield))
    return cn_op_error(op, "can mask only one op");
  CnType *mask = cn_vector_mask_type_for(masked);
  if (!mask)
    return cn_op_error(op, "holds an op that cannot be masked");
  if (!cn_values_equal(cn_op_results(masked), cn_op_operands(yield)))
    return cn_op_error(op, "must yield the results of the masked op");
  if (!cn_vector_verify_type(op, "a mask", cn_vector_operand_type(op, 0), mask))
    return false;
  return !cn_vector_mask_passthru(op) || cn_vector_is_transfer_read(masked) ||
         cn_vector_is_gather(masked) ||
         cn_op_error(op, "has a pass-through value, which the masked op cannot take");
}

bool cn_vector_mask_verify_regions(CnOp *op) {
  CnOp *yield = cn_block_last_op(cn_op_body(op));
  if (!cn_vector_is_yield(yield) ||
      !cn_types_equal(cn_op_operand_types(yield), cn_op_result_types(op)))
    return cn_op_error(op, "must yield values of its result types");
  CnOp *masked = cn_vector_masked_op(op);
  if (masked && !verify_masked_op(op, masked))
    return false;
  CnValue *passthru = cn_vector_mask_passthru(op);
  if (passthru && cn_op_result_count(op) != 1)
    return cn_op_error(op, "needs one result, since it has a pass-through value");
  return !passthru ||
         cn_vector_verify_type(op, "a pass-through value", cn_value_type(passthru), cn_op_type(op));
}
