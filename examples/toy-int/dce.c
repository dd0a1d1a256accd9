/* --toy-dce: marks the ops that a return or an effect needs, and sweeps the rest away. */
#include "ToyInt.td.h"

#include <cairn/call_graph.h>
#include <cairn/ir.h>
#include <cairn/rewriter.h>

/* Effects */

/* Whether `op` must run even if nothing uses its results, leaving aside the ops within it.
 * `harmless` is the set of functions whose calls need not, or nullptr if that is unknown. */
static bool has_effects(CnOp *op, const CnMap *harmless) {
  if (toy_is_call(op))
    return !harmless || !cn_map_find(harmless, cn_call_resolve(op));
  if (cn_op_has_trait(op, CN_TRAIT_RECURSIVE_MEMORY_EFFECTS))
    return false;
  if (cn_op_has_trait(op, CN_TRAIT_TERMINATOR))
    return cn_op_effect_summary(op) != 0;
  return !cn_op_would_be_dead(op);
}

static bool contains_effects(CnOp *function, const CnMap *harmless) {
  CN_WALK_PRE (op, function)
    if (op != function && has_effects(op, harmless))
      return true;
  return false;
}

/* Callees come before their callers. A function that is only declared, or that is recursive and so
 * might never return, never gets into the set. */
static void *find_harmless_functions(CnOp *module) {
  CnMap *harmless = cn_alloc_zeroed(1, sizeof *harmless);
  CN_CLEANUP(cn_call_graph_free) CnCallGraph graph = cn_call_graph_build(module);
  CN_FOR_EACH_ITEM (component, graph.components)
    CN_FOR_EACH_ITEM (node, *component)
      if (!contains_effects((*node)->op, harmless))
        cn_map_add(harmless, (*node)->op);
  return harmless;
}

static void free_functions(void *functions) {
  cn_map_free(functions);
  cn_free(functions);
}

static const CnAnalysis harmless_functions = {find_harmless_functions, free_functions};

/* Marking */

typedef struct Liveness {
  CnMap live;
  CnOpVec pending; /* Live ops whose needs are not yet marked. */
} Liveness;

static void mark(Liveness *liveness, CnOp *op) {
  if (op && cn_map_add(&liveness->live, op))
    cn_vec_push(&liveness->pending, op);
}

/* An op needs its operands, the op around it, and the terminators of its own blocks. */
static void mark_needs(Liveness *liveness, CnOp *op, const CnOp *function) {
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
    mark(liveness, cn_value_defining_op(operand));
  if (op != function)
    mark(liveness, cn_op_parent(op));
  for (unsigned i = 0; i < cn_op_region_count(op); i++)
    CN_FOR_EACH_BLOCK (block, cn_op_region(op, i))
      mark(liveness, cn_block_terminator(block));
}

/* The set of ops that `function` needs, for the caller to free. */
static CnMap find_live_ops(CnOp *function, const CnMap *harmless) {
  Liveness liveness = {};
  CN_WALK_PRE (op, function)
    if (op == function || has_effects(op, harmless))
      mark(&liveness, op);
  while (liveness.pending.size)
    mark_needs(&liveness, cn_vec_pop(&liveness.pending), function);
  cn_vec_free(&liveness.pending);
  return liveness.live;
}

/* The pass */

/* Functions are swept in parallel, so a run may not read its callees. They are read beforehand. */
bool toy_dce_prepare(CnPass *pass) {
  cn_pass_require_parent_analysis(pass, &harmless_functions);
  return true;
}

bool toy_dce_run(CnPass *pass, CnOp *function) {
  const CnMap *harmless =
      cn_pass_cached_analysis(pass, &harmless_functions, cn_op_parent(function));
  CN_CLEANUP(cn_map_free) CnMap live = find_live_ops(function, harmless);
  /* Dead ops use each other, so all must let go before any is erased. */
  CN_WALK_PRE (op, function)
    if (!cn_map_find(&live, op))
      cn_op_drop_references(op);
  CN_WALK_POST (op, function)
    if (!cn_map_find(&live, op))
      cn_erase_op(cn_pass_rewriter(pass), op);
  return true;
}
