/* The pad op. */
#include "dialects/tensor/tensor.h"

#include <cairn/dialects/affine_utils.h>

typedef struct Padding {
  CnIndexList low, high;
} Padding;

static Padding padding_of(const CnOp *op) {
  return (Padding){{cn_tensor_pad_static_low(op), cn_tensor_pad_low(op)},
                   {cn_tensor_pad_static_high(op), cn_tensor_pad_high(op)}};
}

/* Changes `op` in place. `padding` does not borrow from it. */
static void repad(CnRewriter *rewriter, CnOp *op, CnValue *source, Padding padding) {
  cn_operand_range_assign(cn_tensor_pad_low_range(op), padding.low.dynamics);
  cn_operand_range_assign(cn_tensor_pad_high_range(op), padding.high.dynamics);
  cn_tensor_pad_set_static_low(op, padding.low.statics);
  cn_tensor_pad_set_static_high(op, padding.high.statics);
  cn_set_operand(rewriter, op, 0, source);
}

/* `type` with each size that follows from padding `source`; nullptr if one of those is negative,
 * overflows or contradicts `type`. */
static CnType *padded_type(CnType *type, const CnValue *source, Padding padding) {
  CN_LOCAL_VEC(CnI64Vec, shape);
  for (unsigned i = 0; i < cn_type_rank(type); i++) {
    int64_t declared = cn_type_dim(type, i);
    int64_t size = cn_tensor_shape_of(source).data[i];
    int64_t low = padding.low.statics.data[i];
    int64_t high = padding.high.statics.data[i];
    if (size == CN_DYNAMIC || low == CN_DYNAMIC || high == CN_DYNAMIC)
      size = declared;
    else if (!cn_checked_add(size, low, &size) || !cn_checked_add(size, high, &size) || size < 0 ||
             (declared != CN_DYNAMIC && declared != size))
      return nullptr;
    cn_vec_push(&shape, size);
  }
  return cn_with_shape(type, cn_i64s_of(&shape));
}

bool cn_tensor_pad_verify(CnOp *op) {
  CnValue *source = cn_tensor_pad_source(op);
  CnType *type = cn_op_type(op);
  Padding padding = padding_of(op);
  size_t rank = cn_tensor_shape_of(source).size;
  if (!cn_verify_index_list(op, "low padding", padding.low, rank) ||
      !cn_verify_index_list(op, "high padding", padding.high, rank) ||
      !cn_tensor_verify_element_type(op, source))
    return false;
  CnType *padded = cn_type_rank(type) == rank ? padded_type(type, source, padding) : nullptr;
  if (!padded)
    return cn_op_error(op, "yields '%s', which its padding cannot make of '%s'", cn_type_text(type),
                       cn_type_text(cn_value_type(source)));
  return padded == type || cn_op_error(op, "yields '%s', but its padding makes '%s'",
                                       cn_type_text(type), cn_type_text(padded));
}

static bool pads_dim(const CnOp *op, size_t dim) {
  Padding padding = padding_of(op);
  return !cn_mixed_is(cn_index_list_at(cn_op_context(op), padding.low, dim), 0) ||
         !cn_mixed_is(cn_index_list_at(cn_op_context(op), padding.high, dim), 0);
}

/* Whether some amount is known to be negative, and so cuts elements off. */
static bool trims(CnIndexList amounts) {
  int64_t constant;
  CN_FOR_EACH_VALUE (amount, amounts.dynamics)
    if (cn_match_constant_i64(amount, &constant) && constant < 0)
      return true;
  CN_FOR_EACH_ITEM (amount, amounts.statics)
    if (*amount < 0 && *amount != CN_DYNAMIC)
      return true;
  return false;
}

static bool only_adds(const CnOp *op) {
  return !trims(padding_of(op).low) && !trims(padding_of(op).high);
}

bool cn_tensor_pad_fold(CnOp *op, CnFold *fold) {
  CnValue *source = cn_tensor_pad_source(op);
  return cn_value_type(source) == cn_op_type(op) && cn_has_static_shape(cn_op_type(op)) &&
         !cn_tensor_pad_nofold(op) && only_adds(op) && cn_fold_to_value(fold, source);
}

/* pad(x, 0, 0) -> cast(x) */
static bool drop_empty_padding(CnOp *op, CnRewriter *rewriter) {
  CnValue *source = cn_tensor_pad_source(op);
  Padding padding = padding_of(op);
  if (cn_tensor_pad_nofold(op) || !cn_index_list_is_all(padding.low, 0) ||
      !cn_index_list_is_all(padding.high, 0) ||
      !cn_type_shapes_compatible(cn_value_type(source), cn_op_type(op)))
    return false;
  cn_replace_op_with_value(rewriter, op, cn_tensor_cast(rewriter, cn_op_type(op), source));
  return true;
}

