/* Hoisting out of loops and sinking into conditionals. */
#include <cairn/ir.h>
#include <cairn/passes/code_motion.h>
#include <cairn/rewriter.h>

#include <stdatomic.h>

/* One run of either pass. */
typedef struct Job {
  CnPass *pass;
  const CnInterface *interface;
  size_t (*move_ops)(CnRewriter *rewriter, CnOp *op); /* For an op with that interface. */
  _Atomic(size_t) moved;
} Job;

static bool move_within(CnOp *root, void *data) {
  Job *job = data;
  CnRewriter rewriter = *cn_pass_rewriter(job->pass);
  CN_LOCAL_VEC(CnOpVec, ops);
  bool saw_isolated = false;
  for (CnOp *op = root; (op = cn_walk_next_local(op, root));) {
    if (cn_op_is_isolated(op))
      saw_isolated = true;
    else if (cn_op_region_count(op) && cn_op_interface(op, job->interface))
      cn_vec_push(&ops, op);
  }
  size_t moved = 0;
  while (ops.size) /* Inner ops come first. */
    moved += job->move_ops(&rewriter, cn_vec_pop(&ops));
  atomic_fetch_add_explicit(&job->moved, moved, memory_order_relaxed);
  return !saw_isolated || cn_for_each_isolated(root, !rewriter.listener, move_within, job);
}

static bool run(Job *job, CnOp *root, unsigned statistic) {
  move_within(root, job);
  cn_pass_count(job->pass, statistic, job->moved);
  if (!job->moved)
    cn_pass_unchanged(job->pass);
  return true;
}

/* Hoisting */

/* Whether `op`, which is directly in a loop, or an op within it uses a value of that region. */
static bool depends_on_its_region(CnOp *op) {
  const CnRegion *region = cn_op_parent_region(op);
  CN_WALK_PRE (inner, op)
    CN_FOR_EACH_VALUE (operand, cn_op_operands(inner))
      if (cn_value_region(operand) == region)
        return true;
  return false;
}

static bool can_hoist(CnOp *op) {
  return !cn_op_has_trait(op, CN_TRAIT_TERMINATOR) && !depends_on_its_region(op) &&
         cn_op_is_pure(op);
}

static size_t hoist_from_region(CnRewriter *rewriter, CnOp *loop, const CnRegion *region) {
  size_t count = 0;
  CN_FOR_EACH_BLOCK (block, region)
    CN_FOR_EACH_OP_SAFE (op, block)
      if (can_hoist(op)) {
        cn_move_op(rewriter, op, cn_op_block(loop), loop);
        count++;
      }
  return count;
}

/* One sweep is enough where each definition comes before its uses. */
static size_t hoist(CnRewriter *rewriter, CnOp *loop) {
  size_t total = 0;
  for (unsigned i = 0; i < cn_op_region_count(loop); i++) {
    const CnRegion *region = cn_op_region(loop, i);
    bool is_ordered = cn_region_has_one_block(region) && cn_region_has_dominance(region);
    size_t count;
    do {
      count = hoist_from_region(rewriter, loop, region);
      total += count;
    } while (count && !is_ordered);
  }
  return total;
}

bool cn_loop_invariant_code_motion_run(CnPass *pass, CnOp *op) {
  Job job = {pass, &cn_loop_like_interface, hoist};
  return run(&job, op, CN_LOOP_INVARIANT_CODE_MOTION_HOISTED);
}

/* Sinking */

/* Users only ever enter the region, so `outside` keeps the use at which each value last failed,
 * and no use before it is looked at again. */
static bool is_only_used_in(const CnOp *op, const CnRegion *region, CnMap *outside) {
  CN_FOR_EACH_VALUE (result, cn_op_results(op)) {
    CnUse *use = cn_map_get(outside, result);
    for (use = use ? use : cn_value_first_use(result); use; use = cn_use_next(use))
      if (!cn_region_contains(region, cn_op_parent_region(cn_use_owner(use)))) {
        cn_map_put(outside, result, use);
        return false;
      }
  }
  return true;
}

static size_t sink_into_region(CnRewriter *rewriter, CnRegion *region) {
  CN_LOCAL_VEC(CnOpVec, users);
  CN_LOCAL_MAP(outside);
  CnBlock *entry = cn_region_entry(region);
  size_t count = 0;
  CN_FOR_EACH_BLOCK (block, region)
    CN_FOR_EACH_OP (op, block)
      cn_vec_push(&users, op);
  while (users.size) {
    CnOp *user = cn_vec_pop(&users);
    CN_FOR_EACH_VALUE (operand, cn_op_operands(user)) {
      CnOp *op = cn_value_defining_op(operand);
      if (!op || cn_op_parent_region(op) == region || !is_only_used_in(op, region, &outside) ||
          cn_op_has_trait(op, CN_TRAIT_TERMINATOR) || cn_op_contains(op, user) ||
          cn_op_effect_summary(op))
        continue;
      cn_move_op(rewriter, op, entry, cn_block_first_op(entry));
      cn_vec_push(&users, op);
      count++;
    }
  }
  return count;
}

/* Nothing is gained in a region that always runs, or that may run again. */
static size_t sink(CnRewriter *rewriter, CnOp *op) {
  const CnRegionBranchMethods *methods = cn_op_interface(op, &cn_region_branch_interface);
  if (!methods->runs_regions_at_most_once)
    return 0;
  CN_LOCAL_VEC(CnRegionSuccessorVec, entries);
  methods->successors(op, nullptr, nullptr, &entries);
  size_t count = 0;
  for (unsigned i = 0; entries.size > 1 && i < cn_op_region_count(op); i++)
    count += sink_into_region(rewriter, cn_op_region(op, i));
  return count;
}

bool cn_control_flow_sink_run(CnPass *pass, CnOp *op) {
  Job job = {pass, &cn_region_branch_interface, sink};
  return run(&job, op, CN_CONTROL_FLOW_SINK_SUNK);
}
