/* Writing named ops, and element-wise ops of any dialect, as linalg.generic. */
#include "dialects/linalg/linalg.h"

#include <cairn/passes/linalg_passes.h>

static bool generalize(CnOp *op, CnRewriter *rewriter) {
  if (!cn_linalg_is_structured(op) || cn_linalg_is_generic(op))
    return false;
  CN_LOCAL_VEC(CnBoolVec, reductions);
  cn_linalg_reductions(op, &reductions);
  CnOp *generic = cn_linalg_build_nest(rewriter, cn_linalg_inputs(op), cn_linalg_inits(op),
                                       cn_linalg_maps(op), reductions.data);
  CnBlock *body = cn_op_body(generic);
  cn_inline_block(rewriter, cn_op_body(op), body, nullptr, cn_block_arguments(body));
  cn_replace_op_with_op(rewriter, op, generic);
  return true;
}

bool cn_linalg_generalize_named_ops_prepare(CnPass *pass) {
  cn_pattern_set_add(cn_pass_make_patterns(pass),
                     (CnPattern)CN_PATTERN(generalize, .root_interface = &cn_linalg_op_interface));
  return true;
}

bool cn_linalg_generalize_named_ops_run(CnPass *pass, CnOp *op) {
  return cn_pass_apply_local_patterns(pass, op);
}

/* The first ranked tensor among the operands, if each of the others is one too or a scalar. */
static CnValue *model_operand(const CnOp *op) {
  CnValue *model = nullptr;
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op)) {
    CnType *type = cn_value_type(operand);
    if (cn_is_shaped(type) && !cn_is_ranked_tensor(type))
      return nullptr;
    if (!model && cn_is_ranked_tensor(type))
      model = operand;
  }
  CN_FOR_EACH_TYPE (type, cn_op_result_types(op))
    if (!cn_is_ranked_tensor(type))
      return nullptr;
  return model;
}

/* A tensor that can take a result of `type`: an operand, or else a new one. */
static CnValue *init_for(CnBuilder *builder, const CnOp *op, CnValue *model, CnType *type) {
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
    if (cn_value_type(operand) == type)
      return operand;
  return cn_tensor_cast_if_needed(builder, type,
                                  cn_linalg_empty_like(builder, model, cn_element_type(type)));
}

bool cn_linalg_apply_to_elements(CnOp *op, CnRewriter *rewriter) {
  CnValue *model = model_operand(op);
  if (!model || !cn_op_result_count(op))
    return false;
  CnAttr *whole = cn_identity_map(rewriter->context, cn_type_rank(cn_value_type(model)));
  CN_LOCAL_VEC(CnAttrVec, maps);
  CN_LOCAL_VEC(CnValueVec, inits);
  CN_LOCAL_VEC(CnTypeVec, scalars);
  CN_FOR_EACH_TYPE (type, cn_op_operand_types(op))
    cn_vec_push(&maps, cn_is_shaped(type) ? whole : cn_affine_map_slice(whole, 0, 0));
  CN_FOR_EACH_TYPE (type, cn_op_result_types(op)) {
    cn_vec_push(&maps, whole);
    cn_vec_push(&inits, init_for(rewriter, op, model, type));
    cn_vec_push(&scalars, cn_element_type(type));
  }
  CnOp *generic = cn_linalg_build_nest(rewriter, cn_op_operands(op), cn_values_of(&inits),
                                       (CnAttrs){maps.data, maps.size}, nullptr);
  CnBuilder body = cn_linalg_builder_in(rewriter, generic);
  CnOpSpec spec = cn_op_spec(op);
  spec.operands = cn_values_slice(cn_block_arguments(body.block), 0, cn_op_operand_count(op));
  spec.result_types = cn_types_of(&scalars);
  cn_linalg_build_yield(&body, cn_op_results(cn_build(&body, spec)));
  cn_replace_op_with_op(rewriter, op, generic);
  return true;
}

bool cn_convert_elementwise_to_linalg_prepare(CnPass *pass) {
  cn_pattern_set_add(
      cn_pass_make_patterns(pass),
      (CnPattern)CN_PATTERN(cn_linalg_apply_to_elements, .root_traits = CN_TRAIT_ELEMENTWISE |
                                                                        CN_TRAIT_SCALARIZABLE |
                                                                        CN_TRAIT_TENSORIZABLE));
  return true;
}

bool cn_convert_elementwise_to_linalg_run(CnPass *pass, CnOp *op) {
  return cn_pass_apply_local_patterns(pass, op);
}
