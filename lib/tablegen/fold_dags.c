/* The operators on dags. A dag's operator is its last operand, so one index serves for both. */
#include "tablegen/operators.h"

static const Value *operator_of(const Value *dag) {
  return dag->operands[dag->count - 1];
}

static bool is_name(const Value *value) {
  return value->kind == VALUE_STRING || value->kind == VALUE_UNSET;
}

static const Value *as_name(const Value *value) {
  return value->kind == VALUE_STRING ? value : nullptr;
}

/* !dag(operator, arguments, names), where either list may be `?`. */
static const Value *assemble(const Fold *fold, const Value *arguments, const Value *given_names) {
  bool has_arguments = arguments->kind == VALUE_LIST, has_names = given_names->kind == VALUE_LIST;
  if ((!has_arguments && arguments->kind != VALUE_UNSET) ||
      (!has_names && given_names->kind != VALUE_UNSET))
    return nullptr;
  if (has_arguments && has_names && arguments->count != given_names->count)
    return cn_td_fold_error(fold, "there are %u arguments but %u names", arguments->count,
                            given_names->count);
  CN_LOCAL_VEC(ValueVec, operands);
  CN_LOCAL_VEC(ValueVec, names);
  for (uint32_t i = 0; i < CN_MAX(arguments->count, given_names->count); i++) {
    const Value *name = has_names ? given_names->operands[i] : given_names;
    if (!is_name(name))
      return nullptr;
    cn_vec_push(&operands, has_arguments ? arguments->operands[i] : arguments);
    cn_vec_push(&names, as_name(name));
  }
  cn_vec_push(&operands, fold->operands[0]);
  cn_vec_push(&names, nullptr);
  return cn_td_make_dag(fold->td, operands.data, names.data, operands.size);
}

static const Value *concatenate(const Fold *fold, const Value *a, const Value *b) {
  const Value *left = operator_of(a), *right = operator_of(b);
  if (!left->is_concrete || !right->is_concrete)
    return nullptr;
  if (left->kind != VALUE_UNSET && right->kind != VALUE_UNSET && !cn_td_same_value(left, right))
    return cn_td_fold_error(fold, "the operators %s and %s differ",
                            cn_td_value_text(fold->td, left), cn_td_value_text(fold->td, right));
  CN_LOCAL_VEC(ValueVec, operands);
  CN_LOCAL_VEC(ValueVec, names);
  cn_vec_append(&operands, a->operands, a->count - 1);
  cn_vec_append(&operands, b->operands, b->count);
  cn_vec_append(&names, a->names, a->count - 1);
  cn_vec_append(&names, b->names, b->count);
  if (left->kind != VALUE_UNSET)
    cn_vec_last(&operands) = left;
  if (a->names[a->count - 1])
    cn_vec_last(&names) = a->names[a->count - 1];
  return cn_td_make_dag(fold->td, operands.data, names.data, operands.size);
}

/* Finds the argument that `key`, a position or a name, stands for. */
static bool find_argument(const Fold *fold, const Value *dag, const Value *key, uint32_t *index) {
  int64_t position;
  if (key->kind == VALUE_STRING) {
    for (position = 0; position + 1 < dag->count; position++)
      if (dag->names[position] && cn_str_equal(cn_td_text(dag->names[position]), cn_td_text(key)))
        break;
  } else if (!cn_td_read_int(key, &position)) {
    return false;
  }
  *index = (uint32_t)position;
  if (position >= 0 && position < dag->count - 1)
    return true;
  cn_td_fold_error(fold, "%s has no argument %s", cn_td_value_text(fold->td, dag),
                   cn_td_value_text(fold->td, key));
  return false;
}

static const Value *with_operand(const Fold *fold, const Value *dag, uint32_t index,
                                 const Value *operand) {
  CN_LOCAL_VEC(ValueVec, operands);
  cn_vec_append(&operands, dag->operands, dag->count);
  operands.data[index] = operand;
  return cn_td_make(fold->td, dag, operands.data);
}

static const Value *with_name(const Fold *fold, const Value *dag, uint32_t index,
                              const Value *name) {
  if (!is_name(name))
    return nullptr;
  CN_LOCAL_VEC(ValueVec, names);
  cn_vec_append(&names, dag->names, dag->count);
  names.data[index] = as_name(name);
  return cn_td_make_dag(fold->td, dag->operands, names.data, dag->count);
}

static const Value *typed_operator(const Fold *fold, const Value *operator) {
  if (cn_td_type_is_a(operator->type, fold->shape->type))
    return operator;
  if (!operator->is_concrete)
    return nullptr;
  return cn_td_fold_error(fold, "the operator %s is not a '%s'",
                          cn_td_value_text(fold->td, operator),
                          cn_td_type_text(fold->td, fold->shape->type));
}

/* An argument of another type reads as `?`. */
static const Value *typed_argument(const Fold *fold, const Value *argument) {
  if (cn_td_type_converts(argument->type, fold->shape->type))
    return argument;
  return argument->is_concrete ? fold->td->unset : nullptr;
}

static const Value *access(const Fold *fold, const Value *dag, uint32_t index) {
  const Value *last = fold->operands[fold->shape->count - 1];
  switch (fold->shape->kind) {
  case OP_GETDAGOP:
    return typed_operator(fold, dag->operands[index]);
  case OP_GETDAGARG:
    return typed_argument(fold, dag->operands[index]);
  case OP_GETDAGOPNAME:
  case OP_GETDAGNAME:
    return dag->names[index] ? dag->names[index] : fold->td->unset;
  case OP_SETDAGOP:
    return with_operand(fold, with_name(fold, dag, index, fold->td->unset), index, last);
  case OP_SETDAGARG:
    return with_operand(fold, dag, index, last);
  default:
    return with_name(fold, dag, index, last);
  }
}

const Value *cn_td_fold_dag(const Fold *fold) {
  ValueKind kind = fold->shape->kind;
  const Value *first = fold->operands[0], *second = fold->operands[fold->shape->count > 1];
  if (kind == OP_DAG)
    return assemble(fold, second, fold->operands[2]);
  if (first->kind != VALUE_DAG)
    return nullptr;
  if (kind == OP_CON)
    return second->kind == VALUE_DAG ? concatenate(fold, first, second) : nullptr;
  uint32_t index = first->count - 1;
  if (kind >= OP_GETDAGARG && !find_argument(fold, first, second, &index))
    return nullptr;
  return access(fold, first, index);
}
