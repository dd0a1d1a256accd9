/* Where each buffer can go, and which ones are the program's own business. */
#include "dialects/bufferization/deallocation/deallocation.h"

#include <cairn/call.h>
#include <cairn/dialects/bufferization.h>
#include <cairn/dialects/memref.h>
#include <cairn/effects.h>
#include <cairn/op_interfaces.h>
#include <cairn/symbol.h>

enum { FORWARD_FACTS = CN_FROM_MANUAL | CN_MANAGED | CN_SHIFTED };

/* Holders and facts */

CnHolder *cn_new_holder(CnBufferFlow *flow, CnValue *value) {
  CnHolder *holder = CN_NEW(&flow->arena, CnHolder);
  holder->value = value;
  holder->root = holder->family = holder;
  cn_vec_push(&flow->holders, holder);
  return holder;
}

static CnValue *viewed_memref(CnValue *value) {
  CnValue *source = cn_view_source(value);
  return source && cn_is_memref(cn_value_type(source)) ? source : nullptr;
}

CnHolder *cn_holder_of(CnBufferFlow *flow, CnValue *value) {
  if (!value || !cn_is_memref(cn_value_type(value)))
    return nullptr;
  CN_LOCAL_VEC(CnValueVec, chain);
  for (; value && cn_map_add(&flow->roots, value); value = viewed_memref(value))
    cn_vec_push(&chain, value);
  /* Views in a block that is never reached may form a cycle, which has no holder yet. */
  CnHolder *holder = value ? cn_map_get(&flow->roots, value) : nullptr;
  if (!holder)
    holder = cn_new_holder(flow, cn_vec_last(&chain));
  CN_FOR_EACH_ITEM (view, chain)
    cn_map_put(&flow->roots, *view, holder);
  return holder;
}

CnHolder *cn_holder_family(CnHolder *holder) {
  for (holder = holder->root; holder->family != holder; holder = holder->family)
    holder->family = holder->family->family;
  return holder;
}

void cn_add_flow(CnBufferFlow *flow, CnHolder *from, CnHolder *to, unsigned facts) {
  if (!from || !to)
    return;
  CnLink *link = CN_NEW(&flow->arena, CnLink);
  *link = (CnLink){to, facts, from->flows};
  from->flows = link;
}

static bool admits(const CnHolder *holder, unsigned fact) {
  return !(holder->facts & fact) && !(fact == CN_MANAGED && (holder->facts & CN_MANUAL));
}

void cn_spread_fact(CnBufferFlow *flow, unsigned fact) {
  CN_LOCAL_VEC(CnHolderVec, pending);
  CN_FOR_EACH_ITEM (holder, flow->holders)
    if ((*holder)->facts & fact)
      cn_vec_push(&pending, *holder);
  while (pending.size)
    for (const CnLink *link = cn_vec_pop(&pending)->flows; link; link = link->next)
      if ((link->facts & fact) && admits(link->to, fact)) {
        link->to->facts |= fact;
        cn_vec_push(&pending, link->to);
      }
}

static void mark(CnBufferFlow *flow, CnValues values, unsigned fact) {
  CN_FOR_EACH_VALUE (value, values) {
    CnHolder *holder = cn_holder_of(flow, value);
    if (holder)
      holder->facts |= fact;
  }
}

/* `to` may name the buffer of `from`, so whoever frees the one frees the other. */
static void add_alias(CnBufferFlow *flow, CnHolder *from, CnHolder *to) {
  cn_add_flow(flow, from, to, FORWARD_FACTS);
  cn_add_flow(flow, to, from, CN_MANUAL);
}

static void add_forwarding(CnBufferFlow *flow, CnValue *from, CnValue *to) {
  CnHolder *target = cn_holder_of(flow, to);
  if (!target)
    return;
  target->origin = CN_FORWARDED;
  add_alias(flow, cn_holder_of(flow, from), target);
}

/* Any of `results` may name the buffer of any operand of `op`. */
static void alias_operands(CnBufferFlow *flow, CnOp *op, CnValues results) {
  CnHolder *junction = nullptr;
  CN_FOR_EACH_VALUE (result, results) {
    CnHolder *holder = cn_holder_of(flow, result);
    if (!holder || holder->value != result || holder->origin != CN_ALIAS)
      continue;
    junction = junction ? junction : cn_new_holder(flow, nullptr);
    add_alias(flow, junction, holder);
  }
  if (junction)
    CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
      add_alias(flow, cn_holder_of(flow, operand), junction);
}

