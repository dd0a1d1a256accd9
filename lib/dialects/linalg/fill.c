/* Patterns for ops on a filled tensor. */
#include "dialects/linalg/linalg.h"

#include <cairn/dialects/affine_utils.h>

/* The scalar that `tensor` is filled with, or nullptr. */
static CnValue *filler(const CnValue *tensor) {
  CnOp *fill = cn_linalg_defined_by(tensor, CN_LINALG_OP_FILL);
  return fill ? cn_op_operand(fill, 0) : nullptr;
}

static CnValue *unfilled(const CnValue *tensor) {
  return cn_op_operand(cn_value_defining_op(tensor), 1);
}

static bool are_same(CnValue *a, CnValue *b) {
  return a && b &&
         (a == b || (cn_value_constant(a) && cn_value_constant(a) == cn_value_constant(b)));
}

static bool replace_with_fill(CnRewriter *rewriter, CnOp *op, CnValue *scalar, CnValue *init) {
  CnValue *filled = cn_linalg_filled(rewriter, scalar, init);
  cn_replace_op_with_value(rewriter, op,
                           cn_tensor_cast_if_needed(rewriter, cn_op_type(op), filled));
  return true;
}

/* extract(fill(x)) -> x */
bool cn_linalg_extract_from_fill(CnOp *op, CnRewriter *rewriter) {
  CnValue *scalar = filler(cn_tensor_extract_tensor(op));
  if (scalar)
    cn_replace_op_with_value(rewriter, op, scalar);
  return scalar;
}

/* op(fill(x, a), fill(x, b)) -> fill(x, op(a, b)), where `op` only moves its first operands */
static bool fill_afterwards(CnOp *op, CnRewriter *rewriter, CnValues tensors) {
  CnValue *scalar = filler(cn_value_at(tensors, 0));
  CN_FOR_EACH_VALUE (tensor, tensors)
    if (!are_same(scalar, filler(tensor)))
      return false;
  CnOp *copy = cn_build_clone(rewriter, op, nullptr);
  CN_FOR_EACH_VALUE (tensor, tensors)
    cn_set_operand(rewriter, copy, tensor_index, unfilled(tensor));
  return replace_with_fill(rewriter, op, scalar, cn_op_value(copy));
}

bool cn_linalg_reshape_fill(CnOp *op, CnRewriter *rewriter) {
  return fill_afterwards(op, rewriter, cn_values_slice(cn_op_operands(op), 0, 1));
}

bool cn_linalg_concat_fills(CnOp *op, CnRewriter *rewriter) {
  return fill_afterwards(op, rewriter, cn_op_operands(op));
}

static CnIndexList low_amounts(const CnOp *pad) {
  return (CnIndexList){cn_tensor_pad_static_low(pad), cn_tensor_pad_low(pad)};
}

static CnIndexList high_amounts(const CnOp *pad) {
  return (CnIndexList){cn_tensor_pad_static_high(pad), cn_tensor_pad_high(pad)};
}

CnValue *cn_linalg_padded_empty(CnBuilder *builder, const CnOp *pad) {
  CnContext *context = builder->context;
  CnIndexList low = low_amounts(pad), high = high_amounts(pad);
  CnAffineExpr *sum =
      cn_affine_add(cn_affine_add(cn_affine_dim(context, 0), cn_affine_dim(context, 1)),
                    cn_affine_dim(context, 2));
  CnType *type = cn_op_type(pad);
  CN_LOCAL_VEC(CnValueVec, sizes);
  for (unsigned dim = 0; dim < cn_type_rank(type); dim++) {
    if (cn_type_dim(type, dim) != CN_DYNAMIC)
      continue;
    CnMixed parts[] = {cn_linalg_size(builder, cn_tensor_pad_source(pad), dim),
                       cn_index_list_at(context, low, dim), cn_index_list_at(context, high, dim)};
    CnMixed size = cn_affine_folded_expr(builder, sum, (CnMixedList){parts, CN_COUNT_OF(parts)});
    cn_vec_push(&sizes, cn_arith_materialize_mixed(builder, size));
  }
  return cn_tensor_empty(builder, type, cn_values_of(&sizes));
}

/* pad(fill(x), x) -> fill(x) */
bool cn_linalg_pad_fill(CnOp *op, CnRewriter *rewriter) {
  CnValue *scalar = filler(cn_tensor_pad_source(op));
  return are_same(scalar, cn_tensor_padding_value(op)) &&
         replace_with_fill(rewriter, op, scalar, cn_linalg_padded_empty(rewriter, op));
}

static bool is_plain_insert(const CnOp *op) {
  return cn_tensor_is_insert_slice(op) &&
         cn_index_list_is_all(CN_SLICE_OF(cn_tensor_insert_slice, op).strides, 1);
}

