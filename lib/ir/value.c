/* Values and their use lists. */
#include "ir/layout.h"

CnType *cn_value_type(const CnValue *value) {
  return value->type;
}

void cn_value_set_type(CnValue *value, CnType *type) {
  value->type = type;
}

static CnOp *result_owner(const CnValue *result) {
  return (CnOp *)(result + result->index + 1);
}

CnOp *cn_value_defining_op(const CnValue *value) {
  return value && !value->is_argument ? result_owner(value) : nullptr;
}

bool cn_value_is_argument(const CnValue *value) {
  return value->is_argument;
}

unsigned cn_value_index(const CnValue *value) {
  return value->index;
}

CnBlock *cn_value_block(const CnValue *value) {
  return value->is_argument ? ((const CnArgument *)value)->block : result_owner(value)->block;
}

CnRegion *cn_value_region(const CnValue *value) {
  CnBlock *block = cn_value_block(value);
  return block ? block->region : nullptr;
}

CnLoc cn_value_loc(const CnValue *value) {
  return value->is_argument ? ((const CnArgument *)value)->loc : result_owner(value)->loc;
}

void cn_argument_set_loc(CnValue *argument, CnLoc loc) {
  assert(argument->is_argument);
  ((CnArgument *)argument)->loc = loc;
}

CnUse *cn_value_first_use(const CnValue *value) {
  return value->first_use;
}

bool cn_value_is_used(const CnValue *value) {
  return value->first_use;
}

bool cn_value_has_one_use(const CnValue *value) {
  return value->first_use && !value->first_use->next;
}

void cn_value_replace_uses(CnValue *value, CnValue *replacement) {
  while (value != replacement && value->first_use)
    cn_use_set(value->first_use, replacement);
}

CnUse *cn_use_next(const CnUse *use) {
  return use ? use->next : nullptr;
}

CnOp *cn_use_owner(const CnUse *use) {
  return use->owner;
}

unsigned cn_use_index(const CnUse *use) {
  const CnOp *owner = use->owner;
  size_t operand = ((uintptr_t)use - (uintptr_t)owner->operands) / sizeof *use;
  return (unsigned)(operand < owner->operand_count ? operand
                                                   : (size_t)(use - cn_op_successor_array(owner)));
}

CnValue *cn_use_value(const CnUse *use) {
  return use->value;
}

void cn_use_set(CnUse *use, CnValue *value) {
  cn_use_unlink(use);
  cn_use_init(use, use->owner, value);
}
