/* Running verified IR without compiling it.
 *
 *   CnMachine *machine = cn_machine_create((CnMachineOptions){});
 *   CnStep *caller = cn_machine_begin(machine, function);
 *   CnDatum seven = cn_int_datum(i32, 7), *arguments[] = {&seven};
 *   cn_step_call(caller, function, arguments, 1);
 *   if (cn_machine_report(machine))
 *     use(caller->results[0]);
 *   cn_machine_destroy(machine);
 *
 * The IR must not change while a machine that has run it lives. */
#pragma once

#include <cairn/behaviour.h>

CN_BEGIN_DECLS

/* The world outside the program. To keep state, embed it as the first member of a larger struct. */
typedef struct CnHost CnHost;
struct CnHost {
  /* Stands in for a function that is only declared, for one of the runtime's that an op calls, and
   * for an unregistered op. Sets the results of `step`, or stops the run. */
  void (*call)(CnHost *host, CnStep *step, CnStr name, CnDatum *const *arguments, size_t count);
};

enum { CN_DEFAULT_RUN_STEPS = 2000000000, CN_DEFAULT_RUN_MEMORY = 1 << 30 };

/* All zeros has no host and the default budgets. */
typedef struct CnMachineOptions {
  CnHost *host;
  uint64_t max_steps;  /* Of each run. A step is an op, or an element that an op works on. */
  uint64_t max_memory; /* In bytes. */
  bool poison_if_uninitialised; /* Reading such memory is then no undefined behaviour. */
  bool poison_if_speculatable;  /* Nor is anything that an op does which may be speculated. */
  /* A detached `copy` sees the symbols around `original`, and takes its place among them. */
  CnOp *original, *copy;
} CnMachineOptions;

CnMachine *cn_machine_create(CnMachineOptions options);

/* Frees the machine and all its data. Ignores nullptr. */
void cn_machine_destroy(CnMachine *machine);

/* Starts a run with fresh globals and budgets; data of the last run may be gone. Returns the step
 * from which to make arguments and call `function`, and which has slots for its results. */
CnStep *cn_machine_begin(CnMachine *machine, CnOp *function);

/* `count` slots that last until the next run. */
CnDatum *cn_machine_keep(CnMachine *machine, size_t count);

/* How a run has gone so far. Valid until the next one. */
typedef struct CnOutcome {
  CnStopKind stop;
  CnOp *op;      /* Where it stopped. */
  CnStr message; /* As "'arith.divsi' divides by zero". */
  CnLeeway leeway;
  uint64_t steps;
} CnOutcome;

CnOutcome cn_machine_outcome(const CnMachine *machine);

/* If the run has stopped, emits an error with notes on the calls that led there and returns false.
 */
bool cn_machine_report(const CnMachine *machine);

CN_END_DECLS
