/* The verifier's walk. A unit is an op and all within it up to the next isolated ops, which are
 * units of their own and run in parallel. One pass over a unit checks everything. */
#include "ir/context_state.h"
#include "ir/verify/checks.h"
#include "ir/verify/signature.h"

#include <cairn/ir.h>

typedef struct Unit {
  CnOp *root;
  bool trusted; /* Already verified: only its symbol users are wanted. */
  bool trusts_nested;
  CnValidSignatures *valid_signatures;
  /* The first operand that is out of scope. It is reported last, since it is often only the
   * consequence of a malformed op. */
  const CnUse *stray_use;
  CnOpVec symbol_users; /* Waiting for their symbol table to be verified. */
} Unit;

typedef CN_VEC(Unit) UnitVec;

/* An op whose regions are being visited. */
typedef struct Frame {
  CnOp *op;
  uint32_t first_symbol_user;
  uint32_t first_nested_unit;
} Frame;

typedef CN_VEC(Frame) FrameVec;

/* Whether `user` lies in the region that defines `value`, with no isolated op between them. */
static bool is_visible(const CnValue *value, const CnOp *user) {
  const CnRegion *home = cn_value_region(value);
  while (user && cn_op_parent_region(user) != home) {
    user = cn_op_parent(user);
    if (cn_op_has_trait(user, CN_TRAIT_ISOLATED_FROM_ABOVE))
      return false;
  }
  return user;
}

[[gnu::noinline]] static bool is_in_scope_from_afar(const CnValue *value, const CnOp *user) {
  return is_visible(value, user) &&
         (cn_value_dominates(value, user) || !cn_block_is_reachable(user->block));
}

static bool is_in_scope(const CnValue *value, const CnOp *user) {
  return (cn_value_block(value) == user->block &&
          (value->is_argument || cn_op_is_before(cn_value_defining_op(value), user))) ||
         is_in_scope_from_afar(value, user);
}

static CN_COLD bool report_stray_use(const CnUse *use) {
  CnOp *user = use->owner;
  const CnOp *isolated = cn_op_parent_with_trait(user, CN_TRAIT_ISOLATED_FROM_ABOVE);
  if (!isolated || cn_op_contains(isolated, cn_block_parent_op(cn_value_block(use->value))))
    cn_op_error(user, "operand #%u does not dominate this use", cn_use_index(use));
  else
    cn_op_error(user, "operand #%u is defined outside an op that is isolated from above",
                cn_use_index(use));
  return cn_note(cn_op_context(user), cn_value_loc(use->value), "it is defined here");
}

static bool check_operands(Unit *unit, CnOp *op) {
  for (uint32_t i = 0; i < op->operand_count; i++) {
    const CnUse *use = &op->operands[i];
    if (!use->value || !cn_value_block(use->value))
      return cn_op_error(op, "operand #%u is missing or belongs to no block", i);
    if (op != unit->root && !unit->stray_use && !is_in_scope(use->value, op))
      unit->stray_use = use;
  }
  return true;
}

[[gnu::noinline]] static bool check_successors(CnOp *op) {
  if (op->next)
    return cn_op_error(op, "has successors, so it must end its block");
  for (uint32_t i = 0; i < op->successor_count; i++) {
    const CnBlock *successor = cn_op_successor(op, i);
    if (!successor || successor->region != cn_op_parent_region(op))
      return cn_op_error(op, "successor #%u is not a block of the same region", i);
  }
  return true;
}

[[gnu::noinline]] static bool check_dialect_attrs(CnOp *op) {
  CnNamedAttrs attrs = cn_dictionary_entries(op->discardable);
  CN_FOR_EACH_ITEM (attr, attrs) {
    CnStr rest = cn_string_attr_value(attr->name);
    CnStr prefix = cn_str_split(&rest, '.');
    CnDialect *dialect = rest.size ? cn_find_dialect(op->def->context, prefix) : nullptr;
    if (dialect && dialect->verify_attribute && !dialect->verify_attribute(op, *attr))
      return false;
  }
  return true;
}

static CN_COLD bool report_unknown_op(const CnOp *op, const CnDialect *dialect) {
  CnSuggestion suggestion = {.typed = op->def->name};
  cn_dialect_suggest_op(dialect, &suggestion);
  if (!suggestion.nearest.size)
    return cn_op_error(op, "is not an op of the dialect '%s'", dialect->name.data);
  return cn_op_error(op, "is not an op of the dialect '%s'; did you mean '%.*s'?",
                     dialect->name.data, CN_STR_ARG(suggestion.nearest));
}

