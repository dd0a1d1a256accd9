/* The dataflow solver's state. Most of it lies in the IR's scratch words: a value holds its cell, a
 * block whether it is live, and an op its Progress. */
#pragma once

#include "ir/layout.h"

#include <cairn/dataflow.h>
#include <cairn/map.h>

/* An element of the lattice. Only a fact takes memory: FIRST_FACT + i is `facts.data[i]`. */
typedef uint32_t Cell;
enum { UNREACHED, UNKNOWN, FIRST_FACT };

typedef enum Progress { UNVISITED, VISITED, QUEUED } Progress;

/* A list of ops to visit again when something changes. */
typedef struct Watcher {
  CnOp *op;
  struct Watcher *next;
} Watcher;

/* A callable with a body, within the root. */
typedef struct Callee {
  bool escapes;        /* It may have callers that the solver does not see. */
  bool opaque_results; /* It may end in a way that the solver does not understand. */
  CnTypes result_types;
  Cell *results; /* The join of all that it returns. */
  Watcher *calls;
} Callee;

struct CnDataflow {
  CnOp *root;
  const CnLattice *lattice;
  CnArena arena;
  CN_VEC(void *) facts;
  CnOpVec cursors;  /* A stack, with the next unvisited op of each live block that has one. */
  CnOpVec revisits; /* The ops that are QUEUED. */
  CnOpVec stalled;  /* Ops in graph regions that had to wait for an operand. */
  CnMap watchers;   /* Value to Watcher. */
  CnMap callees;    /* Op to Callee. */
};

/* facts.c */

/* Joins `source` into `*cell`. Returns whether that changed. */
bool cn_dataflow_join_cell(CnDataflow *flow, Cell *cell, Cell source);

/* Joins `source` into the cell of `value`, and queues what depends on it. */
void cn_dataflow_update(CnDataflow *flow, CnValue *value, Cell source);

/* Puts `op` on a list, and queues the ops of a list. */
void cn_dataflow_watch(CnDataflow *flow, Watcher **list, CnOp *op);
void cn_dataflow_wake(CnDataflow *flow, const Watcher *list);

/* Has `op` visited again whenever `value` changes. */
void cn_dataflow_watch_value(CnDataflow *flow, const CnValue *value, CnOp *op);

/* calls.c */

/* Makes a Callee for `callable`, if it has a body. */
void cn_dataflow_add_callee(CnDataflow *flow, CnOp *callable);

/* Marks the callees that are named by anything but a call that the solver can follow. */
void cn_dataflow_find_escapes(CnDataflow *flow);

void cn_dataflow_visit_call(CnDataflow *flow, CnOp *call, bool first_visit);

/* `exit` is the last op of a block of the callee that has no successor, or nullptr if it is empty.
 */
void cn_dataflow_visit_return(CnDataflow *flow, Callee *callee, CnOp *exit);

/* solver.c */

/* Makes `block` live. */
void cn_dataflow_enter(CnDataflow *flow, CnBlock *block);

/* Joins each of `sources` into its like among `targets`, or gives up if their types differ. */
void cn_dataflow_pass(CnDataflow *flow, CnValues sources, CnValues targets);
