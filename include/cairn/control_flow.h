/* Interfaces that describe control flow: branches, region branches and loops. A method that may be
 * nullptr says what that means. `constants` has the known value, or nullptr, of each operand of the
 * op, and may itself be nullptr. */
#pragma once

#include <cairn/interface.h>
#include <cairn/mixed.h>
#include <cairn/region.h>

CN_BEGIN_DECLS

/* BranchOpInterface. */
typedef struct CnBranchMethods {
  /* The operands that become the last arguments of a successor. */
  CnOperandRange (*successor_operands)(CnOp *op, unsigned successor);
  /* How many arguments before those the op makes itself. nullptr: none. */
  unsigned (*produced_count)(CnOp *op, unsigned successor);
  /* The successor that is taken, or nullptr if that is unknown. nullptr: never known. */
  CnBlock *(*taken_successor)(CnOp *op, CnAttr *const *constants);
} CnBranchMethods;

extern const CnInterface cn_branch_interface;

/* What the branch `op` passes as the successor's argument `argument`; nullptr if that is unknown.
 */
CnValue *cn_branch_operand(CnOp *op, unsigned successor, unsigned argument);

/* Where control can go within an op that has regions. The op itself makes the arguments and results
 * that are not among `inputs`, such as the counter of a loop. */
typedef struct CnRegionSuccessor {
  CnRegion *region; /* nullptr: out of the op. */
  CnValues inputs;  /* The arguments or results that receive the forwarded operands. */
} CnRegionSuccessor;

typedef CN_VEC(CnRegionSuccessor) CnRegionSuccessorVec;

/* RegionBranchOpInterface. */
typedef struct CnRegionBranchMethods {
  /* Appends where control can go from the end of the region `from`, or on entry for nullptr.
   * `constants` describes the operands of the terminator, or of `op` on entry. */
  void (*successors)(CnOp *op, CnRegion *from, CnAttr *const *constants,
                     CnRegionSuccessorVec *successors);
  /* The operands forwarded on entry to the region `to`, or to the results for nullptr. nullptr:
   * none. */
  CnOperandRange (*entry_operands)(CnOp *op, CnRegion *to);
  /* Whether a value of the type `from` may arrive as one of `to`. nullptr: only if they are equal.
   */
  bool (*types_compatible)(CnType *from, CnType *to);
  /* Whether each run of `op` enters each region once at most. */
  bool runs_regions_at_most_once;
} CnRegionBranchMethods;

extern const CnInterface cn_region_branch_interface;

/* RegionBranchTerminatorOpInterface. A ReturnLike op has the defaults. */
typedef struct CnRegionTerminatorMethods {
  /* The operands forwarded to the region `to`, or to the parent's results for nullptr. nullptr:
   * all. */
  CnOperandRange (*forwarded_operands)(CnOp *op, CnRegion *to);
} CnRegionTerminatorMethods;

extern const CnInterface cn_region_terminator_interface;

/* The operands that `from`, a region branch or a terminator within one, forwards to `to`. */
CnOperandRange cn_region_entry_operands(CnOp *from, CnRegion *to);
CnOperandRange cn_region_exit_operands(CnOp *from, CnRegion *to);

/* One dimension of a counted loop. */
typedef struct CnLoopRange {
  CnValue *induction;
  CnMixed lower, upper, step;
} CnLoopRange;

typedef CN_VEC(CnLoopRange) CnLoopRangeVec;

/* LoopLikeOpInterface. Every region of the op belongs to the loop. */
typedef struct CnLoopLikeMethods {
  /* Appends the dimensions; false if they cannot be given this way. nullptr: never. */
  bool (*ranges)(CnOp *op, CnLoopRangeVec *ranges);
  /* The first values of what the loop carries, and the arguments that carry them. nullptr: none. */
  CnOperandRange (*inits)(CnOp *op);
  CnValues (*carried)(CnOp *op);
} CnLoopLikeMethods;

extern const CnInterface cn_loop_like_interface;

CN_END_DECLS
