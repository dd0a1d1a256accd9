/* Writes the frees of a plan, and the flags and comparisons that they depend on. */
#include "dialects/bufferization/deallocation/deallocation.h"

#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/bufferization.h>
#include <cairn/dialects/cf.h>
#include <cairn/dialects/memref.h>
#include <cairn/dialects/scf_utils.h>

/* A truth that may be known already. */
typedef struct Truth {
  CnValue *flag; /* nullptr: it is `known`. */
  bool known;
} Truth;

typedef CN_VEC(Truth) TruthVec;

static bool is_known(Truth truth, bool value) {
  return !truth.flag && truth.known == value;
}

static CnValue *materialize(CnBuilder *builder, Truth truth) {
  return truth.flag ? truth.flag
                    : cn_arith_number(builder, cn_int_type(builder->context, 1), truth.known);
}

static bool needs_flag(const CnHolder *holder) {
  return (holder->facts & CN_OWNS) && (holder->facts & CN_BORROWS);
}

static Truth ownership(const CnHolder *holder) {
  return holder ? (Truth){holder->flag, holder->facts & CN_OWNS} : (Truth){};
}

void cn_build_free(CnBuilder *builder, CnValue *memref, CnValue *condition) {
  CnBuilder inside = *builder;
  if (condition) {
    CnOp *guard = cn_scf_build_conditional(builder, CN_NO_TYPES, condition, false);
    inside = cn_scf_builder_in(builder, cn_scf_if_then_region(guard));
  }
  cn_memref_build_dealloc(&inside, memref);
}

static void free_if(CnBuilder *builder, const CnHolder *holder, Truth owns) {
  builder->loc = cn_value_loc(holder->value);
  if (!is_known(owns, false))
    cn_build_free(builder, holder->value, owns.flag);
}

/* Edges */

/* Hands the owner's buffer to the slot's `source` if they turn out to share it. */
static void claim(CnBuilder *builder, const CnHolder *owner, Truth *owns, const CnHolder *source,
                  Truth *takes) {
  if ((owner->root->facts | source->root->facts) & CN_SHIFTED) {
    cn_warning(builder->context, cn_value_loc(owner->value),
               "this buffer is not freed, because a memref.view of it may outlive its block");
    *owns = (Truth){};
    return;
  }
  CnValue *address = cn_memref_extract_aligned_pointer_as_index(builder, owner->value);
  CnValue *other = cn_memref_extract_aligned_pointer_as_index(builder, source->value);
  CnValue *taken = cn_arith_cmpi(builder, CN_ARITH_CMPI_PREDICATE_EQ, address, other);
  if (owns->flag)
    taken = cn_arith_andi(builder, taken, owns->flag);
  *takes = (Truth){takes->flag ? cn_arith_ori(builder, takes->flag, taken) : taken};
  *owns = (Truth){cn_arith_xori(builder, materialize(builder, *owns), taken)};
}

/* Frees what stays behind, and appends whether each slot owns its buffer. */
static void cross(CnBuilder *builder, const CnEdge *edge, TruthVec *slots) {
  CN_FOR_EACH_ITEM (slot, edge->slots)
    cn_vec_push(slots, ownership(slot->source));
  CN_LOCAL_VEC(TruthVec, owners);
  CN_LOCAL_MAP(positions);
  CN_FOR_EACH_ITEM (owner, edge->left_behind) {
    cn_map_entry(&positions, *owner)->number = owners.size;
    cn_vec_push(&owners, ownership(*owner));
  }
  CN_FOR_EACH_ITEM (item, edge->claims) {
    Truth *owns = &owners.data[cn_map_find(&positions, item->owner)->number];
    Truth *takes = &slots->data[item->slot];
    if (!is_known(*owns, false) && !is_known(*takes, true))
      claim(builder, item->owner, owns, edge->slots.data[item->slot].source, takes);
  }
  for (uint32_t i = 0; i < owners.size; i++)
    free_if(builder, edge->left_behind.data[i], owners.data[i]);
  builder->loc = cn_op_loc(edge->from);
}

