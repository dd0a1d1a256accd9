/* Building index arithmetic in its composed and folded form. */
#include "dialects/affine/affine.h"

typedef CnOp *BuildFunction(CnBuilder *builder, CnAttr *map, CnValues operands);

/* Puts the attributes among `operands` into the map, and composes it with the rest. */
static CnAttr *compose_mixed(CnAttr *map, CnMixedList operands, CnValueVec *values) {
  assert(operands.size == cn_affine_map_input_count(map));
  unsigned old_dims = cn_affine_map_dim_count(map), dim_count = 0;
  CN_LOCAL_VEC(CnAffineExprVec, exprs);
  for (unsigned i = 0; i < operands.size; i++) {
    CnMixed operand = operands.data[i];
    if (operand.attr) {
      cn_vec_push(&exprs,
                  cn_affine_constant(cn_attr_context(map), cn_int_attr_value(operand.attr)));
      continue;
    }
    dim_count += i < old_dims;
    cn_vec_push(&exprs, cn_affine_input(map, values->size, dim_count));
    cn_vec_push(values, operand.value);
  }
  if (values->size < operands.size)
    map = cn_affine_map_simplify(cn_affine_with_inputs(map, &exprs, dim_count, values->size));
  return cn_affine_compose_map(map, values);
}

CnValue *cn_affine_composed_apply(CnBuilder *builder, CnAttr *map, CnMixedList operands) {
  CN_LOCAL_VEC(CnValueVec, values);
  map = compose_mixed(map, operands, &values);
  return cn_affine_apply(builder, map, cn_values_of(&values));
}

/* The op stays detached until it is known to be needed, so that no listener hears of it. */
static CnMixed build_folded(CnBuilder *builder, BuildFunction *build, CnAttr *map,
                            CnMixedList operands) {
  CN_LOCAL_VEC(CnValueVec, values);
  map = compose_mixed(map, operands, &values);
  CnBuilder detached = cn_builder(builder->context);
  detached.loc = builder->loc;
  CnOp *op = build(&detached, map, cn_values_of(&values));
  CN_LOCAL_VEC(CnMixedVec, results);
  if (cn_op_fold(op, nullptr, &results) != CN_FOLDED || cn_is_poison(results.data[0].attr))
    return cn_mixed_value(cn_op_value(cn_insert(builder, op)));
  cn_op_erase(op);
  return results.data[0];
}

CnMixed cn_affine_folded_apply(CnBuilder *builder, CnAttr *map, CnMixedList operands) {
  return build_folded(builder, cn_affine_build_apply, map, operands);
}

CnMixed cn_affine_folded_min(CnBuilder *builder, CnAttr *map, CnMixedList operands) {
  return build_folded(builder, cn_affine_build_min, map, operands);
}

CnMixed cn_affine_folded_max(CnBuilder *builder, CnAttr *map, CnMixedList operands) {
  return build_folded(builder, cn_affine_build_max, map, operands);
}

static void count_dims(CnAffineExpr *expr, void *data) {
  unsigned *count = data;
  if (cn_affine_kind(expr) == CN_AFFINE_DIM)
    *count = CN_MAX(*count, cn_affine_position(expr) + 1);
}

CnMixed cn_affine_folded_expr(CnBuilder *builder, CnAffineExpr *expr, CnMixedList operands) {
  unsigned dim_count = 0;
  cn_affine_walk(expr, count_dims, &dim_count);
  CnAttr *map = cn_affine_map_of(dim_count, (unsigned)operands.size - dim_count, expr);
  return cn_affine_folded_apply(builder, map, operands);
}

void cn_affine_folded_results(CnBuilder *builder, CnAttr *map, CnMixedList operands,
                              CnMixedVec *results) {
  for (unsigned i = 0; i < cn_affine_map_result_count(map); i++)
    cn_vec_push(results, cn_affine_folded_apply(builder, cn_affine_map_slice(map, i, 1), operands));
}
