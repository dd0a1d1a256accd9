/* Values, and the expressions that are still to become values. Both are immutable and shared. */
#pragma once

#include "tablegen/type.h"

typedef enum ValueKind {
  VALUE_UNSET = CN_TD_UNSET,
  VALUE_BIT = CN_TD_BIT,
  VALUE_BITS = CN_TD_BITS, /* The operands are the bits, the lowest first. */
  VALUE_INT = CN_TD_INT,
  VALUE_STRING = CN_TD_STRING,
  VALUE_LIST = CN_TD_LIST,
  VALUE_DAG = CN_TD_DAG, /* The operands are the arguments and then the operator. */
  VALUE_DEF = CN_TD_DEF,
  VALUE_TYPE,           /* The operand that carries the T of `!isa<T>` and its kin. */
  VALUE_VARIABLE,       /* `symbol`: a field, a template argument or an iterator. */
  VALUE_BIT_OF,         /* operand{number} */
  VALUE_FIELD_OF,       /* operand.symbol */
  VALUE_INSTANCE,       /* Class<operands>, where the class is that of its type. */
  VALUE_NAMED_ARGUMENT, /* The operand, given for the template argument `number`. */

  /* The operators; see operators.c. */
  OP_ADD,
  OP_SUB,
  OP_MUL,
  OP_DIV,
  OP_AND,
  OP_OR,
  OP_XOR,
  OP_SHL,
  OP_SRA,
  OP_SRL,
  OP_NOT,
  OP_LOGTWO,
  OP_EQ,
  OP_NE,
  OP_LT,
  OP_LE,
  OP_GT,
  OP_GE,
  OP_IF,
  OP_COND,
  OP_INITIALIZED,
  OP_SIZE,
  OP_EMPTY,
  OP_STRCONCAT,
  OP_INTERLEAVE,
  OP_SUBST,
  OP_SUBSTR,
  OP_FIND,
  OP_TOLOWER,
  OP_TOUPPER,
  OP_MATCH,
  OP_REPR,
  OP_LISTCONCAT,
  OP_LISTSPLAT,
  OP_LISTREMOVE,
  OP_LISTFLATTEN,
  OP_HEAD,
  OP_TAIL,
  OP_RANGE,
  OP_FOREACH,
  OP_FILTER,
  OP_FOLDL,
  OP_ELEMENT,
  OP_SLICE,
  OP_SPAN,
  OP_DAG,
  OP_CON,
  OP_GETDAGOP,
  OP_SETDAGOP,
  OP_GETDAGOPNAME,
  OP_SETDAGOPNAME,
  OP_GETDAGARG,
  OP_SETDAGARG,
  OP_GETDAGNAME,
  OP_SETDAGNAME,
  OP_CAST,
  OP_ISA,
  OP_EXISTS,
  OP_INSTANCES,
  VALUE_KIND_COUNT
} ValueKind;

struct CnTdValue {
  uint8_t kind;
  bool is_concrete : 1; /* Nothing in it is left to resolve. */
  bool is_code : 1;
  uint16_t depth;
  uint32_t count;     /* Of operands; 0 for a string, whose size follows from its weight. */
  uint32_t weight;    /* The nodes and characters that a walk over it meets. */
  uint32_t variables; /* The union of Symbol.bit over its variables. */
  const Type *type;
  union {
    int64_t number;
    const char *text;
    const Symbol *symbol;
    Record *record;
    const Value *const *names; /* Of a dag: a string or nullptr for each operand. */
    Location at;               /* Of an operator or an instance. */
  };
  const Value *operands[];
};

/* The text of a string. */
static inline CnStr cn_td_text(const Value *string) {
  return cn_str_of(string->text, string->weight - 1);
}

/* Fills in the state's values. */
void cn_td_make_shared_values(State *td);

/* Reports that the input is nested past CN_MAX_TD_NESTING_DEPTH. */
void cn_td_refuse_nesting(State *td, Location at);

/* Whether a value may have `size` elements. Reports it if not. */
bool cn_td_check_size(State *td, uint64_t size);

/* A value with the kind, type, count and payload of `shape`, and with these operands. */
const Value *cn_td_make(State *td, const Value *shape, const Value *const *operands);

const Value *cn_td_make_int(State *td, int64_t number);
const Value *cn_td_make_variable(State *td, const Symbol *symbol, const Type *type);
const Value *cn_td_make_bits(State *td, const ValueVec *bits);
const Value *cn_td_make_list(State *td, const Type *type, const Value *const *elements,
                             size_t count);

/* A dag of the arguments and then the operator, with one of `names` for each. */
const Value *cn_td_make_dag(State *td, const Value *const *operands, const Value *const *names,
                            size_t count);

/* The string that is `first` followed by `second`. */
const Value *cn_td_make_joined(State *td, CnStr first, CnStr second, bool is_code);
const Value *cn_td_make_string(State *td, CnStr text, bool is_code);

/* Whether two values are written alike, down to the types of their lists. The iterators of two
 * operators are alike if they have the same name. */
bool cn_td_same_value(const Value *a, const Value *b);

/* A hash that agrees with cn_td_same_value. */
uint64_t cn_td_hash_value(const Value *value);

/* Reads an int, a bit, or bits that are all known. */
bool cn_td_read_int(const Value *value, int64_t *number);

/* Bit `index` of a value of type int, bit or bits. */
const Value *cn_td_bit_of(State *td, const Value *value, uint32_t index);

/* The `bits` made of the lowest `width` bits of such a value. */
const Value *cn_td_spread_bits(State *td, const Value *value, uint32_t width);

/* The value as one of `type`, or nullptr if it cannot be converted now. */
const Value *cn_td_convert(State *td, const Value *value, const Type *type);

/* As cn_td_convert, but puts the conversion off if only the types agree so far. */
const Value *cn_td_coerce(State *td, const Value *value, const Type *type, Location at);

/* Appends a def with its fields, as `!repr` shows it. */
void cn_td_print_record(const Record *record, CnBuffer *out);

/* The value's text, shortened, for a message. */
const char *cn_td_value_text(State *td, const Value *value);
