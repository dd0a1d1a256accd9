/* dma_start and dma_wait. */
#include "dialects/memref/memref.h"

/* A transfer names three memrefs, each followed by its indices. The number of elements comes
 * before the tag. */
enum { SOURCE, TARGET, TAG, BUFFER_COUNT };

/* All operands in order, and where the memrefs are among them. */
static bool parse_transfer(CnParser *parser, CnParsedOperandVec *operands, size_t *memrefs) {
  for (unsigned buffer = SOURCE; buffer < BUFFER_COUNT; buffer++) {
    for (unsigned count = buffer == TAG ? 2 : 1; count--;) {
      CnParsedOperand operand;
      if ((operands->size && !cn_parse_token(parser, CN_TOKEN_COMMA)) ||
          !cn_parse_operand(parser, &operand))
        return false;
      memrefs[buffer] = operands->size;
      cn_vec_push(operands, operand);
    }
    if (!cn_parse_operands(parser, CN_LIST_SQUARE, operands))
      return false;
  }
  return true;
}

/* (`,` stride `,` elements-per-stride)? */
static bool parse_stride(CnParser *parser, CnOpState *state, CnParsedOperandVec *operands) {
  size_t before = operands->size;
  if (!cn_accept_token(parser, CN_TOKEN_COMMA))
    return true;
  return cn_parse_operands(parser, CN_LIST_BARE, operands) &&
         (operands->size == before + 2 ||
          cn_parse_error_at(parser, state->position,
                            "expected a stride and the number of elements per stride"));
}

/* source `[` indices `]` `,` target `[` indices `]` `,` count `,` tag `[` indices `]` stride
 * attr-dict `:` type `,` type `,` type */
bool cn_memref_dma_start_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedOperandVec, operands);
  CN_LOCAL_VEC(CnTypeVec, types);
  size_t memrefs[BUFFER_COUNT];
  if (!parse_transfer(parser, &operands, memrefs) || !parse_stride(parser, state, &operands) ||
      !cn_parse_attr_dict(parser, state) || !cn_parse_colon_types(parser, &types))
    return false;
  if (types.size != BUFFER_COUNT)
    return cn_parse_error_at(parser, state->position, "expected 3 types, but found %u", types.size);
  for (size_t i = 0, buffer = SOURCE; i < operands.size; i++) {
    bool is_memref = buffer < BUFFER_COUNT && memrefs[buffer] == i;
    CnType *type = is_memref ? types.data[buffer++] : cn_index_type(cn_parser_context(parser));
    if (!cn_resolve_operand(parser, operands.data[i], type, &state->operands))
      return false;
  }
  return true;
}

static CnValues take_operands(CnValues *rest, unsigned count) {
  CnValues taken = cn_values_slice(*rest, 0, count);
  *rest = cn_values_drop(*rest, count);
  return taken;
}

void cn_memref_dma_start_print(CnPrinter *printer, CnOp *op) {
  CnValues rest = cn_op_operands(op);
  CnType *types[BUFFER_COUNT];
  for (unsigned buffer = SOURCE; buffer < BUFFER_COUNT; buffer++) {
    cn_print_text(printer, buffer == SOURCE ? " " : ", ");
    if (buffer == TAG)
      cn_printf(printer, "%V, ", take_operands(&rest, 1));
    CnValue *memref = cn_value_at(take_operands(&rest, 1), 0);
    types[buffer] = cn_value_type(memref);
    cn_printf(printer, "%v[%V]", memref, take_operands(&rest, cn_type_rank(types[buffer])));
  }
  if (rest.size)
    cn_printf(printer, ", %V", rest);
  cn_print_attr_dict(printer, op, CN_ELIDE_NONE);
  cn_printf(printer, " : %T", cn_types(types, BUFFER_COUNT));
}

/* Checks that `rest` starts with `count` operands that `accepts`, and moves past them. */
static bool verify_next(CnOp *op, CnValues *rest, unsigned count, bool (*accepts)(const CnType *),
                        const char *what) {
  if (rest->size < count)
    return cn_op_error(op, "has too few operands: expected %s", what);
  CN_FOR_EACH_TYPE (type, cn_values_types(take_operands(rest, count)))
    if (!accepts(type))
      return cn_op_error(op, "expected %s, but found '%s'", what, cn_type_text(type));
  return true;
}

static bool verify_buffer(CnOp *op, CnValues *rest, const char *what) {
  CnValues start = *rest;
  return verify_next(op, rest, 1, cn_is_ranked_memref, what) &&
         verify_next(op, rest, cn_type_rank(cn_value_type(cn_value_at(start, 0))), cn_is_index,
                     "an index for each dimension");
}

bool cn_memref_dma_start_verify(CnOp *op) {
  CnValues rest = cn_op_operands(op);
  return verify_buffer(op, &rest, "a ranked memref as the source") &&
         verify_buffer(op, &rest, "a ranked memref as the target") &&
         verify_next(op, &rest, 1, cn_is_index, "an index as the number of elements") &&
         verify_buffer(op, &rest, "a ranked memref as the tag") &&
         verify_next(op, &rest, rest.size ? 2 : 0, cn_is_index,
                     "indices as the stride and the number of elements per stride") &&
         (!rest.size || cn_op_error(op, "has %u operands too many", rest.size));
}

bool cn_memref_dma_wait_verify(CnOp *op) {
  return cn_verify_indices(op, cn_memref_dma_wait_tag_mem_ref(op),
                           cn_memref_dma_wait_tag_indices(op));
}
