/* alloca_scope. */
#include "dialects/memref/memref.h"

/* (`->` types)? region attr-dict */
bool cn_memref_alloca_scope_parse(CnParser *parser, CnOpState *state) {
  CnRegion *body = cn_state_add_region(state);
  if (!cn_parse_optional_arrow_types(parser, &state->result_types) ||
      !cn_parse_region(parser, body, CN_NO_ARGUMENTS))
    return false;
  CnBuilder builder = cn_builder(cn_parser_context(parser));
  builder.loc = state->loc;
  cn_ensure_terminator(&builder, body,
                       cn_class_def(builder.context, CN_MEMREF_ALLOCA_SCOPE_RETURN));
  return cn_parse_attr_dict(parser, state);
}

void cn_memref_alloca_scope_print(CnPrinter *printer, CnOp *op) {
  bool has_results = cn_op_result_count(op);
  cn_print_char(printer, ' ');
  if (has_results)
    cn_printf(printer, " -> (%T)", cn_op_result_types(op));
  cn_print_char(printer, ' ');
  cn_print_region(printer, cn_op_region(op, 0),
                  CN_REGION_NO_ARGUMENTS | (has_results ? 0 : CN_REGION_NO_TERMINATOR));
  cn_print_attr_dict(printer, op, CN_ELIDE_NONE);
}

static void scope_successors(CnOp *op, CnRegion *from, CnAttr *const *constants,
                             CnRegionSuccessorVec *successors) {
  cn_vec_push(successors, from ? (CnRegionSuccessor){.inputs = cn_op_results(op)}
                               : (CnRegionSuccessor){.region = cn_op_region(op, 0)});
}

const CnRegionBranchMethods cn_memref_alloca_scope_region_branch = {
    .successors = scope_successors, .runs_regions_at_most_once = true};

static bool is_scope(const CnOp *op) {
  return cn_op_has_trait(op, CN_TRAIT_AUTOMATIC_ALLOCATION_SCOPE);
}

/* The op after `op` among those that allocate in `scope`, which leaves out nested scopes. */
static CnOp *next_in_scope(const CnOp *op, const CnOp *scope) {
  return op != scope && is_scope(op) ? cn_walk_skip(op, scope) : cn_walk_next(op, scope);
}

/* Whether `op` itself allocates in the enclosing scope; `if_unknown` if its effects do not say. */
static bool allocates_in_scope(CnOp *op, bool if_unknown) {
  CN_LOCAL_VEC(CnEffectVec, effects);
  if (cn_op_has_trait(op, CN_TRAIT_RECURSIVE_MEMORY_EFFECTS))
    return false;
  if (!cn_op_effects(op, &effects))
    return if_unknown;
  CN_FOR_EACH_ITEM (effect, effects)
    if (effect->kind == CN_EFFECT_ALLOCATE && effect->automatic)
      return true;
  return false;
}

static bool may_hold_allocations(CnOp *scope) {
  for (CnOp *op = next_in_scope(scope, scope); op; op = next_in_scope(op, scope))
    if (allocates_in_scope(op, true))
      return true;
  return false;
}

/* Whether only the terminator runs after `op` in its region. */
static bool ends_region(const CnOp *op) {
  return cn_op_next(op) && cn_op_next(op) == cn_block_terminator(cn_op_block(op)) &&
         cn_region_has_one_block(cn_op_parent_region(op));
}

/* A scope that allocates nothing, or that ends with the scope around it -> its body */
static bool inline_scope(CnOp *op, CnRewriter *rewriter) {
  if (!(is_scope(cn_op_parent(op)) && ends_region(op)) && may_hold_allocations(op))
    return false;
  cn_replace_op_with_block(rewriter, op, cn_op_body(op), CN_NO_VALUES);
  return true;
}

/* The op just inside the next scope out that contains `scope`, if nothing runs after either. */
static CnOp *outermost_tail(CnOp *scope) {
  for (CnOp *op = scope; op && ends_region(op); op = cn_op_parent(op))
    if (is_scope(cn_op_parent(op)))
      return op;
  return nullptr;
}

static bool uses_value_within(const CnOp *op, const CnOp *outer) {
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
    if (cn_op_contains(outer, cn_block_parent_op(cn_value_block(operand))))
      return true;
  return false;
}

/* loop { scope { alloca } } at the end of a scope -> alloca; loop { scope { } } */
static bool hoist_allocations(CnOp *scope, CnRewriter *rewriter) {
  CnOp *tail = outermost_tail(scope);
  if (!tail || tail == scope)
    return false;
  CN_LOCAL_VEC(CnOpVec, hoisted);
  for (CnOp *op = next_in_scope(scope, scope); op; op = next_in_scope(op, scope))
    if (allocates_in_scope(op, false) && !cn_op_region_count(op) && !uses_value_within(op, tail))
      cn_vec_push(&hoisted, op);
  CN_FOR_EACH_ITEM (op, hoisted)
    cn_move_op(rewriter, *op, cn_op_block(tail), tail);
  return hoisted.size;
}

const CnPattern cn_memref_alloca_scope_patterns[] = {
    CN_PATTERN(inline_scope), CN_PATTERN(hoist_allocations), CN_END_PATTERNS};