/* Regions */

static CnOperandRange forwarded_operands(CnOp *op, CnOp *terminator, CnRegion *to) {
  return terminator ? cn_region_exit_operands(terminator, to) : cn_region_entry_operands(op, to);
}

CnOperandRange cn_region_edges(CnOp *op, CnOp *terminator, CnRegionSuccessorVec *successors) {
  const CnLoopLikeMethods *loop = cn_op_interface(op, &cn_loop_like_interface);
  const CnRegionBranchMethods *branch = cn_op_interface(op, &cn_region_branch_interface);
  if (loop && loop->carried && cn_op_region_count(op) == 1) {
    /* Whatever its trip count, a loop carries as many values as it has results. */
    cn_vec_push(successors, (CnRegionSuccessor){cn_op_region(op, 0), loop->carried(op)});
    cn_vec_push(successors, (CnRegionSuccessor){nullptr, cn_op_results(op)});
  } else {
    branch->successors(op, terminator ? cn_op_parent_region(terminator) : nullptr, nullptr,
                       successors);
  }
  return forwarded_operands(op, terminator,
                            successors->size ? successors->data[0].region : nullptr);
}

/* Whether `inputs` are the last of `all`, and no memref comes before them. */
static bool ends_in_memrefs(CnValues all, CnValues inputs) {
  size_t others = all.size - inputs.size;
  CN_FOR_EACH_VALUE (value, cn_values_slice(all, 0, others))
    if (cn_is_memref(cn_value_type(value)))
      return false;
  return cn_values_equal(cn_values_drop(all, others), inputs);
}

/* Whether a flag that is appended to the operands arrives last, wherever control goes. */
static bool can_carry_flags(CnOp *op, CnOp *terminator) {
  if (terminator && !cn_op_interface(terminator, &cn_region_terminator_interface))
    return false;
  CN_LOCAL_VEC(CnRegionSuccessorVec, successors);
  CnOperandRange first = cn_region_edges(op, terminator, &successors);
  CN_FOR_EACH_ITEM (to, successors) {
    CnOperandRange operands = forwarded_operands(op, terminator, to->region);
    CnValues all = to->region ? cn_region_arguments(to->region) : cn_op_results(op);
    if (operands.first != first.first || operands.size != first.size ||
        !ends_in_memrefs(all, to->inputs))
      return false;
  }
  return true;
}

static bool is_transparent(CnOp *op) {
  if (!cn_op_interface(op, &cn_region_branch_interface) ||
      cn_op_has_trait(op, CN_TRAIT_TERMINATOR) || !can_carry_flags(op, nullptr))
    return false;
  for (unsigned i = 0; i < cn_op_region_count(op); i++)
    CN_FOR_EACH_BLOCK (block, cn_op_region(op, i)) {
      CnOp *last = cn_block_terminator(block);
      if (!last || (!cn_op_successor_count(last) && !can_carry_flags(op, last)))
        return false;
    }
  return true;
}

static CnOperandRange trace_region_edges(CnBufferFlow *flow, CnOp *op, CnOp *terminator) {
  CN_LOCAL_VEC(CnRegionSuccessorVec, successors);
  CnOperandRange operands = cn_region_edges(op, terminator, &successors);
  CN_FOR_EACH_ITEM (to, successors)
    CN_FOR_EACH_VALUE (input, to->inputs)
      add_forwarding(flow, cn_op_operand(operands.op, operands.first + input_index), input);
  return operands;
}

/* Calls */

static CnHolder *result_holder(CnBufferFlow *flow, CnOp *function, unsigned index) {
  CnHolder **results = cn_map_get(&flow->results, function);
  if (!results) {
    unsigned count = cn_function_type_results(cn_callable_signature(function)).size;
    results = CN_NEW_ARRAY(&flow->arena, CnHolder *, count);
    cn_map_put(&flow->results, function, (void *)results);
  }
  if (!results[index])
    results[index] = cn_new_holder(flow, nullptr);
  return results[index];
}

