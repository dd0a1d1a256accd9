/* The inline pass. It takes the call graph from the callees up, in batches of components that do
 * not reach each other, and in each batch simplifies and inlines by turns.
 *
 * Within a batch, threads change only their own component and read only finished callables. A call
 * that needs more waits for a serial round. Uses are counted between rounds, so no decision depends
 * on the threads. */
#include <cairn/call_graph.h>
#include <cairn/inliner.h>
#include <cairn/ir.h>
#include <cairn/limits.h>
#include <cairn/passes/symbols.h>
#include <cairn/rewriter.h>

#include "transforms/inline_pipelines.h"

/* Ops in a batch: enough to share among threads, and few enough to stay in the cache. */
enum { BATCH_SIZE = 8 * CN_PARALLEL_WORK };

/* What the pass knows of a node. */
typedef struct Callable {
  int64_t uses;          /* References to its symbol. */
  CnCallNodeVec counted; /* The nodes whose `uses` include a reference from this one. */
  const CnCallComponent *component;
  bool finished;
  bool copied; /* While unfinished and since the last count, so its references have unseen twins. */
  bool inlined; /* Somewhere, so it goes when its last use does. */
} Callable;

/* A call to look at. It came with the body that `origin` inlined: an index from 1, or 0. */
typedef struct Candidate {
  CnOp *call;
  CnCallNode *caller;
  uint32_t origin;
} Candidate;

typedef struct Inlining {
  CnCallNode *callee;
  uint32_t origin;
} Inlining;

typedef CN_VEC(Candidate) CandidateVec;

/* The work on one component in one iteration. */
typedef struct Job {
  const CnCallComponent *component;
  CandidateVec pending, postponed;
  CN_VEC(Inlining) history;
  size_t copied_ops;
} Job;

typedef struct Inliner {
  CnPass *pass;
  CnOp *root;
  CnCallGraph graph;
  Callable *callables;
  CnMap edges; /* A set of edge_key: the calls as they were at first. */
  CN_VEC(Job) jobs;
  size_t budget; /* Ops that may still be copied. */
  bool serial;   /* Whether this round runs one job at a time. */
  bool changed;
} Inliner;

static Callable *callable_of(const Inliner *inliner, const CnCallNode *node) {
  return &inliner->callables[node->index];
}

/* Uses */

static void release_uses(Inliner *inliner, const CnCallNode *node) {
  Callable *callable = callable_of(inliner, node);
  CN_FOR_EACH_ITEM (used, callable->counted)
    callable_of(inliner, *used)->uses--;
  callable->counted.size = 0;
}

static void count_uses(Inliner *inliner, const CnCallNode *node) {
  Callable *callable = callable_of(inliner, node);
  release_uses(inliner, node);
  callable->copied = false;
  CN_FOR_EACH_ITEM (symbol, node->symbols) {
    CnCallNode *used = cn_call_graph_node(&inliner->graph, *symbol);
    if (!used)
      continue;
    callable_of(inliner, used)->uses++;
    cn_vec_push(&callable->counted, used);
  }
}

static bool is_dead(const Inliner *inliner, const CnCallNode *node) {
  if (!cn_op_is_symbol(node->op))
    return cn_op_is_dead(node->op);
  return !callable_of(inliner, node)->uses && cn_symbol_is_discardable(node->op, inliner->root);
}

static void erase_node(Inliner *inliner, CnCallNode *node) {
  CnOp *op = node->op;
  cn_call_graph_forget(&inliner->graph, node);
  cn_erase_op(cn_pass_rewriter(inliner->pass), op);
  inliner->changed = true;
}

/* Erases `callee` if it is dead, and then the inlined callables that only it kept alive. */
static void erase_spent(Inliner *inliner, CnCallNode *callee) {
  CN_LOCAL_VEC(CnCallNodeVec, pending);
  cn_vec_push(&pending, callee);
  while (pending.size) {
    CnCallNode *node = cn_vec_pop(&pending);
    Callable *callable = callable_of(inliner, node);
    if (!node->op || !callable->inlined || !is_dead(inliner, node))
      continue;
    cn_vec_append(&pending, callable->counted.data, callable->counted.size);
    release_uses(inliner, node);
    erase_node(inliner, node);
  }
}

/* Deciding about one call */

