/* One way out of a branch, for the patterns of all three kinds. */
#pragma once

#include <cairn/dialects/cf.h>
#include <cairn/ir.h>
#include <cairn/pattern.h>

typedef struct CnCfEdge {
  CnBlock *target;
  CnValues operands;
} CnCfEdge;

/* The edge to a successor of any branch. */
CnCfEdge cn_cf_edge(CnOp *op, unsigned successor);

bool cn_cf_edges_equal(CnCfEdge a, CnCfEdge b);

/* If the target only branches on, makes `*edge` go straight there, with operands in `arena`. */
bool cn_cf_shortcut(CnCfEdge *edge, CnArena *arena);

/* Replaces `op` with an unconditional branch, and returns true. */
bool cn_cf_replace_with_edge(CnRewriter *rewriter, CnOp *op, CnCfEdge edge);
