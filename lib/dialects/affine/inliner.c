/* What the inliner needs to know of affine. A value at the top of a function is a symbol there, and
 * may stop being one when the body lands in a loop. */
#include "dialects/affine/affine.h"

#include <cairn/dialects/memref.h>
#include <cairn/dialects/tensor.h>
#include <cairn/inliner.h>
#include <cairn/ir.h>

static bool is_affine_region(const CnRegion *region) {
  const CnOp *owner = cn_region_op(region);
  return cn_affine_is_for(owner) || cn_affine_is_parallel(owner) || cn_affine_is_if(owner);
}

/* What stands for `value` after inlining, if it is an argument of the body; otherwise nullptr. */
static CnValue *argument_for(const CnInlineSite *site, const CnValue *value) {
  return cn_value_is_argument(value) && cn_value_block(value) == cn_region_entry(site->body)
             ? cn_value_at(site->arguments, cn_value_index(value))
             : nullptr;
}

static bool keeps_role(const CnInlineSite *site, CnValue *value, CnAffineRole role) {
  const CnRegion *scope = cn_affine_scope(site->call);
  CnValue *argument = argument_for(site, value);
  if (argument)
    return cn_affine_role(argument, scope, nullptr) >= role;
  CnOp *definition = cn_value_defining_op(value);
  if (!cn_memref_is_dim(definition) && !cn_tensor_is_dim(definition))
    return cn_op_has_trait(definition, CN_TRAIT_CONSTANT_LIKE);
  CnValue *shaped = argument_for(site, cn_op_operand(definition, 0));
  return shaped && cn_value_region(shaped) == scope;
}

static bool keeps_roles(const CnInlineSite *site, CnAppliedMap applied) {
  CN_FOR_EACH_VALUE (operand, applied.operands) {
    bool is_dim = operand_index < cn_affine_map_dim_count(applied.map);
    if (!keeps_role(site, operand, is_dim ? CN_AFFINE_ROLE_DIM : CN_AFFINE_ROLE_SYMBOL))
      return false;
  }
  return true;
}

static bool suits_loop(const CnInlineSite *site, CnOp *op) {
  CnAffineAccess access;
  if (cn_affine_match_access(op, &access))
    return keeps_roles(site, access.subscripts);
  if (cn_affine_is_apply(op))
    return keeps_roles(site, (CnAppliedMap){cn_affine_apply_map(op), cn_op_operands(op)});
  return !cn_op_has_trait(op, CN_TRAIT_RECURSIVE_MEMORY_EFFECTS) && !cn_op_effect_summary(op);
}

/* An affine region takes one block of affine accesses and of ops with no effect. */
static bool allows_destination(const CnInlineSite *site) {
  if (!is_affine_region(site->destination) || !cn_region_has_one_block(site->body))
    return false;
  CN_FOR_EACH_OP (outer, cn_region_entry(site->body))
    CN_WALK_PRE (op, outer)
      if (!suits_loop(site, op))
        return false;
  return true;
}

static bool allows_op(const CnInlineSite *site, CnOp *op) {
  return cn_op_has_trait(cn_region_op(site->destination), CN_TRAIT_AFFINE_SCOPE) ||
         is_affine_region(site->destination);
}

void cn_affine_initialize(CnDialect *dialect) {
  static const CnInlinerMethods methods = {.allows_destination = allows_destination,
                                           .allows_op = allows_op};
  cn_attach_inliner(dialect, &methods);
  cn_attach_behaviours(dialect, &cn_affine_behaviours);
}
