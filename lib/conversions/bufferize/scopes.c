/* The order of blocks, the loops among them, and what can run after what. */
#include "conversions/bufferize/program.h"

static unsigned successor_count(const CnBlock *block) {
  CnOp *last = cn_block_last_op(block);
  return last ? cn_op_successor_count(last) : 0;
}

static CnBlock *successor_of(const CnBlock *block, unsigned index) {
  return cn_op_successor(cn_block_last_op(block), index);
}

typedef struct Visit {
  CnBlock *block;
  unsigned successors_left;
} Visit;

typedef CN_VEC(Visit) VisitVec;

/* Later successors are visited first, so that a loop's body usually comes before its exit once the
 * order is reversed. Adds each block to `seen`. */
static void post_order(CnBlock *entry, CnMap *seen, CnBlockVec *order) {
  CN_LOCAL_VEC(VisitVec, stack);
  cn_map_add(seen, entry);
  cn_vec_push(&stack, (Visit){entry, successor_count(entry)});
  while (stack.size) {
    Visit *top = &cn_vec_last(&stack);
    if (!top->successors_left) {
      cn_vec_push(order, cn_vec_pop(&stack).block);
      continue;
    }
    CnBlock *next = successor_of(top->block, --top->successors_left);
    if (cn_map_add(seen, next))
      cn_vec_push(&stack, (Visit){next, successor_count(next)});
  }
}

static void erase_unreachable(CnRewriter *rewriter, CnRegion *region, const CnMap *reached) {
  CN_LOCAL_VEC(CnBlockVec, dead);
  CN_FOR_EACH_BLOCK (block, region)
    if (!cn_map_find(reached, block))
      cn_vec_push(&dead, block);
  cn_erase_blocks(rewriter, (CnBlocks){dead.data, dead.size});
}

typedef struct Graph {
  ScopedBlock *blocks; /* In reverse post-order. */
  uint32_t size;
  CnMap index_of;
} Graph;

static uint32_t successor_index(const Graph *graph, uint32_t from, unsigned successor) {
  CnBlock *to = successor_of(graph->blocks[from].block, successor);
  return (uint32_t)cn_map_find(&graph->index_of, to)->number;
}

/* A loop is taken to span all blocks from the target of a back edge to its source. */
static void mark_loops(const Graph *graph) {
  CN_LOCAL_VEC(CnIndexVec, ends); /* By header: one past its last latch. */
  CN_LOCAL_VEC(CnIndexVec, open);
  cn_vec_resize(&ends, graph->size);
  for (uint32_t from = 0; from < graph->size; from++)
    for (unsigned i = 0; i < successor_count(graph->blocks[from].block); i++)
      if (successor_index(graph, from, i) <= from)
        ends.data[successor_index(graph, from, i)] = from + 1;
  for (uint32_t index = 0; index < graph->size; index++) {
    cn_vec_push(&open, index);
    while (open.size && ends.data[cn_vec_last(&open)] <= index)
      open.size--;
    Scope *scope = graph->blocks[index].scope;
    if (open.size)
      scope->loop = scope->barrier = graph->blocks[cn_vec_last(&open)].scope;
  }
}

/* A back edge leads to nothing: what it reaches defines its tensors anew, or lies in a loop. */
static void link_edges(CnArena *arena, const Graph *graph, uint32_t from) {
  ScopedBlock *block = &graph->blocks[from];
  unsigned count = successor_count(block->block);
  uint32_t nearest = graph->size;
  block->edges = CN_NEW_ARRAY(arena, Scope, count);
  for (unsigned i = 0; i < count; i++) {
    uint32_t to = successor_index(graph, from, i);
    block->edges[i] = *block->scope;
    if (to > from) {
      block->edges[i].resume = &graph->blocks[to].scope->start;
      nearest = CN_MIN(nearest, to);
    }
  }
  if (nearest < graph->size)
    block->scope->resume = &graph->blocks[nearest].scope->start;
}

static Scope outermost_scope(const Scope *parent, const uint32_t *exit) {
  return (Scope){parent, parent ? parent->loop : nullptr, parent ? parent->barrier : nullptr, exit};
}

/* `scope` is that of the entry block, and the model for the others. */
static void scope_graph(CnBufferizer *bufferizer, CnRegion *region, Scope *scope,
                        ScopedBlockVec *blocks) {
  CN_LOCAL_VEC(CnBlockVec, order);
  Graph graph = {};
  post_order(cn_region_entry(region), &graph.index_of, &order);
  erase_unreachable(&bufferizer->rewriter, region, &graph.index_of);
  for (; order.size; graph.size++) {
    CnBlock *block = cn_vec_pop(&order);
    cn_map_entry(&graph.index_of, block)->number = graph.size;
    Scope *own = graph.size ? cn_arena_copy(&bufferizer->arena, scope, sizeof *scope) : scope;
    cn_vec_push(blocks, (ScopedBlock){block, own});
  }
  graph.blocks = blocks->data + blocks->size - graph.size;
  mark_loops(&graph);
  for (uint32_t index = 0; index < graph.size; index++)
    link_edges(&bufferizer->arena, &graph, index);
  cn_map_free(&graph.index_of);
}

void cn_bufferize_scope_region(CnBufferizer *bufferizer, CnRegion *region, const Scope *parent,
                               Repetition repetition, const uint32_t *exit,
                               ScopedBlockVec *blocks) {
  CnBlock *entry = cn_region_entry(region);
  if (!entry)
    return;
  bool is_graph = cn_block_next(entry) || successor_count(entry);
  Scope *scope = CN_NEW(&bufferizer->arena, Scope);
  *scope = outermost_scope(parent, exit);
  if (repetition != RUNS_ONCE)
    scope->loop = scope;
  if (repetition == REPEATS_IN_ANY_ORDER || (repetition == REPEATS_IN_ORDER && is_graph))
    scope->barrier = scope;
  if (is_graph)
    scope_graph(bufferizer, region, scope, blocks);
  else
    cn_vec_push(blocks, (ScopedBlock){entry, scope});
}

uint32_t cn_bufferize_next_reachable(Place place, uint32_t position) {
  for (const Scope *scope = place.scope; scope && position > scope->end; scope = scope->parent)
    if (scope->resume)
      position = CN_MAX(position, *scope->resume);
  return position;
}
