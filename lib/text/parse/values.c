/* The names of values: their uses, their definitions, and uses that come first. */
#include "text/parse/state.h"

#include <stdlib.h>

/* Operands */

static CN_COLD bool parse_result_number(CnParser *p, uint32_t *number) {
  CnStr digits = cn_str_between(p->lexer.start + 1, p->lexer.end);
  uint64_t value;
  if (!cn_char_is(*digits.data, CN_CHAR_DIGIT) || !cn_digits_to_u64(digits, &value) ||
      value > UINT32_MAX)
    return cn_parse_expected_here(p, "a result number");
  *number = (uint32_t)value;
  cn_parser_advance(p);
  return true;
}

bool cn_parse_operand(CnParser *p, CnParsedOperand *operand) {
  *operand = (CnParsedOperand){cn_parser_text(p)};
  return cn_parse_token(p, CN_TOKEN_VALUE) &&
         (!cn_at_token(p, CN_TOKEN_HASH_NAME) || parse_result_number(p, &operand->number));
}

bool cn_parse_operands(CnParser *p, CnDelimiter delimiter, CnParsedOperandVec *operands) {
  if (delimiter == CN_LIST_BARE && !cn_at_token(p, CN_TOKEN_VALUE))
    return true;
  CN_PARSE_LIST (p, delimiter) {
    CnParsedOperand operand;
    if (!cn_parse_operand(p, &operand))
      return false;
    cn_vec_push(operands, operand);
  }
  return cn_parser_ok(p);
}

/* Uses before the definition */

static uint64_t hash_use(const CnForwardUse *use) {
  uint64_t hash = cn_hash_mix(cn_name_key(use->operand.name).hash, use->operand.number);
  return cn_hash_mix(hash, use->isolation);
}

static bool is_same_use(const void *item, const void *probe) {
  const CnForwardUse *a = item;
  const CnForwardUse *b = probe;
  return a->operand.number == b->operand.number && a->isolation == b->isolation &&
         cn_str_equal(a->operand.name, b->operand.name);
}

CnForwardUse *cn_find_pending_use(const CnParser *p, CnParsedOperand operand) {
  if (CN_LIKELY(!p->pending_uses.size))
    return nullptr;
  CnForwardUse probe = {.operand = operand, .isolation = p->isolation};
  return cn_table_find(&p->pending_uses, hash_use(&probe), is_same_use, &probe);
}

static CnForwardUse *add_pending_use(CnParser *p, CnParsedOperand operand, CnType *type) {
  if (!p->placeholders)
    p->placeholders = cn_block_create(p->context);
  CnForwardUse *use = CN_NEW(&p->arena, CnForwardUse);
  use->operand = operand;
  use->placeholder = cn_block_add_argument(p->placeholders, type, CN_UNKNOWN_LOC);
  use->isolation = p->isolation;
  cn_vec_push(&p->forward_uses, use);
  cn_table_insert(&p->pending_uses, hash_use(use), use);
  return use;
}

[[gnu::noinline]] static bool define_pending_use(CnParser *p, CnStr name, CnForwardUse *use,
                                                 CnValue *value) {
  CnType *used_as = cn_value_type(use->placeholder);
  if (cn_value_type(value) != used_as)
    return cn_parse_conflict(p, name.data, use->operand.name.data, "that use is here",
                             "'%.*s' is defined with type '%s', but was used as '%s'",
                             CN_STR_ARG(name), cn_type_text(cn_value_type(value)),
                             cn_type_text(used_as));
  cn_value_replace_uses(use->placeholder, value);
  cn_table_remove(&p->pending_uses, hash_use(use), use);
  use->defined = true;
  return true;
}

/* An op that defines its own operand within its regions is made too late to have it replaced. */
static bool is_undefined(const CnForwardUse *use) {
  return !use->defined || cn_value_is_used(use->placeholder);
}

bool cn_has_undefined_values(const CnParser *p) {
  CN_FOR_EACH_ITEM (use, p->forward_uses)
    if (is_undefined(*use))
      return true;
  return false;
}

static int compare_positions(const void *a, const void *b) {
  const char *left = (*(const CnForwardUse *const *)a)->operand.name.data;
  const char *right = (*(const CnForwardUse *const *)b)->operand.name.data;
  return (left > right) - (left < right);
}

