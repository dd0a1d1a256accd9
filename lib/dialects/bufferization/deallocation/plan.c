/* Decides, block by block, where each holder ends and what becomes of its ownership. */
#include "dialects/bufferization/deallocation/deallocation.h"

enum { OWNERSHIP = CN_OWNS | CN_BORROWS };

/* The holders of one block. */
typedef struct Scope {
  CnBlock *block;
  CnMap by_root;
  CnHolderVec inherited; /* Those that come from other blocks without being arguments. */
} Scope;

typedef struct Planner {
  CnBufferFlow *flow;
  CnFreePlan *plan;
  CnMap scopes; /* Of the blocks that are not planned yet. */
  uint32_t visit;
  /* Of the current block: */
  Scope *scope;
  CnOpVec ops;
  CnHolderVec holders; /* Lenders come before their borrowers, except in a tangle. */
  CnHolderVec leaving; /* Those that live until the terminator. */
} Planner;

static Scope *scope_of(Planner *planner, CnBlock *block) {
  CnMapEntry *entry = cn_map_entry(&planner->scopes, block);
  if (!entry->value) {
    Scope *scope = entry->value = CN_NEW(&planner->flow->arena, Scope);
    scope->block = block;
  }
  return entry->value;
}

static CnHolder *managed_root(Planner *planner, CnValue *value) {
  CnHolder *root = cn_holder_of(planner->flow, value);
  return root && (root->facts & CN_MANAGED) ? root : nullptr;
}

/* The holder of `value` in the current block; nullptr if the block has no say in its life. */
static CnHolder *local_holder(Planner *planner, CnValue *value) {
  CnHolder *root = managed_root(planner, value);
  if (!root)
    return nullptr;
  return root->block == planner->scope->block ? root : cn_map_get(&planner->scope->by_root, root);
}

static CnHolder *inherit(Planner *planner, Scope *scope, CnHolder *root) {
  CnHolder *holder = cn_new_holder(planner->flow, root->value);
  holder->root = root;
  holder->origin = CN_FORWARDED;
  cn_map_put(&scope->by_root, root, holder);
  cn_vec_push(&scope->inherited, holder);
  return holder;
}

/* Liveness between blocks */

static void make_live(Planner *planner, CnHolder *root, CnBlock *user) {
  CnRegion *region = cn_block_region(user);
  CnBlock *home = cn_value_block(root->value);
  if (cn_block_region(home) != region) {
    home = cn_region_entry(region);
    if (!cn_map_find(&scope_of(planner, home)->by_root, root))
      return;
  }
  CN_LOCAL_VEC(CnBlockVec, pending);
  cn_vec_push(&pending, user);
  while (pending.size) {
    Scope *scope = scope_of(planner, cn_vec_pop(&pending));
    if (scope->block == home || cn_block_is_entry(scope->block) ||
        cn_map_find(&scope->by_root, root))
      continue;
    inherit(planner, scope, root);
    for (CnUse *edge = cn_block_first_use(scope->block); edge; edge = cn_use_next(edge))
      cn_vec_push(&pending, cn_op_block(cn_use_owner(edge)));
  }
}

static void find_live_in(Planner *planner, CnBlock *block) {
  CN_FOR_EACH_OP (op, block)
    CN_WALK_PRE (user, op)
      CN_FOR_EACH_VALUE (operand, cn_op_operands(user)) {
        CnHolder *root = managed_root(planner, operand);
        if (root)
          make_live(planner, root, block);
      }
}

/* Who borrows from whom. At each position, the values of one family that may be borrowed and those
 * that may borrow meet in a junction, which keeps the number of links linear. */

static void add_lender(Planner *planner, CnHolder *borrower, CnHolder *lender) {
  CnLink *link = CN_NEW(&planner->flow->arena, CnLink);
  *link = (CnLink){.to = lender, .next = borrower->lenders};
  borrower->lenders = link;
}

