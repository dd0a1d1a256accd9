/* Joining maps with operands, and their canonical form. */
#include "dialects/affine/affine.h"

enum { MAX_MODEST_NODES = 512 };

bool cn_affine_is_modest(const CnAttr *map) {
  CnAffineExprs results = cn_affine_map_results(map);
  CN_FOR_EACH_ITEM (result, results)
    if (cn_affine_expanded_size(*result) > MAX_MODEST_NODES)
      return false;
  return true;
}

CnValue *cn_applied_operand(CnAppliedMap applied, const CnAffineExpr *expr) {
  if (cn_affine_kind(expr) == CN_AFFINE_DIM)
    return cn_value_at(applied.operands, cn_affine_position(expr));
  if (cn_affine_kind(expr) == CN_AFFINE_SYMBOL)
    return cn_value_at(cn_applied_symbols(applied), cn_affine_position(expr));
  return nullptr;
}

/* Joining */

void cn_map_inputs_free(CnMapInputs *inputs) {
  cn_vec_free(&inputs->dims);
  cn_vec_free(&inputs->symbols);
}

CnAttr *cn_map_inputs_add(CnMapInputs *inputs, CnAppliedMap applied) {
  CnAttr *map = applied.map;
  if (inputs->dims.size)
    map = cn_affine_map_shift_dims(map, 0, inputs->dims.size);
  if (inputs->symbols.size)
    map = cn_affine_map_shift_symbols(map, 0, inputs->symbols.size);
  cn_append_values(&inputs->dims, cn_applied_dims(applied));
  cn_append_values(&inputs->symbols, cn_applied_symbols(applied));
  return map;
}

CnAttr *cn_map_inputs_finish(const CnMapInputs *inputs, CnContext *context, CnAffineExprs results,
                             CnValueVec *operands) {
  operands->size = 0;
  cn_append_values(operands, cn_values_of(&inputs->dims));
  cn_append_values(operands, cn_values_of(&inputs->symbols));
  return cn_affine_map(context, inputs->dims.size, inputs->symbols.size, results);
}

/* The canonical form */

CnAttr *cn_affine_with_inputs(const CnAttr *map, const CnAffineExprVec *exprs, unsigned dim_count,
                              unsigned input_count) {
  unsigned old_dims = cn_affine_map_dim_count(map);
  return cn_affine_map_substitute(map, (CnAffineExprs){exprs->data, old_dims},
                                  (CnAffineExprs){exprs->data + old_dims, exprs->size - old_dims},
                                  dim_count, input_count - dim_count);
}

CnAffineExpr *cn_affine_input(const CnAttr *map, unsigned position, unsigned dim_count) {
  CnContext *context = cn_attr_context(map);
  return position < dim_count ? cn_affine_dim(context, position)
                              : cn_affine_symbol(context, position - dim_count);
}

/* Moves the inputs whose flag in `moves` is set to the end of the other kind. */
static CnAttr *change_roles(const CnAttr *map, CnValueVec *operands, const bool *moves) {
  unsigned old_dims = cn_affine_map_dim_count(map), dim_count = 0;
  for (unsigned i = 0; i < operands->size; i++)
    dim_count += (i < old_dims) != moves[i];
  CN_LOCAL_VEC(CnValueVec, moved);
  CN_LOCAL_VEC(CnAffineExprVec, exprs);
  cn_vec_resize(&exprs, operands->size);
  /* The groups are the old dimensions, new dimensions, old symbols and new symbols. */
  for (int group = 0; group < 4; group++)
    for (unsigned i = 0; i < operands->size; i++)
      if ((2 * ((i < old_dims) == moves[i])) + moves[i] == group) {
        exprs.data[i] = cn_affine_input(map, moved.size, dim_count);
        cn_vec_push(&moved, operands->data[i]);
      }
  operands->size = 0;
  cn_append_values(operands, cn_values_of(&moved));
  return cn_affine_with_inputs(map, &exprs, dim_count, operands->size);
}

/* Makes each operand that can be a symbol one, and each that can only be a dimension one. */
static CnAttr *assign_roles(CnAttr *map, CnValueVec *operands) {
  CN_LOCAL_VEC(CnBoolVec, moves);
  bool any = false;
  for (unsigned i = 0; i < operands->size; i++) {
    CnValue *operand = operands->data[i];
    cn_vec_push(&moves, i < cn_affine_map_dim_count(map) ? cn_affine_is_evident_symbol(operand)
                                                         : cn_affine_is_only_dim(operand));
    any |= cn_vec_last(&moves);
  }
  return any ? change_roles(map, operands, moves.data) : map;
}

/* Keeps the first of each operand that is used and is no constant. */
static CnAttr *prune_operands(CnAttr *map, CnValueVec *operands) {
  CN_LOCAL_VEC(CnBoolVec, used);
  CN_LOCAL_VEC(CnAffineExprVec, exprs);
  cn_vec_resize(&used, operands->size);
  cn_vec_resize(&exprs, operands->size);
  cn_affine_map_mark_used(map, used.data);
  unsigned kept = 0, dim_count = 0;
  for (unsigned i = 0; i < exprs.size; i++) {
    CnValue *operand = operands->data[i];
    bool is_dim = i < cn_affine_map_dim_count(map);
    int64_t constant = 0;
    if (!used.data[i] || cn_match_constant_i64(operand, &constant)) {
      exprs.data[i] = cn_affine_constant(cn_attr_context(map), constant);
      continue;
    }
    unsigned position = is_dim ? 0 : dim_count;
    while (position < kept && operands->data[position] != operand)
      position++;
    if (position == kept) {
      operands->data[kept++] = operand;
      dim_count += is_dim;
    }
    exprs.data[i] = cn_affine_input(map, position, dim_count);
  }
  operands->size = kept;
  return kept == exprs.size ? map : cn_affine_with_inputs(map, &exprs, dim_count, kept);
}

CnAttr *cn_affine_canonicalize_map(CnAttr *map, CnValueVec *operands) {
  assert(operands->size == cn_affine_map_input_count(map));
  return operands->size ? prune_operands(assign_roles(map, operands), operands) : map;
}
