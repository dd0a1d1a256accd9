/* Substituting for variables, and folding the operators that this makes ready.
 *
 * Anonymous defs are numbered as they are instantiated, so the order of evaluation is part of the
 * language: eager, left to right, and a default argument at its first use. */
#pragma once

#include "tablegen/record.h"

typedef struct Binding {
  const Symbol *variable;
  const Value *value;
  bool is_default; /* It may still refer to other template arguments. */
} Binding;

typedef CN_VEC(Binding) Bindings;

typedef struct Resolver {
  State *td;
  Record *record; /* The one being built, or nullptr. */
  Binding *bindings;
  uint32_t binding_count;
  uint32_t variables; /* The union of Symbol.bit over the bindings. */
  /* The last pass over a def: its fields are variables, and names that are looked up must exist. */
  bool is_final;
} Resolver;

/* A resolver that substitutes `count` bindings, of which later ones hide earlier ones. */
Resolver cn_td_resolver(State *td, Record *record, Binding *bindings, uint32_t count);

/* Appends a binding for each template argument of `reference`, and one for NAME unless that is
 * nullptr. */
void cn_td_bind_arguments(Reference reference, const Value *name, Bindings *bindings);

/* The slow path of cn_td_resolve. */
const Value *cn_td_resolve_slowly(const Resolver *resolver, const Value *value);

/* `value` after substitution and folding; the same pointer if nothing changed. */
static inline const Value *cn_td_resolve(const Resolver *resolver, const Value *value) {
  if (value->is_concrete || !(resolver->is_final || value->variables & resolver->variables))
    return value;
  return cn_td_resolve_slowly(resolver, value);
}

Check cn_td_resolve_check(const Resolver *resolver, Check check);

/* Resolves the name, fields and checks of the resolver's record. */
void cn_td_resolve_record(const Resolver *resolver);

/* As cn_td_make, but folds the result if it can be. */
const Value *cn_td_evaluate(const Resolver *resolver, const Value *shape,
                            const Value *const *operands);

/* Whether `variable` occurs in `value`. */
bool cn_td_mentions(const Value *value, const Symbol *variable);
