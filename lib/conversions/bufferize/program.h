/* What bufferization knows of one function: its tensors, and every access to them in order.
 *
 * Ops have rising positions, so that only a loop leads from a position to a lower one. The stages
 * are: read the program; place each write, in its operand's buffer or in a copy; find the tensors
 * that surely share a buffer; and rewrite. docs/bufferization.md has the reasoning. */
#pragma once

#include <cairn/bufferize.h>
#include <cairn/passes/bufferize.h>
#include <cairn/shaped.h>

/* A position after all others. */
constexpr uint32_t FOREVER = UINT32_MAX;

/* A block, or an edge out of one: positions that run in order. */
typedef struct Scope Scope;
struct Scope {
  const Scope *parent;
  const Scope *loop;      /* The start of the innermost loop around it, or nullptr. */
  const Scope *barrier;   /* Likewise, of the loops that are not one sequential block. */
  const uint32_t *resume; /* The lowest position that can follow `end`; nullptr for the next. */
  uint32_t start, end;
};

typedef struct Place {
  const Scope *scope;
  uint32_t position;
} Place;

typedef struct Access Access;
typedef struct Flow Flow;

/* The elements of a tensor, which its casts and reshapes share. */
typedef struct Contents {
  Access **reads; /* By position. */
  uint32_t read_count;
  uint32_t defined;
  /* The last positions at which these contents, or any that may take or share their memory, are
   * used and written; 0 for never. */
  uint32_t last_use, last_write;
  Flow *sources;
  Access *part_of;             /* The access that made them as a view. */
  Access *borrowers;           /* The accesses through which other contents share their memory. */
  Place consumed;              /* Of the latest write in place; position 0 for none. */
  uint32_t stale;              /* Earlier such writes may have happened from this position on. */
  struct Parameter *parameter; /* Of the function, if they are an argument. */
  bool is_read_only, is_undefined;
  bool is_shared; /* By the threads of a parallel loop. */
} Contents;

typedef enum TensorKind {
  TENSOR_PLAIN,    /* The rewrite of an op gives it its buffer. */
  TENSOR_MERGE,    /* It takes one of several operands, as a block argument does. */
  TENSOR_ARGUMENT, /* Of the function. */
  TENSOR_FOREIGN,  /* It stays a tensor. */
} TensorKind;

typedef struct Tensor Tensor;
struct Tensor {
  CnValue *value; /* Dangles once its op is rewritten. */
  CnType *type;
  CnRegion *region;
  Contents *contents;
  Tensor *origin;      /* The first tensor that surely has the same buffer. */
  CnValue *buffer;     /* Once it is rewritten. */
  CnType *buffer_type; /* Of a merge, once an operand has reached it. */
  uint32_t defined;
  TensorKind kind;
  bool is_strided;
  bool is_split; /* A merge of different buffers. */
};

/* An operand's buffer going on as that of `to`. */
struct Flow {
  Access *from;
  Tensor *to;
  Flow *next_source, *next_target;
};

/* One tensor operand. */
struct Access {
  CnOp *op;
  const CnBufferizableMethods *model; /* May be nullptr. */
  Tensor *tensor;
  Tensor *copy; /* Set if the op gets a copy or, for a view of a part, if its result is copied. */
  Flow *targets;
  Access *next_borrower;
  CnTensorAccess how;
  Place place;
  unsigned operand;
};

typedef enum Role {
  ROLE_MODELLED,
  ROLE_FORWARDS, /* A branch, a region branch, or a terminator in one. */
  ROLE_CALL,
  ROLE_RETURN,
  ROLE_UNKNOWN,
  ROLE_DEFINES, /* No op: `tensor`, which is not plain, comes into scope. */
} Role;

typedef struct Step {
  CnOp *op;
  union {
    const CnBufferizableMethods *model;
    const struct Summary *callee;
    Tensor *tensor;
  };
  uint32_t first_access, access_count;
  Role role;
} Step;

/* What a function does to one argument. */
typedef struct Parameter {
  int result; /* That shares its buffer, or -1. */
  CnAliasKind kind;
  bool reads, writes, keeps;
} Parameter;

/* What callers need to know of a function. Until it is bufferized, this assumes the worst. */
typedef struct Summary {
  CnType *signature; /* On buffers. */
  Parameter *parameters;
  bool *gives_read_only; /* By result. */
  bool gives_buffers;
  bool is_recursive;
} Summary;

/* What the functions share. Only a function's own run changes its summary. */
typedef struct Module {
  const CnOneShotBufferizeOptions *options;
  CnOpVec functions;
  CnMap summaries; /* By function; empty unless boundaries are bufferized. */
  CnMap globals;   /* The memref.global of each tensor constant. */
  CnArena arena;
  bool has_tensors;
} Module;

struct CnBufferizer {
  const Module *module;
  CnOp *root;
  Summary *summary; /* Of `root`, or nullptr if its boundary stays. */
  CnRewriter rewriter;
  CnArena arena;
  CnMap tensor_of; /* By value. */
  CN_VEC(Tensor *) tensors;
  CN_VEC(Access *) accesses; /* By position. */
  CN_VEC(Step) steps;
  const Step *step; /* Being rewritten. */
  unsigned return_count;
};