static void define(Planner *planner, CnHolder *holder) {
  holder->block = planner->scope->block;
  holder->position = holder->last_use = holder->end = planner->ops.size;
  cn_vec_push(&planner->holders, holder);
}

/* The junction of the holder's family at `position`, if that is the latest one. */
static CnHolder *junction_at(const Planner *planner, CnHolder *holder, uint32_t position) {
  CnHolder *junction = cn_holder_family(holder)->junction;
  bool is_here = junction && junction->block == planner->scope->block;
  return is_here && junction->position == position ? junction : nullptr;
}

static bool may_borrow(const CnHolder *holder) {
  return (holder->root->facts & CN_MANAGED) && holder->root->origin != CN_FRESH && !holder->outer;
}

/* Defines holders that appear at once. Two of one family form a tangle: either may be the owner. */
static void define_together(Planner *planner, const CnHolderVec *group) {
  uint32_t here = planner->ops.size;
  CN_FOR_EACH_ITEM (holder, *group)
    if (may_borrow(*holder) && !junction_at(planner, *holder, here))
      define(planner, cn_holder_family(*holder)->junction = cn_new_holder(planner->flow, nullptr));
  CN_FOR_EACH_ITEM (holder, *group) {
    CnHolder *junction = junction_at(planner, *holder, here);
    define(planner, *holder);
    if (may_borrow(*holder))
      add_lender(planner, *holder, junction);
    if (junction)
      junction->use_count++;
  }
  CN_FOR_EACH_ITEM (holder, *group) {
    CnHolder *junction = junction_at(planner, *holder, here);
    if (junction && junction->use_count > 1)
      add_lender(planner, junction, *holder);
    if ((*holder)->origin == CN_FORWARDED)
      cn_vec_push(&planner->plan->receivers, *holder);
    else if ((*holder)->facts & CN_MANAGED)
      (*holder)->facts |= (*holder)->origin == CN_FRESH ? CN_OWNS : CN_BORROWS;
  }
}

static void append_roots(Planner *planner, CnValues values, CnHolderVec *roots) {
  CN_FOR_EACH_VALUE (value, values) {
    CnHolder *root = cn_holder_of(planner->flow, value);
    if (root && root->value == value)
      cn_vec_push(roots, root);
  }
}

static void record_use(Planner *planner, CnHolder *holder) {
  uint32_t here = planner->ops.size;
  if (!holder)
    return;
  if (holder->last_use == here) {
    holder->use_count++;
    return;
  }
  holder->last_use = holder->end = here;
  holder->use_count = 1;
  CnHolder *junction = junction_at(planner, holder, here);
  if (junction)
    add_lender(planner, junction, holder);
}

static void scan_op(Planner *planner, CnOp *op) {
  cn_vec_push(&planner->ops, op);
  CN_LOCAL_VEC(CnHolderVec, results);
  append_roots(planner, cn_op_results(op), &results);
  define_together(planner, &results);
  CN_WALK_PRE (user, op)
    CN_FOR_EACH_VALUE (operand, cn_op_operands(user))
      record_use(planner, local_holder(planner, operand));
  for (unsigned i = 0; i < cn_op_successor_count(op); i++)
    CN_FOR_EACH_ITEM (live, scope_of(planner, cn_op_successor(op, i))->inherited)
      record_use(planner, local_holder(planner, (*live)->value));
}

static void extend(uint32_t *end, uint32_t position) {
  *end = position > *end ? position : *end;
}

static void extend_lenders(const CnHolder *borrower) {
  for (const CnLink *link = borrower->lenders; link; link = link->next) {
    CnHolder *lender = link->to;
    bool is_last_user =
        lender->position < borrower->position && lender->last_use == borrower->position;
    extend(&lender->end, borrower->end);
    if (!is_last_user)
      extend(&lender->lent_until, borrower->end);
  }
}

/* Edges */

