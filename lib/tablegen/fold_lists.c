/* The operators on lists. */
#include "tablegen/operators.h"

static bool is_list(const Value *value) {
  return value->kind == VALUE_LIST;
}

static const Value *finish(const Fold *fold, const Type *type, const ValueVec *elements) {
  return cn_td_make_list(fold->td, type, elements->data, elements->size);
}

static const Value *concatenate(const Fold *fold, const Value *a, const Value *b) {
  if (b->count == 0)
    return a;
  if (a->count == 0 && (a->type == b->type || a->type->element->kind == TYPE_ANY))
    return b;
  CN_LOCAL_VEC(ValueVec, elements);
  cn_vec_append(&elements, a->operands, a->count);
  cn_vec_append(&elements, b->operands, b->count);
  return finish(fold, a->type, &elements);
}

static const Value *splat(const Fold *fold, const Value *element) {
  int64_t count;
  if (!cn_td_read_int(fold->operands[1], &count))
    return nullptr;
  if (count < 0)
    return cn_td_fold_error(fold, "the count %lld is negative", (long long)count);
  if (!cn_td_check_size(fold->td, (uint64_t)count))
    return nullptr;
  CN_LOCAL_VEC(ValueVec, elements);
  while (count--)
    cn_vec_push(&elements, element);
  return finish(fold, cn_td_list_type(fold->td, element->type), &elements);
}

static bool contains(const Value *list, const Value *value) {
  int order;
  for (uint32_t i = 0; i < list->count; i++)
    if (cn_td_compare(list->operands[i], value, &order) && order == 0)
      return true;
  return false;
}

static const Value *remove_all(const Fold *fold, const Value *list, const Value *unwanted) {
  if (!list->is_concrete || !unwanted->is_concrete)
    return nullptr;
  CN_LOCAL_VEC(ValueVec, kept);
  for (uint32_t i = 0; i < list->count && cn_td_spend(fold->td, unwanted->count); i++)
    if (!contains(unwanted, list->operands[i]))
      cn_vec_push(&kept, list->operands[i]);
  return finish(fold, list->type, &kept);
}

static const Value *flatten(const Fold *fold, const Value *list) {
  if (list->type->element->kind != TYPE_LIST)
    return list;
  CN_LOCAL_VEC(ValueVec, elements);
  for (uint32_t i = 0; i < list->count; i++) {
    const Value *inner = list->operands[i];
    if (!is_list(inner))
      return nullptr;
    cn_vec_append(&elements, inner->operands, inner->count);
  }
  return finish(fold, list->type->element, &elements);
}

static const Value *head_or_tail(const Fold *fold, const Value *list) {
  if (list->count == 0)
    return cn_td_fold_error(fold, "the list is empty");
  if (fold->shape->kind == OP_HEAD)
    return list->operands[0];
  return cn_td_make_list(fold->td, list->type, list->operands + 1, list->count - 1);
}

/* `first` and then `steps` more numbers. */
static const Value *progression(const Fold *fold, int64_t first, int64_t step, uint64_t steps) {
  if (!cn_td_check_size(fold->td, steps))
    return nullptr;
  CN_LOCAL_VEC(ValueVec, elements);
  for (uint64_t i = 0; i <= steps && !fold->td->failed; i++)
    cn_vec_push(&elements,
                cn_td_make_int(fold->td, (int64_t)((uint64_t)first + i * (uint64_t)step)));
  return finish(fold, fold->shape->type, &elements);
}

static uint64_t distance(int64_t a, int64_t b) {
  return (uint64_t)CN_MAX(a, b) - (uint64_t)CN_MIN(a, b);
}

/* !range(end), !range(start, end), !range(start, end, step) and the inclusive start...end. */
static const Value *range(const Fold *fold) {
  int64_t numbers[] = {0, 0, 1};
  uint32_t count = fold->shape->count;
  for (uint32_t i = 0; i < count; i++)
    if (!cn_td_read_int(fold->operands[i], &numbers[i + (count == 1)]))
      return nullptr;
  int64_t start = numbers[0], end = numbers[1], step = numbers[2];
  if (fold->shape->kind == OP_SPAN)
    return progression(fold, start, start <= end ? 1 : -1, distance(start, end));
  if (step == 0)
    return cn_td_fold_error(fold, "the step is zero");
  if (step > 0 ? start >= end : start <= end)
    return cn_td_make_list(fold->td, fold->shape->type, nullptr, 0);
  return progression(fold, start, step, (distance(start, end) - 1) / distance(step, 0));
}

