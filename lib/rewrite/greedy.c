/* The greedy driver. A sweep puts every op on a worklist and drains it, adding what each change may
 * have affected; sweeps repeat until one changes nothing. */
#include "rewrite/constant_pool.h"
#include "rewrite/simplify_regions.h"
#include "rewrite/worklist.h"

#include <cairn/context.h>
#include <cairn/diagnostic.h>
#include <cairn/effects.h>
#include <cairn/greedy.h>

enum {
  DEFAULT_ITERATIONS = 10,
  /* Patterns count as endless after this many rounds in one sweep, where a round is as many
   * rewrites as there were ops, or MIN_ROUND. */
  MAX_ROUNDS = 100,
  MIN_ROUND = 1000,
  RECENT_PATTERNS = 16,
  CHANGES_PER_OP = 32, /* In a sweep that is going the right way. */
  MAX_USES_SEARCHED = 16,
};

typedef struct Driver {
  CnListener listener;
  const CnGreedyOptions *options;
  CnPatternSet *patterns;
  CnOp *root;
  CnRewriter rewriter;
  CnOpVec worklist;
  bool changed;                 /* In this sweep. */
  bool pooled;                  /* Constants moved, which calls for no further sweep. */
  bool saw_graph, saw_isolated; /* While seeding. A graph is of blocks, or of ops in one block. */
  uint64_t rewrites, changes;
  const CnPattern *recent[RECENT_PATTERNS];
  CnLoc recent_loc;
} Driver;

/* Listening */

/* A change within an op may let a pattern on that op apply, so its ancestors come too. */
static void enqueue(Driver *driver, CnOp *op) {
  const CnOp *top = op;
  driver->changes++;
  while (top && top != driver->root)
    top = cn_op_parent(top);
  for (; top && op != top; op = cn_op_parent(op))
    cn_worklist_push(&driver->worklist, op);
}

static void on_inserted(CnListener *listener, CnOp *op) {
  Driver *driver = (Driver *)listener;
  enqueue(driver, op);
}

static void on_modified(CnListener *listener, CnOp *op) {
  Driver *driver = (Driver *)listener;
  enqueue(driver, op);
}

/* Whether `value` may have at most one user besides `op`, and so soon be dead or single-use. */
static bool has_few_users(const CnValue *value, const CnOp *op) {
  const CnOp *other = nullptr;
  int left = MAX_USES_SEARCHED;
  for (const CnUse *use = value->first_use; use && left--; use = use->next) {
    if (use->owner == op || use->owner == other)
      continue;
    if (other)
      return false;
    other = use->owner;
  }
  return true;
}

static void on_erased(CnListener *listener, CnOp *op) {
  Driver *driver = (Driver *)listener;
  for (uint32_t i = 0; i < op->operand_count; i++) {
    CnValue *operand = op->operands[i].value;
    CnOp *definition = cn_value_defining_op(operand);
    if (definition && !cn_worklist_is_banned(definition) && has_few_users(operand, op))
      enqueue(driver, definition);
  }
  cn_worklist_ban(&driver->worklist, op);
}

/* Draining the worklist */

static bool fold(CnOp *op, CnRewriter *rewriter) {
  return cn_fold_and_replace(rewriter, op) != CN_NOT_FOLDED;
}

static bool try_pattern(Driver *driver, const CnPattern *pattern, CnOp *op) {
  if (!cn_pattern_apply(pattern, op, nullptr, &driver->rewriter))
    return false;
  driver->recent[driver->rewrites++ % RECENT_PATTERNS] = pattern;
  driver->recent_loc = driver->rewriter.loc;
  driver->changed = true;
  return true;
}

static void visit(Driver *driver, CnOp *op) {
  static const CnPattern fold_pattern = CN_PATTERN(fold);
  if (cn_op_is_dead(op)) {
    cn_erase_op(&driver->rewriter, op);
    driver->changed = true;
    return;
  }
  if (!driver->options->no_folding && try_pattern(driver, &fold_pattern, op))
    return;
  const CnPattern *pattern = cn_pattern_set_find(driver->patterns, op->def);
  while (!cn_pattern_is_end(pattern) && !try_pattern(driver, pattern, op))
    pattern++;
}

static bool report_endless(const Driver *driver) {
  CN_LOCAL_MAP(named);
  CN_LOCAL_BUFFER(names);
  for (int i = 0; i < RECENT_PATTERNS; i++) {
    const char *name = driver->recent[i]->name ? driver->recent[i]->name : "(unnamed)";
    if (cn_map_add(&named, name))
      cn_buffer_format(&names, "%s'%s'", names.size ? ", " : "", name);
  }
  return cn_error(driver->rewriter.context, driver->recent_loc,
                  "rewriting does not end: these rules keep applying: %s",
                  cn_buffer_view(&names).data);
}

static bool erase_unreachable(Driver *driver) {
  return cn_erase_unreachable_blocks(&driver->rewriter, driver->root,
                                     driver->options->split_isolated);
}

/* From one end of a long chain, each rewrite may move again all that the earlier ones moved: the
 * uses of a value, or the rest of a block. From the other end each moves once. */
static void turn_if_slow(Driver *driver, uint64_t *patience) {
  if (driver->changes <= *patience)
    return;
  cn_worklist_reverse(&driver->worklist, 0);
  *patience *= 2;
  driver->changes = 0;
}

