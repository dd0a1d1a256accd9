/* What a pass works with while it is prepared and while it runs. */
#include "pass/state.h"

#include <cairn/greedy.h>

#include <stdio.h>

CnContext *cn_pass_context(const CnPass *pass) {
  return pass->pipeline->context;
}

const CnPassClass *cn_pass_class(const CnPass *pass) {
  return pass->step->pass_class;
}

const void *cn_pass_place(const CnPass *pass) {
  return pass->step;
}

const void *cn_pass_options(const CnPass *pass) {
  return pass->step->options;
}

void cn_pass_set_state(CnPass *pass, void *state, void (*destroy)(void *state)) {
  assert(!pass->scope && !pass->step->state);
  pass->step->state = state;
  pass->step->destroy_state = destroy;
}

static void destroy_patterns(void *patterns) {
  cn_pattern_set_destroy(patterns);
}

CnPatternSet *cn_pass_make_patterns(CnPass *pass) {
  cn_pass_set_state(pass, cn_pattern_set_create(cn_pass_context(pass)), destroy_patterns);
  return cn_pass_state(pass);
}

static bool apply_patterns(CnPass *pass, CnOp *op, bool are_local) {
  assert(pass->step->destroy_state == destroy_patterns);
  CnGreedyOptions options = {.listener = cn_pass_rewriter(pass)->listener,
                             .regions = CN_SIMPLIFY_AGGRESSIVE,
                             .split_isolated = are_local};
  CnGreedyOutcome outcome = cn_apply_patterns(op, cn_pass_state(pass), &options);
  if (outcome == CN_GREEDY_UNCHANGED)
    cn_pass_unchanged(pass);
  return outcome != CN_GREEDY_FAILED;
}

bool cn_pass_apply_patterns(CnPass *pass, CnOp *op) {
  return apply_patterns(pass, op, false);
}

bool cn_pass_apply_local_patterns(CnPass *pass, CnOp *op) {
  return apply_patterns(pass, op, true);
}

CnPipeline *cn_pass_make_pipeline(CnPass *pass, CnStr text) {
  assert(!pass->scope);
  CnPipeline *pipeline =
      cn_pipeline_create(cn_pass_context(pass), pass->pipeline->registry, cn_str("any"));
  cn_vec_push(&pass->step->pipelines, pipeline);
  return cn_pipeline_add_text(pipeline, text) ? pipeline : nullptr;
}

void *cn_pass_state(const CnPass *pass) {
  return pass->step->state;
}

CnRewriter *cn_pass_rewriter(CnPass *pass) {
  assert(pass->scope);
  return &pass->rewriter;
}

void cn_pass_count(CnPass *pass, unsigned index, uint64_t amount) {
  assert(index < cn_pass_class(pass)->statistic_count);
  atomic_fetch_add_explicit(&pass->step->statistics[index], amount, memory_order_relaxed);
}

void cn_pass_unchanged(CnPass *pass) {
  pass->unchanged = true;
}

void cn_scope_report(const CnPassScope *scope, CnStr text) {
  if (scope->report)
    cn_buffer_str(scope->report, text);
  else if (text.size)
    (void)fwrite(text.data, 1, text.size, stderr);
}

void cn_pass_report(CnPass *pass, CnStr text) {
  cn_scope_report(pass->scope, text);
}

static CnCachedAnalysis *find_analysis(const CnPassScope *scope, const CnAnalysis *analysis) {
  CN_FOR_EACH_ITEM (cached, scope->analyses) {
    if (cached->analysis == analysis)
      return cached;
  }
  return nullptr;
}

void *cn_scope_analysis(CnPassScope *scope, const CnAnalysis *analysis) {
  const CnCachedAnalysis *cached = find_analysis(scope, analysis);
  if (cached)
    return cached->result;
  cn_vec_push(&scope->analyses, (CnCachedAnalysis){analysis, analysis->compute(scope->op)});
  return cn_vec_last(&scope->analyses).result;
}

void *cn_pass_analysis(CnPass *pass, const CnAnalysis *analysis) {
  return cn_scope_analysis(pass->scope, analysis);
}

void cn_pass_require_parent_analysis(CnPass *pass, const CnAnalysis *analysis) {
  assert(!pass->scope && !pass->step->parent_analysis);
  pass->step->parent_analysis = analysis;
}

void *cn_pass_cached_analysis(const CnPass *pass, const CnAnalysis *analysis, const CnOp *op) {
  const CnPassScope *scope = pass->scope;
  while (scope && scope->op != op)
    scope = scope->outer;
  const CnCachedAnalysis *cached = scope ? find_analysis(scope, analysis) : nullptr;
  return cached ? cached->result : nullptr;
}

void cn_pass_preserve(CnPass *pass, const CnAnalysis *analysis) {
  CnCachedAnalysis *cached = find_analysis(pass->scope, analysis);
  if (cached)
    cached->preserved = true;
}

void cn_scope_drop_analyses(CnPassScope *scope, bool keep_all) {
  uint32_t kept = 0;
  CN_FOR_EACH_ITEM (cached, scope->analyses) {
    if (keep_all || cached->preserved)
      scope->analyses.data[kept++] = (CnCachedAnalysis){cached->analysis, cached->result};
    else
      cached->analysis->destroy(cached->result);
  }
  scope->analyses.size = kept;
}
