/* Putting pipelines together and getting them ready to run. */
#include "pass/state.h"

#include <cairn/dialect.h>
#include <cairn/interface.h>

static const CnOpDef *anchor_def(CnContext *context, CnStr anchor) {
  return cn_str_is(anchor, "any") ? nullptr : cn_find_op_def(context, anchor);
}

CnStr cn_pipeline_anchor_name(const CnPipeline *pipeline) {
  return pipeline->anchor ? cn_op_def_name(pipeline->anchor) : cn_str("any");
}

CnPipeline *cn_pipeline_create(CnContext *context, const CnPassRegistry *registry, CnStr anchor) {
  CnPipeline *pipeline = cn_alloc(sizeof *pipeline);
  *pipeline = (CnPipeline){context, registry, anchor_def(context, anchor)};
  return pipeline;
}

static void destroy_step(CnStep *step) {
  if (step->destroy_state)
    step->destroy_state(step->state);
  CN_FOR_EACH_ITEM (inner, step->pipelines)
    cn_pipeline_destroy(*inner);
  cn_vec_free(&step->pipelines);
}

void cn_pipeline_destroy(CnPipeline *pipeline) {
  if (!pipeline)
    return;
  CN_FOR_EACH_ITEM (step, pipeline->steps)
    destroy_step(*step);
  cn_vec_free(&pipeline->steps);
  cn_arena_free(&pipeline->arena);
  cn_free(pipeline);
}

static CnStep *add_step(CnPipeline *pipeline) {
  assert(pipeline->readiness == CN_UNPREPARED);
  CnStep *step = CN_NEW(&pipeline->arena, CnStep);
  cn_vec_push(&pipeline->steps, step);
  return step;
}

/* Neighbouring nested pipelines share a step, so that each op goes through all of its passes while
 * it is in the cache. One for any op stands alone, since it may pick the same ops as another. */
static CnStep *step_to_nest_in(CnPipeline *pipeline, const CnOpDef *anchor) {
  CnStep *last = pipeline->steps.size ? cn_vec_last(&pipeline->steps) : nullptr;
  bool shared = anchor && last && !last->pass_class && last->pipelines.data[0]->anchor;
  return shared ? last : add_step(pipeline);
}

CnPipeline *cn_pipeline_nest(CnPipeline *pipeline, CnStr anchor) {
  const CnOpDef *def = anchor_def(pipeline->context, anchor);
  CnStep *step = step_to_nest_in(pipeline, def);
  CN_FOR_EACH_ITEM (nested, step->pipelines) {
    if ((*nested)->anchor == def)
      return *nested;
  }
  cn_vec_push(&step->pipelines, cn_pipeline_create(pipeline->context, pipeline->registry, anchor));
  return cn_vec_last(&step->pipelines);
}

bool cn_pass_class_fits(const CnPassClass *pass_class, const CnOpDef *def) {
  if (pass_class->anchor)
    return cn_str_is(cn_op_def_name(def), pass_class->anchor);
  return !pass_class->anchor_interface || cn_op_def_interface(def, pass_class->anchor_interface);
}

bool cn_pipeline_append(CnPipeline *pipeline, const CnPassClass *pass_class, CnStr options,
                        CnStr text) {
  if (pipeline->anchor && !cn_pass_class_fits(pass_class, pipeline->anchor))
    pipeline = cn_pipeline_nest(pipeline, cn_str(pass_class->anchor ? pass_class->anchor : "any"));
  void *values = cn_options_parse(pass_class, (CnPipelineText){pipeline->context, text}, options,
                                  &pipeline->arena);
  if (!values)
    return false;
  if (pass_class->expand)
    return pass_class->expand(pipeline, values);
  CnStep *step = add_step(pipeline);
  step->pass_class = pass_class;
  step->options = values;
  step->statistics = CN_NEW_ARRAY(&pipeline->arena, _Atomic uint64_t, pass_class->statistic_count);
  return true;
}

bool cn_pipeline_add(CnPipeline *pipeline, const CnPassClass *pass_class, CnStr options) {
  return cn_pipeline_append(pipeline, pass_class, options, options);
}

/* A dialect that is not registered is no error: the pass may never come to need it. */
static void load_dialects(const CnPipeline *pipeline) {
  CN_FOR_EACH_ITEM (step, pipeline->steps) {
    const CnPassClass *pass_class = (*step)->pass_class;
    const char *const *name = pass_class ? pass_class->dependent_dialects : nullptr;
    for (; name && *name; name++)
      cn_find_dialect(pipeline->context, cn_str(*name));
    CN_FOR_EACH_ITEM (nested, (*step)->pipelines)
      load_dialects(*nested);
  }
}

static bool prepare_step(CnPipeline *pipeline, CnStep *step) {
  CnPass pass = {pipeline, step};
  if (step->pass_class && step->pass_class->prepare && !step->pass_class->prepare(&pass))
    return false;
  CN_FOR_EACH_ITEM (inner, step->pipelines) {
    if (!cn_pipeline_prepare(*inner))
      return false;
  }
  return true;
}

bool cn_pipeline_prepare(CnPipeline *pipeline) {
  if (pipeline->readiness != CN_UNPREPARED)
    return pipeline->readiness == CN_PREPARED;
  load_dialects(pipeline);
  pipeline->readiness = CN_PREPARATION_FAILED;
  CN_FOR_EACH_ITEM (step, pipeline->steps) {
    if (!prepare_step(pipeline, *step))
      return false;
  }
  pipeline->readiness = CN_PREPARED;
  return true;
}
