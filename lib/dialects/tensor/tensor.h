/* What the files of the tensor dialect share. */
#pragma once

#include "dialects/common/slice.h"

#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/tensor_utils.h>
#include <cairn/ir.h>
#include <cairn/pattern.h>

/* The op that defines `value` if it is of `kind`, otherwise nullptr. */
static inline CnOp *cn_tensor_defined_by(const CnValue *value, CnTensorOp kind) {
  CnOp *op = cn_value_defining_op(value);
  return cn_tensor_op_kind(op) == kind ? op : nullptr;
}

/* The shape of a ranked value. */
static inline CnI64s cn_tensor_shape_of(const CnValue *value) {
  return cn_type_shape(cn_value_type(value));
}

/* The value that the region of a generate or a pad yields. */
static inline CnValue *cn_tensor_yielded(const CnOp *op) {
  return cn_tensor_yield_value(cn_block_last_op(cn_op_body(op)));
}

/* The sizes of the result of an empty or a generate. */
static inline CnIndexList cn_tensor_given_sizes(const CnOp *op) {
  return (CnIndexList){cn_type_shape(cn_op_type(op)), cn_op_operands(op)};
}

/* Checks that `value` has the element type of the result of `op`. */
bool cn_tensor_verify_element_type(CnOp *op, const CnValue *value);

/* Folds `op` if its first operand is a splat and its result, also made of that, is static. */
bool cn_tensor_fold_splat_source(CnOp *op, CnFold *fold);

/* The slice of an extract_slice, an insert_slice or a parallel_insert_slice. */
CnSlice cn_tensor_slice(const CnOp *op);

/* Fills the empty `sizes` with those of the slice of `op`, made static where `part`, a sharper type
 * for the slice, has them so. */
void cn_tensor_sharpen_slice_sizes(const CnOp *op, const CnType *part, CnIndexListStorage *sizes);