static void append_flags(CnBuilder *builder, const CnEdge *edge, const TruthVec *slots,
                         CnValueVec *values) {
  for (uint32_t i = 0; i < slots->size; i++)
    if (needs_flag(edge->slots.data[i].target))
      cn_vec_push(values, materialize(builder, slots->data[i]));
}

static void pass_flags(CnRewriter *rewriter, const CnEdge *edge, const TruthVec *slots,
                       CnOperandRange operands) {
  CN_LOCAL_VEC(CnValueVec, values);
  cn_append_values(&values, cn_operand_range_values(operands));
  cn_insert_before(rewriter, edge->from);
  append_flags(rewriter, edge, slots, &values);
  if (values.size == operands.size)
    return;
  cn_operand_range_assign(operands, cn_values_of(&values));
  cn_notify_modified(rewriter, edge->from);
}

static bool frees_anything(const CnEdge *edge) {
  CN_FOR_EACH_ITEM (owner, edge->left_behind)
    if ((*owner)->facts & CN_OWNS)
      return true;
  return false;
}

static bool passes_flags(const CnEdge *edge) {
  CN_FOR_EACH_ITEM (slot, edge->slots)
    if (needs_flag(slot->target))
      return true;
  return false;
}

/* Puts a block on the edge, for what must happen on no other. */
static void split_edge(CnRewriter *rewriter, const CnEdge *edge) {
  CnBlock *to = cn_op_successor(edge->from, edge->successor);
  CnTypes types = cn_types_slice(cn_block_argument_types(to), 0, edge->argument_count);
  CnBlock *between = cn_build_block(rewriter, cn_block_region(to), to, types);
  cn_op_set_successor(edge->from, edge->successor, between);
  cn_notify_modified(rewriter, edge->from);
  CN_LOCAL_VEC(TruthVec, slots);
  CN_LOCAL_VEC(CnValueVec, values);
  cross(rewriter, edge, &slots);
  cn_append_values(&values, cn_block_arguments(between));
  append_flags(rewriter, edge, &slots, &values);
  cn_cf_build_br(rewriter, cn_values_of(&values), to);
}

static void emit_branch(CnRewriter *rewriter, const CnEdge *edge) {
  const CnBranchMethods *methods = cn_op_interface(edge->from, &cn_branch_interface);
  CnBlock *to = cn_op_successor(edge->from, edge->successor);
  bool frees_on_one_way = cn_op_successor_count(edge->from) > 1 && frees_anything(edge);
  bool can_free_there =
      !edge->claims.size && cn_block_single_predecessor(to) && to != cn_op_block(edge->from);
  if ((frees_on_one_way && !can_free_there) || (!methods && passes_flags(edge))) {
    split_edge(rewriter, edge);
    return;
  }
  if (frees_on_one_way)
    cn_insert_at_start(rewriter, to);
  CN_LOCAL_VEC(TruthVec, slots);
  cross(rewriter, edge, &slots);
  if (methods)
    pass_flags(rewriter, edge, &slots, methods->successor_operands(edge->from, edge->successor));
}

static void emit_region_edge(CnRewriter *rewriter, const CnEdge *edge) {
  CnOp *terminator = edge->kind == CN_FROM_REGION ? edge->from : nullptr;
  CnOp *op = terminator ? cn_op_parent(terminator) : edge->from;
  CN_LOCAL_VEC(TruthVec, slots);
  CN_LOCAL_VEC(CnRegionSuccessorVec, successors);
  cross(rewriter, edge, &slots);
  pass_flags(rewriter, edge, &slots, cn_region_edges(op, terminator, &successors));
}

/* `memref` if it is owned, and otherwise a copy. */
static CnValue *owned_result(CnBuilder *builder, CnValue *memref, Truth owns) {
  CnType *type = cn_value_type(memref);
  if (!owns.flag)
    return owns.known ? memref : cn_bufferization_clone(builder, type, memref);
  CnOp *choice = cn_scf_build_conditional(builder, CN_TYPES(type), owns.flag, true);
  CnBuilder branch = cn_scf_builder_in(builder, cn_scf_if_then_region(choice));
  cn_scf_build_yield(&branch, CN_VALUES(memref));
  branch = cn_scf_builder_in(builder, cn_scf_if_else_region(choice));
  cn_scf_build_yield(&branch, CN_VALUES(cn_bufferization_clone(&branch, type, memref)));
  return cn_op_value(choice);
}

