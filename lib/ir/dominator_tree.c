/* Builds dominator trees by the semi-NCA algorithm (Georgiadis, Tarjan and Werneck, 2006). Vertices
 * are numbered in depth-first pre-order. */
#include "ir/dominator_tree.h"

#include "ir/context_state.h"

#include <cairn/region.h>

typedef struct Vertex {
  CnBlock *block;
  uint32_t dominator; /* At first the parent in the depth-first tree. */
  uint32_t ancestor;  /* A shortcut up that tree... */
  uint32_t best;      /* ...and the least semidominator on the way there. */
  uint32_t semi;
  uint32_t size;      /* Of the subtree of dominated vertices. */
  uint32_t next_free; /* The place in the result for the next child. */
} Vertex;

typedef CN_VEC(Vertex) VertexVec;

static void number_depth_first(CnRegion *region, VertexVec *vertices) {
  CN_FOR_EACH_BLOCK (block, region)
    block->dominance_index = CN_UNREACHABLE;
  CN_LOCAL_VEC(VertexVec, pending);
  cn_vec_push(&pending, (Vertex){region->first});
  while (pending.size) {
    Vertex vertex = cn_vec_pop(&pending);
    if (vertex.block->dominance_index != CN_UNREACHABLE)
      continue;
    uint32_t number = vertex.block->dominance_index = vertices->size;
    cn_vec_push(vertices,
                (Vertex){vertex.block, vertex.dominator, vertex.dominator, number, number, 1});
    const CnOp *last = vertex.block->last;
    for (uint32_t i = last ? last->successor_count : 0; i-- > 0;) {
      CnBlock *successor = cn_op_successor(last, i);
      if (successor && successor->region == region)
        cn_vec_push(&pending, (Vertex){successor, number});
    }
  }
}

/* The least semidominator among `vertex` and its ancestors past `current`, compressing the path. */
static uint32_t least_semi(Vertex *vertices, uint32_t vertex, uint32_t current) {
  if (vertex <= current)
    return vertex;
  CN_LOCAL_VEC(CnIndexVec, path);
  for (uint32_t at = vertex; vertices[at].ancestor > current; at = vertices[at].ancestor)
    cn_vec_push(&path, at);
  while (path.size) {
    Vertex *at = &vertices[cn_vec_pop(&path)];
    at->best = CN_MIN(at->best, vertices[at->ancestor].best);
    at->ancestor = vertices[at->ancestor].ancestor;
  }
  return vertices[vertex].best;
}

static void find_semidominator(Vertex *vertices, uint32_t current) {
  Vertex *vertex = &vertices[current];
  for (const CnUse *edge = vertex->block->first_use; edge; edge = edge->next) {
    const CnBlock *from = edge->owner->block;
    if (!from || from->region != vertex->block->region || from->dominance_index == CN_UNREACHABLE)
      continue;
    uint32_t semi = least_semi(vertices, from->dominance_index, current);
    vertex->semi = CN_MIN(vertex->semi, semi);
  }
  vertex->best = vertex->semi;
}

static void find_dominators(Vertex *vertices, uint32_t count) {
  for (uint32_t i = count - 1; i > 0; i--)
    find_semidominator(vertices, i);
  for (uint32_t i = 1; i < count; i++)
    while (vertices[i].dominator > vertices[i].semi)
      vertices[i].dominator = vertices[vertices[i].dominator].dominator;
  for (uint32_t i = count - 1; i > 0; i--)
    vertices[vertices[i].dominator].size += vertices[i].size;
}

/* A dominator precedes what it dominates, so one pass hands each subtree its range of places. */
static void lay_out(CnDominatorTree *tree, Vertex *vertices) {
  for (uint32_t i = 0; i < tree->size; i++) {
    Vertex *vertex = &vertices[i];
    Vertex *parent = &vertices[vertex->dominator];
    uint32_t place = parent->next_free;
    parent->next_free += vertex->size;
    vertex->next_free = place + 1;
    vertex->block->dominance_index = place;
    tree->nodes[place] =
        (CnDominatorNode){vertex->block, parent->block->dominance_index, place + vertex->size};
  }
}

const CnDominatorTree *cn_dominator_tree(CnRegion *region) {
  if (region->dominators)
    return region->dominators;
  CN_LOCAL_VEC(VertexVec, vertices);
  number_depth_first(region, &vertices);
  find_dominators(vertices.data, vertices.size);
  CnContext *context = region->first->context;
  unsigned size_class =
      cn_size_class(sizeof(CnDominatorTree) + (vertices.size * sizeof(CnDominatorNode)));
  CnDominatorTree *tree = cn_pool_take(&cn_worker(context)->pool, size_class);
  *tree = (CnDominatorTree){vertices.size, size_class, context};
  lay_out(tree, vertices.data);
  region->dominators = tree;
  return tree;
}

void cn_region_edges_changed(CnRegion *region) {
  CnDominatorTree *tree = region ? region->dominators : nullptr;
  if (!tree)
    return;
  region->dominators = nullptr;
  cn_pool_give(&cn_worker(tree->context)->pool, tree, tree->size_class);
}
