/* Substitution. */
#include "tablegen/operators.h"

/* What one step of evaluation costs, in bytes of the budget. */
enum { STEP_COST = 8 };

Resolver cn_td_resolver(State *td, Record *record, Binding *bindings, uint32_t count) {
  Resolver resolver = {td, record, bindings, count};
  for (uint32_t i = 0; i < count; i++)
    resolver.variables |= bindings[i].variable->bit;
  return resolver;
}

void cn_td_bind_arguments(Reference reference, const Value *name, Bindings *bindings) {
  const Template *template = reference.record->template;
  uint32_t first = bindings->size;
  CN_FOR_EACH_ITEM (parameter, template->parameters)
    cn_vec_push(bindings, (Binding){parameter->variable->symbol, parameter->fallback, true});
  for (uint32_t i = 0; i < reference.count; i++) {
    const Value *argument = reference.arguments[i];
    bool is_named = argument->kind == VALUE_NAMED_ARGUMENT;
    Binding *binding = &bindings->data[first + (is_named ? argument->number : i)];
    *binding = (Binding){binding->variable, is_named ? argument->operands[0] : argument};
  }
  if (name)
    cn_vec_push(bindings, (Binding){template->name_variable->symbol, name});
}

/* Resolves `*slot` in place. Meanwhile it holds `blank`, so that a cycle stays unresolved. */
static const Value *resolve_slot(const Resolver *resolver, const Value **slot, const Value *blank) {
  const Value *value = *slot;
  *slot = blank;
  return *slot = cn_td_resolve(resolver, value);
}

static const Value *bound_value(const Resolver *resolver, const Symbol *variable) {
  for (uint32_t i = resolver->binding_count; i-- > 0;) {
    Binding *binding = &resolver->bindings[i];
    if (binding->variable != variable)
      continue;
    if (!binding->is_default || !binding->value)
      return binding->value;
    binding->is_default = false;
    return resolve_slot(resolver, &binding->value, nullptr);
  }
  return nullptr;
}

static const Value *final_value(const Resolver *resolver, const Symbol *variable) {
  State *td = resolver->td;
  if (variable->is_anonymous_name)
    return cn_td_make_string(td, variable->text, false);
  Record *record = resolver->record;
  int place = record ? cn_td_find_field(record, variable) : -1;
  if (place < 0 || record->values.data[place] == td->unset)
    return nullptr;
  return resolve_slot(resolver, &record->values.data[place], td->unset);
}

static const Value *resolve_variable(const Resolver *resolver, const Value *variable) {
  const Value *value = bound_value(resolver, variable->symbol);
  if (!value && resolver->is_final)
    value = final_value(resolver, variable->symbol);
  return value ? value : variable;
}

/* A bit that refers to an unset bit of another field keeps that reference in the finished def. */
static const Value *resolve_bits(const Resolver *resolver, const Value *bits) {
  State *td = resolver->td;
  CN_LOCAL_VEC(ValueVec, resolved);
  const Value *source = nullptr, *resolved_source = nullptr;
  bool changed = false;
  for (uint32_t i = 0; i < bits->count; i++) {
    const Value *old = bits->operands[i], *bit = old;
    bool is_part = old->kind == VALUE_BIT_OF;
    if (source != (is_part ? old->operands[0] : old)) {
      source = is_part ? old->operands[0] : old;
      resolved_source = cn_td_resolve(resolver, source);
    }
    if (resolved_source != source)
      bit = cn_td_bit_of(td, resolved_source, is_part ? (uint32_t)old->number : 0);
    if (bit == td->unset && resolver->is_final)
      bit = old;
    changed |= bit != old;
    cn_vec_push(&resolved, bit);
  }
  return changed ? cn_td_make(td, bits, resolved.data) : bits;
}

/* The result of an operator that its first operand decides, or nullptr. */
static const Value *short_circuit(const Resolver *resolver, const Value *value,
                                  const Value *first) {
  int64_t number;
  if (value->kind != OP_IF && value->kind != OP_AND && value->kind != OP_OR)
    return nullptr;
  if (!cn_td_read_int(first, &number))
    return nullptr;
  if (value->kind == OP_IF)
    return cn_td_resolve(resolver, value->operands[number ? 1 : 2]);
  return number == (value->kind == OP_AND ? 0 : -1) ? cn_td_make_int(resolver->td, number)
                                                    : nullptr;
}

static bool looks_up_defs(const Value *value) {
  return value->kind == OP_CAST || value->kind == OP_EXISTS || value->kind == OP_INSTANCES;
}

static const Value *resolve_operands(const Resolver *resolver, const Value *value) {
  CN_LOCAL_VEC(ValueVec, operands);
  cn_vec_reserve(&operands, value->count);
  bool changed = resolver->is_final && looks_up_defs(value);
  for (uint32_t i = 0; i < value->count; i++) {
    const Value *operand = operands.data[i] = cn_td_resolve(resolver, value->operands[i]);
    changed |= operand != value->operands[i];
    const Value *decided = i == 0 ? short_circuit(resolver, value, operand) : nullptr;
    if (decided)
      return decided;
  }
  return changed ? cn_td_evaluate(resolver, value, operands.data) : value;
}

const Value *cn_td_resolve_slowly(const Resolver *resolver, const Value *value) {
  State *td = resolver->td;
  if (CN_UNLIKELY(td->depth >= CN_MAX_TD_EVALUATION_DEPTH))
    cn_td_error(td, td->statement,
                "evaluation is more than %d levels deep; does a class instantiate itself forever?",
                CN_MAX_TD_EVALUATION_DEPTH);
  if (!cn_td_spend(td, STEP_COST + value->count))
    return value;
  td->depth++;
  if (value->kind == VALUE_VARIABLE)
    value = resolve_variable(resolver, value);
  else if (value->kind == VALUE_BITS)
    value = resolve_bits(resolver, value);
  else
    value = resolve_operands(resolver, value);
  td->depth--;
  return value;
}

