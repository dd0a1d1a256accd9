/* Classes, multiclasses and defs, and how they are put together. */
#pragma once

#include "tablegen/value.h"

typedef struct Field {
  const Symbol *name;
  const Type *type;
  bool has_keyword; /* Declared with `field`, so that it may stay unresolved. */
} Field;

/* An `assert`, or a `dump` if there is no condition. */
typedef struct Check {
  Location at;
  const Value *condition;
  const Value *message;
} Check;

typedef struct Parameter {
  const Symbol *name;
  const Value *variable;
  const Value *fallback; /* nullptr if there is no default. */
} Parameter;

typedef CN_TD_ARRAY(struct Entry) Entries;

/* A statement that waits for a multiclass or a loop to be expanded. One pointer is set. */
typedef struct Entry {
  Record *def;
  struct Loop *loop;
  const Check *check;
} Entry;

/* A `foreach`, or one branch of an `if` as a loop over one element or none. */
typedef struct Loop {
  Location at;
  const Symbol *iterator; /* nullptr for an `if`. */
  const Value *list;
  Entries body;
} Loop;

typedef CN_TD_ARRAY(const Record *) Classes;

/* What classes and multiclasses have beyond defs. */
typedef struct Template {
  CN_TD_ARRAY(Parameter) parameters;
  const Value *name_variable; /* NAME */
  const Type *type;           /* Of a class's instances. */
  Classes lineage;            /* A class's superclasses and itself, once asked for. */
  Entries body;               /* Of a multiclass. */
} Template;

struct CnTdRecord {
  State *td;
  const Value *name; /* A string, unless the def is unfinished. */
  Location at;
  const Type *type; /* That of its direct superclasses. */
  Template *template;
  const Value *value;                /* What refers to a def. */
  CN_TD_ARRAY(Field) fields;         /* Mostly borrowed from a class... */
  CN_TD_ARRAY(const Value *) values; /* ...while these, one for each, are its own. */
  Classes superclasses;
  CN_TD_ARRAY(Check) checks;
  CN_TD_ARRAY(Location) origins; /* Each `defm` that it came through. */
  uint32_t index;                /* Among the defs or among the classes. */
  bool is_anonymous;
};

/* A class or multiclass with template arguments, positional or VALUE_NAMED_ARGUMENT. */
typedef struct Reference {
  Record *record;
  const Value *const *arguments;
  uint32_t count;
  Location at;
} Reference;

/* The class called `name`, or nullptr. A deftype never stands for a class. */
static inline Record *cn_td_class_named(const Symbol *name) {
  return name->type && name->type->kind == TYPE_RECORD ? name->type->classes[0] : nullptr;
}

/* A record with no fields and no superclasses. */
Record *cn_td_new_record(State *td, const Value *name, Location at);

/* A copy of an unfinished def that can be changed on its own. */
Record *cn_td_copy_record(State *td, const Record *record);

/* The place of the field `name`, or -1. */
static inline int cn_td_find_field(const Record *record, const Symbol *name) {
  for (uint32_t i = 0; i < record->fields.size; i++)
    if (record->fields.data[i].name == name)
      return (int)i;
  return -1;
}

/* Gives `record` the field, unless it has one of that name, and sets it. Returns its place. */
int cn_td_declare_field(State *td, Record *record, Field field, const Value *value, Location at);

/* The value in the form in which `field` holds it. Reports a value of the wrong type. */
const Value *cn_td_fit_to_field(State *td, const Field *field, const Value *value, Location at);

/* `let name{bits} = value`, where `bits` is a list of ints, the highest first, or nullptr. */
typedef struct Let {
  const Symbol *name;
  const Value *bits;
  const Value *value;
  Location at;
} Let;

/* As cn_td_find_field, but reports a missing field. */
int cn_td_require_field(State *td, const Record *record, const Symbol *name, Location at);

/* Sets the field or some of its bits. */
void cn_td_apply_let(State *td, Record *record, const Let *let);

/* Makes the class that `parent` refers to a superclass of `record`. */
void cn_td_inherit(State *td, Record *record, Reference parent);

/* The value that refers to a def whose superclasses are all known. */
const Value *cn_td_def_value(State *td, Record *def);

/* Resolves what is left in `def`, checks it and makes it visible. */
void cn_td_finish_def(State *td, Record *def);

/* The anonymous def for a class whose arguments hold no variables. */
const Value *cn_td_instantiate(State *td, Reference class);

/* Reports a failed assertion, or the message of a `dump`. */
void cn_td_run_check(State *td, const Check *check);
