/* The dim and rank ops. */
#include "dialects/tensor/tensor.h"

/* The dimension that `op` asks for if that is constant and known to exist, otherwise -1. */
static int64_t known_dim(const CnOp *op, const CnAttr *index) {
  CnType *type = cn_value_type(cn_tensor_dim_source(op));
  if (!cn_is_ranked(type) || !cn_is_attr(index, CN_ATTR_INTEGER))
    return -1;
  int64_t dim = cn_int_attr_value(index);
  return dim >= 0 && dim < cn_type_rank(type) ? dim : -1;
}

static bool is_speculatable(CnOp *op) {
  return known_dim(op, cn_value_constant(cn_tensor_dim_index(op))) >= 0;
}

const CnSpeculationMethods cn_tensor_dim_speculation = {is_speculatable};

/* The operand that gave `tensor` its dynamic size `dim`, or nullptr. */
static CnValue *size_operand(const CnValue *tensor, size_t dim) {
  CnOp *op = cn_value_defining_op(tensor);
  if (cn_tensor_is_generate(op) || cn_tensor_is_empty(op))
    return cn_index_list_at(cn_op_context(op), cn_tensor_given_sizes(op), dim).value;
  if (!cn_tensor_is_extract_slice(op))
    return nullptr;
  CnIndexList sizes = cn_tensor_slice(op).sizes;
  return sizes.statics.size == cn_type_rank(cn_op_type(op))
             ? cn_index_list_at(cn_op_context(op), sizes, dim).value
             : nullptr;
}

bool cn_tensor_dim_fold(CnOp *op, CnFold *fold) {
  int64_t dim = known_dim(op, fold->operands[1]);
  if (dim < 0)
    return false;
  CnValue *source = cn_tensor_dim_source(op);
  int64_t size = cn_tensor_shape_of(source).data[dim];
  if (size != CN_DYNAMIC)
    return cn_fold_to_attr(fold, cn_index_attr(cn_op_context(op), size));
  return cn_fold_to_value(fold, size_operand(source, (size_t)dim)) ||
         cn_tensor_fold_cast_operands(op);
}

/* dim(cast(x), i) -> dim(x, i) */
static bool measure_cast_source(CnOp *op, CnRewriter *rewriter) {
  CnOp *cast = cn_tensor_defined_by(cn_tensor_dim_source(op), CN_TENSOR_OP_CAST);
  if (!cast)
    return false;
  CnValue *source = cn_tensor_cast_source(cast);
  if (cn_is_ranked(cn_value_type(source)) && !cn_tensor_shape_of(source).size)
    return cn_decline(rewriter, "a tensor of rank 0 has no dimension");
  cn_replace_op_with_value(rewriter, op, cn_tensor_dim(rewriter, source, cn_tensor_dim_index(op)));
  return true;
}

/* dim(result, i) -> dim(init, i) for the result of an op in destination style */
static bool measure_init(CnOp *op, CnRewriter *rewriter) {
  CnUse *init = cn_tied_init(cn_tensor_dim_source(op));
  if (!init || cn_use_value(init) == cn_tensor_dim_source(op))
    return false;
  cn_set_operand(rewriter, op, 0, cn_use_value(init));
  return true;
}

/* dim(reshape(x, shape), i) -> shape[i] */
static bool read_reshape_size(CnOp *op, CnRewriter *rewriter) {
  CnOp *reshape = cn_tensor_defined_by(cn_tensor_dim_source(op), CN_TENSOR_OP_RESHAPE);
  if (!reshape)
    return false;
  CnValue *size = cn_tensor_extract(rewriter, cn_tensor_reshape_shape(reshape),
                                    CN_VALUES(cn_tensor_dim_index(op)));
  if (!cn_is_index(cn_value_type(size)))
    size = cn_arith_index_cast(rewriter, cn_op_type(op), size);
  cn_replace_op_with_value(rewriter, op, size);
  return true;
}

const CnPattern cn_tensor_dim_patterns[] = {CN_PATTERN(measure_cast_source),
                                            CN_PATTERN(measure_init), CN_PATTERN(read_reshape_size),
                                            CN_END_PATTERNS};

bool cn_tensor_rank_fold(CnOp *op, CnFold *fold) {
  CnType *type = cn_value_type(cn_tensor_rank_tensor(op));
  return cn_is_ranked(type) &&
         cn_fold_to_attr(fold, cn_index_attr(cn_op_context(op), cn_type_rank(type)));
}