#define FOR_EACH_ACCESS(access, bufferizer, step)                                                  \
  for (Access **access##_at = (bufferizer)->accesses.data + (step)->first_access,                  \
              **access##_end = access##_at + (step)->access_count, *access;                        \
       access##_at != access##_end && (access = *access##_at); access##_at++)

/* Whether `access` only makes a view of a part. */
static inline bool views_part(const Access *access) {
  return access->targets && access->how.kind == CN_ALIAS_PART;
}

/* The access by which `contents` are still a view of others, or nullptr. */
static inline Access *viewing_access(const Contents *contents) {
  return contents->part_of && !contents->part_of->copy ? contents->part_of : nullptr;
}

/* Fills in `module` from `root`. This and the stages return false after an error. */
CN_CHECKED bool cn_bufferize_prepare(Module *module, CnRewriter *rewriter, CnOp *root);

CN_CHECKED bool cn_bufferize_read(CnBufferizer *bufferizer);
CN_CHECKED bool cn_bufferize_place(CnBufferizer *bufferizer);
CN_CHECKED bool cn_bufferize_find_origins(CnBufferizer *bufferizer);
CN_CHECKED bool cn_bufferize_rewrite(CnBufferizer *bufferizer);

/* scopes.c */

typedef struct ScopedBlock {
  CnBlock *block;
  Scope *scope;
  Scope *edges; /* One per successor. */
} ScopedBlock;

typedef CN_VEC(ScopedBlock) ScopedBlockVec;

typedef enum Repetition { RUNS_ONCE, REPEATS_IN_ORDER, REPEATS_IN_ANY_ORDER } Repetition;

/* Appends the blocks of `region`, each after those that dominate it, and erases the unreachable
 * ones. Their scopes have no positions yet. `parent` may be nullptr; `exit` is the `resume` of what
 * leaves the region. */
void cn_bufferize_scope_region(CnBufferizer *bufferizer, CnRegion *region, const Scope *parent,
                               Repetition repetition, const uint32_t *exit, ScopedBlockVec *blocks);

/* The lowest position from `position` on that may run after `place` with no loop repeating. */
uint32_t cn_bufferize_next_reachable(Place place, uint32_t position);

/* functions.c */

/* Whether `op` is a function that is bufferized apart from what is around it. */
bool cn_bufferize_is_function(const CnOp *op);

/* Gives `function` the summary that holds whatever its body does. */
void cn_bufferize_declare(Module *module, CnOp *function);

/* Sharpens the summary of the root, once its origins are known. */
void cn_bufferize_summarize(CnBufferizer *bufferizer);

CnNewTensor cn_bufferize_describe_argument(const CnBufferizer *bufferizer, unsigned index);
CnTensorAccess cn_bufferize_call_access(CnOp *call, const Summary *callee, unsigned operand);
CN_CHECKED bool cn_bufferize_call(CnBufferizer *bufferizer, const Step *step);
CN_CHECKED bool cn_bufferize_return(CnBufferizer *bufferizer, const Step *step);

/* buffers.c */

/* The memref type for a tensor type, with the default layout or else a wholly dynamic one. */
CnType *cn_bufferize_type(CnType *tensor, bool is_strided, CnAttr *memory_space);

/* Whether the memref type is ranked and spells out its layout. */
static inline bool has_layout(const CnType *type) {
  return cn_is_ranked(type) && cn_memref_layout(type);
}

/* Whether tensors that stay tensors may have any layout. */
bool cn_bufferize_foreign_is_strided(const CnBufferizer *bufferizer);

/* Allocates the contiguous memref `type`; and a buffer with the sizes of `buffer`. */
CnValue *cn_bufferize_allocate(CnBufferizer *bufferizer, CnType *type, CnValues dynamic_sizes);
CnValue *cn_bufferize_allocate_like(CnBufferizer *bufferizer, CnValue *buffer);

/* `buffer` as `type`, by a cast or else a copy; nullptr after an error at `user`. */
CnValue *cn_bufferize_convert(CnBufferizer *bufferizer, CnOp *user, CnValue *buffer, CnType *type);

/* The models */

/* The table of `op`, its own or a built-in one; nullptr if it has none. */
const CnBufferizableMethods *cn_bufferize_model(CnOp *op);
const CnBufferizableMethods *cn_bufferize_tensor_model(CnOp *op);

/* What a table's missing `access` and `bufferize` stand for. */
CnTensorAccess cn_bufferize_default_access(CnOp *op, unsigned operand);
bool cn_bufferize_in_place(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer);

/* Methods that several tables share. */
CnTensorAccess cn_bufferize_access_nothing(CnOp *op, unsigned operand);
CnNewTensor cn_bufferize_undefined_tensor(CnOp *op, unsigned result);

/* Replaces `op`, which has one result, and returns true. */
static inline bool replace_with_buffer(CnBufferizer *bufferizer, CnOp *op, CnValue *buffer) {
  cn_replace_with_buffers(bufferizer, op, CN_VALUES(buffer));
  return true;
}
