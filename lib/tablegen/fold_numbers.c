/* The operators on numbers and truth values. */
#include "tablegen/operators.h"

/* Arithmetic wraps around, as TableGen's does. */
static uint64_t compute(ValueKind kind, int64_t a, int64_t b) {
  uint64_t left = (uint64_t)a, right = (uint64_t)b;
  switch (kind) {
  case OP_ADD:
    return left + right;
  case OP_SUB:
    return left - right;
  case OP_MUL:
    return left * right;
  case OP_DIV:
    return (uint64_t)(a / b);
  case OP_AND:
    return left & right;
  case OP_OR:
    return left | right;
  case OP_XOR:
    return left ^ right;
  case OP_SHL:
    return left << right;
  case OP_SRA:
    return (uint64_t)(a >> b);
  case OP_SRL:
    return left >> right;
  case OP_NOT:
    return !a;
  default:
    return (uint64_t)(63 - __builtin_clzll(left));
  }
}

const Value *cn_td_fold_arithmetic(const Fold *fold) {
  ValueKind kind = fold->shape->kind;
  int64_t a, b;
  if (!cn_td_read_int(fold->operands[0], &a) ||
      !cn_td_read_int(fold->operands[fold->shape->count - 1], &b))
    return nullptr;
  if (kind == OP_DIV && b == 0)
    return cn_td_fold_error(fold, "the divisor is zero");
  if (kind == OP_DIV && a == INT64_MIN && b == -1)
    return cn_td_fold_error(fold, "the quotient does not fit in 64 bits");
  if ((kind == OP_SHL || kind == OP_SRA || kind == OP_SRL) && (b < 0 || b > 63))
    return cn_td_fold_error(fold, "expected a shift from 0 to 63, found %lld", (long long)b);
  if (kind == OP_LOGTWO && a <= 0)
    return cn_td_fold_error(fold, "expected a positive number, found %lld", (long long)a);
  return cn_td_make_int(fold->td, (int64_t)compute(kind, a, b));
}

bool cn_td_compare(const Value *a, const Value *b, int *order) {
  int64_t left, right;
  if (cn_td_read_int(a, &left) && cn_td_read_int(b, &right))
    *order = (left > right) - (left < right);
  else if (a->kind == VALUE_STRING && b->kind == VALUE_STRING)
    *order = cn_str_compare(cn_td_text(a), cn_td_text(b));
  else if (a->kind == VALUE_DEF && b->kind == VALUE_DEF)
    *order = a->record != b->record;
  else
    return false;
  return true;
}

static const Value *fold_comparison(const Fold *fold) {
  int order;
  if (!cn_td_compare(fold->operands[0], fold->operands[1], &order))
    return nullptr;
  ValueKind kind = fold->shape->kind;
  bool holds = order < 0   ? kind == OP_LT || kind == OP_LE || kind == OP_NE
               : order > 0 ? kind == OP_GT || kind == OP_GE || kind == OP_NE
                           : kind == OP_EQ || kind == OP_LE || kind == OP_GE;
  return fold->td->bits[holds];
}

/* The operands are the conditions and values in turn. */
static const Value *fold_cond(const Fold *fold) {
  for (uint32_t i = 0; i < fold->shape->count; i += 2) {
    int64_t holds;
    if (!cn_td_read_int(fold->operands[i], &holds))
      return nullptr;
    if (holds)
      return cn_td_coerce(fold->td, fold->operands[i + 1], fold->shape->type, fold->shape->at);
  }
  return cn_td_fold_error(fold, "no condition is true");
}

static const Value *fold_size(const Fold *fold) {
  const Value *value = fold->operands[0];
  size_t size;
  if (value->kind == VALUE_STRING)
    size = cn_td_text(value).size;
  else if (value->kind == VALUE_LIST || value->kind == VALUE_DAG)
    size = value->count - (value->kind == VALUE_DAG);
  else
    return nullptr;
  return cn_td_make_int(fold->td, fold->shape->kind == OP_SIZE ? (int64_t)size : size == 0);
}

const Value *cn_td_fold_logic(const Fold *fold) {
  const Value *first = fold->operands[0];
  int64_t holds;
  switch (fold->shape->kind) {
  case OP_IF:
    return cn_td_read_int(first, &holds) ? fold->operands[holds ? 1 : 2] : nullptr;
  case OP_COND:
    return fold_cond(fold);
  case OP_INITIALIZED:
    return first->is_concrete ? cn_td_make_int(fold->td, first->kind != VALUE_UNSET) : nullptr;
  case OP_SIZE:
  case OP_EMPTY:
    return fold_size(fold);
  default:
    return fold_comparison(fold);
  }
}