[[gnu::noinline]] static bool check_unregistered(CnOp *op) {
  const CnDialect *dialect = op->def->dialect;
  if (dialect)
    return cn_dialect_allows_unknown_ops(dialect) || report_unknown_op(op, dialect);
  return op->def->context->allow_unregistered ||
         cn_op_error(op,
                     "is of an unknown dialect; pass --allow-unregistered-dialect to accept it");
}

static bool may_lack_terminator(const CnOp *op, const CnRegion *region) {
  return cn_region_has_one_block(region) && cn_op_might_have_trait(op, CN_TRAIT_NO_TERMINATOR);
}

[[gnu::noinline]] static bool check_blocks(CnOp *op, const CnRegion *region) {
  if (region->first && region->first->first_use)
    return cn_op_error(op, "has a branch to the entry block of a region");
  CN_FOR_EACH_BLOCK (block, region)
    if (!block->first && !may_lack_terminator(op, region))
      return cn_op_error(op, "has an empty block, which lacks its terminator");
  return true;
}

static bool check_registered(Unit *unit, CnOp *op) {
  const CnOpDef *def = op->def;
  return cn_check_signature(unit->valid_signatures, op) &&
         (!op->region_count || cn_check_region_constraints(op)) &&
         (!def->predicates_see_ir || cn_check_predicates(op)) && cn_check_traits(op) &&
         cn_check_interfaces(op) && (!def->verify || def->verify(op));
}

static bool check_on_entry(Unit *unit, CnOp *op) {
  if (!check_operands(unit, op) || (op->successor_count && !check_successors(op)) ||
      (op->discardable && !check_dialect_attrs(op)) ||
      (op->def->entry && !check_registered(unit, op)))
    return false;
  for (uint32_t i = 0; i < op->region_count; i++)
    if (!check_blocks(op, cn_op_region(op, i)))
      return false;
  return true;
}

[[gnu::noinline]] static bool check_block_end(const CnOp *op) {
  return cn_op_might_have_trait(op, CN_TRAIT_TERMINATOR) ||
         may_lack_terminator(cn_op_parent(op), op->block->region) ||
         cn_op_error(op, "ends its block, but is no terminator");
}

[[gnu::noinline]] static bool check_implicit_terminators(CnOp *op) {
  CnStr wanted = cn_image_str(op->def->image, op->def->entry->implicit_terminator);
  for (uint32_t i = 0; wanted.size && i < op->region_count; i++) {
    const CnBlock *block = cn_op_region(op, i)->first;
    if (block && block->last && !cn_str_equal(block->last->def->name, wanted))
      return cn_op_error(op, "region #%u must end with '%s', but ends with '%s'", i, wanted.data,
                         block->last->def->name.data);
  }
  return true;
}

[[gnu::noinline]] static bool check_symbol_table(Unit *unit, Frame frame) {
  CnOp *table = frame.op;
  if (table->region_count != 1 || !cn_region_has_one_block(cn_op_region(table, 0)))
    return cn_op_error(table, "is a symbol table, so it needs one region with one block");
  CnOp *duplicate = cn_symbol_table_duplicate(table);
  if (duplicate) {
    CnAttr *name = cn_symbol_name(duplicate);
    cn_op_error(duplicate, "defines the symbol %s again", cn_attr_text(name));
    return cn_op_note(cn_symbol_lookup_in(table, name), "the first definition is here");
  }
  for (uint32_t i = frame.first_symbol_user; i < unit->symbol_users.size; i++) {
    CnOp *user = unit->symbol_users.data[i];
    if (!((const CnSymbolUserMethods *)user->def->tables[CN_INTERFACE_SYMBOL_USER])
             ->verify_uses(user))
      return false;
  }
  unit->symbol_users.size = frame.first_symbol_user;
  return true;
}

static bool check_on_exit(Unit *unit, Frame frame) {
  CnOp *op = frame.op;
  const CnOpDef *def = op->def;
  if (!def->entry)
    return check_unregistered(op);
  if (def->tables[CN_INTERFACE_SYMBOL_USER] && !(def->traits & CN_TRAIT_SYMBOL_TABLE))
    cn_vec_push(&unit->symbol_users, op);
  return (!op->region_count || check_implicit_terminators(op)) &&
         (!(def->traits & CN_TRAIT_SYMBOL_TABLE) || check_symbol_table(unit, frame)) &&
         cn_check_interfaces_after_regions(op) && (!def->verify_regions || def->verify_regions(op));
}

static bool verify_unit(void *units, size_t index);

