/* Expanding loops and multiclasses into defs. */
#include "tablegen/expand.h"

/* What one turn of a loop costs, in bytes of the budget. */
enum { TURN_COST = 16 };

Loop *cn_td_new_loop(State *td, Location at, const Symbol *iterator, const Value *list) {
  Loop *loop = cn_td_alloc(td, sizeof *loop);
  *loop = (Loop){at, iterator, list};
  return loop;
}

static void define(const Expansion *expansion, Record *def) {
  State *td = expansion->td;
  cn_td_finish_def(td, def);
  for (Defset *set = expansion->defsets; set && !td->failed; set = set->outer) {
    if (!cn_td_type_is_a(def->type, set->element))
      cn_td_error(td, def->at, "'%s' is in a defset of '%s' but is not one", def->name->text,
                  cn_td_type_text(td, set->element));
    cn_td_array_push(td, &set->members, def->value);
  }
}

void cn_td_emit(const Expansion *expansion, Entry entry) {
  State *td = expansion->td;
  if (td->failed)
    return;
  if (expansion->output) {
    cn_td_array_push(td, expansion->output, entry);
  } else if (entry.def) {
    define(expansion, entry.def);
  } else {
    Check check = cn_td_resolve_check(&(Resolver){td, .is_final = true}, *entry.check);
    cn_td_run_check(td, &check);
  }
}

static Resolver resolver_for(const Expansion *expansion, Record *record) {
  const Bindings *bindings = expansion->bindings;
  return cn_td_resolver(expansion->td, record, bindings->data, bindings->size);
}

static void expand_def(const Expansion *expansion, const Record *pattern) {
  Record *def = cn_td_copy_record(expansion->td, pattern);
  if (expansion->origin)
    cn_td_array_push(expansion->td, &def->origins, expansion->origin);
  Resolver resolver = resolver_for(expansion, def);
  cn_td_resolve_record(&resolver);
  cn_td_emit(expansion, (Entry){.def = def});
}

static void expand_check(const Expansion *expansion, const Check *pattern) {
  Resolver resolver = resolver_for(expansion, nullptr);
  Check *check = cn_td_alloc(expansion->td, sizeof *check);
  *check = cn_td_resolve_check(&resolver, *pattern);
  cn_td_emit(expansion, (Entry){.check = check});
}

void cn_td_expand(const Expansion *expansion, const Entries *entries) {
  for (uint32_t i = 0; i < entries->size && cn_td_spend(expansion->td, TURN_COST); i++) {
    Entry entry = entries->data[i];
    if (entry.loop)
      cn_td_expand_loop(expansion, entry.loop);
    else if (entry.def)
      expand_def(expansion, entry.def);
    else
      expand_check(expansion, entry.check);
  }
}

static void unroll(const Expansion *expansion, const Loop *loop, const Value *list) {
  for (uint32_t i = 0; i < list->count && cn_td_spend(expansion->td, TURN_COST); i++) {
    if (loop->iterator)
      cn_vec_push(expansion->bindings, (Binding){loop->iterator, list->operands[i]});
    cn_td_expand(expansion, &loop->body);
    expansion->bindings->size -= loop->iterator != nullptr;
  }
}

/* Passes on a loop whose list is not known yet. */
static void postpone(Expansion expansion, const Loop *loop, const Value *list) {
  Loop *rest = cn_td_new_loop(expansion.td, loop->at, loop->iterator, list);
  cn_td_emit(&expansion, (Entry){.loop = rest});
  expansion.output = &rest->body;
  cn_td_expand(&expansion, &loop->body);
}

void cn_td_expand_loop(const Expansion *expansion, const Loop *loop) {
  State *td = expansion->td;
  Resolver resolver = resolver_for(expansion, nullptr);
  const Value *list = cn_td_resolve(&resolver, loop->list);
  if (list->kind != VALUE_LIST && expansion->is_final)
    list = cn_td_resolve(&(Resolver){td, .is_final = true}, list);
  Expansion inner = *expansion;
  inner.origin = nullptr;
  if (++td->depth > CN_MAX_TD_EVALUATION_DEPTH)
    cn_td_refuse_nesting(td, loop->at);
  else if (list->kind == VALUE_LIST)
    unroll(&inner, loop, list);
  else if (!expansion->is_final)
    postpone(inner, loop, list);
  else if (list->kind == OP_IF && !loop->iterator)
    cn_td_error(td, loop->at, "the condition cannot be resolved beyond %s",
                cn_td_value_text(td, list->operands[0]));
  else
    cn_td_error(td, loop->at, "expected a list to loop over, found %s", cn_td_value_text(td, list));
  td->depth--;
}