/* pad(cast(x)) -> cast(pad(x)) */
static bool pad_before_cast(CnOp *op, CnRewriter *rewriter) {
  CnValue *source = cn_tensor_sharper_source(cn_tensor_pad_source(op));
  CnType *type = source ? padded_type(cn_op_type(op), source, padding_of(op)) : nullptr;
  if (!type)
    return false;
  cn_set_operand(rewriter, op, 0, source);
  cn_tensor_retype_result(rewriter, cn_op_value(op), type);
  return true;
}

/* cast(pad(x)) -> a pad of the cast's type */
static bool absorb_result_cast(CnOp *op, CnRewriter *rewriter) {
  CnValue *result = cn_op_value(op);
  CnOp *cast = cn_value_has_one_use(result) ? cn_use_owner(cn_value_first_use(result)) : nullptr;
  if (!cn_tensor_is_sharpening_cast(cast))
    return false;
  cn_value_set_type(result, cn_op_type(cast));
  cn_notify_modified(rewriter, op);
  cn_replace_op_with_value(rewriter, cast, result);
  return true;
}

typedef struct PaddingStorage {
  CnIndexListStorage low, high;
} PaddingStorage;

static void free_padding(PaddingStorage *storage) {
  cn_index_list_free(&storage->low);
  cn_index_list_free(&storage->high);
}

#define LOCAL_PADDING(name) CN_CLEANUP(free_padding) PaddingStorage name = {}

static Padding view_padding(const PaddingStorage *storage) {
  return (Padding){cn_index_list_view(&storage->low), cn_index_list_view(&storage->high)};
}

static void copy_folded(CnContext *context, CnIndexList list, CnIndexListStorage *copy) {
  if (!cn_index_list_fold(list, INT64_MIN, copy))
    for (size_t i = 0; i < list.statics.size; i++)
      cn_index_list_push(copy, cn_index_list_at(context, list, i));
}

/* pad(x, %c1, %c2) -> cast(pad(x, 1, 2)), if that tells a size of the result */
static bool make_padding_static(CnOp *op, CnRewriter *rewriter) {
  if (cn_op_operand_count(op) == 1 || cn_has_static_shape(cn_op_type(op)))
    return false;
  LOCAL_PADDING(folded);
  copy_folded(rewriter->context, padding_of(op).low, &folded.low);
  copy_folded(rewriter->context, padding_of(op).high, &folded.high);
  CnValue *source = cn_tensor_pad_source(op);
  CnType *type = padded_type(cn_op_type(op), source, view_padding(&folded));
  if (!type || type == cn_op_type(op))
    return false;
  repad(rewriter, op, source, view_padding(&folded));
  cn_tensor_retype_result(rewriter, cn_op_value(op), type);
  return true;
}

/* A pad of only the high ends of a slice that has unit strides and drops no dimension. */
typedef struct Tile {
  CnOp *pad;
  CnValue *whole;
  CnSlice slice;
} Tile;

static bool match_tile(CnOp *pad, Tile *tile) {
  CnOp *extract =
      pad ? cn_tensor_defined_by(cn_tensor_pad_source(pad), CN_TENSOR_OP_EXTRACT_SLICE) : nullptr;
  if (!extract)
    return false;
  *tile = (Tile){pad, cn_tensor_extract_slice_source(extract), cn_tensor_slice(extract)};
  return tile->slice.sizes.statics.size == cn_type_rank(cn_op_type(pad)) &&
         cn_index_list_is_all(tile->slice.strides, 1) &&
         cn_index_list_is_all(padding_of(pad).low, 0);
}

/* Appends what `second`, a tile of the tile `first`, takes and adds in dimension `dim`. That can be
 * said if at most one of them pads or shifts there, and `second` keeps all that `first` pads. */
static bool merge_tile_dim(Tile first, Tile second, size_t dim, CnSliceStorage *slice,
                           PaddingStorage *padding) {
  CnContext *context = cn_op_context(first.pad);
  CnMixed first_offset = cn_index_list_at(context, first.slice.offsets, dim);
  CnMixed second_offset = cn_index_list_at(context, second.slice.offsets, dim);
  CnMixed size = cn_index_list_at(context, second.slice.sizes, dim);
  bool first_pads = pads_dim(first.pad, dim);
  bool first_acts = first_pads || !cn_mixed_is(first_offset, 0);
  if (first_acts && (pads_dim(second.pad, dim) || !cn_mixed_is(second_offset, 0)))
    return false;
  if (first_pads && !cn_mixed_is(size, cn_tensor_shape_of(second.whole).data[dim]))
    return false;
  Tile padder = first_pads ? first : second;
  cn_index_list_push(&slice->offsets, first_acts ? first_offset : second_offset);
  cn_index_list_push(&slice->sizes, cn_index_list_at(context, padder.slice.sizes, dim));
  cn_index_list_push(&slice->strides, cn_mixed_index(context, 1));
  cn_index_list_push(&padding->low, cn_index_list_at(context, padding_of(second.pad).low, dim));
  cn_index_list_push(&padding->high, cn_index_list_at(context, padding_of(padder.pad).high, dim));
  return true;
}

