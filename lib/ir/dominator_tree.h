/* The dominator tree of one region. */
#pragma once

#include "ir/layout.h"

enum { CN_UNREACHABLE = INT32_MAX };

typedef struct CnDominatorNode {
  CnBlock *block;
  uint32_t parent; /* The entry is its own. */
  uint32_t end;    /* One past the last node that this one dominates. */
} CnDominatorNode;

/* The reachable blocks in pre-order. CnBlock.dominance_index is a place here or CN_UNREACHABLE. */
typedef struct CnDominatorTree {
  uint32_t size;
  uint32_t size_class;
  CnContext *context;
  CnDominatorNode nodes[];
} CnDominatorTree;

/* The tree of a region that has a block, built if it is not there. */
const CnDominatorTree *cn_dominator_tree(CnRegion *region);
