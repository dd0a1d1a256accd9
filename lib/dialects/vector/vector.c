/* The verifiers and folds of the vector dialect. */
#include "dialects/common/slice.h"

#include <cairn/dialects/memref_utils.h>
#include <cairn/dialects/vector.h>

static bool has_contiguous_rows(const CnType *memref) {
  CN_LOCAL_VEC(CnI64Vec, strides);
  int64_t offset;
  return cn_memref_strides(memref, &strides, &offset) &&
         (!strides.size || cn_vec_last(&strides) == 1);
}

static bool verify_access(CnOp *op, const CnValue *base, CnValues indices, CnType *vector) {
  CnType *memref = cn_value_type(base);
  CnType *element = cn_element_type(memref);
  bool is_single = cn_type_element_count(vector) == 1 && !cn_vector_scalable_dims(vector);
  if (!is_single && !has_contiguous_rows(memref))
    return cn_op_error(op, "needs a stride of 1 in the last dimension of '%s'",
                       cn_type_text(memref));
  if (element != vector && element != cn_element_type(vector))
    return cn_op_error(op, "cannot access '%s' as '%s', whose elements differ",
                       cn_type_text(memref), cn_type_text(vector));
  return cn_verify_indices(op, base, indices);
}

bool cn_vector_load_verify(CnOp *op) {
  return verify_access(op, cn_vector_load_base(op), cn_vector_load_indices(op), cn_op_type(op));
}

bool cn_vector_store_verify(CnOp *op) {
  return verify_access(op, cn_vector_store_base(op), cn_vector_store_indices(op),
                       cn_value_type(cn_vector_store_value_to_store(op)));
}

/* A cast stays if it is what says that the rows are contiguous. */
bool cn_vector_fold_access(CnOp *op, CnFold *fold) {
  (void)fold;
  CnValue *base = cn_vector_is_load(op) ? cn_vector_load_base(op) : cn_vector_store_base(op);
  CnOp *cast = cn_value_defining_op(base);
  CnType *source = cn_memref_is_cast(cast) ? cn_value_type(cn_memref_cast_source(cast)) : NULL;
  return cn_is_ranked_memref(source) && has_contiguous_rows(source) &&
         cn_memref_fold_casts(op, NULL);
}

bool cn_vector_print_verify(CnOp *op) {
  bool has_more = cn_vector_print_source(op) ||
                  cn_vector_print_punctuation(op) != CN_VECTOR_PRINT_PUNCTUATION_NEW_LINE;
  return !cn_vector_print_string_literal_attr(op) || !has_more ||
         cn_op_error(op, "prints a string, so it can have neither a value nor punctuation");
}
