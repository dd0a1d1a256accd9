/* What the whole front end shares: memory, names, files and errors.
 *
 * Errors are sticky. The first is reported, the lexer then gives only the end of input, and
 * functions go on returning harmless values, so that callers need few checks. */
#pragma once

#include "tablegen/records.h"

#include <cairn/limits.h>
#include <cairn/map.h>
#include <cairn/source.h>

typedef struct CnTdRecords State;
typedef struct CnTdRecord Record;
typedef struct CnTdValue Value;
typedef struct Type Type;

/* A pointer into the text of one of the files. */
typedef const char *Location;

/* A name and all that it currently means. Variables are told apart by their symbol. */
typedef struct Symbol {
  CnStr text;
  const Value *global; /* A def, a defset or a top-level defvar. */
  const Type *type;    /* A class or a deftype. */
  Record *multiclass;
  const struct Local *local; /* The innermost meaning within the open scopes. */
  uint32_t bit;              /* Its bit in Value.variables. */
  uint8_t keyword;           /* A TokenKind, or 0. */
  uint8_t operator_kind;     /* The ValueKind that it names after a `!`, or 0. */
  bool is_parameter : 1;
  bool is_macro : 1;
  bool is_anonymous_name : 1;
  bool is_listed_file : 1;
} Symbol;

/* One inclusion of a file. */
typedef struct File {
  CnSource *source;
  Location included_at; /* nullptr for the main file. */
} File;

typedef CN_VEC(const Value *) ValueVec;

struct CnTdRecords {
  CnArena arena;
  CnTable symbol_table;
  CnTable types;
  CnTable instances; /* Each `Class<arguments>` once. */
  CN_VEC(Symbol *) symbols;
  CN_VEC(File) files;
  CN_VEC(CnStr) paths;
  CnTdRecordVec defs;
  CnTdRecordVec classes;

  const Type *any_type, *bit_type, *int_type, *string_type, *dag_type, *record_type;
  const Value *unset, *bits[2], *empty_string;
  uint32_t symbol_count;
  uint32_t anonymous_count;

  /* Only while loading. */
  CnBuffer *messages;
  Location statement; /* What is being read or expanded. */
  int64_t budget;
  uint32_t depth;
  bool failed;
};

/* Makes the state with no files, and with the types and values that it shares. */
State *cn_td_new_state(CnBuffer *messages);

/* Reports the error unless there has been one. */
CN_PRINTF(3) CN_COLD void cn_td_error(State *td, Location at, const char *format, ...);

/* Adds a note to the messages. */
CN_PRINTF(3) CN_COLD void cn_td_note(State *td, Location at, const char *format, ...);

/* The slow path of cn_td_spend. */
CN_COLD void cn_td_refuse_work(State *td);

/* Counts work against CN_MAX_TD_WORK. Returns whether loading goes on. */
static inline bool cn_td_spend(State *td, size_t work) {
  td->budget -= (int64_t)work;
  if (CN_UNLIKELY(td->budget < 0))
    cn_td_refuse_work(td);
  return !td->failed;
}

/* Returns `size` uninitialised bytes that live as long as the records. */
static inline void *cn_td_alloc(State *td, size_t size) {
  cn_td_spend(td, size);
  return cn_arena_alloc(&td->arena, size);
}

/* A growable array in the arena. One whose capacity is 0 borrows its elements from another. */
#define CN_TD_ARRAY(Element)                                                                       \
  struct {                                                                                         \
    Element *data;                                                                                 \
    uint32_t size;                                                                                 \
    uint32_t capacity;                                                                             \
  }

/* Moves the elements to new storage with room for `count`. */
#define cn_td_array_move(td, array, count)                                                         \
  ((array)->capacity = (count),                                                                    \
   (array)->data = cn_td_regrow(td, (array)->data, (array)->size * sizeof *(array)->data,          \
                                (array)->capacity * sizeof *(array)->data))

#define cn_td_array_push(td, array, ...)                                                           \
  do {                                                                                             \
    if ((array)->size >= (array)->capacity)                                                        \
      cn_td_array_move(td, array, (array)->size + (array)->size / 2 + 2);                          \
    (array)->data[(array)->size++] = (__VA_ARGS__);                                                \
  } while (0)

/* Makes `array` borrow the elements of `lender`, to which both may still append. */
#define cn_td_array_borrow(array, lender)                                                          \
  ((array)->data = (lender)->data, (array)->size = (lender)->size, (array)->capacity = 0)

/* Returns `new_size` bytes that begin with the `size` at `data`. */
void *cn_td_regrow(State *td, const void *data, size_t size, size_t new_size);

/* The symbol spelled `text`, or nullptr. */
Symbol *cn_td_find_symbol(const State *td, CnStr text);

/* The symbol spelled `text`, added if it is new. */
Symbol *cn_td_intern(State *td, CnStr text);

/* A symbol unlike any other, for a variable that nothing may capture. Borrows `text`. */
Symbol *cn_td_fresh_symbol(State *td, CnStr text);

/* The next of "anonymous_0", "anonymous_1" and so on. */
Symbol *cn_td_anonymous_name(State *td);

/* "; did you mean 'x'?" or nothing, for the end of a message. */
const char *cn_td_suggestion_text(State *td, const CnSuggestion *suggestion);