static CnEdge *add_edge(Planner *planner, CnEdgeKind kind, CnOp *from) {
  cn_vec_push(&planner->plan->edges, (CnEdge){kind, from});
  planner->visit++;
  return &cn_vec_last(&planner->plan->edges);
}

static void receive(Planner *planner, CnHolder *source, CnHolder *target) {
  if (source)
    cn_add_flow(planner->flow, source, target, OWNERSHIP);
  else if (target)
    target->facts |= CN_BORROWS;
}

/* A holder that is in several slots gives its ownership to the first. */
static void add_slot(Planner *planner, CnEdge *edge, CnSlot slot) {
  if (slot.source && slot.source->visit == planner->visit)
    slot.source = nullptr;
  if (slot.source)
    slot.source->visit = planner->visit;
  receive(planner, slot.source, slot.target);
  cn_vec_push(&edge->slots, slot);
}

static void add_claims(Planner *planner, CnEdge *edge, uint32_t index, const CnMap *crossing) {
  const CnSlot *slot = &edge->slots.data[index];
  CN_LOCAL_VEC(CnHolderVec, pending);
  cn_vec_push(&pending, slot->source);
  slot->source->visit = ++planner->visit;
  while (pending.size)
    for (const CnLink *link = cn_vec_pop(&pending)->lenders; link; link = link->next) {
      CnHolder *lender = link->to;
      if (lender->visit == planner->visit)
        continue;
      lender->visit = planner->visit;
      cn_vec_push(&pending, lender);
      if (!lender->value || lender->moved || cn_map_find(crossing, lender))
        continue;
      cn_vec_push(&edge->claims, (CnClaim){lender, index});
      cn_add_flow(planner->flow, lender, slot->target, CN_OWNS);
    }
}

/* Settles what becomes of the holders that reach the terminator but do not cross `edge`. */
static void leave_block(Planner *planner, CnEdge *edge) {
  CN_FOR_EACH_ITEM (holder, planner->leaving)
    if ((*holder)->visit != planner->visit)
      cn_vec_push(&edge->left_behind, *holder);
  if (!edge->left_behind.size)
    return;
  CN_LOCAL_MAP(crossing);
  CN_FOR_EACH_ITEM (slot, edge->slots)
    if (slot->source)
      cn_map_add(&crossing, slot->source);
  for (uint32_t i = 0; i < edge->slots.size; i++)
    if (edge->slots.data[i].source)
      add_claims(planner, edge, i, &crossing);
}

static void plan_branch(Planner *planner, CnOp *branch, unsigned successor) {
  CnBlock *to = cn_op_successor(branch, successor);
  CnEdge *edge = add_edge(planner, CN_TO_BLOCK, branch);
  edge->successor = successor;
  edge->argument_count = cn_block_argument_count(to);
  CN_FOR_EACH_ITEM (live, scope_of(planner, to)->inherited)
    add_slot(planner, edge, (CnSlot){local_holder(planner, (*live)->value), *live});
  CN_FOR_EACH_VALUE (argument, cn_block_arguments(to)) {
    CnHolder *target = cn_holder_of(planner->flow, argument);
    CnValue *operand = target ? cn_branch_operand(branch, successor, argument_index) : nullptr;
    if (target)
      add_slot(planner, edge, (CnSlot){local_holder(planner, operand), target});
  }
  leave_block(planner, edge);
}

static void plan_return(Planner *planner, CnOp *op) {
  CnEdge *edge = add_edge(planner, CN_TO_CALLER, op);
  CN_FOR_EACH_VALUE (result, cn_op_operands(op))
    if (cn_is_memref(cn_value_type(result)) &&
        !cn_lends_result(planner->flow, cn_op_parent(op), result_index))
      add_slot(planner, edge, (CnSlot){local_holder(planner, result), nullptr, result_index});
  leave_block(planner, edge);
}

