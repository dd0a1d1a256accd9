/* What canonicalize does to the dialect, beside the rules in Toy.td. */
#include "Toy.td.h"

#include <cairn/ir.h>
#include <cairn/pattern.h>
#include <cairn/rewriter.h>

/* transpose(transpose(x)) -> x */
static bool drop_double_transpose(CnOp *outer, CnRewriter *rewriter) {
  CnOp *inner = cn_value_defining_op(toy_transpose_input(outer));
  if (!toy_is_transpose(inner))
    return false;
  cn_replace_op_with_value(rewriter, outer, toy_transpose_input(inner));
  return true;
}

const CnPattern toy_transpose_patterns[] = {CN_PATTERN(drop_double_transpose), CN_END_PATTERNS};

/* A reshape must stay while its element count is unchecked, and if it makes a scalar, since only
 * that can fill a tensor. */
bool toy_can_skip_reshape(CnValue *result) {
  CnValue *input = toy_reshape_input(cn_value_defining_op(result));
  return cn_is_ranked(cn_value_type(input)) && cn_type_rank(cn_value_type(result)) > 0;
}

CnAttr *toy_reshaped(CnAttr *elements, CnValue *like) {
  return cn_dense_reshape(elements, cn_value_type(like));
}

/* A member of a literal is a literal. A tensor waits until the result has its shape. */
bool toy_struct_access_fold(CnOp *op, CnFold *fold) {
  if (!fold->operands[0])
    return false;
  CnAttr *member = cn_array_attr_elements(fold->operands[0]).data[toy_struct_access_index(op)];
  CnType *type = cn_op_type(op);
  return (toy_is_struct_type(type) || type == cn_attr_type(member)) &&
         cn_fold_to_attr(fold, member);
}

CnOp *toy_materialize_constant(CnBuilder *builder, CnAttr *value, CnType *type) {
  return toy_is_struct_type(type) ? toy_build_struct_constant(builder, type, value)
                                  : toy_build_constant(builder, value);
}
