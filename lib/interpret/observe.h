/* Running a function on drawn inputs, and keeping all that could be seen of it from outside. */
#pragma once

#include "interpret/compare.h"
#include "interpret/inputs.h"

/* A call of the host. */
typedef struct CnEvent {
  CnStr name;
  CnOp *op;
  CnSlots arguments, results;
} CnEvent;

/* All data here are snapshots: their views are packed values, and a freed buffer is poison. */
typedef struct CnObserver {
  CnHost host;
  CnMachine *machine;
  CnOp *function;
  const CnStrMap *known; /* What may be stood in for; nullptr for anything. */
  bool may_alias;        /* Some trials pass one buffer for several arguments. */
  bool stood_in;         /* In any run. */

  /* Of the last run */
  CnInputs inputs;
  CnStep *caller; /* With the results. */
  CnOutcome outcome;
  bool aliased;
  CnSlots arguments, final_arguments;
  CN_VEC(CnEvent) events;
} CnObserver;

void cn_observer_start(CnObserver *observer, CnVersion version, bool is_after);
void cn_observer_free(CnObserver *observer);

/* Runs the function. Afterwards the machine has budget to read the data, whatever happened. */
void cn_observe(CnObserver *observer, CnInputs inputs, uint64_t max_steps);

CnDatum cn_snapshot(CnStep *step, const CnDatum *datum);
