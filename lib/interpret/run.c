/* Running blocks, regions and functions. */
#include "interpret/machine.h"

#include <cairn/call.h>
#include <cairn/control_flow.h>
#include <cairn/effects.h>

/* Slots */

CnDatum *cn_step_slot(CnStep *step, const CnValue *value) {
  CnDatum *slot = cn_map_get(&((CnCodeStep *)step)->frame->slots, value);
  assert(slot && "the value belongs to another function");
  return slot;
}

int64_t cn_step_int(CnStep *step, const CnValue *value) {
  return cn_datum_int(step, cn_step_slot(step, value));
}

const CnView *cn_step_view(CnStep *step, const CnValue *value) {
  return cn_datum_view(step, cn_step_slot(step, value));
}

CnPoint cn_step_point(CnStep *step, CnValues values) {
  CnPoint point;
  point.rank = 0;
  CN_FOR_EACH_VALUE (value, values)
    cn_point_push(step, &point, cn_step_int(step, value));
  return point;
}

CnPoint cn_step_mixed_point(CnStep *step, CnI64s statics, CnValues dynamics) {
  CnPoint point = cn_point_of(step, statics);
  for (unsigned i = 0, next = 0; i < point.rank; i++)
    if (point.at[i] == CN_DYNAMIC)
      point.at[i] = cn_step_int(step, cn_value_at(dynamics, next++));
  return point;
}

void cn_step_give(CnStep *step, CnView view) {
  cn_datum_set_view(step, step->results, view);
}

static __attribute__((noinline)) void assign_many(CnDatum *slots, CnDatum *const *data,
                                                  size_t count) {
  CN_LOCAL_VEC(CnDatumVec, copies);
  for (size_t i = 0; i < count; i++)
    cn_vec_push(&copies, *data[i]);
  memcpy(slots, copies.data, count * sizeof *slots);
}

void cn_assign_slots(CnDatum *slots, CnDatum *const *data, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if ((uintptr_t)data[i] - (uintptr_t)slots < i * sizeof *slots) {
      assign_many(slots, data, count);
      return;
    }
  }
  for (size_t i = 0; i < count; i++)
    slots[i] = *data[i];
}

/* Regions */

/* An op that may be speculated gives poison where it would have undefined behaviour. */
static CN_COLD bool recover(CnStep *step) {
  CnMachine *machine = step->machine;
  if (!machine->options.poison_if_speculatable || machine->stop != CN_STOP_UNDEFINED ||
      !cn_op_is_pure(step->op))
    return false;
  cn_machine_resume(machine);
  CN_FOR_EACH_VALUE (result, cn_op_results(step->op))
    step->results[result_index] = (CnDatum){.type = cn_datum_type(cn_value_type(result))};
  return true;
}

static bool run_block(CnMachine *machine, const CnCodeBlock *block) {
  if (CN_UNLIKELY(machine->heap.used > machine->heap.collect_at))
    cn_heap_collect(machine);
  CnStep *last = &block->last->step;
  if (!cn_step_charge(last->parent ? last->parent : last, (size_t)(block->last - block->first) + 1))
    return false;
  for (CnCodeStep *code = block->first; code != block->last; code++) {
    code->step.run(&code->step);
    if (CN_UNLIKELY(machine->stop) && !recover(&code->step))
      return false;
  }
  if (last->run)
    last->run(last);
  return !machine->stop;
}

static CnStep *run_from(CnStep *owner, const CnCodeBlock *block) {
  CnMachine *machine = owner->machine;
  if (machine->depth == CN_MAX_RUN_DEPTH) {
    cn_step_stop(owner, CN_STOP_LIMIT, "goes past %d calls and regions within one another",
                 CN_MAX_RUN_DEPTH);
    return nullptr;
  }
  machine->depth++;
  while (run_block(machine, block) && machine->next_block) {
    block = machine->next_block;
    machine->next_block = nullptr;
  }
  machine->next_block = nullptr;
  machine->depth--;
  return machine->stop ? nullptr : &block->last->step;
}

CnDatum *cn_region_slots(CnStep *step, unsigned region) {
  return ((CnCodeStep *)step)->blocks[region]->arguments;
}

CnStep *cn_run_region(CnStep *step, unsigned region) {
  return run_from(step, ((CnCodeStep *)step)->blocks[region]);
}

