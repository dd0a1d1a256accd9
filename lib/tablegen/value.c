/* Making, comparing and converting values. */
#include "tablegen/evaluate.h"

void cn_td_make_shared_values(State *td) {
  td->unset = cn_td_make(td, &(Value){VALUE_UNSET, .type = td->any_type}, nullptr);
  for (int bit = 0; bit < 2; bit++)
    td->bits[bit] =
        cn_td_make(td, &(Value){VALUE_BIT, .type = td->bit_type, .number = bit}, nullptr);
  td->empty_string = cn_td_make_string(td, cn_str(""), false);
}

void cn_td_refuse_nesting(State *td, Location at) {
  cn_td_error(td, at, "nested more than %d levels deep", CN_MAX_TD_NESTING_DEPTH);
}

bool cn_td_check_size(State *td, uint64_t size) {
  if (size > CN_MAX_TD_VALUE_SIZE)
    cn_td_error(td, td->statement, "a value has more than %d elements and characters",
                CN_MAX_TD_VALUE_SIZE);
  return !td->failed;
}

const Value *cn_td_make(State *td, const Value *shape, const Value *const *operands) {
  Value *value = cn_td_alloc(td, sizeof *value + shape->count * sizeof *operands);
  bool is_concrete = shape->kind <= VALUE_TYPE;
  uint32_t depth = 0, variables = shape->kind == VALUE_VARIABLE ? shape->symbol->bit : 0;
  uint64_t weight = 1;
  for (uint32_t i = 0; i < shape->count; i++) {
    const Value *operand = value->operands[i] = operands[i];
    is_concrete &= operand->is_concrete;
    depth = CN_MAX(depth, operand->depth + 1U);
    weight += operand->weight;
    variables |= operand->variables;
  }
  if (CN_UNLIKELY(depth > CN_MAX_TD_NESTING_DEPTH || weight > CN_MAX_TD_VALUE_SIZE)) {
    if (cn_td_check_size(td, weight))
      cn_td_refuse_nesting(td, td->statement);
    return td->unset;
  }
  *value = *shape;
  value->is_concrete = is_concrete;
  value->depth = (uint16_t)depth;
  value->weight = (uint32_t)weight;
  value->variables = variables;
  return value;
}

const Value *cn_td_make_int(State *td, int64_t number) {
  return cn_td_make(td, &(Value){VALUE_INT, .type = td->int_type, .number = number}, nullptr);
}

const Value *cn_td_make_variable(State *td, const Symbol *symbol, const Type *type) {
  return cn_td_make(td, &(Value){VALUE_VARIABLE, .type = type, .symbol = symbol}, nullptr);
}

const Value *cn_td_make_bits(State *td, const ValueVec *bits) {
  const Type *type = cn_td_bits_type(td, bits->size);
  return cn_td_make(td, &(Value){VALUE_BITS, .count = bits->size, .type = type}, bits->data);
}

const Value *cn_td_make_list(State *td, const Type *type, const Value *const *elements,
                             size_t count) {
  return cn_td_make(td, &(Value){VALUE_LIST, .count = (uint32_t)count, .type = type}, elements);
}

const Value *cn_td_make_dag(State *td, const Value *const *operands, const Value *const *names,
                            size_t count) {
  Value shape = {VALUE_DAG, .count = (uint32_t)count, .type = td->dag_type};
  shape.names = cn_td_regrow(td, names, count * sizeof *names, count * sizeof *names);
  return cn_td_make(td, &shape, operands);
}

const Value *cn_td_make_joined(State *td, CnStr first, CnStr second, bool is_code) {
  size_t size = first.size + second.size;
  if (CN_UNLIKELY(size >= CN_MAX_TD_VALUE_SIZE) && !cn_td_check_size(td, size + 1))
    return td->empty_string;
  Value *value = cn_td_alloc(td, sizeof *value + size + 1);
  char *text = (char *)value->operands;
  *value = (Value){VALUE_STRING,
                   .is_concrete = true,
                   .is_code = is_code,
                   .weight = (uint32_t)size + 1,
                   .type = td->string_type,
                   .text = text};
  if (first.size)
    memcpy(text, first.data, first.size);
  if (second.size)
    memcpy(text + first.size, second.data, second.size);
  text[size] = '\0';
  return value;
}

const Value *cn_td_make_string(State *td, CnStr text, bool is_code) {
  return cn_td_make_joined(td, text, cn_str(""), is_code);
}

/* The part of the payload that tells values apart, but for text and the names in a dag. */
static uint64_t identity(const Value *value) {
  switch (value->kind) {
  case VALUE_BIT:
  case VALUE_INT:
  case VALUE_BIT_OF:
  case VALUE_NAMED_ARGUMENT:
    return (uint64_t)value->number;
  case VALUE_VARIABLE:
    return value->symbol->is_parameter ? (uintptr_t)value->symbol
                                       : (uintptr_t)value->symbol->text.data;
  case VALUE_FIELD_OF:
    return (uintptr_t)value->symbol;
  case VALUE_DEF:
    return (uintptr_t)value->record;
  default:
    return value->is_code;
  }
}

