/* Making and inspecting affine maps and integer sets. The parts are the results. The bytes are the
 * counts of inputs, followed in a set by a flag per constraint. */
#include "ir/uniqued/affine_map.h"
#include "ir/uniqued/table.h"

typedef struct Inputs {
  uint32_t dim_count, symbol_count;
} Inputs;

static const Inputs *inputs_of(const CnAttr *map) {
  assert(cn_is_affine_map(map) || cn_is_attr(map, CN_ATTR_INTEGER_SET));
  return CN_BYTES_OF(map);
}

CnAttr *cn_affine_map(CnContext *context, unsigned dim_count, unsigned symbol_count,
                      CnAffineExprs results) {
  Inputs inputs = {dim_count, symbol_count};
  return cn_unique_attr(context, CN_ATTR_AFFINE_MAP, results.data, results.size, &inputs,
                        sizeof inputs);
}

CnAttr *cn_affine_map_of(unsigned dim_count, unsigned symbol_count, CnAffineExpr *expr) {
  return cn_affine_map(cn_affine_context(expr), dim_count, symbol_count, CN_AFFINE_EXPRS(expr));
}

CnAttr *cn_identity_map(CnContext *context, unsigned dim_count) {
  return cn_minor_identity_map(context, dim_count, dim_count);
}

CnAttr *cn_minor_identity_map(CnContext *context, unsigned dim_count, unsigned result_count) {
  assert(result_count <= dim_count);
  CN_LOCAL_VEC(CnAffineExprVec, results);
  for (unsigned i = dim_count - result_count; i < dim_count; i++)
    cn_vec_push(&results, cn_affine_dim(context, i));
  return cn_affine_map(context, dim_count, 0, CN_SPAN(CnAffineExprs, results));
}

CnAttr *cn_constant_map(CnContext *context, int64_t value) {
  return cn_affine_map_of(0, 0, cn_affine_constant(context, value));
}

CnAttr *cn_symbol_identity_map(CnContext *context) {
  return cn_affine_map_of(0, 1, cn_affine_symbol(context, 0));
}

CnAttr *cn_projection_map(CnContext *context, unsigned dim_count, CnI64s positions) {
  CN_LOCAL_VEC(CnAffineExprVec, results);
  CN_FOR_EACH_ITEM (position, positions) {
    assert(*position >= 0 && *position < dim_count);
    cn_vec_push(&results, cn_affine_dim(context, (unsigned)*position));
  }
  return cn_affine_map(context, dim_count, 0, CN_SPAN(CnAffineExprs, results));
}

CnAttr *cn_permutation_map(CnContext *context, CnI64s permutation) {
  CnAttr *map = cn_projection_map(context, (unsigned)permutation.size, permutation);
  assert(cn_is_permutation_map(map));
  return map;
}

/* Integer sets */

CnAttr *cn_integer_set(CnContext *context, unsigned dim_count, unsigned symbol_count,
                       CnAffineExprs constraints, const bool *equalities) {
  Inputs inputs = {dim_count, symbol_count};
  CN_LOCAL_VEC(CN_VEC(char), bytes);
  cn_vec_append(&bytes, (const char *)&inputs, sizeof inputs);
  cn_vec_append(&bytes, (const char *)equalities, constraints.size);
  return cn_unique_attr(context, CN_ATTR_INTEGER_SET, constraints.data, constraints.size,
                        bytes.data, bytes.size);
}

CnAttr *cn_empty_integer_set(CnContext *context, unsigned dim_count, unsigned symbol_count) {
  CnAffineExpr *one = cn_affine_constant(context, 1);
  return cn_integer_set(context, dim_count, symbol_count, CN_AFFINE_EXPRS(one), &(bool){true});
}

CnAffineExprs cn_integer_set_constraints(const CnAttr *set) {
  return cn_affine_map_results(set);
}

const bool *cn_integer_set_equalities(const CnAttr *set) {
  assert(cn_is_attr(set, CN_ATTR_INTEGER_SET));
  return (const bool *)(inputs_of(set) + 1);
}

bool cn_is_empty_integer_set(const CnAttr *set) {
  return cn_affine_map_result_count(set) == 1 && cn_integer_set_equalities(set)[0] &&
         cn_affine_is_value(cn_affine_map_result(set, 0), 1);
}

/* Maps and sets alike */

CnAttr *cn_affine_map_like(const CnAttr *map, unsigned dim_count, unsigned symbol_count,
                           const CnAffineExprVec *results) {
  CnContext *context = cn_attr_context(map);
  CnAffineExprs exprs = CN_SPAN(CnAffineExprs, *results);
  if (cn_is_affine_map(map))
    return cn_affine_map(context, dim_count, symbol_count, exprs);
  assert(exprs.size == cn_affine_map_result_count(map));
  return cn_integer_set(context, dim_count, symbol_count, exprs, cn_integer_set_equalities(map));
}

