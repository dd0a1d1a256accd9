/* The gather and scatter ops. */
#include "dialects/tensor/tensor.h"

/* The operands of either op: `part` holds what lies in `whole` at the coordinates `indices`. */
typedef struct Selection {
  CnType *whole, *part;
  CnI64s indices_shape, dims;
} Selection;

static bool verify_dims(CnOp *op, Selection selection) {
  CnI64s dims = selection.dims;
  CnI64s indices = selection.indices_shape;
  if (!dims.size)
    return cn_op_error(op, "needs at least one dimension to index");
  if (!indices.size || indices.data[indices.size - 1] != (int64_t)dims.size)
    return cn_op_error(op, "indexes %zu dimensions, so that must be the last size of its indices",
                       dims.size);
  for (size_t i = 0; i < dims.size; i++) {
    if (dims.data[i] < 0 || dims.data[i] >= cn_type_rank(selection.whole))
      return cn_op_error(op, "indexes dimension %lld, which '%s' does not have",
                         (long long)dims.data[i], cn_type_text(selection.whole));
    if (i > 0 && dims.data[i] <= dims.data[i - 1])
      return cn_op_error(op, "needs the dimensions that it indexes in increasing order");
  }
  return true;
}

static CnType *part_type(Selection selection, bool keep_indexed_dims) {
  CN_LOCAL_VEC(CnI64Vec, shape);
  cn_vec_append(&shape, selection.indices_shape.data, selection.indices_shape.size - 1);
  for (unsigned i = 0; i < cn_type_rank(selection.whole); i++)
    if (!cn_i64s_contain(selection.dims, i))
      cn_vec_push(&shape, cn_type_dim(selection.whole, i));
    else if (keep_indexed_dims)
      cn_vec_push(&shape, 1);
  return cn_with_shape(selection.whole, cn_i64s_of(&shape));
}

static bool verify_selection(CnOp *op, Selection selection, const char *part_name) {
  if (!verify_dims(op, selection))
    return false;
  CnType *full = part_type(selection, true);
  CnType *reduced = part_type(selection, false);
  return selection.part == full || selection.part == reduced ||
         cn_op_error(op, "needs a %s of type '%s' or '%s', but has '%s'", part_name,
                     cn_type_text(full), cn_type_text(reduced), cn_type_text(selection.part));
}

bool cn_tensor_gather_verify(CnOp *op) {
  Selection selection = {cn_value_type(cn_tensor_gather_source(op)), cn_op_type(op),
                         cn_tensor_shape_of(cn_tensor_gather_indices(op)),
                         cn_tensor_gather_gather_dims(op)};
  return verify_selection(op, selection, "result");
}

bool cn_tensor_scatter_verify(CnOp *op) {
  Selection selection = {
      cn_value_type(cn_tensor_scatter_dest(op)), cn_value_type(cn_tensor_scatter_source(op)),
      cn_tensor_shape_of(cn_tensor_scatter_indices(op)), cn_tensor_scatter_scatter_dims(op)};
  return verify_selection(op, selection, "source") &&
         (cn_tensor_scatter_unique(op) || cn_op_error(op, "needs to be marked 'unique'"));
}

bool cn_tensor_gather_fold(CnOp *op, CnFold *fold) {
  return cn_tensor_fold_splat_source(op, fold);
}
