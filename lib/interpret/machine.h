/* The state of the interpreter. */
#pragma once

#include <cairn/interpret.h>
#include <cairn/ir.h>

typedef CN_VEC(CnDatum) CnDatumVec;
typedef CN_VEC(CnDatum *) CnSlotVec;
typedef CnEvalStatus CnEvaluate(CnOp *op, const CnEval *eval);

/* Code */

typedef struct CnFrame CnFrame;
typedef struct CnCodeBlock CnCodeBlock;

typedef struct CnCodeStep {
  CnStep step;
  CnFrame *frame;
  CnCodeBlock **blocks; /* The entry of each region, or nullptr; and then the successors. */
} CnCodeStep;

/* The last step ends the block. */
struct CnCodeBlock {
  CnCodeStep *first, *last;
  CnDatum *arguments;
};

/* A function, prepared. Steps point straight at their slots, so each activation of a recursive
 * function has a frame of its own. */
struct CnFrame {
  CnCodeBlock *entry;
  CnMap slots;   /* By value. */
  CnFrame *next; /* Among the idle frames of the function. */
};

CnFrame *cn_prepare_frame(CnMachine *machine, CnRegion *body);

/* The behaviour of `step`, whose slots are known. nullptr if there is nothing to do at run time. */
CnBehaviour *cn_choose_behaviour(CnStep *step, bool ends_block);

/* The behaviours of a call, of an op with EvaluateOpInterface, and of one that may have a fold. */
CnBehaviour *cn_choose_call(CnStep *step);
CnBehaviour *cn_choose_evaluation(CnStep *step, const CnEvaluateMethods *methods);
CnBehaviour cn_run_fold;

/* Sets a result from a constant of the type that it has in the IR. */
void cn_step_give_constant(CnStep *step, unsigned result, CnAttr *constant);

/* Runs a region of `owner`, or a function that it calls, from `block` on; see cn_run_region. */
CnStep *cn_run_from(CnStep *owner, const CnCodeBlock *block);

/* Ends the buffers of CN_LIFETIME_SCOPE but for the `first` so many. */
void cn_end_scope(CnStep *step, size_t first);

/* Memory */

/* Making or copying this much storage costs a step. */
enum { CN_BYTES_PER_STEP = 64 };

/* What starts each collected block. */
typedef struct CnCell {
  struct CnCell *next;
  size_t size;
  bool marked, is_storage;
} CnCell;

/* What is known of a byte. The state of an element is that of its bytes, joined by `|`. */
enum { CN_BYTE_DEFINED = 0, CN_BYTE_POISON = 1, CN_BYTE_UNINITIALISED = 2 };

struct CnStorage {
  uint8_t *bytes; /* `size` of data and then as many states. nullptr once dangling. */
  size_t size;
  CnLifetime lifetime;
  CnOp *ended_by;
  int64_t address;
};

typedef struct CnHeap {
  CnCell *cells;
  size_t used, collect_at;
  int64_t addresses;
} CnHeap;

/* `size` collected bytes. */
void *cn_heap_alloc(CnStep *step, size_t size);

/* Storage of `size` bytes in `state`; dangling if the budget does not allow it. */
CnStorage *cn_heap_storage(CnStep *step, uint64_t size, uint8_t state, CnLifetime lifetime);

/* Frees the bytes and leaves the storage dangling. */
void cn_heap_release(CnStep *step, CnStorage *storage);

/* Counts `size` more bytes against the budget, and says whether it allows them. */
bool cn_heap_reserve(CnStep *step, uint64_t size);

void cn_heap_collect(CnMachine *machine);
void cn_heap_free(CnHeap *heap);

/* Whether the interpreter has views of the shaped `type`. */
bool cn_is_viewable(const CnType *type);

/* The machine */

typedef struct CnSlots {
  CnDatum *data;
  size_t size;
} CnSlots;

typedef struct CnGlobal {
  CnOp *symbol;
  CnGlobalHook *initialise;
  CnDatum *datum;
} CnGlobal;

struct CnMachine {
  CnMachineOptions options;
  int64_t steps_left;
  CnStopKind stop;
  unsigned depth;
  CnCodeBlock *next_block; /* Where the branch that just ran goes. */
  CnHeap heap;
  CnArena scratch; /* For wide integers on their way to a slot or to storage. */

  /* For as long as the machine. */
  CnArena code;
  CN_VEC(CnFrame *) frames;
  CnMap callees; /* By function. */
  CN_VEC(CnSlots) frame_slots;

  /* For one run. */
  CnArena run;
  CN_VEC(CnSlots) kept_slots;
  CN_VEC(CnGlobal) globals;
  CnMap global_data; /* By symbol. */
  CN_VEC(CnStorage *) scoped;
  CnLeeway leeway;
  CnOp *stopped_at, *ended_by;
  CnStr message;
  CnOpVec calls; /* That led to the stop, innermost first. */
};

/* Lets the run go on after a stop. */
void cn_machine_resume(CnMachine *machine);

/* Whether values of `type` borrow their words. */
static inline bool cn_is_wide(const CnType *type) {
  return cn_is_integer(type) && cn_type_width(type) > 64;
}
