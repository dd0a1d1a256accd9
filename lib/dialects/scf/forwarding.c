/* Simplifying the values that an op forwards along the edges of RegionBranchOpInterface. An *input*
 * is an argument or a result that receives one. */
#include "dialects/scf/scf.h"

typedef struct Edge {
  CnOperandRange operands;
  CnValues inputs;
  const CnRegion *to;   /* nullptr: the results. */
  bool tied_to_results; /* The same operands also go to the results. */
} Edge;

typedef CN_VEC(Edge) EdgeVec;

/* `source` is `op` itself on entry, or a terminator within it. */
static void add_edges(CnOp *op, CnOp *source, EdgeVec *edges) {
  const CnRegionBranchMethods *methods = cn_op_interface(op, &cn_region_branch_interface);
  CN_LOCAL_VEC(CnRegionSuccessorVec, successors);
  methods->successors(op, source == op ? nullptr : cn_op_parent_region(source), nullptr,
                      &successors);
  bool leaves = false;
  CN_FOR_EACH_ITEM (to, successors)
    leaves |= !to->region;
  CN_FOR_EACH_ITEM (to, successors)
    if (to->inputs.size)
      cn_vec_push(edges, (Edge){source == op ? cn_region_entry_operands(op, to->region)
                                             : cn_region_exit_operands(source, to->region),
                                to->inputs, to->region, leaves});
}

static void collect_edges(CnOp *op, EdgeVec *edges) {
  add_edges(op, op, edges);
  for (unsigned i = 0; i < cn_op_region_count(op); i++)
    CN_FOR_EACH_BLOCK (block, cn_op_region(op, i))
      if (cn_op_interface(cn_block_last_op(block), &cn_region_terminator_interface))
        add_edges(op, cn_block_last_op(block), edges);
}

static CnValue *passed(const Edge *edge, unsigned position) {
  return cn_op_operand(edge->operands.op, edge->operands.first + position);
}

/* The position of `value` among the inputs of `edge`, or -1. */
static int position_in(const Edge *edge, const CnValue *value) {
  unsigned position = cn_value_index(value) - cn_value_index(cn_value_at(edge->inputs, 0));
  return position < edge->inputs.size && cn_value_at(edge->inputs, position) == value
             ? (int)position
             : -1;
}

static bool is_first_to_its_inputs(const EdgeVec *edges, const Edge *edge) {
  const Edge *first = edges->data;
  while (first->to != edge->to)
    first++;
  return first == edge;
}

/* Inputs that only ever receive one value from outside */

typedef struct Input {
  CnValue *source;  /* From outside, directly or through other inputs; nullptr if none is known. */
  bool varies;      /* It has several sources, or receives a value that is made within the op. */
  struct Link *fed; /* The inputs that it is passed to. */
} Input;

typedef struct Link {
  Input *input;
  struct Link *next;
} Link;

typedef struct Sources {
  CnArena arena;
  CnMap inputs; /* By value. */
  CN_VEC(Input *) changed;
} Sources;

static void free_sources(Sources *sources) {
  cn_arena_free(&sources->arena);
  cn_map_free(&sources->inputs);
  cn_vec_free(&sources->changed);
}

/* An input changes at most twice. */
static void receive(Sources *sources, Input *input, CnValue *source, bool varies) {
  if (input->varies || (!varies && source == input->source))
    return;
  input->varies = varies || input->source;
  input->source = source;
  cn_vec_push(&sources->changed, input);
}

static void follow_edge(Sources *sources, const CnOp *op, const Edge *edge) {
  CN_FOR_EACH_VALUE (target, edge->inputs) {
    CnValue *value = passed(edge, target_index);
    Input *from = cn_map_get(&sources->inputs, value), *to = cn_map_get(&sources->inputs, target);
    if (from)
      from->fed = cn_arena_copy(&sources->arena, &(Link){to, from->fed}, sizeof(Link));
    else
      receive(sources, to, value, cn_block_parent_op(cn_value_block(value)) == op);
  }
}

static void find_sources(Sources *sources, const CnOp *op, const EdgeVec *edges) {
  CN_FOR_EACH_ITEM (edge, *edges)
    CN_FOR_EACH_VALUE (value, edge->inputs)
      if (!cn_map_find(&sources->inputs, value))
        cn_map_put(&sources->inputs, value, CN_NEW(&sources->arena, Input));
  CN_FOR_EACH_ITEM (edge, *edges)
    follow_edge(sources, op, edge);
  while (sources->changed.size) {
    const Input *input = cn_vec_pop(&sources->changed);
    for (const Link *link = input->fed; link; link = link->next)
      receive(sources, link->input, input->source, input->varies);
  }
}

