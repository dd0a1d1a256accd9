/* Changing the results and arguments of an op. */
#include "dialects/scf/scf.h"

#include <cairn/dialects/tensor.h>

CnOp *cn_scf_rebuild(CnRewriter *rewriter, CnOp *op, CnTypes types) {
  CnOpSpec spec = cn_op_spec(op);
  spec.result_types = types;
  CnOp *rebuilt = cn_build(rewriter, spec);
  for (unsigned i = 0; i < spec.region_count; i++)
    cn_inline_region(rewriter, cn_op_region(op, i), cn_op_region(rebuilt, i), nullptr);
  return rebuilt;
}

CnOp *cn_scf_erase_results(CnRewriter *rewriter, CnOp *op, const bool *erase) {
  CN_LOCAL_VEC(CnTypeVec, types);
  CN_FOR_EACH_TYPE (type, cn_op_result_types(op))
    if (!erase[type_index])
      cn_vec_push(&types, type);
  CnOp *rebuilt = cn_scf_rebuild(rewriter, op, cn_types_of(&types));
  CN_LOCAL_VEC(CnValueVec, results);
  for (unsigned i = 0, kept = 0; i < cn_op_result_count(op); i++)
    cn_vec_push(&results, erase[i] ? nullptr : cn_op_result(rebuilt, kept++));
  cn_replace_op(rewriter, op, cn_values_of(&results));
  return rebuilt;
}

CnValue *cn_scf_sharpen_argument(CnRewriter *rewriter, CnValue *argument, CnType *type) {
  cn_insert_at_start(rewriter, cn_value_block(argument));
  CnOp *cast = cn_tensor_build_cast(rewriter, cn_value_type(argument), argument);
  cn_value_set_type(argument, type);
  cn_replace_uses_except(rewriter, argument, cn_op_value(cast), cast);
  return cn_op_value(cast);
}