/* The inputs that take one operand also take one flag, so they must agree on the need for it. */
static CnHolder *tie_inputs(Planner *planner, const CnRegionSuccessorVec *successors,
                            unsigned index) {
  CnHolder *first = nullptr;
  CN_FOR_EACH_ITEM (to, *successors) {
    CnHolder *input = cn_holder_of(planner->flow, cn_value_at(to->inputs, index));
    cn_add_flow(planner->flow, first, input, OWNERSHIP);
    cn_add_flow(planner->flow, input, first, OWNERSHIP);
    first = first ? first : input;
  }
  return first;
}

static bool dies_at(const CnHolder *holder, uint32_t position) {
  return holder->last_use == position && holder->lent_until < position;
}

static void plan_region_edge(Planner *planner, CnOp *op, CnOp *terminator, uint32_t position) {
  CN_LOCAL_VEC(CnRegionSuccessorVec, successors);
  CnOperandRange operands = cn_region_edges(op, terminator, &successors);
  if (!operands.size)
    return;
  CnEdge *edge = add_edge(planner, terminator ? CN_FROM_REGION : CN_INTO_OP, operands.op);
  CN_FOR_EACH_VALUE (operand, cn_operand_range_values(operands)) {
    if (!cn_is_memref(cn_value_type(operand)))
      continue;
    CnHolder *source = local_holder(planner, operand);
    if (source && !terminator) {
      source->moved |= dies_at(source, position) && source->use_count == 1;
      source = source->moved && source->last_use == position ? source : nullptr;
    }
    add_slot(planner, edge, (CnSlot){source, tie_inputs(planner, &successors, operand_index)});
  }
  if (terminator)
    leave_block(planner, edge);
}

/* Whether `op` runs just one of its regions, once. If so, appends those that it may. */
static bool chooses_region(CnOp *op, CnRegionSuccessorVec *choices) {
  const CnRegionBranchMethods *methods = cn_op_interface(op, &cn_region_branch_interface);
  if (!methods->runs_regions_at_most_once || cn_region_edges(op, nullptr, choices).size)
    return false;
  CN_FOR_EACH_ITEM (choice, *choices) {
    if (!choice->region)
      return false;
    CN_LOCAL_VEC(CnRegionSuccessorVec, next);
    methods->successors(op, choice->region, nullptr, &next);
    if (next.size != 1 || next.data[0].region)
      return false;
  }
  return true;
}

/* What a conditional may yield, and nothing needs after it, each branch frees or yields. */
static void move_into_branches(Planner *planner, const CnHolder *junction) {
  CnOp *op = planner->ops.data[junction->position - 1];
  CN_LOCAL_VEC(CnRegionSuccessorVec, branches);
  if (!cn_map_find(&planner->flow->transparent, op) || !chooses_region(op, &branches))
    return;
  for (const CnLink *link = junction->lenders; link; link = link->next) {
    CnHolder *outer = link->to;
    if (outer->position == junction->position || !dies_at(outer, junction->position))
      continue;
    outer->moved = true;
    CN_FOR_EACH_ITEM (branch, branches) {
      Scope *scope = scope_of(planner, cn_region_entry(branch->region));
      if (cn_map_find(&scope->by_root, outer->root))
        continue;
      CnHolder *inner = inherit(planner, scope, outer->root);
      inner->outer = outer;
      receive(planner, outer, inner);
    }
  }
}

/* Blocks */

/* Unlinks the lenders that have nothing left to lend, so that no search walks a chain of them. */
static void drop_spent_lenders(CnHolder *holder) {
  for (CnLink **link = &holder->lenders; *link;) {
    const CnHolder *lender = (*link)->to;
    if ((lender->moved || !lender->value) && !lender->lenders)
      *link = (*link)->next;
    else
      link = &(*link)->next;
  }
}

