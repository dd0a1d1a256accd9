/* Running a function on drawn inputs. Code that is not there gets a stand-in, which takes note of
 * its arguments, changes no memory and draws its results. */
#include "interpret/observe.h"

#include <cairn/call.h>

enum { MEMORY_BUDGET = 1 << 28, STEPS_PER_EVENT = 4, ALIASING_TRIALS = 8 };

CnDatum cn_snapshot(CnStep *step, const CnDatum *datum) {
  CnDatum snapshot = {.type = datum->type};
  if (datum->kind != CN_DATUM_VIEW)
    return *datum;
  if (cn_view_is_dangling(datum->view))
    return snapshot;
  CnView *clone = cn_heap_alloc(step, sizeof *clone);
  *clone = cn_view_clone(step, datum->view);
  snapshot.view = clone;
  snapshot.kind = CN_DATUM_VIEW;
  return snapshot;
}

static CnSlots keep(CnStep *step, size_t count) {
  return (CnSlots){cn_machine_keep(step->machine, count), count};
}

static CnSlots snapshots(CnStep *step, CnSlots data) {
  CnSlots kept = keep(step, data.size);
  for (size_t i = 0; i < data.size; i++)
    kept.data[i] = cn_snapshot(step, &data.data[i]);
  return kept;
}

static void stand_in(CnHost *host, CnStep *step, CnStr name, CnDatum *const *arguments,
                     size_t count) {
  CnObserver *observer = (CnObserver *)host;
  bool is_unknown = !cn_op_is_registered(step->op) || cn_op_interface(step->op, &cn_call_interface);
  if (is_unknown && observer->known && !cn_str_map_find(observer->known, name))
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "needs '%.*s', which is new and has no definition",
                 CN_STR_ARG(name));
  if (!cn_step_charge(step, STEPS_PER_EVENT))
    return;
  observer->stood_in |= is_unknown;
  CnEvent event = {name, step->op, keep(step, count)};
  for (size_t i = 0; i < count; i++)
    event.arguments.data[i] = cn_snapshot(step, arguments[i]);
  for (uint32_t i = 0; i < step->result_count; i++)
    cn_inputs_draw(&observer->inputs, step, &step->results[i]);
  event.results = snapshots(step, (CnSlots){step->results, step->result_count});
  cn_vec_push(&observer->events, event);
}

void cn_observer_start(CnObserver *observer, CnVersion version, bool is_after) {
  observer->host.call = stand_in;
  observer->function = version.function;
  observer->machine = cn_machine_create((CnMachineOptions){
      &observer->host, .max_memory = MEMORY_BUDGET, .poison_if_uninitialised = true,
      .poison_if_speculatable = is_after, version.original, version.copy});
}

void cn_observer_free(CnObserver *observer) {
  cn_machine_destroy(observer->machine);
  cn_vec_free(&observer->events);
}

/* An argument with attributes may be promised to alias nothing. */
static const CnDatum *alias_for(const CnObserver *observer, CnSlots drawn, size_t index) {
  CnType *type = drawn.data[index].type;
  if (!observer->may_alias || observer->inputs.trial % ALIASING_TRIALS != ALIASING_TRIALS / 2 ||
      !cn_is_memref(type) || cn_op_attr(observer->function, "arg_attrs"))
    return nullptr;
  for (size_t i = index - CN_MIN(index, ALIASING_TRIALS); i < index; i++)
    if (drawn.data[i].type == type)
      return &drawn.data[i];
  return nullptr;
}

static CnSlots draw_arguments(CnObserver *observer, CnSlotVec *pointers) {
  CnTypes types = cn_function_type_inputs(cn_callable_signature(observer->function));
  CnSlots drawn = keep(observer->caller, types.size);
  CN_FOR_EACH_TYPE (type, types) {
    CnDatum *argument = &drawn.data[type_index];
    argument->type = cn_datum_type(type);
    const CnDatum *alias = alias_for(observer, drawn, type_index);
    observer->aliased |= alias != nullptr;
    if (alias)
      *argument = *alias;
    else
      cn_inputs_draw(&observer->inputs, observer->caller, argument);
    cn_vec_push(pointers, argument);
  }
  return drawn;
}

void cn_observe(CnObserver *observer, CnInputs inputs, uint64_t max_steps) {
  CnMachine *machine = observer->machine;
  machine->options.max_steps = max_steps;
  CnStep *caller = observer->caller = cn_machine_begin(machine, observer->function);
  observer->inputs = inputs;
  observer->events.size = 0;
  observer->aliased = false;
  CN_LOCAL_VEC(CnSlotVec, pointers);
  CnSlots arguments = draw_arguments(observer, &pointers);
  observer->arguments = snapshots(caller, arguments);
  cn_step_call(caller, observer->function, pointers.data, pointers.size);
  observer->final_arguments = snapshots(caller, arguments);
  for (uint32_t i = 0; i < caller->result_count; i++)
    caller->results[i] = cn_snapshot(caller, &caller->results[i]);
  observer->outcome = cn_machine_outcome(machine);
  cn_machine_resume(machine);
  machine->steps_left = INT64_MAX;
}
