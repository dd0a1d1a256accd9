/* The cast and bitcast ops, and the moving of casts into their neighbours. */
#include "dialects/tensor/tensor.h"

static bool can_cast(CnTypes inputs, CnTypes outputs) {
  CnType *from = cn_type_at(inputs, 0);
  CnType *to = cn_type_at(outputs, 0);
  return cn_element_type(from) == cn_element_type(to) && cn_type_shapes_compatible(from, to);
}

const CnCastMethods cn_tensor_cast_cast = {can_cast};

static bool can_bitcast(CnTypes inputs, CnTypes outputs) {
  CnType *from = cn_type_at(inputs, 0);
  CnType *to = cn_type_at(outputs, 0);
  return cn_type_width(cn_element_type(from)) == cn_type_width(cn_element_type(to)) &&
         cn_type_shapes_compatible(from, to);
}

const CnCastMethods cn_tensor_bitcast_cast = {can_bitcast};

/* The operand of the op that defines the operand of `op`, if that is another of the same kind and
 * `op` could take it. */
static CnValue *chained_source(const CnOp *op) {
  CnOp *inner = cn_tensor_defined_by(cn_op_operand(op, 0), cn_tensor_op_kind(op));
  CnValue *source = inner ? cn_op_operand(inner, 0) : nullptr;
  return source && source != cn_op_operand(op, 0) &&
                 cn_type_shapes_compatible(cn_value_type(source), cn_op_type(op))
             ? source
             : nullptr;
}

/* bitcast(bitcast(x)) -> bitcast(x) */
static bool merge_bitcasts(CnOp *op, CnRewriter *rewriter) {
  CnValue *source = chained_source(op);
  if (source)
    cn_replace_op_with_value(rewriter, op, cn_tensor_bitcast(rewriter, cn_op_type(op), source));
  return source;
}

const CnPattern cn_tensor_bitcast_patterns[] = {CN_PATTERN(merge_bitcasts), CN_END_PATTERNS};

static bool knows_size(const CnType *type, unsigned dim) {
  return cn_is_ranked(type) && cn_type_dim(type, dim) != CN_DYNAMIC;
}

/* Whether `middle` has a rank or a size that neither of the others has. */
static bool says_more(const CnType *middle, const CnType *first, const CnType *last) {
  if (!cn_is_ranked(middle))
    return false;
  for (unsigned i = 0; i < cn_type_rank(middle); i++)
    if (knows_size(middle, i) && !knows_size(first, i) && !knows_size(last, i))
      return true;
  return !cn_is_ranked(first) && !cn_is_ranked(last);
}

/* cast(cast(x)) -> cast(x) */
static bool merge_casts(CnOp *op, CnRewriter *rewriter) {
  CnValue *source = chained_source(op);
  if (!source)
    return false;
  if (says_more(cn_value_type(cn_tensor_cast_source(op)), cn_value_type(source), cn_op_type(op)))
    return cn_decline(rewriter, "the type between the casts asserts more than the other two");
  cn_replace_op_with_value(rewriter, op, cn_tensor_cast(rewriter, cn_op_type(op), source));
  return true;
}

/* The op of `kind` whose type the cast `op` sharpens, or nullptr. */
static CnOp *sharpened_producer(const CnOp *op, CnTensorOp kind) {
  CnOp *producer = cn_tensor_defined_by(cn_tensor_cast_source(op), kind);
  return producer && cn_op_type(producer) != cn_op_type(op) && cn_tensor_is_sharpening_cast(op)
             ? producer
             : nullptr;
}

/* cast(extract_slice(x)) -> an extract_slice with the sizes that the cast knows */
static bool sharpen_slice(CnOp *op, CnRewriter *rewriter) {
  CnOp *extract = sharpened_producer(op, CN_TENSOR_OP_EXTRACT_SLICE);
  if (!extract)
    return false;
  CnValue *source = cn_tensor_extract_slice_source(extract);
  CnSlice slice = cn_tensor_slice(extract);
  CN_LOCAL_INDEX_LIST(sizes);
  cn_tensor_sharpen_slice_sizes(extract, cn_op_type(op), &sizes);
  slice.sizes = cn_index_list_view(&sizes);
  if (!cn_slice_in_bounds(slice, cn_tensor_shape_of(source)))
    return cn_decline(rewriter, "the slice would be out of bounds");
  cn_replace_op_with_value(
      rewriter, op,
      cn_tensor_extract_slice(rewriter, cn_op_type(op), source, CN_SLICE_ARGUMENTS(slice)));
  return true;
}

/* cast(empty(sizes)) -> an empty of the cast's type */
static bool sharpen_empty(CnOp *op, CnRewriter *rewriter) {
  CnOp *empty = sharpened_producer(op, CN_TENSOR_OP_EMPTY);
  if (!empty)
    return false;
  CN_LOCAL_VEC(CnValueVec, sizes);
  for (unsigned i = 0; i < cn_type_rank(cn_op_type(op)); i++)
    if (!knows_size(cn_op_type(op), i))
      cn_vec_push(&sizes,
                  cn_index_list_at(rewriter->context, cn_tensor_given_sizes(empty), i).value);
  cn_replace_op_with_value(rewriter, op,
                           cn_tensor_empty(rewriter, cn_op_type(op), cn_values_of(&sizes)));
  return true;
}

const CnPattern cn_tensor_cast_patterns[] = {CN_PATTERN(merge_casts), CN_PATTERN(sharpen_slice),
                                             CN_PATTERN(sharpen_empty), CN_END_PATTERNS};

/* op(cast(x)) -> cast(op(x)) for any op in destination style, where x has the sharper type. Loops
 * and insert_slice have types of their own to keep in step. */
static bool absorb_operand_casts(CnOp *op, CnRewriter *rewriter) {
  if (cn_tensor_is_insert_slice(op) || cn_op_interface(op, &cn_loop_like_interface))
    return false;
  bool changed = false;
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op)) {
    CnValue *source = cn_tensor_sharper_source(operand);
    if (!source)
      continue;
    cn_set_operand(rewriter, op, operand_index, source);
    CnValue *result = cn_tied_result(cn_op_use(op, operand_index));
    if (result)
      cn_tensor_retype_result(rewriter, result, cn_value_type(source));
    changed = true;
  }
  return changed;
}

const CnPattern cn_tensor_patterns[] = {
    CN_PATTERN(absorb_operand_casts, .root_interface = &cn_destination_style_interface),
    CN_END_PATTERNS};
