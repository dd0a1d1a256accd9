/* What an op does when it is interpreted.
 *
 * An op runs through the first of these that it has: the interface below, on the op or else on its
 * dialect; the ConstantLike trait; EvaluateOpInterface; CallOpInterface; BranchOpInterface; a fold.
 * A terminator with none of them hands its operands to the op around it.
 *
 *   static void run_twice(CnStep *step) {
 *     int64_t x = cn_datum_int(step, step->operands[0]);
 *     step->results[0] = cn_int_datum(step->results[0].type, 2 * x);
 *   }
 *   const CnInterpretMethods my_twice_interpret = {run_twice};
 */
#pragma once

#include <cairn/datum.h>
#include <cairn/dialect.h>

CN_BEGIN_DECLS

typedef struct CnMachine CnMachine;

/* Sets every result of the step, unless the run stops. */
typedef void CnBehaviour(CnStep *step);

/* An op, ready to run. Each value of a running function has a slot that holds its datum. */
struct CnStep {
  CnBehaviour *run;
  CnOp *op;
  CnMachine *machine;
  CnDatum *const *operands;
  CnDatum *results;
  uint32_t operand_count, result_count;
  CnStep *parent;    /* Of the op around this one; nullptr directly in a function. */
  const void *state; /* The behaviour's own, as for telling the steps within it something. */
};

/* InterpretOpInterface. Set either member. */
typedef struct CnInterpretMethods {
  CnBehaviour *run;
  /* Picks the behaviour of `op`, once; nullptr leaves it to the other ways. */
  CnBehaviour *(*choose)(CnOp *op);
} CnInterpretMethods;

extern const CnInterface cn_interpret_interface;

/* Attaches `methods` to the whole of `dialect`. */
void cn_attach_behaviours(CnDialect *dialect, const CnInterpretMethods *methods);

/* RepresentedInterface, for a dialect's type whose values are those of a builtin one. Folds
 * then get constants of that type. */
typedef struct CnRepresentedMethods {
  CnType *(*representation)(CnType *type);
  /* A constant of `type` as one of that, or nullptr. nullptr: they are so already. */
  CnAttr *(*constant)(CnType *type, CnAttr *constant);
} CnRepresentedMethods;

extern const CnInterface cn_represented_interface;

/* The type of the data of `type`: its representation, or itself. */
CnType *cn_datum_type(CnType *type);

/* Operands and results */

/* The slot of any value of the running function. */
CnDatum *cn_step_slot(CnStep *step, const CnValue *value);

/* cn_datum_int and cn_datum_view of that slot, and the integers in several. */
int64_t cn_step_int(CnStep *step, const CnValue *value);
const CnView *cn_step_view(CnStep *step, const CnValue *value);
CnPoint cn_step_point(CnStep *step, CnValues values);

/* `statics`, with the next of `dynamics` for each CN_DYNAMIC. */
CnPoint cn_step_mixed_point(CnStep *step, CnI64s statics, CnValues dynamics);

/* Makes `view` the first result. */
void cn_step_give(CnStep *step, CnView view);

/* Copies `count` data to as many slots, all at once. */
void cn_assign_slots(CnDatum *slots, CnDatum *const *data, size_t count);

/* Sets the results from `evaluate`, element by element. Poison in gives poison out. The function's
 * `op` is the step's, and `cn_eval_step(eval)` is the step. */
void cn_step_evaluate(CnStep *step, CnEvalStatus (*evaluate)(CnOp *op, const CnEval *eval));
CnStep *cn_eval_step(const CnEval *eval);

/* Control */

/* The slots of the arguments of a region that is not empty. */
CnDatum *cn_region_slots(CnStep *step, unsigned region);

/* Runs a region of the step's op. Returns the step that left it, whose operands are what it yields,
 * or nullptr if the run has stopped. */
CnStep *cn_run_region(CnStep *step, unsigned region);

/* Runs a region that may be empty, and makes what it yields the results. */
void cn_run_for_results(CnStep *step, unsigned region);

/* Runs the first region so, and then ends the buffers of CN_LIFETIME_SCOPE that it made. */
void cn_run_scope(CnStep *step);

/* For a terminator with BranchOpInterface: goes on at a successor. */
void cn_step_branch(CnStep *step, unsigned successor);

/* Runs the callable `function`, whose results become those of the step. */
void cn_step_call(CnStep *step, CnOp *function, CnDatum *const *arguments, size_t count);

/* Likewise for a function that lies outside the program; see CnHost. */
void cn_step_call_host(CnStep *step, CnStr name, CnDatum *const *arguments, size_t count);

/* The op that a symbol reference in the step's op names, or nullptr. */
CnOp *cn_step_symbol(CnStep *step, CnAttr *reference);

/* The datum of `symbol` in this run, which `initialise` sets on first use. */
typedef void CnGlobalHook(CnStep *step, CnOp *symbol, CnDatum *datum);
const CnDatum *cn_step_global(CnStep *step, CnOp *symbol, CnGlobalHook *initialise);

/* Stopping. The first stop is the one that counts. */

typedef enum CnStopKind {
  CN_STOP_NONE,
  CN_STOP_UNDEFINED,   /* The program has undefined behaviour. */
  CN_STOP_ABORTED,     /* It chose to end, as by a failed assertion. */
  CN_STOP_UNSUPPORTED, /* The interpreter cannot do what it asks. */
  CN_STOP_STEPS,       /* The budget of steps is spent. */
  CN_STOP_LIMIT,       /* That of memory is, or another limit is passed. */
} CnStopKind;

/* Stops the run at the step. The message follows the op's name: "divides by zero". */
CN_COLD CN_PRINTF(3) void cn_step_stop(CnStep *step, CnStopKind kind, const char *format, ...);

/* Takes `steps` from the budget, and says whether the run goes on. */
bool cn_step_charge(CnStep *step, uint64_t steps);

/* How far another correct run of the same program may be from this one. */
typedef enum CnLeeway {
  CN_LEEWAY_NONE,
  CN_LEEWAY_ROUNDING, /* Floats may be rounded otherwise, and zeros have the other sign. */
  CN_LEEWAY_ANY,      /* The program relies on something that the IR leaves open. */
} CnLeeway;

void cn_step_allow(CnStep *step, CnLeeway leeway);

CN_END_DECLS
