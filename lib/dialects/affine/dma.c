/* affine.dma_start and affine.dma_wait, which is like the first with only a tag. */
#include "dialects/affine/affine.h"

typedef enum Part { SOURCE, DESTINATION, TAG, PART_COUNT } Part;

static const char *const map_names[] = {"src_map", "dst_map", "tag_map", nullptr};

static Part first_part(const CnOpDef *def, CnContext *context) {
  return def == cn_class_def(context, CN_AFFINE_DMA_START) ? SOURCE : TAG;
}

static Part first_part_of(const CnOp *op) {
  return first_part(cn_op_def(op), cn_op_context(op));
}

/* Stores the op's parts and returns the operands after them. */
static CnValues split_operands(const CnOp *op, CnAffineAccess parts[PART_COUNT]) {
  CnValues rest = cn_op_operands(op);
  for (Part part = first_part_of(op); part < PART_COUNT; part++) {
    CnAttr *map = cn_op_attr(op, map_names[part]);
    unsigned count = cn_affine_map_input_count(map);
    parts[part] = (CnAffineAccess){cn_value_at(rest, 0), {map, cn_values_slice(rest, 1, count)}};
    rest = cn_values_drop(rest, count + 1);
  }
  return rest;
}

CnAffineDma cn_affine_dma(const CnOp *op) {
  CnAffineAccess parts[PART_COUNT] = {};
  CnValues counts = split_operands(op, parts);
  CnAffineDma dma = {parts[SOURCE], parts[DESTINATION], parts[TAG], cn_value_at(counts, 0)};
  if (counts.size > 1) {
    dma.stride = cn_value_at(counts, 1);
    dma.elements_per_stride = cn_value_at(counts, 2);
  }
  return dma;
}

typedef struct ParsedDma {
  CnParsedAccess parts[PART_COUNT];
  CnParsedOperandVec counts;
  CnTypeVec types;
} ParsedDma;

static void free_parsed_dma(ParsedDma *dma) {
  for (Part part = SOURCE; part < PART_COUNT; part++)
    cn_parsed_access_free(&dma->parts[part]);
  cn_vec_free(&dma->counts);
  cn_vec_free(&dma->types);
}

/* `%count, ...`. As in MLIR, a comma may follow the last. */
static bool parse_counts(CnParser *parser, CnParsedOperandVec *counts) {
  do {
    cn_vec_resize(counts, counts->size + 1);
    if (!cn_parse_operand(parser, &cn_vec_last(counts)))
      return false;
  } while (cn_accept_token(parser, CN_TOKEN_COMMA) && cn_at_token(parser, CN_TOKEN_VALUE));
  return true;
}

/* `%source[...], %destination[...], %tag[...], %count, %stride, %per_stride attr-dict : types` */
bool cn_affine_parse_dma(CnParser *parser, CnOpState *state) {
  CN_CLEANUP(free_parsed_dma) ParsedDma dma = {};
  Part first = first_part(state->def, cn_parser_context(parser));
  for (Part part = first; part < PART_COUNT; part++) {
    if (!cn_affine_parse_subscripted(parser, &dma.parts[part]) ||
        !cn_parse_token(parser, CN_TOKEN_COMMA))
      return false;
    cn_state_set_attr(state, map_names[part], dma.parts[part].map);
  }
  if (!parse_counts(parser, &dma.counts) || !cn_parse_attr_dict(parser, state) ||
      !cn_parse_colon_types(parser, &dma.types))
    return false;
  if (dma.types.size != PART_COUNT - first)
    return cn_parse_error_at(parser, state->position,
                             "expected a type per memref, but found %u types", dma.types.size);
  for (Part part = first; part < PART_COUNT; part++)
    if (!cn_affine_resolve_access(parser, state, &dma.parts[part], dma.types.data[part - first]))
      return false;
  return cn_resolve_operands_as(parser, CN_SPAN(CnParsedOperands, dma.counts),
                                cn_index_type(cn_parser_context(parser)), &state->operands);
}

void cn_affine_print_dma(CnPrinter *printer, CnOp *op) {
  CnAffineAccess parts[PART_COUNT];
  CnValues counts = split_operands(op, parts);
  CN_LOCAL_VEC(CnTypeVec, types);
  for (Part part = first_part_of(op); part < PART_COUNT; part++) {
    cn_affine_print_subscripted(printer, parts[part]);
    cn_print_char(printer, ',');
    cn_vec_push(&types, cn_value_type(parts[part].memref));
  }
  cn_printf(printer, " %V", counts);
  cn_print_attr_dict(printer, op, (CnElided){.names = &map_names[first_part_of(op)]});
  cn_printf(printer, " : %T", cn_types_of(&types));
}

static bool verify_operand_count(const CnOp *op) {
  size_t expected = 1, found = cn_op_operand_count(op);
  for (Part part = first_part_of(op); part < PART_COUNT; part++) {
    CnAttr *map = cn_op_attr(op, map_names[part]);
    if (!cn_is_affine_map(map))
      return cn_op_error(op, "needs an affine map as its attribute '%s'", map_names[part]);
    expected += 1 + (size_t)cn_affine_map_input_count(map);
  }
  bool starts = cn_affine_is_dma_start(op);
  return found == expected || (starts && found == expected + 2) ||
         cn_op_error(op, "needs %zu operands%s, but has %zu", expected,
                     starts ? ", or two more for a stride" : "", found);
}

bool cn_affine_verify_dma(CnOp *op) {
  static const char *const part_names[] = {"source", "destination", "tag"};
  if (!verify_operand_count(op))
    return false;
  CnAffineAccess parts[PART_COUNT];
  CnValues counts = split_operands(op, parts);
  for (Part part = first_part_of(op); part < PART_COUNT; part++) {
    CnType *type = cn_value_type(parts[part].memref);
    if (!cn_is_ranked_memref(type))
      return cn_op_error(op, "needs a ranked memref as its %s, but has '%s'", part_names[part],
                         cn_type_text(type));
    if (!cn_affine_verify_operands(op, parts[part].subscripts, CN_AFFINE_ROLE_DIM))
      return false;
  }
  CN_FOR_EACH_TYPE (type, cn_values_types(counts))
    if (!cn_is_index(type))
      return cn_op_error(op, "needs counts of type 'index', but has '%s'", cn_type_text(type));
  return true;
}

static void start_effects(CnOp *op, CnEffectVec *effects) {
  CnAffineDma dma = cn_affine_dma(op);
  cn_vec_push(effects, (CnEffect){CN_EFFECT_READ, dma.source.memref});
  cn_vec_push(effects, (CnEffect){CN_EFFECT_WRITE, dma.destination.memref});
  cn_vec_push(effects, (CnEffect){CN_EFFECT_READ, dma.tag.memref});
}

const CnMemoryEffectsMethods cn_affine_dma_start_memory_effects = {start_effects};
