/* The types of TableGen values. Equal types are the same object. */
#pragma once

#include "tablegen/state.h"

typedef enum TypeKind {
  TYPE_ANY, /* Of `?`, which every type admits. */
  TYPE_BIT,
  TYPE_BITS,
  TYPE_INT,
  TYPE_STRING,
  TYPE_LIST,
  TYPE_DAG,
  TYPE_RECORD, /* The records that derive from all of `classes`. */
} TypeKind;

struct Type {
  TypeKind kind;
  uint32_t size; /* How many bits, classes, or levels of list. */
  const Type *element;
  const Type *list;  /* list<this>, once it has been asked for. */
  Record *classes[]; /* In the order of their definition. */
};

/* Fills in the state's types. */
void cn_td_make_basic_types(State *td);

const Type *cn_td_bits_type(State *td, uint32_t width);
const Type *cn_td_list_type(State *td, const Type *element);

/* The type of the records that are of `type` and also derive from `class`. */
const Type *cn_td_record_type_with(State *td, const Type *type, Record *class);

/* The element type of a list type, and `any` for all else, nullptr included. */
const Type *cn_td_element_type(const State *td, const Type *type);

/* Whether every value of `type` is one of `target` as it stands. */
bool cn_td_type_is_a(const Type *type, const Type *target);

/* Whether values of `type` may be converted to `target`. */
bool cn_td_type_converts(const Type *type, const Type *target);

/* The nearest type to which both convert, or nullptr. */
const Type *cn_td_common_type(State *td, const Type *a, const Type *b);

/* Appends the type as TableGen writes it. */
void cn_td_print_type(const Type *type, CnBuffer *out);

/* The type's text, for a message. */
const char *cn_td_type_text(State *td, const Type *type);
