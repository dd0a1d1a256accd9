/* The lower-to-llvm pipeline: the passes that take any built-in dialects to llvm, in order. */
#include <cairn/passes/bufferize.h>
#include <cairn/passes/deallocation_passes.h>
#include <cairn/passes/linalg_passes.h>
#include <cairn/passes/lowering.h>
#include <cairn/passes/memref_passes.h>
#include <cairn/passes/to_llvm.h>
#include <cairn/pipeline.h>
#include <cairn/to_llvm.h>

/* No pass makes an op that only an earlier one lowers. */
static const struct {
  const CnPassClass *pass_class;
  const char *options;
} steps[] = {
    {&cn_expand_realloc_pass, ""},
    {&cn_mark_manual_deallocation_pass, ""},
    {&cn_convert_elementwise_to_linalg_pass, ""},
    {&cn_linalg_decompose_pass, ""},
    {&cn_linalg_generalize_named_ops_pass, ""},
    {&cn_linalg_fuse_elementwise_ops_pass, ""},
    {&cn_eliminate_empty_tensors_pass, ""},
    {&cn_one_shot_bufferize_pass,
     "bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map"},
    {&cn_ownership_based_buffer_deallocation_pass, "whole-program"},
    {&cn_convert_bufferization_to_memref_pass, ""},
    {&cn_convert_vector_to_scf_pass, ""},
    {&cn_convert_linalg_to_loops_pass, ""},
    {&cn_expand_strided_metadata_pass, ""},
    {&cn_lower_affine_pass, ""},
    {&cn_convert_complex_to_standard_pass, ""},
    {&cn_expand_math_for_llvm_pass, ""},
    {&cn_convert_scf_to_cf_pass, ""},
    {&cn_convert_to_llvm_pass, "full"},
    {&cn_reconcile_unrealized_casts_pass, ""},
};

bool cn_lower_to_llvm_expand(CnPipeline *pipeline, const void *options) {
  for (size_t i = 0; i < CN_COUNT_OF(steps); i++)
    if (!cn_pipeline_add(pipeline, steps[i].pass_class, cn_str(steps[i].options)))
      return false;
  return true;
}

bool cn_lower_to_llvm(CnOp *module) {
  CnPipeline *pipeline = cn_pipeline_create(cn_op_context(module), nullptr, cn_op_name(module));
  bool lowered = cn_lower_to_llvm_expand(pipeline, nullptr) &&
                 cn_pipeline_run(pipeline, module, (CnRunOptions){});
  cn_pipeline_destroy(pipeline);
  return lowered;
}
