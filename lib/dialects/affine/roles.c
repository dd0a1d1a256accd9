/* Which values may be dimensions and symbols. */
#include "dialects/affine/affine.h"

#include <cairn/dialects/memref.h>
#include <cairn/dialects/tensor.h>

enum { MAX_EVIDENT_DEPENDENCIES = 64 };

static CnRegion *scope_from(CnRegion *region) {
  while (region && !cn_op_has_trait(cn_region_op(region), CN_TRAIT_AFFINE_SCOPE))
    region = cn_region_parent(region);
  return region;
}

CnRegion *cn_affine_scope(const CnOp *op) {
  return scope_from(cn_op_parent_region(op));
}

/* The role of a value is the least of `role` and those of `inputs`. */
typedef struct Derivation {
  CnValue *value;
  CnAffineRole role;
  CnValues inputs;
  bool passes_dims; /* If not, an input that is only a dimension leaves the value with no role. */
} Derivation;

typedef CN_VEC(Derivation) DerivationVec;

static bool is_at_or_above(const CnValue *value, const CnRegion *scope) {
  const CnRegion *home = cn_value_region(value);
  while (scope && scope != home &&
         !cn_op_has_trait(cn_region_op(scope), CN_TRAIT_ISOLATED_FROM_ABOVE))
    scope = cn_region_parent(scope);
  return scope && scope == home;
}

static bool is_top_level(const CnValue *value) {
  const CnRegion *home = cn_value_region(value);
  return home && cn_op_has_trait(cn_region_op(home), CN_TRAIT_AFFINE_SCOPE);
}

/* The op that makes the memref `value`, or what that is a cast of; nullptr if there is none. */
static CnOp *memref_maker(CnValue *value) {
  for (int casts = 0; casts < MAX_EVIDENT_DEPENDENCIES; casts++) {
    CnOp *op = cn_is_ranked_memref(cn_value_type(value)) ? cn_value_defining_op(value) : nullptr;
    if (!cn_memref_is_cast(op) || cn_op_operand_count(op) != 1)
      return op;
    value = cn_op_operand(op, 0);
  }
  return nullptr;
}

/* Whether `op` takes the dynamic sizes of its result as operands; if so, stores them. */
static bool match_dynamic_sizes(const CnOp *op, CnValues *sizes) {
  if (cn_memref_is_alloc(op))
    *sizes = cn_memref_alloc_dynamic_sizes(op);
  else if (cn_memref_is_view(op))
    *sizes = cn_memref_view_sizes(op);
  else if (cn_memref_is_subview(op))
    *sizes = cn_memref_subview_sizes(op);
  else
    return false;
  return true;
}

/* A size is a symbol if its buffer is made once in the scope, or always with the same size. */
static Derivation derive_size(const CnOp *dim) {
  Derivation symbol = {cn_op_value(dim), CN_AFFINE_ROLE_SYMBOL}, none = {cn_op_value(dim)};
  if (is_top_level(cn_op_operand(dim, 0)))
    return symbol;
  CnOp *maker = memref_maker(cn_op_operand(dim, 0));
  int64_t index;
  CnValues sizes;
  if (!maker || !match_dynamic_sizes(maker, &sizes) ||
      !cn_match_constant_i64(cn_op_operand(dim, 1), &index))
    return none;
  CnI64s shape = cn_type_shape(cn_op_type(maker));
  if ((uint64_t)index >= shape.size)
    return none;
  if (shape.data[index] != CN_DYNAMIC)
    return symbol;
  unsigned position = cn_count_dynamic(cn_i64s(shape.data, (size_t)index));
  if (position >= sizes.size)
    return none;
  symbol.inputs = cn_values_slice(sizes, position, 1);
  return symbol;
}

static bool passes_dims(const CnOp *op) {
  return cn_affine_is_apply(op) || cn_affine_is_linearize_index(op) ||
         cn_affine_is_delinearize_index(op);
}

static Derivation derive(CnValue *value, const CnRegion *scope) {
  CnOp *op = cn_value_defining_op(value);
  if (!cn_is_index(cn_value_type(value)))
    return (Derivation){value, CN_AFFINE_ROLE_NONE};
  if (is_at_or_above(value, scope) || cn_op_has_trait(op, CN_TRAIT_CONSTANT_LIKE))
    return (Derivation){value, CN_AFFINE_ROLE_SYMBOL};
  if (cn_affine_induction_owner(value))
    return (Derivation){value, CN_AFFINE_ROLE_DIM};
  if ((cn_memref_is_dim(op) || cn_tensor_is_dim(op)) && cn_op_operand_count(op) == 2)
    return derive_size(op);
  if (op && cn_op_is_pure(op))
    return (Derivation){value, CN_AFFINE_ROLE_SYMBOL, cn_op_operands(op), passes_dims(op)};
  return (Derivation){value, CN_AFFINE_ROLE_NONE};
}