static bool replace_invariant(CnRewriter *rewriter, const CnOp *op, const EdgeVec *edges) {
  CN_CLEANUP(free_sources) Sources sources = {};
  find_sources(&sources, op, edges);
  bool changed = false;
  CN_FOR_EACH_ITEM (edge, *edges)
    CN_FOR_EACH_VALUE (value, edge->inputs) {
      const Input *input = cn_map_get(&sources.inputs, value);
      if (input->varies || !input->source || !cn_value_is_used(value))
        continue;
      cn_replace_uses(rewriter, value, input->source);
      changed = true;
    }
  return changed;
}

/* Inputs that always receive the same as an earlier one */

typedef struct Column {
  const EdgeVec *edges;
  const Edge *edge;
  unsigned position;
} Column;

static uint64_t hash_column(const Column *column) {
  uint64_t hash = 0;
  CN_FOR_EACH_ITEM (edge, *column->edges)
    if (edge->to == column->edge->to)
      hash = cn_hash_mix(hash, (uintptr_t)passed(edge, column->position));
  return hash;
}

static bool receives_column(const void *input, const void *probe) {
  const Column *column = probe;
  unsigned position = (unsigned)position_in(column->edge, input);
  CN_FOR_EACH_ITEM (edge, *column->edges)
    if (edge->to == column->edge->to && passed(edge, position) != passed(edge, column->position))
      return false;
  return true;
}

static bool replace_duplicates(CnRewriter *rewriter, const EdgeVec *edges, const Edge *edge) {
  CnTable earlier = {};
  bool changed = false;
  CN_FOR_EACH_VALUE (input, edge->inputs) {
    Column column = {edges, edge, input_index};
    uint64_t hash = hash_column(&column);
    CnValue *twin = cn_table_find(&earlier, hash, receives_column, &column);
    if (!twin) {
      cn_table_insert(&earlier, hash, input);
    } else if (cn_value_is_used(input)) {
      cn_replace_uses(rewriter, input, twin);
      changed = true;
    }
  }
  cn_table_free(&earlier);
  return changed;
}

/* Unused inputs. Those that share an operand can only go together. In this dialect that makes two
 * families: the edges that are tied to the results, and the rest. */

static bool flag_unused(const EdgeVec *edges, bool family, CnBoolVec *unused) {
  uint32_t count = 0;
  CN_FOR_EACH_ITEM (edge, *edges) {
    if (edge->tied_to_results != family)
      continue;
    for (; unused->size < edge->inputs.size; count++)
      cn_vec_push(unused, true);
    CN_FOR_EACH_VALUE (input, edge->inputs) {
      count -= unused->data[input_index] && cn_value_is_used(input);
      unused->data[input_index] &= !cn_value_is_used(input);
    }
  }
  return count;
}

static void erase_operands(CnRewriter *rewriter, CnOperandRange operands, const bool *unused) {
  CN_FOR_EACH_VALUE (operand, cn_operand_range_values(operands))
    if (unused[operand_index] && cn_value_defining_op(operand))
      cn_notify_modified(rewriter, cn_value_defining_op(operand));
  cn_operand_range_erase(operands, unused);
  cn_notify_modified(rewriter, operands.op);
}

/* The inputs are the last arguments of `block`. */
static void erase_arguments(CnBlock *block, const CnBoolVec *unused) {
  CN_LOCAL_VEC(CnBoolVec, flags);
  cn_vec_resize(&flags, cn_block_argument_count(block) - unused->size);
  cn_vec_append(&flags, unused->data, unused->size);
  cn_block_erase_arguments(block, flags.data);
}

static bool erase_unused(CnRewriter *rewriter, CnOp *op, const EdgeVec *edges, bool family) {
  CN_LOCAL_VEC(CnBoolVec, unused);
  if (!flag_unused(edges, family, &unused))
    return false;
  CN_FOR_EACH_ITEM (edge, *edges) {
    if (edge->tied_to_results != family)
      continue;
    if (edge == edges->data || edge[-1].operands.op != edge->operands.op)
      erase_operands(rewriter, edge->operands, unused.data);
    if (edge->to && is_first_to_its_inputs(edges, edge))
      erase_arguments(cn_region_entry(edge->to), &unused);
  }
  if (family)
    cn_scf_erase_results(rewriter, op, unused.data);
  return true;
}

bool cn_scf_simplify_forwarding(CnOp *op, CnRewriter *rewriter) {
  CN_LOCAL_VEC(EdgeVec, edges);
  collect_edges(op, &edges);
  bool changed = replace_invariant(rewriter, op, &edges);
  CN_FOR_EACH_ITEM (edge, edges)
    if (!changed && edge->inputs.size > 1 && is_first_to_its_inputs(&edges, edge))
      changed = replace_duplicates(rewriter, &edges, edge);
  if (changed)
    cn_notify_modified(rewriter, op);
  return changed || erase_unused(rewriter, op, &edges, true) ||
         erase_unused(rewriter, op, &edges, false);
}