static const void *edge_key(const CnCallNode *caller, const CnCallNode *callee) {
  return (const void *)(uintptr_t)((uint64_t)caller->index << 32 | callee->index); /* NOLINT */
}

/* Whether the callee calls itself or the caller, or is a body that the call itself came from. */
static bool is_recursive(const Inliner *inliner, const Job *job, Candidate candidate,
                         const CnCallNode *callee) {
  if (cn_map_find(&inliner->edges, edge_key(callee, callee)) ||
      cn_map_find(&inliner->edges, edge_key(callee, candidate.caller)))
    return true;
  unsigned depth = 0;
  for (uint32_t at = candidate.origin; at; at = job->history.data[at - 1].origin)
    if (job->history.data[at - 1].callee == callee || ++depth == CN_MAX_CALL_SITE_DEPTH)
      return true;
  return false;
}

static bool is_profitable(const Inliner *inliner, const CnCallNode *caller,
                          const CnCallNode *callee) {
  uint64_t threshold = cn_inline_options(inliner->pass)->threshold;
  return threshold >= UINT32_MAX || (threshold && callee->size * 100 / caller->size <= threshold);
}

static bool is_self_contained(const CnCallNode *node) {
  return !node->children.size && cn_op_is_isolated(node->op);
}

/* Whether no other thread can be changing what inlining this call reads and writes. */
static bool is_private_to(const Inliner *inliner, const Job *job, const CnCallNode *caller,
                          const CnCallNode *callee) {
  const Callable *callable = callable_of(inliner, callee);
  return is_self_contained(caller) && is_self_contained(callee) &&
         (callable->finished || callable->component == job->component);
}

static bool has_only_this_use(const Inliner *inliner, CnOp *call, const CnCallNode *callee) {
  return callable_of(inliner, callee)->uses == 1 && is_self_contained(callee) &&
         cn_call_callee(call) && cn_symbol_is_discardable(callee->op, inliner->root);
}

static bool is_last_use(const Inliner *inliner, Candidate candidate, const CnCallNode *callee) {
  return callable_of(inliner, callee)->finished && !candidate.origin &&
         !callable_of(inliner, candidate.caller)->copied &&
         has_only_this_use(inliner, candidate.call, callee);
}

static void record_inlining(Inliner *inliner, Job *job, Candidate candidate, CnCallNode *callee,
                            const CnOpVec *new_calls) {
  cn_vec_push(&job->history, (Inlining){callee, candidate.origin});
  candidate.caller->size += callee->size - CN_MIN(callee->size, (size_t)2);
  if (!callable_of(inliner, callee)->finished)
    callable_of(inliner, callee)->copied = true;
  CN_FOR_EACH_ITEM (call, *new_calls)
    cn_vec_push(&job->pending, (Candidate){*call, candidate.caller, job->history.size});
}

static void try_call(Inliner *inliner, Job *job, Candidate candidate) {
  CnCallNode *callee = cn_call_graph_node(&inliner->graph, cn_call_resolve(candidate.call));
  if (!callee || is_recursive(inliner, job, candidate, callee))
    return;
  if (!inliner->serial && !is_private_to(inliner, job, candidate.caller, callee)) {
    cn_vec_push(&job->postponed, candidate);
    return;
  }
  bool moves = is_last_use(inliner, candidate, callee);
  size_t cost = moves ? 0 : callee->size;
  if (job->copied_ops + cost > inliner->budget / (inliner->serial ? 1 : inliner->jobs.size)) {
    if (!inliner->serial)
      cn_vec_push(&job->postponed, candidate);
    return;
  }
  CnRewriter rewriter = *cn_pass_rewriter(inliner->pass);
  CN_LOCAL_VEC(CnOpVec, new_calls);
  if (!is_profitable(inliner, candidate.caller, callee) ||
      !cn_inline_call(&rewriter, candidate.call, callee->op,
                      (CnInlineCallOptions){moves, &new_calls}))
    return;
  job->copied_ops += cost;
  record_inlining(inliner, job, candidate, callee, &new_calls);
}

/* Rounds over the jobs of a batch */

static void scan_component(const Inliner *inliner, const Job *job) {
  CN_FOR_EACH_ITEM (node, *job->component)
    if ((*node)->op)
      cn_call_graph_scan(&inliner->graph, *node);
}

static bool scan_job(void *data, size_t index) {
  Inliner *inliner = data;
  scan_component(inliner, &inliner->jobs.data[index]);
  return true;
}

