/* The one-shot-bufferize pass: prepares the module, then takes callees before their callers. */
#include "conversions/bufferize/program.h"

#include <cairn/attr.h>
#include <cairn/call.h>
#include <cairn/call_graph.h>
#include <cairn/context.h>

/* One function */

static void mark_operands(const CnBufferizer *bufferizer, const Step *step) {
  CnContext *context = bufferizer->rewriter.context;
  CN_LOCAL_VEC(CnAttrVec, marks);
  while (marks.size < cn_op_operand_count(step->op))
    cn_vec_push(&marks, cn_string_attr(context, cn_str("none")));
  FOR_EACH_ACCESS (access, bufferizer, step)
    marks.data[access->operand] = cn_string_attr(context, cn_str(access->copy ? "false" : "true"));
  cn_op_set_attr(step->op, "__inplace_operands_attr__",
                 cn_array_attr(context, (CnAttrs){marks.data, marks.size}));
}

static bool run_stages(CnBufferizer *bufferizer) {
  if (!cn_bufferize_read(bufferizer) || !cn_bufferize_place(bufferizer) ||
      !cn_bufferize_find_origins(bufferizer))
    return false;
  cn_bufferize_summarize(bufferizer);
  if (!bufferizer->module->options->analysis_only)
    return cn_bufferize_rewrite(bufferizer);
  CN_FOR_EACH_ITEM (step, bufferizer->steps)
    if (step->access_count)
      mark_operands(bufferizer, step);
  return true;
}

static bool bufferize(const Module *module, const CnRewriter *rewriter, CnOp *root) {
  CnBufferizer bufferizer = {module, root, cn_map_get(&module->summaries, root), *rewriter};
  bool ok = run_stages(&bufferizer);
  cn_arena_free(&bufferizer.arena);
  cn_map_free(&bufferizer.tensor_of);
  cn_vec_free(&bufferizer.tensors);
  cn_vec_free(&bufferizer.accesses);
  cn_vec_free(&bufferizer.steps);
  return ok;
}

/* All functions */

/* Components of the call graph that do not call each other. */
typedef struct Level {
  const Module *module;
  const CnRewriter *rewriter;
  const CnCallComponent *components;
} Level;

static bool calls_itself(const CnCallNode *node) {
  CN_FOR_EACH_ITEM (callee, node->callees)
    if (*callee == node)
      return true;
  return false;
}

static bool bufferize_component(void *data, size_t index) {
  const Level *level = data;
  CnCallComponent component = level->components[index];
  CN_FOR_EACH_ITEM (node, component) {
    if (!cn_bufferize_is_function((*node)->op))
      continue;
    Summary *summary = cn_map_get(&level->module->summaries, (*node)->op);
    if (summary)
      summary->is_recursive = component.size > 1 || calls_itself(*node);
    if (!bufferize(level->module, level->rewriter, (*node)->op))
      return false;
  }
  return true;
}

static bool bufferize_functions(const Module *module, const CnRewriter *rewriter, CnOp *root) {
  CN_CLEANUP(cn_call_graph_free) CnCallGraph graph = cn_call_graph_build(root);
  const CnCallComponent *components = graph.components.data;
  for (uint32_t first = 0, end = 0; first < graph.components.size; first = end) {
    size_t work = 0;
    for (; end < graph.components.size && components[end].level == components[first].level; end++)
      work += components[end].data[0]->size;
    if (!cn_parallel_for(rewriter->context, end - first, rewriter->listener ? 0 : work, false,
                         bufferize_component, &(Level){module, rewriter, components + first}))
      return false;
  }
  return true;
}

static void set_signatures(const Module *module) {
  CN_FOR_EACH_ITEM (function, module->functions) {
    const Summary *summary = cn_map_get(&module->summaries, *function);
    if (summary && summary->signature != cn_callable_signature(*function))
      cn_function_set_signature(*function, summary->signature);
  }
}

static void free_module(Module *module) {
  cn_vec_free(&module->functions);
  cn_map_free(&module->summaries);
  cn_map_free(&module->globals);
  cn_arena_free(&module->arena);
}

bool cn_one_shot_bufferize_run(CnPass *pass, CnOp *root) {
  CN_CLEANUP(free_module) Module module = {cn_one_shot_bufferize_options(pass)};
  CnRewriter *rewriter = cn_pass_rewriter(pass);
  if (!cn_bufferize_prepare(&module, rewriter, root))
    return false;
  if (!module.has_tensors) {
    cn_pass_unchanged(pass);
    return true;
  }
  if (!bufferize_functions(&module, rewriter, root) || !bufferize(&module, rewriter, root))
    return false;
  if (!module.options->analysis_only)
    set_signatures(&module);
  return true;
}