Check cn_td_resolve_check(const Resolver *resolver, Check check) {
  if (check.condition)
    check.condition = cn_td_resolve(resolver, check.condition);
  check.message = cn_td_resolve(resolver, check.message);
  return check;
}

void cn_td_resolve_record(const Resolver *resolver) {
  Record *record = resolver->record;
  record->name = cn_td_resolve(resolver, record->name);
  for (uint32_t i = 0; i < record->values.size; i++) {
    const Value *old = record->values.data[i];
    const Value *value = cn_td_resolve(resolver, old);
    const Field *field = &record->fields.data[i];
    bool needs_fitting = value->type != field->type || field->type->kind == TYPE_BITS;
    record->values.data[i] = needs_fitting && (value != old || resolver->is_final)
                                 ? cn_td_fit_to_field(resolver->td, field, value, record->at)
                                 : value;
  }
  CN_FOR_EACH_ITEM (check, record->checks)
    *check = cn_td_resolve_check(resolver, *check);
}

bool cn_td_mentions(const Value *value, const Symbol *variable) {
  if (!(value->variables & variable->bit))
    return false;
  for (uint32_t i = 0; i < value->count; i++)
    if (cn_td_mentions(value->operands[i], variable))
      return true;
  return value->kind == VALUE_VARIABLE && value->symbol == variable;
}

/* The operators around a value that bind variables. */
typedef struct Binders {
  const Value *binder;
  const struct Binders *outer;
} Binders;

static bool is_bound(const Binders *binders, const Value *variable) {
  for (; binders; binders = binders->outer) {
    const Value *const *operands = binders->binder->operands;
    if (binders->binder->kind == OP_FOLDL ? operands[2] == variable || operands[3] == variable
                                          : operands[0] == variable)
      return true;
  }
  return false;
}

static bool has_free_variable(const Value *value, const Binders *binders) {
  if (!value->variables)
    return false;
  if (value->kind == VALUE_VARIABLE)
    return !is_bound(binders, value);
  Binders inner = {value, binders};
  bool binds = value->kind == OP_FOREACH || value->kind == OP_FILTER || value->kind == OP_FOLDL;
  for (uint32_t i = 0; i < value->count; i++)
    if (has_free_variable(value->operands[i], binds ? &inner : binders))
      return true;
  return false;
}

/* One `Class<arguments>`, with the place where it was first met and what it became. */
typedef struct Instance {
  const Value *expression;
  const Value *def;
} Instance;

typedef struct InstanceKey {
  const Value *shape;
  const Value *const *arguments;
} InstanceKey;

static bool is_instance(const void *item, const void *probe) {
  const Value *known = ((const Instance *)item)->expression;
  const InstanceKey *key = probe;
  if (known->type != key->shape->type || known->count != key->shape->count)
    return false;
  for (uint32_t i = 0; i < known->count; i++)
    if (!cn_td_same_value(known->operands[i], key->arguments[i]))
      return false;
  return true;
}

static Instance *intern_instance(State *td, InstanceKey key) {
  uint64_t hash = cn_hash_mix(0, (uintptr_t)key.shape->type);
  for (uint32_t i = 0; i < key.shape->count && cn_td_spend(td, key.arguments[i]->weight); i++)
    hash = cn_hash_mix(hash, cn_td_hash_value(key.arguments[i]));
  Instance *instance = cn_table_find(&td->instances, hash, is_instance, &key);
  if (!instance) {
    instance = cn_td_alloc(td, sizeof *instance);
    *instance = (Instance){cn_td_make(td, key.shape, key.arguments)};
    cn_table_insert(&td->instances, hash, instance);
  }
  return instance;
}

static const Value *evaluate_instance(State *td, const Value *shape,
                                      const Value *const *arguments) {
  Instance *instance = intern_instance(td, (InstanceKey){shape, arguments});
  const Value *first = instance->expression;
  if (td->failed)
    return td->unset;
  for (uint32_t i = 0; i < shape->count; i++)
    if (has_free_variable(arguments[i], nullptr))
      return cn_td_make(td, first, arguments);
  if (!instance->def)
    instance->def = cn_td_instantiate(
        td, (Reference){shape->type->classes[0], arguments, shape->count, first->at});
  return instance->def;
}

static const Value *read_field(const Resolver *resolver, const Value *owner, const Symbol *name) {
  int place = owner->kind == VALUE_DEF ? cn_td_find_field(owner->record, name) : -1;
  if (place < 0)
    return nullptr;
  if (owner->record == resolver->record)
    cn_td_error(resolver->td, owner->record->at,
                "a def cannot read its own field through its name; write just '%s'",
                name->text.data);
  const Value *value = owner->record->values.data[place];
  return value->is_concrete ? value : nullptr;
}

const Value *cn_td_evaluate(const Resolver *resolver, const Value *shape,
                            const Value *const *operands) {
  State *td = resolver->td;
  const Value *folded = nullptr;
  if (td->failed)
    return td->unset;
  if (shape->kind >= OP_ADD)
    folded = cn_td_operators[shape->kind].fold(&(Fold){td, resolver, shape, operands});
  else if (shape->kind == VALUE_INSTANCE)
    folded = evaluate_instance(td, shape, operands);
  else if (shape->kind == VALUE_FIELD_OF)
    folded = read_field(resolver, operands[0], shape->symbol);
  else if (shape->kind == VALUE_BIT_OF)
    folded = cn_td_bit_of(td, operands[0], (uint32_t)shape->number);
  return folded ? folded : cn_td_make(td, shape, operands);
}
