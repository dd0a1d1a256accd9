/* The bang operators: how each is written and typed, and what it computes. */
#pragma once

#include "tablegen/evaluate.h"

/* One application of an operator. */
typedef struct Fold {
  State *td;
  const Resolver *resolver;
  const Value *shape; /* The operator, its type, its location and how many operands it has. */
  const Value *const *operands;
} Fold;

/* The result, or nullptr while the operands are not known well enough. */
typedef const Value *Folder(const Fold *fold);

typedef enum OperatorFlags {
  OPERATOR_PLAIN = 0,
  OPERATOR_CHAINS = 1,     /* !op(a, b, c) is !op(a, !op(b, c)). */
  OPERATOR_TAKES_TYPE = 2, /* !op<Type>(...) */
  OPERATOR_TYPE_IS_OPTIONAL = 4,
  OPERATOR_IS_INTERNAL = 8, /* It stands for other syntax. */
} OperatorFlags;

/* Operands and results are given by a letter each:
 *   b bit   i int   s string   d dag   r record   l list   a anything
 *   k int or string   c int, string or record   z list, dag or string
 *   T the operator's type argument   * worked out from the operands */
typedef struct Operator {
  const char *name;
  const char *operands;
  uint8_t required; /* How many of the operands. */
  char result;
  Folder *fold;
  OperatorFlags flags;
} Operator;

/* Indexed by ValueKind. */
extern const Operator cn_td_operators[VALUE_KIND_COUNT];

/* The folders of each family of operators. */
Folder cn_td_fold_arithmetic, cn_td_fold_logic, cn_td_fold_string, cn_td_fold_list, cn_td_fold_dag,
    cn_td_fold_type;

/* Reports an error at the operator. Returns nullptr. */
CN_PRINTF(2) const Value *cn_td_fold_error(const Fold *fold, const char *format, ...);

/* Orders two numbers or two strings, or tells whether two defs differ. False for all else. */
bool cn_td_compare(const Value *a, const Value *b, int *order);

/* Sets `matches[i]` to whether `texts[i]` contains a match of the extended regular expression. */
void cn_td_match_all(const Fold *fold, const Value *pattern, const Value *const *texts,
                     size_t count, bool *matches);