static bool inline_job(void *data, size_t index) {
  Inliner *inliner = data;
  Job *job = &inliner->jobs.data[index];
  uint32_t before = job->history.size;
  while (job->pending.size)
    try_call(inliner, job, cn_vec_pop(&job->pending));
  if (job->history.size != before)
    scan_component(inliner, job);
  return true;
}

/* Loops over the nodes of all jobs that are not erased. */
#define FOR_EACH_LIVE_NODE(node, inliner)                                                          \
  CN_FOR_EACH_ITEM (node##_job, (inliner)->jobs)                                                   \
    CN_FOR_EACH_ITEM (node, *node##_job->component)                                                \
      if ((*(node))->op)

static void for_each_job(Inliner *inliner, CnTask *task) {
  size_t work = 0;
  if (!cn_pass_rewriter(inliner->pass)->listener)
    FOR_EACH_LIVE_NODE (node, inliner)
      work += (*node)->size;
  (void)!cn_parallel_for(cn_pass_context(inliner->pass), inliner->jobs.size, work, true, task,
                         inliner);
}

/* Simplifying a callable with others inside could erase those behind the graph's back. */
static bool simplify(Inliner *inliner) {
  CN_LOCAL_VEC(CnOpVec, ops);
  FOR_EACH_LIVE_NODE (node, inliner)
    if (is_self_contained(*node))
      cn_vec_push(&ops, (*node)->op);
  bool changed = false;
  if (!cn_run_inline_pipelines(inliner->pass, &ops, &changed))
    return false;
  if (!changed)
    return true;
  inliner->changed = true;
  for_each_job(inliner, scan_job);
  FOR_EACH_LIVE_NODE (node, inliner)
    count_uses(inliner, *node);
  return true;
}

static void list_calls(Inliner *inliner, Job *job) {
  CN_FOR_EACH_ITEM (node, *job->component)
    if ((*node)->op && is_dead(inliner, *node))
      erase_node(inliner, *node);
  CN_FOR_EACH_ITEM (node, *job->component)
    if ((*node)->op)
      CN_FOR_EACH_ITEM (call, (*node)->calls)
        cn_vec_push(&job->pending, (Candidate){*call, *node});
}

static void charge(Inliner *inliner, Job *job) {
  inliner->budget -= job->copied_ops;
  job->copied_ops = 0;
}

static void inline_calls(Inliner *inliner) {
  CN_FOR_EACH_ITEM (job, inliner->jobs)
    list_calls(inliner, job);
  inliner->serial = false;
  for_each_job(inliner, inline_job);
  CN_FOR_EACH_ITEM (job, inliner->jobs)
    charge(inliner, job);
  inliner->serial = true;
  CN_FOR_EACH_ITEM (job, inliner->jobs) {
    while (job->postponed.size)
      cn_vec_push(&job->pending, cn_vec_pop(&job->postponed));
    inline_job(inliner, (size_t)(job - inliner->jobs.data));
    charge(inliner, job);
  }
}

static void erase_spent_callees(Inliner *inliner) {
  FOR_EACH_LIVE_NODE (node, inliner)
    count_uses(inliner, *node);
  CN_FOR_EACH_ITEM (job, inliner->jobs) {
    CN_FOR_EACH_ITEM (inlining, job->history) {
      callable_of(inliner, inlining->callee)->inlined = true;
      erase_spent(inliner, inlining->callee);
    }
  }
}

/* Keeps the jobs that inlined something, which may have more to do. */
static void retire_jobs(Inliner *inliner, bool all) {
  uint32_t kept = 0;
  CN_FOR_EACH_ITEM (job, inliner->jobs) {
    inliner->changed |= job->history.size != 0;
    if (job->history.size && !all) {
      job->history.size = 0;
      inliner->jobs.data[kept++] = *job;
      continue;
    }
    CN_FOR_EACH_ITEM (node, *job->component)
      callable_of(inliner, *node)->finished = true;
    cn_vec_free(&job->pending);
    cn_vec_free(&job->postponed);
    cn_vec_free(&job->history);
  }
  inliner->jobs.size = kept;
}

static bool run_batch(Inliner *inliner) {
  uint64_t limit = cn_inline_options(inliner->pass)->max_iterations;
  for (uint64_t iteration = 1; inliner->jobs.size; iteration++) {
    if (!simplify(inliner)) {
      retire_jobs(inliner, true);
      return false;
    }
    inline_calls(inliner);
    erase_spent_callees(inliner);
    retire_jobs(inliner, iteration >= limit);
  }
  return true;
}

/* Deep chains. From the callees up, a body would move once for each caller above it. So callables
 * that are far above the leaves and have one use first move from the top down, each only once. */

enum { DEEP_LEVEL = 32 };

static bool is_deep_link(const Inliner *inliner, Candidate candidate, const CnCallNode *callee) {
  const CnCallComponent *component = callable_of(inliner, callee)->component;
  return component->level > DEEP_LEVEL && component->size == 1 && callee != candidate.caller &&
         has_only_this_use(inliner, candidate.call, callee);
}

static void absorb_chain(Inliner *inliner, CnCallNode *top) {
  CN_LOCAL_VEC(CnOpVec, calls);
  cn_vec_append(&calls, top->calls.data, top->calls.size);
  while (calls.size) {
    CnOp *call = cn_vec_pop(&calls);
    CnCallNode *callee = cn_call_graph_node(&inliner->graph, cn_call_resolve(call));
    CnRewriter rewriter = *cn_pass_rewriter(inliner->pass);
    if (callee && is_deep_link(inliner, (Candidate){call, top}, callee) &&
        cn_inline_call(&rewriter, call, callee->op, (CnInlineCallOptions){true, &calls}))
      erase_node(inliner, callee);
  }
}

static void shorten_deep_chains(Inliner *inliner) {
  if (cn_inline_options(inliner->pass)->threshold < UINT32_MAX)
    return;
  for (uint32_t i = inliner->graph.components.size; i-- > 0;) {
    const CnCallComponent *component = &inliner->graph.components.data[i];
    CN_FOR_EACH_ITEM (node, *component)
      if (component->level > DEEP_LEVEL && (*node)->op && is_self_contained(*node))
        absorb_chain(inliner, *node);
  }
}

/* The pass */

static bool run_batches(Inliner *inliner) {
  size_t size = 0;
  CN_FOR_EACH_ITEM (component, inliner->graph.components) {
    if (size && (size >= BATCH_SIZE || component->level != component[-1].level)) {
      if (!run_batch(inliner))
        return false;
      size = 0;
    }
    cn_vec_push(&inliner->jobs, (Job){component});
    CN_FOR_EACH_ITEM (node, *component)
      size += (*node)->size + 1;
  }
  return run_batch(inliner);
}

static void survey(Inliner *inliner) {
  inliner->graph = cn_call_graph_build(inliner->root);
  inliner->callables = cn_alloc_zeroed(inliner->graph.nodes.size, sizeof(Callable));
  inliner->budget = CN_MAX_INLINE_GROWTH;
  CN_FOR_EACH_ITEM (node, inliner->graph.nodes) {
    count_uses(inliner, *node);
    inliner->budget += (*node)->size * CN_MAX_INLINE_GROWTH_FACTOR;
  }
  CN_FOR_EACH_ITEM (component, inliner->graph.components) {
    CN_FOR_EACH_ITEM (node, *component)
      callable_of(inliner, *node)->component = component;
    CN_FOR_EACH_ITEM (node, *component)
      CN_FOR_EACH_ITEM (callee, (*node)->callees)
        cn_map_add(&inliner->edges, edge_key(*node, *callee));
  }
}

static void free_inliner(Inliner *inliner) {
  CN_FOR_EACH_ITEM (node, inliner->graph.nodes)
    cn_vec_free(&callable_of(inliner, *node)->counted);
  cn_free(inliner->callables);
  cn_map_free(&inliner->edges);
  cn_vec_free(&inliner->jobs);
  cn_call_graph_free(&inliner->graph);
}

bool cn_inline_run(CnPass *pass, CnOp *op) {
  if (!cn_op_has_trait(op, CN_TRAIT_SYMBOL_TABLE))
    return cn_op_error(op, "is no symbol table, so 'inline' cannot run on it");
  CN_CLEANUP(free_inliner)
  Inliner inliner = {pass, op};
  survey(&inliner);
  shorten_deep_chains(&inliner);
  if (inliner.changed) {
    free_inliner(&inliner);
    survey(&inliner);
  }
  bool succeeded = run_batches(&inliner);
  if (!inliner.changed)
    cn_pass_unchanged(pass);
  return succeeded;
}
