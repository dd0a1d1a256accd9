/* A machine's life, its budget of steps, and how a run stops. */
#include "interpret/machine.h"

#include <cairn/call.h>

#include <inttypes.h>

enum { MAX_CALL_NOTES = 8 };

CnMachine *cn_machine_create(CnMachineOptions options) {
  CnMachine *machine = cn_alloc_zeroed(1, sizeof *machine);
  options.max_steps = options.max_steps ? options.max_steps : CN_DEFAULT_RUN_STEPS;
  options.max_steps = CN_MIN(options.max_steps, INT64_MAX / 2);
  options.max_memory = options.max_memory ? options.max_memory : CN_DEFAULT_RUN_MEMORY;
  options.max_memory = CN_MIN(options.max_memory, INT64_MAX / 4);
  machine->options = options;
  return machine;
}

void cn_machine_destroy(CnMachine *machine) {
  if (!machine)
    return;
  CN_FOR_EACH_ITEM (frame, machine->frames)
    cn_map_free(&(*frame)->slots);
  cn_heap_free(&machine->heap);
  cn_arena_free(&machine->scratch);
  cn_arena_free(&machine->code);
  cn_arena_free(&machine->run);
  cn_map_free(&machine->callees);
  cn_map_free(&machine->global_data);
  cn_vec_free(&machine->frames);
  cn_vec_free(&machine->frame_slots);
  cn_vec_free(&machine->kept_slots);
  cn_vec_free(&machine->globals);
  cn_vec_free(&machine->scoped);
  cn_vec_free(&machine->calls);
  cn_free(machine);
}

void cn_machine_resume(CnMachine *machine) {
  machine->stop = CN_STOP_NONE;
  machine->stopped_at = machine->ended_by = nullptr;
  machine->message = (CnStr){};
  machine->calls.size = 0;
}

CnStep *cn_machine_begin(CnMachine *machine, CnOp *function) {
  cn_machine_resume(machine);
  cn_arena_reset(&machine->run);
  cn_map_clear(&machine->global_data);
  machine->kept_slots.size = machine->globals.size = machine->scoped.size = 0;
  machine->steps_left = (int64_t)machine->options.max_steps;
  machine->leeway = CN_LEEWAY_NONE;
  machine->heap.addresses = 0;

  CnTypes types = cn_function_type_results(cn_callable_signature(function));
  CnStep *caller = &CN_NEW(&machine->run, CnCodeStep)->step;
  *caller = (CnStep){.op = function,
                     .machine = machine,
                     .results = cn_machine_keep(machine, types.size),
                     .result_count = types.size};
  CN_FOR_EACH_TYPE (type, types)
    caller->results[type_index].type = cn_datum_type(type);
  return caller;
}

CnDatum *cn_machine_keep(CnMachine *machine, size_t count) {
  CnDatum *slots = CN_NEW_ARRAY(&machine->run, CnDatum, count);
  cn_vec_push(&machine->kept_slots, (CnSlots){slots, count});
  return slots;
}

const CnDatum *cn_step_global(CnStep *step, CnOp *symbol, CnGlobalHook *initialise) {
  CnMachine *machine = step->machine;
  CnDatum *datum = cn_map_get(&machine->global_data, symbol);
  if (datum)
    return datum;
  datum = cn_machine_keep(machine, 1);
  cn_map_put(&machine->global_data, symbol, datum);
  cn_vec_push(&machine->globals, (CnGlobal){symbol, initialise, datum});
  initialise(step, symbol, datum);
  return datum;
}

CnOp *cn_step_symbol(CnStep *step, CnAttr *reference) {
  const CnMachineOptions *options = &step->machine->options;
  CnOp *symbol = cn_symbol_lookup(step->op, reference);
  if (!symbol && options->original)
    symbol = cn_symbol_lookup(options->original, reference);
  return symbol == options->original ? options->copy : symbol;
}

void cn_step_stop(CnStep *step, CnStopKind kind, const char *format, ...) {
  CnMachine *machine = step->machine;
  if (machine->stop)
    return;
  CN_LOCAL_BUFFER(text);
  cn_buffer_format(&text, "'%s' ", cn_op_name(step->op).data);
  va_list arguments;
  va_start(arguments, format);
  cn_buffer_vformat(&text, format, arguments);
  va_end(arguments);
  machine->stop = kind;
  machine->stopped_at = step->op;
  machine->message = cn_str_copy(&machine->run, cn_buffer_view(&text));
}

bool cn_step_charge(CnStep *step, uint64_t steps) {
  CnMachine *machine = step->machine;
  if (CN_LIKELY(steps <= (uint64_t)machine->steps_left))
    machine->steps_left -= (int64_t)steps;
  else
    cn_step_stop(step, CN_STOP_STEPS, "goes past the budget of %" PRIu64 " steps",
                 machine->options.max_steps);
  return !machine->stop;
}

void cn_step_allow(CnStep *step, CnLeeway leeway) {
  step->machine->leeway = CN_MAX(step->machine->leeway, leeway);
}

CnOutcome cn_machine_outcome(const CnMachine *machine) {
  return (CnOutcome){machine->stop, machine->stopped_at, machine->message, machine->leeway,
                     machine->options.max_steps - (uint64_t)machine->steps_left};
}

bool cn_machine_report(const CnMachine *machine) {
  if (!machine->stop)
    return true;
  const CnOp *op = machine->stopped_at;
  cn_error(cn_op_context(op), cn_op_loc(op), "%s%s",
           machine->stop == CN_STOP_UNDEFINED ? "undefined behaviour: " : "",
           machine->message.data);
  if (machine->ended_by)
    cn_op_note(machine->ended_by, "the buffer's life ended here");
  for (size_t i = 0; i < CN_MIN(machine->calls.size, MAX_CALL_NOTES); i++)
    cn_op_note(machine->calls.data[i], "called from here");
  return false;
}
