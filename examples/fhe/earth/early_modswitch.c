/* --early-modswitch: modswitch(op(a, b)) -> op(modswitch(a), modswitch(b)) */
#include "earth/earth.h"

#include <cairn/rewriter.h>

/* The primes that every user of `value` drops at once. */
static int64_t spare_primes(const CnValue *value) {
  int64_t spare = cn_value_is_used(value) ? MAX_BITS : 0;
  CN_FOR_EACH_USE (use, value) {
    CnOp *user = cn_use_owner(use);
    spare = CN_MIN(spare, earth_is_modswitch(user) ? earth_modswitch_down_factor(user) : 0);
  }
  return spare;
}

static void hoist(CnRewriter *rewriter, CnOp *op, int64_t primes) {
  CnValue *result = cn_op_value(op);
  cn_insert_before(rewriter, op);
  rewriter->loc = cn_op_loc(op);
  if (earth_is_modswitch(op))
    earth_modswitch_set_down_factor(op, earth_modswitch_down_factor(op) + primes);
  else
    CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
      cn_set_operand(rewriter, op, operand_index, earth_modswitch(rewriter, operand, primes));
  cn_value_set_type(result, scaled_type(result, scale_of(result), level_of(result) + primes));
  cn_notify_modified(rewriter, op);
  CN_FOR_EACH_USE (use, result) {
    CnOp *user = cn_use_owner(use);
    earth_modswitch_set_down_factor(user, earth_modswitch_down_factor(user) - primes);
    cn_notify_modified(rewriter, user);
  }
}

/* Going backwards meets each op after all of its users. --canonicalize then drops what is left of
 * the modswitches. */
bool early_modswitch_run(CnPass *pass, CnOp *function) {
  CnBlock *body = cn_op_body(function);
  for (CnOp *op = body ? cn_block_last_op(body) : nullptr; op; op = cn_op_previous(op)) {
    int64_t primes = earth_op_kind(op) == EARTH_OP_NONE ? 0 : spare_primes(cn_op_value(op));
    if (primes)
      hoist(cn_pass_rewriter(pass), op, primes);
  }
  return true;
}
