/* Running a pipeline: passes in order on one op, and nested pipelines on many ops at once. */
#include "pass/state.h"

#include <cairn/context.h>
#include <cairn/diagnostic.h>
#include <cairn/dialect.h>
#include <cairn/interface.h>
#include <cairn/verify.h>
#include <cairn/walk.h>

#include <time.h>

/* One op that a pipeline is to run on, and what came of it. */
typedef struct Job {
  CnPipeline *pipeline;
  CnOp *op;
  CnBuffer report;
  bool changed;
} Job;

typedef CN_VEC(Job) JobVec;

typedef struct Batch {
  const CnPassScope *outer;
  Job *jobs;
  bool watched;
} Batch;

static bool run_steps(CnPipeline *pipeline, CnPassScope *scope);

double cn_monotonic_seconds() {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* The first pass directly in `pipeline` that cannot run on `op`, or nullptr. */
static const CnPassClass *misfit(const CnPipeline *pipeline, const CnOp *op) {
  CN_FOR_EACH_ITEM (step, pipeline->steps) {
    if ((*step)->pass_class && !cn_pass_class_fits((*step)->pass_class, cn_op_def(op)))
      return (*step)->pass_class;
  }
  return nullptr;
}

static bool check_target(const CnPipeline *pipeline, const CnOp *op) {
  if (pipeline->anchor && pipeline->anchor != cn_op_def(op))
    return cn_op_error(op,
                       "is not what the pipeline runs on; expected '%.*s', or a pipeline "
                       "that starts with '%s('",
                       CN_STR_ARG(cn_op_def_name(pipeline->anchor)), cn_op_name(op).data);
  if (!pipeline->steps.size)
    return true;
  if (!cn_op_is_registered(op))
    return cn_op_error(op, "is unregistered, so no pass can run on it");
  if (!cn_op_has_trait(op, CN_TRAIT_ISOLATED_FROM_ABOVE))
    return cn_op_error(op, "is not isolated from above, so no pass can run on it");
  const CnPassClass *pass_class = pipeline->anchor ? nullptr : misfit(pipeline, op);
  if (pass_class)
    return cn_op_error(op, "is not what the pass '%s' runs on; expected '%s'", pass_class->name,
                       pass_class->anchor ? pass_class->anchor
                                          : pass_class->anchor_interface->name);
  return true;
}

/* Jobs */

static bool run_job(void *data, size_t index) {
  const Batch *batch = data;
  Job *job = &batch->jobs[index];
  CnPassScope scope = {job->op, batch->outer, batch->outer->options,
                       .report = batch->watched ? nullptr : &job->report};
  bool succeeded = run_steps(job->pipeline, &scope);
  job->changed = scope.changed;
  return succeeded;
}

static size_t count_work(const JobVec *jobs) {
  size_t work = 0;
  for (size_t i = 0; i < jobs->size && work < CN_PARALLEL_WORK; i++)
    work += cn_count_ops(jobs->data[i].op, CN_PARALLEL_WORK - work);
  return work;
}

/* Every job runs even if one fails, so that what is reported does not depend on threads. */
static bool run_batch(Batch *batch, const JobVec *jobs) {
  if (!batch->watched && jobs->size > 1)
    return cn_parallel_for(cn_op_context(batch->outer->op), jobs->size, count_work(jobs), true,
                           run_job, batch);
  bool succeeded = true;
  for (size_t i = 0; i < jobs->size; i++)
    succeeded &= run_job(batch, i);
  return succeeded;
}

static bool run_jobs(const CnPassScope *scope, JobVec *jobs, bool *changed) {
  Batch batch = {scope, jobs->data, scope->options->instruments || scope->options->listener};
  bool succeeded = run_batch(&batch, jobs);
  *changed = false;
  CN_FOR_EACH_ITEM (job, *jobs) {
    *changed |= job->changed;
    cn_scope_report(scope, cn_str_of(job->report.data, job->report.size));
    cn_buffer_free(&job->report);
  }
  return succeeded;
}

bool cn_pass_run_pipeline(CnPass *pass, CnPipeline *pipeline, CnOp *const *ops, size_t count,
                          bool *changed) {
  assert(pipeline->readiness == CN_PREPARED);
  CN_LOCAL_VEC(JobVec, jobs);
  for (size_t i = 0; i < count; i++) {
    assert(cn_op_contains(pass->scope->op, ops[i]));
    cn_vec_push(&jobs, (Job){pipeline, ops[i]});
  }
  bool ignored;
  return run_jobs(pass->scope, &jobs, changed ? changed : &ignored);
}

/* Nested pipelines */

static CnPipeline *pipeline_for(const CnStep *step, const CnOp *op) {
  CN_FOR_EACH_ITEM (nested, step->pipelines) {
    if ((*nested)->anchor
            ? (*nested)->anchor == cn_op_def(op)
            : cn_op_has_trait(op, CN_TRAIT_ISOLATED_FROM_ABOVE) && !misfit(*nested, op))
      return *nested;
  }
  return nullptr;
}

static void collect_jobs(const CnStep *step, const CnRegion *region, JobVec *jobs) {
  CN_FOR_EACH_BLOCK (block, region) {
    CN_FOR_EACH_OP (op, block) {
      CnPipeline *pipeline = pipeline_for(step, op);
      if (pipeline)
        cn_vec_push(jobs, (Job){pipeline, op});
    }
  }
}

static void compute_parent_analyses(const CnPipeline *nested, CnPassScope *scope) {
  CN_FOR_EACH_ITEM (step, nested->steps) {
    if ((*step)->parent_analysis)
      cn_scope_analysis(scope, (*step)->parent_analysis);
  }
}

static bool run_nested(const CnStep *step, CnPassScope *scope) {
  CN_FOR_EACH_ITEM (nested, step->pipelines)
    compute_parent_analyses(*nested, scope);
  CN_LOCAL_VEC(JobVec, jobs);
  for (unsigned i = 0; i < cn_op_region_count(scope->op); i++)
    collect_jobs(step, cn_op_region(scope->op, i), &jobs);
  bool changed;
  bool succeeded = run_jobs(scope, &jobs, &changed);
  scope->changed |= changed;
  cn_scope_drop_analyses(scope, !changed);
  return succeeded && (!changed || scope->options->skip_verifier || cn_verify_shallow(scope->op));
}

/* Passes */

static bool run_and_verify(CnPass *pass) {
  CnPassScope *scope = pass->scope;
  const CnPassClass *pass_class = cn_pass_class(pass);
  bool succeeded = pass_class->run(pass, scope->op);
  scope->changed |= !pass->unchanged;
  cn_scope_drop_analyses(scope, pass->unchanged);
  if (!succeeded || pass->unchanged || scope->options->skip_verifier || cn_verify(scope->op))
    return succeeded;
  return cn_note(cn_pass_context(pass), cn_op_loc(scope->op), "the pass '%s' left this op invalid",
                 pass_class->name);
}

static bool run_watched(CnPass *pass, CnInstrument *instrument) {
  if (!instrument)
    return run_and_verify(pass);
  if (instrument->before_pass)
    instrument->before_pass(instrument, pass, pass->scope->op);
  bool succeeded = run_watched(pass, instrument->next);
  if (instrument->after_pass)
    succeeded &= instrument->after_pass(instrument, pass, pass->scope->op, succeeded);
  return succeeded;
}

static bool run_step(CnPipeline *pipeline, CnStep *step, CnPassScope *scope) {
  if (!step->pass_class)
    return run_nested(step, scope);
  CnPass pass = {pipeline, step, scope, cn_builder(pipeline->context)};
  pass.rewriter.loc = cn_op_loc(scope->op);
  pass.rewriter.listener = scope->options->listener;
  return run_watched(&pass, scope->options->instruments);
}

static bool run_timed_step(CnPipeline *pipeline, CnStep *step, CnPassScope *scope) {
  if (!scope->options->timed)
    return run_step(pipeline, step, scope);
  double start = cn_monotonic_seconds();
  bool succeeded = run_step(pipeline, step, scope);
  atomic_fetch_add_explicit(&step->nanoseconds, (uint64_t)((cn_monotonic_seconds() - start) * 1e9),
                            memory_order_relaxed);
  return succeeded;
}

static bool run_steps(CnPipeline *pipeline, CnPassScope *scope) {
  bool succeeded = check_target(pipeline, scope->op);
  for (size_t i = 0; succeeded && i < pipeline->steps.size; i++)
    succeeded = run_timed_step(pipeline, pipeline->steps.data[i], scope);
  cn_scope_drop_analyses(scope, false);
  cn_vec_free(&scope->analyses);
  return succeeded;
}

bool cn_pipeline_run(CnPipeline *pipeline, CnOp *op, CnRunOptions options) {
  CnPassScope scope = {op, .options = &options};
  return cn_pipeline_prepare(pipeline) && run_steps(pipeline, &scope);
}