/* Verifies the units directly within the op of `frame`, and takes over their symbol users. */
static bool verify_nested_units(Unit *unit, Frame frame, UnitVec *nested) {
  uint32_t count = nested->size - frame.first_nested_unit;
  if (count == 0)
    return true;
  CnContext *context = frame.op->def->context;
  Unit *units = nested->data + frame.first_nested_unit;
  size_t work = count > 1 ? cn_parallel_work(frame.op) : 0;
  bool valid = cn_parallel_for(context, count, work, true, verify_unit, units);
  for (uint32_t i = 0; i < count; i++) {
    cn_vec_append(&unit->symbol_users, units[i].symbol_users.data, units[i].symbol_users.size);
    cn_vec_free(&units[i].symbol_users);
  }
  nested->size = frame.first_nested_unit;
  return valid;
}

static bool finish_op(Unit *unit, Frame frame, UnitVec *nested) {
  return verify_nested_units(unit, frame, nested) && check_on_exit(unit, frame) &&
         (frame.op == unit->root || frame.op->next || check_block_end(frame.op));
}

/* Notes an isolated op for later. Its operands belong to this unit. */
static bool defer_unit(Unit *unit, CnOp *op, UnitVec *nested) {
  cn_vec_push(nested, (Unit){op, .trusted = unit->trusts_nested});
  return check_operands(unit, op) && (op->next || check_block_end(op));
}

/* Checks the ops from `op` on that have no regions and do not end their block, which are most of a
 * program and need no frame. Returns the first other op, or nullptr after an error. */
[[gnu::flatten]] static CnOp *check_simple_ops(Unit *unit, CnOp *op) {
  for (; !op->region_count && op->next && op != unit->root; op = op->next) {
    cn_prefetch_ahead(op);
    if (!check_on_entry(unit, op) || !check_on_exit(unit, (Frame){op}))
      return nullptr;
  }
  return op;
}

static bool walk_unit(Unit *unit) {
  CN_LOCAL_VEC(FrameVec, open);
  CN_LOCAL_VEC(UnitVec, nested);
  for (CnOp *op = unit->root, *next; op; op = next) {
    if (!(op = check_simple_ops(unit, op)))
      return false;
    bool deferred = op != unit->root && cn_op_is_isolated(op);
    if (!(deferred ? defer_unit(unit, op, &nested) : check_on_entry(unit, op)))
      return false;
    if (!deferred)
      cn_vec_push(&open, (Frame){op, unit->symbol_users.size, nested.size});
    next = cn_walk_next_local(op, unit->root);
    const CnOp *next_parent = next ? next->block->region->op : nullptr;
    while (open.size && cn_vec_last(&open).op != next_parent)
      if (!finish_op(unit, cn_vec_pop(&open), &nested))
        return false;
  }
  return !unit->stray_use || report_stray_use(unit->stray_use);
}

static bool check_unit(Unit *unit) {
  CN_LOCAL_MAP(memos);
  CnWorker *worker = cn_worker(cn_op_context(unit->root));
  if (!worker->valid_signatures)
    worker->valid_signatures = cn_alloc_zeroed(1, sizeof(CnValidSignatures));
  unit->valid_signatures = worker->valid_signatures;
  CnMap *outer = worker->verifier_memos;
  worker->verifier_memos = &memos;
  bool valid = walk_unit(unit);
  worker->verifier_memos = outer;
  CN_FOR_EACH_ENTRY (entry, &memos) {
    cn_map_free(entry->value);
    cn_free(entry->value);
  }
  return valid;
}

CnMap *cn_verifier_memo(const CnOp *op) {
  CnMap *memos = cn_worker(cn_op_context(op))->verifier_memos;
  if (!memos)
    return nullptr;
  CnMapEntry *entry = cn_map_entry(memos, op->def->dialect);
  if (!entry->value)
    entry->value = cn_alloc_zeroed(1, sizeof(CnMap));
  return entry->value;
}

static void collect_symbol_users(Unit *unit) {
  for (CnOp *op = unit->root; op;) {
    bool is_table = op->def->traits & CN_TRAIT_SYMBOL_TABLE;
    if (!is_table && op->def->tables[CN_INTERFACE_SYMBOL_USER])
      cn_vec_push(&unit->symbol_users, op);
    op = is_table ? cn_walk_skip(op, unit->root) : cn_walk_next(op, unit->root);
  }
}

static bool verify_unit(void *units, size_t index) {
  Unit *unit = (Unit *)units + index;
  if (unit->trusted)
    collect_symbol_users(unit);
  return unit->trusted || check_unit(unit);
}

static bool verify_root(Unit unit) {
  bool valid = check_unit(&unit);
  cn_vec_free(&unit.symbol_users);
  return valid;
}

bool cn_verify(CnOp *op) {
  return verify_root((Unit){op});
}

bool cn_verify_shallow(CnOp *op) {
  return verify_root((Unit){op, .trusts_nested = true});
}
