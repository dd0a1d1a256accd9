/* view, transpose and reshape. */
#include "dialects/memref/memref.h"

bool cn_memref_view_verify(CnOp *op) {
  return cn_memref_verify_identity_layouts(op) && cn_memref_verify_same_space(op) &&
         cn_memref_verify_dynamic_sizes(op, cn_memref_view_sizes(op));
}

bool cn_memref_view_fold(CnOp *op, CnFold *fold) {
  CnType *type = cn_op_type(op);
  return type == cn_memref_source_type(op) && cn_has_static_shape(type) &&
         cn_attr_equals_int(fold->operands[1], 0) &&
         cn_fold_to_value(fold, cn_memref_view_source(op));
}

/* view(x)[shift][%c4] -> cast(view(x)[shift][] to memref<4xf32>) */
static bool make_view_static(CnOp *op, CnRewriter *rewriter) {
  CnIndexList sizes = {cn_type_shape(cn_op_type(op)), cn_memref_view_sizes(op)};
  CN_LOCAL_INDEX_LIST(folded);
  if (!cn_index_list_fold(sizes, 0, &folded))
    return false;
  CnType *type = cn_with_shape(cn_op_type(op), cn_i64s_of(&folded.statics));
  CnValue *view = cn_memref_view(rewriter, type, cn_memref_view_source(op),
                                 cn_memref_view_byte_shift(op), cn_values_of(&folded.dynamics));
  return cn_memref_replace_with_cast(rewriter, op, view);
}

/* view(cast(alloc)) -> view(alloc) */
static bool view_allocation(CnOp *op, CnRewriter *rewriter) {
  CnOp *cast = cn_memref_source_op(op);
  CnOp *alloc = cn_memref_is_cast(cast) ? cn_memref_source_op(cast) : nullptr;
  if (!cn_memref_is_alloc(alloc) || !cn_memref_has_identity_layout(cn_op_type(alloc)))
    return false;
  cn_set_operand(rewriter, op, 0, cn_op_value(alloc));
  return true;
}

const CnPattern cn_memref_view_patterns[] = {CN_PATTERN(make_view_static),
                                             CN_PATTERN(view_allocation), CN_END_PATTERNS};

/* source map attr-dict `:` type `to` type */
bool cn_memref_transpose_parse(CnParser *parser, CnOpState *state) {
  CnParsedOperand source;
  CnType *from, *to;
  if (!cn_parse_operand(parser, &source) ||
      !cn_parse_affine_map(parser, &state->slots[CN_MEMREF_TRANSPOSE_PERMUTATION_SLOT]) ||
      !cn_parse_attr_dict(parser, state) || !cn_parse_colon_type(parser, &from) ||
      !cn_resolve_operand(parser, source, from, &state->operands) ||
      !cn_parse_keyword(parser, "to") || !cn_parse_type(parser, &to))
    return false;
  cn_vec_push(&state->result_types, to);
  return true;
}

void cn_memref_transpose_print(CnPrinter *printer, CnOp *op) {
  cn_printf(printer, " %v ", cn_memref_transpose_in(op));
  cn_print_affine_map(printer, cn_memref_transpose_permutation(op));
  cn_print_attr_dict(printer, op, CN_ELIDE_ALL_SLOTS);
  cn_printf(printer, " : %t to %t", cn_memref_source_type(op), cn_op_type(op));
}

/* The strided `type` with its dimensions in the order of `map`, unless that is nullptr, and its
 * layout spelled out. */
static CnType *permuted_type(const CnType *type, const CnAttr *map) {
  CN_LOCAL_VEC(CnI64Vec, shape);
  CN_LOCAL_LAYOUT(layout);
  CN_LOCAL_LAYOUT(permuted);
  cn_memref_read_layout(type, &layout);
  permuted.offset = layout.offset;
  for (unsigned i = 0; i < cn_type_rank(type); i++) {
    unsigned dim = map ? cn_affine_position(cn_affine_map_result(map, i)) : i;
    cn_vec_push(&shape, cn_type_dim(type, dim));
    cn_vec_push(&permuted.strides, layout.strides.data[dim]);
  }
  return cn_memref_strided_type(type, cn_i64s_of(&shape), &permuted);
}

bool cn_memref_transpose_verify(CnOp *op) {
  CnAttr *map = cn_memref_transpose_permutation(op);
  CnType *source = cn_memref_source_type(op);
  if (!cn_is_permutation_map(map) || cn_affine_map_dim_count(map) != cn_type_rank(source))
    return cn_op_error(op, "expected a permutation of %u dimensions, but found %s",
                       cn_type_rank(source), cn_attr_text(map));
  CnType *expected = permuted_type(source, map);
  return permuted_type(cn_op_type(op), nullptr) == expected || cn_memref_wrong_result(op, expected);
}

bool cn_memref_transpose_fold(CnOp *op, CnFold *fold) {
  CnAttr *map = cn_memref_transpose_permutation(op);
  if (cn_is_identity_map(map) && cn_op_type(op) == cn_memref_source_type(op))
    return cn_fold_to_value(fold, cn_memref_transpose_in(op));
  CnOp *inner = cn_memref_source_op(op);
  if (!cn_memref_is_transpose(inner) || !cn_memref_fold_source(op, cn_memref_transpose_in(inner)))
    return false;
  cn_memref_transpose_set_permutation(
      op, cn_affine_map_compose(map, cn_memref_transpose_permutation(inner)));
  return true;
}

bool cn_memref_reshape_verify(CnOp *op) {
  CnType *type = cn_op_type(op), *shape = cn_value_type(cn_memref_reshape_shape(op));
  if (cn_is_ranked(type) && cn_type_dim(shape, 0) != cn_type_rank(type))
    return cn_op_error(op, "expected a shape of %u elements for its result, but found '%s'",
                       cn_type_rank(type), cn_type_text(shape));
  return cn_memref_verify_same_element(op) && cn_memref_verify_identity_layouts(op);
}
