/* Sparse forward dataflow analysis.
 *
 * An analysis says what each op makes of the facts about its operands. The solver finds the blocks
 * that can run, and carries facts along the branches, region branches and calls between them. It
 * supplies both ends of the lattice: a value starts out unreached, may gain a fact that joins make
 * ever weaker, and at worst ends as unknown. */
#pragma once

#include <cairn/region.h>

CN_BEGIN_DECLS

typedef struct CnDataflow CnDataflow;

typedef enum CnJoinOutcome { CN_JOIN_SAME, CN_JOIN_WEAKER, CN_JOIN_UNKNOWN } CnJoinOutcome;

typedef struct CnLattice {
  size_t fact_size; /* A fact is plain bytes, aligned to at most 8. */
  /* Weakens `fact` to cover `other` too. For the solver to end, a fact can be weakened only a
   * bounded number of times. */
  CnJoinOutcome (*join)(void *fact, const void *other);
  /* Tells the solver about each result of `op`, through the three functions below. It is called
   * for ops that have no region and are no call, once all their operands are reached and again
   * whenever one changes. It leaves the IR as it was. */
  void (*transfer)(CnDataflow *flow, CnOp *op);
  /* The constant that `fact` proves, or nullptr; this rules out branches. nullptr: never one. */
  CnAttr *(*constant)(const void *fact);
} CnLattice;

/* Analyses what lies within `root`, which uses no value from outside. The solution holds until the
 * next analysis, pass, verification or printing of that IR, and only for values and blocks that
 * exist now. */
CnDataflow *cn_dataflow_solve(CnOp *root, const CnLattice *lattice);

void cn_dataflow_destroy(CnDataflow *flow);

/* What is known of `value`; nullptr if it is unreached or unknown. */
const void *cn_dataflow_fact(const CnDataflow *flow, const CnValue *value);

/* Whether any run may compute `value`, or enter `block`. */
bool cn_dataflow_is_reached(const CnDataflow *flow, const CnValue *value);
bool cn_dataflow_is_live(const CnDataflow *flow, const CnBlock *block);

/* Appends the constant, or nullptr, of each operand of `op`. */
void cn_dataflow_operand_constants(const CnDataflow *flow, const CnOp *op, CnAttrVec *constants);

/* For `transfer`: joins a copy of `fact` into `result`. nullptr makes it unknown. */
void cn_dataflow_join(CnDataflow *flow, CnValue *result, const void *fact);

/* For `transfer`: joins into `result` all that is or will be known of `source`, any other value. */
void cn_dataflow_forward(CnDataflow *flow, CnValue *result, CnValue *source);

/* For `transfer`: makes each of `results` unknown. */
void cn_dataflow_give_up(CnDataflow *flow, CnValues results);

/* Constant propagation, by folding. */

typedef struct CnConstantFact {
  CnAttr *value;
  CnDialect *dialect; /* Of an op that folded to it, and so can likely materialise it. */
} CnConstantFact;

extern const CnLattice cn_constant_lattice;

CN_END_DECLS