/* pad(slice(pad(slice(x)))) -> pad(slice(x)), where the two pad different dimensions alike */
static bool merge_tiles(CnOp *op, CnRewriter *rewriter) {
  Tile first, second;
  if (!match_tile(op, &second) ||
      !match_tile(cn_tensor_defined_by(second.whole, CN_TENSOR_OP_PAD), &first) ||
      first.pad == op || cn_tensor_pad_nofold(first.pad))
    return false;
  CnAttr *filler = cn_value_constant(cn_tensor_yielded(op));
  if (!filler || filler != cn_value_constant(cn_tensor_yielded(first.pad)))
    return cn_decline(rewriter, "the pads do not add the same constant");
  CN_LOCAL_SLICE(storage);
  LOCAL_PADDING(padding);
  for (size_t i = 0; i < cn_type_rank(cn_op_type(op)); i++)
    if (!merge_tile_dim(first, second, i, &storage, &padding))
      return cn_decline(rewriter, "both tiles act on one dimension");
  CnSlice slice = cn_slice_view(&storage);
  if (!cn_slice_in_bounds(slice, cn_tensor_shape_of(first.whole)))
    return cn_decline(rewriter, "the slice would be out of bounds");
  CnType *type = cn_with_shape(cn_value_type(first.whole), slice.sizes.statics);
  repad(rewriter, op,
        cn_tensor_extract_slice(rewriter, type, first.whole, CN_SLICE_ARGUMENTS(slice)),
        view_padding(&padding));
  return true;
}

/* Appends the sum of each pair of amounts as a static entry, CN_DYNAMIC where it is not constant.
 */
static void add_constants(CnContext *context, CnIndexList a, CnIndexList b, CnI64Vec *sums) {
  for (size_t i = 0; i < a.statics.size; i++) {
    int64_t x, y, sum = 0;
    bool is_known = cn_mixed_constant(cn_index_list_at(context, a, i), &x) &&
                    cn_mixed_constant(cn_index_list_at(context, b, i), &y) &&
                    cn_checked_add(x, y, &sum);
    cn_vec_push(sums, is_known ? sum : CN_DYNAMIC);
  }
}

/* Builds the sums that add_constants left dynamic. */
static void add_variables(CnBuilder *builder, CnIndexList a, CnIndexList b,
                          CnIndexListStorage *sums) {
  CnContext *context = builder->context;
  CnAffineExpr *add = cn_affine_add(cn_affine_dim(context, 0), cn_affine_dim(context, 1));
  for (size_t i = 0; i < sums->statics.size; i++) {
    if (sums->statics.data[i] != CN_DYNAMIC)
      continue;
    CnMixed terms[] = {cn_index_list_at(context, a, i), cn_index_list_at(context, b, i)};
    CnMixed sum = cn_affine_folded_expr(builder, add, (CnMixedList){terms, 2});
    cn_vec_push(&sums->dynamics, cn_arith_materialize_mixed(builder, sum));
  }
}

/* pad(pad(x, a, b), c, d) -> pad(x, c + a, d + b), where both add the same value */
static bool merge_pads(CnOp *op, CnRewriter *rewriter) {
  CnOp *inner = cn_tensor_defined_by(cn_tensor_pad_source(op), CN_TENSOR_OP_PAD);
  if (!inner || inner == op || cn_tensor_pad_nofold(op) || cn_tensor_pad_nofold(inner))
    return false;
  CnValue *filler = cn_tensor_padding_value(op);
  if (!filler || filler != cn_tensor_padding_value(inner) || !only_adds(inner))
    return cn_decline(rewriter, "the pads do not just add the same value");
  Padding first = padding_of(inner);
  Padding second = padding_of(op);
  LOCAL_PADDING(sum);
  add_constants(rewriter->context, second.low, first.low, &sum.low.statics);
  add_constants(rewriter->context, second.high, first.high, &sum.high.statics);
  CnValue *source = cn_tensor_pad_source(inner);
  CnType *type = padded_type(cn_op_type(op), source, view_padding(&sum));
  if (!type)
    return cn_decline(rewriter, "the sums contradict the type");
  add_variables(rewriter, second.high, first.high, &sum.high);
  add_variables(rewriter, second.low, first.low, &sum.low);
  repad(rewriter, op, source, view_padding(&sum));
  cn_tensor_retype_result(rewriter, cn_op_value(op), type);
  return true;
}

const CnPattern cn_tensor_pad_patterns[] = {CN_PATTERN(drop_empty_padding),
                                            CN_PATTERN(pad_before_cast),
                                            CN_PATTERN(absorb_result_cast),
                                            CN_PATTERN(merge_tiles),
                                            CN_PATTERN(make_padding_static),
                                            CN_PATTERN(merge_pads),
                                            CN_END_PATTERNS};
