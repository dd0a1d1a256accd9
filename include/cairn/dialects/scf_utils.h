/* Building loops and conditionals with their blocks, and queries on them.
 *
 * An op with no results comes with its terminators. One with results is left for the caller to end:
 *
 *   CnOp *loop = cn_scf_build_counted_loop(builder, lower, upper, step, CN_VALUES(zero));
 *   CnBuilder body = cn_scf_builder_in(builder, cn_scf_for_region(loop));
 *   cn_scf_build_yield(&body, CN_VALUES(...));
 */
#pragma once

#include <cairn/dialects/scf.h>

CN_BEGIN_DECLS

/* A copy of `builder` that adds to the only block of `region`, before its terminator if any. */
CnBuilder cn_scf_builder_in(const CnBuilder *builder, CnRegion *region);

/* An scf.for that carries `inits`. */
CnOp *cn_scf_build_counted_loop(CnBuilder *builder, CnValue *lower, CnValue *upper, CnValue *step,
                                CnValues inits);

/* Builds an scf.for per dimension, one within the other, and appends their counters. Returns a
 * builder for the innermost body. */
CnBuilder cn_scf_build_loop_nest(const CnBuilder *builder, CnValues lowers, CnValues uppers,
                                 CnValues steps, CnValueVec *counters);

/* An scf.parallel that reduces into `inits`. */
CnOp *cn_scf_build_parallel_loop(CnBuilder *builder, CnValues lowers, CnValues uppers,
                                 CnValues steps, CnValues inits);

/* An scf.while, whose two blocks the caller always ends. */
CnOp *cn_scf_build_while_loop(CnBuilder *builder, CnTypes results, CnValues inits);

/* An scf.if. It has an else block if it has results or if `with_else`. */
CnOp *cn_scf_build_conditional(CnBuilder *builder, CnTypes results, CnValue *condition,
                               bool with_else);

/* The last op of a region's first block, or nullptr if the region is empty. */
CnOp *cn_scf_terminator(const CnRegion *region);

/* The counter of an scf.for, and the arguments that take the carried values. */
CnValue *cn_scf_for_counter(const CnOp *op);
CnValues cn_scf_for_carried(const CnOp *op);

/* Whether an scf.for is known to run a number of times that fits; if so, stores it. */
bool cn_scf_for_trip_count(const CnOp *op, uint64_t *count);

/* The counters of an scf.forall, and the arguments that take the shared tensors. */
CnValues cn_scf_forall_counters(const CnOp *op);
CnValues cn_scf_forall_shared(const CnOp *op);

/* Appends the dimensions of an scf.for, scf.parallel or scf.forall. */
void cn_scf_loop_ranges(CnOp *op, CnLoopRangeVec *ranges);

CN_END_DECLS
