/* Affine maps and integer sets made from others, and their values. */
#include "ir/uniqued/affine_map.h"

static void append_results(CnAffineExprVec *results, const CnAttr *map) {
  cn_vec_append(results, cn_affine_map_results(map).data, cn_affine_map_result_count(map));
}

static CnAttr *with_results(const CnAttr *map, const CnAffineExprVec *results) {
  return cn_affine_map_like(map, cn_affine_map_dim_count(map), cn_affine_map_symbol_count(map),
                            results);
}

/* Changing each result */

CnAttr *cn_affine_map_substitute(const CnAttr *map, CnAffineExprs dims, CnAffineExprs symbols,
                                 unsigned dim_count, unsigned symbol_count) {
  CN_LOCAL_VEC(CnAffineExprVec, results);
  append_results(&results, map);
  CN_FOR_EACH_ITEM (result, results)
    *result = cn_affine_substitute(*result, dims, symbols);
  return cn_affine_map_like(map, dim_count, symbol_count, &results);
}

CnAttr *cn_affine_map_replace(const CnAttr *map, CnAffineExprs from, CnAffineExprs to,
                              unsigned dim_count, unsigned symbol_count) {
  CN_LOCAL_VEC(CnAffineExprVec, results);
  append_results(&results, map);
  CN_FOR_EACH_ITEM (result, results)
    *result = cn_affine_replace(*result, from, to);
  return cn_affine_map_like(map, dim_count, symbol_count, &results);
}

CnAttr *cn_affine_map_shift_dims(const CnAttr *map, unsigned first, unsigned count) {
  CN_LOCAL_VEC(CnAffineExprVec, results);
  append_results(&results, map);
  CN_FOR_EACH_ITEM (result, results)
    *result = cn_affine_shift_dims(*result, first, (int)count);
  return cn_affine_map_like(map, cn_affine_map_dim_count(map) + count,
                            cn_affine_map_symbol_count(map), &results);
}

CnAttr *cn_affine_map_shift_symbols(const CnAttr *map, unsigned first, unsigned count) {
  CN_LOCAL_VEC(CnAffineExprVec, results);
  append_results(&results, map);
  CN_FOR_EACH_ITEM (result, results)
    *result = cn_affine_shift_symbols(*result, first, (int)count);
  return cn_affine_map_like(map, cn_affine_map_dim_count(map),
                            cn_affine_map_symbol_count(map) + count, &results);
}

CnAttr *cn_affine_map_simplify(const CnAttr *map) {
  CN_LOCAL_VEC(CnAffineExprVec, results);
  append_results(&results, map);
  CN_FOR_EACH_ITEM (result, results)
    *result =
        cn_affine_simplify(*result, cn_affine_map_dim_count(map), cn_affine_map_symbol_count(map));
  return with_results(map, &results);
}

/* Removing inputs */

CnAttr *cn_affine_map_drop_inputs(const CnAttr *map, const bool *dropped) {
  CnContext *context = cn_attr_context(map);
  CN_LOCAL_VEC(CnAffineExprVec, dims);
  CN_LOCAL_VEC(CnAffineExprVec, symbols);
  CnAffineExpr *zero = cn_affine_constant(context, 0);
  unsigned dim_count = 0;
  unsigned symbol_count = 0;
  for (unsigned i = 0; i < cn_affine_map_input_count(map); i++) {
    if (i < cn_affine_map_dim_count(map))
      cn_vec_push(&dims, dropped[i] ? zero : cn_affine_dim(context, dim_count++));
    else
      cn_vec_push(&symbols, dropped[i] ? zero : cn_affine_symbol(context, symbol_count++));
  }
  return cn_affine_map_substitute(map, CN_SPAN(CnAffineExprs, dims),
                                  CN_SPAN(CnAffineExprs, symbols), dim_count, symbol_count);
}

static CnAttr *drop_unused_between(const CnAttr *map, unsigned begin, unsigned end) {
  CN_LOCAL_VEC(CnBoolVec, flags);
  cn_vec_resize(&flags, cn_affine_map_input_count(map));
  cn_affine_map_mark_used(map, flags.data);
  for (unsigned i = 0; i < flags.size; i++)
    flags.data[i] = !flags.data[i] && i >= begin && i < end;
  return cn_affine_map_drop_inputs(map, flags.data);
}

CnAttr *cn_affine_map_compress_dims(const CnAttr *map) {
  return drop_unused_between(map, 0, cn_affine_map_dim_count(map));
}

CnAttr *cn_affine_map_compress_symbols(const CnAttr *map) {
  return drop_unused_between(map, cn_affine_map_dim_count(map), cn_affine_map_input_count(map));
}

/* Choosing results */

CnAttr *cn_affine_map_with_results(const CnAttr *map, CnAffineExprs results) {
  return cn_affine_map(cn_attr_context(map), cn_affine_map_dim_count(map),
                       cn_affine_map_symbol_count(map), results);
}

CnAttr *cn_affine_map_submap(const CnAttr *map, CnI64s positions) {
  CN_LOCAL_VEC(CnAffineExprVec, results);
  CN_FOR_EACH_ITEM (position, positions)
    cn_vec_push(&results, cn_affine_map_result(map, (unsigned)*position));
  return with_results(map, &results);
}

CnAttr *cn_affine_map_slice(const CnAttr *map, unsigned first, unsigned count) {
  assert(first + count <= cn_affine_map_result_count(map));
  return cn_affine_map_with_results(
      map, (CnAffineExprs){cn_affine_map_results(map).data + first, count});
}

