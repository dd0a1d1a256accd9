/* The call graph and its strongly connected components. */
#include <cairn/call.h>
#include <cairn/call_graph.h>
#include <cairn/context.h>
#include <cairn/symbol.h>
#include <cairn/walk.h>

#include <stdlib.h>

CnCallNode *cn_call_graph_node(const CnCallGraph *graph, const CnOp *callable) {
  return callable ? cn_map_get(&graph->node_of_op, callable) : nullptr;
}

/* Scanning */

/* With `inner`, every callable is left out and listed there; without, those that have a node. */
static void scan(const CnCallGraph *graph, CnCallNode *node, CnOpVec *inner) {
  CnOp *root = node->op;
  node->calls.size = node->symbols.size = 0;
  node->size = 0;
  cn_op_referenced_symbols(root, &node->symbols);
  for (CnOp *op = cn_walk_next(root, root); op; node->size++) {
    bool is_node = cn_op_interface(op, &cn_callable_interface) && cn_callable_body(op) &&
                   (inner || cn_call_graph_node(graph, op));
    if (is_node && inner)
      cn_vec_push(inner, op);
    if (!is_node)
      cn_op_referenced_symbols(op, &node->symbols);
    if (cn_op_interface(op, &cn_call_interface))
      cn_vec_push(&node->calls, op);
    op = is_node ? cn_walk_skip(op, root) : cn_walk_next(op, root);
  }
}

void cn_call_graph_scan(const CnCallGraph *graph, CnCallNode *node) {
  scan(graph, node, nullptr);
}

static CnCallNode *add_node(CnCallGraph *graph, CnOp *op) {
  CnCallNode *node = CN_NEW(&graph->arena, CnCallNode);
  *node = (CnCallNode){op, graph->nodes.size};
  cn_vec_push(&graph->nodes, node);
  return node;
}

/* The nodes at one depth of nesting, and the callables found within each. */
typedef struct Generation {
  CnCallGraph *graph;
  uint32_t first;
  CnOpVec *inner;
} Generation;

static bool discover(void *data, size_t index) {
  Generation *generation = data;
  CnCallGraph *graph = generation->graph;
  scan(graph, graph->nodes.data[generation->first + index], &generation->inner[index]);
  return true;
}

static void add_children(CnCallGraph *graph, uint32_t first, uint32_t count) {
  CnOp *root = graph->nodes.data[0]->op;
  Generation generation = {graph, first, cn_alloc_zeroed(count, sizeof(CnOpVec))};
  (void)!cn_parallel_for(cn_op_context(root), count, cn_parallel_work(root), true, discover,
                         &generation);
  for (uint32_t i = 0; i < count; i++) {
    CnCallNode *parent = graph->nodes.data[first + i];
    CN_FOR_EACH_ITEM (callable, generation.inner[i]) {
      cn_vec_push(&parent->children, add_node(graph, *callable));
      cn_map_put(&graph->node_of_op, *callable, cn_vec_last(&parent->children));
    }
    cn_vec_free(&generation.inner[i]);
  }
  cn_free(generation.inner);
}

static void add_callees(const CnCallGraph *graph, CnCallNode *node) {
  CN_FOR_EACH_ITEM (call, node->calls) {
    CnCallNode *callee = cn_call_graph_node(graph, cn_call_resolve(*call));
    if (callee)
      cn_vec_push(&node->callees, callee);
  }
}

/* Components, by Tarjan's algorithm */

typedef struct Visit {
  uint32_t order;  /* From 1; 0 before the visit. */
  uint32_t lowest; /* The least order that is reached and is in no component yet. */
  uint32_t next_edge;
  uint32_t level;
  bool placed;
} Visit;

typedef struct Search {
  CnCallGraph *graph;
  Visit *visits;
  uint32_t visited;
  CnCallNodeVec path, unplaced;
} Search;

static CnCallNode *edge_target(const CnCallNode *node, uint32_t edge) {
  if (edge < node->children.size)
    return node->children.data[edge];
  edge -= node->children.size;
  return edge < node->callees.size ? node->callees.data[edge] : nullptr;
}

