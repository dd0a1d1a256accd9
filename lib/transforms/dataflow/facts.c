/* What the dataflow solver knows of values, and who hears when that changes. */
#include "transforms/dataflow/solver.h"

static void *fact_of(const CnDataflow *flow, Cell cell) {
  return cell < FIRST_FACT ? nullptr : flow->facts.data[cell - FIRST_FACT];
}

const void *cn_dataflow_fact(const CnDataflow *flow, const CnValue *value) {
  return fact_of(flow, value->scratch);
}

bool cn_dataflow_is_reached(const CnDataflow *flow, const CnValue *value) {
  return value->scratch != UNREACHED;
}

void cn_dataflow_operand_constants(const CnDataflow *flow, const CnOp *op, CnAttrVec *constants) {
  for (uint32_t i = 0; i < op->operand_count; i++) {
    const void *fact = cn_dataflow_fact(flow, op->operands[i].value);
    cn_vec_push(constants,
                fact && flow->lattice->constant ? flow->lattice->constant(fact) : nullptr);
  }
}

static void revisit(CnDataflow *flow, CnOp *op) {
  if (op->scratch != VISITED)
    return;
  op->scratch = QUEUED;
  cn_vec_push(&flow->revisits, op);
}

void cn_dataflow_watch(CnDataflow *flow, Watcher **list, CnOp *op) {
  *list = cn_arena_copy(&flow->arena, &(Watcher){op, *list}, sizeof(Watcher));
}

void cn_dataflow_wake(CnDataflow *flow, const Watcher *list) {
  for (; list; list = list->next)
    revisit(flow, list->op);
}

void cn_dataflow_watch_value(CnDataflow *flow, const CnValue *value, CnOp *op) {
  Watcher *list = cn_map_get(&flow->watchers, value);
  cn_dataflow_watch(flow, &list, op);
  cn_map_put(&flow->watchers, value, list);
}

/* The few users that are visited before a value is reached watch it, which spares most values a
 * walk over their uses. */
static void wake_dependents(CnDataflow *flow, const CnValue *value, Cell before) {
  if (before != UNREACHED)
    for (const CnUse *use = value->first_use; use; use = use->next)
      revisit(flow, use->owner);
  if (flow->watchers.size)
    cn_dataflow_wake(flow, cn_map_get(&flow->watchers, value));
}

/* A nullptr `fact` is unknown. */
static bool join_fact(CnDataflow *flow, Cell *cell, const void *fact) {
  if (*cell == UNKNOWN)
    return false;
  if (fact && *cell == UNREACHED) {
    *cell = FIRST_FACT + flow->facts.size;
    cn_vec_push(&flow->facts, cn_arena_copy(&flow->arena, fact, flow->lattice->fact_size));
    return true;
  }
  CnJoinOutcome outcome = fact ? flow->lattice->join(fact_of(flow, *cell), fact) : CN_JOIN_UNKNOWN;
  if (outcome == CN_JOIN_UNKNOWN)
    *cell = UNKNOWN;
  return outcome != CN_JOIN_SAME;
}

bool cn_dataflow_join_cell(CnDataflow *flow, Cell *cell, Cell source) {
  return source != UNREACHED && source != *cell && join_fact(flow, cell, fact_of(flow, source));
}

void cn_dataflow_update(CnDataflow *flow, CnValue *value, Cell source) {
  Cell before = value->scratch;
  if (cn_dataflow_join_cell(flow, &value->scratch, source))
    wake_dependents(flow, value, before);
}

void cn_dataflow_join(CnDataflow *flow, CnValue *result, const void *fact) {
  Cell before = result->scratch;
  if (join_fact(flow, &result->scratch, fact))
    wake_dependents(flow, result, before);
}

void cn_dataflow_forward(CnDataflow *flow, CnValue *result, CnValue *source) {
  CnOp *op = cn_value_defining_op(result);
  if (source->scratch != UNKNOWN && cn_values_find(cn_op_operands(op), source) < 0)
    cn_dataflow_watch_value(flow, source, op);
  cn_dataflow_update(flow, result, source->scratch);
}

void cn_dataflow_give_up(CnDataflow *flow, CnValues results) {
  CN_FOR_EACH_VALUE (result, results)
    cn_dataflow_join(flow, result, nullptr);
}
