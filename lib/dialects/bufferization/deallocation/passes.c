/* The passes that free buffers automatically. */
#include "dialects/bufferization/deallocation/deallocation.h"
#include "dialects/memref/memref.h"

#include <cairn/passes/deallocation_passes.h>
#include <cairn/pipeline.h>

/* The old buffer of a realloc is freed on the spot only if the program frees the new one. Returns
 * whether there was any. */
static bool expand_reallocs(CnRewriter *rewriter, CnOp *root, bool whole_program) {
  CN_LOCAL_VEC(CnOpVec, reallocs);
  CN_WALK_PRE (op, root)
    if (cn_memref_is_realloc(op))
      cn_vec_push(&reallocs, op);
  if (!reallocs.size)
    return false;
  CN_CLEANUP(cn_buffer_flow_free)
  CnBufferFlow flow = {.root = root, .whole_program = whole_program};
  cn_trace_buffers(&flow);
  CN_LOCAL_VEC(CnBoolVec, frees);
  CN_FOR_EACH_ITEM (op, reallocs)
    cn_vec_push(&frees, cn_holder_of(&flow, cn_memref_realloc_source(*op))->facts & CN_MANUAL);
  for (uint32_t i = 0; i < reallocs.size; i++)
    cn_memref_expand_realloc(rewriter, reallocs.data[i], frees.data[i]);
  return true;
}

static bool manages_any(const CnBufferFlow *flow) {
  CN_FOR_EACH_ITEM (holder, flow->holders)
    if ((*holder)->facts & CN_MANAGED)
      return true;
  return false;
}

bool cn_ownership_based_buffer_deallocation_run(CnPass *pass, CnOp *root) {
  bool whole_program = cn_ownership_based_buffer_deallocation_options(pass)->whole_program;
  bool expanded = expand_reallocs(cn_pass_rewriter(pass), root, whole_program);
  CN_CLEANUP(cn_buffer_flow_free)
  CnBufferFlow flow = {.root = root, .whole_program = whole_program};
  CN_CLEANUP(cn_free_plan_free) CnFreePlan plan = {};
  cn_trace_buffers(&flow);
  if (whole_program && !expanded && !manages_any(&flow)) {
    cn_pass_unchanged(pass);
    return true;
  }
  cn_plan_frees(&flow, &plan);
  cn_emit_frees(cn_pass_rewriter(pass), &plan);
  return true;
}

static bool allocates(CnOp *op) {
  CN_LOCAL_VEC(CnValueVec, allocated);
  cn_heap_results(op, &allocated);
  return allocated.size || (cn_has_memref(cn_op_result_types(op)) && cn_calls_declaration(op));
}

bool cn_mark_manual_deallocation_run(CnPass *pass, CnOp *root) {
  bool changed = false;
  CN_WALK_PRE (op, root) {
    if (!allocates(op))
      continue;
    cn_op_set_attr(op, CN_MANUAL_DEALLOCATION, cn_unit_attr(cn_op_context(op)));
    cn_notify_modified(cn_pass_rewriter(pass), op);
    changed = true;
  }
  if (!changed)
    cn_pass_unchanged(pass);
  return true;
}

bool cn_buffer_deallocation_pipeline_expand(CnPipeline *pipeline, const void *options) {
  return cn_pipeline_add(pipeline, &cn_ownership_based_buffer_deallocation_pass, cn_str("")) &&
         cn_pipeline_add(pipeline, &cn_bufferization_lower_deallocations_pass, cn_str(""));
}