CnAttr *cn_affine_map_drop_results(const CnAttr *map, CnI64s positions) {
  CN_LOCAL_VEC(CnAffineExprVec, results);
  for (unsigned i = 0; i < cn_affine_map_result_count(map); i++)
    if (!cn_i64s_contain(positions, i))
      cn_vec_push(&results, cn_affine_map_result(map, i));
  return with_results(map, &results);
}

CnAttr *cn_affine_map_drop_repeats(const CnAttr *map) {
  CN_LOCAL_VEC(CnAffineExprVec, results);
  for (unsigned i = 0; i < cn_affine_map_result_count(map); i++)
    if (i == 0 || cn_affine_map_result(map, i) != cn_vec_last(&results))
      cn_vec_push(&results, cn_affine_map_result(map, i));
  return with_results(map, &results);
}

/* Combining maps */

CnAttr *cn_affine_map_compose(const CnAttr *outer, const CnAttr *inner) {
  assert(cn_affine_map_dim_count(outer) == cn_affine_map_result_count(inner));
  CnAttr *shifted = cn_affine_map_shift_symbols(inner, 0, cn_affine_map_symbol_count(outer));
  return cn_affine_map_substitute(outer, cn_affine_map_results(shifted), CN_NO_AFFINE_EXPRS,
                                  cn_affine_map_dim_count(shifted),
                                  cn_affine_map_symbol_count(shifted));
}

CnAttr *cn_affine_map_inverse_permutation(const CnAttr *map) {
  assert(cn_affine_map_symbol_count(map) == 0);
  CnContext *context = cn_attr_context(map);
  CN_LOCAL_VEC(CnAffineExprVec, results);
  cn_vec_resize(&results, cn_affine_map_dim_count(map));
  for (unsigned i = cn_affine_map_result_count(map); i-- > 0;) {
    CnAffineExpr *result = cn_affine_map_result(map, i);
    if (cn_affine_kind(result) == CN_AFFINE_DIM)
      results.data[cn_affine_position(result)] = cn_affine_dim(context, i);
  }
  CN_FOR_EACH_ITEM (result, results)
    if (!*result)
      return nullptr;
  return cn_affine_map_like(map, cn_affine_map_result_count(map), 0, &results);
}

CnAttr *cn_affine_map_concat(CnContext *context, CnAttrs maps) {
  CN_LOCAL_VEC(CnAffineExprVec, results);
  unsigned dim_count = 0;
  unsigned symbol_count = 0;
  CN_FOR_EACH_ITEM (map, maps) {
    append_results(&results, cn_affine_map_shift_symbols(*map, 0, symbol_count));
    dim_count = CN_MAX(dim_count, cn_affine_map_dim_count(*map));
    symbol_count += cn_affine_map_symbol_count(*map);
  }
  return cn_affine_map(context, dim_count, symbol_count, CN_SPAN(CnAffineExprs, results));
}

/* Folding */

static CnAffineStatus evaluate_results(const CnAttr *map, CnAffineInputs inputs,
                                       CnI64Vec *results) {
  uint32_t old_size = results->size;
  for (unsigned i = 0; i < cn_affine_map_result_count(map); i++) {
    int64_t value;
    CnAffineStatus status = cn_affine_evaluate(cn_affine_map_result(map, i), inputs, &value);
    if (status != CN_AFFINE_OK) {
      results->size = old_size;
      return status;
    }
    cn_vec_push(results, value);
  }
  return CN_AFFINE_OK;
}

CnAffineStatus cn_affine_map_evaluate(const CnAttr *map, CnI64s inputs, CnI64Vec *results) {
  assert(inputs.size == cn_affine_map_input_count(map));
  return evaluate_results(map, (CnAffineInputs){cn_affine_map_dim_count(map), inputs.data},
                          results);
}

static CnAffineInputs read_operands(const CnAttr *map, CnAttrs operands, CnI64Vec *values,
                                    CnBoolVec *known) {
  assert(operands.size == cn_affine_map_input_count(map));
  CN_FOR_EACH_ITEM (operand, operands) {
    bool is_known = cn_is_attr(*operand, CN_ATTR_INTEGER);
    cn_vec_push(known, is_known);
    cn_vec_push(values, is_known ? cn_int_attr_value(*operand) : 0);
  }
  return (CnAffineInputs){cn_affine_map_dim_count(map), values->data, known->data};
}

CnAffineStatus cn_affine_map_fold(const CnAttr *map, CnAttrs operands, CnI64Vec *results) {
  CN_LOCAL_VEC(CnI64Vec, values);
  CN_LOCAL_VEC(CnBoolVec, known);
  return evaluate_results(map, read_operands(map, operands, &values, &known), results);
}

CnAttr *cn_affine_map_partial_fold(const CnAttr *map, CnAttrs operands) {
  CN_LOCAL_VEC(CnI64Vec, values);
  CN_LOCAL_VEC(CnBoolVec, known);
  CnAffineInputs inputs = read_operands(map, operands, &values, &known);
  CN_LOCAL_VEC(CnAffineExprVec, results);
  append_results(&results, map);
  CN_FOR_EACH_ITEM (result, results) {
    int64_t value;
    if (cn_affine_evaluate(*result, inputs, &value) == CN_AFFINE_OK)
      *result = cn_affine_constant(cn_attr_context(map), value);
  }
  return with_results(map, &results);
}