static void enter(Search *search, CnCallNode *node) {
  search->visited++;
  search->visits[node->index] = (Visit){search->visited, search->visited};
  cn_vec_push(&search->path, node);
  cn_vec_push(&search->unplaced, node);
}

static void place_component(Search *search, const CnCallNode *head) {
  CnCallComponent component = {};
  for (const CnCallNode *node = nullptr; node != head; component.size++) {
    node = search->unplaced.data[search->unplaced.size - component.size - 1];
    component.level = CN_MAX(component.level, search->visits[node->index].level);
  }
  component.data = CN_NEW_ARRAY(&search->graph->arena, CnCallNode *, component.size);
  CN_FOR_EACH_ITEM (member, component) {
    *member = cn_vec_pop(&search->unplaced);
    search->visits[(*member)->index].placed = true;
    search->visits[(*member)->index].level = component.level;
  }
  cn_vec_push(&search->graph->components, component);
}

/* An edge to a new node is taken twice: to enter that, and then to learn from it. */
static void advance(Search *search) {
  CnCallNode *node = cn_vec_last(&search->path);
  Visit *visit = &search->visits[node->index];
  CnCallNode *target = edge_target(node, visit->next_edge);
  if (!target) {
    search->path.size--;
    if (visit->lowest == visit->order && node->index)
      place_component(search, node);
    return;
  }
  const Visit *reached = &search->visits[target->index];
  if (!reached->order) {
    enter(search, target);
    return;
  }
  visit->next_edge++;
  if (reached->placed)
    visit->level = CN_MAX(visit->level, reached->level + 1);
  else
    visit->lowest = CN_MIN(visit->lowest, reached->lowest);
}

static int compare_components(const void *left, const void *right) {
  const CnCallComponent *a = left;
  const CnCallComponent *b = right;
  if (a->level != b->level)
    return a->level < b->level ? -1 : 1;
  return a->data[0]->index < b->data[0]->index ? -1 : a->data[0]->index > b->data[0]->index;
}

static void find_components(CnCallGraph *graph) {
  Search search = {graph, cn_alloc_zeroed(graph->nodes.size, sizeof(Visit))};
  enter(&search, graph->nodes.data[0]);
  while (search.path.size)
    advance(&search);
  cn_free(search.visits);
  cn_vec_free(&search.path);
  cn_vec_free(&search.unplaced);
  if (graph->components.size)
    qsort(graph->components.data, graph->components.size, sizeof(CnCallComponent),
          compare_components);
}

/* The graph */

CnCallGraph cn_call_graph_build(CnOp *root) {
  CnCallGraph graph = {};
  add_node(&graph, root);
  for (uint32_t first = 0, end; first < (end = graph.nodes.size); first = end)
    add_children(&graph, first, end - first);
  CN_FOR_EACH_ITEM (node, graph.nodes)
    add_callees(&graph, *node);
  find_components(&graph);
  return graph;
}

void cn_call_graph_forget(CnCallGraph *graph, CnCallNode *node) {
  CN_LOCAL_VEC(CnCallNodeVec, pending);
  cn_vec_push(&pending, node);
  while (pending.size) {
    node = cn_vec_pop(&pending);
    if (!node->op)
      continue;
    cn_map_remove(&graph->node_of_op, node->op);
    node->op = nullptr;
    cn_vec_append(&pending, node->children.data, node->children.size);
  }
}

void cn_call_graph_free(CnCallGraph *graph) {
  CN_FOR_EACH_ITEM (node, graph->nodes) {
    cn_vec_free(&(*node)->children);
    cn_vec_free(&(*node)->callees);
    cn_vec_free(&(*node)->calls);
    cn_vec_free(&(*node)->symbols);
  }
  cn_vec_free(&graph->nodes);
  cn_vec_free(&graph->components);
  cn_map_free(&graph->node_of_op);
  cn_arena_free(&graph->arena);
}