bool cn_lends_result(CnBufferFlow *flow, CnOp *function, unsigned index) {
  unsigned facts = result_holder(flow, function, index)->facts;
  return !(facts & CN_MANAGED) && (flow->whole_program || (facts & CN_FROM_MANUAL));
}

bool cn_is_function_return(const CnOp *op) {
  return cn_op_has_trait(op, CN_TRAIT_RETURN_LIKE) &&
         cn_op_interface(cn_op_parent(op), &cn_function_interface);
}

/* Other threads may be at work on the functions outside the root. */
static bool is_in_view(const CnBufferFlow *flow, CnOp *function) {
  return cn_op_interface(function, &cn_function_interface) &&
         cn_op_contains(flow->root, function) && cn_callable_body(function);
}

static CnOp *callee_in_view(const CnBufferFlow *flow, CnOp *call) {
  CnOp *callee = cn_call_resolve(call);
  if (!is_in_view(flow, callee))
    return nullptr;
  CnType *signature = cn_callable_signature(callee);
  bool fits = cn_function_type_inputs(signature).size == cn_call_arguments(call).size &&
              cn_function_type_results(signature).size == cn_op_result_count(call);
  return fits ? callee : nullptr;
}

bool cn_calls_declaration(CnOp *op) {
  CnOp *callee = cn_op_interface(op, &cn_call_interface) ? cn_call_resolve(op) : nullptr;
  return callee && !cn_callable_body(callee);
}

static void trace_call(CnBufferFlow *flow, CnOp *call) {
  CnOp *callee = callee_in_view(flow, call);
  CnHolder *unknown = cn_call_callee(call) ? nullptr : flow->addressed;
  CN_FOR_EACH_VALUE (argument, cn_operand_range_values(cn_call_arguments(call))) {
    CnValue *parameter = callee ? cn_block_argument(cn_op_body(callee), argument_index) : nullptr;
    cn_add_flow(flow, callee ? cn_holder_of(flow, parameter) : unknown,
                cn_holder_of(flow, argument), CN_MANUAL);
  }
  bool may_lend = flow->whole_program && !cn_calls_declaration(call);
  if (may_lend)
    alias_operands(flow, call, cn_op_results(call));
  CN_FOR_EACH_VALUE (result, cn_op_results(call)) {
    CnHolder *holder = cn_holder_of(flow, result);
    if (!holder)
      continue;
    CnHolder *returned = callee ? result_holder(flow, callee, result_index) : unknown;
    cn_add_flow(flow, returned, holder, may_lend ? FORWARD_FACTS : CN_MANUAL);
    if (!may_lend)
      holder->origin = CN_FRESH;
  }
}

/* What a function whose address `op` takes does by hand, any indirect call may do. */
static void trace_address(CnBufferFlow *flow, CnOp *op) {
  CN_LOCAL_VEC(CnOpVec, symbols);
  cn_op_referenced_symbols(op, &symbols);
  CN_FOR_EACH_ITEM (function, symbols) {
    if (!is_in_view(flow, *function))
      continue;
    CN_FOR_EACH_VALUE (parameter, cn_block_arguments(cn_op_body(*function)))
      cn_add_flow(flow, cn_holder_of(flow, parameter), flow->addressed, CN_MANUAL);
    for (unsigned i = cn_function_type_results(cn_callable_signature(*function)).size; i-- > 0;)
      cn_add_flow(flow, result_holder(flow, *function, i), flow->addressed, CN_MANUAL);
  }
}

/* Terminators. Nothing can be freed after one, so what it uses and does not forward is lost. */

static void trace_branch(CnBufferFlow *flow, CnOp *op, bool *forwards) {
  const CnBranchMethods *methods = cn_op_interface(op, &cn_branch_interface);
  for (unsigned i = 0; i < cn_op_successor_count(op); i++) {
    CN_FOR_EACH_VALUE (argument, cn_block_arguments(cn_op_successor(op, i)))
      add_forwarding(flow, cn_branch_operand(op, i, argument_index), argument);
    CnOperandRange operands = methods ? methods->successor_operands(op, i) : (CnOperandRange){};
    memset(forwards + operands.first, true, operands.size);
  }
}