void cn_run_for_results(CnStep *step, unsigned region) {
  const CnStep *exit = ((CnCodeStep *)step)->blocks[region] ? cn_run_region(step, region) : nullptr;
  if (exit && exit->operand_count == step->result_count)
    cn_assign_slots(step->results, exit->operands, step->result_count);
  else if (exit || step->result_count)
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "has a region that does not yield its results");
}

static void end_scope(CnStep *step, size_t first) {
  CnMachine *machine = step->machine;
  while (machine->scoped.size > first && !machine->stop)
    cn_heap_release(step, cn_vec_pop(&machine->scoped));
}

void cn_run_scope(CnStep *step) {
  size_t first = step->machine->scoped.size;
  cn_run_for_results(step, 0);
  end_scope(step, first);
}

void cn_step_branch(CnStep *step, unsigned successor) {
  const CnBranchMethods *methods = cn_op_interface(step->op, &cn_branch_interface);
  if (methods->produced_count && methods->produced_count(step->op, successor)) {
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "makes arguments of its own for a block");
    return;
  }
  CnCodeBlock *block = ((CnCodeStep *)step)->blocks[cn_op_region_count(step->op) + successor];
  CnOperandRange passed = methods->successor_operands(step->op, successor);
  cn_assign_slots(block->arguments, step->operands + passed.first, passed.size);
  step->machine->next_block = block;
}

/* Calls */

void cn_step_call_host(CnStep *step, CnStr name, CnDatum *const *arguments, size_t count) {
  CnHost *host = step->machine->options.host;
  if (!host)
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "needs '%.*s', which is not part of the program",
                 CN_STR_ARG(name));
  else if (!step->machine->stop)
    host->call(host, step, name, arguments, count);
}

/* A dialect may let a call and its callee know more or less of a shape. */
static __attribute__((noinline)) void pass(CnStep *step, CnSlots slots, CnDatum *const *data,
                                           size_t count) {
  bool fits = slots.size == count;
  for (size_t i = 0; fits && i < count; i++) {
    CnType *type = slots.data[i].type;
    if (type == data[i]->type)
      slots.data[i] = *data[i];
    else if ((fits = cn_is_tensor(type) && cn_is_tensor(data[i]->type) &&
                     cn_element_type(type) == cn_element_type(data[i]->type)))
      cn_datum_set_view(step, &slots.data[i], *cn_datum_view(step, data[i]));
  }
  if (!fits)
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "disagrees with the function on its types");
}

static CnFrame *take_frame(CnStep *step, CnOp *function) {
  CnMachine *machine = step->machine;
  CnFrame *frame = cn_map_get(&machine->idle_frames, function);
  if (frame) {
    cn_map_put(&machine->idle_frames, function, frame->next);
    return frame;
  }
  cn_heap_reserve(step,
                  cn_count_ops(function, SIZE_MAX) * 2 * (sizeof(CnCodeStep) + sizeof(CnDatum)));
  return cn_prepare_frame(machine, cn_callable_body(function));
}

static void run_function(CnStep *step, CnOp *function, CnDatum *const *arguments, size_t count) {
  CnMachine *machine = step->machine;
  CnFrame *frame = take_frame(step, function);
  size_t first_scoped = machine->scoped.size;
  CnSlots parameters = {frame->entry->arguments, cn_block_argument_count(cn_op_body(function))};
  pass(step, parameters, arguments, count);
  CnStep *exit = run_from(step, frame->entry);
  if (exit) {
    pass(step, (CnSlots){step->results, step->result_count}, exit->operands, exit->operand_count);
    end_scope(exit, first_scoped);
  } else if (step->op != function && step->op != machine->stopped_at) {
    cn_vec_push(&machine->calls, step->op);
  }
  frame->next = cn_map_get(&machine->idle_frames, function);
  cn_map_put(&machine->idle_frames, function, frame);
}

void cn_step_call(CnStep *step, CnOp *function, CnDatum *const *arguments, size_t count) {
  CnRegion *body = cn_callable_body(function);
  if (step->machine->stop)
    return;
  if (!body)
    cn_step_call_host(step, cn_string_attr_value(cn_symbol_name(function)), arguments, count);
  else if (cn_region_has_dominance(body))
    run_function(step, function, arguments, count);
  else
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "runs a graph region");
}
