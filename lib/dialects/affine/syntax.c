/* Pieces of syntax that several affine ops have. */
#include "dialects/affine/affine.h"

bool cn_affine_parse_map_attr(CnParser *parser, CnAttrKind kind, CnAttr **map) {
  const char *position = cn_parser_position(parser);
  return cn_parse_attr(parser, nullptr, map) &&
         (cn_is_attr(*map, kind) ||
          cn_parse_error_at(parser, position, "expected %s, but found %s",
                            kind == CN_ATTR_AFFINE_MAP ? "an affine map" : "an integer set",
                            cn_attr_text(*map)));
}

static bool resolve_indices(CnParser *parser, CnOpState *state, const CnParsedOperandVec *indices) {
  return cn_resolve_operands_as(parser, CN_SPAN(CnParsedOperands, *indices),
                                cn_index_type(cn_parser_context(parser)), &state->operands);
}

bool cn_affine_parse_inputs(CnParser *parser, CnOpState *state, const CnAttr *map) {
  CN_LOCAL_VEC(CnParsedOperandVec, operands);
  if (!cn_parse_operands(parser, CN_LIST_PAREN, &operands))
    return false;
  unsigned dims = operands.size;
  if (!cn_parse_operands(parser, CN_LIST_OPTIONAL_SQUARE, &operands) ||
      !resolve_indices(parser, state, &operands))
    return false;
  if (!map ||
      (dims == cn_affine_map_dim_count(map) && operands.size == cn_affine_map_input_count(map)))
    return true;
  return cn_parse_error_at(
      parser, state->position, "expected %u dimension and %u symbol operands, but found %u and %u",
      cn_affine_map_dim_count(map), cn_affine_map_symbol_count(map), dims, operands.size - dims);
}

void cn_affine_print_applied(CnPrinter *printer, CnAppliedMap applied) {
  cn_printf(printer, "%a(%V)", applied.map, cn_applied_dims(applied));
  if (cn_affine_map_symbol_count(applied.map))
    cn_printf(printer, "[%V]", cn_applied_symbols(applied));
}

/* Accesses */

void cn_parsed_access_free(CnParsedAccess *access) {
  cn_vec_free(&access->indices);
}

bool cn_affine_parse_subscripted(CnParser *parser, CnParsedAccess *access) {
  return cn_parse_operand(parser, &access->memref) &&
         cn_parse_affine_map_of_operands(parser, CN_LIST_SQUARE, &access->indices, &access->map);
}

bool cn_affine_parse_memref_type(CnParser *parser, CnType **type) {
  const char *position = cn_parser_position(parser);
  return cn_parse_type(parser, type) &&
         (cn_is_ranked_memref(*type) ||
          cn_parse_error_at(parser, position, "expected a ranked memref type, but found '%s'",
                            cn_type_text(*type)));
}

bool cn_affine_resolve_access(CnParser *parser, CnOpState *state, const CnParsedAccess *access,
                              CnType *type) {
  return cn_resolve_operand(parser, access->memref, type, &state->operands) &&
         resolve_indices(parser, state, &access->indices);
}

void cn_affine_print_subscripted(CnPrinter *printer, CnAffineAccess access) {
  cn_printf(printer, " %v[", access.memref);
  cn_print_affine_map_of_operands(printer, access.subscripts.map, access.subscripts.operands);
  cn_print_char(printer, ']');
}

/* Regions */

bool cn_affine_parse_body(CnParser *parser, CnOpState *state, CnParsedArguments arguments) {
  CnRegion *region = cn_state_add_region(state);
  if (!cn_parse_region(parser, region, arguments))
    return false;
  CnBuilder builder = cn_builder(cn_parser_context(parser));
  builder.loc = state->loc;
  cn_ensure_terminator(&builder, region, cn_class_def(builder.context, CN_AFFINE_YIELD));
  return true;
}

void cn_affine_print_body(CnPrinter *printer, CnRegion *region) {
  bool yields = cn_op_result_count(cn_region_op(region)) > 0;
  cn_print_char(printer, ' ');
  cn_print_region(printer, region, CN_REGION_NO_ARGUMENTS | (yields ? 0 : CN_REGION_NO_TERMINATOR));
}
