/* SSA values and their uses. */
#pragma once

#include <cairn/range.h>

CN_BEGIN_DECLS

CnType *cn_value_type(const CnValue *value);
void cn_value_set_type(CnValue *value, CnType *type);

/* The op whose result this is; nullptr for a block argument or for nullptr. */
CnOp *cn_value_defining_op(const CnValue *value);

/* Whether the value is an argument of a block. */
bool cn_value_is_argument(const CnValue *value);

/* The position among the op's results or the block's arguments. */
unsigned cn_value_index(const CnValue *value);

/* The block of the argument or of the defining op, and its region. nullptr while detached. */
CnBlock *cn_value_block(const CnValue *value);
CnRegion *cn_value_region(const CnValue *value);

/* The location of the argument or of the defining op. */
CnLoc cn_value_loc(const CnValue *value);
void cn_argument_set_loc(CnValue *argument, CnLoc loc);

/* The newest use, or nullptr. */
CnUse *cn_value_first_use(const CnValue *value);
bool cn_value_is_used(const CnValue *value);
bool cn_value_has_one_use(const CnValue *value);

/* Makes every use of `value` a use of `replacement`. In a pattern, use cn_replace_uses. */
void cn_value_replace_uses(CnValue *value, CnValue *replacement);

/* The next use of the same value or block, or nullptr. Accepts nullptr. */
CnUse *cn_use_next(const CnUse *use);

/* The op that has this operand or successor. */
CnOp *cn_use_owner(const CnUse *use);

/* The position among the owner's operands, or among its successors for the use of a block. */
unsigned cn_use_index(const CnUse *use);

CnValue *cn_use_value(const CnUse *use);

/* Makes the operand refer to `value`, which may be nullptr for the time being. */
void cn_use_set(CnUse *use, CnValue *value);

/* Loops over the uses of `value`. */
#define CN_FOR_EACH_USE(use, value)                                                                \
  for (CnUse *use = cn_value_first_use(value); use; use = cn_use_next(use))

/* Like CN_FOR_EACH_USE, but the body may change the current use. */
#define CN_FOR_EACH_USE_SAFE(use, value)                                                           \
  for (CnUse *use = cn_value_first_use(value), *use##_next;                                        \
       use && (use##_next = cn_use_next(use), true); use = use##_next)

CN_END_DECLS
