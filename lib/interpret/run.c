/* Running blocks and regions. */
#include "interpret/machine.h"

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

CnStep *cn_run_from(CnStep *owner, const CnCodeBlock *block) {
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
  return cn_run_from(step, ((CnCodeStep *)step)->blocks[region]);
}

void cn_run_for_results(CnStep *step, unsigned region) {
  const CnStep *exit = ((CnCodeStep *)step)->blocks[region] ? cn_run_region(step, region) : nullptr;
  if (exit && exit->operand_count == step->result_count)
    cn_assign_slots(step->results, exit->operands, step->result_count);
  else if (exit || step->result_count)
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "has a region that does not yield its results");
}

void cn_end_scope(CnStep *step, size_t first) {
  CnMachine *machine = step->machine;
  while (machine->scoped.size > first && !machine->stop)
    cn_heap_release(step, cn_vec_pop(&machine->scoped));
}

void cn_run_scope(CnStep *step) {
  size_t first = step->machine->scoped.size;
  cn_run_for_results(step, 0);
  cn_end_scope(step, first);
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
