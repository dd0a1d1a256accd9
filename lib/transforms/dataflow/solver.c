/* The dataflow solver's loop, and the flow of control through branches and regions. */
#include "transforms/dataflow/solver.h"

#include <cairn/control_flow.h>
#include <cairn/walk.h>

static void visit_exit(CnDataflow *flow, CnRegion *region, CnOp *exit);

bool cn_dataflow_is_live(const CnDataflow *flow, const CnBlock *block) {
  return block->scratch;
}

void cn_dataflow_enter(CnDataflow *flow, CnBlock *block) {
  if (block->scratch)
    return;
  block->scratch = true;
  if (block->first)
    cn_vec_push(&flow->cursors, block->first);
  else
    visit_exit(flow, block->region, nullptr);
}

void cn_dataflow_pass(CnDataflow *flow, CnValues sources, CnValues targets) {
  bool fit = cn_types_equal(cn_values_types(sources), cn_values_types(targets));
  CN_FOR_EACH_VALUE (target, targets)
    cn_dataflow_update(flow, target, fit ? cn_value_at(sources, target_index)->scratch : UNKNOWN);
}

/* Whether every operand of `op` is reached. If not, it is visited again when that changes. */
static bool is_ready(CnDataflow *flow, CnOp *op) {
  for (uint32_t i = 0; i < op->operand_count; i++) {
    if (op->operands[i].value->scratch != UNREACHED)
      continue;
    if (!cn_region_has_dominance(op->block->region))
      cn_vec_push(&flow->stalled, op);
    return false;
  }
  return true;
}

/* Branches */

static void visit_branch(CnDataflow *flow, CnOp *op) {
  const CnBranchMethods *methods = op->def->tables[CN_INTERFACE_BRANCH];
  if (methods && !is_ready(flow, op))
    return;
  CN_LOCAL_VEC(CnAttrVec, constants);
  cn_dataflow_operand_constants(flow, op, &constants);
  const CnBlock *taken =
      methods && methods->taken_successor ? methods->taken_successor(op, constants.data) : nullptr;
  for (unsigned i = 0; i < op->successor_count; i++) {
    CnBlock *block = cn_op_successor(op, i);
    if (taken && block != taken)
      continue;
    CN_FOR_EACH_VALUE (argument, cn_block_arguments(block)) {
      const CnValue *source = cn_branch_operand(op, i, argument_index);
      cn_dataflow_update(flow, argument, source ? source->scratch : UNKNOWN);
    }
    cn_dataflow_enter(flow, block);
  }
}

/* Regions */

/* Enters the regions of `op` with nothing known of their arguments. */
static void enter_regions(CnDataflow *flow, CnOp *op) {
  for (unsigned i = op->region_count; i-- > 0;) {
    CnRegion *region = cn_op_region(op, i);
    cn_dataflow_give_up(flow, cn_region_arguments(region));
    if (region->first)
      cn_dataflow_enter(flow, region->first);
  }
}

/* Of the arguments or results that `to` leads to, those that are no inputs are made by `op`. */
static void follow_edge(CnDataflow *flow, CnOp *op, CnValues sources, CnRegionSuccessor to) {
  CnValues all = to.region ? cn_region_arguments(to.region) : cn_op_results(op);
  uint32_t first = to.inputs.size ? cn_value_index(cn_value_at(to.inputs, 0)) : 0;
  cn_dataflow_give_up(flow, cn_values_slice(all, 0, first));
  cn_dataflow_pass(flow, sources, to.inputs);
  cn_dataflow_give_up(flow, cn_values_drop(all, first + to.inputs.size));
  if (to.region && to.region->first)
    cn_dataflow_enter(flow, to.region->first);
}

/* Follows control from the end of the region `from` of `op`, or from its start for nullptr.
 * `sender` is the terminator or `op`, or nullptr if what is sent is unknown. */
static void follow_edges(CnDataflow *flow, CnOp *op, CnRegion *from, CnOp *sender) {
  if (sender && !is_ready(flow, sender))
    return;
  CN_LOCAL_VEC(CnAttrVec, constants);
  if (sender)
    cn_dataflow_operand_constants(flow, sender, &constants);
  CN_LOCAL_VEC(CnRegionSuccessorVec, successors);
  const CnRegionBranchMethods *methods = op->def->tables[CN_INTERFACE_REGION_BRANCH];
  methods->successors(op, from, sender ? constants.data : nullptr, &successors);
  CN_FOR_EACH_ITEM (to, successors) {
    CnValues sources = CN_NO_VALUES;
    if (sender)
      sources = cn_operand_range_values(from ? cn_region_exit_operands(sender, to->region)
                                             : cn_region_entry_operands(sender, to->region));
    follow_edge(flow, op, sources, *to);
  }
}