static void trace_terminator(CnBufferFlow *flow, CnOp *op) {
  CnOp *parent = cn_op_parent(op);
  CN_LOCAL_VEC(CnBoolVec, forwards);
  cn_vec_resize(&forwards, cn_op_operand_count(op));
  if (cn_op_successor_count(op)) {
    trace_branch(flow, op, forwards.data);
  } else if (cn_map_find(&flow->transparent, parent)) {
    CnOperandRange operands = trace_region_edges(flow, parent, op);
    memset(forwards.data + operands.first, true, operands.size);
  }
  bool returns = cn_is_function_return(op);
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op)) {
    CnHolder *holder = cn_holder_of(flow, operand);
    if (holder && returns)
      add_alias(flow, holder, result_holder(flow, parent, operand_index));
    else if (holder && !forwards.data[operand_index])
      holder->facts |= CN_MANUAL;
  }
}

/* Other ops */

void cn_heap_results(CnOp *op, CnValueVec *results) {
  CN_LOCAL_VEC(CnEffectVec, effects);
  cn_op_effects(op, &effects);
  CN_FOR_EACH_ITEM (effect, effects)
    if (effect->kind == CN_EFFECT_ALLOCATE && !effect->automatic &&
        cn_value_defining_op(effect->value) == op && cn_is_memref(cn_value_type(effect->value)))
      cn_vec_push(results, effect->value);
}

static bool may_hold_buffer(const CnType *type) {
  return !cn_is_memref(type) && !cn_is_vector(type) && !cn_is_integer_or_index(type) &&
         !cn_is_float(type) && !cn_is_complex(type);
}

/* Whether `op` may keep the address of `memref` in memory, or in a result that is no memref. */
static bool hides(CnOp *op, const CnValue *memref) {
  CnType *type = cn_value_type(memref);
  CN_FOR_EACH_TYPE (result, cn_op_result_types(op))
    if (may_hold_buffer(result) && result != cn_element_type(type))
      return true;
  for (unsigned i = 0; i < 2 && i < cn_op_operand_count(op); i++) {
    CnType *container = cn_value_type(cn_op_operand(op, i));
    if (container != type && cn_element_type(container) == type)
      return true;
  }
  return cn_memref_is_extract_aligned_pointer_as_index(op);
}

static void trace_frees(CnBufferFlow *flow, CnOp *op) {
  if (cn_bufferization_is_dealloc(op))
    mark(flow, cn_bufferization_dealloc_memrefs(op), CN_MANUAL);
  if (cn_memref_is_realloc(op)) {
    /* It is expanded later, with a free only where the program frees the rest. */
    cn_add_flow(flow, cn_holder_of(flow, cn_op_value(op)),
                cn_holder_of(flow, cn_memref_realloc_source(op)), CN_MANUAL);
    return;
  }
  CN_LOCAL_VEC(CnEffectVec, effects);
  cn_op_effects(op, &effects);
  CN_FOR_EACH_ITEM (effect, effects)
    if (effect->kind == CN_EFFECT_FREE)
      mark(flow, effect->value ? CN_VALUES(effect->value) : cn_op_operands(op), CN_MANUAL);
}

static void trace_opaque_op(CnBufferFlow *flow, CnOp *op) {
  CN_LOCAL_VEC(CnValueVec, allocated);
  cn_heap_results(op, &allocated);
  CN_FOR_EACH_ITEM (result, allocated)
    cn_holder_of(flow, *result)->origin = CN_FRESH;
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
    if (cn_is_memref(cn_value_type(operand)) && hides(op, operand))
      mark(flow, CN_VALUES(operand), CN_MANUAL);
  if (cn_memref_is_view(op))
    mark(flow, cn_op_results(op), CN_SHIFTED);
  trace_frees(flow, op);
  alias_operands(flow, op, cn_op_results(op));
  for (unsigned i = 0; i < cn_op_region_count(op); i++)
    CN_FOR_EACH_VALUE (argument, cn_region_arguments(cn_op_region(op, i)))
      if (cn_is_memref(cn_value_type(argument)))
        CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
          cn_add_flow(flow, cn_holder_of(flow, argument), cn_holder_of(flow, operand), CN_MANUAL);
}

bool cn_has_memref(CnTypes types) {
  CN_FOR_EACH_TYPE (type, types)
    if (cn_is_memref(type))
      return true;
  return false;
}