/* A position out of range is no error until a named def needs the element. */
static const Value *element_at(const Value *list, const Value *position) {
  int64_t index;
  if (!cn_td_read_int(position, &index) || index < 0 || index >= list->count)
    return nullptr;
  return list->operands[index];
}

static const Value *slice(const Fold *fold, const Value *list, const Value *positions) {
  CN_LOCAL_VEC(ValueVec, elements);
  for (uint32_t i = 0; i < positions->count; i++) {
    const Value *element = element_at(list, positions->operands[i]);
    if (!element)
      return nullptr;
    cn_vec_push(&elements, element);
  }
  return finish(fold, list->type, &elements);
}

/* The body, which is the last operand, with `bindings` for its variables. */
static const Value *run_body(const Fold *fold, Binding *bindings, uint32_t count) {
  Resolver resolver = cn_td_resolver(fold->td, fold->resolver->record, bindings, count);
  return cn_td_resolve(&resolver, fold->operands[fold->shape->count - 1]);
}

static const Value *apply_to(const Fold *fold, const Value *element) {
  return run_body(fold, &(Binding){fold->operands[0]->symbol, element}, 1);
}

static const Value *map_dag(const Fold *fold, const Value *dag) {
  CN_LOCAL_VEC(ValueVec, operands);
  const Value *operator = apply_to(fold, dag->operands[dag->count - 1]);
  for (uint32_t i = 0; i + 1 < dag->count; i++) {
    const Value *argument = dag->operands[i];
    cn_vec_push(&operands,
                argument->kind == VALUE_DAG ? map_dag(fold, argument) : apply_to(fold, argument));
  }
  cn_vec_push(&operands, operator);
  return cn_td_make(fold->td, dag, operands.data);
}

static const Value *map_or_filter(const Fold *fold, const Value *list) {
  CN_LOCAL_VEC(ValueVec, elements);
  for (uint32_t i = 0; i < list->count; i++) {
    const Value *result = apply_to(fold, list->operands[i]);
    int64_t keeps;
    if (fold->shape->kind == OP_FOREACH)
      cn_vec_push(&elements, result);
    else if (!cn_td_read_int(result, &keeps))
      return nullptr;
    else if (keeps)
      cn_vec_push(&elements, list->operands[i]);
  }
  return fold->shape->type->element ? finish(fold, fold->shape->type, &elements) : nullptr;
}

/* !foldl(start, list, accumulator, element, body) */
static const Value *reduce(const Fold *fold, const Value *list) {
  const Value *result = fold->operands[0];
  for (uint32_t i = 0; i < list->count && cn_td_spend(fold->td, 1); i++) {
    Binding bindings[] = {{fold->operands[2]->symbol, result},
                          {fold->operands[3]->symbol, list->operands[i]}};
    result = run_body(fold, bindings, CN_COUNT_OF(bindings));
  }
  return result;
}

const Value *cn_td_fold_list(const Fold *fold) {
  const Value *first = fold->operands[0], *second = fold->operands[fold->shape->count > 1];
  bool are_lists = is_list(first) && is_list(second);
  switch (fold->shape->kind) {
  case OP_LISTCONCAT:
    return are_lists ? concatenate(fold, first, second) : nullptr;
  case OP_LISTSPLAT:
    return splat(fold, first);
  case OP_LISTREMOVE:
    return are_lists ? remove_all(fold, first, second) : nullptr;
  case OP_LISTFLATTEN:
    return are_lists ? flatten(fold, first) : nullptr;
  case OP_HEAD:
  case OP_TAIL:
    return are_lists ? head_or_tail(fold, first) : nullptr;
  case OP_ELEMENT:
    return is_list(first) ? element_at(first, second) : nullptr;
  case OP_SLICE:
    return are_lists ? slice(fold, first, second) : nullptr;
  case OP_FOREACH:
  case OP_FILTER:
    if (second->kind == VALUE_DAG && fold->shape->kind == OP_FOREACH)
      return map_dag(fold, second);
    return is_list(second) ? map_or_filter(fold, second) : nullptr;
  case OP_FOLDL:
    return is_list(second) ? reduce(fold, second) : nullptr;
  default:
    return range(fold);
  }
}