static void visit_regions(CnDataflow *flow, CnOp *op) {
  if (op->def->tables[CN_INTERFACE_REGION_BRANCH]) {
    follow_edges(flow, op, nullptr, op);
    return;
  }
  const Callee *callee = cn_map_get(&flow->callees, op);
  if (!callee || callee->escapes)
    enter_regions(flow, op);
  cn_dataflow_give_up(flow, cn_op_results(op));
}

/* `exit` is the last op of a block of `region` that has no successor, or nullptr if that is empty.
 */
static void visit_exit(CnDataflow *flow, CnRegion *region, CnOp *exit) {
  CnOp *parent = region->op;
  if (parent == flow->root)
    return;
  if (parent->def->tables[CN_INTERFACE_REGION_BRANCH])
    follow_edges(flow, parent, region,
                 cn_op_interface(exit, &cn_region_terminator_interface) ? exit : nullptr);
  Callee *callee = parent->def->tables[CN_INTERFACE_CALLABLE] && cn_region_index(region) == 0
                       ? cn_map_get(&flow->callees, parent)
                       : nullptr;
  if (callee)
    cn_dataflow_visit_return(flow, callee, exit);
}

/* The loop */

static bool has_more_to_learn(const CnOp *op) {
  for (uint32_t i = 0; i < op->result_count; i++)
    if (cn_op_result(op, i)->scratch != UNKNOWN)
      return true;
  return false;
}

static void visit(CnDataflow *flow, CnOp *op) {
  bool first_visit = op->scratch == UNVISITED;
  bool is_call = op->def->tables[CN_INTERFACE_CALL];
  op->scratch = VISITED;
  for (uint32_t i = 0; first_visit && i < op->operand_count; i++)
    if (op->operands[i].value->scratch == UNREACHED)
      cn_dataflow_watch_value(flow, op->operands[i].value, op);
  if (is_call)
    cn_dataflow_visit_call(flow, op, first_visit);
  if (op->region_count)
    visit_regions(flow, op);
  else if (!is_call && has_more_to_learn(op) && is_ready(flow, op))
    flow->lattice->transfer(flow, op);
  if (op->successor_count)
    visit_branch(flow, op);
  else if (!op->next)
    visit_exit(flow, op->block->region, op);
}

/* First in, first out, so that one visit covers many changed operands. */
static void revisit_queued(CnDataflow *flow) {
  for (uint32_t i = 0; i < flow->revisits.size; i++)
    visit(flow, flow->revisits.data[i]);
  flow->revisits.size = 0;
}

/* A block that becomes live goes first, so that most ops find their operands final. */
static void settle(CnDataflow *flow) {
  for (revisit_queued(flow); flow->cursors.size; revisit_queued(flow)) {
    CnOp *op = cn_vec_pop(&flow->cursors);
    if (op->next)
      cn_vec_push(&flow->cursors, op->next);
    visit(flow, op);
  }
}

/* In a graph region, ops may wait for each other and yet compute something. */
static void break_cycles(CnDataflow *flow) {
  while (flow->stalled.size) {
    CN_FOR_EACH_VALUE (operand, cn_op_operands(cn_vec_pop(&flow->stalled)))
      if (operand->scratch == UNREACHED)
        cn_dataflow_update(flow, operand, UNKNOWN);
    settle(flow);
  }
}

static void reset_values(CnValues values) {
  CN_FOR_EACH_VALUE (value, values)
    value->scratch = UNREACHED;
}

static void reset(CnDataflow *flow, CnOp *op) {
  if (op != flow->root) {
    op->scratch = UNVISITED;
    reset_values(cn_op_results(op));
    if (op->def->tables[CN_INTERFACE_CALLABLE])
      cn_dataflow_add_callee(flow, op);
  }
  for (unsigned i = 0; i < op->region_count; i++) {
    CN_FOR_EACH_BLOCK (block, cn_op_region(op, i)) {
      block->scratch = false;
      reset_values(cn_block_arguments(block));
    }
  }
}

CnDataflow *cn_dataflow_solve(CnOp *root, const CnLattice *lattice) {
  CnDataflow *flow = cn_alloc_zeroed(1, sizeof *flow);
  flow->root = root;
  flow->lattice = lattice;
  CN_WALK_PRE (op, root)
    reset(flow, op);
  cn_dataflow_find_escapes(flow);
  enter_regions(flow, root);
  settle(flow);
  break_cycles(flow);
  return flow;
}

void cn_dataflow_destroy(CnDataflow *flow) {
  cn_arena_free(&flow->arena);
  cn_vec_free(&flow->facts);
  cn_vec_free(&flow->cursors);
  cn_vec_free(&flow->revisits);
  cn_vec_free(&flow->stalled);
  cn_map_free(&flow->watchers);
  cn_map_free(&flow->callees);
  cn_free(flow);
}