unsigned cn_affine_map_dim_count(const CnAttr *map) {
  return inputs_of(map)->dim_count;
}

unsigned cn_affine_map_symbol_count(const CnAttr *map) {
  return inputs_of(map)->symbol_count;
}

unsigned cn_affine_map_input_count(const CnAttr *map) {
  return inputs_of(map)->dim_count + inputs_of(map)->symbol_count;
}

unsigned cn_affine_map_result_count(const CnAttr *map) {
  return (unsigned)cn_affine_map_results(map).size;
}

CnAffineExprs cn_affine_map_results(const CnAttr *map) {
  assert(cn_is_affine_map(map) || cn_is_attr(map, CN_ATTR_INTEGER_SET));
  return (CnAffineExprs){(CnAffineExpr *const *)map->parts, map->header.part_count};
}

CnAffineExpr *cn_affine_map_result(const CnAttr *map, unsigned index) {
  assert(index < cn_affine_map_result_count(map));
  return map->parts[index];
}

void cn_affine_map_mark_used(const CnAttr *map, bool *inputs) {
  if (cn_affine_map_input_count(map) == 0)
    return;
  for (unsigned i = 0; i < cn_affine_map_result_count(map); i++)
    cn_affine_mark_used(map->parts[i], inputs, inputs + cn_affine_map_dim_count(map));
}

/* Predicates */

bool cn_is_affine_map(const CnAttr *attr) {
  return cn_is_attr(attr, CN_ATTR_AFFINE_MAP);
}

static bool results_are_last_dims(const CnAttr *map) {
  unsigned count = cn_affine_map_result_count(map);
  if (count > cn_affine_map_dim_count(map))
    return false;
  unsigned first = cn_affine_map_dim_count(map) - count;
  for (unsigned i = 0; i < count; i++)
    if (cn_affine_kind(map->parts[i]) != CN_AFFINE_DIM ||
        cn_affine_position(map->parts[i]) != first + i)
      return false;
  return true;
}

bool cn_is_identity_map(const CnAttr *attr) {
  return cn_is_affine_map(attr) &&
         cn_affine_map_dim_count(attr) == cn_affine_map_result_count(attr) &&
         results_are_last_dims(attr);
}

bool cn_is_minor_identity_map(const CnAttr *attr) {
  return cn_is_affine_map(attr) && cn_affine_map_symbol_count(attr) == 0 &&
         results_are_last_dims(attr);
}

bool cn_is_symbol_identity_map(const CnAttr *attr) {
  if (!cn_is_affine_map(attr) ||
      cn_affine_map_symbol_count(attr) != cn_affine_map_result_count(attr))
    return false;
  for (unsigned i = 0; i < cn_affine_map_result_count(attr); i++)
    if (cn_affine_kind(attr->parts[i]) != CN_AFFINE_SYMBOL ||
        cn_affine_position(attr->parts[i]) != i)
      return false;
  return true;
}

bool cn_is_empty_map(const CnAttr *attr) {
  return cn_is_affine_map(attr) && cn_affine_map_input_count(attr) == 0 &&
         cn_affine_map_result_count(attr) == 0;
}

bool cn_is_constant_map(const CnAttr *attr) {
  if (!cn_is_affine_map(attr))
    return false;
  for (unsigned i = 0; i < cn_affine_map_result_count(attr); i++)
    if (!cn_affine_match_constant(attr->parts[i], nullptr))
      return false;
  return true;
}

bool cn_is_single_constant_map(const CnAttr *attr, int64_t *value) {
  return cn_is_affine_map(attr) && cn_affine_map_result_count(attr) == 1 &&
         cn_affine_match_constant(attr->parts[0], value);
}

bool cn_is_projected_permutation_map(const CnAttr *attr, bool allow_zeros) {
  if (!cn_is_affine_map(attr) || cn_affine_map_symbol_count(attr) > 0 ||
      cn_affine_map_result_count(attr) > cn_affine_map_dim_count(attr))
    return false;
  CN_LOCAL_VEC(CnBoolVec, seen);
  cn_vec_resize(&seen, cn_affine_map_dim_count(attr));
  for (unsigned i = 0; i < cn_affine_map_result_count(attr); i++) {
    const CnAffineExpr *result = attr->parts[i];
    if (allow_zeros && cn_affine_is_value(result, 0))
      continue;
    if (cn_affine_kind(result) != CN_AFFINE_DIM || seen.data[cn_affine_position(result)])
      return false;
    seen.data[cn_affine_position(result)] = true;
  }
  return true;
}

bool cn_is_permutation_map(const CnAttr *attr) {
  return cn_is_projected_permutation_map(attr, false) &&
         cn_affine_map_dim_count(attr) == cn_affine_map_result_count(attr);
}
