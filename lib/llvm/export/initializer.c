/* Ops as one constant, for where LLVM allows no instructions, such as in the value of a global. */
#include "llvm/export/writer.h"

#include <cairn/limits.h>
#include <stdckdint.h>

/* A constant, a constant that is taken apart into `members`, or an expression. */
typedef struct Node {
  CnIrConstant constant;
  struct Node *members;
  CnOp *expression;
  unsigned depth; /* Of expressions within expressions. */
} Node;

typedef struct Evaluator {
  CnIrWriter *w;
  CnMap nodes; /* Of values. */
  CnArena arena;
  size_t work;
} Evaluator;

/* A few ops that use their operands twice can describe a constant of any size. */
static bool afford(Evaluator *e, size_t nodes) {
  if (ckd_add(&e->work, e->work, nodes) || e->work > CN_MAX_INITIALIZER_WORK)
    cn_ir_fail(e->w, "makes a constant of more than %d parts", CN_MAX_INITIALIZER_WORK);
  return !e->w->failed;
}

static Node *operand(const Evaluator *e, const CnOp *op, unsigned index) {
  return cn_map_get(&e->nodes, cn_op_operand(op, index));
}

static Node copy(Evaluator *e, Node node) {
  size_t count = node.members ? cn_ir_member_count(node.constant.type) : 0;
  if (count && afford(e, count)) {
    node.members = cn_arena_copy(&e->arena, node.members, count * sizeof(Node));
    for (size_t i = 0; i < count; i++)
      node.members[i] = copy(e, node.members[i]);
  }
  return node;
}

/* An operand that may be changed. Its only user changes it in place, so that a chain is linear. */
static Node take(Evaluator *e, const CnOp *op, unsigned index) {
  Node node = *operand(e, op, index);
  return cn_value_has_one_use(cn_op_operand(op, index)) ? node : copy(e, node);
}

/* The member of `node` at `position`, or nullptr if that cannot be told. */
static Node *descend(Evaluator *e, Node *node, CnI64s position) {
  CN_FOR_EACH_ITEM (index, position) {
    CnType *type = node->constant.type;
    size_t count = cn_ir_member_count(type);
    if (node->expression || (size_t)*index >= count ||
        (cn_is_vector(type) && cn_vector_scalable_dims(type)))
      return nullptr;
    if (!node->members) {
      if (!afford(e, count))
        return nullptr;
      node->members = CN_NEW_ARRAY(&e->arena, Node, count);
      for (size_t i = 0; i < count; i++)
        node->members[i].constant = cn_ir_member(node->constant, i);
    }
    node = &node->members[*index];
  }
  return node;
}

static bool insert(Evaluator *e, CnOp *op, CnI64s position, Node *result) {
  *result = take(e, op, 0);
  Node *place = descend(e, result, position);
  if (place)
    *place = take(e, op, 1);
  if (place && place->depth > result->depth)
    result->depth = place->depth;
  return place;
}

static bool extract(Evaluator *e, CnOp *op, CnI64s position, Node *result) {
  Node *place = descend(e, operand(e, op, 0), position);
  if (place)
    *result = copy(e, *place);
  return place;
}

/* The operand as an unsigned number, or -1 if it is none. */
static int64_t lane(Evaluator *e, const CnOp *op, unsigned index) {
  CnScalar number;
  return cn_ir_number(operand(e, op, index)->constant, &e->arena, &number)
             ? (int64_t)cn_int_limited(number.integer, INT64_MAX)
             : -1;
}

static bool shuffle(Evaluator *e, CnOp *op, Node *result) {
  CnI32s mask = cn_i32_array_values(cn_llvm_shufflevector_mask(op));
  int64_t count = (int64_t)cn_ir_member_count(operand(e, op, 0)->constant.type);
  result->constant.attr = cn_llvm_poison_attr(cn_op_context(op));
  for (size_t i = 0; i < mask.size; i++) {
    if (mask.data[i] < 0)
      continue;
    Node *from = descend(e, operand(e, op, mask.data[i] >= count), CN_I64S(mask.data[i] % count));
    Node *to = descend(e, result, CN_I64S((int64_t)i));
    if (!from || !to)
      return false;
    *to = *from;
  }
  return true;
}

static bool select_operand(Evaluator *e, CnOp *op, Node *result) {
  int64_t condition = lane(e, op, 0);
  *result = take(e, op, condition ? 1 : 2);
  return condition >= 0;
}

static bool keep_expression(Evaluator *e, CnOp *op, Node *result) {
  result->expression = op;
  for (unsigned i = 0; i < cn_op_operand_count(op); i++)
    if (operand(e, op, i)->depth >= result->depth)
      result->depth = operand(e, op, i)->depth + 1;
  if (result->depth > CN_MAX_NESTING_DEPTH)
    cn_ir_fail(e->w, "is nested more than %d deep in an initializer", CN_MAX_NESTING_DEPTH);
  return true;
}

static bool compute(Evaluator *e, CnOp *op, Node *result) {
  unsigned count = cn_op_operand_count(op);
  if (count == 1 || count == 2)
    result->constant.attr = cn_ir_compute(op, operand(e, op, 0)->constant,
                                          operand(e, op, count - 1)->constant, &e->arena);
  return result->constant.attr;
}

