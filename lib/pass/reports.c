/* The times and statistics that a pipeline has gathered. */
#include "pass/state.h"

#include <cairn/context.h>

#include <inttypes.h>

typedef CN_VEC(const CnStep *) StepVec;

static CnStr step_name(const CnPipeline *pipeline, const CnStep *step) {
  if (step->pass_class)
    return cn_str(step->pass_class->name);
  CN_LOCAL_BUFFER(name);
  CN_FOR_EACH_ITEM (nested, step->pipelines)
    cn_buffer_format(&name, "%s'%.*s'", name.size ? ", " : "",
                     CN_STR_ARG(cn_pipeline_anchor_name(*nested)));
  cn_buffer_text(&name, " Pipeline");
  return cn_str_copy(cn_context_arena(pipeline->context), cn_buffer_view(&name));
}

static void collect_timings(const CnPipeline *pipeline, unsigned depth, CnTimingVec *timings) {
  CN_FOR_EACH_ITEM (step, pipeline->steps) {
    double seconds = (double)atomic_load(&(*step)->nanoseconds) * 1e-9;
    cn_vec_push(timings, (CnTiming){step_name(pipeline, *step), depth, seconds});
    CN_FOR_EACH_ITEM (inner, (*step)->pipelines)
      collect_timings(*inner, depth + 1, timings);
  }
}

void cn_pipeline_timings(const CnPipeline *pipeline, CnTimingVec *timings) {
  collect_timings(pipeline, 0, timings);
}

/* Prints the sums over those of `steps` that are of the same class as the first. */
static void print_counters(const CnStep *const *steps, size_t count, int indent, CnBuffer *out) {
  const CnPassClass *pass_class = steps[0]->pass_class;
  for (size_t i = 0; i < pass_class->statistic_count; i++) {
    uint64_t sum = 0;
    for (size_t j = 0; j < count; j++)
      sum += steps[j]->pass_class == pass_class ? atomic_load(&steps[j]->statistics[i]) : 0;
    cn_buffer_format(out, "%*s  (S) %" PRIu64 " %s - %s\n", indent, "", sum,
                     pass_class->statistics[i].name, pass_class->statistics[i].summary);
  }
}

static void print_tree(const CnPipeline *pipeline, int indent, CnBuffer *out) {
  CN_FOR_EACH_ITEM (item, pipeline->steps) {
    const CnStep *step = *item;
    cn_buffer_format(out, "%*s%s\n", indent, "", step_name(pipeline, step).data);
    if (step->pass_class)
      print_counters(&step, 1, indent, out);
    CN_FOR_EACH_ITEM (inner, step->pipelines)
      print_tree(*inner, indent + 2, out);
  }
}

static void collect_counting_steps(const CnPipeline *pipeline, StepVec *steps) {
  CN_FOR_EACH_ITEM (step, pipeline->steps) {
    if ((*step)->pass_class && (*step)->pass_class->statistic_count)
      cn_vec_push(steps, *step);
    CN_FOR_EACH_ITEM (inner, (*step)->pipelines)
      collect_counting_steps(*inner, steps);
  }
}

static void print_merged(const CnPipeline *pipeline, CnBuffer *out) {
  CN_LOCAL_VEC(StepVec, steps);
  CN_LOCAL_MAP(printed);
  collect_counting_steps(pipeline, &steps);
  for (size_t i = 0; i < steps.size; i++) {
    if (!cn_map_add(&printed, steps.data[i]->pass_class))
      continue;
    cn_buffer_format(out, "%s\n", steps.data[i]->pass_class->name);
    print_counters(steps.data + i, steps.size - i, 0, out);
  }
}

void cn_pipeline_print_statistics(const CnPipeline *pipeline, bool merged, CnBuffer *out) {
  if (merged)
    print_merged(pipeline, out);
  else
    print_tree(pipeline, 0, out);
}
