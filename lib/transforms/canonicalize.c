/* The canonicalize pass: the greedy driver on every op's canonical forms. */
#include <cairn/diagnostic.h>
#include <cairn/greedy.h>
#include <cairn/passes/simplify.h>

static bool is_listed(CnStrs names, const char *name) {
  CN_FOR_EACH_ITEM (listed, names)
    if (cn_str_is(*listed, name))
      return true;
  return false;
}

static bool is_wanted(void *data, const char *name) {
  const CnCanonicalizeOptions *options = data;
  return !is_listed(options->disabled, name) &&
         (!options->enabled.size || is_listed(options->enabled, name));
}

bool cn_canonicalize_prepare(CnPass *pass) {
  CnPatternSet *patterns = cn_pass_make_patterns(pass);
  cn_pattern_set_add_canonical(patterns);
  cn_pattern_set_filter(patterns, is_wanted, (void *)cn_canonicalize_options(pass));
  return true;
}

bool cn_canonicalize_run(CnPass *pass, CnOp *op) {
  static const CnRegionSimplification levels[] = {CN_SIMPLIFY_DISABLED, CN_SIMPLIFY_NORMAL,
                                                  CN_SIMPLIFY_AGGRESSIVE};
  const CnCanonicalizeOptions *options = cn_canonicalize_options(pass);
  CnGreedyOptions greedy = {.listener = cn_pass_rewriter(pass)->listener,
                            .regions = levels[options->region_simplify],
                            .max_iterations = options->max_iterations,
                            .max_rewrites = options->max_rewrites,
                            .bottom_up = !options->top_down,
                            .split_isolated = true};
  CnGreedyOutcome outcome = cn_apply_patterns(op, cn_pass_state(pass), &greedy);
  if (outcome == CN_GREEDY_UNCHANGED)
    cn_pass_unchanged(pass);
  if (outcome == CN_GREEDY_STOPPED && options->test_convergence)
    return cn_op_error(op, "was still changing after %lld sweeps of canonicalize",
                       (long long)options->max_iterations);
  return outcome != CN_GREEDY_FAILED;
}