static bool evaluate(Evaluator *e, CnOp *op, Node *result) {
  switch (cn_op_index_in(op, &cn_llvm_dialect)) {
  case CN_LLVM_OP_INSERTVALUE:
    return insert(e, op, cn_llvm_insertvalue_position(op), result);
  case CN_LLVM_OP_EXTRACTVALUE:
    return extract(e, op, cn_llvm_extractvalue_position(op), result);
  case CN_LLVM_OP_INSERTELEMENT:
    return insert(e, op, CN_I64S(lane(e, op, 2)), result);
  case CN_LLVM_OP_EXTRACTELEMENT:
    return extract(e, op, CN_I64S(lane(e, op, 1)), result);
  case CN_LLVM_OP_SHUFFLEVECTOR:
    return shuffle(e, op, result);
  case CN_LLVM_OP_SELECT:
    return select_operand(e, op, result);
  case CN_LLVM_OP_GETELEMENTPTR:
  case CN_LLVM_OP_ADD:
  case CN_LLVM_OP_SUB:
  case CN_LLVM_OP_XOR:
  case CN_LLVM_OP_TRUNC:
  case CN_LLVM_OP_PTRTOINT:
  case CN_LLVM_OP_INTTOPTR:
  case CN_LLVM_OP_BITCAST:
  case CN_LLVM_OP_ADDRSPACECAST:
    return keep_expression(e, op, result);
  default:
    result->constant = cn_ir_constant_of(op);
    return result->constant.attr;
  }
}

static void write_node(Evaluator *e, const Node *node);

static void write_typed(Evaluator *e, const char *before, const Node *node) {
  cn_ir_write(e->w, "%s%t ", before, node->constant.type);
  write_node(e, node);
}

static void write_address(Evaluator *e, const CnOp *op) {
  cn_ir_write(e->w, "%t", cn_llvm_getelementptr_elem_type(op));
  write_typed(e, ", ", operand(e, op, 0));
  unsigned next = 1;
  CnI32s indices = cn_i32_array_values(cn_llvm_getelementptr_raw_constant_indices(op));
  CN_FOR_EACH_ITEM (index, indices) {
    if (*index == CN_LLVM_DYNAMIC_INDEX)
      write_typed(e, ", ", operand(e, op, next++));
    else
      cn_ir_write(e->w, ", i32 %l", (int64_t)*index);
  }
}

static void write_expression(Evaluator *e, const CnOp *op) {
  cn_ir_write(e->w, "%S", cn_ir_mnemonic(op));
  if (!cn_llvm_is_trunc(op))
    cn_ir_flags(e->w, op);
  cn_ir_text(e->w, " (");
  if (cn_llvm_is_getelementptr(op)) {
    write_address(e, op);
  } else {
    write_typed(e, "", operand(e, op, 0));
    if (cn_op_operand_count(op) == 2)
      write_typed(e, ", ", operand(e, op, 1));
    else
      cn_ir_write(e->w, " to %t", cn_op_type(op));
  }
  cn_ir_char(e->w, ')');
}

static void write_node(Evaluator *e, const Node *node) {
  if (!afford(e, 1))
    return;
  if (node->expression) {
    write_expression(e, node->expression);
  } else if (node->members) {
    cn_ir_text(e->w, cn_ir_bracket(node->constant.type, false));
    for (size_t i = 0; i < cn_ir_member_count(node->constant.type); i++)
      write_typed(e, i ? ", " : "", &node->members[i]);
    cn_ir_text(e->w, cn_ir_bracket(node->constant.type, true));
  } else {
    cn_ir_constant(e->w, node->constant);
  }
}

/* Evaluates `root` after all that it depends on. */
static void evaluate_operands_first(Evaluator *e, CnValue *root) {
  CN_LOCAL_VEC(CnValueVec, pending);
  cn_vec_push(&pending, root);
  while (pending.size && !e->w->failed) {
    CnValue *value = cn_vec_last(&pending);
    CnOp *op = cn_value_defining_op(value);
    if (!op || !cn_block_is_reachable(cn_op_block(op))) {
      cn_ir_fail(e->w, "needs constants as its operands");
    } else if (cn_map_add(&e->nodes, value)) {
      cn_append_values(&pending, cn_op_operands(op));
    } else if (!cn_map_get(&e->nodes, cn_vec_pop(&pending))) {
      Node *node = CN_NEW(&e->arena, Node);
      node->constant.type = cn_value_type(value);
      e->w->op = op;
      if (!compute(e, op, node) && !evaluate(e, op, node))
        cn_ir_fail(e->w, "must give a constant here, but LLVM has no such constant");
      cn_map_put(&e->nodes, value, node);
    }
  }
}

void cn_ir_computed_constant(CnIrWriter *w, CnValue *value) {
  if (cn_ir_is_inline(cn_value_defining_op(value))) {
    cn_ir_write(w, "%v", value);
    return;
  }
  Evaluator e = {w};
  const CnOp *user = w->op;
  evaluate_operands_first(&e, value);
  w->op = user;
  if (!w->failed)
    write_node(&e, cn_map_get(&e.nodes, value));
  cn_map_free(&e.nodes);
  cn_arena_free(&e.arena);
}
