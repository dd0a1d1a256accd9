/* Expanding loops and multiclasses into defs. */
#pragma once

#include "tablegen/evaluate.h"

/* The `defset`s that are open, the innermost first. */
typedef struct Defset {
  const Type *element;
  CN_TD_ARRAY(const Value *) members;
  struct Defset *outer;
} Defset;

typedef struct Expansion {
  State *td;
  Defset *defsets;
  Bindings *bindings;
  Entries *output; /* Where entries go. If nullptr, defs are finished and checks are run. */
  bool is_final;   /* No enclosing loop or multiclass is left to make a list known. */
  Location origin; /* The `defm`, or nullptr. */
} Expansion;

/* Passes on an entry that needs no substitution. */
void cn_td_emit(const Expansion *expansion, Entry entry);

/* Passes on a copy of each of `entries` with the bindings substituted and its loops unrolled. */
void cn_td_expand(const Expansion *expansion, const Entries *entries);

/* As cn_td_expand, for one loop. */
void cn_td_expand_loop(const Expansion *expansion, const Loop *loop);

/* A loop with an empty body. */
Loop *cn_td_new_loop(State *td, Location at, const Symbol *iterator, const Value *list);
