/* The one-shot-bufferize pass: prepares the module, then takes callees before their callers. */
#include "conversions/bufferize/program.h"
#include "dialects/linalg/linalg.h"

#include <cairn/call.h>
#include <cairn/call_graph.h>
#include <cairn/dialects/memref.h>
#include <cairn/symbol.h>
#include <cairn/walk.h>

/* One function */

static void mark_operands(const CnBufferizer *bufferizer, const Step *step) {
  CnContext *context = bufferizer->rewriter.context;
  CN_LOCAL_VEC(CnAttrVec, marks);
  while (marks.size < cn_op_operand_count(step->op))
    cn_vec_push(&marks, cn_string_attr(context, cn_str("none")));
  FOR_EACH_ACCESS(access, bufferizer, step)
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

/* The module */

typedef struct Survey {
  CnOpVec functions;
  CnOpVec constants; /* Of tensors. */
  CnOpVec indirect;  /* Ops that are bufferized as a linalg.generic. */
  CnOp *unfit;       /* Has a tensor that no buffer can hold. */
  bool has_tensors;
} Survey;

static void free_survey(Survey *survey) {
  cn_vec_free(&survey->functions);
  cn_vec_free(&survey->constants);
  cn_vec_free(&survey->indirect);
}

static bool note_tensors(Survey *survey, CnOp *op, CnTypes types) {
  bool found = false;
  CN_FOR_EACH_TYPE (type, types) {
    if (!cn_is_tensor(type))
      continue;
    found = survey->has_tensors = true;
    if (!survey->unfit && !cn_is_valid_element(CN_TYPE_MEMREF, cn_element_type(type)))
      survey->unfit = op;
  }
  return found;
}

static void survey_op(Survey *survey, const Module *module, CnOp *op) {
  constexpr CnTraits elementwise =
      CN_TRAIT_ELEMENTWISE | CN_TRAIT_SCALARIZABLE | CN_TRAIT_TENSORIZABLE;
  CnType *signature = cn_bufferize_is_function(op) ? cn_callable_signature(op) : nullptr;
  if (signature) {
    cn_vec_push(&survey->functions, op);
    note_tensors(survey, op, cn_function_type_inputs(signature));
    note_tensors(survey, op, cn_function_type_results(signature));
  }
  if (!note_tensors(survey, op, cn_op_result_types(op)) || module->options->analysis_only)
    return;
  if (cn_arith_is_constant(op))
    cn_vec_push(&survey->constants, op);
  else if (cn_linalg_is_pack(op) || cn_linalg_is_unpack(op) ||
           (cn_op_has_trait(op, elementwise) && !module->options->allow_unknown_ops &&
            !cn_bufferize_model(op)))
    cn_vec_push(&survey->indirect, op);
}

/* As in `__constant_2x3xf32`. */
static CnAttr *name_global(const CnOp *table, CnType *type) {
  CN_LOCAL_BUFFER(stem);
  cn_buffer_text(&stem, "__constant_");
  CN_FOR_EACH_ITEM (size, cn_type_shape(type))
    cn_buffer_format(&stem, "%lldx", (long long)*size);
  CnType *element = cn_element_type(type);
  bool is_word = cn_is_integer_or_float(element) || cn_is_index(element);
  cn_buffer_text(&stem, is_word ? cn_type_text(element) : "elements");
  return cn_unused_symbol_name(table, cn_buffer_view(&stem));
}

static CnOp *build_global(const Module *module, CnBuilder *builder, CnOp *table, CnOp *constant) {
  CnType *type = cn_op_type(constant);
  builder->loc = cn_op_loc(constant);
  cn_insert_at_start(builder, cn_op_body(table));
  CnOp *global = cn_memref_build_global(builder, cn_string_attr_value(name_global(table, type)),
                                        cn_bufferize_type(type, false, nullptr));
  cn_symbol_set_visibility(global, CN_PRIVATE);
  cn_memref_global_set_constant(global, true);
  cn_memref_global_set_initial_value(global, cn_arith_constant_value(constant));
  if (module->options->alignment)
    cn_memref_global_set_alignment(global, (int64_t)module->options->alignment);
  return global;
}

/* Done first, since functions on threads cannot add to the module. */
static bool make_globals(Module *module, CnBuilder *builder, const CnOpVec *constants) {
  CN_LOCAL_MAP(by_value);
  CN_FOR_EACH_ITEM (constant, *constants) {
    CnOp *table = cn_nearest_symbol_table(*constant);
    if (!table)
      return cn_op_error(*constant, "cannot be bufferized within an unregistered op");
    CnMapEntry *known = cn_map_entry(&by_value, cn_arith_constant_value(*constant));
    if (!known->value || cn_op_parent(known->value) != table)
      known->value = build_global(module, builder, table, *constant);
    cn_map_put(&module->globals, *constant, known->value);
  }
  return true;
}

static void write_as_generic(CnRewriter *rewriter, CnOp *op) {
  rewriter->loc = cn_op_loc(op);
  cn_insert_before(rewriter, op);
  if (cn_linalg_is_pack(op) || cn_linalg_is_unpack(op))
    cn_linalg_gather_elements(op, rewriter);
  else
    cn_linalg_apply_to_elements(op, rewriter);
}

static bool bufferize_module(Module *module, CnRewriter *rewriter, CnOp *root,
                             const Survey *survey) {
  if (survey->unfit)
    return cn_op_error(survey->unfit, "has a tensor whose elements a memref cannot hold");
  CN_FOR_EACH_ITEM (op, survey->indirect)
    write_as_generic(rewriter, *op);
  if (module->options->boundaries)
    CN_FOR_EACH_ITEM (function, survey->functions)
      cn_bufferize_declare(module, *function);
  if (!make_globals(module, rewriter, &survey->constants) ||
      !bufferize_functions(module, rewriter, root) || !bufferize(module, rewriter, root))
    return false;
  CN_FOR_EACH_ITEM (function, survey->functions) {
    const Summary *summary = cn_map_get(&module->summaries, *function);
    if (summary && !module->options->analysis_only &&
        summary->signature != cn_callable_signature(*function))
      cn_function_set_signature(*function, summary->signature);
  }
  return true;
}

bool cn_one_shot_bufferize_run(CnPass *pass, CnOp *root) {
  Module module = {cn_one_shot_bufferize_options(pass)};
  CN_CLEANUP(free_survey) Survey survey = {};
  CN_WALK_PRE (op, root)
    survey_op(&survey, &module, op);
  if (!survey.has_tensors) {
    cn_pass_unchanged(pass);
    return true;
  }
  bool ok = bufferize_module(&module, cn_pass_rewriter(pass), root, &survey);
  cn_map_free(&module.summaries);
  cn_map_free(&module.globals);
  cn_arena_free(&module.arena);
  return ok;
}