static void trace_op(CnBufferFlow *flow, CnOp *op) {
  bool makes_memref = cn_has_memref(cn_op_result_types(op));
  if (makes_memref && (cn_op_attr(op, CN_MANUAL_DEALLOCATION) ||
                       !cn_region_has_dominance(cn_op_parent_region(op)) ||
                       cn_op_has_trait(op, CN_TRAIT_TERMINATOR)))
    mark(flow, cn_op_results(op), CN_MANUAL);
  if (cn_op_has_trait(op, CN_TRAIT_TERMINATOR) || cn_op_successor_count(op)) {
    trace_terminator(flow, op);
  } else if (is_transparent(op)) {
    cn_map_add(&flow->transparent, op);
    trace_region_edges(flow, op, nullptr);
  } else if (!makes_memref && !cn_has_memref(cn_op_operand_types(op))) {
    if (cn_op_result_count(op) == 1 && cn_is_function_type(cn_op_type(op)))
      trace_address(flow, op);
  } else if (cn_op_interface(op, &cn_call_interface)) {
    trace_call(flow, op);
  } else {
    trace_opaque_op(flow, op);
  }
}

/* Conclusions */

static void find_managed(CnBufferFlow *flow) {
  cn_spread_fact(flow, CN_MANUAL);
  CN_FOR_EACH_ITEM (item, flow->holders) {
    CnHolder *holder = *item;
    holder->facts &= ~(unsigned)CN_MANAGED;
    if (holder->origin == CN_FRESH)
      holder->facts |= holder->facts & CN_MANUAL ? CN_FROM_MANUAL : CN_MANAGED;
  }
  cn_spread_fact(flow, CN_MANAGED);
  cn_spread_fact(flow, CN_FROM_MANUAL);
}

/* A function that returns only what the program manages leaves it to the program in the caller. */
static void pass_on_manual_results(CnBufferFlow *flow) {
  CN_FOR_EACH_ITEM (function, flow->functions)
    for (unsigned i = cn_function_type_results(cn_callable_signature(*function)).size; i-- > 0;)
      if (cn_lends_result(flow, *function, i))
        result_holder(flow, *function, i)->facts |= CN_MANUAL;
  find_managed(flow);
}

/* In a whole program, only now is it known which calls allocate. */
static void find_fresh_results(CnBufferFlow *flow) {
  for (uint32_t i = 0; i < flow->holders.size; i++) {
    CnHolder *holder = flow->holders.data[i];
    CnOp *call = cn_value_defining_op(holder->value);
    CnOp *callee = cn_op_interface(call, &cn_call_interface) ? callee_in_view(flow, call) : nullptr;
    if (callee && !cn_lends_result(flow, callee, cn_value_index(holder->value)))
      holder->origin = CN_FRESH;
  }
}

static void join_families(CnBufferFlow *flow) {
  CN_FOR_EACH_ITEM (from, flow->holders)
    for (const CnLink *link = (*from)->flows; link; link = link->next)
      if ((link->facts & (*from)->facts & link->to->facts & CN_MANAGED) &&
          link->to->origin != CN_FRESH)
        cn_holder_family(link->to)->family = cn_holder_family(*from);
}

void cn_trace_buffers(CnBufferFlow *flow) {
  flow->addressed = cn_new_holder(flow, nullptr);
  for (CnOp *op = flow->root; op;) {
    bool is_function = is_in_view(flow, op);
    if (is_function)
      cn_vec_push(&flow->functions, op);
    op = is_function ? cn_walk_skip(op, flow->root) : cn_walk_next(op, flow->root);
  }
  CN_FOR_EACH_ITEM (function, flow->functions)
    for (CnOp *op = *function; (op = cn_walk_next(op, *function));)
      trace_op(flow, op);
  find_managed(flow);
  if (flow->whole_program)
    find_fresh_results(flow);
  else
    pass_on_manual_results(flow);
  cn_spread_fact(flow, CN_SHIFTED);
  join_families(flow);
}

void cn_buffer_flow_free(CnBufferFlow *flow) {
  cn_vec_free(&flow->functions);
  cn_vec_free(&flow->holders);
  cn_map_free(&flow->roots);
  cn_map_free(&flow->results);
  cn_map_free(&flow->transparent);
  cn_arena_free(&flow->arena);
}