static bool is_settled(const Derivation *derivation) {
  return derivation->role == CN_AFFINE_ROLE_NONE || derivation->inputs.size == 0;
}

static void take_input(Derivation *derivation, CnAffineRole input) {
  if (input == CN_AFFINE_ROLE_DIM && !derivation->passes_dims)
    input = CN_AFFINE_ROLE_NONE;
  derivation->role = CN_MIN(derivation->role, input);
  derivation->inputs = cn_values_drop(derivation->inputs, 1);
}

/* A value that is being worked on is in `memo` with no role, which is right if it depends on
 * itself. The answer is also no role once `memo` holds `limit` values. */
static CnAffineRole settle(Derivation root, const CnRegion *scope, CnMap *memo, uint32_t limit) {
  CN_LOCAL_VEC(DerivationVec, open);
  cn_vec_push(&open, root);
  while (memo->size < limit) {
    Derivation *top = &cn_vec_last(&open);
    if (is_settled(top)) {
      cn_map_entry(memo, top->value)->number = top->role;
      if (--open.size == 0)
        return top->role;
      take_input(&cn_vec_last(&open), top->role);
      continue;
    }
    Derivation input = derive(cn_value_at(top->inputs, 0), scope);
    if (is_settled(&input))
      take_input(top, input.role);
    else if (cn_map_add(memo, input.value))
      cn_vec_push(&open, input);
    else
      take_input(top, (CnAffineRole)cn_map_find(memo, input.value)->number);
  }
  return CN_AFFINE_ROLE_NONE;
}

static CnAffineRole find_role(CnValue *value, const CnRegion *scope, CnMap *memo, uint32_t limit) {
  Derivation derivation = derive(value, scope);
  if (is_settled(&derivation))
    return derivation.role;
  CN_LOCAL_MAP(own_memo);
  return settle(derivation, scope, memo ? memo : &own_memo, limit);
}

CnAffineRole cn_affine_role(CnValue *value, const CnRegion *scope, CnMap *memo) {
  return find_role(value, scope, memo, UINT32_MAX);
}

bool cn_affine_is_evident_symbol(CnValue *value) {
  return find_role(value, scope_from(cn_value_region(value)), nullptr, MAX_EVIDENT_DEPENDENCIES) ==
         CN_AFFINE_ROLE_SYMBOL;
}

bool cn_affine_is_only_dim(CnValue *value) {
  return (cn_value_is_argument(value) || passes_dims(cn_value_defining_op(value))) &&
         cn_affine_role(value, scope_from(cn_value_region(value)), nullptr) == CN_AFFINE_ROLE_DIM;
}

bool cn_affine_verify_operand_count(const CnOp *op, CnAppliedMap applied) {
  unsigned inputs = cn_affine_map_input_count(applied.map);
  return applied.operands.size == inputs ||
         cn_op_error(op, "needs an operand for each of the %u inputs of %s, but has %u", inputs,
                     cn_attr_text(applied.map), applied.operands.size);
}

static CN_COLD bool report_role(const CnOp *op, const CnValue *operand, bool is_dim) {
  cn_op_error(op, "operand #%d cannot be a %s: it is not %s",
              cn_values_find(cn_op_operands(op), operand), is_dim ? "dimension" : "symbol",
              is_dim ? "an affine function of induction variables and symbols"
                     : "an index that is fixed throughout the affine scope");
  return cn_note(cn_op_context(op), cn_value_loc(operand), "it is defined here");
}

bool cn_affine_verify_operands(const CnOp *op, CnAppliedMap applied, CnAffineRole symbol_role) {
  if (!cn_affine_verify_operand_count(op, applied))
    return false;
  if (applied.operands.size == 0)
    return true;
  const CnRegion *scope = cn_affine_scope(op);
  CnMap *memo = cn_verifier_memo(op);
  CN_FOR_EACH_VALUE (operand, applied.operands) {
    bool is_dim = operand_index < cn_affine_map_dim_count(applied.map);
    if (cn_affine_role(operand, scope, memo) < (is_dim ? CN_AFFINE_ROLE_DIM : symbol_role))
      return report_role(op, operand, is_dim);
  }
  return true;
}