/* Whether the slice of `a` ends before that of `b` starts, in dimension `dim`. */
static bool ends_before(const CnOp *a, const CnOp *b, size_t dim) {
  int64_t offset = cn_tensor_insert_slice_static_offsets(a).data[dim];
  int64_t size = cn_tensor_insert_slice_static_sizes(a).data[dim];
  int64_t start = cn_tensor_insert_slice_static_offsets(b).data[dim];
  return offset >= 0 && size >= 0 && start >= offset && start - offset >= size;
}

static bool are_apart(const CnOp *a, const CnOp *b) {
  for (size_t dim = 0; dim < cn_type_rank(cn_op_type(a)); dim++)
    if (ends_before(a, b, dim) || ends_before(b, a, dim))
      return true;
  return false;
}

/* The scalar that fills what `insert` replaces, or nullptr. */
static CnValue *replaced_filler(const CnOp *insert) {
  constexpr unsigned most_inserts = 256;
  CnValue *dest = cn_tensor_insert_slice_dest(insert);
  for (unsigned i = 0; i < most_inserts; i++) {
    CnOp *earlier = cn_value_defining_op(dest);
    if (!is_plain_insert(earlier) || !are_apart(insert, earlier))
      break;
    dest = cn_tensor_insert_slice_dest(earlier);
  }
  return filler(dest);
}

static bool has_negative(CnContext *context, CnIndexList list) {
  int64_t amount;
  for (size_t i = 0; i < list.statics.size; i++)
    if (cn_mixed_constant(cn_index_list_at(context, list, i), &amount) && amount < 0)
      return true;
  return false;
}

/* Where the source of `pad` lies, once `insert` has placed the result. */
static void find_unpadded_slice(CnBuilder *builder, const CnOp *insert, const CnOp *pad,
                                CnSliceStorage *slice) {
  CnContext *context = builder->context;
  CnIndexList offsets = CN_SLICE_OF(cn_tensor_insert_slice, insert).offsets;
  CnAffineExpr *sum = cn_affine_add(cn_affine_dim(context, 0), cn_affine_dim(context, 1));
  for (unsigned dim = 0; dim < offsets.statics.size; dim++) {
    CnMixed parts[] = {cn_index_list_at(context, low_amounts(pad), dim),
                       cn_index_list_at(context, offsets, dim)};
    cn_index_list_push(
        &slice->offsets,
        cn_affine_folded_expr(builder, sum, (CnMixedList){parts, CN_COUNT_OF(parts)}));
    cn_index_list_push(&slice->strides, cn_mixed_index(context, 1));
  }
  CnValue *source = cn_tensor_pad_source(pad);
  for (unsigned dim = 0; dim < offsets.statics.size; dim++) {
    CnMixed size = cn_linalg_size(builder, source, dim);
    if (cn_type_dim(cn_value_type(source), dim) == CN_DYNAMIC)
      size = cn_mixed_value(cn_arith_materialize_mixed(builder, size));
    cn_index_list_push(&slice->sizes, size);
  }
}

/* insert_slice(pad(t, x), fill(x)) -> insert_slice(t, fill(x)) */
bool cn_linalg_insert_pad_into_fill(CnOp *op, CnRewriter *rewriter) {
  CnContext *context = rewriter->context;
  CnOp *pad = cn_value_defining_op(cn_tensor_insert_slice_source(op));
  unsigned rank = cn_type_rank(cn_op_type(op));
  if (!cn_tensor_is_pad(pad) || !is_plain_insert(op) || cn_type_rank(cn_op_type(pad)) != rank ||
      !are_same(replaced_filler(op), cn_tensor_padding_value(pad)) ||
      has_negative(context, low_amounts(pad)) || has_negative(context, high_amounts(pad)))
    return false;
  CnValue *source = cn_tensor_pad_source(pad);
  CN_LOCAL_SLICE(inner);
  find_unpadded_slice(rewriter, op, pad, &inner);
  cn_replace_op_with_value(rewriter, op,
                           cn_tensor_insert_slice(rewriter, source, cn_tensor_insert_slice_dest(op),
                                                  CN_SLICE_ARGUMENTS(cn_slice_view(&inner))));
  return true;
}

/* copy(fill(x), init) -> fill(x, init), and the same for transpose and pack */
bool cn_linalg_move_fill(CnOp *op, CnRewriter *rewriter) {
  CnValue *scalar = filler(cn_op_operand(op, 0)), *init = cn_op_operand(op, 1);
  CnValue *padding = cn_linalg_is_pack(op) ? cn_linalg_pack_padding_value(op) : nullptr;
  return scalar && cn_value_type(scalar) == cn_linalg_element_of(init) &&
         (!padding || are_same(scalar, padding)) && replace_with_fill(rewriter, op, scalar, init);
}

/* copy(x, fill(init)) -> copy(x, init) */
bool cn_linalg_overwrite_fill(CnOp *op, CnRewriter *rewriter) {
  CnValue *init = cn_op_operand(op, 1);
  if (!filler(init) || unfilled(init) == init)
    return false;
  cn_set_operand(rewriter, op, 1, unfilled(init));
  return true;
}
