/* What an op does to memory, and whether it may run when it would not have. */
#pragma once

#include <cairn/interface.h>

CN_BEGIN_DECLS

/* Bits, so that a set of them summarises an op. */
typedef enum CnEffectKind {
  CN_EFFECT_READ = 1,
  CN_EFFECT_WRITE = 2,
  CN_EFFECT_ALLOCATE = 4,
  CN_EFFECT_FREE = 8,
  CN_EFFECT_UNKNOWN = 16, /* Only in summaries, and then with all the others. */
} CnEffectKind;

typedef struct CnEffect {
  CnEffectKind kind;
  CnValue *value; /* What is affected, or nullptr for anything. */
  bool automatic; /* An allocation that ends with the enclosing allocation scope. */
} CnEffect;

typedef CN_VEC(CnEffect) CnEffectVec;

/* MemoryEffectsOpInterface, for effects that `MemRead` and its kin in the `.td` cannot say. */
typedef struct CnMemoryEffectsMethods {
  void (*effects)(CnOp *op, CnEffectVec *effects);
} CnMemoryEffectsMethods;

extern const CnInterface cn_memory_effects_interface;

/* Appends the effects of `op` itself, not of nested ops. Returns false if they are unknown. */
bool cn_op_effects(CnOp *op, CnEffectVec *effects);

/* The kinds of effect that `op` may have, those of nested ops included. */
unsigned cn_op_effect_summary(CnOp *op);

/* Whether `op` could be erased if its results were unused: it is no terminator or symbol and at
 * most reads, or allocates its own results. */
bool cn_op_would_be_dead(CnOp *op);

/* Whether `op` is unused and would be dead. */
bool cn_op_is_dead(CnOp *op);

/* ConditionallySpeculatable. */
typedef struct CnSpeculationMethods {
  /* Whether `op`, nested ops aside, always ends and has no undefined behaviour. */
  bool (*is_speculatable)(CnOp *op);
} CnSpeculationMethods;

extern const CnInterface cn_speculation_interface;

/* Whether `op` and all within it always end and have no undefined behaviour. */
bool cn_op_is_speculatable(CnOp *op);

/* Whether `op` is speculatable and has no effect. */
bool cn_op_is_pure(CnOp *op);

CN_END_DECLS