static void plan_moves(Planner *planner) {
  for (uint32_t i = 0; i < planner->ops.size; i++)
    if (cn_op_region_count(planner->ops.data[i]) &&
        cn_map_find(&planner->flow->transparent, planner->ops.data[i]))
      plan_region_edge(planner, planner->ops.data[i], nullptr, i + 1);
  CN_FOR_EACH_ITEM (holder, planner->holders) {
    if (!(*holder)->value && (*holder)->position)
      move_into_branches(planner, *holder);
    drop_spent_lenders(*holder);
  }
}

static void plan_ends(Planner *planner, CnOp *terminator) {
  CN_FOR_EACH_ITEM (item, planner->holders) {
    CnHolder *holder = *item;
    if (!holder->value || holder->moved || !(holder->root->facts & CN_MANAGED))
      continue;
    CnOp *last = holder->end ? planner->ops.data[holder->end - 1] : nullptr;
    if (!last || last != terminator)
      cn_vec_push(&planner->plan->releases, (CnRelease){holder, last});
    else if (!cn_op_region_count(terminator))
      cn_vec_push(&planner->leaving, holder);
  }
}

static void plan_exits(Planner *planner, CnOp *terminator) {
  CnOp *parent = cn_op_parent(terminator);
  for (unsigned i = 0; i < cn_op_successor_count(terminator); i++)
    plan_branch(planner, terminator, i);
  if (cn_is_function_return(terminator))
    plan_return(planner, terminator);
  else if (!cn_op_successor_count(terminator) && cn_map_find(&planner->flow->transparent, parent))
    plan_region_edge(planner, parent, terminator, planner->ops.size);
}

static void plan_block(Planner *planner, CnBlock *block) {
  planner->scope = scope_of(planner, block);
  planner->ops.size = planner->holders.size = planner->leaving.size = 0;
  CN_LOCAL_VEC(CnHolderVec, inputs);
  cn_vec_append(&inputs, planner->scope->inherited.data, planner->scope->inherited.size);
  append_roots(planner, cn_block_arguments(block), &inputs);
  define_together(planner, &inputs);
  CN_FOR_EACH_OP (op, block)
    scan_op(planner, op);
  for (uint32_t i = planner->holders.size; i-- > 0;)
    extend_lenders(planner->holders.data[i]);
  plan_moves(planner);
  CnOp *terminator = cn_block_terminator(block);
  plan_ends(planner, terminator);
  if (terminator)
    plan_exits(planner, terminator);
}

static void plan_region(Planner *planner, CnRegion *region) {
  if (!cn_region_has_one_block(region))
    CN_FOR_EACH_BLOCK (block, region)
      find_live_in(planner, block);
  CN_FOR_EACH_BLOCK (block, region)
    plan_block(planner, block);
  CN_FOR_EACH_BLOCK (block, region) {
    Scope *scope = scope_of(planner, block);
    cn_map_free(&scope->by_root);
    cn_vec_free(&scope->inherited);
    cn_map_remove(&planner->scopes, block);
  }
}

void cn_plan_frees(CnBufferFlow *flow, CnFreePlan *plan) {
  Planner planner = {flow, plan};
  CN_FOR_EACH_ITEM (function, flow->functions)
    CN_WALK_PRE (op, *function)
      for (unsigned i = 0; i < cn_op_region_count(op); i++)
        plan_region(&planner, cn_op_region(op, i));
  cn_spread_fact(flow, CN_OWNS);
  cn_spread_fact(flow, CN_BORROWS);
  cn_map_free(&planner.scopes);
  cn_vec_free(&planner.ops);
  cn_vec_free(&planner.holders);
  cn_vec_free(&planner.leaving);
}

void cn_free_plan_free(CnFreePlan *plan) {
  CN_FOR_EACH_ITEM (edge, plan->edges) {
    cn_vec_free(&edge->slots);
    cn_vec_free(&edge->claims);
    cn_vec_free(&edge->left_behind);
  }
  cn_vec_free(&plan->edges);
  cn_vec_free(&plan->receivers);
  cn_vec_free(&plan->releases);
}