bool cn_check_values_defined(CnParser *p) {
  if (!cn_has_undefined_values(p))
    return true;
  qsort((void *)p->forward_uses.data, p->forward_uses.size, sizeof(CnForwardUse *),
        compare_positions);
  CN_FOR_EACH_ITEM (use, p->forward_uses)
    if (is_undefined(*use))
      cn_error(p->context, cn_parser_loc_at(p, (*use)->operand.name.data),
               "the value '%.*s' is used, but not defined in this scope",
               CN_STR_ARG((*use)->operand.name));
  return cn_parser_fail(p);
}

/* Definitions and uses */

static CnValue *value_in_group(CnValue *first, uint32_t number) {
  return number ? cn_op_result(cn_value_defining_op(first), cn_value_index(first) + number) : first;
}

bool cn_define_values(CnParser *p, CnStr name, CnValue *first, uint32_t count) {
  CnNameKey key = cn_name_key(name);
  const CnName *earlier = cn_names_find(&p->values, key);
  if (CN_UNLIKELY(earlier))
    return cn_parse_conflict(p, name.data, earlier->text, "it was first defined here",
                             "the value '%.*s' is defined twice", CN_STR_ARG(name));
  cn_names_add(&p->values, key, first)->count = count;
  for (uint32_t number = 0; CN_UNLIKELY(p->pending_uses.size) && number < count; number++) {
    CnForwardUse *use = cn_find_pending_use(p, (CnParsedOperand){name, number});
    if (use && !define_pending_use(p, name, use, value_in_group(first, number)))
      return false;
  }
  return true;
}

static CN_COLD bool report_wrong_type(CnParser *p, CnParsedOperand operand, CnType *type,
                                      const CnValue *value, const char *earlier) {
  return cn_parse_conflict(p, operand.name.data, earlier, "it got that type here",
                           "'%.*s' is used as '%s', but has type '%s'", CN_STR_ARG(operand.name),
                           cn_type_text(type), cn_type_text(cn_value_type(value)));
}

[[gnu::noinline]] static bool resolve_forward(CnParser *p, CnParsedOperand operand, CnType *type,
                                              CnValueVec *values) {
  const CnForwardUse *use = cn_find_pending_use(p, operand);
  if (!use)
    use = add_pending_use(p, operand, type);
  if (cn_value_type(use->placeholder) != type)
    return report_wrong_type(p, operand, type, use->placeholder, use->operand.name.data);
  cn_vec_push(values, use->placeholder);
  return true;
}

bool cn_resolve_operand(CnParser *p, CnParsedOperand operand, CnType *type, CnValueVec *values) {
  const CnName *name = cn_names_find(&p->values, cn_name_key(operand.name));
  if (CN_UNLIKELY(!name))
    return resolve_forward(p, operand, type, values);
  if (CN_UNLIKELY(operand.number >= name->count))
    return cn_parse_error_at(p, operand.name.data, "'%.*s' has no result #%u: it names only %u",
                             CN_STR_ARG(operand.name), operand.number, name->count);
  CnValue *value = value_in_group(name->value, operand.number);
  if (CN_UNLIKELY(cn_value_type(value) != type))
    return report_wrong_type(p, operand, type, value, name->text);
  cn_vec_push(values, value);
  return true;
}

bool cn_resolve_operands_as(CnParser *p, CnParsedOperands operands, CnType *type,
                            CnValueVec *values) {
  for (size_t i = 0; i < operands.size; i++)
    if (!cn_resolve_operand(p, operands.data[i], type, values))
      return false;
  return true;
}

bool cn_resolve_operands(CnParser *p, CnParsedOperands operands, CnTypes types,
                         const char *position, CnValueVec *values) {
  if (operands.size != types.size)
    return cn_parse_error_at(p, position, "expected a type for each of %zu operand%s, but found %u",
                             operands.size, operands.size == 1 ? "" : "s", types.size);
  for (size_t i = 0; i < operands.size; i++)
    if (!cn_resolve_operand(p, operands.data[i], cn_type_at(types, i), values))
      return false;
  return true;
}
