/* The blocks of a function in LLVM IR: phis for their arguments, and terminators. */
#include "llvm/export/writer.h"

/* An edge into a block that has arguments. A phi has one value for each predecessor, so an edge
 * that passes other values than an earlier one between the same blocks takes a detour through a
 * block of its own. */
typedef struct Edge {
  CnOp *branch;
  CnValues operands;
  struct Edge *next;  /* Into the same block. */
  struct Edge *first; /* Between the same two blocks. */
  bool is_detour;
} Edge;

typedef struct Incoming {
  Edge *first, *last;
} Incoming;

typedef struct Body {
  CnIrWriter *w;
  CnMap incoming; /* Of blocks. */
  CnMap edges;    /* From a branch to an Edge for each successor. */
  CnArena arena;
} Body;

static void add_edge(Body *body, CnBlock *to, Edge *edge) {
  CnMapEntry *entry = cn_map_entry(&body->incoming, to);
  if (!entry->value)
    entry->value = CN_NEW(&body->arena, Incoming);
  Incoming *incoming = entry->value;
  Edge *last = incoming->last;
  edge->first = last && last->branch == edge->branch ? last->first : edge;
  edge->is_detour = !cn_values_equal(edge->operands, edge->first->operands);
  *(last ? &last->next : &incoming->first) = edge;
  incoming->last = edge;
}

static void add_edges(Body *body, CnOp *branch) {
  unsigned count = cn_op_successor_count(branch);
  if (!count || cn_op_index_in(branch, &cn_llvm_dialect) < 0)
    return;
  const CnBranchMethods *methods = cn_op_interface(branch, &cn_branch_interface);
  Edge *edges = CN_NEW_ARRAY(&body->arena, Edge, count);
  cn_map_put(&body->edges, branch, edges);
  for (unsigned i = 0; i < count; i++) {
    CnBlock *to = cn_op_successor(branch, i);
    if (!cn_block_argument_count(to))
      continue;
    edges[i] = (Edge){branch, cn_operand_range_values(methods->successor_operands(branch, i))};
    add_edge(body, to, &edges[i]);
  }
}

/* The label of a detour is numbered like that of a block, by the address of its edge. */
static const void *label_of(const Edge *edge, const CnBlock *direct) {
  return edge->is_detour ? (const void *)edge : direct;
}

static void write_phis(Body *body, CnBlock *block) {
  const Incoming *incoming = cn_map_get(&body->incoming, block);
  CN_FOR_EACH_VALUE (argument, cn_block_arguments(block)) {
    cn_ir_write(body->w, "  %v = phi %t", argument, cn_value_type(argument));
    for (const Edge *edge = incoming ? incoming->first : nullptr; edge; edge = edge->next)
      cn_ir_write(body->w, edge == incoming->first ? " [ %v, %%%b ]" : ", [ %v, %%%b ]",
                  cn_value_at(edge->operands, argument_index),
                  label_of(edge, cn_op_block(edge->branch)));
    cn_ir_char(body->w, '\n');
  }
}

static void write_target(CnIrWriter *w, const char *before, const Edge *edges, unsigned index) {
  cn_ir_write(w, "%slabel %%%b", before, label_of(&edges[index], cn_op_successor(w->op, index)));
}

static void write_switch(CnIrWriter *w, CnOp *op, const Edge *edges) {
  CnType *type = cn_value_type(cn_op_operand(op, 0));
  cn_ir_write(w, "switch %o", cn_op_operand(op, 0));
  write_target(w, ", ", edges, 0);
  cn_ir_text(w, " [");
  for (unsigned i = 1; i < cn_op_successor_count(op); i++) {
    cn_ir_write(w, "\n    %t ", type);
    cn_ir_constant(
        w, (CnIrConstant){type, cn_elements_at(cn_llvm_switch_case_values_attr(op), i - 1)});
    write_target(w, ", ", edges, i);
  }
  cn_ir_text(w, "\n  ]");
}

static void write_branch(CnIrWriter *w, CnOp *op, const Edge *edges) {
  if (cn_llvm_is_br(op)) {
    write_target(w, "br ", edges, 0);
  } else if (cn_llvm_is_cond_br(op)) {
    cn_ir_write(w, "br %o", cn_op_operand(op, 0));
    write_target(w, ", ", edges, 0);
    write_target(w, ", ", edges, 1);
  } else if (cn_llvm_is_switch(op)) {
    write_switch(w, op, edges);
  } else if (cn_llvm_is_invoke(op)) {
    cn_ir_call(w, op);
    write_target(w, " to ", edges, 0);
    write_target(w, " unwind ", edges, 1);
  } else {
    cn_ir_refuse(w);
  }
  cn_ir_branch_weights(w, cn_op_attr(op, "branch_weights"));
  CnAttr *loop = cn_op_attr(op, "loop_annotation");
  if (loop)
    cn_ir_write(w, ", !llvm.loop %m", loop);
  for (unsigned i = 0; i < cn_op_successor_count(op); i++)
    if (edges[i].is_detour)
      cn_ir_write(w, "\n%b:\n  br label %%%b", &edges[i], cn_op_successor(op, i));
}

static void write_terminator(Body *body, CnOp *op) {
  const Edge *edges = cn_map_get(&body->edges, op);
  if (edges)
    write_branch(body->w, op, edges);
  else if (cn_llvm_is_return(op))
    cn_ir_write(body->w, cn_op_operand_count(op) ? "ret %O" : "ret void", cn_op_operands(op));
  else if (cn_llvm_is_resume(op))
    cn_ir_write(body->w, "resume %o", cn_op_operand(op, 0));
  else if (cn_llvm_is_unreachable(op))
    cn_ir_text(body->w, "unreachable");
  else
    cn_ir_refuse(body->w);
}

static void write_op(Body *body, CnOp *op) {
  CnIrWriter *w = body->w;
  w->op = op;
  cn_ir_text(w, "  ");
  if (cn_op_result_count(op) && !cn_llvm_is_void_type(cn_op_type(op)))
    cn_ir_write(w, "%v = ", cn_op_value(op));
  if (cn_op_next(op))
    cn_ir_instruction(w, op);
  else
    write_terminator(body, op);
  cn_ir_char(w, '\n');
}

static bool is_debug_record(const CnOp *op) {
  return cn_llvm_is_intr_dbg_value(op) || cn_llvm_is_intr_dbg_declare(op) ||
         cn_llvm_is_intr_dbg_label(op);
}

void cn_ir_body(CnIrWriter *w, CnRegion *region) {
  Body body = {w};
  CN_FOR_EACH_BLOCK (block, region)
    add_edges(&body, cn_block_last_op(block));
  CN_FOR_EACH_BLOCK (block, region) {
    w->op = cn_region_op(region);
    cn_ir_write(w, "%b:\n", block);
    if (!cn_block_is_entry(block))
      write_phis(&body, block);
    CN_FOR_EACH_OP (op, block)
      if (!cn_ir_is_inline(op) && !is_debug_record(op))
        write_op(&body, op);
  }
  cn_map_free(&body.incoming);
  cn_map_free(&body.edges);
  cn_arena_free(&body.arena);
}
