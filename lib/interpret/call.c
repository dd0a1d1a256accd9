/* Calling functions. */
#include "interpret/machine.h"

#include <cairn/call.h>

/* A function that has been called. */
typedef struct Callee {
  CnOp *function;
  CnRegion *body;
  size_t frame_size; /* Roughly. */
  CnFrame *idle;
} Callee;

/* What a call op found the last time that it ran. */
typedef struct CallSite {
  CnAttr *name;
  bool is_direct;
  Callee *callee;
  CnOperandRange arguments;
} CallSite;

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

static Callee *callee_for(CnStep *step, CnOp *function) {
  CnMachine *machine = step->machine;
  CnMapEntry *entry = cn_map_entry(&machine->callees, function);
  if (entry->value)
    return entry->value;
  CnRegion *body = cn_callable_body(function);
  if (body && !cn_region_has_dominance(body)) {
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "runs a graph region");
    return nullptr;
  }
  Callee *callee = entry->value = CN_NEW(&machine->code, Callee);
  *callee = (Callee){function, body,
                     cn_count_ops(function, SIZE_MAX) * 2 * (sizeof(CnCodeStep) + sizeof(CnDatum))};
  return callee;
}

static void run_body(CnStep *step, Callee *callee, CnDatum *const *arguments, size_t count) {
  CnMachine *machine = step->machine;
  if (!callee->idle && !cn_heap_reserve(step, callee->frame_size))
    return;
  CnFrame *frame = callee->idle ? callee->idle : cn_prepare_frame(machine, callee->body);
  callee->idle = frame->next;
  size_t first_scoped = machine->scoped.size;
  CnSlots parameters = {frame->entry->arguments,
                        cn_block_argument_count(cn_region_entry(callee->body))};
  pass(step, parameters, arguments, count);
  CnStep *exit = cn_run_from(step, frame->entry);
  if (exit) {
    pass(step, (CnSlots){step->results, step->result_count}, exit->operands, exit->operand_count);
    cn_end_scope(exit, first_scoped);
  } else if (step->op != callee->function && step->op != machine->stopped_at) {
    cn_vec_push(&machine->calls, step->op);
  }
  frame->next = callee->idle;
  callee->idle = frame;
}

static void call(CnStep *step, Callee *callee, CnDatum *const *arguments, size_t count) {
  if (step->machine->stop)
    return;
  if (callee->body)
    run_body(step, callee, arguments, count);
  else
    cn_step_call_host(step, cn_string_attr_value(cn_symbol_name(callee->function)), arguments,
                      count);
}

void cn_step_call(CnStep *step, CnOp *function, CnDatum *const *arguments, size_t count) {
  call(step, callee_for(step, function), arguments, count);
}

static CN_COLD void resolve(CnStep *step, CallSite *site, CnAttr *name) {
  CnOp *function = cn_is_attr(name, CN_ATTR_SYMBOL_REF) ? cn_step_symbol(step, name) : nullptr;
  site->name = name;
  site->callee = nullptr;
  if (cn_op_interface(function, &cn_callable_interface))
    site->callee = callee_for(step, function);
  else
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "calls a function that is not known");
}

static void run_call(CnStep *step) {
  CallSite *site = (CallSite *)step->state;
  CnAttr *name = site->name;
  if (!site->is_direct)
    name = step->operand_count && step->operands[0]->kind == CN_DATUM_ATTR ? step->operands[0]->attr
                                                                           : nullptr;
  if (!site->callee || name != site->name)
    resolve(step, site, name);
  call(step, site->callee, step->operands + site->arguments.first, site->arguments.size);
}

CnBehaviour *cn_choose_call(CnStep *step) {
  CnAttr *name = cn_call_callee(step->op);
  CallSite *site = CN_NEW(&step->machine->code, CallSite);
  *site = (CallSite){name, name != nullptr, .arguments = cn_call_arguments(step->op)};
  step->state = site;
  return run_call;
}