static void emit_return(CnRewriter *rewriter, const CnEdge *edge) {
  CN_LOCAL_VEC(TruthVec, slots);
  cross(rewriter, edge, &slots);
  for (uint32_t i = 0; i < slots.size; i++) {
    unsigned index = edge->slots.data[i].operand;
    cn_set_operand(rewriter, edge->from, index,
                   owned_result(rewriter, cn_op_operand(edge->from, index), slots.data[i]));
  }
}

static void emit_edge(CnRewriter *rewriter, const CnEdge *edge) {
  cn_insert_before(rewriter, edge->from);
  rewriter->loc = cn_op_loc(edge->from);
  if (edge->kind == CN_TO_BLOCK)
    emit_branch(rewriter, edge);
  else if (edge->kind == CN_TO_CALLER)
    emit_return(rewriter, edge);
  else
    emit_region_edge(rewriter, edge);
}

/* Flags. An op cannot gain results in place, so until the end the arguments of a spare block stand
 * for its new ones. */

static CnOp *flagged_op(const CnHolder *holder) {
  bool is_result = holder->flag && holder == holder->root;
  return is_result ? cn_value_defining_op(holder->value) : nullptr;
}

static void add_flag(CnHolder *holder, CnBlock *spare) {
  if (holder->outer) {
    holder->flag = holder->outer->flag;
    return;
  }
  CnBlock *block = holder->position ? spare : holder->block;
  holder->flag = cn_block_add_argument(block, cn_int_type(cn_block_context(block), 1),
                                       cn_value_loc(holder->value));
}

static void add_results(CnRewriter *rewriter, CnOp *op, CnValues stand_ins) {
  CN_LOCAL_VEC(CnTypeVec, types);
  cn_append_types(&types, cn_op_result_types(op));
  cn_append_types(&types, cn_values_types(stand_ins));
  CnOpSpec spec = cn_op_spec(op);
  spec.result_types = cn_types_of(&types);
  cn_insert_before(rewriter, op);
  rewriter->loc = cn_op_loc(op);
  CnOp *wider = cn_build(rewriter, spec);
  for (unsigned i = 0; i < cn_op_region_count(op); i++)
    cn_inline_region(rewriter, cn_op_region(op, i), cn_op_region(wider, i), nullptr);
  unsigned count = cn_op_result_count(op);
  CN_FOR_EACH_VALUE (stand_in, stand_ins)
    cn_replace_uses(rewriter, stand_in, cn_op_result(wider, count + stand_in_index));
  cn_replace_op(rewriter, op, cn_values_slice(cn_op_results(wider), 0, count));
}

static void add_all_results(CnRewriter *rewriter, const CnHolderVec *receivers, CnBlock *spare) {
  CN_LOCAL_VEC(CnOpVec, ops);
  CN_FOR_EACH_ITEM (holder, *receivers)
    if (flagged_op(*holder))
      cn_vec_push(&ops, flagged_op(*holder));
  for (uint32_t first = 0, end = 0; first < ops.size; first = end) {
    while (end < ops.size && ops.data[end] == ops.data[first])
      end++;
    add_results(rewriter, ops.data[first],
                cn_values_slice(cn_block_arguments(spare), first, end - first));
  }
}

void cn_emit_frees(CnRewriter *rewriter, const CnFreePlan *plan) {
  CnBlock *spare = cn_block_create(rewriter->context);
  CN_FOR_EACH_ITEM (holder, plan->receivers)
    if (needs_flag(*holder))
      add_flag(*holder, spare);
  for (uint32_t i = plan->releases.size; i-- > 0;) {
    CnRelease release = plan->releases.data[i];
    if (release.after)
      cn_insert_after(rewriter, release.after);
    else
      cn_insert_at_start(rewriter, release.holder->block);
    free_if(rewriter, release.holder, ownership(release.holder));
  }
  CN_FOR_EACH_ITEM (edge, plan->edges)
    emit_edge(rewriter, edge);
  add_all_results(rewriter, &plan->receivers, spare);
  cn_block_erase(spare);
}