/* In code that has become unreachable an op may use its own result, and sound patterns then go on
 * for ever. So that code is erased after each round. */
static bool drain(Driver *driver) {
  uint64_t round = CN_MAX(driver->worklist.size, (uint32_t)MIN_ROUND);
  uint64_t limit =
      driver->options->max_rewrites > 0 ? (uint64_t)driver->options->max_rewrites : UINT64_MAX;
  uint64_t round_end = round, patience = round * CHANGES_PER_OP;
  driver->rewrites = driver->changes = 0;
  for (CnOp *op; driver->rewrites < limit && (op = cn_worklist_pop(&driver->worklist));) {
    visit(driver, op);
    turn_if_slow(driver, &patience);
    if (driver->rewrites < round_end)
      continue;
    if (round_end >= round * MAX_ROUNDS)
      return report_endless(driver);
    round_end += round;
    erase_unreachable(driver);
  }
  return true;
}

/* Sweeps */

static bool defines_values(const CnBlock *block) {
  CN_FOR_EACH_OP (op, block)
    if (op->result_count)
      return true;
  return false;
}

/* Whether the region may hold dead cycles, which a module of functions cannot. */
static bool is_graph(const CnRegion *region) {
  return region->first != region->last ||
         (region->first && !cn_region_has_dominance(region) && defines_values(region->first));
}

static void survey_regions(Driver *driver, const CnOp *op) {
  unsigned count = cn_regions_in_scope(op, driver->root, driver->options->split_isolated);
  driver->saw_isolated |= count < op->region_count;
  for (unsigned i = 0; i < count; i++)
    driver->saw_graph |= is_graph(cn_op_region(op, i));
}

static void seed(Driver *driver) {
  CnOp *root = driver->root;
  CnRewriter quiet = {driver->rewriter.context, .listener = driver->options->listener};
  CN_CLEANUP(cn_constant_pool_free) CnConstantPool pool = {root};
  driver->worklist.size = 0;
  driver->saw_graph = false;
  survey_regions(driver, root);
  for (CnOp *op = cn_walk_next(root, root), *next; op; op = next) {
    next = cn_next_in_scope(op, root, driver->options->split_isolated);
    if (op->region_count)
      survey_regions(driver, op);
    if (!driver->options->keep_constants && cn_op_has_trait(op, CN_TRAIT_CONSTANT_LIKE))
      op = cn_constant_pool_adopt(&pool, &quiet, op);
    cn_worklist_push(&driver->worklist, op);
  }
  driver->pooled |= pool.changed;
  if (!driver->options->bottom_up)
    cn_worklist_reverse(&driver->worklist, 0);
}

static bool simplify_regions(Driver *driver) {
  const CnGreedyOptions *options = driver->options;
  bool changed = erase_unreachable(driver);
  changed |= cn_erase_dead_code(&driver->rewriter, driver->root, options->split_isolated);
  if (options->regions == CN_SIMPLIFY_AGGRESSIVE)
    changed |= cn_merge_blocks(&driver->rewriter, driver->root, options->split_isolated);
  return changed;
}

static bool sweep(Driver *driver) {
  seed(driver);
  bool simplifies = driver->saw_graph && driver->options->regions != CN_SIMPLIFY_DISABLED;
  driver->changed = simplifies && erase_unreachable(driver);
  if (!drain(driver))
    return false;
  driver->changed |= simplifies && simplify_regions(driver);
  return true;
}

static CnGreedyOutcome sweep_until_stable(Driver *driver) {
  int64_t limit =
      driver->options->max_iterations ? driver->options->max_iterations : DEFAULT_ITERATIONS;
  for (int64_t sweeps = 0; sweeps != limit; sweeps++) {
    if (!sweep(driver))
      return CN_GREEDY_FAILED;
    if (!driver->changed)
      return sweeps || driver->pooled ? CN_GREEDY_CONVERGED : CN_GREEDY_UNCHANGED;
  }
  return CN_GREEDY_STOPPED;
}

/* One call of cn_apply_patterns, which may become many drivers. */
typedef struct Job {
  CnPatternSet *patterns;
  const CnGreedyOptions *options;
  _Atomic(CnGreedyOutcome) worst;
} Job;

static void record_outcome(Job *job, CnGreedyOutcome outcome) {
  CnGreedyOutcome worst = atomic_load_explicit(&job->worst, memory_order_relaxed);
  while (outcome > worst && !atomic_compare_exchange_weak(&job->worst, &worst, outcome))
    continue;
}

static bool rewrite_within(CnOp *root, void *data) {
  Job *job = data;
  CnListener *observer = job->options->listener;
  Driver driver = {{on_inserted, on_modified, .op_erased = on_erased, .next = observer},
                   job->options,
                   job->patterns,
                   root};
  driver.rewriter = (CnRewriter){cn_op_context(root), .listener = &driver.listener};
  CnGreedyOutcome outcome = sweep_until_stable(&driver);
  cn_vec_free(&driver.worklist);
  record_outcome(job, outcome);
  return outcome != CN_GREEDY_FAILED &&
         (!driver.saw_isolated || cn_for_each_isolated(root, !observer, rewrite_within, job));
}

CnGreedyOutcome cn_apply_patterns(CnOp *root, CnPatternSet *patterns,
                                  const CnGreedyOptions *options) {
  static const CnGreedyOptions usual = {};
  Job job = {patterns, options ? options : &usual};
  rewrite_within(root, &job);
  return job.worst;
}
