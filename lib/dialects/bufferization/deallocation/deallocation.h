/* Automatic deallocation, in three steps: flow.c finds where buffers can go, plan.c decides who
 * owns them where, and emit.c writes the frees.
 *
 * At run time a buffer has at most one owner. Any other value that names it borrows it, and keeps
 * the owner from being freed. Ownership moves along the edges of control flow, with an i1 beside
 * the memref only where the paths that meet disagree. */
#pragma once

#include <cairn/control_flow.h>
#include <cairn/ir.h>
#include <cairn/rewriter.h>

#define CN_MANUAL_DEALLOCATION "bufferization.manual_deallocation"

/* What may be true of a holder. Facts spread along flows. */
enum {
  CN_MANUAL = 1 << 0,      /* The program frees it, or hides it where it cannot be followed. */
  CN_FROM_MANUAL = 1 << 1, /* It names such a buffer. */
  CN_MANAGED = 1 << 2,     /* It names a buffer that is ours to free. */
  CN_SHIFTED = 1 << 3,     /* Its address is not that of the buffer, because of a memref.view. */
  CN_OWNS = 1 << 4,
  CN_BORROWS = 1 << 5,
};

typedef enum CnOrigin {
  CN_ALIAS,     /* Its op makes it from the op's operands, or from nothing that we own. */
  CN_FRESH,     /* Its op allocates it. */
  CN_FORWARDED, /* Edges of control flow lead to it. */
} CnOrigin;

typedef struct CnHolder CnHolder;
typedef CN_VEC(CnHolder *) CnHolderVec;

typedef struct CnLink {
  CnHolder *to;
  unsigned facts; /* Those that pass, if this is a flow. */
  struct CnLink *next;
} CnLink;

/* A memref that is no view, with all its views, within one block. Each later block that it lives in
 * has a holder of its own. A holder with no value is a junction of links. */
struct CnHolder {
  CnValue *value;
  CnHolder *root; /* The holder of `value` where that is defined. */
  CnOrigin origin;
  unsigned facts;
  CnLink *flows;
  CnHolder *family; /* A union-find link. Holders of different families never share a buffer. */

  /* Of the plan. Positions count the ops of `block` from 1. */
  CnBlock *block;
  CnLink *lenders;
  CnHolder *junction;  /* On the head of a family: its junction at the current position. */
  CnHolder *outer;     /* The holder that moved into this one from around the region. */
  uint32_t position;   /* Where it is defined. */
  uint32_t last_use;   /* Where it is last named, */
  uint32_t use_count;  /* and how often there. */
  uint32_t lent_until; /* The end of its borrowers, but for the results of its last user. */
  uint32_t end;        /* The end of itself and all its borrowers. */
  uint32_t visit;
  bool moved; /* Its last user takes over the ownership. */

  CnValue *flag; /* Whether it owns its buffer, if that depends on the path. */
};

/* The holders of all functions within an op. */
typedef struct CnBufferFlow {
  CnArena arena;
  CnOp *root;
  bool whole_program;
  CnOpVec functions;
  CnHolderVec holders;
  CnMap roots;         /* From a memref to its CnHolder. */
  CnMap results;       /* From a function to an array of a CnHolder * for each result. */
  CnMap transparent;   /* The ops whose regions ownership can enter and leave. */
  CnHolder *addressed; /* Stands for the functions that may be called indirectly. */
} CnBufferFlow;

/* Fills `flow`, of which `root` and `whole_program` are set, with all facts but ownership. */
void cn_trace_buffers(CnBufferFlow *flow);
void cn_buffer_flow_free(CnBufferFlow *flow);

/* The root holder of `value`; nullptr if that is nullptr or no memref. */
CnHolder *cn_holder_of(CnBufferFlow *flow, CnValue *value);

/* A holder that has no facts yet. */
CnHolder *cn_new_holder(CnBufferFlow *flow, CnValue *value);

/* The head of the holder's family. */
CnHolder *cn_holder_family(CnHolder *holder);

/* Lets `facts` pass from one holder to another. Does nothing if either is nullptr. */
void cn_add_flow(CnBufferFlow *flow, CnHolder *from, CnHolder *to, unsigned facts);

/* Passes one fact on as far as it goes. */
void cn_spread_fact(CnBufferFlow *flow, unsigned fact);

/* Whether `function` returns its result `index` without giving its caller the ownership. */
bool cn_lends_result(CnBufferFlow *flow, CnOp *function, unsigned index);

/* Whether `op` returns from the function around it. */
bool cn_is_function_return(const CnOp *op);

/* Whether one of `types` is a memref. */
bool cn_has_memref(CnTypes types);

/* Whether `op` calls, by name, a function that has no body. */
bool cn_calls_declaration(CnOp *op);

/* Appends the results of `op` that are new memrefs on the heap. */
void cn_heap_results(CnOp *op, CnValueVec *results);

/* Appends where control goes when it enters the region branch `op` or, unless that is nullptr,
 * reaches `terminator` within it. Returns the operands that go to the first of these places. */
CnOperandRange cn_region_edges(CnOp *op, CnOp *terminator, CnRegionSuccessorVec *successors);

/* A memref that crosses an edge. */
typedef struct CnSlot {
  CnHolder *source; /* Gives it its ownership. nullptr: nobody does. */
  CnHolder *target; /* nullptr for a result of the function. */
  uint32_t operand; /* For such a result, its position. */
} CnSlot;

/* An owner that does not cross an edge, though a slot may borrow from it. If at run time it does,
 * the slot takes over. */
typedef struct CnClaim {
  CnHolder *owner;
  uint32_t slot;
} CnClaim;

typedef enum CnEdgeKind { CN_TO_BLOCK, CN_INTO_OP, CN_FROM_REGION, CN_TO_CALLER } CnEdgeKind;

typedef struct CnEdge {
  CnEdgeKind kind;
  CnOp *from;
  uint32_t successor, argument_count; /* For CN_TO_BLOCK, before any flag is added. */
  CN_VEC(CnSlot) slots;
  CN_VEC(CnClaim) claims;
  CnHolderVec left_behind;
} CnEdge;

/* A holder that ends within its block, after an op or, for nullptr, at the start. */
typedef struct CnRelease {
  CnHolder *holder;
  CnOp *after;
} CnRelease;

typedef struct CnFreePlan {
  CnHolderVec receivers; /* The targets of slots; those of one block or op are in order. */
  CN_VEC(CnEdge) edges;
  CN_VEC(CnRelease) releases;
} CnFreePlan;

/* Fills the empty `plan`, and finds out who owns and who borrows. */
void cn_plan_frees(CnBufferFlow *flow, CnFreePlan *plan);
void cn_free_plan_free(CnFreePlan *plan);

/* Changes the program as planned. */
void cn_emit_frees(CnRewriter *rewriter, const CnFreePlan *plan);

/* Frees the buffer of `memref`, if `condition` holds or is nullptr. */
void cn_build_free(CnBuilder *builder, CnValue *memref, CnValue *condition);