static bool same_name(const Value *a, const Value *b) {
  return a && b ? cn_td_same_value(a, b) : a == b;
}

bool cn_td_same_value(const Value *a, const Value *b) {
  if (a == b)
    return true;
  if (a->kind != b->kind || a->type != b->type || a->count != b->count ||
      identity(a) != identity(b))
    return false;
  if (a->kind == VALUE_STRING)
    return cn_str_equal(cn_td_text(a), cn_td_text(b));
  for (uint32_t i = 0; i < a->count; i++)
    if (!cn_td_same_value(a->operands[i], b->operands[i]) ||
        (a->kind == VALUE_DAG && !same_name(a->names[i], b->names[i])))
      return false;
  return true;
}

uint64_t cn_td_hash_value(const Value *value) {
  if (value->kind == VALUE_STRING)
    return cn_hash_bytes(value->text, cn_td_text(value).size);
  uint64_t hash = cn_hash_mix((uintptr_t)value->type + value->kind, identity(value));
  for (uint32_t i = 0; i < value->count; i++) {
    hash = cn_hash_mix(hash, cn_td_hash_value(value->operands[i]));
    if (value->kind == VALUE_DAG && value->names[i])
      hash = cn_hash_mix(hash, cn_td_hash_value(value->names[i]));
  }
  return hash;
}

bool cn_td_read_int(const Value *value, int64_t *number) {
  if (value->kind == VALUE_INT || value->kind == VALUE_BIT) {
    *number = value->number;
    return true;
  }
  if (value->kind != VALUE_BITS)
    return false;
  uint64_t word = 0;
  for (uint32_t i = 0; i < value->count; i++) {
    if (value->operands[i]->kind != VALUE_BIT)
      return false;
    if (i < 64)
      word |= (uint64_t)value->operands[i]->number << i;
  }
  *number = (int64_t)word;
  return true;
}

const Value *cn_td_bit_of(State *td, const Value *value, uint32_t index) {
  if (value->kind == VALUE_INT)
    return td->bits[index < 64 && (uint64_t)value->number >> index & 1];
  if (value->kind == VALUE_BITS)
    return index < value->count ? value->operands[index] : td->bits[0];
  if (value->kind == VALUE_UNSET || value->type == td->bit_type)
    return value;
  Value shape = {VALUE_BIT_OF, .count = 1, .type = td->bit_type, .number = index};
  return cn_td_make(td, &shape, &value);
}

const Value *cn_td_spread_bits(State *td, const Value *value, uint32_t width) {
  CN_LOCAL_VEC(ValueVec, bits);
  for (uint32_t i = 0; i < width; i++)
    cn_vec_push(&bits, cn_td_bit_of(td, value, i));
  return cn_td_make_bits(td, &bits);
}

static bool fits_in_bits(int64_t number, uint32_t width) {
  return width >= 64 || number >> width == 0 || (width && number >> (width - 1) == -1);
}

static const Value *convert_list(State *td, const Value *list, const Type *type) {
  CN_LOCAL_VEC(ValueVec, elements);
  bool changed = false;
  cn_td_spend(td, list->count);
  for (uint32_t i = 0; i < list->count; i++) {
    const Value *element = cn_td_convert(td, list->operands[i], type->element);
    if (!element)
      return nullptr;
    changed |= element != list->operands[i];
    cn_vec_push(&elements, element);
  }
  return changed ? cn_td_make_list(td, type, elements.data, elements.size) : list;
}

const Value *cn_td_convert(State *td, const Value *value, const Type *type) {
  if (cn_td_type_is_a(value->type, type) || type->kind == TYPE_ANY)
    return value;
  int64_t number;
  switch (type->kind) {
  case TYPE_INT:
    return cn_td_read_int(value, &number) ? cn_td_make_int(td, number) : nullptr;
  case TYPE_BIT:
    if (value->kind == VALUE_BITS && value->count == 1)
      return value->operands[0];
    return value->kind == VALUE_INT && (uint64_t)value->number < 2 ? td->bits[value->number]
                                                                   : nullptr;
  case TYPE_BITS:
    if (value->kind == VALUE_INT ? fits_in_bits(value->number, type->size)
                                 : value->type == td->bit_type && type->size == 1)
      return cn_td_spread_bits(td, value, type->size);
    return nullptr;
  case TYPE_LIST:
    return value->kind == VALUE_LIST ? convert_list(td, value, type) : nullptr;
  default:
    return nullptr;
  }
}

const Value *cn_td_coerce(State *td, const Value *value, const Type *type, Location at) {
  const Value *converted = cn_td_convert(td, value, type);
  if (converted || !cn_td_type_converts(value->type, type))
    return converted;
  return cn_td_make(td, &(Value){OP_CAST, .count = 1, .type = type, .at = at}, &value);
}
