/* Which callables call, contain and mention which. */
#pragma once

#include <cairn/map.h>
#include <cairn/op.h>

CN_BEGIN_DECLS

typedef struct CnCallNode CnCallNode;
typedef CN_VEC(CnCallNode *) CnCallNodeVec;

/* A callable that has a body. Its contents are the ops within it that lie in no other node. */
struct CnCallNode {
  CnOp *op;       /* nullptr once it is erased. */
  uint32_t index; /* Among the graph's nodes. */

  /* As the graph was built. */
  CnCallNodeVec children; /* The nodes directly within. */
  CnCallNodeVec callees;  /* One for each call whose target is a node. */

  /* As of the last scan. */
  CnOpVec calls;   /* In order. */
  CnOpVec symbols; /* What the op and its contents refer to, once for each reference. */
  size_t size;     /* Ops in the contents. */
};

/* Nodes that all reach each other through calls and children. */
typedef struct CnCallComponent {
  CnCallNode **data;
  uint32_t size;
  uint32_t level; /* Above that of every other component that it reaches; the lowest is 0. */
} CnCallComponent;

typedef struct CnCallGraph {
  CnCallNodeVec nodes;                /* The first is the root's, and is in no component. */
  CN_VEC(CnCallComponent) components; /* By rising level, so callees come before callers. */

  /* Private. */
  CnMap node_of_op;
  CnArena arena;
} CnCallGraph;

/* The graph of the callables within `root`, in time linear in its size. */
CnCallGraph cn_call_graph_build(CnOp *root);

void cn_call_graph_free(CnCallGraph *graph);

/* The node of `callable`, or nullptr if it has none or is nullptr. */
CnCallNode *cn_call_graph_node(const CnCallGraph *graph, const CnOp *callable);

/* Reads the contents of `node` again. Different nodes may be scanned at the same time. */
void cn_call_graph_scan(const CnCallGraph *graph, CnCallNode *node);

/* Call this before erasing the op of `node`: it clears `op` there and in the nodes within. */
void cn_call_graph_forget(CnCallGraph *graph, CnCallNode *node);

CN_END_DECLS
